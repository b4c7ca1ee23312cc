//! A rod keeps its ends at a fixed distance.

use super::law::{LinkLaw, Require};
use crate::physics::engine::constraints::Tension;
use crate::physics::engine::constraints::equation::Equation;
use crate::physics::engine::constraints::row::Bound;

/// For a rod of `length` m.
pub fn law(length: f64, require: Require<'_>) -> LinkLaw {
    require(Equation::Distance(length), Bound::Bilateral);
    LinkLaw::of(Tension::Along(-1))
}
