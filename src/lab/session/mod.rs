//! An open scene, and the one door through which it changes.
//!
//! This file has what can be read and selected; `editing` has edits, `history` how they are made and undone,
//! `running` the clock, `long_steps` what is stepped on another thread, `watching` the instruments,
//! `experiments` sliders and measures, `results` what is kept of those, `forces` what acts on the bodies, and
//! `keeping` what is saved.

mod editing;
mod experiments;
mod forces;
mod history;
mod keeping;
mod language;
mod long_steps;
mod results;
mod running;
mod watching;

use std::cell::{Cell, OnceCell};
use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use super::experiments::notebook::Notebook;
use super::experiments::secrets::Secrets;
use super::history::timeline::{DEFAULT_CAP, Timeline};
use super::history::undo::{Annotations, History, Stack};
use super::instruments::instant::Instant;
use super::instruments::recorder::Instruments;
use super::instruments::release::Release;
use super::running::driving::Controls;
use super::running::long_step::StepCost;
use super::scales::peaks::Peaks;
use super::scales::proportions::Proportions;
use super::scales::tempo::Tempo;
use super::{BodyField, Selection};
use crate::physics::{ActingForce, BodyId, ForceId, LinkId, World};
use crate::scene::shipped::Edition;
use crate::scene::view::{Student, View};
use crate::scene::{Lesson, Scene, WhenFreed};

/// In a scene of more bodies and links, what acts on release is worked out only when a gesture ends.
const MOST_FOR_LIVE_RELEASE: usize = 1_000;

/// A scene with its start, its past, its history of edits and its selection.
#[derive(Debug)]
pub struct Session {
    world: World,
    /// What Restart goes back to. [`super::editing::start`] says what it takes of each edit.
    start: World,
    /// A new link has changed where its bodies start, and nobody has been told.
    has_moved_linked_bodies: bool,
    title: String,
    description: String,
    lesson: Option<Lesson>,
    view: View,
    /// What a student is shown of it, once someone has asked.
    censored: OnceCell<View>,
    /// Set for a shipped scene.
    edition: Option<Edition>,
    /// The last direction of each body whose speed a slider has set, in rad, which a speed of 0 would lose.
    headings: BTreeMap<BodyId, f64>,
    selection: Selection,
    when_freed: Arc<WhenFreed>,
    notebook: Notebook,

    history: History,
    last_serial: u32,
    /// The serial of the edit that the gesture under way made last.
    gesture: Option<u32>,
    redo_before_gesture: Stack,
    /// Where the fixed bodies were that it is dragging through a running scene.
    dragged: BTreeMap<BodyId, BodyField>,
    changes: u64,

    timeline: Timeline,
    /// Where on the timeline the world is.
    step: u64,
    /// The step that a paused world is on its way to, where it cannot get there at once.
    destination: Option<u64>,
    cost: StepCost,
    paused: bool,
    opens_paused: bool,
    speed: f64,
    instruments: Instruments,
    /// The instant of contact within the last step, while it is shown in place of that step's end.
    instant: Option<Instant>,
    /// What acts on the world as it is now, once someone has asked.
    release: OnceCell<Release>,
    /// Each force on each body at this moment, likewise.
    acting: OnceCell<Vec<ActingForce>>,
    /// It is from before the gesture under way.
    release_is_stale: bool,
    /// What arrows are scaled to, with the revision that it was measured for.
    peaks: Cell<Option<(u64, Peaks)>>,
    /// Likewise.
    sizes: Cell<Option<(u64, Proportions, Tempo)>>,
    /// What the arrows of applied forces are scaled to, in N.
    usual_force: Cell<Option<f64>>,
    controls: Controls,
}

impl Session {
    /// Opens a scene. It is its own start, unless it was saved with one.
    pub fn new(scene: Scene) -> Self {
        let Scene {
            title,
            description,
            paused,
            mut world,
            lesson,
            view,
            edition,
            start,
            when_freed,
            results,
        } = scene;
        let start_step = start.is_none().then_some(0);
        let mut start = start.unwrap_or_else(|| world.clone());
        world.record_impacts(true);
        start.record_impacts(true);
        Self {
            start,
            has_moved_linked_bodies: false,
            world,
            title,
            description,
            lesson,
            view,
            edition,
            censored: OnceCell::new(),
            headings: BTreeMap::new(),
            selection: Selection::default(),
            when_freed: Arc::new(when_freed),
            notebook: Notebook::of(results),
            history: History { start_step, ..History::default() },
            last_serial: 0,
            gesture: None,
            redo_before_gesture: Stack::default(),
            dragged: BTreeMap::new(),
            changes: 0,
            timeline: Timeline::new(DEFAULT_CAP),
            step: 0,
            destination: None,
            cost: StepCost::default(),
            paused,
            opens_paused: paused,
            speed: 1.0,
            instruments: Instruments::default(),
            instant: None,
            release: OnceCell::new(),
            release_is_stale: false,
            peaks: Cell::new(None),
            sizes: Cell::new(None),
            acting: OnceCell::new(),
            usual_force: Cell::new(None),
            controls: Controls::default(),
        }
    }

