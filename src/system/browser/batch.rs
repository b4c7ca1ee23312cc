//! Numbered jobs, done one after the other in slices between the frames.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::clock::Instant;

/// The longest that a batch works before the window has its turn.
const LONGEST_SLICE: Duration = Duration::from_millis(40);

/// Work may take twice as long as the window has since the last slice.
pub(super) fn end_of_slice(last_ended: Instant) -> Instant {
    Instant::now() + (2 * last_ended.elapsed()).min(LONGEST_SLICE)
}

/// One item for each call of a job: its result at the last, and `None` before.
pub(super) fn calls<T, J: FnMut() -> Option<T>>(
    count: usize,
    begin: impl Fn(usize) -> J,
) -> impl Iterator<Item = Option<T>> {
    (0..count).map(begin).flat_map(|mut job| {
        std::iter::successors(Some(None), move |last: &Option<T>| last.is_none().then(&mut job))
    })
}

/// Does `count` jobs and calls `take` with each result, in order, until that breaks or the flag is set.
pub fn run_in_order<T, J: FnMut() -> Option<T>, B>(
    count: usize,
    begin: impl Fn(usize) -> J,
    is_cancelled: &AtomicBool,
    take: impl FnMut(T) -> ControlFlow<B>,
) -> ControlFlow<B> {
    calls(count, begin).take_while(|_| !is_cancelled.load(Relaxed)).flatten().try_for_each(take)
}

pub struct Batch<T> {
    calls: Box<dyn Iterator<Item = Option<T>>>,
    last_slice_ended: Instant,
}

impl<T: Send + 'static> Batch<T> {
    pub fn start<J: FnMut() -> Option<T> + 'static>(
        count: usize,
        begin: impl Fn(usize) -> J + Send + Sync + 'static,
    ) -> Self {
        Self { calls: Box::new(calls(count, begin)), last_slice_ended: Instant::now() }
    }

    /// Works for a slice, and gives the results of that.
    pub fn poll(&mut self) -> Vec<T> {
        let due = end_of_slice(self.last_slice_ended);
        let in_time = std::iter::from_fn(|| (Instant::now() < due).then(|| self.calls.next())?);
        let results = in_time.flatten().collect();
        self.last_slice_ended = Instant::now();
        results
    }
}

impl<T> fmt::Debug for Batch<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("Batch")
    }
}
