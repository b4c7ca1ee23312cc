//! A pin keeps its ends on one point. Stops, a torsion spring and a motor act on the angle between its bodies.

use glam::DVec2;

use super::law::{self, Collision, Elasticity, LinkLaw, Require, Strain};
use crate::physics::engine::constraints::Tension;
use crate::physics::engine::constraints::equation::Equation;
use crate::physics::engine::constraints::row::Bound;
use crate::physics::tolerances::HEAVIEST;

/// Of a bare pin.
#[inline]
pub fn coincide(require: Require<'_>) -> LinkLaw {
    require(Equation::Offset(DVec2::X), Bound::Bilateral);
    require(Equation::Offset(DVec2::Y), Bound::Bilateral);
    LinkLaw { collision: Collision::NotBetweenEnds, ..LinkLaw::of(Tension::Resultant) }
}

/// With `stops` in radians, a spring of `stiffness` N·m/rad and `damping` N·m·s/rad that rests at `angle` radians,
/// and a motor that drives toward a speed in rad/s with a torque in N·m.
#[inline]
pub fn law(
    stops: [Option<f64>; 2],
    [stiffness, damping, angle]: [f64; 3],
    drive: Option<[f64; 2]>,
    require: Require<'_>,
) -> LinkLaw {
    let mut law = coincide(require);
    law::stops(stops, |angle, sense| Equation::Angle { angle, sense }, require);
    if let Some([speed, torque]) = drive {
        require(Equation::Spin(speed), Bound::Within(torque));
    }
    if stiffness + damping > 0.0 {
        let [stiffness, damping] = [stiffness, damping].map(|value| value.min(HEAVIEST));
        law.elasticity =
            Some(Elasticity { stiffness, rest_length: angle, damping, strain: Strain::Twist(1.0) });
    }
    law
}
