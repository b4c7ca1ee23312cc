//! Predictions, trials and the sweep.

use super::Session;
use crate::lab::experiments::checksum;
use crate::lab::experiments::notebook::Outset;
use crate::lab::experiments::study::Study;
use crate::lab::experiments::sweep::SweepError;
use crate::lab::experiments::trials::{Forgetting, Trial, Trials};
use crate::lab::history::undo::Action;
use crate::scene::naming::Gauge;
use crate::scene::sections::results::{Predicted, TrialRecord};
use crate::scene::view::{Named, Overlay};

impl Session {
    /// The number that the scene asks for.
    fn question(&self) -> Option<&Gauge> {
        self.view().prediction.as_ref()?.measure.get()
    }

    /// They would give away a number that is to be predicted.
    pub(crate) fn shows_paths_ahead(&self) -> bool {
        self.view().overlays.contains(&Overlay::Paths) && self.question().is_none()
    }

    /// In SI.
    pub(crate) fn guess(&self) -> Option<f64> {
        self.notebook.guess_of(self.question()?)
    }

    pub(crate) fn set_guess(&mut self, guess: Option<f64>) {
        self.notebook.guess = self.question().cloned().map(Named::Bound).zip(guess);
        self.notebook.changes += 1;
    }

    fn checksum(&self) -> u64 {
        *self.notebook.checksum.get_or_init(|| checksum::of([&self.start]))
    }

    /// The first step of the timeline is about to be taken.
    pub(super) fn begin_trial(&mut self) {
        let outset = |gauge| self.notebook.outset(gauge, &self.start, self.checksum());
        self.notebook.run = (!self.has_run()).then(|| self.question().map(outset).unwrap_or_default());
    }

    fn prediction_of_run(&self) -> Option<Predicted> {
        let Outset { question, guess } = self.notebook.run.clone()?;
        let (gauge, checksum) = question.filter(|it| self.question() == Some(&it.0))?;
        let measured = Some(self.predicted()).filter(|measurement| measurement.is_over())?.value(&gauge);
        Some(Predicted { measure: Named::Bound(gauge), guess, measured, checksum })
    }

    /// What this run measured of the number that is asked for, unless the scene has changed since it began.
    pub(crate) fn verdict(&self) -> Option<Predicted> {
        // A file holds the run that it was saved in as its last trial.
        let saved = || self.trials().records().next_back()?.predicted(self.question()?).cloned();
        let is_resumed = self.notebook.run.is_none() && self.has_run();
        let predicted = if is_resumed { saved() } else { self.prediction_of_run() };
        predicted.filter(|predicted| predicted.checksum == self.checksum())
    }

    /// Whether playing on, with no Restart, will measure the number that is asked for.
    pub(crate) fn awaits_verdict(&self) -> bool {
        let began = self.notebook.run.as_ref().and_then(|run| run.question.as_ref());
        !self.has_run() || began.is_some_and(|began| began.1 == self.checksum())
    }

    pub(crate) fn trials(&self) -> &Trials {
        &self.notebook.trials
    }

    /// The run on the timeline as far as it has gone.
    pub(crate) fn present_trial(&self) -> Option<TrialRecord> {
        let began = self.notebook.run.as_ref().and(self.timeline.keyframe_before(0))?;
        let world = if began.step == 0 { &began.world } else { &self.start };
        let settings = self.view.sliders.iter().map(|slider| &slider.target);
        let [measurement, predicted] = &self.instruments.measurements;
        let measure = |gauge: &Gauge| Some((Named::Bound(gauge.clone()), measurement.value(gauge)?));
        let mut disturbed =
            self.timeline.edited_steps().map(|step| step + 1).chain(self.timeline.dragged_steps());
        Some(TrialRecord {
            number: self.trials().next_number(),
            settings: settings.filter_map(|named| Some((named.clone(), named.get()?.get(world)?))).collect(),
            time: measurement.time(),
            measures: self.view.experiment.gauges().filter_map(measure).collect(),
            disturbed: disturbed.any(|step| measurement.covers(step) || predicted.covers(step)),
            prediction: self.prediction_of_run(),
        })
    }

    pub(super) fn keep_trial(&mut self) {
        self.tune_measurements();
        if let Some(record) = self.present_trial() {
            self.notebook.changes += u64::from(record.has_result());
            self.notebook.trials.keep(Trial { record, charts: self.instruments.charts.clone() });
        }
    }

    /// It is a step of Undo.
    pub(crate) fn forget_trials(&mut self) {
        self.end_gesture();
        let way_back = self.notebook.trials.make(Forgetting::Forget(usize::MAX));
        self.push_edit(Action::Trials(way_back));
        self.end_gesture();
    }

    /// Whether the next Undo brings forgotten trials back.
    pub(crate) fn can_recall_trials(&self) -> bool {
        self.history.undo.top().is_some_and(|top| matches!(top.action, Action::Trials(_)))
    }

    /// The last sweep, unless it tells of a hidden value.
    pub(crate) fn study(&self) -> Option<&Study> {
        let secrets = self.secrets();
        self.notebook.study.as_ref().filter(|study| {
            !study.targets().into_iter().any(|target| secrets.conceal_target(target))
                && !study.gauges().iter().any(|gauge| secrets.conceal_probe(&gauge.probe))
        })
    }

    /// The same, if it is of the scene as it is now.
    pub(crate) fn current_study(&self) -> Option<&Study> {
        self.study().filter(|study| *self.notebook.is_study_current.get_or_init(|| study.is_of(&self.start)))
    }

    /// Sweeps the experiment from the start, if that varies and measures anything.
    pub(crate) fn begin_study(&mut self) -> Result<(), SweepError> {
        let experiment = &self.view().experiment;
        if !experiment.vary.is_empty() && !experiment.measures.is_empty() {
            let study = Study::begin(&self.start, experiment, self.guess())?;
            self.notebook.set_study(study);
        }
        Ok(())
    }

    pub(super) fn poll_study(&mut self) {
        self.notebook.changes += u64::from(self.notebook.study.as_mut().is_some_and(Study::poll));
    }

    pub(crate) fn cancel_study(&mut self) {
        self.notebook.study.iter_mut().for_each(Study::cancel);
    }

    /// Makes the sweep's run at that place the start, and plays it. It can be undone.
    pub(crate) fn open_run(&mut self, run: usize) {
        let world = |study: &Study| study.world_with(&self.start, &study.record().runs.get(run)?.values);
        if let Some(start) = self.current_study().and_then(world) {
            self.restart_with(start);
            self.set_paused(false);
        }
    }
}
