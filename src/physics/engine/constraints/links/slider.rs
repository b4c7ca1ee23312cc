//! A slider keeps its end a on a rail that is fixed to b, between two stops that are met as impacts.

use glam::DVec2;

use super::law::{Collision, LinkLaw, Tension};
use crate::physics::engine::constraints::equation::Equation;
use crate::physics::engine::constraints::row::Bound;

/// For a rail along `axis` with stops at `min` and `max` m, and a's angle minus b's kept at `angle` radians.
pub fn law(axis: DVec2, [min, max]: [Option<f64>; 2], angle: Option<f64>) -> LinkLaw {
    let axis = axis.normalize();
    let rail = |direction, from, bound| Some((Equation::Rail { direction, from }, bound));
    let stops = match (min, max) {
        // Two stops with no room between them would hand an impact back and forth for ever.
        (Some(min), Some(max)) if min == max => [rail(axis, min, Bound::Bilateral), None],
        _ => [
            min.and_then(|min| rail(axis, min, Bound::Unilateral)),
            max.and_then(|max| rail(-axis, -max, Bound::Unilateral)),
        ],
    };
    let held = [
        rail(axis.perp(), 0.0, Bound::Bilateral),
        angle.map(|angle| (Equation::Angle(angle), Bound::Bilateral)),
    ];
    LinkLaw {
        equations: held.into_iter().chain(stops).flatten().collect(),
        tethers: None,
        elasticity: None,
        collision: Collision::NotBetweenEnds,
        tension: Tension::Across,
    }
}
