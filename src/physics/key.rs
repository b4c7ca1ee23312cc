//! The keys that drive forces and motors.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::limits::ValueError;
use crate::words::tr;

const NAMES: [&str; 42] = [
    "Up", "Down", "Left", "Right", "Space", "Enter", "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K",
    "L", "M", "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z", "0", "1", "2", "3", "4", "5",
    "6", "7", "8", "9",
];

/// A key of the keyboard: a letter, a digit, `Up`, `Down`, `Left`, `Right`, `Space` or `Enter`.
///
/// It is parsed from its name in any letter case, and prints as that name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(u8);

impl Key {
    /// Every key.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..NAMES.len() as u8).map(Self)
    }

    /// Its name in a scene file.
    pub fn name(self) -> &'static str {
        NAMES[usize::from(self.0)]
    }
}

impl FromStr for Key {
    type Err = ValueError;

    fn from_str(name: &str) -> Result<Self, ValueError> {
        Self::all()
            .find(|key| key.name().eq_ignore_ascii_case(name))
            .ok_or_else(|| ValueError::new("key", tr!(not_a_key)))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().fmt(formatter)
    }
}

/// The keys that are held through a step.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Keys(u64);

impl Keys {
    pub fn contains(self, key: Key) -> bool {
        self.with(key) == self
    }

    pub fn with(self, key: Key) -> Self {
        Self(self.0 | 1 << key.0)
    }
}

impl fmt::Debug for Keys {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_set().entries(Key::all().filter(|&key| self.contains(key))).finish()
    }
}

impl FromIterator<Key> for Keys {
    fn from_iter<I: IntoIterator<Item = Key>>(keys: I) -> Self {
        keys.into_iter().fold(Self::default(), Self::with)
    }
}
