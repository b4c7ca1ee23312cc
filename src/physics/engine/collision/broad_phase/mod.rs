//! The broad phase: which pairs need a look. It boxes every path at the start of a slice, and a body's
//! own again after each change.

mod searches;

use glam::DVec2;

use super::contact_set::ContactSet;
use super::grid::{Grid, Rect};
use super::time_of_impact::next_impact;
use crate::physics::engine::bodies::{Bodies, Flags, Regime, SolverBody};
use crate::physics::engine::events::{Event, EventQueue};
use crate::physics::engine::records::accounts::Accounts;
use crate::physics::engine::slots::{Pair, Slot, WALLS, pair_key, pair_of, place_of, slot_of};
use crate::physics::engine::support::lanes::prefetch;
use crate::physics::engine::support::parallel::{self, CHUNK};

/// The pairs that may be reported: this many, or [`PAIRS_PER_BODY`] each if that is more.
const STEP_PAIRS: usize = 200_000;
/// Far more neighbours than a body has unless bodies lie on top of each other.
const PAIRS_PER_BODY: usize = 48;

#[derive(Debug, Default)]
pub struct BroadPhase {
    grid: Grid,
    /// The pairs that may rest on each other or overlap, in the order of [`pair_key`].
    near: Vec<Pair>,
    boxed: Vec<Findings>,
    paired: Vec<Findings>,
    starts: Vec<u32>,
    found: Vec<u32>,
}

/// What one chunk of bodies finds.
#[derive(Debug, Default)]
struct Findings {
    candidates: Vec<[u32; 2]>,
    found: Vec<u32>,
    near: Vec<Pair>,
    events: Vec<Event>,
    work: u64,
    is_cut_short: bool,
}

impl Findings {
    fn clear(&mut self) {
        self.near.clear();
        self.events.clear();
        (self.work, self.is_cut_short) = (0, false);
    }

    /// Sets a pair aside if a solver may change its paths, and otherwise looks for its impact at once.
    #[inline]
    fn add(&mut self, pair: Pair, bodies: &Bodies<'_>, contacts: &ContactSet) {
        if bodies.is_recycled(pair)
            || !bodies.may_collide(pair)
            || bodies.stays_in_hollow(pair, bodies.duration)
        {
            return;
        }
        let (a, b) = (&bodies[pair[0]], &bodies[pair[1]]);
        let touching = (a.reach + b.reach) * (1.0 + 1e-6);
        if (a.flags | b.flags).intersects(Flags::SUPPORTED | Flags::LINKED)
            || a.path.position.distance_squared(b.path.position) <= touching * touching
        {
            self.near.push(pair);
        } else {
            self.events.extend(next_impact(pair, bodies.duration, bodies, contacts, &mut self.work));
        }
    }
}

impl BroadPhase {
    /// The pairs that may rest on each other or overlap.
    pub fn near(&self) -> &[Pair] {
        &self.near
    }

    /// Finds the [`Self::near`] pairs, and starts the queue with the impacts of all others.
    /// `contacts` is still empty. `any_recycled` says that some bodies are [`Flags::RECYCLED`].
    pub fn find_pairs(
        &mut self,
        bodies: &Bodies<'_>,
        contacts: &ContactSet,
        any_recycled: bool,
        queue: &mut EventQueue,
        accounts: &mut Accounts,
    ) {
        self.boxed.iter_mut().chain(&mut self.paired).for_each(Findings::clear);
        if bodies.buffers.reuses_sleepers {
            self.pair_the_awake(bodies, contacts);
        } else {
            self.box_every_path(bodies);
            self.grid.build();
            if !(any_recycled && self.pair_the_unrecycled(bodies, contacts)) {
                self.pair_all(bodies, contacts);
            }
        }
        self.sort_near_pairs(bodies.slot_count());
        accounts.report_jam_if(self.paired.iter().any(|findings| findings.is_cut_short));
        accounts.work.spend(self.paired.iter().map(|findings| findings.work).sum());
        queue.begin(self.paired.iter().flat_map(|findings| &findings.events), bodies.duration);
    }

    fn box_every_path(&mut self, bodies: &Bodies<'_>) {
        let origin = middle(bodies);
        self.grid.origin = origin;
        self.grid.rects.resize(bodies.body_slots().len(), Rect::default());
        let spread = parallel::pays_for_bodies(self.grid.rects.len());
        parallel::chunks(&mut self.grid.rects, spread, &mut self.boxed, |first, rects, findings| {
            for (slot, rect) in (slot_of(first)..).zip(rects) {
                bodies.fetch_ahead(slot + 4);
                let bounds = bodies.path_box(slot, bodies.duration);
                *rect = Rect::new(bounds, origin);
                bodies.walls_reached(slot, bounds, |pair| findings.near.push(pair));
            }
        });
    }

    fn pair_all(&mut self, bodies: &Bodies<'_>, contacts: &ContactSet) {
        let (grid, count) = (&self.grid, bodies.body_slots().len());
        let most = PAIRS_PER_BODY.max(STEP_PAIRS / count.max(1));
        self.paired.resize_with(count.div_ceil(CHUNK), Findings::default);
        parallel::each(&mut self.paired, parallel::pays_for_bodies(count), |chunk, findings| {
            let mut candidates = std::mem::take(&mut findings.candidates);
            candidates.clear();
            let may_meet = |[a, b]: [u32; 2]| bodies.may_collide(pair_of(a + WALLS, b + WALLS));
            findings.is_cut_short =
                !grid.pairs(chunk * CHUNK..count.min((chunk + 1) * CHUNK), most, &may_meet, &mut candidates);
            for (index, &[a, b]) in candidates.iter().enumerate() {
                for &place in candidates.get(index + 12).into_iter().flatten() {
                    prefetch(&bodies.buffers.all, (place + WALLS) as usize);
                }
                findings.add(pair_of(a + WALLS, b + WALLS), bodies, contacts);
            }
            findings.candidates = candidates;
        });
    }

