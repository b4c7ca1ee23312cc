//! The augmented Lagrangian method, with semi-smooth Newton steps and an exact line search, as in QPALM.
//!
//! A round minimises ½·|y|² plus a penalty whose force in each row is clamp(λ − ρ·rate), and then takes those
//! forces for the new λ. From a good guess it needs one factorisation, and converges to rounding.

use super::problem::{Problem, Tolerance};
use super::scaled_row::{ScaledRow, Vector};

/// The first penalty ρ of a row, as a multiple of the mass that it seems to bear.
const FIRST_PENALTY: f64 = 100.0;
/// The penalty of a row that lags grows by this factor, if the residual falls by less.
const GROWTH: f64 = 10.0;
const MOST_ROUNDS: u32 = 24;
/// The steps that may change which rows are at a bound.
const MOST_STEPS: u32 = 8;
/// When more rows than this change in one step, the guess was no good.
const MOST_CHANGES: usize = 30;

/// The work that a solve may spend on more than is enough: about 0.1 ms.
const CHEAP: u64 = 10_000;

/// One row's part.
#[derive(Clone, Copy, Debug)]
struct Term {
    penalty: f64,
    /// λ − ρ·rate, before it is clamped.
    force: f64,
    /// The change of rate along the step.
    slope: f64,
}

#[derive(Debug, Default)]
pub struct Newton {
    terms: Vec<Term>,
    step: Vec<Vector>,
    /// The rows that meet or leave a bound along the step.
    kinks: Vec<usize>,
    guess: Vec<f64>,
}

impl Newton {
    /// Solves from the rows' impulses. Returns false, and leaves those as they were, if too many rows change their state.
    pub fn solve(&mut self, problem: &mut Problem, tolerance: Tolerance, is_cold: bool) -> bool {
        self.guess.clear();
        self.guess.extend(problem.rows.iter().map(|row| row.impulse));
        let is_solved = self.take_rounds(problem, tolerance, is_cold).is_some();
        if !is_solved {
            problem.rows.iter_mut().zip(&self.guess).for_each(|(row, &guess)| row.impulse = guess);
            problem.restart();
        }
        is_solved
    }

    /// `None` if too many rows change.
    fn take_rounds(&mut self, problem: &mut Problem, tolerance: Tolerance, is_cold: bool) -> Option<()> {
        if is_cold || self.terms.len() != problem.rows.len() {
            self.begin(problem, tolerance);
        }
        let (mut residual, mut steps_left, mut has_yielded) = (f64::INFINITY, MOST_STEPS, false);
        for round in 0..MOST_ROUNDS {
            let factorisations = problem.factorisations;
            for (row, term) in problem.rows.iter().zip(&mut self.terms) {
                term.force = row.impulse - term.penalty * row.rate;
            }
            while self.take_step(problem, tolerance.enough.min(residual).max(tolerance.aim))? {
                steps_left = steps_left.checked_sub(1)?;
            }
            let lag = self.update_impulses(problem);
            let before = std::mem::replace(&mut residual, lag.max(problem.shift_cones()));
            // Rounds go on for as long as they help and are cheap.
            let is_costly = problem.factorisations > factorisations && problem.work > CHEAP;
            let is_slow = is_costly || (round > 2 && 2.0 * residual > before);
            // It goes beyond its aim, so that the next solve finds its guess good enough.
            // A cold start leaves the factor's rounding in the impulses, which the second round takes out.
            if (round > 0 || !is_cold)
                && (GROWTH * residual <= tolerance.aim || (is_slow && residual <= tolerance.enough))
            {
                break;
            }
            if GROWTH * lag > before && !self.stiffen(problem, tolerance.aim) && 2.0 * lag > before {
                if std::mem::replace(&mut has_yielded, true) {
                    break;
                }
                compromise(problem);
                residual = f64::INFINITY;
            }
        }
        Some(())
    }

    fn begin(&mut self, problem: &mut Problem, tolerance: Tolerance) {
        let shortfall = |row: &ScaledRow| -row.offset * row.length;
        let speed = problem.rows.iter().map(shortfall).fold(tolerance.aim, f64::max);
        self.terms.clear();
        for row in &mut problem.rows {
            let load = (row.impulse.abs() * row.length / speed).max(1.0);
            let penalty = if row.is_equality() { f64::INFINITY } else { FIRST_PENALTY * load };
            self.terms.push(Term { penalty: penalty.min(row.stiffness()), force: 0.0, slope: 0.0 });
        }
    }

