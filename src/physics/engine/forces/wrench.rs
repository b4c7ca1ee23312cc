//! A force together with a torque.

use glam::DVec2;

use crate::limits::{MAX_MAGNITUDE, held_within};
use crate::physics::Body;
use crate::physics::engine::kinematics::Acceleration;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Wrench {
    /// In N.
    pub force: DVec2,
    /// About the centre of mass, in N·m.
    pub torque: f64,
}

impl Wrench {
    /// What it does to a body, held within the limits. That of its turning counts at its rim.
    pub fn acceleration(self, body: &Body) -> Acceleration {
        let spin = self.torque / body.inertia();
        let most = MAX_MAGNITUDE / body.reach();
        Acceleration {
            velocity: held_within(self.force / body.mass()),
            spin: if spin.is_nan() { 0.0 } else { spin.clamp(-most, most) },
        }
    }

    pub fn is_beyond_limit(self, body: &Body) -> bool {
        self.force.abs().max_element() > MAX_MAGNITUDE * body.mass()
            || self.torque.abs() * body.reach() > MAX_MAGNITUDE * body.inertia()
    }
}

impl From<DVec2> for Wrench {
    /// Of a force through the centre of mass.
    fn from(force: DVec2) -> Self {
        Self { force, torque: 0.0 }
    }
}

impl std::ops::Mul<Wrench> for f64 {
    type Output = Wrench;

    fn mul(self, wrench: Wrench) -> Wrench {
        Wrench { force: self * wrench.force, torque: self * wrench.torque }
    }
}

impl std::ops::Add for Wrench {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { force: self.force + other.force, torque: self.torque + other.torque }
    }
}
