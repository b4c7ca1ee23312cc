//! Frames of reference: the world's, the centre of mass's, or one body's.

use glam::DVec2;

use crate::physics::{Body, World};
use crate::scene::view::Frame;

/// The frame's own position, velocity or acceleration, from that of each body and its place.
/// `None` for the world's frame, or if what it follows is gone.
pub fn origin(frame: &Frame, world: &World, vector: impl Fn(usize, &Body) -> DVec2) -> Option<DVec2> {
    match frame {
        Frame::World => None,
        Frame::Body(body) => world.body_place(body.id()?).map(|place| vector(place, &world.bodies()[place])),
        Frame::CentreOfMass => world.mean_by_mass(vector),
    }
}