    /// Finds the same pairs by looking around the few bodies whose contacts are not recycled. Returns
    /// false, with none found, if they are too many or too crowded for that to pay.
    fn pair_the_unrecycled(&mut self, bodies: &Bodies<'_>, contacts: &ContactSet) -> bool {
        let is_unrecycled =
            |slot: usize, body: &SolverBody| slot >= WALLS as usize && !body.is(Flags::RECYCLED);
        let count = parallel::survey(
            &bodies.buffers.all,
            |slot, body| usize::from(is_unrecycled(slot, body)),
            |a, b| a + b,
        );
        if 8 * count > bodies.slot_count() {
            return false;
        }
        self.paired.resize_with(self.paired.len().max(1), Findings::default);
        let mut pairs = 0;
        for slot in
            bodies.body_slots().filter(|&slot| is_unrecycled(slot as usize, &bodies[slot])).take(count)
        {
            self.grid.query(self.grid.rects[place_of(slot)], &mut self.found);
            pairs += self.found.len();
            if pairs > 2 * bodies.slot_count() {
                self.paired[0].clear();
                return false;
            }
            for other in self.found.iter().map(|&place| place + WALLS) {
                if other < slot || bodies[other].is(Flags::RECYCLED) {
                    self.paired[0].add(pair_of(slot, other), bodies, contacts);
                }
            }
        }
        true
    }

    /// Finds the same pairs from the last slice's grid, in which the sleepers' boxes still hold.
    fn pair_the_awake(&mut self, bodies: &Bodies<'_>, contacts: &ContactSet) {
        for &slot in &bodies.buffers.awake {
            let bounds = bodies.path_box(slot, bodies.duration);
            self.grid.update(place_of(slot), Rect::new(bounds, self.grid.origin));
            bodies.walls_reached(slot, bounds, |pair| self.paired[0].near.push(pair));
        }
        for &slot in &bodies.buffers.awake {
            self.grid.query(self.grid.rects[place_of(slot)], &mut self.found);
            for other in self.found.iter().map(|&place| place + WALLS) {
                if other < slot || bodies[other].regime() == Regime::Asleep {
                    self.paired[0].add(pair_of(slot, other), bodies, contacts);
                }
            }
        }
    }

    /// Many pairs are put in order by a counting sort on their second slot.
    fn sort_near_pairs(&mut self, slots: usize) {
        let pairs = || self.boxed.iter().chain(&self.paired).flat_map(|findings| &findings.near);
        self.near.clear();
        self.near.extend(pairs());
        if self.near.len() <= slots / 8 {
            return self.near.sort_unstable_by_key(|&pair| pair_key(pair));
        }
        self.starts.clear();
        self.starts.resize(slots + 1, 0);
        pairs().for_each(|pair| self.starts[pair[1] as usize + 1] += 1);
        for slot in 0..slots {
            self.starts[slot + 1] += self.starts[slot];
        }
        for pair in pairs() {
            self.near[self.starts[pair[1] as usize] as usize] = *pair;
            self.starts[pair[1] as usize] += 1;
        }
        self.near.chunk_by_mut(|a, b| a[1] == b[1]).for_each(|run| run.sort_unstable_by_key(|pair| pair[0]));
    }

    /// Whether a body's path still lies in the box whose neighbours were found.
    pub fn covers(&self, slot: Slot, bodies: &Bodies<'_>) -> bool {
        // What lay in a hollow was left out by the old path.
        if bodies[slot].is(Flags::CONCAVE) {
            return false;
        }
        let path_box = Rect::new(bodies.tight_path_box(slot, bodies.duration), self.grid.origin);
        self.grid.rects[place_of(slot)].encloses(&path_box)
    }

    /// The sleepers that something is about to hit, as far as the free paths tell.
    pub fn sleepers_in_the_way(&self, bodies: &Bodies<'_>, contacts: &ContactSet) -> Vec<Slot> {
        let is_asleep = |slot: &Slot| bodies[*slot].regime() == Regime::Asleep;
        let near = self.near.iter().filter(|pair| pair.iter().any(is_asleep));
        let of_near = near.filter_map(|&pair| next_impact(pair, bodies.duration, bodies, contacts, &mut 0));
        let events = self.paired.iter().flat_map(|findings| &findings.events).copied().chain(of_near);
        events.flat_map(|event| event.pair).filter(is_asleep).collect()
    }
}

/// A point amid the bodies, from which single precision resolves them best.
fn middle(bodies: &Bodies<'_>) -> DVec2 {
    let bodies = bodies.source.items();
    let median = |axis: usize| {
        let mut samples: [f64; 5] = std::array::from_fn(|fifth| {
            bodies.get(bodies.len() * fifth / 5).map_or(0.0, |body| body.position[axis])
        });
        samples.sort_unstable_by(f64::total_cmp);
        samples[2]
    };
    DVec2::new(median(0), median(1))
}
