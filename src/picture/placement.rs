//! Where a picture lies in a frame: a body's, for a skin, or the world's, for the backdrop.

use glam::{DAffine2, DMat2, DVec2};

use super::stored::Picture;
use crate::geometry::{BoundingBox, Pose, Shape};
use crate::limits::{self, ValueError};
use crate::words::tr;

/// A parallelogram that a picture fills, in m.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub centre: DVec2,
    /// From the picture's left edge to its right.
    pub across: DVec2,
    /// From its foot to its top.
    pub up: DVec2,
}

impl Placement {
    /// `size` is in m.
    pub fn upright(centre: DVec2, size: DVec2) -> Self {
        Self { centre, across: size.x * DVec2::X, up: size.y * DVec2::Y }
    }

    pub fn checked(self) -> Result<Self, ValueError> {
        limits::vector("at", self.centre)?;
        match limits::vector("across", self.across)?.perp_dot(limits::vector("up", self.up)?).is_normal() {
            true => Ok(self),
            false => Err(ValueError::new("up", tr!(picture_without_area))),
        }
    }

    /// From the picture's own coordinates, which run from −½ to ½ with y up, to the frame.
    pub fn map(self) -> DAffine2 {
        DAffine2::from_cols(self.across, self.up, self.centre)
    }

    /// Moved, turned, scaled or mirrored within its frame.
    pub fn transformed(self, transform: DAffine2) -> Self {
        let DAffine2 { matrix2, translation } = transform * self.map();
        Self { centre: translation, across: matrix2.x_axis, up: matrix2.y_axis }
    }

    /// The same place in the world, given in the frame at `to` instead of that at `from`.
    pub fn in_frame(self, from: Pose, to: Pose) -> Self {
        let (turn, origin) = (from.angle - to.angle, to.to_local(from.position));
        self.transformed(DAffine2::from_angle_translation(turn, origin))
    }

    pub fn bounding_box(self) -> BoundingBox {
        let half = 0.5 * (self.across.abs() + self.up.abs());
        BoundingBox::new(self.centre - half, self.centre + half)
    }
}

/// A picture on a body, which shows within the body's outline.
#[derive(Clone, Debug, PartialEq)]
pub struct Skin {
    pub picture: Picture,
    /// In the body's own frame, from its centre of mass.
    pub placement: Placement,
}

impl Skin {
    /// In its own proportions, turned by `angle` radians, and just large enough to cover a body's shape.
    pub fn covering(picture: Picture, shape: &Shape, angle: f64) -> Self {
        let bounds = shape.bounding_box(Pose::new(DVec2::ZERO, -angle));
        let size = picture.size() * (bounds.size() / picture.size()).max_element();
        let placement = Placement::upright(bounds.centre(), size).transformed(DAffine2::from_angle(angle));
        Self { picture, placement }
    }

    /// For a body at `to`, such as a piece, on which it is to lie where it does on a body at `from`.
    pub fn in_frame(&self, from: Pose, to: Pose) -> Self {
        Self { picture: self.picture.clone(), placement: self.placement.in_frame(from, to) }
    }

    /// Follows its body to a new shape, whose centroid lies at `centroid` in the old frame. It stretches with
    /// a shape that is stretched, and stays where it is while a corner is moved.
    pub fn follow(&mut self, old: &Shape, new: &Shape, centroid: DVec2) {
        let [before, after] = [old, new].map(|shape| shape.bounding_box(Pose::default()));
        let stretch = after.size() / before.size();
        let is_stretched = (new.area() / (old.area() * stretch.x * stretch.y) - 1.0).abs() < 1e-9;
        let transform = if is_stretched {
            let shift = after.centre() - stretch * before.centre();
            DAffine2::from_mat2_translation(DMat2::from_diagonal(stretch), shift)
        } else {
            DAffine2::from_translation(-centroid)
        };
        self.placement = self.placement.transformed(transform).checked().unwrap_or(self.placement);
    }
}

/// A picture behind all the bodies.
#[derive(Clone, Debug, PartialEq)]
pub struct Backdrop {
    pub picture: Picture,
    /// In the world.
    pub placement: Placement,
    /// From 0 to 1.
    pub opacity: f64,
}

impl Backdrop {
    pub fn checked(self) -> Result<Self, ValueError> {
        self.placement.checked()?;
        limits::fraction("opacity", self.opacity).map(|_| self)
    }
}
