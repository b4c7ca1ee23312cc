//! The solver's state as bytes, for a saved file.
//!
//! The bytes open with a layout number and a fingerprint of the world that they belong to, and close with
//! one of themselves. If any of the three is off they are dropped, which costs a resting pile a moment of
//! settling and nothing else.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::cache::{CachedContact, HeapCache, LinkCache, Ride, SleepingIsland, SolverCache};
use super::large::soft::{RecycledContacts, SURGE_DENTS, SavedContacts};
use super::slots::{Slot, WALLS, slot_of};
use super::state::SolverState;
use crate::physics::clock::Clock;
use crate::physics::key::Keys;

/// Raise it whenever the bytes change their meaning.
const LAYOUT: u8 = 8;

/// FNV-1a over words: stable across builds, unlike the standard library's hashers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint(pub u64);

impl Fingerprint {
    /// Of the words that `feed` passes on.
    pub fn of(feed: impl FnOnce(&mut dyn FnMut(u64))) -> Self {
        let mut hash = 0xcbf2_9ce4_8422_2325_u64;
        feed(&mut |word| hash = (hash ^ word).wrapping_mul(0x0100_0000_01b3).rotate_left(29));
        Self(hash)
    }
}

fn seal(bytes: &[u8]) -> [u8; 8] {
    Fingerprint::of(|word| bytes.iter().for_each(|&byte| word(u64::from(byte)))).0.to_le_bytes()
}

/// What applied forces and motors read. A file's `time` alone would round the later instants another way.
#[derive(Serialize, Deserialize)]
pub struct Inputs {
    pub clock: Clock,
    pub keys: Keys,
}

#[derive(Serialize, Deserialize)]
struct Snapshot {
    layout: u8,
    world: Fingerprint,
    inputs: Inputs,
    was_jammed: bool,
    heaps: HeapCache,
    contacts: Vec<CachedContact>,
    recycled: Option<SavedContacts>,
    links: Vec<LinkCache>,
    stillness: Vec<u32>,
    sleepers: Vec<SleepingIsland>,
    rides: Vec<Ride>,
}

impl Snapshot {
    /// Whether it fits that many slots. A file can hold any bytes at all.
    fn is_sound(&self, slots: Slot) -> bool {
        let is_body = |slot: &Slot| (WALLS..slots).contains(slot);
        let mut contacts =
            self.contacts.iter().chain(self.sleepers.iter().flat_map(|island| &island.contacts));
        contacts.all(|contact| {
            contact.pair[0] < contact.pair[1] && is_body(&contact.pair[1]) && contact.is_finite()
        }) && self.sleepers.iter().flat_map(|island| &island.slots).all(is_body)
            && usize::from(self.heaps.halvings) <= SURGE_DENTS.len()
            && self.heaps.depth.is_finite()
            && self
                .links
                .iter()
                .flat_map(|link| [link.forces, link.elongations])
                .flatten()
                .all(f64::is_finite)
    }
}

/// `None` if there is nothing to remember.
pub fn encode(state: &SolverState, inputs: Inputs, world: impl FnOnce() -> Fingerprint) -> Option<Vec<u8>> {
    let SolverCache {
        contacts,
        links,
        stillness,
        sleepers,
        rides,
        was_jammed,
        heaps,
        ran_out: _,
        misplaced: _,
        has_stepped: _,
        all_at_rest: _,
        undisturbed: _,
    } = &state.cache;
    if !inputs.clock.needs_saving()
        && inputs.keys == Keys::default()
        && !state.has_contacts()
        && links.is_empty()
        && stillness.is_empty()
        && sleepers.is_empty()
        && rides.is_empty()
        && !was_jammed
    {
        return None;
    }
    let snapshot = Snapshot {
        layout: LAYOUT,
        world: world(),
        inputs,
        was_jammed: *was_jammed,
        heaps: *heaps,
        contacts: contacts.clone(),
        recycled: state.recycled.save(),
        links: links.clone(),
        stillness: stillness.clone(),
        rides: rides.clone(),
        sleepers: sleepers.iter().map(|island| SleepingIsland::clone(island)).collect(),
    };
    let mut bytes = postcard::to_stdvec(&snapshot).ok()?;
    bytes.extend(seal(&bytes));
    Some(bytes)
}

/// `None` if the bytes are damaged, or belong to another engine or another world.
pub fn decode(bytes: &[u8], world: Fingerprint, body_count: usize) -> Option<(SolverState, Inputs)> {
    let (bytes, _) = bytes.split_last_chunk().filter(|(bytes, found)| **found == seal(bytes))?;
    let (snapshot, slots) = (postcard::from_bytes::<Snapshot>(bytes).ok()?, slot_of(body_count));
    if snapshot.layout != LAYOUT || snapshot.world != world || !snapshot.is_sound(slots) {
        return None;
    }
    let Snapshot { inputs, was_jammed, heaps, contacts, recycled, links, stillness, sleepers, rides, .. } =
        snapshot;
    let sleepers = sleepers.into_iter().map(Arc::new).collect();
    let state = SolverState {
        cache: SolverCache {
            contacts,
            links,
            stillness,
            sleepers,
            rides,
            was_jammed,
            heaps,
            ..SolverCache::default()
        },
        recycled: recycled.map_or(Some(RecycledContacts::default()), |saved| saved.restore(slots))?,
    };
    Some((state, inputs))
}
