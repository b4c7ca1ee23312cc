//! The active-set step: all rows that are off their bounds are solved at once, from the LDLᵀ factors of
//! J·M⁻¹·Jᵀ, and the step is cut short where a row would pass a bound.

use smallvec::SmallVec;

use super::skyline::Skyline;
use crate::physics::engine::constraints::row::{Bound, Node, Row, inverse_masses, limits};
use crate::physics::engine::support::union_find::UnionFind;

/// Rows depend on each other if an eigenvalue of their couplings is below this share of the diagonal. It is far above
/// rounding, so that a redundant frame counts as one though its pins fit only nearly.
const DEPENDENT: f64 = 1e-7;
/// The most rows that are solved here if links close a loop.
const MOST_LOOP_ROWS: usize = 256;
/// How often a step may stop at a bound and go on without that row.
const MOST_PIVOTS: u32 = 4;
/// Added to a contact's diagonal, as a share of it, times the least mass over the greatest. Contacts are
/// often redundant, and with less the slightest disagreement would throw them from bound to bound.
const CONTACT_REGULARISATION: f64 = 1e-5;
/// A sliding point jams, as in Painlevé's paradox, if its friction leaves only this share of what its normal impulse does.
const JAMMING: f64 = 1e-3;
/// Multiplications that one factorisation may take. The converged solver orders a wider matrix better.
const FACTOR_BUDGET: usize = 30_000;
/// What each row adds to that, so that a chain of any length is within it.
const BUDGET_PER_ROW: usize = 40;

#[derive(Debug, Default)]
pub struct DirectSolver {
    /// Added to every diagonal entry, as a share of it.
    pub regularisation: f64,
    /// Links close a loop, also through fixed bodies.
    pub has_loop: bool,
    /// The links are known not to depend on each other.
    pub is_independent: bool,
    /// The rows that take part, in an order that keeps neighbours close.
    order: Vec<usize>,
    is_ordered: bool,
    /// Those of them that are off their bounds, and those for which `factors` holds.
    free: Vec<usize>,
    factored: Vec<usize>,
    factors: Skyline,
    first_row_of_node: Vec<usize>,
    steps: Vec<f64>,
    /// The points that slide: the place of each one's normal among the free rows, and its friction over its normal impulse.
    sliding: Vec<(usize, f64)>,
    /// For each of those in turn, the steps that would undo the friction of a unit of its normal impulse.
    responses: Vec<f64>,
    sets: UnionFind,
}

impl DirectSolver {
    /// Forgets the rows.
    pub fn clear(&mut self) {
        self.factored.clear();
        (self.is_ordered, self.is_independent) = (false, false);
    }

    /// Some row no longer takes part.
    pub fn reorder(&mut self) {
        self.is_ordered = false;
    }

    /// How many rows take part: none if links depend on each other, or the factors would cost too much.
    pub fn row_count(&mut self, rows: &[Row], nodes: &[Node]) -> usize {
        if !std::mem::replace(&mut self.is_ordered, true) {
            self.order_rows(rows, nodes);
        }
        self.order.len()
    }

    fn order_rows(&mut self, rows: &[Row], nodes: &[Node]) {
        self.order.clear();
        self.has_loop = self.finds_loop(rows, nodes);
        // A net is too wide for this solver, and finding that out would cost it much.
        if self.has_loop && rows.len() > MOST_LOOP_ROWS {
            return;
        }
        self.order.extend((0..rows.len()).filter(|&row| rows[row].has_effect()));
        let last_node =
            |row: usize| rows[row].nodes.into_iter().filter(|&node| nodes[node].is_movable()).max();
        self.order.sort_unstable_by_key(|&row| (last_node(row), row));
        self.free.clone_from(&self.order);
        self.first_row_of_node.clear();
        self.first_row_of_node.resize(nodes.len(), usize::MAX);
        let cost: usize = (0..self.free.len())
            .map(|index| (index - self.first_coupled(index, rows, nodes)).pow(2) / 2)
            .sum();
        if cost > FACTOR_BUDGET + BUDGET_PER_ROW * self.order.len()
            || (self.has_loop && !self.is_independent && self.are_dependent(rows, nodes))
        {
            self.order.clear();
        }
    }

    /// Rows between the same two bodies count as a loop too, unless they could be those of one link.
    fn finds_loop(&mut self, rows: &[Row], nodes: &[Node]) -> bool {
        self.sets.clear(nodes.len() + 1);
        let mut bundle = SmallVec::<[&Row; 4]>::new();
        rows.iter().filter(|row| row.bound == Bound::Bilateral).any(|row| {
            if bundle.first().is_some_and(|first| first.nodes == row.nodes) {
                // The rows of one link are at right angles to each other.
                let is_askew = bundle
                    .iter()
                    .any(|other| other.jacobian.direction.dot(row.jacobian.direction).abs() > DEPENDENT);
                bundle.push(row);
                return bundle.len() > 3 || is_askew;
            }
            bundle.clear();
            bundle.push(row);
            let [a, b] = row.nodes.map(|node| if nodes[node].is_movable() { node as u32 + 1 } else { 0 });
            let is_joined = self.sets.root(a) == self.sets.root(b);
            self.sets.join(a, b);
            is_joined
        })
    }

