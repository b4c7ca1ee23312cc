//! How a change is made to the start and to this moment, and how it is undone.

use std::sync::Arc;

use super::Session;
use crate::lab::BodyField;
use crate::lab::editing::change::Change;
use crate::lab::editing::{linkage, start};
use crate::lab::history::timeline::Event;
use crate::lab::history::undo::{Action, Direction, Entry, History, Stack, Twin};
use crate::physics::Grab;

impl Session {
    pub(crate) fn end_gesture(&mut self) {
        self.keep_dragged();
        self.gesture = None;
        if std::mem::take(&mut self.release_is_stale) {
            self.forget_forces();
        }
    }

    /// Takes the last edit off the stack, if the gesture under way made it and the next can join it.
    pub(super) fn reopen_gesture(&mut self, can_join: fn(&Action) -> bool) -> Option<Action> {
        self.history.undo.top().filter(|top| Some(top.serial) == self.gesture && can_join(&top.action))?;
        self.history.undo.pop().map(|entry| entry.action)
    }

    /// Notes the way back from a new edit, after which nothing is left to redo.
    pub(super) fn push_edit(&mut self, action: Action) {
        let redo = std::mem::take(&mut self.history.redo);
        if self.gesture.is_none() {
            self.redo_before_gesture = redo;
        }
        self.last_serial += 1;
        self.gesture = Some(self.last_serial);
        self.history.undo.push(Entry { serial: self.last_serial, action });
    }

    pub(super) fn commit(&mut self, twin: Twin, new_start_step: Option<u64>) {
        let (made, reverse) = self.make(twin);
        self.note_edit(made, reverse, new_start_step);
    }

    fn note_edit(&mut self, made: Twin, reverse: Twin, new_start_step: Option<u64>) {
        let before = self.history.clone();
        let mut reverses = match self.reopen_gesture(|action| matches!(action, Action::World(_))) {
            Some(Action::World(earlier)) => earlier,
            _ => Vec::new(),
        };
        if !reverses.last().is_some_and(|earlier| earlier.overwrites(&reverse)) {
            reverses.push(reverse.clone());
        }
        self.push_edit(Action::World(reverses));
        self.history.start_step = new_start_step.or(self.history.start_step);
        self.record(made, &reverse, before);
    }

    /// Changes both worlds. Returns the change as it was made, and the way back.
    fn make(&mut self, Twin { present, start, when_freed }: Twin) -> (Twin, Twin) {
        self.drop_future();
        let present = match &*present {
            Change::Nothing if matches!(*start, Change::Replace(_)) => present,
            // Poses from a run that has been restarted since mean nothing here.
            _ if !self.has_run() => start.clone(),
            Change::Fitted { time, .. } if *time == self.world.time() => present,
            Change::Fitted { edit, .. } => linkage::fitted(&self.world, edit.clone()),
            _ => linkage::fitted(&self.world, present),
        };
        // Before the first step there is no account to book it to.
        let reverse =
            if self.step == 0 { present.make(&mut self.world) } else { present.make_booked(&mut self.world) };
        let reverse = Twin {
            present: Arc::new(reverse),
            start: Arc::new(start.make(&mut self.start)),
            when_freed: when_freed.clone().map(|new| std::mem::replace(&mut self.when_freed, new)),
        };
        (Twin { present, start, when_freed }, reverse)
    }

    fn record(&mut self, made: Twin, reverse: &Twin, before: History) {
        let reverse = Twin { present: Arc::new(Change::Nothing), ..reverse.clone() };
        self.timeline.note(Event { step: self.step, made, reverse, before, after: self.history.clone() });
        self.note_change();
    }

    /// Notes where the fixed bodies among these lie before the pointer takes them away.
    pub(super) fn note_dragged(&mut self, grabs: &[Grab]) {
        for Grab { body: id, .. } in grabs {
            let Some(body) = self.world.body(*id) else { continue };
            let place = BodyField::Position(body.position());
            if start::is_constant(&place, body) {
                self.dragged.entry(*id).or_insert(place);
            }
        }
    }

