//! Which coefficient of friction a lasting contact begins a substep with: the static one while it sticks, and else
//! the kinetic one.

use crate::geometry::{Manifold, Path};
use crate::physics::engine::bodies::Bodies;
use crate::physics::engine::slots::Pair;

/// It counts as sticking if the static coefficient's excess could stop its slip within `time` s.
#[inline]
pub fn lasting_friction(
    pair: Pair,
    manifold: &Manifold,
    [a, b]: [&Path; 2],
    time: f64,
    bodies: &Bodies<'_>,
) -> f64 {
    let sliding = bodies.friction(pair);
    if !bodies.loads.has_static_friction() {
        return sliding;
    }
    let (sticking, tangent) = (bodies.static_friction(pair), manifold.normal.perp());
    let conveyed = bodies.conveying_rate(pair);
    let slips = manifold
        .points()
        .iter()
        .map(|point| (tangent.dot(b.velocity_of(point.arm_b) - a.velocity_of(point.arm_a)) - conveyed).abs());
    let slip = slips.fold(f64::INFINITY, f64::min) - bodies.least_speed(pair);
    // Where nothing presses but a spring or a blow, the pair's size in a second of the window stands in.
    let pressing =
        bodies.gravity_of(pair).length().max(bodies.size(pair) / bodies.settings.time_scale().powi(2));
    if slip <= (sticking - sliding) * pressing * time {
        sticking
    } else {
        kinetic_friction(sliding, sticking)
    }
}

/// The `sliding` coefficient, but never zero: the contact needs a row of friction in case it comes to stick.
pub fn kinetic_friction(sliding: f64, sticking: f64) -> f64 {
    sliding.max(f64::EPSILON * sticking)
}
