//! All that one step leaves for the next, beside the bodies and links themselves.

use super::cache::{CachedContact, SolverCache};
use super::large::soft::RecycledContacts;

#[derive(Clone, Debug, Default)]
pub struct SolverState {
    pub cache: SolverCache,
    pub recycled: RecycledContacts,
}

impl SolverState {
    /// Something was edited: every contact is measured anew, and everything wakes.
    pub fn disturb(&mut self) {
        self.recycled.dissolve(&mut self.cache.contacts);
        self.cache.disturb();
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
