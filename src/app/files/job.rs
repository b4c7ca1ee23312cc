//! A load or a save in the background, which the window looks in on once a frame.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use crate::scene::{Progress, SceneError};
use crate::system::{Delivery, Instant, Stopped, Task, disk};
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

/// A file on its way to the user. Its job writes it; a browser then has yet to say what became of it.
pub struct Outgoing {
    pub path: PathBuf,
    pub job: Job<()>,
    is_written: bool,
}

impl Outgoing {
    pub fn spawn(
        path: PathBuf,
        write: impl FnOnce(&Path, &Progress) -> Result<(), SceneError> + Send + 'static,
    ) -> Self {
        let target = path.clone();
        Self { path, job: Job::spawn(move |progress| write(&target, progress)), is_written: false }
    }

    /// What became of it, if that is known within `patience`.
    pub fn wait(&mut self, patience: Duration) -> Option<Result<Delivery, SceneError>> {
        if !self.is_written
            && let Err(error) = self.job.wait(patience)?
        {
            return Some(Err(error));
        }
        self.is_written = true;
        let delivery = disk::delivery(&self.path)?;
        let name = Path::new(self.path.file_name().unwrap_or_default());
        Some(delivery.map_err(|cause| SceneError::new(tr!(cannot_be_written, cause)).in_file(name)))
    }
}
