//! The searches for impacts once the solvers have run: among the near pairs, and around each new path.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::{BroadPhase, Findings};
use crate::physics::engine::bodies::{Bodies, Flags, SolverBody};
use crate::physics::engine::collision::contact_set::ContactSet;
use crate::physics::engine::collision::grid::Rect;
use crate::physics::engine::collision::time_of_impact::next_impact;
use crate::physics::engine::events::EventQueue;
use crate::physics::engine::records::accounts::WorkBudget;
use crate::physics::engine::slots::{WALLS, pair_of, place_of};
use crate::physics::engine::support::lanes::prefetch;
use crate::physics::engine::support::parallel;

/// The bodies with new paths that are worth a thread.
const REROUTED_CHUNK: usize = 64;

impl BroadPhase {
    /// Queues the impacts of the near pairs, now that the solvers have given them paths.
    pub fn search_near_pairs(&mut self, bodies: &Bodies<'_>, contacts: &ContactSet, queue: &mut EventQueue) {
        let spread = parallel::pays(self.near.len());
        let chunks = parallel::chunks(&mut self.near, spread, &mut self.boxed, |_, pairs, findings| {
            findings.clear();
            for &pair in &*pairs {
                if !(bodies[pair[0]].flags | bodies[pair[1]].flags).contains(Flags::REROUTED) {
                    findings.events.extend(next_impact(
                        pair,
                        bodies.duration,
                        bodies,
                        contacts,
                        &mut findings.work,
                    ));
                }
            }
        });
        chunks.iter().flat_map(|findings| &findings.events).for_each(|&event| queue.push(event));
    }

    /// Queues the impacts of the bodies whose paths have changed. `path_end` tells until when, in s, a
    /// body's path holds.
    pub fn search_rerouted(
        &mut self,
        bodies: &mut Bodies<'_>,
        contacts: &ContactSet,
        path_end: impl Fn(&SolverBody) -> f64 + Sync,
        queue: &mut EventQueue,
        work: &mut WorkBudget,
    ) {
        for &slot in &bodies.buffers.rerouted {
            let until = path_end(&bodies[slot]);
            let bounds = bodies.path_box(slot, until);
            self.grid.update(place_of(slot), Rect::new(bounds, self.grid.origin));
            work.spend(8);
            bodies.walls_reached(slot, bounds, |pair| {
                queue.extend(next_impact(pair, until, bodies, contacts, work.counter()));
            });
        }
        if bodies.buffers.rerouted.len() > REROUTED_CHUNK {
            return self.search_many(bodies, contacts, path_end, queue, work);
        }
        for index in 0..bodies.buffers.rerouted.len() {
            let slot = bodies.buffers.rerouted[index];
            self.grid.query(self.grid.rects[place_of(slot)], &mut self.found);
            work.spend(self.found.len() as u64 / 2);
            self.found.iter().for_each(|&place| prefetch(&bodies.buffers.all, (place + WALLS) as usize));
            for other in self.found.iter().map(|&place| place + WALLS) {
                // One that is still to be searched will find this one in its turn.
                if !bodies[other].is(Flags::REROUTED) && bodies.may_collide(pair_of(slot, other)) {
                    let until = path_end(&bodies[slot]).min(path_end(&bodies[other]));
                    queue.extend(next_impact(pair_of(slot, other), until, bodies, contacts, work.counter()));
                }
            }
            bodies[slot].flags -= Flags::REROUTED;
            if work.is_spent() {
                break;
            }
        }
        bodies.buffers.rerouted.clear();
    }

    /// The same search around many bodies, whose boxes are up to date, in chunks side by side.
    fn search_many(
        &mut self,
        bodies: &mut Bodies<'_>,
        contacts: &ContactSet,
        path_end: impl Fn(&SolverBody) -> f64 + Sync,
        queue: &mut EventQueue,
        work: &mut WorkBudget,
    ) {
        let (grid, rerouted) = (&self.grid, &bodies.buffers.rerouted);
        let count = rerouted.len().div_ceil(REROUTED_CHUNK);
        self.boxed.resize_with(self.boxed.len().max(count), Findings::default);
        let (chunks, spread) = (&mut self.boxed[..count], parallel::pays_for_bodies(bodies.slot_count()));
        // Where the chunks stop depends on the threads only if the work runs out, and then no event is taken.
        let spent = AtomicU64::new(0);
        parallel::each(chunks, spread, |chunk, findings| {
            findings.clear();
            for &slot in rerouted[chunk * REROUTED_CHUNK..].iter().take(REROUTED_CHUNK) {
                if !work.has_left(spent.load(Relaxed) + findings.work) {
                    break;
                }
                grid.query(grid.rects[place_of(slot)], &mut findings.found);
                findings.work += findings.found.len() as u64 / 2;
                for other in findings.found.iter().map(|&place| place + WALLS) {
                    let pair = pair_of(slot, other);
                    if (other < slot || !bodies[other].is(Flags::REROUTED)) && bodies.may_collide(pair) {
                        let until = path_end(&bodies[slot]).min(path_end(&bodies[other]));
                        findings.events.extend(next_impact(
                            pair,
                            until,
                            bodies,
                            contacts,
                            &mut findings.work,
                        ));
                    }
                }
            }
            spent.fetch_add(findings.work, Relaxed);
        });
        work.spend(spent.into_inner());
        chunks.iter().flat_map(|findings| &findings.events).for_each(|&event| queue.push(event));
        while let Some(slot) = bodies.buffers.rerouted.pop() {
            bodies[slot].flags -= Flags::REROUTED;
        }
    }

    /// Events jump about in space, so in a large world each would begin by waiting for memory.
    #[inline]
    pub fn fetch_ahead(&self, bodies: &Bodies<'_>, queue: &EventQueue) {
        /// About as many bodies as stay in a core's own cache.
        const CACHED_BODIES: usize = 16_000;
        if bodies.slot_count() < CACHED_BODIES {
            return;
        }
        for (stage, ahead) in [(0, 5), (1, 3), (2, 1)] {
            for &slot in queue.foreseen(ahead).iter().flat_map(|event| &event.pair) {
                self.grid.fetch_ahead(place_of(slot), stage);
                if stage == 0 {
                    prefetch(&bodies.buffers.all, slot as usize);
                }
            }
        }
    }
}
