//! The step. So far it flies bodies freely.

use super::{ContactForce, Drag, Impact, LinkId, Notices, StageTime, World};
use crate::geometry::Pose;

#[derive(Clone, Debug, Default)]
pub struct Memory;

impl Memory {
    pub fn disturb(&mut self) {}
    pub fn sleeping_count(&self) -> usize {
        0
    }
    pub fn bytes(&self) -> usize {
        0
    }
    pub fn encode(&self, _: &World) -> Option<Vec<u8>> {
        None
    }
    pub fn decode(_: &[u8], _: &World) -> Option<Self> {
        None
    }
}

#[derive(Default)]
pub struct Engine;

impl Engine {
    pub fn step(&mut self, world: &mut World, _: &[Drag]) {
        let h = 1.0 / world.settings.rate();
        for body in world.bodies.items_mut() {
            let gravity =
                if body.mass().is_finite() { body.gravity_in(&world.settings) } else { glam::DVec2::ZERO };
            body.position += h * (body.velocity + 0.5 * h * gravity);
            body.velocity += h * gravity;
            body.angle += h * body.spin;
        }
    }
    pub fn disturb(&mut self) {}
    pub fn tension(&self, _: usize, _: LinkId) -> f64 {
        0.0
    }
    pub fn impacts(&self) -> &[Impact] {
        &[]
    }
    pub fn notices(&self) -> Notices {
        Notices::default()
    }
    pub fn retrace(&self, _: f64, _: &mut [Pose]) {}
    pub fn contact_forces(&self) -> Vec<ContactForce> {
        Vec::new()
    }
    pub fn stage_times(&self) -> &[StageTime] {
        &[]
    }
}
