//! Rams: bodies with the momentum to shove a whole large pile.
//!
//! A pile that sleeps, or whose contacts are recycled, takes a knock as impacts, from body to body. A ram would
//! set off too many of them, so it rouses the pile a slice before it gets there.

use crate::physics::engine::bodies::{Bodies, Flags, Regime, SolverBody};
use crate::physics::engine::cache::SolverCache;
use crate::physics::engine::collision::BroadPhase;
use crate::physics::engine::parallel;
use crate::physics::engine::slots::Slot;
use crate::physics::tolerances::CONTACT_MARGIN;

/// Smaller piles can take any knock as impacts.
const LARGE_PILE: usize = 256;
/// A ram could move this many of a pile's bodies by their contacts' margin within a slice.
const SHOVED_BODIES: f64 = 512.0;

/// At the end of a slice, wakes the large sleeping piles that a ram will reach in the next. Returns whether one
/// will reach a pile that is awake. `recycled` is any body whose contacts are recycled.
pub fn rouse_piles(
    bodies: &mut Bodies<'_>,
    broad_phase: &mut BroadPhase,
    cache: &SolverCache,
    recycled: Option<Slot>,
) -> bool {
    let is_large = |island: u32| {
        cache.sleepers.get(island as usize).is_some_and(|island| island.slots.len() >= LARGE_PILE)
    };
    let sleepers =
        cache.sleepers.iter().filter(|island| island.slots.len() >= LARGE_PILE).map(|island| island.slots[0]);
    // In kg·m/s.
    let shoving = |body: &SolverBody| {
        SHOVED_BODIES * CONTACT_MARGIN * f64::from(body.size) / (body.inverse_mass * bodies.duration)
    };
    let Some(least) = sleepers.chain(recycled).map(|slot| shoving(&bodies[slot])).reduce(f64::min) else {
        return false;
    };
    let is_ram = |body: &SolverBody| {
        let slowest =
            || (least * body.inverse_mass).max(CONTACT_MARGIN * f64::from(body.size) / bodies.duration);
        body.regime() != Regime::Asleep
            && !body.is(Flags::RECYCLED)
            && body.path.velocity.length() > slowest()
    };
    if !parallel::survey(&bodies.buffers.all, |_, body| is_ram(body), |a, b| a | b) {
        return false;
    }
    let rams: Vec<Slot> = bodies.body_slots().filter(|&slot| is_ram(&bodies[slot])).collect();
    let mut reaches_awake = false;
    for ram in rams {
        for slot in broad_phase.within(bodies.tight_path_box(ram, 2.0 * bodies.duration)) {
            if bodies[slot].regime() == Regime::Asleep && is_large(bodies[slot].island()) {
                bodies.wake_island_of(slot);
            }
            reaches_awake |= slot != ram && bodies[slot].regime() == Regime::Soft;
        }
    }
    reaches_awake
}
