//! Everything that a user can change in a scene.

use glam::DVec2;

use crate::geometry::{BoundingBox, Shape};
use crate::limits::ValueError;
use crate::physics::{Body, BodyId, Link, LinkId, Mode, Settings, World};
use crate::scene::Lesson;

/// One change to a scene. It is made whole, or refused and not made at all.
#[derive(Clone, Debug)]
pub enum Edit {
    AddBodies(Vec<Body>),
    AddLinks(Vec<Link>),
    /// Adds the bodies and links of another world, moved by `offset` m.
    Insert {
        part: Box<World>,
        offset: DVec2,
    },
    /// Removes bodies with their links, and links.
    Remove {
        bodies: Vec<BodyId>,
        links: Vec<LinkId>,
    },
    /// Sets fields, in order. A body's fields stand next to each other.
    Bodies(Vec<(BodyId, BodyField)>),
    /// Puts other links in the places of these.
    Links(Vec<(LinkId, Link)>),
    World(WorldField),
    Title(String),
    Description(String),
    Lesson(Option<Lesson>),
}

impl Edit {
    /// Gives each of the bodies the same value.
    pub fn set(bodies: &[BodyId], field: BodyField) -> Self {
        Self::set_all(bodies, &[field])
    }

    /// Gives each of the bodies the same values.
    pub fn set_all(bodies: &[BodyId], fields: &[BodyField]) -> Self {
        Self::Bodies(
            bodies.iter().flat_map(|&id| fields.iter().map(move |field| (id, field.clone()))).collect(),
        )
    }
}

/// The ids of what an edit added.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Added {
    pub bodies: Vec<BodyId>,
    pub links: Vec<LinkId>,
}

/// One value of a body, in the units of its setter. `None` inherits the value or derives it.
#[derive(Clone, Debug, PartialEq)]
pub enum BodyField {
    Position(DVec2),
    Velocity(DVec2),
    Angle(f64),
    Spin(f64),
    /// Drawn in the body's present frame; the ends of its links stay where they are.
    Shape(Shape),
    Mass(f64),
    Density(f64),
    Inertia(Option<f64>),
    Gravity(Option<DVec2>),
    Damping(Option<f64>),
    AngularDamping(Option<f64>),
    Restitution(Option<f64>),
    Friction(Option<f64>),
    AccelStatic(bool),
    Groups(Box<[u32]>),
    Layers(Box<[u32]>),
    Sticky(bool),
    Name(Option<Box<str>>),
    Colour(Option<[u8; 3]>),
    Trail(bool),
}

impl BodyField {
    /// Whichever of mass and density the body was last given.
    pub fn amount_of(body: &Body) -> Self {
        body.given_mass().map_or(Self::Density(body.density()), Self::Mass)
    }

    /// Whether a step changes it, and so Restart restores it.
    pub(super) fn is_motion(&self) -> bool {
        matches!(self, Self::Position(_) | Self::Velocity(_) | Self::Angle(_) | Self::Spin(_))
    }

    /// The value that this one would replace.
    pub(super) fn read(&self, body: &Body) -> Self {
        match self {
            Self::Position(_) => Self::Position(body.position()),
            Self::Velocity(_) => Self::Velocity(body.velocity()),
            Self::Angle(_) => Self::Angle(body.angle()),
            Self::Spin(_) => Self::Spin(body.spin()),
            Self::Shape(_) => Self::Shape(body.shape().clone()),
            Self::Mass(_) | Self::Density(_) => Self::amount_of(body),
            Self::Inertia(_) => Self::Inertia(body.given_inertia()),
            Self::Gravity(_) => Self::Gravity(body.gravity()),
            Self::Damping(_) => Self::Damping(body.damping()),
            Self::AngularDamping(_) => Self::AngularDamping(body.angular_damping()),
            Self::Restitution(_) => Self::Restitution(body.restitution()),
            Self::Friction(_) => Self::Friction(body.friction()),
            Self::AccelStatic(_) => Self::AccelStatic(body.accel_static()),
            Self::Groups(_) => Self::Groups(body.groups().into()),
            Self::Layers(_) => Self::Layers(body.layers().into()),
            Self::Sticky(_) => Self::Sticky(body.sticky()),
            Self::Name(_) => Self::Name(body.name().map(Box::from)),
            Self::Colour(_) => Self::Colour(body.colour()),
            Self::Trail(_) => Self::Trail(body.trail()),
        }
    }

