//! The constraint graph: the soft contacts in three regions: those within each half of the slots, and those across the cut.
//!
//! The halves are solved side by side, and the rest afterwards. One thread does the same in turn, so
//! the bits are the same.

use super::contact::{ContactKey, SoftContact};
use super::region::Region;
use crate::physics::engine::slots::{Slot, WORLD};

#[derive(Clone, Debug, Default)]
pub struct ConstraintGraph {
    /// The first slot of the high half.
    pub cut: Slot,
    pub low: Region,
    pub high: Region,
    pub across: Region,
}

impl ConstraintGraph {
    /// Empties it for that many slots. The nodes have a spare after the last.
    pub fn clear(&mut self, cut: Slot, slots: Slot) {
        self.cut = cut;
        self.low.clear(0, WORLD);
        self.high.clear(cut, slots - cut);
        self.across.clear(0, WORLD);
    }

    /// Contacts come in the order of their second slots. `source` is the index of the resting contact.
    #[inline]
    pub fn add(&mut self, key: ContactKey, source: usize) {
        match key.pair.map(|slot| slot >= self.cut) {
            [false, false] => self.low.add(key, source),
            [true, true] => self.high.add(key, source),
            _ => self.across.add(key, source),
        }
    }

    /// Makes it again from what [`Self::contacts`] gave.
    pub fn restore(&mut self, cut: Slot, slots: Slot, contacts: &[(ContactKey, SoftContact)]) {
        self.clear(cut, slots);
        contacts.iter().enumerate().for_each(|(index, &(key, _))| self.add(key, index));
        self.regions_mut().into_iter().for_each(|region| region.restore(contacts));
    }

    pub fn regions(&self) -> [&Region; 3] {
        [&self.low, &self.high, &self.across]
    }

    pub fn regions_mut(&mut self) -> [&mut Region; 3] {
        [&mut self.low, &mut self.high, &mut self.across]
    }

    pub fn len(&self) -> usize {
        self.regions().into_iter().map(Region::len).sum()
    }

    pub fn contacts(&self) -> impl Iterator<Item = (ContactKey, SoftContact)> {
        self.regions().into_iter().flat_map(Region::contacts)
    }
}
