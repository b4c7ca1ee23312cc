//! The sizes beside which a quantity is mere rounding, and is shown as 0.
//!
//! Each is made of the bodies' own masses, lengths and speeds, never of a kilogram or a metre. So an
//! electron's momentum is a number, and the tremor that a link leaves in a crate is not.

use std::ops::Add;

use crate::number::ROUNDING;
use crate::physics::{Body, Settings};
use crate::scene::view::Quantity;

/// Of a body, or of several. All are in SI.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scales {
    length: f64,
    speed: f64,
    spin: f64,
    acceleration: f64,
    momentum: f64,
    angular_momentum: f64,
    kinetic: f64,
    gravitational: f64,
}

impl Scales {
    pub fn of(body: &Body, settings: &Settings) -> Self {
        let (reach, gravity) = (body.reach(), body.gravity_in(settings).abs().max_element());
        let (length, pace) =
            (reach + body.position().abs().max_element(), body.velocity().abs().max_element());
        // Contacts and links leave a tremor that goes with a body's size in a second of the window. At true
        // rest it has none.
        let second = settings.time_scale();
        let speed = if pace == 0.0 && body.spin() == 0.0 { 0.0 } else { pace + reach / second };
        let mass = if body.mass().is_finite() { body.mass() } else { 0.0 };
        Self {
            length,
            speed,
            spin: 1.0 / second,
            acceleration: gravity + (pace + reach * settings.step_frequency()) / second,
            momentum: mass * speed,
            angular_momentum: mass * speed * length,
            // Energy goes with the square of that tremor.
            kinetic: ROUNDING * mass * speed * speed,
            gravitational: mass * gravity * length,
        }
    }

    /// `None` for a quantity that does not follow from the bodies' motion alone.
    pub fn get(&self, quantity: Quantity) -> Option<f64> {
        use Quantity::*;
        Some(match quantity {
            X | Y => self.length,
            Vx | Vy | Speed => self.speed,
            Ax | Ay => self.acceleration,
            Theta => 1.0,
            Omega => self.spin,
            Px | Py => self.momentum,
            AngularMomentum => self.angular_momentum,
            Kinetic | Moving | Turning | Temperature => self.kinetic,
            Gravitational => self.gravitational,
            _ => return None,
        })
    }

    /// In J.
    pub fn energy(&self) -> f64 {
        self.kinetic + self.gravitational
    }
}

impl Add for Scales {
    type Output = Self;

    /// A total has the rounding of all its terms, and a centre of mass at most that of the largest.
    fn add(self, other: Self) -> Self {
        Self {
            length: self.length.max(other.length),
            speed: self.speed.max(other.speed),
            spin: self.spin.max(other.spin),
            acceleration: self.acceleration.max(other.acceleration),
            momentum: self.momentum + other.momentum,
            angular_momentum: self.angular_momentum + other.angular_momentum,
            kinetic: self.kinetic + other.kinetic,
            gravitational: self.gravitational + other.gravitational,
        }
    }
}
