//! All that one step leaves for the next, beside the bodies and links themselves.

use super::cache::{CachedContact, SleepingIsland, SolverCache};
use super::large::soft::RecycledContacts;
use super::slots::{Slot, WALLS, place_of, slot_of};

#[derive(Clone, Debug, Default)]
pub struct SolverState {
    pub cache: SolverCache,
    pub recycled: RecycledContacts,
}

impl SolverState {
    /// The file or an edit has changed the world.
    pub fn note_edit(&mut self) {
        self.cache.has_stepped = false;
        self.disturb();
    }

    /// Every contact is measured anew, and everything wakes.
    pub fn disturb(&mut self) {
        self.recycled.dissolve(&mut self.cache.contacts);
        self.cache.disturb();
    }

    /// Wakes the islands of the bodies that `picked` picks by their place.
    pub fn wake_bodies(&mut self, picked: impl Fn(usize) -> bool) {
        let is_picked = |island: &SleepingIsland| island.slots.iter().any(|&slot| picked(place_of(slot)));
        if self.cache.sleepers.iter().any(|island| is_picked(island)) {
            let woken: Vec<bool> = self.cache.sleepers.iter().map(|island| is_picked(island)).collect();
            self.recycled.dissolve(&mut self.cache.contacts);
            self.cache.wake(|island| woken[island]);
            (self.cache.all_at_rest, self.cache.undisturbed) = (false, false);
        }
    }

    /// Follows bodies and links to their new places, given by old place; `None` is gone.
    pub fn renumber(&mut self, bodies: &[Option<usize>], links: &[Option<usize>]) {
        let renumbered = |slot: Slot| match slot.checked_sub(WALLS) {
            Some(place) => bodies.get(place as usize).copied().flatten().map(slot_of),
            None => Some(slot),
        };
        self.cache.renumber(renumbered, links);
    }

    /// Whether any body that is awake has a resting contact.
    pub fn has_contacts(&self) -> bool {
        !self.cache.contacts.is_empty() || self.recycled.exists()
    }

    /// Every resting contact, awake or asleep.
    pub fn contacts(&self) -> impl Iterator<Item = CachedContact> {
        let asleep = self.cache.sleepers.iter().flat_map(|island| &island.contacts);
        self.cache.contacts.iter().chain(asleep).copied().chain(self.recycled.contacts())
    }

    /// The bytes that a clone takes.
    pub fn bytes(&self) -> usize {
        self.cache.bytes() + self.recycled.bytes()
    }
}
