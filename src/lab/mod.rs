//! What a user does to a world, with no window: edits, undo, the timeline and the instruments.
//!
//! Every change goes through a [`Session`], so that it can be undone, replayed and accounted for.

mod change;
mod edit;
pub mod frame;
mod material;
mod selection;
mod session;
mod timeline;
mod undo;

pub use edit::{Added, BodyField, Edit, WorldField};
pub use material::Material;
pub use selection::{Selection, body_name};
pub use session::Session;
