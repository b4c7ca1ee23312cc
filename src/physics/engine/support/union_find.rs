//! Disjoint sets of slots. Each set goes by its lowest slot, so nothing depends on the order of joins.

use crate::physics::engine::slots::Slot;

#[derive(Debug, Default)]
pub struct UnionFind {
    parents: Vec<Slot>,
    /// The slots that are no longer alone, so that clearing costs no more than joining did.
    joined: Vec<Slot>,
}

impl UnionFind {
    /// Leaves each of that many slots alone.
    pub fn clear(&mut self, slots: usize) {
        for slot in self.joined.drain(..) {
            self.parents[slot as usize] = slot;
        }
        self.parents.extend(self.parents.len() as Slot..slots as Slot);
    }

    #[inline]
    pub fn root(&mut self, mut slot: Slot) -> Slot {
        while self.parents[slot as usize] != slot {
            let grandparent = self.parents[self.parents[slot as usize] as usize];
            self.parents[slot as usize] = grandparent;
            slot = grandparent;
        }
        slot
    }

    /// As [`Self::root`], without shortening the way.
    pub fn find(&self, mut slot: Slot) -> Slot {
        while self.parents[slot as usize] != slot {
            slot = self.parents[slot as usize];
        }
        slot
    }

    #[inline]
    pub fn join(&mut self, a: Slot, b: Slot) {
        let (a, b) = (self.root(a), self.root(b));
        if a != b {
            self.parents[a.max(b) as usize] = a.min(b);
            self.joined.push(a.max(b));
        }
    }
}
