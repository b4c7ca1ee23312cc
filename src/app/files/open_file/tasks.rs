//! Loading, saving and exporting in the background, and what each leads to.

use std::path::PathBuf;
use std::time::Duration;

use super::{
    Busy, Command, Departure, Event, OpenFile, Purpose, Question, Refusal, Save, Source, Task, blank_scene,
    file_name,
};
use crate::app::chrome::notice::Notice;
use crate::app::files::job::{Job, Outgoing};
use crate::app::files::names::name_for;
use crate::app::files::recovery::Backup;
use crate::app::files::sharing::{self, Wrapping};
use crate::app::files::watch::Watch;
use crate::lab::Session;
use crate::scene::disk::plain_words;
use crate::scene::{Scene, SceneError};
use crate::system::surroundings::IS_INSTALLED;
use crate::system::{Delivery, Stamp, disk};
use crate::words::tr;

/// A task that is over sooner than this is never shown.
const WORTH_SHOWING: Duration = Duration::from_millis(250);

impl OpenFile {
    pub fn has_task(&self) -> bool {
        self.task.is_some()
    }

    pub fn busy(&self) -> Option<Busy> {
        let (label, fraction, age, can_cancel) = match self.task.as_ref()? {
            Task::Load { job, .. } => (tr!(opening), job.fraction(), job.age(), true),
            Task::Save { file, .. } => (tr!(saving), file.job.fraction(), file.job.age(), false),
            Task::Export { file, .. } => (tr!(exporting), file.job.fraction(), file.job.age(), false),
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
            Source::Backup(backup) => Scene::load_showing(&backup.file(), progress),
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

    pub(super) fn begin_save(&mut self, path: PathBuf, session: &Session, then: Option<Departure>) {
        let is_kept = self.keeps_results && self.path() == Some(&disk::lasting_path(path.clone()));
        let is_hand_out = self.is_author && session.student().is_some() && !is_kept;
        let scene = if is_hand_out { session.hand_out() } else { session.snapshot() };
        let keeps_results = scene.results.any() && (self.keeps_results || !self.is_author);
        let file = Outgoing::spawn(path, move |path, progress| scene.save_showing(path, progress));
        self.task = Some(Task::Save {
            file,
            save: Save { revision: session.revision(), is_hand_out, keeps_results, then },
        });
    }

    pub(super) fn begin_export(&mut self, path: PathBuf, name: String, bytes: Vec<u8>) {
        let copy = bytes.clone();
        let file = Outgoing::spawn(path, move |path, _| {
            let cause = |error| tr!(cannot_be_written, cause = plain_words(&error));
            disk::replace(path, &copy).map_err(|error| SceneError::new(cause(error)).in_file(path))
        });
        self.task = Some(Task::Export { file, name, bytes });
    }

    pub(super) fn begin_share(&mut self, wrapping: Wrapping, session: &Session) {
        let scene = wrapping.scene_of(session, self.is_author);
        self.task = Some(Task::Share { wrapping, job: Job::spawn(move |_| wrapping.wrap(&scene)) });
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
            Some(Task::Save { mut file, save }) => match file.wait(patience) {
                None => self.task = Some(Task::Save { file, save }),
                Some(Ok(delivery)) => self.conclude_save(delivery, file.path, save, session),
                Some(Err(error)) => self.question = Some(Question::SaveElsewhere { error, then: save.then }),
            },
            Some(Task::Export { mut file, name, bytes }) => match file.wait(patience) {
                None => self.task = Some(Task::Export { file, name, bytes }),
                Some(Ok(Delivery::Written(path))) => self.tell(Notice::Exported(file_name(&path))),
                Some(Ok(Delivery::Downloaded)) => self.tell(Notice::Downloaded(file_name(&file.path))),
                Some(Ok(Delivery::Cancelled)) => {}
                Some(Err(error)) => {
                    self.tell(Notice::ExportFailed(error));
                    self.question = Some(Question::WhereToExport { name, bytes });
                }
            },
            Some(Task::Share { wrapping, job }) if let Some(wrapped) = job.wait(patience) => {
                match (wrapping, wrapped) {
                    (Wrapping::Link, Ok(link)) => self.events.push(Event::Link(link)),
                    (Wrapping::Page, Ok(page)) => {
                        let name = name_for(session.document().title.as_str(), "html");
                        self.question = Some(Question::WhereToExport { name, bytes: page.into_bytes() });
                    }
                    (_, Err(error)) => self.tell(Notice::ExportFailed(error)),
                }
            }
            unfinished => self.task = unfinished,
        }
    }

    fn conclude_save(&mut self, delivery: Delivery, asked: PathBuf, save: Save, session: &Session) {
        let (notice, path, is_sure): (fn(String) -> Notice, _, _) = match delivery {
            Delivery::Written(path) if save.is_hand_out => (Notice::HandOutSaved, path, false),
            Delivery::Written(path) => (Notice::Saved, path, true),
            Delivery::Downloaded => (Notice::Downloaded, asked, false),
            Delivery::Cancelled => return,
        };
        self.tell(notice(file_name(&path)));
        let stamp = disk::stamp(&path);
        self.attach(path, stamp);
        self.keeps_results = save.keeps_results;
        if !is_sure {
            let kept = self.autosave.leave_spare(session, self.notes(session));
            self.report_autosave(kept);
        }
        (self.saved_revision, self.refusal) = (Some(save.revision), None);
        self.commands.extend(save.then.map(Command::Leave));
    }

    fn take_scene(&mut self, scene: Scene, purpose: Purpose, session: &mut Session) {
        self.refusal = None;
        match purpose {
            // There were edits while it loaded, and nobody has been asked about those.
            Purpose::Open { source, revision, .. } if revision != session.revision() => {
                self.commands.push_front(Command::Leave(Departure::Open(source)));
            }
            Purpose::Open { source: Source::Backup(backup), .. } => self.restore(scene, backup, session),
            Purpose::Open { source, stamp, .. } => {
                self.replace(scene, session);
                self.file = None;
                if let Source::File(path) = source {
                    self.attach(path, stamp);
                }
            }
            Purpose::Reload if self.has_edits(session) => {
                self.question = Some(Question::Reload(Box::new(scene)))
            }
            Purpose::Reload => self.reload(scene, session),
        }
    }

    fn restore(&mut self, scene: Scene, backup: Backup, session: &mut Session) {
        self.replace(scene, session);
        session.set_paused(true);
        // A file that changed after the work was left counts as changed now, and is asked about.
        let watch = |path: PathBuf| {
            let stamp = disk::stamp(&path).filter(|stamp| stamp.modified <= backup.written());
            Watch::new(path, stamp)
        };
        (self.file, self.saved_revision) = (backup.origin().map(watch), None);
        self.is_author |= backup.is_authors();
        self.keeps_results = backup.keeps_results();
        self.autosave.begin_anew(Some(backup));
        self.mention_backups();
    }

    /// Takes the file's new version, and keeps the user's place in it.
    pub(super) fn reload(&mut self, mut scene: Scene, session: &mut Session) {
        scene.view.camera = scene.view.camera.or(session.view().camera);
        let (was_paused, speed) = (session.is_paused(), session.speed());
        let was_author = self.is_author;
        self.replace(scene, session);
        self.is_author |= was_author;
        session.set_paused(was_paused || session.is_paused());
        session.set_speed(speed);
        self.tell(Notice::Reloaded(self.name(session)));
    }

    fn replace(&mut self, scene: Scene, session: &mut Session) {
        self.keeps_results = scene.results.any();
        *session = Session::new(scene);
        self.saved_revision = Some(session.revision());
        self.is_author = session.student().is_none();
        self.autosave.begin_anew(None);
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
