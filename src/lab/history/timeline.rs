//! The record of a run: keyframes, and the edits, drags and held keys between them.
//!
//! A step is a pure function of the world, the grabs and the keys, so replaying these from a keyframe gives
//! the very bits that the run had. "The world at step n" has taken n steps, and every edit made
//! before the next one.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::undo::{History, Twin};
use crate::lab::instruments::chart::is_sampled;
use crate::physics::{Grab, Keys, World};

/// The memory that a timeline may hold unless told otherwise, in bytes.
pub const DEFAULT_CAP: usize = 256 << 20;
/// A seek replays at most about this many steps of one body, within [`KEYFRAME_SPACING`].
const BODY_STEPS_BETWEEN_KEYFRAMES: usize = 48_000;
/// In steps. The lower end keeps copying a small share of a step's cost.
const KEYFRAME_SPACING: RangeInclusive<usize> = 30..=240;

#[derive(Debug)]
pub struct Keyframe {
    pub step: u64,
    pub world: World,
}

/// An edit, an undo or a redo, as it happened.
#[derive(Debug)]
pub struct Event {
    pub step: u64,
    pub made: Twin,
    /// With no change to the present world, which a rewind takes from a keyframe.
    pub reverse: Twin,
    pub before: History,
    pub after: History,
}

impl Event {
    fn bytes(&self) -> usize {
        size_of::<Self>() + self.made.present.bytes() + self.made.start.bytes() + self.reverse.start.bytes()
    }
}

/// [`World::step_with`], or what leaves the world as that would.
pub trait Stepping: FnOnce(&mut World, &[Grab], Keys) {}

impl<F: FnOnce(&mut World, &[Grab], Keys)> Stepping for F {}

/// A grab, with the step that it led to.
type Pull = (u64, Grab);
/// The keys that were held, with the step that they led to.
type Drive = (u64, Keys);

#[derive(Debug)]
pub struct Timeline {
    keyframes: VecDeque<Keyframe>,
    events: VecDeque<Event>,
    grabs: VecDeque<Pull>,
    drives: VecDeque<Drive>,
    /// The last step recorded.
    end: u64,
    /// The clock at that step, in s.
    end_time: f64,
    bytes: usize,
    cap: usize,
}

impl Timeline {
    pub fn new(cap: usize) -> Self {
        let (keyframes, events, grabs, drives) = Default::default();
        Self { keyframes, events, grabs, drives, end: 0, end_time: 0.0, bytes: 0, cap }
    }

    /// The steps that can be reached. The first is above 0 once the cap has taken old history.
    pub fn steps(&self) -> RangeInclusive<u64> {
        self.keyframes.front().map_or(self.end, |first| first.step)..=self.end
    }

    /// The clock at the first and the last step, in s, once a step is recorded.
    pub fn times(&self) -> Option<RangeInclusive<f64>> {
        self.keyframes.front().map(|first| first.world.time()..=self.end_time)
    }

    /// About the memory in use, in bytes.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// In bytes.
    pub fn cap(&self) -> usize {
        self.cap
    }

    /// The steps at which something was edited.
    pub fn edited_steps(&self) -> impl Iterator<Item = u64> {
        self.events.iter().map(|event| event.step)
    }

    /// Whether the world was edited after it had reached `step`, and before the next.
    pub fn was_edited_at(&self, step: u64) -> bool {
        self.events.binary_search_by_key(&step, |event| event.step).is_ok()
    }

    /// The steps in which something was dragged or driven.
    pub fn dragged_steps(&self) -> impl Iterator<Item = u64> {
        self.grabs.iter().map(|&(step, _)| step).chain(self.drives.iter().map(|&(step, _)| step))
    }

    /// The recorded step whose clock is nearest to `time` s.
    pub fn step_at(&self, time: f64) -> u64 {
        let place = self.keyframes.partition_point(|keyframe| keyframe.world.time() <= time);
        let Some(from) = self.keyframes.get(place.saturating_sub(1)) else { return self.end };
        let (to_step, to_time) = self
            .keyframes
            .get(place.max(1))
            .map_or((self.end, self.end_time), |to| (to.step, to.world.time()));
        let share = ((time - from.world.time()) / (to_time - from.world.time())).clamp(0.0, 1.0);
        from.step + (share * (to_step - from.step) as f64).round() as u64
    }

    /// For a change that no step can tell, such as of names.
    pub fn worlds_mut(&mut self) -> impl Iterator<Item = &mut World> {
        self.keyframes.iter_mut().map(|keyframe| &mut keyframe.world)
    }

    pub fn set_cap(&mut self, cap: usize, present: u64) {
        self.cap = cap;
        self.keep_within_cap(present);
    }

    /// Takes a new step at the end of the record.
    pub fn extend(&mut self, world: &mut World, grabs: &[Grab], keys: Keys, take: impl Stepping) {
        let size = (world.bodies().len() + world.links().len()).max(1);
        let spacing =
            (BODY_STEPS_BETWEEN_KEYFRAMES / size).clamp(*KEYFRAME_SPACING.start(), *KEYFRAME_SPACING.end());
        if self.keyframes.back().is_none_or(|last| self.end - last.step >= spacing as u64) {
            let keyframe = Keyframe { step: self.end, world: world.clone() };
            self.bytes += keyframe.world.clone_bytes();
            self.keyframes.push_back(keyframe);
        }
        take(world, grabs, keys);
        (self.end, self.end_time) = (self.end + 1, world.time());
        self.grabs.extend(grabs.iter().map(|&drag| (self.end, drag)));
        self.bytes += grabs.len() * size_of::<Pull>();
        if keys != Keys::default() {
            self.drives.push_back((self.end, keys));
            self.bytes += size_of::<Drive>();
        }
        self.keep_within_cap(self.end);
    }

