//! An open scene, and the one door through which it changes.
//!
//! This file has what can be read and selected; `editing` has edits and undo, `running` the clock,
//! and `watching` the instruments.

mod editing;
mod running;
mod watching;

use std::collections::BTreeMap;

use self::watching::Instruments;
use super::timeline::{DEFAULT_CAP, Timeline};
use super::undo::{Bookmarks, Stacks};
use super::{BodyField, Selection};
use crate::physics::{BodyId, LinkId, World};
use crate::scene::view::View;
use crate::scene::{Lesson, Scene};

/// The texts of a scene. A rewind leaves them alone.
#[derive(Clone, Debug, PartialEq)]
struct Words {
    title: String,
    description: String,
    lesson: Option<Lesson>,
}

/// A scene with its start, its past, its undo stacks and its selection.
#[derive(Debug)]
pub struct Session {
    world: World,
    /// What Restart goes back to. It takes every edit but those of poses and velocities in mid-run.
    start: World,
    words: Words,
    view: View,
    selection: Selection,
    /// What fixed bodies were before, for when they are freed.
    before_fixing: BTreeMap<BodyId, Vec<BodyField>>,

    bookmarks: Bookmarks,
    word_edits: Stacks<Words>,
    last_serial: u32,
    /// The serial of the edit that the gesture under way made last.
    gesture: Option<u32>,
    changes: u64,

    timeline: Timeline,
    /// Where on the timeline the world is.
    step: u64,
    paused: bool,
    opens_paused: bool,
    speed: f64,
    instruments: Instruments,
}

impl Session {
    /// Opens a scene, which becomes the start.
    pub fn new(scene: Scene) -> Self {
        let Scene { title, description, paused, mut world, lesson, view } = scene;
        world.record_impacts(true);
        Self {
            start: world.clone(),
            world,
            words: Words { title, description, lesson },
            view,
            selection: Selection::default(),
            before_fixing: BTreeMap::new(),
            bookmarks: Bookmarks { start_step: Some(0), ..Bookmarks::default() },
            word_edits: Stacks::default(),
            last_serial: 0,
            gesture: None,
            changes: 0,
            timeline: Timeline::new(DEFAULT_CAP),
            step: 0,
            paused,
            opens_paused: paused,
            speed: 1.0,
            instruments: Instruments::default(),
        }
    }

    /// The world as it is now.
    pub fn world(&self) -> &World {
        &self.world
    }

    pub(crate) fn title(&self) -> &str {
        &self.words.title
    }

    pub(crate) fn description(&self) -> &str {
        &self.words.description
    }

    pub(crate) fn lesson(&self) -> Option<&Lesson> {
        self.words.lesson.as_ref()
    }

    pub(crate) fn view(&self) -> &View {
        &self.view
    }

    /// A change of view is saved with the scene, but is no edit.
    pub(crate) fn view_mut(&mut self) -> &mut View {
        &mut self.view
    }

    /// Names the edits in force: it is the same again after undoing back, and running leaves it be.
    pub(crate) fn revision(&self) -> u64 {
        let serial = |top: Option<u32>| u64::from(top.unwrap_or(0));
        serial(self.word_edits.undo.serial()) << 32 | serial(self.bookmarks.edits.undo.serial())
    }

    /// Rises whenever the world changes other than by a new step.
    pub(crate) fn changes(&self) -> u64 {
        self.changes
    }

    /// This moment, to save. It opens paused if the clock is stopped now.
    pub(crate) fn snapshot(&self) -> Scene {
        self.scene_of(&self.world, self.paused)
    }

    /// The start with its edits, to save.
    pub(crate) fn start_snapshot(&self) -> Scene {
        self.scene_of(&self.start, if self.has_run() { self.opens_paused } else { self.paused })
    }

    fn scene_of(&self, world: &World, paused: bool) -> Scene {
        let Words { title, description, lesson } = self.words.clone();
        Scene { title, description, paused, world: world.clone(), lesson, view: self.view.clone() }
    }

    pub(crate) fn selection(&self) -> &Selection {
        &self.selection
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
        self.instruments.shows_instant = false;
        self.selection.prune(&self.world);
    }
}
