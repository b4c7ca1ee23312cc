//! What acts on the bodies of a world that has not been stepped since it was loaded or edited.
//!
//! A copy of the world takes two very short steps, so the engine itself answers, for every kind of force, link and
//! contact. The first takes the impulses that mend velocities, and the second tells the forces. Each gives the mean
//! acceleration over it, and the two are extrapolated back to the moment of release: a₀ = (3·a₁ − a₂) / 2.

use std::cell::OnceCell;

use glam::DVec2;

use super::acting::{ActingForce, ForceKind};
use super::lookahead::{Lookahead, is_too_fast};
use crate::limits::MAX_RATE;
use crate::physics::body::BodyId;
use crate::physics::{Body, World};

/// From one step to the next, a force that grows from nothing triples. A greater ratio is an impulse, as
/// when a body strikes at once or a link mends a velocity.
const GREATEST_RATIO: f64 = 3.1;
/// An acceleration below this share of what is extrapolated away, or of gravity, is only error.
const NEGLIGIBLE: f64 = 1e-5;
/// The steps that soft or reflected contacts get to take up their load, at the world's own rate.
const SETTLING_STEPS: u32 = 24;
/// A body that has then moved, and changed its speed, by less than this share of a free fall is at rest.
const AT_REST: f64 = 0.05;
/// A world with more bodies and links takes those steps only when its forces are asked for.
const MOST_SETTLED_AT_ONCE: usize = 1_000;

/// Makes a copy of a world that steps at some rate.
type Copier = fn(&World, f64) -> Lookahead;

#[derive(Debug)]
pub struct Release {
    start: World,
    copier: Copier,
    /// The copy after its short steps.
    soon: World,
    /// Another, once its contacts have taken up their load.
    settled: OnceCell<World>,
    /// In m/s², in the bodies' order.
    accelerations: Vec<DVec2>,
}

impl Release {
    /// Within a small budget of work, so it may find nothing.
    pub fn of(world: &World) -> Self {
        if !is_too_fast(world, MAX_RATE) {
            return Self::by(Lookahead::of, world);
        }
        let falling = |body: &Body| {
            if body.mass().is_finite() { body.gravity_in(world.settings()) } else { DVec2::ZERO }
        };
        let accelerations = world.bodies().iter().map(falling).collect();
        Self {
            start: world.clone(),
            copier: Lookahead::of,
            soon: world.clone(),
            settled: OnceCell::from(world.clone()),
            accelerations,
        }
    }

    fn by(copier: Copier, world: &World) -> Self {
        let mut copy = copier(world, MAX_RATE);
        copy.world.record_forces(true);
        copy.step();
        let mut accelerations: Vec<DVec2> = copy.world.bodies().iter().map(Body::acceleration).collect();
        copy.step();
        for (first, body) in accelerations.iter_mut().zip(copy.world.bodies()) {
            *first = extrapolate(*first, body.acceleration(), body.gravity_in(world.settings()).length());
        }
        let is_small =
            world.bodies().len() + world.links().len() <= MOST_SETTLED_AT_ONCE && !copy.is_jammed();
        let mut release = Self {
            start: world.clone(),
            copier,
            soon: copy.world,
            settled: OnceCell::new(),
            accelerations: Vec::new(),
        };
        // A huge or a lossless pile trembles as it takes up its load. That is no force to show.
        let time = f64::from(SETTLING_STEPS) * world.settings().step_duration();
        let settled = is_small.then(|| release.settled()).flatten().map_or(&[][..], World::bodies);
        for ((acceleration, before), after) in accelerations.iter_mut().zip(world.bodies()).zip(settled) {
            let speed = AT_REST * before.gravity_in(world.settings()).length() * time;
            if after.velocity().distance(before.velocity()) < speed
                && after.position().distance(before.position()) < 0.5 * speed * time
            {
                *acceleration = DVec2::ZERO;
            }
        }
        release.accelerations = accelerations;
        release
    }

