//! The manifold of any pair: each kind of pair has its own function.

use glam::DVec2;

use super::faces::{best_face, facing_edge};
use super::pieces::two_pieces;
use super::{Anchor, Convex, Manifold, Placed, Point, Precision, of_corners, unturn};
use crate::geometry::Piece;
use crate::geometry::piece::Corner;

impl Manifold {
    #[inline]
    pub fn between(a: Placed<'_>, b: Placed<'_>, precision: Precision) -> Self {
        let offset = b.path.position - a.path.position;
        match (a.convex, b.convex) {
            (Convex::Disc(radius_a), Convex::Disc(radius_b)) => Self::of_discs(offset, radius_a, radius_b),
            (Convex::Wall { normal, offset }, _) => wall_and_convex(normal, offset, b),
            (_, Convex::Wall { normal, offset }) => wall_and_convex(normal, offset, a).swapped(),
            (Convex::Piece(piece), Convex::Disc(radius)) => piece_and_disc(piece, a.turn, offset, radius),
            (Convex::Disc(radius), Convex::Piece(piece)) => {
                piece_and_disc(piece, b.turn, -offset, radius).swapped()
            }
            (Convex::Piece(first), Convex::Piece(second)) => two_pieces([first, second], [a, b], precision),
        }
    }
}

fn wall_and_convex(normal: DVec2, offset: f64, body: Placed<'_>) -> Manifold {
    let height = normal.dot(body.path.position) - offset;
    let point_at = |core: DVec2| {
        let (arm_b, gap) =
            (core - body.convex.radius() * normal, height + normal.dot(core) - body.convex.radius());
        Point { arm_a: body.path.position + arm_b - gap * normal, arm_b, gap }
    };
    let Convex::Piece(piece) = body.convex else {
        return Manifold::single(normal, Anchor::FaceOfA, point_at(DVec2::ZERO));
    };
    let points =
        facing_edge(&piece.corners, unturn(body.turn, normal)).map(|core| point_at(body.turn.rotate(core)));
    Manifold::double(normal, points[0].gap, points)
}

fn piece_and_disc(piece: &Piece, turn: DVec2, offset: DVec2, radius: f64) -> Manifold {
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
