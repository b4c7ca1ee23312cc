//! What acts on one body beyond its weight and its damping.

use glam::DVec2;

use super::laws::damping::{Damping, relaxation};
use super::laws::{drag, gravity, magnetic};
use super::wrench::Wrench;
use crate::physics::engine::kinematics::Acceleration;
use crate::physics::model::Model;
use crate::physics::reports::types::Grab;
use crate::physics::{Body, Motion};

/// It holds through one slice.
#[derive(Clone, Copy, Debug, Default)]
pub struct AppliedLoad {
    pub place: usize,
    /// From the pointer, and from a program for one step. Its work is booked as `added_by_user`.
    pub by_user: Wrench,
    pub(super) grab: Option<Grab>,
    /// What a grabbed body of infinite mass gets back after the step, in m/s.
    pub(super) own_velocity: DVec2,
    /// By gravitation, charge and buoyancy.
    pub by_fields: Acceleration,
    /// By the world's applied forces.
    pub by_forces: Acceleration,
    /// In m/s².
    pub by_magnetic: DVec2,
    /// What a formula moves it by, in the place of all else.
    pub by_drive: Option<Acceleration>,
    /// By drag and water.
    pub damping: Damping,
    /// It changes with time, so it differs from the last slice's even if nothing has moved.
    pub is_changing: bool,
    /// A contact or a link held the body in the last slice.
    pub(super) is_held: bool,
    /// A contact did.
    pub(super) rests: bool,
}

impl AppliedLoad {
    pub fn is_grab(&self) -> bool {
        self.grab.is_some()
    }

    /// By the user.
    pub fn acceleration(&self, body: &Body) -> Acceleration {
        Acceleration {
            velocity: self.by_user.force / body.mass(),
            spin: self.by_user.torque / body.inertia(),
        }
    }

    /// Sets drag, the water's damping of `wetness` 1/s, and the magnetic force, once all else is known.
    pub(super) fn add_velocity_laws(&mut self, body: &Body, wetness: f64, model: &Model, duration: f64) {
        let settings = &model.settings;
        self.damping = Damping::on_finite_parts(wetness, body);
        let (per_mass, turning_rate) =
            (drag::per_mass(body, settings), magnetic::turning_rate(body, settings));
        if per_mass == 0.0 && turning_rate == 0.0 {
            return;
        }
        let steady =
            gravity::acceleration(body, settings) + self.acceleration(body) + self.by_fields + self.by_forces;
        let mut damping = Damping::of(body, settings) + self.damping;
        let free_speed = (body.velocity + 0.5 * duration * steady.velocity).length();
        let drag = drag::rate(per_mass, free_speed, damping.linear, duration);
        self.damping.linear += drag;
        damping.linear += drag;
        // What holds a body cancels its other forces, or a block at rest would feel the field.
        let motion = Motion { velocity: body.velocity, spin: body.spin };
        let free = if self.is_held {
            DVec2::ZERO
        } else {
            damping.mean_acceleration(steady, motion, duration).velocity
        };
        let time = 0.5 * duration * relaxation(damping.linear * duration);
        self.by_magnetic = magnetic::acceleration(turning_rate, body.velocity + 0.5 * duration * free, time);
    }
}
