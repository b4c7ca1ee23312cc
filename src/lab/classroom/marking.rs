//! Marks a class's files. Of a file it takes the answers and the settings, and no result: it makes those again.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::hand_out::{HandOut, own_values, plain_name};
use crate::lab::experiments::settable;
use crate::lab::experiments::sweep::{Length, Outcome, Plan, Sweep, Until};
use crate::physics::World;
use crate::scene::naming::{Gauge, Target};
use crate::scene::sections::hand_in::{Damage, HandIn};
use crate::scene::sections::results::{Answer, TrialRecord};
use crate::scene::view::{Asks, Measurand, Question, Stop};
use crate::system::Runner;
use crate::words::tr;

/// A result that differs from its file's by more than this share is another. A heading's slider leaves the last bits open.
const SAME: f64 = 1e-6;

/// A file's name, and its bytes or why there are none.
pub type File = (String, Result<Vec<u8>, String>);

/// What the teacher should know of a file.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Remark {
    #[error("{0}")]
    Damaged(Damage),
    #[error("{}", tr!(hand_in_is_foreign))]
    Foreign,
    /// Each with the name of the other file.
    #[error("{}", tr!(hand_in_is_copy, file = _0))]
    Copy(String),
    #[error("{}", tr!(hand_in_has_same_name, file = _0))]
    SameName(String),
    #[error("{}", tr!(hand_in_differs))]
    Differs,
    #[error("{}", tr!(hand_in_run_inexact))]
    Inexact,
    /// Each with the question's number.
    #[error("{}", tr!(question_has_no_truth, question = _0))]
    NoTruth(usize),
    #[error("{}", tr!(predicted_after_runs, question, runs))]
    AfterRuns { question: usize, runs: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    Wrong,
    /// A prediction that was typed after the run had shown it.
    Late,
    Blank,
    /// Words, or a number that the run gives no value for.
    Unmarked,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    /// In SI, as is the truth.
    pub given: Option<f64>,
    pub words: String,
    pub truth: Option<f64>,
    pub verdict: Verdict,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    pub file: String,
    pub name: String,
    pub remarks: Vec<Remark>,
    pub own_values: Vec<f64>,
    /// One for each question; none if the file is not marked.
    pub marks: Vec<Mark>,
    pub trials: usize,
    /// Of all the predictions that were made before a run, not only the first of each.
    pub predictions: Vec<Verdict>,
}

type Settings = Vec<(Target, f64)>;

/// One run that marking needs. All that is measured at its stop is measured in it.
struct Job {
    paper: usize,
    settings: Settings,
    stop: Stop,
    gauges: Vec<Gauge>,
}

/// A file that is marked.
struct Paper {
    row: usize,
    hand_in: HandIn,
    /// The hand-out's, with the student's own values.
    start: World,
    /// Those that a student can change.
    settable: Vec<Target>,
}

impl Paper {
    /// What the trial changed of the start, as far as a student can.
    fn settings(&self, trial: &TrialRecord) -> Settings {
        let changed = |&target: &Target| {
            Some((target, trial.setting(target).filter(|&value| Some(value) != target.get(&self.start))?))
        };
        self.settable.iter().filter_map(changed).collect()
    }

    /// Each prediction of that measure with its trial, the oldest first. One that was run again counts once.
    fn predictions(&self, of: &Measurand) -> Vec<(&TrialRecord, f64)> {
        let mut made: Vec<(&TrialRecord, f64)> = Vec::new();
        for trial in &self.hand_in.trials {
            let guess = trial.predicted(of).and_then(|predicted| predicted.guess);
            made.extend(
                guess
                    .filter(|_| made.iter().all(|it| it.0.settings != trial.settings))
                    .map(|guess| (trial, guess)),
            );
        }
        made
    }

    /// How many runs had shown that measure, with other settings, when it was first predicted.
    fn runs_before_prediction(&self, of: &Measurand) -> usize {
        let mut results = self.hand_in.trials.iter().filter_map(|trial| trial.predicted(of));
        results.position(|predicted| predicted.guess.is_some()).unwrap_or(0)
    }

