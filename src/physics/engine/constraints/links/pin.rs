//! A pin keeps its ends on one point. Its motor drives their relative spin with a bounded torque.

use glam::DVec2;

use super::law::{Collision, LinkLaw, Tension};
use crate::physics::engine::constraints::equation::Equation;
use crate::physics::engine::constraints::row::Bound;
use crate::physics::{Keys, Motor};

pub fn law(motor: Option<Motor>, held: Keys) -> LinkLaw {
    let coincide = [DVec2::X, DVec2::Y].map(|axis| (Equation::Offset(axis), Bound::Bilateral));
    let drive =
        motor.and_then(|motor| Some((Equation::Spin(motor.target(held)?), Bound::Within(motor.torque))));
    LinkLaw {
        equations: coincide.into_iter().chain(drive).collect(),
        tethers: None,
        elasticity: None,
        collision: Collision::NotBetweenEnds,
        tension: Tension::Resultant,
    }
}
