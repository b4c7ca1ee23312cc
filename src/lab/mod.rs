//! What a user does to a world, with no window: edits, undo, the timeline and the instruments.
//!
//! Every change goes through a [`Session`], so that it can be undone, replayed and accounted for.

mod change;
pub mod chart;
mod edit;
pub mod explanation;
pub mod export;
pub mod frame;
pub mod histogram;
pub mod impacts;
mod instant;
mod instruments;
pub mod linkage;
mod material;
pub mod names;
pub mod paths;
mod peaks;
mod probe;
mod release;
mod selection;
mod session;
#[cfg(test)]
mod tests;
mod timeline;
mod undo;

pub use edit::{Added, BodyField, Edit, WorldField};
pub use material::Material;
pub use names::body_name;
pub use probe::{MEASURES, Measure, probe_name, probe_title};
pub use selection::Selection;
pub use session::Session;
