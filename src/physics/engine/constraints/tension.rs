//! The tension that a user reads off a link.

use crate::physics::engine::cache::{LINK_PARTS, SPRING_PART};

/// How the tension that a user reads follows from the forces along the equations.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tension {
    /// The first force, times this sign.
    Along(i8),
    /// That of its spring.
    OfSpring,
    /// The size of the first force.
    Across,
    /// The length of the vector that the first two make.
    Resultant,
}

impl Tension {
    /// In N, from the forces along the equations.
    pub fn of(self, forces: [f64; LINK_PARTS]) -> f64 {
        match self {
            Self::Along(sign) => f64::from(sign) * forces[0],
            Self::OfSpring => forces[SPRING_PART],
            Self::Across => forces[0].abs(),
            Self::Resultant => libm::hypot(forces[0], forces[1]),
        }
    }
}
