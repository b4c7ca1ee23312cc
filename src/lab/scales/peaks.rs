//! How fast the bodies of a scene get, so that its arrows can be scaled to it before it runs.

use glam::DVec2;

use super::proportions::extent;
use crate::physics::{Body, Lookahead, World, is_too_fast};

/// A trial run takes this many steps at [`TRIAL_RATE`], or as many as [`TRIAL_BODY_STEPS`] allows.
const TRIAL_STEPS: usize = 180;
/// In steps for each second of the window.
const TRIAL_RATE: f64 = 60.0;
/// The steps of a trial run, times its bodies and links.
const TRIAL_BODY_STEPS: usize = 4_000;
/// Where nothing moves, arrows suit a body that crosses the scene in so many seconds of the window.
const CROSSING_TIME: f64 = 1.6;
/// A peak below this share of such a body's is only the tremor of bodies at rest.
const STILL: f64 = 1e-3;
/// An edit must change a peak by more than this factor to change the arrows' scale.
const HYSTERESIS: f64 = 4.0;

/// Those of a scene are all above zero.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Peaks {
    /// In m/s.
    pub speed: f64,
    /// In kg·m/s.
    pub momentum: f64,
    /// Between impacts, in m/s².
    pub acceleration: f64,
}

impl Peaks {
    /// The greatest values in the `start` and the `present` world, and those that last for a while in the
    /// first seconds of a trial run.
    pub fn measure(start: &World, present: &World) -> Self {
        let trial = trial_run(start);
        let peak = |read: fn(&Self) -> f64| lasting(trial.iter().map(read).collect());
        let [first, now] = [start, present].map(Self::of);
        let mut speed = peak(|peaks| peaks.speed).max(first.speed).max(now.speed);
        let momentum = peak(|peaks| peaks.momentum).max(first.momentum).max(now.momentum);
        let (size, gravity) = (extent(start), start.settings().gravity().length());
        if trial.len() < TRIAL_STEPS {
            // The trial may have ended before anything had time to fall.
            speed = speed.max((0.5 * gravity * size).sqrt());
        }
        let acceleration =
            upper_quartile(trial.iter().map(|peaks| peaks.acceleration).collect()).max(gravity);

        let or_usual = |found: f64, usual: f64| if found > STILL * usual { found } else { usual };
        let crossing_time = CROSSING_TIME * start.settings().time_scale();
        let speed = or_usual(speed, size / crossing_time);
        let masses = || start.bodies().iter().map(Body::mass).filter(|mass| mass.is_finite());
        let lightest = masses().reduce(f64::min).unwrap_or(1.0);
        Self {
            speed,
            momentum: momentum.max(lightest * speed).clamp(f64::MIN_POSITIVE, f64::MAX),
            acceleration: or_usual(acceleration, speed / crossing_time),
        }
    }

    /// Over the bodies of one moment. These may be zero.
    fn of(world: &World) -> Self {
        let greatest = |read: fn(&Body) -> DVec2| {
            world.bodies().iter().map(|body| read(body).length()).fold(0.0, f64::max)
        };
        Self {
            speed: greatest(Body::velocity),
            momentum: greatest(Body::momentum),
            acceleration: greatest(Body::acceleration),
        }
    }

    /// After an edit. Keeps each peak that is still about right, so that an arrow stays where it was dragged to.
    pub fn revised(self, start: &World, present: &World) -> Self {
        let measured = Self::measure(start, present);
        let choose =
            |old: f64, new: f64| if (old / HYSTERESIS..=old * HYSTERESIS).contains(&new) { old } else { new };
        Self {
            speed: choose(self.speed, measured.speed),
            momentum: choose(self.momentum, measured.momentum),
            acceleration: choose(self.acceleration, measured.acceleration),
        }
    }
}

/// The peaks of each step that a copy of `start` takes.
fn trial_run(start: &World) -> Vec<Peaks> {
    let steps = (TRIAL_BODY_STEPS / (start.bodies().len() + start.links().len()).max(1)).min(TRIAL_STEPS);
    if steps == 0 || is_too_fast(start, TRIAL_RATE) {
        return Vec::new();
    }
    let mut copy = Lookahead::of(start, TRIAL_RATE);
    (0..steps).map_while(|_| copy.step().then(|| Peaks::of(&copy.world))).collect()
}

/// A high value that is no brief spike, among the steps in which something moves.
fn lasting(mut values: Vec<f64>) -> f64 {
    let greatest = values.iter().copied().fold(0.0, f64::max);
    values.retain(|&value| value > STILL * greatest);
    upper_quartile(values)
}

fn upper_quartile(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values.get(values.len() * 3 / 4).copied().unwrap_or(0.0)
}
