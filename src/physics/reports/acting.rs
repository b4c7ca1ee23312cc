//! The forces on a body, by kind and source: what a free-body diagram shows.

use glam::DVec2;

use crate::physics::body::BodyId;
use crate::physics::force::ForceId;
use crate::physics::link::LinkId;

/// What sort of force it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum ForceKind {
    /// Of uniform gravity.
    Weight,
    /// Across a lasting contact.
    Normal,
    /// Along a lasting contact.
    Friction,
    /// The torque of a lasting contact against rolling. It has no force.
    RollingResistance,
    /// The impulse of impacts, over the length of the step.
    Impact,
    /// Of a link, with the snap of a rope or a stop.
    Link,
    /// Of an applied force, of the pointer, or of [`Body::apply_force`](crate::physics::Body::apply_force).
    Applied,
    /// Linear damping, with that of water.
    Damping,
    /// Quadratic drag.
    Drag,
    /// Of all other bodies together.
    Gravitation,
    /// Of all other charges and the uniform field together.
    Electric,
    /// Of the uniform field.
    Magnetic,
    /// Of water.
    Buoyancy,
}

impl ForceKind {
    /// Its name in the `forces` report.
    pub fn name(self) -> &'static str {
        match self {
            Self::Weight => "weight",
            Self::Normal => "normal",
            Self::Friction => "friction",
            Self::RollingResistance => "rolling_resistance",
            Self::Impact => "impact",
            Self::Link => "link",
            Self::Applied => "applied",
            Self::Damping => "damping",
            Self::Drag => "drag",
            Self::Gravitation => "gravitation",
            Self::Electric => "electric",
            Self::Magnetic => "magnetic",
            Self::Buoyancy => "buoyancy",
        }
    }
}

/// What exerts a force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum ForceSource {
    /// One of the four walls.
    Wall,
    /// Another body, by touch.
    Body(BodyId),
    /// A link.
    Link(LinkId),
    /// One of the world's applied forces.
    Force(ForceId),
}

/// One force on one body.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ActingForce {
    /// The body that it acts on.
    pub body: BodyId,
    /// What sort of force it is.
    pub kind: ForceKind,
    /// `None` for a field, and for what has no one source.
    pub source: Option<ForceSource>,
    /// In N.
    pub force: DVec2,
    /// Where it acts, in m. For a field that is the point of its line that is nearest to the centre of mass.
    pub point: DVec2,
    /// About the centre of mass, in N·m, with any couple that comes with the force.
    pub torque: f64,
    /// For friction, the most that it can be, in N: the normal force times the coefficient that acts.
    pub limit: Option<f64>,
    /// It is friction at its limit, so the contact slips.
    pub is_slipping: bool,
}