    /// Rounding in the targets of such links would stress them against each other. All bodies count as alike here,
    /// since a light one under a heavy one would make any rows seem dependent.
    fn are_dependent(&mut self, rows: &[Row], nodes: &[Node]) -> bool {
        let alike = |node: &Node| Node {
            inverse_mass: f64::from(node.inverse_mass > 0.0),
            inverse_inertia: if node.inverse_inertia > 0.0 { node.reach.powi(-2) } else { 0.0 },
            ..*node
        };
        let nodes: SmallVec<[Node; 16]> = nodes.iter().map(alike).collect();
        self.free.clear();
        self.free.extend(self.order.iter().filter(|&&row| rows[row].bound == Bound::Bilateral));
        self.factored.clear();
        self.factors.clear();
        self.first_row_of_node.fill(usize::MAX);
        (0..self.free.len()).any(|index| {
            let (first, row) = (self.first_coupled(index, rows, &nodes), &rows[self.free[index]]);
            let left = self.free[first..index].iter().map(|&other| coupling(row, &rows[other], &nodes));
            // By Sylvester's law of inertia, the shift leaves every pivot positive only if no eigenvalue is below it.
            !self.factors.push_row(left, (1.0 - DEPENDENT) * coupling(row, row, &nodes))
        })
    }

    /// The first free row that shares a movable body with this one. Call it on each in turn.
    fn first_coupled(&mut self, index: usize, rows: &[Row], nodes: &[Node]) -> usize {
        let mut first = index;
        for node in rows[self.free[index]].nodes {
            if nodes[node].is_movable() {
                self.first_row_of_node[node] = self.first_row_of_node[node].min(index);
                first = first.min(self.first_row_of_node[node]);
            }
        }
        first
    }

    fn factor(&mut self, rows: &[Row], nodes: &[Node], work: &mut u64) {
        self.factors.clear();
        self.first_row_of_node.fill(usize::MAX);
        let evenness =
            inverse_masses(nodes).fold(f64::INFINITY, f64::min) / inverse_masses(nodes).fold(0.0, f64::max);
        let of_contacts = self.regularisation.max(CONTACT_REGULARISATION * evenness.min(1.0));
        for index in 0..self.free.len() {
            let first = self.first_coupled(index, rows, nodes);
            let row = &rows[self.free[index]];
            let left = self.free[first..index].iter().map(|&other| coupling(row, &rows[other], nodes));
            let regularisation =
                if row.bound == Bound::Bilateral { self.regularisation } else { of_contacts };
            self.factors.push_row(left, row.inverse_mass * (1.0 + regularisation) + row.creep.compliance);
            *work += 2 + ((index - first) * (index - first + 8) / 20) as u64;
        }
        self.factored.clone_from(&self.free);
    }

    /// The determinant of J·M⁻¹·Jᵀ for the `later` rows, over that of the last [`Self::step`], whose factors this discards.
    pub fn determinant_ratio(&mut self, later: &[Row], nodes: &[Node], work: &mut u64) -> f64 {
        let before = SmallVec::<[f64; 32]>::from_slice(self.factors.inverse_pivots());
        self.free.clone_from(&self.factored);
        self.factor(later, nodes, work);
        self.factored.clear();
        let pairs = before.into_iter().zip(self.factors.inverse_pivots()).filter(|&(before, _)| before > 0.0);
        pairs.map(|(before, &after)| if after > 0.0 { before / after } else { 0.0 }).product()
    }

    /// Solves the rows that are off their bounds all at once, and goes as far as the bounds allow.
    pub fn step(&mut self, rows: &mut [Row], nodes: &mut [Node], work: &mut u64) {
        self.free.clear();
        self.free.extend(self.order.iter().copied().filter(|&row| {
            let ((low, high), impulse) = (limits(rows, row), rows[row].impulse);
            low < impulse && impulse < high
        }));
        for _ in 0..MOST_PIVOTS {
            self.find_steps(rows, nodes, work);
            if !self.follow_sliding(rows, nodes, work) {
                self.sliding.clear();
                self.find_steps(rows, nodes, work);
            }
            if !self.steps.iter().all(|step| step.is_finite()) {
                break;
            }
            let (share, blocker) = self.feasible_share(rows);
            for (&row, step) in self.free.iter().zip(&self.steps) {
                let row = &mut rows[row];
                row.set_impulse(row.impulse + share * step, nodes);
            }
            for &(place, slope) in &self.sliding {
                let (normal, impulse) = (self.free[place], rows[self.free[place]].impulse);
                rows[normal + 1].set_impulse(slope * impulse, nodes);
            }
            let Some(blocker) = blocker else { break };
            let row = self.free.remove(blocker);
            let (low, high) = limits(rows, row);
            rows[row].set_impulse(if self.steps[blocker] < 0.0 { low } else { high }, nodes);
        }
    }

