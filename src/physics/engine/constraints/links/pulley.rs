//! A pulley is a rope that runs over fixed points: its two legs share one length and one tension.

use glam::DVec2;

use super::law::{LinkLaw, Require, Tethers};
use crate::physics::engine::constraints::Tension;
use crate::physics::engine::constraints::equation::Equation;
use crate::physics::engine::constraints::row::Bound;

/// The share of both legs that the shorter keeps, as if a knot caught in the pulley. A leg of no length
/// would have no direction to pull in.
const KNOT: f64 = 1e-3;

/// For a rope of `length` m in all, from a to the first point and from the second to b.
pub fn law(over: [DVec2; 2], length: f64, require: Require<'_>) -> LinkLaw {
    let legs = length - over[0].distance(over[1]);
    require(Equation::Pulley { over, length: legs }, Bound::Unilateral);
    let tethers = Some(Tethers { points: over, length: (1.0 - KNOT) * legs });
    LinkLaw { tethers, ..LinkLaw::of(Tension::Along(1)) }
}
