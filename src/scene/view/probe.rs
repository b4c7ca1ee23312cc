//! How a view names a body, and a quantity to plot.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::limits::ValueError;
use crate::physics::{BodyId, World};
use crate::words::tr;

/// A quantity of one body, or of the world. The default is the time.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Probe")]
pub struct Probe {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub body: Option<BodyRef>,
    pub quantity: Quantity,
    /// Its curve is listed, but not drawn.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hidden: bool,
}

impl Probe {
    pub fn of_world(quantity: Quantity) -> Self {
        Self { body: None, quantity, hidden: false }
    }

    pub fn of_body(body: BodyId, quantity: Quantity) -> Self {
        Self { body: Some(BodyRef::Id(body)), quantity, hidden: false }
    }
}

/// What can be plotted. The world's position, velocity and acceleration are its centre of mass's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Quantity {
    #[default]
    Time,
    X,
    Y,
    Vx,
    Vy,
    Speed,
    Ax,
    Ay,
    Theta,
    Omega,
    Px,
    Py,
    AngularMomentum,
    Kinetic,
    Moving,
    Turning,
    Potential,
    Gravitational,
    Spring,
    Energy,
    Impacts,
    LostImpacts,
    LostFriction,
    LostDamping,
    LostBreaking,
    Added,
    Error,
    AttractionEnergy,
    ChargeEnergy,
    FieldEnergy,
    WaterEnergy,
    Weight,
    NormalForce,
    FrictionForce,
    Tension,
    AppliedForce,
    ImpactForce,
    DampingForce,
    DragForce,
    GravitationalForce,
    ElectricForce,
    MagneticForce,
    Buoyancy,
    NetForce,
    NetTorque,
    Fx,
    Fy,
    Pressure,
    Temperature,
}

impl Quantity {
    pub fn suits_a_body(self) -> bool {
        use Quantity::*;
        !matches!(
            self,
            Time | Spring
                | Impacts
                | LostImpacts
                | LostFriction
                | LostDamping
                | LostBreaking
                | Added
                | Error
                | AttractionEnergy
                | ChargeEnergy
                | FieldEnergy
                | WaterEnergy
                | Temperature
        )
    }

    pub fn suits_the_world(self) -> bool {
        !matches!(self, Self::Theta | Self::Omega) && !self.is_force()
    }

    /// Whether it is the size of the forces of one kind on a body, or tells of their sum.
    pub fn is_force(self) -> bool {
        (Self::Weight as usize..=Self::Fy as usize).contains(&(self as usize))
    }
}

/// A body: as a file names it, or by its id once the view is bound to a world.
#[derive(Clone, Debug, PartialEq)]
pub enum BodyRef {
    Name(String),
    Place(usize),
    Id(BodyId),
}

impl BodyRef {
    /// The id, in a view that is bound.
    pub fn id(&self) -> Option<BodyId> {
        match self {
            Self::Id(id) => Some(*id),
            Self::Name(_) | Self::Place(_) => None,
        }
    }

    /// Turns a name or a place into the id.
    pub(super) fn bind(&mut self, world: &World) -> Result<(), ValueError> {
        self.find(world).map(|id| *self = Self::Id(id))
    }

    fn find(&self, world: &World) -> Result<BodyId, ValueError> {
        let place = match self {
            Self::Id(id) => return Ok(*id),
            Self::Place(place) => *place,
            Self::Name(name) => match places_named(world, name)[..] {
                [place] => place,
                [] => return Err(ValueError::new("body", tr!(is_no_name, name = format!("{name:?}")))),
                _ => {
                    return Err(ValueError::new("body", tr!(is_name_of_several, name = format!("{name:?}"))));
                }
            },
        };
        world.body_id(place).ok_or_else(|| {
            let count = world.bodies().len();
            ValueError::new("body", tr!(not_among_bodies, place, count))
        })
    }

    /// By its name if that is its alone; `None` if the body is gone.
    pub fn for_file(&self, world: &World) -> Option<Self> {
        let place = world.body_place(self.find(world).ok()?)?;
        Some(match world.bodies()[place].name() {
            Some(name) if places_named(world, name).len() == 1 => Self::Name(name.to_owned()),
            _ => Self::Place(place),
        })
    }
}

/// The first two are enough to tell whether a name is unique.
fn places_named(world: &World, name: &str) -> Vec<usize> {
    let bodies = world.bodies().iter().enumerate();
    bodies.filter(|(_, body)| body.name() == Some(name)).map(|(place, _)| place).take(2).collect()
}

impl Serialize for BodyRef {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Name(name) => serializer.serialize_str(name),
            Self::Place(place) => place.serialize(serializer),
            Self::Id(_) => Err(serde::ser::Error::custom("a view must go through `for_file` to be saved")),
        }
    }
}

impl<'de> Deserialize<'de> for BodyRef {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct NameOrPlace;

        impl de::Visitor<'_> for NameOrPlace {
            type Value = BodyRef;

            fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                formatter.write_str(tr!(expect_body))
            }

            fn visit_u64<E: de::Error>(self, place: u64) -> Result<BodyRef, E> {
                Ok(BodyRef::Place(usize::try_from(place).unwrap_or(usize::MAX)))
            }

            fn visit_str<E: de::Error>(self, name: &str) -> Result<BodyRef, E> {
                Ok(BodyRef::Name(name.to_owned()))
            }
        }

        deserializer.deserialize_any(NameOrPlace)
    }
}
