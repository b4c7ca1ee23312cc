//! Where some bodies were at equal intervals of time, as a stroboscope shows them.

use std::collections::VecDeque;

use super::frame;
use crate::geometry::Pose;
use crate::physics::{BodyId, World};
use crate::scene::view::Frame;

pub const MOST_BODIES: usize = 24;
/// Of all bodies together. The oldest go first.
const MOST_IMAGES: usize = 600;
/// Of a step: a flash this near to its end belongs to it.
const SLACK: f64 = 1e-6;

/// All that decides which images there are.
#[derive(Clone, Debug, PartialEq)]
pub struct Exposure {
    /// In s. There is a flash whenever the clock reads a multiple of it.
    pub interval: f64,
    pub bodies: Vec<BodyId>,
    pub frame: Frame,
}

#[derive(Clone, Copy, Debug)]
pub struct Image {
    pub step: u64,
    pub body: BodyId,
    /// From the frame's origin.
    pub pose: Pose,
}

#[derive(Debug)]
pub struct Strobe {
    pub exposure: Exposure,
    images: VecDeque<Image>,
    next_step: u64,
}

impl Strobe {
    pub fn new(exposure: Exposure) -> Self {
        Self { exposure, images: VecDeque::new(), next_step: 0 }
    }

    /// In time order.
    pub fn images(&self) -> impl Iterator<Item = &Image> {
        self.images.iter()
    }

    /// Takes the flashes within the step that has led to `world`, at their true instants.
    pub fn observe(&mut self, step: u64, world: &World) {
        if step < self.next_step {
            return;
        }
        self.next_step = step + 1;
        let (interval, rate, now) = (self.exposure.interval, world.settings().step_frequency(), world.time());
        let span = if step == 0 { 2.0 * SLACK } else { 1.0 };
        let [before, last] = [span, 0.0].map(|back| ((now + (SLACK - back) / rate) / interval).floor());
        let mut poses = Vec::new();
        for flash in (0..((last - before) as usize).min(MOST_IMAGES)).rev().map(|back| last - back as f64) {
            world.poses_within_step((1.0 - (now - flash * interval) * rate).clamp(0.0, 1.0), &mut poses);
            let origin = frame::origin(&self.exposure.frame, world, |place, _| poses[place].position);
            for &body in &self.exposure.bodies {
                let Some(pose) = world.body_place(body).map(|place| poses[place]) else { continue };
                let pose = Pose::new(pose.position - origin.unwrap_or_default(), pose.angle);
                self.images.push_back(Image { step, body, pose });
            }
            self.images.drain(..self.images.len().saturating_sub(MOST_IMAGES));
        }
    }

    /// Drops the images from `step` on.
    pub(super) fn cut_from(&mut self, step: u64) {
        self.images.retain(|image| image.step < step);
        self.next_step = self.next_step.min(step);
    }
}