    /// Notes an event at the end of the record.
    pub fn note(&mut self, event: Event) {
        // A keyframe holds the edits of its own step, so this one is out of date.
        if let Some(stale) = self.keyframes.pop_back_if(|last| last.step == self.end) {
            self.bytes -= stale.world.clone_bytes();
        }
        self.bytes += event.bytes();
        self.events.push_back(event);
        self.keep_within_cap(self.end);
    }

    /// Drops all that came after `step`, at which the clock stood at `time` s.
    pub fn cut(&mut self, step: u64, time: f64) {
        while let Some(keyframe) = self.keyframes.pop_back_if(|last| last.step > step) {
            self.bytes -= keyframe.world.clone_bytes();
        }
        while let Some(event) = self.events.pop_back_if(|last| last.step > step) {
            self.bytes -= event.bytes();
        }
        while self.grabs.pop_back_if(|last| last.0 > step).is_some() {
            self.bytes -= size_of::<Pull>();
        }
        while self.drives.pop_back_if(|last| last.0 > step).is_some() {
            self.bytes -= size_of::<Drive>();
        }
        (self.end, self.end_time) = (step, time);
    }

    /// Drops the oldest history, but never the way to the `present` step.
    fn keep_within_cap(&mut self, present: u64) {
        while self.bytes > self.cap && self.keyframes.get(1).map_or(self.end, |next| next.step) <= present {
            let Some(oldest) = self.keyframes.pop_front() else { break };
            self.bytes -= oldest.world.clone_bytes();
            self.drop_unreachable();
        }
        self.drop_unreachable();
    }

    fn drop_unreachable(&mut self) {
        let first = *self.steps().start();
        while let Some(event) = self.events.pop_front_if(|event| event.step <= first) {
            self.bytes -= event.bytes();
        }
        while self.drives.pop_front_if(|drive| drive.0 <= first).is_some() {
            self.bytes -= size_of::<Drive>();
        }
        while self.grabs.pop_front_if(|drag| drag.0 <= first).is_some() {
            self.bytes -= size_of::<Pull>();
        }
    }

    /// The last keyframe before `step`, or else the first. From there at least one step is replayed,
    /// which gives the world its impacts, tensions and contact forces.
    pub fn keyframe_before(&self, step: u64) -> Option<&Keyframe> {
        self.keyframes.get(self.keyframes.partition_point(|keyframe| keyframe.step < step).saturating_sub(1))
    }

    /// The events after step `from`, up to and including those of step `to`.
    pub fn events_between(&self, from: u64, to: u64) -> impl DoubleEndedIterator<Item = &Event> {
        let after = |step: u64| self.events.partition_point(|event| event.step <= step);
        self.events.range(after(from)..after(to))
    }

    /// The grabs and the keys that led to `step`.
    pub fn input_of(&self, step: u64) -> (Vec<Grab>, Keys) {
        let after = |step: u64| self.grabs.partition_point(|drag| drag.0 <= step);
        let grabs: Vec<Grab> =
            self.grabs.range(after(step - 1)..after(step)).map(|&(_, drag)| drag).collect();
        let drive = self.drives.binary_search_by_key(&step, |drive| drive.0);
        (grabs, drive.map_or(Keys::default(), |place| self.drives[place].1))
    }

    /// Takes `world` from the step before `step` to `step`, as it went the first time.
    pub fn replay(&self, world: &mut World, step: u64) {
        self.replay_by(world, step, World::step_with);
    }

    pub fn replay_by(&self, world: &mut World, step: u64, take: impl Stepping) {
        let (grabs, keys) = self.input_of(step);
        take(world, &grabs, keys);
        for event in self.events_between(step - 1, step) {
            event.made.present.make_booked(world);
        }
    }

    /// Shows `visit` the past in order: only the keyframes at first, then the samples of about the last
    /// `detailed` steps.
    pub fn revisit(&self, detailed: u64, mut visit: impl FnMut(u64, &World)) {
        let from = self.end.saturating_sub(detailed);
        let sparse = self.keyframes.partition_point(|keyframe| keyframe.step < from);
        for keyframe in self.keyframes.range(..self.keyframes.len().min(sparse + 1)) {
            visit(keyframe.step, &keyframe.world);
        }
        self.replay_since(from, |step, world| {
            if is_sampled(step, world) {
                visit(step, world);
            }
        });
    }

    /// Shows `visit` every step in order, from the first keyframe at or after `from`.
    pub fn replay_since(&self, from: u64, mut visit: impl FnMut(u64, &World)) {
        let Some(keyframe) = self.keyframes.iter().find(|keyframe| keyframe.step >= from) else { return };
        let mut world = keyframe.world.clone();
        world.record_forces(true);
        visit(keyframe.step, &world);
        for step in keyframe.step + 1..=self.end {
            self.replay(&mut world, step);
            visit(step, &world);
        }
    }
}
