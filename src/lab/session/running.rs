//! The clock: playing, stepping, rewinding and restarting.

use std::ops::RangeInclusive;

use super::Session;
use crate::lab::experiments::measurement::Measurement;
use crate::lab::history::timeline::{Stepping, Timeline};
use crate::lab::instruments::probe::{Baseline, Books};
use crate::lab::running::driving::Controls;
use crate::physics::{Grab, Keys, World};
use crate::scene::view::Overlay;
use crate::system::Instant;

/// A factor on the time scale.
const SPEEDS: RangeInclusive<f64> = 1.0 / 16.0..=4.0;

impl Session {
    pub(crate) fn is_paused(&self) -> bool {
        self.paused
    }

    pub(crate) fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
        if paused {
            self.controls = Controls::default();
        } else {
            self.destination = None;
        }
        if !paused && self.instant.is_some() {
            self.note_change();
        }
    }

    /// A factor on the time scale.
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
        let (keys, began) = (self.controls.for_step(), Instant::now());
        self.step_by(grabs, keys, World::step_with);
        self.cost.note(began.elapsed(), &self.world);
    }

    /// What has a world note, in its next step, all that the view shows of it.
    pub(super) fn watching(&self) -> impl FnOnce(&mut World) + use<> {
        let (times, forces) = (self.view().overlays.contains(&Overlay::StageTimes), self.wants_forces());
        move |world| {
            world.time_stages(times);
            world.record_forces(forces);
        }
    }

    pub(super) fn step_by(&mut self, grabs: &[Grab], keys: Keys, take: impl Stepping) {
        if !grabs.is_empty() || keys != Keys::default() {
            self.branch();
            self.note_dragged(grabs);
        }
        if *self.timeline.steps().end() == 0 {
            self.begin_trial();
        }
        if self.step == 0 {
            self.instruments.baseline = Baseline::of(&self.world);
            self.instruments.note_leap(0, 1);
            self.instruments.observe(0, &self.world);
        }
        self.instruments.books_before_step = Books::of(&self.world);
        self.watching()(&mut self.world);
        if self.step < *self.timeline.steps().end() {
            let destination = self.destination;
            self.timeline.replay_by(&mut self.world, self.step + 1, take);
            self.pass_events(self.step + 1);
            // A recorded edit is part of the way there.
            self.destination = destination;
        } else {
            self.timeline.extend(&mut self.world, grabs, keys, take);
            self.step += 1;
        }
        self.instruments.observe(self.step, &self.world);
        self.instant = None;
        self.forget_forces();
        self.destination.take_if(|destination| *destination <= self.step);
        if grabs.is_empty() && self.destination.is_none() {
            self.pause_on_impact();
        }
    }

    /// Whether the world is paused, and still has steps to take to where it was sent.
    pub(crate) fn is_on_its_way(&self) -> bool {
        self.destination.is_some()
    }

    /// Pauses, and goes one step on: at once, or else as the window's clock takes it.
    pub(crate) fn go_forward(&mut self) {
        self.set_paused(true);
        match self.destination {
            None if self.patience_for_step().is_none() => self.step(&[]),
            None => self.destination = Some(self.step + 1),
            // A key that is held down must not order more than is recorded.
            Some(step) => self.destination = Some(step + u64::from(step < *self.timeline.steps().end())),
        }
    }

    pub(crate) fn go_back(&mut self) {
        self.go_to(self.destination.unwrap_or(self.step).saturating_sub(1));
    }

    /// Pauses, and seeks. Where that would take long, it goes to a keyframe and leaves the rest to the clock.
    pub(crate) fn go_to(&mut self, step: u64) {
        self.set_paused(true);
        self.destination = None;
        if self.cost.allows_seek() {
            return self.seek(step);
        }
        let Some((from, target)) = self.set_out_for(step) else { return };
        if from != self.step {
            self.arrive_at(from);
        }
        self.destination = (from < target).then_some(target);
    }

    /// Pauses, one step earlier.
    pub(crate) fn step_back(&mut self) {
        self.paused = true;
        self.seek(self.step.saturating_sub(1));
    }

    /// Goes to a recorded step, or the nearest one.
    pub fn seek(&mut self, step: u64) {
        let Some((from, target)) = self.set_out_for(step) else { return };
        self.world.record_forces(self.wants_forces());
        for step in from + 1..=target {
            self.instruments.books_before_step = Books::of(&self.world);
            self.timeline.replay(&mut self.world, step);
            self.instruments.observe(step, &self.world);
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
        let target = step.clamp(*self.timeline.steps().start(), *self.timeline.steps().end());
        let keyframe = self.timeline.keyframe_before(target).filter(|_| target != self.step)?;
        let mut from = self.step;
        if !(keyframe.step..target).contains(&from) {
            (from, self.world) = (keyframe.step, keyframe.world.clone());
            self.instruments.note_leap(self.step, from);
        }
        Some((from, target))
    }

    fn arrive_at(&mut self, step: u64) {
        self.pass_events(step);
        self.forget_forces();
        self.note_change();
    }

    /// Brings the start and the history to the step that the world has gone to.
    fn pass_events(&mut self, target: u64) {
        let on = self.timeline.events_between(self.step.min(target), target).map(|it| (&it.made, &it.after));
        let back = self.timeline.events_between(target.min(self.step), self.step).rev();
        let mut history = None;
        for (twin, then) in on.chain(back.map(|it| (&it.reverse, &it.before))) {
            twin.start.make(&mut self.start);
            self.when_freed = twin.when_freed.as_ref().unwrap_or(&self.when_freed).clone();
            history = Some(then);
        }
        self.step = target;
        if let Some(history) = history {
            self.history.go_to(history);
            self.end_gesture();
            self.note_change();
        }
    }

    /// The run takes another course from here. What it has measured beyond is kept as a trial.
    pub(super) fn drop_future(&mut self) {
        let is_lost = |measurement: &Measurement| measurement.is_over() && measurement.covers(self.step + 1);
        if self.step == 0 || self.instruments.measurements.iter().any(is_lost) {
            self.keep_trial();
        }
        self.notebook.run.take_if(|_| self.step == 0);
        self.timeline.cut(self.step, self.world.time());
        // An edit before the first step changes what the charts begin with.
        self.instruments.cut_from(if self.step == 0 { 0 } else { self.step + 1 });
    }

    /// Pauses at the start, with the edits made since, rewound or not, and begins a new timeline.
    pub(crate) fn restart(&mut self) {
        self.end_gesture();
        self.keep_trial();
        self.notebook.run = None;
        self.pass_events(*self.timeline.steps().end());
        self.start.reserve_ids_of(&self.world);
        self.world = self.start.clone();
        self.timeline = Timeline::new(self.timeline.cap());
        self.instruments.cut_from(0);
        self.cost.restart();
        (self.step, self.history.start_step, self.paused) = (0, Some(0), true);
        self.note_change();
    }
}
