//! The exact solver for impulses, which impacts and rigid islands share.
//!
//! It finds λ, each within its bounds, such that J·(v + M⁻¹·Jᵀ·λ) = target in every row that is off its
//! bounds: a mixed linear complementarity problem. Projected Gauss–Seidel sweeps find which rows sit at
//! a bound. An active-set step then solves the others directly, which removes the slow convergence that
//! sweeps have on chains and unequal masses. Rates converge to 1e-12 of the largest, where friction lets them.

mod direct;
mod skyline;

use self::direct::DirectSolver;
pub use self::direct::is_worth_factoring;
use super::creep::Creep;
use super::row::{Bound, Jacobian, Node, Row, limits};
use crate::physics::Motion;
use crate::physics::engine::slots::Slot;

/// Added to the diagonal, as a share of it, so that redundant rows share their load.
const REGULARISATION: f64 = 1e-13;
/// A solve has converged when no row's rate changes by more than this share of the largest.
const CONVERGED: f64 = 1e-12;
/// Below this share it is still good enough to build on.
const NEARLY_CONVERGED: f64 = 1e-7;
/// A round that leaves more than this share of the last one's change is not worth another.
const STALLED: f64 = 0.3;
const MOST_ROUNDS: u32 = 10;
/// Rows contradict each other if they still fail with impulses this many times what their speeds need.
const OVERLOAD: f64 = 1e4;

#[derive(Debug, Default)]
pub struct ConstraintSolver {
    pub nodes: Vec<Node>,
    pub rows: Vec<Row>,
    /// Units of work since this was last taken.
    pub work: u64,
    /// Some solve since this was last taken had rows that could not all hold.
    pub was_infeasible: bool,
    direct: DirectSolver,
    /// By slot; an entry only counts if that node has that slot.
    node_of_slot: Vec<u32>,
    /// As [`Self::note_speeds`] found it, in m/s.
    speed: f64,
    first_motions: Vec<Motion>,
    saved_motions: Vec<Motion>,
}

impl ConstraintSolver {
    pub fn clear(&mut self) {
        self.nodes.clear();
        self.rows.clear();
        self.direct.clear();
        (self.direct.regularisation, self.speed) = (REGULARISATION, 0.0);
    }

    /// Adds that share of the diagonal to it, for rows that may contradict each other outright.
    pub fn regularise(&mut self, share: f64) {
        self.direct.regularisation = share;
    }

    pub fn find_node(&self, slot: Slot) -> Option<usize> {
        let index = *self.node_of_slot.get(slot as usize)? as usize;
        self.nodes.get(index).is_some_and(|node| node.slot == slot).then_some(index)
    }

    /// The node of that slot, which `make` supplies if it is new. Add neighbours one after another.
    pub fn node(&mut self, slot: Slot, make: impl FnOnce() -> Node) -> usize {
        self.find_node(slot).unwrap_or_else(|| {
            if self.node_of_slot.len() <= slot as usize {
                self.node_of_slot.resize(slot as usize + 1, 0);
            }
            self.node_of_slot[slot as usize] = self.nodes.len() as u32;
            self.nodes.push(make());
            self.nodes.len() - 1
        })
    }

    /// Adds a row with no impulse yet, and returns its index.
    pub fn add_row(&mut self, nodes: [usize; 2], jacobian: Jacobian, bound: Bound, target: f64) -> usize {
        self.rows.push(Row::new(nodes, jacobian, bound, target, &self.nodes));
        self.rows.len() - 1
    }

    /// Lets a row creep that has this `elongation` and last bore `force`. Its impulse is the force of `duration` s.
    pub fn let_creep(&mut self, row: usize, elongation: f64, force: f64, duration: f64) {
        let row = &mut self.rows[row];
        row.creep = Creep::new(row.inverse_mass, elongation, force, duration);
        row.update_mass(&self.nodes);
    }

    /// Takes account of changed masses, before any impulse is applied.
    pub fn update_masses(&mut self) {
        self.rows.iter_mut().for_each(|row| row.update_mass(&self.nodes));
    }

    /// Leaves a row's impulse as it is from now on.
    pub fn freeze(&mut self, row: usize) {
        self.rows[row].effective_mass = 0.0;
        self.direct.reorder();
    }

    /// J·v, in m/s or rad/s.
    pub fn rate(&self, row: usize) -> f64 {
        self.rows[row].rate(&self.nodes)
    }

