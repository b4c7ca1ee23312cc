//! Measures the run in the window as a sweep measures each of its own.

use super::sweep::Length;
use super::tally::Tally;
use crate::lab::instruments::instant::ImpactInstant;
use crate::lab::instruments::probe::{Baseline, Books, Reading};
use crate::physics::World;
use crate::scene::naming::Gauge;
use crate::scene::view::Stop;

#[derive(Clone, Debug, Default)]
pub struct Measurement {
    stop: Stop,
    tallies: Vec<Tally>,
    /// It takes the steps in their order, and none after a gap.
    next_step: u64,
    /// The clock at the last moment that it took, in s.
    time: f64,
    has_met_impact: bool,
    is_over: bool,
}

impl Measurement {
    pub fn new(gauges: Vec<Gauge>, stop: Stop) -> Self {
        Self { stop, tallies: gauges.into_iter().map(Tally::new).collect(), ..Self::default() }
    }

    pub fn is_of(&self, gauges: &[Gauge], stop: Stop) -> bool {
        self.stop == stop && self.tallies.iter().map(Tally::gauge).eq(gauges)
    }

    /// Whether it has taken none of the run, and has something to measure.
    pub fn is_blank(&self) -> bool {
        self.next_step == 0 && !self.tallies.is_empty()
    }

    /// Whether it has taken that step.
    pub fn covers(&self, step: u64) -> bool {
        step < self.next_step
    }

    /// `earlier` are the books before the step that has led to `world`.
    pub fn observe(&mut self, step: u64, world: &World, earlier: Books, baseline: Baseline) {
        if self.is_over || step != self.next_step || self.tallies.is_empty() {
            return;
        }
        let impact = world.impacts().first().filter(|_| self.stop.impact && step > 0);
        (self.next_step, self.has_met_impact) = (step + 1, impact.is_some());
        self.is_over = impact.is_some()
            || (step > 0 && world.has_stopped())
            || step >= Length::Seconds(self.stop.seconds).steps(world);
        self.time = impact.map_or(world.time(), |impact| impact.time);
        if !impact
            .is_some_and(|impact| ImpactInstant::tally(impact, world, earlier, baseline, &mut self.tallies))
        {
            let reading = Reading::new(world, Books::of(world), baseline, step == 0);
            self.tallies.iter_mut().for_each(|tally| tally.observe(&reading));
        }
    }

    /// Begins anew if it has taken `step`.
    pub fn cut_from(&mut self, step: u64) {
        if self.covers(step) {
            *self = Self::new(self.tallies.iter().map(|tally| tally.gauge().clone()).collect(), self.stop);
        }
    }

    /// Whether the run has reached its stop.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// The clock at the moment measured, in s. There is none before the run, or the impact that it awaits.
    pub fn time(&self) -> Option<f64> {
        (self.next_step > 0 && (self.has_met_impact || !self.stop.impact)).then_some(self.time)
    }

    /// So far, in the gauge's unit, and 0 for mere rounding.
    pub fn value(&self, gauge: &Gauge) -> Option<f64> {
        let tally = self.time().and(self.tallies.iter().find(|tally| tally.gauge() == gauge));
        tally.map(Tally::shown).filter(|value| !value.is_nan())
    }
}
