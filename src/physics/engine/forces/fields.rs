//! The forces that have a potential, and so depend on nothing but where the bodies are.

use glam::DVec2;

use super::laws::buoyancy::{self, Buoyancy};
use super::laws::electric::{self, Charges};
use super::laws::gravitation::Gravitation;
use super::wrench::Wrench;
use crate::physics::model::Model;
use crate::physics::{Body, Settings, Totals};

/// What they do to one body.
#[derive(Clone, Copy, Debug, Default)]
pub struct FieldForces {
    /// In N.
    pub gravitation: DVec2,
    /// In N.
    pub electric: DVec2,
    pub buoyancy: Buoyancy,
    /// Of typed potentials.
    pub typed: Wrench,
}

impl FieldForces {
    pub fn sum(&self) -> Wrench {
        self.buoyancy.wrench + self.typed + Wrench { force: self.gravitation + self.electric, torque: 0.0 }
    }
}

/// Keeps the sums over pairs, which are only taken anew once a body has moved.
#[derive(Debug, Default)]
pub struct Fields {
    gravitation: Gravitation,
    charges: Charges,
}

impl Fields {
    pub fn act_on(body: &Body, settings: &Settings) -> bool {
        body.charge() != 0.0
            || settings.gravitation() > 0.0 && body.mass().is_finite()
            || buoyancy::acts_on(body, settings)
    }

    pub fn update(&mut self, model: &Model) {
        self.gravitation.update(model);
        self.charges.update(model);
    }

    /// As of the last update.
    pub fn on(&self, place: usize, model: &Model) -> FieldForces {
        FieldForces {
            gravitation: self.gravitation.force(place, model),
            electric: self.charges.force(place, model),
            buoyancy: buoyancy::on(&model.bodies.items()[place], model),
            typed: Wrench::default(),
        }
    }

    /// Fills in the potentials as they are now, held to a size that can be summed.
    pub fn add_potentials(&self, model: &Model, totals: &mut Totals) {
        let afloat = if model.settings.water().is_some() { model.bodies.items() } else { &[] };
        [totals.attraction, totals.charges, totals.electric_field, totals.buoyancy] = [
            self.gravitation.potential(model),
            self.charges.potential(model),
            electric::field_potential(model),
            afloat.iter().fold(0.0, |sum, body| sum + buoyancy::on(body, model).potential),
        ]
        .map(|joules| joules.clamp(-1e300, 1e300));
    }
}
