//! Which pairs need a look: all of them at the start of a slice, and a body's own after each new path.

use std::collections::HashSet;

use glam::DVec2;

use super::Step;
use super::agenda::Event;
use super::grid::Rect;
use super::holding::Holds;
use super::lanes::prefetch;
use super::memory::pair_key;
use super::movers::{Flags, Movers, Pair, Role, Slot, WALLS, pair_of, place_of, slot_of};
use super::parallel::{self, CHUNK};
use crate::physics::tolerances::{PAIRS_PER_BODY, STEP_PAIRS};

#[derive(Debug, Default)]
pub struct Searches {
    /// The pairs that may be in lasting contact or overlap, in the order of [`pair_key`].
    pub near: Vec<Pair>,
    /// The pairs that a pin or a weld keeps from colliding. Only ever looked up.
    pub jointed: HashSet<Pair>,
    /// The movers that are [`Flags::PENDING`].
    pub pending: Vec<Slot>,
    /// The last slice left the sleepers' movers and boxes as this one would make them.
    pub keeps_sleepers: bool,
    /// While most bodies sleep, the others.
    pub awake: Vec<Slot>,
    boxed: Vec<Findings>,
    paired: Vec<Findings>,
    starts: Vec<u32>,
    found: Vec<u32>,
}

/// What one chunk of bodies finds.
#[derive(Debug, Default)]
struct Findings {
    candidates: Vec<[u32; 2]>,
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

    /// Sets a pair aside if it may be held, and otherwise looks for its impact at once.
    #[inline]
    fn sort_out(&mut self, pair: Pair, movers: &Movers<'_>, holds: &Holds, jointed: &HashSet<Pair>) {
        if movers.is_bedded(pair) || !movers.may_meet(pair, jointed) {
            return;
        }
        let (a, b) = (&movers[pair[0]], &movers[pair[1]]);
        let touching = (a.reach + b.reach) * (1.0 + 1e-6);
        if (a.flags | b.flags).intersects(Flags::SUPPORTED | Flags::LINKED)
            || a.path.position.distance_squared(b.path.position) <= touching * touching
        {
            self.near.push(pair);
        } else {
            self.events.extend(movers.next_meeting(pair, movers.duration, holds, &mut self.work));
        }
    }
}

impl Searches {
    /// Keeps the two from colliding.
    pub fn join(&mut self, [a, b]: [Slot; 2], movers: &mut Movers<'_>) {
        if a.min(b) >= WALLS {
            self.jointed.insert(pair_of(a, b));
            movers[a].flags |= Flags::FILTERED;
            movers[b].flags |= Flags::FILTERED;
        }
    }

    /// Whether a pin or a weld joins the two.
    #[inline]
    pub fn is_jointed(&self, pair: Pair, movers: &Movers<'_>) -> bool {
        !self.jointed.is_empty() && movers[pair[1]].is(Flags::FILTERED) && self.jointed.contains(&pair)
    }

    /// Puts the findings' near pairs in order, by a counting sort on their second slot.
    fn gather_near(&mut self, slots: usize) {
        let pairs = || self.boxed.iter().chain(&self.paired).flat_map(|findings| &findings.near);
        self.near.clear();
        self.near.extend(pairs());
        if self.near.len() > slots / 8 {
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
            self.near
                .chunk_by_mut(|a, b| a[1] == b[1])
                .for_each(|run| run.sort_unstable_by_key(|pair| pair[0]));
        } else {
            self.near.sort_unstable_by_key(|&pair| pair_key(pair));
        }
    }
}

