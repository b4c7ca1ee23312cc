//! Where a shape is, and how it is turned.

use glam::DVec2;

/// A place and a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Pose {
    /// In m.
    pub position: DVec2,
    /// In radians, anticlockwise, not wrapped.
    pub angle: f64,
}

/// A cosine and sine after a further `angle` in radians. Those of a small angle cost far less than those of any.
#[inline]
pub fn turned(turn: DVec2, angle: f64) -> DVec2 {
    if angle == 0.0 { turn } else { turn.rotate(DVec2::from_angle(angle)) }
}

impl Pose {
    /// The pose at `position` (m), turned by `angle` (radians).
    pub fn new(position: DVec2, angle: f64) -> Self {
        Self { position, angle }
    }

    /// Where a point of this frame lies in the world.
    pub fn to_world(&self, local: DVec2) -> DVec2 {
        self.position + DVec2::from_angle(self.angle).rotate(local)
    }

    /// Where a point of the world lies in this frame.
    pub fn to_local(&self, world: DVec2) -> DVec2 {
        DVec2::from_angle(-self.angle).rotate(world - self.position)
    }

    /// Where a pose of this frame lies in the world.
    pub(crate) fn compose(&self, local: Self) -> Self {
        Self::new(self.to_world(local.position), self.angle + local.angle)
    }

    /// Where a pose of the world lies in this frame.
    pub(crate) fn relative(&self, world: Self) -> Self {
        Self::new(self.to_local(world.position), world.angle - self.angle)
    }
}
