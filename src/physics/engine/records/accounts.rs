//! What a step writes down: the ledger, the notices, the record, and the work that it has spent.

use glam::DVec2;

use super::record::StepRecord;
use crate::physics::engine::slots::Pair;
use crate::physics::{Ledger, Notices};

/// The work that a step may spend on impacts: enough for the 314,159 that count six digits of π.
const STEP_WORK: u64 = 30_000_000;
/// What it may spend on top of that for each body and link.
const WORK_PER_ITEM: u64 = 1500;
/// And for each resting contact and each equation of a link, which solvers may have to take many times.
const WORK_PER_CONSTRAINT: u64 = 100_000;
/// The slice after one that was jammed gets that much less, so that a lasting jam stays responsive.
const JAMMED_WORK_DIVISOR: u64 = 16;

/// However many slices a step has, each gets this share of its work or more.
pub const SHARES_OF_WORK: u32 = 8;

/// Where an impact acted.
#[derive(Clone, Copy, Debug)]
pub struct Bounce {
    pub pair: Pair,
    /// From the first toward the second.
    pub normal: DVec2,
    /// From each centre, in m.
    pub arms: [DVec2; 2],
}

#[derive(Debug, Default)]
pub struct Accounts {
    pub ledger: Ledger,
    pub record: StepRecord,
    pub work: WorkBudget,
    /// The impacts of this slice, if it has lasting loads.
    pub bounces: Vec<Bounce>,
    /// Less than [`STEP_WORK`], for a copy of a world that is only looked at.
    pub work_limit: Option<u64>,
    /// The fewest bodies of a soft heap, in place of the usual number, so that tests can compare the solvers.
    pub heap_bodies: Option<u32>,
    pub notices: Notices,
    impact_count: u64,
}

impl Accounts {
    /// Begins a stretch of a step from the world's running totals.
    pub fn open(&mut self, ledger: Ledger, impact_count: u64) {
        (self.ledger, self.impact_count) = (ledger, impact_count);
    }

    pub fn impact_count(&self) -> u64 {
        self.impact_count
    }

    pub fn count_impact(&mut self) {
        self.impact_count += 1;
    }

    pub fn report_jam_if(&mut self, is_jammed: bool) {
        self.notices.jammed |= is_jammed;
    }
}

/// Bounds a slice by counting its work, in units of about ten nanoseconds. A clock would make the
/// result depend on the machine.
#[derive(Clone, Copy, Debug, Default)]
pub struct WorkBudget {
    spent: u64,
    limit: u64,
    per_constraint: u64,
}

impl WorkBudget {
    /// For one of a step's `slices`, with that many bodies and links.
    pub fn new(items: usize, slices: u32, was_jammed: bool, limit: Option<u64>) -> Self {
        let divisor = if was_jammed { JAMMED_WORK_DIVISOR } else { 1 };
        let shared = limit.unwrap_or(STEP_WORK / divisor) / u64::from(slices.min(SHARES_OF_WORK));
        let per_constraint = if limit.is_some() { 0 } else { WORK_PER_CONSTRAINT / divisor };
        Self { spent: 0, limit: shared + WORK_PER_ITEM * items as u64, per_constraint }
    }

    pub fn allow_for(&mut self, constraints: usize) {
        self.limit += self.per_constraint * constraints as u64;
    }

    #[inline]
    pub fn spend(&mut self, work: u64) {
        self.spent += work;
    }

    /// For a callee that adds its own work.
    #[inline]
    pub fn counter(&mut self) -> &mut u64 {
        &mut self.spent
    }

    #[inline]
    pub fn is_half_spent(&self) -> bool {
        2 * self.spent > self.limit
    }

    /// Whether that much more could be spent.
    #[inline]
    pub fn has_left(&self, work: u64) -> bool {
        self.spent + work <= self.limit
    }

    #[inline]
    pub fn is_spent(&self) -> bool {
        self.spent > self.limit
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slice_after_a_jam_runs_out_sooner() {
        let [mut fresh, mut jammed] =
            [false, true].map(|was_jammed| WorkBudget::new(10, 1, was_jammed, None));
        fresh.spend(STEP_WORK / 4);
        jammed.spend(STEP_WORK / 4);
        assert!(!fresh.is_half_spent() && jammed.is_spent());
    }
}
