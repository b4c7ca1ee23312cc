//! The bodies as a step sees them: one dense array, with the four walls in front.

use glam::DVec2;

use super::forces::Pulls;
use super::lanes::prefetch;
use super::system::Node;
use crate::geometry::{BoundingBox, Convex, Fineness, Manifold, Path, Piece, Placed};
use crate::physics::id_list::IdList;
use crate::physics::tolerances::{
    ROUNDING_OF_COORDINATES, ROUNDING_OF_SIZE, ROUNDING_OF_SPEED, SAME_INSTANT, SEAM,
};
use crate::physics::{Body, BodyId, Mode, Motion, Settings};

/// A wall, or [`WALLS`] plus a body's place. Every order and every tie goes by it.
pub type Slot = u32;

/// Two slots, the lower first; so a wall is always first.
pub type Pair = [Slot; 2];

/// Which convex piece of each body of a pair.
pub type Pieces = [u16; 2];

pub const WALLS: Slot = 4;
/// A wall rests at the origin, so any of them can stand for the world at the end of a link.
pub const WORLD: Slot = 0;

pub fn slot_of(place: usize) -> Slot {
    place as Slot + WALLS
}

pub fn place_of(slot: Slot) -> usize {
    (slot - WALLS) as usize
}

pub fn pair_of(a: Slot, b: Slot) -> Pair {
    [a.min(b), a.max(b)]
}

/// What gives a mover its path.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    /// Its own forces alone.
    #[default]
    Free,
    /// The assembly `group`, which is planned again whenever the mover is hit.
    Member,
    /// The assembly `group`, which is too large to plan again for it.
    Loose,
    /// The pile solver.
    Piled,
    /// It sleeps with the sleepers `group`.
    Asleep,
    /// It is wedged or out of work, and waits in place with its velocity put aside.
    Stopped,
}

#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub struct Mover {
    pub path: Path,
    /// In m.
    pub reach: f64,
    /// In 1/kg.
    pub inverse_mass: f64,
    /// In 1/(kg·m²).
    pub inverse_inertia: f64,
    /// The shape's thickness, in m.
    pub size: f32,
    /// The closing speed up to which a pile swallows its knocks, in m/s; zero outside piles.
    pub knock: f32,
    /// Rises with every new path, which voids the events found for the old one.
    pub version: u32,
    pub group: u32,
    /// In this step.
    pub hits: u16,
    pub role: Role,
    pub flags: Flags,
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Flags: u16 {
        /// It is no disc.
        const CORNERED = 1;
        /// Its acceleration depends on its velocity.
        const DAMPED = 1 << 1;
        /// It has groups, layers or links that may keep it from colliding.
        const FILTERED = 1 << 2;
        /// A lasting contact pushed it in the last step.
        const SUPPORTED = 1 << 3;
        /// Another movable body did.
        const LOADED = 1 << 4;
        const LINKED = 1 << 5;
        /// Its path has changed, and its impacts have not been searched for since.
        const PENDING = 1 << 6;
        /// It overlaps something by more than is allowed.
        const CROWDED = 1 << 7;
        /// It has its own restitution or friction, or is sticky.
        const SURFACED = 1 << 8;
        /// One of its lasting contacts is reflected.
        const RATTLING = 1 << 9;
        /// It has more than one piece.
        const CONCAVE = 1 << 10;
        /// It is in the bed, and nothing has given it cause to leave.
        const BEDDED = 1 << 11;
        /// It is in the bulk of a pile: a large one that stands on something.
        const BULK = 1 << 12;
        /// It keeps pace with a neighbour until the next slice takes their knock.
        const WAITING = 1 << 13;
        /// An impact has cut its waiting short.
        const URGENT = 1 << 14;
    }
}

impl Mover {
    pub fn is(&self, flags: Flags) -> bool {
        self.flags.intersects(flags)
    }

    pub fn is_movable(&self) -> bool {
        self.inverse_mass > 0.0 || self.inverse_inertia > 0.0
    }

    pub fn is_in_assembly(&self) -> bool {
        matches!(self.role, Role::Member | Role::Loose)
    }

    /// How fast its turning can close a gap at the start of its path, in m/s.
    #[inline]
    pub fn rim_speed(&self) -> f64 {
        if self.is(Flags::CORNERED) { self.path.spin.abs() * self.reach } else { 0.0 }
    }

    /// At the start of its path.
    pub fn motion(&self) -> Motion {
        Motion { velocity: self.path.velocity, spin: self.path.spin }
    }

    pub fn set_motion(&mut self, motion: Motion) {
        (self.path.velocity, self.path.spin) = (motion.velocity, motion.spin);
    }

