//! The paths that the pile solver's result gives its bodies, and what that does to the ledger.

use super::bed::Berth;
use super::{Impulses, motion};
use crate::physics::engine::forces::{Acceleration, Forces, accelerate, acceleration_of};
use crate::physics::engine::grid::Rect;
use crate::physics::engine::lanes::Quad;
use crate::physics::engine::movers::{Flags, Mover, Role, Slot, place_of};
use crate::physics::engine::{Step, parallel};
use crate::physics::tolerances::PILE_MARGIN;
use crate::physics::{Ledger, Motion};

/// What one half of the movers reports.
#[derive(Debug, Default)]
pub struct Report {
    ledger: Ledger,
    /// Those that need a new search, and those that do if they leave their box.
    strayed: Vec<Slot>,
    brisk: Vec<Slot>,
}

/// One half of the arrays that go by slot. Only `berths` may be empty.
struct Half<'a> {
    first_slot: Slot,
    movers: &'a mut [Mover],
    offsets: &'a mut [Motion],
    berths: &'a mut [Berth],
    report: &'a mut Report,
}

impl Step<'_> {
    pub(super) fn send_piled_bodies(&mut self, spread: bool) {
        let pile = &mut *self.pile;
        let cut = pile.fresh.cut as usize;
        pile.offsets.resize(self.movers.all.len(), Motion::default());
        let berths = &mut self.memory.bed.berths;
        let (berth_cut, [low, high]) = (cut.min(berths.len()), &mut pile.reports);
        let (movers, offsets, berths) = (
            self.movers.all.split_at_mut(cut),
            pile.offsets.split_at_mut(cut),
            berths.split_at_mut(berth_cut),
        );
        let (bodies, settings, pulls, duration) =
            (self.movers.bodies.items(), self.movers.settings, self.movers.pulls, self.movers.duration);
        let give = |Half { first_slot, movers, offsets, berths, report }: Half<'_>| {
            report.ledger = Ledger::default();
            for (index, mover) in movers.iter_mut().enumerate() {
                let slot = first_slot + index as Slot;
                let impulses = &pile.impulses[slot as usize];
                if mover.role == Role::Piled {
                    let steady = if mover.is(Flags::DAMPED) {
                        Forces::of(&bodies[place_of(slot)], settings, pulls.on(place_of(slot))).steady
                    } else {
                        acceleration_of(&mover.path)
                    };
                    offsets[index] = send(
                        mover,
                        pile.shifts[slot as usize],
                        impulses,
                        steady,
                        duration,
                        &mut report.ledger,
                    );
                    report.sort_out(slot, mover, berths.get_mut(index), duration);
                } else if !mover.is_movable() {
                    book(
                        mover,
                        impulses,
                        mover.motion() + 0.5 * duration * acceleration_of(&mover.path),
                        &mut report.ledger,
                    );
                }
            }
        };
        parallel::both(
            spread,
            || {
                give(Half {
                    first_slot: 0,
                    movers: movers.0,
                    offsets: offsets.0,
                    berths: berths.0,
                    report: low,
                })
            },
            || {
                give(Half {
                    first_slot: cut as Slot,
                    movers: movers.1,
                    offsets: offsets.1,
                    berths: berths.1,
                    report: high,
                })
            },
        );
        let mut reports = std::mem::take(&mut self.pile.reports);
        reports.iter_mut().for_each(|report| self.follow_up_on(report));
        self.pile.reports = reports;
    }

    fn follow_up_on(&mut self, report: &mut Report) {
        self.ledger.absorb(report.ledger);
        report.strayed.extend(report.brisk.drain(..).filter(|&slot| {
            let path_box =
                Rect::new(self.movers.tight_path_box(slot, self.movers.duration), self.grid.origin);
            !self.grid.rects[place_of(slot)].encloses(&path_box)
        }));
        report.strayed.drain(..).for_each(|slot| self.reroute(slot));
    }
}

impl Report {
    /// Notes a mover whose new path may take it where its neighbours were not looked for.
    #[inline]
    fn sort_out(&mut self, slot: Slot, mover: &Mover, berth: Option<&mut Berth>, duration: f64) {
        let has_strayed =
            berth.is_some_and(|berth| berth.is_taken() && !berth.moves(mover, duration * mover.motion()));
        if has_strayed || !mover.is(Flags::SUPPORTED) {
            self.strayed.push(slot);
        } else if duration * (mover.path.velocity.abs().max_element() + mover.rim_speed())
            >= 0.49 * PILE_MARGIN * f64::from(mover.size)
        {
            self.brisk.push(slot);
        }
    }
}

/// Books the work of a body's impulses at its mean motion. Summed over both bodies of a contact, that is
/// the impulse times the speed of closing or of slip.
#[inline]
fn book(mover: &Mover, &Impulses { push, rub }: &Impulses, mean: Motion, ledger: &mut Ledger) {
    let work =
        |impulse: Motion, motion: Motion| impulse.velocity.dot(motion.velocity) + impulse.spin * motion.spin;
    ledger.lost_impacts -= work(push, mean);
    ledger.lost_friction -= work(rub, mean);
    ledger.added_by_kinematic -= work(push + rub, mean.driven(mover.inverse_mass, mover.inverse_inertia));
}

/// Sends a piled body straight along the solver's `shift`, and returns what its motion at the end of the
/// slice is beyond that.
#[inline]
fn send(
    mover: &mut Mover,
    shift: Quad,
    impulses: &Impulses,
    steady: Acceleration,
    duration: f64,
    ledger: &mut Ledger,
) -> Motion {
    let (impulse, free) = (impulses.push + impulses.rub, acceleration_of(&mover.path));
    let end = mover.motion()
        + duration * free
        + Motion {
            velocity: mover.inverse_mass * impulse.velocity,
            spin: mover.inverse_inertia * impulse.spin,
        };
    let mean = 0.5 * (mover.motion() + end);
    let mut course = Some((1.0 / duration) * motion(shift)).filter(Motion::is_finite).unwrap_or(mean);
    if mover.inverse_mass == 0.0 {
        course.velocity = mean.velocity;
    }
    if mover.inverse_inertia == 0.0 {
        course.spin = mean.spin;
    }
    if mover.is(Flags::DAMPED) {
        ledger.lost_damping += duration * mover.work_of(steady - free, mean);
    }
    // What sinks in the course of the slice, beyond the mean of its two ends, is a knock too.
    ledger.lost_impacts += duration * mover.work_of(steady, course - mean);
    book(mover, impulses, mean, ledger);
    mover.set_motion(course);
    accelerate(&mut mover.path, Acceleration::default());
    end - course
}
