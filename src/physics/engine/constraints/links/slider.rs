//! A slider keeps its end a on a rail that is fixed to b, between two stops that are met as impacts.

use super::law;
use crate::physics::engine::constraints::Tension;
use glam::DVec2;

use super::law::{Collision, LinkLaw};
use crate::physics::engine::constraints::equation::Equation;
use crate::physics::engine::constraints::row::Bound;

/// For a rail along `axis` with `stops` in m, a's angle minus b's kept at `angle` radians, and a motor that drives
/// toward a speed in m/s with a force in N.
pub fn law(axis: DVec2, stops: [Option<f64>; 2], angle: Option<f64>, drive: Option<[f64; 2]>) -> LinkLaw {
    let axis = axis.normalize();
    let rail = (Equation::Rail { direction: axis.perp(), from: 0.0 }, Bound::Bilateral);
    let upright = angle.map(|angle| (Equation::Angle { angle, sense: 1.0 }, Bound::Bilateral));
    let stops = law::stops(stops, |at, sense| Equation::Rail { direction: -sense * axis, from: -sense * at });
    let drive =
        drive.map(|[speed, force]| (Equation::Slide { direction: axis, speed }, Bound::Within(force)));
    let equations = [rail].into_iter().chain(upright).chain(stops).chain(drive);
    LinkLaw { collision: Collision::NotBetweenEnds, ..LinkLaw::of(equations, Tension::Across) }
}
