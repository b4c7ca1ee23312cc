//! Hands out a step for another thread to take, and adopts its end. Meanwhile the session can be drawn and edited.

use std::time::Duration;

use super::Session;
use crate::lab::running::long_step::{DetachedStep, Moment, TakenStep};
use crate::physics::Grab;

impl Session {
    /// If the next step had better be detached, how long it is worth waiting for.
    pub(crate) fn patience_for_step(&self) -> Option<Duration> {
        self.cost.patience(&self.world)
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
