//! The paths that the soft solver's result gives its bodies, and what that does to the ledger.

use super::batch::Impulses;
use super::kernel::motion;
use super::recycled::Allowance;
use crate::physics::engine::bodies::{Bodies, BodyBuffers, Flags, Regime, SolverBody};
use crate::physics::engine::collision::BroadPhase;
use crate::physics::engine::forces::Forces;
use crate::physics::engine::kinematics::{Acceleration, accelerate, acceleration_of};
use crate::physics::engine::records::accounts::Accounts;
use crate::physics::engine::slots::{Slot, place_of};
use crate::physics::engine::support::lanes::Quad;
use crate::physics::engine::support::parallel;
use crate::physics::tolerances::CONTACT_MARGIN;
use crate::physics::{Ledger, Motion};

/// What the substeps leave, by slot.
#[derive(Clone, Copy)]
pub struct Outcome<'a> {
    pub shifts: &'a [Quad],
    pub impulses: &'a [Impulses],
    /// Where the slots are cut in two, and whether each half gets a thread.
    pub cut: Slot,
    pub spread: bool,
}

#[derive(Debug, Default)]
pub struct PathMaker {
    reports: [Report; 2],
}

/// What one half of the bodies reports.
#[derive(Debug, Default)]
struct Report {
    ledger: Ledger,
    /// What the impulses along the normals and along the tangents took, in J.
    losses: [f64; 2],
    /// Those that need a new search, and those that do if they leave their box.
    strayed: Vec<Slot>,
    fast: Vec<Slot>,
}

/// One half of the arrays that go by slot. Only `allowances` may be empty.
struct Half<'a> {
    first_slot: Slot,
    bodies: &'a mut [SolverBody],
    offsets: &'a mut [Motion],
    allowances: &'a mut [Allowance],
    report: &'a mut Report,
}

impl PathMaker {
    pub fn give_paths(
        &mut self,
        outcome: Outcome<'_>,
        bodies: &mut Bodies<'_>,
        allowances: &mut [Allowance],
        broad_phase: &BroadPhase,
        accounts: &mut Accounts,
    ) {
        if accounts.record.forces.is_on {
            bodies.log_damping(Regime::Soft, &mut accounts.record.forces);
        }
        let (source, settings, loads, duration) =
            (bodies.source.items(), bodies.settings, bodies.loads, bodies.duration);
        let give = |Half { first_slot, bodies, offsets, allowances, report }: Half<'_>| {
            (report.ledger, report.losses) = Default::default();
            for (index, body) in bodies.iter_mut().enumerate() {
                let slot = first_slot + index as Slot;
                let (shift, impulses) = (outcome.shifts[slot as usize], &outcome.impulses[slot as usize]);
                if body.regime() == Regime::Soft {
                    let steady = if body.is(Flags::DAMPED) {
                        Forces::on(&source[place_of(slot)], settings, loads.on(place_of(slot))).steady
                    } else {
                        acceleration_of(&body.path)
                    };
                    offsets[index] = give_path(body, shift, impulses, steady, duration, report);
                    report.note(slot, body, allowances.get_mut(index), duration);
                } else if !body.is_movable() {
                    report.book(body, impulses, body.motion() + 0.5 * duration * acceleration_of(&body.path));
                }
            }
        };
        let (BodyBuffers { all, offsets, .. }, cut, [low, high]) =
            (&mut bodies.buffers, outcome.cut as usize, &mut self.reports);
        offsets.resize(all.len(), Motion::default());
        let (all, offsets) = (all.split_at_mut(cut), offsets.split_at_mut(cut));
        let allowances = allowances.split_at_mut(cut.min(allowances.len()));
        let lower =
            Half { first_slot: 0, bodies: all.0, offsets: offsets.0, allowances: allowances.0, report: low };
        let upper = Half {
            first_slot: outcome.cut,
            bodies: all.1,
            offsets: offsets.1,
            allowances: allowances.1,
            report: high,
        };
        parallel::both(outcome.spread, || give(lower), || give(upper));
        let [stopping, friction] =
            [0, 1].map(|part| self.reports[0].losses[part] + self.reports[1].losses[part]);
        if friction > 0.0 {
            accounts.ledger.lose_to_friction(friction);
            accounts.ledger.lose_in_stopping(stopping);
        } else {
            // Friction whose slip a blow has turned round is part of that blow.
            accounts.ledger.lose_in_stopping(stopping + friction);
        }
        for report in &mut self.reports {
            accounts.ledger.absorb(report.ledger);
            report.strayed.extend(report.fast.drain(..).filter(|&slot| !broad_phase.covers(slot, bodies)));
            report.strayed.drain(..).for_each(|slot| bodies.reroute(slot));
        }
    }
}

impl Report {
    /// Notes a body whose new path may take it where its neighbours were not looked for.
    #[inline]
    fn note(&mut self, slot: Slot, body: &SolverBody, allowance: Option<&mut Allowance>, duration: f64) {
        let has_strayed = allowance
            .is_some_and(|allowance| allowance.exists() && !allowance.spend(body, duration * body.motion()));
        if has_strayed || !body.is(Flags::SUPPORTED) {
            self.strayed.push(slot);
        } else if duration * (body.path.velocity.abs().max_element() + body.rim_speed())
            >= 0.49 * CONTACT_MARGIN * f64::from(body.size)
        {
            self.fast.push(slot);
        }
    }

    /// Adds the work of a body's impulses at its mean motion. Summed over both bodies of a contact, that is
    /// the impulse times the speed of closing or of slip. How the contacts sink and recover is left as error.
    #[inline]
    fn book(&mut self, body: &SolverBody, &Impulses { normal, friction }: &Impulses, mean: Motion) {
        let work = |impulse: Motion, motion: Motion| {
            impulse.velocity.dot(motion.velocity) + impulse.spin * motion.spin
        };
        self.losses = [self.losses[0] - work(normal, mean), self.losses[1] - work(friction, mean)];
        if body.inverse_mass == 0.0 || body.inverse_inertia == 0.0 {
            let driven = mean.driven(body.inverse_mass, body.inverse_inertia);
            self.ledger.add_by_kinematic(-work(normal + friction, driven));
        }
    }
}

/// Sends a body straight along the solver's `shift`, and returns what its motion at the end of the slice
/// is beyond that.
#[inline]
fn give_path(
    body: &mut SolverBody,
    shift: Quad,
    impulses: &Impulses,
    steady: Acceleration,
    duration: f64,
    report: &mut Report,
) -> Motion {
    let (impulse, free) = (impulses.normal + impulses.friction, acceleration_of(&body.path));
    let end = body.motion()
        + duration * free
        + Motion {
            velocity: body.inverse_mass * impulse.velocity,
            spin: body.inverse_inertia * impulse.spin,
        };
    let mean = 0.5 * (body.motion() + end);
    let mut course = Some((1.0 / duration) * motion(shift)).filter(Motion::is_finite).unwrap_or(mean);
    // The substeps' own sum would let a body that nothing held fall a little too far.
    let is_untouched = impulse == Motion::default();
    if body.inverse_mass == 0.0 || is_untouched {
        course.velocity = mean.velocity;
    }
    if body.inverse_inertia == 0.0 || is_untouched {
        course.spin = mean.spin;
    }
    if body.is(Flags::DAMPED) {
        report.ledger.lose_to_damping(duration * body.work_of(steady - free, mean));
    }
    report.book(body, impulses, mean);
    body.set_motion(course);
    accelerate(&mut body.path, Acceleration::default());
    end - course
}
