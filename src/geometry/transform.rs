//! Shapes at another size, and their mirror images.

use super::pose::Pose;
use super::shape::Part;
use glam::DVec2;

use super::{Shape, ShapeKind};
use crate::limits::ValueError;

impl Shape {
    /// The shape `scale` times as large about its origin. If it is `mirrored`, x becomes −x in its own frame.
    pub fn transformed(&self, scale: f64, mirrored: bool) -> Result<Shape, ValueError> {
        if scale == 1.0 && !mirrored {
            return Ok(self.clone());
        }
        let sense = if mirrored { -1.0 } else { 1.0 };
        // Adding zero keeps −0 out of files.
        let moved = |point: DVec2| scale * DVec2::new(sense * point.x, point.y) + 0.0;
        let all_moved = |points: &[DVec2]| points.iter().copied().map(moved).collect::<Vec<_>>();
        match self.kind() {
            ShapeKind::Circle { radius } => Self::circle(scale * radius),
            ShapeKind::Box { width, height } => Self::rectangle(scale * width, scale * height),
            ShapeKind::Polygon { .. } => self.with_corners(moved),
            ShapeKind::Compound { parts } => {
                let part = |part: &Part| {
                    let pose = Pose::new(moved(part.pose.position), sense * part.pose.angle + 0.0);
                    Ok(Part { shape: part.shape.transformed(scale, mirrored)?, pose, ..part.clone() })
                };
                Self::compound(parts.iter().map(part).collect::<Result<_, ValueError>>()?)
            }
            ShapeKind::Segment { a, b, radius } => Self::segment(moved(a), moved(b), scale * radius),
            ShapeKind::Track { points, bends, radius, overpass } => {
                let bends: Vec<f64> = bends.iter().map(|bend| sense * bend + 0.0).collect();
                Self::crossing_track(&all_moved(points), &bends, scale * radius, overpass)
            }
        }
    }
}
