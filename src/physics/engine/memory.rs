//! What the solver carries from one step to the next.

use std::sync::Arc;

use super::movers::{Pair, Pieces, Slot, WALLS, slot_of};
use super::pile::Bed;

/// What one point of a lasting contact bore at the end of the last step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Grip {
    /// Along the normal, in N.
    pub push: f64,
    /// Along the tangent, in N.
    pub rub: f64,
    /// The overlap that the solver itself made, in m. Only this much pushes back.
    pub squeeze: f32,
}

/// A lasting contact between two convex pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Contact {
    pub pair: Pair,
    pub pieces: Pieces,
    /// It rattles too fast to be solved rigidly without loss, so it is reflected instead.
    pub rattles: bool,
    /// Its bodies are in the bulk of a pile.
    pub is_in_bulk: bool,
    pub grips: [Grip; 2],
}

impl Contact {
    /// Contacts are kept in this order.
    pub fn key(&self) -> (u64, Pieces) {
        (pair_key(self.pair), self.pieces)
    }

    pub fn is_sound(&self) -> bool {
        self.grips.iter().all(|grip| (grip.push + grip.rub + f64::from(grip.squeeze)).is_finite())
    }
}

/// Orders pairs by their second slot, which is never a wall, and then by their first.
pub fn pair_key([a, b]: Pair) -> u64 {
    u64::from(b) << 32 | u64::from(a)
}

/// What one link bore at the end of the last step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LinkCache {
    /// Along each of its rows, in N or N·m.
    pub forces: [f64; 3],
    /// A rope is taut.
    pub taut: bool,
    /// Those of its assembly, which only fall after a while.
    pub substeps: u8,
    /// The steps for which half as many would have done.
    pub calm: u8,
}

/// Bodies that sleep and wake together.
#[derive(Debug, Default, PartialEq)]
pub struct Sleepers {
    pub slots: Vec<Slot>,
    pub contacts: Vec<Contact>,
}

#[derive(Clone, Debug, Default)]
pub struct SolverCache {
    /// Those that neither sleep nor are in the bed, in the order of [`Contact::key`].
    pub(super) contacts: Vec<Contact>,
    pub(super) bed: Bed,
    /// By the links' places; it may be shorter than they are many.
    pub(super) strains: Vec<LinkCache>,
    /// For how many slices each body has been still, by place; empty if none has.
    pub(super) stillness: Vec<u32>,
    pub(super) sleepers: Vec<Arc<Sleepers>>,
    /// The last slice ran out of work.
    pub(super) ran_out: bool,
    /// Nothing moves and nothing acts, so a step has nothing to do. It changes no result.
    pub(super) all_at_rest: bool,
    /// No edit has come since the last step. It changes no result.
    pub(super) undisturbed: bool,
}

impl SolverCache {
    /// Something was edited: everything wakes.
    pub fn disturb(&mut self) {
        self.bed.dissolve(&mut self.contacts);
        self.wake(|_| true);
        self.stillness.clear();
        (self.all_at_rest, self.undisturbed) = (false, false);
    }

    /// Wakes the groups of sleepers that `picked` picks by their index.
    pub(super) fn wake(&mut self, picked: impl Fn(usize) -> bool) {
        let (awake, mut index) = (self.contacts.len(), 0);
        self.sleepers.retain(|sleepers| {
            index += 1;
            if picked(index - 1) {
                self.contacts.extend(&sleepers.contacts);
            }
            !picked(index - 1)
        });
        if self.contacts.len() > awake {
            self.contacts.sort_by_key(Contact::key);
            self.contacts.dedup_by_key(|contact| contact.key());
        }
    }

    /// Follows bodies and links to their new places, given by old place; `None` is gone.
    pub fn renumber(&mut self, bodies: &[Option<usize>], links: &[Option<usize>]) {
        let renumbered = |slot: Slot| match slot.checked_sub(WALLS) {
            Some(place) => bodies.get(place as usize).copied().flatten().map(slot_of),
            None => Some(slot),
        };
        self.contacts.retain_mut(|contact| {
            let pair = renumbered(contact.pair[0]).zip(renumbered(contact.pair[1]));
            pair.map(|pair| contact.pair = pair.into()).is_some()
        });
        let strains = std::mem::take(&mut self.strains);
        for (strain, place) in strains.into_iter().zip(links) {
            if let Some(place) = *place {
                self.strains.resize(place, LinkCache::default());
                self.strains.push(strain);
            }
        }
    }

    /// Whether any body that is awake has a lasting contact.
    pub(super) fn has_contacts(&self) -> bool {
        !self.contacts.is_empty() || self.bed.exists()
    }

    pub(super) fn is_all_at_rest(&self) -> bool {
        self.all_at_rest
    }

    pub(super) fn was_disturbed(&self) -> bool {
        !self.undisturbed
    }

    pub fn sleeping_count(&self) -> usize {
        self.sleepers.iter().map(|sleepers| sleepers.slots.len()).sum()
    }

    /// The bytes that a clone takes.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.contacts[..])
            + self.bed.bytes()
            + size_of_val(&self.strains[..])
            + size_of_val(&self.stillness[..])
            + size_of_val(&self.sleepers[..])
    }
}
