//! A rope keeps its ends within a distance. Taut, it is like a resting contact; it snaps taut as an impact.

use smallvec::smallvec;

use super::law::{Collision, LinkLaw, Tension};
use crate::physics::engine::constraints::equation::Equation;
use crate::physics::engine::constraints::row::Bound;

/// For a rope of `length` m.
pub fn law(length: f64) -> LinkLaw {
    LinkLaw {
        equations: smallvec![(Equation::Slack(length), Bound::Unilateral)],
        tethers: None,
        elasticity: None,
        collision: Collision::Allowed,
        tension: Tension::Along(1.0),
    }
}
