//! Typed names for the numbers of a scene: `blue.mass`, `max(shot.y)` and `v = {cart.vx}`.
//!
//! Each is read against a world and then holds ids, so it follows a body through a rename. Its `text`
//! spells it again for the world as it is then.

mod error;
mod gauge;
mod parts;
mod target;
mod template;
#[cfg(test)]
mod tests;
mod who;

pub use error::NameError;
pub use gauge::{Gauge, Statistic};
pub use target::{Assignment, Target};
pub use template::{Piece, Slot, Template};
pub use who::Who;
