//! The bodies and links, or the one applied force, that the user has picked.

use crate::physics::{BodyId, ForceId, LinkId, World};

/// Ids in ascending order, all of which the session's world holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    bodies: Vec<BodyId>,
    links: Vec<LinkId>,
    force: Option<ForceId>,
}

impl Selection {
    pub fn new(mut bodies: Vec<BodyId>, mut links: Vec<LinkId>) -> Self {
        bodies.sort_unstable();
        bodies.dedup();
        links.sort_unstable();
        links.dedup();
        Self { bodies, links, force: None }
    }

    pub fn of_force(force: ForceId) -> Self {
        Self { force: Some(force), ..Self::default() }
    }

    pub fn force(&self) -> Option<ForceId> {
        self.force
    }

    pub fn bodies(&self) -> &[BodyId] {
        &self.bodies
    }

    pub fn links(&self) -> &[LinkId] {
        &self.links
    }

    pub fn has_body(&self, id: BodyId) -> bool {
        self.bodies.binary_search(&id).is_ok()
    }

    pub fn has_link(&self, id: LinkId) -> bool {
        self.links.binary_search(&id).is_ok()
    }

    pub fn is_empty(&self) -> bool {
        self.bodies.is_empty() && self.links.is_empty() && self.force.is_none()
    }

    pub fn toggle_body(&mut self, id: BodyId) {
        self.force = None;
        toggle(&mut self.bodies, id);
    }

    pub fn toggle_link(&mut self, id: LinkId) {
        self.force = None;
        toggle(&mut self.links, id);
    }

    /// Lets go of what the world no longer holds.
    pub fn prune(&mut self, world: &World) {
        self.bodies.retain(|&id| world.body(id).is_some());
        self.links.retain(|&id| world.link(id).is_some());
        self.force.take_if(|id| world.force(*id).is_none());
    }

    /// A world of the selected bodies, and the links that hold no other body.
    pub fn extract(&self, world: &World) -> World {
        let others: Vec<BodyId> = world.body_ids().filter(|&id| !self.has_body(id)).collect();
        let mut part = world.clone();
        part.remove(&others, &[], &[]);
        part
    }
}

fn toggle<Id: Ord>(ids: &mut Vec<Id>, id: Id) {
    match ids.binary_search(&id) {
        Ok(place) => drop(ids.remove(place)),
        Err(place) => ids.insert(place, id),
    }
}
