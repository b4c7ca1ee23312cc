//! Rigid islands: linked bodies, and bodies in resting contact, integrated by RATTLE.
//!
//! With a the acceleration from all other forces, a substep of length h is
//!
//! ```text
//! v½ = v + h/2·a + M⁻¹·Jᵀ·λ     with λ such that C(x + h·v½) = 0     (positions)
//! x′ = x + h·v½
//! v′ = v½ + h/2·a′ + M⁻¹·J′ᵀ·μ   with μ such that J′·v′ = 0           (velocities)
//! ```
//!
//! It is symplectic and of second order: links hold to rounding, motion on flat ground is exact, and on
//! curves the energy wobbles by O(h²) without drift.
//!
//! The first half gives each member a constant acceleration, so the search for impacts serves it as it
//! serves a free body. At the substep's end, or at an impact before that, the island is *opened*: the
//! second half is taken, and its members can be changed until the next first half.
//!
//! A *pile* is too large to be solved again at each impact. The bodies that are hit go on along new paths,
//! and the second half takes up what is left of their closing.

mod booking;
pub mod breaking;
mod friction;
mod island;
mod logging;
mod newton;
mod ordering;
mod pile;
mod positions;
mod projection;
mod retries;
mod solver;
mod substeps;
mod sudden;
mod velocities;
mod workspace;

pub use self::island::RigidIslands;
pub use self::solver::RigidSolver;
