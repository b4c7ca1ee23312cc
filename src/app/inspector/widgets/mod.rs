//! What every tab of the side panel is made of: rows, and fields for numbers and keys.

pub mod arithmetic;
mod completion;
pub mod field;
pub mod form;
pub mod formula;
pub mod key;
pub mod spec;
pub mod targets;
