//! Edits, and how they are undone.

use std::sync::Arc;

use glam::DVec2;

use super::{Session, Words};
use crate::geometry::BoundingBox;
use crate::lab::change::Change;
use crate::lab::timeline::Event;
use crate::lab::undo::{Bookmarks, Direction, Stack, Twin};
use crate::lab::{Added, BodyField, Edit};
use crate::limits::ValueError;
use crate::physics::{Body, BodyId, World};

impl Session {
    /// Makes an edit that is one step of Undo by itself.
    pub(crate) fn apply(&mut self, edit: Edit) -> Result<Added, ValueError> {
        self.end_gesture();
        let added = self.apply_in_gesture(edit);
        self.end_gesture();
        added
    }

    /// Makes an edit that is undone together with the others since [`Self::end_gesture`].
    pub(crate) fn apply_in_gesture(&mut self, edit: Edit) -> Result<Added, ValueError> {
        let world = &self.world;
        let change = match edit {
            Edit::AddBodies(bodies) => Change::of_addition(world, bodies, &[])?,
            Edit::AddLinks(links) => Change::of_addition(world, Vec::new(), &links)?,
            Edit::Insert { part, offset } => Change::of_insertion(world, &part, offset)?,
            Edit::Remove { bodies, links } => Change::of_removal(world, Added { bodies, links }),
            Edit::Bodies(fields) => Change::of_bodies(world, fields)?,
            Edit::Links(links) => Change::of_links(world, links)?,
            Edit::World(field) => Change::of_setting(world, field)?,
            Edit::Title(title) => self.reword(Words { title, ..self.words.clone() }),
            Edit::Description(description) => self.reword(Words { description, ..self.words.clone() }),
            Edit::Lesson(lesson) => self.reword(Words { lesson, ..self.words.clone() }),
        };
        let added = change.added();
        if !change.is_nothing() {
            let lasting = change.without_motion().filter(|_| self.has_run());
            let present = Arc::new(change);
            self.commit(Twin { start: lasting.map_or_else(|| present.clone(), Arc::new), present }, None);
        }
        Ok(added)
    }

    pub(crate) fn end_gesture(&mut self) {
        self.gesture = None;
    }

    /// Makes this moment the one that Restart goes back to. It can be undone.
    pub(crate) fn start_from_here(&mut self) {
        if self.has_run() {
            self.end_gesture();
            let start = Arc::new(Change::Replace(Arc::new(self.world.clone())));
            self.commit(Twin { present: Arc::new(Change::Nothing), start }, Some(self.step));
            self.end_gesture();
        }
    }

    /// Changes the texts, which is no change to the world.
    fn reword(&mut self, words: Words) -> Change {
        if words != self.words {
            let old = std::mem::replace(&mut self.words, words);
            let merged =
                self.gesture_entry(self.word_edits.undo.serial()).then(|| self.word_edits.undo.pop());
            let serial = self.next_serial();
            self.word_edits.undo.push(serial, merged.flatten().map_or(old, |entry| entry.action.clone()));
        }
        Change::Nothing
    }

    /// Whether the entry with that serial belongs to the gesture under way.
    fn gesture_entry(&self, serial: Option<u32>) -> bool {
        serial.is_some() && serial == self.gesture
    }

    /// The serial for a new edit, after which nothing is left to redo.
    fn next_serial(&mut self) -> u32 {
        self.word_edits.redo = Stack::default();
        self.bookmarks.edits.redo = Stack::default();
        self.last_serial += 1;
        self.gesture = Some(self.last_serial);
        self.last_serial
    }

    fn commit(&mut self, twin: Twin, new_start_step: Option<u64>) {
        let before = self.bookmarks.clone();
        let reverse = self.make(&twin);
        let merges = self.gesture_entry(self.bookmarks.edits.undo.serial());
        let merged = if merges { self.bookmarks.edits.undo.pop() } else { None };
        let mut reverses = merged.map(|entry| entry.action.clone()).unwrap_or_default();
        if !reverses.last().is_some_and(|earlier| earlier.overwrites(&reverse)) {
            reverses.push(reverse.clone());
        }
        let serial = self.next_serial();
        self.bookmarks.edits.undo.push(serial, reverses);
        self.bookmarks.start_step = new_start_step.or(self.bookmarks.start_step);
        self.record(twin, &reverse, before);
    }

    /// Changes both worlds, and returns the way back.
    fn make(&mut self, twin: &Twin) -> Twin {
        self.drop_future();
        // Before the first step there is no account to book it to.
        let present = if self.step == 0 {
            twin.present.make(&mut self.world)
        } else {
            twin.present.make_booked(&mut self.world)
        };
        Twin { present: Arc::new(present), start: Arc::new(twin.start.make(&mut self.start)) }
    }

    fn record(&mut self, made: Twin, reverse: &Twin, before: Bookmarks) {
        let (start_reverse, after) = (reverse.start.clone(), self.bookmarks.clone());
        self.timeline.note(Event { step: self.step, made, start_reverse, before, after });
        self.note_change();
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.bookmarks.edits.undo.serial().or(self.word_edits.undo.serial()).is_some()
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.bookmarks.edits.redo.serial().or(self.word_edits.redo.serial()).is_some()
    }

