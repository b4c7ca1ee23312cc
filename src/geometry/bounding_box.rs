//! Boxes along the axes.

use glam::DVec2;

/// A box along the axes, in m.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct BoundingBox {
    /// The lower left corner.
    pub min: DVec2,
    /// The upper right corner.
    pub max: DVec2,
}

impl BoundingBox {
    /// Holds nothing, and adds nothing to a union.
    pub(crate) const EMPTY: Self = Self { min: DVec2::INFINITY, max: DVec2::NEG_INFINITY };

    /// The box from its lower left corner to its upper right one.
    pub fn new(min: DVec2, max: DVec2) -> Self {
        Self { min, max }
    }

    /// The lower left corner and the upper right one.
    pub fn limits(&self) -> (DVec2, DVec2) {
        (self.min, self.max)
    }

    /// Width and height.
    pub fn size(&self) -> DVec2 {
        self.max - self.min
    }

    /// The lower left corner, with width and height.
    pub fn corner_and_size(&self) -> (DVec2, DVec2) {
        (self.min, self.size())
    }

    #[inline]
    pub(crate) fn around(points: impl IntoIterator<Item = DVec2>) -> Self {
        points.into_iter().fold(Self::EMPTY, |so_far, point| so_far.union(Self::new(point, point)))
    }

    pub(crate) fn centre(&self) -> DVec2 {
        0.5 * (self.min + self.max)
    }

    #[inline]
    pub(crate) fn union(self, other: Self) -> Self {
        Self::new(lesser(self.min, other.min), -lesser(-self.max, -other.max))
    }

    pub(crate) fn grown(self, margin: f64) -> Self {
        Self::new(self.min - margin, self.max + margin)
    }

    pub(crate) fn overlaps(&self, other: &Self) -> bool {
        (self.min.cmple(other.max) & other.min.cmple(self.max)).all()
    }

    pub(crate) fn encloses(&self, other: &Self) -> bool {
        (self.min.cmple(other.min) & other.max.cmple(self.max)).all()
    }
}

/// [`DVec2::min`] without its care for NaN, which costs several instructions.
#[inline]
fn lesser(a: DVec2, b: DVec2) -> DVec2 {
    DVec2::new(if a.x < b.x { a.x } else { b.x }, if a.y < b.y { a.y } else { b.y })
}
