//! What a session records of a run as it goes: the impact log, the charts and the trails.

use std::cell::OnceCell;

use super::chart::{Chart, is_sampled};
use super::impact_log::{ImpactLog, Logged};
use super::paths::Paths;
use super::probe::{Baseline, Books, Reading};
use super::strobe::Strobe;
use crate::lab::editing::selection::Selection;
use crate::lab::experiments::measurement::Measurement;
use crate::physics::World;
use crate::scene::view::Frame;

#[derive(Debug, Default)]
pub struct Instruments {
    pub baseline: Baseline,
    /// The books as they stood before the last step.
    pub books_before_step: Books,
    pub log: ImpactLog,
    /// The log and "pause on impact" heed the selected bodies alone.
    pub is_narrowed: bool,
    /// The impact being explained.
    pub chosen: Option<Logged>,
    pub charts: Vec<Chart>,
    pub trails: Paths,
    pub trails_chosen_for: Option<TrailChoice>,
    pub strobe: Option<Strobe>,
    /// Of the experiment's measures, and of the lesson's prediction.
    pub measurements: [Measurement; 2],
}

/// All that decides which trails there are.
#[derive(Debug, PartialEq)]
pub struct TrailChoice {
    pub changes: u64,
    pub frame: Frame,
    /// The selection, if the overlay is on.
    pub overlay: Option<Selection>,
}

impl Instruments {
    /// Looks at the world as it is at `step`, which it has reached for the first time or again.
    pub fn observe(&mut self, step: u64, world: &World) {
        if step > 0 {
            self.log.observe(step, world.impacts());
        }
        self.trails.observe(step, world);
        self.strobe.iter_mut().for_each(|strobe| strobe.observe(step, world));
        for measurement in &mut self.measurements {
            measurement.observe(step, world, self.books_before_step, self.baseline);
        }
        if !self.charts.is_empty() && is_sampled(step, world) {
            sample(&mut self.charts, step, world, self.baseline);
        }
    }

    /// Forgets what happened from `step` on.
    pub fn cut_from(&mut self, step: u64) {
        self.log.cut_from(step);
        self.charts.iter_mut().for_each(|chart| chart.cut_from(step));
        self.trails.cut_from(step);
        self.strobe.iter_mut().for_each(|strobe| strobe.cut_from(step));
        self.measurements.iter_mut().for_each(|measurement| measurement.cut_from(step));
        self.chosen.take_if(|chosen| chosen.step >= step);
    }

    /// The world has leapt from step `from` to step `to`. A trail cannot bridge a leap ahead.
    pub fn note_leap(&mut self, from: u64, to: u64) {
        self.trails.cut_from(if to > from { 0 } else { to + 1 });
    }
}

/// Gives each chart its row for `step`.
pub fn sample(charts: &mut [Chart], step: u64, world: &World, baseline: Baseline) {
    let release = OnceCell::new();
    let reading = Reading::new(world, Books::of(world), baseline, (step == 0).then_some(&release));
    charts.iter_mut().for_each(|chart| chart.observe(step, &reading));
}
