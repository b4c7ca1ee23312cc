//! The convex pieces that every shape is made of.

use glam::DVec2;
use smallvec::SmallVec;

use super::BoundingBox;

/// A corner of a piece, with the edge that leaves it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corner {
    /// In m, in the shape's frame.
    pub point: DVec2,
    /// The outward unit normal of the edge to the next corner.
    pub normal: DVec2,
    /// The edge is a cut between two pieces, and no part of the outline.
    pub cut: bool,
}

/// The points within `radius` of a convex core: one corner makes a disc, two a capsule.
#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    /// Anticlockwise.
    pub corners: SmallVec<[Corner; 4]>,
    /// In m.
    pub radius: f64,
    /// The middle of a circle that holds the piece.
    pub centre: DVec2,
    /// That circle's radius, in m.
    pub reach: f64,
}

impl Piece {
    /// From anticlockwise points, each with whether the edge after it is a cut.
    pub fn new(points: &[(DVec2, bool)], radius: f64) -> Self {
        let corners: SmallVec<[Corner; 4]> = (points.iter().zip(points.iter().cycle().skip(1)))
            .map(|(&(point, cut), &(next, _))| Corner {
                point,
                normal: -(next - point).normalize_or_zero().perp(),
                cut,
            })
            .collect();
        let centre = BoundingBox::around(points.iter().map(|&(point, _)| point)).centre();
        let core = corners.iter().map(|corner| corner.point.distance(centre)).fold(0.0, f64::max);
        Self { corners, radius, centre, reach: core + radius }
    }

    /// The corners' points, anticlockwise.
    pub fn points(&self) -> impl Iterator<Item = DVec2> + '_ {
        self.corners.iter().map(|corner| corner.point)
    }

    /// The least box that holds these pieces, turned by this cosine and sine.
    #[inline]
    pub fn bounds(pieces: &[Self], turn: DVec2) -> BoundingBox {
        let of_piece = |piece: &Self| {
            BoundingBox::around(piece.points().map(|point| turn.rotate(point))).grown(piece.radius)
        };
        pieces.iter().map(of_piece).fold(BoundingBox::EMPTY, BoundingBox::union)
    }

    /// Whether it has no width at all.
    pub fn is_bare_line(&self) -> bool {
        self.radius == 0.0 && self.corners.len() == 2
    }

    /// The corner after the one at `index`.
    pub fn next(&self, index: usize) -> usize {
        if index + 1 == self.corners.len() { 0 } else { index + 1 }
    }

    /// Whether a point lies more than `range` m in front of some edge, and so at least that far from the piece.
    #[inline]
    pub fn is_beyond(&self, point: DVec2, range: f64) -> bool {
        self.corners.iter().any(|corner| corner.normal.dot(point - corner.point) > range + self.radius)
    }

    /// How far a point lies outside, in m; zero inside.
    pub fn distance_to(&self, point: DVec2) -> f64 {
        let behind = |corner: &Corner| corner.normal.dot(point - corner.point) <= 0.0;
        if self.corners.len() > 2 && self.corners.iter().all(behind) {
            return 0.0;
        }
        let to_edge = |index: usize| {
            let (start, end) = (self.corners[index].point, self.corners[self.next(index)].point);
            nearest_on_segment(point, start, end).distance(point)
        };
        ((0..self.corners.len()).map(to_edge).fold(f64::INFINITY, f64::min) - self.radius).max(0.0)
    }
}

/// The point between `start` and `end` that is nearest to `point`.
pub fn nearest_on_segment(point: DVec2, start: DVec2, end: DVec2) -> DVec2 {
    let edge = end - start;
    let along = (point - start).dot(edge);
    if along <= 0.0 {
        start
    } else if along >= edge.length_squared() {
        end
    } else {
        start + edge * (along / edge.length_squared())
    }
}
