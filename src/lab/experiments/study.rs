//! A scene's experiment as a sweep in the background, and the curves that its runs make.

use crate::lab::experiments::sweep::Until;
use std::task::Poll;

use super::sweep::{Axis, Background, Length, Outcome, Plan, Sweep, SweepError, Values};
use super::{checksum, settable};
use crate::physics::World;
use crate::scene::naming::{Gauge, Target};
use crate::scene::sections::results::{RunRecord, SweepRecord};
use crate::scene::view::{Experiment, Vary};
use crate::system::Computation;

#[derive(Debug)]
pub struct Study {
    record: SweepRecord,
    /// Until it is done or cancelled.
    background: Option<Background>,
    /// Likewise, if the experiment has a goal.
    solving: Option<Computation<Vec<Outcome>>>,
}

impl Study {
    /// The experiment must vary something, and measure something.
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
            until: experiment.stop.impact.then_some(Until::Impact),
        };
        let sweep = Sweep::new(start.clone(), plan)?;
        let solving = experiment.goal.filter(|_| experiment.vary.len() == 1).map(|goal| {
            let (sweep, range) = (sweep.clone(), [experiment.vary[0].from, experiment.vary[0].to]);
            Computation::start(async move |runner| sweep.solve(range, goal, runner).await)
        });
        let background = Some(Background::start(sweep));
        let record = SweepRecord {
            experiment: experiment.clone(),
            checksum: 0,
            solutions: None,
            inexact: None,
            runs: Vec::new(),
        };
        let mut study = Self { record, background, solving };
        study.record.checksum = study.checksum(start);
        Ok(study)
    }

    pub(super) fn of(record: SweepRecord) -> Self {
        Self { record, background: None, solving: None }
    }

    /// Takes in the runs that have ended, and returns whether there were any.
    pub fn poll(&mut self) -> bool {
        let outcomes = self.background.as_mut().map(Background::poll).unwrap_or_default();
        let mut has_news = !outcomes.is_empty();
        for Outcome { mut values, time, shown: measures, notices, .. } in outcomes {
            values.reverse();
            self.record.runs.push(RunRecord { values, time, measures });
            if let Some(notice) = notices.first() {
                self.record.inexact.get_or_insert_with(|| (0, notice.to_string())).0 += 1;
            }
        }
        self.background.take_if(|background| background.is_finished());
        if let Some(Poll::Ready(found)) = self.solving.as_mut().map(Computation::poll) {
            let record = |Outcome { values, time, shown, .. }| RunRecord { values, time, measures: shown };
            self.record.solutions = found.map(|found| found.into_iter().map(record).collect());
            (self.solving, has_news) = (None, true);
        }
        has_news
    }

    pub fn is_running(&self) -> bool {
        self.background.is_some() || self.solving.is_some()
    }

    pub(super) fn has_runs(&self) -> bool {
        !self.record.runs.is_empty() || self.record.solutions.is_some()
    }

    /// The runs so far stay.
    pub fn cancel(&mut self) {
        (self.background, self.solving) = (None, None);
    }

    pub fn record(&self) -> &SweepRecord {
        &self.record
    }

    /// How many runs it has when it is done.
    pub fn planned_runs(&self) -> usize {
        self.record.experiment.vary.iter().map(|vary| vary.count).product()
    }

    /// That of the x axis, and then that of the family of curves if there is one.
    pub fn targets(&self) -> Vec<Target> {
        self.record.experiment.vary.iter().filter_map(|vary| vary.target.get().copied()).collect()
    }

    pub fn gauges(&self) -> Vec<Gauge> {
        self.record.experiment.gauges().cloned().collect()
    }

    pub fn x_axis(&self) -> &Vary {
        &self.record.experiment.vary[0]
    }

    /// The runs of each curve so far.
    pub fn curves(&self) -> impl Iterator<Item = &[RunRecord]> {
        self.record.runs.chunks(self.x_axis().count)
    }

    /// The run in which the measure at that place is greatest, with its place.
    pub fn greatest(&self, measure: usize) -> Option<(usize, &RunRecord)> {
        let measured = self.record.runs.iter().enumerate().filter(|run| run.1.measures[measure].is_finite());
        measured.max_by(|a, b| a.1.measures[measure].total_cmp(&b.1.measures[measure]))
    }

    /// A run of the curves, or after those one that meets the goal.
    pub fn run(&self, place: usize) -> Option<&RunRecord> {
        self.record.runs.iter().chain(self.solutions()).nth(place)
    }

    pub fn solutions(&self) -> &[RunRecord] {
        self.record.solutions.as_deref().unwrap_or_default()
    }

    fn settings(&self, values: &[f64]) -> Vec<(Target, f64)> {
        self.targets().into_iter().zip(values.iter().copied()).rev().collect()
    }

    /// `start` with a run's values, or `None` if it cannot take them.
    pub fn world_with(&self, start: &World, values: &[f64]) -> Option<World> {
        let mut world = start.clone();
        Target::set_all(&self.settings(values), &mut world).ok().map(|()| world)
    }

    /// Whether a sweep of that start would give these runs.
    pub fn is_of(&self, start: &World) -> bool {
        self.checksum(start) == self.record.checksum
    }

    /// Of the first run and the last, so that it does not matter where the swept values stand now.
    fn checksum(&self, start: &World) -> u64 {
        let vary = &self.record.experiment.vary;
        let ends: [Vec<f64>; 2] =
            [vary.iter().map(|it| it.from).collect(), vary.iter().map(|it| it.to).collect()];
        let world = |values: &Vec<f64>| settable::world_with(start, &self.settings(values)).ok();
        let worlds: Vec<World> = ends.iter().filter_map(world).collect();
        checksum::of(&worlds)
    }
}