    /// `None` unless some contacts are soft or reflected, and so take a while to bear their load.
    fn settled(&self) -> Option<&World> {
        let settle = || {
            let mut copy = (self.copier)(&self.start, self.start.settings().rate());
            for step in 1..=SETTLING_STEPS {
                copy.world.record_forces(step == SETTLING_STEPS);
                copy.step();
            }
            copy.world
        };
        self.soon
            .solver
            .contacts()
            .any(|contact| contact.is_soft || contact.is_reflected)
            .then(|| self.settled.get_or_init(settle))
    }

    /// For its tensions and contact forces.
    pub fn world(&self) -> &World {
        self.settled.get().unwrap_or(&self.soon)
    }

    /// Of the body at that place, in m/s².
    pub fn acceleration(&self, place: usize) -> Option<DVec2> {
        self.accelerations.get(place).copied()
    }

    /// As [`World::acting_forces`].
    pub fn forces(&self) -> Vec<ActingForce> {
        let mut forces = self.soon.logged_forces().unwrap_or_default();
        if let Some(settled) = self.settled() {
            // Only what touches something now is in a pile; the rest would have flown on meanwhile.
            let mut touching: Vec<_> = forces
                .iter()
                .filter(|force| force.kind == ForceKind::Normal)
                .map(|force| force.body)
                .collect();
            touching.sort_unstable();
            let settles = |force: &ActingForce| {
                matches!(
                    force.kind,
                    ForceKind::Normal
                        | ForceKind::Friction
                        | ForceKind::RollingResistance
                        | ForceKind::Impact
                        | ForceKind::Link
                ) && touching.binary_search(&force.body).is_ok()
            };
            forces.retain(|force| !settles(force));
            forces.extend(settled.logged_forces().into_iter().flatten().filter(settles));
            forces.sort_by_key(|force| (self.start.body_place(force.body), force.kind));
        }
        forces
    }
}

/// The acceleration at the start of two steps, from its means over them. All are in m/s².
fn extrapolate(first: DVec2, second: DVec2, gravity: f64) -> DVec2 {
    let [lesser, greater] = if first.length() < second.length() { [first, second] } else { [second, first] };
    let (found, change) = if greater.length() <= GREATEST_RATIO * lesser.length() {
        (1.5 * first - 0.5 * second, first.distance(second))
    } else {
        (lesser, 0.0)
    };
    DVec2::select(found.abs().cmplt(DVec2::splat(NEGLIGIBLE * gravity.max(change))), DVec2::ZERO, found)
}

impl World {
    /// Each force on each body of finite mass, in the bodies' order. A body's forces add up to its mass
    /// times its acceleration, and their torques to its inertia times its angular acceleration. A couple has no force.
    ///
    /// They are the means over the last step if [`Self::record_forces`] was on for it, and nothing was
    /// edited since. Otherwise they are those that act on release, which takes a few steps of a copy.
    ///
    /// ```
    /// use carom::{ForceKind, Scene};
    ///
    /// let text = "(world: (gravity: (0, -10), walls: (min: (-5, 0), max: (5, 5))), bodies: [(pos: (0, 0.5))])";
    /// let forces = text.parse::<Scene>()?.world.acting_forces();
    /// assert_eq!((forces[0].kind, forces[1].kind), (ForceKind::Weight, ForceKind::Normal));
    /// assert!((forces[1].force.y - 10.0).abs() < 1e-6);
    /// # Ok::<(), carom::SceneError>(())
    /// ```
    pub fn acting_forces(&self) -> Vec<ActingForce> {
        self.logged_forces().unwrap_or_else(|| Release::by(Lookahead::unbounded, self).forces())
    }

    /// The mean of the step that [`Self::logged_forces`] tells of, in rad/s².
    pub(crate) fn logged_angular_acceleration(&self, id: BodyId) -> Option<f64> {
        self.last_step()?.angular_acceleration(self.body_place(id)?, &self.model)
    }

    /// Those of the last step.
    pub(crate) fn logged_forces(&self) -> Option<Vec<ActingForce>> {
        self.last_step()?.acting_forces(&self.model, &self.solver)
    }
}
