//! What a world tells of itself: totals, and the record of a step.

use std::time::Duration;

use glam::DVec2;

use crate::geometry::Pose;
use crate::physics::Link;
use crate::physics::body::BodyId;
use crate::physics::link::LinkId;

/// Sums over whatever has finite mass or inertia.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Totals {
    /// Kinetic energy of the centres of mass, in J.
    pub moving: f64,
    /// Kinetic energy of spin, in J.
    pub turning: f64,
    /// −m·g·position with each body's own gravity, in J.
    pub gravitational: f64,
    /// Held in springs, in J.
    pub spring: f64,
    /// −G·m·m′/r over the pairs that attract each other, in J.
    pub attraction: f64,
    /// k·q·q′/r over the pairs of charges of which at least one can move, in J.
    pub charges: f64,
    /// −q·E·position in the uniform electric field, in J.
    pub electric_field: f64,
    /// The work of pushing the bodies as far under water as they are, in J.
    pub buoyancy: f64,
    /// Of the potentials that are typed as formulas, in J.
    pub typed: f64,
    /// In kg·m/s.
    pub momentum: DVec2,
    /// About the origin, in kg·m²/s.
    pub angular_momentum: f64,
}

impl Totals {
    /// Moving and turning, in J.
    pub fn kinetic(&self) -> f64 {
        self.moving + self.turning
    }

    /// Of gravity, springs, gravitation, charges, the electric field, water and typed potentials, in J.
    pub fn potential(&self) -> f64 {
        self.gravitational
            + self.spring
            + self.attraction
            + self.charges
            + self.electric_field
            + self.buoyancy
            + self.typed
    }

    /// Kinetic and potential energy, in J.
    pub fn energy(&self) -> f64 {
        self.kinetic() + self.potential()
    }
}

/// How a body moves.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Motion {
    /// Of the centre of mass, in m/s.
    pub velocity: DVec2,
    /// In rad/s.
    pub spin: f64,
}

impl Motion {
    /// The part of it that nothing can change, for a body with these inverses of mass and inertia.
    pub(crate) fn driven(self, inverse_mass: f64, inverse_inertia: f64) -> Self {
        Self {
            velocity: if inverse_mass == 0.0 { self.velocity } else { DVec2::ZERO },
            spin: if inverse_inertia == 0.0 { self.spin } else { 0.0 },
        }
    }

    /// That of its velocity, or of its spin at `reach` m, whichever is greater.
    pub(crate) fn size_at(self, reach: f64) -> f64 {
        self.velocity.length().max(self.spin.abs() * reach)
    }

    pub(crate) fn is_finite(&self) -> bool {
        self.velocity.is_finite() && self.spin.is_finite()
    }
}

impl std::ops::Add for Motion {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { velocity: self.velocity + other.velocity, spin: self.spin + other.spin }
    }
}

impl std::ops::AddAssign for Motion {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl std::ops::Sub for Motion {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { velocity: self.velocity - other.velocity, spin: self.spin - other.spin }
    }
}

impl std::ops::Mul<Motion> for f64 {
    type Output = Motion;

    fn mul(self, motion: Motion) -> Motion {
        Motion { velocity: self * motion.velocity, spin: self * motion.spin }
    }
}

/// One body's part in an [`Impact`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ImpactSide {
    /// The body.
    pub body: BodyId,
    /// Where it was at the instant of contact.
    pub pose: Pose,
    /// In kg.
    pub mass: f64,
    /// In kg·m².
    pub inertia: f64,
    /// Just before.
    pub before: Motion,
    /// Just after.
    pub after: Motion,
}