    /// The settings with which a question's true values are measured.
    fn needs(&self, question: &Question) -> Vec<Settings> {
        let made = question.prediction().map(|of| self.predictions(of)).unwrap_or_default();
        if made.is_empty() {
            vec![Vec::new()]
        } else {
            made.iter().map(|(trial, _)| self.settings(trial)).collect()
        }
    }

    fn jobs(&self, paper: usize, questions: &[Question]) -> Vec<Job> {
        let mut jobs: Vec<Job> = Vec::new();
        for question in questions {
            let Some((gauge, stop)) = question.measurand().and_then(|it| Some((it.measure.get()?, it.stop)))
            else {
                continue;
            };
            for settings in self.needs(question) {
                match jobs.iter_mut().find(|job| job.settings == settings && job.stop == stop) {
                    Some(job) => job.gauges.push(gauge.clone()),
                    None => jobs.push(Job { paper, settings, stop, gauges: vec![gauge.clone()] }),
                }
            }
        }
        jobs
    }

    /// `runs` are those of its jobs.
    fn mark(
        &self,
        question: &Question,
        answer: &Answer,
        runs: &[(Job, Option<Outcome>)],
        row: &mut Row,
    ) -> Mark {
        let measured = |of: &Measurand, settings: &[(Target, f64)]| {
            let (job, outcome) =
                runs.iter().find(|(job, _)| job.settings == settings && job.stop == of.stop)?;
            let place = job.gauges.iter().position(|gauge| Some(gauge) == of.measure.get())?;
            Some(outcome.as_ref()?.shown[place]).filter(|value| !value.is_nan())
        };
        let mark = |given: Option<f64>, truth: Option<f64>| {
            let verdict = match (given, truth) {
                (None, _) if answer.words.trim().is_empty() => Verdict::Blank,
                (Some(given), Some(truth))
                    if (given - truth).abs() <= (question.tolerance + 1e-12) * truth.abs() =>
                {
                    Verdict::Right
                }
                (Some(_), Some(_)) => Verdict::Wrong,
                _ => Verdict::Unmarked,
            };
            Mark { given, words: answer.words.clone(), truth, verdict }
        };
        match &question.asks {
            Asks::Words => mark(None, None),
            Asks::Value(target) => {
                mark(answer.number, target.get().and_then(|target| target.get(&self.start)))
            }
            Asks::Find(of) => mark(answer.number, measured(of, &[])),
            Asks::Predict(of) => {
                let mut marks = Vec::new();
                for (trial, guess) in self.predictions(of) {
                    let truth = measured(of, &self.settings(trial));
                    let claimed = trial.predicted(of).and_then(|it| it.measured).filter(|_| !trial.disturbed);
                    if claimed.is_some_and(|claimed| {
                        truth.is_none_or(|truth| (claimed - truth).abs() > SAME * truth.abs())
                    }) {
                        row.remarks.push(Remark::Differs);
                    }
                    marks.push(mark(Some(guess), truth));
                }
                row.predictions.extend(marks.iter().map(|mark| mark.verdict));
                let verdict = if answer.number.is_some() { Verdict::Late } else { Verdict::Blank };
                marks
                    .into_iter()
                    .next()
                    .unwrap_or_else(|| Mark { verdict, ..mark(answer.number, measured(of, &[])) })
            }
        }
    }
}

impl Job {
    fn sweep(&self, start: &World) -> Option<Sweep> {
        let (length, until) = (Length::Seconds(self.stop.seconds), self.stop.impact.then_some(Until::Impact));
        let plan = Plan { fixed: Vec::new(), axes: Vec::new(), gauges: self.gauges.clone(), length, until };
        Sweep::new(settable::world_with(start, &self.settings).ok()?, plan).ok()
    }
}

