//! Lays bodies on a surface that they are near: turned to its slope and touching exactly, so that they start
//! with no drop and no bounce.

use std::f64::consts::TAU;

use glam::DVec2;

use super::obstacle::{self, Gap, Obstacle};
use crate::geometry::{Piece, Pose};
use crate::physics::{Body, BodyId, World, centre_of_mass};

/// Lengths below this share of the load's reach, and angles below it in radians, are rounding.
const EXACT: f64 = 1e-12;
/// The most that a load is turned, in radians: a triangle may need 60°.
const MOST_TURN: f64 = 1.1;
/// The sine of the least angle between two surfaces that a load is wedged between.
const LEAST_WEDGE: f64 = 0.25;
/// Bounds on the work: the surfaces that are tried, the rounds of a search, and the pairs of corners in a round.
const MOST_TRIES: usize = 6;
const MOST_ROUNDS: usize = 40;
const MOST_PAIRS: usize = 40_000;

/// Where bodies come to lie.
#[derive(Clone, Copy, Debug)]
pub struct Seat {
    /// Their centre of mass before, in m.
    from: DVec2,
    /// Where that goes, and how far they turn about it.
    pub to: Pose,
    /// Out of the surface.
    pub normal: DVec2,
    /// The point of their underside below the centre, in m.
    pub foot: DVec2,
}

impl Seat {
    /// The pose of one of the bodies once it is seated.
    pub fn pose_of(&self, body: &Body) -> Pose {
        let angle = body.angle() + self.to.angle;
        // A block that goes back to the floor is exactly level.
        let whole = angle.to_degrees().round().to_radians() + 0.0;
        let angle = if self.to.angle != 0.0 && (angle - whole).abs() < 0.1 * EXACT { whole } else { angle };
        Pose::new(self.to.to_world(body.position() - self.from), angle)
    }
}

/// The seat for `bodies` as one rigid load, on what is within `range` m of it and `counts`. A load that `turns`
/// is laid on its nearest side. There is none for a fixed body, or where the load would lie in something else.
pub fn find(
    bodies: &[Body],
    turns: bool,
    world: &World,
    range: f64,
    counts: impl Fn(BodyId, &Body) -> bool,
) -> Option<Seat> {
    let centre = match bodies {
        _ if bodies.iter().any(|body| body.mass().is_infinite()) => return None,
        [body] => body.position(),
        _ => centre_of_mass(bodies)?,
    };
    let own = |body| obstacle::pieces(body, Pose::new(Body::position(body) - centre, Body::angle(body)));
    let pieces: Vec<Piece> = bodies.iter().flat_map(own).collect();
    let corners: Vec<Corner> = pieces
        .iter()
        .flat_map(|piece| piece.points().map(|at| Corner { at, radius: piece.radius }))
        .collect();
    let reach = corners.iter().map(|corner| corner.at.length() + corner.radius).fold(0.0, f64::max);
    let range = range.min(reach);
    let around = 2.0 * (reach + range);

    let near = world.body_ids().zip(world.bodies()).filter(|&(id, other)| {
        other.position().distance(centre) <= other.reach() + around
            && bodies.iter().any(|body| body.may_meet(other))
            && counts(id, other)
    });
    let walls = world.settings().walls().into_iter().flat_map(|room| Obstacle::of_room(room, centre, around));
    let obstacles: Vec<Obstacle> =
        walls.chain(near.flat_map(|(id, body)| Obstacle::of_body(id, body, centre, around))).collect();
    if corners.len() * obstacles.iter().map(|it| it.piece.corners.len()).sum::<usize>() > MOST_PAIRS {
        return None;
    }
    let up = (-bodies[0].gravity_in(world.settings())).try_normalize().unwrap_or(DVec2::Y);
    // Far from the origin, a gap is only as exact as the coordinates.
    let exact = EXACT * reach + 4.0 * f64::EPSILON * centre.length();
    Search { pieces, corners, obstacles, centre, reach, range, exact, up, turns }.seat()
}

/// A corner of the load, from its centre, and how far its outline lies outside that. Both are in m.
#[derive(Clone, Copy)]
struct Corner {
    at: DVec2,
    radius: f64,
}

/// The load on its way to lying on one obstacle.
#[derive(Clone, Copy)]
struct Lying<'a> {
    host: &'a Obstacle,
    pose: Pose,
    normal: DVec2,
    /// The two ends of the side that it lies on, unless it touches at a point.
    base: Option<[Corner; 2]>,
}

