//! The stacks behind Undo and Redo.
//!
//! A stack shares its entries with its copies, so the timeline can keep the stacks of every moment,
//! and a rewind to before an edit also takes that edit off the stack.

use std::sync::Arc;

use super::change::Change;

/// What one Undo or one Redo does.
#[derive(Debug)]
pub struct Entry<T> {
    /// Rises from edit to edit, and stays with an edit through Undo and Redo.
    pub serial: u32,
    pub action: T,
    below: Stack<T>,
}

#[derive(Debug)]
pub struct Stack<T>(Option<Arc<Entry<T>>>);

impl<T> Default for Stack<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Clone for Stack<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> Drop for Stack<T> {
    /// In a loop, because a long stack would overflow the call stack.
    fn drop(&mut self) {
        let mut next = self.0.take();
        while let Some(mut entry) = next.and_then(Arc::into_inner) {
            next = entry.below.0.take();
        }
    }
}

impl<T> Stack<T> {
    pub fn push(&mut self, serial: u32, action: T) {
        let below = std::mem::take(self);
        self.0 = Some(Arc::new(Entry { serial, action, below }));
    }

    pub fn pop(&mut self) -> Option<Arc<Entry<T>>> {
        let top = self.0.take()?;
        self.0.clone_from(&top.below.0);
        Some(top)
    }

    /// The serial of the top entry.
    pub fn serial(&self) -> Option<u32> {
        self.0.as_ref().map(|entry| entry.serial)
    }
}

/// Which way through the edits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
}

#[derive(Clone, Debug)]
pub struct Stacks<T> {
    pub undo: Stack<T>,
    pub redo: Stack<T>,
}

impl<T> Default for Stacks<T> {
    fn default() -> Self {
        Self { undo: Stack::default(), redo: Stack::default() }
    }
}

impl<T> Stacks<T> {
    /// The stack that a move takes from, and the one that it adds to.
    pub fn towards(&mut self, direction: Direction) -> (&mut Stack<T>, &mut Stack<T>) {
        match direction {
            Direction::Undo => (&mut self.undo, &mut self.redo),
            Direction::Redo => (&mut self.redo, &mut self.undo),
        }
    }
}

/// A change to the present world, and what it means for the start.
#[derive(Clone, Debug)]
pub struct Twin {
    pub present: Arc<Change>,
    pub start: Arc<Change>,
}

impl Twin {
    pub fn overwrites(&self, other: &Self) -> bool {
        self.present.overwrites(&other.present) && self.start.overwrites(&other.start)
    }
}

/// What a rewind restores besides the two worlds.
#[derive(Clone, Debug, Default)]
pub struct Bookmarks {
    /// Each entry's changes are made from the last to the first.
    pub edits: Stacks<Vec<Twin>>,
    /// The step of the timeline at which the world is the start, if there is one.
    pub start_step: Option<u64>,
}
