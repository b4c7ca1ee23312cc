//! The one description of every property of a body, of the world, of a link and of an applied force.
//!
//! The scene file's reader and writer, edits, the side panel and the fingerprint of a saved run all
//! go by these tables. To add a property, give its owner a getter and a setter, and add a row.

pub mod body;
mod fingerprint;
pub mod force;
pub mod link;
pub mod parts;
mod table;
pub mod target;
#[cfg(test)]
mod tests;
mod value;
pub mod world;

pub use body::BodyField;
pub use fingerprint::hash_physics;
pub use force::ForceField;
pub use link::LinkField;
pub use table::{Field, Property, Unset};
pub use value::{Kind, Value};
pub use world::WorldField;
