//! Work on another thread, which the window looks in on once a frame.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use crate::scene::{Progress, SceneError};

/// Dropping a job abandons its result; the work itself goes on to its end.
pub struct Job<T> {
    result: Receiver<Result<T, SceneError>>,
    progress: Arc<Progress>,
    began: Instant,
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(work: impl FnOnce(&Progress) -> Result<T, SceneError> + Send + 'static) -> Self {
        let (sender, result) = mpsc::channel();
        let progress = Arc::<Progress>::default();
        let shared = Arc::clone(&progress);
        // If no thread starts, the sender is dropped, and `wait` reports that.
        let _ = std::thread::Builder::new().spawn(move || drop(sender.send(work(&shared))));
        Self { result, progress, began: Instant::now() }
    }

    /// The result, if it comes within `patience`.
    pub fn wait(&self, patience: Duration) -> Option<Result<T, SceneError>> {
        match self.result.recv_timeout(patience) {
            Ok(result) => Some(result),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => {
                Some(Err(SceneError::new("the work stopped before its end")))
            }
        }
    }

    /// From 0 to 1.
    pub fn fraction(&self) -> f32 {
        self.progress.fraction()
    }

    pub fn age(&self) -> Duration {
        self.began.elapsed()
    }
}