/// Lengths are in m.
struct Search {
    /// From the centre.
    pieces: Vec<Piece>,
    corners: Vec<Corner>,
    obstacles: Vec<Obstacle>,
    centre: DVec2,
    reach: f64,
    range: f64,
    exact: f64,
    up: DVec2,
    turns: bool,
}

impl Search {
    fn seat(&self) -> Option<Seat> {
        let load = self.load(Pose::new(self.centre, 0.0));
        let mut tries: Vec<Lying> = self.obstacles.iter().flat_map(|host| self.tries(host, &load)).collect();
        // What bears the load goes before what is beside it or above.
        let cost = |it: &Lying| {
            let bears = it.normal.dot(self.up) > 0.1;
            it.pose.position.distance(self.centre) + if bears { 0.0 } else { 2.0 * self.range }
        };
        tries.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
        let Lying { pose, normal, .. } = tries.into_iter().take(MOST_TRIES).find_map(|lying| {
            let resting = self.lowered(lying)?;
            self.wedged(resting).into_iter().chain([resting]).find(|it| self.is_clear(it.pose))
        })?;
        let depth = self.depth(DVec2::from_angle(-pose.angle).rotate(-normal));
        Some(Seat { from: self.centre, to: pose, normal, foot: pose.position - depth * normal })
    }

    fn load(&self, pose: Pose) -> Vec<Piece> {
        self.pieces.iter().map(|piece| obstacle::placed(piece, pose)).collect()
    }

    /// How far the load, not turned, reaches from its centre in a direction.
    fn depth(&self, direction: DVec2) -> f64 {
        self.corners.iter().map(|corner| corner.at.dot(direction) + corner.radius).fold(f64::MIN, f64::max)
    }

