//! A track: a path of lines and true arcs, thickened by a radius.
//!
//! It is touched at its *features*: along an edge, or at a joint. A point that moves along edges which meet
//! without a kink is handed from one to the next, and so never meets the joint between them.

mod edge;
mod overpass;

use std::f64::consts::{PI, TAU};

use glam::DVec2;

use self::edge::Curve;
pub use self::edge::Edge;
use self::overpass::Overpasses;
use super::BoundingBox;
use crate::limits::{self, MAX_POLYGON_POINTS, MAX_SIZE, MIN_SIZE, ValueError};
use crate::number::Exact;
use crate::words::tr;

/// Edges that meet within this angle, in radians, have no kink. It allows for a bend typed as 1.57.
const SMOOTH: f64 = 2e-3;
/// A ball does not follow a bend that it fills by more than this share.
const TIGHT: f64 = 0.98;
/// So many edges share a box, which spares a look at each.
const GROUP: usize = 16;

#[derive(Debug, PartialEq)]
pub struct Track {
    /// As given, in m.
    pub points: Vec<DVec2>,
    /// One between each two points, in radians.
    pub bends: Vec<f64>,
    /// In m.
    pub radius: f64,
    /// None turns by more than a half turn: a longer arc is cut in two.
    pub edges: Vec<Edge>,
    groups: Vec<BoundingBox>,
    is_closed: bool,
    /// Set if a body on one stretch passes another that crosses it.
    pub overpasses: Option<Overpasses>,
}

/// A part of a track that can be touched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    Edge(usize),
    /// Where the edge of that index starts, or the last one ends.
    Joint(usize),
}

/// The surface that a point slides along during one substep, in the track's frame. Its normals face the point.
#[derive(Clone, Copy, Debug)]
pub struct Stretch {
    /// From the end by which the point leaves it, if it does.
    now: Curve,
    later: Curve,
    /// The way out through that end, or zero.
    ahead: DVec2,
}

impl Stretch {
    /// As [`Curve::measure`].
    pub fn measure(&self, point: DVec2) -> (f64, DVec2) {
        if self.ahead.dot(point - self.now.origin) > 0.0 { &self.later } else { &self.now }.measure(point)
    }
}

impl Track {
    /// Bends that are left out are zero.
    pub fn new(points: &[DVec2], bends: &[f64], radius: f64, overpass: bool) -> Result<Self, ValueError> {
        if !(2..=MAX_POLYGON_POINTS).contains(&points.len()) {
            let problem = tr!(track_count, count = points.len());
            return Err(ValueError::new("points", problem));
        }
        if bends.len() >= points.len() {
            let problem = tr!(too_many_bends, most = points.len() - 1, count = bends.len());
            return Err(ValueError::new("bends", problem));
        }
        let (radius, mut bends, mut edges) = (limits::size("radius", radius)?, bends.to_vec(), Vec::new());
        bends.resize(points.len() - 1, 0.0);
        for (ends, &bend) in points.windows(2).zip(&bends) {
            let edge = checked_edge(ends[0], ends[1], bend)?;
            if bend.abs() <= PI {
                edges.push(edge);
            } else {
                let middle = edge.curve.origin;
                edges
                    .extend([Edge::new(ends[0], middle, 0.5 * bend), Edge::new(middle, ends[1], 0.5 * bend)]);
            }
        }
        let around = |edges: &[Edge]| {
            edges.iter().map(|edge| edge.bounds).fold(BoundingBox::EMPTY, BoundingBox::union)
        };
        let groups = edges.chunks(GROUP).map(around).collect();
        let is_closed = points[0].distance(points[points.len() - 1]) <= 1e-9 * radius;
        let overpasses = overpass.then(|| Overpasses::find(&edges, radius, is_closed));
        let mut track = Self { points: points.to_vec(), bends, radius, edges, groups, is_closed, overpasses };
        for joint in 0..track.edges.len() {
            if let Some([before, after]) = track.smooth_edges_at(joint) {
                let border = (track.edges[before].tangents[1] + track.edges[after].tangents[0]).normalize();
                (track.edges[before].borders[1], track.edges[after].borders[0]) = (border, border);
            }
        }
        Ok(track)
    }

    /// Of its middle line, in m.
    pub fn length(&self) -> f64 {
        self.edges.iter().map(Edge::length).sum()
    }

