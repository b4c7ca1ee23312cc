//! A target, a measure or a label's text, which a file holds as a string.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::limits::ValueError;
use crate::physics::World;
use crate::scene::naming::{Gauge, NameError, Target, Template};
use crate::words::tr;

/// What is spelled against a world, and then holds ids.
pub trait Spelled: Sized {
    fn read(text: &str, world: &World) -> Result<Self, NameError>;

    /// `None` if what it names is gone.
    fn spell(&self, world: &World) -> Option<String>;
}

impl Spelled for Target {
    fn read(text: &str, world: &World) -> Result<Self, NameError> {
        Self::parse(text, world)
    }

    fn spell(&self, world: &World) -> Option<String> {
        self.text(world)
    }
}

impl Spelled for Gauge {
    fn read(text: &str, world: &World) -> Result<Self, NameError> {
        Self::parse(text, world)
    }

    fn spell(&self, world: &World) -> Option<String> {
        self.text(world)
    }
}

impl Spelled for Template {
    fn read(text: &str, world: &World) -> Result<Self, NameError> {
        Ok(Self::parse(text, world))
    }

    fn spell(&self, world: &World) -> Option<String> {
        Some(self.text(world))
    }
}

/// As a file has it, or what that stands for once the view is bound to a world.
#[derive(Clone, Debug, PartialEq)]
pub enum Named<T> {
    Text(String),
    Bound(T),
}

impl<T: Spelled> Named<T> {
    /// What it stands for, in a view that is bound.
    pub fn get(&self) -> Option<&T> {
        if let Self::Bound(bound) = self { Some(bound) } else { None }
    }

    /// `field` is where it stands in a file.
    pub(super) fn bind(&mut self, field: &'static str, world: &World) -> Result<(), ValueError> {
        if let Self::Text(text) = self {
            let wrong =
                |error| ValueError::new(field, tr!(names_nothing, error = NameError::to_string(&error)));
            *self = Self::Bound(T::read(text, world).map_err(wrong)?);
        }
        Ok(())
    }

    pub(super) fn for_file(&self, world: &World) -> Option<Self> {
        self.get()?.spell(world).map(Self::Text)
    }

    /// Bound if it is text, and text if it is bound. `None` if the world has no such thing.
    pub(in crate::scene) fn converted(&self, world: &World) -> Option<Self> {
        match self {
            Self::Text(text) => T::read(text, world).ok().map(Self::Bound),
            Self::Bound(_) => self.for_file(world),
        }
    }
}

impl<T> Serialize for Named<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Text(text) => serializer.serialize_str(text),
            Self::Bound(_) => Err(serde::ser::Error::custom("a view must go through `for_file` to be saved")),
        }
    }
}

impl<'de, T> Deserialize<'de> for Named<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(Self::Text)
    }
}
