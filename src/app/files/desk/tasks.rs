//! Loading, saving and exporting in the background, and what each leads to.

use std::path::PathBuf;
use std::time::Duration;

use super::{
    Busy, Command, Departure, Desk, Event, Purpose, Question, Refusal, Source, Task, blank_scene, file_name,
};
use crate::app::files::job::Job;
use crate::app::files::names::name_for;
use crate::app::files::recovery::{Shelf, State};
use crate::app::files::sharing::{self, Wrapping};
use crate::app::files::watch::Watch;
use crate::app::notice::Notice;
use crate::lab::Session;
use crate::scene::disk::plain_words;
use crate::scene::{Scene, SceneError};
use crate::system::surroundings::IS_INSTALLED;
use crate::system::{Stamp, disk};
use crate::words::tr;

/// A task that is over sooner than this is never shown.
const WORTH_SHOWING: Duration = Duration::from_millis(250);

impl Desk {
    pub fn has_task(&self) -> bool {
        self.task.is_some()
    }

    pub fn busy(&self) -> Option<Busy> {
        let (label, fraction, age, can_cancel) = match self.task.as_ref()? {
            Task::Load { job, .. } => (tr!(opening), job.fraction(), job.age(), true),
            Task::Save { job, .. } => (tr!(saving), job.fraction(), job.age(), false),
            Task::Export { job, .. } => (tr!(exporting), job.fraction(), job.age(), false),
            Task::Share { job, .. } => (tr!(exporting), job.fraction(), job.age(), false),
        };
        (age >= WORTH_SHOWING).then_some(Busy { label, fraction, can_cancel })
    }

    pub fn cancel_load(&mut self) {
        self.task.take_if(|task| matches!(task, Task::Load { .. }));
    }

    fn begin_load(&mut self, purpose: Purpose, source: Source) {
        let job = Job::spawn(move |progress| match source {
            Source::Blank => Ok(blank_scene()),
            Source::Shipped(shipped) => shipped.load(),
            Source::File(path) => Scene::load_showing(&path, progress),
            Source::Packed(packed) => sharing::unpack(&packed),
        });
        self.task = Some(Task::Load { purpose, job });
    }

    pub(super) fn begin_open(&mut self, source: Source, session: &Session) {
        let stamp = if let Source::File(path) = &source { disk::stamp(path) } else { None };
        self.begin_load(
            Purpose::Open { source: source.clone(), stamp, revision: session.revision() },
            source,
        );
    }

    pub(super) fn begin_reload(&mut self) {
        if let Some(path) = self.path() {
            self.begin_load(Purpose::Reload, Source::File(path.to_owned()));
        }
    }

    pub(super) fn begin_restore(&mut self, shelf: Shelf, state: State) {
        let source = Source::File(shelf.file(state));
        self.begin_load(Purpose::Restore(shelf), source);
    }

    pub(super) fn begin_save(
        &mut self,
        path: PathBuf,
        state: State,
        session: &Session,
        then: Option<Departure>,
    ) {
        let (scene, target) = (state.of(session), path.clone());
        let job =
            Job::spawn(move |progress| scene.save_showing(&target, progress).map(|()| disk::stamp(&target)));
        self.task = Some(Task::Save { path, revision: session.revision(), then, job });
    }

    pub(super) fn begin_export(&mut self, path: PathBuf, name: String, bytes: Vec<u8>) {
        let (target, copy) = (path.clone(), bytes.clone());
        let job = Job::spawn(move |_| {
            let cause = |error| tr!(cannot_be_written, cause = plain_words(&error));
            disk::replace(&target, &copy).map_err(|error| SceneError::new(cause(error)).in_file(&target))
        });
        self.task = Some(Task::Export { path, name, bytes, job });
    }

    /// Whoever gets it is to run it, so it holds the start unless the user has said that Save writes this moment.
    pub(super) fn begin_share(&mut self, wrapping: Wrapping, session: &Session) {
        let scene = self.state_to_save.unwrap_or(State::Start).of(session);
        self.task = Some(Task::Share { wrapping, job: Job::spawn(move |_| wrapping.wrap(scene)) });
    }

