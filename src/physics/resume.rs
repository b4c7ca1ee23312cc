//! What the solver carries from step to step, as the `resume` of a saved file.

use super::engine::snapshot::{self, Fingerprint};
use super::properties::hash_physics;
use super::world::World;

impl World {
    /// `None` if the solver carries nothing.
    pub(crate) fn resume(&self) -> Option<Vec<u8>> {
        snapshot::encode(&self.solver, || self.fingerprint())
    }

    /// Takes back [`Self::resume`], once all else is loaded. Bytes that are damaged, from another
    /// engine, or from bodies that have been edited since, are dropped.
    pub(crate) fn set_resume(&mut self, bytes: &[u8]) {
        self.solver = snapshot::decode(bytes, self.fingerprint(), self.bodies().len()).unwrap_or_default();
    }

    fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(|mut word| hash_physics(self, &mut word))
    }
}
