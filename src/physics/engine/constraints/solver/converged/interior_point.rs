//! Mehrotra's predictor–corrector interior-point method. It takes some ten factorisations, however many rows
//! change their state, and so serves where a pile is hit or falls.
//!
//! Each bound of an impulse has its room g > 0 and a slack z > 0, and a row's rate is the slack of its lower
//! bound less that of its upper. Newton's method follows g·z = τ down to τ = 0.

use super::problem::{LENIENCE, Problem};
use super::scaled_row::{STIFFEST, Vector};

/// A rough packing under a huge load takes about half as many.
const MOST_ITERATIONS: u32 = 120;
/// The cones follow the slip for as far as this many whole steps go. Then the problem stands still, and so converges.
const SHIFTING_STEPS: f64 = 5.0;
/// A first step that can go only this share of its way shows that the impulses have to grow by far.
const SHORT_STEP: f64 = 0.1;
/// How often a solve may then begin anew with greater ones.
const MOST_INFLATIONS: u32 = 4;
/// The first slacks, as a share of the worst rate.
const FIRST_SLACK: f64 = 0.1;
/// The share of the way to a bound that a step may go.
const BOLDNESS: f64 = 0.99;

/// One bound of one row.
#[derive(Clone, Copy, Debug, Default)]
struct Side {
    row: usize,
    /// 1 for a lower bound and −1 for an upper.
    sign: f64,
    room: f64,
    inverse_room: f64,
    slack: f64,
    /// The slack that the step aims at if the room stays.
    goal: f64,
    room_step: f64,
    slack_step: f64,
}

/// One row's part in a step.
#[derive(Clone, Copy, Debug, Default)]
struct Change {
    /// The sum of its sides' goals, and then the step of its impulse.
    impulse: f64,
    rate: f64,
}

#[derive(Debug, Default)]
pub struct InteriorPoint {
    sides: Vec<Side>,
    changes: Vec<Change>,
    /// By column: Jᵀ·λ − y at the start, of which the share `unbalanced` is left. By row: its rate.
    imbalance: Vec<Vector>,
    imbalance_rates: Vec<f64>,
    unbalanced: f64,
    /// Of y.
    step: Vec<Vector>,
}

impl InteriorPoint {
    /// Ends once the residual is within `tolerance` m/s, or the iterations have run out. Returns whether it is near that.
    pub fn solve(&mut self, problem: &mut Problem, tolerance: f64) -> bool {
        self.begin(problem, tolerance);
        let mut steps = 0.0;
        for iteration in 1..=MOST_ITERATIONS {
            self.weigh(problem);
            let gap = self.gap_after(0.0);
            let share = self.find_step(problem).min(1.0);
            if steps == 0.0 && share < SHORT_STEP && iteration <= MOST_INFLATIONS {
                self.inflate(problem);
                continue;
            }
            let centre = gap * (self.gap_after(share) / gap).min(1.0).powi(3) / self.sides.len() as f64;
            self.changes.fill(Change::default());
            for side in &mut self.sides {
                side.goal = (centre - side.room_step * side.slack_step) * side.inverse_room;
                self.changes[side.row].impulse += side.sign * side.goal;
            }
            let share = (BOLDNESS * self.find_step(problem)).min(1.0);
            self.advance(problem, share);
            steps += share;
            if steps < SHIFTING_STEPS {
                problem.shift_cones();
            }
            if self.holds_within(problem, tolerance) {
                break;
            }
        }
        let is_near = self.holds_within(problem, LENIENCE * tolerance);
        // What is left on rows that have room would keep them in the next solve.
        for side in self.sides.iter().filter(|side| side.room < side.slack) {
            let row = &mut problem.rows[side.row];
            row.impulse = if side.sign > 0.0 { row.low } else { row.high };
        }
        is_near
    }

    /// Whether the motion that the impulses themselves give meets the rows, to `tolerance` m/s.
    fn holds_within(&self, problem: &Problem, tolerance: f64) -> bool {
        let mut rows = problem.rows.iter().zip(&self.imbalance_rates);
        rows.all(|(row, rate)| row.residual(row.rate + self.unbalanced * rate) <= tolerance)
    }

    /// Begins anew, with the impulses that the step would have raised at its end.
    fn inflate(&mut self, problem: &mut Problem) {
        let growth =
            self.sides.iter().map(|side| side.room_step.max(0.0)).sum::<f64>() / self.sides.len() as f64;
        for side in &mut self.sides {
            let row = &mut problem.rows[side.row];
            if row.high == f64::INFINITY {
                let step = side.room_step.max(0.0) + FIRST_SLACK * growth;
                (side.room, row.impulse, row.rate) =
                    (side.room + step, row.impulse + step, row.rate + row.compliance * step);
            }
        }
        self.measure_imbalance(problem);
    }

