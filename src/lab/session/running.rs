//! The clock: playing, stepping, rewinding and restarting.

use std::time::Duration;

use super::Session;
use crate::lab::experiments::measurement::Measurement;
use crate::lab::history::timeline::{Stepping, Timeline};
use crate::lab::instruments::force_cache::ForceCache;
use crate::lab::instruments::impact_log::Logged;
use crate::lab::instruments::instant::ImpactInstant;
use crate::lab::instruments::probe::{Baseline, Books};
use crate::lab::running::long_step::{DetachedStep, StepOrigin, TakenStep};
use crate::physics::{Grab, Impact, Keys, World};
use crate::scene::view::Overlay;
use crate::system::Instant;

/// The steps of a world of up to this many bodies always note their forces, so that a diagram that is
/// opened in mid-run is that of the last step.
const ALWAYS_RECORDED: usize = 200;

impl Session {
    pub(crate) fn is_paused(&self) -> bool {
        self.playback.paused
    }

    pub(crate) fn set_paused(&mut self, paused: bool) {
        self.playback.set_paused(paused);
        if !paused && self.instant.is_some() {
            self.note_change();
        }
    }

    /// A factor on the time scale.
    pub(crate) fn speed(&self) -> f64 {
        self.playback.speed()
    }

    pub(crate) fn set_speed(&mut self, speed: f64) {
        self.playback.set_speed(speed);
    }

    /// Whether the world has moved on from the start.
    pub(crate) fn has_run(&self) -> bool {
        self.run.has_run()
    }

    /// The record of the run.
    pub fn timeline(&self) -> &Timeline {
        &self.run.timeline
    }

    /// Where on the timeline the world is.
    pub(crate) fn present_step(&self) -> u64 {
        self.run.step
    }

    /// Sets the memory that the timeline may hold, in bytes.
    pub(crate) fn set_timeline_cap(&mut self, cap: usize) {
        self.run.timeline.set_cap(cap, self.run.step);
    }

    /// Tells the steps to come which keys are `down`, and which were `struck` since the last call.
    pub(crate) fn hold_keys(&mut self, down: Keys, struck: Keys) {
        self.playback.controls.hold(down, struck);
    }

    /// Takes one step. After a rewind it goes as it went before, unless something is dragged or driven.
    pub fn step(&mut self, grabs: &[Grab]) {
        let (keys, began) = (self.playback.controls.for_step(), Instant::now());
        self.step_by(grabs, keys, World::step_with);
        self.playback.cost.note(began.elapsed(), &self.run.world);
    }

    /// Whether the next step should note each force.
    fn wants_forces(&self) -> bool {
        self.run.world.bodies().len() <= ALWAYS_RECORDED || self.document.shows_forces()
    }

    /// What has a world note, in its next step, all that the view shows of it.
    fn watching(&self) -> impl FnOnce(&mut World) + use<> {
        let (times, forces) = (self.view().overlays.contains(&Overlay::StageTimes), self.wants_forces());
        move |world| {
            world.time_stages(times);
            world.record_forces(forces);
        }
    }

    fn step_by(&mut self, grabs: &[Grab], keys: Keys, take: impl Stepping) {
        if !grabs.is_empty() || keys != Keys::default() {
            self.branch();
            self.run.note_dragged(grabs);
        }
        if self.run.last_step() == 0 {
            self.notebook.outset = self.findings().outset();
        }
        if self.run.step == 0 {
            self.recorder.baseline = Baseline::of(&self.run.world);
            self.recorder.note_leap(0, 1);
            self.recorder.observe(0, &self.run.world);
        }
        self.recorder.books_before_step = Books::of(&self.run.world);
        self.watching()(&mut self.run.world);
        if self.run.step < self.run.last_step() {
            let destination = self.playback.destination;
            self.run.timeline.replay_by(&mut self.run.world, self.run.step + 1, take);
            self.pass_events(self.run.step + 1);
            // A recorded edit is part of the way there.
            self.playback.destination = destination;
        } else {
            self.run.timeline.extend(&mut self.run.world, grabs, keys, take);
            self.run.step += 1;
        }
        self.recorder.observe(self.run.step, &self.run.world);
        self.playback.paused |= self.run.world.has_stopped() && self.playback.destination.is_none();
        if !(self.run.world.breaks().is_empty() && self.run.world.firings().is_empty()) {
            self.selection.prune(&self.run.world);
        }
        self.instant = None;
        self.forces = ForceCache::default();
        self.playback.destination.take_if(|destination| *destination <= self.run.step);
        if grabs.is_empty() && self.playback.destination.is_none() {
            self.pause_on_impact();
        }
    }

    /// If the next step had better be detached, how long it is worth waiting for.
    pub(crate) fn patience_for_step(&self) -> Option<Duration> {
        self.playback.cost.patience(&self.run.world)
    }

    pub(crate) fn step_origin(&self) -> StepOrigin {
        StepOrigin { changes: self.changes, step: self.run.step }
    }

    /// The step that [`Self::step`] would take.
    pub(crate) fn detach_step(&mut self, grabs: Vec<Grab>) -> DetachedStep {
        let held = (grabs, self.playback.controls.for_step());
        let is_replay = held == Default::default() && self.run.step < self.run.last_step();
        let input = if is_replay { self.run.timeline.input_of(self.run.step + 1) } else { held.clone() };
        let mut world = self.run.world.clone();
        self.watching()(&mut world);
        DetachedStep { from: self.step_origin(), world, held, input }
    }

