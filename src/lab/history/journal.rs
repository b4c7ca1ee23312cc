//! Gathers edits into steps of Undo: all those of one gesture are undone together.

use super::undo::{Action, Entry, History, Stack, Twin};

#[derive(Debug, Default)]
pub struct Journal {
    pub history: History,
    last_serial: u32,
    /// The serial of the edit that the gesture under way made last.
    gesture: Option<u32>,
    redo_before_gesture: Stack,
}

impl Journal {
    /// Whether a gesture is under way, and has edited something.
    pub fn is_in_gesture(&self) -> bool {
        self.gesture.is_some()
    }

    pub fn end_gesture(&mut self) {
        self.gesture = None;
    }

    /// What Redo had before the gesture under way, if there is one.
    pub fn take_earlier_redo(&mut self) -> Option<Stack> {
        self.gesture.map(|_| std::mem::take(&mut self.redo_before_gesture))
    }

    /// Takes the last edit off the stack, if the gesture under way made it and the next can join it.
    pub fn reopen_gesture(&mut self, can_join: fn(&Action) -> bool) -> Option<Action> {
        self.history.undo.top().filter(|top| Some(top.serial) == self.gesture && can_join(&top.action))?;
        self.history.undo.pop().map(|entry| entry.action)
    }

    /// Notes the way back from a new edit, after which nothing is left to redo.
    pub fn push_edit(&mut self, action: Action) {
        let redo = std::mem::take(&mut self.history.redo);
        if self.gesture.is_none() {
            self.redo_before_gesture = redo;
        }
        self.last_serial += 1;
        self.gesture = Some(self.last_serial);
        self.history.undo.push(Entry { serial: self.last_serial, action });
    }

    /// Notes the way back from a change to the world.
    pub fn push_change(&mut self, reverse: &Twin) {
        let mut reverses = match self.reopen_gesture(|action| matches!(action, Action::World(_))) {
            Some(Action::World(earlier)) => earlier,
            _ => Vec::new(),
        };
        if !reverses.last().is_some_and(|earlier| earlier.overwrites(reverse)) {
            reverses.push(reverse.clone());
        }
        self.push_edit(Action::World(reverses));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lab::editing::change::Change;

    #[test]
    fn the_changes_of_one_gesture_are_one_step_of_undo() {
        let nothing = || std::sync::Arc::new(Change::Nothing);
        let (mut journal, change) = (Journal::default(), Twin::new(nothing(), nothing()));
        for changes in [3, 2] {
            (0..changes).for_each(|_| journal.push_change(&change));
            journal.end_gesture();
        }
        assert_eq!(std::iter::from_fn(|| journal.history.undo.pop()).count(), 2);
    }
}
