//! A weld is a pin whose bodies also keep their angle to each other.

use super::law::{Collision, LinkLaw, Require};
use super::pin;
use crate::physics::engine::constraints::equation::Equation;
use crate::physics::engine::constraints::row::Bound;

/// For a weld that keeps a's angle minus b's at `angle` radians.
pub fn law(angle: f64, require: Require<'_>) -> LinkLaw {
    let law = pin::coincide(require);
    require(Equation::Angle { angle, sense: 1.0 }, Bound::Bilateral);
    LinkLaw { collision: Collision::NotWithinPiece, ..law }
}
