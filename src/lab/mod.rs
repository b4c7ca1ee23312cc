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
pub mod linkage;
mod material;
pub mod paths;
mod probe;
mod selection;
mod session;
#[cfg(test)]
mod tests;
mod timeline;
mod undo;

pub use edit::{Added, BodyField, Edit, WorldField};
pub use material::Material;
pub use probe::{MEASURES, Measure, probe_name, probe_title};
pub use selection::{Selection, body_name};
pub use session::Session;
