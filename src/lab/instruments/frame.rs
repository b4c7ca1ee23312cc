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
        Frame::CentreOfMass => {
            let (mut mass, mut moment) = (0.0, DVec2::ZERO);
            for (place, body) in world.bodies().iter().enumerate().filter(|(_, body)| body.mass().is_finite())
            {
                mass += body.mass();
                moment += body.mass() * vector(place, body);
            }
            Some(moment / mass).filter(|mean| mean.is_finite())
        }
    }
}
