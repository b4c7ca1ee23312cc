//! What a user has found out: answers, the trials, the sweeps and the fit. No rewind and no undo of an
//! edit takes any of it away.

use std::cell::OnceCell;

use super::study::Study;
use super::trials::Trials;
use crate::physics::World;
use crate::scene::naming::Target;
use crate::scene::sections::results::{Answer, FitRecord, MOST_TRIALS, Results, SweepRecord, TrialRecord};
use crate::scene::view::{Measurand, Named, Question};

#[derive(Debug, Default)]
pub struct Notebook {
    /// Tells which hand-out this was when the student got it.
    pub hand_out: Option<u64>,
    /// What a student can change, as it was then, with their own values.
    pub given: Vec<(Named<Target>, f64)>,
    /// The student's.
    pub name: String,
    pub answers: Vec<Answer>,
    pub fit: Option<FitRecord>,
    pub trials: Trials,
    pub study: Option<Study>,
    /// The sweeps before that one which showed anything, without their runs, the oldest first.
    pub earlier_studies: Vec<Study>,
    /// Rises with each change of those.
    pub changes: u64,
    /// Set once the timeline has a run that began at the start. One that was resumed from a file is no trial.
    pub outset: Option<Outset>,
    /// Of the start as it is now, once someone has asked.
    pub checksum: OnceCell<u64>,
    /// Whether the sweep is of that start, likewise.
    pub is_study_current: OnceCell<bool>,
}

/// How things stood as a run began.
#[derive(Clone, Debug, Default)]
pub struct Outset {
    /// Of the start, if the scene asked for a prediction.
    pub checksum: Option<u64>,
    /// What it asked for, each with its guess unless the answer was known by then.
    pub guesses: Vec<(Measurand, Option<f64>)>,
}

impl Notebook {
    pub fn of(
        Results { hand_out, given, name, answers, trials, sweep, earlier_sweeps, fit }: Results,
    ) -> Self {
        let (trials, study) = (Trials::of(trials), sweep.map(Study::of));
        let earlier_studies = earlier_sweeps.into_iter().map(Study::of).collect();
        Self { hand_out, given, name, answers, fit, trials, study, earlier_studies, ..Self::default() }
    }

    /// `present` is the run under way.
    pub fn results(&self, present: Option<TrialRecord>) -> Results {
        let mut trials: Vec<TrialRecord> = self.trials.records().cloned().chain(present).collect();
        trials.drain(..trials.len().saturating_sub(MOST_TRIALS));
        let sweep = self.study.as_ref().map(|study| study.record().clone());
        let earlier_sweeps = self.earlier_studies.iter().map(|study| study.record().clone()).collect();
        let (name, answers, fit) = (self.name.clone(), self.answers.clone(), self.fit.clone());
        Results {
            hand_out: self.hand_out,
            given: self.given.clone(),
            name,
            answers,
            trials,
            sweep,
            earlier_sweeps,
            fit,
        }
    }

    /// The sweep that it replaces loses its runs, but what it showed has been seen.
    pub fn set_study(&mut self, study: Study) {
        self.is_study_current.take();
        let Some(old) = self.study.replace(study).filter(Study::has_runs) else { return };
        let (old, earlier) = (old.record(), &mut self.earlier_studies);
        let is_same = |it: &SweepRecord| it.checksum == old.checksum && it.experiment == old.experiment;
        if !earlier.iter().map(Study::record).any(is_same) {
            earlier.push(Study::of(SweepRecord {
                runs: Vec::new(),
                inexact: None,
                solutions: None,
                ..old.clone()
            }));
            earlier.drain(..earlier.len().saturating_sub(MOST_TRIALS));
        }
    }

    /// It is blank if there is none yet.
    pub fn answer(&self, question: &Question) -> Answer {
        let to = question.gist();
        let given = self.answers.iter().find(|answer| answer.to == to).cloned();
        given.unwrap_or(Answer { to, number: None, words: String::new(), made_for: None })
    }

    /// Whether a sweep has shown that measure for this start.
    pub fn has_swept(&self, of: &Measurand, start: &World) -> bool {
        let mut studies = self.earlier_studies.iter().chain(self.study.iter().filter(|it| it.has_runs()));
        studies.any(|study| study.record().experiment.measures.contains(&of.measure) && study.is_of(start))
    }

    /// Takes in the runs of the sweep that have ended.
    pub fn poll_study(&mut self) {
        self.changes += u64::from(self.study.as_mut().is_some_and(Study::poll));
    }

    pub fn note_change_of_start(&mut self) {
        self.checksum.take();
        self.is_study_current.take();
    }
}
