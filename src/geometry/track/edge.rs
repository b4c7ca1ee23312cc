//! One line or arc of a track.
//!
//! An arc is described by a point on it and its curvature, never by its centre. So a line is the arc of
//! curvature zero, and an arc that is nearly straight loses no digits.

use glam::DVec2;

use crate::geometry::BoundingBox;

/// An edge that turns by less than this, in radians, is straight.
const STRAIGHT: f64 = 1e-9;

/// A whole circle or line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Curve {
    /// A point on it, in m.
    pub origin: DVec2,
    /// The unit normal there.
    pub normal: DVec2,
    /// In 1/m; positive if it bends toward the normal.
    pub curvature: f64,
}

impl Curve {
    /// How far a point lies on the normal's side, in m, and the normal opposite that point.
    pub fn measure(&self, point: DVec2) -> (f64, DVec2) {
        let offset = point - self.origin;
        let inward = self.normal - self.curvature * offset;
        let share = inward.length();
        let height = offset.dot(self.normal + inward) / (1.0 + share);
        (height, if share > 0.0 { inward / share } else { self.normal })
    }

    /// The same curve, with its normal kept for a `side` of 1 and reversed for −1.
    pub fn facing(self, side: f64) -> Self {
        Self { normal: side * self.normal, curvature: side * self.curvature, ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Edge {
    /// From its middle, with the normal to the left.
    pub curve: Curve,
    /// In m.
    pub ends: [DVec2; 2],
    /// The way that it runs at each end.
    pub tangents: [DVec2; 2],
    /// The same, but halfway to the next edge's where the two meet almost without a kink, so that every
    /// point lies over exactly one of them.
    pub borders: [DVec2; 2],
    /// How far it turns anticlockwise, in radians.
    pub bend: f64,
    pub bounds: BoundingBox,
}

impl Edge {
    /// Between two different points, in m, turning through `bend` radians.
    pub fn new(start: DVec2, end: DVec2, bend: f64) -> Self {
        let bend = if bend.abs() < STRAIGHT { 0.0 } else { bend };
        let (chord, along) = (start.distance(end), (end - start).normalize());
        let curve = Curve {
            origin: 0.5 * (start + end - chord * libm::tan(0.25 * bend) * along.perp()),
            normal: along.perp(),
            curvature: 2.0 * libm::sin(0.5 * bend) / chord,
        };
        let tangents = [-0.5, 0.5].map(|share| DVec2::from_angle(share * bend).rotate(along));
        let edge =
            Self { curve, ends: [start, end], tangents, borders: tangents, bend, bounds: BoundingBox::EMPTY };
        Self { bounds: edge.bounds_turned(DVec2::X), ..edge }
    }

    pub fn is_straight(&self) -> bool {
        self.bend == 0.0
    }

    /// In m.
    pub fn length(&self) -> f64 {
        if self.is_straight() {
            self.ends[0].distance(self.ends[1])
        } else {
            self.bend / self.curve.curvature
        }
    }

    /// The point of an arc's circle where it has turned by `angle` radians from its middle.
    pub fn point_at_angle(&self, angle: f64) -> DVec2 {
        let Curve { origin, normal, curvature } = self.curve;
        origin
            + (2.0 * libm::sin(0.5 * angle).powi(2) * normal - libm::sin(angle) * normal.perp()) / curvature
    }

    /// The point at that share of its length.
    pub fn point_at(&self, share: f64) -> DVec2 {
        if self.is_straight() {
            self.ends[0].lerp(self.ends[1], share)
        } else {
            self.point_at_angle((share - 0.5) * self.bend)
        }
    }

    /// The share of its length at which it comes nearest to a point.
    pub fn share_nearest(&self, point: DVec2) -> f64 {
        let Curve { origin, normal, .. } = self.curve;
        match self.end_nearest(point) {
            Some(end) => end as f64,
            None if self.is_straight() => 0.5 - normal.perp_dot(point - origin) / self.length(),
            None => 0.5 + self.angle_toward(-self.bend.signum() * self.curve.measure(point).1) / self.bend,
        }
    }

    /// The angle from an arc's middle, in radians, at which its circle reaches furthest along `direction`.
    pub fn angle_toward(&self, direction: DVec2) -> f64 {
        let outward = -self.bend.signum() * self.curve.normal;
        libm::atan2(outward.perp_dot(direction), outward.dot(direction))
    }

    /// The point between its ends, if any, at which it reaches furthest along `direction`.
    pub fn apex(&self, direction: DVec2) -> Option<DVec2> {
        let angle = self.angle_toward(direction);
        (angle.abs() < 0.5 * self.bend.abs()).then(|| self.point_at_angle(angle))
    }

    /// The least box that holds it, turned by this cosine and sine.
    pub fn bounds_turned(&self, turn: DVec2) -> BoundingBox {
        let across = DVec2::new(turn.x, -turn.y);
        let apexes = [across, across.perp(), -across, -across.perp()].map(|direction| self.apex(direction));
        BoundingBox::around(apexes.into_iter().flatten().chain(self.ends).map(|point| turn.rotate(point)))
    }

    /// The end, 0 or 1, that is its nearest point to `point`; `None` if that lies between them.
    pub fn end_nearest(&self, point: DVec2) -> Option<usize> {
        self.end_beyond(point, self.tangents)
    }

    /// The end, 0 or 1, whose border a point has crossed; `None` if it lies over this edge.
    pub fn end_passed(&self, point: DVec2) -> Option<usize> {
        self.end_beyond(point, self.borders)
    }

    fn end_beyond(&self, point: DVec2, directions: [DVec2; 2]) -> Option<usize> {
        let end = usize::from(self.curve.normal.perp_dot(point - self.curve.origin) < 0.0);
        let ahead = directions[end].dot(point - self.ends[end]);
        (if end == 1 { ahead > 0.0 } else { ahead < 0.0 }).then_some(end)
    }

    /// A point's distance, in m, and the direction from the edge to that point.
    pub fn distance_to(&self, point: DVec2) -> (f64, DVec2) {
        if let Some(end) = self.end_nearest(point) {
            return (point.distance(self.ends[end]), (point - self.ends[end]).normalize_or_zero());
        }
        let (height, normal) = self.curve.measure(point);
        (height.abs(), height.signum() * normal)
    }

    /// Whether the line between two points cuts it.
    pub fn is_cut_by(&self, from: DVec2, to: DVec2) -> bool {
        let (Curve { origin, normal, curvature }, along) = (self.curve, to - from);
        let inward = normal - curvature * (from - origin);
        // The height along the line has the sign of a·t² + 2b·t + c.
        let (a, b, c) =
            (-curvature * along.length_squared(), along.dot(inward), (from - origin).dot(normal + inward));
        let q = -b - (b * b - a * c).sqrt().copysign(b);
        [c / q, q / a]
            .iter()
            .any(|&t| (0.0..=1.0).contains(&t) && self.end_nearest(from + t * along).is_none())
    }
}

#[cfg(test)]
mod tests {
    use std::f64::consts::PI;

    use super::*;

    #[test]
    fn a_half_turn_is_a_bowl() {
        let bowl = Edge::new(DVec2::new(-3.0, 0.0), DVec2::new(3.0, 0.0), PI);
        let (distance, direction) = bowl.distance_to(DVec2::new(0.6, -0.8));
        assert!((distance - 2.0).abs() < 1e-14 && direction.abs_diff_eq(DVec2::new(-0.6, 0.8), 1e-14));
        assert_eq!(bowl.distance_to(DVec2::new(3.0, 1.0)), (1.0, DVec2::Y));
        assert!((bowl.bounds.min.y + 3.0).abs() < 1e-14 && (bowl.length() - 3.0 * PI).abs() < 1e-14);
        assert!(
            bowl.is_cut_by(DVec2::ZERO, DVec2::splat(-4.0))
                && !bowl.is_cut_by(DVec2::ZERO, DVec2::splat(4.0))
        );
    }

    #[test]
    fn a_slight_bend_keeps_its_digits() {
        // The sag of an arc is its chord times its bend over eight.
        let edge = Edge::new(DVec2::NEG_X, DVec2::X, 1e-8);
        assert!((edge.distance_to(DVec2::Y).0 - 1.0 - 2.5e-9).abs() < 1e-15);
    }
}
