//! Formulas as people write them on paper: their grammar, their values and their derivatives.
//!
//! It knows nothing of scenes. Whoever reads a formula says what its names stand for, and later what they are worth.
//! A formula has no loops, and gives the same bits on every system.

mod error;
mod evaluate;
mod node;
mod number;
mod parse;
#[cfg(test)]
mod tests;
mod text;
mod tokens;

pub use error::{Mistake, Problem};
pub use evaluate::Context;
pub use node::{Bend, function_names};
pub use number::{Dual, Number};
pub use parse::Angles;
pub use text::Formula;
pub use tokens::{is_plain_name, name_before};
