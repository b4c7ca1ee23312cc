//! Every change of a body's regime or path within a slice.

use glam::DVec2;

use super::body::{Flags, Regime};
use super::set::Bodies;
use crate::physics::Motion;
use crate::physics::engine::accounts::Accounts;
use crate::physics::engine::kinematics::{accelerate, acceleration_of, displacement};
use crate::physics::engine::slots::{Slot, place_of};

impl Bodies<'_> {
    pub fn join_rigid_island(&mut self, slot: Slot, island: u32) {
        (self[slot].regime, self[slot].island) = (Regime::Rigid, island);
    }

    /// Tells a body the index of its island or linkage.
    pub fn set_island(&mut self, slot: Slot, island: u32) {
        self[slot].island = island;
    }

    pub fn join_soft_island(&mut self, slot: Slot) {
        self[slot].regime = Regime::Soft;
    }

    /// Flags those that `is_picked` picks as recycled, and puts the movable ones into a soft island.
    pub fn recycle(&mut self, is_picked: impl Fn(Slot) -> bool + Sync) {
        self.change_each(|slot, body| match (is_picked(slot), body.is_movable()) {
            (true, true) => {
                (body.flags, body.regime) = (body.flags | Flags::RECYCLED | Flags::IN_PILE, Regime::Soft)
            }
            (true, false) => body.flags |= Flags::RECYCLED,
            (false, _) => {}
        });
    }

    pub fn fall_asleep(&mut self, slot: Slot, accounts: &mut Accounts) {
        self.advance(slot, self.end, accounts);
        let body = &mut self[slot];
        (body.path, body.regime) = (body.path.halted(), Regime::Asleep);
    }

    /// Wakes a sleeper's island at the end of the slice.
    pub fn wake_island_of(&mut self, slot: Slot) {
        let island = self[slot].island;
        self.buffers.woken[island as usize] = true;
    }

    /// Starts the path of a body outside rigid islands anew at `time`, so that its motion can be changed.
    #[inline]
    pub fn interrupt(&mut self, slot: Slot, time: f64, accounts: &mut Accounts) {
        self.advance(slot, time, accounts);
        self.reroute(slot);
        match self[slot].regime {
            Regime::Asleep => {
                self.wake_island_of(slot);
                if self[slot].restitution_threshold > 0.0 {
                    *self.offset_mut(slot) = Motion::default();
                    self.has_soft_paths = true;
                    self.join_soft_island(slot);
                } else {
                    self.take_flight(slot);
                }
            }
            Regime::Stopped => {
                self.take_offset(slot);
                self.take_flight(slot);
            }
            _ => {}
        }
    }

    /// Leaves a body where it is from `time`, and reports a jam. It keeps its velocity for the next slice.
    pub fn stop(&mut self, slot: Slot, time: f64, accounts: &mut Accounts) {
        if self[slot].inverse_mass > 0.0 && !self[slot].is_in_rigid_island() && !self[slot].is(Flags::LINKED)
        {
            self.interrupt(slot, time, accounts);
            self.take_offset(slot);
            *self.offset_mut(slot) = self[slot].motion();
            let body = &mut self[slot];
            (body.path, body.regime) = (body.path.halted(), Regime::Stopped);
        }
        accounts.report_jam_if(true);
    }

    fn take_flight(&mut self, slot: Slot) {
        self[slot].regime = Regime::Free;
        self.evaluate_forces(slot);
    }

    /// After a change of velocity, damping pulls another way.
    #[inline]
    pub fn update_damping(&mut self, slot: Slot) {
        let body = &self[slot];
        if body.is(Flags::DAMPED) && body.regime == Regime::Free && body.is_movable() {
            self.evaluate_forces(slot);
        }
    }

    /// Gives a body its free acceleration for the rest of the slice.
    fn evaluate_forces(&mut self, slot: Slot) {
        let left = (self.duration - self[slot].path.start).max(1e-9 * self.duration);
        let acceleration = self.forces(slot).mean_acceleration(self[slot].motion(), left);
        accelerate(&mut self[slot].path, acceleration);
    }

    /// Gives a soft or stopped body's path its whole motion.
    pub fn take_offset(&mut self, slot: Slot) {
        if matches!(self[slot].regime, Regime::Soft | Regime::Stopped) {
            let motion = std::mem::take(self.offset_mut(slot)) + self[slot].motion();
            self[slot].set_motion(motion);
        }
    }

    /// Describes a body's path from `time`, and books what damping took on the way.
    #[inline]
    pub fn advance(&mut self, slot: Slot, time: f64, accounts: &mut Accounts) {
        let body = &self[slot];
        if body.is(Flags::DAMPED) && body.regime == Regime::Free {
            let damping = self.forces(slot).steady - acceleration_of(&body.path);
            accounts.ledger.lose_to_damping(body.work_of(damping, displacement(&body.path, time)));
        }
        let path = &mut self[slot].path;
        accounts.record.leave(slot, path, time);
        *path = path.at(time);
    }

    /// Voids a body's events, and lists it for a new search.
    #[inline]
    pub fn reroute(&mut self, slot: Slot) {
        let body = &mut self[slot];
        if !body.is(Flags::REROUTED) {
            body.flags = (body.flags | Flags::REROUTED) - Flags::RECYCLED;
            body.version += 1;
            self.buffers.rerouted.push(slot);
        }
    }

    /// Gives a movable body another motion at the start of its path.
    #[inline]
    pub fn change_motion(&mut self, slot: Slot, motion: Motion, accounts: &mut Accounts) {
        let body = &self[slot];
        if body.regime == Regime::Soft && self.has_soft_paths {
            // The soft solver's books assumed the old straight path. On the new one the body falls another
            // distance, and the impulse also acts on the part of its velocity that waits in the offset.
            let fall = (self.duration - body.path.start) * self.forces(slot).steady;
            let work = body.work_of(motion - body.motion(), fall - self.buffers.offsets[slot as usize]);
            accounts.ledger.lose_in_impact(work);
            let (kick, count) = (motion - body.motion(), self.slot_count());
            let shift = (self.duration - body.path.start) * kick.velocity;
            self.buffers.kicks.resize(count, Motion::default());
            self.buffers.kicks[slot as usize] += kick;
            self.note_stray_momentum(slot, shift, self.buffers.offsets[slot as usize].velocity);
        }
        if self[slot].is_movable() {
            self[slot].set_motion(motion);
        }
    }

    /// Puts a body at `position` (m) at the end of the slice, and books what that does to its height.
    pub fn displace(&mut self, slot: Slot, position: DVec2, accounts: &mut Accounts) {
        self.advance(slot, self.end, accounts);
        self[slot].flags -= Flags::RECYCLED;
        let shift = position - std::mem::replace(&mut self[slot].path.position, position);
        if self[slot].regime == Regime::Soft {
            self.note_stray_momentum(
                slot,
                shift,
                self[slot].path.velocity + self.buffers.offsets[slot as usize].velocity,
            );
        }
        if let Some(body) = self.body(slot).filter(|body| body.mass().is_finite()) {
            accounts
                .ledger
                .add_by_lifting(-(body.mass() * self.lasting_acceleration(place_of(slot)).dot(shift)));
        }
    }

    /// Notes that a body which moves at `velocity` m/s ends up `shift` m aside.
    fn note_stray_momentum(&mut self, slot: Slot, shift: DVec2, velocity: DVec2) {
        let inverse_mass = self[slot].inverse_mass;
        if let Some(stray) = self.buffers.stray_momenta.get_mut(slot as usize) {
            *stray += shift.perp_dot(velocity) / inverse_mass;
        }
    }

    pub fn mark_reflected(&mut self, slot: Slot) {
        if self[slot].is_movable() {
            self[slot].flags |= Flags::REFLECTED;
        }
    }
}
