//! The exact area and centroid of the part of a body that lies below a level.
//!
//! With the level at y = 0, Green's theorem gives the area as −∮ y·dx, and its moments as −∮ x·y·dx and
//! −∮ y²/2·dx. The waterline adds nothing to these, so each edge and arc is clipped by itself.

use std::f64::consts::{PI, TAU};

use glam::DVec2;

use crate::geometry::{Border, BoundingBox, Pose, ShapeKind};
use crate::physics::Body;

#[derive(Clone, Copy, Debug, Default)]
pub struct Submerged {
    /// In m².
    pub area: f64,
    /// The area times its centroid, in m³: x from the centre of mass, and y from the level.
    pub moment: DVec2,
    /// Of the whole body, from 0 to 1. That of a bare line goes by its length.
    pub share: f64,
}

pub fn submerged_part(body: &Body, level: f64) -> Submerged {
    let (centre, mut part) = (DVec2::new(0.0, body.position.y - level), Submerged::default());
    if centre.y >= body.reach() {
        return part;
    }
    // Water lifts a compound at the centre of its area, which is not that of its mass.
    if centre.y <= -body.reach() && !matches!(body.shape().kind(), ShapeKind::Compound { .. }) {
        return Submerged { area: body.area(), moment: body.area() * centre, share: 1.0 };
    }
    if let Some(radius) = body.disc_radius() {
        part.add_arc(centre, radius, [0.5 * PI, 2.5 * PI]);
        return Submerged { moment: part.moment * DVec2::Y, share: part.area / body.area(), ..part };
    }
    let turn = DVec2::from_angle(body.angle);
    if body.area() == 0.0 {
        let BoundingBox { min, max } = body.shape().bounding_box(Pose::new(centre, body.angle));
        return Submerged {
            share: if min.y < 0.0 { (-min.y / (max.y - min.y)).min(1.0) } else { 0.0 },
            ..part
        };
    }
    for border in body.shape().boundary().0 {
        match border.placed(turn, centre) {
            Border::Line(ends) => part.add_edge(ends),
            Border::Arc { centre, radius, angles } => part.add_arc(centre, radius, angles),
        }
    }
    Submerged { share: (part.area / body.area()).clamp(0.0, 1.0), ..part }
}

impl Submerged {
    fn add_edge(&mut self, ends: [DVec2; 2]) {
        let [from, to] = ends;
        if from.y >= 0.0 && to.y >= 0.0 {
            return;
        }
        let crossing = || DVec2::new(from.x + (to.x - from.x) * (from.y / (from.y - to.y)), 0.0);
        let [a, b] = ends.map(|end| if end.y > 0.0 { crossing() } else { end });
        let width = a.x - b.x;
        self.area += width * (a.y + b.y) / 2.0;
        self.moment.x += width * (a.x * (2.0 * a.y + b.y) + b.x * (a.y + 2.0 * b.y)) / 6.0;
        self.moment.y += width * (a.y * a.y + a.y * b.y + b.y * b.y) / 6.0;
    }

    /// An arc that runs anticlockwise between two angles from −π to 3·π.
    fn add_arc(&mut self, centre: DVec2, radius: f64, [start, end]: [f64; 2]) {
        let waterline = libm::asin((-centre.y / radius).clamp(-1.0, 1.0));
        let primitives = |angle: f64| {
            let (sin, cos) = libm::sincos(angle);
            let [first, second, third] = [-cos, 0.5 * (angle - sin * cos), cos * (cos * cos / 3.0 - 1.0)];
            let area = radius * (centre.y * first + radius * second);
            let sideways = radius * radius * sin * sin * (0.5 * centre.y + radius * sin / 3.0);
            let upward = centre.y * (centre.y * first + 2.0 * radius * second) + radius * radius * third;
            (area, DVec2::new(centre.x * area + sideways, 0.5 * radius * upward))
        };
        for lap in [-TAU, 0.0, TAU] {
            let (from, to) = (start.max(lap + PI - waterline), end.min(lap + TAU + waterline));
            if from < to {
                let (from, to) = (primitives(from), primitives(to));
                self.area += to.0 - from.0;
                self.moment += to.1 - from.1;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Shape;

    #[test]
    fn every_shape_agrees_with_a_count_of_grid_points() {
        let ell = [(0.0, 0.0), (1.5, 0.0), (1.5, 0.5), (0.5, 0.5), (0.5, 1.2), (0.0, 1.2)].map(DVec2::from);
        let capsule = Shape::segment(DVec2::new(-0.6, 0.0), DVec2::new(0.6, 0.0), 0.4);
        for shape in [Shape::circle(0.8), Shape::rectangle(1.6, 0.7), Shape::polygon(&ell), capsule] {
            for (angle, depth) in [(0.0, 0.1), (0.5, -0.2), (2.0, 0.55), (4.0, 0.3), (-1.5, -0.3)] {
                let mut body = Body::new(shape.clone().unwrap());
                body.set_angle(angle).and(body.set_position(DVec2::new(0.0, -depth))).unwrap();
                let (pitch, mut area, mut moment) = (0.01, 0.0, DVec2::ZERO);
                for (column, row) in (-130..130).flat_map(|column| (-180..0).map(move |row| (column, row))) {
                    let point = pitch * (DVec2::new(column.into(), row.into()) + 0.5);
                    if body.distance_to(point) == 0.0 {
                        (area, moment) = (area + pitch * pitch, moment + pitch * pitch * point);
                    }
                }
                let part = submerged_part(&body, 0.0);
                let is_near = (part.area - area).abs() < 8e-3 && part.moment.distance(moment) < 5e-3;
                assert!(is_near, "{:?} at {angle}: {part:?}, not {area} and {moment}", body.shape().kind());
            }
        }
    }
}
