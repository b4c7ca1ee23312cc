//! All the runs of a sweep, in order: on the spot, or in the background.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::plan::Sweep;
use super::trial::Outcome;
use crate::system::{self, Batch};

impl Sweep {
    /// Makes every run and calls `take` with each outcome, in order, until that breaks or the flag is set.
    pub fn run<B>(
        &self,
        is_cancelled: &AtomicBool,
        take: impl FnMut(Outcome) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        system::run_in_order(self.runs(), |run| self.begin(run), is_cancelled, take)
    }
}

/// A sweep that runs while its owner does other things. Dropping it cancels it.
#[derive(Debug)]
pub struct Background {
    sweep: Arc<Sweep>,
    /// `None` once it is cancelled.
    batch: RefCell<Option<Batch<Outcome>>>,
    done: usize,
}

impl Background {
    pub fn start(sweep: Sweep) -> Self {
        let sweep = Arc::new(sweep);
        let shared = Arc::clone(&sweep);
        let batch = Batch::start(sweep.runs(), move |run| shared.begin(run));
        Self { sweep, batch: RefCell::new(Some(batch)), done: 0 }
    }

    pub fn sweep(&self) -> &Sweep {
        &self.sweep
    }

    /// The outcomes that have come since the last call, in order. It never waits.
    pub fn poll(&mut self) -> Vec<Outcome> {
        let new = self.batch.get_mut().as_mut().map(Batch::poll).unwrap_or_default();
        self.done += new.len();
        new
    }

    /// How many outcomes [`Self::poll`] has given.
    pub fn done(&self) -> usize {
        self.done
    }

    /// Whether it has given them all, or was cancelled.
    pub fn is_finished(&self) -> bool {
        self.done == self.sweep.runs() || self.batch.borrow().is_none()
    }

    pub fn cancel(&self) {
        self.batch.take();
    }
}
