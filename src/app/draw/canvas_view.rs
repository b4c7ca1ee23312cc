//! What all that draws on the canvas looks at.

use glam::DVec2;

use crate::app::camera::Camera;
use crate::app::theme::Palette;
use crate::geometry::Pose;
use crate::lab::Session;
use crate::physics::{Body, BodyId, End};

/// A world as it is on the screen at this moment.
#[derive(Clone, Copy)]
pub struct CanvasView<'a> {
    pub session: &'a Session,
    /// Of each body, in the world's order.
    pub poses: &'a [Pose],
    pub camera: &'a Camera,
    pub palette: &'a Palette,
}

impl<'a> CanvasView<'a> {
    pub fn pose(&self, id: BodyId) -> Option<Pose> {
        self.poses.get(self.session.world().body_place(id)?).copied()
    }

    /// Where a link's end is seen, in m.
    pub fn end(&self, end: End) -> Option<DVec2> {
        match end.body {
            Some(id) if end.at == DVec2::ZERO => self.pose(id).map(|pose| pose.position),
            Some(id) => self.pose(id).map(|pose| pose.to_world(end.at)),
            None => Some(end.at),
        }
    }

    /// The bodies that may be in view, with the poses that they are drawn in.
    pub fn bodies_in_view(self) -> impl Iterator<Item = (BodyId, &'a Body, Pose)> {
        let (world, visible) = (self.session.world(), self.camera.visible());
        let all =
            world.body_ids().zip(world.bodies()).zip(self.poses).map(|((id, body), &pose)| (id, body, pose));
        all.filter(move |(_, body, pose)| {
            pose.position.distance(pose.position.clamp(visible.min, visible.max)) <= body.reach()
        })
    }
}
