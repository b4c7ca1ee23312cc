//! All that the solvers need to know of a link.

use glam::DVec2;
use smallvec::SmallVec;

use crate::physics::engine::cache::LINK_PARTS;
use crate::physics::engine::constraints::equation::Equation;
use crate::physics::engine::constraints::row::Bound;

#[derive(Clone, Debug)]
pub struct LinkLaw {
    /// Between its ends a and b.
    pub equations: SmallVec<[(Equation, Bound); LINK_PARTS]>,
    pub tethers: Option<Tethers>,
    /// A force that it exerts beside them.
    pub elasticity: Option<Elasticity>,
    pub collision: Collision,
    pub tension: Tension,
}

/// Which bodies a link keeps from colliding.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Collision {
    Allowed,
    /// Its own two.
    NotBetweenEnds,
    /// Any two that a chain of such links makes one piece.
    NotWithinPiece,
}

/// Keeps each end within `length` of its own point of the world, in m, if both ends can move.
#[derive(Clone, Copy, Debug)]
pub struct Tethers {
    pub points: [DVec2; 2],
    pub length: f64,
}

/// Hooke's law with a dashpot.
#[derive(Clone, Copy, Debug)]
pub struct Elasticity {
    /// In N/m.
    pub stiffness: f64,
    /// In m.
    pub rest_length: f64,
    /// In N·s/m.
    pub damping: f64,
    pub pushes_only: bool,
}

/// How the tension that a user reads follows from the forces along the equations.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tension {
    /// The first force, times this sign.
    Along(f64),
    /// The size of the first force.
    Across,
    /// The length of the vector that the first two make.
    Resultant,
}

impl Tension {
    /// In N, from the forces along the equations.
    pub fn of(self, forces: [f64; LINK_PARTS]) -> f64 {
        match self {
            Self::Along(sign) => sign * forces[0],
            Self::Across => forces[0].abs(),
            Self::Resultant => libm::hypot(forces[0], forces[1]),
        }
    }
}
