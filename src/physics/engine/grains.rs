//! Whether the bodies of a pile are grains that the soft step can bear.
//!
//! A soft contact is a spring of stiffness m·ω² for the lighter mass m, where ω is about one over the substep.

use glam::DVec2;

use super::bodies::SolverBody;
use crate::physics::tolerances::{SINK_PER_STEP, SOFT_SUBSTEPS};

/// Bodies whose masses differ by no more than this factor stop each other at any speed.
const ALIKE: f64 = 16.0;
/// Others have to within this share of the size.
pub const MOST_DENT: f64 = 0.4;

/// The extremes among some bodies. Each is a maximum or a sum, so that the default is that of none.
#[derive(Clone, Copy, Debug)]
pub struct Grains {
    /// In kg, 1/kg and 1/m.
    mass: f64,
    inverse_mass: f64,
    inverse_size: f32,
    /// In m/s².
    gravity: f32,
    /// Twice the kinetic energy, in J.
    vis_viva: f64,
    /// Of the potential of gravity and of its negative, in m²/s².
    potentials: [f64; 2],
    potential_sum: f64,
    /// In m.
    reach_sum: f64,
}

impl Default for Grains {
    fn default() -> Self {
        let potentials = [f64::MIN / 2.0; 2];
        Self {
            mass: 0.0,
            inverse_mass: 0.0,
            inverse_size: 0.0,
            gravity: 0.0,
            vis_viva: 0.0,
            potentials,
            potential_sum: 0.0,
            reach_sum: 0.0,
        }
    }
}

impl Grains {
    /// Adds a body under `gravity` m/s².
    #[inline]
    pub fn add(&mut self, body: &SolverBody, gravity: DVec2) {
        let (mass, potential) = (1.0 / body.inverse_mass, gravity.dot(body.path.position));
        *self = Self {
            mass: self.mass.max(mass),
            inverse_mass: self.inverse_mass.max(body.inverse_mass),
            inverse_size: self.inverse_size.max(1.0 / body.size),
            gravity: self.gravity.max(gravity.length() as f32),
            vis_viva: self.vis_viva.max(mass * body.path.velocity.length_squared()),
            potentials: [self.potentials[0].max(potential), self.potentials[1].max(-potential)],
            potential_sum: self.potential_sum + potential,
            reach_sum: self.reach_sum + body.reach,
        };
    }

    /// How many deep that many grains lie: their mean height above the lowest, over their mean reach. Zero without gravity.
    pub fn depth(&self, count: u32) -> f32 {
        let heights = (f64::from(count) * self.potentials[0] - self.potential_sum) / f64::from(self.gravity);
        if heights.is_finite() { (heights / self.reach_sum).clamp(0.0, f64::from(count)) as f32 } else { 0.0 }
    }

    /// Whether, in slices of `duration` s, the lightest would bear the heaviest and a column of the pile's
    /// depth, and stop the most energetic within a part of its size.
    pub fn suit_soft_step(&self, duration: f64) -> bool {
        let (substep, inverse_size) = (duration / f64::from(SOFT_SUBSTEPS), f64::from(self.inverse_size));
        let ratio = self.mass * self.inverse_mass;
        let column = 0.5 * (self.potentials[0] + self.potentials[1]) * inverse_size;
        let sinking = (ratio * f64::from(self.gravity) + column) * substep * substep;
        let braking = (self.vis_viva * self.inverse_mass).sqrt() * substep;
        sinking * inverse_size <= SINK_PER_STEP && (ratio <= ALIKE || braking * inverse_size <= MOST_DENT)
    }
}
