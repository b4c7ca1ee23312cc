//! The log of impacts, and one impact drawn and worked out.

pub mod diagram;
pub mod explanation;
pub mod log;
