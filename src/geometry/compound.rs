//! One rigid shape of several parts.

use glam::DVec2;

use super::piece::Piece;
use super::polygon::Lamina;
use super::pose::Pose;
use super::shape::{Compound, Part, Shape, ShapeKind};
use crate::limits::{self, MAX_COMPOUND_POINTS, MAX_PARTS, ValueError};
use crate::words::tr;

impl Part {
    /// A part of weight 1 in the body's colour.
    pub fn new(shape: Shape, pose: Pose) -> Self {
        Self { shape, pose, weight: 1.0, colour: None }
    }

    /// In m, in the compound's frame.
    pub(crate) fn centroid(&self) -> DVec2 {
        self.pose.to_world(self.shape.centroid())
    }

    fn check(&self) -> Result<(), ValueError> {
        limits::vector("pos", self.pose.position)?;
        limits::finite("theta", self.pose.angle)?;
        limits::magnitude("weight", limits::positive("weight", self.weight)?)?;
        match self.shape.kind() {
            ShapeKind::Track { .. } | ShapeKind::Compound { .. } => {
                Err(ValueError::new("shape", tr!(part_of_wrong_shape)))
            }
            _ => Ok(()),
        }
    }

    /// Its convex pieces, in the compound's frame.
    pub(crate) fn pieces(&self) -> impl Iterator<Item = Piece> {
        self.shape.pieces().iter().map(|piece| {
            let points: Vec<(DVec2, bool)> =
                piece.corners.iter().map(|corner| (self.pose.to_world(corner.point), corner.cut)).collect();
            Piece::new(&points, self.shape.rounding())
        })
    }

    /// Its corners, or a circle's centre, in the compound's frame, each with its radius in m.
    fn corners(&self) -> impl Iterator<Item = (DVec2, f64)> {
        let centre = self.shape.is_circle().then_some((DVec2::ZERO, self.shape.rounding()));
        let corners = (0..).map_while(|index| self.shape.corner(index)).chain(centre);
        corners.map(|(point, radius)| (self.pose.to_world(point), radius))
    }
}

impl Compound {
    pub fn new(parts: Vec<Part>) -> Result<Self, ValueError> {
        let refuse = |problem: &str| Err(ValueError::new("parts", problem));
        if !(1..=MAX_PARTS).contains(&parts.len()) {
            return refuse(&tr!(parts_count, count = parts.len()));
        }
        parts.iter().try_for_each(Part::check)?;
        let compound = Self {
            corners: parts.iter().flat_map(Part::corners).take(MAX_COMPOUND_POINTS + 1).collect(),
            parts,
        };
        if compound.corners.len() > MAX_COMPOUND_POINTS {
            refuse(tr!(parts_too_many_points))
        } else if !compound.lamina().area.is_normal() {
            refuse(tr!(parts_without_area))
        } else {
            Ok(compound)
        }
    }

    /// Each part's area counts times its weight.
    pub fn lamina(&self) -> Lamina {
        Lamina::sum(self.parts.iter().map(|part| Lamina {
            area: part.weight * part.shape.area(),
            centroid: part.centroid(),
            gyration_squared: part.shape.gyration_squared(),
        }))
    }

    /// As a polygon's, twice the area over the perimeter, in m.
    pub fn thickness(&self) -> f64 {
        let shapes = || self.parts.iter().map(|part| &part.shape);
        shapes().map(Shape::area).sum::<f64>()
            / shapes().map(|shape| shape.area() / shape.thickness()).sum::<f64>()
    }
}