/// One impact of one pair. An impact at two points has their middle and the sum of their impulses.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Impact {
    /// On the world's clock, in s.
    pub time: f64,
    /// The body that comes first in the world's order.
    pub a: ImpactSide,
    /// The other body, or `None` for a wall or the fixed end of a rope.
    pub b: Option<ImpactSide>,
    /// The point of contact, in m.
    pub point: DVec2,
    /// The unit normal, along which `b` is pushed; `a` is pushed against it.
    pub normal: DVec2,
    /// The pair's restitution.
    pub restitution: f64,
    /// Along the normal, in N·s.
    pub impulse: f64,
    /// On `b`, along the normal turned a quarter anticlockwise, in N·s.
    pub friction_impulse: f64,
    /// In J.
    pub energy_lost: f64,
    /// Other contacts or links took part, so the formula for two free bodies does not apply.
    pub shared: bool,
}

/// A link that has reached its strength.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Break {
    /// On the world's clock, in s.
    pub time: f64,
    /// The id that it had.
    pub id: LinkId,
    /// The link as it was.
    pub link: Link,
    /// Where its ends were, in m.
    pub ends: [DVec2; 2],
    /// What its spring held, in J.
    pub energy_lost: f64,
}

/// Where the last step had to give up exactness in order to end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notices {
    /// There were more impacts or contacts than a step has room for, or a body was crushed.
    pub jammed: bool,
    /// A body reached the limit of 1e30 on a coordinate, speed or spin, and was held to it.
    pub held_to_limit: bool,
    /// Some motion needed finer cuts than the budget of a step allows.
    pub too_fast: bool,
    /// A spring was too stiff for the rate, and was softened.
    pub softened_springs: bool,
    /// A body is too light for its water at this rate, and gets less than its true buoyancy.
    pub softened_buoyancy: bool,
    /// The solvers' own imprecision has changed the energy by more than 1% of all that was involved.
    pub inexact: bool,
    /// A formula had no finite value and counted as 0, or its target refused it. [`World::undefined_formula`](crate::World::undefined_formula) has its text.
    pub undefined_formula: bool,
    /// Triggers asked for more than 1,000 actions, and the rest were dropped.
    pub dropped_actions: bool,
    /// A trigger could not copy a body, since the world holds as many as it may.
    pub too_many_bodies: bool,
}

impl Notices {
    /// One sentence for each notice that is raised.
    pub fn messages(&self) -> impl Iterator<Item = &'static str> + use<> {
        [
            (self.jammed, "Bodies are jammed or crushed, so some collisions are not exact."),
            (
                self.held_to_limit,
                "A body reached the limit of 1e30 on position, speed or spin, and is held to it.",
            ),
            (self.too_fast, "Some motion is too fast to follow at this rate, so it is not exact."),
            (self.softened_springs, "A spring is too stiff for this rate, and acts as a softer one."),
            (
                self.softened_buoyancy,
                "A body is too light for the water at this rate, and gets less buoyancy.",
            ),
            (self.inexact, "The energy is off by more than 1%."),
            (
                self.undefined_formula,
                "A formula has no value that can be used, so it counts as 0 or is left out.",
            ),
            (
                self.dropped_actions,
                "Triggers asked for more than 1,000 actions in one step, and the rest were dropped.",
            ),
            (self.too_many_bodies, "The world holds as many bodies as it may, so no more are copied."),
        ]
        .into_iter()
        .filter_map(|(raised, message)| raised.then_some(message))
    }
}

/// The pointer's hold on a body for one step.
///
/// A body of finite mass is pulled by a spring. One of infinite mass goes to the
/// target with the velocity of that motion, and has its old velocity again after the step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grab {
    pub body: BodyId,
    /// Where it was taken, in m, in its own frame.
    pub grip: DVec2,
    /// Where the pointer wants that point, in m.
    pub target: DVec2,
}

/// The mean force of one lasting contact in the last step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ContactForce {
    /// In m.
    pub point: DVec2,
    /// A unit vector, from the first body of the pair toward the second.
    pub normal: DVec2,
    /// On the second body of the pair, in N; the first takes the opposite.
    pub force: DVec2,
}

/// The processor time that one stage of the last step took.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StageTime {
    pub name: &'static str,
    pub time: Duration,
}
