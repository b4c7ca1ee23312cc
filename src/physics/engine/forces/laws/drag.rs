//! Quadratic drag: F = −c·|v|·v. Its work is booked as `lost_damping`.
//!
//! Through a slice it acts as linear damping, at the rate c·|v|/m of the slice's middle. That speed is
//! found implicitly, so the method is stable at any c and the terminal speed is exact.

use crate::physics::tolerances::HEAVIEST;
use crate::physics::{Body, Settings};

/// c/m, in 1/m; zero for an infinite mass.
pub fn per_mass(body: &Body, settings: &Settings) -> f64 {
    (body.drag_in(settings) / body.mass()).min(HEAVIEST)
}

/// The damping rate, in 1/s, through a slice of `duration` s. Halfway through it the body would have
/// `free_speed` m/s without this drag and without its `other_damping` in 1/s.
pub fn rate(per_mass: f64, free_speed: f64, other_damping: f64, duration: f64) -> f64 {
    // The root of s·(1 + (other + s·c/m)·h/2) = free speed.
    let linear = 1.0 + 0.5 * duration * other_damping;
    per_mass * 2.0 * free_speed / (linear + (linear * linear + 2.0 * duration * per_mass * free_speed).sqrt())
}
