//! The getters and setters of what a body is made of.

use std::sync::Arc;

use glam::DVec2;

use super::def::{Amount, BodyDef, Numbers};
use super::state::Body;
use crate::geometry::Shape;
use crate::limits::{self, ValueError};
use crate::picture::Skin;
use crate::words::tr;

fn check_own(
    field: &'static str,
    value: Option<f64>,
    check: fn(&'static str, f64) -> Result<f64, ValueError>,
) -> Result<Option<f64>, ValueError> {
    value.map(|value| check(field, value)).transpose()
}

fn no_area_for_density() -> ValueError {
    ValueError::new("density", tr!(density_needs_area))
}

/// Refuses a finite mass, density or inertia for a track.
fn check_for_track(shape: &Shape, field: &'static str, is_finite: bool) -> Result<(), ValueError> {
    match field {
        _ if !is_finite || shape.as_track().is_none() => Ok(()),
        "density" => Err(ValueError::new(field, tr!(density_of_track))),
        _ => Err(ValueError::new(field, tr!(finite_for_track))),
    }
}

impl Body {
    fn edit(&mut self, change: impl FnOnce(&mut BodyDef)) {
        change(Arc::make_mut(&mut self.def));
        self.cache = self.def.cache();
    }

    /// Takes the value if it passed its check.
    fn edit_checked<T>(
        &mut self,
        checked: Result<T, ValueError>,
        field: impl FnOnce(&mut BodyDef) -> &mut T,
    ) -> Result<(), ValueError> {
        checked.map(|value| self.edit(|def| *field(def) = value))
    }

    /// The outline, with its centroid at the origin.
    pub fn shape(&self) -> &Shape {
        &self.def.shape
    }

    /// Gives the body another shape, drawn in its present frame. If that shape's centroid is off
    /// the origin, the outline stays where it was drawn and the position moves to the centroid.
    pub fn set_shape(&mut self, shape: Shape) -> Result<(), ValueError> {
        if self.given_density().is_some() && shape.weighted_area() == 0.0 {
            return Err(no_area_for_density());
        }
        check_for_track(&shape, "mass", self.mass().is_finite())?;
        check_for_track(&shape, "inertia", self.inertia().is_finite())?;
        let (shape, centroid) = shape.centred();
        if centroid != DVec2::ZERO {
            self.set_position(self.pose().to_world(centroid))?;
        }
        self.edit(|def| {
            def.skin.iter_mut().for_each(|skin| skin.follow(&def.shape, &shape, centroid));
            def.shape = shape;
        });
        Ok(())
    }

    /// In m².
    pub fn area(&self) -> f64 {
        self.shape().area()
    }

    /// In kg; infinite for a kinematic body.
    pub fn mass(&self) -> f64 {
        self.cache.mass
    }

    /// Sets the mass, in kg, which then stays through changes of shape. With an infinite mass the
    /// body keeps its velocity whatever hits it.
    pub fn set_mass(&mut self, mass: f64) -> Result<(), ValueError> {
        check_for_track(self.shape(), "mass", mass.is_finite())?;
        self.edit_checked(limits::positive("mass", mass).map(Amount::Mass), |def| &mut def.amount)
    }

    /// The mass in kg, if the body was last given that and not a density.
    pub fn given_mass(&self) -> Option<f64> {
        match self.def.amount {
            Amount::Mass(mass) => Some(mass),
            Amount::Density(_) => None,
        }
    }

    /// In kg/m².
    pub fn density(&self) -> f64 {
        self.given_density().unwrap_or(self.mass() / self.shape().weighted_area())
    }

    /// Sets the density, in kg/m², which then stays through changes of shape.
    pub fn set_density(&mut self, density: f64) -> Result<(), ValueError> {
        check_for_track(self.shape(), "density", true)?;
        let density = limits::finite("density", limits::positive("density", density)?)?;
        if self.shape().weighted_area() == 0.0 {
            return Err(no_area_for_density());
        }
        self.edit(|def| def.amount = Amount::Density(density));
        Ok(())
    }

    /// The density in kg/m², if the body was last given that and not a mass.
    pub fn given_density(&self) -> Option<f64> {
        match self.def.amount {
            Amount::Density(density) => Some(density),
            Amount::Mass(_) => None,
        }
    }

    /// About the centre of mass, in kg·m².
    pub fn inertia(&self) -> f64 {
        self.cache.inertia
    }

    /// Sets the inertia, in kg·m²; `None` lets it follow shape and mass. An infinite one ignores
    /// torque, and a finite one with an infinite mass makes a wheel on a fixed axle.
    pub fn set_inertia(&mut self, inertia: Option<f64>) -> Result<(), ValueError> {
        check_for_track(self.shape(), "inertia", inertia.is_some_and(f64::is_finite))?;
        let inertia = check_own("inertia", inertia, limits::positive)?;
        self.edit(|def| {
            (def.inertia, def.inertia_factor) =
                (inertia, if inertia.is_some() { 1.0 } else { def.inertia_factor })
        });
        Ok(())
    }

    /// What multiplies the shape's inertia. On a disc, 2 is a hoop and 0.8 a solid sphere.
    pub fn inertia_factor(&self) -> f64 {
        self.def.inertia_factor
    }

    /// Sets that factor. Unless it is 1, it takes the place of an inertia that was given.
    pub fn set_inertia_factor(&mut self, factor: f64) -> Result<(), ValueError> {
        let factor = limits::finite("inertia_factor", limits::positive("inertia_factor", factor)?)?;
        self.edit(|def| (def.inertia, def.inertia_factor) = (def.inertia.filter(|_| factor == 1.0), factor));
        Ok(())
    }

    /// The inertia in kg·m², if it was given and does not follow shape and mass.
    pub fn given_inertia(&self) -> Option<f64> {
        self.def.inertia
    }

    /// Inertia over mass, in m²; the shape's own figure if the mass is infinite.
    pub fn radius_of_gyration_squared(&self) -> f64 {
        match self.def.inertia {
            Some(inertia) if self.mass().is_finite() => inertia / self.mass(),
            _ => self.shape().gyration_squared() * self.inertia_factor(),
        }
    }

    /// In m.
    pub fn radius_of_gyration(&self) -> f64 {
        self.radius_of_gyration_squared().sqrt()
    }

    /// The body's own gravity in m/s², or `None` if it takes the world's.
    pub fn gravity(&self) -> Option<DVec2> {
        if self.cache.own_forces { self.def.gravity } else { None }
    }

    /// Gives it a gravity, in m/s², that replaces the world's; `None` goes back to the world's.
    pub fn set_gravity(&mut self, gravity: Option<DVec2>) -> Result<(), ValueError> {
        let checked = gravity.map(|gravity| limits::vector("gravity", gravity)).transpose();
        self.edit_checked(checked, |def| &mut def.gravity)
    }

    /// The body's own damping in 1/s, or `None` if it takes the world's.
    pub fn damping(&self) -> Option<f64> {
        if self.cache.own_forces { self.def.damping } else { None }
    }

    /// Gives it a damping, in 1/s, that replaces the world's; `None` goes back to the world's.
    pub fn set_damping(&mut self, damping: Option<f64>) -> Result<(), ValueError> {
        self.edit_checked(check_own("damping", damping, limits::non_negative), |def| &mut def.damping)
    }

    /// The body's own angular damping in 1/s, or `None` if it takes the world's.
    pub fn angular_damping(&self) -> Option<f64> {
        if self.cache.own_forces { self.def.angular_damping } else { None }
    }

    /// Gives it an angular damping, in 1/s; `None` goes back to the world's.
    pub fn set_angular_damping(&mut self, damping: Option<f64>) -> Result<(), ValueError> {
        let checked = check_own("adamping", damping, limits::non_negative);
        self.edit_checked(checked, |def| &mut def.angular_damping)
    }

    /// The body's own restitution, or `None` if it has none.
    pub fn restitution(&self) -> Option<f64> {
        if self.cache.own_surface { self.def.restitution } else { None }
    }

    /// Gives it a restitution from 0 to 1, or takes its own away.
    pub fn set_restitution(&mut self, restitution: Option<f64>) -> Result<(), ValueError> {
        let checked = check_own("restitution", restitution, limits::fraction);
        self.edit_checked(checked, |def| &mut def.restitution)
    }

    /// The body's own Coulomb coefficient, or `None` if it has none.
    pub fn friction(&self) -> Option<f64> {
        if self.cache.own_surface { self.def.friction } else { None }
    }

    /// Gives it a Coulomb coefficient, or takes its own away.
    pub fn set_friction(&mut self, friction: Option<f64>) -> Result<(), ValueError> {
        let checked = check_own("friction", friction, limits::non_negative);
        self.edit_checked(checked, |def| &mut def.friction)
    }

    /// The body's own coefficient of static friction, or `None` if it has none.
    pub fn static_friction(&self) -> Option<f64> {
        if self.cache.own_surface { self.def.static_friction } else { None }
    }

    /// Gives it a coefficient of static friction, or takes its own away.
    pub fn set_static_friction(&mut self, friction: Option<f64>) -> Result<(), ValueError> {
        let checked = check_own("static_friction", friction, limits::non_negative);
        self.edit_checked(checked, |def| &mut def.static_friction)
    }

    /// The body's own coefficient of rolling resistance, or `None` if it has none.
    pub fn rolling_resistance(&self) -> Option<f64> {
        if self.cache.own_surface { self.def.rolling_resistance } else { None }
    }

    /// Gives it a coefficient of rolling resistance, or takes its own away.
    pub fn set_rolling_resistance(&mut self, resistance: Option<f64>) -> Result<(), ValueError> {
        let checked = check_own("rolling_resistance", resistance, limits::non_negative);
        self.edit_checked(checked, |def| &mut def.rolling_resistance)
    }

    /// How fast its surface runs clockwise round it, in m/s.
    pub fn surface_speed(&self) -> f64 {
        if self.cache.own_surface { self.def.surface_speed } else { 0.0 }
    }

    /// Makes it a conveyor of that speed, in m/s.
    pub fn set_surface_speed(&mut self, speed: f64) -> Result<(), ValueError> {
        self.edit_checked(limits::magnitude("surface_speed", speed + 0.0), |def| &mut def.surface_speed)
    }

    /// The body's own quadratic drag in kg/m, or `None` if it takes the world's.
    pub fn drag(&self) -> Option<f64> {
        if self.cache.own_forces { self.def.drag } else { None }
    }

    /// Gives it a drag, in kg/m, that replaces the world's; `None` goes back to the world's.
    pub fn set_drag(&mut self, drag: Option<f64>) -> Result<(), ValueError> {
        self.edit_checked(check_own("drag", drag, limits::non_negative), |def| &mut def.drag)
    }

    /// In C.
    pub fn charge(&self) -> f64 {
        if self.cache.own_forces { self.def.charge } else { 0.0 }
    }

    /// Sets the charge, in C. It acts at the centre of mass.
    pub fn set_charge(&mut self, charge: f64) -> Result<(), ValueError> {
        self.edit_checked(limits::magnitude("charge", charge + 0.0), |def| &mut def.charge)
    }

    /// Whether it takes gravity and both dampings even with an infinite mass.
    pub fn accel_static(&self) -> bool {
        self.def.accel_static
    }

    /// Lets a body of infinite mass take gravity and both dampings.
    pub fn set_accel_static(&mut self, accel_static: bool) {
        self.edit(|def| def.accel_static = accel_static);
    }

    /// Bodies that share a group other than 0 never collide.
    pub fn groups(&self) -> &[u32] {
        &self.def.groups
    }

    /// Sets the groups.
    pub fn set_groups(&mut self, groups: &[u32]) {
        self.edit(|def| def.groups = sorted_set(groups));
    }

    /// Bodies collide only if they share a layer. Walls stop every layer.
    pub fn layers(&self) -> &[u32] {
        &self.def.layers
    }

    /// Sets the layers.
    pub fn set_layers(&mut self, layers: &[u32]) {
        self.edit(|def| def.layers = sorted_set(layers));
    }

    /// Whether groups and layers let the two collide.
    pub(crate) fn may_meet(&self, other: &Self) -> bool {
        let shares = |ours: &[u32], theirs: &[u32], least: u32| {
            ours.iter().any(|number| *number >= least && theirs.binary_search(number).is_ok())
        };
        !shares(self.groups(), other.groups(), 1) && shares(self.layers(), other.layers(), 0)
    }

    /// Whether, in Inelastic mode, an impact welds it to what it hits.
    pub fn sticky(&self) -> bool {
        self.cache.own_surface && self.def.sticky
    }

    /// Makes it sticky, or not.
    pub fn set_sticky(&mut self, sticky: bool) {
        self.edit(|def| def.sticky = sticky);
    }

    /// Adds a force, in N at the centre of mass, that acts all through the next step.
    pub fn apply_force(&mut self, force: DVec2) -> Result<(), ValueError> {
        let total = self.def.force + force;
        self.edit_checked(limits::vector("force", total / self.mass()).map(|_| total), |def| &mut def.force)
    }

    /// Adds a torque, in N·m, that acts all through the next step.
    pub fn apply_torque(&mut self, torque: f64) -> Result<(), ValueError> {
        let total = self.def.torque + torque;
        let checked = limits::magnitude("torque", total / self.inertia()).map(|_| total);
        self.edit_checked(checked, |def| &mut def.torque)
    }

    /// The force (N) and torque (N·m) that wait for the next step.
    pub(in crate::physics) fn applied(&self) -> (DVec2, f64) {
        if self.cache.own_forces { (self.def.force, self.def.torque) } else { (DVec2::ZERO, 0.0) }
    }

    pub(in crate::physics) fn clear_applied(&mut self) {
        if self.applied() != (DVec2::ZERO, 0.0) {
            self.edit(|def| (def.force, def.torque) = (DVec2::ZERO, 0.0));
        }
    }

    /// Any text; it need not be unique.
    pub fn name(&self) -> Option<&str> {
        self.def.name.as_deref()
    }

    /// Names it, or takes its name away.
    pub fn set_name(&mut self, name: Option<&str>) {
        self.edit(|def| def.name = name.map(Box::from));
    }

    /// Red, green and blue, or `None` for a colour from the palette.
    pub fn colour(&self) -> Option<[u8; 3]> {
        self.cache.colour
    }

    /// Sets the colour.
    pub fn set_colour(&mut self, colour: Option<[u8; 3]>) {
        self.edit(|def| def.colour = colour);
    }

    /// The picture that it wears. It follows the body through changes of shape.
    pub(crate) fn skin(&self) -> Option<&Skin> {
        if self.cache.has_skin { self.def.skin.as_deref() } else { None }
    }

    pub(crate) fn set_skin(&mut self, skin: Option<Skin>) -> Result<(), ValueError> {
        let checked = skin.map(|skin| skin.placement.checked().map(|_| Box::new(skin))).transpose();
        self.edit_checked(checked, |def| &mut def.skin)
    }

    /// Whether the window draws its path.
    pub fn trail(&self) -> bool {
        self.def.trail
    }

    /// Has the window draw its path, or not.
    pub fn set_trail(&mut self, trail: bool) {
        self.edit(|def| def.trail = trail);
    }

    /// The radius in m if the body is a disc, without a look at its shape.
    pub(crate) fn disc_radius(&self) -> Option<f64> {
        self.cache.is_disc.then_some(self.cache.reach)
    }

    /// The furthest that the outline gets from the centre of mass, in m.
    pub(crate) fn reach(&self) -> f64 {
        self.cache.reach
    }
}

fn sorted_set(numbers: &[u32]) -> Numbers {
    let mut set = Numbers::from_slice(numbers);
    set.sort_unstable();
    set.dedup();
    set
}

#[cfg(test)]
impl Body {
    /// A body with no property at its default. A new field must get such a value here, and the tests
    /// of `properties` then fail until it has its row in the table.
    pub(crate) fn unusual() -> Self {
        let def = BodyDef {
            shape: Shape::rectangle(2.0, 3.0).unwrap(),
            amount: Amount::Density(7.5),
            inertia: Some(0.77),
            // It and the inertia replace each other.
            inertia_factor: 1.0,
            gravity: Some(DVec2::new(0.5, -3.0)),
            damping: Some(0.1),
            angular_damping: Some(0.2),
            restitution: Some(0.3),
            friction: Some(0.4),
            static_friction: Some(0.45),
            rolling_resistance: Some(0.05),
            surface_speed: -1.5,
            drag: Some(0.15),
            charge: -0.35,
            groups: sorted_set(&[4, 5]),
            layers: sorted_set(&[6]),
            // These two last for one step, and are no properties.
            force: DVec2::ZERO,
            torque: 0.0,
            name: Some("unusual".into()),
            colour: Some([1, 2, 3]),
            skin: Some(Box::new(Skin::covering(crate::picture::Picture::sample(), &Shape::default(), 0.0))),
            accel_static: true,
            sticky: true,
            trail: true,
        };
        let mut body = Self::placed(Shape::default(), DVec2::new(1.0, 2.0), 0.55).unwrap();
        body.set_velocity(DVec2::new(3.0, 4.0)).and_then(|()| body.set_spin(0.66)).unwrap();
        body.edit(|old| *old = def);
        body
    }
}
