//! What happened in one unbroken stretch of steps: impacts, notes or the turns of triggers.

use std::collections::VecDeque;
use std::ops::Range;

/// The most entries of a log. The oldest go first, and come back when their steps are replayed.
pub const MOST_ENTRIES: usize = 20_000;

pub trait Entry {
    /// The step in which it happened.
    fn step(&self) -> u64;
}

impl<T> Entry for (u64, T) {
    fn step(&self) -> u64 {
        self.0
    }
}

#[derive(Debug)]
pub struct StepLog<T> {
    entries: VecDeque<T>,
    steps: Range<u64>,
}

impl<T> Default for StepLog<T> {
    fn default() -> Self {
        Self { entries: VecDeque::new(), steps: 0..0 }
    }
}

impl<T: Entry> StepLog<T> {
    /// In time order.
    pub fn entries(&self) -> &VecDeque<T> {
        &self.entries
    }

    /// Those up to the end of that step.
    pub fn until(&self, step: u64) -> impl DoubleEndedIterator<Item = &T> {
        self.entries.range(..self.entries.partition_point(|entry| entry.step() <= step))
    }

    /// Whether earlier ones may have been left out.
    pub fn is_partial(&self) -> bool {
        self.steps.start > 1
    }

    pub(super) fn observe(&mut self, step: u64, new: impl ExactSizeIterator<Item = T>) {
        if self.steps.contains(&step) {
            return;
        }
        if step != self.steps.end {
            self.entries.clear();
            self.steps.start = step;
        }
        self.steps.end = step + 1;
        let excess = (self.entries.len() + new.len()).saturating_sub(MOST_ENTRIES);
        let of_old = excess.min(self.entries.len());
        self.entries.drain(..of_old);
        self.entries.extend(new.skip(excess - of_old));
        if excess > 0 {
            self.steps.start = self.entries.front().map_or(step, T::step).max(2);
        }
    }

    /// Drops the entries from `step` on.
    pub(super) fn cut_from(&mut self, step: u64) {
        self.entries.truncate(self.entries.partition_point(|entry| entry.step() < step));
        self.steps = self.steps.start.min(step)..self.steps.end.min(step);
    }
}
