//! How a change is made to the start and to this moment, and how it is undone.

use std::sync::Arc;

use super::Session;
use crate::lab::editing::change::Change;
use crate::lab::history::run::Run;
use crate::lab::history::undo::{Action, Direction, Entry, Stack, Twin};
use crate::lab::instruments::force_cache::ForceCache;

impl Session {
    pub(crate) fn end_gesture(&mut self) {
        self.keep_dragged();
        self.run.journal.end_gesture();
        if self.forces.is_stale {
            self.forces = ForceCache::default();
        }
    }

    pub(super) fn commit(&mut self, twin: Twin, new_start_step: Option<u64>) {
        self.drop_future();
        let (made, reverse) = self.run.make(twin);
        self.run.note_edit(made, &reverse, new_start_step);
        // What is edited in the full view is another hand-out.
        self.notebook.hand_out.take_if(|_| self.document.student().is_none());
        self.note_change();
    }

    pub(super) fn keep_dragged(&mut self) {
        if self.run.keep_dragged() {
            self.note_change();
        }
    }

    /// Lets the run take another course from here. Redo gets the edits that lay ahead.
    pub(super) fn branch(&mut self) {
        let (ahead, start_step): (Vec<Twin>, _) =
            (self.run.edits_ahead().cloned().collect(), self.run.journal.history.start_step);
        self.drop_future();
        if !ahead.is_empty() {
            // Making them here keeps the run from giving their ids to the welds that it makes.
            self.end_gesture();
            ahead.into_iter().for_each(|twin| self.commit(twin, None));
            self.undo();
            self.run.journal.history.start_step = start_step;
        }
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.run.journal.history.undo.top().is_some()
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.run.journal.history.redo.top().is_some() || self.run.edits_ahead().next().is_some()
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
        if let Some(redo) = self.run.journal.take_earlier_redo() {
            self.retrace(Direction::Undo, Some(redo));
        }
    }

    fn retrace(&mut self, direction: Direction, redo_after: Option<Stack>) {
        self.end_gesture();
        let redoes_rewound_edits = direction == Direction::Redo && self.can_redo();
        if self
            .run
            .journal
            .history
            .towards(direction)
            .0
            .top()
            .map_or(redoes_rewound_edits, Entry::is_of_world)
        {
            self.branch();
        }
        // The clock cannot leap within a timeline.
        if self.run.journal.history.towards(direction).0.top().is_some_and(Entry::replaces_the_present) {
            self.restart();
        }
        let before = self.run.journal.history.clone();
        let Some(Entry { serial, action }) = self.run.journal.history.towards(direction).0.pop() else {
            return;
        };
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
        self.run.journal.history.towards(direction).1.push(Entry { serial, action: way_back });
        if let Some(redo) = redo_after {
            self.run.journal.history.redo = redo;
        }
        for (twin, reverse) in made {
            self.run.record(twin, &reverse, before.clone());
            self.note_change();
        }
        // A start that has come back from another run has that run's welds, so this moment is not of it.
        let Run { start, world, .. } = &self.run;
        if start
            .link_ids()
            .zip(start.links())
            .any(|(id, link)| link.stuck && link.strength.is_none() && world.link(id).is_none())
        {
            self.restart();
        }
    }

    /// Makes the changes of an entry of the history. Returns each one as it was made, with its reverse.
    fn remake(&mut self, twins: Vec<Twin>) -> Vec<(Twin, Twin)> {
        let mut made = Vec::new();
        for twin in twins.into_iter().rev() {
            if matches!((&*twin.start, &*twin.present), (Change::Replace(_), Change::Nothing)) {
                self.run.journal.history.start_step = None;
            }
            self.drop_future();
            made.push(self.run.make(twin));
        }
        made
    }
}
