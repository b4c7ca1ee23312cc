//! Finding neighbours, and when they will meet.

use std::collections::HashSet;

use glam::DVec2;

use super::Step;
use super::agenda::{Event, Matter};
use super::grid::Rect;
use super::holding::Holds;
use super::lanes::prefetch;
use super::memory::pair_key;
use super::movers::{Flags, Mover, Movers, Pair, Role, Slot, WALLS, pair_of, place_of, slot_of};
use super::parallel::{self, CHUNK};
use crate::geometry::{BoundingBox, Meeting, Piece, Search};
use crate::physics::tolerances::{
    HITS_BEFORE_TALLY, LONGEST_INSTANT, MOST_SLACK, PAIRS_PER_BODY, PILE_MARGIN, SAME_INSTANT, STEP_PAIRS,
};

#[derive(Debug, Default)]
pub struct Searches {
    /// The pairs that may be in lasting contact or overlap, in the order of [`pair_key`].
    pub near: Vec<Pair>,
    /// The pairs that a pin or a weld keeps from colliding. Only ever looked up.
    pub jointed: HashSet<Pair>,
    /// The movers that are [`Flags::PENDING`].
    pub pending: Vec<Slot>,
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
    fn sort_out(&mut self, pair: Pair, is_close: bool, movers: &Movers<'_>, holds: &Holds) {
        if is_close
            || (movers[pair[0]].flags | movers[pair[1]].flags).intersects(Flags::SUPPORTED | Flags::LINKED)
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

/// Whether a mover neither moves nor can be moved to by another like it.
fn is_dormant(mover: &Mover) -> bool {
    matches!(mover.role, Role::Asleep | Role::Stopped) || (!mover.is_movable() && mover.path.is_still())
}

impl Movers<'_> {
    /// Whether two bodies collide at all.
    #[inline]
    pub fn may_meet(&self, pair: Pair, jointed: &HashSet<Pair>) -> bool {
        let (a, b) = (&self[pair[0]], &self[pair[1]]);
        if a.inverse_mass + b.inverse_mass == 0.0 || (is_dormant(a) && is_dormant(b)) {
            return false;
        }
        !(a.flags | b.flags).contains(Flags::FILTERED)
            || (self.body(pair[0]).zip(self.body(pair[1])))
                .is_none_or(|(a, b)| a.may_meet(b) && !jointed.contains(&pair))
    }

    /// A box that holds the body until `until`, with room for whatever it may come to rest on.
    #[inline]
    pub fn path_box(&self, slot: Slot, until: f64) -> BoundingBox {
        let margin = if self[slot].is(Flags::SUPPORTED | Flags::CORNERED) { 0.5 * PILE_MARGIN } else { 1e-6 };
        self.tight_path_box(slot, until).grown(margin * f64::from(self[slot].size))
    }

    /// A box that just holds the body until `until`.
    #[inline]
    pub fn tight_path_box(&self, slot: Slot, until: f64) -> BoundingBox {
        let (mover, until) = (&self[slot], until + LONGEST_INSTANT * self.duration);
        let path = &mover.path;
        let mut shape = BoundingBox::new(DVec2::splat(-mover.reach), DVec2::splat(mover.reach));
        if mover.is(Flags::CORNERED) {
            let turned = path.top_spin(until - path.start) * (until - path.start) * mover.reach;
            let tight =
                Piece::bounds(self.outlines[place_of(slot)].pieces, self.turn(slot, path)).grown(turned);
            shape = BoundingBox::new(shape.min.max(tight.min), shape.max.min(tight.max));
        }
        let sweep = path.sweep(until);
        let mut centres = BoundingBox::new(path.position + sweep.min, path.position + sweep.max);
        // A fast body's box would otherwise reach far beyond the wall that turns it back.
        if let Some(walls) =
            self.settings.walls().filter(|walls| !walls.encloses(&centres) && mover.inverse_mass > 0.0)
        {
            centres = BoundingBox::new(
                centres.min.max(walls.min).min(path.position),
                centres.max.min(walls.max).max(path.position),
            );
        }
        BoundingBox::new(centres.min + shape.min, centres.max + shape.max)
    }

    /// Calls `visit` with each wall that a body's box reaches.
    #[inline]
    fn walls_reached(&self, slot: Slot, bounds: BoundingBox, mut visit: impl FnMut(Pair)) {
        let Some(walls) = self.settings.walls() else { return };
        if (walls.min.cmplt(bounds.min) & bounds.max.cmplt(walls.max)).all()
            || self[slot].inverse_mass == 0.0
            || is_dormant(&self[slot])
        {
            return;
        }
        let reached = [
            bounds.min.x <= walls.min.x,
            bounds.max.x >= walls.max.x,
            bounds.min.y <= walls.min.y,
            bounds.max.y >= walls.max.y,
        ];
        (0..WALLS).filter(|&wall| reached[wall as usize]).for_each(|wall| visit([wall, slot]));
    }

    /// The pair's first impact on their present paths, up to an instant after `until`.
    #[inline]
    pub fn next_meeting(&self, pair: Pair, until: f64, holds: &Holds, work: &mut u64) -> Option<Event> {
        let (a, b) = (&self[pair[0]], &self[pair[1]]);
        let from = if a.path.start > b.path.start { a.path.start } else { b.path.start };
        let until = until + LONGEST_INSTANT * self.duration;
        *work += 2;
        let is_plain = pair[0] >= WALLS
            && !(a.flags | b.flags).contains(Flags::CORNERED)
            && self.knock(pair) == 0.0
            && !holds.has_any(pair[1]);
        let meeting = if is_plain && a.path.acceleration == b.path.acceleration {
            let meeting = Meeting::of_coasting_discs(&a.path, &b.path, a.reach + b.reach, from)?;
            (meeting.time <= until && meeting.closing_speed > self.least_speed(pair)).then_some(meeting)?
        } else {
            if self.is_only_knocking(pair) {
                return None;
            }
            self.search_pieces(pair, from..until, holds, work)?
        };
        Some(self.event(pair, Matter::MEETING, meeting))
    }

    /// A quick test that two bodies of a pile, whose paths are straight, cannot have an impact.
    #[inline]
    fn is_only_knocking(&self, pair: Pair) -> bool {
        let (a, b) = (&self[pair[0]], &self[pair[1]]);
        let rim_speed =
            |mover: &Mover| if mover.is(Flags::CORNERED) { mover.path.spin.abs() * mover.reach } else { 0.0 };
        let room = self.knock(pair) - rim_speed(a) - rim_speed(b);
        (a.role == Role::Piled)
            & (b.role == Role::Piled)
            & (room > 0.0)
            & (a.path.velocity.distance_squared(b.path.velocity) <= room * room)
    }

    pub fn event(&self, pair: Pair, matter: Matter, meeting: Meeting) -> Event {
        let instant =
            (SAME_INSTANT * self.size(pair) / meeting.closing_speed).min(LONGEST_INSTANT * self.duration);
        let instant = if meeting.closing_speed > 0.0 { instant as f32 } else { 0.0 };
        Event { time: meeting.time, pair, versions: pair.map(|slot| self[slot].version), matter, instant }
    }

    fn search_pieces(
        &self,
        pair: Pair,
        span: std::ops::Range<f64>,
        holds: &Holds,
        work: &mut u64,
    ) -> Option<Meeting> {
        let (paths, left) = (self.paths(pair, span.start), span.end - span.start);
        let rim_speed = |side: usize| {
            let mover = &self[pair[side]];
            if mover.is(Flags::CORNERED) { paths[side].top_spin(left) * mover.reach } else { 0.0 }
        };
        let (velocity, acceleration) =
            (paths[1].velocity - paths[0].velocity, paths[1].acceleration - paths[0].acceleration);
        let top_speed =
            velocity.length_squared().max((velocity + left * acceleration).length_squared()).sqrt()
                + rim_speed(0)
                + rim_speed(1);
        // A pile swallows ever faster knocks from bodies that keep being hit, or it would boil.
        let hits = if self[pair[0]].is_movable() {
            self[pair[0]].hits.min(self[pair[1]].hits)
        } else {
            self[pair[1]].hits
        };
        let least_speed = self.least_speed(pair).max(self.knock(pair) * (1.0 + 0.25 * f64::from(hits)));
        if top_speed <= least_speed || left < 0.0 {
            return None;
        }
        let (fineness, paths) = (self.fineness(pair), [&paths[0], &paths[1]]);
        let (mut first, mut searching) = (None::<Meeting>, 0);
        *work += self.near_pieces(pair, paths, top_speed * left + fineness.rounding, |pieces| {
            // A pile's own contacts have the pile's limit, and are many to look through.
            let may_differ = self.knock(pair) == 0.0
                || self[pair[1]].hits >= HITS_BEFORE_TALLY
                || self[pair[0]].hits >= HITS_BEFORE_TALLY;
            let held = may_differ.then(|| holds.find(pair, pieces)).flatten().map(|index| &holds.all[index]);
            if held.is_some_and(|held| {
                held.is_planned_whole && pair.iter().all(|&slot| self[slot].role != Role::Loose)
            }) {
                return;
            }
            let least_speed = held.map_or(least_speed, |held| least_speed.max(held.limit()));
            let slack = fineness.rounding.max(0.25 * least_speed * self.duration);
            let until = first.map_or(span.end, |meeting| meeting.time);
            let search = Search {
                from: span.start,
                until,
                fineness,
                least_speed,
                slack,
                most_slack: MOST_SLACK * self.size(pair),
            };
            first = search.convexes(self.convexes(pair, pieces), paths, &mut searching).or(first);
        });
        *work += searching;
        first
    }
}

impl Step<'_> {
    /// Boxes every path, and sorts the overlapping boxes into impacts and pairs to look at closely.
    pub(super) fn find_neighbours(&mut self) {
        let (movers, holds, count) = (&self.movers, &*self.holds, self.movers.bodies.items().len());
        let origin = movers.middle();
        self.grid.origin = origin;
        self.grid.rects.resize(count, Rect::default());
        self.searches.boxed.iter_mut().for_each(Findings::clear);
        parallel::chunks(&mut self.grid.rects, &mut self.searches.boxed, |first, rects, findings| {
            for (slot, rect) in (slot_of(first)..).zip(rects) {
                movers.outlines.get(place_of(slot) + 4).inspect(|outline| prefetch(outline.pieces, 0));
                let bounds = movers.path_box(slot, movers.duration);
                *rect = Rect::new(bounds, origin);
                movers.walls_reached(slot, bounds, |pair| findings.sort_out(pair, true, movers, holds));
            }
        });
        self.grid.build();

        let (grid, jointed, most) =
            (&*self.grid, &self.searches.jointed, PAIRS_PER_BODY.max(STEP_PAIRS / count.max(1)));
        self.searches.paired.resize_with(count.div_ceil(CHUNK), Findings::default);
        parallel::each(&mut self.searches.paired, parallel::pays(count), |chunk, findings| {
            findings.clear();
            let mut candidates = std::mem::take(&mut findings.candidates);
            candidates.clear();
            findings.is_cut_short =
                !grid.pairs(chunk * CHUNK..count.min((chunk + 1) * CHUNK), most, &mut candidates);
            for (index, pair) in candidates.iter().map(|&[a, b]| pair_of(a + WALLS, b + WALLS)).enumerate() {
                for &place in candidates.get(index + 12).into_iter().flatten() {
                    prefetch(movers.all, (place + WALLS) as usize);
                }
                if movers.may_meet(pair, jointed) {
                    let (a, b) = (&movers[pair[0]], &movers[pair[1]]);
                    let touching = (a.reach + b.reach) * (1.0 + 1e-6);
                    findings.sort_out(
                        pair,
                        a.path.position.distance_squared(b.path.position) <= touching * touching,
                        movers,
                        holds,
                    );
                }
            }
            findings.candidates = candidates;
        });

        self.searches.gather_near(movers.all.len());
        self.trace.notices.jammed |= self.searches.paired.iter().any(|findings| findings.is_cut_short);
        self.work += self.searches.paired.iter().map(|findings| findings.work).sum::<u64>();
        self.agenda.begin(self.searches.paired.iter().flat_map(|findings| &findings.events), movers.duration);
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
            mover.flags |= Flags::PENDING;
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
            self.work += 4 + self.grid.update(place_of(slot), Rect::new(bounds, self.grid.origin));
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
