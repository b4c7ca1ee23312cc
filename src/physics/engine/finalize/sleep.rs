//! Puts islands to sleep that lie still on things that do not move.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::physics::Link;
use crate::physics::engine::bodies::{Bodies, Flags, Regime};
use crate::physics::engine::cache::{SleepingIsland, SolverCache};
use crate::physics::engine::kinematics::displacement_between;
use crate::physics::engine::records::accounts::Accounts;
use crate::physics::engine::slots::{Pair, Slot, WORLD, place_of};
use crate::physics::engine::support::union_find::UnionFind;
use crate::physics::tolerances::{SLEEP_DELAY, STILL_WHEN_PILED, STILL_WHEN_RIGID, STILL_WHEN_SOFT};

/// Islands are only looked at in one slice of this many, since that takes a pass over all contacts.
const LOOK_EVERY: u32 = 8;

/// Where the resting contacts are at the end of a slice. Islands can only be told while all are cached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whereabouts {
    Cached,
    /// Some were recycled until now, and may be again in the next slice.
    JustReturned,
    PartlyRecycled,
}

#[derive(Debug, Default)]
pub struct Sleep {
    sets: UnionFind,
}

impl Sleep {
    /// Wakes the islands that were disturbed, and puts those to sleep that have been still for long enough.
    pub fn update(
        &mut self,
        bodies: &mut Bodies<'_>,
        links: &[Link],
        contacts: Whereabouts,
        cache: &mut SolverCache,
        accounts: &mut Accounts,
    ) {
        let count = cache.sleepers.len();
        cache.wake(|island| bodies.buffers.woken[island]);
        if bodies.settings.sleep()
            && (!cache.contacts.is_empty() || !links.is_empty() || contacts == Whereabouts::PartlyRecycled)
        {
            cache.stillness.resize(bodies.body_slots().len(), 0);
            for (slot, slices) in bodies.body_slots().zip(&mut cache.stillness) {
                *slices = if is_still(slot, bodies) { slices.saturating_add(1) } else { 0 };
            }
            let needed = (SLEEP_DELAY * bodies.settings.time_scale() / bodies.duration).ceil() as u32;
            let is_due = |longest: u32| match contacts {
                Whereabouts::Cached => longest.is_multiple_of(LOOK_EVERY),
                Whereabouts::JustReturned => true,
                Whereabouts::PartlyRecycled => false,
            };
            if cache.stillness.iter().max().is_some_and(|&longest| longest >= needed && is_due(longest)) {
                self.put_to_sleep(needed, bodies, links, cache, accounts);
            }
        } else {
            cache.stillness.clear();
        }
        if cache.stillness.iter().all(|&slices| slices == 0) {
            cache.stillness.clear();
        }
        let has_changed = count != cache.sleepers.len() || bodies.buffers.woken.contains(&true);
        bodies.buffers.reuses_sleepers = !(bodies.buffers.awake.is_empty() || has_changed || cache.ran_out);
    }

    /// Takes the islands whose bodies have all been still for `needed` slices.
    fn put_to_sleep(
        &mut self,
        needed: u32,
        bodies: &mut Bodies<'_>,
        links: &[Link],
        cache: &mut SolverCache,
        accounts: &mut Accounts,
    ) {
        // The world's own slot collects every island that has a restless member.
        const RESTLESS: Slot = WORLD;
        self.sets.clear(bodies.slot_count());
        let is_awake =
            |pair: &Pair| matches!(bodies[bodies.movable_of(*pair)].regime(), Regime::Rigid | Regime::Soft);
        let linked = || links.iter().map(|link| bodies.link_pair(link)).filter(is_awake);
        for pair in cache.contacts.iter().map(|contact| contact.pair).chain(linked()) {
            for slot in pair {
                let body = &bodies[slot];
                let is_still = if body.is_movable() {
                    cache.stillness[place_of(slot)] >= needed
                } else {
                    body.path.is_still()
                };
                // A conveyor goes on working against what it cannot move.
                let is_still =
                    is_still && (bodies.conveying_rate(pair) == 0.0 || bodies.friction(pair) == 0.0);
                if !is_still || body.is_movable() {
                    self.sets.join(bodies.movable_of(pair), if is_still { slot } else { RESTLESS });
                }
            }
        }
        let mut islands = BTreeMap::<Slot, SleepingIsland>::new();
        cache.contacts.retain(|contact| {
            let root = self.sets.root(bodies.movable_of(contact.pair));
            if root != RESTLESS {
                islands.entry(root).or_default().contacts.push(*contact);
            }
            root == RESTLESS
        });
        for root in
            linked().map(|pair| self.sets.root(bodies.movable_of(pair))).filter(|&root| root != RESTLESS)
        {
            islands.entry(root).or_default();
        }
        for slot in bodies.body_slots() {
            if let Some(island) = islands.get_mut(&self.sets.root(slot)) {
                island.slots.push(slot);
                cache.stillness[place_of(slot)] = 0;
                bodies.fall_asleep(slot, accounts);
            }
        }
        cache.sleepers.extend(islands.into_values().map(Arc::new));
    }
}

/// Whether a body was held all through the slice, and moved by no more than its solver's noise.
fn is_still(slot: Slot, bodies: &Bodies<'_>) -> bool {
    let (body, duration) = (&bodies[slot], bodies.duration);
    let share = match body.regime() {
        Regime::Rigid if body.is(Flags::PILED) => STILL_WHEN_PILED,
        Regime::Rigid => STILL_WHEN_RIGID,
        Regime::Soft => STILL_WHEN_SOFT,
        _ => return false,
    };
    let Some(before) = bodies
        .body(slot)
        .filter(|_| body.impacts == 0 && (body.is(Flags::PILED) || !body.is(Flags::OVERLAPPING)))
    else {
        return false;
    };
    let displacement = displacement_between(before.pose(), body.path.at(bodies.end).pose());
    let most = share * bodies.lasting_acceleration(place_of(slot)).abs().element_sum() * duration;
    body.motion().size_at(body.reach).max(displacement.size_at(body.reach) / duration) <= most
        && bodies.loads.on(place_of(slot)).is_none_or(|load| !load.is_changing)
}
