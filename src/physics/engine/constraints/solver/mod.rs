//! The solver for impulses, which impacts and rigid islands share.
//!
//! It finds λ, each within its bounds, such that J·(v + M⁻¹·Jᵀ·λ) = target in every row that is off its
//! bounds: a mixed linear complementarity problem. A few contacts, and links that do not depend on each other, are
//! quickest and most exact to solve for λ: projected Gauss–Seidel sweeps find which rows sit at a bound, and an active-set
//! step solves the others directly. Piles, redundant links, and whatever that fails on go to [`converged`].

mod converged;
mod direct;
mod recovery;
mod skyline;

use self::converged::ConvergedSolver;
pub use self::converged::{LENIENCE, Tolerance};
use self::direct::DirectSolver;
use super::creep::CreepLaw;
use super::row::{Bound, Jacobian, Node, Row, inverse_masses, limits};
use crate::physics::Motion;
use crate::physics::engine::slots::Slot;

/// A solve has converged when no row's rate changes by more than this share of the largest.
const CONVERGED: f64 = 1e-12;
/// Below this share it is still good enough to build on.
const NEARLY_CONVERGED: f64 = 1e-7;
/// Below this share of the speeds that the rows have stopped, nothing moves.
const STILL: f64 = 1e-5;
const MOST_ROUNDS: u32 = 10;

/// How well the rows are to hold.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Effort {
    /// To [`CONVERGED`].
    #[default]
    Exact,
    /// Links exactly, and contacts as far as a few rounds get them.
    Rough,
    Within(Tolerance),
}

impl Effort {
    /// By how much a row may be off, in m/s, rounding aside.
    pub fn enough(self) -> f64 {
        if let Self::Within(tolerance) = self { tolerance.enough } else { 0.0 }
    }
}

/// Why some rows do not hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Failure {
    /// Their targets are out of reach, as in a wedge or a line of links. Standing still would meet them, so this is no jam.
    Unsolved,
    /// Something of infinite mass crushes them.
    Crushed,
}

#[derive(Debug, Default)]
pub struct ConstraintSolver {
    pub effort: Effort,
    pub nodes: Vec<Node>,
    pub rows: Vec<Row>,
    /// Units of work since this was last taken.
    pub work: u64,
    /// The worst that has come of solving the present rows.
    pub failure: Option<Failure>,
    /// Two ropes run side by side. A sweep would give the first every change of their load.
    pub has_twins: bool,
    direct: DirectSolver,
    converged: ConvergedSolver,
    /// By slot; an entry only counts if that node has that slot.
    node_of_slot: Vec<u32>,
    /// As [`Self::note_speeds`] found it, in m/s.
    speed: f64,
    /// The time constant of the rows' creep, in s.
    retardation: f64,
    first_motions: Vec<Motion>,
    saved_motions: Vec<Motion>,
}

impl ConstraintSolver {
    pub fn clear(&mut self) {
        self.nodes.clear();
        self.rows.clear();
        (self.has_twins, self.failure) = (false, None);
        self.direct.clear();
        self.regularise(0.0);
        self.converged.let_give(0.0);
        self.converged.forget_rows();
        (self.speed, self.effort) = (0.0, Effort::Exact);
    }

    /// Adds that share of the diagonal to it, for rows that may contradict each other outright.
    pub fn regularise(&mut self, share: f64) {
        self.direct.regularisation = share;
        self.converged.regularise(share);
    }

    pub fn find_node(&self, slot: Slot) -> Option<usize> {
        let index = *self.node_of_slot.get(slot as usize)? as usize;
        self.nodes.get(index).is_some_and(|node| node.slot == slot).then_some(index)
    }

    /// The node of that slot, which `make` supplies if it is new. Add neighbours one after another.
    #[inline(always)]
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
    pub fn let_creep(&mut self, row: usize, law: CreepLaw, elongation: f64, force: f64, duration: f64) {
        let row = &mut self.rows[row];
        (row.creep, self.retardation) =
            (law.of_row(row.inverse_mass, elongation, force, duration), law.retardation());
        row.update_mass(&self.nodes);
    }

