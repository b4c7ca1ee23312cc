//! The runs that Restart has put away.

use std::collections::VecDeque;

use super::chart::Chart;
use super::measurement::Measurement;
use crate::scene::naming::Target;
use crate::scene::view::Probe;

const MOST_TRIALS: usize = 50;
/// Only so many of the last keep their curves.
const MOST_WITH_CURVES: usize = 6;

#[derive(Debug)]
pub struct Trial {
    /// From 1.
    pub number: usize,
    /// The sliders' values as it began.
    pub settings: Vec<(Target, f64)>,
    pub measurement: Measurement,
    /// Something was edited or dragged before it was measured, so the settings are not the whole story.
    pub was_disturbed: bool,
    pub(super) charts: Vec<Chart>,
}

impl Trial {
    pub fn setting(&self, target: Target) -> Option<f64> {
        self.settings.iter().find(|setting| setting.0 == target).map(|setting| setting.1)
    }

    /// The points of `y` against `x`, if any of its plots had that curve.
    pub fn curve(&self, x: &Probe, y: &Probe) -> Option<Vec<[f64; 2]>> {
        let mut charts = self.charts.iter().filter(|chart| chart.plot().x == *x);
        charts.find_map(|chart| Some(chart.curve(chart.plot().y.iter().position(|other| other == y)?)))
    }
}

/// The oldest first.
#[derive(Debug, Default)]
pub struct Trials(VecDeque<Trial>);

impl Trials {
    pub fn all(&self) -> impl DoubleEndedIterator<Item = &Trial> + ExactSizeIterator {
        self.0.iter()
    }

    pub(super) fn next_number(&self) -> usize {
        self.0.back().map_or(1, |last| last.number + 1)
    }

    pub(super) fn keep(&mut self, trial: Trial) {
        self.0.push_back(trial);
        self.0.drain(..self.0.len().saturating_sub(MOST_TRIALS));
        self.0.iter_mut().rev().skip(MOST_WITH_CURVES).for_each(|old| old.charts.clear());
    }
}
