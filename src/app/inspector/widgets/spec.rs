//! How the panel presents each number: its label, its hint and how it follows a drag.
//!
//! Units and ranges come from the tables of `physics::properties`.

use crate::number;
use crate::physics::properties::{Field, Property, body, link, world};
use crate::words::{Phrase, phrase};

/// How a value follows a drag.
#[derive(Clone, Copy, Debug)]
pub enum Feel {
    /// By this much for each point, in a scene of everyday proportions.
    Step(f64),
    /// From 0 to 1, with a bar that shows it.
    Fraction,
    /// By a share of itself, so that it suits any size.
    Ratio,
}

/// A number that the user can set.
#[derive(Clone, Copy)]
pub struct Spec {
    pub label: Phrase,
    /// What a target calls it.
    pub key: &'static str,
    /// What it does, for a tooltip.
    pub hint: Phrase,
    pub unit: &'static str,
    pub feel: Feel,
    /// Where a drag stops. A typed value is never clamped: one out of range is refused.
    pub range: (f64, f64),
}

impl Spec {
    pub const fn of<F: Field>(property: &Property<F>, label: Phrase, feel: Feel, hint: Phrase) -> Self {
        Self {
            label,
            key: property.key,
            hint,
            unit: property.unit,
            feel,
            range: (*property.range.start(), *property.range.end()),
        }
    }

    /// A size of a shape.
    pub const fn size(key: &'static str, label: Phrase, hint: Phrase) -> Self {
        Self { label, key, hint, unit: "m", feel: Feel::Ratio, range: (0.0, f64::MAX) }
    }

    /// An angle, which the panel shows in degrees.
    pub const fn degrees(label: Phrase, hint: Phrase) -> Self {
        Self { unit: "°", ..Self::of(&body::ANGLE, label, Feel::Step(1.0), hint) }
    }

    /// The value after a drag of `points` from `origin`, where `one` stands for 1 of its unit.
    pub fn dragged(&self, origin: f64, points: f64, one: f64) -> f64 {
        let value = match self.feel {
            Feel::Step(step) => {
                let step = step * number::power_of_ten_below(one);
                number::nearest_multiple(origin + points * step, step)
            }
            Feel::Fraction => number::nearest_multiple(origin + points * 0.005, 0.01),
            Feel::Ratio => {
                let origin = if origin > 0.0 && origin.is_finite() { origin } else { 0.1 * one };
                number::rounded(origin * libm::exp(points * 0.01), 3)
            }
        };
        value.clamp(self.range.0, self.range.1)
    }
}

pub const MASS: Spec = Spec::of(&body::MASS, phrase!(mass), Feel::Ratio, phrase!(mass_hint));
pub const DENSITY: Spec = Spec::of(&body::DENSITY, phrase!(density), Feel::Ratio, phrase!(density_hint));
pub const INERTIA: Spec = Spec::of(&body::INERTIA, phrase!(inertia), Feel::Ratio, phrase!(inertia_hint));
pub const POSITION: Spec =
    Spec::of(&body::POSITION, phrase!(position), Feel::Step(0.02), phrase!(position_hint));
pub const VELOCITY: Spec =
    Spec::of(&body::VELOCITY, phrase!(velocity), Feel::Step(0.05), phrase!(velocity_hint));
pub const SPEED: Spec = Spec {
    label: phrase!(speed),
    key: "speed",
    hint: phrase!(speed_hint),
    range: (0.0, VELOCITY.range.1),
    ..VELOCITY
};
pub const DIRECTION: Spec =
    Spec { key: "heading", ..Spec::degrees(phrase!(direction), phrase!(heading_hint)) };
pub const ANGLE: Spec = Spec::degrees(phrase!(angle), phrase!(angle_hint));
pub const SLOPE: Spec = Spec::degrees(phrase!(slope), phrase!(slope_hint));
pub const SPIN: Spec = Spec::of(&body::SPIN, phrase!(spin), Feel::Step(0.05), phrase!(spin_hint));

pub const GRAVITY: Spec =
    Spec::of(&world::GRAVITY, phrase!(gravity), Feel::Step(0.05), phrase!(gravity_hint));
pub const DAMPING: Spec =
    Spec::of(&world::DAMPING, phrase!(damping), Feel::Step(0.01), phrase!(damping_hint));
pub const ANGULAR_DAMPING: Spec =
    Spec::of(&world::ANGULAR_DAMPING, phrase!(spin_damping), Feel::Step(0.01), phrase!(spin_damping_hint));
pub const RESTITUTION: Spec =
    Spec::of(&world::RESTITUTION, phrase!(restitution), Feel::Fraction, phrase!(restitution_hint));
