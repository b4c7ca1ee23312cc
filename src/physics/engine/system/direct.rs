//! Solving all rows that are off their bounds at once.

use super::{Bound, Node, Row, System};
use crate::physics::tolerances::{CONTACT_REGULARITY, FACTOR_BUDGET};

/// How often a direct step may stop at a bound and go on without that row, in one round.
const MOST_PIVOTS: u32 = 4;

impl System {
    pub(super) fn order_rows(&mut self) {
        self.is_ordered = true;
        let (rows, nodes) = (&self.rows, &self.nodes);
        self.order.clear();
        self.order
            .extend((0..rows.len()).filter(|&row| !rows[row].swept_only && rows[row].effective_mass > 0.0));
        let last_node =
            |row: usize| rows[row].nodes.into_iter().filter(|&node| nodes[node].is_movable()).max();
        self.order.sort_unstable_by_key(|&row| (last_node(row), row));
        self.free.clone_from(&self.order);
        self.first_row_of_node.clear();
        self.first_row_of_node.resize(self.nodes.len(), usize::MAX);
        let cost: usize =
            (0..self.free.len()).map(|index| (index - self.first_coupled(index)).pow(2) / 2).sum();
        if cost > FACTOR_BUDGET + 40 * self.order.len() {
            self.order.clear();
        }
    }

    /// The first free row that shares a movable body with this one. Call it on each in turn.
    fn first_coupled(&mut self, index: usize) -> usize {
        let mut first = index;
        for node in self.rows[self.free[index]].nodes {
            if self.nodes[node].is_movable() {
                self.first_row_of_node[node] = self.first_row_of_node[node].min(index);
                first = first.min(self.first_row_of_node[node]);
            }
        }
        first
    }

    fn factor(&mut self) {
        self.factors.clear();
        self.first_row_of_node.fill(usize::MAX);
        let inverse_masses =
            || self.nodes.iter().map(|node| node.inverse_mass).filter(|&inverse| inverse > 0.0);
        let evenness = inverse_masses().fold(f64::INFINITY, f64::min) / inverse_masses().fold(0.0, f64::max);
        let of_contacts = self.regularity.max(CONTACT_REGULARITY * evenness.min(1.0));
        for index in 0..self.free.len() {
            let first = self.first_coupled(index);
            let row = &self.rows[self.free[index]];
            let left =
                self.free[first..index].iter().map(|&other| coupling(row, &self.rows[other], &self.nodes));
            let regularity = if row.bound == Bound::Any { self.regularity } else { of_contacts };
            self.factors.push_row(left, row.response * (1.0 + regularity));
            self.work += 2 + ((index - first) * (index - first + 8) / 20) as u64;
        }
        self.factored.clone_from(&self.free);
    }

    /// Solves the rows that are off their bounds all at once, and goes as far as the bounds allow.
    pub(super) fn step_directly(&mut self) {
        let mut free = std::mem::take(&mut self.free);
        free.clear();
        free.extend(self.order.iter().copied().filter(|&row| {
            let ((low, high), impulse) = (self.bounds(row), self.rows[row].impulse);
            low < impulse && impulse < high
        }));
        self.free = free;
        let mut steps = std::mem::take(&mut self.steps);
        for _ in 0..MOST_PIVOTS {
            if self.free != self.factored {
                self.factor();
            }
            steps.clear();
            steps.extend(self.free.iter().map(|&row| self.rows[row].target - self.rate(row)));
            self.factors.solve(&mut steps);
            self.work += 2 * steps.len() as u64;
            if !steps.iter().all(|step| step.is_finite()) {
                break;
            }
            let (share, blocker) = self.feasible_share(&steps);
            for (index, step) in steps.iter().enumerate() {
                let row = self.free[index];
                self.set_impulse(row, self.rows[row].impulse + share * step);
            }
            let Some(blocker) = blocker else { break };
            let row = self.free.remove(blocker);
            let (low, high) = self.bounds(row);
            self.set_impulse(row, if steps[blocker] < 0.0 { low } else { high });
        }
        self.steps = steps;
    }

    /// The share of these steps at which the first free row reaches a bound, and that row.
    fn feasible_share(&self, steps: &[f64]) -> (f64, Option<usize>) {
        let mut first = (1.0, None);
        for (index, (&row, &step)) in self.free.iter().zip(steps).enumerate() {
            let (low, high) = self.bounds(row);
            let room = if step < 0.0 { self.rows[row].impulse - low } else { high - self.rows[row].impulse }
                .max(0.0);
            if room < first.0 * step.abs() {
                first = (room / step.abs(), Some(index));
            }
        }
        first
    }
}

/// The change of one row's rate for a unit impulse along the other.
fn coupling(row: &Row, other: &Row, nodes: &[Node]) -> f64 {
    let mut sum = 0.0;
    for (side, other_side) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        if row.nodes[side] == other.nodes[other_side] {
            let node = &nodes[row.nodes[side]];
            let shared = node.inverse_mass * row.axis.direction.dot(other.axis.direction)
                + node.inverse_inertia * row.axis.levers[side] * other.axis.levers[other_side];
            sum += if side == other_side { shared } else { -shared };
        }
    }
    sum
}
