//! What a world tells of itself: totals, the energy ledger, and the record of a step.

use std::time::Duration;

use glam::DVec2;

use super::BodyId;
use crate::geometry::Pose;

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

    /// Gravitational and spring energy, in J.
    pub fn potential(&self) -> f64 {
        self.gravitational + self.spring
    }

    /// Kinetic and potential energy, in J.
    pub fn energy(&self) -> f64 {
        self.kinetic() + self.potential()
    }
}

/// The energy that steps have taken and given since the world was made or loaded, in J.
///
/// Each entry is measured where it happens, as an impulse times the mean velocity that it acts
/// through, so what the entries leave unexplained is the numerical error. What a program does between
/// steps, with setters and impulses, is in no entry: it shows in [`Self::error`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Ledger {
    /// Along the normals of impacts and of knocks inside piles, and in sticking.
    pub lost_impacts: f64,
    /// Along the tangents of impacts and lasting contacts.
    pub lost_friction: f64,
    /// To damping, angular damping and the dashpots of springs.
    pub lost_damping: f64,
    /// By grabs, applied forces and edits in the window.
    pub added_by_user: f64,
    /// By motors.
    pub added_by_motors: f64,
    /// By moving bodies of infinite mass or inertia.
    pub added_by_kinematic: f64,
    /// By moving overlapping bodies apart, and the ends of links together.
    pub added_by_lifting: f64,
}

impl Ledger {
    fn entries(&mut self) -> [&mut f64; 7] {
        let Self {
            lost_impacts,
            lost_friction,
            lost_damping,
            added_by_user,
            added_by_motors,
            added_by_kinematic,
            added_by_lifting,
        } = self;
        [
            lost_impacts,
            lost_friction,
            lost_damping,
            added_by_user,
            added_by_motors,
            added_by_kinematic,
            added_by_lifting,
        ]
    }

    /// Adds what one share of the work has booked.
    pub(crate) fn absorb(&mut self, mut share: Self) {
        self.entries().into_iter().zip(share.entries()).for_each(|(entry, booked)| *entry += *booked);
    }

    /// Holds every entry to a size that can still be summed, whatever a cruel scene books.
    pub(crate) fn keep_finite(&mut self) {
        for entry in self.entries() {
            *entry = if entry.is_nan() { 0.0 } else { entry.clamp(-1e300, 1e300) };
        }
    }

    /// All that was lost, in J.
    pub fn lost(&self) -> f64 {
        self.lost_impacts + self.lost_friction + self.lost_damping
    }

    /// All that was put in, in J.
    pub fn added(&self) -> f64 {
        self.added_by_user + self.added_by_motors + self.added_by_kinematic + self.added_by_lifting
    }

    /// The part of the change from `energy_at_start` to `energy_now` that no entry explains, in J.
    pub fn error(&self, energy_at_start: f64, energy_now: f64) -> f64 {
        energy_now - energy_at_start + self.lost() - self.added()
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

/// Where the last step had to give up exactness in order to end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notices {
    /// There were more impacts or contacts than a step has room for, or a body was crushed.
    pub jammed: bool,
    /// A body reached the limit of 1e9 on a coordinate, speed or spin, and was held to it.
    pub held_to_limit: bool,
    /// A spring was too stiff for the rate, and was softened.
    pub softened_springs: bool,
}

impl Notices {
    /// One sentence for each notice that is raised.
    pub fn messages(&self) -> impl Iterator<Item = &'static str> + use<> {
        [
            (self.jammed, "Bodies are jammed or crushed, so some collisions are not exact."),
            (
                self.held_to_limit,
                "A body reached the limit of 1e9 on position, speed or spin, and is held to it.",
            ),
            (self.softened_springs, "A spring is too stiff for this rate, and acts as a softer one."),
        ]
        .into_iter()
        .filter_map(|(raised, message)| raised.then_some(message))
    }
}

/// The pointer's hold on a body for one step.
///
/// A body of finite mass is pulled by a spring of limited force. One of infinite mass goes to the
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
    /// On the second body of the pair, in N; the first takes the opposite.
    pub force: DVec2,
}

/// The processor time that one stage of the last step took.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StageTime {
    pub name: &'static str,
    pub time: Duration,
}
