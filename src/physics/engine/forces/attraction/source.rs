//! A body as a source of an inverse-square force.

use glam::DVec2;

use crate::physics::Body;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Source {
    pub place: usize,
    /// In m.
    pub position: DVec2,
    /// Its mass in kg, or its charge in C.
    pub strength: f64,
    /// The radius of a disc about its centre that a convex shape holds, in m.
    pub core: f64,
}

impl Source {
    pub fn of(place: usize, body: &Body, strength: f64) -> Self {
        Self { place, position: body.position, strength, core: Self::core_of(body) }
    }

    pub fn core_of(body: &Body) -> f64 {
        body.disc_radius().unwrap_or(0.5 * f64::from(body.cache.thickness))
    }
}
