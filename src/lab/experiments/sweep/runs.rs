//! All the runs of a sweep, in order: on the spot, or in the background.

use std::ops::ControlFlow;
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
    batch: Batch<Outcome>,
    /// How many outcomes [`Self::poll`] has yet to give.
    left: usize,
}

impl Background {
    pub fn start(sweep: Sweep) -> Self {
        Self { left: sweep.runs(), batch: Batch::start(sweep.runs(), move |run| sweep.begin(run)) }
    }

    /// The outcomes that have come since the last call, in order. It never waits.
    pub fn poll(&mut self) -> Vec<Outcome> {
        let new = self.batch.poll();
        self.left -= new.len();
        new
    }

    pub fn is_finished(&self) -> bool {
        self.left == 0
    }
}
