//! Tells whether a result is of the scene as it is now.

use crate::physics::World;
use crate::physics::properties::hash_physics;

/// Numbers are rounded by this many of their last bits, which a slider that is put back may have changed.
const NOISY_BITS: u32 = 28;

/// Of all that the runs of these worlds depend on, by FNV-1a. It is the same after a save.
pub fn of<'a>(worlds: impl IntoIterator<Item = &'a World>) -> u64 {
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    let mut feed = |word: u64| {
        // Counts and flags come as small words.
        let word =
            if word >> 52 == 0 { word } else { word.wrapping_add(1 << (NOISY_BITS - 1)) >> NOISY_BITS };
        hash = (hash ^ word).wrapping_mul(0x0100_0000_01b3).rotate_left(29);
    };
    for world in worlds {
        feed(world.time().to_bits());
        hash_physics(world, &mut feed);
    }
    hash
}
