//! What the log of impacts holds.

use super::step_log::Entry;
use crate::lab::editing::selection::Selection;
use crate::physics::Impact;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Logged {
    /// The step in which it happened.
    pub step: u64,
    pub impact: Impact,
}

impl Entry for Logged {
    fn step(&self) -> u64 {
        self.step
    }
}

/// Whether a selected body takes part. With none selected, every impact counts.
pub fn concerns(selection: &Selection, impact: &Impact) -> bool {
    selection.bodies().is_empty()
        || selection.has_body(impact.a.body)
        || impact.b.is_some_and(|b| selection.has_body(b.body))
}
