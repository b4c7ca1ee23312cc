//! The uniform magnetic field: F = q·v × B. It does no work, so it has no ledger entry.
//!
//! Through a slice it acts with the velocity of the slice's middle, which is found implicitly, as in
//! Boris's rotation. A free charge so keeps its speed and stays on its true circle, in any field.

use glam::DVec2;

use crate::physics::tolerances::HEAVIEST;
use crate::physics::{Body, Settings};

/// How fast the field turns a body's velocity anticlockwise, in rad/s.
pub fn turning_rate(body: &Body, settings: &Settings) -> f64 {
    (-body.charge() * settings.magnetic() / body.mass()).clamp(-HEAVIEST, HEAVIEST)
}

/// The v for which v = `velocity` + `angle`·v⊥.
fn turned_implicitly(velocity: DVec2, angle: f64) -> DVec2 {
    (velocity + angle * velocity.perp()) / (1.0 + angle * angle)
}

/// In m/s². Without the field, the body would have `free_velocity` at the middle of the slice, and an
/// acceleration has `time` s to act until then.
pub fn acceleration(turning_rate: f64, free_velocity: DVec2, time: f64) -> DVec2 {
    turning_rate * turned_implicitly(free_velocity, turning_rate * time).perp()
}

/// On any path the field's impulse is q·Δx × B. This is the change of velocity, in m/s, that is still
/// due to a body which has moved by `shift` m in `duration` s under the `assumed` acceleration.
pub fn shortfall(turning_rate: f64, shift: DVec2, assumed: DVec2, duration: f64) -> DVec2 {
    turned_implicitly(turning_rate * shift.perp() - duration * assumed, 0.5 * turning_rate * duration)
}
