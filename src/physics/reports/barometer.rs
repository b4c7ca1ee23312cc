//! The pressure that impacts put on the walls and on each body. It changes no result.
//!
//! An even pressure p pushes a convex shape along one of its own axes with p times its width across that
//! axis, from either side. So impulses are summed by those four sides, and the sides that nothing strikes,
//! such as the back of a piston, are left out.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::DVec2;

use crate::geometry::BoundingBox;
use crate::physics::{BodyId, Impact};

/// In this many steps an impact fades to 1/e.
const MEMORY: f64 = 120.0;
/// A side with less than this share of the greatest pressure on any is not in the gas.
const LEAST_SHARE: f64 = 0.1;
/// An impact is on a wall, and not a rope's, within this share of the walls' size.
const ON_WALL: f64 = 1e-3;

#[derive(Clone, Debug, Default)]
pub struct Barometer {
    steps: u64,
    /// The time watched, in s, faded like the impulses.
    duration: f64,
    /// `None` is the walls.
    blows: Arc<BTreeMap<Option<BodyId>, Blows>>,
}

/// Faded impulses along +x, −x, +y and −y of the shape's own frame, in N·s, as they stood at `step`.
#[derive(Clone, Copy, Debug, Default)]
struct Blows {
    impulses: [f64; 4],
    step: u64,
}

impl Blows {
    fn at(&self, step: u64) -> [f64; 4] {
        let left = faded(step - self.step);
        self.impulses.map(|impulse| impulse * left)
    }
}

fn faded(steps: u64) -> f64 {
    libm::exp(-(steps as f64) / MEMORY)
}

impl Barometer {
    /// Takes in one step of `seconds`.
    pub fn observe(&mut self, impacts: &[Impact], walls: Option<BoundingBox>, seconds: f64) {
        self.steps += 1;
        self.duration = self.duration * faded(1) + seconds;
        let inside = walls.map(|walls| walls.grown(-ON_WALL * walls.size().min_element()));
        for Impact { a, b, point, normal, impulse, .. } in impacts {
            let push = *normal * *impulse;
            let is_on_wall =
                |inside: BoundingBox| point.cmplt(inside.min).any() || point.cmpgt(inside.max).any();
            match b {
                // Those are the gas itself, and most of the impacts.
                Some(b) if a.mass == b.mass && a.inertia == b.inertia => {}
                Some(b) => {
                    for (side, push) in [(a, -push), (b, push)] {
                        self.add(Some(side.body), DVec2::from_angle(-side.pose.angle).rotate(push));
                    }
                }
                None if inside.is_some_and(is_on_wall) => self.add(None, push),
                None => {}
            }
        }
    }

    fn add(&mut self, on: Option<BodyId>, push: DVec2) {
        let blows = Arc::make_mut(&mut self.blows).entry(on).or_default();
        let (before, parts) = (blows.at(self.steps), [push.x, -push.x, push.y, -push.y]);
        let impulses = std::array::from_fn(|side| before[side] + parts[side].max(0.0));
        *blows = Blows { impulses, step: self.steps };
    }

    /// In N/m, on a body or else on the walls, which measure `size` m in their own frame.
    pub fn pressure(&self, on: Option<BodyId>, size: DVec2) -> f64 {
        let Some(blows) = self.blows.get(&on) else { return 0.0 };
        let sides = blows.at(self.steps).into_iter().zip([size.y, size.y, size.x, size.x]);
        let sides = sides.filter(|&(_, length)| length > 0.0);
        let greatest = sides.clone().map(|(impulse, length)| impulse / length).fold(0.0, f64::max);
        let struck = sides.filter(|(impulse, length)| impulse / length >= LEAST_SHARE * greatest);
        let (impulse, length) = struck.fold((0.0, 0.0), |sum, side| (sum.0 + side.0, sum.1 + side.1));
        impulse / (length * self.duration)
    }
}
