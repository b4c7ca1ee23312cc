//! A property's value with its type erased, for code that treats all properties alike.

use glam::DVec2;

use crate::geometry::{BoundingBox, Shape};
use crate::physics::{Key, Mode, Water};
use crate::picture::Skin;

/// A type that a property can have.
pub trait Typed: Sized {
    const KIND: Kind;

    fn into_value(self) -> Value;

    /// `None` if the value is of another kind.
    fn from_value(value: Value) -> Option<Self>;
}

macro_rules! kinds {
    ($($kind:ident($type:ty),)*) => {
        /// The type of a property.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Kind {
            $($kind,)*
        }

        /// The value of any property.
        #[derive(Clone, Debug, PartialEq)]
        pub enum Value {
            /// Inherited, derived, or not there at all.
            Unset,
            $($kind($type),)*
        }

        $(impl Typed for $type {
            const KIND: Kind = Kind::$kind;

            fn into_value(self) -> Value {
                Value::$kind(self)
            }

            fn from_value(value: Value) -> Option<Self> {
                if let Value::$kind(value) = value { Some(value) } else { None }
            }
        })*
    };
}

kinds! {
    Flag(bool),
    Number(f64),
    Vector(DVec2),
    Pulleys([DVec2; 2]),
    Integers(Box<[u32]>),
    Text(Box<str>),
    Colour([u8; 3]),
    Shape(Shape),
    Mode(Mode),
    Walls(BoundingBox),
    Water(Water),
    Key(Key),
    Skin(Skin),
}

impl<T: Typed> Typed for Option<T> {
    const KIND: Kind = T::KIND;

    fn into_value(self) -> Value {
        self.map_or(Value::Unset, T::into_value)
    }

    fn from_value(value: Value) -> Option<Self> {
        if value == Value::Unset { Some(None) } else { T::from_value(value).map(Some) }
    }
}

impl Value {
    pub fn number(self) -> Option<f64> {
        f64::from_value(self)
    }

    pub fn flag(self) -> Option<bool> {
        bool::from_value(self)
    }

    /// As `==`, but zero and minus zero differ.
    pub fn is_identical(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Number(a), Self::Number(b)) => a.to_bits() == b.to_bits(),
            (Self::Vector(a), Self::Vector(b)) => {
                a.to_array().map(f64::to_bits) == b.to_array().map(f64::to_bits)
            }
            _ => self == other,
        }
    }
}
