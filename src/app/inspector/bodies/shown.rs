//! A body's motion as the panel shows it: without the rounding that contacts and links leave.
//!
//! Lengths are judged beside the body's size, speeds beside its size in a second of the window, and angles
//! beside a radian.

use glam::DVec2;

use crate::number;
use crate::physics::{Body, World};

/// In m.
pub fn position(body: &Body) -> DVec2 {
    number::vector_beside(body.position(), body.reach())
}

/// In m/s.
pub fn velocity(body: &Body, world: &World) -> DVec2 {
    number::vector_beside(body.velocity(), body.reach() / world.settings().time_scale())
}

/// In rad/s.
pub fn spin(body: &Body, world: &World) -> f64 {
    number::beside(body.spin(), 1.0 / world.settings().time_scale())
}

/// An angle in degrees.
pub fn degrees(radians: f64) -> f64 {
    // To a billionth, so that angles which differ only by rounding are one value.
    number::nearest_multiple(radians.to_degrees(), 1e-9)
}

/// The body with that motion, to reckon its momentum and energy from.
pub fn body(body: &Body, world: &World) -> Body {
    let mut shown = body.clone();
    // Values that are nearer to zero than a body's own are never refused.
    let _ = shown.set_position(position(body));
    let _ = shown.set_velocity(velocity(body, world));
    let _ = shown.set_spin(spin(body, world));
    shown
}
