//! Gears, or a belt, tie the turning of two bodies together, and do not hold them apart.

use super::law::{Collision, LinkLaw, Require};
use crate::physics::engine::constraints::{Bound, Equation, Gearing, Tension};

pub fn law(ratio: f64, require: Require<'_>) -> LinkLaw {
    require(Equation::Geared(Gearing::new(ratio)), Bound::Bilateral);
    LinkLaw { collision: Collision::NotBetweenEnds, ..LinkLaw::of(Tension::Across) }
}
