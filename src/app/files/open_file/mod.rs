//! Which file is open, what is unsaved, and what must be asked first. No window.
//!
//! [`Command`]s wait in line. Each may raise a [`Question`] or start a task in the background, and the
//! next is taken only when both are over. `tasks` has what runs there and what follows.

mod tasks;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::time::Duration;

use glam::DVec2;

use super::job::{Job, Outgoing};
use super::preferences::{Folders, Store};
use super::recovery::{Autosave, Backup, Notes};
use super::sharing::Wrapping;
use super::watch::Watch;
use crate::app::chrome::notice::Notice;
use crate::geometry::BoundingBox;
use crate::lab::Session;
use crate::physics::World;
use crate::scene::shipped::Shipped;
use crate::scene::{Scene, SceneError};
use crate::system::{Instant, Stamp, disk};
use crate::words::tr;

/// Where a scene comes from.
#[derive(Clone, Debug)]
pub enum Source {
    Blank,
    Shipped(&'static Shipped),
    File(PathBuf),
    /// Of a link or of an exported page.
    #[allow(dead_code, reason = "only a browser has links")]
    Packed(String),
    Backup(Backup),
}

/// What the open scene would be given up for.
#[derive(Clone, Debug)]
pub enum Departure {
    Open(Source),
    Quit,
}

#[derive(Debug)]
pub enum Command {
    Leave(Departure),
    ChooseFileToOpen,
    Save,
    SaveAs,
    Export { name: String, bytes: Vec<u8> },
    Share(Wrapping),
    Offer(Backup),
}

/// What the user must settle. `then` is what they were about to do.
#[derive(Debug)]
pub enum Question {
    SaveEdits { then: Departure },
    WhatToOpen,
    WhereToSave { then: Option<Departure> },
    WhereToExport { name: String, bytes: Vec<u8> },
    SaveElsewhere { error: SceneError, then: Option<Departure> },
    Reload(Box<Scene>),
    Restore(Backup),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Yes,
    No,
    Path(PathBuf),
    Cancel,
}

/// What the window should know of.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The session is a new one.
    Opened,
    Quit,
    /// For the clipboard.
    Link(String),
    Notice(Notice),
}

/// A file that would not open. It stays in view until it is mended or dismissed.
#[derive(Clone, Debug)]
pub struct Refusal {
    pub error: SceneError,
    /// What to try again; `None` if that happens by itself.
    pub source: Option<Source>,
}

enum Task {
    Load { purpose: Purpose, job: Job<Scene> },
    Save { file: Outgoing, save: Save },
    Export { file: Outgoing, name: String, bytes: Vec<u8> },
    Share { wrapping: Wrapping, job: Job<String> },
}

/// What is being saved, and what the user was about to do.
struct Save {
    revision: u64,
    is_hand_out: bool,
    keeps_results: bool,
    then: Option<Departure>,
}

/// Why a scene is being loaded.
enum Purpose {
    /// `revision` is the one that the user agreed to leave, and `stamp` the file's before the read.
    Open {
        source: Source,
        stamp: Option<Stamp>,
        revision: u64,
    },
    Reload,
}

/// A task that is taking a while.
#[derive(Clone, Debug, PartialEq)]
pub struct Busy {
    pub label: &'static str,
    /// From 0 to 1.
    pub fraction: f32,
    pub can_cancel: bool,
}

/// What New gives: a walled room of 16 by 9 m, paused, with friction so that wheels grip.
pub fn blank_scene() -> Scene {
    let mut world = World::new();
    let settings = world.settings_mut();
    let room = BoundingBox::new(DVec2::new(-8.0, 0.0), DVec2::new(8.0, 9.0));
    settings
        .set_walls(Some(room))
        .and_then(|()| settings.set_gravity(DVec2::new(0.0, -9.81)))
        .and_then(|()| settings.set_friction(0.5))
        .expect("all are in range");
    Scene { paused: true, ..Scene::new(world) }
}

