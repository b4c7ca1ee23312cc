//! Whether a scene moves far too slowly or too fast to watch, and the time scale that would suit it.
//!
//! It is reckoned from the laws, and not by a trial run: at the wrong time scale a step tells nothing.

use super::multiple::Multiple;
use super::proportions::extent;
use crate::limits::TIME_SCALES;
use crate::number;
use crate::physics::{Body, LinkKind, World};

/// What can be watched, in crossings of the scene or radians of an orbit for each second of the window.
const WATCHABLE: [f64; 2] = [1e-3, 500.0];
/// About what an offer makes of it.
const EASY: f64 = 0.3;

/// The greatest values of a scene.
#[derive(Clone, Copy, Debug)]
pub struct Tempo {
    /// In s for each of the window's.
    time_scale: f64,
    /// Of the scene, in m.
    size: f64,
    /// In m/s.
    speed: f64,
    /// From uniform fields and applied forces, in m/s².
    acceleration: f64,
    /// Round the heaviest body, the greatest charge or the magnetic field, in rad/s.
    orbiting: f64,
    /// Of spins, springs and motors, in rad/s. These may well be a blur.
    stirring: f64,
}

impl Tempo {
    pub fn of(world: &World) -> Self {
        let (settings, bodies) = (world.settings(), world.bodies());
        let free = || bodies.iter().filter(|body| body.mass().is_finite());
        let heaviest = free().max_by(|a, b| a.mass().total_cmp(&b.mass()));
        let most_charged = bodies.iter().max_by(|a, b| a.charge().abs().total_cmp(&b.charge().abs()));
        let orbiting = |body: &Body| {
            let per_mass = body.charge().abs() / body.mass();
            let round = |centre: Option<&Body>, pull: &dyn Fn(&Body) -> f64| {
                let distance = |centre: &Body| centre.position().distance(body.position());
                let centre = centre.filter(|centre| distance(centre) > 0.0);
                centre.map_or(0.0, |centre| (pull(centre) / distance(centre).powi(3)).sqrt())
            };
            round(heaviest, &|centre| settings.gravitation() * centre.mass())
                + round(most_charged, &|centre| settings.coulomb() * centre.charge().abs() * per_mass)
                + per_mass * settings.magnetic().abs()
        };
        let falling = free().map(|body| {
            (body.gravity_in(settings) + body.charge() / body.mass() * settings.electric()).length()
        });
        let pushed =
            world.forces().iter().filter_map(|it| Some(it.force.length() / world.body(it.on.body?)?.mass()));
        let linked = world.links().iter().map(|link| match link.kind {
            LinkKind::Spring { stiffness, .. } => {
                let held = [link.a, link.b].into_iter().filter_map(|end| world.body(end.body?));
                greatest(held.map(|body| (stiffness / body.mass()).sqrt()))
            }
            LinkKind::Pin { motor: Some(motor), .. } => motor.speed.abs(),
            _ => 0.0,
        });
        Self {
            time_scale: settings.time_scale(),
            size: extent(world),
            speed: greatest(bodies.iter().map(|body| body.velocity().length())),
            acceleration: greatest(falling.chain(pushed)),
            orbiting: greatest(free().map(orbiting)),
            stirring: greatest(linked.chain(bodies.iter().map(|body| body.spin().abs()))),
        }
    }

    /// A round time scale, if the scene needs another. What crosses its own size in a flash may still be
    /// watched in a view that is `view_size` m across.
    pub fn better_time_scale(&self, view_size: f64) -> Option<f64> {
        let across =
            |size: f64| (self.speed / size).max((self.acceleration / size).sqrt()).max(self.orbiting);
        let (near, far) = (across(self.size), across(self.size.max(view_size)));
        let pace = if far * self.time_scale > WATCHABLE[1] {
            far
        } else if near.max(self.stirring) * self.time_scale < WATCHABLE[0] {
            if near > 0.0 { near } else { self.stirring }
        } else {
            return None;
        };
        let unit = Multiple::suiting(EASY / pace, "s").size;
        let round = number::rounded(number::round_above(EASY / pace / unit) * unit, 12);
        TIME_SCALES.contains(&round).then_some(round)
    }
}

fn greatest(values: impl Iterator<Item = f64>) -> f64 {
    values.fold(0.0, f64::max)
}
