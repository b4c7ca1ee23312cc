//! Gears, or a belt, tie the turning of two bodies together, and do not hold them apart.

use super::law::{Collision, LinkLaw};
use crate::physics::engine::constraints::Tension;
use crate::physics::engine::constraints::{Bound, Equation, Gearing};

pub fn law(ratio: f64) -> LinkLaw {
    let equations = [(Equation::Geared(Gearing::new(ratio)), Bound::Bilateral)];
    LinkLaw { collision: Collision::NotBetweenEnds, ..LinkLaw::of(equations, Tension::Across) }
}
