//! An impact as a textbook works it out, from its masses and the velocities before it.

use glam::DVec2;

use crate::physics::{Impact, ImpactSide, Motion};

/// Two figures agree if they differ by no more than this share of their size.
const AGREEMENT: f64 = 1e-6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Before,
    After,
}

impl Moment {
    pub fn of(self, side: &ImpactSide) -> Motion {
        if self == Self::Before { side.before } else { side.after }
    }
}

/// A velocity along the normal and along the tangent, in m/s.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Parts {
    pub normal: f64,
    pub tangent: f64,
}

/// What kind of impact it was, which decides what can be said of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Equal masses, elastic and central: the normal parts change places.
    Swap,
    /// The formula gives the whole result.
    Smooth,
    /// Friction acted along the tangent as well.
    Rough,
    /// Other contacts, links or sticking changed the result, so the formula for two free bodies falls short.
    Shared,
}

#[derive(Clone, Copy, Debug)]
pub struct Explanation {
    pub impact: Impact,
}

impl Explanation {
    /// The first body, and the second unless that is a wall.
    pub fn sides(&self) -> impl Iterator<Item = &ImpactSide> {
        std::iter::once(&self.impact.a).chain(&self.impact.b)
    }

    /// The normal turned a quarter anticlockwise.
    pub fn tangent(&self) -> DVec2 {
        self.impact.normal.perp()
    }

    pub fn parts(&self, side: &ImpactSide, moment: Moment) -> Parts {
        let velocity = moment.of(side).velocity;
        Parts { normal: velocity.dot(self.impact.normal), tangent: velocity.dot(self.tangent()) }
    }

    /// The lever with which the normal impulse turns a body, r × n, in m.
    pub fn lever(&self, side: &ImpactSide) -> f64 {
        let arm = self.impact.point - side.pose.position;
        let lever = arm.perp_dot(self.impact.normal);
        if lever.abs() <= AGREEMENT * arm.length() { 0.0 } else { lever }
    }

    /// Whether the normal passes through both centres of mass.
    pub fn is_central(&self) -> bool {
        self.sides().all(|side| self.lever(side) == 0.0)
    }

    /// The speed of a body's touching point along the normal just before, in m/s.
    pub fn approach(&self, side: &ImpactSide) -> f64 {
        self.parts(side, Moment::Before).normal + side.before.spin * self.lever(side)
    }

    /// In m/s.
    pub fn closing_speed(&self) -> f64 {
        self.approach(&self.impact.a) - self.impact.b.map_or(0.0, |b| self.approach(&b))
    }

    /// 1 / Σ(1/m + lever²/I), in kg: the reduced mass, if the impact is central.
    pub fn effective_mass(&self) -> f64 {
        1.0 / self.sides().map(|side| 1.0 / side.mass + self.lever(side).powi(2) / side.inertia).sum::<f64>()
    }

    /// (1 + e) × effective mass × closing speed, in N·s.
    pub fn paper_impulse(&self) -> f64 {
        (1.0 + self.impact.restitution) * self.effective_mass() * self.closing_speed()
    }

    /// Whether the impulse that acted is the formula's.
    pub fn follows_formula(&self) -> bool {
        agree(self.paper_impulse(), self.impact.impulse)
    }

    /// Whether each velocity changed by the normal impulse over the mass, and by nothing else.
    fn only_the_impulse_acted(&self) -> bool {
        self.sides().zip([-1.0, 1.0]).all(|(side, sign)| {
            let expected = side.before.velocity + sign * self.impact.impulse / side.mass * self.impact.normal;
            side.after.velocity.distance(expected) <= AGREEMENT * self.closing_speed().abs()
        })
    }

    pub fn verdict(&self) -> Verdict {
        let Impact { a, b, restitution, friction_impulse, impulse, shared, .. } = self.impact;
        let is_rough = friction_impulse.abs() > AGREEMENT * impulse;
        let is_plain = self.follows_formula() && self.only_the_impulse_acted();
        if !is_plain && (shared || !is_rough) {
            Verdict::Shared
        } else if is_rough {
            Verdict::Rough
        } else if restitution == 1.0 && self.is_central() && b.is_some_and(|b| agree(a.mass, b.mass)) {
            Verdict::Swap
        } else {
            Verdict::Smooth
        }
    }

    /// Of the bodies whose mass is finite, in kg·m/s.
    pub fn momentum(&self, moment: Moment) -> DVec2 {
        self.sides()
            .filter(|side| side.mass.is_finite())
            .map(|side| side.mass * moment.of(side).velocity)
            .sum()
    }

    /// Of moving and turning, in J.
    pub fn kinetic_energy(&self, moment: Moment) -> f64 {
        let half = |inertia: f64, square: f64| if inertia.is_finite() { 0.5 * inertia * square } else { 0.0 };
        let energy = |side: &ImpactSide| {
            let Motion { velocity, spin } = moment.of(side);
            half(side.mass, velocity.length_squared()) + half(side.inertia, spin * spin)
        };
        self.sides().map(energy).sum()
    }
}

fn agree(a: f64, b: f64) -> bool {
    (a - b).abs() <= AGREEMENT * a.abs().min(b.abs())
}
