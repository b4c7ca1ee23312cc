//! A scene's experiment as a sweep in the background, and the curves that its runs make.

use super::sweep::{Axis, Background, Length, Outcome, Plan, Sweep, SweepError, Values};
use crate::physics::World;
use crate::scene::view::{Experiment, Vary};

#[derive(Debug)]
pub struct Study {
    background: Background,
    outcomes: Vec<Outcome>,
}

impl Study {
    /// The experiment must vary something.
    pub fn begin(start: &World, experiment: &Experiment) -> Result<Self, SweepError> {
        let axis = |&Vary { ref target, from, to, count }: &Vary| {
            Some(Axis { target: *target.get()?, values: Values::Even { from, to, count } })
        };
        let plan = Plan {
            fixed: Vec::new(),
            // The x axis changes fastest, so that the curves are drawn one after the other.
            axes: experiment.vary.iter().rev().filter_map(axis).collect(),
            gauges: experiment.gauges().cloned().collect(),
            length: Length::Seconds(experiment.stop.seconds),
            until_impact: experiment.stop.impact,
        };
        Ok(Self { background: Background::start(Sweep::new(start.clone(), plan)?), outcomes: Vec::new() })
    }

    /// Takes in the runs that have ended.
    pub fn poll(&mut self) {
        let outcomes = self.background.poll().into_iter();
        self.outcomes.extend(outcomes.map(|it| Outcome { measures: it.shown.clone(), ..it }));
    }

    pub fn background(&self) -> &Background {
        &self.background
    }

    pub fn sweep(&self) -> &Sweep {
        self.background.sweep()
    }

    pub fn outcomes(&self) -> &[Outcome] {
        &self.outcomes
    }

    /// That of x, and that of the family of curves if there is one.
    pub fn axes(&self) -> (&Axis, Option<&Axis>) {
        let (x, rest) = self.sweep().plan().axes.split_last().expect("a study varies something");
        (x, rest.first())
    }

    /// The runs of each curve so far.
    pub fn curves(&self) -> impl Iterator<Item = &[Outcome]> {
        self.outcomes.chunks(self.axes().0.values.count())
    }

    /// The run in which the measure at that place is greatest.
    pub fn greatest(&self, measure: usize) -> Option<&Outcome> {
        let measured = self.outcomes.iter().filter(|outcome| outcome.measures[measure].is_finite());
        measured.max_by(|a, b| a.measures[measure].total_cmp(&b.measures[measure]))
    }
}
