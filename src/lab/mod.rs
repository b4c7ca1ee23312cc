//! What a user does to a world, with no window: edits, undo, the timeline and the instruments.
//!
//! Every change goes through a [`Session`], so that it can be undone, replayed and accounted for.

pub mod analysis;
pub mod classroom;
mod document;
pub mod editing;
#[cfg(feature = "cli")]
pub mod exercises;
pub mod experiments;
mod history;
pub mod instruments;
pub mod measured;
pub mod names;
pub mod running;
pub mod scales;
pub mod sentences;
mod session;
#[cfg(test)]
mod tests;

pub use editing::edit::{Added, BodyField, Edit, WorldField};
pub use editing::material::Material;
pub use editing::selection::Selection;
pub use instruments::probe::{MEASURES, Measure, gauge_name, gauge_unit, probe_name};
pub use names::body_name;
pub use scales::proportions::Proportions;
pub use session::Session;
