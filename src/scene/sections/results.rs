//! The `results` section: a prediction, the trials and the sweeps. Numbers are in SI and radians.
//!
//! A result of something that the scene no longer has is left out, in reading as in writing.

use serde::{Deserialize, Serialize};

use crate::limits::ValueError;
use crate::physics::World;
use crate::scene::naming::{Gauge, Target};
use crate::scene::view::{Experiment, Named, Spelled, is_default};
use crate::words::tr;

/// Older trials make way, and so do older sweeps.
pub const MOST_TRIALS: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Results")]
pub struct Results {
    /// The student's prediction, with what it is of.
    #[serde(skip_serializing_if = "is_default")]
    pub guess: Option<(Named<Gauge>, f64)>,
    /// The oldest first.
    #[serde(skip_serializing_if = "is_default")]
    pub trials: Vec<TrialRecord>,
    #[serde(skip_serializing_if = "is_default")]
    pub sweep: Option<SweepRecord>,
    /// Without their runs, the oldest first. They tell which answers have been seen.
    #[serde(skip_serializing_if = "is_default")]
    pub earlier_sweeps: Vec<SweepRecord>,
}

impl Results {
    pub fn any(&self) -> bool {
        self.guess.is_some() || self.sweep.is_some() || self.trials.iter().any(TrialRecord::has_result)
    }
}

/// A row of the table of trials.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Trial")]
pub struct TrialRecord {
    /// From 1.
    pub number: u32,
    /// The sliders' values as it began.
    #[serde(skip_serializing_if = "is_default")]
    pub settings: Vec<(Named<Target>, f64)>,
    /// The clock at the moment measured, in s.
    #[serde(skip_serializing_if = "is_default")]
    pub time: Option<f64>,
    #[serde(skip_serializing_if = "is_default")]
    pub measures: Vec<(Named<Gauge>, f64)>,
    /// Something was edited or dragged before it was measured, so the settings are not the whole story.
    #[serde(skip_serializing_if = "is_default")]
    pub disturbed: bool,
    /// Set once the run has got as far as the number that the scene asks for.
    #[serde(skip_serializing_if = "is_default")]
    pub prediction: Option<Predicted>,
}

/// What a run made of a prediction.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Predicted")]
pub struct Predicted {
    pub measure: Named<Gauge>,
    /// Only one that was made before this start was first run or swept.
    #[serde(default, skip_serializing_if = "is_default")]
    pub guess: Option<f64>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub measured: Option<f64>,
    /// Of the start that the run began at.
    pub checksum: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Sweep")]
pub struct SweepRecord {
    /// It varies something.
    pub experiment: Experiment,
    /// Of the start that was swept, apart from what is varied.
    pub checksum: u64,
    /// The prediction as it stood when the sweep began.
    #[serde(default, skip_serializing_if = "is_default")]
    pub guess: Option<f64>,
    /// How many runs had to give up exactness, and the first one's notice.
    #[serde(default, skip_serializing_if = "is_default")]
    pub inexact: Option<(usize, String)>,
    /// Curve after curve, as far as the sweep has got.
    #[serde(default, skip_serializing_if = "is_default")]
    pub runs: Vec<RunRecord>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Run")]
pub struct RunRecord {
    /// One for each of the experiment's `vary`.
    pub values: Vec<f64>,
    /// The clock at its end, in s; `None` if the impact that it waited for never came.
    #[serde(default, skip_serializing_if = "is_default")]
    pub time: Option<f64>,
    /// One for each of the experiment's `measures`; NaN where there is none.
    pub measures: Vec<f64>,
}

impl TrialRecord {
    pub fn setting(&self, target: Target) -> Option<f64> {
        self.settings.iter().find(|setting| setting.0.get() == Some(&target)).map(|setting| setting.1)
    }

    pub fn value(&self, gauge: &Gauge) -> Option<f64> {
        self.measures.iter().find(|measure| measure.0.get() == Some(gauge)).map(|measure| measure.1)
    }

    pub fn predicted(&self, gauge: &Gauge) -> Option<&Predicted> {
        self.prediction.as_ref().filter(|predicted| predicted.measure.get() == Some(gauge))
    }

    pub fn has_result(&self) -> bool {
        !self.measures.is_empty() || self.prediction.is_some()
    }

    /// With each name bound if it is text, and as text if it is bound.
    fn converted(&self, world: &World) -> Self {
        let predicted = |it: &Predicted| Some(Predicted { measure: it.measure.converted(world)?, ..*it });
        Self {
            settings: self.settings.iter().filter_map(|pair| converted(pair, world)).collect(),
            measures: self.measures.iter().filter_map(|pair| converted(pair, world)).collect(),
            prediction: self.prediction.as_ref().and_then(predicted),
            ..*self
        }
    }
}

fn converted<T: Spelled>((name, value): &(Named<T>, f64), world: &World) -> Option<(Named<T>, f64)> {
    Some((name.converted(world)?, *value))
}

impl SweepRecord {
    fn is_whole(&self) -> bool {
        let Experiment { vary, measures, .. } = &self.experiment;
        let fits = |run: &RunRecord| run.values.len() == vary.len() && run.measures.len() == measures.len();
        let count = vary.iter().fold(1, |count: usize, vary| count.saturating_mul(vary.count));
        !vary.is_empty() && !measures.is_empty() && self.runs.iter().all(fits) && self.runs.len() <= count
    }
}

impl Results {
    /// Checks results that were read from a file, and finds what they name.
    pub fn bind(&mut self, world: &World) -> Result<(), ValueError> {
        for (list, count) in [("trials", self.trials.len()), ("earlier_sweeps", self.earlier_sweeps.len())] {
            if count > MOST_TRIALS {
                return Err(ValueError::new(list, tr!(too_many_in_view, most = MOST_TRIALS)));
            }
        }
        if self.sweep.as_ref().is_some_and(|sweep| !sweep.is_whole()) {
            return Err(ValueError::new("sweep", tr!(runs_do_not_match)));
        }
        *self = self.converted(world, |experiment| {
            let mut experiment = experiment.clone();
            experiment.bind(world).ok().map(|()| experiment)
        });
        Ok(())
    }

    pub fn for_file(&self, world: &World) -> Self {
        self.converted(world, |experiment| Some(experiment.for_file(world)))
    }

    fn converted(&self, world: &World, convert: impl Fn(&Experiment) -> Option<Experiment>) -> Self {
        let trials = self.trials.iter().map(|trial| trial.converted(world));
        let sweep = |sweep: &SweepRecord| {
            let experiment = convert(&sweep.experiment)?;
            Some(SweepRecord { experiment, ..sweep.clone() }).filter(SweepRecord::is_whole)
        };
        Self {
            guess: self.guess.as_ref().and_then(|guess| converted(guess, world)),
            trials: trials.filter(TrialRecord::has_result).collect(),
            sweep: self.sweep.as_ref().and_then(sweep),
            earlier_sweeps: self.earlier_sweeps.iter().filter_map(sweep).collect(),
        }
    }
}
