//! The manifold of one feature of a track with a disc, a corner or a piece. It has one point at most.
//!
//! A disc or a corner touches an edge or a joint. A piece's faces touch joints, and the outside of arcs.
//! So a box in a bowl has two manifolds, each with its own normal.

use glam::DVec2;

use super::disc::piece_and_disc;
use super::{Anchor, Convex, Manifold, Placed, Point, unturn};
use crate::geometry::Piece;
use crate::geometry::track::{Edge, Feature, Track};

/// Another body in a track's frame.
#[derive(Clone, Copy, Debug)]
pub struct OnTrack {
    /// In m.
    pub centre: DVec2,
    turn: DVec2,
}

impl OnTrack {
    pub fn new(track: &Placed<'_>, other: &Placed<'_>) -> Self {
        let centre = unturn(track.turn, other.path.position - track.path.position);
        Self { centre, turn: unturn(track.turn, other.turn) }
    }

    /// A point of the other body's frame.
    pub fn point(&self, own: DVec2) -> DVec2 {
        self.centre + self.turn.rotate(own)
    }

    /// How the face that starts at that corner stands to an arc's whole circle.
    pub fn bulge(&self, arc: &Edge, piece: &Piece, corner: usize) -> Bulge {
        let [start, end] = [corner, piece.next(corner)].map(|corner| self.point(piece.corners[corner].point));
        let normal = -self.turn.rotate(piece.corners[corner].normal);
        let angle = arc.angle_toward(normal);
        let apex = arc.point_at_angle(angle);
        let (distance, beyond) = (normal.dot(start - apex), angle.abs() - 0.5 * arc.bend.abs());
        let is_over_face = (0.0..=start.distance_squared(end)).contains(&(apex - start).dot(end - start));
        Bulge { apex, normal, distance, beyond, can_touch: is_over_face && beyond <= 0.0 && distance >= 0.0 }
    }
}

/// Where a circle comes nearest to a face, in the track's frame.
pub struct Bulge {
    /// In m.
    pub apex: DVec2,
    /// From there to the face.
    pub normal: DVec2,
    /// In m, without the radii.
    pub distance: f64,
    /// How far the apex lies beyond the arc's ends, in radians.
    pub beyond: f64,
    /// It is on the arc, and in front of the face.
    pub can_touch: bool,
}

/// Two cores at their nearest, in the track's frame.
struct Nearest {
    on_track: DVec2,
    normal: DVec2,
    /// In m.
    distance: f64,
    anchor: Anchor,
}

impl Manifold {
    /// With the track as its first body.
    pub(super) fn on_track(track: &Track, feature: Feature, [a, b]: [Placed<'_>; 2]) -> Self {
        let (other, radius) = (OnTrack::new(&a, &b), b.convex.radius());
        let nearest = match (feature, b.convex, b.convex.point()) {
            (Feature::Edge(edge), _, Some(point)) => edge_and_point(track, edge, other.point(point), radius),
            (Feature::Joint(joint), _, Some(point)) => joint_and_point(track, joint, other.point(point)),
            (Feature::Joint(joint), Convex::Piece(piece), _) => joint_and_faces(track, joint, piece, other),
            (Feature::Edge(edge), Convex::Piece(piece), _) => {
                let edge = &track.edges[edge];
                if let Some((distance, normal)) = way_off(edge, piece, other) {
                    let separation = distance - track.radius - radius;
                    return Self { normal: a.turn.rotate(normal), separation, ..Self::default() };
                }
                arc_and_faces(edge, piece, other)
            }
            _ => None,
        };
        let Some(Nearest { on_track, normal, distance, anchor }) = nearest else {
            return Self::apart();
        };
        let core = b.convex.point().map_or_else(
            || a.turn.rotate(on_track + distance * normal - other.centre),
            |point| b.turn.rotate(point),
        );
        let curvature = match (feature, b.convex.point()) {
            (Feature::Edge(edge), Some(point)) => (track.follow(edge, other.point(point), radius))
                .and_then(|edge| track.path_curvature(edge, other.point(point), radius)),
            _ => None,
        };
        let normal = a.turn.rotate(normal);
        let point = Point {
            arm_a: a.turn.rotate(on_track) + track.radius * normal,
            arm_b: core - radius * normal,
            gap: distance - track.radius - radius,
        };
        Self { curvature: curvature.unwrap_or(0.0) as f32, ..Self::single(normal, anchor, point) }
    }
}

fn edge_and_point(track: &Track, edge: usize, point: DVec2, radius: f64) -> Option<Nearest> {
    let (height, left) = track.edges[track.follow(edge, point, radius)?].curve.measure(point);
    let (on_track, normal) = (point - height * left, height.signum() * left);
    Some(Nearest { on_track, normal, distance: height.abs(), anchor: Anchor::FaceOfA })
}

fn joint_and_point(track: &Track, joint: usize, point: DVec2) -> Option<Nearest> {
    let on_track = track.joint_point(joint);
    let normal = (point - on_track).try_normalize().filter(|&normal| track.is_tip(joint, normal))?;
    Some(Nearest { on_track, normal, distance: point.distance(on_track), anchor: Anchor::Corners })
}

fn joint_and_faces(track: &Track, joint: usize, piece: &Piece, other: OnTrack) -> Option<Nearest> {
    let on_track = track.joint_point(joint);
    let offset = on_track - other.centre;
    let found = piece_and_disc(piece, other.turn, offset, 0.0);
    let normal = -found.normal;
    let distance = found.separation + piece.radius;
    (found.anchor == Anchor::FaceOfA && track.bears_face(joint, normal)).then_some(Nearest {
        on_track,
        normal,
        distance,
        anchor: Anchor::FaceOfB,
    })
}

fn arc_and_faces(arc: &Edge, piece: &Piece, other: OnTrack) -> Option<Nearest> {
    let faces = (0..piece.corners.len()).filter(|&corner| !(arc.is_straight() || piece.corners[corner].cut));
    let Bulge { apex, normal, distance, .. } =
        faces.map(|corner| other.bulge(arc, piece, corner)).find(|bulge| bulge.can_touch)?;
    Some(Nearest { on_track: apex, normal, distance, anchor: Anchor::FaceOfB })
}

/// For a piece that an edge runs through: minus the distance, in m, that clears its core toward the side of
/// its middle, and that direction.
fn way_off(edge: &Edge, piece: &Piece, other: OnTrack) -> Option<(f64, DVec2)> {
    let corner = |index: usize| other.point(piece.corners[index].point);
    let is_cut = |index: usize| edge.is_cut_by(corner(index), corner(piece.next(index)));
    let is_swallowed = || piece.distance_to(unturn(other.turn, edge.curve.origin - other.centre)) == 0.0;
    if !((0..piece.corners.len()).any(is_cut) || (piece.radius == 0.0 && is_swallowed())) {
        return None;
    }
    let middle = other.point(piece.centre);
    let (distance, normal) = edge.distance_to(middle);
    let heights = (0..piece.corners.len()).map(|index| distance + normal.dot(corner(index) - middle));
    Some((heights.fold(0.0, f64::min), normal))
}
