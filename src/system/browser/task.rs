//! One piece of work, which the only thread does at once.

use std::cell::Cell;
use std::fmt;
use std::time::Duration;

use crate::system::Stopped;

pub const HAS_THREADS: bool = false;

pub struct Task<T>(Cell<Option<Box<T>>>);

impl<T: Send + 'static> Task<T> {
    pub fn spawn(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self(Cell::new(Some(Box::new(work()))))
    }

    /// The result, once.
    pub fn wait(&self, _patience: Duration) -> Option<Result<T, Stopped>> {
        Some(self.0.take().map(|result| *result).ok_or(Stopped))
    }
}

impl<T> fmt::Debug for Task<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("Task")
    }
}