    /// The change of its kinetic energy, in J, that is linear in `change` at this `motion`.
    pub fn work_of(&self, change: Motion, motion: Motion) -> f64 {
        let over = |product: f64, inverse: f64| if inverse > 0.0 { product / inverse } else { 0.0 };
        over(change.velocity.dot(motion.velocity), self.inverse_mass)
            + over(change.spin * motion.spin, self.inverse_inertia)
    }
}

/// A cornered body's shape, without the several pointers that lead to it from the body.
#[derive(Clone, Copy, Debug, Default)]
pub struct Outline<'a> {
    pub pieces: &'a [Piece],
    /// At the start of the slice, in radians, with its cosine and sine.
    pub angle: f64,
    pub turn: DVec2,
}

/// Empties a list of outlines and keeps its buffer, which can then outlive the bodies.
pub fn recycled<'b>(mut outlines: Vec<Outline<'_>>) -> Vec<Outline<'b>> {
    outlines.clear();
    outlines.into_iter().map(|_| Outline::default()).collect()
}

pub struct Movers<'a> {
    pub all: &'a mut Vec<Mover>,
    pub has_corners: &'a mut bool,
    /// By place; empty if all bodies are discs.
    pub outlines: Vec<Outline<'a>>,
    pub bodies: &'a IdList<Body>,
    pub settings: &'a Settings,
    pub pulls: &'a Pulls,
    /// Of the slice, in s.
    pub duration: f64,
    /// How many slices share the step's work.
    pub slices: u32,
}

impl std::ops::Index<Slot> for Movers<'_> {
    type Output = Mover;

    #[inline]
    fn index(&self, slot: Slot) -> &Mover {
        &self.all[slot as usize]
    }
}

impl std::ops::IndexMut<Slot> for Movers<'_> {
    #[inline]
    fn index_mut(&mut self, slot: Slot) -> &mut Mover {
        &mut self.all[slot as usize]
    }
}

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

impl<'a> Movers<'a> {
    pub fn body_slots(&self) -> std::ops::Range<Slot> {
        WALLS..self.all.len() as Slot
    }

