//! Archimedes' law: water lifts a body by the weight of what it displaces, at that part's centroid.
//! Its energy is in the totals.

use glam::DVec2;

use super::submerged::submerged_part;
use crate::physics::engine::error_control::STABLE;
use crate::physics::engine::forces::wrench::Wrench;
use crate::physics::model::Model;
use crate::physics::{Body, Settings};

#[derive(Clone, Copy, Debug, Default)]
pub struct Buoyancy {
    pub wrench: Wrench,
    /// The water's damping times the share of the body that is in it, in 1/s.
    pub damping: f64,
    /// The work of pushing it in so far, in J.
    pub potential: f64,
}

pub fn acts_on(body: &Body, settings: &Settings) -> bool {
    settings.water().is_some() && (body.mass().is_finite() || body.inertia().is_finite())
}

/// The water's weight, in N/m². Its surface is level, so only the vertical part of gravity counts.
fn specific_weight(settings: &Settings) -> f64 {
    settings.water().map_or(0.0, |water| (-water.density * settings.gravity().y).clamp(-1e200, 1e200))
}

/// A bound on how fast the body bobs or rolls at the surface, in rad/s.
pub fn frequency(body: &Body, settings: &Settings) -> f64 {
    let width = if body.area() > 0.0 { 2.0 * body.reach() } else { 0.0 };
    let rolling = if body.disc_radius().is_some() { 0.0 } else { width * width / (12.0 * body.inertia()) };
    (specific_weight(settings).abs() * width).sqrt() * rolling.max(1.0 / body.mass()).sqrt()
}

/// The share of its true buoyancy that a body gets: below 1 only if no slice could follow it.
pub fn stable_share(body: &Body, model: &Model) -> f64 {
    let shortest = model.settings.step_duration() / f64::from(model.most_slices());
    (0.5 * STABLE / (frequency(body, &model.settings) * shortest)).powi(2).min(1.0)
}

pub fn on(body: &Body, model: &Model) -> Buoyancy {
    let settings = &model.settings;
    let Some(water) = settings.water().filter(|_| acts_on(body, settings)) else {
        return Buoyancy::default();
    };
    let part = submerged_part(body, water.level);
    if part.share == 0.0 {
        return Buoyancy::default();
    }
    let weight = specific_weight(settings) * stable_share(body, model);
    Buoyancy {
        wrench: Wrench { force: DVec2::new(0.0, weight * part.area), torque: weight * part.moment.x },
        damping: water.damping * part.share,
        potential: -weight * part.moment.y,
    }
}
