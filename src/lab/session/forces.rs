//! What acts on the bodies at this moment: the mean over the last step, or else what acts on release.

use glam::DVec2;

use super::Session;
use crate::lab::release::Release;
use crate::physics::{BodyId, ContactForce, LinkId, World};

impl Session {
    /// Whether no step has led to the world as it stands, because it was just loaded or edited.
    pub(super) fn awaits_release(&self) -> bool {
        self.step == 0 || self.paused && self.instant.is_none() && self.timeline.was_edited_at(self.step)
    }

    /// The world whose last step tells the forces.
    fn stepped_world(&self) -> &World {
        if self.awaits_release() {
            self.release.get_or_init(|| Release::of(&self.world)).world()
        } else {
            &self.world
        }
    }

    /// In m/s²; zero for a body that is gone.
    pub(crate) fn acceleration(&self, id: BodyId) -> DVec2 {
        self.world().body_place(id).map_or(DVec2::ZERO, |place| self.reading().acceleration(place))
    }

    /// As [`World::link_tension`], in N.
    pub(crate) fn tension(&self, id: LinkId) -> Option<f64> {
        self.stepped_world().link_tension(id)
    }

    /// The lasting contacts that push.
    pub(crate) fn contact_forces(&self) -> Vec<ContactForce> {
        self.stepped_world().contact_forces()
    }
}
