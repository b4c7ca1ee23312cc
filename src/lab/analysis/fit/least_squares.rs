//! Least squares for curves that are linear in all but a few of their coefficients.
//!
//! The linear ones are solved for directly, by QR. The others are searched for by Levenberg–Marquardt on
//! the residual that is then left: variable projection, after Golub and Pereyra.

/// A column that keeps less than this share of its length, beside the others, adds nothing to them.
const DEPENDENT: f64 = 1e-12;
const MOST_ITERATIONS: usize = 100;
/// The step of a central difference, for parameters of about 1.
const NUDGE: f64 = 1e-6;

pub struct Solution {
    pub coefficients: Vec<f64>,
    /// One for each point.
    pub residuals: Vec<f64>,
}

impl Solution {
    /// The sum of the squared residuals.
    pub fn cost(&self) -> f64 {
        dot(&self.residuals, &self.residuals)
    }
}

pub fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// The mix of `columns` that comes nearest to `wanted`, by modified Gram–Schmidt. `None` if they are
/// dependent, or not finite.
pub fn linear(mut columns: Vec<Vec<f64>>, wanted: &[f64]) -> Option<Solution> {
    let count = columns.len();
    let lengths: Vec<f64> = columns.iter().map(|column| dot(column, column).sqrt()).collect();
    columns.push(wanted.to_vec());
    let mut triangle = vec![vec![0.0; count + 1]; count];
    for (place, row) in triangle.iter_mut().enumerate() {
        let (unit, later) = columns[place..].split_first_mut()?;
        row[place] = Some(dot(unit, unit).sqrt()).filter(|&length| length > DEPENDENT * lengths[place])?;
        unit.iter_mut().for_each(|part| *part /= row[place]);
        for (share, column) in row[place + 1..].iter_mut().zip(later) {
            *share = dot(unit, column);
            column.iter_mut().zip(&*unit).for_each(|(part, unit)| *part -= *share * unit);
        }
    }
    let mut coefficients = vec![0.0; count];
    for (place, row) in triangle.iter().enumerate().rev() {
        coefficients[place] =
            (row[count] - dot(&row[place + 1..count], &coefficients[place + 1..])) / row[place];
    }
    Some(Solution { coefficients, residuals: columns.pop()? }).filter(|solution| solution.cost().is_finite())
}

/// From the best of the `guesses`, the parameters whose linear solution leaves the least residual.
pub fn separable<P: AsMut<[f64]> + Clone>(
    guesses: impl IntoIterator<Item = P>,
    solve: impl Fn(P) -> Option<Solution>,
) -> Option<(P, Solution)> {
    let tried = guesses.into_iter().filter_map(|guess| Some((guess.clone(), solve(guess)?)));
    let (mut best, mut solution) = tried.min_by(|a, b| a.1.cost().total_cmp(&b.1.cost()))?;
    let mut damping = 1e-3;
    for _ in 0..MOST_ITERATIONS {
        let Some(step) = step(best.clone(), &solution, damping, &solve) else { break };
        let mut next = best.clone();
        next.as_mut().iter_mut().zip(&step).for_each(|(value, step)| *value -= step);
        match solve(next.clone()).filter(|next| next.cost() < solution.cost()) {
            Some(better) => (best, solution, damping) = (next, better, 0.1 * damping),
            None => damping *= 10.0,
        }
        if step.iter().zip(best.as_mut()).all(|(step, value)| step.abs() < 1e-12 * value.abs().max(1.0)) {
            break;
        }
    }
    Some((best, solution))
}

/// Marquardt's step, to be subtracted: Gauss–Newton's, shortened by `damping`.
fn step<P: AsMut<[f64]> + Clone>(
    mut at: P,
    solution: &Solution,
    damping: f64,
    solve: impl Fn(P) -> Option<Solution>,
) -> Option<Vec<f64>> {
    let count = at.as_mut().len();
    let column = |place: usize| {
        let nudged = |nudge: f64| {
            let mut moved = at.clone();
            moved.as_mut()[place] += nudge;
            solve(moved)
        };
        let (above, below) = (nudged(NUDGE)?.residuals, nudged(-NUDGE)?.residuals);
        let mut column: Vec<f64> =
            above.iter().zip(below).map(|(above, below)| (above - below) / (2.0 * NUDGE)).collect();
        let weight = (damping * dot(&column, &column)).sqrt();
        column.extend((0..count).map(|other| if other == place { weight } else { 0.0 }));
        Some(column)
    };
    let wanted = [&solution.residuals[..], &vec![0.0; count]].concat();
    Some(linear((0..count).map(column).collect::<Option<_>>()?, &wanted)?.coefficients)
}
