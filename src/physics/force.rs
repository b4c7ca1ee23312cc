//! Applied forces, as a user describes them.

use glam::DVec2;

use super::key::Key;
use super::link::End;
use crate::limits::{self, ValueError};
use crate::words::tr;

/// Names an applied force of one world. No other force of that world ever gets the same id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ForceId(pub(super) u32);

impl ForceId {
    /// Its place in the file that it was read from. Later ones take the next numbers.
    pub(crate) fn number(self) -> u32 {
        self.0
    }
}

/// A force and a torque that act on a body step after step.
///
/// Its values are checked when a [`World`](super::World) takes it.
///
/// ```
/// use carom::{Body, DVec2, End, Force, World};
///
/// let mut world = World::new();
/// let cart = world.add_body(Body::default())?;
/// let mut push = Force::new(End::on(cart, DVec2::ZERO), DVec2::new(10.0, 0.0));
/// push.end = Some(0.5);
/// world.add_force(push)?;
/// (0..120).for_each(|_| world.step());
/// assert!((world.bodies()[0].velocity().x - 5.0).abs() < 1e-12);
/// # Ok::<(), carom::ValueError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Force {
    /// The point of a body at which it acts.
    pub on: End,
    /// In N.
    pub force: DVec2,
    /// In N·m, anticlockwise, on top of the moment of `force`.
    pub torque: f64,
    /// `force` is in the body's frame, and turns with it.
    pub turns: bool,
    /// In Hz: force and torque are multiplied by cos(2π·frequency·time).
    pub frequency: f64,
    /// When it starts to act, in s on the world's clock.
    pub start: Option<f64>,
    /// When it stops, in s.
    pub end: Option<f64>,
    /// It acts only in steps in which this key is held.
    pub key: Option<Key>,
}

impl Force {
    /// A constant `force`, in N, that always acts.
    pub fn new(on: End, force: DVec2) -> Self {
        Self { on, force, torque: 0.0, turns: false, frequency: 0.0, start: None, end: None, key: None }
    }

    pub(crate) fn check(&self) -> Result<(), ValueError> {
        if self.on.body.is_none() {
            return Err(ValueError::new("on", tr!(must_name_a_body)));
        }
        limits::vector("at", self.on.at)?;
        limits::finite("force", self.force.x)?;
        limits::finite("force", self.force.y)?;
        limits::finite("torque", self.torque)?;
        limits::frequency(self.frequency)?;
        let start = self.start.map(|start| limits::finite("start", start)).transpose()?;
        let end = self.end.map(|end| limits::finite("end", end)).transpose()?;
        match start.zip(end) {
            Some((start, end)) if end < start => Err(ValueError::new("end", tr!(end_before_start))),
            _ => Ok(()),
        }
    }
}

impl Force {
    /// Whether it has no timing and no key.
    pub(crate) fn always_acts(&self) -> bool {
        self.frequency == 0.0 && self.start.is_none() && self.end.is_none() && self.key.is_none()
    }
}
