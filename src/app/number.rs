//! The window writes its numbers as the rest of carom does.

pub use crate::number::*;
