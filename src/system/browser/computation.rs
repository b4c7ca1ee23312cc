//! A search whose jobs depend on those before, done in slices between the frames.

use std::cell::Cell;
use std::fmt;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use super::batch::{calls, end_of_slice};
use super::clock::Instant;

/// Does a computation's jobs.
#[derive(Clone, Default)]
pub struct Runner {
    /// When the slice ends, if it does.
    due: Rc<Cell<Option<Instant>>>,
}

impl Runner {
    /// The results of `count` jobs, in order.
    pub async fn all<T, J: FnMut() -> Option<T>>(&self, count: usize, begin: impl Fn(usize) -> J) -> Vec<T> {
        let (mut calls, mut results) = (calls(count, begin), Vec::with_capacity(count));
        std::future::poll_fn(|_| {
            while self.due.get().is_none_or(|due| Instant::now() < due) {
                let Some(result) = calls.next() else { return Poll::Ready(std::mem::take(&mut results)) };
                results.extend(result);
            }
            Poll::Pending
        })
        .await
    }
}

/// Does it on the spot.
pub fn compute<T>(work: impl AsyncFnOnce(&Runner) -> T) -> T {
    match std::pin::pin!(work(&Runner::default())).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => result,
        Poll::Pending => unreachable!("its slice has no end"),
    }
}

/// Dropping it cancels it.
pub struct Computation<T> {
    work: Pin<Box<dyn Future<Output = T>>>,
    runner: Runner,
    last_slice_ended: Instant,
}

impl<T: Send + 'static> Computation<T> {
    pub fn start(work: impl AsyncFnOnce(&Runner) -> T + Send + 'static) -> Self {
        let runner = Runner::default();
        let own = runner.clone();
        Self { work: Box::pin(async move { work(&own).await }), runner, last_slice_ended: Instant::now() }
    }

    /// Works for a slice. It must not be called again once it is ready.
    pub fn poll(&mut self) -> Poll<Option<T>> {
        self.runner.due.set(Some(end_of_slice(self.last_slice_ended)));
        let polled = self.work.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        self.last_slice_ended = Instant::now();
        polled.map(Some)
    }
}

impl<T> fmt::Debug for Computation<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("Computation")
    }
}
