//! What a user does to a world, with no window: edits, undo, the timeline and the instruments.
//!
//! Every change goes through a [`Session`], so that it can be undone, replayed and accounted for.

mod change;
pub mod chart;
mod edit;
pub mod explanation;
pub mod export;
#[allow(dead_code, unused_imports, reason = "until the window uses it")]
pub mod fit;
pub mod frame;
pub mod histogram;
pub mod impacts;
mod instant;
mod instruments;
#[allow(dead_code, unused_imports, reason = "until the window uses it")]
pub mod label;
pub mod linkage;
mod material;
pub mod names;
pub mod paths;
mod peaks;
#[allow(dead_code, unused_imports, reason = "until the window uses it")]
mod probe;
mod rehearsal;
mod release;
mod selection;
mod session;
#[allow(dead_code, unused_imports, reason = "until the window uses it")]
pub mod span;
#[allow(dead_code, unused_imports, reason = "until the window uses it")]
pub mod sweep;
pub mod tally;
#[cfg(test)]
mod tests;
mod timeline;
mod undo;
#[allow(dead_code, unused_imports, reason = "until the window uses it")]
pub mod unit;

pub use edit::{Added, BodyField, Edit, WorldField};
pub use material::Material;
pub use names::body_name;
#[allow(dead_code, unused_imports, reason = "until the window uses it")]
pub use probe::{MEASURES, Measure, gauge_name, gauge_unit, probe_name, probe_title};
pub use selection::Selection;
pub use session::Session;