impl Step<'_> {
    /// Boxes every path, and sorts the overlapping boxes into impacts and pairs to look at closely.
    pub(super) fn find_neighbours(&mut self) {
        self.searches.boxed.iter_mut().chain(&mut self.searches.paired).for_each(Findings::clear);
        if self.searches.keeps_sleepers {
            self.find_neighbours_of_the_awake();
        } else {
            self.box_every_path();
            self.grid.build();
            if !self.pair_boxes_outside_bed() {
                self.pair_every_box();
            }
        }
        self.searches.gather_near(self.movers.all.len());
        let paired = &self.searches.paired;
        self.trace.notices.jammed |= paired.iter().any(|findings| findings.is_cut_short);
        self.work += paired.iter().map(|findings| findings.work).sum::<u64>();
        self.agenda.begin(paired.iter().flat_map(|findings| &findings.events), self.movers.duration);
    }

    fn box_every_path(&mut self) {
        let (movers, origin) = (&self.movers, self.movers.middle());
        self.grid.origin = origin;
        self.grid.rects.resize(movers.body_slots().len(), Rect::default());
        parallel::chunks(&mut self.grid.rects, &mut self.searches.boxed, |first, rects, findings| {
            for (slot, rect) in (slot_of(first)..).zip(rects) {
                movers.fetch_ahead(slot + 4);
                let bounds = movers.path_box(slot, movers.duration);
                *rect = Rect::new(bounds, origin);
                movers.walls_reached(slot, bounds, |pair| findings.near.push(pair));
            }
        });
    }

    fn pair_every_box(&mut self) {
        let (movers, holds, grid, jointed) =
            (&self.movers, &*self.holds, &*self.grid, &self.searches.jointed);
        let count = movers.body_slots().len();
        let most = PAIRS_PER_BODY.max(STEP_PAIRS / count.max(1));
        self.searches.paired.resize_with(count.div_ceil(CHUNK), Findings::default);
        parallel::each(&mut self.searches.paired, parallel::pays(count), |chunk, findings| {
            let mut candidates = std::mem::take(&mut findings.candidates);
            candidates.clear();
            findings.is_cut_short =
                !grid.pairs(chunk * CHUNK..count.min((chunk + 1) * CHUNK), most, &mut candidates);
            for (index, &[a, b]) in candidates.iter().enumerate() {
                for &place in candidates.get(index + 12).into_iter().flatten() {
                    prefetch(movers.all, (place + WALLS) as usize);
                }
                findings.sort_out(pair_of(a + WALLS, b + WALLS), movers, holds, jointed);
            }
            findings.candidates = candidates;
        });
    }

    /// Finds the same pairs by looking around the few bodies that are not in the bed. Returns false, with
    /// none found, if they are too many or too crowded for that to pay.
    fn pair_boxes_outside_bed(&mut self) -> bool {
        let (movers, Searches { paired, found, jointed, .. }) = (&self.movers, &mut *self.searches);
        let outside = || movers.body_slots().filter(|&slot| !movers[slot].is(Flags::BEDDED));
        if !self.memory.bed.exists() || 8 * outside().count() > movers.all.len() {
            return false;
        }
        paired.resize_with(paired.len().max(1), Findings::default);
        for slot in outside() {
            self.grid.query(self.grid.rects[place_of(slot)], found);
            if found.len() >= PAIRS_PER_BODY {
                paired[0].clear();
                return false;
            }
            for other in found.iter().map(|&place| place + WALLS) {
                if other < slot || movers[other].is(Flags::BEDDED) {
                    paired[0].sort_out(pair_of(slot, other), movers, self.holds, jointed);
                }
            }
        }
        true
    }

    /// Finds the same pairs from the last slice's grid, in which the sleepers' boxes still hold.
    fn find_neighbours_of_the_awake(&mut self) {
        let (movers, Searches { awake, paired, found, jointed, .. }) = (&self.movers, &mut *self.searches);
        for &slot in &*awake {
            let bounds = movers.path_box(slot, movers.duration);
            self.grid.update(place_of(slot), Rect::new(bounds, self.grid.origin));
            movers.walls_reached(slot, bounds, |pair| paired[0].near.push(pair));
        }
        for &slot in &*awake {
            self.grid.query(self.grid.rects[place_of(slot)], found);
            for other in found.iter().map(|&place| place + WALLS) {
                if other < slot || movers[other].role == Role::Asleep {
                    paired[0].sort_out(pair_of(slot, other), movers, self.holds, jointed);
                }
            }
        }
    }

    /// Looks for the impacts of the near pairs, now that lasting contacts have given them paths.
    pub(super) fn search_near_pairs(&mut self) {
        let (movers, holds) = (&self.movers, &*self.holds);
        let findings =
            parallel::chunks(&mut self.searches.near, &mut self.searches.boxed, |_, pairs, findings| {
                findings.clear();
                for &pair in pairs
                    .iter()
                    .filter(|pair| !(movers[pair[0]].flags | movers[pair[1]].flags).contains(Flags::PENDING))
                {
                    findings.events.extend(movers.next_meeting(
                        pair,
                        movers.duration,
                        holds,
                        &mut findings.work,
                    ));
                }
            });
        for findings in findings {
            findings.events.iter().for_each(|&event| self.agenda.push(event));
        }
    }

    /// Voids a mover's events, and has new ones looked for by [`Self::search_pending`].
    #[inline]
    pub(super) fn reroute(&mut self, slot: Slot) {
        let mover = &mut self.movers[slot];
        if !mover.is(Flags::PENDING) {
            mover.flags = (mover.flags | Flags::PENDING) - Flags::BEDDED;
            mover.version += 1;
            self.searches.pending.push(slot);
        }
    }

    /// Until when a mover's path holds, in s.
    #[inline]
    fn path_end(&self, slot: Slot) -> f64 {
        let mover = &self.movers[slot];
        if mover.is_in_assembly() { self.assemblies[mover.group].until } else { self.movers.duration }
    }

    pub(super) fn search_pending(&mut self) {
        for index in 0..self.searches.pending.len() {
            let slot = self.searches.pending[index];
            let until = self.path_end(slot);
            let bounds = self.movers.path_box(slot, until);
            self.grid.update(place_of(slot), Rect::new(bounds, self.grid.origin));
            self.work += 8;
            self.movers.walls_reached(slot, bounds, |pair| {
                if let Some(event) = self.movers.next_meeting(pair, until, self.holds, &mut self.work) {
                    self.agenda.push(event);
                }
            });
        }
        for index in 0..self.searches.pending.len() {
            let slot = self.searches.pending[index];
            self.grid.query(self.grid.rects[place_of(slot)], &mut self.searches.found);
            self.work += self.searches.found.len() as u64 / 2;
            self.searches.found.iter().for_each(|&place| prefetch(self.movers.all, (place + WALLS) as usize));
            for other in self.searches.found.iter().map(|&place| place + WALLS) {
                // One that is still pending will find this one in its turn.
                if !self.movers[other].is(Flags::PENDING)
                    && self.movers.may_meet(pair_of(slot, other), &self.searches.jointed)
                {
                    let until = self.path_end(slot).min(self.path_end(other));
                    if let Some(event) =
                        self.movers.next_meeting(pair_of(slot, other), until, self.holds, &mut self.work)
                    {
                        self.agenda.push(event);
                    }
                }
            }
            self.movers[slot].flags -= Flags::PENDING;
            if self.is_out_of_work(2) {
                break;
            }
        }
        self.searches.pending.clear();
    }
}

impl Movers<'_> {
    /// A point amid the bodies, from which single precision resolves them best.
    fn middle(&self) -> DVec2 {
        let bodies = self.bodies.items();
        let median = |axis: usize| {
            let mut samples: [f64; 5] = std::array::from_fn(|fifth| {
                bodies.get(bodies.len() * fifth / 5).map_or(0.0, |body| body.position[axis])
            });
            samples.sort_unstable_by(f64::total_cmp);
            samples[2]
        };
        DVec2::new(median(0), median(1))
    }
}
