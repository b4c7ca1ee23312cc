//! How much larger, slower and heavier a scene is than an everyday one, so that what is made for it suits it.

use std::ops::RangeInclusive;

use super::multiple::Multiple;
use super::unit;
use crate::geometry::BoundingBox;
use crate::number;
use crate::physics::{Body, World};

/// The room of a new scene, in m, and in reaches of its usual ball.
const USUAL_ROOM: [f64; 2] = [16.0, 32.0];
/// An edit must change a proportion by more than this factor, or each new body would be the measure of the next.
const HYSTERESIS: f64 = 1e4;

/// What stands for a metre, a second, a kilogram and a coulomb. Each is 1 in an everyday scene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Proportions {
    length: f64,
    time: f64,
    mass: f64,
    charge: f64,
}

impl Proportions {
    pub const EVERYDAY: Self = Self { length: 1.0, time: 1.0, mass: 1.0, charge: 1.0 };

    pub fn of(world: &World) -> Self {
        let least = |read: fn(&Body) -> f64| {
            world.bodies().iter().map(read).filter(|value| value.is_normal()).reduce(f64::min).unwrap_or(1.0)
        };
        let beyond = |everyday: RangeInclusive<f64>, value: f64| {
            if everyday.contains(&value) { 1.0 } else { number::power_of_ten_below(value.clamp(1e-60, 1e60)) }
        };
        let length = beyond(1e-4..=1e3, extent(world) / USUAL_ROOM[0]);
        // Where lengths are not everyday ones, a kilogram is no measure even for a satellite.
        let masses = if length == 1.0 { 1e-9..=1e9 } else { 1.0..=1.0 };
        Self {
            length,
            time: world.settings().time_scale(),
            mass: beyond(masses, least(Body::mass)),
            charge: beyond(1e-12..=1e9, least(|body| body.charge().abs())),
        }
    }

    pub fn at_time_scale(self, time: f64) -> Self {
        Self { time, ..self }
    }

    /// After an edit.
    pub fn revised(self, world: &World) -> Self {
        let new = Self::of(world);
        let choose = |old: f64, new: f64| {
            let holds = old != 1.0 && new != 1.0 && (old / HYSTERESIS..=old * HYSTERESIS).contains(&new);
            if holds { old } else { new }
        };
        Self { length: choose(self.length, new.length), mass: choose(self.mass, new.mass), ..new }
    }

    /// What stands for one of an SI unit, such as `m/s²`.
    pub fn of_unit(&self, si: &str) -> f64 {
        let Self { length, time, mass, charge } = *self;
        let force = mass * length / (time * time);
        let size = |symbol: &str| match symbol {
            "m" => length,
            "s" => time,
            "Hz" => 1.0 / time,
            "kg" => mass,
            "N" => force,
            "J" => force * length,
            "C" => charge,
            "V" => force * length / charge,
            "T" => mass / (charge * time),
            _ => 1.0,
        };
        unit::powers(si).map(|(symbol, exponent)| size(symbol).powi(exponent)).product()
    }

    /// As [`Multiple::suiting`], but an everyday scene keeps to SI, even for a value that is nearly 0.
    pub fn multiple(&self, value: f64, si: &'static str) -> Multiple {
        if self.of_unit(si) == 1.0 { Multiple::plain(si) } else { Multiple::suiting(value, si) }
    }

    /// The multiple for a value that is not known yet, or that keeps growing as the clock does.
    pub fn usual_multiple(&self, si: &'static str) -> Multiple {
        // Doubled, so that a day in each second is counted in days.
        self.multiple(2.0 * self.of_unit(si), si)
    }

    /// A time in s to a thousandth of the window's second, and its unit.
    pub fn clock(&self, time: f64) -> (String, &'static str) {
        let unit = self.usual_multiple("s");
        let figures = if time.abs() < 1e6 * self.time.min(unit.size) {
            unit.to_grain(time, 0.001 * self.time)
        } else {
            number::significant(time / unit.size, 5)
        };
        (figures, unit.symbol)
    }
}

/// The longer side of the room, or without walls a length that suits the bodies, in m.
pub(super) fn extent(world: &World) -> f64 {
    let of_bodies = || {
        let spread = BoundingBox::around(world.bodies().iter().map(Body::position)).size().max_element();
        let least_reach = world.bodies().iter().map(Body::reach).reduce(f64::min);
        least_reach.map_or(USUAL_ROOM[0], |reach| spread.max(USUAL_ROOM[1] * reach))
    };
    world.settings().walls().map_or_else(of_bodies, |walls| walls.size().max_element())
}
