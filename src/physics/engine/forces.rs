//! What acts on a body from outside: gravity, damping, applied forces and the pointer.

use glam::DVec2;

use super::movers::{Flags, Movers, Role, Slot, place_of};
use crate::geometry::{Path, Pose};
use crate::limits::MAX_MAGNITUDE;
use crate::physics::tolerances::{DRAG_ANGULAR_DAMPING, DRAG_FREQUENCY, DRAG_STRETCH};
use crate::physics::{Body, Grab, Motion, Settings, World};

/// A velocity's and a spin's rates of change, in m/s² and rad/s².
pub type Acceleration = Motion;

/// The outside forces on one body, as accelerations.
#[derive(Clone, Copy, Debug, Default)]
pub struct Forces {
    /// Gravity, applied forces and the pointer together.
    pub steady: Acceleration,
    /// In 1/s.
    pub damping: f64,
    /// In 1/s.
    pub angular_damping: f64,
}

/// (1 − e⁻ˣ)/x: the share of a steady force's effect that is left after x damping times.
pub fn relaxation(x: f64) -> f64 {
    if x > 0.0 { (-libm::expm1(-x) / x).max(1e-100) } else { 1.0 }
}

impl Forces {
    #[inline]
    pub fn of(body: &Body, settings: &Settings, pull: Option<&AppliedLoad>) -> Self {
        let (moves, turns) = (body.mass().is_finite(), body.inertia().is_finite());
        let takes_all = !(moves && turns) && body.accel_static();
        let mut forces = Self::default();
        if moves || takes_all {
            (forces.steady.velocity, forces.damping) = (body.gravity_in(settings), body.damping_in(settings));
        }
        if turns || takes_all {
            forces.angular_damping = body.angular_damping_in(settings);
        }
        if let Some(pull) = pull {
            forces.steady.velocity += pull.force / body.mass();
            forces.steady.spin += pull.torque / body.inertia();
            if pull.drag.is_some() && !moves {
                (forces.steady.velocity, forces.damping) = (DVec2::ZERO, 0.0);
            }
        }
        forces
    }

    pub fn is_damped(&self) -> bool {
        self.damping > 0.0 || self.angular_damping > 0.0
    }

    /// The exact change of motion over `duration` s, divided by that time: stable at any damping.
    #[inline]
    pub fn mean_acceleration(&self, motion: Motion, duration: f64) -> Acceleration {
        if !self.is_damped() {
            return self.steady;
        }
        let (linear, angular) =
            (relaxation(self.damping * duration), relaxation(self.angular_damping * duration));
        Acceleration {
            velocity: linear * self.steady.velocity
                - (linear * self.damping).min(1.0 / duration) * motion.velocity,
            spin: angular * self.steady.spin
                - (angular * self.angular_damping).min(1.0 / duration) * motion.spin,
        }
    }
}

pub fn acceleration_of(path: &Path) -> Acceleration {
    Acceleration { velocity: path.acceleration, spin: path.angular_acceleration }
}

pub fn accelerate(path: &mut Path, acceleration: Acceleration) {
    (path.acceleration, path.angular_acceleration) = (acceleration.velocity, acceleration.spin);
}

/// How far a path has moved (m) and turned (radians) by `time`.
pub fn travel(path: &Path, time: f64) -> Motion {
    Motion { velocity: path.shift(time), spin: path.turn(time) }
}

/// The move (m) and the turn (radians) that lead from one pose to another.
#[inline]
pub fn travel_between(from: Pose, to: Pose) -> Motion {
    Motion { velocity: to.position - from.position, spin: to.angle - from.angle }
}

impl Movers<'_> {
    pub fn forces(&self, slot: Slot) -> Forces {
        self.body(slot).map_or_else(Forces::default, |body| {
            Forces::of(body, self.settings, self.pulls.on(place_of(slot)))
        })
    }

    /// The energy, in J, that damping takes from a free mover on its path until `time`.
    #[inline]
    pub fn damping_loss(&self, slot: Slot, time: f64) -> f64 {
        let mover = &self[slot];
        if !mover.is(Flags::DAMPED) || mover.role != Role::Free {
            return 0.0;
        }
        mover.work_of(self.forces(slot).steady - acceleration_of(&mover.path), travel(&mover.path, time))
    }

    /// Gives a mover its free flight for the rest of the slice.
    pub fn fly(&mut self, slot: Slot) {
        let left = (self.duration - self[slot].path.start).max(1e-9 * self.duration);
        let acceleration = self.forces(slot).mean_acceleration(self[slot].motion(), left);
        accelerate(&mut self[slot].path, acceleration);
    }
}

