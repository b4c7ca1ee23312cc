//! One pair on its present paths: whether it can meet at all, and when it will.

use std::collections::HashSet;

use glam::DVec2;

use super::agenda::{Event, Matter};
use super::holding::Holds;
use super::movers::{Flags, Mover, Movers, Pair, Pieces, Role, Slot, WALLS, place_of};
use crate::geometry::{BoundingBox, Meeting, Piece, Search};
use crate::physics::tolerances::{HITS_BEFORE_TALLY, LONGEST_INSTANT, MOST_SLACK, PILE_MARGIN, SAME_INSTANT};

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
    pub fn walls_reached(&self, slot: Slot, bounds: BoundingBox, mut visit: impl FnMut(Pair)) {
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
            let is_convex = !(a.flags | b.flags).contains(Flags::CONCAVE);
            if self.is_only_knocking(pair) || (is_convex && self.is_left_to_solver(pair, [0; 2], holds)) {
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
        let room = self.knock(pair) - a.rim_speed() - b.rim_speed();
        (a.role == Role::Piled)
            & (b.role == Role::Piled)
            & (room > 0.0)
            & (a.path.velocity.distance_squared(b.path.velocity) <= room * room)
    }

    /// Whether the pile solver has kept two pieces in the bulk apart, on paths that nothing has changed since.
    #[inline]
    fn is_left_to_solver(&self, pair: Pair, pieces: Pieces, holds: &Holds) -> bool {
        let (a, b) = (&self[pair[0]], &self[pair[1]]);
        (a.flags & b.flags).contains(Flags::BULK)
            && a.hits | b.hits == 0
            && holds.find(pair, pieces).is_some()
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
        // A pile swallows ever faster knocks from bodies that keep being hit, or it would boil. Its bulk
        // postpones them instead.
        let hits = if self.is_in_bulk(pair) {
            0
        } else if self[pair[0]].is_movable() {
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
            if self.is_left_to_solver(pair, pieces, holds) {
                return;
            }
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