    /// Gives the fields of the last edit their old values. The clock stays where it is.
    pub(crate) fn undo(&mut self) {
        self.retrace(Direction::Undo);
    }

    pub(crate) fn redo(&mut self) {
        self.retrace(Direction::Redo);
    }

    fn retrace(&mut self, direction: Direction) {
        self.end_gesture();
        let of_words = self.word_edits.towards(direction).0.serial();
        let words_come_first = match (of_words, self.bookmarks.edits.towards(direction).0.serial()) {
            (Some(words), Some(world)) => (words > world) == (direction == Direction::Undo),
            (words, _) => words.is_some(),
        };
        if words_come_first {
            let (from, to) = self.word_edits.towards(direction);
            if let Some(entry) = from.pop() {
                to.push(entry.serial, std::mem::replace(&mut self.words, entry.action.clone()));
            }
        } else {
            self.retrace_world(direction);
        }
    }

    fn retrace_world(&mut self, direction: Direction) {
        let before = self.bookmarks.clone();
        let Some(entry) = self.bookmarks.edits.towards(direction).0.pop() else { return };
        let mut made = Vec::new();
        for twin in entry.action.iter().rev() {
            let mut twin = twin.clone();
            if matches!(*twin.start, Change::Replace(_)) {
                self.bookmarks.start_step = None;
            } else if !self.has_run() {
                // Poses from a run that has been restarted since mean nothing here.
                twin.present = twin.start.clone();
            }
            made.push((self.make(&twin), twin));
        }
        let reverses = made.iter().map(|(reverse, _)| reverse.clone()).collect();
        self.bookmarks.edits.towards(direction).1.push(entry.serial, reverses);
        for (reverse, twin) in made {
            self.record(twin, &reverse, before.clone());
        }
    }

    pub(crate) fn delete_selection(&mut self) {
        let (bodies, links) = (self.selection.bodies().to_vec(), self.selection.links().to_vec());
        // A removal is never refused.
        self.apply(Edit::Remove { bodies, links }).ok();
    }

    /// Copies the selected bodies with the links within them, `offset` m away, and selects the copies.
    pub(crate) fn duplicate_selection(&mut self, offset: DVec2) -> Result<(), ValueError> {
        self.insert(self.selection.extract(&self.world), offset)
    }

    /// Adds and selects the bodies of `part`: around `at` (m), or else where they were.
    pub(crate) fn paste(&mut self, part: World, at: Option<DVec2>) -> Result<(), ValueError> {
        let middle = BoundingBox::around(part.bodies().iter().map(Body::position)).centre();
        self.insert(part, at.map_or(DVec2::ZERO, |at| at - middle))
    }

    fn insert(&mut self, part: World, offset: DVec2) -> Result<(), ValueError> {
        if !part.bodies().is_empty() {
            let added = self.apply(Edit::Insert { part: Box::new(part), offset })?;
            self.select(added.bodies, []);
        }
        Ok(())
    }

    /// Fixes bodies in place, or frees them with the mass and inertia that they had.
    pub(crate) fn set_fixed(&mut self, bodies: &[BodyId], fixed: bool) -> Result<(), ValueError> {
        let still = [BodyField::Inertia(None), BodyField::Velocity(DVec2::ZERO), BodyField::Spin(0.0)];
        if fixed { self.make_infinite(bodies, &still) } else { self.make_finite(bodies) }
    }

    /// Gives bodies an infinite mass and the values in `also`, and remembers the mass that they had.
    pub(crate) fn make_infinite(&mut self, bodies: &[BodyId], also: &[BodyField]) -> Result<(), ValueError> {
        for &id in bodies {
            if let Some(body) = self.world.body(id).filter(|body| body.mass().is_finite()) {
                let lasting = also.iter().filter(|field| !field.is_motion()).map(|field| field.read(body));
                self.before_fixing.insert(id, lasting.chain([BodyField::amount_of(body)]).collect());
            }
        }
        self.apply(Edit::set_all(bodies, &[&[BodyField::Mass(f64::INFINITY)], also].concat())).map(drop)
    }

    /// Gives bodies of infinite mass their old mass back, or 1 kg if they never had another.
    fn make_finite(&mut self, bodies: &[BodyId]) -> Result<(), ValueError> {
        let mut fields = Vec::new();
        for &id in bodies {
            let Some(body) = self.world.body(id).filter(|body| body.mass().is_infinite()) else { continue };
            let fits = |old: &&Vec<BodyField>| old.iter().all(|field| field.write(&mut body.clone()).is_ok());
            match self.before_fixing.get(&id).filter(fits) {
                Some(old) => fields.extend(old.iter().map(|field| (id, field.clone()))),
                None => fields.push((id, BodyField::Mass(1.0))),
            }
        }
        self.apply(Edit::Bodies(fields)).map(drop)
    }
}
