//! A world's clock.

use serde::{Deserialize, Serialize};

/// Counts steps from an origin, which is zero where it can be, so that rounding does not add up.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Clock {
    /// In s.
    origin: f64,
    steps: u64,
    /// The steps a second that `steps` were taken at.
    rate: f64,
}

impl Clock {
    /// A clock that shows `time` s.
    pub fn at(time: f64) -> Self {
        Self { origin: time, ..Self::default() }
    }

    /// In s.
    pub fn time(&self) -> f64 {
        match self.steps {
            0 => self.origin,
            steps => self.origin + steps as f64 / self.rate,
        }
    }

    /// Whether a clock that is set to its time would round the later ones another way.
    pub fn needs_saving(&self) -> bool {
        self.steps > 0 && self.origin != 0.0
    }

    /// Counts one step of `1 / rate` s.
    pub fn tick(&mut self, rate: f64) {
        if self.rate != rate {
            let (time, steps) = (self.time(), (self.time() * rate).round() as u64);
            *self = if steps as f64 / rate == time && steps < u64::from(u32::MAX) {
                Self { origin: 0.0, steps, rate }
            } else {
                Self { rate, ..Self::at(time) }
            };
        }
        self.steps = self.steps.saturating_add(1);
    }
}
