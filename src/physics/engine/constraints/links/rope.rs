//! A rope keeps its ends within a distance. Taut, it is like a resting contact; it snaps taut as an impact.

use super::law::{LinkLaw, Require};
use crate::physics::engine::constraints::Tension;
use crate::physics::engine::constraints::equation::Equation;
use crate::physics::engine::constraints::row::Bound;

/// For a rope of `length` m.
pub fn law(length: f64, require: Require<'_>) -> LinkLaw {
    require(Equation::Slack(length), Bound::Unilateral);
    LinkLaw::of(Tension::Along(1))
}
