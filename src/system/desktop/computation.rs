//! A search whose jobs depend on those before, on a thread of its own.
//!
//! It is written as `async` code for the browser's sake, which must put it aside between two frames. Here it never
//! waits, unless it has been cancelled.

use std::ops::ControlFlow;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use super::batch::run_in_order;
use super::task::Task;

/// Does a computation's jobs.
#[derive(Clone, Debug, Default)]
pub struct Runner {
    is_cancelled: Arc<AtomicBool>,
}

impl Runner {
    /// The results of `count` jobs, in order.
    pub async fn all<T: Send, J: FnMut() -> Option<T>>(
        &self,
        count: usize,
        begin: impl Fn(usize) -> J + Sync,
    ) -> Vec<T> {
        let mut results = Vec::with_capacity(count);
        let _ = run_in_order(count, begin, &self.is_cancelled, |result| {
            results.push(result);
            ControlFlow::<()>::Continue(())
        });
        if results.len() < count { std::future::pending().await } else { results }
    }

    /// `None` if it is cancelled.
    fn finish<T>(&self, work: impl AsyncFnOnce(&Self) -> T) -> Option<T> {
        match pin!(work(self)).poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }
}

/// Does it on the spot.
pub fn compute<T>(work: impl AsyncFnOnce(&Runner) -> T) -> T {
    Runner::default().finish(work).expect("nobody else has the runner, to cancel it")
}

/// Dropping it cancels it.
#[derive(Debug)]
pub struct Computation<T> {
    task: Task<Option<T>>,
    runner: Runner,
}

impl<T: Send + 'static> Computation<T> {
    pub fn start(work: impl AsyncFnOnce(&Runner) -> T + Send + 'static) -> Self {
        let runner = Runner::default();
        let own = runner.clone();
        Self { task: Task::spawn(move || own.finish(work)), runner }
    }

    /// Ready with `None` if it has ended without a result.
    pub fn poll(&mut self) -> Poll<Option<T>> {
        self.task.wait(Duration::ZERO).map_or(Poll::Pending, |result| Poll::Ready(result.ok().flatten()))
    }
}

impl<T> Drop for Computation<T> {
    fn drop(&mut self) {
        self.runner.is_cancelled.store(true, Relaxed);
    }
}