    /// Returns whether the round needs another step, or `None` if too many rows change.
    fn take_step(&mut self, problem: &mut Problem, tolerance: f64) -> Option<bool> {
        self.step.clear();
        self.step.extend(problem.motions.iter().map(|motion| motion.map(|part| -part)));
        for (row, term) in problem.rows.iter_mut().zip(&self.terms) {
            let force = row.clamp(term.force);
            let weight = if row.low < term.force && term.force < row.high { term.penalty } else { 0.0 };
            problem.is_factorised &= std::mem::replace(&mut row.weight, weight) == weight;
            if force != 0.0 {
                row.push(force, &mut self.step);
            }
        }
        problem.solve(&mut self.step);

        // Along the step, the objective's derivative is `start` + `curvature`·share, but for the kinks.
        let parts = || problem.motions.as_flattened().iter().zip(self.step.as_flattened());
        let (mut start, mut curvature) =
            parts().fold((0.0, 0.0), |sums, (y, d)| (sums.0 + y * d, sums.1 + d * d));
        self.kinks.clear();
        for (index, (row, term)) in problem.rows.iter().zip(&mut self.terms).enumerate() {
            term.slope = row.dot(&self.step);
            let assumed = row.clamp(term.force) - row.weight * term.slope;
            if (row.clamp(term.force - term.penalty * term.slope) - assumed).abs() * row.length > tolerance {
                self.kinks.push(index);
            } else {
                start -= term.slope * row.clamp(term.force);
                curvature += row.weight * term.slope * term.slope;
            }
        }
        if self.kinks.len() > MOST_CHANGES {
            return None;
        }
        let share = self.search_line(&problem.rows, start, curvature);
        for (motion, step) in problem.motions.as_flattened_mut().iter_mut().zip(self.step.as_flattened()) {
            *motion += share * step;
        }
        for (row, term) in problem.rows.iter_mut().zip(&mut self.terms) {
            row.rate += share * term.slope;
            term.force -= share * term.penalty * term.slope;
        }
        Some(!self.kinks.is_empty())
    }

    /// The share of the step at which the objective is least. Its derivative is linear between the kinks.
    fn search_line(&self, rows: &[ScaledRow], start: f64, curvature: f64) -> f64 {
        let kinks = || self.kinks.iter().map(|&index| (&rows[index], self.terms[index]));
        let derivative = |share: f64| {
            let of_kink = |(row, term): (&ScaledRow, Term)| {
                term.slope * row.clamp(term.force - share * term.penalty * term.slope)
            };
            start + share * curvature - kinks().map(of_kink).sum::<f64>()
        };
        let (mut before, mut after) = ((0.0, derivative(0.0)), (1.0, derivative(1.0)));
        if self.kinks.is_empty() || after.1 <= 0.0 || before.1 >= 0.0 {
            return 1.0;
        }
        for (row, term) in kinks() {
            for share in [row.low, row.high].map(|bound| (term.force - bound) / (term.penalty * term.slope)) {
                if before.0 < share && share < after.0 {
                    let point = (share, derivative(share));
                    *(if point.1 < 0.0 { &mut before } else { &mut after }) = point;
                }
            }
        }
        before.0 + (after.0 - before.0) * before.1 / (before.1 - after.1)
    }

    /// Takes the forces for the impulses, and returns the worst rate that is left, in m/s. It stays in the slopes.
    fn update_impulses(&mut self, problem: &mut Problem) -> f64 {
        let mut worst = 0.0_f64;
        for (row, term) in problem.rows.iter_mut().zip(&mut self.terms) {
            let change = row.clamp(term.force) - row.impulse;
            (row.impulse, row.rate) = (row.clamp(term.force), row.rate + row.compliance * change);
            term.slope = (change / term.penalty - row.compliance * change).abs() * row.length;
            worst = worst.max(term.slope);
        }
        worst
    }

    /// Raises the penalties of the rows that lag by more than `tolerance` m/s. Returns whether any could rise.
    fn stiffen(&mut self, problem: &Problem, tolerance: f64) -> bool {
        let mut has_risen = false;
        for (row, term) in problem.rows.iter().zip(&mut self.terms) {
            if term.slope > tolerance && term.penalty < row.stiffness() {
                (term.penalty, has_risen) = ((GROWTH * term.penalty).min(row.stiffness()), true);
            }
        }
        has_risen
    }
}

/// Equalities that contradict each other have come as near as they can, with impulses that only fight each other.
/// This aims them at what they have reached, and lets those impulses go.
fn compromise(problem: &mut Problem) {
    problem.is_singular = true;
    for row in problem.rows.iter_mut().filter(|row| row.is_equality() && row.compliance == 0.0) {
        (row.offset, row.rate, row.impulse) = (row.offset - row.rate, 0.0, 0.0);
    }
}