    /// No run moves a fixed body, so one that was dragged while the clock ran has been edited.
    pub(super) fn keep_dragged(&mut self) {
        let mut old: Vec<_> = std::mem::take(&mut self.dragged).into_iter().collect();
        old.retain(|(id, place)| self.world.body(*id).is_some_and(|body| place.read(body) != *place));
        let new = old.iter().filter_map(|(id, place)| Some((*id, place.read(self.world.body(*id)?))));
        let moved = Change::of_fields(new.collect());
        if !moved.is_nothing() {
            let start = linkage::fitted(&self.start, Arc::new(moved));
            let start_reverse = Arc::new(start.make(&mut self.start));
            let reverse = Twin::new(Arc::new(Change::of_fields(old)), start_reverse);
            self.note_edit(Twin::new(Arc::new(Change::Nothing), start), reverse, None);
        }
    }

    /// The edits that a rewind has gone back past.
    fn edits_ahead(&self) -> impl Iterator<Item = &Twin> {
        self.timeline.events_between(self.step, *self.timeline.steps().end()).map(|event| &event.made)
    }

    /// Lets the run take another course from here. Redo gets the edits that lay ahead.
    pub(super) fn branch(&mut self) {
        let (ahead, start_step): (Vec<Twin>, _) =
            (self.edits_ahead().cloned().collect(), self.history.start_step);
        self.drop_future();
        if !ahead.is_empty() {
            // Making them here keeps the run from giving their ids to the welds that it makes.
            self.end_gesture();
            ahead.into_iter().for_each(|twin| self.commit(twin, None));
            self.undo();
            self.history.start_step = start_step;
        }
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.history.undo.top().is_some()
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.history.redo.top().is_some() || self.edits_ahead().next().is_some()
    }

    /// Gives the fields of the last edit their old values. The clock stays where it is.
    pub(crate) fn undo(&mut self) {
        self.retrace(Direction::Undo, None);
    }

    pub(crate) fn redo(&mut self) {
        self.retrace(Direction::Redo, None);
    }

    /// Undoes the gesture under way, if it has edited anything, and leaves Redo as it was before.
    pub(crate) fn take_back(&mut self) {
        self.keep_dragged();
        if self.gesture.is_some() {
            let redo = std::mem::take(&mut self.redo_before_gesture);
            self.retrace(Direction::Undo, Some(redo));
        }
    }

    fn retrace(&mut self, direction: Direction, redo_after: Option<Stack>) {
        self.end_gesture();
        let redoes_rewound_edits = direction == Direction::Redo && self.can_redo();
        if self.history.towards(direction).0.top().map_or(redoes_rewound_edits, Entry::is_of_world) {
            self.branch();
        }
        // The clock cannot leap within a timeline.
        if self.history.towards(direction).0.top().is_some_and(Entry::replaces_the_present) {
            self.restart();
        }
        let before = self.history.clone();
        let Some(Entry { serial, action }) = self.history.towards(direction).0.pop() else { return };
        let (way_back, made) = match action {
            Action::Annotations(old) => {
                let replaced = self.replace_annotations(Arc::unwrap_or_clone(old));
                (Action::Annotations(Arc::new(replaced)), Vec::new())
            }
            Action::Trials(forgetting) => (Action::Trials(self.notebook.trials.make(forgetting)), Vec::new()),
            Action::World(twins) => {
                let made = self.remake(twins);
                (Action::World(made.iter().map(|(_, reverse)| reverse.clone()).collect()), made)
            }
        };
        self.history.towards(direction).1.push(Entry { serial, action: way_back });
        if let Some(redo) = redo_after {
            self.history.redo = redo;
        }
        for (twin, reverse) in made {
            self.record(twin, &reverse, before.clone());
        }
        // A start that has come back from another run has that run's welds, so this moment is not of it.
        if self.start.link_ids().any(|id| self.world.link(id).is_none()) {
            self.restart();
        }
    }

    /// Makes the changes of an entry of the history. Returns each one as it was made, with its reverse.
    fn remake(&mut self, twins: Vec<Twin>) -> Vec<(Twin, Twin)> {
        let mut made = Vec::new();
        for twin in twins.into_iter().rev() {
            if matches!((&*twin.start, &*twin.present), (Change::Replace(_), Change::Nothing)) {
                self.history.start_step = None;
            }
            made.push(self.make(twin));
        }
        made
    }
}
