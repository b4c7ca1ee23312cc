//! Where the bodies were through a stretch of a step that has just been taken, and when something first held on the way.

use crate::geometry::Path;
use crate::physics::engine::Legs;
use crate::physics::world::World;

/// Instants are found to this share of a step.
pub const RESOLUTION: f64 = 1e-13;
/// A search looks at least this often in a stretch,
const LEAST_LOOKS: f64 = 4.0;
/// and goes by its forecasts no more often than this.
const MOST_FORECASTS: u32 = 64;

/// Times are in s from the start of the step.
pub struct Course<'a> {
    /// At its end.
    pub world: &'a World,
    /// Without them, every body is taken to have gone straight.
    pub legs: Option<Legs<'a>>,
    /// At the start of the step, in s.
    pub clock: f64,
    pub from: f64,
    pub until: f64,
}

impl Course<'_> {
    /// That of the body at `place`, from `time` on.
    #[inline]
    pub fn path(&self, place: usize, time: f64) -> Path {
        match &self.legs {
            Some(legs) if time < self.until => legs.path(place, time),
            _ => Path { start: self.until, ..self.world.bodies()[place].path() }.at(time),
        }
    }

    /// How far any body has been from where it is at the end, in m.
    pub fn longest_way(&self) -> f64 {
        let straight = || {
            self.world.bodies().iter().map(|body| body.velocity().length_squared()).fold(0.0, f64::max).sqrt()
        };
        (self.until - self.from) * self.legs.as_ref().map_or_else(straight, Legs::top_speed)
    }

    /// A copy of the world as it was at `time`.
    pub fn world_at(&self, time: f64) -> World {
        let mut world = self.world.clone();
        for (place, body) in world.model.bodies.items_mut().iter_mut().enumerate() {
            body.follow(&self.path(place, time));
        }
        world.clock = crate::physics::clock::Clock::at(self.clock + time);
        world
    }

    /// The first time after `from` at which something holds that did not just before. `look` tells whether it holds
    /// at a time, and in how many s that may change. Newton's method on that finds even a brief spell.
    pub fn first_time(
        &self,
        from: f64,
        mut held: bool,
        mut look: impl FnMut(f64) -> (bool, f64),
    ) -> Option<f64> {
        let (resolution, longest) =
            (RESOLUTION * self.world.settings().step_duration(), (self.until - self.from) / LEAST_LOOKS);
        let (mut time, mut wait) = (from, look(from).1);
        for round in 0.. {
            let stride = if round < MOST_FORECASTS { longest.min(wait * (1.0 + 1e-9)) } else { longest };
            let later = self.until.min(time + stride + resolution * f64::from(1 << round.min(20)));
            let holds;
            (holds, wait) = look(later);
            if holds && !held {
                let mut bounds = [time, later];
                while bounds[1] - bounds[0] > resolution {
                    let middle = 0.5 * (bounds[0] + bounds[1]);
                    bounds[usize::from(look(middle).0)] = middle;
                }
                return Some(bounds[1]);
            } else if later >= self.until {
                break;
            }
            (time, held) = (later, holds);
        }
        None
    }
}