    /// Goes on from a step's end, unless the session has changed since it set out. Returns whether it did.
    pub(crate) fn adopt_step(&mut self, TakenStep { step, time }: TakenStep) -> bool {
        let DetachedStep { from, world: stepped, held: (grabs, keys), .. } = step;
        let is_wanted = from == self.step_origin();
        if is_wanted {
            self.step_by(&grabs, keys, |world, _, _| *world = stepped);
            self.playback.cost.note(time, &self.run.world);
        }
        is_wanted
    }

    /// As if the last step had taken a minute.
    #[cfg(test)]
    pub(crate) fn take_steps_for_long(&mut self) {
        self.playback.cost.note(Duration::from_secs(60), &self.run.world);
    }

    /// Pauses, goes to the impact's step if the timeline still has it, and shows the instant of contact.
    pub(crate) fn choose_impact(&mut self, logged: Logged) {
        self.playback.paused = true;
        if self.run.timeline.steps().contains(&logged.step) {
            self.seek(logged.step);
        }
        self.recorder.chosen = Some(logged);
        self.note_change();
        if logged.step == self.run.step {
            self.instant =
                ImpactInstant::before(&logged.impact, &self.run.world, self.recorder.books_before_step);
        }
    }

    /// Stops at the first impact of the step just taken, if the view asks for that.
    fn pause_on_impact(&mut self) {
        let counts = |impact: &&Impact| self.recorder.heeds(impact, &self.selection);
        if self.view().pause_on_impact
            && let Some(&impact) = self.run.world.impacts().iter().find(counts)
        {
            self.choose_impact(Logged { step: self.run.step, impact });
        }
    }

    /// Whether the world is paused, and still has steps to take to where it was sent.
    pub(crate) fn is_on_its_way(&self) -> bool {
        self.playback.destination.is_some()
    }

    /// Pauses, and goes one step on: at once, or else as the window's clock takes it.
    pub(crate) fn go_forward(&mut self) {
        self.set_paused(true);
        match self.playback.destination {
            None if self.patience_for_step().is_none() => self.step(&[]),
            None => self.playback.destination = Some(self.run.step + 1),
            // A key that is held down must not order more than is recorded.
            Some(step) => self.playback.destination = Some(step + u64::from(step < self.run.last_step())),
        }
    }

    pub(crate) fn go_back(&mut self) {
        self.go_to(self.playback.destination.unwrap_or(self.run.step).saturating_sub(1));
    }

    /// Pauses, and seeks. Where that would take long, it goes to a keyframe and leaves the rest to the clock.
    pub(crate) fn go_to(&mut self, step: u64) {
        self.set_paused(true);
        self.playback.destination = None;
        if self.playback.cost.allows_seek() {
            return self.seek(step);
        }
        let Some((from, target)) = self.set_out_for(step) else { return };
        if from != self.run.step {
            self.arrive_at(from);
        }
        self.playback.destination = (from < target).then_some(target);
    }

    /// Pauses, one step earlier.
    pub(crate) fn step_back(&mut self) {
        self.playback.paused = true;
        self.seek(self.run.step.saturating_sub(1));
    }

    /// Goes to a recorded step, or the nearest one.
    pub fn seek(&mut self, step: u64) {
        let Some((from, target)) = self.set_out_for(step) else { return };
        self.run.world.record_forces(self.wants_forces());
        for step in from + 1..=target {
            self.recorder.books_before_step = Books::of(&self.run.world);
            self.run.timeline.replay(&mut self.run.world, step);
            self.recorder.observe(step, &self.run.world);
        }
        self.arrive_at(target);
    }

    /// Takes the world from which the recorded step nearest to `step` is replayed, unless it is there
    /// already. Returns the step of that world, and the one to reach.
    fn set_out_for(&mut self, step: u64) -> Option<(u64, u64)> {
        self.keep_dragged();
        if self.instant.is_some() {
            self.note_change();
        }
        let target = step.clamp(*self.run.timeline.steps().start(), self.run.last_step());
        let keyframe = self.run.timeline.keyframe_before(target).filter(|_| target != self.run.step)?;
        let mut from = self.run.step;
        if !(keyframe.step..target).contains(&from) {
            (from, self.run.world) = (keyframe.step, keyframe.world.clone());
            self.recorder.note_leap(self.run.step, from);
        }
        Some((from, target))
    }

    fn arrive_at(&mut self, step: u64) {
        self.pass_events(step);
        self.forces = ForceCache::default();
        self.note_change();
    }

    fn pass_events(&mut self, target: u64) {
        if self.run.pass_events(target) {
            self.end_gesture();
            self.note_change();
        }
    }

    /// The run takes another course from here. What it has measured beyond is kept as a trial.
    pub(super) fn drop_future(&mut self) {
        let is_lost =
            |measurement: &Measurement| measurement.is_over() && measurement.covers(self.run.step + 1);
        if self.run.step == 0 || self.recorder.measurements().any(is_lost) {
            self.keep_trial();
        }
        self.notebook.outset.take_if(|_| self.run.step == 0);
        self.run.timeline.cut(self.run.step, self.run.world.time());
        // An edit before the first step changes what the charts begin with.
        self.recorder.cut_from(if self.run.step == 0 { 0 } else { self.run.step + 1 });
    }

    /// Pauses at the start, with the edits made since, rewound or not, and begins a new timeline.
    pub(crate) fn restart(&mut self) {
        self.end_gesture();
        self.keep_trial();
        self.notebook.outset = None;
        self.run.restart();
        self.recorder.cut_from(0);
        self.playback.cost.restart();
        self.playback.paused = true;
        self.note_change();
    }
}
