//! Pairs in which one body is a track. Their pieces are a feature of the track and a part of the other body,
//! and each such pair of pieces touches at one point.

use glam::DVec2;
use smallvec::SmallVec;

use super::body::Flags;
use super::set::Bodies;
use crate::geometry::{Convex, Edge, FIRST_CORNER, Feature, OnTrack, Path, Placed, Shape, Stretch, Track};
use crate::physics::engine::error_control::{MOST_CUTS, SWING};
use crate::physics::engine::slots::{Pair, Pieces};

/// The most substeps that a body's turning asks for.
const MOST_FOR_TURNING: f64 = 64.0;
/// The largest disc that a face rolls on, as a multiple of its body's reach.
const LARGEST_DISC: f64 = 1e3;

/// A track and another body at some instant.
pub struct TrackPair<'a> {
    track: &'a Track,
    /// The track's side of the pair, 0 or 1.
    pub side: usize,
    shape: &'a Shape,
    paths: [Path; 2],
    other: OnTrack,
    /// The edge that the other body rode at the start of the slice, if the track crosses itself.
    ridden: Option<usize>,
}

impl<'a> Bodies<'a> {
    #[inline(always)]
    pub fn has_track(&self, pair: Pair) -> bool {
        (self[pair[0]].flags | self[pair[1]].flags).contains(Flags::CONCAVE) && self.either_is_track(pair)
    }

    #[inline(never)]
    fn either_is_track(&self, pair: Pair) -> bool {
        pair.iter().any(|&slot| self.body(slot).is_some_and(|body| body.shape().as_track().is_some()))
    }

    /// The pair where `paths` start, if one of the two is a track.
    #[inline(always)]
    pub fn track_pair(&self, pair: Pair, paths: [&Path; 2]) -> Option<TrackPair<'a>> {
        if self.has_track(pair) { self.place_on_track(pair, paths) } else { None }
    }

    #[inline(never)]
    fn place_on_track(&self, pair: Pair, paths: [&Path; 2]) -> Option<TrackPair<'a>> {
        let shapes = [self.body(pair[0])?.shape(), self.body(pair[1])?.shape()];
        let side = usize::from(shapes[0].as_track().is_none());
        let [track, other] = [side, 1 - side].map(|side| Placed {
            convex: Convex::Disc(0.0),
            path: paths[side],
            turn: self.turn(pair[side], paths[side]),
        });
        Some(TrackPair {
            track: shapes[side].as_track()?,
            side,
            shape: shapes[1 - side],
            paths: [*track.path, *other.path],
            other: OnTrack::new(&track, &other),
            ridden: self.ride_of(pair),
        })
    }
}

