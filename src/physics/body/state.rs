//! A body's state and its motion.

use std::sync::Arc;

use glam::DVec2;

use super::def::{BodyCache, BodyDef};
use crate::geometry::{BoundingBox, Path, Pose, Shape};
use crate::limits::{self, ValueError};

/// Names a body of one world. No other body of that world ever gets the same id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BodyId(pub(in crate::physics) u32);

impl BodyId {
    /// A number that stays with the body, to pick its colour by.
    pub(crate) fn number(self) -> u32 {
        self.0
    }
}

/// A rigid body: a shape with mass, a pose and a velocity. Cheap to clone.
///
/// Setters refuse a value outside carom's limits, and then change nothing.
///
/// ```
/// use carom::{Body, DVec2, Shape};
///
/// let mut light = Body::placed(Shape::default(), DVec2::new(2.0, 0.0), 0.0)?;
/// light.apply_impulse(DVec2::new(0.0, 2.0))?;
/// assert_eq!(light.velocity(), DVec2::new(0.0, 2.0));
///
/// let mut heavy = Body::placed(Shape::default(), DVec2::new(-1.0, 0.0), 0.0)?;
/// heavy.set_mass(2.0)?;
/// heavy.apply_impulse_at(DVec2::new(0.0, -2.0), DVec2::ZERO)?;
/// assert_eq!(heavy.velocity(), DVec2::new(0.0, -1.0));
///
/// assert_eq!(light.momentum() + heavy.momentum(), DVec2::ZERO);
/// # Ok::<(), carom::ValueError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Body {
    pub(in crate::physics) position: DVec2,
    pub(in crate::physics) velocity: DVec2,
    pub(in crate::physics) angle: f64,
    pub(in crate::physics) spin: f64,
    pub(in crate::physics) acceleration: DVec2,
    pub(in crate::physics) cache: BodyCache,
    pub(super) def: Arc<BodyDef>,
}

impl Default for Body {
    /// A disc of radius 0.5 m and mass 1 kg, at rest at the origin.
    fn default() -> Self {
        Self::new(Shape::default())
    }
}

impl Body {
    /// A body of 1 kg at rest, with the origin of its shape at the world's. A track's mass is infinite.
    pub fn new(shape: Shape) -> Self {
        let (shape, centroid) = shape.centred();
        let def = BodyDef::new(shape);
        Self {
            position: centroid,
            velocity: DVec2::ZERO,
            angle: 0.0,
            spin: 0.0,
            acceleration: DVec2::ZERO,
            cache: def.cache(),
            def: Arc::new(def),
        }
    }

    /// A body of 1 kg at rest, with the origin of its shape at `origin` (m), turned by `angle`
    /// (radians). From then on its position is its centre of mass.
    pub fn placed(shape: Shape, origin: DVec2, angle: f64) -> Result<Self, ValueError> {
        let mut body = Self::new(shape);
        body.set_angle(angle)?;
        let centroid = body.position;
        let is_centred = centroid == DVec2::ZERO;
        body.set_position(if is_centred { origin } else { Pose::new(origin, angle).to_world(centroid) })?;
        Ok(body)
    }

    /// The centre of mass, in m.
    pub fn position(&self) -> DVec2 {
        self.position
    }

    /// Moves the centre of mass to `position`, in m.
    pub fn set_position(&mut self, position: DVec2) -> Result<(), ValueError> {
        self.position = limits::vector("pos", position)?;
        Ok(())
    }

    /// Of the centre of mass, in m/s.
    pub fn velocity(&self) -> DVec2 {
        self.velocity
    }

    /// Sets the velocity, in m/s.
    pub fn set_velocity(&mut self, velocity: DVec2) -> Result<(), ValueError> {
        self.velocity = limits::vector("vel", velocity)?;
        Ok(())
    }

    /// In radians, anticlockwise, not wrapped.
    pub fn angle(&self) -> f64 {
        self.angle
    }

    /// Sets the angle, in radians.
    pub fn set_angle(&mut self, angle: f64) -> Result<(), ValueError> {
        self.angle = limits::finite("theta", angle)?;
        Ok(())
    }

    /// In rad/s, anticlockwise.
    pub fn spin(&self) -> f64 {
        self.spin
    }

    /// Sets the spin, in rad/s.
    pub fn set_spin(&mut self, spin: f64) -> Result<(), ValueError> {
        self.spin = limits::magnitude("omega", spin)?;
        Ok(())
    }

    /// Position and angle together.
    pub fn pose(&self) -> Pose {
        Pose::new(self.position, self.angle)
    }

    /// Its pose and motion, as a straight path from time zero.
    #[inline]
    pub(crate) fn path(&self) -> Path {
        Path {
            position: self.position,
            velocity: self.velocity,
            angle: self.angle,
            spin: self.spin,
            ..Path::default()
        }
    }

