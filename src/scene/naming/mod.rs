//! Typed names for the numbers of a scene: `blue.mass`, `max(shot.y)` and `v = {cart.vx}`.
//!
//! Each is read against a world and then holds ids, so it follows a body through a rename. Its `text`
//! spells it again for the world as it is then.

mod error;
mod gauge;
mod quantities;
mod target;
mod template;
#[cfg(test)]
mod tests;
pub mod variables;
mod who;

pub(crate) use crate::physics::properties::target::Assignment;
pub(crate) use crate::physics::script::{Target, Who};
pub use error::NameError;
pub use gauge::{Gauge, Statistic};
pub use template::{Piece, Slot, Template};
