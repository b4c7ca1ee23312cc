//! Constraints, the links that are made of them, and the exact solver that finds their impulses.
//!
//! A constraint is one scalar equation C(x) = 0 or inequality C(x) ≥ 0 on the poses of two bodies. Its
//! Jacobian J = ∂C/∂x gives its rate J·v, and an impulse λ along it changes the velocities by M⁻¹·Jᵀ·λ.

mod constraint;
mod creep;
mod equation;
mod frame;
pub mod links;
mod row;
mod solver;
mod tension;
mod turning;

pub use self::constraint::{Constraint, FirstHalf, Source};
pub use self::creep::CreepLaw;
pub use self::equation::{Equation, Evaluation};
pub use self::frame::Frame;
pub use self::row::{Bound, Jacobian, Node, Row};
pub use self::solver::{ConstraintSolver, Effort, LENIENCE, Tolerance};
pub use self::tension::Tension;
pub use self::turning::{Gearing, Winding};
