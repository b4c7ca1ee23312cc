//! What the solvers carry from one step to the next: resting contacts with their loads, the links'
//! loads, and who sleeps. The loads warm-start the next step.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::error_control::MOST_CUTS;
use super::slots::{Pair, Pieces, Slot, pair_key};
use super::support::octant::Octant;

/// What one point of a resting contact bore at the end of the last step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ContactLoad {
    /// In N.
    pub normal: f64,
    /// In N.
    pub friction: f64,
    /// The overlap that the soft solver itself made, in m. Only this much pushes back.
    pub compression: f32,
    /// Against rolling, in N at the rim.
    pub rolling: f32,
}

/// A resting contact between two convex pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[repr(C)]
pub struct CachedContact {
    pub pair: Pair,
    pub pieces: Pieces,
    /// It chatters too fast to be solved rigidly without loss, so it is reflected instead.
    pub is_reflected: bool,
    /// The soft solver holds it.
    pub is_soft: bool,
    /// It has come to rest on a pile that has not been solved since.
    pub is_deferred: bool,
    /// Which way its normal pointed.
    pub heading: Octant,
    pub loads: [ContactLoad; 2],
}

impl CachedContact {
    /// Contacts are kept in this order.
    pub fn key(&self) -> (u64, Pieces) {
        (pair_key(self.pair), self.pieces)
    }

    /// Over both points, in N.
    pub fn normal_load(&self) -> f64 {
        self.loads[0].normal + self.loads[1].normal
    }

    pub fn is_finite(&self) -> bool {
        self.loads.iter().all(|load| {
            (load.normal + load.friction + f64::from(load.compression + load.rolling)).is_finite()
        })
    }

    /// Of its deeper point, in m.
    pub fn compression(&self) -> f64 {
        f64::from(self.loads[0].compression.max(self.loads[1].compression))
    }
}

/// The most constraints that one link has, and one more for its spring.
pub const LINK_PARTS: usize = 6;
/// The part that its spring is.
pub const SPRING_PART: usize = LINK_PARTS - 1;

/// What one link bore at the end of the last step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LinkCache {
    /// Along each of its constraints, in N.
    pub forces: [f64; LINK_PARTS],
    /// Which of its one-sided constraints are at their limit: a taut rope, or a slider on its stop.
    pub taut: [bool; LINK_PARTS],
    /// By how much each has given way under a load that its island could hardly follow, in m.
    pub elongations: [f64; LINK_PARTS],
    /// Those of its island.
    pub substeps: Substeps,
}

/// A count of substeps that rises at once, and falls only after a while. Changing it often would pump energy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Substeps {
    count: u16,
    /// The slices for which half as many would have done; those for which far fewer would count more.
    calm: u8,
}

impl Substeps {
    const PATIENCE: u8 = 60;

    pub fn count(self) -> u32 {
        u32::from(self.count).clamp(1, MOST_CUTS)
    }

    /// Those of the next slice, which wants that many.
    pub fn toward(self, wanted: u32) -> Self {
        match self.calm {
            _ if wanted >= self.count() => Self { count: wanted.min(MOST_CUTS) as u16, calm: 0 },
            Self::PATIENCE.. => Self { count: (self.count() / 2).max(wanted) as u16, calm: 0 },
            calm => {
                let spare = (self.count() / wanted.max(1) / 2).clamp(1, Self::PATIENCE.into());
                Self { calm: calm + spare as u8, ..self }
            }
        }
    }
}

/// What the soft step goes by.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct HeapCache {
    /// How often its substeps are halved.
    pub halvings: u8,
    /// Of the deepest heap, in grains.
    pub depth: f32,
}

/// The edge that a body rides of a track that crosses itself.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ride {
    pub pair: Pair,
    pub edge: u16,
}

/// Bodies that sleep and wake together.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SleepingIsland {
    pub slots: Vec<Slot>,
    pub contacts: Vec<CachedContact>,
}

#[derive(Clone, Debug, Default)]
pub struct SolverCache {
    /// Those that neither sleep nor are recycled, in the order of [`CachedContact::key`].
    pub contacts: Vec<CachedContact>,
    /// By the links' places; it may be shorter than they are many.
    pub links: Vec<LinkCache>,
    /// For how many slices each body has been still, by place; empty if none has.
    pub stillness: Vec<u32>,
    pub sleepers: Vec<Arc<SleepingIsland>>,
    /// In the order of their pairs.
    pub rides: Vec<Ride>,
    /// The bodies that still lie in an overlap which the file or an edit made. It changes only the ledger.
    pub misplaced: Vec<Slot>,
    pub heaps: HeapCache,
    /// A slice has been taken since the last edit.
    pub has_stepped: bool,
    /// The slice that has just ended ran out of work.
    pub ran_out: bool,
    /// It did that, or its step was jammed in another way.
    pub was_jammed: bool,
    /// Nothing moves and nothing acts, so a step has nothing to do. It changes no result.
    pub all_at_rest: bool,
    /// No edit has come since the last step. It changes no result.
    pub undisturbed: bool,
}

impl SolverCache {
    /// Something was edited: everything wakes.
    pub fn disturb(&mut self) {
        self.wake(|_| true);
        self.stillness.clear();
        (self.all_at_rest, self.undisturbed) = (false, false);
    }

    /// Wakes the sleeping islands that `picked` picks by their index.
    pub fn wake(&mut self, picked: impl Fn(usize) -> bool) {
        let (awake, mut index) = (self.contacts.len(), 0);
        self.sleepers.retain(|island| {
            index += 1;
            if picked(index - 1) {
                self.contacts.extend(&island.contacts);
            }
            !picked(index - 1)
        });
        if self.contacts.len() > awake {
            self.contacts.sort_by_key(CachedContact::key);
            self.contacts.dedup_by_key(|contact| contact.key());
        }
    }

    /// Follows bodies to their new slots, and links to their new places; `None` is gone.
    pub fn renumber(&mut self, renumbered: impl Fn(Slot) -> Option<Slot>, links: &[Option<usize>]) {
        self.contacts.retain_mut(|contact| {
            let pair = renumbered(contact.pair[0]).zip(renumbered(contact.pair[1]));
            pair.map(|pair| contact.pair = pair.into()).is_some()
        });
        self.rides.retain_mut(|ride| {
            renumbered(ride.pair[0])
                .zip(renumbered(ride.pair[1]))
                .map(|pair| ride.pair = pair.into())
                .is_some()
        });
        for (cache, place) in std::mem::take(&mut self.links).into_iter().zip(links) {
            if let Some(place) = *place {
                self.links.resize(place, LinkCache::default());
                self.links.push(cache);
            }
        }
    }

    pub fn sleeping_count(&self) -> usize {
        self.sleepers.iter().map(|island| island.slots.len()).sum()
    }

    /// The bytes that a clone takes.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.contacts[..])
            + size_of_val(&self.links[..])
            + size_of_val(&self.stillness[..])
            + size_of_val(&self.misplaced[..])
            + size_of_val(&self.sleepers[..])
            + size_of_val(&self.rides[..])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn substeps_rise_at_once_and_fall_late() {
        let raised = Substeps::default().toward(16);
        let after = |slices: u8| (0..slices).fold(raised, |substeps, _| substeps.toward(8)).count();
        assert_eq!([0, Substeps::PATIENCE, Substeps::PATIENCE + 1].map(after), [16, 16, 8]);
    }

    #[test]
    fn the_most_substeps_are_soon_given_up() {
        let raised = Substeps::default().toward(MOST_CUTS);
        assert!((0..20).fold(raised, |substeps, _| substeps.toward(1)).count() <= 64);
    }
}
