//! An open scene, and the one door through which it changes.
//!
//! Its parts hold the state, and it keeps them in step: `editing` for edits, `undoing` for their history, `running`
//! for the clock, `experiments` for sliders and trials, `measuring` for data and `answering` for a student's work.
//! `readings` has what is read off this moment.

mod answering;
mod arranging;
mod editing;
mod experiments;
mod measuring;
mod parts;
mod readings;
mod running;
mod undoing;

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::Selection;
use super::document::Document;
use super::experiments::findings::Findings;
use super::experiments::notebook::Notebook;
use super::experiments::secrets::Secrets;
use super::history::run::Run;
use super::instruments::force_cache::ForceCache;
use super::instruments::instant::ImpactInstant;
use super::instruments::recorder::Recorder;
use super::measured::tracking::Tracking;
use super::running::playback::Playback;
use super::scales::display::DisplayScales;
use crate::physics::{BodyId, ForceId, LinkId, World};
use crate::scene::view::{Data, Student, View};
use crate::scene::{Scene, WhenFreed};

/// In a scene of more bodies and links, what acts on release is worked out only when a gesture ends.
const MOST_FOR_LIVE_RELEASE: usize = 1_000;

/// A scene with its start, its past, its history of edits and its selection.
#[derive(Debug)]
pub struct Session {
    run: Run,
    document: Document,
    selection: Selection,
    playback: Playback,
    recorder: Recorder,
    notebook: Notebook,
    /// The view's, as the instruments were last tuned.
    data: Data,
    tracking: Tracking,
    forces: ForceCache,
    scales: DisplayScales,
    /// The instant of contact within the last step, while it is shown in place of that step's end.
    instant: Option<ImpactInstant>,
    /// The last direction of each body whose speed a slider has set, in rad, which a speed of 0 would lose.
    headings: BTreeMap<BodyId, f64>,
    changes: u64,
    /// A new link has changed where its bodies start, and nobody has been told.
    has_moved_linked_bodies: bool,
}

impl Session {
    /// Opens a scene. It is its own start, unless it was saved with one.
    pub fn new(mut scene: Scene) -> Self {
        let mut session = Self {
            data: Data::default(),
            tracking: Tracking::default(),
            document: Document::take_from(&mut scene),
            run: Run::new(scene.world, scene.start, scene.when_freed),
            selection: Selection::default(),
            playback: Playback::new(scene.paused),
            recorder: Recorder::default(),
            notebook: Notebook::of(scene.results),
            forces: ForceCache::default(),
            scales: DisplayScales::default(),
            instant: None,
            headings: BTreeMap::new(),
            changes: 0,
            has_moved_linked_bodies: false,
        };
        session.note_hand_out();
        session
    }

    /// The start, this moment, the view and the results: [`Self::new`] puts it all back. It opens paused if
    /// the clock is stopped now.
    pub(crate) fn snapshot(&self) -> Scene {
        Scene {
            paused: self.playback.paused,
            start: self.has_run().then(|| self.run.start.clone()),
            when_freed: WhenFreed::clone(&self.run.when_freed),
            results: self.notebook.results(self.findings().present_trial()),
            ..self.document.scene_of(&self.run.world)
        }
    }

    /// What a class is given: the start in the student's view, with none of the results.
    pub(crate) fn hand_out(&self) -> Scene {
        let (scene, paused) = (
            self.document.hand_out(&self.run.start),
            if self.has_run() { self.playback.opens_paused } else { self.playback.paused },
        );
        Scene {
            paused: paused || scene.view.predictions().next().is_some(),
            when_freed: WhenFreed::clone(&self.run.when_freed),
            ..scene
        }
    }

    /// The world as it is now. While an impact is shown, that is its instant of contact.
    pub fn world(&self) -> &World {
        self.instant.as_ref().map_or(&self.run.world, |instant| &instant.world)
    }

    /// What Restart goes back to.
    pub(crate) fn start(&self) -> &World {
        &self.run.start
    }

    pub(crate) fn document(&self) -> &Document {
        &self.document
    }

    /// In the student's view, this is without all that would give a hidden value away.
    pub(crate) fn view(&self) -> &View {
        self.document.view()
    }

    /// A change of view is saved with the scene, but is no edit.
    pub(crate) fn view_mut(&mut self) -> &mut View {
        self.document.view_mut()
    }

