//! What acts on a body from outside. `laws` has a file for each law.
//!
//! A body in free flight obeys dv/dt = a − k·v, where a is the sum of the steady forces over its mass
//! and k is its damping. Its path is the parabola whose end velocity is the exact solution's. That is
//! exact for k = 0, of second order otherwise, and stable at any k. Forces that change along the path
//! are held at their first value through a slice, and `verlet.rs` makes up the difference at its end.

mod attraction;
mod close_pairs;
mod fields;
pub mod laws;
mod load;
mod loads;
mod logging;
pub mod paces;
mod sample;
mod survey;
mod wrench;

pub use self::close_pairs::ClosePair;
pub use self::fields::Fields;
pub use self::laws::damping::{Damping, relaxation};
pub use self::load::AppliedLoad;
pub use self::loads::AppliedLoads;
pub use self::logging::log_slice;
pub use self::sample::Sample;
pub use self::wrench::Wrench;
use super::kinematics::Acceleration;
use crate::physics::{Body, Motion, Settings};

/// The outside forces on one body.
#[derive(Clone, Copy, Debug, Default)]
pub struct Forces {
    /// All that does not oppose the motion.
    pub steady: Acceleration,
    pub damping: Damping,
}

impl Forces {
    #[inline]
    pub fn on(body: &Body, settings: &Settings, load: Option<&AppliedLoad>) -> Self {
        let mut forces = Self {
            steady: laws::gravity::acceleration(body, settings),
            damping: Damping::of(body, settings),
        };
        if let Some(load) = load {
            forces.steady += load.acceleration(body) + load.by_fields + load.by_forces;
            forces.steady.velocity += load.by_magnetic;
            forces.damping = forces.damping + load.damping;
            // The pointer alone steers a kinematic body.
            if load.is_grab() && body.mass().is_infinite() {
                (forces.steady.velocity, forces.damping.linear) = (glam::DVec2::ZERO, 0.0);
            }
        }
        forces
    }

    /// The exact change of motion over `duration` s, divided by that time.
    #[inline]
    pub fn mean_acceleration(&self, motion: Motion, duration: f64) -> Acceleration {
        self.damping.mean_acceleration(self.steady, motion, duration)
    }
}
