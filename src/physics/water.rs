//! Water, as a user describes it.

use crate::limits::{self, ValueError};

/// Still water that fills the world below a level.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Water {
    /// The y of its surface, in m.
    pub level: f64,
    /// In kg/m², like a body's.
    pub density: f64,
    /// In 1/s. Times the share of a body that is under water, it slows velocity and spin.
    pub damping: f64,
}

impl Water {
    /// Water of `density` kg/m² and `damping` 1/s below y = `level` m.
    pub fn new(level: f64, density: f64, damping: f64) -> Self {
        Self { level, density, damping }
    }

    pub(super) fn checked(self) -> Result<Self, ValueError> {
        limits::magnitude("level", self.level)?;
        limits::finite("density", limits::positive("density", self.density)?)?;
        limits::non_negative("damping", self.damping)?;
        Ok(self)
    }
}