    /// The least box that holds it, turned by this cosine and sine.
    pub fn bounds(&self, turn: DVec2) -> BoundingBox {
        let boxes = self.edges.iter().map(|edge| edge.bounds_turned(turn));
        boxes.fold(BoundingBox::EMPTY, BoundingBox::union).grown(self.radius)
    }

    /// The furthest that its surface gets from the origin, in m.
    pub fn reach(&self) -> f64 {
        let furthest = |edge: &Edge| {
            let Curve { origin, normal, curvature } = edge.curve;
            let centre = edge.bend.signum() * (curvature * origin + normal);
            edge.ends.into_iter().chain(edge.apex(centre)).map(DVec2::length).fold(0.0, f64::max)
        };
        self.edges.iter().map(furthest).fold(0.0, f64::max) + self.radius
    }

    /// How far a point lies outside, in m; zero inside.
    pub fn distance_to(&self, point: DVec2) -> f64 {
        let distances = self.edges.iter().map(|edge| edge.distance_to(point).0);
        (distances.fold(f64::INFINITY, f64::min) - self.radius).max(0.0)
    }

    /// The indices of the edges whose surface is within `range` m of a point.
    pub fn edges_near(&self, point: DVec2, range: f64) -> impl Iterator<Item = usize> + '_ {
        let range = range + self.radius;
        let around = BoundingBox::new(point, point).grown(range);
        (0..self.groups.len())
            .filter(move |&group| self.groups[group].overlaps(&around))
            .flat_map(|group| GROUP * group..self.edges.len().min(GROUP * (group + 1)))
            .filter(move |&index| {
                self.edges[index].bounds.overlaps(&around) && self.edges[index].distance_to(point).0 <= range
            })
    }

    /// A feature's number, which follows the order of edges and then joints.
    pub fn number_of(&self, feature: Feature) -> u16 {
        match feature {
            Feature::Edge(index) => index as u16,
            Feature::Joint(index) => (self.edges.len() + index) as u16,
        }
    }

    /// The feature of that number, if there is one.
    pub fn feature(&self, number: u16) -> Option<Feature> {
        match usize::from(number).checked_sub(self.edges.len()) {
            None => Some(Feature::Edge(number.into())),
            Some(index) => (index <= self.edges.len()).then_some(Feature::Joint(index)),
        }
    }

    /// The joint at that end, 0 or 1, of an edge.
    pub fn joint_at(&self, edge: usize, end: usize) -> usize {
        if self.is_closed { (edge + end) % self.edges.len() } else { edge + end }
    }

    /// In m.
    pub fn joint_point(&self, joint: usize) -> DVec2 {
        self.edges.get(joint).map_or_else(|| self.edges[joint - 1].ends[1], |edge| edge.ends[0])
    }

    /// The indices of the edges that end and that start at a joint.
    fn edges_at(&self, joint: usize) -> [Option<usize>; 2] {
        let last = self.edges.len() - 1;
        [joint.checked_sub(1).or(self.is_closed.then_some(last)), (joint <= last).then_some(joint)]
    }

    /// The two edges of a joint that has no kink.
    fn smooth_edges_at(&self, joint: usize) -> Option<[usize; 2]> {
        let [before, after] = self.edges_at(joint);
        let (before, after) = before.zip(after)?;
        let kink = self.edges[before].tangents[1].distance_squared(self.edges[after].tangents[0]);
        (kink <= SMOOTH * SMOOTH).then_some([before, after])
    }

    pub fn is_smooth_at(&self, joint: usize) -> bool {
        self.smooth_edges_at(joint).is_some()
    }

    /// Whether a joint is nearer than its edges to what lies in that direction from it.
    pub fn is_tip(&self, joint: usize, direction: DVec2) -> bool {
        let [before, after] = self.edges_at(joint);
        before.is_none_or(|edge| self.edges[edge].tangents[1].dot(direction) > 0.0)
            && after.is_none_or(|edge| self.edges[edge].tangents[0].dot(direction) < 0.0)
    }

    /// Whether a flat face in that direction can rest on a joint: on a kink or an end, or where the track
    /// starts to bend away from the face.
    pub fn bears_face(&self, joint: usize, direction: DVec2) -> bool {
        self.smooth_edges_at(joint).is_none_or(|[before, after]| {
            let left = self.edges[after].tangents[0].perp_dot(direction);
            (self.edges[before].bend * left < 0.0) != (self.edges[after].bend * left < 0.0)
        })
    }

    /// The curvature, in 1/m, of the path of a point that keeps `radius` m from the surface on its side of an
    /// edge: positive inside a bend. `None` if the bend is too tight for it.
    pub fn path_curvature(&self, edge: usize, point: DVec2, radius: f64) -> Option<f64> {
        let curve = &self.edges[edge].curve;
        let curvature = curve.curvature * curve.measure(point).0.signum();
        let filled = curvature * (radius + self.radius);
        (filled <= TIGHT).then(|| curvature / (1.0 - filled))
    }

    /// The edge that a ball of `radius` m at `point` lies over, found by going from `edge` toward the ball
    /// over joints without a kink. `None` if a kink, an end or too tight a bend is in the way.
    pub fn follow(&self, mut edge: usize, point: DVec2, radius: f64) -> Option<usize> {
        let mut came_by = None;
        for _ in 0..=self.edges.len() {
            let Some(end) = self.edges[edge].end_passed(point) else { return Some(edge) };
            let both = self.smooth_edges_at(self.joint_at(edge, end))?;
            if came_by == Some(end) {
                // Rounding leaves the ball between the two.
                return Some(both[0]);
            }
            both.iter().try_for_each(|&edge| self.path_curvature(edge, point, radius).map(drop))?;
            (edge, came_by) = (both[end], Some(1 - end));
        }
        None
    }

    /// The edge that a point lies over or beyond the end of, found by going from `edge` toward it, kinks or not.
    pub fn ride(&self, mut edge: usize, point: DVec2) -> usize {
        let way = self.edges[edge].end_nearest(point);
        for _ in 0..self.edges.len() {
            let end = self.edges[edge].end_nearest(point).filter(|&end| Some(end) == way);
            let Some(next) = end.and_then(|end| self.edges_at(self.joint_at(edge, end))[end]) else { break };
            edge = next;
        }
        edge
    }

    /// Whether a body at `point` of that `reach`, in m, which rides the edge `ridden`, passes the edge `other`.
    pub fn passes(&self, ridden: usize, other: usize, point: DVec2, reach: f64) -> bool {
        let parts =
            |overpasses: &Overpasses| overpasses.part(&self.edges, [(ridden, point), (other, point)], reach);
        ridden != other && self.overpasses.as_ref().is_some_and(parts)
    }

    /// What a ball of `radius` m over `edge` slides along, on its way between two points.
    pub fn stretch(&self, edge: usize, [from, to]: [DVec2; 2], radius: f64) -> Stretch {
        let Edge { curve, ends, tangents, borders, .. } = self.edges[edge];
        let side = curve.measure(from).0.signum();
        let (later, end) = (self.follow(edge, to, radius), self.edges[edge].end_passed(to));
        match later.filter(|&later| later != edge).zip(end) {
            Some((later, end)) => Stretch {
                now: Curve { origin: ends[end], normal: tangents[end].perp(), ..curve }.facing(side),
                later: self.edges[later].curve.facing(side),
                ahead: if end == 1 { borders[1] } else { -borders[0] },
            },
            None => Stretch { now: curve.facing(side), later: curve, ahead: DVec2::ZERO },
        }
    }
}

fn checked_edge(start: DVec2, end: DVec2, bend: f64) -> Result<Edge, ValueError> {
    let chord = limits::vector("points", start)?.distance(limits::vector("points", end)?);
    if !(MIN_SIZE * (1.0 - 1e-9)..=MAX_SIZE * (1.0 + 1e-9)).contains(&chord) {
        return Err(ValueError::new("points", tr!(track_spacing)));
    }
    if bend.is_nan() || bend.abs() >= TAU {
        let problem = tr!(bend_too_large, bend = Exact(bend).to_string());
        return Err(ValueError::new("bends", problem));
    }
    let edge = Edge::new(start, end, bend);
    if bend.abs() > PI && 2.0 / edge.curve.curvature.abs() > MAX_SIZE {
        return Err(ValueError::new("bends", tr!(arc_too_wide, bend = Exact(bend).to_string())));
    }
    Ok(edge)
}
