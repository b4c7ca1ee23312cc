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
    /// In J, over all steps that were checked.
    error: f64,
    involved: f64,
    /// What each loss would have fallen by, in J. It counts as error until a later loss makes up for it.
    arrears: [f64; 3],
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
        let exchanged = ledger.lost().max(ledger.added().abs());
        self.involved =
            self.involved.max(energies.active).max(exchanged).max(energies.negligible / NOTICEABLE);
        self.steps = 0;
    }

    /// Counts a step that turned the ledger from `before` into `after`, and keeps every loss from falling.
    pub fn close_step(&mut self, before: &Ledger, after: &mut Ledger) {
        self.steps += 1;
        let losses = [
            (before.lost_impacts, &mut after.lost_impacts),
            (before.lost_friction, &mut after.lost_friction),
            (before.lost_damping, &mut after.lost_damping),
        ];
        for ((before, after), arrears) in losses.into_iter().zip(&mut self.arrears) {
            let due = *after - *arrears;
            (*after, *arrears) = (due.max(before), (before - due).max(0.0));
        }
    }

    pub fn has_failed(&self) -> bool {
        self.error.abs() > NOTICEABLE * self.involved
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
    fn a_loss_that_would_fall_waits_for_later_losses() {
        let (mut audit, mut ledger) = (Audit::default(), Ledger::default());
        let seen = [5.0, -2.0, 1.0, 4.0].map(|joules| {
            let before = ledger;
            ledger.lose_to_friction(joules);
            audit.close_step(&before, &mut ledger);
            ledger.lost_friction
        });
        assert_eq!(seen, [5.0, 5.0, 5.0, 8.0]);
    }
}