    /// The body in that slot, or `None` for a wall.
    pub fn body(&self, slot: Slot) -> Option<&'a Body> {
        self.bodies.items().get(slot.checked_sub(WALLS)? as usize)
    }

    pub fn id(&self, slot: Slot) -> Option<BodyId> {
        self.bodies.ids().get(slot.checked_sub(WALLS)? as usize).map(|&id| BodyId(id))
    }

    /// The slot of a link's end.
    pub fn slot(&self, body: Option<BodyId>) -> Slot {
        body.and_then(|id| self.bodies.place(id.0)).map_or(WORLD, slot_of)
    }

    /// Starts bringing a body's mover and shape into the cache.
    #[inline]
    pub fn fetch_ahead(&self, slot: Slot) {
        prefetch(self.all, slot as usize);
        self.outlines.get(place_of(slot)).inspect(|outline| prefetch(outline.pieces, 0));
    }

    pub fn mark_rattling(&mut self, slot: Slot) {
        if self[slot].is_movable() {
            self[slot].flags |= Flags::RATTLING;
        }
    }

    pub fn is_elastic(&self) -> bool {
        self.settings.mode() == Mode::Elastic
    }

    pub fn restitution(&self, [a, b]: Pair) -> f64 {
        self.body(b).map_or(0.0, |body| self.settings.pair_restitution(body, self.body(a)))
    }

    #[inline]
    pub fn friction(&self, [a, b]: Pair) -> f64 {
        if !(self[a].flags | self[b].flags).contains(Flags::SURFACED) && !self.is_elastic() {
            return self.settings.friction();
        }
        self.body(b).map_or(0.0, |body| self.settings.pair_friction(body, self.body(a)))
    }

    pub fn node(&self, slot: Slot, time: f64) -> Node {
        let mover = &self[slot];
        let now = mover.path.at(time);
        let motion = Motion { velocity: now.velocity, spin: now.spin };
        Node { slot, motion, inverse_mass: mover.inverse_mass, inverse_inertia: mover.inverse_inertia }
    }

    /// The thickness of the thinner of the two, in m.
    #[inline]
    pub fn size(&self, [a, b]: Pair) -> f64 {
        f64::from(if self[a].size < self[b].size { self[a].size } else { self[b].size })
    }

    /// The closing speed, in m/s, up to which the two leave a knock to their pile.
    #[inline]
    pub fn knock(&self, [a, b]: Pair) -> f64 {
        f64::from(if self[a].knock < self[b].knock { self[a].knock } else { self[b].knock })
    }

    /// A bound on how fast any point of the two moves at the start of its path, in m/s.
    #[inline]
    fn speed_scale(&self, pair: Pair) -> f64 {
        let speed =
            |mover: &Mover| mover.path.velocity.abs().element_sum() + mover.path.spin.abs() * mover.reach;
        speed(&self[pair[0]]) + speed(&self[pair[1]])
    }

    /// A closing speed below this, in m/s, is rounding.
    #[inline]
    pub fn least_speed(&self, pair: Pair) -> f64 {
        ROUNDING_OF_SPEED * self.speed_scale(pair)
    }

    #[inline]
    pub fn fineness(&self, pair: Pair) -> Fineness {
        let extent = |mover: &Mover| {
            mover.path.position.abs().element_sum() + mover.reach * (1.0 + mover.path.angle.abs().min(1e6))
        };
        let coordinates =
            extent(&self[pair[0]]) + extent(&self[pair[1]]) + self.speed_scale(pair) * self.duration;
        let size = self.size(pair);
        let rounding = ROUNDING_OF_SIZE * size + ROUNDING_OF_COORDINATES * coordinates;
        // Only a body that rests on something sinks into it; in flight, a corner is a corner.
        let is_resting =
            pair.iter().any(|&slot| self[slot].is(Flags::SUPPORTED) || self[slot].role != Role::Free);
        Fineness { rounding, seam: if is_resting { SEAM } else { SAME_INSTANT } * size + rounding }
    }

    /// One convex piece of whatever is in that slot.
    #[inline]
    pub fn convex(&self, slot: Slot, piece: u16) -> Convex<'a> {
        if slot < WALLS {
            wall(slot, self.settings.walls().unwrap_or(BoundingBox::EMPTY))
        } else if self[slot].is(Flags::CORNERED) {
            Convex::Piece(&self.outlines[place_of(slot)].pieces[usize::from(piece)])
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

    pub fn paths(&self, pair: Pair, time: f64) -> [Path; 2] {
        [self[pair[0]].path.at(time), self[pair[1]].path.at(time)]
    }

    /// The cosine and sine of a cornered mover's angle where `path` starts.
    #[inline]
    pub fn turn(&self, slot: Slot, path: &Path) -> DVec2 {
        if !self[slot].is(Flags::CORNERED) {
            DVec2::X
        } else if path.angle == self.outlines[place_of(slot)].angle {
            self.outlines[place_of(slot)].turn
        } else {
            DVec2::from_angle(path.angle)
        }
    }

    /// How two pieces face each other where `paths` start.
    #[inline]
    pub fn manifold(&self, pair: Pair, pieces: Pieces, [path_a, path_b]: [&Path; 2]) -> Manifold {
        let (a, b) = (&self[pair[0]], &self[pair[1]]);
        if pair[0] >= WALLS && !(a.flags | b.flags).contains(Flags::CORNERED) {
            return Manifold::of_discs(path_b.position - path_a.position, a.reach, b.reach);
        }
        let placed = |side: usize, path| Placed {
            convex: self.convex(pair[side], pieces[side]),
            path,
            turn: self.turn(pair[side], path),
        };
        Manifold::between(placed(0, path_a), placed(1, path_b), self.fineness(pair))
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

    fn near_pieces_of_concave(
        &self,
        pair: Pair,
        paths: [&Path; 2],
        range: f64,
        visit: &mut dyn FnMut(Pieces),
    ) -> u64 {
        let counts = [self.piece_count(pair[0]), self.piece_count(pair[1])];
        let turns = [self.turn(pair[0], paths[0]), self.turn(pair[1], paths[1])];
        let circle = |side: usize, piece: u16| match self.convex(pair[side], piece) {
            Convex::Piece(piece) => (paths[side].position + turns[side].rotate(piece.centre), piece.reach),
            convex => (paths[side].position, convex.radius()),
        };
        let mut work = u64::from(counts[0]);
        for first in 0..counts[0] {
            let (centre, reach) = circle(0, first);
            let is_near = |(other, other_reach): (DVec2, f64)| match self.convex(pair[0], 0) {
                Convex::Wall { normal, offset } => normal.dot(other) - offset <= other_reach + range,
                _ => centre.distance_squared(other) <= (reach + other_reach + range).powi(2),
            };
            if is_near((paths[1].position, self[pair[1]].reach)) {
                work += u64::from(counts[1]);
                (0..counts[1])
                    .filter(|&second| is_near(circle(1, second)))
                    .for_each(|second| visit([first, second]));
            }
        }
        work
    }
}
