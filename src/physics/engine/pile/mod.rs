//! Piles: large groups in inelastic lasting contact.
//!
//! Their contacts are a little soft, which is what lets thousands of bodies settle. The solver works
//! in single precision, but only its impulses are taken over, so momentum is kept in double.
//!
//! A large pile is cut in two by slot. The contacts within each half are solved side by side, and
//! those across the cut afterwards; the same is done on one thread, so the bits are the same.

mod region;
mod solver;

use glam::DVec2;

use self::region::{Region, Seat};
use self::solver::Softness;
use super::forces::{Acceleration, accelerate, acceleration_of};
use super::grid::Rect;
use super::holding::Held;
use super::lanes::Quad;
use super::movers::{Flags, Movers, Role, Slot, WORLD, place_of};
use super::{Step, parallel};
use crate::physics::Motion;
use crate::physics::tolerances::{PILE_MARGIN, PILE_SUBSTEPS};

#[derive(Debug, Default)]
pub struct Pile {
    /// By slot: how much the motion at the end of the slice differs from that of the path.
    pub offsets: Vec<Motion>,
    /// By slot, with a spare at the end: the velocities, their gain in a substep, and the shifts since
    /// the slice began.
    velocities: Vec<Quad>,
    gains: Vec<Quad>,
    shifts: Vec<Quad>,
    /// By slot.
    impulses: Vec<Impulses>,
    low: Region,
    high: Region,
    across: Region,
    /// The first hold whose second slot is in the high half.
    first_high_hold: usize,
}

/// What a body's contacts gave it along their normals and their tangents, in N·s and N·m·s.
#[derive(Clone, Copy, Debug, Default)]
struct Impulses {
    push: Motion,
    rub: Motion,
}

fn quad(motion: Motion) -> Quad {
    Quad([motion.velocity.x as f32, motion.velocity.y as f32, motion.spin as f32, 0.0])
}

fn motion(Quad([x, y, turn, _]): Quad) -> Motion {
    Motion { velocity: DVec2::new(f64::from(x), f64::from(y)), spin: f64::from(turn) }
}

/// Sets each of `quads` from its own value and the other's, part by part.
fn combine(quads: &mut [Quad], others: &[Quad], rule: impl Fn(f32, f32) -> f32) {
    for (quad, other) in quads.iter_mut().zip(others) {
        quad.0 = std::array::from_fn(|part| rule(quad.0[part], other.0[part]));
    }
}

impl Pile {
    /// Empties it, and chooses the cut for these holds, which are in the order of their second slots.
    pub fn clear(&mut self, holds: &[Held]) {
        [&mut self.low, &mut self.high, &mut self.across].into_iter().for_each(|region| region.seats.clear());
        let middle = holds.get(holds.len() / 2).filter(|_| holds.len() >= parallel::LEAST_ITEMS);
        self.high.first_slot = middle.map_or(Slot::MAX, |held| held.contact.pair[1]);
        self.first_high_hold = holds.partition_point(|held| held.contact.pair[1] < self.high.first_slot);
    }

    pub fn add(&mut self, hold: usize, held: &Held) {
        let seat = Seat::new(hold, held);
        match seat.pair().map(|slot| slot >= self.high.first_slot) {
            [false, false] => self.low.seats.push(seat),
            [true, true] => self.high.seats.push(seat),
            _ => self.across.seats.push(seat),
        }
    }

    fn len(&self) -> usize {
        self.low.seats.len() + self.high.seats.len() + self.across.seats.len()
    }

