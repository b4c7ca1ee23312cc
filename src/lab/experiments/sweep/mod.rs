//! One scene run many times, for every combination of some values.
//!
//! A `plan` says what to vary and to measure, `trial` makes one run, and `runs` makes them all, on the spot
//! or in the background. Every run starts from its own copy of the world, so no result depends on another.
//! `solving` finds the values that meet a goal.

mod plan;
mod runs;
pub mod solving;
mod trial;

pub use plan::{Axis, Length, Plan, Sweep, SweepError, Until, Values};
pub use runs::Background;
pub use trial::Outcome;
