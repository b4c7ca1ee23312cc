//! A pin keeps its ends on one point. Its motor drives their relative spin with a bounded torque.

use glam::DVec2;

use super::law::{LinkLaw, Tension};
use crate::physics::Motor;
use crate::physics::engine::constraints::equation::Equation;
use crate::physics::engine::constraints::row::Bound;

pub fn law(motor: Option<Motor>) -> LinkLaw {
    let coincide = [DVec2::X, DVec2::Y].map(|axis| (Equation::Offset(axis), Bound::Bilateral));
    let drive = motor.map(|motor| (Equation::Spin(motor.speed), Bound::Within(motor.torque)));
    LinkLaw {
        equations: coincide.into_iter().chain(drive).collect(),
        elasticity: None,
        lets_collide: false,
        tension: Tension::Resultant,
    }
}