impl TrackPair<'_> {
    /// Calls `visit`, in order, with the pieces within `range` m, and returns the work that it took. With
    /// `every_edge` it adds the edges that a point is not over yet, which only a search ahead needs.
    pub fn near_pieces(&self, range: f64, every_edge: bool, visit: &mut dyn FnMut(Pieces)) -> u64 {
        let Self { track, shape, other, .. } = *self;
        let (mut found, mut work) = (SmallVec::<[Pieces; 16]>::new(), 1 + track.edges.len() as u64 / 64);
        let mut add = |feature: Feature, part: u16| {
            let number = track.number_of(feature);
            found.push(if self.side == 0 { [number, part] } else { [part, number] });
        };
        let corners = (0..).map_while(|index| Some((FIRST_CORNER + index, shape.corner(index.into())?)));
        let points = corners.chain(shape.is_circle().then_some((0, (DVec2::ZERO, shape.rounding()))));
        let points: SmallVec<[_; 4]> =
            points.map(|(part, (point, radius))| (part, other.point(point), radius)).collect();
        let pieces = if shape.is_circle() { &[] } else { shape.pieces() };
        let ridden = self.ridden.map(|edge| track.ride(edge, other.centre));
        let is_met = |&edge: &usize| {
            ridden.is_none_or(|ridden| !track.passes(ridden, edge, other.centre, shape.reach()))
        };
        for edge in track.edges_near(other.centre, shape.reach() + range).filter(is_met) {
            work += 2 * (points.len() + pieces.len()) as u64;
            let joints = [0, 1].map(|end| track.joint_at(edge, end));
            let limit = |radius: f64| track.radius + radius + range;
            let joints_near = |point: DVec2, radius: f64| {
                joints
                    .into_iter()
                    .filter(move |&joint| track.joint_point(joint).distance(point) <= limit(radius))
            };
            for &(part, point, radius) in &points {
                if track.edges[edge].distance_to(point).0 <= limit(radius)
                    && (every_edge || track.follow(edge, point, radius) == Some(edge))
                {
                    add(Feature::Edge(edge), part);
                }
                let kinks = joints_near(point, radius).filter(|&joint| !track.is_smooth_at(joint));
                kinks.for_each(|joint| add(Feature::Joint(joint), part));
            }
            for (part, piece) in (0..).zip(pieces).filter(|(_, piece)| piece.corners.len() > 1) {
                let middle = other.point(piece.centre);
                if track.edges[edge].distance_to(middle).0 <= limit(piece.reach) {
                    add(Feature::Edge(edge), part);
                    joints_near(middle, piece.reach).for_each(|joint| add(Feature::Joint(joint), part));
                }
            }
        }
        found.sort_unstable();
        found.dedup();
        found.into_iter().for_each(visit);
        work
    }

    /// For a disc or a corner on an edge: the edge that it is over now, and where it is in its own frame, with its radius.
    fn sliding(&self, pieces: Pieces) -> Option<(usize, DVec2, f64)> {
        let Feature::Edge(edge) = self.track.feature(pieces[self.side])? else { return None };
        let part = self.shape.part(pieces[1 - self.side])?;
        let (own, radius) = (part.point()?, part.radius());
        Some((self.track.follow(edge, self.other.point(own), radius)?, own, radius))
    }

    /// Whether two pairs of pieces name one contact, as when a ball has rolled on to the next edge.
    pub fn is_one_contact(&self, first: Pieces, second: Pieces) -> bool {
        first == second
            || (first[1 - self.side] == second[1 - self.side]
                && self.sliding(first).is_some_and(|sliding| Some(sliding) == self.sliding(second)))
    }

    /// Where a point of the other body will be in the track's frame after `duration` s.
    fn ahead(&self, own: DVec2, duration: f64) -> DVec2 {
        let [track, other] = self.paths.map(|path| path.at(path.start + duration).pose());
        track.to_local(other.to_world(own))
    }

    /// For a disc or a corner on an edge: what it slides along in the next `duration` s.
    pub fn stretch(&self, pieces: Pieces, duration: f64) -> Option<Stretch> {
        let (edge, own, radius) = self.sliding(pieces)?;
        let points = [self.other.point(own), self.ahead(own, duration)];
        Some(self.track.stretch(edge, points, radius))
    }

    /// For a face on an arc: that arc.
    fn rolling(&self, pieces: Pieces) -> Option<&Edge> {
        match (self.track.feature(pieces[self.side])?, self.shape.part(pieces[1 - self.side])?) {
            (Feature::Edge(edge), Convex::Piece(_)) => {
                Some(&self.track.edges[edge]).filter(|edge| !edge.is_straight())
            }
            _ => None,
        }
    }

    /// The most that the two turn against each other in the next `duration` s, in radians.
    fn turning(&self, duration: f64) -> f64 {
        let [track, other] = &self.paths;
        let (spin, gain) = (other.spin - track.spin, other.angular_acceleration - track.angular_acceleration);
        duration * spin.abs().max((spin + duration * gain).abs())
    }

    /// For a face that touches an arc at `point`: the radius, in m, of the disc that it rolls on for `duration` s,
    /// and the direction to its centre. That is the arc's own, unless the contact would then run off the face.
    pub fn disc_under(&self, pieces: Pieces, point: DVec2, duration: f64) -> Option<(f64, DVec2)> {
        let curve = self.rolling(pieces)?.curve;
        let most = self.shape.reach() * LARGEST_DISC.min(2.0 * SWING / self.turning(duration));
        Some((most.min(1.0 / curve.curvature.abs()), curve.curvature.signum() * curve.measure(point).1))
    }

    /// The substeps, a power of two, in which a contact can follow the track for `duration` s.
    pub fn substeps(&self, pieces: Pieces, duration: f64) -> u32 {
        let turning = if self.shape.is_circle() { 0.0 } else { self.turning(duration) };
        let rolling = self
            .rolling(pieces)
            .map_or(0.0, |arc| turning / (arc.curve.curvature.abs() * self.shape.reach()));
        let wanted = (turning / SWING).max(rolling / SWING).min(MOST_FOR_TURNING);
        let wanted = wanted.max(self.sliding_turn(pieces, duration) / SWING);
        (wanted.min(f64::from(MOST_CUTS).powi(2)).ceil() as u32).next_power_of_two()
    }

    /// How far, in radians, the sharpest bend within its reach would turn a sliding point in `duration` s.
    fn sliding_turn(&self, pieces: Pieces, duration: f64) -> f64 {
        let Some((_, own, radius)) = self.sliding(pieces) else { return 0.0 };
        let point = self.other.point(own);
        let ([track, other], place) = (&self.paths, self.paths[1].pose().to_world(own));
        let speed =
            other.velocity_of(place - other.position).distance(track.velocity_of(place - track.position));
        let curvatures = self.track.edges_near(point, radius + speed * duration).filter_map(|edge| {
            // The side of an edge that is some way ahead is not known yet, so both count.
            let bare = self.track.edges[edge].curve.curvature.abs();
            Some(self.track.path_curvature(edge, point, radius)?.max(bare))
        });
        speed * duration * curvatures.fold(0.0, f64::max)
    }
}
