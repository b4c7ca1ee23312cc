//! How the engine numbers things: the four walls first, then the bodies in the world's order.

/// A wall, or [`WALLS`] plus a body's place. Every order and every tie goes by it.
pub type Slot = u32;

/// Two slots, the lower first; so a wall is always first.
pub type Pair = [Slot; 2];

/// Which convex piece of each body of a pair.
pub type Pieces = [u16; 2];

pub const WALLS: Slot = 4;
/// A wall rests at the origin, so any of them can stand for the world at the end of a link.
pub const WORLD: Slot = 0;

pub fn slot_of(place: usize) -> Slot {
    place as Slot + WALLS
}

pub fn place_of(slot: Slot) -> usize {
    (slot - WALLS) as usize
}

pub fn pair_of(a: Slot, b: Slot) -> Pair {
    [a.min(b), a.max(b)]
}

/// Orders pairs by their second slot, which is never a wall, and then by their first.
pub fn pair_key([a, b]: Pair) -> u64 {
    u64::from(b) << 32 | u64::from(a)
}
