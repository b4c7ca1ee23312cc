//! What acts on the bodies at one moment, worked out when it is first asked for.

use std::cell::OnceCell;

use crate::physics::{ActingForce, Release, World};

#[derive(Debug, Default)]
pub struct ForceCache {
    release: OnceCell<Release>,
    acting: OnceCell<Vec<ActingForce>>,
    /// It is from before the gesture under way.
    pub is_stale: bool,
}

impl ForceCache {
    pub fn release(&self, world: &World) -> &Release {
        self.release.get_or_init(|| Release::of(world))
    }

    /// As [`World::acting_forces`], but within a small budget of work, so it may find nothing.
    pub fn acting(&self, world: &World) -> &[ActingForce] {
        self.acting.get_or_init(|| world.logged_forces().unwrap_or_else(|| self.release(world).forces()))
    }
}