    /// Takes the pose and the motion at the start of a path.
    pub(in crate::physics) fn follow(&mut self, path: &Path) {
        (self.position, self.velocity, self.angle, self.spin) =
            (limits::held_within(path.position) + 0.0, path.velocity, path.angle + 0.0, path.spin);
    }

    /// The change of velocity in the last step over the step's length, in m/s².
    pub fn acceleration(&self) -> DVec2 {
        self.acceleration
    }

    /// The least box along the axes that holds the body.
    pub fn bounding_box(&self) -> BoundingBox {
        self.shape().bounding_box(self.pose())
    }

    /// How far a point of the world lies outside the body, in m; zero inside.
    pub fn distance_to(&self, point: DVec2) -> f64 {
        self.shape().distance_to(self.pose().to_local(point))
    }

    /// Takes an impulse, in N·s, at the centre of mass.
    pub fn apply_impulse(&mut self, impulse: DVec2) -> Result<(), ValueError> {
        self.apply_impulse_at(impulse, self.position)
    }

    /// Takes an impulse, in N·s, at a point of the world.
    pub fn apply_impulse_at(&mut self, impulse: DVec2, point: DVec2) -> Result<(), ValueError> {
        let velocity = limits::vector("vel", self.velocity + impulse / self.mass())?;
        self.set_spin(self.spin + (point - self.position).perp_dot(impulse) / self.inertia())?;
        self.velocity = velocity;
        Ok(())
    }

    /// In kg·m/s; zero if the mass is infinite.
    pub fn momentum(&self) -> DVec2 {
        finite_or_zero(self.mass()) * self.velocity
    }

    /// About a point of the world, in kg·m²/s. An infinite mass or inertia adds nothing.
    pub fn angular_momentum(&self, about: DVec2) -> f64 {
        finite_or_zero(self.inertia()) * self.spin + (self.position - about).perp_dot(self.momentum())
    }

    /// Of moving and turning together, in J. An infinite mass or inertia adds nothing.
    pub fn kinetic_energy(&self) -> f64 {
        self.moving_energy() + self.turning_energy()
    }

    /// ½·m·v², in J.
    pub(crate) fn moving_energy(&self) -> f64 {
        0.5 * finite_or_zero(self.mass()) * self.velocity.length_squared()
    }

    /// ½·I·ω², in J.
    pub(crate) fn turning_energy(&self) -> f64 {
        0.5 * finite_or_zero(self.inertia()) * self.spin * self.spin
    }
}

pub(in crate::physics) fn finite_or_zero(value: f64) -> f64 {
    if value.is_finite() { value } else { 0.0 }
}

/// The centre of mass, in m, of those bodies whose mass is finite; `None` if there are none.
///
/// ```
/// use carom::{Body, DVec2, Shape, centre_of_mass};
///
/// let mut a = Body::default();
/// a.set_inertia(Some(1.0))?;
/// a.set_velocity(DVec2::new(2.0, 0.0))?;
/// a.set_spin(1.0)?;
/// let mut b = Body::placed(Shape::default(), DVec2::new(4.0, 3.0), 0.0)?;
/// b.set_mass(2.0)?;
/// b.set_inertia(Some(2.0))?;
/// b.set_velocity(DVec2::new(-1.0, 1.0))?;
///
/// let centre = centre_of_mass([&a, &b]).expect("both masses are finite");
/// assert_eq!(centre, DVec2::new(8.0 / 3.0, 2.0));
/// let check_totals = |a: &Body, b: &Body| {
///     assert_eq!(a.momentum() + b.momentum(), DVec2::new(0.0, 2.0));
///     let turning = a.angular_momentum(centre) + b.angular_momentum(centre);
///     assert!((turning - 29.0 / 3.0).abs() < 1e-12);
/// };
/// check_totals(&a, &b);
///
/// // Equal and opposite impulses at one point change neither total.
/// a.apply_impulse_at(DVec2::new(0.0, 2.0), DVec2::new(4.0, 0.0))?;
/// b.apply_impulse_at(DVec2::new(0.0, -2.0), DVec2::new(4.0, 0.0))?;
/// assert_eq!((a.velocity(), a.spin()), (DVec2::new(2.0, 2.0), 9.0));
/// assert_eq!((b.velocity(), b.spin()), (DVec2::new(-1.0, 0.0), 0.0));
/// check_totals(&a, &b);
/// # Ok::<(), carom::ValueError>(())
/// ```
pub fn centre_of_mass<'a>(bodies: impl IntoIterator<Item = &'a Body>) -> Option<DVec2> {
    let (mut mass, mut moment) = (0.0, DVec2::ZERO);
    for body in bodies {
        mass += finite_or_zero(body.mass());
        moment += finite_or_zero(body.mass()) * body.position;
    }
    Some(moment / mass).filter(|centre| centre.is_finite())
}
