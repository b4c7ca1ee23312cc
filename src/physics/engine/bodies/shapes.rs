//! The bodies' shapes on their paths: boxes for the broad phase, and manifolds for the narrow phase.

use glam::DVec2;

use super::body::Flags;
use super::set::Bodies;
use crate::geometry::{BoundingBox, Convex, Manifold, Path, Piece, Placed, Precision, turned};
use crate::physics::engine::slots::{Pair, Pieces, Slot, WALLS, place_of};
use crate::physics::engine::support::lanes::prefetch;
use crate::physics::tolerances::{CONTACT_MARGIN, LONGEST_INSTANT};

/// The left, right, lower or upper wall of a room.
pub fn wall(slot: Slot, room: BoundingBox) -> Convex<'static> {
    let (normal, offset) = [
        (DVec2::X, room.min.x),
        (DVec2::NEG_X, -room.max.x),
        (DVec2::Y, room.min.y),
        (DVec2::NEG_Y, -room.max.y),
    ][slot as usize];
    Convex::Wall { normal, offset }
}

impl<'a> Bodies<'a> {
    /// Starts bringing a body and its shape into the cache.
    #[inline]
    pub fn fetch_ahead(&self, slot: Slot) {
        prefetch(&self.buffers.all, slot as usize);
        self.outlines.get(place_of(slot)).inspect(|outline| prefetch(outline.pieces, 0));
    }

    /// A box that holds the body until `until`, with room for whatever it may come to rest on.
    #[inline]
    pub fn path_box(&self, slot: Slot, until: f64) -> BoundingBox {
        let margin =
            if self[slot].is(Flags::SUPPORTED | Flags::CORNERED) { 0.5 * CONTACT_MARGIN } else { 1e-6 };
        self.tight_path_box(slot, until).grown(margin * f64::from(self[slot].size))
    }

    /// A box that just holds the body until `until`.
    #[inline]
    pub fn tight_path_box(&self, slot: Slot, until: f64) -> BoundingBox {
        let (body, until) = (&self[slot], until + LONGEST_INSTANT * self.duration);
        let path = &body.path;
        let mut shape = BoundingBox::new(DVec2::splat(-body.reach), DVec2::splat(body.reach));
        if body.is(Flags::CORNERED) {
            let swing = path.top_spin(until - path.start) * (until - path.start) * body.reach;
            let tight =
                Piece::bounds(self.outlines[place_of(slot)].pieces, self.turn(slot, path)).grown(swing);
            shape = BoundingBox::new(shape.min.max(tight.min), shape.max.min(tight.max));
        }
        let sweep = path.sweep(until);
        let mut centres = BoundingBox::new(path.position + sweep.min, path.position + sweep.max);
        // A fast body's box would otherwise reach far beyond the wall that turns it back.
        if let Some(walls) =
            self.settings.walls().filter(|walls| !walls.encloses(&centres) && body.inverse_mass > 0.0)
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
            || self.is_dormant(slot)
        {
            return;
        }
        let reached = [
            bounds.min.x <= walls.min.x,
            bounds.max.x >= walls.max.x,
            bounds.min.y <= walls.min.y,
            bounds.max.y >= walls.max.y,
        ];
        (0..WALLS)
            .filter(|&wall| reached[wall as usize] && !self.is_recycled([wall, slot]))
            .for_each(|wall| visit([wall, slot]));
    }

