//! Forces that the user applies, through the library or the pointer. Their work is booked as
//! `added_by_user`.

use glam::DVec2;

use super::grab;
use crate::physics::Body;
use crate::physics::engine::kinematics::Acceleration;
use crate::physics::model::Model;
use crate::physics::report::Grab;

/// What the user does to one body through this slice.
#[derive(Clone, Copy, Debug)]
pub struct AppliedLoad {
    pub place: usize,
    /// In N.
    force: DVec2,
    /// In N·m.
    torque: f64,
    grab: Option<Grab>,
    /// What a grabbed body of infinite mass gets back after the step, in m/s.
    own_velocity: DVec2,
}

impl AppliedLoad {
    pub fn is_grab(&self) -> bool {
        self.grab.is_some()
    }

    pub fn acceleration(&self, body: &Body) -> Acceleration {
        Acceleration { velocity: self.force / body.mass(), spin: self.torque / body.inertia() }
    }
}

/// The loads of this step, in the order of their bodies.
#[derive(Debug, Default)]
pub struct AppliedLoads(Vec<AppliedLoad>);

impl AppliedLoads {
    pub fn all(&self) -> &[AppliedLoad] {
        &self.0
    }

    #[inline]
    pub fn on(&self, place: usize) -> Option<&AppliedLoad> {
        self.0.binary_search_by_key(&place, |load| load.place).ok().map(|index| &self.0[index])
    }

    /// Gathers the loads of a step of `duration` s, and sends grabbed bodies of infinite mass toward the
    /// pointer. Only an edit can have applied a force, so without one the bodies are not looked through.
    pub fn begin_step(&mut self, model: &mut Model, grabs: &[Grab], was_edited: bool, duration: f64) {
        let bodies = model.bodies.items();
        let load = |place: usize, grab: Option<Grab>| AppliedLoad {
            place,
            force: DVec2::ZERO,
            torque: 0.0,
            grab,
            own_velocity: bodies[place].velocity,
        };
        self.0.clear();
        let grabs = grabs.iter().filter(|grab| grab.grip.is_finite() && grab.target.is_finite());
        self.0.extend(grabs.filter_map(|&grab| Some(load(model.bodies.place(grab.body.0)?, Some(grab)))));
        if was_edited {
            let is_pushed = |place: &usize| bodies[*place].applied() != (DVec2::ZERO, 0.0);
            self.0.extend((0..bodies.len()).filter(is_pushed).map(|place| load(place, None)));
        }
        self.0.sort_by_key(|load| load.place);
        self.0.dedup_by_key(|load| load.place);
        for load in &self.0 {
            let body = &mut model.bodies.items_mut()[load.place];
            if let Some(grab) = load.grab.filter(|_| body.mass().is_infinite()) {
                body.velocity = grab::velocity(body, grab, duration);
            }
        }
    }

    /// Sets each load's force for a slice of `duration` s.
    pub fn evaluate(&mut self, model: &Model, duration: f64) {
        for load in &mut self.0 {
            let body = &model.bodies.items()[load.place];
            (load.force, load.torque) = body.applied();
            if let Some(grab) = load.grab.filter(|_| body.mass().is_finite()) {
                let (force, torque) = grab::spring(body, grab, body.gravity_in(&model.settings), duration);
                load.force += force;
                load.torque += torque;
            }
        }
    }

    pub fn end_step(&self, bodies: &mut [Body]) {
        for load in &self.0 {
            let body = &mut bodies[load.place];
            body.clear_applied();
            if load.is_grab() && body.mass().is_infinite() {
                body.velocity = load.own_velocity;
            }
        }
    }
}
