//! Every change of a body's regime or path within a slice.

use glam::DVec2;

use super::body::{Flags, Regime};
use super::set::Bodies;
use crate::physics::Motion;
use crate::physics::engine::kinematics::{accelerate, acceleration_of, displacement};
use crate::physics::engine::records::accounts::Accounts;
use crate::physics::engine::records::force_log::ForceLog;
use crate::physics::engine::slots::{Slot, place_of};
use crate::physics::engine::support::octant::Octant;

impl Bodies<'_> {
    pub fn join_rigid_island(&mut self, slot: Slot, island: u32) {
        (self[slot].regime, self[slot].island) = (Regime::Rigid, island);
    }

    pub fn join_soft_island(&mut self, slot: Slot) {
        self[slot].regime = Regime::Soft;
    }

    /// Flags those as recycled that `held` knows, and puts the movable ones into a soft island. It gives a body's
    /// supports and its restitution threshold in m/s.
    pub fn recycle(&mut self, held: impl Fn(Slot) -> Option<(Octant, f32)> + Sync) {
        self.change_each(|slot, body| match held(slot) {
            Some((supports, threshold)) if body.is_movable() => {
                (body.flags, body.regime) = (body.flags | Flags::RECYCLED | Flags::IN_HEAP, Regime::Soft);
                (body.supports, body.restitution_threshold) = (supports, threshold);
            }
            Some(_) => body.flags |= Flags::RECYCLED,
            None => {}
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

    /// Starts the path of a body anew at `time`, so that its motion can be changed.
    #[inline]
    pub fn interrupt(&mut self, slot: Slot, time: f64, accounts: &mut Accounts) {
        self.advance(slot, time, accounts);
        self.reroute(slot);
        match self[slot].regime {
            Regime::Asleep => {
                self.wake_island_of(slot);
                if self[slot].restitution_threshold > 0.0 {
                    *self.offset_mut(slot) = Motion::default();
                    self.join_soft_island(slot);
                } else {
                    self.take_flight(slot);
                }
            }
            // An impact on the mean velocity of its path could give energy.
            Regime::Soft => self.take_offset(slot),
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
            accounts.record.forces.resist(slot, (body.path.start - time) * damping);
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
    pub fn change_motion(&mut self, slot: Slot, motion: Motion) {
        if self[slot].is_movable() {
            self[slot].set_motion(motion);
        }
    }

    /// Puts a body at `position` (m) at the end of the slice, and notes what that does to its energy.
    pub fn displace(&mut self, slot: Slot, position: DVec2, accounts: &mut Accounts) {
        self.advance(slot, self.end, accounts);
        self[slot].flags -= Flags::RECYCLED;
        let shift = position - std::mem::replace(&mut self[slot].path.position, position);
        if let Some(body) = self.body(slot).filter(|body| body.mass().is_finite()) {
            self.lifting -= body.mass() * self.lasting_acceleration(place_of(slot)).dot(shift);
        }
    }

    /// Logs what damping does on the free paths of the bodies in one regime, to the end of the slice.
    #[cold]
    pub fn log_damping(&self, regime: Regime, log: &mut ForceLog) {
        for slot in self.body_slots().filter(|&slot| self[slot].regime == regime) {
            let path = &self[slot].path;
            log.resist(slot, (self.end - path.start) * (acceleration_of(path) - self.forces(slot).steady));
        }
    }

    pub fn mark_reflected(&mut self, slot: Slot) {
        if self[slot].is_movable() {
            self[slot].flags |= Flags::REFLECTED;
        }
    }
}