    pub(super) fn finish_task(&mut self, session: &mut Session, patience: Duration) {
        match self.task.take() {
            Some(Task::Load { purpose, job }) if let Some(loaded) = job.wait(patience) => match loaded {
                Ok(scene) => self.take_scene(scene, purpose, session),
                Err(error) => {
                    let source = if let Purpose::Open { source, .. } = purpose { Some(source) } else { None };
                    self.refusal = Some(Refusal { error, source });
                }
            },
            Some(Task::Save { path, revision, then, job }) if let Some(saved) = job.wait(patience) => {
                match saved {
                    Ok(stamp) => {
                        self.events.push(Event::Notice(Notice::Saved(file_name(&path))));
                        self.attach(path, stamp);
                        (self.saved_revision, self.refusal) = (Some(revision), None);
                        self.commands.extend(then.map(Command::Leave));
                    }
                    Err(error) => self.question = Some(Question::SaveElsewhere { error, then }),
                }
            }
            Some(Task::Export { path, name, bytes, job }) if let Some(written) = job.wait(patience) => {
                match written {
                    Ok(()) => self.events.push(Event::Notice(Notice::Exported(file_name(&path)))),
                    Err(error) => {
                        self.events.push(Event::Notice(Notice::ExportFailed(error)));
                        self.question = Some(Question::WhereToExport { name, bytes });
                    }
                }
            }
            Some(Task::Share { wrapping, job }) if let Some(wrapped) = job.wait(patience) => {
                match (wrapping, wrapped) {
                    (Wrapping::Link, Ok(link)) => self.events.push(Event::Link(link)),
                    (Wrapping::Page, Ok(page)) => {
                        let name = name_for(session.title(), "html");
                        self.question = Some(Question::WhereToExport { name, bytes: page.into_bytes() });
                    }
                    (_, Err(error)) => self.events.push(Event::Notice(Notice::ExportFailed(error))),
                }
            }
            unfinished => self.task = unfinished,
        }
    }

    fn take_scene(&mut self, scene: Scene, purpose: Purpose, session: &mut Session) {
        self.refusal = None;
        match purpose {
            // There were edits while it loaded, and nobody has been asked about those.
            Purpose::Open { source, revision, .. } if revision != session.revision() => {
                self.commands.push_front(Command::Leave(Departure::Open(source)));
            }
            Purpose::Open { source, stamp, .. } => {
                self.replace(scene, session);
                (self.file, self.state_to_save) = (None, None);
                if let Source::File(path) = source {
                    self.attach(path, stamp);
                }
            }
            Purpose::Reload if self.has_edits(session) => {
                self.question = Some(Question::Reload(Box::new(scene)))
            }
            Purpose::Reload => self.reload(scene, session),
            Purpose::Restore(shelf) => {
                self.replace(scene, session);
                session.set_paused(true);
                // A file that changed after the work was left counts as changed now, and is asked about.
                let watch = |path: PathBuf| {
                    let stamp = disk::stamp(&path).filter(|stamp| stamp.modified <= shelf.written());
                    Watch::new(path, stamp)
                };
                (self.file, self.saved_revision) = (shelf.origin().map(watch), None);
                self.state_to_save = None;
                self.autosave.adopt(shelf);
                // A window holds one scene; the next launch offers the others.
                self.abandoned.clear();
            }
        }
    }

    /// Takes the file's new version, and keeps the user's place in it.
    pub(super) fn reload(&mut self, mut scene: Scene, session: &mut Session) {
        scene.view.camera = scene.view.camera.or(session.view().camera);
        let (was_paused, speed) = (session.is_paused(), session.speed());
        self.replace(scene, session);
        session.set_paused(was_paused || session.is_paused());
        session.set_speed(speed);
        self.events.push(Event::Notice(Notice::Reloaded(self.name(session))));
    }

    fn replace(&mut self, scene: Scene, session: &mut Session) {
        *session = Session::new(scene);
        self.saved_revision = Some(session.revision());
        self.events.push(Event::Opened);
    }

    /// Makes that the file that Save writes and that is watched.
    fn attach(&mut self, path: PathBuf, stamp: Option<Stamp>) {
        let path = disk::lasting_path(path);
        // A pipe or a device is nothing to come back to.
        self.file = stamp.map(|stamp| Watch::new(path.clone(), Some(stamp)));
        if IS_INSTALLED && self.file.is_some() && self.preferences.get().recent.first() != Some(&path) {
            self.preferences.change(|preferences| preferences.note_recent(&path));
        }
    }
}