/// A row for each file, and the papers of those that can be marked.
fn sort_out(hand_out: &HandOut, files: &[File]) -> (Vec<Row>, Vec<Paper>) {
    let (mut rows, mut papers) = (Vec::<Row>::new(), Vec::<Paper>::new());
    let (settable, mut names) = (settable::targets(&hand_out.view, &hand_out.start), Vec::new());
    for (file, bytes) in files {
        let mut row = Row { file: file.clone(), ..Row::default() };
        let read = bytes
            .as_ref()
            .map_err(|cause| Damage::Unreadable(cause.clone()))
            .and_then(|bytes| HandIn::read(bytes));
        let paper = read.map_err(Remark::Damaged).and_then(|hand_in| {
            row.name.clone_from(&hand_in.name);
            let (hand_in, name) = (hand_in.converted(&hand_out.start), plain_name(&row.name));
            let values = own_values(&hand_out.view, hand_out.key, &name);
            let is_ours =
                hand_in.hand_out == hand_out.key && hand_in.answers.len() == hand_out.questions.len();
            let start = settable::world_with(&hand_out.start, &values)
                .ok()
                .filter(|_| is_ours)
                .ok_or(Remark::Foreign)?;
            let namesakes: Vec<&Paper> =
                papers.iter().zip(&names).filter(|it| *it.1 == name).map(|it| it.0).collect();
            if let Some(original) = namesakes.iter().find(|paper| paper.hand_in == hand_in) {
                return Err(Remark::Copy(rows[original.row].file.clone()));
            } else if let Some(first) = namesakes.first() {
                row.remarks.push(Remark::SameName(rows[first.row].file.clone()));
                rows[first.row].remarks.push(Remark::SameName(file.clone()));
            }
            row.own_values = values.into_iter().map(|(_, value)| value).collect();
            row.trials = hand_in.trials.iter().filter(|trial| trial.number > 0).count();
            names.push(name);
            Ok(Paper { row: rows.len(), hand_in, start, settable: settable.clone() })
        });
        match paper {
            Ok(paper) => papers.push(paper),
            Err(remark) => row.remarks.push(remark),
        }
        rows.push(row);
    }
    (rows, papers)
}

/// A row for each file, in their order. `progress` counts the runs that have been begun, and all of them.
pub async fn mark(
    hand_out: &HandOut,
    files: &[File],
    runner: &Runner,
    progress: &[AtomicUsize; 2],
) -> Vec<Row> {
    let (mut rows, papers) = sort_out(hand_out, files);
    let jobs: Vec<Job> =
        papers.iter().enumerate().flat_map(|(place, paper)| paper.jobs(place, &hand_out.questions)).collect();
    progress[1].store(jobs.len(), Relaxed);
    let begin = |place: usize| {
        progress[0].fetch_add(1, Relaxed);
        let mut run = jobs[place].sweep(&papers[jobs[place].paper].start).map(|sweep| sweep.begin(0));
        move || run.as_mut().map_or(Some(None), |advance| advance().map(Some))
    };
    let outcomes = runner.all(jobs.len(), begin).await;
    let runs: Vec<(Job, Option<Outcome>)> = jobs.into_iter().zip(outcomes).collect();
    for (place, paper) in papers.iter().enumerate() {
        let [first, last] = [place, place + 1].map(|paper| runs.partition_point(|run| run.0.paper < paper));
        let (row, runs) = (&mut rows[paper.row], &runs[first..last]);
        let answers = hand_out.questions.iter().zip(&paper.hand_in.answers);
        row.marks = answers.map(|(question, answer)| paper.mark(question, answer, runs, row)).collect();
        let is_inexact =
            runs.iter().filter_map(|run| run.1.as_ref()).any(|outcome| !outcome.notices.is_empty());
        row.remarks.extend(is_inexact.then_some(Remark::Inexact));
        row.remarks.dedup();
        for ((asked, mark), question) in hand_out.questions.iter().zip(&row.marks).zip(1..) {
            let runs = asked.prediction().map_or(0, |of| paper.runs_before_prediction(of));
            row.remarks.extend(
                (asked.asks != Asks::Words && mark.truth.is_none()).then_some(Remark::NoTruth(question)),
            );
            row.remarks.extend((runs > 0).then_some(Remark::AfterRuns { question, runs }));
        }
    }
    rows
}
