//! Steps that are too long to wait for: which they are, and how a copy of the world takes one elsewhere.
//!
//! The session stays as it is meanwhile, and can be drawn and edited. A copy goes on in the same bits as its
//! original, so where a step was taken changes no result.

use std::time::Duration;

use super::Session;
use crate::physics::{Grab, Keys, World};
use crate::system::{HAS_THREADS, Instant};

/// A step that takes longer is long. A copy starts without the engine's buffers, which costs too much for less.
const LONG: Duration = Duration::from_millis(250);
/// The first step of fewer bodies and links is not worth a thread.
const LEAST_UNTRIED: usize = 200;

/// With so many bodies and links, a step counts as long until one has been taken.
const LEAST_FEARED: usize = 20_000;

/// What the steps so far have cost.
#[derive(Debug, Default)]
pub(super) struct StepCost {
    last: Duration,
    /// The bodies and links that the last step had.
    size: usize,
    /// Whether any step of this run was long, so that replaying may be.
    was_long: bool,
}

impl StepCost {
    pub(super) fn note(&mut self, time: Duration, world: &World) {
        *self = Self { last: time, size: size(world), was_long: self.was_long || time > LONG };
    }

    /// The start may cost more than the end did.
    pub(super) fn restart(&mut self) {
        *self = Self { last: self.last, ..Self::default() };
    }
}

fn size(world: &World) -> usize {
    world.bodies().len() + world.links().len()
}

/// The moment of a session from which a step sets out. Any edit, undo, seek or step leads to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    changes: u64,
    step: u64,
}

/// A step with a world of its own, which any thread can take.
#[derive(Debug)]
pub struct DetachedStep {
    from: Moment,
    world: World,
    /// What the user held.
    held: (Vec<Grab>, Keys),
    /// What the step is taken with: that, or else what the timeline has recorded.
    input: (Vec<Grab>, Keys),
}

/// The same, once it is taken.
#[derive(Debug)]
pub struct TakenStep {
    step: DetachedStep,
    time: Duration,
}

impl DetachedStep {
    pub fn take(mut self) -> TakenStep {
        let began = Instant::now();
        self.world.step_with(&self.input.0, self.input.1);
        TakenStep { step: self, time: began.elapsed() }
    }
}

impl Session {
    /// If the next step had better be detached, how long it is worth waiting for.
    pub(crate) fn patience_for_step(&self) -> Option<Duration> {
        let is_untried = size(&self.world) >= LEAST_UNTRIED.max(2 * self.cost.size);
        let patience = if self.cost.last > LONG { Some(Duration::ZERO) } else { is_untried.then_some(LONG) };
        patience.filter(|_| HAS_THREADS)
    }

    /// Whether the window can wait for the few steps of a rehearsal.
    pub(super) fn can_rehearse(&self) -> bool {
        self.cost.last <= LONG && size(&self.world) < LEAST_FEARED.max(2 * self.cost.size)
    }

    /// Whether a seek could take long.
    pub(super) fn has_long_steps(&self) -> bool {
        HAS_THREADS && self.cost.was_long
    }

    pub(crate) fn moment(&self) -> Moment {
        Moment { changes: self.changes, step: self.step }
    }

    /// The step that [`Self::step`] would take.
    pub(crate) fn detach_step(&mut self, grabs: Vec<Grab>) -> DetachedStep {
        let held = (grabs, self.controls.for_step());
        let is_replay = held == Default::default() && self.step < *self.timeline.steps().end();
        let input = if is_replay { self.timeline.input_of(self.step + 1) } else { held.clone() };
        let mut world = self.world.clone();
        self.watching()(&mut world);
        DetachedStep { from: self.moment(), world, held, input }
    }

    /// Goes on from a step's end, unless the session has changed since it set out. Returns whether it did.
    pub(crate) fn adopt_step(&mut self, TakenStep { step, time }: TakenStep) -> bool {
        let DetachedStep { from, world: stepped, held: (grabs, keys), .. } = step;
        let is_wanted = from == self.moment();
        if is_wanted {
            self.step_by(&grabs, keys, |world, _, _| *world = stepped);
            self.cost.note(time, &self.world);
        }
        is_wanted
    }

    /// As if the last step had taken a minute.
    #[cfg(test)]
    pub(crate) fn take_steps_for_long(&mut self) {
        self.cost.note(Duration::from_secs(60), &self.world);
    }
}
