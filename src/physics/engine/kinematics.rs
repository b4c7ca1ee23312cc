//! Accelerations and displacements, kept like a [`Motion`] as a linear and an angular part.

use crate::geometry::{Path, Pose};
use crate::physics::Motion;

/// In m/s² and rad/s².
pub type Acceleration = Motion;

/// In m and radians.
pub type Displacement = Motion;

pub fn acceleration_of(path: &Path) -> Acceleration {
    Acceleration { velocity: path.acceleration, spin: path.angular_acceleration }
}

pub fn accelerate(path: &mut Path, acceleration: Acceleration) {
    (path.acceleration, path.angular_acceleration) = (acceleration.velocity, acceleration.spin);
}

/// How far a path has moved and turned by `time`.
pub fn displacement(path: &Path, time: f64) -> Displacement {
    Displacement { velocity: path.shift(time), spin: path.turn(time) }
}

#[inline]
pub fn displacement_between(from: Pose, to: Pose) -> Displacement {
    Displacement { velocity: to.position - from.position, spin: to.angle - from.angle }
}
