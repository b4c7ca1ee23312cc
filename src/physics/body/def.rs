//! What a body is made of: everything about it that a step leaves alone.
//!
//! Clones of a body share this until one of them is edited.

use glam::DVec2;
use smallvec::{SmallVec, smallvec};

use crate::geometry::Shape;
use crate::physics::tolerances::{HEAVIEST, LIGHTEST};
use crate::picture::Skin;

pub(super) type Numbers = SmallVec<[u32; 2]>;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct BodyDef {
    pub shape: Shape,
    pub amount: Amount,
    pub inertia: Option<f64>,
    pub inertia_factor: f64,
    pub gravity: Option<DVec2>,
    pub damping: Option<f64>,
    pub angular_damping: Option<f64>,
    pub restitution: Option<f64>,
    pub friction: Option<f64>,
    pub static_friction: Option<f64>,
    pub rolling_resistance: Option<f64>,
    pub surface_speed: f64,
    pub drag: Option<f64>,
    pub charge: f64,
    pub groups: Numbers,
    pub layers: Numbers,
    pub force: DVec2,
    pub torque: f64,
    pub name: Option<Box<str>>,
    pub colour: Option<[u8; 3]>,
    pub skin: Option<Box<Skin>>,
    pub accel_static: bool,
    pub sticky: bool,
    pub trail: bool,
}

/// Whichever of the two the body was last given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Amount {
    Mass(f64),
    Density(f64),
}

/// What a step needs of the definition, kept beside the state so that it follows no pointer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::physics) struct BodyCache {
    /// In kg.
    pub mass: f64,
    /// In kg·m².
    pub inertia: f64,
    /// The shape's reach, in m.
    pub reach: f64,
    /// The shape's thickness, in m.
    pub thickness: f32,
    pub is_disc: bool,
    pub is_concave: bool,
    /// It has its own gravity, damping or drag, or a charge, or a force is applied to it.
    pub own_forces: bool,
    /// It has its own restitution, friction or rolling resistance, or is sticky, or a conveyor.
    pub own_surface: bool,
    /// Its groups or layers are not the defaults.
    pub own_filter: bool,
    pub has_skin: bool,
    pub colour: Option<[u8; 3]>,
}

impl BodyDef {
    pub(super) fn new(shape: Shape) -> Self {
        Self {
            amount: Amount::Mass(if shape.as_track().is_some() { f64::INFINITY } else { 1.0 }),
            shape,
            inertia: None,
            inertia_factor: 1.0,
            gravity: None,
            damping: None,
            angular_damping: None,
            restitution: None,
            friction: None,
            static_friction: None,
            rolling_resistance: None,
            surface_speed: 0.0,
            drag: None,
            charge: 0.0,
            groups: smallvec![0],
            layers: smallvec![0],
            force: DVec2::ZERO,
            torque: 0.0,
            name: None,
            colour: None,
            skin: None,
            accel_static: false,
            sticky: false,
            trail: false,
        }
    }

    pub(super) fn cache(&self) -> BodyCache {
        let workable = |value: f64| value.clamp(LIGHTEST, HEAVIEST);
        let workable_or_infinite = |value: f64| if value.is_finite() { workable(value) } else { value };
        let mass = match self.amount {
            Amount::Mass(mass) => workable_or_infinite(mass),
            Amount::Density(density) => workable(density * self.shape.weighted_area()),
        };
        BodyCache {
            mass,
            inertia: workable_or_infinite(
                self.inertia.unwrap_or(mass * self.shape.gyration_squared() * self.inertia_factor),
            ),
            reach: self.shape.reach(),
            thickness: self.shape.thickness() as f32,
            is_concave: self.shape.pieces().len() > 1 || self.shape.as_track().is_some(),
            is_disc: self.shape.is_circle(),
            own_forces: self.gravity.is_some()
                || self.damping.is_some()
                || self.angular_damping.is_some()
                || self.drag.is_some()
                || self.charge != 0.0
                || self.force != DVec2::ZERO
                || self.torque != 0.0,
            own_surface: self.restitution.is_some()
                || self.friction.is_some()
                || self.static_friction.is_some()
                || self.rolling_resistance.is_some()
                || self.surface_speed != 0.0
                || self.sticky,
            own_filter: self.groups[..] != [0] || self.layers[..] != [0],
            has_skin: self.skin.is_some(),
            colour: self.colour,
        }
    }
}
