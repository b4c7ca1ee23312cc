//! The bodies as the solvers see them: one dense array, with the four walls in front.
//!
//! Each body has a path, and a regime that says what gave it that path. Only this module changes a regime.

mod body;
mod pairs;
mod predict;
mod regimes;
mod rides;
mod set;
mod shapes;
mod tracks;

pub use self::body::{Flags, Regime, SolverBody};
pub use self::set::{Bodies, BodyBuffers};
pub use self::shapes::wall;
pub use self::tracks::TrackPair;
