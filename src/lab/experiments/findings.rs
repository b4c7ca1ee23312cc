//! What the notebook says of the scene as it is now, with the run under way.

use super::checksum;
use super::notebook::{Notebook, Outset};
use super::study::Study;
use super::trials::Trials;
use crate::lab::document::Document;
use crate::lab::history::run::Run;
use crate::lab::instruments::recorder::Recorder;
use crate::scene::naming::Gauge;
use crate::scene::sections::results::{Predicted, TrialRecord};
use crate::scene::view::Named;

#[derive(Clone, Copy)]
pub struct Findings<'a> {
    pub notebook: &'a Notebook,
    pub run: &'a Run,
    pub document: &'a Document,
    pub recorder: &'a Recorder,
}

impl<'a> Findings<'a> {
    /// In SI.
    pub fn guess(self) -> Option<f64> {
        self.notebook.guess_of(self.document.question()?)
    }

    fn checksum(self) -> u64 {
        *self.notebook.checksum.get_or_init(|| checksum::of([&self.run.start]))
    }

    fn prediction_of_run(self) -> Option<Predicted> {
        let Outset { question, guess } = self.notebook.outset.clone()?;
        let (gauge, checksum) = question.filter(|it| self.document.question() == Some(&it.0))?;
        let measured =
            Some(self.recorder.predicted()).filter(|measurement| measurement.is_over())?.value(&gauge);
        Some(Predicted { measure: Named::Bound(gauge), guess, measured, checksum })
    }

    /// What this run measured of the number that is asked for, unless the scene has changed since it began.
    pub fn verdict(self) -> Option<Predicted> {
        // A file holds the run that it was saved in as its last trial.
        let saved = || self.trials().records().next_back()?.predicted(self.document.question()?).cloned();
        let is_resumed = self.notebook.outset.is_none() && self.run.has_run();
        let predicted = if is_resumed { saved() } else { self.prediction_of_run() };
        predicted.filter(|predicted| predicted.checksum == self.checksum())
    }

    /// Whether playing on, with no Restart, will measure the number that is asked for.
    pub fn awaits_verdict(self) -> bool {
        let began = self.notebook.outset.as_ref().and_then(|run| run.question.as_ref());
        !self.run.has_run() || began.is_some_and(|began| began.1 == self.checksum())
    }

    pub fn trials(self) -> &'a Trials {
        &self.notebook.trials
    }

    /// The run on the timeline as far as it has gone.
    pub fn present_trial(self) -> Option<TrialRecord> {
        let began = self.notebook.outset.as_ref().and(self.run.timeline.keyframe_before(0))?;
        let world = if began.step == 0 { &began.world } else { &self.run.start };
        let settings = self.document.whole_view().sliders.iter().map(|slider| &slider.target);
        let [measurement, predicted] = &self.recorder.measurements;
        let measure = |gauge: &Gauge| Some((Named::Bound(gauge.clone()), measurement.value(gauge)?));
        let mut disturbed =
            self.run.timeline.edited_steps().map(|step| step + 1).chain(self.run.timeline.dragged_steps());
        Some(TrialRecord {
            number: self.trials().next_number(),
            settings: settings.filter_map(|named| Some((named.clone(), named.get()?.get(world)?))).collect(),
            time: measurement.time(),
            measures: self.document.whole_view().experiment.gauges().filter_map(measure).collect(),
            disturbed: disturbed.any(|step| measurement.covers(step) || predicted.covers(step)),
            prediction: self.prediction_of_run(),
        })
    }

    /// The last sweep, unless it tells of a hidden value.
    pub fn study(self) -> Option<&'a Study> {
        let secrets = self.document.secrets();
        self.notebook.study.as_ref().filter(|study| {
            !study.targets().into_iter().any(|target| secrets.conceal_target(target))
                && !study.gauges().iter().any(|gauge| secrets.conceal_probe(&gauge.probe))
        })
    }

    /// The same, if it is of the scene as it is now.
    pub fn current_study(self) -> Option<&'a Study> {
        self.study()
            .filter(|study| *self.notebook.is_study_current.get_or_init(|| study.is_of(&self.run.start)))
    }

    /// How things stand as the first step of the timeline is taken, if that is from the start.
    pub fn outset(self) -> Option<Outset> {
        let of_question = |gauge| self.notebook.outset(gauge, &self.run.start, self.checksum());
        (!self.run.has_run()).then(|| self.document.question().map(of_question).unwrap_or_default())
    }
}