pub struct OpenFile {
    pub preferences: Store,
    pub refusal: Option<Refusal>,
    /// The file that Save writes; a new or a shipped scene has none.
    file: Option<Watch>,
    /// The session's revision that needs no saving.
    saved_revision: Option<u64>,
    /// Whether the user has seen this scene in the full view. What they save in the student's view is then a
    /// hand-out, where a student's save is their own work.
    is_author: bool,
    /// Whether the file came with results, or a student has saved some in it. No hand-out is written over it.
    keeps_results: bool,
    commands: VecDeque<Command>,
    question: Option<Question>,
    task: Option<Task>,
    events: Vec<Event>,
    autosave: Autosave,
    autosave_has_failed: bool,
    has_quit: bool,
}

impl OpenFile {
    /// For a session that has just been made.
    pub fn new(folders: Folders, session: &Session) -> Self {
        Self {
            preferences: Store::open(folders.preferences_file),
            refusal: None,
            file: None,
            saved_revision: Some(session.revision()),
            is_author: session.student().is_none(),
            keeps_results: false,
            commands: VecDeque::new(),
            question: None,
            task: None,
            events: Vec::new(),
            autosave: Autosave::new(folders.recovery),
            autosave_has_failed: false,
            has_quit: false,
        }
    }

    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(Watch::path)
    }

    /// The file's name, or else the scene's title.
    pub fn name(&self, session: &Session) -> String {
        match (self.path(), session.document().title.as_str().trim()) {
            (Some(path), _) => file_name(path),
            (None, "") => tr!(untitled).to_owned(),
            (None, title) => title.to_owned(),
        }
    }

    fn has_edits(&self, session: &Session) -> bool {
        self.saved_revision != Some(session.revision())
    }

    /// Whether the session holds anything that no file does.
    pub fn is_unsaved(&self, session: &Session) -> bool {
        self.has_edits(session) || self.file.as_ref().is_some_and(Watch::is_gone)
    }

    pub fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }

    pub fn request(&mut self, command: Command) {
        if matches!(command, Command::Leave(Departure::Quit)) {
            if matches!(self.question, Some(Question::SaveEdits { then: Departure::Quit })) {
                return;
            }
            // No question and no slow file may keep the window from asking about that.
            self.question = None;
            self.commands.clear();
            self.cancel_load();
        }
        self.commands.push_back(command);
    }

    /// Whether a command is about to be taken.
    pub fn is_about_to_act(&self) -> bool {
        !self.commands.is_empty() && self.question.is_none() && self.task.is_none()
    }

    /// Opens a scene that came from outside. That answers what to open, and no old work may cover it.
    pub fn open_instead_of_asking(&mut self, source: Source) {
        self.question.take_if(|question| matches!(question, Question::WhatToOpen));
        self.put_off_offer();
        self.request(Command::Leave(Departure::Open(source)));
    }

    /// The work that windows have left, the newest first.
    pub fn backups(&self) -> Vec<Backup> {
        self.autosave.left()
    }

    /// Offers a new window the work that belongs there: the tab's own, or else the newest. A window that was
    /// opened on a `file` is offered only the edits to that.
    pub fn offer_backup(&mut self, file: Option<&Path>) {
        let (left, file) = (self.backups(), file.map(|file| disk::lasting_path(file.to_owned())));
        let belongs = |it: &&Backup| !it.is_spare() && (file.is_none() || it.origin() == file);
        match left.iter().find(|it| it.is_own()).or(left.iter().find(belongs)) {
            Some(backup) => self.request(Command::Offer(backup.clone())),
            None => self.mention_backups(),
        }
    }

    /// As if the user had said "Later".
    pub fn put_off_offer(&mut self) {
        let waiting = self.commands.len();
        self.commands.retain(|command| !matches!(command, Command::Offer(_)));
        let asked = self.question.take_if(|question| matches!(question, Question::Restore(_)));
        if asked.is_some() || self.commands.len() < waiting {
            self.mention_backups();
        }
    }

    fn tell(&mut self, notice: Notice) {
        self.events.push(Event::Notice(notice));
    }

    fn mention_backups(&mut self) {
        if !self.backups().iter().all(Backup::is_spare) {
            self.tell(Notice::WorkIsKept);
        }
    }

    /// Call once a frame. It waits at most `patience` for each task.
    pub fn update(&mut self, session: &mut Session, now: Instant, patience: Duration) -> Vec<Event> {
        self.is_author |= session.student().is_none();
        self.finish_task(session, patience);
        while self.task.is_none() && self.question.is_none() && !self.has_quit {
            if let Some(command) = self.commands.pop_front() {
                self.obey(command, session);
            } else if self.file.as_mut().is_some_and(|file| file.has_new_version(now)) {
                self.begin_reload();
            } else {
                break;
            }
            self.finish_task(session, patience);
        }
        self.write_aside(session, now, patience);
        std::mem::take(&mut self.events)
    }

    fn write_aside(&mut self, session: &Session, now: Instant, patience: Duration) {
        if self.has_quit || !self.is_unsaved(session) {
            return self.autosave.clear(patience);
        }
        let kept = self
            .autosave
            .keep(session, self.notes(session), now)
            .and_then(|()| self.autosave.finish_write(patience));
        self.report_autosave(kept);
    }

    fn notes(&self, session: &Session) -> Notes {
        Notes {
            name: self.name(session),
            origin: self.path().map(PathBuf::from),
            is_author: self.is_author,
            keeps_results: self.keeps_results,
        }
    }

    fn report_autosave(&mut self, kept: Result<(), SceneError>) {
        if let Err(error) = kept
            && !std::mem::replace(&mut self.autosave_has_failed, true)
        {
            self.tell(Notice::AutosaveFailed(error));
        }
    }

    fn obey(&mut self, command: Command, session: &Session) {
        match command {
            Command::Leave(then) if self.is_unsaved(session) => {
                self.question = Some(Question::SaveEdits { then })
            }
            Command::Leave(departure) => self.depart(departure, session),
            Command::ChooseFileToOpen => self.question = Some(Question::WhatToOpen),
            Command::Save => self.save(session, None),
            Command::SaveAs => self.question = Some(Question::WhereToSave { then: None }),
            Command::Offer(backup) => self.question = Some(Question::Restore(backup)),
            Command::Share(wrapping) => self.begin_share(wrapping, session),
            Command::Export { name, bytes } => self.question = Some(Question::WhereToExport { name, bytes }),
        }
    }

    pub fn answer(&mut self, answer: Answer, session: &mut Session) {
        let Some(question) = self.question.take() else { return };
        match (question, answer) {
            (Question::SaveEdits { then }, Answer::Yes) => self.save(session, Some(then)),
            (Question::SaveEdits { then }, Answer::No) => self.depart(then, session),
            (Question::WhatToOpen, Answer::Path(path)) => {
                self.request(Command::Leave(Departure::Open(Source::File(path))));
            }
            (Question::WhereToSave { then }, Answer::Path(path)) => self.begin_save(path, session, then),
            (Question::WhereToExport { name, bytes }, Answer::Path(path)) => {
                self.begin_export(path, name, bytes)
            }
            (Question::SaveElsewhere { then, .. }, Answer::Yes) => {
                self.question = Some(Question::WhereToSave { then })
            }
            (Question::Reload(scene), Answer::Yes) => self.reload(*scene, session),
            // What is on the screen is no longer in any file, even if the edits are undone.
            (Question::Reload(_), _) => self.saved_revision = None,
            (Question::Restore(backup), Answer::Yes) => {
                self.request(Command::Leave(Departure::Open(Source::Backup(backup))))
            }
            (Question::Restore(backup), Answer::No) => {
                backup.discard();
                self.mention_backups();
            }
            (Question::Restore(_), _) => self.mention_backups(),
            _ => {}
        }
    }

    fn depart(&mut self, departure: Departure, session: &Session) {
        match departure {
            Departure::Open(source) => self.begin_open(source, session),
            Departure::Quit => {
                self.has_quit = true;
                self.autosave.clear(Duration::MAX);
                self.events.push(Event::Quit);
            }
        }
    }

    fn save(&mut self, session: &Session, then: Option<Departure>) {
        match self.path() {
            Some(path) => self.begin_save(path.to_owned(), session, then),
            None => self.question = Some(Question::WhereToSave { then }),
        }
    }
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
