//! A loaded body at one instant.

use super::fields::FieldForces;
use super::laws::drag;
use super::wrench::Wrench;
use crate::geometry::Pose;
use crate::physics::{Body, Motion, Settings};

/// A loaded body at one end of a slice, and the forces that depend on its pose.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub pose: Pose,
    pub motion: Motion,
    pub fields: FieldForces,
    pub applied: Wrench,
}

impl Sample {
    /// The mean rates of the water's damping and of drag until a `later` sample, in 1/s, by the trapezoid rule.
    pub fn mean_rates(&self, later: &Self, body: &Body, settings: &Settings) -> (f64, f64) {
        let mean = |of: fn(&Self) -> f64| 0.5 * of(self) + 0.5 * of(later);
        let drag = drag::per_mass(body, settings) * mean(|sample| sample.motion.velocity.length());
        (mean(|sample| sample.fields.buoyancy.damping), drag)
    }
}
