//! The manifold of two cornered pieces, which may meet face to face, tip to tip or across a seam.

use glam::DVec2;
use smallvec::SmallVec;

use super::faces::{Face, best_face, faces, facing_edge};
use super::{Anchor, Manifold, Placed, Point, Precision, of_corners, unturn};
use crate::geometry::piece::Corner;
use crate::geometry::{Path, Piece};

/// A pair slides along a face if it closes on it at less than this share of its speed.
const SLIDING_SHARE: f64 = 0.1;

/// Two bare lines could not tell which side of each other they are on, so between them each has a
/// radius of this share of the shorter one's half length.
const LINE_SKIN: f64 = 2e-4;

/// Two cores in the frame of the first, with what turns that frame back into the world's.
struct Pair<'a> {
    cores: [&'a [Corner]; 2],
    centres: [DVec2; 2],
    radii: [f64; 2],
    turn: DVec2,
    precision: Precision,
}

pub fn two_pieces(pieces: [&Piece; 2], [a, b]: [Placed<'_>; 2], precision: Precision) -> Manifold {
    let (turn, centre) = (unturn(a.turn, b.turn), unturn(a.turn, b.path.position - a.path.position));
    let moved = |corner: &Corner| Corner {
        point: centre + turn.rotate(corner.point),
        normal: turn.rotate(corner.normal),
        ..*corner
    };
    // Boxes are common enough to have the loops unrolled for them.
    if let (Some(first), Some(second)) =
        (pieces[0].corners.as_array::<4>(), pieces[1].corners.as_array::<4>())
    {
        return two_cores([first, &second.each_ref().map(moved)], centre, pieces, [a, b], precision);
    }
    let mut second: SmallVec<[Corner; 8]> = SmallVec::from_slice(&pieces[1].corners);
    second.iter_mut().for_each(|corner| *corner = moved(corner));
    two_cores([&pieces[0].corners, &second], centre, pieces, [a, b], precision)
}

/// The cores, and the second's `centre`, are in the frame of the first.
#[inline(always)]
fn two_cores(
    cores: [&[Corner]; 2],
    centre: DVec2,
    pieces: [&Piece; 2],
    [a, b]: [Placed<'_>; 2],
    precision: Precision,
) -> Manifold {
    let pair = Pair {
        cores,
        centres: [DVec2::ZERO, centre],
        radii: pieces.map(|piece| {
            if pieces.iter().all(|piece| piece.is_bare_line()) {
                LINE_SKIN * pieces[0].reach.min(pieces[1].reach)
            } else {
                piece.radius
            }
        }),
        turn: a.turn,
        precision,
    };
    let best = [best_face(pair.cores[0], pair.cores[1]), best_face(pair.cores[1], pair.cores[0])];
    let owner = usize::from(best[1].separation > best[0].separation + 0.25 * precision.rounding);
    let separation = best[owner].separation - pair.radii[0] - pair.radii[1];
    if separation > precision.range {
        let normal = a.turn.rotate(cores[owner][best[owner].index].normal);
        let apart = Manifold { normal, separation, anchor: Anchor::FaceOfA, ..Manifold::default() };
        return if owner == 0 { apart } else { apart.swapped() };
    }
    let on = |(owner, face): (usize, Face)| {
        let manifold = pair.manifold_on(owner, face, false);
        if owner == 0 { manifold } else { manifold.swapped() }
    };
    let manifold = if owner == 0 {
        pair.manifold_on(0, best[0], true)
    } else {
        pair.manifold_on(1, best[1], true).swapped()
    };
    // Two faces that lie flat on each other for some length are no seam.
    let lie_flat = |p: &Point, q: &Point| {
        p.arm_b.distance_squared(q.arm_b) > (4.0 * precision.seam).powi(2)
            && (p.gap - q.gap).abs() < precision.seam
    };
    match manifold.points() {
        [first, second] if lie_flat(first, second) => manifold,
        [_, _]
            if manifold.separation.abs() <= 4.0 * precision.rounding
                && let Some(normal) =
                    pair.between_tips(owner, best[owner], b.path.velocity - a.path.velocity) =>
        {
            Manifold { normal, ..manifold }
        }
        _ => pair.face_slid_along(owner, best[owner], a.path, b.path).map_or(manifold, on),
    }
}

impl Pair<'_> {
    /// A face that the pair barely overlaps and slides along, while it closes on the best one.
    /// That is a corner arriving at a seam, and the face across the seam is the true contact.
    fn face_slid_along(&self, owner: usize, best: Face, a: &Path, b: &Path) -> Option<(usize, Face)> {
        let normal = self.cores[owner][best.index].normal;
        let corner = facing_edge(self.cores[1 - owner], normal)[0];
        let arms = self.centres.map(|centre| self.turn.rotate(corner - centre));
        let velocity = unturn(self.turn, b.velocity_of(arms[1]) - a.velocity_of(arms[0]));
        let closing = if owner == 0 { -normal.dot(velocity) } else { normal.dot(velocity) };
        if closing <= SLIDING_SHARE * velocity.length() {
            return None;
        }
        let least_separation = self.radii[0] + self.radii[1] - self.precision.seam;
        (0..2).find_map(|side| {
            let (own, other) = (self.cores[side], self.cores[1 - side]);
            (0..own.len())
                .filter(|&index| {
                    !own[index].cut && own[index].normal.dot(velocity).abs() < SLIDING_SHARE * closing
                })
                .filter_map(|index| faces(&own[index..], other).next().map(|face| Face { index, ..face }))
                .find(|face| face.separation > least_separation)
                .map(|face| (side, face))
        })
    }

    /// Where two sharp corners run into each other at `velocity`, a second face touches too, and the
    /// normal from the first body lies halfway between the two.
    fn between_tips(&self, owner: usize, best: Face, velocity: DVec2) -> Option<DVec2> {
        let normal_of = |side: usize, face: Face| {
            self.turn.rotate(self.cores[side][face.index].normal) * if side == 0 { 1.0 } else { -1.0 }
        };
        let is_run_into = |normal: DVec2| -normal.dot(velocity) > SLIDING_SHARE * velocity.length();
        let first =
            Some(normal_of(owner, best)).filter(|&normal| self.radii == [0.0; 2] && is_run_into(normal))?;
        let touching = |side: usize| {
            let touches = move |face: &Face| {
                face.separation >= -4.0 * self.precision.rounding && !self.cores[side][face.index].cut
            };
            faces(self.cores[side], self.cores[1 - side])
                .filter(touches)
                .map(move |face| normal_of(side, face))
        };
        let second = touching(0)
            .chain(touching(1))
            .find(|&normal| normal.dot(first) < 1.0 - 1e-6 && is_run_into(normal))?;
        (first + second).try_normalize()
    }

    /// The manifold with the face's owner as its first body.
    #[inline(always)]
    fn manifold_on(&self, owner: usize, face: Face, is_best: bool) -> Manifold {
        let (own, other) = (self.cores[owner], self.cores[1 - owner]);
        let (own_radius, other_radius) = (self.radii[owner], self.radii[1 - owner]);
        let (own_centre, other_centre) = (self.centres[owner], self.centres[1 - owner]);
        let (start, normal) = (own[face.index].point, own[face.index].normal);
        let end = own[if face.index + 1 == own.len() { 0 } else { face.index + 1 }].point;
        let edge = facing_edge(other, normal);
        let clipped = clip(edge, start, end, normal.perp(), self.precision.rounding);

        // Rounded corners can meet where no face separates them.
        // They are then the ends of the best face and of the edge opposite it.
        let has_ends = is_best && own_radius + other_radius > 0.0;
        let lowest = clipped.map_or(f64::INFINITY, |[p, q]| normal.dot(p - start).min(normal.dot(q - start)));
        if has_ends
            && face.separation >= -self.precision.rounding
            && lowest > face.separation + self.precision.rounding
        {
            let ends = [(start, edge[0]), (end, edge[0]), (start, edge[1]), (end, edge[1])];
            let nearest = ends
                .into_iter()
                .min_by(|(p, q), (r, s)| p.distance_squared(*q).total_cmp(&r.distance_squared(*s)));
            let (own_corner, other_corner) = nearest.unwrap_or(ends[0]);
            let [core_a, core_b, offset] =
                [own_corner - own_centre, other_corner - other_centre, other_centre - own_centre]
                    .map(|vector| self.turn.rotate(vector));
            return of_corners(core_a, core_b, offset, own_radius, other_radius);
        }

        let separation = face.separation - own_radius - other_radius;
        let point_at = |core: DVec2| {
            let height = normal.dot(core - start);
            Point {
                arm_a: self.turn.rotate(core - (height - own_radius) * normal - own_centre),
                arm_b: self.turn.rotate(core - other_radius * normal - other_centre),
                gap: height - own_radius - other_radius,
            }
        };
        let normal = self.turn.rotate(normal);
        match clipped {
            Some(cores) => Manifold::double(normal, separation, cores.map(point_at)),
            None => Manifold { normal, separation, anchor: Anchor::FaceOfA, ..Manifold::default() },
        }
    }
}

/// The part of `edge` that lies in front of the face from `start` to `end`.
#[inline(always)]
fn clip(edge: [DVec2; 2], start: DVec2, end: DVec2, tangent: DVec2, rounding: f64) -> Option<[DVec2; 2]> {
    let length = tangent.dot(end - start);
    let along = edge.map(|point| tangent.dot(point - start));
    if along[0].max(along[1]) < -rounding || along[0].min(along[1]) > length + rounding {
        return None;
    }
    Some([0, 1].map(|this| {
        let excess = along[this] - along[this].max(0.0).min(length);
        if excess.abs() <= rounding {
            edge[this]
        } else {
            edge[this].lerp(edge[1 - this], (excess / (along[this] - along[1 - this])).min(1.0))
        }
    }))
}
