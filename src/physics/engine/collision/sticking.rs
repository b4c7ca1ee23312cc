//! Which coefficient of friction a lasting contact has: the static one while it sticks, and else the
//! kinetic one. It is chosen once for each substep of a rigid island and each slice of a soft one.

use crate::geometry::{Manifold, Path};
use crate::physics::engine::bodies::Bodies;
use crate::physics::engine::cache::CachedContact;
use crate::physics::engine::slots::Pair;

/// A slip below this share of what the static coefficient's excess could stop in a slice is none at all.
const NO_SLIP: f64 = 1e-4;
/// A friction force within this share of a bound is taken to be on it.
const ON_BOUND: f64 = 1e-6;

/// The speed of slip over the most that an `excess` of the static coefficient stops in a slice.
fn relative_slip(
    pair: Pair,
    manifold: &Manifold,
    [a, b]: [&Path; 2],
    excess: f64,
    bodies: &Bodies<'_>,
) -> f64 {
    let tangent = manifold.normal.perp();
    let slips = manifold.points().iter().map(|point| {
        tangent.dot(b.velocity + b.spin * point.arm_b.perp() - a.velocity - a.spin * point.arm_a.perp()).abs()
    });
    let slip = slips.fold(f64::INFINITY, f64::min) - bodies.least_speed(pair);
    // Where nothing presses but a spring or a blow, the pair's size in a second stands in.
    let pressing = bodies.gravity_of(pair).length().max(bodies.size(pair));
    slip / (excess * pressing * bodies.duration)
}

/// A rigid contact sticks if it does not slip, or hardly does and its friction was not at a bound.
pub fn rigid_friction(
    contact: &CachedContact,
    manifold: &Manifold,
    paths: [&Path; 2],
    bodies: &Bodies<'_>,
) -> f64 {
    let (sliding, sticking) = (bodies.friction(contact.pair), bodies.static_friction(contact.pair));
    let slip = relative_slip(contact.pair, manifold, paths, sticking - sliding, bodies);
    let [first, second] = contact.loads;
    let (normal, friction) = (first.normal + second.normal, (first.friction + second.friction).abs());
    let is_on = |coefficient: f64| (friction - coefficient * normal).abs() <= ON_BOUND * coefficient * normal;
    if slip <= NO_SLIP || slip <= 1.0 && !is_on(sliding) && !is_on(sticking) { sticking } else { sliding }
}

/// A soft contact always gives a little, so it sticks while static friction could stop it within a slice.
#[inline]
pub fn soft_friction(pair: Pair, manifold: &Manifold, bodies: &Bodies<'_>) -> f64 {
    let sliding = bodies.friction(pair);
    if !bodies.loads.has_static_friction() {
        return sliding;
    }
    let (sticking, paths) = (bodies.static_friction(pair), pair.map(|slot| &bodies[slot].path));
    if relative_slip(pair, manifold, paths, sticking - sliding, bodies) <= 1.0 { sticking } else { sliding }
}
