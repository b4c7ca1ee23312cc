//! A rod or a rope on drums is wound without slip or end.

use super::law::{LinkLaw, Require};
use crate::physics::engine::constraints::{Bound, Equation, Tension, Winding};

/// The share of the larger radius that the free span keeps, as if a knot caught on the drum. A span of no length
/// would have no direction to pull in.
const KNOT: f64 = 0.05;

/// For a free span of `length` m, on drums of these radii in m. The `bound` tells a rod from a rope.
pub fn law(length: f64, drums: [f64; 2], bound: Bound, require: Require<'_>) -> LinkLaw {
    let nearest = libm::hypot(drums[1] - drums[0], KNOT * drums[0].abs().max(drums[1].abs()));
    require(Equation::Wound(Winding::new(length, drums)), bound);
    require(Equation::Distance(nearest), Bound::Unilateral);
    LinkLaw::of(Tension::Along(1))
}