    pub(super) fn write(&self, body: &mut Body) -> Result<(), ValueError> {
        match self {
            Self::Position(position) => body.set_position(*position)?,
            Self::Velocity(velocity) => body.set_velocity(*velocity)?,
            Self::Angle(angle) => body.set_angle(*angle)?,
            Self::Spin(spin) => body.set_spin(*spin)?,
            Self::Shape(shape) => body.set_shape(shape.clone())?,
            Self::Mass(mass) => body.set_mass(*mass)?,
            Self::Density(density) => body.set_density(*density)?,
            Self::Inertia(inertia) => body.set_inertia(*inertia)?,
            Self::Gravity(gravity) => body.set_gravity(*gravity)?,
            Self::Damping(damping) => body.set_damping(*damping)?,
            Self::AngularDamping(damping) => body.set_angular_damping(*damping)?,
            Self::Restitution(restitution) => body.set_restitution(*restitution)?,
            Self::Friction(friction) => body.set_friction(*friction)?,
            Self::AccelStatic(accel_static) => body.set_accel_static(*accel_static),
            Self::Groups(groups) => body.set_groups(groups),
            Self::Layers(layers) => body.set_layers(layers),
            Self::Sticky(sticky) => body.set_sticky(*sticky),
            Self::Name(name) => body.set_name(name.as_deref()),
            Self::Colour(colour) => body.set_colour(*colour),
            Self::Trail(trail) => body.set_trail(*trail),
        }
        Ok(())
    }
}

/// One of a world's settings, in the units of its setter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WorldField {
    Mode(Mode),
    Gravity(DVec2),
    Damping(f64),
    AngularDamping(f64),
    Restitution(f64),
    Friction(f64),
    Rate(f64),
    Sleep(bool),
    Walls(Option<BoundingBox>),
}

impl WorldField {
    /// The value that this one would replace.
    pub(super) fn read(self, settings: &Settings) -> Self {
        match self {
            Self::Mode(_) => Self::Mode(settings.mode()),
            Self::Gravity(_) => Self::Gravity(settings.gravity()),
            Self::Damping(_) => Self::Damping(settings.damping()),
            Self::AngularDamping(_) => Self::AngularDamping(settings.angular_damping()),
            Self::Restitution(_) => Self::Restitution(settings.restitution()),
            Self::Friction(_) => Self::Friction(settings.friction()),
            Self::Rate(_) => Self::Rate(settings.rate()),
            Self::Sleep(_) => Self::Sleep(settings.sleep()),
            Self::Walls(_) => Self::Walls(settings.walls()),
        }
    }

    pub(super) fn write(self, settings: &mut Settings) -> Result<(), ValueError> {
        match self {
            Self::Mode(mode) => settings.set_mode(mode),
            Self::Gravity(gravity) => settings.set_gravity(gravity)?,
            Self::Damping(damping) => settings.set_damping(damping)?,
            Self::AngularDamping(damping) => settings.set_angular_damping(damping)?,
            Self::Restitution(restitution) => settings.set_restitution(restitution)?,
            Self::Friction(friction) => settings.set_friction(friction)?,
            Self::Rate(rate) => settings.set_rate(rate)?,
            Self::Sleep(sleep) => settings.set_sleep(sleep),
            Self::Walls(walls) => settings.set_walls(walls)?,
        }
        Ok(())
    }
}
