//! Tells whether a result is of the scene as it is now.

use crate::physics::properties::hash_physics;
use crate::physics::{Fingerprint, World};

/// Numbers are rounded by this many of their last bits, which a slider that is put back may have changed.
const NOISY_BITS: u32 = 28;

/// Of all that the runs of these worlds depend on. It is the same after a save.
pub fn of<'a>(worlds: impl IntoIterator<Item = &'a World>) -> u64 {
    let fingerprint = Fingerprint::of(|hash| {
        // Counts and flags come as small words.
        let mut feed = |word: u64| {
            hash(if word >> 52 == 0 { word } else { word.wrapping_add(1 << (NOISY_BITS - 1)) >> NOISY_BITS })
        };
        for world in worlds {
            feed(world.time().to_bits());
            hash_physics(world, &mut feed);
        }
    });
    fingerprint.0
}
