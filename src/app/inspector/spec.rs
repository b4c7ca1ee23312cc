//! How the panel presents each number: its label, its hint and how it follows a drag.
//!
//! Units and ranges come from the tables of `physics::properties`.

use crate::number;
use crate::physics::properties::{Field, Property, body, link, world};

/// How a value follows a drag.
#[derive(Clone, Copy, Debug)]
pub enum Feel {
    /// By this much for each point.
    Step(f64),
    /// From 0 to 1, with a bar that shows it.
    Fraction,
    /// By a share of itself, so that it suits any size.
    Ratio,
}

/// A number that the user can set.
#[derive(Clone, Copy)]
pub struct Spec {
    pub label: &'static str,
    /// What a target calls it.
    pub key: &'static str,
    /// What it does, for a tooltip.
    pub hint: &'static str,
    pub unit: &'static str,
    pub feel: Feel,
    /// Where a drag stops. A typed value is never clamped: one out of range is refused.
    pub range: (f64, f64),
}

impl Spec {
    pub const fn of<F: Field>(
        property: &Property<F>,
        label: &'static str,
        feel: Feel,
        hint: &'static str,
    ) -> Self {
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
    pub const fn size(label: &'static str, hint: &'static str) -> Self {
        Self { label, key: label, hint, unit: "m", feel: Feel::Ratio, range: (0.0, f64::MAX) }
    }

    /// An angle, which the panel shows in degrees.
    pub const fn degrees(label: &'static str, hint: &'static str) -> Self {
        Self { unit: "°", ..Self::of(&body::ANGLE, label, Feel::Step(1.0), hint) }
    }

    /// The value after a drag of `points` from `origin`.
    pub fn dragged(&self, origin: f64, points: f64) -> f64 {
        let value = match self.feel {
            Feel::Step(step) => number::nearest_multiple(origin + points * step, step),
            Feel::Fraction => number::nearest_multiple(origin + points * 0.005, 0.01),
            Feel::Ratio => {
                let origin = if origin > 0.0 && origin.is_finite() { origin } else { 0.1 };
                number::rounded(origin * libm::exp(points * 0.01), 3)
            }
        };
        value.clamp(self.range.0, self.range.1)
    }
}

pub const MASS: Spec = Spec::of(
    &body::MASS,
    "Mass",
    Feel::Ratio,
    "A body keeps whichever of mass and density it was last given when it is resized.",
);
pub const DENSITY: Spec = Spec::of(
    &body::DENSITY,
    "Density",
    Feel::Ratio,
    "Mass over area. Set it, and the mass follows the body's size.",
);
pub const INERTIA: Spec = Spec::of(
    &body::INERTIA,
    "Inertia",
    Feel::Ratio,
    "How hard it is to turn about its centre of mass. Type inf for a body that nothing turns. \
     A finite inertia with an infinite mass makes a wheel on an axle.",
);
pub const POSITION: Spec =
    Spec::of(&body::POSITION, "Position", Feel::Step(0.02), "Where its centre of mass is.");
pub const VELOCITY: Spec = Spec::of(&body::VELOCITY, "Velocity", Feel::Step(0.05), "Of its centre of mass.");
pub const SPEED: Spec = Spec {
    label: "Speed",
    key: "speed",
    hint: "The size of its velocity.",
    range: (0.0, VELOCITY.range.1),
    ..VELOCITY
};
pub const DIRECTION: Spec = Spec {
    key: "heading",
    ..Spec::degrees("Direction", "Of its velocity: 0° is to the right, and 90° is up.")
};
pub const ANGLE: Spec = Spec::degrees("Angle", "Anticlockwise. A file holds it in radians.");
pub const SLOPE: Spec = Spec::degrees("Slope", "From level, positive where it rises to the right.");
pub const SPIN: Spec = Spec::of(&body::SPIN, "Spin", Feel::Step(0.05), "Angular velocity ω, anticlockwise.");

pub const GRAVITY: Spec = Spec::of(
    &world::GRAVITY,
    "Gravity",
    Feel::Step(0.05),
    "The acceleration of free fall. Down is negative y.",
);
pub const DAMPING: Spec = Spec::of(
    &world::DAMPING,
    "Damping",
    Feel::Step(0.01),
    "Drag, as of air: dv/dt = g − damping·v. At 1, a body loses 63% of its speed in a second.",
);
pub const ANGULAR_DAMPING: Spec = Spec::of(
    &world::ANGULAR_DAMPING,
    "Spin damping",
    Feel::Step(0.01),
    "Angular damping, which slows spin: dω/dt = −damping·ω.",
);
pub const RESTITUTION: Spec = Spec::of(
    &world::RESTITUTION,
    "Restitution",
    Feel::Fraction,
    "Bounciness: the speed at which a pair parts, over the speed at which it closed. \
     0 does not bounce, and 1 loses nothing.",
);
pub const FRICTION: Spec = Spec::of(
    &world::FRICTION,
    "Friction",
    Feel::Step(0.01),
    "The Coulomb coefficient μ: the force along a surface is at most μ times the force across it.",
);
pub const RATE: Spec = Spec::of(
    &world::RATE,
    "Rate",
    Feel::Ratio,
    "Steps in each simulated second. Impacts are exact at any rate; springs and piles gain from more.",
);
pub const LOWER_LEFT: Spec = Spec {
    label: "Lower left",
    key: "walls.min",
    hint: "The room's lower left corner.",
    feel: Feel::Step(0.05),
    ..POSITION
};
pub const UPPER_RIGHT: Spec =
    Spec { label: "Upper right", key: "walls.max", hint: "The room's upper right corner.", ..LOWER_LEFT };

pub const LINK_LENGTH: Spec = Spec::of(
    &link::LENGTH,
    "Length",
    Feel::Ratio,
    "A spring's length at rest, a rod's fixed length, or a rope's greatest, all the way over its pulleys.",
);
pub const STIFFNESS: Spec =
    Spec::of(&link::STIFFNESS, "Stiffness", Feel::Ratio, "The k of Hooke's law, F = −k·x.");
pub const SPRING_DAMPING: Spec = Spec::of(
    &link::DAMPING,
    "Damping",
    Feel::Step(0.02),
    "A force against the speed at which the spring stretches.",
);
pub const MOTOR_SPEED: Spec = Spec::of(
    &link::SPEED,
    "Speed",
    Feel::Step(0.05),
    "The motor drives end A's spin minus end B's toward this. Positive is anticlockwise.",
);
pub const TORQUE: Spec = Spec::of(&link::TORQUE, "Torque", Feel::Ratio, "The most that the motor gives.");
pub const WELD_ANGLE: Spec = Spec {
    key: link::ANGLE.key,
    ..Spec::degrees("Angle", "End A's angle minus end B's, which the link keeps.")
};
pub const RAIL: Spec =
    Spec::degrees("Direction", "Of the rail, in end B's frame: 0° is level, and 90° upright.");
pub const LOWER_STOP: Spec = Spec::of(
    &link::MIN,
    "Lower stop",
    Feel::Step(0.02),
    "The least that end A may be from end B along the rail. The stop is met as an impact.",
);
pub const UPPER_STOP: Spec = Spec::of(
    &link::MAX,
    "Upper stop",
    Feel::Step(0.02),
    "The most that end A may be from end B along the rail. The stop is met as an impact.",
);
pub const PULLEY: Spec =
    Spec { label: "Pulley", hint: "The fixed point at which the rope turns.", ..POSITION };
pub const BEND: Spec = Spec {
    key: "bends",
    range: (-359.0, 359.0),
    ..Spec::degrees("Bend", "How far the edge turns anticlockwise: 0° is straight, and 180° a half circle.")
};
pub const LINK_END: Spec = Spec {
    label: "",
    hint: "Where the end is fastened: from a body's centre of mass before it is turned, or a point of the world.",
    feel: Feel::Step(0.01),
    ..POSITION
};
