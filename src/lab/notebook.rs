//! What a user has found out: the prediction, the trials and the last sweep. No rewind and no undo of an
//! edit takes any of it away.

use std::cell::OnceCell;

use super::study::Study;
use super::trials::Trials;
use crate::scene::naming::Gauge;
use crate::scene::results::{MOST_TRIALS, Results, SweepRecord, TrialRecord};
use crate::scene::view::Named;

#[derive(Debug, Default)]
pub struct Notebook {
    /// In SI, with what it is of.
    pub guess: Option<(Named<Gauge>, f64)>,
    pub trials: Trials,
    pub study: Option<Study>,
    /// Rises with each change of those three.
    pub changes: u64,
    /// Set once the timeline has a run that began at the start. One that was resumed from a file is no trial.
    pub run: Option<Outset>,
    /// Of the start as it is now, once someone has asked.
    pub checksum: OnceCell<u64>,
    /// Whether the sweep is of that start, likewise.
    pub is_study_current: OnceCell<bool>,
}

/// How things stood as a run began.
#[derive(Clone, Debug, Default)]
pub struct Outset {
    /// What the scene asked for, with the checksum of its start.
    pub question: Option<(Gauge, u64)>,
    /// Unless the answer was known by then.
    pub guess: Option<f64>,
}

impl Notebook {
    pub fn of(Results { guess, trials, sweep }: Results) -> Self {
        let (trials, study) = (Trials::of(trials), sweep.map(Study::of));
        Self { guess, trials, study, ..Self::default() }
    }

    /// `present` is the run under way.
    pub fn results(&self, present: Option<TrialRecord>) -> Results {
        let mut trials: Vec<TrialRecord> = self.trials.records().cloned().chain(present).collect();
        trials.drain(..trials.len().saturating_sub(MOST_TRIALS));
        let sweep = self.study.as_ref().map(|study| study.record().clone());
        Results { guess: self.guess.clone(), trials, sweep }
    }

    pub fn guess_of(&self, gauge: &Gauge) -> Option<f64> {
        self.guess.as_ref().filter(|guess| guess.0.get() == Some(gauge)).map(|guess| guess.1)
    }

    /// A guess is a prediction only if it is the one that this start was first run with. `swept` is a sweep
    /// that has shown the answer, which counts as a run.
    pub fn outset(&self, gauge: &Gauge, checksum: u64, swept: Option<&SweepRecord>) -> Outset {
        let mut earlier = self.trials.records().filter_map(|trial| trial.predicted(gauge));
        let first = earlier.find(|predicted| predicted.checksum == checksum);
        let first = first.map(|it| it.guess).or(swept.map(|it| it.guess));
        let guess = self.guess_of(gauge).filter(|&guess| first.is_none_or(|first| first == Some(guess)));
        Outset { question: Some((gauge.clone(), checksum)), guess }
    }

    pub fn note_change_of_start(&mut self) {
        self.checksum.take();
        self.is_study_current.take();
    }
}
