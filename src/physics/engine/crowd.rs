//! Crowds: piles so large and so dull that an impact would collapse inside them, in more impacts than a slice
//! has room for.
//!
//! An ordinary pile consists of the bodies that bore a load in the last slice. A crowd also keeps those that
//! only touch, so it needs no gravity, and the soft solver takes on whatever lands on it without a rebound.

use serde::{Deserialize, Serialize};

use super::bodies::{Bodies, Flags, Regime};
use super::parallel;
use super::slots::Slot;

/// The contacts from which an island is a crowd, each counted by one less its restitution.
pub const CROWD_CONTACTS: f64 = 256.0;
/// Fewer bodies than this, in all crowds together, are ordinary piles again.
const LEAST_BODIES: usize = 64;

/// Who is in a crowd, by slot; empty if nobody is.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Crowd(Vec<bool>);

impl Crowd {
    pub fn exists(&self) -> bool {
        !self.0.is_empty()
    }

    pub fn bytes(&self) -> usize {
        self.0.len()
    }

    /// Flags the members at the start of a slice.
    pub fn mark(&self, bodies: &mut Bodies<'_>) {
        if self.exists() {
            bodies.change_each(|slot, body| {
                if self.0.get(slot as usize) == Some(&true)
                    && body.is_movable()
                    && body.regime() != Regime::Asleep
                {
                    body.flags |= Flags::CROWDED | Flags::IN_PILE;
                }
            });
        }
    }

    /// Notes the members once the islands are built. Sleepers stay what they were.
    pub fn update(&mut self, bodies: &Bodies<'_>) {
        self.0.resize(bodies.slot_count(), false);
        let note = |slot: usize, is_member: &mut bool| {
            let body = &bodies[slot as Slot];
            if body.regime() != Regime::Asleep {
                *is_member = body.regime() == Regime::Soft && body.is(Flags::CROWDED);
            }
            usize::from(*is_member)
        };
        if parallel::reduce(&mut self.0, note, |a, b| a + b) < LEAST_BODIES {
            self.0.clear();
        }
    }

    /// Follows the members to their new slots, given by old slot.
    pub fn renumber(&mut self, renumbered: impl Fn(Slot) -> Option<Slot>) {
        for (slot, _) in (0..).zip(std::mem::take(&mut self.0)).filter(|&(_, is_member)| is_member) {
            if let Some(slot) = renumbered(slot) {
                self.0.resize(self.0.len().max(slot as usize + 1), false);
                self.0[slot as usize] = true;
            }
        }
    }
}
