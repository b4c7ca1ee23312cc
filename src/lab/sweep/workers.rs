//! Spreads a sweep's runs over the cores, and hands back their outcomes in order.
//!
//! The threads are the sweep's own. In the engine's pool a long run would hold up the window's steps.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread;

use super::plan::Sweep;
use super::trial::Outcome;

/// How many runs each thread may be ahead of the one that is awaited. It bounds the memory.
const LEAD: usize = 64;
/// The outcomes that may wait for [`Background::poll`]: more than a frame's worth.
const BACKLOG: usize = 4096;

impl Sweep {
    /// Makes every run and calls `take` with each outcome, in order, until that breaks or the flag is set.
    pub fn run<B>(
        &self,
        is_cancelled: &AtomicBool,
        mut take: impl FnMut(Outcome) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let threads = rayon::current_num_threads().min(self.runs());
        let ((order, orders), (report, reports)) = (mpsc::channel(), mpsc::channel());
        let orders = Mutex::new(orders);
        let next_order = || orders.lock().ok()?.recv().ok();
        thread::scope(|scope| {
            // Moved in, so that the workers find the channel closed when this returns.
            let order = order;
            for report in vec![report; threads] {
                scope.spawn(move || {
                    while let Some(run) = next_order() {
                        // A panic is sent on, or its run would be awaited for ever.
                        report
                            .send(catch_unwind(AssertUnwindSafe(|| self.outcome_unless(run, is_cancelled))))
                            .ok();
                    }
                });
            }
            let (mut unordered, mut early) = (0..self.runs(), BTreeMap::new());
            let mut order_more = |count| unordered.by_ref().take(count).for_each(|run| _ = order.send(run));
            order_more(LEAD * threads);
            for run in 0..self.runs() {
                while !early.contains_key(&run) {
                    let Ok(outcome) = reports.recv() else { break };
                    let outcome = outcome.unwrap_or_else(|panic| {
                        is_cancelled.store(true, Relaxed);
                        resume_unwind(panic)
                    });
                    early.insert(outcome.run, outcome);
                }
                let Some(outcome) = early.remove(&run).filter(|_| !is_cancelled.load(Relaxed)) else { break };
                order_more(1);
                if let ControlFlow::Break(reason) = take(outcome) {
                    is_cancelled.store(true, Relaxed);
                    return ControlFlow::Break(reason);
                }
            }
            ControlFlow::Continue(())
        })
    }
}

/// A sweep that runs while its owner does other things. Dropping it cancels it.
#[derive(Debug)]
pub struct Background {
    shared: Arc<Shared>,
    outcomes: Receiver<Outcome>,
    done: usize,
}

#[derive(Debug)]
struct Shared {
    sweep: Sweep,
    is_cancelled: AtomicBool,
}

impl Background {
    pub fn start(sweep: Sweep) -> Self {
        let shared = Arc::new(Shared { sweep, is_cancelled: AtomicBool::new(false) });
        let ((report, outcomes), theirs) = (mpsc::sync_channel(BACKLOG), Arc::clone(&shared));
        thread::spawn(move || {
            theirs.sweep.run(&theirs.is_cancelled, |outcome| {
                report.send(outcome).map_or(ControlFlow::Break(()), ControlFlow::Continue)
            })
        });
        Self { shared, outcomes, done: 0 }
    }

    pub fn sweep(&self) -> &Sweep {
        &self.shared.sweep
    }

    /// The outcomes that have come since the last call, in order. It never waits.
    pub fn poll(&mut self) -> Vec<Outcome> {
        let new: Vec<Outcome> = self.outcomes.try_iter().take(BACKLOG).collect();
        self.done += new.len();
        new
    }

    /// How many outcomes [`Self::poll`] has given.
    pub fn done(&self) -> usize {
        self.done
    }

    /// Whether it has given them all, or was cancelled.
    pub fn is_finished(&self) -> bool {
        self.done == self.sweep().runs() || self.shared.is_cancelled.load(Relaxed)
    }

    pub fn cancel(&self) {
        self.shared.is_cancelled.store(true, Relaxed);
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        self.cancel();
    }
}