    /// Tries the solution in which every contact pushes and sticks, and takes it if it is within all bounds.
    /// Unlike sweeps, which favour the first row, this keeps a symmetric impact symmetric.
    pub fn try_all_active(&mut self, rows: &mut [Row], nodes: &mut [Node], work: &mut u64) {
        self.free.clone_from(&self.order);
        self.find_steps(rows, nodes, work);
        for (&row, step) in self.free.iter().zip(&self.steps) {
            rows[row].impulse += step;
        }
        let is_within_bounds = self.free.iter().all(|&row| {
            let (low, high) = limits(rows, row);
            (low..=high).contains(&rows[row].impulse)
        });
        for (&row, &step) in self.free.iter().zip(&self.steps) {
            let row = &mut rows[row];
            row.impulse = row.saved_impulse;
            if is_within_bounds {
                row.set_impulse(row.impulse + step, nodes);
            }
        }
    }

    /// The changes of impulse that bring all free rows to their targets.
    fn find_steps(&mut self, rows: &[Row], nodes: &[Node], work: &mut u64) {
        if self.free != self.factored {
            self.factor(rows, nodes, work);
        }
        self.steps.clear();
        self.steps.extend(self.free.iter().map(|&row| rows[row].residual(nodes)));
        self.factors.solve(&mut self.steps);
        *work += 2 * self.steps.len() as u64;
    }

    /// Corrects the steps for sliding friction, which changes with its normal impulse: one Sherman–Morrison update for each point.
    /// Returns false, and leaves the steps spoilt, if a point jams.
    fn follow_sliding(&mut self, rows: &[Row], nodes: &[Node], work: &mut u64) -> bool {
        let slope = |place: usize| {
            let (normal, tangent) = (&rows[self.free[place]], rows.get(self.free[place] + 1)?);
            let Bound::Friction(coefficient) = tangent.bound else { return None };
            let slides = tangent.has_effect() && self.free.get(place + 1) != Some(&(self.free[place] + 1));
            (slides && normal.impulse > 0.0).then(|| (place, coefficient.copysign(tangent.impulse)))
        };
        let count = self.free.len();
        self.sliding.clear();
        self.sliding.extend((0..count).filter_map(slope));
        if self.sliding.len().pow(2) * count > FACTOR_BUDGET {
            self.sliding.clear();
        }
        self.responses.clear();
        for &(place, slope) in &self.sliding {
            let (tangent, start) = (&rows[self.free[place] + 1], self.responses.len());
            self.responses.extend(self.free.iter().map(|&row| slope * coupling(&rows[row], tangent, nodes)));
            self.factors.solve(&mut self.responses[start..]);
            *work += 2 * count as u64;
        }
        for (index, &(place, _)) in self.sliding.iter().enumerate() {
            let (response, later) = self.responses[index * count..].split_at_mut(count);
            let pivot = 1.0 + response[place];
            if pivot < JAMMING {
                return false;
            }
            for steps in later.chunks_mut(count).chain([&mut self.steps[..]]) {
                let normal = steps[place] / pivot;
                steps.iter_mut().zip(&*response).for_each(|(step, response)| *step -= normal * response);
            }
        }
        true
    }

    /// The share of the steps at which the first free row reaches a bound, and that row.
    fn feasible_share(&self, rows: &[Row]) -> (f64, Option<usize>) {
        let mut first = (1.0, None);
        for (index, (&row, &step)) in self.free.iter().zip(&self.steps).enumerate() {
            let (low, high) = limits(rows, row);
            let room = if step < 0.0 { rows[row].impulse - low } else { high - rows[row].impulse }.max(0.0);
            if room < first.0 * step.abs() {
                first = (room / step.abs(), Some(index));
            }
        }
        first
    }
}

/// An entry of J·M⁻¹·Jᵀ: the change of one row's rate for a unit impulse along the other.
fn coupling(row: &Row, other: &Row, nodes: &[Node]) -> f64 {
    let mut sum = 0.0;
    for (side, other_side) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        if row.nodes[side] == other.nodes[other_side] {
            let node = &nodes[row.nodes[side]];
            let shared = node.inverse_mass
                * row.jacobian.direction_on(side).dot(other.jacobian.direction_on(other_side))
                + node.inverse_inertia * row.jacobian.levers[side] * other.jacobian.levers[other_side];
            sum += if side == other_side { shared } else { -shared };
        }
    }
    sum
}
