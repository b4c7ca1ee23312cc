//! Notices that the open file has been changed by another program.

use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::system::{Instant, Stamp, disk};

/// The time between two looks at the file.
pub const INTERVAL: Duration = Duration::from_millis(250);

#[derive(Debug)]
pub struct Watch {
    path: PathBuf,
    /// The version that has been dealt with.
    known: Option<Stamp>,
    last_seen: Option<Stamp>,
    next_look: Option<Instant>,
}

impl Watch {
    pub fn new(path: PathBuf, known: Option<Stamp>) -> Self {
        Self { path, known, last_seen: known, next_look: None }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn is_gone(&self) -> bool {
        self.known.is_none()
    }

    /// True once for each new version, when two looks agree on it: an editor saves in several moves.
    pub fn has_new_version(&mut self, now: Instant) -> bool {
        if self.next_look.is_some_and(|due| now < due) {
            return false;
        }
        self.next_look = Some(now + INTERVAL);
        let seen = disk::stamp(&self.path);
        let has_settled = std::mem::replace(&mut self.last_seen, seen) == seen;
        has_settled && std::mem::replace(&mut self.known, seen) != seen && seen.is_some()
    }
}
