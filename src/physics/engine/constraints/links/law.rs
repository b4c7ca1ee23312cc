//! All that the solvers need to know of a link.

use glam::DVec2;

use crate::physics::engine::constraints::Tension;
use crate::physics::engine::constraints::equation::Equation;
use crate::physics::engine::constraints::row::Bound;

/// Takes the equations between a link's ends a and b, one by one. Most readers of a law need none of them.
pub type Require<'a> = &'a mut dyn FnMut(Equation, Bound);

/// What a link is beside its equations.
#[derive(Clone, Copy, Debug)]
pub struct LinkLaw {
    pub tethers: Option<Tethers>,
    /// A force that it exerts beside them.
    pub elasticity: Option<Elasticity>,
    pub collision: Collision,
    pub tension: Tension,
}

/// Which bodies a link keeps from colliding.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Collision {
    Allowed,
    /// Its own two.
    NotBetweenEnds,
    /// Any two that a chain of such links makes one piece.
    NotWithinPiece,
}

/// Keeps each end within `length` of its own point of the world, in m, if both ends can move.
#[derive(Clone, Copy, Debug)]
pub struct Tethers {
    pub points: [DVec2; 2],
    pub length: f64,
}

/// Hooke's law with a dashpot.
#[derive(Clone, Copy, Debug)]
pub struct Elasticity {
    /// In N/m.
    pub stiffness: f64,
    /// In m.
    pub rest_length: f64,
    /// In N·s/m.
    pub damping: f64,
    pub strain: Strain,
}

/// What a spring resists.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Strain {
    /// Any change of its length.
    Stretch,
    /// Only being shorter than at rest.
    Squeeze,
    /// A turn of a against b, as an arc of this radius in m.
    Twist(f64),
}

impl Elasticity {
    /// The part of `length` that it resists, in m.
    pub fn stretch(&self, length: f64) -> f64 {
        let stretch = length - self.rest_length;
        if self.strain == Strain::Squeeze { stretch.min(0.0) } else { stretch }
    }

    /// ½·k·x² at that `length`, in J.
    pub fn energy(&self, length: f64) -> f64 {
        0.5 * self.stiffness * self.stretch(length) * self.stretch(length)
    }

    /// The same law, with a twist taken as an arc of `radius` m, so that it has the scale of its bodies.
    pub fn at_radius(self, radius: f64) -> Self {
        let Strain::Twist(old) = self.strain else { return self };
        let (scale, strain) = (radius / old, Strain::Twist(radius));
        Self {
            stiffness: self.stiffness / (scale * scale),
            rest_length: self.rest_length * scale,
            damping: self.damping / (scale * scale),
            strain,
        }
    }
}

impl LinkLaw {
    /// Of a link that is its equations alone, and whose bodies collide.
    pub fn of(tension: Tension) -> Self {
        Self { tethers: None, elasticity: None, collision: Collision::Allowed, tension }
    }
}

/// The stops at `min` and `max`. `stop` makes the equation of one, from its value and a sense of −1 or 1.
pub fn stops([min, max]: [Option<f64>; 2], stop: impl Fn(f64, f64) -> Equation, require: Require<'_>) {
    // Two stops with no room between them would hand an impact back and forth for ever.
    let (max, bound) = if min == max { (None, Bound::Bilateral) } else { (max, Bound::Unilateral) };
    for (at, sense) in [(min, -1.0), (max, 1.0)] {
        if let Some(at) = at {
            require(stop(at, sense), bound);
        }
    }
}
