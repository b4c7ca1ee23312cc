//! Runs that are measured and compared: trials, sweeps and predictions, and what a student may not see of them.

pub mod checksum;
pub mod defaults;
pub mod findings;
pub mod measurement;
pub mod notebook;
pub mod secrets;
pub mod settable;
pub mod study;
pub mod sweep;
pub mod tally;
pub mod trials;
