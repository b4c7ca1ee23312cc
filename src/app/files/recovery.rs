//! Unsaved work, written aside so that it outlives a crash.
//!
//! Each window has a folder of its own, and holds a lock in it for as long as it lives. The system
//! frees the lock however the window ends, so a folder whose lock is free is work that was left.

use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::job::Job;
use crate::lab::Session;
use crate::scene::disk::plain_words;
use crate::scene::{Scene, SceneError};
use crate::system::storage::{self, Claim, WRITE_INTERVAL};
use crate::system::{Instant, disk};

/// However slow a scene is to write, the next write is put off by no more than this.
const LONGEST_DELAY: Duration = Duration::from_secs(30);
/// A scene that is slow to write waits this many times as long as its last write took.
const REST_RATIO: u32 = 5;

/// Which state of a scene that has run is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// What is on the screen.
    Moment,
    /// What Restart goes back to.
    Start,
}

impl State {
    pub fn of(self, session: &Session) -> Scene {
        match self {
            Self::Moment => session.snapshot(),
            Self::Start => session.start_snapshot(),
        }
    }

    fn file_name(self) -> &'static str {
        match self {
            Self::Moment => "moment.ron",
            Self::Start => "start.ron",
        }
    }
}

/// A folder of unsaved work, locked by this window.
#[derive(Debug)]
pub struct Shelf(Claim);

impl Shelf {
    /// The shelves of windows that are gone, the newest last.
    pub fn abandoned(root: &Path) -> Vec<Self> {
        let mut shelves: Vec<Self> =
            Claim::abandoned(root, State::Moment.file_name()).into_iter().map(Self).collect();
        shelves.sort_by_key(Self::written);
        shelves
    }

    pub fn file(&self, state: State) -> PathBuf {
        self.0.folder().join(state.file_name())
    }

    pub fn has(&self, state: State) -> bool {
        disk::stamp(&self.file(state)).is_some()
    }

    pub fn written(&self) -> Option<SystemTime> {
        disk::stamp(&self.file(State::Moment))?.modified
    }

    fn note(&self, name: &str) -> Option<String> {
        String::from_utf8(disk::read(&self.0.folder().join(name)).ok()?).ok().filter(|note| !note.is_empty())
    }

    /// What the window called the scene.
    pub fn name(&self) -> Option<String> {
        self.note("name")
    }

    /// The file that the work was opened from.
    pub fn origin(&self) -> Option<PathBuf> {
        self.note("origin").map(PathBuf::from)
    }

    pub fn discard(self) {
        // Without this file it is no work to offer, whatever becomes of the rest.
        storage::remove(&self.file(State::Moment));
        self.0.remove();
    }
}

/// What tells one state of a session from another.
#[derive(Clone, Copy, PartialEq)]
struct Version {
    revision: u64,
    changes: u64,
    time: f64,
}

/// Writes one window's work aside.
pub struct Autosave {
    root: Option<PathBuf>,
    shelf: Option<Shelf>,
    written: Option<Version>,
    writing: Option<Job<()>>,
    next_write: Option<Instant>,
}

impl Autosave {
    pub fn new(root: Option<PathBuf>) -> Self {
        Self { root, shelf: None, written: None, writing: None, next_write: None }
    }

    /// Call once a frame while there is unsaved work.
    pub fn keep(
        &mut self,
        session: &Session,
        name: &str,
        origin: Option<&Path>,
        now: Instant,
    ) -> Result<(), SceneError> {
        self.finish_write(Duration::ZERO)?;
        let version = Version {
            revision: session.revision(),
            changes: session.changes(),
            time: session.world().time(),
        };
        let is_due = self.writing.is_none() && self.next_write.is_none_or(|due| now >= due);
        let Some(root) = self.root.as_ref().filter(|_| is_due && self.written != Some(version)) else {
            return Ok(());
        };
        self.next_write = Some(now + WRITE_INTERVAL);
        let shelf = match &self.shelf {
            Some(shelf) => shelf,
            None => self.shelf.insert(Claim::create(root).map(Shelf).map_err(|error| failure(&error, root))?),
        };
        let origin = origin.and_then(Path::to_str).unwrap_or_default();
        let notes = [("name", name), ("origin", origin)]
            .map(|(file, note)| (shelf.0.folder().join(file), note.to_owned()));
        let (moment, start) = (session.snapshot(), session.has_run().then(|| session.start_snapshot()));
        let (moment_file, start_file) = (shelf.file(State::Moment), shelf.file(State::Start));
        self.written = Some(version);
        self.writing = Some(Job::spawn(move |_| {
            for (file, note) in notes {
                disk::replace(&file, note.as_bytes()).map_err(|error| failure(&error, &file))?;
            }
            match start {
                Some(start) => start.save(start_file)?,
                None => storage::remove(&start_file),
            }
            moment.save(moment_file)
        }));
        Ok(())
    }

    pub fn finish_write(&mut self, patience: Duration) -> Result<(), SceneError> {
        let Some((result, took)) =
            self.writing.as_ref().and_then(|job| Some((job.wait(patience)?, job.age())))
        else {
            return Ok(());
        };
        self.writing = None;
        self.next_write = self
            .next_write
            .map(|due| due + (REST_RATIO * took).saturating_sub(WRITE_INTERVAL).min(LONGEST_DELAY));
        // The folder may be gone: start a new one next time, and leave what there is of the old.
        result.inspect_err(|_| {
            (self.written, self.shelf) = (None, self.shelf.take().filter(|shelf| !shelf.0.is_lost()))
        })
    }

    /// There is nothing unsaved: removes what was written, if any write ends within `patience`.
    pub fn clear(&mut self, patience: Duration) {
        // Whether a write that is no longer wanted went well does not matter.
        let _ = self.finish_write(patience);
        self.written = None;
        if let Some(shelf) = self.shelf.take_if(|_| self.writing.is_none()) {
            shelf.discard();
        }
    }

    /// Goes on with the shelf that work was restored from, so that it is never without a copy.
    pub fn adopt(&mut self, shelf: Shelf) {
        self.clear(Duration::MAX);
        self.shelf = Some(shelf);
    }
}

fn failure(error: &io::Error, path: &Path) -> SceneError {
    SceneError::new(plain_words(error)).in_file(path)
}
