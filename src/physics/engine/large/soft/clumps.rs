//! Keeps the angular momentum of clumps: soft islands that touch nothing fixed.
//!
//! The soft solver's impulses are equal and opposite, but act along lines that were measured at the start of
//! the slice, while the bodies move on. The torque that this leaves is summed over each clump, and taken
//! back by the least change of motion that does so: a rigid rotation.

use glam::DVec2;

use crate::physics::engine::bodies::{Bodies, Regime};
use crate::physics::engine::constraints::Node;
use crate::physics::engine::slots::Slot;
use crate::physics::{Ledger, Motion};

/// `members` lists each clump's root and a slot, clump by clump.
pub fn restore_angular_momentum(members: &[(Slot, Slot)], bodies: &mut Bodies<'_>, ledger: &mut Ledger) {
    for clump in members.chunk_by(|a, b| a.0 == b.0) {
        let slots = || clump.iter().map(|&(_, slot)| slot);
        let stray: f64 = slots().map(|slot| bodies.buffers.stray_momenta[slot as usize]).sum();
        let turns =
            |slot: &Slot| bodies[*slot].regime() == Regime::Soft && bodies[*slot].inverse_inertia > 0.0;
        let position = |slot: Slot| bodies[slot].path.at(bodies.end).position;
        let (mut mass, mut moment) = (0.0, DVec2::ZERO);
        for slot in slots().filter(turns) {
            mass += 1.0 / bodies[slot].inverse_mass;
            moment += position(slot) / bodies[slot].inverse_mass;
        }
        let arms: Vec<(Slot, DVec2)> =
            slots().filter(turns).map(|slot| (slot, position(slot) - moment / mass)).collect();
        let inertia_of = |&(slot, arm): &(Slot, DVec2)| {
            arm.length_squared() / bodies[slot].inverse_mass + 1.0 / bodies[slot].inverse_inertia
        };
        let spin = -stray / arms.iter().map(inertia_of).sum::<f64>();
        for (slot, arm) in arms.into_iter().filter(|_| spin.is_finite()) {
            let change = Motion { velocity: spin * arm.perp(), spin };
            let mean = Node::of(bodies, slot, bodies.end).motion + *bodies.offset_mut(slot) + 0.5 * change;
            // The same torque's work was booked as the contacts'.
            ledger.lose_in_impact(-bodies[slot].work_of(change, mean));
            *bodies.offset_mut(slot) += change;
        }
    }
}
