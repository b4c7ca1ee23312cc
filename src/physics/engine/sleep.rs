//! Putting groups to sleep that lie still on things that do not move. Linked bodies stay awake.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Step;
use super::forces::travel_between;
use super::memory::Sleepers;
use super::movers::{Flags, Role, Slot, WORLD, place_of};
use crate::physics::Motion;
use crate::physics::tolerances::{SLEEP_DELAY, STILL_IN_ASSEMBLY, STILL_IN_PILE};

/// Groups are only looked at in one slice of this many, since that takes a pass over all contacts.
const LOOK_EVERY: u32 = 8;

impl Step<'_> {
    /// Groups are told by their contacts, so where there is a bed they are only looked at as it ends.
    pub(super) fn put_to_sleep(&mut self, bed_ended: bool) {
        self.memory.wake(|group| self.holds.woken[group]);
        let mut stillness = std::mem::take(&mut self.memory.stillness);
        if self.movers.settings.sleep() && self.memory.has_contacts() {
            stillness.resize(self.movers.body_slots().len(), 0);
            for (slot, slices) in self.movers.body_slots().zip(&mut stillness) {
                *slices = if self.is_still(slot) { slices.saturating_add(1) } else { 0 };
            }
            let needed = (SLEEP_DELAY / self.movers.duration).ceil() as u32;
            let is_due =
                |longest: u32| bed_ended || (!self.memory.bed.exists() && longest.is_multiple_of(LOOK_EVERY));
            if stillness.iter().max().is_some_and(|&longest| longest >= needed && is_due(longest)) {
                self.sleep_still_groups(&mut stillness, needed);
            }
        } else {
            stillness.clear();
        }
        if stillness.iter().all(|&slices| slices == 0) {
            stillness.clear();
        }
        self.memory.stillness = stillness;
    }

    /// Whether a body was held all through the slice, and moved by no more than its solver's noise.
    fn is_still(&self, slot: Slot) -> bool {
        let (mover, duration) = (&self.movers[slot], self.movers.duration);
        let share = match mover.role {
            Role::Member if !self.assemblies[mover.group].is_linked() => STILL_IN_ASSEMBLY,
            Role::Piled => STILL_IN_PILE,
            _ => return false,
        };
        let Some(body) = self.movers.body(slot).filter(|_| mover.hits == 0 && !mover.is(Flags::CROWDED))
        else {
            return false;
        };
        let speed = |motion: Motion| motion.velocity.abs().max_element().max(motion.spin.abs() * mover.reach);
        let end = mover.path.at(self.end);
        let travel = travel_between(body.pose(), end.pose());
        let most = share * body.gravity_in(self.movers.settings).abs().element_sum() * duration;
        speed(mover.motion()).max(speed(travel) / duration) <= most
            && self.movers.pulls.on(place_of(slot)).is_none()
    }

    fn sleep_still_groups(&mut self, stillness: &mut [u32], needed: u32) {
        // The world's own slot collects every group that has a restless member.
        const RESTLESS: Slot = WORLD;
        self.groups.clear(self.movers.all.len());
        for pair in self.memory.contacts.iter().map(|contact| contact.pair) {
            for slot in pair {
                let mover = &self.movers[slot];
                let is_still = if mover.is_movable() {
                    stillness[place_of(slot)] >= needed
                } else {
                    mover.path.is_still()
                };
                if !is_still || mover.is_movable() {
                    self.groups.join(self.movers.movable_of(pair), if is_still { slot } else { RESTLESS });
                }
            }
        }
        let mut sleeping = BTreeMap::<Slot, Sleepers>::new();
        self.memory.contacts.retain(|contact| {
            let root = self.groups.root(self.movers.movable_of(contact.pair));
            if root != RESTLESS {
                sleeping.entry(root).or_default().contacts.push(*contact);
            }
            root == RESTLESS
        });
        for slot in self.movers.body_slots() {
            if let Some(sleepers) = sleeping.get_mut(&self.groups.root(slot)) {
                sleepers.slots.push(slot);
                stillness[place_of(slot)] = 0;
                self.advance(slot, self.end);
                let mover = &mut self.movers[slot];
                (mover.path, mover.role) = (mover.path.halted(), Role::Asleep);
            }
        }
        self.memory.sleepers.extend(sleeping.into_values().map(Arc::new));
    }
}
