//! A world's energy and momentum, and its ledger.

use glam::DVec2;

use super::audit::Energies;
use crate::physics::tolerances::SLOP;
use crate::physics::world::World;
use crate::physics::{Body, Force, Ledger, Link, Totals, engine};

impl World {
    /// Energy and momentum as they are now.
    pub fn totals(&self) -> Totals {
        let mut totals = Totals::default();
        for body in self.bodies() {
            totals.moving += body.moving_energy();
            totals.turning += body.turning_energy();
            totals.gravitational += body.gravitational_energy(&self.model.settings);
            totals.momentum += body.momentum();
            totals.angular_momentum += body.angular_momentum(DVec2::ZERO);
        }
        totals.spring = self.spring_energy(|_| true);
        engine::add_potentials(self.last_step(), &self.model, &mut totals);
        totals
    }

    /// What the links that count hold, in J.
    pub(crate) fn spring_energy(&self, counts: impl Fn(&Link) -> bool) -> f64 {
        let links = self.links().iter().filter(|link| counts(link));
        links.fold(0.0, |sum, link| sum + engine::stored_energy(link, &self.model)).min(f64::MAX / 4.0)
    }

    /// The energy that steps have taken and given.
    pub fn ledger(&self) -> &Ledger {
        &self.model.ledger
    }

    /// Books the energy, in J, that an edit put in.
    pub(crate) fn book_edit(&mut self, joules: f64) {
        self.model.ledger.add_by_user(joules);
    }

    /// Has the audit compare the ledger with the energy, if that is due.
    pub fn check_ledger(&mut self) {
        if self.audit.is_due() && !self.solver.cache.all_at_rest {
            let (totals, settings) = (self.totals(), self.settings());
            // That of moving every body by the slop, and the rounding of the total.
            let lift = |body: &Body| {
                body.gravity_in(settings).abs().element_sum() * body.cache.mass * body.cache.reach
            };
            let lifts: f64 = self.bodies().iter().map(lift).filter(|lift| lift.is_finite()).sum();
            let push = |force: &Force| {
                Some(force.force.length() * self.body(force.on.body?)?.reach() + force.torque.abs())
            };
            let pushes: f64 = self.forces().iter().filter_map(push).sum();
            let negligible = SLOP * (lifts + pushes) + 1e-9 * totals.energy().abs();
            let energies =
                Energies { total: totals.energy(), active: totals.kinetic() + totals.spring, negligible };
            self.audit.check(energies, &self.model.ledger);
        }
    }
}
