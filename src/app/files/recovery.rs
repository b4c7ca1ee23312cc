//! Unsaved work, written aside so that it outlives a crash.
//!
//! Each window writes to a folder of its own and to no other, and holds a lock on it for as long as it
//! lives. The system frees the lock however the window ends, so a folder whose lock is free is work that
//! was left. Any window may read that, or remove it.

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
const MOST_SPARES: usize = 10;

/// The files of a folder: the scene, and notes about it.
const SCENE: &str = "moment.ron";
const NAME: &str = "name";
const ORIGIN: &str = "origin";
const AUTHOR: &str = "author";
const RESULTS: &str = "results";
const SPARE: &str = "spare";

/// What a window knows of its work beside the scene.
pub struct Notes {
    /// What it calls the scene.
    pub name: String,
    /// The file that Save writes.
    pub origin: Option<PathBuf>,
    /// Whether the user has seen the scene in the full view.
    pub is_author: bool,
    /// Whether that file has results which no hand-out may replace.
    pub keeps_results: bool,
}

/// A folder with a copy of a window's work.
#[derive(Clone, Debug, PartialEq)]
pub struct Backup(PathBuf);

impl Backup {
    pub fn file(&self) -> PathBuf {
        self.0.join(SCENE)
    }

    pub fn written(&self) -> Option<SystemTime> {
        disk::stamp(&self.file())?.modified
    }

    fn note(&self, name: &str) -> Option<String> {
        String::from_utf8(disk::read(&self.0.join(name)).ok()?).ok().filter(|note| !note.is_empty())
    }

    /// What the window called the scene.
    pub fn name(&self) -> Option<String> {
        self.note(NAME)
    }

    /// The file that the work was opened from.
    pub fn origin(&self) -> Option<PathBuf> {
        self.note(ORIGIN).map(PathBuf::from)
    }

    pub fn is_authors(&self) -> bool {
        self.note(AUTHOR).is_some()
    }

    pub fn keeps_results(&self) -> bool {
        self.note(RESULTS).is_some()
    }

    /// Whether it was left by a save, so that the user most likely has all that they want of it.
    pub fn is_spare(&self) -> bool {
        self.note(SPARE).is_some()
    }

    /// Whether this very tab wrote it, before it was reloaded.
    pub fn is_own(&self) -> bool {
        storage::last_claim().as_ref() == Some(&self.0)
    }

    pub fn discard(self) {
        // Without this file it is no work to offer, whatever becomes of the rest.
        storage::remove(&self.file());
        storage::remove_folder(&self.0);
    }

    fn write(&self, scene: &Scene, notes: &Notes, is_spare: bool) -> Result<(), SceneError> {
        let origin = notes.origin.as_deref().and_then(Path::to_str).unwrap_or_default();
        let [author, results, spare] =
            [notes.is_author, notes.keeps_results, is_spare].map(|holds| if holds { "yes" } else { "" });
        for (name, note) in
            [(NAME, &*notes.name), (ORIGIN, origin), (AUTHOR, author), (RESULTS, results), (SPARE, spare)]
        {
            let file = self.0.join(name);
            disk::replace(&file, note.as_bytes()).map_err(|error| failure(&error, &file))?;
        }
        scene.save(self.file())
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
#[derive(Default)]
pub struct Autosave {
    root: Option<PathBuf>,
    claim: Option<Claim>,
    written: Option<Version>,
    writing: Option<Job<()>>,
    next_write: Option<Instant>,
    /// The copy that the open scene came from, and the one that its last save left.
    restored: Option<Backup>,
    spare: Option<Backup>,
}

impl Autosave {
    pub fn new(root: Option<PathBuf>) -> Self {
        Self { root, ..Self::default() }
    }

    /// The work that windows have left, the newest first.
    pub fn left(&self) -> Vec<Backup> {
        let folders = self.root.iter().flat_map(|root| storage::unclaimed(root, SCENE));
        let mut left: Vec<Backup> = folders.map(Backup).collect();
        left.retain(|backup| Some(backup) != self.restored.as_ref());
        left.sort_by_cached_key(|backup| std::cmp::Reverse(backup.written()));
        left
    }

    /// Another scene is open. If it was `restored`, that copy goes once this window has one of its own.
    pub fn begin_anew(&mut self, restored: Option<Backup>) {
        // The end of an older write must not be taken for that.
        self.clear(if restored.is_some() { Duration::MAX } else { Duration::ZERO });
        (self.restored, self.spare, self.next_write) = (restored, None, None);
    }

    /// Call once a frame while there is unsaved work.
    pub fn keep(&mut self, session: &Session, notes: Notes, now: Instant) -> Result<(), SceneError> {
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
        let claim = match &self.claim {
            Some(claim) => claim,
            None => self.claim.insert(Claim::create(root).map_err(|error| failure(&error, root))?),
        };
        let (backup, scene) = (Backup(claim.folder().to_owned()), session.snapshot());
        self.written = Some(version);
        self.writing = Some(Job::spawn(move |_| backup.write(&scene, &notes, false)));
        Ok(())
    }

    /// Leaves a copy of work that a save may not have kept whole.
    pub fn leave_spare(&mut self, session: &Session, notes: Notes) -> Result<(), SceneError> {
        let Some(root) = &self.root else { return Ok(()) };
        let claim = Claim::create(root).map_err(|error| failure(&error, root))?;
        let backup = Backup(claim.folder().to_owned());
        backup.write(&session.snapshot(), &notes, true)?;
        self.spare.replace(backup).into_iter().for_each(Backup::discard);
        let others = self.left().into_iter().filter(Backup::is_spare);
        others.skip(MOST_SPARES - 1).for_each(Backup::discard);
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
        match result {
            Ok(()) => self.restored.take().into_iter().for_each(Backup::discard),
            // The folder may be gone: start a new one next time, and leave what there is of the old.
            Err(_) => (self.written, self.claim) = (None, self.claim.take().filter(|claim| !claim.is_lost())),
        }
        result
    }

    /// There is nothing unsaved: removes what was written, if any write ends within `patience`.
    pub fn clear(&mut self, patience: Duration) {
        // Whether a write that is no longer wanted went well does not matter.
        let _ = self.finish_write(patience);
        self.written = None;
        if let Some(claim) = self.claim.take_if(|_| self.writing.is_none()) {
            let backup = Backup(claim.folder().to_owned());
            // Windows removes no folder with an open lock in it, and no other window may find the scene.
            storage::remove(&backup.file());
            drop(claim);
            storage::remove_folder(&backup.0);
        }
    }
}

fn failure(error: &io::Error, path: &Path) -> SceneError {
    SceneError::new(plain_words(error)).in_file(path)
}
