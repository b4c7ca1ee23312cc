//! The exact solver: impulses along rows, each within its bounds, that bring the rows to their rates.
//!
//! Impacts, links and small lasting contacts all end up here. Gauss–Seidel sweeps find which rows
//! sit at a bound, and a direct solve of the others removes the slow convergence that sweeps have
//! on chains and unequal masses.

mod direct;
mod rows;
mod skyline;

pub use self::rows::{Axis, Bound, Node, Row};
use self::skyline::Skyline;
use super::movers::Slot;
use crate::physics::Motion;
use crate::physics::tolerances::{CONVERGED, MOST_ROUNDS, NEARLY_CONVERGED, OVERLOAD, REGULARITY, STALLED};

#[derive(Debug, Default)]
pub struct System {
    pub nodes: Vec<Node>,
    pub rows: Vec<Row>,
    /// Added to the diagonal, as a share of it.
    pub regularity: f64,
    /// Units of work since this was last taken.
    pub work: u64,
    /// Some solve since this was last taken had rows that could not all hold.
    pub gave_way: bool,
    /// By slot; it only counts if that node has that slot.
    node_of_slot: Vec<u32>,
    /// The rows of the direct solve, in an order that keeps neighbours close.
    order: Vec<usize>,
    is_ordered: bool,
    /// As [`Self::note_speeds`] found it, in m/s.
    speed: f64,
    /// Those of them that are off their bounds, and those for which `factors` holds.
    free: Vec<usize>,
    factored: Vec<usize>,
    factors: Skyline,
    first_row_of_node: Vec<usize>,
    steps: Vec<f64>,
    first_motions: Vec<Motion>,
    saved_motions: Vec<Motion>,
}

