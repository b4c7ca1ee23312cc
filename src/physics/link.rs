//! Links between bodies, as a user describes them.

use glam::DVec2;

use super::BodyId;
use super::key::{Key, Keys};
use crate::limits::{self, ValueError};
use crate::number::Exact;
use crate::words::tr;

/// Names a link of one world. No other link of that world ever gets the same id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LinkId(pub(super) u32);

/// Where a link is fastened.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct End {
    /// The body, or `None` for the world.
    pub body: Option<BodyId>,
    /// In m: in the body's own frame from its centre of mass, or a point of the world.
    pub at: DVec2,
}

impl End {
    /// A point of a body, in m, in its own frame from its centre of mass.
    pub fn on(body: BodyId, at: DVec2) -> Self {
        Self { body: Some(body), at }
    }

    /// A point of the world, in m.
    pub fn fixed(at: DVec2) -> Self {
        Self { body: None, at }
    }
}

/// Drives a pin: a's spin minus b's, toward a speed.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Motor {
    /// In rad/s.
    pub speed: f64,
    /// The most that it gives, in N·m.
    pub torque: f64,
    /// With either key, it drives only while one is held, and otherwise runs free.
    pub key: Option<Key>,
    /// Held, it drives toward minus its speed.
    pub back_key: Option<Key>,
}

impl Motor {
    /// A motor that drives toward `speed` rad/s with at most `torque` N·m.
    pub fn new(speed: f64, torque: f64) -> Self {
        Self { speed, torque, key: None, back_key: None }
    }

    /// The same motor, driven forward by one key and backward by the other.
    pub fn with_keys(self, key: Option<Key>, back_key: Option<Key>) -> Self {
        Self { key, back_key, ..self }
    }

    pub(crate) fn has_keys(&self) -> bool {
        self.key.or(self.back_key).is_some()
    }

    /// The speed that it drives toward while these keys are held, in rad/s: zero with both of its own,
    /// which brakes, and `None` if it runs free.
    pub(crate) fn target(&self, held: Keys) -> Option<f64> {
        match [self.key, self.back_key].map(|key| key.is_some_and(|key| held.contains(key))) {
            [true, true] => Some(0.0),
            [false, true] => Some(-self.speed),
            [false, false] if self.has_keys() => None,
            _ => Some(self.speed),
        }
    }
}

/// What a link does to its ends.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum LinkKind {
    /// Hooke's law, with a dashpot.
    #[non_exhaustive]
    Spring {
        /// In N/m.
        stiffness: f64,
        /// At rest, in m.
        length: f64,
        /// In N·s/m.
        damping: f64,
        /// It has no force beyond its length, and never pulls.
        pushes_only: bool,
    },
    /// A fixed distance.
    #[non_exhaustive]
    Rod {
        /// In m.
        length: f64,
    },
    /// A greatest distance. It snaps taut as an impact.
    #[non_exhaustive]
    Rope {
        /// In m.
        length: f64,
    },
    /// The ends coincide.
    #[non_exhaustive]
    Pin {
        /// What drives it, if anything.
        motor: Option<Motor>,
    },
    /// The ends coincide, and the bodies turn as one.
    #[non_exhaustive]
    Weld {
        /// a's angle minus b's, in radians.
        angle: f64,
    },
    /// A rope that runs from a over fixed points to b. It snaps taut as an impact.
    #[non_exhaustive]
    Pulley {
        /// The points of the world that a and b hang from, in m. They may be one and the same.
        over: [DVec2; 2],
        /// Of the whole rope, in m.
        length: f64,
    },
    /// a's end keeps to a line through b's end.
    #[non_exhaustive]
    Slider {
        /// The line's direction in b's frame. Its length does not matter.
        axis: DVec2,
        /// A stop, in m from b's end along the axis. It is met as an impact.
        min: Option<f64>,
        /// The stop on the other side, in m.
        max: Option<f64>,
        /// Whether a is free to turn.
        turns: bool,
        /// Unless it is, a's angle minus b's, in radians.
        angle: f64,
    },
}

/// A massless link between two bodies, or a body and the world.
///
/// Its values are checked when a [`World`](super::World) takes it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Link {
    /// One end.
    pub a: End,
    /// The other end.
    pub b: End,
    /// What it does to them.
    pub kind: LinkKind,
    /// A sticky body made this weld during the run.
    pub(crate) stuck: bool,
}

impl Link {
    pub(crate) fn new(a: End, b: End, kind: LinkKind) -> Self {
        Self { a, b, kind, stuck: false }
    }

    /// A spring of `stiffness` N/m, `length` m at rest, and `damping` N·s/m.
    pub fn spring(a: End, b: End, stiffness: f64, length: f64, damping: f64) -> Self {
        Self::new(a, b, LinkKind::Spring { stiffness, length, damping, pushes_only: false })
    }

