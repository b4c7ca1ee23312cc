//! A load or a save in the background, which the window looks in on once a frame.

use std::sync::Arc;
use std::time::Duration;

use crate::scene::{Progress, SceneError};
use crate::system::{Instant, Stopped, Task};
use crate::words::{Locale, tr};

/// Dropping a job abandons its result; the work itself goes on to its end.
pub struct Job<T> {
    task: Task<Result<T, SceneError>>,
    progress: Arc<Progress>,
    began: Instant,
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(work: impl FnOnce(&Progress) -> Result<T, SceneError> + Send + 'static) -> Self {
        let progress = Arc::<Progress>::default();
        let (shared, locale) = (Arc::clone(&progress), Locale::current());
        Self { began: Instant::now(), task: Task::spawn(move || locale.during(|| work(&shared))), progress }
    }

    /// The result, if it comes within `patience`.
    pub fn wait(&self, patience: Duration) -> Option<Result<T, SceneError>> {
        let result = self.task.wait(patience)?;
        Some(result.unwrap_or_else(|Stopped| Err(SceneError::new(tr!(work_stopped)))))
    }

    /// From 0 to 1.
    pub fn fraction(&self) -> f32 {
        self.progress.fraction()
    }

    pub fn age(&self) -> Duration {
        self.began.elapsed()
    }
}