    /// Moves the impulses well inside their bounds.
    fn begin(&mut self, problem: &mut Problem, tolerance: f64) {
        let free = problem.rows.iter().map(|row| -row.rate * row.length).fold(tolerance, f64::max);
        self.measure_imbalance(problem);
        let residuals =
            problem.rows.iter().zip(&self.imbalance_rates).map(|(row, rate)| row.residual(row.rate + rate));
        let guessed = residuals.fold(tolerance, f64::max);
        let worst = if guessed < FIRST_SLACK.sqrt() * free {
            // The guess is nearer than the free motion.
            problem.motions.clone_from(&self.imbalance);
            problem.rows.iter_mut().zip(&self.imbalance_rates).for_each(|(row, rate)| row.rate += rate);
            guessed / FIRST_SLACK.sqrt()
        } else {
            free
        };
        let mean = problem.rows.iter().map(|row| row.impulse.abs()).sum::<f64>() / problem.rows.len() as f64;
        self.sides.clear();
        for (index, row) in problem.rows.iter_mut().enumerate().filter(|(_, row)| !row.is_equality()) {
            let least = FIRST_SLACK * worst / row.length;
            let slacks = [1.0, -1.0].map(|sign| (sign * row.rate).max(0.0) + least);
            let margin = ((least + FIRST_SLACK * FIRST_SLACK * mean) * least / slacks[0])
                .min(0.25 * (row.high - row.low));
            row.impulse = (row.impulse + margin).min(row.high - margin);
            let rooms = [row.impulse - row.low, row.high - row.impulse];
            for (side, sign) in
                [1.0, -1.0].into_iter().enumerate().filter(|&(side, _)| rooms[side].is_finite())
            {
                self.sides.push(Side {
                    row: index,
                    sign,
                    room: rooms[side],
                    slack: slacks[side],
                    ..Side::default()
                });
            }
        }
        self.measure_imbalance(problem);
    }

    fn measure_imbalance(&mut self, problem: &Problem) {
        self.imbalance.clear();
        self.imbalance.extend(problem.motions.iter().map(|motion| motion.map(|part| -part)));
        problem.rows.iter().for_each(|row| row.push(row.impulse, &mut self.imbalance));
        self.imbalance_rates.clear();
        self.imbalance_rates.extend(problem.rows.iter().map(|row| row.dot(&self.imbalance)));
        self.changes.clear();
        self.changes.resize(problem.rows.len(), Change::default());
        self.unbalanced = 1.0;
    }

    /// Sets the rows' weights, and aims at no slack at all.
    fn weigh(&mut self, problem: &mut Problem) {
        problem.rows.iter_mut().for_each(|row| row.weight = 1.0 / STIFFEST + row.compliance);
        for side in &mut self.sides {
            (side.inverse_room, side.goal) = (1.0 / side.room, 0.0);
            problem.rows[side.row].weight += side.slack * side.inverse_room;
        }
        problem.rows.iter_mut().for_each(|row| row.weight = 1.0 / row.weight);
        problem.is_factorised = false;
    }

    /// Σ g·z after that share of the step.
    fn gap_after(&self, share: f64) -> f64 {
        let product =
            |side: &Side| (side.room + share * side.room_step) * (side.slack + share * side.slack_step);
        self.sides.iter().map(product).sum()
    }

    /// Finds the step toward the sides' goals, and returns the share of it that reaches a bound.
    fn find_step(&mut self, problem: &mut Problem) -> f64 {
        self.step.clear();
        self.step.extend(self.imbalance.iter().map(|column| column.map(|part| self.unbalanced * part)));
        for (row, change) in problem.rows.iter().zip(&mut self.changes) {
            change.impulse = row.weight * (change.impulse - row.rate);
            row.push(change.impulse, &mut self.step);
        }
        problem.solve(&mut self.step);
        for (row, change) in problem.rows.iter().zip(&mut self.changes) {
            change.rate = row.dot(&self.step);
            change.impulse -= row.weight * change.rate;
        }
        let mut fastest = 0.0;
        for side in &mut self.sides {
            side.room_step = side.sign * self.changes[side.row].impulse;
            let growth = side.room_step * side.inverse_room;
            side.slack_step = side.goal - side.slack * (1.0 + growth);
            fastest = if -growth > fastest { -growth } else { fastest };
            if -side.slack_step > fastest * side.slack {
                fastest = -side.slack_step / side.slack;
            }
        }
        1.0 / fastest
    }

    fn advance(&mut self, problem: &mut Problem, share: f64) {
        for (row, change) in problem.rows.iter_mut().zip(&mut self.changes) {
            row.impulse += share * change.impulse;
            row.rate += share * (change.rate + row.compliance * std::mem::take(&mut change.impulse));
        }
        for side in &mut self.sides {
            side.room += share * side.room_step;
            side.slack += share * side.slack_step;
        }
        self.unbalanced *= 1.0 - share;
    }
}