    /// Lets a row give way by `compliance` m/s for each N·s.
    pub fn soften(&mut self, row: usize, compliance: f64) {
        self.rows[row].creep.compliance = compliance;
        self.rows[row].update_mass(&self.nodes);
    }

    /// Takes account of changed masses, before any impulse is applied.
    pub fn update_masses(&mut self) {
        self.rows.iter_mut().for_each(|row| row.update_mass(&self.nodes));
    }

    /// Leaves a row's impulse as it is from now on.
    pub fn freeze(&mut self, row: usize) {
        self.rows[row].effective_mass = 0.0;
        self.direct.reorder();
        self.converged.forget_rows();
    }

    /// Gives a row of friction another coefficient.
    pub fn set_friction(&mut self, row: usize, coefficient: f64) {
        self.rows[row].bound = Bound::Friction(coefficient);
        self.rows[row].set_impulse(0.0, &mut self.nodes);
        self.converged.forget_rows();
    }

    /// Has a row of friction take its slip halfway to the `later` Jacobian. At the first one alone, a pivot would creep
    /// and a rolling body gain energy.
    pub fn take_slip_halfway(&mut self, row: usize, later: Jacobian) {
        let row = &mut self.rows[row];
        let ([a, b], conveyed) = (row.nodes.map(|node| self.nodes[node].motion), row.conveying_rate());
        row.curving = 0.5 * (row.jacobian.rate(a, b) - later.rate(a, b));
        row.target = conveyed + row.curving;
    }

    /// Undoes [`Self::take_slip_halfway`].
    pub fn take_slip_at_start(&mut self, row: usize) {
        let row = &mut self.rows[row];
        (row.target, row.curving) = (row.conveying_rate(), 0.0);
    }

    /// Gives a row that impulse, in N·s, for good.
    pub fn hold(&mut self, row: usize, impulse: f64) {
        self.rows[row].set_impulse(impulse, &mut self.nodes);
        self.freeze(row);
    }

    /// Bounds a row's impulse by that many N·s.
    pub fn limit(&mut self, row: usize, most: f64) {
        self.rows[row].bound = Bound::Within(most);
        self.warm_start(row, self.rows[row].impulse);
        self.converged.forget_rows();
    }

    /// J·v, in m/s. For friction it is the slip, which a conveyor adds to.
    pub fn rate(&self, row: usize) -> f64 {
        self.rows[row].slip(&self.nodes)
    }

    /// Notes the rates and motions before any impulse, from which work is measured.
    pub fn note_rates(&mut self) {
        self.rows.iter_mut().for_each(|row| row.first_rate = row.slip(&self.nodes));
        self.first_motions.clear();
        self.first_motions.extend(self.nodes.iter().map(|node| node.motion));
    }

    /// The work of a row's impulse, in J: the impulse times the mean of the rates before and after.
    pub fn work_of(&self, row: usize) -> f64 {
        0.5 * self.rows[row].impulse * (self.rows[row].first_rate + self.rate(row))
    }

    /// What friction gives beyond [`Self::work_of`], in J, since it takes its slip halfway.
    pub fn work_of_curving(&self) -> f64 {
        self.rows.iter().map(|row| 0.5 * row.impulse * row.curving).sum()
    }

    /// The energy, in J, that all impulses together give, kinematic bodies' work aside.
    pub fn total_work(&self) -> f64 {
        (0..self.rows.len()).map(|row| self.work_of(row)).sum()
    }

