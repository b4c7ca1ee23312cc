//! What holds for a whole world.

use glam::DVec2;

use super::body::{Body, finite_or_zero};
use super::tolerances::LONGEST_SLICE;
use super::water::Water;
use crate::geometry::BoundingBox;
use crate::limits::{self, MIN_SIZE, ValueError};
use crate::words::tr;

/// That of the vacuum, in N·m²/C².
const COULOMB: f64 = 8.987_551_792_3e9;

/// Whether collisions may take energy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// Every restitution is 1, and friction and stickiness are off.
    Elastic,
    /// Bodies use their restitution, friction and stickiness.
    #[default]
    Inelastic,
}

/// A world's mode, walls and rate, and the values that its bodies inherit.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    mode: Mode,
    gravity: DVec2,
    damping: f64,
    angular_damping: f64,
    restitution: f64,
    friction: f64,
    static_friction: Option<f64>,
    rolling_resistance: f64,
    drag: f64,
    gravitation: f64,
    coulomb: f64,
    electric: DVec2,
    magnetic: f64,
    water: Option<Water>,
    rate: f64,
    time_scale: f64,
    sleep: bool,
    walls: Option<BoundingBox>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            mode: Mode::Inelastic,
            gravity: DVec2::ZERO,
            damping: 0.0,
            angular_damping: 0.0,
            restitution: 0.5,
            friction: 0.0,
            static_friction: None,
            rolling_resistance: 0.0,
            drag: 0.0,
            gravitation: 0.0,
            coulomb: COULOMB,
            electric: DVec2::ZERO,
            magnetic: 0.0,
            water: None,
            rate: 120.0,
            time_scale: 1.0,
            sleep: true,
            walls: None,
        }
    }
}

impl Settings {
    /// Elastic or inelastic.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Sets the mode. Bodies keep their own values through a switch.
    pub fn set_mode(&mut self, mode: Mode) {
        self.mode = mode;
    }

    /// In m/s².
    pub fn gravity(&self) -> DVec2 {
        self.gravity
    }

    /// Sets gravity, in m/s².
    pub fn set_gravity(&mut self, gravity: DVec2) -> Result<(), ValueError> {
        self.gravity = limits::vector("gravity", gravity)?;
        Ok(())
    }

    /// In 1/s: `dv/dt = g − damping·v`.
    pub fn damping(&self) -> f64 {
        self.damping
    }

    /// Sets damping, in 1/s.
    pub fn set_damping(&mut self, damping: f64) -> Result<(), ValueError> {
        self.damping = limits::non_negative("damping", damping)?;
        Ok(())
    }

    /// In 1/s: `dω/dt = −angular_damping·ω`.
    pub fn angular_damping(&self) -> f64 {
        self.angular_damping
    }

    /// Sets angular damping, in 1/s.
    pub fn set_angular_damping(&mut self, damping: f64) -> Result<(), ValueError> {
        self.angular_damping = limits::non_negative("adamping", damping)?;
        Ok(())
    }

    /// Parting speed over closing speed, for pairs that have none of their own.
    pub fn restitution(&self) -> f64 {
        self.restitution
    }

    /// Sets restitution, from 0 to 1.
    pub fn set_restitution(&mut self, restitution: f64) -> Result<(), ValueError> {
        self.restitution = limits::fraction("restitution", restitution)?;
        Ok(())
    }

    /// The Coulomb coefficient, for pairs that have none of their own.
    pub fn friction(&self) -> f64 {
        self.friction
    }

    /// Sets the Coulomb coefficient.
    pub fn set_friction(&mut self, friction: f64) -> Result<(), ValueError> {
        self.friction = limits::non_negative("friction", friction)?;
        Ok(())
    }

    /// The coefficient while a lasting contact does not slip, or `None` if that is [`Self::friction`].
    pub fn static_friction(&self) -> Option<f64> {
        self.static_friction
    }

    /// Sets the coefficient of static friction; `None` lets it follow [`Self::friction`].
    pub fn set_static_friction(&mut self, friction: Option<f64>) -> Result<(), ValueError> {
        self.static_friction =
            friction.map(|given| limits::non_negative("static_friction", given)).transpose()?;
        Ok(())
    }

    /// The most torque against rolling, over the normal force and the radius, for pairs that have none of their own.
    pub fn rolling_resistance(&self) -> f64 {
        self.rolling_resistance
    }