/// What the user does to one body through this slice.
#[derive(Clone, Copy, Debug)]
pub struct AppliedLoad {
    pub place: usize,
    /// In N.
    pub force: DVec2,
    /// In N·m.
    pub torque: f64,
    drag: Option<Grab>,
    /// What a dragged body of infinite mass gets back, in m/s.
    own_velocity: DVec2,
}

/// The pulls of this step, by place.
#[derive(Debug, Default)]
pub struct Pulls(Vec<AppliedLoad>);

impl Pulls {
    pub fn all(&self) -> &[AppliedLoad] {
        &self.0
    }

    #[inline]
    pub fn on(&self, place: usize) -> Option<&AppliedLoad> {
        self.0.binary_search_by_key(&place, |pull| pull.place).ok().map(|index| &self.0[index])
    }

    /// Gathers the pulls, and sends dragged bodies of infinite mass on their way to the pointer.
    pub fn begin(&mut self, world: &mut World, grabs: &[Grab], duration: f64) {
        let pull = |place: usize, drag: Option<Grab>| AppliedLoad {
            place,
            force: DVec2::ZERO,
            torque: 0.0,
            drag,
            own_velocity: world.bodies()[place].velocity,
        };
        self.0.clear();
        let is_sound = |drag: &&Grab| drag.grip.is_finite() && drag.target.is_finite();
        self.0.extend(
            grabs
                .iter()
                .filter(is_sound)
                .filter_map(|&drag| Some(pull(world.body_place(drag.body)?, Some(drag)))),
        );
        if world.memory.was_disturbed() {
            let is_pushed = |place: &usize| world.bodies()[*place].applied() != (DVec2::ZERO, 0.0);
            self.0.extend((0..world.bodies().len()).filter(is_pushed).map(|place| pull(place, None)));
        }
        self.0.sort_by_key(|pull| pull.place);
        self.0.dedup_by_key(|pull| pull.place);
        for pull in &self.0 {
            let body = &mut world.bodies.items_mut()[pull.place];
            if let Some(drag) = pull.drag.filter(|_| body.mass().is_infinite()) {
                let way = drag.target - body.pose().to_world(drag.grip);
                body.velocity =
                    (way / duration).clamp(DVec2::splat(-MAX_MAGNITUDE), DVec2::splat(MAX_MAGNITUDE));
            }
        }
    }

    /// Sets each pull's force for the coming slice.
    pub fn aim(&mut self, world: &World, duration: f64) {
        for pull in &mut self.0 {
            let body = &world.bodies()[pull.place];
            (pull.force, pull.torque) = body.applied();
            if let Some(drag) = pull.drag.filter(|_| body.mass().is_finite()) {
                let (force, torque) = pointer_spring(body, drag, body.gravity_in(&world.settings), duration);
                pull.force += force;
                pull.torque += torque;
            }
        }
    }

    pub fn end(&self, world: &mut World) {
        for pull in &self.0 {
            let body = &mut world.bodies.items_mut()[pull.place];
            body.clear_applied();
            if pull.drag.is_some() && body.mass().is_infinite() {
                body.velocity = pull.own_velocity;
            }
        }
    }
}

/// The force (N) and torque (N·m) of a critically damped spring from the grip to the pointer.
fn pointer_spring(body: &Body, drag: Grab, gravity: DVec2, duration: f64) -> (DVec2, f64) {
    let frequency = DRAG_FREQUENCY.min(0.4 / duration);
    let arm = DVec2::from_angle(body.angle).rotate(drag.grip);
    let (stretch, lever) = (drag.target - body.position - arm, arm.perp());
    let wanted = frequency * (frequency * stretch - 2.0 * (body.velocity + body.spin * lever));
    let wanted = wanted.clamp_length_max(frequency * frequency * DRAG_STRETCH * body.reach()) - gravity
        + body.spin * body.spin * arm;
    // Across the arm the grip gives way more easily, since the body also turns.
    let turning = body.mass() / body.inertia();
    let force = body.mass()
        * (wanted - lever * (turning * lever.dot(wanted) / (1.0 + turning * lever.length_squared())));
    let braking =
        if body.inertia().is_finite() { DRAG_ANGULAR_DAMPING * body.inertia() * body.spin } else { 0.0 };
    (force, arm.perp_dot(force) - braking)
}
