//! A slider keeps its end a on a rail that is fixed to b, between two stops that are met as impacts.

use glam::DVec2;

use super::law::{self, Collision, LinkLaw, Require};
use crate::physics::engine::constraints::Tension;
use crate::physics::engine::constraints::equation::Equation;
use crate::physics::engine::constraints::row::Bound;

/// For a rail along `axis` with `stops` in m, a's angle minus b's kept at `angle` radians, and a motor that drives
/// toward a speed in m/s with a force in N.
pub fn law(
    axis: DVec2,
    stops: [Option<f64>; 2],
    angle: Option<f64>,
    drive: Option<[f64; 2]>,
    require: Require<'_>,
) -> LinkLaw {
    let axis = axis.normalize();
    require(Equation::Rail { direction: axis.perp(), from: 0.0 }, Bound::Bilateral);
    if let Some(angle) = angle {
        require(Equation::Angle { angle, sense: 1.0 }, Bound::Bilateral);
    }
    law::stops(stops, |at, sense| Equation::Rail { direction: -sense * axis, from: -sense * at }, require);
    if let Some([speed, force]) = drive {
        require(Equation::Slide { direction: axis, speed }, Bound::Within(force));
    }
    LinkLaw { collision: Collision::NotBetweenEnds, ..LinkLaw::of(Tension::Across) }
}
