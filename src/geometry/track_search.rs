//! When something first hits one feature of a track.
//!
//! A plane overstates the room inside an arc. There a point is like a weight on a rope from the arc's
//! centre, whose room is bounded from below by a parabola all the same.

use glam::DVec2;

use super::Path;
use super::manifold::track::OnTrack;
use super::manifold::{Convex, Manifold, Placed};
use super::piece::Piece;
use super::time_of_impact::{ImpactSearch, Outlook, TimeOfImpact, pull_to_plane, time_to_close};
use super::track::{Edge, Feature, Track};

impl ImpactSearch {
    /// The track is the first of both pairs. Each round adds to `work`.
    pub(super) fn track(
        &self,
        (track, feature): (&Track, Feature),
        other: Convex<'_>,
        paths: [&Path; 2],
        work: &mut u64,
    ) -> Option<TimeOfImpact> {
        self.advance(|time, slack| {
            *work += 16;
            let mut now = paths.map(|path| path.at(time));
            if let Convex::Disc(_) = other {
                // A disc's turning changes no gap.
                (now[1].spin, now[1].angular_acceleration) = (0.0, 0.0);
            }
            let [a, b] = [Placed::new(Convex::Track(track, feature), &now[0]), Placed::new(other, &now[1])];
            let manifold = Manifold::between(a, b, self.precision);
            if let Some(point) = manifold.points().iter().find(|point| point.gap <= self.precision.rounding) {
                let speed = manifold.closing_speed(point, a.path, b.path);
                if speed > self.least_speed {
                    return Outlook::Closing(speed);
                }
            }
            Outlook::SafeFor(match (feature, other) {
                (Feature::Edge(edge), Convex::Piece(piece)) => {
                    self.time_to_bulge(&track.edges[edge], piece, [a, b], slack)
                }
                (Feature::Edge(edge), _) => self.time_to_edge(&track.edges[edge], [a, b], slack),
                (Feature::Joint(joint), _) => self.time_to_joint(track.joint_point(joint), [a, b], slack),
            })
        })
    }

    /// For a disc or a corner.
    fn time_to_edge(&self, edge: &Edge, [a, b]: [Placed<'_>; 2], slack: f64) -> f64 {
        let (own, left) = (b.convex.point().unwrap_or_default(), self.until - a.path.start);
        let (point, radii) = (OnTrack::new(&a, &b).point(own), a.convex.radius() + b.convex.radius());
        let (distance, direction) = edge.distance_to(point);
        let left_side = match edge.end_nearest(point) {
            Some(end) => edge.tangents[end].perp(),
            None => edge.curve.measure(point).1,
        };
        // No part of the edge lies within the circle of this curvature that touches it here.
        let curvature = (edge.curve.curvature * left_side.dot(direction)).max(0.0);
        let (gap, arm) = (distance - radii, b.turn.rotate(own));
        // The radius of the circle that the point itself is free to move in.
        // Which sign of zero `max` returns differs between builds.
        let room = (1.0 / curvature.abs() - radii).max(gap).max(slack);
        let (normal, share) = (a.turn.rotate(direction), 1.0 - gap.max(0.0) / room);
        let rate = normal.dot(b.path.velocity_of(arm) - a.path.velocity_of(a.turn.rotate(point)));
        let pull = share * pull_to_plane(a.path, b.path, normal, own.length(), left)
            + top_speed(a.path, b.path, own.length(), left).powi(2) / room;
        self.safe_for(gap * 0.5 * (1.0 + share), share * rate, pull, slack)
    }

    /// For anything: a joint is a disc on the track.
    fn time_to_joint(&self, joint: DVec2, [a, b]: [Placed<'_>; 2], slack: f64) -> f64 {
        let (arm, left) = (a.turn.rotate(joint), self.until - a.path.start);
        let at_joint = Path { position: a.path.position + arm, ..Path::default() };
        let (normal, gap) = if let Some(own) = b.convex.point() {
            let between = at_joint.position - b.path.position - b.turn.rotate(own);
            (between.normalize_or_zero(), between.length() - a.convex.radius() - b.convex.radius())
        } else {
            let disc = Placed::new(Convex::Disc(a.convex.radius()), &at_joint);
            let Manifold { normal, separation, .. } = Manifold::between(b, disc, self.precision);
            (normal, separation)
        };
        let rate =
            normal.dot(a.path.velocity_of(arm) - b.path.velocity_of(at_joint.position - b.path.position));
        self.safe_for(gap, rate, pull_to_plane(b.path, a.path, normal, joint.length(), left), slack)
    }

    /// For a piece's faces and the outside of an arc.
    fn time_to_bulge(&self, arc: &Edge, piece: &Piece, [a, b]: [Placed<'_>; 2], slack: f64) -> f64 {
        if arc.is_straight() {
            return f64::INFINITY;
        }
        let (other, left) = (OnTrack::new(&a, &b), self.until - a.path.start);
        let centre = (arc.curve.origin + arc.curve.normal / arc.curve.curvature).length();
        let top_spin = a.path.top_spin(left) + b.path.top_spin(left);
        let of_face = |corner: usize| {
            let bulge = other.bulge(arc, piece, corner);
            let (normal, arm) = (-a.turn.rotate(bulge.normal), a.turn.rotate(bulge.apex));
            let gap = bulge.distance - a.convex.radius() - piece.radius;
            let pull = pull_to_plane(b.path, a.path, normal, centre, left);
            let until_touch = if bulge.can_touch || gap > self.precision.rounding {
                let face = b.path.velocity_of(a.path.position + arm - b.path.position);
                self.safe_for(gap, normal.dot(a.path.velocity_of(arm) - face), pull, slack)
            } else {
                // The face is within the circle, and has to leave it before it can land on it.
                let leaving =
                    (-gap).max(0.0) / top_speed(b.path, a.path, centre, left).max(f64::MIN_POSITIVE);
                leaving + time_to_close(slack, 0.0, pull)
            };
            until_touch.max(bulge.beyond / top_spin)
        };
        let faces = (0..piece.corners.len()).filter(|&corner| !piece.corners[corner].cut);
        faces.map(of_face).fold(f64::INFINITY, f64::min)
    }
}

/// The fastest, in m/s, that a point `arm` m out on `body` moves in the frame of `owner` within `duration` s.
fn top_speed(owner: &Path, body: &Path, arm: f64, duration: f64) -> f64 {
    let centres =
        body.velocity.distance(owner.velocity) + body.acceleration.distance(owner.acceleration) * duration;
    let furthest = body.position.distance(owner.position) + centres * duration + arm;
    centres + body.top_spin(duration) * arm + owner.top_spin(duration) * furthest
}
