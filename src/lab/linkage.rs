//! Places bodies by hand without tearing their rods, ropes, pins and welds. Otherwise a pendulum that is
//! lifted while the clock is stopped would jump when it starts.

use glam::DVec2;

use super::edit::Edit;
use crate::physics::properties::BodyField;
use crate::physics::{BodyId, World};

/// The edit that takes bodies as near to these places, in m, as their links allow, and brings along what
/// is linked to them.
pub fn place(world: &World, places: &[(BodyId, DVec2)]) -> Edit {
    let mut fields = Vec::new();
    for (id, pose) in world.poses_toward(places) {
        let Some(body) = world.body(id) else { continue };
        fields.extend((pose.position != body.position()).then_some((id, BodyField::Position(pose.position))));
        fields.extend((pose.angle != body.angle()).then_some((id, BodyField::Angle(pose.angle))));
    }
    Edit::Bodies(fields)
}
