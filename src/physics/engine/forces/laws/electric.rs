//! Coulomb's law between charges, and the uniform electric field. Their energies are in the totals.

use glam::DVec2;

use crate::physics::engine::forces::attraction::{Attraction, Source};
use crate::physics::model::Model;

/// What bodies of infinite mass do to each other is no part of the world's energy, so it is taken out.
#[derive(Debug, Default)]
pub struct Charges {
    all: Attraction,
    fixed: Attraction,
}

fn sources(model: &Model, only_fixed: bool) -> impl Iterator<Item = Source> + Clone {
    let bodies = if model.settings.coulomb() > 0.0 { model.bodies.items() } else { &[] };
    (bodies.iter().enumerate())
        .filter(move |(_, body)| body.charge() != 0.0 && (body.mass().is_infinite() || !only_fixed))
        .map(|(place, body)| Source::of(place, body, body.charge()))
}

impl Charges {
    pub fn update(&mut self, model: &Model) {
        self.all.update(sources(model, false));
        self.fixed.update(sources(model, true));
    }

    /// Of the other charges and the field on the body at `place`, as of the last update, in N.
    pub fn force(&self, place: usize, model: &Model) -> DVec2 {
        let (body, settings) = (&model.bodies.items()[place], &model.settings);
        let by_field =
            if body.mass().is_finite() { body.charge() * settings.electric() } else { DVec2::ZERO };
        by_field + settings.coulomb() * (self.fixed.pull(place) - self.all.pull(place))
    }

    /// Σ k·q·q′/r, in J.
    pub fn potential(&self, model: &Model) -> f64 {
        let depth = self.all.depth_of(sources(model, false)) - self.fixed.depth_of(sources(model, true));
        model.settings.coulomb() * depth
    }
}

/// −Σ q·E·position, in J.
pub fn field_potential(model: &Model) -> f64 {
    let field = model.settings.electric();
    let bodies = if field == DVec2::ZERO { &[] } else { model.bodies.items() };
    let movable = bodies.iter().filter(|body| body.mass().is_finite());
    movable.fold(0.0, |sum, body| sum - body.charge() * field.dot(body.position))
}
