//! What the names of a scene stand for.

use arrayvec::ArrayString;

use crate::formula::Formula;
use crate::geometry::Path;
use crate::physics::body::BodyId;
use crate::physics::force::ForceId;
use crate::physics::link::LinkId;
use crate::physics::quantity::Quantity;

pub type ParameterName = ArrayString<32>;

/// The owner of a number: the `WHO` of `WHO.FIELD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Who {
    World,
    Body(BodyId),
    Link(LinkId),
    Force(ForceId),
    Parameter(ParameterName),
}

/// A number of a scene that can be set, such as `blue.mass` or `world.gravity.y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Target {
    pub who: Who,
    /// Of its property, in a file.
    pub key: &'static str,
    /// Which number of the property it is.
    pub part: &'static str,
    /// The place of that property in its table, since links of two kinds may have one key in different units.
    pub row: usize,
}

/// The body that a name speaks of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    /// The one that a force acts on, or that has set a trigger off.
    It,
    Body(BodyId),
}

impl Subject {
    pub fn id(self, it: Option<BodyId>) -> Option<BodyId> {
        if let Self::Body(id) = self { Some(id) } else { it }
    }
}

/// A number of a body's motion, which is known at every instant of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum State {
    X,
    Y,
    Vx,
    Vy,
    Speed,
    Theta,
    Omega,
    Mass,
}

impl State {
    pub const ALL: [(Self, &str); 8] = [
        (Self::X, "x"),
        (Self::Y, "y"),
        (Self::Vx, "vx"),
        (Self::Vy, "vy"),
        (Self::Speed, "speed"),
        (Self::Theta, "theta"),
        (Self::Omega, "omega"),
        (Self::Mass, "mass"),
    ];

    /// Its value and its rate at the start of the path of a body of that `mass` in kg.
    #[inline]
    pub fn on(self, path: &Path, mass: f64) -> [f64; 2] {
        match self {
            Self::X => [path.position.x, path.velocity.x],
            Self::Y => [path.position.y, path.velocity.y],
            Self::Vx => [path.velocity.x, path.acceleration.x],
            Self::Vy => [path.velocity.y, path.acceleration.y],
            Self::Speed => [path.velocity.length(), path.velocity.normalize_or_zero().dot(path.acceleration)],
            Self::Theta => [path.angle, path.spin],
            Self::Omega => [path.spin, path.angular_acceleration],
            Self::Mass => [mass, 0.0],
        }
    }
}

/// What a name in a formula stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Variable {
    Time,
    State(Subject, State),
    /// Of the world, if there is no body.
    Quantity(Option<Subject>, Quantity),
    /// With `true` it is that value of [`Subject::It`], whatever owner it has.
    Value(Target, bool),
    /// What it named has been deleted.
    Gone,
}

impl Variable {
    /// Whether it takes the whole world to read it, and not only the clock and the bodies' paths.
    pub fn needs_world(&self) -> bool {
        match self {
            Self::Value(target, _) => !matches!(target.who, Who::Parameter(_)),
            other => matches!(other, Self::Quantity(..)),
        }
    }

    pub fn is_of_it(self) -> bool {
        matches!(
            self,
            Self::State(Subject::It, _) | Self::Quantity(Some(Subject::It), _) | Self::Value(_, true)
        )
    }

    /// The same of that body, if it speaks of "it".
    pub fn about(self, it: Option<BodyId>) -> Self {
        match (self, it) {
            (Self::State(Subject::It, state), Some(id)) => Self::State(Subject::Body(id), state),
            (Self::Quantity(Some(Subject::It), quantity), Some(id)) => {
                Self::Quantity(Some(Subject::Body(id)), quantity)
            }
            (Self::Value(target, true), Some(id)) => {
                Self::Value(Target { who: Who::Body(id), ..target }, false)
            }
            (Self::Value(_, true), None) => Self::Gone,
            _ => self,
        }
    }

    /// The same of other owners. `other` gives `None` for one that has no counterpart.
    pub fn moved(self, other: impl Fn(Who) -> Option<Who>) -> Self {
        let body = |id: BodyId| {
            if let Some(Who::Body(id)) = other(Who::Body(id)) { Some(Subject::Body(id)) } else { None }
        };
        let moved = match self {
            Self::State(Subject::Body(id), state) => body(id).map(|body| Self::State(body, state)),
            Self::Quantity(Some(Subject::Body(id)), quantity) => {
                body(id).map(|body| Self::Quantity(Some(body), quantity))
            }
            Self::Value(target, false) => {
                other(target.who).map(|who| Self::Value(Target { who, ..target }, false))
            }
            _ => Some(self),
        };
        moved.unwrap_or(Self::Gone)
    }
}

/// A formula of a scene.
pub type Typed = Formula<Variable>;
