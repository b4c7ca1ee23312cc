//! A rod keeps its ends at a fixed distance.

use smallvec::smallvec;

use super::law::{Collision, LinkLaw, Tension};
use crate::physics::engine::constraints::equation::Equation;
use crate::physics::engine::constraints::row::Bound;

/// For a rod of `length` m.
pub fn law(length: f64) -> LinkLaw {
    LinkLaw {
        equations: smallvec![(Equation::Distance(length), Bound::Bilateral)],
        tethers: None,
        elasticity: None,
        collision: Collision::Allowed,
        tension: Tension::Along(-1.0),
    }
}
