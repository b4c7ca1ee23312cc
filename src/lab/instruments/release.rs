//! What acts on the bodies of a world that has not been stepped since it was loaded or edited.
//!
//! A copy of the world takes two very short steps, so the engine itself answers, for every kind of
//! force, link and contact. Each step gives the mean acceleration over it, which is that of its middle.
//! The two are extrapolated back to the moment of release: a₀ = (3·a₁ − a₂) / 2.

use glam::DVec2;

use super::rehearsal::{Rehearsal, is_too_fast};
use crate::limits::MAX_RATE;
use crate::physics::{Body, BodyId, World};

/// A world with more bodies and links than this keeps its own rate, and takes only the two steps.
const MOST_BODIES: usize = 1_000;
/// From one step to the next, a force that grows from nothing triples. A greater ratio is an impulse, as
/// when a body strikes at once or a link mends a velocity.
const GREATEST_RATIO: f64 = 3.1;
/// A change of acceleration this many times the next one is a jump.
const JUMP: f64 = 10.0;
/// An acceleration below this share of what is extrapolated away, or of gravity, is only error.
const NEGLIGIBLE: f64 = 1e-5;
/// The steps that a pile gets to take up its load, at the world's own rate.
const SETTLING_STEPS: u32 = 12;
/// A body that has then moved, and changed its speed, by less than this share of a free fall is at rest.
const AT_REST: f64 = 0.05;

#[derive(Debug)]
pub struct Release {
    /// The copy, after its steps.
    world: World,
    /// In m/s², in the bodies' order.
    accelerations: Vec<DVec2>,
}

impl Release {
    pub fn of(world: &World) -> Self {
        if is_too_fast(world, MAX_RATE) {
            let falling = |body: &Body| {
                if body.mass().is_finite() { body.gravity_in(world.settings()) } else { DVec2::ZERO }
            };
            return Self {
                world: world.clone(),
                accelerations: world.bodies().iter().map(falling).collect(),
            };
        }
        let is_large = world.bodies().len() + world.links().len() > MOST_BODIES;
        let mut copy = Rehearsal::of(world, if is_large { world.settings().rate() } else { MAX_RATE });
        let accelerations = two_steps(&mut copy);
        if is_large || copy.is_jammed() || !copy.world.has_settling_contacts() {
            Self { world: copy.world, accelerations }
        } else {
            Self::of_pile(world)
        }
    }

    /// A huge or a lossless pile trembles as it takes up its load. That is no force to show.
    fn of_pile(start: &World) -> Self {
        let mut copy = Rehearsal::of(start, start.settings().rate());
        let mut accelerations = two_steps(&mut copy);
        (2..SETTLING_STEPS).take_while(|_| copy.step()).count();
        let (time, world) = (f64::from(SETTLING_STEPS) / start.settings().step_frequency(), copy.world);
        for ((acceleration, before), after) in
            accelerations.iter_mut().zip(start.bodies()).zip(world.bodies())
        {
            let speed = AT_REST * before.gravity_in(start.settings()).length() * time;
            if after.velocity().distance(before.velocity()) < speed
                && after.position().distance(before.position()) < 0.5 * speed * time
            {
                *acceleration = DVec2::ZERO;
            }
        }
        Self { world, accelerations }
    }

    /// For its tensions and contact forces.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// In m/s².
    pub fn acceleration(&self, id: BodyId) -> Option<DVec2> {
        self.world.body_place(id).map(|place| self.accelerations[place])
    }
}

/// Each body's acceleration at their start, in m/s².
fn two_steps(copy: &mut Rehearsal) -> Vec<DVec2> {
    copy.step();
    let mut accelerations: Vec<DVec2> = copy.world.bodies().iter().map(Body::acceleration).collect();
    copy.step();
    let seconds: Vec<DVec2> = copy.world.bodies().iter().map(Body::acceleration).collect();
    // A contact that breaks away holds with its static friction through the first step. A third step tells
    // that jump from a steady change.
    let has_static_friction = copy.world.settings().static_friction().is_some()
        || copy.world.bodies().iter().any(|body| body.static_friction().is_some());
    let has_third = has_static_friction && copy.step();
    for ((first, second), body) in accelerations.iter_mut().zip(seconds).zip(copy.world.bodies()) {
        if has_third && first.distance(second) > JUMP * second.distance(body.acceleration()) {
            *first = 2.0 * second - body.acceleration();
        }
        *first = extrapolate(*first, second, body.gravity_in(copy.world.settings()).length());
    }
    accelerations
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
