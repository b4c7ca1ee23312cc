//! The browser's clocks. Those of the standard library panic here.

use std::ops::{Add, Sub};
use std::time::{Duration, SystemTime};

#[link(wasm_import_module = "carom")]
unsafe extern "C" {
    /// In ms since the worker began.
    safe fn performance_now() -> f64;
    /// In ms since 1970.
    safe fn date_now() -> f64;
}

/// As [`std::time::Instant`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Instant(Duration);

impl Instant {
    pub fn now() -> Self {
        Self(Duration::from_secs_f64(performance_now() / 1000.0))
    }

    pub fn elapsed(&self) -> Duration {
        Self::now() - *self
    }
}

impl Add<Duration> for Instant {
    type Output = Self;

    fn add(self, later: Duration) -> Self {
        Self(self.0 + later)
    }
}

impl Sub for Instant {
    type Output = Duration;

    fn sub(self, earlier: Self) -> Duration {
        self.0.saturating_sub(earlier.0)
    }
}

/// The time by the calendar.
pub fn date() -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_millis(date_now() as u64)
}