    fn solve(&mut self, movers: &Movers<'_>, holds: &mut [Held]) {
        let (substep, slots) = (movers.duration / f64::from(PILE_SUBSTEPS), movers.all.len());
        let (softness, spread) = (Softness::new(substep), parallel::pays(self.len()));
        self.high.first_slot = self.high.first_slot.min(slots as Slot);
        let Self { velocities, gains, shifts, impulses, low, high, across, .. } = self;
        let cut = high.first_slot as usize;
        let spare = [Quad::default()];
        velocities.clear();
        velocities.extend(movers.all.iter().map(|mover| quad(mover.motion())).chain(spare));
        gains.clear();
        gains
            .extend(movers.all.iter().map(|mover| quad(substep * acceleration_of(&mover.path))).chain(spare));
        shifts.clear();
        shifts.resize(slots + 1, Quad::default());
        impulses.clear();
        impulses.resize(slots, Impulses::default());

        let (lower, upper) = gains.split_at_mut(cut);
        parallel::both(
            spread,
            || low.prepare(movers, holds, lower, WORLD, substep),
            || high.prepare(movers, holds, upper, (slots - cut) as u32, substep),
        );
        across.prepare(movers, holds, gains, WORLD, substep);

        let mut pass = |velocities: &mut [Quad], shifts: Option<&[Quad]>| {
            let (lower, upper) = velocities.split_at_mut(cut);
            parallel::both(
                spread,
                || low.pass(lower, shifts, softness),
                || high.pass(upper, shifts, softness),
            );
            across.pass(velocities, shifts, softness);
        };
        // Contacts keep their impulses from substep to substep, so together with gravity they give a
        // body what it gained in the last one. That is the warm start, at no cost for each contact.
        for _ in 0..PILE_SUBSTEPS {
            combine(gains, velocities, |gain, velocity| velocity + gain);
            std::mem::swap(gains, velocities);
            pass(velocities, None);
            combine(shifts, velocities, |shift, velocity| shift + softness.substep * velocity);
            pass(velocities, Some(shifts));
            combine(gains, velocities, |before, velocity| velocity - before);
        }

        let ((lower, upper), (first, second)) =
            (impulses.split_at_mut(cut), holds.split_at_mut(self.first_high_hold));
        parallel::both(
            spread,
            || low.finish(first, 0, lower, substep),
            || high.finish(second, self.first_high_hold, upper, substep),
        );
        across.finish(holds, 0, impulses, substep);
    }
}

impl Step<'_> {
    pub(super) fn solve_piles(&mut self) {
        if self.pile.len() == 0 {
            return;
        }
        self.pile.solve(&self.movers, &mut self.holds.all);
        self.pile.offsets.resize(self.movers.all.len(), Motion::default());
        for slot in self.movers.body_slots() {
            if self.movers[slot].role == Role::Piled {
                self.give_path(slot);
            } else if !self.movers[slot].is_movable() {
                self.book_impulses(slot, self.movers.node(slot, 0.5 * self.movers.duration).motion);
            }
        }
    }

    /// Books the work of a body's impulses at its mean motion. Summed over both bodies of a contact,
    /// that is the impulse times the speed of closing or of slip.
    fn book_impulses(&mut self, slot: Slot, mean: Motion) {
        let (mover, Impulses { push, rub }) = (&self.movers[slot], self.pile.impulses[slot as usize]);
        let work = |impulse: Motion, motion: Motion| {
            impulse.velocity.dot(motion.velocity) + impulse.spin * motion.spin
        };
        self.ledger.lost_impacts -= work(push, mean);
        self.ledger.lost_friction -= work(rub, mean);
        self.ledger.added_by_kinematic -=
            work(push + rub, mean.driven(mover.inverse_mass, mover.inverse_inertia));
    }

    /// Sends a piled body straight to where the solver left it.
    fn give_path(&mut self, slot: Slot) {
        let (mover, duration, impulses) =
            (self.movers[slot], self.movers.duration, self.pile.impulses[slot as usize]);
        let (impulse, free) = (impulses.push + impulses.rub, acceleration_of(&mover.path));
        let end = mover.motion()
            + duration * free
            + Motion {
                velocity: mover.inverse_mass * impulse.velocity,
                spin: mover.inverse_inertia * impulse.spin,
            };
        let mean = 0.5 * (mover.motion() + end);
        let mut course = Some((1.0 / duration) * motion(self.pile.shifts[slot as usize]))
            .filter(Motion::is_finite)
            .unwrap_or(mean);
        if mover.inverse_mass == 0.0 {
            course.velocity = mean.velocity;
        }
        if mover.inverse_inertia == 0.0 {
            course.spin = mean.spin;
        }
        let steady = if mover.is(Flags::DAMPED) { self.movers.forces(slot).steady } else { free };
        self.ledger.lost_damping += duration * mover.work_of(steady - free, mean);
        // What sinks in the course of the slice, beyond the mean of its two ends, is a knock too.
        self.ledger.lost_impacts += duration * mover.work_of(steady, course - mean);
        self.pile.offsets[slot as usize] = end - course;
        self.movers[slot].set_motion(course);
        accelerate(&mut self.movers[slot].path, Acceleration::default());
        self.book_impulses(slot, mean);
        let turning = if mover.is(Flags::CORNERED) { course.spin.abs() * mover.reach } else { 0.0 };
        let stays_in_its_box = duration * (course.velocity.abs().max_element() + turning)
            < 0.49 * PILE_MARGIN * f64::from(mover.size)
            || self.grid.rects[place_of(slot)]
                .encloses(&Rect::new(self.movers.tight_path_box(slot, duration), self.grid.origin));
        if !(mover.is(Flags::SUPPORTED) && stays_in_its_box) {
            self.reroute(slot);
        }
    }
}
