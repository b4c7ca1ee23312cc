//! The manifold of any pair: each kind of pair has its own function.

use glam::DVec2;

use super::disc::piece_and_disc;
use super::faces::facing_edge;
use super::pieces::two_pieces;
use super::{Anchor, Convex, Manifold, Placed, Point, Precision, unturn};
use crate::geometry::Path;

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
            (Convex::Track(track, feature), _) => Self::on_track(track, feature, [a, b]),
            (_, Convex::Track(track, feature)) => Self::on_track(track, feature, [b, a]).swapped(),
            (_, Convex::Corner { point, radius }) => with_round_part(a, b, point, radius, precision),
            (Convex::Corner { point, radius }, _) => {
                with_round_part(b, a, point, radius, precision).swapped()
            }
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
        return Manifold::single(
            normal,
            Anchor::FaceOfA,
            point_at(body.convex.point().map_or(DVec2::ZERO, |point| body.turn.rotate(point))),
        );
    };
    let points =
        facing_edge(&piece.corners, unturn(body.turn, normal)).map(|core| point_at(body.turn.rotate(core)));
    Manifold::double(normal, points[0].gap, points)
}

/// `b` is a disc of that `radius` about a `point` of its body's frame, in m.
#[inline(never)]
fn with_round_part(
    a: Placed<'_>,
    b: Placed<'_>,
    point: DVec2,
    radius: f64,
    precision: Precision,
) -> Manifold {
    let arm = b.turn.rotate(point);
    let path = Path { position: b.path.position + arm, ..Path::default() };
    let mut manifold = Manifold::between(a, Placed::new(Convex::Disc(radius), &path), precision);
    manifold.points.iter_mut().for_each(|point| point.arm_b += arm);
    manifold
}