    /// The ways in which the load might lie on an obstacle.
    fn tries<'a>(&self, host: &'a Obstacle, load: &[Piece]) -> Vec<Lying<'a>> {
        let gap = host.gap(load);
        if gap.width > self.range {
            return Vec::new();
        }
        // A wheel is put over a cart on purpose, but nothing is meant to lie in a ramp.
        let deepest = if host.is_fixed { self.reach + self.range } else { self.range };
        let lying = |drop: f64, normal: DVec2, turn, base| {
            let pose = Pose::new(self.centre - drop * normal, turn);
            (drop >= -deepest).then_some(Lying { host, pose, normal, base })
        };
        let on_face = |Gap { width: height, normal }| {
            let (turn, base) = self.base(-normal).map_or((0.0, None), |(turn, base)| (turn, Some(base)));
            let depth = self.depth(DVec2::from_angle(-turn).rotate(-normal));
            // A corner that is near counts, unless the turn would then drop the load a long way.
            let slack = (self.depth(-normal) - depth).min(0.5 * depth).max(0.0);
            lying(height - depth, normal, turn, base)
                .filter(|_| height > -self.range && height - depth <= self.range + slack)
        };
        let is_round = self.corners.len() == 1 || host.piece.corners.len() == 1;
        let is_outside = host.piece.distance_to(self.centre) > 0.0;
        let at_a_point = lying(gap.width, gap.normal, 0.0, None).filter(|_| is_round && is_outside);
        host.faces(self.centre).into_iter().filter_map(on_face).chain(at_a_point).collect()
    }

    /// The least turn, in radians, that brings a side of the load to face `down`, and the ends of that side.
    /// A side that it would topple from comes second.
    fn base(&self, down: DVec2) -> Option<(f64, [Corner; 2])> {
        let depth = |corner: &Corner, down: DVec2| corner.at.dot(down) + corner.radius;
        let corners = || self.corners.iter().filter(|_| self.turns);
        let lowest = corners().max_by(|a, b| depth(a, down).total_cmp(&depth(b, down)))?;
        // The load is tipped either way about its lowest corner, until another is as low.
        let mut tips = [f64::INFINITY; 2];
        for corner in corners() {
            let (line, step) = (corner.at - lowest.at, lowest.radius - corner.radius);
            if line.length() > step.abs() + self.exact {
                let bearing = down.perp_dot(line).atan2(down.dot(line)).rem_euclid(TAU);
                let level = (step / line.length()).acos();
                tips = [tips[0].min(bearing - level), tips[1].min(TAU - bearing - level)];
            }
        }
        let side = |(tip, sense): (f64, f64)| {
            let turn = if tip < EXACT { 0.0 } else { sense * tip };
            let down = DVec2::from_angle(-turn).rotate(down);
            let level = self.depth(down) - 1e3 * self.exact;
            let (low, along) =
                (corners().filter(|it| depth(it, down) >= level), |it: &Corner| down.perp_dot(it.at));
            let order = |a: &&Corner, b: &&Corner| along(a).total_cmp(&along(b));
            let ends = [*low.clone().min_by(order)?, *low.max_by(order)?];
            Some((along(&ends[0]) * along(&ends[1]) > 0.0, turn, ends))
        };
        let sides = tips.into_iter().zip([-1.0, 1.0]).filter(|(tip, _)| *tip <= MOST_TURN).filter_map(side);
        sides
            .min_by(|a, b| a.0.cmp(&b.0).then(a.1.abs().total_cmp(&b.1.abs())))
            .map(|(_, turn, ends)| (turn, ends))
    }

    /// What the load lies on. A side may span several edges of a track.
    fn bearers<'a>(&'a self, lying: Lying<'a>) -> impl Iterator<Item = &'a Obstacle> {
        let track = |obstacle: &Obstacle| obstacle.of_track.as_ref().map(|(id, _)| *id);
        let spanned = lying.base.and(track(lying.host));
        (self.obstacles.iter())
            .filter(move |&it| std::ptr::eq(it, lying.host) || spanned.is_some() && track(it) == spanned)
    }

    /// The turn, in radians, that brings both ends of the base equally near to a track that lies under both.
    fn rocking(&self, lying: Lying) -> Option<f64> {
        let ends = lying.base?.map(|corner| (lying.pose.to_world(corner.at), corner.radius));
        let [first, second] = ends.map(|(point, radius)| {
            let edges = self.bearers(lying).filter_map(|it| it.of_track.as_ref()).map(|(_, edge)| edge);
            let nearest = edges.min_by(|a, b| a.distance_to(point).0.total_cmp(&b.distance_to(point).0))?;
            let (height, normal) = nearest.curve.measure(point);
            nearest.end_nearest(point).is_none().then(|| height * normal.dot(lying.normal).signum() - radius)
        });
        Some((first? - second?) / (ends[1].0 - ends[0].0).perp_dot(lying.normal))
            .filter(|turn| (EXACT..MOST_TURN).contains(&turn.abs()))
    }

    /// Brings the load to touch its host.
    fn lowered<'a>(&'a self, mut lying: Lying<'a>) -> Option<Lying<'a>> {
        for round in 0..MOST_ROUNDS {
            let turn = self.rocking(lying).filter(|_| round < MOST_ROUNDS - 8);
            lying.pose.angle += turn.unwrap_or(0.0);
            lying.normal = DVec2::from_angle(turn.unwrap_or(0.0)).rotate(lying.normal);
            let load = self.load(lying.pose);
            let gaps = self.bearers(lying).map(|it| it.gap(&load));
            let gap = obstacle::narrowest(gaps.filter(|gap| gap.normal.dot(lying.normal) > 0.5));
            if gap.width.abs() > self.reach + self.range {
                return None;
            }
            lying.normal = if lying.base.is_some() { lying.normal } else { gap.normal };
            lying.pose.position -= gap.width / gap.normal.dot(lying.normal) * lying.normal;
            if turn.is_none() && gap.width.abs() <= self.exact {
                return Some(lying);
            }
        }
        None
    }

    /// Slides the load along its host until it also touches what is close beside it, or what it lies in.
    fn wedged<'a>(&'a self, mut lying: Lying<'a>) -> Option<Lying<'a>> {
        let steepness = |gap: Gap, lying: Lying| lying.normal.perp().dot(gap.normal);
        let load = self.load(lying.pose);
        let (beside, _) = (self.obstacles.iter().map(|it| (it, it.gap(&load))))
            .filter(|&(_, gap)| gap.width < 0.5 * self.range * steepness(gap, lying).abs())
            .filter(|&(_, gap)| steepness(gap, lying).abs() > LEAST_WEDGE)
            .filter(|&(it, gap)| it.is_fixed || gap.width > -self.range)
            .min_by(|a, b| a.1.width.total_cmp(&b.1.width))?;
        for _ in 0..MOST_ROUNDS {
            let gap = beside.gap(&self.load(lying.pose));
            if steepness(gap, lying).abs() < LEAST_WEDGE {
                return None;
            } else if gap.width.abs() <= self.exact {
                return Some(lying);
            }
            lying.pose.position -= gap.width / steepness(gap, lying) * lying.normal.perp();
            lying = self.lowered(lying)?;
        }
        None
    }

    /// Whether the load lies in nothing, and is still among the obstacles that are known.
    fn is_clear(&self, pose: Pose) -> bool {
        let load = self.load(pose);
        pose.position.distance(self.centre) <= self.reach + 2.0 * self.range
            && self.obstacles.iter().all(|it| it.gap(&load).width >= -1e3 * self.exact)
    }
}
