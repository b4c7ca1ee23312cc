//! The plain data that both sides of the boundary hand out.

use std::io;
use std::path::PathBuf;
use std::time::SystemTime;

use serde::Deserialize;

use crate::words::tr;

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

/// What has become of a file that was written for the user.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub enum Delivery {
    /// It is at that path.
    Written(PathBuf),
    /// A browser has taken it, and does not tell whether it was kept.
    Downloaded,
    Cancelled,
}

/// Why a file past the limit is not read.
pub fn too_large() -> io::Error {
    io::Error::other(tr!(disk_too_large))
}
