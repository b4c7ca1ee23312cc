//! What drives a pin or a slider.

use crate::limits;
use crate::limits::ValueError;
use crate::physics::{Key, Keys};

/// Drives a pin or a slider: a's motion minus b's, toward a speed.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Motor {
    /// In rad/s, or for a slider in m/s.
    pub speed: f64,
    /// The most that it gives, in N·m, or for a slider in N.
    pub torque: f64,
    /// With either key, it drives only while one is held, and otherwise runs free.
    pub key: Option<Key>,
    /// Held, it drives toward minus its speed.
    pub back_key: Option<Key>,
}

impl Motor {
    /// A motor that drives toward `speed` rad/s with at most `torque` N·m; in a slider, m/s and N.
    pub fn new(speed: f64, torque: f64) -> Self {
        Self { speed, torque, key: None, back_key: None }
    }

    /// The same motor, driven forward by one key and backward by the other.
    pub fn with_keys(self, key: Option<Key>, back_key: Option<Key>) -> Self {
        Self { key, back_key, ..self }
    }

    /// `effort` is what a file calls its `torque`.
    pub(super) fn check(&self, effort: &'static str) -> Result<(), ValueError> {
        limits::magnitude("speed", self.speed)?;
        // An infinite one is a motor that nothing stops.
        if self.torque == f64::INFINITY {
            Ok(())
        } else {
            limits::non_negative(effort, self.torque).map(drop)
        }
    }

    pub(crate) fn has_keys(&self) -> bool {
        self.key.or(self.back_key).is_some()
    }

    /// The speed that it drives toward while these keys are held: zero with both of its own,
    /// which brakes, and `None` if it runs free.
    pub(crate) fn target(&self, held: Keys) -> Option<f64> {
        match [self.key, self.back_key].map(|key| key.is_some_and(|key| held.contains(key))) {
            [true, true] => Some(0.0),
            [false, true] => Some(-self.speed),
            [false, false] if self.has_keys() => None,
            _ => Some(self.speed),
        }
    }
}
