//! The `results` section: answers, the trials, the sweeps and the fit. Numbers are in SI and radians.
//!
//! A result of something that the scene no longer has is left out, in reading as in writing.

use serde::{Deserialize, Serialize};

use crate::limits::ValueError;
use crate::physics::World;
use crate::scene::naming::{Gauge, Target};
use crate::scene::view::{Experiment, Measurand, Named, Question, Spelled, is_default};
use crate::words::tr;

/// Older trials make way, and so do older sweeps.
pub const MOST_TRIALS: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Results")]
pub struct Results {
    /// Tells which hand-out this was when the student got it.
    pub hand_out: Option<u64>,
    /// What a student can change, as it was then, with their own values.
    pub given: Vec<(Named<Target>, f64)>,
    /// The student's.
    pub name: String,
    pub answers: Vec<Answer>,
    /// The oldest first.
    pub trials: Vec<TrialRecord>,
    pub sweep: Option<SweepRecord>,
    /// Without their runs, the oldest first. They tell which answers have been seen.
    pub earlier_sweeps: Vec<SweepRecord>,
    pub fit: Option<FitRecord>,
}

impl Results {
    pub fn any(&self) -> bool {
        !(self.name.is_empty() && self.answers.is_empty())
            || self.sweep.is_some()
            || self.fit.is_some()
            || self.trials.iter().any(TrialRecord::has_result)
    }
}

/// What a student has typed for a question.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Answer")]
pub struct Answer {
    /// Its [`Question::gist`].
    pub to: Question,
    #[serde(default, skip_serializing_if = "is_default")]
    pub number: Option<f64>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub words: String,
    /// Set for a prediction.
    #[serde(default, skip_serializing_if = "is_default")]
    pub made_for: Option<Premise>,
}

/// The start that a prediction was typed for. It counts for no other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Premise")]
pub struct Premise {
    pub checksum: u64,
    /// As a trial's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub settings: Vec<(Named<Target>, f64)>,
    /// A run or a sweep had shown the result.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_late: bool,
    /// The number of the first trial that was measured after it.
    pub next_trial: u32,
}

impl Answer {
    /// The number that one of them predicts for that, at the start of that checksum.
    pub fn guess(answers: &[Self], of: &Measurand, checksum: u64) -> Option<f64> {
        let answer = answers.iter().find(|answer| answer.to.prediction() == Some(of))?;
        answer
            .number
            .filter(|_| answer.made_for.as_ref().is_some_and(|it| it.checksum == checksum && !it.is_late))
    }

    pub(super) fn converted(answers: &[Self], world: &World) -> Vec<Self> {
        let premise = |it: &Premise| Premise { settings: all_converted(&it.settings, world), ..*it };
        let answer = |it: &Self| {
            Some(Self {
                to: it.to.converted(world)?,
                made_for: it.made_for.as_ref().map(premise),
                ..it.clone()
            })
        };
        answers.iter().filter_map(answer).collect()
    }
}

/// The standard errors of the last fit. That of a value which the data do not determine is infinite.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Fit")]
pub struct FitRecord {
    /// Of the data, and of the start with the values that it found.
    pub checksum: u64,
    pub uncertainties: Vec<(Named<Target>, f64)>,
}

/// A row of the table of trials.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Trial")]
pub struct TrialRecord {
    /// From 1.
    pub number: u32,
    /// The sliders' values as it began, and then the motion of the bodies that a student can set going.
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
    /// One for each number that the scene asks for, once the run has got as far as that.
    #[serde(skip_serializing_if = "is_default")]
    pub predictions: Vec<Predicted>,
}

/// What a run made of a prediction.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Predicted")]
pub struct Predicted {
    pub of: Measurand,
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
    /// How many runs had to give up exactness, and the first one's notice.
    #[serde(default, skip_serializing_if = "is_default")]
    pub inexact: Option<(usize, String)>,
    /// Curve after curve, as far as the sweep has got.
    #[serde(default, skip_serializing_if = "is_default")]
    pub runs: Vec<RunRecord>,
    /// The runs that meet the experiment's goal, once all are found.
    #[serde(default, skip_serializing_if = "is_default")]
    pub solutions: Option<Vec<RunRecord>>,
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

    pub fn predicted(&self, of: &Measurand) -> Option<&Predicted> {
        self.predictions.iter().find(|predicted| predicted.of == *of)
    }

    pub fn has_result(&self) -> bool {
        !(self.measures.is_empty() && self.predictions.is_empty())
    }

    /// With each name bound if it is text, and as text if it is bound.
    pub fn converted(&self, world: &World) -> Self {
        let predicted = |it: &Predicted| Some(Predicted { of: it.of.converted(world)?, ..*it });
        Self {
            settings: all_converted(&self.settings, world),
            measures: all_converted(&self.measures, world),
            predictions: self.predictions.iter().filter_map(predicted).collect(),
            ..*self
        }
    }
}

fn all_converted<T: Spelled>(pairs: &[(Named<T>, f64)], world: &World) -> Vec<(Named<T>, f64)> {
    pairs.iter().filter_map(|(name, value)| Some((name.converted(world)?, *value))).collect()
}

impl SweepRecord {
    fn is_whole(&self) -> bool {
        let Experiment { vary, measures, .. } = &self.experiment;
        let fits = |run: &RunRecord| run.values.len() == vary.len() && run.measures.len() == measures.len();
        let count = vary.iter().fold(1, |count: usize, vary| count.saturating_mul(vary.count));
        let mut runs = self.runs.iter().chain(self.solutions.iter().flatten());
        !vary.is_empty() && !measures.is_empty() && runs.all(fits) && self.runs.len() <= count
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
            hand_out: self.hand_out,
            given: all_converted(&self.given, world),
            name: self.name.clone(),
            answers: Answer::converted(&self.answers, world),
            fit: self.fit.as_ref().map(|fit| FitRecord {
                checksum: fit.checksum,
                uncertainties: all_converted(&fit.uncertainties, world),
            }),
            trials: trials.filter(TrialRecord::has_result).collect(),
            sweep: self.sweep.as_ref().and_then(sweep),
            earlier_sweeps: self.earlier_sweeps.iter().filter_map(sweep).collect(),
        }
    }
}
