//! Notices that the open file has been changed by another program.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

/// The time between two looks at the file.
pub const INTERVAL: Duration = Duration::from_millis(250);

/// What tells one version of a file from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    modified: Option<SystemTime>,
    length: u64,
}

impl Stamp {
    /// `None` if there is no plain file there.
    pub fn of(path: &Path) -> Option<Self> {
        let metadata = std::fs::metadata(path).ok().filter(std::fs::Metadata::is_file)?;
        Some(Self { modified: metadata.modified().ok(), length: metadata.len() })
    }

    pub fn is_after(&self, time: Option<SystemTime>) -> bool {
        self.modified > time
    }
}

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
        let seen = Stamp::of(&self.path);
        let has_settled = std::mem::replace(&mut self.last_seen, seen) == seen;
        has_settled && std::mem::replace(&mut self.known, seen) != seen && seen.is_some()
    }
}
