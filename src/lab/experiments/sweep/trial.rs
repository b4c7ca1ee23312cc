//! One run of a sweep, and what was measured of it.

use super::plan::Until;
use std::ops::ControlFlow;

use super::plan::{Plan, Sweep};
use crate::lab::experiments::tally::Tally;
use crate::lab::instruments::instant::ImpactInstant;
use crate::lab::instruments::probe::{Baseline, Books, Reading};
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
    /// The same as the window shows them, with 0 for mere rounding.
    pub shown: Vec<f64>,
    /// Where its steps had to give up exactness.
    pub notices: Vec<&'static str>,
}

/// A run under way.
struct SweepRun {
    world: World,
    baseline: Baseline,
    tallies: Vec<Tally>,
    notices: Vec<&'static str>,
    steps_taken: u64,
    steps: u64,
    until: Option<Until>,
}

impl Sweep {
    /// Makes that run, on this thread.
    #[cfg(test)]
    pub fn outcome(&self, run: usize) -> Outcome {
        let mut advance = self.begin(run);
        std::iter::repeat(()).find_map(|()| advance()).unwrap()
    }

    /// That run, as a function that takes one step at each call and gives the outcome at the last.
    pub fn begin(&self, run: usize) -> impl FnMut() -> Option<Outcome> + use<> {
        self.begin_with(run, self.values(run))
    }

    /// The same with any values on its axes.
    pub(super) fn begin_with(&self, run: usize, values: Vec<f64>) -> impl FnMut() -> Option<Outcome> + use<> {
        let gauges = self.plan().gauges.len();
        let mut trial = self.world_with(&values).ok().map(|world| SweepRun::new(world, self.plan()));
        move || {
            let time = trial.as_mut().map_or(ControlFlow::Break(None), SweepRun::advance).break_value()?;
            let [measures, shown] = [Tally::value, Tally::shown].map(|read| match time.and(trial.as_ref()) {
                Some(trial) => trial.tallies.iter().map(read).collect(),
                None => vec![f64::NAN; gauges],
            });
            let notices = trial.as_ref().map(|trial| trial.notices.clone()).unwrap_or_default();
            Some(Outcome { run, values: values.clone(), time, measures, shown, notices })
        }
    }
}

impl SweepRun {
    fn new(mut world: World, plan: &Plan) -> Self {
        let quantities = || plan.gauges.iter().map(|gauge| gauge.probe.quantity);
        let (steps, baseline) = (plan.length.steps(&world), Baseline::of(&world));
        world.record_impacts(
            plan.until == Some(Until::Impact) || quantities().any(|quantity| quantity == Quantity::Pressure),
        );
        world.record_forces(quantities().any(|quantity| quantity.is_force()));
        let tallies = plan.gauges.iter().cloned().map(Tally::new).collect();
        let until = plan.until;
        Self { world, baseline, tallies, notices: Vec::new(), steps_taken: 0, steps, until }
    }

    /// Takes a step, or breaks with the time of the run's end.
    fn advance(&mut self) -> ControlFlow<Option<f64>> {
        if self.steps_taken == self.steps || (self.steps_taken > 0 && self.world.has_stopped()) {
            return ControlFlow::Break(self.read_end());
        }
        let books = Books::of(&self.world);
        let is_statistic = |tally: &Tally| tally.gauge().statistic.is_some();
        if self.tallies.iter().any(is_statistic) {
            let reading = Reading::new(&self.world, books, self.baseline, self.steps_taken == 0);
            self.tallies
                .iter_mut()
                .filter(|tally| is_statistic(tally))
                .for_each(|tally| tally.observe(&reading));
        }
        self.world.step();
        self.steps_taken += 1;
        for message in self.world.notices().messages() {
            if !self.notices.contains(&message) {
                self.notices.push(message);
            }
        }
        match self.world.impacts().first().filter(|_| self.until == Some(Until::Impact)) {
            None => ControlFlow::Continue(()),
            Some(impact)
                if ImpactInstant::tally(impact, &self.world, books, self.baseline, &mut self.tallies) =>
            {
                ControlFlow::Break(Some(impact.time))
            }
            // A step too crowded to retrace is read at its end.
            Some(_) => ControlFlow::Break(self.read_end()),
        }
    }

    /// Gives the time, unless its end was awaited in vain.
    fn read_end(&mut self) -> Option<f64> {
        let world = &self.world;
        let reading = Reading::new(world, Books::of(world), self.baseline, self.steps == 0);
        self.tallies.iter_mut().for_each(|tally| tally.observe(&reading));
        let has_come =
            |until| if until == Until::Stop { world.has_stopped() } else { !world.impacts().is_empty() };
        self.until.is_none_or(has_come).then(|| world.time())
    }
}