    pub(crate) fn student(&self) -> Option<&Student> {
        self.document.student()
    }

    pub(crate) fn secrets(&self) -> Secrets<'_> {
        self.document.secrets()
    }

    pub(crate) fn recorder(&self) -> &Recorder {
        &self.recorder
    }

    pub(crate) fn findings(&self) -> Findings<'_> {
        Findings {
            notebook: &self.notebook,
            run: &self.run,
            document: &self.document,
            recorder: &self.recorder,
        }
    }

    /// Starts and stops the instruments, so that they are those that the view shows.
    pub(crate) fn tune_instruments(&mut self) {
        self.recorder.tune(&self.run, self.document.view(), &self.selection, self.changes);
        self.notebook.poll_study();
        self.track_data();
    }

    /// Has the log and "pause on impact" heed only the selected bodies, or all.
    pub(crate) fn narrow_log(&mut self, is_narrowed: bool) {
        self.recorder.is_narrowed = is_narrowed;
    }

    /// A shipped scene follows the window's language. It is no edit, and the run goes on undisturbed.
    pub(crate) fn follow_language(&mut self) {
        let Some(translation) = self.document.follow_language() else { return };
        let instant = self.instant.iter_mut().map(|instant| &mut instant.world);
        for world in
            self.run.timeline.worlds_mut().chain(instant).chain([&mut self.run.world, &mut self.run.start])
        {
            world.rename_bodies(|name| translation.of(name));
        }
        // A step that is under way elsewhere has the old names.
        self.changes += 1;
    }

    /// Names the edits in force and the results: it is the same again after undoing back, and running leaves it be.
    pub(crate) fn revision(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::default()
            .hash_one((self.run.journal.history.revision(), self.notebook.changes))
    }

    /// Rises whenever the world changes other than by a new step.
    pub(crate) fn changes(&self) -> u64 {
        self.changes
    }

    pub(crate) fn selection(&self) -> &Selection {
        &self.selection
    }

    /// Whether every selected body is fixed in place.
    pub(crate) fn selection_is_fixed(&self) -> bool {
        self.selection
            .bodies()
            .iter()
            .filter_map(|&id| self.run.world.body(id))
            .all(|body| body.mass().is_infinite())
    }

    /// Whether there is gravitation, and a selected body has no part in it only because it is fixed.
    pub(crate) fn selection_fails_to_attract(&self) -> bool {
        let mut bodies = self.selection.bodies().iter().filter_map(|&id| self.run.world.body(id));
        self.run.world.settings().gravitation() > 0.0
            && self.selection_is_fixed()
            && bodies.any(|body| body.shape().as_track().is_none())
    }

    /// Selects these and nothing else.
    pub(crate) fn select(
        &mut self,
        bodies: impl IntoIterator<Item = BodyId>,
        links: impl IntoIterator<Item = LinkId>,
    ) {
        self.selection = Selection::new(bodies.into_iter().collect(), links.into_iter().collect());
        self.selection.prune(&self.run.world);
    }

    pub(crate) fn select_force(&mut self, id: ForceId) {
        self.selection = Selection::of_force(id);
        self.selection.prune(&self.run.world);
    }

    pub(crate) fn select_all(&mut self) {
        self.selection = Selection::new(self.run.world.body_ids().collect(), Vec::new());
    }

    pub(crate) fn clear_selection(&mut self) {
        self.selection = Selection::default();
    }

    pub(crate) fn toggle_body(&mut self, id: BodyId) {
        if self.run.world.body(id).is_some() {
            self.selection.toggle_body(id);
        }
    }

    pub(crate) fn toggle_link(&mut self, id: LinkId) {
        if self.run.world.link(id).is_some() {
            self.selection.toggle_link(id);
        }
    }

    /// The world changed other than by a new step.
    fn note_change(&mut self) {
        self.changes += 1;
        self.notebook.note_change_of_start();
        (self.instant, self.playback.destination) = (None, None);
        self.forces.is_stale = self.run.journal.is_in_gesture() && self.run.size() > MOST_FOR_LIVE_RELEASE;
        if !self.forces.is_stale {
            self.forces = ForceCache::default();
        }
        self.selection.prune(&self.run.world);
    }
}