    /// One convex piece of whatever is in that slot.
    #[inline]
    pub fn convex(&self, slot: Slot, piece: u16) -> Convex<'a> {
        if slot < WALLS {
            wall(slot, self.settings.walls().unwrap_or(BoundingBox::EMPTY))
        } else if self[slot].is(Flags::CORNERED) {
            let pieces = self.outlines[place_of(slot)].pieces;
            // Only a track is concave and yet has one piece: its box.
            let is_track = self[slot].is(Flags::CONCAVE) && pieces.len() == 1;
            match pieces.get(usize::from(piece)).filter(|_| !is_track) {
                Some(piece) => Convex::of(piece),
                None => {
                    self.body(slot).and_then(|body| body.shape().part(piece)).unwrap_or(Convex::Disc(0.0))
                }
            }
        } else {
            Convex::Disc(self[slot].reach)
        }
    }

    #[inline]
    pub fn piece_count(&self, slot: Slot) -> u16 {
        if self[slot].is(Flags::CONCAVE) { self.outlines[place_of(slot)].pieces.len() as u16 } else { 1 }
    }

    pub fn convexes(&self, pair: Pair, pieces: Pieces) -> [Convex<'a>; 2] {
        [self.convex(pair[0], pieces[0]), self.convex(pair[1], pieces[1])]
    }

    /// The cosine and sine of a cornered body's angle where `path` starts.
    #[inline]
    pub fn turn(&self, slot: Slot, path: &Path) -> DVec2 {
        if !self[slot].is(Flags::CORNERED) {
            DVec2::X
        } else {
            let outline = &self.outlines[place_of(slot)];
            turned(outline.turn, path.angle - outline.angle)
        }
    }

    /// How two pieces face each other where `paths` start.
    #[inline]
    pub fn manifold(&self, pair: Pair, pieces: Pieces, paths: [&Path; 2]) -> Manifold {
        self.manifold_within(pair, pieces, paths, || f64::INFINITY)
    }

    /// The same, but it may have no points if the two are further apart than `range` says, in m.
    #[inline]
    pub fn manifold_within(
        &self,
        pair: Pair,
        pieces: Pieces,
        [path_a, path_b]: [&Path; 2],
        range: impl FnOnce() -> f64,
    ) -> Manifold {
        let (a, b) = (&self[pair[0]], &self[pair[1]]);
        if pair[0] >= WALLS && !(a.flags | b.flags).contains(Flags::CORNERED) {
            return Manifold::of_discs(path_b.position - path_a.position, a.reach, b.reach);
        }
        let placed = |side: usize, path| Placed {
            convex: self.convex(pair[side], pieces[side]),
            path,
            turn: self.turn(pair[side], path),
        };
        Manifold::between(
            placed(0, path_a),
            placed(1, path_b),
            Precision { range: range(), ..self.precision(pair) },
        )
    }

    /// A quick test that one of the pair stays in a hollow of the other until `until`, further from all its pieces
    /// than a resting contact could be. A box cannot tell that, and a drum's holds all that is in it.
    #[inline]
    pub fn stays_in_hollow(&self, pair: Pair, until: f64) -> bool {
        (self[pair[0]].flags | self[pair[1]].flags).contains(Flags::CONCAVE) && pair[0] >= WALLS && {
            let [a, b] = pair;
            self.stays_clear_of_pieces(if self[a].reach > self[b].reach { [a, b] } else { [b, a] }, until)
        }
    }

    fn stays_clear_of_pieces(&self, [large, small]: [Slot; 2], until: f64) -> bool {
        let (Some(start), true) = (self.body(large), self[large].is(Flags::CONCAVE)) else { return false };
        let (outline, own, other) = (&self.outlines[place_of(large)], &self[large], &self[small]);
        let travel = |path: &Path| {
            let left = until - path.start;
            left * (path.velocity.abs().element_sum() + 0.5 * left * path.acceleration.abs().element_sum())
        };
        // The large body is taken where it began the slice, whose sine and cosine are at hand.
        let left = until - own.path.start;
        let swing = (own.path.angle - outline.angle).abs() + own.path.top_spin(left) * left;
        let moved =
            (own.path.position - start.position).abs().element_sum() + travel(&own.path) + swing * own.reach;
        let margin = CONTACT_MARGIN * 0.5 * f64::from(own.size + other.size);
        let centre = (outline.turn * DVec2::new(1.0, -1.0)).rotate(other.path.position - start.position);
        let range = other.reach + travel(&other.path) + moved + margin;
        outline.pieces.iter().all(|piece| piece.is_beyond(centre, range))
    }

    /// Calls `visit` with the pairs of pieces that may be within `range` m where `paths` start, and
    /// returns the work that it took.
    #[inline]
    pub fn near_pieces(
        &self,
        pair: Pair,
        paths: [&Path; 2],
        range: f64,
        mut visit: impl FnMut(Pieces),
    ) -> u64 {
        if (self[pair[0]].flags | self[pair[1]].flags).contains(Flags::CONCAVE) {
            return self.near_pieces_of_concave(pair, paths, range, &mut visit);
        }
        visit([0, 0]);
        1
    }

    /// The same, with the edges of a track that only a search ahead needs.
    #[inline]
    pub fn pieces_in_reach(
        &self,
        pair: Pair,
        paths: [&Path; 2],
        range: f64,
        mut visit: impl FnMut(Pieces),
    ) -> u64 {
        match self.track_pair(pair, paths) {
            Some(on_track) => on_track.near_pieces(range, true, &mut visit),
            None => self.near_pieces(pair, paths, range, visit),
        }
    }

    fn near_pieces_of_concave(
        &self,
        pair: Pair,
        paths: [&Path; 2],
        range: f64,
        visit: &mut dyn FnMut(Pieces),
    ) -> u64 {
        if let Some(on_track) = self.track_pair(pair, paths) {
            return on_track.near_pieces(range, false, visit);
        }
        let turns = [self.turn(pair[0], paths[0]), self.turn(pair[1], paths[1])];
        // The pieces of one side that a circle of the world comes within the range of.
        let near = |side: usize, centre: DVec2, reach: f64| {
            let body = &self[pair[side]];
            let pieces =
                if body.is(Flags::CONCAVE) { self.outlines[place_of(pair[side])].pieces } else { &[] };
            let local = (turns[side] * DVec2::new(1.0, -1.0)).rotate(centre - paths[side].position);
            let is_near = move |centre: DVec2, own: f64| {
                local.distance_squared(centre) <= (own + reach + range).powi(2)
            };
            let whole = (pieces.is_empty() && is_near(DVec2::ZERO, body.reach)).then_some((
                0,
                DVec2::ZERO,
                body.reach,
            ));
            let parts = (0..).zip(pieces).filter(move |(_, piece)| {
                is_near(piece.centre, piece.reach) && !piece.is_beyond(local, reach + range)
            });
            parts.map(|(index, piece)| (index, piece.centre, piece.reach)).chain(whole)
        };
        let counts = pair.map(|slot| u64::from(self.piece_count(slot)));
        if let Convex::Wall { normal, offset } = self.convex(pair[0], 0) {
            for (second, piece) in (0..).zip(self.outlines[place_of(pair[1])].pieces) {
                if normal.dot(paths[1].position + turns[1].rotate(piece.centre)) - offset
                    <= piece.reach + range
                {
                    visit([0, second]);
                }
            }
            return counts[1];
        }
        let mut work = counts[0] / 4 + 1;
        for (first, centre, reach) in near(0, paths[1].position, self[pair[1]].reach) {
            work += counts[1] / 4 + 1;
            near(1, paths[0].position + turns[0].rotate(centre), reach)
                .for_each(|(second, ..)| visit([first, second]));
        }
        work
    }
}
