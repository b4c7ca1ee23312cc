//! What a user does to a world, with no window: edits, undo, the timeline and the instruments.
//!
//! Every change goes through a [`Session`], so that it can be undone, replayed and accounted for.

mod change;
pub mod chart;
mod checksum;
pub mod driving;
mod edit;
pub mod explanation;
pub mod export;
pub mod fit;
pub mod frame;
pub mod free_body;
pub mod gas;
pub mod guesses;
pub mod histogram;
pub mod impacts;
pub mod inelastic;
mod instant;
mod instruments;
pub mod label;
pub mod linkage;
pub mod long_step;
mod material;
pub mod measurement;
pub mod multiple;
pub mod names;
mod notebook;
pub mod orbit;
pub mod paths;
mod peaks;
mod probe;
mod proportions;
mod rehearsal;
mod release;
mod room;
mod rounding;
pub mod secrets;
mod selection;
mod session;
pub mod span;
mod start;
pub mod strobe;
pub mod study;
pub mod sweep;
pub mod tally;
mod tempo;
#[cfg(test)]
mod tests;
mod timeline;
pub mod trials;
mod undo;
pub mod unit;

pub use edit::{Added, BodyField, Edit, WorldField};
pub use material::Material;
pub use names::body_name;
pub use probe::{MEASURES, Measure, gauge_name, gauge_unit, probe_name};
pub use proportions::Proportions;
pub use selection::Selection;
pub use session::Session;
