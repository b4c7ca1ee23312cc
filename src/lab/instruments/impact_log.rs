//! The log of impacts: those of one unbroken stretch of steps.

use std::collections::VecDeque;
use std::ops::Range;

use crate::lab::editing::selection::Selection;
use crate::physics::Impact;

/// The most impacts in the log. The oldest go first, and come back when their steps are replayed.
pub const MOST_IMPACTS: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Logged {
    /// The step in which it happened.
    pub step: u64,
    pub impact: Impact,
}

#[derive(Debug, Default)]
pub struct ImpactLog {
    entries: VecDeque<Logged>,
    steps: Range<u64>,
}

impl ImpactLog {
    /// In time order.
    pub fn entries(&self) -> &VecDeque<Logged> {
        &self.entries
    }

    /// Whether earlier impacts may have been left out.
    pub fn is_partial(&self) -> bool {
        self.steps.start > 1
    }

    pub(super) fn observe(&mut self, step: u64, impacts: &[Impact]) {
        if self.steps.contains(&step) {
            return;
        }
        if step != self.steps.end {
            self.entries.clear();
            self.steps.start = step;
        }
        self.steps.end = step + 1;
        let newest = &impacts[impacts.len().saturating_sub(MOST_IMPACTS)..];
        let excess = (self.entries.len() + newest.len()).saturating_sub(MOST_IMPACTS);
        self.entries.drain(..excess);
        self.entries.extend(newest.iter().map(|&impact| Logged { step, impact }));
        if excess > 0 || newest.len() < impacts.len() {
            self.steps.start = self.entries.front().map_or(step, |oldest| oldest.step).max(2);
        }
    }

    /// Drops the impacts from `step` on.
    pub(super) fn cut_from(&mut self, step: u64) {
        self.entries.truncate(self.entries.partition_point(|logged| logged.step < step));
        self.steps = self.steps.start.min(step)..self.steps.end.min(step);
    }
}

/// Whether a selected body takes part. With none selected, every impact counts.
pub fn concerns(selection: &Selection, impact: &Impact) -> bool {
    selection.bodies().is_empty()
        || selection.has_body(impact.a.body)
        || impact.b.is_some_and(|b| selection.has_body(b.body))
}
