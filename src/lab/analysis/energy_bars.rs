//! Where the energy is at this moment, of the world or of some bodies.

use crate::lab::instruments::probe::Reading;
use crate::physics::{Body, BodyId, Observed, World};

/// All in J.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct EnergyBars {
    pub moving: f64,
    pub turning: f64,
    /// Of the world, all that is not in springs. Of some bodies, that of their height.
    pub potential: f64,
    /// Of some bodies, that of the springs which hold any of them.
    pub spring: f64,
    /// Of some bodies, all that they have less than at the start, wherever it has gone.
    pub lost: f64,
}

/// The gravitational energy that they would have at that height, in m.
fn at_height<'a>(bodies: impl Iterator<Item = &'a Body>, world: &World, height: f64) -> f64 {
    let free = bodies.filter(|body| body.mass().is_finite());
    free.map(|body| -body.mass() * body.gravity_in(world.settings()).y * height).sum()
}

impl EnergyBars {
    /// The ledger's entries, with heights counted from `zero` m.
    pub fn of_world(reading: &Reading<'_>, zero: f64) -> Self {
        let (world, totals) = (reading.world, reading.totals());
        let potential = totals.potential() - totals.spring - at_height(world.bodies().iter(), world, zero);
        Self {
            moving: totals.moving,
            turning: totals.turning,
            potential,
            spring: totals.spring,
            lost: reading.ledger().lost(),
        }
    }

    /// `ids` are in ascending order.
    pub fn of_bodies(ids: &[BodyId], world: &World, start: &World, zero: f64) -> Self {
        let held = |world: &World| {
            let bodies = ids.iter().filter_map(|&id| world.body(id));
            let sum = |of: &dyn Fn(&Body) -> f64| bodies.clone().map(of).sum::<f64>();
            Self {
                moving: sum(&Body::moving_energy),
                turning: sum(&Body::turning_energy),
                potential: sum(&|body| body.gravitational_energy(world.settings()))
                    - at_height(bodies.clone(), world, zero),
                spring: world.spring_energy(|link| {
                    link.a.body.into_iter().chain(link.b.body).any(|id| ids.binary_search(&id).is_ok())
                }),
                lost: 0.0,
            }
        };
        let now = held(world);
        Self { lost: held(start).total() - now.total(), ..now }
    }

    pub fn total(&self) -> f64 {
        self.moving + self.turning + self.potential + self.spring + self.lost
    }
}