    /// Sets the coefficient of rolling resistance.
    pub fn set_rolling_resistance(&mut self, resistance: f64) -> Result<(), ValueError> {
        self.rolling_resistance = limits::non_negative("rolling_resistance", resistance)?;
        Ok(())
    }

    /// In kg/m: F = −drag·|v|·v.
    pub fn drag(&self) -> f64 {
        self.drag
    }

    /// Sets quadratic drag, in kg/m.
    pub fn set_drag(&mut self, drag: f64) -> Result<(), ValueError> {
        self.drag = limits::non_negative("drag", drag)?;
        Ok(())
    }

    /// G, in N·m²/kg²: each two bodies of finite mass attract with G·m·m′/r².
    pub fn gravitation(&self) -> f64 {
        self.gravitation
    }

    /// Sets G, in N·m²/kg²; zero turns gravitation off.
    pub fn set_gravitation(&mut self, constant: f64) -> Result<(), ValueError> {
        self.gravitation = limits::non_negative("gravitation", constant)?;
        Ok(())
    }

    /// k, in N·m²/C²: each two charges repel with k·q·q′/r².
    pub fn coulomb(&self) -> f64 {
        self.coulomb
    }

    /// Sets k, in N·m²/C².
    pub fn set_coulomb(&mut self, constant: f64) -> Result<(), ValueError> {
        self.coulomb = limits::non_negative("coulomb", constant)?;
        Ok(())
    }

    /// The uniform electric field, in V/m.
    pub fn electric(&self) -> DVec2 {
        self.electric
    }

    /// Sets the uniform electric field, in V/m.
    pub fn set_electric(&mut self, field: DVec2) -> Result<(), ValueError> {
        self.electric = limits::vector("electric", field)?;
        Ok(())
    }

    /// The uniform magnetic field, in T out of the screen.
    pub fn magnetic(&self) -> f64 {
        self.magnetic
    }

    /// Sets the uniform magnetic field, in T out of the screen.
    pub fn set_magnetic(&mut self, field: f64) -> Result<(), ValueError> {
        self.magnetic = limits::magnitude("magnetic", field)?;
        Ok(())
    }

    /// The water, if there is any.
    pub fn water(&self) -> Option<Water> {
        self.water
    }

    /// Sets or removes the water.
    pub fn set_water(&mut self, water: Option<Water>) -> Result<(), ValueError> {
        self.water = water.map(Water::checked).transpose()?;
        Ok(())
    }

    /// Steps in each second of the window.
    pub fn rate(&self) -> f64 {
        self.rate
    }

    /// Sets the steps a second, from 1 to 100,000.
    pub fn set_rate(&mut self, rate: f64) -> Result<(), ValueError> {
        self.rate = limits::rate(rate)?;
        Ok(())
    }

    /// The scene's seconds in one second of the window.
    pub fn time_scale(&self) -> f64 {
        self.time_scale
    }

    /// Sets the scene's seconds in one second of the window, from 1e-24 to 1e18.
    pub fn set_time_scale(&mut self, time_scale: f64) -> Result<(), ValueError> {
        self.time_scale = limits::time_scale(time_scale)?;
        Ok(())
    }

    /// How long a step lasts on the scene's clock, in s.
    pub fn step_duration(&self) -> f64 {
        self.time_scale / self.rate
    }

    /// The longest that a slice of a step may last, in s.
    pub(crate) fn longest_slice(&self) -> f64 {
        self.step_duration().min(LONGEST_SLICE * self.time_scale)
    }

    /// Steps in each second of the scene's clock.
    pub fn step_frequency(&self) -> f64 {
        self.rate / self.time_scale
    }

    /// Whether bodies at rest are skipped until something disturbs them.
    pub fn sleep(&self) -> bool {
        self.sleep
    }

    /// Lets bodies at rest sleep, or keeps them all awake.
    pub fn set_sleep(&mut self, sleep: bool) {
        self.sleep = sleep;
    }

    /// The room, in m: four solid half-planes.
    pub fn walls(&self) -> Option<BoundingBox> {
        self.walls
    }

