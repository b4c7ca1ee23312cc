//! A pile's contacts in three regions: those within each half of the slots, and those across the cut.
//!
//! The halves are solved side by side, and the rest afterwards. One thread does the same in turn, so
//! the bits are the same.

use super::footing::{Footing, Seat};
use super::region::Region;
use crate::physics::engine::movers::{Slot, WORLD};

#[derive(Clone, Debug, Default)]
pub struct Mesh {
    /// The first slot of the high half.
    pub cut: Slot,
    pub low: Region,
    pub high: Region,
    pub across: Region,
}

impl Mesh {
    /// Empties it for that many slots. The nodes have a spare after the last.
    pub fn clear(&mut self, cut: Slot, slots: Slot) {
        self.cut = cut;
        self.low.clear(0, WORLD);
        self.high.clear(cut, slots - cut);
        self.across.clear(0, WORLD);
    }

    /// Contacts come in the order of their second slots.
    #[inline]
    pub fn add(&mut self, seat: Seat, hold: usize) {
        match seat.pair.map(|slot| slot >= self.cut) {
            [false, false] => self.low.add(seat, hold),
            [true, true] => self.high.add(seat, hold),
            _ => self.across.add(seat, hold),
        }
    }

    /// Makes it again from what [`Self::footings`] gave.
    pub fn restore(&mut self, cut: Slot, slots: Slot, contacts: &[(Seat, Footing)]) {
        self.clear(cut, slots);
        contacts.iter().enumerate().for_each(|(index, &(seat, _))| self.add(seat, index));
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

    pub fn footings(&self) -> impl Iterator<Item = (Seat, Footing)> {
        self.regions().into_iter().flat_map(Region::footings)
    }
}
