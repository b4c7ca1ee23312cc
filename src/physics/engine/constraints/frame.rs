//! A pose whose sine and cosine are only worked out if something needs them.

use glam::DVec2;

use crate::geometry::Path;
use crate::physics::Motion;

#[derive(Clone, Copy, Debug)]
pub struct Frame {
    /// In m.
    pub position: DVec2,
    /// In radians.
    pub angle: f64,
    turn: Option<DVec2>,
}

impl Frame {
    pub fn new(position: DVec2, angle: f64) -> Self {
        Self { position, angle, turn: None }
    }

    /// Where a path starts.
    pub fn of(path: &Path) -> Self {
        Self::new(path.position, path.angle)
    }

    /// Where it is after `time` s of this motion.
    pub fn after(&self, motion: Motion, time: f64) -> Self {
        Self::new(self.position + time * motion.velocity, self.angle + time * motion.spin)
    }

    fn turn(&mut self) -> DVec2 {
        if self.angle == 0.0 {
            DVec2::X
        } else {
            *self.turn.get_or_insert_with(|| DVec2::from_angle(self.angle))
        }
    }

    /// A vector of this frame, in the world's.
    #[inline]
    pub fn rotate(&mut self, local: DVec2) -> DVec2 {
        if local == DVec2::ZERO { local } else { self.turn().rotate(local) }
    }

    /// A vector of the world, in this frame.
    pub fn unrotate(&mut self, vector: DVec2) -> DVec2 {
        if vector == DVec2::ZERO { vector } else { (self.turn() * DVec2::new(1.0, -1.0)).rotate(vector) }
    }
}
