//! Sliders, trials and the sweep.

use glam::DVec2;

use super::Session;
use crate::lab::experiments::study::Study;
use crate::lab::experiments::sweep::SweepError;
use crate::lab::experiments::trials::{Forgetting, Trial};
use crate::lab::history::undo::Action;
use crate::limits::ValueError;
use crate::scene::naming::{Assignment, Target, Who};

impl Session {
    /// What a slider shows. For a position or a velocity, that is the start's.
    pub(crate) fn setting(&self, target: Target) -> Option<f64> {
        target.get(&self.run.start)
    }

    /// What a slider does, within a gesture. A position or a velocity is an initial value, so setting one
    /// restarts the run, as does a value of a link that has broken. All else acts at once.
    pub(crate) fn set_target(&mut self, target: Target, value: f64) -> Result<(), ValueError> {
        let assignment = target.assignment(&self.run.start, value)?;
        let is_broken = matches!(assignment, Assignment::Link(id, _) if self.world().link(id).is_none());
        if (is_broken || matches!(assignment, Assignment::Body(_, field) if field.is_motion()))
            && self.has_run()
        {
            self.restart();
        }
        let mut lost_heading = None;
        if let (Who::Body(id), "speed") = (target.who, target.field().as_str())
            && let Ok(heading) = Target::of(target.who, "heading", &self.run.world)
        {
            if self.run.world.body(id).is_some_and(|body| body.velocity() == DVec2::ZERO) {
                lost_heading = self.headings.get(&id).map(|&angle| (heading, angle));
            } else {
                self.headings.extend(heading.get(&self.run.world).map(|angle| (id, angle)));
            }
        }
        for (target, value) in [(target, value)].into_iter().chain(lost_heading) {
            self.apply_in_gesture(target.assignment(self.world(), value)?.into())?;
        }
        Ok(())
    }

    pub(super) fn keep_trial(&mut self) {
        self.recorder.tune_measurements(&self.run, self.document.view());
        if let Some(record) = self.findings().present_trial() {
            self.notebook.changes += u64::from(record.has_result());
            self.notebook.trials.keep(Trial { record, charts: self.recorder.charts.clone() });
        }
    }

    /// It is a step of Undo.
    pub(crate) fn forget_trials(&mut self) {
        self.end_gesture();
        let way_back = self.notebook.trials.make(Forgetting::Forget(usize::MAX));
        self.run.journal.push_edit(Action::Trials(way_back));
        self.end_gesture();
    }

    /// Whether the next Undo brings forgotten trials back.
    pub(crate) fn can_recall_trials(&self) -> bool {
        self.run.journal.history.undo.top().is_some_and(|top| matches!(top.action, Action::Trials(_)))
    }

    /// Sweeps the experiment from the start, if that varies and measures anything.
    pub(crate) fn begin_study(&mut self) -> Result<(), SweepError> {
        let experiment = &self.view().experiment;
        if !experiment.vary.is_empty() && !experiment.measures.is_empty() {
            let study = Study::begin(&self.run.start, experiment)?;
            self.notebook.set_study(study);
        }
        Ok(())
    }

    pub(crate) fn cancel_study(&mut self) {
        self.notebook.study.iter_mut().for_each(Study::cancel);
    }

    /// Makes the sweep's run at that place the start, and plays it. It can be undone.
    pub(crate) fn open_run(&mut self, run: usize) {
        let world = |study: &Study| study.world_with(&self.run.start, &study.run(run)?.values);
        if let Some(start) = self.findings().current_study().and_then(world) {
            self.restart_with(start);
            self.set_paused(false);
        }
    }
}
