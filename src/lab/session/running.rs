//! The clock: playing, stepping, rewinding and restarting.

use std::ops::RangeInclusive;

use super::Session;
use crate::lab::driving::Controls;
use crate::lab::probe::{Baseline, Books};
use crate::lab::timeline::Timeline;
use crate::physics::{Grab, Keys};
use crate::scene::view::Overlay;

/// Simulated seconds for each real one.
const SPEEDS: RangeInclusive<f64> = 1.0 / 16.0..=4.0;

impl Session {
    pub(crate) fn is_paused(&self) -> bool {
        self.paused
    }

    pub(crate) fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
        if paused {
            self.controls = Controls::default();
        }
        if !paused && self.instant.is_some() {
            self.note_change();
        }
    }

    /// Simulated seconds for each real one.
    pub(crate) fn speed(&self) -> f64 {
        self.speed
    }

    /// Sets the speed, which is held between 1/16 and 4.
    pub(crate) fn set_speed(&mut self, speed: f64) {
        if !speed.is_nan() {
            self.speed = speed.clamp(*SPEEDS.start(), *SPEEDS.end());
        }
    }

    /// Whether the world has moved on from the start.
    pub(crate) fn has_run(&self) -> bool {
        self.history.start_step != Some(self.step)
    }

    /// The record of the run.
    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    /// Where on the timeline the world is.
    pub(crate) fn present_step(&self) -> u64 {
        self.step
    }

    /// Sets the memory that the timeline may hold, in bytes.
    pub(crate) fn set_timeline_cap(&mut self, cap: usize) {
        self.timeline.set_cap(cap, self.step);
    }

    /// Tells the steps to come which keys are `down`, and which were `struck` since the last call.
    pub(crate) fn hold_keys(&mut self, down: Keys, struck: Keys) {
        self.controls.hold(down, struck);
    }

    /// Takes one step. After a rewind it goes as it went before, unless something is dragged or driven.
    pub fn step(&mut self, grabs: &[Grab]) {
        let keys = self.controls.for_step();
        if !grabs.is_empty() || keys != Keys::default() {
            self.drop_future();
        }
        if self.step == 0 {
            self.instruments.baseline = Baseline::of(&self.world);
            self.instruments.note_leap(0, 1);
            self.instruments.observe(0, &self.world);
        }
        self.instruments.books_before_step = Books::of(&self.world);
        self.world.time_stages(self.view().overlays.contains(&Overlay::StageTimes));
        self.world.record_forces(self.wants_forces());
        if self.step < *self.timeline.steps().end() {
            self.timeline.replay(&mut self.world, self.step + 1);
            self.pass_events(self.step + 1);
        } else {
            self.timeline.extend(&mut self.world, grabs, keys);
            self.step += 1;
        }
        self.instruments.observe(self.step, &self.world);
        self.instant = None;
        self.forget_forces();
        if grabs.is_empty() {
            self.pause_on_impact();
        }
    }

    /// Pauses, one step earlier.
    pub(crate) fn step_back(&mut self) {
        self.paused = true;
        self.seek(self.step.saturating_sub(1));
    }

    /// Goes to a recorded step, or the nearest one.
    pub fn seek(&mut self, step: u64) {
        if self.instant.is_some() {
            self.note_change();
        }
        let target = step.clamp(*self.timeline.steps().start(), *self.timeline.steps().end());
        let Some(keyframe) = self.timeline.keyframe_before(target).filter(|_| target != self.step) else {
            return;
        };
        let mut from = self.step;
        if !(keyframe.step..target).contains(&from) {
            (from, self.world) = (keyframe.step, keyframe.world.clone());
            self.instruments.note_leap(self.step, from);
        }
        self.world.record_forces(self.wants_forces());
        for step in from + 1..=target {
            self.instruments.books_before_step = Books::of(&self.world);
            self.timeline.replay(&mut self.world, step);
            self.instruments.observe(step, &self.world);
        }
        self.pass_events(target);
        self.forget_forces();
        self.note_change();
    }

    /// Brings the start and the history to the step that the world has gone to.
    fn pass_events(&mut self, target: u64) {
        let mut history = None;
        for event in self.timeline.events_between(self.step.min(target), target) {
            event.made.start.make(&mut self.start);
            history = Some(&event.after);
        }
        for event in self.timeline.events_between(target.min(self.step), self.step).rev() {
            event.start_reverse.make(&mut self.start);
            history = Some(&event.before);
        }
        self.step = target;
        if let Some(history) = history {
            self.history.go_to(history);
            self.end_gesture();
            self.note_change();
        }
    }

    /// The run takes another course from here.
    pub(super) fn drop_future(&mut self) {
        self.timeline.cut(self.step, self.world.time());
        // An edit before the first step changes what the charts begin with.
        self.instruments.cut_from(if self.step == 0 { 0 } else { self.step + 1 });
    }

    /// Pauses at the start, with the edits made since, and begins a new timeline.
    pub(crate) fn restart(&mut self) {
        self.keep_trial();
        self.start.reserve_ids_of(&self.world);
        self.world = self.start.clone();
        self.timeline = Timeline::new(self.timeline.cap());
        self.instruments.cut_from(0);
        (self.step, self.history.start_step, self.paused) = (0, Some(0), true);
        self.end_gesture();
        self.note_change();
    }
}
