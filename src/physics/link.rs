//! Links between bodies, as a user describes them.

use glam::DVec2;

use super::BodyId;
use crate::limits::{self, ValueError};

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
}

impl Motor {
    /// A motor that drives toward `speed` rad/s with at most `torque` N·m.
    pub fn new(speed: f64, torque: f64) -> Self {
        Self { speed, torque }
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
        Self::new(a, b, LinkKind::Spring { stiffness, length, damping })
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

    /// Whether either end is on that body.
    pub(crate) fn holds(&self, body: BodyId) -> bool {
        self.a.body == Some(body) || self.b.body == Some(body)
    }

    pub(super) fn check(&self) -> Result<(), ValueError> {
        if self.a.body == self.b.body {
            let place = if self.a.body.is_some() { "one body" } else { "the world" };
            return Err(ValueError::new(
                "b",
                format!("and a are both on {place}: a link needs two things to join"),
            ));
        }
        limits::vector("at", self.a.at)?;
        limits::vector("at", self.b.at)?;
        match self.kind {
            LinkKind::Spring { stiffness, length, damping } => {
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
        }
        Ok(())
    }
}
