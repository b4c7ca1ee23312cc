//! The properties of a body.

use glam::DVec2;

use super::table::{self, ABOVE_ZERO, ANY, BOUNDED, FRACTION, FROM_ZERO, Field, Role, properties};
use super::value;
use crate::geometry::Shape;
use crate::limits::ValueError;
use crate::physics::Body;
use crate::picture::Skin;

properties! {
    /// One value of a body. `None` inherits the value or derives it.
    #[derive(Clone, Debug, PartialEq)]
    pub enum BodyField of Body;

    NAME = Name(Option<Box<str>>): "name", Label, Default,
        get |body| body.name().map(Box::<str>::from), set |body, name| body.set_name(name.as_deref());
    /// Drawn in the body's present frame.
    SHAPE = Shape(Shape): "shape", Physics, Default,
        get |body| body.shape().clone(), set Body::set_shape;
    POSITION = Position(DVec2): "pos", Motion, Never, "m" in BOUNDED,
        get Body::position, set Body::set_position;
    ANGLE = Angle(f64): "theta", Motion, Never, "rad" in ANY,
        get Body::angle, set Body::set_angle;
    VELOCITY = Velocity(DVec2): "vel", Motion, Never, "m/s" in BOUNDED,
        get Body::velocity, set Body::set_velocity;
    SPIN = Spin(f64): "omega", Motion, Never, "rad/s" in BOUNDED,
        get Body::spin, set Body::set_spin;
    MASS = Mass(f64): "mass", Physics, Default, "kg" in ABOVE_ZERO..=f64::INFINITY,
        get Body::given_mass, set Body::set_mass;
    DENSITY = Density(f64): "density", Physics, Default, "kg/m²" in ABOVE_ZERO..=f64::MAX,
        get Body::given_density, set Body::set_density;
    INERTIA = Inertia(Option<f64>): "inertia", Physics, Default, "kg·m²" in ABOVE_ZERO..=f64::INFINITY,
        get Body::given_inertia, set Body::set_inertia;
    INERTIA_FACTOR = InertiaFactor(f64): "inertia_factor", Physics, Default, "" in ABOVE_ZERO..=f64::MAX,
        get Body::inertia_factor, set Body::set_inertia_factor;
    GRAVITY = Gravity(Option<DVec2>): "gravity", Physics, Inherited, "m/s²" in BOUNDED,
        get Body::gravity, set Body::set_gravity;
    DAMPING = Damping(Option<f64>): "damping", Physics, Inherited, "1/s" in FROM_ZERO,
        get Body::damping, set Body::set_damping;
    ANGULAR_DAMPING = AngularDamping(Option<f64>): "adamping", Physics, Inherited, "1/s" in FROM_ZERO,
        get Body::angular_damping, set Body::set_angular_damping;
    RESTITUTION = Restitution(Option<f64>): "restitution", Physics, Inherited, "" in FRACTION,
        get Body::restitution, set Body::set_restitution;
    FRICTION = Friction(Option<f64>): "friction", Physics, Inherited, "" in FROM_ZERO,
        get Body::friction, set Body::set_friction;
    STATIC_FRICTION = StaticFriction(Option<f64>): "static_friction", Physics, Inherited, "" in FROM_ZERO,
        get Body::static_friction, set Body::set_static_friction;
    ROLLING_RESISTANCE = RollingResistance(Option<f64>): "rolling_resistance", Physics, Inherited, "" in FROM_ZERO,
        get Body::rolling_resistance, set Body::set_rolling_resistance;
    SURFACE_SPEED = SurfaceSpeed(f64): "surface_speed", Physics, Default, "m/s" in BOUNDED,
        get Body::surface_speed, set Body::set_surface_speed;
    DRAG = Drag(Option<f64>): "drag", Physics, Inherited, "kg/m" in FROM_ZERO,
        get Body::drag, set Body::set_drag;
    CHARGE = Charge(f64): "charge", Physics, Never, "C" in BOUNDED,
        get Body::charge, set Body::set_charge;
    ACCEL_STATIC = AccelStatic(bool): "accel_static", Physics, Never,
        get Body::accel_static, set Body::set_accel_static;
    GROUPS = Groups(Box<[u32]>): "col_group", Physics, Default,
        get |body| Box::<[u32]>::from(body.groups()), set |body, groups| body.set_groups(&groups);
    LAYERS = Layers(Box<[u32]>): "col_layer", Physics, Default,
        get |body| Box::<[u32]>::from(body.layers()), set |body, layers| body.set_layers(&layers);
    STICKY = Sticky(bool): "sticky", Physics, Never,
        get Body::sticky, set Body::set_sticky;
    COLOUR = Colour(Option<[u8; 3]>): "color", Label, Default,
        get Body::colour, set Body::set_colour;
    TRAIL = Trail(bool): "trail", Label, Never,
        get Body::trail, set Body::set_trail;
    SKIN = Skin(Option<Skin>): "skin", Label, Default,
        get |body| body.skin().cloned(), set Body::set_skin;
}

impl BodyField {
    /// Whichever of mass and density the body was last given.
    pub fn amount_of(body: &Body) -> Self {
        body.given_mass().map_or(Self::Density(body.density()), Self::Mass)
    }

    /// Whether a step changes it, and so Restart restores it.
    pub fn is_motion(&self) -> bool {
        self.property().role == Role::Motion
    }

    /// The value that this one would replace. Mass and density replace each other, as do inertia and its factor.
    pub fn read(&self, body: &Body) -> Self {
        match self {
            Self::Inertia(Some(_)) if body.inertia_factor() != 1.0 => {
                Self::InertiaFactor(body.inertia_factor())
            }
            Self::InertiaFactor(_) if body.given_inertia().is_some() => Self::Inertia(body.given_inertia()),
            _ => (self.property().get)(body).unwrap_or_else(|| Self::amount_of(body)),
        }
    }
}
