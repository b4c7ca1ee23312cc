//! The converged solver: rows in, velocities and impulses out. It solves the convex problem
//!
//! ```text
//! minimise ½·(v − v_free)ᵀ·M·(v − v_free)   subject to   J·v ≥ target
//! ```
//!
//! where a link's row is an equality, a motor's impulse is bounded, and friction is a cone. Every iteration
//! solves with M + Jᵀ·W·J, which is positive definite whatever the masses and however many rows are
//! redundant. If standing still meets the rows, the result has no more kinetic energy than v_free.

mod cholesky;
mod interior_point;
mod newton;
mod pattern;
mod problem;
mod scaled_row;

use self::interior_point::InteriorPoint;
use self::newton::Newton;
use self::problem::Problem;
pub use self::problem::{LENIENCE, Tolerance};
use crate::physics::engine::constraints::row::{Node, Row};

/// This solver may take so many times the work that a step has for all else.
const ALLOWANCE: u64 = 16;

/// The most runs of the interior-point method in one solve.
const MOST_RUNS: u32 = 3;

#[derive(Debug, Default)]
pub struct ConvergedSolver {
    problem: Problem,
    newton: Newton,
    interior_point: InteriorPoint,
    /// The problem has the rows already, and only their targets and impulses may have changed.
    is_loaded: bool,
}

impl ConvergedSolver {
    /// The next solve has other rows, bounds or masses.
    pub fn forget_rows(&mut self) {
        (self.is_loaded, self.problem.is_singular) = (false, false);
    }

    /// Whether some of the present rows all but depend on each other, and could not all be met.
    pub fn is_singular(&self) -> bool {
        self.problem.is_singular
    }

    /// Lets every row give way by that share of what its impulse would do to its own two bodies.
    pub fn regularise(&mut self, share: f64) {
        self.problem.regularisation = share;
    }

    /// The same for contacts with friction alone.
    pub fn let_give(&mut self, share: f64) {
        self.problem.give = share;
    }

    /// Improves the rows' impulses, which the nodes' motions hold already, and adds its cost to `work`. Returns true
    /// if it has come as near as friction lets it; otherwise the rows themselves have to tell.
    pub fn solve(
        &mut self,
        rows: &mut [Row],
        nodes: &mut [Node],
        tolerance: Tolerance,
        work: &mut u64,
    ) -> bool {
        let problem = &mut self.problem;
        let is_new = !std::mem::replace(&mut self.is_loaded, true);
        if is_new {
            problem.load(rows, nodes);
        }
        problem.take_guess(rows, nodes);
        // Equalities need no guess, and with an old one redundant links would build up stress.
        problem.rows.iter_mut().filter(|row| is_new && row.is_equality()).for_each(|row| row.impulse = 0.0);
        problem.restart();
        let mut is_near = false;
        if !self.newton.solve(problem, tolerance, is_new) {
            // The cones' shifts are of the slips halfway, which can be far from the last ones.
            for _ in 0..MOST_RUNS {
                is_near = self.interior_point.solve(problem, tolerance.enough);
                if problem.shift_cones() <= LENIENCE * tolerance.enough {
                    break;
                }
                problem.restart();
            }
        }
        problem.store(rows, nodes);
        *work += std::mem::take(&mut problem.work) / ALLOWANCE;
        is_near
    }
}

#[cfg(test)]
mod tests;
