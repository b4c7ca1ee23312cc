//! Linux, Windows and macOS, which have threads and a file system.

pub mod batch;
pub mod computation;
pub mod disk;
#[cfg(feature = "window")]
pub mod storage;
#[cfg(feature = "window")]
pub mod surroundings;
pub mod task;

pub use std::time::Instant;
use std::time::SystemTime;

/// The time by the calendar.
pub fn date() -> SystemTime {
    SystemTime::now()
}
