//! Greedy graph colouring: no two constraints of one colour share a movable body.

use crate::physics::engine::bodies::Bodies;
use crate::physics::engine::slots::Slot;

/// Constraints that find none of these colours free get a batch to themselves.
pub const COLOURS: u8 = 64;

/// The colours of each body's constraints so far.
#[derive(Clone, Debug, Default)]
pub struct Colouring(Vec<u64>);

impl Colouring {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// The first colour that both bodies have free, or [`COLOURS`]. No slot is below `first_slot`.
    #[inline]
    pub fn pick(&mut self, slots: [Slot; 2], first_slot: Slot, bodies: &Bodies<'_>) -> u8 {
        self.0.resize(bodies.slot_count() - first_slot as usize, 0);
        let nodes = slots.map(|slot| (slot - first_slot) as usize);
        let colour = (self.0[nodes[0]] | self.0[nodes[1]]).trailing_ones();
        for (node, slot) in nodes.into_iter().zip(slots) {
            self.0[node] |= u64::from(bodies[slot].is_movable()).checked_shl(colour).unwrap_or(0);
        }
        colour as u8
    }
}
