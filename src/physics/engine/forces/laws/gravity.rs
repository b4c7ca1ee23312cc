//! Uniform gravity. Its potential energy, −m·g·x, is in the world's totals, so it has no ledger entry.

use glam::DVec2;

use crate::physics::engine::kinematics::Acceleration;
use crate::physics::{Body, Settings};

#[inline]
pub fn acceleration(body: &Body, settings: &Settings) -> Acceleration {
    let falls = body.mass().is_finite() || body.accel_static();
    Acceleration { velocity: if falls { body.gravity_in(settings) } else { DVec2::ZERO }, spin: 0.0 }
}