    /// The work, in J, that conveyors, and bodies of infinite mass or inertia, do through this row.
    pub fn kinematic_work(&self, row: usize) -> f64 {
        let Row { nodes: [a, b], jacobian, impulse, .. } = &self.rows[row];
        jacobian.kinematic_work(*impulse, &self.nodes[*a], &self.nodes[*b])
            + impulse * self.rows[row].conveying_rate()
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

    /// Whether the rows are solved for λ, which needs no guess for links.
    pub fn is_direct(&mut self) -> bool {
        !matches!(self.effort, Effort::Within(_)) && self.direct.row_count(&self.rows, &self.nodes) > 0
    }

    /// Whether the converged solver could not meet links that all but depend on each other.
    pub fn is_singular(&self) -> bool {
        self.converged.is_singular()
    }

    /// Spares the rows the test of whether they depend on each other, if they are known not to.
    pub fn assume_independent(&mut self, is_independent: bool) {
        self.direct.is_independent = is_independent;
    }

    /// Whether it is known that the links make no loop.
    pub fn is_tree(&mut self) -> bool {
        self.is_direct() && !self.direct.has_loop
    }

    /// The share of the determinant of J·M⁻¹·Jᵀ that is left if these rows get `later` Jacobians. Call it after a direct solve.
    pub fn determinant_ratio(&mut self, later: impl Iterator<Item = (usize, Jacobian)>) -> f64 {
        let mut rows = self.rows.clone();
        for (row, jacobian) in later {
            rows[row].jacobian = jacobian;
            rows[row].update_mass(&self.nodes);
        }
        self.direct.determinant_ratio(&rows, &self.nodes, &mut self.work)
    }

    /// The energy, in J, that rounding a bend of `turn` radians lends to the nodes' motion.
    pub fn energy_of_turn(&self, turn: f64) -> f64 {
        turn * turn * self.nodes.iter().map(Node::kinetic_energy).sum::<f64>()
    }

    /// That of the heaviest node that a force can move, in 1/kg.
    pub fn least_inverse_mass(&self) -> f64 {
        inverse_masses(&self.nodes).fold(f64::INFINITY, f64::min)
    }

    /// Takes account of how fast the rows' ends move now, as the measure of a reasonable impulse.
    /// Call it before a warm start cancels that motion.
    pub fn note_speeds(&mut self) {
        // An open gap asks for no speed.
        let asked = |row: &Row| match row.bound {
            Bound::Unilateral => row.target.max(0.0),
            // Nor does a motor ask for more than it can give.
            Bound::Within(most) => row.target.abs().min(most * row.inverse_mass),
            _ => row.target.abs(),
        };
        self.speed =
            self.rows.iter().map(|row| row.speed(&self.nodes) + asked(row)).fold(self.speed, f64::max);
    }

    /// Improves the impulses until they hold, or the rounds run out. Returns whether they hold tightly.
    pub fn solve(&mut self) -> bool {
        if self.speed == 0.0 {
            self.note_speeds();
        }
        self.save();
        let holds = self.solve_as_asked();
        (holds && self.effort != Effort::Exact) || self.recover(holds)
    }

    fn solve_as_asked(&mut self) -> bool {
        if let Effort::Within(tolerance) = self.effort {
            return self.converge(tolerance);
        }
        let has_links = self.rows.iter().any(|row| row.bound == Bound::Bilateral);
        if !has_links || self.is_direct() {
            let holds = self.iterate(has_links);
            if holds || (self.effort == Effort::Rough && !has_links) {
                return holds;
            }
            self.restore();
        }
        let aim = 100.0 * CONVERGED * self.speed;
        self.converge(Tolerance { aim, enough: NEARLY_CONVERGED * self.speed })
    }

    fn save(&mut self) {
        self.saved_motions.clear();
        self.saved_motions.extend(self.nodes.iter().map(|node| node.motion));
        self.rows.iter_mut().for_each(|row| row.saved_impulse = row.impulse);
    }

    /// Goes back to the guess.
    fn restore(&mut self) {
        self.nodes.iter_mut().zip(&self.saved_motions).for_each(|(node, &motion)| node.motion = motion);
        self.rows.iter_mut().for_each(|row| row.impulse = row.saved_impulse);
    }

    /// A guess that holds costs one pass.
    fn converge(&mut self, tolerance: Tolerance) -> bool {
        self.stands_still() || self.holds_within(tolerance.aim) || {
            self.converged.let_give(if matches!(self.effort, Effort::Within(_)) {
                self.give(tolerance)
            } else {
                0.0
            });
            let is_near = self.converged.solve(&mut self.rows, &mut self.nodes, tolerance, &mut self.work);
            self.stands_still()
                || (is_near && !self.has_failed())
                || self.holds_within(LENIENCE * tolerance.enough)
        }
    }

    /// The share by which rough contacts may give way without passing the `tolerance` under all the nodes' momentum.
    /// A body that friction locks in a wedge would otherwise turn the least disagreement of its rows into any stress.
    fn give(&self, tolerance: Tolerance) -> f64 {
        let ratio = inverse_masses(&self.nodes).map(f64::recip).sum::<f64>()
            * inverse_masses(&self.nodes).fold(0.0, f64::max);
        0.1 * (tolerance.enough - tolerance.aim) / (self.speed * ratio).max(f64::MIN_POSITIVE)
    }

    /// Stops the nodes altogether if they are all but still, and the rows hold. Then no error can build up.
    fn stands_still(&mut self) -> bool {
        let (noise, nodes) = (STILL * self.speed, &self.nodes);
        let is_still = self.rows.iter().all(|row| row.speed(nodes) <= noise)
            && nodes.iter().all(|node| node.motion.velocity.abs().element_sum() <= noise)
            && self.holds_within(noise);
        for node in self.nodes.iter_mut().filter(|_| is_still) {
            // No row may feel the spin of a smooth disc, or of a crank at its dead centre.
            let spins = node.inverse_inertia == 0.0 || node.motion.spin.abs() * node.reach > LENIENCE * noise;
            let velocity = node.motion.driven(node.inverse_mass, node.inverse_inertia).velocity;
            node.motion = Motion { velocity, spin: if spins { node.motion.spin } else { 0.0 } };
        }
        is_still
    }

    /// Whether a sweep would change no rate by more than `tolerance` m/s.
    fn holds_within(&self, tolerance: f64) -> bool {
        (0..self.rows.len()).all(|row| self.shortfall(row) <= tolerance)
    }

    /// By how much rows that hold may be off, in m/s.
    pub fn noise(&self) -> f64 {
        10.0 * NEARLY_CONVERGED * self.speed
    }

    /// By how much a sweep would change a row's rate, in m/s.
    #[inline]
    pub fn shortfall(&self, index: usize) -> f64 {
        (self.swept_impulse(index) - self.rows[index].impulse).abs() * self.rows[index].inverse_mass
    }

    /// The impulse, in N·s, that brings a row alone as near to its target as its bounds allow.
    #[inline]
    fn swept_impulse(&self, index: usize) -> f64 {
        let ((low, high), row) = (limits(&self.rows, index), &self.rows[index]);
        held_to(row.impulse + row.residual(&self.nodes) * row.effective_mass, low, high)
    }

    fn iterate(&mut self, has_links: bool) -> bool {
        let is_all_links = self.rows.iter().all(|row| row.bound == Bound::Bilateral);
        let mut change = f64::INFINITY;
        let is_cold = self.rows.iter().all(|row| row.impulse == 0.0);
        // With friction, points that all part could also jam. That is no reason to.
        let has_peers = match &self.rows[..] {
            [a, b] => a.nodes == b.nodes && b.bound == Bound::Unilateral,
            rows => rows.len() > 2,
        };
        if is_cold && !is_all_links && has_peers && !self.holds_within(0.0) && self.is_direct() {
            self.direct.try_all_active(&mut self.rows, &mut self.nodes, &mut self.work);
        }
        for round in 0..MOST_ROUNDS {
            // A few contacts are often solved by one sweep, which the second confirms.
            let is_direct =
                self.rows.len() > 1 && (has_links || self.has_twins || round >= 2) && self.is_direct();
            if is_direct {
                self.direct.step(&mut self.rows, &mut self.nodes, &mut self.work);
                if is_all_links && self.direct.row_count(&self.rows, &self.nodes) == self.rows.len() {
                    return true;
                }
            }
            change = self.sweep();
            if change <= CONVERGED || self.rows.len() == 1 {
                return true;
            }
        }
        change <= NEARLY_CONVERGED
    }

    /// One projected Gauss–Seidel sweep. Returns the largest change of a rate, as a share of the largest
    /// that any impulse makes.
    fn sweep(&mut self) -> f64 {
        let (mut change, mut scale) = (0.0_f64, 0.0_f64);
        for index in 0..self.rows.len() {
            let (impulse, row) = (self.swept_impulse(index), &mut self.rows[index]);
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
