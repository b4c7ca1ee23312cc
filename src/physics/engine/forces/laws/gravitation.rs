//! Newton's gravitation between the centres of all bodies of finite mass. Its energy is in the totals.

use glam::DVec2;

use crate::physics::engine::forces::attraction::{Attraction, Source};
use crate::physics::model::Model;

#[derive(Debug, Default)]
pub struct Gravitation(Attraction);

fn sources(model: &Model) -> impl Iterator<Item = Source> + Clone {
    let bodies = if model.settings.gravitation() > 0.0 { model.bodies.items() } else { &[] };
    let massive = bodies.iter().enumerate().filter(|(_, body)| body.mass().is_finite());
    massive.map(|(place, body)| Source::of(place, body, body.mass()))
}

impl Gravitation {
    pub fn update(&mut self, model: &Model) {
        self.0.update(sources(model));
    }

    /// On the body at `place` as of the last update, in N.
    pub fn force(&self, place: usize, model: &Model) -> DVec2 {
        model.settings.gravitation() * self.0.pull(place)
    }

    /// −Σ G·m·m′/r, in J.
    pub fn potential(&self, model: &Model) -> f64 {
        0.0 - model.settings.gravitation() * self.0.depth_of(sources(model))
    }
}
