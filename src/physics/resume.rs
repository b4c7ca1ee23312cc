//! What the solver carries from step to step, as the `resume` of a saved file.

use super::engine::snapshot::{self, Fingerprint, Inputs};
use super::properties::hash_physics;
use super::world::World;

impl World {
    /// `None` if there is nothing to carry.
    pub(crate) fn resume(&self) -> Option<Vec<u8>> {
        let inputs = Inputs { clock: self.clock, keys: self.model.keys };
        snapshot::encode(&self.solver, inputs, || self.fingerprint())
    }

    /// Takes back [`Self::resume`], once all else is loaded. Bytes that are damaged, from another
    /// engine, or from bodies that have been edited since, are dropped.
    pub(crate) fn set_resume(&mut self, bytes: &[u8]) {
        let Some((solver, inputs)) = snapshot::decode(bytes, self.fingerprint(), self.bodies().len()) else {
            return;
        };
        (self.solver, self.model.keys) = (solver, inputs.keys);
        if inputs.clock.time() == self.time() {
            self.clock = inputs.clock;
        } else if !self.forces().is_empty() {
            // Someone has edited the time, and what sleeps may be pushed now.
            self.disturb();
        }
    }

    fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(|mut word| hash_physics(self, &mut word))
    }
}
