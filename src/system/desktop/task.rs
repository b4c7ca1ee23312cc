//! One piece of work on a thread of its own.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use crate::system::Stopped;

/// Whether a task runs beside the code that spawned it.
pub const HAS_THREADS: bool = true;

/// Dropping a task abandons its result; the work itself goes on to its end.
#[derive(Debug)]
pub struct Task<T>(Receiver<T>);

impl<T: Send + 'static> Task<T> {
    pub fn spawn(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, result) = mpsc::channel();
        // If no thread starts, the sender is dropped, and `wait` reports that.
        let _ = std::thread::Builder::new().spawn(move || drop(sender.send(work())));
        Self(result)
    }

    /// The result, once, if it comes within `patience`.
    pub fn wait(&self, patience: Duration) -> Option<Result<T, Stopped>> {
        match self.0.recv_timeout(patience) {
            Ok(result) => Some(Ok(result)),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Err(Stopped)),
        }
    }
}
