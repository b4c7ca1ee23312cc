//! Knocks in the bulk of a pile that its solver did not foresee.
//!
//! Taken as impacts, each would run through the pile as a chain of thousands; let pass, they would sink
//! bodies into each other. So the faster body keeps pace with the slower for the rest of the slice, with
//! its own motion put aside, and the next slice's solver takes the knock.

use super::Step;
use super::agenda::{Event, Matter};
use super::forces::{Acceleration, accelerate, acceleration_of};
use super::movers::{Flags, Mover, Movers, Pair, Role, Slot};
use crate::physics::Motion;
use crate::physics::tolerances::{BULK_HITS, PILE_SUBSTEPS, PLOUGHING_MASS};

impl Movers<'_> {
    /// Whether the two are in the bulk of a pile, or one is and the other cannot move.
    #[inline]
    pub fn is_in_bulk(&self, [a, b]: Pair) -> bool {
        let is_in = |mover: &Mover| mover.is(Flags::BULK) | !mover.is_movable();
        is_in(&self[a]) & is_in(&self[b])
    }

    /// The fastest closing, in m/s, that the pile solver can follow: the size in a substep.
    #[inline]
    pub fn hardest_knock(&self, pair: Pair) -> f64 {
        f64::from(PILE_SUBSTEPS) * self.size(pair) / self.duration
    }

    fn can_wait(&self, event: &Event) -> bool {
        let (pair, [a, b]) = (event.pair, event.pair.map(|slot| &self[slot]));
        if event.matter != Matter::MEETING || !(a.flags | b.flags).contains(Flags::BULK) {
            return false;
        }
        let is_waiting = (a.flags | b.flags).contains(Flags::WAITING);
        // What lands on a pile has its impact, which the body that it struck may then fail to pass on.
        let is_landing = |mover: &Mover| mover.role == Role::Free && mover.is_movable() && mover.hits <= 1;
        if !(can_keep_pace(a) && can_keep_pace(b)) || (!is_waiting && (is_landing(a) || is_landing(b))) {
            return false;
        }
        let speed = a.path.velocity.distance(b.path.velocity) + a.rim_speed() + b.rim_speed();
        let knock = f64::from(self.knock_in_pile(if b.is(Flags::BULK) { pair[1] } else { pair[0] }));
        let is_dull = self.restitution(pair) * speed <= knock;
        speed <= self.hardest_knock(pair) && (is_dull || is_waiting || a.hits.max(b.hits) >= BULK_HITS)
    }

    fn slower_first(&self, [a, b]: Pair) -> Pair {
        let speed = |slot: Slot| self[slot].path.velocity.length() + self[slot].rim_speed();
        if speed(a) <= speed(b) && self[b].is_movable() { [a, b] } else { [b, a] }
    }

    /// Of the bodies of finite mass, in kg.
    fn mean_mass(&self) -> f64 {
        let finite = || self.all.iter().filter(|mover| mover.inverse_mass > 0.0);
        finite().map(|mover| 1.0 / mover.inverse_mass).sum::<f64>() / finite().count() as f64
    }
}

/// Whether a mover is free to take any course, or stands still for good.
fn can_keep_pace(mover: &Mover) -> bool {
    if mover.is_movable() {
        matches!(mover.role, Role::Free | Role::Piled)
            && !mover.is(Flags::URGENT)
            && mover.inverse_mass > 0.0
            && (mover.inverse_inertia > 0.0 || mover.path.spin == 0.0)
    } else {
        mover.path.is_still()
    }
}

impl Step<'_> {
    /// Postpones events whose bodies have been brought up to `time`, all or none. Returns whether it did.
    pub(super) fn postpone(&mut self, events: &[Event], time: f64) -> bool {
        let can_wait = events.iter().all(|event| {
            self.movers.can_wait(event) && !self.is_sticky(event.pair) && !self.ploughs(event.pair)
        });
        if can_wait {
            events.iter().for_each(|event| self.keep_pace(event.pair, time));
        } else {
            events.iter().flat_map(|event| event.pair).for_each(|slot| self.stop_waiting(slot));
        }
        can_wait
    }

    /// Whether the faster of the two is so heavy that a knock barely slows it. Were it to wait at each,
    /// it would crawl through the pile with all its speed put aside.
    fn ploughs(&mut self, pair: Pair) -> bool {
        let [slower, faster] = self.movers.slower_first(pair).map(|slot| self.movers[slot].inverse_mass);
        slower > PLOUGHING_MASS * faster
            && PLOUGHING_MASS * faster * *self.mean_mass.get_or_insert_with(|| self.movers.mean_mass()) < 1.0
    }

    /// Has the faster of the two keep pace with the slower, and leaves the pair to the next slice.
    fn keep_pace(&mut self, pair: Pair, time: f64) {
        let [slower, faster] = self.movers.slower_first(pair);
        let pace = Motion { velocity: self.movers[slower].path.velocity, spin: 0.0 };
        self.set_course(faster, pace, time);
        self.movers[faster].flags |= Flags::WAITING;
        if self.movers[slower].is_movable() {
            self.set_course(slower, self.movers[slower].motion(), time);
        }
        let index = self.holds.find_or_add(pair, [0; 2]);
        let held = &mut self.holds.all[index];
        (held.is_kept, held.contact.is_in_bulk) = (true, true);
        self.work += 12;
    }

    /// Sends a body straight along `course` from `time`. It ends the slice with the motion that it would have.
    fn set_course(&mut self, slot: Slot, course: Motion, time: f64) {
        let (left, steady) = ((self.movers.duration - time).max(0.0), self.movers.forces(slot).steady);
        let mover = self.movers[slot];
        let gain = left * acceleration_of(&mover.path);
        let mean = mover.motion() + 0.5 * gain;
        if mover.role == Role::Free {
            *self.offset_mut(slot) = Motion::default();
            self.ledger.lost_damping += left * mover.work_of(steady - acceleration_of(&mover.path), mean);
        }
        *self.offset_mut(slot) += mover.motion() + gain - course;
        self.ledger.lost_impacts += left * mover.work_of(steady, course - mean);
        let knock = self.movers.knock_in_pile(slot);
        let mover = &mut self.movers[slot];
        mover.set_motion(course);
        accelerate(&mut mover.path, Acceleration::default());
        (mover.role, mover.knock, mover.flags) = (Role::Piled, knock, mover.flags | Flags::BULK);
    }

    /// Gives a waiting body its own motion back for an impact. It will not wait again in this slice.
    fn stop_waiting(&mut self, slot: Slot) {
        if self.movers[slot].is(Flags::WAITING) {
            let (mover, offset) = (&self.movers[slot], self.pile.offsets[slot as usize]);
            self.set_course(slot, mover.motion() + offset, mover.path.start);
            let flags = &mut self.movers[slot].flags;
            *flags = (*flags | Flags::URGENT) - Flags::WAITING - Flags::BULK;
        }
    }
}