    /// A spring that pushes while it is shorter than `length`, and otherwise does nothing.
    pub fn pushing_spring(a: End, b: End, stiffness: f64, length: f64, damping: f64) -> Self {
        Self::new(a, b, LinkKind::Spring { stiffness, length, damping, pushes_only: true })
    }

    /// A rod of `length` m.
    pub fn rod(a: End, b: End, length: f64) -> Self {
        Self::new(a, b, LinkKind::Rod { length })
    }

    /// A rope of `length` m.
    pub fn rope(a: End, b: End, length: f64) -> Self {
        Self::new(a, b, LinkKind::Rope { length })
    }

    /// A pin, which a motor may drive.
    pub fn pin(a: End, b: End, motor: Option<Motor>) -> Self {
        Self::new(a, b, LinkKind::Pin { motor })
    }

    /// A weld that keeps a's angle minus b's at `angle` radians.
    pub fn weld(a: End, b: End, angle: f64) -> Self {
        Self::new(a, b, LinkKind::Weld { angle })
    }

    /// A rope of `length` m in all, from a to the first point, on to the second, and from there to b.
    /// For a single pulley, give its point twice.
    pub fn pulley(a: End, b: End, over: [DVec2; 2], length: f64) -> Self {
        Self::new(a, b, LinkKind::Pulley { over, length })
    }

    /// A slider along `axis` in b's frame, with stops at `min` and `max` m from b's end. It keeps a's
    /// angle minus b's at `angle` radians, or with `None` lets a turn.
    pub fn slider(
        a: End,
        b: End,
        axis: DVec2,
        min: Option<f64>,
        max: Option<f64>,
        angle: Option<f64>,
    ) -> Self {
        let (turns, angle) = (angle.is_none(), angle.unwrap_or(0.0));
        Self::new(a, b, LinkKind::Slider { axis, min, max, turns, angle })
    }

    /// Its kind, with the points of the world that it names moved by `offset` m.
    pub(crate) fn moved_kind(&self, offset: DVec2) -> LinkKind {
        match self.kind {
            LinkKind::Pulley { over, length } => {
                LinkKind::Pulley { over: over.map(|point| point + offset), length }
            }
            kind => kind,
        }
    }

    /// Whether either end is on that body.
    pub(crate) fn holds(&self, body: BodyId) -> bool {
        self.a.body == Some(body) || self.b.body == Some(body)
    }

    pub(super) fn check(&self) -> Result<(), ValueError> {
        if self.a.body == self.b.body {
            let problem =
                if self.a.body.is_some() { tr!(both_ends_on_one_body) } else { tr!(both_ends_on_world) };
            return Err(ValueError::new("b", problem));
        }
        limits::vector("at", self.a.at)?;
        limits::vector("at", self.b.at)?;
        match self.kind {
            LinkKind::Spring { stiffness, length, damping, .. } => {
                limits::non_negative("stiffness", stiffness)?;
                limits::non_negative("length", length)?;
                limits::non_negative("damping", damping)?;
            }
            LinkKind::Rod { length } | LinkKind::Rope { length } => {
                limits::link_length(length)?;
            }
            LinkKind::Pin { motor: Some(motor) } => {
                limits::magnitude("speed", motor.speed)?;
                // An infinite torque is a motor that nothing stops.
                if motor.torque != f64::INFINITY {
                    limits::non_negative("torque", motor.torque)?;
                }
            }
            LinkKind::Pin { motor: None } => {}
            LinkKind::Weld { angle } => {
                limits::finite("angle", angle)?;
            }
            LinkKind::Pulley { over, length } => {
                let between = limits::vector("over", over[0])?.distance(limits::vector("over", over[1])?);
                if limits::link_length(length)? - between < limits::MIN_SIZE {
                    let problem = tr!(rope_too_short, between = Exact(between).to_string());
                    return Err(ValueError::new("length", problem));
                }
            }
            LinkKind::Slider { axis, min, max, angle, .. } => {
                if limits::vector("axis", axis)?.length() < 1.0 / limits::MAX_MAGNITUDE {
                    return Err(ValueError::new("axis", tr!(axis_without_direction)));
                }
                let min = min.map(|min| limits::magnitude("min", min)).transpose()?;
                let max = max.map(|max| limits::magnitude("max", max)).transpose()?;
                if let Some((min, max)) = min.zip(max).filter(|(min, max)| min > max) {
                    let problem =
                        tr!(stops_inverted, min = Exact(min).to_string(), max = Exact(max).to_string());
                    return Err(ValueError::new("max", problem));
                }
                limits::finite("angle", angle)?;
            }
        }
        Ok(())
    }
}
