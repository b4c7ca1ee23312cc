//! The manifold of a cornered piece and a disc.

use glam::DVec2;

use super::faces::best_face;
use super::{Anchor, Manifold, Point, of_corners, unturn};
use crate::geometry::Piece;
use crate::geometry::piece::Corner;

/// The piece is turned by this cosine and sine, and the disc lies at `offset` m from its body's centre.
pub fn piece_and_disc(piece: &Piece, turn: DVec2, offset: DVec2, radius: f64) -> Manifold {
    let centre = unturn(turn, offset);
    let disc = [Corner { point: centre, normal: DVec2::ZERO, cut: false }];
    let face = best_face(&piece.corners, &disc);
    let (start, end) = (piece.corners[face.index], piece.corners[piece.next(face.index)]);
    if face.separation >= 0.0 {
        for (corner, other) in [(start.point, end.point), (end.point, start.point)] {
            if (centre - corner).dot(other - corner) < 0.0 {
                return of_corners(turn.rotate(corner), DVec2::ZERO, offset, piece.radius, radius);
            }
        }
    }
    let normal = turn.rotate(start.normal);
    let point = Point {
        arm_a: offset - (face.separation - piece.radius) * normal,
        arm_b: -radius * normal,
        gap: face.separation - piece.radius - radius,
    };
    Manifold::single(normal, Anchor::FaceOfA, point)
}