pub const FRICTION: Spec =
    Spec::of(&world::FRICTION, phrase!(friction), Feel::Step(0.01), phrase!(friction_hint));
pub const RATE: Spec = Spec::of(&world::RATE, phrase!(rate), Feel::Ratio, phrase!(rate_hint));
pub const TIME_SCALE: Spec =
    Spec::of(&world::TIME_SCALE, phrase!(time_scale), Feel::Ratio, phrase!(time_scale_hint));
pub const LOWER_LEFT: Spec = Spec {
    label: phrase!(lower_left),
    key: "walls.min",
    hint: phrase!(lower_left_hint),
    feel: Feel::Step(0.05),
    ..POSITION
};
pub const UPPER_RIGHT: Spec =
    Spec { label: phrase!(upper_right), key: "walls.max", hint: phrase!(upper_right_hint), ..LOWER_LEFT };

pub const LINK_LENGTH: Spec =
    Spec::of(&link::LENGTH, phrase!(length), Feel::Ratio, phrase!(link_length_hint));
pub const STIFFNESS: Spec =
    Spec::of(&link::STIFFNESS, phrase!(stiffness), Feel::Ratio, phrase!(stiffness_hint));
pub const SPRING_DAMPING: Spec =
    Spec::of(&link::DAMPING, phrase!(damping), Feel::Step(0.02), phrase!(spring_damping_hint));
pub const MOTOR_SPEED: Spec =
    Spec::of(&link::SPEED, phrase!(speed), Feel::Step(0.05), phrase!(motor_speed_hint));
pub const TORQUE: Spec = Spec::of(&link::TORQUE, phrase!(torque), Feel::Ratio, phrase!(motor_torque_hint));
pub const WELD_ANGLE: Spec =
    Spec { key: link::ANGLE.key, ..Spec::degrees(phrase!(angle), phrase!(weld_angle_hint)) };
pub const RAIL: Spec = Spec::degrees(phrase!(direction), phrase!(rail_hint));
pub const LOWER_STOP: Spec =
    Spec::of(&link::MIN, phrase!(lower_stop), Feel::Step(0.02), phrase!(lower_stop_hint));
pub const UPPER_STOP: Spec =
    Spec::of(&link::MAX, phrase!(upper_stop), Feel::Step(0.02), phrase!(upper_stop_hint));
pub const PULLEY: Spec = Spec { label: phrase!(pulley), hint: phrase!(pulley_hint), ..POSITION };
pub const BEND: Spec =
    Spec { key: "bends", range: (-359.0, 359.0), ..Spec::degrees(phrase!(bend), phrase!(bend_hint)) };
pub const LINK_END: Spec =
    Spec { label: phrase!(end_a), hint: phrase!(link_end_hint), feel: Feel::Step(0.01), ..POSITION };

pub const SLIDING_SPEED: Spec =
    Spec::of(&link::SLIDING_SPEED, phrase!(speed), Feel::Step(0.02), phrase!(sliding_speed_hint));
pub const MOTOR_FORCE: Spec = Spec::of(&link::FORCE, phrase!(force), Feel::Ratio, phrase!(motor_force_hint));
pub const RATIO: Spec = Spec::of(&link::RATIO, phrase!(ratio), Feel::Step(0.01), phrase!(ratio_hint));
pub const DRUM: Spec = Spec::of(&link::DRUMS, phrase!(drums), Feel::Step(0.005), phrase!(drums_hint));
pub const TORSION: Spec = Spec::of(&link::TORSION, phrase!(torsion), Feel::Ratio, phrase!(torsion_hint));
pub const TORSION_DAMPING: Spec =
    Spec::of(&link::TORSION_DAMPING, phrase!(damping), Feel::Step(0.005), phrase!(torsion_damping_hint));
pub const REST_ANGLE: Spec =
    Spec { key: link::ANGLE.key, ..Spec::degrees(phrase!(rest_angle), phrase!(rest_angle_hint)) };
pub const LEAST_ANGLE: Spec =
    Spec { key: link::MIN.key, ..Spec::degrees(phrase!(lower_stop), phrase!(hinge_stop_hint)) };
pub const GREATEST_ANGLE: Spec = Spec { key: link::MAX.key, label: phrase!(upper_stop), ..LEAST_ANGLE };
pub const STRENGTH: Spec =
    Spec::of(&link::STRENGTH, phrase!(breaks_at), Feel::Ratio, phrase!(breaks_at_hint));
pub const INERTIA_FACTOR: Spec =
    Spec::of(&body::INERTIA_FACTOR, phrase!(inertia_factor), Feel::Ratio, phrase!(inertia_factor_hint));
