//! How a view names a body, and a quantity to plot.

use crate::physics::Quantity;
use crate::physics::script::Typed;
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
    #[serde(default = "of_formula", skip_serializing_if = "is_of_formula")]
    pub quantity: Quantity,
    /// In the place of both.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub formula: Option<Spelling>,
    /// Its curve is listed, but not drawn.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hidden: bool,
}

fn of_formula() -> Quantity {
    Quantity::Formula
}

fn is_of_formula(quantity: &Quantity) -> bool {
    *quantity == Quantity::Formula
}

/// A formula as a file has it, and once the view is bound to a world, what it stands for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Spelling {
    Text(String),
    #[serde(skip)]
    Bound(Typed),
}

impl Probe {
    pub fn of_formula(formula: Typed) -> Self {
        Self { formula: Some(Spelling::Bound(formula)), ..Self::of_world(Quantity::Formula) }
    }

    pub fn formula(&self) -> Option<&Typed> {
        if let Some(Spelling::Bound(formula)) = &self.formula { Some(formula) } else { None }
    }

    pub fn of_world(quantity: Quantity) -> Self {
        Self { body: None, quantity, formula: None, hidden: false }
    }

    pub fn of_body(body: BodyId, quantity: Quantity) -> Self {
        Self { body: Some(BodyRef::Id(body)), quantity, formula: None, hidden: false }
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
