//! Checks the ledger against the energy that the world really has.

use super::ledger::Ledger;

/// The share of the energy involved from which the error is reported.
const NOTICEABLE: f64 = 0.01;
/// The steps between two checks, each of which costs a pass over the bodies.
const INTERVAL: u32 = 8;

/// A world's energies at one moment, in J.
#[derive(Clone, Copy, Debug)]
pub struct Energies {
    pub total: f64,
    /// What is in motion or in springs.
    pub active: f64,
    /// An amount too small to see in this world.
    pub negligible: f64,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Audit {
    /// Energy plus losses minus additions at the last check, in J; `None` after an edit.
    balance: Option<f64>,
    steps: u32,
    /// In J, over all steps that were checked: the error, and the least and the greatest that it has been.
    error: f64,
    extremes: [f64; 2],
    involved: f64,
}

impl Audit {
    /// An edit changes the energy by no fault of the solvers.
    pub fn suspend(&mut self) {
        self.balance = None;
    }

    /// Whether [`Self::check`] is to be called now, between two steps.
    pub fn is_due(&self) -> bool {
        self.balance.is_none() || self.steps >= INTERVAL
    }

    pub fn check(&mut self, energies: Energies, ledger: &Ledger) {
        let balance = energies.total + ledger.lost() - ledger.added();
        self.error += balance - self.balance.replace(balance).unwrap_or(balance);
        self.extremes = [self.extremes[0].min(self.error), self.extremes[1].max(self.error)];
        let exchanged = ledger.lost().max(ledger.added().abs());
        self.involved =
            self.involved.max(energies.active).max(exchanged).max(energies.negligible / NOTICEABLE);
        self.steps = 0;
    }

    pub fn count_step(&mut self) {
        self.steps += 1;
    }

    /// A gain does not make up for an earlier loss, nor a loss for a gain.
    pub fn has_failed(&self) -> bool {
        self.extremes[1] - self.extremes[0] > NOTICEABLE * self.involved
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn moving(joules: f64) -> Energies {
        Energies { total: joules, active: joules, negligible: 0.0 }
    }

    #[test]
    fn an_unexplained_hundredth_is_reported_and_an_edit_is_not() {
        let (mut audit, ledger) = (Audit::default(), Ledger::default());
        audit.check(moving(100.0), &ledger);
        audit.suspend();
        audit.check(moving(50.0), &ledger);
        audit.check(moving(49.1), &ledger);
        assert!(!audit.has_failed());
        audit.check(moving(48.9), &ledger);
        assert!(audit.has_failed());
    }

    #[test]
    fn a_gain_is_reported_though_a_loss_came_first() {
        let (mut audit, ledger) = (Audit::default(), Ledger::default());
        [100.0, 99.2, 100.5].into_iter().for_each(|joules| audit.check(moving(joules), &ledger));
        assert!(audit.has_failed());
    }
}