    /// The world as it is now. While an impact is shown, that is its instant of contact.
    pub fn world(&self) -> &World {
        self.instant.as_ref().map_or(&self.world, |instant| &instant.world)
    }

    pub(crate) fn title(&self) -> &str {
        &self.title
    }

    pub(crate) fn description(&self) -> &str {
        &self.description
    }

    pub(crate) fn lesson(&self) -> Option<&Lesson> {
        self.lesson.as_ref()
    }

    /// In the student's view, this is without all that would give a hidden value away.
    pub(crate) fn view(&self) -> &View {
        match self.student() {
            Some(_) => self.censored.get_or_init(|| self.secrets().censor(&self.view)),
            None => &self.view,
        }
    }

    /// What the student may see and do, while the window shows the student's view.
    pub(crate) fn student(&self) -> Option<&Student> {
        Some(&self.view.student).filter(|student| student.active)
    }

    /// What must not be shown now.
    pub(crate) fn secrets(&self) -> Secrets<'_> {
        Secrets(self.student().map_or(&[], |student| &student.hidden))
    }

    /// A change of view is saved with the scene, but is no edit. Plots are: see [`super::Edit::Plots`].
    pub(crate) fn view_mut(&mut self) -> &mut View {
        self.censored.take();
        &mut self.view
    }

    fn annotations(&self) -> Annotations {
        Annotations {
            title: self.title.clone(),
            description: self.description.clone(),
            lesson: self.lesson.clone(),
            plots: self.view.plots.clone(),
            sliders: self.view.sliders.clone(),
            labels: self.view.labels.clone(),
            experiment: self.view.experiment.clone(),
            prediction: self.view.prediction.clone(),
            student: self.view.student.clone(),
            edition: self.edition,
        }
    }

    /// Returns the old ones.
    fn replace_annotations(&mut self, new: Annotations) -> Annotations {
        let old = self.annotations();
        let Annotations {
            title,
            description,
            lesson,
            plots,
            sliders,
            labels,
            experiment,
            prediction,
            student,
            edition,
        } = new;
        if student.active && !old.student.active {
            self.clear_selection();
        }
        (self.title, self.description, self.lesson, self.edition) = (title, description, lesson, edition);
        let rest = std::mem::take(&mut self.view);
        *self.view_mut() = View { plots, sliders, labels, experiment, prediction, student, ..rest };
        old
    }

    /// Names the edits in force and the results: it is the same again after undoing back, and running leaves it be.
    pub(crate) fn revision(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::default()
            .hash_one((self.history.revision(), self.notebook.changes))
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
            .filter_map(|&id| self.world.body(id))
            .all(|body| body.mass().is_infinite())
    }

    /// Whether there is gravitation, and a selected body has no part in it only because it is fixed.
    pub(crate) fn selection_fails_to_attract(&self) -> bool {
        let mut bodies = self.selection.bodies().iter().filter_map(|&id| self.world.body(id));
        self.world.settings().gravitation() > 0.0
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
        self.selection.prune(&self.world);
    }

    pub(crate) fn select_force(&mut self, id: ForceId) {
        self.selection = Selection::of_force(id);
        self.selection.prune(&self.world);
    }

    pub(crate) fn select_all(&mut self) {
        self.selection = Selection::new(self.world.body_ids().collect(), Vec::new());
    }

    pub(crate) fn clear_selection(&mut self) {
        self.selection = Selection::default();
    }

    pub(crate) fn toggle_body(&mut self, id: BodyId) {
        if self.world.body(id).is_some() {
            self.selection.toggle_body(id);
        }
    }

    pub(crate) fn toggle_link(&mut self, id: LinkId) {
        if self.world.link(id).is_some() {
            self.selection.toggle_link(id);
        }
    }

    /// The world changed other than by a new step.
    fn note_change(&mut self) {
        self.changes += 1;
        self.notebook.note_change_of_start();
        (self.instant, self.destination) = (None, None);
        self.release_is_stale = self.gesture.is_some()
            && self.world.bodies().len() + self.world.links().len() > MOST_FOR_LIVE_RELEASE;
        if !self.release_is_stale {
            self.forget_forces();
        }
        self.selection.prune(&self.world);
    }
}
