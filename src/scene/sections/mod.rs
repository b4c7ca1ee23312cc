//! The sections of a file, as it spells them.

pub mod forces;
pub mod hand_in;
pub mod links;
pub mod pictures;
pub mod records;
pub mod results;
pub mod script;
pub mod start;
pub mod when_freed;
