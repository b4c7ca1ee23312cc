//! Where the bodies were through a stretch of a step that has just been taken, and when something first held on the way.

use crate::geometry::Path;
use crate::physics::engine::Legs;
use crate::physics::world::World;

/// Instants are found to this share of a step.
pub const RESOLUTION: f64 = 1e-13;
/// A search looks at least this often in a stretch,
const LEAST_LOOKS: f64 = 4.0;
/// and no more often than this.
const MOST_LOOKS: u32 = 256;

/// What a search sees at one time.
#[derive(Clone, Copy)]
pub struct Look {
    pub holds: bool,
    /// Tells on which side of each of its edges things are.
    pub sides: u64,
    /// In how many s the next edge may be reached.
    pub wait: f64,
}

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
        let paths: Vec<Path> = (0..self.world.bodies().len()).map(|place| self.path(place, time)).collect();
        self.world.on_paths(&paths, self.clock + time)
    }

    /// The first time after `from` at which something holds that did not just before. Newton's method finds the
    /// changes of its sides, and so even a brief spell.
    pub fn first_time(&self, from: f64, held: bool, look: impl Fn(f64) -> Look) -> Option<f64> {
        let (resolution, longest) =
            (RESOLUTION * self.world.settings().step_duration(), (self.until - self.from) / LEAST_LOOKS);
        let (mut time, mut last) = (from, Look { holds: held, ..look(from) });
        for round in 0..MOST_LOOKS {
            let stride = if round < MOST_LOOKS / 2 { longest.min(last.wait * (1.0 + 1e-9)) } else { longest };
            let mut bounds =
                [time, self.until.min(time + stride + resolution * f64::from(1 << round.min(20)))];
            let (mut next, differs) =
                (look(bounds[1]), |look: &Look| (look.holds, look.sides) != (last.holds, last.sides));
            // Newton's method has mostly come to just past the change.
            let mut back = resolution;
            while differs(&next) && bounds[1] - bounds[0] > resolution {
                let middle = (0.5 * (bounds[0] + bounds[1])).max(bounds[1] - back);
                match look(middle) {
                    found if differs(&found) => (bounds[1], next, back) = (middle, found, 1e3 * back),
                    _ => bounds[0] = middle,
                }
            }
            if next.holds && !last.holds {
                return Some(bounds[1]);
            } else if bounds[1] >= self.until {
                break;
            }
            (time, last) = (bounds[1], next);
        }
        None
    }
}
