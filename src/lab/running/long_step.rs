//! Steps that are too long to wait for: which they are, and how a copy of the world takes one elsewhere.
//!
//! A copy goes on in the same bits as its original, so where a step was taken changes no result.

use std::time::Duration;

use crate::physics::{Grab, Keys, World};
use crate::system::{HAS_THREADS, Instant};

/// A step that takes longer is long. A copy starts without the engine's buffers, which costs too much for less.
const LONG: Duration = Duration::from_millis(250);
/// The first step of fewer bodies and links is not worth a thread.
const LEAST_UNTRIED: usize = 200;
/// With so many bodies and links, no copy looks ahead until a step has shown what it costs.
const LEAST_WITHOUT_LOOKAHEAD: usize = 20_000;

/// What the steps so far have cost.
#[derive(Debug, Default)]
pub struct StepCost {
    last: Duration,
    /// The bodies and links that the last step had.
    size: usize,
    /// Whether any step of this run was long.
    was_long: bool,
}

impl StepCost {
    pub fn note(&mut self, time: Duration, world: &World) {
        *self = Self { last: time, size: size(world), was_long: self.was_long || time > LONG };
    }

    /// The start may cost more than the end did.
    pub fn restart(&mut self) {
        *self = Self { last: self.last, ..Self::default() };
    }

    /// If the next step had better be detached, how long it is worth waiting for.
    pub fn patience(&self, world: &World) -> Option<Duration> {
        let untried = self.is_untried(world, LEAST_UNTRIED).then_some(LONG);
        (self.last > LONG).then_some(Duration::ZERO).or(untried).filter(|_| HAS_THREADS)
    }

    /// Whether the window can wait for the few steps of a lookahead.
    pub fn allows_lookahead(&self, world: &World) -> bool {
        self.last <= LONG && !self.is_untried(world, LEAST_WITHOUT_LOOKAHEAD)
    }

    /// Whether the window can wait while the steps from a keyframe are replayed.
    pub fn allows_seek(&self) -> bool {
        !self.was_long
    }

    /// Whether the world has at least that size, and has doubled since its last step.
    fn is_untried(&self, world: &World, least: usize) -> bool {
        size(world) >= least.max(2 * self.size)
    }
}

fn size(world: &World) -> usize {
    world.bodies().len() + world.links().len()
}

/// The moment of a session from which a step sets out. Any edit, undo, seek or step leads to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StepOrigin {
    pub changes: u64,
    pub step: u64,
}

/// A step with a world of its own, which any thread can take.
#[derive(Debug)]
pub struct DetachedStep {
    pub from: StepOrigin,
    pub world: World,
    /// What the user held.
    pub held: (Vec<Grab>, Keys),
    /// What the step is taken with: that, or else what the timeline has recorded.
    pub input: (Vec<Grab>, Keys),
}

/// The same, once it is taken.
#[derive(Debug)]
pub struct TakenStep {
    pub step: DetachedStep,
    pub time: Duration,
}

impl DetachedStep {
    pub fn take(mut self) -> TakenStep {
        let began = Instant::now();
        self.world.step_with(&self.input.0, self.input.1);
        TakenStep { step: self, time: began.elapsed() }
    }
}
