//! The runs that have been put away.

use std::collections::VecDeque;

use crate::lab::instruments::chart::Chart;
use crate::scene::sections::results::{MOST_TRIALS, TrialRecord};
use crate::scene::view::Probe;

/// Only so many of the last keep their curves.
const MOST_WITH_CURVES: usize = 6;

#[derive(Clone, Debug)]
pub struct Trial {
    pub record: TrialRecord,
    /// No file keeps these.
    pub charts: Vec<Chart>,
}

impl Trial {
    /// The points of `y` against `x`, if any of its plots had that curve.
    pub fn curve(&self, x: &Probe, y: &Probe) -> Option<Vec<[f64; 2]>> {
        let mut charts = self.charts.iter().filter(|chart| chart.plot().x == *x);
        charts.find_map(|chart| Some(chart.curve(chart.plot().y.iter().position(|other| other == y)?)))
    }
}

/// The forgetting of trials, or its reverse.
#[derive(Clone, Debug)]
pub enum Forgetting {
    /// So many of the oldest.
    Forget(usize),
    Recall(Vec<Trial>),
}

/// The oldest first.
#[derive(Debug, Default)]
pub struct Trials(VecDeque<Trial>);

impl Trials {
    pub(super) fn of(records: Vec<TrialRecord>) -> Self {
        Self(records.into_iter().map(|record| Trial { record, charts: Vec::new() }).collect())
    }

    pub fn all(&self) -> impl DoubleEndedIterator<Item = &Trial> + ExactSizeIterator {
        self.0.iter()
    }

    pub fn records(&self) -> impl DoubleEndedIterator<Item = &TrialRecord> {
        self.all().map(|trial| &trial.record)
    }

    pub fn next_number(&self) -> u32 {
        self.0.back().map_or(1, |last| last.record.number.saturating_add(1))
    }

    pub fn keep(&mut self, trial: Trial) {
        self.0.push_back(trial);
        self.0.drain(..self.0.len().saturating_sub(MOST_TRIALS));
        self.0.iter_mut().rev().skip(MOST_WITH_CURVES).for_each(|old| old.charts.clear());
    }

    /// Returns the reverse. Trials that were run since the forgetting are numbered on from those recalled.
    pub fn make(&mut self, forgetting: Forgetting) -> Forgetting {
        match forgetting {
            Forgetting::Forget(count) => {
                Forgetting::Recall(self.0.drain(..count.min(self.0.len())).collect())
            }
            Forgetting::Recall(trials) => {
                let count = trials.len();
                for mut later in std::mem::replace(&mut self.0, trials.into()) {
                    later.record.number = self.next_number();
                    self.keep(later);
                }
                Forgetting::Forget(count)
            }
        }
    }
}