    /// Notes the rates and motions before any impulse, from which work is measured.
    pub fn note_rates(&mut self) {
        self.rows.iter_mut().for_each(|row| row.first_rate = row.rate(&self.nodes));
        self.first_motions.clear();
        self.first_motions.extend(self.nodes.iter().map(|node| node.motion));
    }

    /// The work of a row's impulse, in J: the impulse times the mean of the rates before and after.
    pub fn work_of(&self, row: usize) -> f64 {
        0.5 * self.rows[row].impulse * (self.rows[row].first_rate + self.rate(row))
    }

    /// The energy, in J, that all impulses together give, kinematic bodies' work aside.
    pub fn total_work(&self) -> f64 {
        (0..self.rows.len()).map(|row| self.work_of(row)).sum()
    }

    /// The work, in J, that bodies of infinite mass or inertia do through this row.
    pub fn kinematic_work(&self, row: usize) -> f64 {
        let Row { nodes: [a, b], jacobian, impulse, .. } = &self.rows[row];
        jacobian.kinematic_work(*impulse, &self.nodes[*a], &self.nodes[*b])
    }

    /// The same through all rows.
    pub fn total_kinematic_work(&self) -> f64 {
        (0..self.rows.len()).map(|row| self.kinematic_work(row)).sum()
    }

    /// Multiplies every impulse since [`Self::note_rates`] by `share`.
    pub fn scale(&mut self, share: f64) {
        self.rows
            .iter_mut()
            .for_each(|row| row.impulse = if share == 0.0 { 0.0 } else { share * row.impulse });
        for (node, &first) in self.nodes.iter_mut().zip(&self.first_motions) {
            node.motion = if share == 0.0 { first } else { first + share * (node.motion - first) };
        }
    }

    /// Scales the impulses so that together they do no work, however well they have converged.
    pub fn scale_to_no_work(&mut self) {
        let linear: f64 = self.rows.iter().map(|row| row.impulse * row.first_rate).sum();
        let share = linear / (linear - self.total_work());
        self.scale(if share > 0.0 && share.is_finite() { share } else { 0.0 });
    }

    /// Starts a row from a guess, as far as its bounds allow.
    pub fn warm_start(&mut self, row: usize, impulse: f64) {
        let (low, high) = limits(&self.rows, row);
        if self.rows[row].has_effect() {
            self.rows[row].set_impulse(held_to(impulse, low, high), &mut self.nodes);
        }
    }

    /// Gives a row another Jacobian, and applies its impulse anew along that.
    pub fn redirect(&mut self, index: usize, jacobian: Jacobian) {
        let row = &mut self.rows[index];
        let impulse = std::mem::take(&mut row.impulse);
        row.jacobian = jacobian;
        row.update_mass(&self.nodes);
        self.direct.refactor();
        self.warm_start(index, impulse);
    }

    /// One round, for rows that something else disturbs again anyway. It solves equalities exactly.
    pub fn improve(&mut self) {
        let is_exact = self.rows.iter().all(|row| row.bound == Bound::Bilateral) && self.is_direct();
        if !is_exact {
            self.sweep();
        }
        if self.is_direct() {
            self.direct.step(&mut self.rows, &mut self.nodes, &mut self.work);
        }
    }

    /// Whether the rows are few enough, or loosely enough knit, to be solved directly.
    pub fn is_direct(&mut self) -> bool {
        self.direct.row_count(&self.rows, &self.nodes) > 0
    }

    /// Takes account of how fast the rows' ends move now, as the measure of a reasonable impulse.
    /// Call it before a warm start cancels that motion.
    pub fn note_speeds(&mut self) {
        let speed = |row: &Row| {
            let of_side = |side: usize| {
                let motion = self.nodes[row.nodes[side]].motion;
                motion.velocity.abs().element_sum() + (motion.spin * row.jacobian.levers[side]).abs()
            };
            of_side(0) + of_side(1) + row.target.abs()
        };
        self.speed = self.rows.iter().map(speed).fold(self.speed, f64::max);
    }

