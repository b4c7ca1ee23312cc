//! The history behind Undo and Redo: one stack of edits, to the world and to its annotations alike.
//!
//! A stack shares its entries with its copies, so the timeline can keep the history of every moment.
//! A rewind to before an edit of the world takes that edit off the stack, until the run gets there again.
//! Annotations are not rewound.

use std::sync::Arc;

use crate::lab::editing::change::Change;
use crate::lab::experiments::trials::Forgetting;
use crate::picture::Backdrop;
use crate::scene::edition::Edition;
use crate::scene::view::{Data, Experiment, Label, Plot, Question, Student, ValueSlider};
use crate::scene::{Lesson, WhenFreed};

/// All that can be edited in a scene and never touches its physics.
#[derive(Clone, Debug, PartialEq)]
pub struct Annotations {
    pub title: String,
    pub description: String,
    pub lesson: Option<Lesson>,
    pub plots: Vec<Plot>,
    pub sliders: Vec<ValueSlider>,
    pub labels: Vec<Label>,
    pub experiment: Experiment,
    pub questions: Vec<Question>,
    pub data: Data,
    pub student: Student,
    pub backdrop: Option<Backdrop>,
    /// The language of a shipped scene's texts, so that those which Undo brings back can be reworded.
    pub edition: Option<Edition>,
}

/// A change to the present world, and what it means for the start.
#[derive(Clone, Debug)]
pub struct Twin {
    pub present: Arc<Change>,
    pub start: Arc<Change>,
    /// The masses to go back to from then on, if it fixes bodies.
    pub when_freed: Option<Arc<WhenFreed>>,
}

impl Twin {
    pub fn new(present: Arc<Change>, start: Arc<Change>) -> Self {
        Self { present, start, when_freed: None }
    }

    pub fn overwrites(&self, other: &Self) -> bool {
        self.present.overwrites(&other.present)
            && self.start.overwrites(&other.start)
            && other.when_freed.is_none()
    }
}

/// What one Undo or one Redo does.
#[derive(Clone, Debug)]
pub enum Action {
    /// Makes these changes, from the last to the first.
    World(Vec<Twin>),
    /// Puts these back.
    Annotations(Arc<Annotations>),
    Trials(Forgetting),
}

#[derive(Clone, Debug)]
pub struct Entry {
    /// Rises from edit to edit, and stays with an edit through Undo and Redo.
    pub serial: u32,
    pub action: Action,
}

impl Entry {
    /// Whether it puts another world in the present one's place, clock and all.
    pub fn replaces_the_present(&self) -> bool {
        let replaces = |twin: &Twin| matches!(*twin.present, Change::Replace(_));
        matches!(&self.action, Action::World(twins) if twins.iter().any(replaces))
    }

    pub fn is_of_world(&self) -> bool {
        matches!(self.action, Action::World(_))
    }
}

/// A persistent linked list.
#[derive(Clone, Debug, Default)]
pub struct Stack(Option<Arc<(Entry, Stack)>>);

impl Drop for Stack {
    /// In a loop, because a long stack would overflow the call stack.
    fn drop(&mut self) {
        let mut next = self.0.take();
        while let Some((_, mut below)) = next.and_then(Arc::into_inner) {
            next = below.0.take();
        }
    }
}

impl Stack {
    pub fn push(&mut self, entry: Entry) {
        self.0 = Some(Arc::new((entry, std::mem::take(self))));
    }

    pub fn pop(&mut self) -> Option<Entry> {
        let (entry, below) = Arc::unwrap_or_clone(self.0.take()?);
        *self = below;
        Some(entry)
    }

    pub fn top(&self) -> Option<&Entry> {
        self.entries().next()
    }

    /// From the top down.
    fn entries(&self) -> impl Iterator<Item = &Entry> {
        std::iter::successors(self.0.as_deref(), |(_, below)| below.0.as_deref()).map(|(entry, _)| entry)
    }

    /// Takes the world's edits from `other`, and keeps its own of the annotations. The entry of the
    /// greatest `height` ends on top.
    fn adopt_world_edits(&mut self, other: &Self, height: fn(&Entry) -> i64) {
        let own = self.entries().filter(|entry| !entry.is_of_world());
        let mut entries: Vec<Entry> =
            other.entries().filter(|entry| entry.is_of_world()).chain(own).cloned().collect();
        entries.sort_by_key(height);
        *self = Self::default();
        entries.into_iter().for_each(|entry| self.push(entry));
    }
}

/// Which way through the edits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
}

#[derive(Clone, Debug, Default)]
pub struct History {
    pub undo: Stack,
    pub redo: Stack,
    /// The step of the timeline at which the world is the start, if there is one.
    pub start_step: Option<u64>,
}

impl History {
    /// The stack that a move takes from, and the one that it adds to.
    pub fn towards(&mut self, direction: Direction) -> (&mut Stack, &mut Stack) {
        match direction {
            Direction::Undo => (&mut self.undo, &mut self.redo),
            Direction::Redo => (&mut self.redo, &mut self.undo),
        }
    }

    /// Names the edits in force. A rewind can take the world's from under the others, so the latest of
    /// each kind counts.
    pub fn revision(&self) -> u64 {
        let latest = |of_world: bool| {
            let entry = self.undo.entries().find(|entry| entry.is_of_world() == of_world);
            entry.map_or(0, |entry| u64::from(entry.serial))
        };
        latest(false) << 32 | latest(true)
    }

    /// Goes to the history of another moment of the timeline, and keeps the edits of the annotations.
    pub fn go_to(&mut self, other: &Self) {
        self.undo.adopt_world_edits(&other.undo, |entry| i64::from(entry.serial));
        self.redo.adopt_world_edits(&other.redo, |entry| -i64::from(entry.serial));
        self.start_step = other.start_step;
    }
}
