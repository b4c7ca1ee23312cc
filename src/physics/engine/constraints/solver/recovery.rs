//! What is done about rows that the solvers have failed on.

use super::converged::LENIENCE;
use super::{CONVERGED, ConstraintSolver, Effort, Failure, MOST_ROUNDS, Tolerance};
use crate::physics::engine::constraints::row::{Bound, Node, Row};
use crate::physics::tolerances::SLOP;

/// Rows contradict each other if they still fail with impulses this many times what their speeds need.
const OVERLOAD: f64 = 1e4;

impl ConstraintSolver {
    pub fn is_jammed(&self) -> bool {
        self.failure == Some(Failure::Crushed)
    }

    /// Follows a solve, which `holds` tightly or not, and returns whether the rows now do.
    ///
    /// Rows that cannot all hold would drive the solvers to absurd impulses. They get a few plain sweeps instead, which
    /// compromise.
    pub(super) fn recover(&mut self, holds: bool) -> bool {
        if !holds && self.has_failed() {
            // Where friction locks a light body between heavy ones, only contacts that give a little can be solved.
            self.start_cold();
            self.converged.forget_rows();
            let tolerance = Tolerance { aim: CONVERGED * self.speed, enough: 0.1 * self.speed / LENIENCE };
            let asked = std::mem::replace(&mut self.effort, Effort::Within(tolerance));
            self.converge(tolerance);
            self.effort = asked;
        }
        let is_infeasible = self.is_infeasible();
        if !(is_infeasible || self.has_failed()) {
            return holds;
        }
        self.start_cold();
        (0..MOST_ROUNDS).find(|_| self.sweep() <= CONVERGED);
        // What rounding leaves would dwindle, sweep by sweep, to numbers that are slow and have lost their digits.
        let cleaned =
            |part: f64, arm: f64| if part.abs() * arm < f64::EPSILON * self.speed { 0.0 } else { part };
        for Node { motion, reach, .. } in self.nodes.iter_mut().filter(|node| node.is_movable()) {
            motion.velocity = motion.velocity.to_array().map(|part| cleaned(part, 1.0)).into();
            motion.spin = cleaned(motion.spin, *reach);
        }
        if is_infeasible || !self.holds_within(self.speed / LENIENCE) {
            let failure = if self.driving_speed() > 0.0 { Failure::Crushed } else { Failure::Unsolved };
            self.failure = self.failure.max(Some(failure));
        }
        false
    }

    /// Whether the rows are so far from holding that the impulses are of no use.
    pub(super) fn has_failed(&self) -> bool {
        self.effort != Effort::Rough && !self.holds_within(self.speed)
    }

    /// Goes back to no impulses at all.
    fn start_cold(&mut self) {
        self.restore();
        for row in self.rows.iter_mut().filter(|row| row.has_effect()) {
            row.set_impulse(0.0, &mut self.nodes);
        }
    }

    /// How fast bodies of infinite mass move the rows' points, in m/s.
    fn driving_speed(&self) -> f64 {
        let driven = |node: &Node| node.motion.driven(node.inverse_mass, node.inverse_inertia);
        self.rows
            .iter()
            .map(|row| row.speed_in(row.nodes.map(|node| driven(&self.nodes[node]))))
            .fold(0.0, f64::max)
    }

    /// Creep can follow anything, a crush too. It then takes up the drive's work, at forces whose set would show.
    fn is_creep_driven(&self) -> bool {
        let shows = |row: &Row| {
            let set = row.creep.compliance * row.impulse.abs() * self.retardation;
            row.nodes
                .iter()
                .map(|&node| &self.nodes[node])
                .any(|node| node.is_movable() && set > SLOP * node.reach)
        };
        self.rows.iter().any(shows) && {
            let crept: f64 = self.rows.iter().map(|row| row.impulse * row.creep_rate()).sum();
            (0.5 * crept..2.0 * crept).contains(&self.total_kinematic_work())
        }
    }

    fn is_infeasible(&self) -> bool {
        let driving = self.driving_speed();
        let is_broken = |row: &Row| {
            let excess = -row.residual(&self.nodes);
            let is_met =
                |violation: f64| violation <= self.speed / if driving > 0.0 { OVERLOAD } else { LENIENCE };
            match row.bound {
                Bound::Bilateral => row.has_effect() && !is_met(excess.abs()),
                Bound::Unilateral => row.has_effect() && !is_met(-excess),
                _ => false,
            }
        };
        // Standing still meets a pile's rows, unless something drives it.
        if matches!(self.effort, Effort::Within(_)) && driving == 0.0 {
            return false;
        }
        if driving > 0.0 && self.is_creep_driven() {
            return true;
        }
        !self.rows.iter().all(|row| row.impulse.abs() * row.inverse_mass <= OVERLOAD * self.speed)
            && self.rows.iter().any(is_broken)
    }
}
