//! Spreads numbered jobs over the cores, and hands back their results in order.
//!
//! A job is a function that does a little of its work at each call, and gives its result at the last. The
//! threads are the batch's own. In the engine's pool a long job would hold up the window's steps.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread;

/// How many jobs each thread may be ahead of the one that is awaited. It bounds the memory.
const LEAD: usize = 64;
/// The results that may wait for [`Batch::poll`]: more than a frame's worth.
const BACKLOG: usize = 4096;

/// Does `count` jobs and calls `take` with each result, in order, until that breaks or the flag is set.
pub fn run_in_order<T: Send, J: FnMut() -> Option<T>, B>(
    count: usize,
    begin: impl Fn(usize) -> J + Sync,
    is_cancelled: &AtomicBool,
    mut take: impl FnMut(T) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let threads = rayon::current_num_threads().min(count);
    let ((order, orders), (report, reports)) = (mpsc::channel(), mpsc::channel());
    let orders = Mutex::new(orders);
    let next_order = || orders.lock().ok()?.recv().ok();
    let finish = |number: usize| {
        let mut job = None;
        std::iter::repeat(())
            .take_while(|()| !is_cancelled.load(Relaxed))
            .find_map(|()| job.get_or_insert_with(|| begin(number))())
    };
    thread::scope(|scope| {
        // Moved in, so that the workers find the channel closed when this returns.
        let order = order;
        for report in vec![report; threads] {
            scope.spawn(move || {
                while let Some(number) = next_order() {
                    // A panic is sent on, or its job would be awaited for ever.
                    report.send((number, catch_unwind(AssertUnwindSafe(|| finish(number))))).ok();
                }
            });
        }
        let (mut unordered, mut early) = (0..count, BTreeMap::new());
        let mut order_more = |more| unordered.by_ref().take(more).for_each(|number| _ = order.send(number));
        order_more(LEAD * threads);
        for awaited in 0..count {
            while !early.contains_key(&awaited) {
                let Ok((number, result)) = reports.recv() else { break };
                let result = result.unwrap_or_else(|panic| {
                    is_cancelled.store(true, Relaxed);
                    resume_unwind(panic)
                });
                early.insert(number, result);
            }
            let Some(result) = early.remove(&awaited).flatten().filter(|_| !is_cancelled.load(Relaxed))
            else {
                break;
            };
            order_more(1);
            if let ControlFlow::Break(reason) = take(result) {
                is_cancelled.store(true, Relaxed);
                return ControlFlow::Break(reason);
            }
        }
        ControlFlow::Continue(())
    })
}

/// Jobs that are done while their owner does other things. Dropping the batch cancels them.
#[derive(Debug)]
pub struct Batch<T> {
    results: Receiver<T>,
    is_cancelled: Arc<AtomicBool>,
}

impl<T: Send + 'static> Batch<T> {
    pub fn start<J: FnMut() -> Option<T> + 'static>(
        count: usize,
        begin: impl Fn(usize) -> J + Send + Sync + 'static,
    ) -> Self {
        let is_cancelled = Arc::<AtomicBool>::default();
        let ((report, results), flag) = (mpsc::sync_channel(BACKLOG), Arc::clone(&is_cancelled));
        thread::spawn(move || {
            run_in_order(count, begin, &flag, |result| {
                report.send(result).map_or(ControlFlow::Break(()), ControlFlow::Continue)
            })
        });
        Self { results, is_cancelled }
    }

    /// The results that have come since the last call, in order. It never waits.
    pub fn poll(&mut self) -> Vec<T> {
        self.results.try_iter().take(BACKLOG).collect()
    }
}

impl<T> Drop for Batch<T> {
    fn drop(&mut self) {
        self.is_cancelled.store(true, Relaxed);
    }
}
