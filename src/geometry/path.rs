//! Motion at constant acceleration: the only kind that is searched for impacts.

use glam::DVec2;

use super::{BoundingBox, Pose};

/// A parabola, and a turn at constant angular acceleration, from a time on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Path {
    /// At `start`, in m.
    pub position: DVec2,
    /// At `start`, in m/s.
    pub velocity: DVec2,
    /// In m/s².
    pub acceleration: DVec2,
    /// In s.
    pub start: f64,
    /// At `start`, in radians.
    pub angle: f64,
    /// At `start`, in rad/s.
    pub spin: f64,
    /// In rad/s².
    pub angular_acceleration: f64,
}

impl Path {
    /// How far it has moved from its start by `time`, in m.
    pub fn shift(&self, time: f64) -> DVec2 {
        let elapsed = time - self.start;
        elapsed * (self.velocity + 0.5 * elapsed * self.acceleration)
    }

    /// How far it has turned from its start by `time`, in radians.
    pub fn turn(&self, time: f64) -> f64 {
        let elapsed = time - self.start;
        elapsed * (self.spin + 0.5 * elapsed * self.angular_acceleration)
    }

    /// The same path, described from `time`.
    pub fn at(&self, time: f64) -> Self {
        let elapsed = time - self.start;
        Self {
            position: self.position + self.shift(time),
            velocity: self.velocity + elapsed * self.acceleration,
            start: time,
            angle: self.angle + self.turn(time),
            spin: self.spin + elapsed * self.angular_acceleration,
            ..*self
        }
    }

    /// The pose at its start.
    pub fn pose(&self) -> Pose {
        Pose::new(self.position, self.angle)
    }

    /// The velocity of the point at `arm` from the centre, in m/s.
    pub fn velocity_of(&self, arm: DVec2) -> DVec2 {
        self.velocity + self.spin * arm.perp()
    }

    /// The acceleration of the point at `arm` from the centre, in m/s².
    pub fn acceleration_of(&self, arm: DVec2) -> DVec2 {
        self.acceleration + self.angular_acceleration * arm.perp() - self.spin * self.spin * arm
    }

    /// The fastest that it spins in the next `duration` seconds, in rad/s.
    pub fn top_spin(&self, duration: f64) -> f64 {
        self.spin.abs().max((self.spin + duration * self.angular_acceleration).abs())
    }

    /// The most acceleration, in m/s², that turning gives a point `arm` m out within `duration` s.
    pub fn turning_acceleration(&self, arm: f64, duration: f64) -> f64 {
        (self.angular_acceleration.abs() + self.top_spin(duration).powi(2)) * arm
    }

    /// A box that holds every [`Self::shift`] until `time`: that of the parabola's control points.
    pub fn sweep(&self, time: f64) -> BoundingBox {
        let (control, end) = (0.5 * (time - self.start) * self.velocity, self.shift(time));
        BoundingBox::around([DVec2::ZERO, control, end])
    }

    /// At rest where this path starts.
    pub fn halted(&self) -> Self {
        Self { position: self.position, angle: self.angle, start: self.start, ..Self::default() }
    }

    pub fn is_still(&self) -> bool {
        self.velocity == DVec2::ZERO
            && self.acceleration == DVec2::ZERO
            && self.spin == 0.0
            && self.angular_acceleration == 0.0
    }
}