    /// Sets or removes the walls.
    pub fn set_walls(&mut self, walls: Option<BoundingBox>) -> Result<(), ValueError> {
        if let Some(walls) = walls {
            let size = limits::vector("walls", walls.max)? - limits::vector("walls", walls.min)?;
            if size.min_element() < MIN_SIZE {
                let problem = tr!(walls_inverted);
                return Err(ValueError::new("walls", problem));
            }
        }
        self.walls = walls;
        Ok(())
    }

    /// The restitution between `a` and `b`, or a wall if `b` is `None`. It is 1 in Elastic mode.
    pub fn pair_restitution(&self, a: &Body, b: Option<&Body>) -> f64 {
        match self.mode {
            Mode::Elastic => 1.0,
            Mode::Inelastic => pair_value(a.restitution(), b.and_then(Body::restitution), self.restitution),
        }
    }

    /// The friction between `a` and `b`, or a wall if `b` is `None`. It is 0 in Elastic mode.
    pub fn pair_friction(&self, a: &Body, b: Option<&Body>) -> f64 {
        match self.mode {
            Mode::Elastic => 0.0,
            Mode::Inelastic => pair_value(a.friction(), b.and_then(Body::friction), self.friction),
        }
    }

    /// The rolling resistance between `a` and `b`, or a wall if `b` is `None`. It is 0 in Elastic mode.
    pub fn pair_rolling_resistance(&self, a: &Body, b: Option<&Body>) -> f64 {
        match self.mode {
            Mode::Elastic => 0.0,
            Mode::Inelastic => pair_value(
                a.rolling_resistance(),
                b.and_then(Body::rolling_resistance),
                self.rolling_resistance,
            ),
        }
    }

    /// The friction while their contact does not slip. It is never below [`Self::pair_friction`].
    pub fn pair_static_friction(&self, a: &Body, b: Option<&Body>) -> f64 {
        let own = |body: &Body| body.static_friction().or(body.friction());
        match self.mode {
            Mode::Elastic => 0.0,
            Mode::Inelastic => {
                pair_value(own(a), b.and_then(own), self.static_friction.unwrap_or(self.friction))
                    .max(self.pair_friction(a, b))
            }
        }
    }
}

impl Body {
    /// Its own gravity or else the world's, in m/s².
    pub fn gravity_in(&self, world: &Settings) -> DVec2 {
        self.gravity().unwrap_or(world.gravity())
    }

    /// Its own damping or else the world's, in 1/s.
    pub fn damping_in(&self, world: &Settings) -> f64 {
        self.damping().unwrap_or(world.damping())
    }

    /// Its own angular damping or else the world's, in 1/s.
    pub fn angular_damping_in(&self, world: &Settings) -> f64 {
        self.angular_damping().unwrap_or(world.angular_damping())
    }

    /// Its own drag or else the world's, in kg/m.
    pub fn drag_in(&self, world: &Settings) -> f64 {
        self.drag().unwrap_or(world.drag())
    }

    /// −m·g·position with this body's gravity, in J.
    pub(crate) fn gravitational_energy(&self, settings: &Settings) -> f64 {
        -finite_or_zero(self.mass()) * self.gravity_in(settings).dot(self.position)
    }
}

/// One body's own value, the geometric mean of two, or else the world's.
fn pair_value(a: Option<f64>, b: Option<f64>, inherited: f64) -> f64 {
    match (a, b) {
        (Some(a), Some(b)) if a != b => a.sqrt() * b.sqrt(),
        (Some(own), _) | (_, Some(own)) => own,
        (None, None) => inherited,
    }
}

#[cfg(test)]
impl Settings {
    /// Settings with none at its default. A new field must get such a value here, and the tests of
    /// `properties` then fail until it has its row in the table.
    pub(crate) fn unusual() -> Self {
        Self {
            mode: Mode::Elastic,
            gravity: DVec2::new(0.25, -2.0),
            damping: 0.125,
            angular_damping: 0.375,
            restitution: 0.625,
            friction: 0.875,
            static_friction: Some(0.9375),
            rolling_resistance: 0.03125,
            drag: 0.0625,
            gravitation: 1.5,
            coulomb: 2.5,
            electric: DVec2::new(3.5, -4.5),
            magnetic: 5.5,
            water: Some(Water::new(-6.5, 7.5, 8.5)),
            rate: 77.0,
            time_scale: 9.5,
            sleep: false,
            walls: Some(BoundingBox::new(DVec2::new(-40.0, -41.0), DVec2::new(42.0, 43.0))),
        }
    }
}