    /// Improves the impulses until they hold, or the rounds run out. Returns whether they hold tightly.
    ///
    /// Rows that cannot all hold, as in a crush, would drive the direct solve to absurd impulses.
    /// They get a few plain sweeps instead, which compromise.
    pub fn solve(&mut self) -> bool {
        if self.speed == 0.0 {
            self.note_speeds();
        }
        self.saved_motions.clear();
        self.saved_motions.extend(self.nodes.iter().map(|node| node.motion));
        self.rows.iter_mut().for_each(|row| row.saved_impulse = row.impulse);
        let holds = self.iterate();
        if !self.is_infeasible() {
            return holds;
        }
        self.nodes.iter_mut().zip(&self.saved_motions).for_each(|(node, &motion)| node.motion = motion);
        for row in &mut self.rows {
            row.impulse = row.saved_impulse;
            if row.has_effect() {
                row.set_impulse(0.0, &mut self.nodes);
            }
        }
        (0..MOST_ROUNDS).find(|_| self.sweep() <= CONVERGED);
        self.was_infeasible = true;
        false
    }

    fn is_infeasible(&self) -> bool {
        let is_broken = |row: &Row| {
            let excess = -row.residual(&self.nodes);
            let is_met = |violation: f64| violation <= self.speed / OVERLOAD;
            match row.bound {
                Bound::Bilateral => row.has_effect() && !is_met(excess.abs()),
                Bound::Unilateral => row.has_effect() && !is_met(-excess),
                _ => false,
            }
        };
        // Creep can follow anything, a crush too, but only with forces that would blow the links apart.
        let driven = self.nodes.iter().filter(|node| node.inverse_mass == 0.0).map(|node| node.motion);
        let driving = driven.map(|motion| motion.velocity.length() + motion.spin.abs()).fold(0.0, f64::max);
        if driving > 0.0 && self.rows.iter().any(|row| row.creep_rate().abs() > 0.01 * driving) {
            return true;
        }
        !self.rows.iter().all(|row| row.impulse.abs() * row.inverse_mass <= OVERLOAD * self.speed)
            && self.rows.iter().any(is_broken)
    }

    fn iterate(&mut self) -> bool {
        let has_links = self.rows.iter().any(|row| row.bound == Bound::Bilateral);
        let is_all_links = self.rows.iter().all(|row| row.bound == Bound::Bilateral);
        let mut change = f64::INFINITY;
        let is_cold = self.rows.iter().all(|row| row.impulse == 0.0);
        if is_cold && !is_all_links && self.rows.len() > 2 && self.is_direct() {
            self.direct.try_all_active(&mut self.rows, &mut self.nodes, &mut self.work);
        }
        for round in 0..MOST_ROUNDS {
            // A few contacts are often solved by one sweep, which the second confirms.
            let is_direct = self.rows.len() > 1 && (has_links || round >= 2) && self.is_direct();
            if is_direct {
                self.direct.step(&mut self.rows, &mut self.nodes, &mut self.work);
                if is_all_links && self.direct.row_count(&self.rows, &self.nodes) == self.rows.len() {
                    return true;
                }
            }
            let previous = std::mem::replace(&mut change, self.sweep());
            if change <= CONVERGED || self.rows.len() == 1 {
                return true;
            }
            // Friction can converge slowly or not at all; the next solve goes on from here.
            if is_direct && round >= 3 && change > STALLED * previous && change < NEARLY_CONVERGED.sqrt() {
                break;
            }
        }
        change <= NEARLY_CONVERGED
    }

    /// One projected Gauss–Seidel sweep. Returns the largest change of a rate, as a share of the largest
    /// that any impulse makes.
    fn sweep(&mut self) -> f64 {
        let (mut change, mut scale) = (0.0_f64, 0.0_f64);
        for index in 0..self.rows.len() {
            let ((low, high), row) = (limits(&self.rows, index), &mut self.rows[index]);
            let impulse = held_to(row.impulse + row.residual(&self.nodes) * row.effective_mass, low, high);
            change = change.max((impulse - row.impulse).abs() * row.inverse_mass);
            scale = scale.max(impulse.abs() * row.inverse_mass);
            row.set_impulse(impulse, &mut self.nodes);
        }
        self.work += self.rows.len() as u64 + 1;
        let fastest =
            self.nodes.iter().map(|node| node.motion.velocity.abs().max_element()).fold(0.0, f64::max);
        (change - 8.0 * f64::EPSILON * fastest).max(0.0) / scale.max(f64::MIN_POSITIVE)
    }
}

/// Adding zero leaves no negative zero: which zero `min` and `max` return differs between systems.
#[inline]
fn held_to(impulse: f64, low: f64, high: f64) -> f64 {
    impulse.max(low).min(high) + 0.0
}

#[cfg(test)]
mod tests;
