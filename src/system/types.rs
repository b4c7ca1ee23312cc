//! The plain data that both sides of the boundary hand out.

use std::time::SystemTime;

/// A task ended without a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

/// What tells one version of a file from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    pub modified: Option<SystemTime>,
    /// In bytes.
    pub length: u64,
}
