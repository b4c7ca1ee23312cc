//! What the notebook says of the scene as it is now, with the run under way.

use super::checksum;
use super::notebook::{Notebook, Outset};
use super::settable;
use super::study::Study;
use super::trials::Trials;
use crate::lab::document::Document;
use crate::lab::history::run::Run;
use crate::lab::instruments::recorder::Recorder;
use crate::physics::World;
use crate::scene::naming::{Gauge, Target};
use crate::scene::sections::results::{Answer, Predicted, Premise, TrialRecord};
use crate::scene::view::{Measurand, Named};

#[derive(Clone, Copy)]
pub struct Findings<'a> {
    pub notebook: &'a Notebook,
    pub run: &'a Run,
    pub document: &'a Document,
    pub recorder: &'a Recorder,
}

impl<'a> Findings<'a> {
    pub fn checksum(self) -> u64 {
        *self.notebook.checksum.get_or_init(|| checksum::of([&self.run.start]))
    }

    fn prediction_of_run(self, of: &Measurand) -> Option<Predicted> {
        let Outset { checksum, guesses } = self.notebook.outset.as_ref()?;
        let guess = guesses.iter().find(|asked| asked.0 == *of)?.1;
        let measured = self.recorder.predicted(of).filter(|it| it.is_over())?.value(of.measure.get()?);
        Some(Predicted { of: of.clone(), guess, measured, checksum: (*checksum)? })
    }

    /// What this run measured of a number that is asked for, unless the scene has changed since it began.
    pub fn verdict(self, of: &Measurand) -> Option<Predicted> {
        // A file holds the run that it was saved in as its last trial.
        let saved = || self.trials().records().next_back()?.predicted(of).cloned();
        let is_resumed = self.notebook.outset.is_none() && self.run.has_run();
        let predicted = if is_resumed { saved() } else { self.prediction_of_run(of) };
        predicted.filter(|predicted| predicted.checksum == self.checksum())
    }

    /// Whether playing on, with no Restart, will measure the numbers that are asked for.
    pub fn awaits_verdict(self) -> bool {
        let began = self.notebook.outset.as_ref().and_then(|outset| outset.checksum);
        !self.run.has_run() || began == Some(self.checksum())
    }

    /// What the first run of that start made of it, this one included.
    fn first_test(self, of: &Measurand, checksum: u64) -> Option<Predicted> {
        let earlier = self.trials().records().filter_map(|trial| trial.predicted(of).cloned());
        earlier.chain(self.prediction_of_run(of)).find(|predicted| predicted.checksum == checksum)
    }

    /// The prediction for the start as it is now, in SI. It must be the one that this start was first run with.
    pub fn guess(self, of: &Measurand) -> Option<f64> {
        let guess = Answer::guess(&self.notebook.answers, of, self.checksum());
        guess.filter(|_| self.first_test(of, self.checksum()).is_none_or(|first| first.guess == guess))
    }

    /// Of a number that is typed now. It is late once a run or a sweep has shown the result, unless it was made before.
    pub fn premise(self, of: &Measurand, number: Option<f64>) -> Premise {
        let (checksum, start) = (self.checksum(), &self.run.start);
        let is_late = match self.first_test(of, checksum) {
            Some(first) => first.guess != number,
            None => {
                self.notebook.has_swept(of, start)
                    && Answer::guess(&self.notebook.answers, of, checksum) != number
            }
        };
        let next_trial = self.trials().next_number() + u32::from(self.prediction_of_run(of).is_some());
        Premise { checksum, settings: self.settings(start), is_late, next_trial }
    }

    /// Each prediction that no run has tested, as a trial that has measured nothing, with the number of the one after it.
    pub fn untested(self) -> impl Iterator<Item = (u32, TrialRecord)> {
        self.notebook.answers.iter().filter_map(move |answer| {
            let (of, Premise { checksum, settings, is_late, next_trial }) =
                (answer.to.prediction()?, answer.made_for.clone()?);
            let is_tested = self.first_test(of, checksum).is_some();
            let predictions =
                vec![Predicted { of: of.clone(), guess: answer.number, measured: None, checksum }];
            (!is_late && !is_tested)
                .then(|| (next_trial, TrialRecord { predictions, settings, ..TrialRecord::default() }))
        })
    }

    /// What a student can change of that world.
    pub fn settings(self, world: &World) -> Vec<(Named<Target>, f64)> {
        let targets = settable::targets(self.document.whole_view(), world).into_iter();
        targets.filter_map(|target| Some((Named::Bound(target), target.get(world)?))).collect()
    }

    pub fn trials(self) -> &'a Trials {
        &self.notebook.trials
    }

    /// The run on the timeline as far as it has gone.
    pub fn present_trial(self) -> Option<TrialRecord> {
        let began = self.notebook.outset.as_ref().and(self.run.timeline.keyframe_before(0))?;
        let world = if began.step == 0 { &began.world } else { &self.run.start };
        let measurement = &self.recorder.measurement;
        let measure = |gauge: &Gauge| Some((Named::Bound(gauge.clone()), measurement.value(gauge)?));
        let mut disturbed =
            self.run.timeline.edited_steps().map(|step| step + 1).chain(self.run.timeline.dragged_steps());
        Some(TrialRecord {
            number: self.trials().next_number(),
            settings: self.settings(world),
            time: measurement.time(),
            measures: self.document.whole_view().experiment.gauges().filter_map(measure).collect(),
            disturbed: disturbed.any(|step| self.recorder.measurements().any(|it| it.covers(step))),
            predictions: self
                .document
                .view()
                .predictions()
                .filter_map(|of| self.prediction_of_run(of))
                .collect(),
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
        let guess = |of: &Measurand| (of.clone(), self.guess(of));
        let guesses: Vec<_> = self.document.view().predictions().map(guess).collect();
        (!self.run.has_run())
            .then(|| Outset { checksum: (!guesses.is_empty()).then(|| self.checksum()), guesses })
    }
}
