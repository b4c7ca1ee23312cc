//! What a row of a table says, and the macro that makes a table from its rows.

use std::ops::RangeInclusive;

use super::value::{Kind, Value};
use crate::limits::{MAX_MAGNITUDE, ValueError};

pub const ANY: RangeInclusive<f64> = f64::MIN..=f64::MAX;
pub const BOUNDED: RangeInclusive<f64> = -MAX_MAGNITUDE..=MAX_MAGNITUDE;
pub const FROM_ZERO: RangeInclusive<f64> = 0.0..=f64::MAX;
pub const FRACTION: RangeInclusive<f64> = 0.0..=1.0;
/// The least number above zero.
pub const ABOVE_ZERO: f64 = 0.0_f64.next_up();

/// One property together with a value for it: what an edit carries.
pub trait Field: Sized + 'static {
    /// What has the property.
    type Owner;
    /// Every property of the owner, in the order of a saved file.
    const TABLE: &'static [Property<Self>];
    /// The keys of [`Self::TABLE`].
    const KEYS: &'static [&'static str];

    /// The enum's own `write`, for code that is generic over owners.
    fn write(&self, owner: &mut Self::Owner) -> Result<(), ValueError>;

    fn into_value(self) -> Value;

    /// Its row of the table.
    fn property(&self) -> &'static Property<Self>;
}

/// What a property bears on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A step changes it, and so Restart restores it.
    Motion,
    /// A step reads it, and leaves it alone.
    Physics,
    /// No step depends on it.
    Label,
}

/// What it means for a property to have no value, which a file spells `None`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unset {
    /// It always has one.
    Never,
    /// It takes its default, or follows from other properties.
    Default,
    /// It takes the world's property of the same key.
    Inherited,
}

/// A row of a table.
pub struct Property<F: Field> {
    /// Its name in a scene file.
    pub key: &'static str,
    pub kind: Kind,
    pub role: Role,
    pub unset: Unset,
    /// SI; empty for a pure number, and for what is no number.
    pub unit: &'static str,
    /// What the setter accepts, for a number or each part of a vector.
    pub range: RangeInclusive<f64>,
    /// `None` if the owner lacks it, as a rod lacks a stiffness.
    pub get: fn(&F::Owner) -> Option<F>,
    /// The field that sets it; `None` for a value of another kind.
    pub with: fn(Value) -> Option<F>,
}

impl<F: Field> Property<F> {
    /// The value that the owner was given.
    pub fn value(&self, owner: &F::Owner) -> Value {
        (self.get)(owner).map_or(Value::Unset, F::into_value)
    }

    /// The property with that name in a scene file.
    pub fn named(key: &str) -> Option<&'static Self> {
        F::TABLE.iter().find(|property| property.key == key)
    }
}

/// What a setter returns: nothing if it takes any value.
pub trait Outcome {
    fn into_result(self) -> Result<(), ValueError>;
}

impl Outcome for () {
    fn into_result(self) -> Result<(), ValueError> {
        Ok(())
    }
}

impl Outcome for Result<(), ValueError> {
    fn into_result(self) -> Self {
        self
    }
}

/// Declares the enum of an owner's fields, a constant [`Property`] for each, and their table.
///
/// A row reads `CONSTANT = Variant(Type): "key", Role, Unset, "unit" in range, get f, set g;`.
/// A number or a vector has a unit and a range; other types leave them out.
macro_rules! properties {
    (@or $default:expr) => { $default };
    (@or $default:expr, $given:expr) => { $given };
    (
        $(#[$attribute:meta])*
        pub enum $field:ident of $owner:ty;
        $(
            $(#[$doc:meta])*
            $constant:ident = $variant:ident($type:ty): $key:literal, $role:ident, $unset:ident,
            $($unit:literal in $range:expr,)?
            get $get:expr,
            set $set:expr;
        )*
    ) => {
        $(#[$attribute])*
        pub enum $field {
            $($(#[$doc])* $variant($type),)*
        }

        $(pub const $constant: table::Property<$field> = table::Property {
            key: $key,
            kind: <$type as value::Typed>::KIND,
            role: table::Role::$role,
            unset: table::Unset::$unset,
            unit: properties!(@or "" $(, $unit)?),
            range: properties!(@or table::ANY $(, $range)?),
            get: |owner| {
                let get: fn(&$owner) -> _ = $get;
                Option::<$type>::from(get(owner)).map($field::$variant)
            },
            with: |value| value::Typed::from_value(value).map($field::$variant),
        };)*

        impl $field {
            /// Gives the owner this value, or refuses and changes nothing.
            pub fn write(&self, owner: &mut $owner) -> Result<(), ValueError> {
                match Clone::clone(self) {
                    $(Self::$variant(value) => {
                        let set: fn(&mut $owner, $type) -> _ = $set;
                        table::Outcome::into_result(set(owner, value))
                    })*
                }
            }
        }

        impl table::Field for $field {
            type Owner = $owner;
            const TABLE: &'static [table::Property<Self>] = &[$($constant),*];
            const KEYS: &'static [&'static str] = &[$($key),*];

            fn write(&self, owner: &mut $owner) -> Result<(), ValueError> {
                Self::write(self, owner)
            }

            fn into_value(self) -> value::Value {
                match self {
                    $(Self::$variant(value) => value::Typed::into_value(value),)*
                }
            }

            fn property(&self) -> &'static table::Property<Self> {
                match self {
                    $(Self::$variant(_) => &$constant,)*
                }
            }
        }
    };
}

pub(super) use properties;
