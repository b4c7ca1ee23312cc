//! One run of a sweep, and what was measured of it.

use std::cell::OnceCell;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::plan::Sweep;
use crate::lab::instant::Instant;
use crate::lab::probe::{Baseline, Books, Reading};
use crate::lab::tally::Tally;
use crate::physics::World;
use crate::scene::view::Quantity;

#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub run: usize,
    /// One for each axis.
    pub values: Vec<f64>,
    /// The clock at its end, in s; `None` if the impact that it waited for never came.
    pub time: Option<f64>,
    /// One for each gauge; NaN where there is none.
    pub measures: Vec<f64>,
    /// Where its steps had to give up exactness.
    pub notices: Vec<&'static str>,
}

impl Sweep {
    /// Makes that run, on this thread.
    #[cfg(test)]
    pub fn outcome(&self, run: usize) -> Outcome {
        self.outcome_unless(run, &AtomicBool::new(false))
    }

    /// A run that is cancelled ends within a step, with no result.
    pub(super) fn outcome_unless(&self, run: usize, is_cancelled: &AtomicBool) -> Outcome {
        let values = self.values(run);
        let mut tallies: Vec<Tally> = self.plan().gauges.iter().cloned().map(Tally::new).collect();
        let mut notices = Vec::new();
        let world = if is_cancelled.load(Relaxed) { None } else { self.world_with(&values).ok() };
        let time = world.and_then(|world| self.follow(world, &mut tallies, &mut notices, is_cancelled));
        let measures = tallies.iter().map(|tally| time.map_or(f64::NAN, |_| tally.value())).collect();
        Outcome { run, values, time, measures, notices }
    }

    /// Steps the world to the run's end, and gives the time of that.
    fn follow(
        &self,
        mut world: World,
        tallies: &mut [Tally],
        notices: &mut Vec<&'static str>,
        is_cancelled: &AtomicBool,
    ) -> Option<f64> {
        let (steps, until_impact) = (self.plan().length.steps(&world), self.plan().until_impact);
        let (baseline, release) = (Baseline::of(&world), OnceCell::new());
        let has_statistics = tallies.iter().any(|tally| tally.gauge().statistic.is_some());
        let reads_pressure = tallies.iter().any(|tally| tally.gauge().probe.quantity == Quantity::Pressure);
        world.record_impacts(until_impact || reads_pressure);
        world.record_forces(tallies.iter().any(|tally| tally.gauge().probe.quantity.is_force()));
        for step in 0..steps {
            if is_cancelled.load(Relaxed) {
                return None;
            }
            let books = Books::of(&world);
            if has_statistics {
                let reading = Reading::new(&world, books, baseline, (step == 0).then_some(&release));
                let statistics = tallies.iter_mut().filter(|tally| tally.gauge().statistic.is_some());
                statistics.for_each(|tally| tally.observe(&reading));
            }
            world.step();
            for message in world.notices().messages() {
                if !notices.contains(&message) {
                    notices.push(message);
                }
            }
            if let Some(impact) = world.impacts().first().filter(|_| until_impact) {
                if !Instant::tally(impact, &world, books, baseline, tallies) {
                    // A step too crowded to retrace is read at its end.
                    break;
                }
                return Some(impact.time);
            }
        }
        let reading = Reading::new(&world, Books::of(&world), baseline, (steps == 0).then_some(&release));
        tallies.iter_mut().for_each(|tally| tally.observe(&reading));
        (!until_impact || !world.impacts().is_empty()).then(|| world.time())
    }
}