impl System {
    pub fn clear(&mut self) {
        self.nodes.clear();
        (self.regularity, self.speed) = (REGULARITY, 0.0);
        self.rows.clear();
        self.factored.clear();
        self.is_ordered = false;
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
    pub fn add_row(&mut self, nodes: [usize; 2], axis: Axis, bound: Bound, target: f64) -> usize {
        let mut row = Row {
            nodes,
            axis,
            bound,
            target,
            impulse: 0.0,
            swept_only: false,
            first_rate: 0.0,
            saved_impulse: 0.0,
            response: 0.0,
            effective_mass: 0.0,
        };
        row.weigh(&self.nodes);
        self.rows.push(row);
        self.rows.len() - 1
    }

    /// Takes account of changed masses, before any impulse is applied.
    pub fn reweigh(&mut self) {
        self.rows.iter_mut().for_each(|row| row.weigh(&self.nodes));
    }

    /// Leaves a row's impulse as it is from now on.
    pub fn freeze(&mut self, row: usize) {
        (self.rows[row].effective_mass, self.is_ordered) = (0.0, false);
    }

    /// Notes the rates and motions before any impulse, from which work is measured.
    pub fn note_rates(&mut self) {
        (0..self.rows.len()).for_each(|row| self.rows[row].first_rate = self.rate(row));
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

    /// Multiplies every impulse since [`Self::note_rates`] by `share`.
    pub fn scale(&mut self, share: f64) {
        let scaled = |change: f64| if share == 0.0 { 0.0 } else { share * change };
        self.rows.iter_mut().for_each(|row| row.impulse = scaled(row.impulse));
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

    pub fn rate(&self, row: usize) -> f64 {
        let Row { nodes: [a, b], axis, .. } = &self.rows[row];
        axis.rate(self.nodes[*a].motion, self.nodes[*b].motion)
    }

    /// The work, in J, that bodies of infinite mass or inertia do through this row.
    pub fn driving_work(&self, row: usize) -> f64 {
        let Row { nodes: [a, b], axis, impulse, .. } = &self.rows[row];
        axis.driving_work(*impulse, &self.nodes[*a], &self.nodes[*b])
    }

    /// Changes a row's impulse, and the bodies' motion with it.
    pub fn set_impulse(&mut self, row: usize, impulse: f64) {
        let row = &mut self.rows[row];
        let change = impulse - std::mem::replace(&mut row.impulse, impulse);
        row.axis.apply(change, 0, &mut self.nodes[row.nodes[0]]);
        row.axis.apply(change, 1, &mut self.nodes[row.nodes[1]]);
    }

    /// Starts a row from a guess, as far as its bounds allow.
    pub fn warm(&mut self, row: usize, impulse: f64) {
        let (low, high) = self.bounds(row);
        if self.rows[row].effective_mass > 0.0 {
            self.set_impulse(row, impulse.max(low).min(high));
        }
    }

    fn bounds(&self, row: usize) -> (f64, f64) {
        match self.rows[row].bound {
            Bound::Any => (f64::NEG_INFINITY, f64::INFINITY),
            Bound::Push => (0.0, f64::INFINITY),
            Bound::Within(most) => (-most, most),
            Bound::Friction(coefficient) => {
                let most = coefficient * self.rows[row - 1].impulse;
                (-most, most)
            }
        }
    }

    /// Whether the links are few enough, or loosely enough knit, to be solved directly.
    pub fn is_direct(&mut self) -> bool {
        if !self.is_ordered {
            self.order_rows();
        }
        !self.order.is_empty()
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
        if self.is_overloaded() {
            self.nodes.iter_mut().zip(&self.saved_motions).for_each(|(node, &motion)| node.motion = motion);
            self.rows.iter_mut().for_each(|row| row.impulse = row.saved_impulse);
            for row in 0..self.rows.len() {
                if self.rows[row].has_effect() {
                    self.set_impulse(row, 0.0);
                }
            }
            (0..MOST_ROUNDS).find(|_| self.sweep() <= CONVERGED);
            self.gave_way = true;
            return false;
        }
        holds
    }

    /// Takes account of how fast the rows' ends move now, as the measure of a reasonable impulse.
    /// Call it before a warm start cancels that motion.
    pub fn note_speeds(&mut self) {
        let speed = |row: &Row| {
            let of_side = |side: usize| {
                let motion = self.nodes[row.nodes[side]].motion;
                motion.velocity.abs().element_sum() + (motion.spin * row.axis.levers[side]).abs()
            };
            of_side(0) + of_side(1) + row.target.abs()
        };
        self.speed = self.rows.iter().map(speed).fold(self.speed, f64::max);
    }

    fn is_overloaded(&self) -> bool {
        let scale = self.speed;
        let is_broken = |(index, row): (usize, &Row)| match row.bound {
            Bound::Any | Bound::Push if row.has_effect() => {
                let excess = self.rate(index) - row.target;
                let is_met =
                    (if row.bound == Bound::Push { -excess } else { excess.abs() }) <= scale / OVERLOAD;
                !is_met
            }
            _ => false,
        };
        !self.rows.iter().all(|row| row.impulse.abs() * row.response <= OVERLOAD * scale)
            && self.rows.iter().enumerate().any(is_broken)
    }

    fn iterate(&mut self) -> bool {
        let has_links = self.rows.iter().any(|row| row.bound == Bound::Any);
        let is_all_links = self.rows.iter().all(|row| row.bound == Bound::Any);
        let mut change = f64::INFINITY;
        for round in 0..MOST_ROUNDS {
            // A few contacts are often solved by one sweep, which the second confirms.
            let is_direct = self.rows.len() > 1 && (has_links || round >= 2) && self.is_direct();
            if is_direct {
                self.step_directly();
                if is_all_links && self.order.len() == self.rows.len() {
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

    /// Solves each row on its own, in turn. Returns the largest change of a rate, as a share of the
    /// largest that any impulse makes.
    fn sweep(&mut self) -> f64 {
        let (mut change, mut scale) = (0.0_f64, 0.0_f64);
        for index in 0..self.rows.len() {
            let ((low, high), row) = (self.bounds(index), &self.rows[index]);
            let impulse =
                (row.impulse + (row.target - self.rate(index)) * row.effective_mass).max(low).min(high);
            change = change.max((impulse - row.impulse).abs() * row.response);
            scale = scale.max(impulse.abs() * row.response);
            self.set_impulse(index, impulse);
        }
        self.work += self.rows.len() as u64 + 1;
        let fastest =
            self.nodes.iter().map(|node| node.motion.velocity.abs().max_element()).fold(0.0, f64::max);
        (change - 8.0 * f64::EPSILON * fastest).max(0.0) / scale.max(f64::MIN_POSITIVE)
    }
}
