//! Finds the values for which a run comes nearest to the data: Levenberg–Marquardt over whole runs.
//!
//! A swing or a bounce that is out of step with the data has many false minima. So the descent begins on a short span
//! of the data, which then grows. If the run still misses them in a pattern, each value is scanned for a better start.

use crate::physics::script::Target;
use rayon::prelude::*;

use super::comparison::Comparison;
use crate::lab::analysis::fit::least_squares::{dot, linear};

/// The step of a difference, as a share of a value's size.
const NUDGE: f64 = 1e-5;
/// A value that moves the run by less than this share of the data, when it changes by its own size, moves nothing.
const NO_EFFECT: f64 = 1e-7;
/// A value is not determined if the others can do all but this share of what it does.
const DEPENDENT: f64 = 1e-4;
const MOST_ITERATIONS: usize = 60;
/// On a part of the data.
const BRIEF_ITERATIONS: usize = 5;
const SCANNED: u32 = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Fitted {
    /// One for each free target.
    pub values: Vec<f64>,
    /// Their standard errors. That of a value which the data do not determine is infinite.
    pub uncertainties: Vec<f64>,
    /// The root of the mean squared miss, for each probe.
    pub misses: Vec<f64>,
}

#[derive(Clone)]
struct Trial {
    values: Vec<f64>,
    residuals: Vec<f64>,
}

impl Trial {
    fn cost(&self) -> f64 {
        dot(&self.residuals, &self.residuals)
    }
}

fn best(trials: impl IntoIterator<Item = Trial>) -> Option<Trial> {
    trials.into_iter().min_by(|a, b| a.cost().total_cmp(&b.cost()))
}

/// The length of the part of a column that the `others` cannot make, if that is more than noise.
fn own_part(column: &[f64], others: &[Vec<f64>]) -> Option<f64> {
    let others = others.iter().filter(|other| dot(other, other) > 0.0).cloned().collect();
    let rest = linear(others, column)?.cost();
    (rest > DEPENDENT * DEPENDENT * dot(column, column)).then(|| rest.sqrt())
}

/// Sets each column to zero that those before it can make.
fn clear_dependent(columns: &mut [Vec<f64>]) {
    for place in 0..columns.len() {
        if own_part(&columns[place], &columns[..place]).is_none() {
            columns[place].fill(0.0);
        }
    }
}

struct Search<'a> {
    comparison: &'a Comparison,
    /// The scene's own values.
    guess: Vec<f64>,
    /// Of the data about their means, and about zero: the sums of squares.
    spread: f64,
    size: f64,
}

/// `None` if the scene as it is has no values to compare with the data.
pub fn fit(comparison: &Comparison) -> Option<Fitted> {
    let of_probe =
        |probe: usize| comparison.data.iter().enumerate().filter(move |(_, datum)| datum.probe == probe);
    let spread = |probe: usize| {
        let values: Vec<f64> = of_probe(probe).map(|(_, datum)| datum.value).collect();
        let mean = values.iter().sum::<f64>() / values.len() as f64;
        values.iter().map(|value| (value - mean).powi(2)).sum::<f64>()
    };
    let search = Search {
        comparison,
        guess: comparison
            .free
            .iter()
            .map(|target| target.get(&comparison.start).filter(|value| value.is_finite()).unwrap_or(1.0))
            .collect(),
        spread: (0..comparison.probes.len()).map(spread).sum(),
        size: comparison.data.iter().map(|datum| datum.value * datum.value).sum(),
    };
    let first = search.trial(search.guess.clone(), comparison.data.len())?;
    let mut found = search.descend_from(&first);
    while search.misses_in_a_pattern(&found) {
        let starts = (0..found.values.len()).flat_map(|place| search.scan(&found, place));
        match best(
            starts.collect::<Vec<_>>().par_iter().map(|start| search.descend_from(start)).collect::<Vec<_>>(),
        ) {
            Some(better) if better.cost() < 0.9 * found.cost() => found = better,
            _ => break,
        }
    }
    let miss = |probe: usize| {
        (of_probe(probe).map(|(place, _)| found.residuals[place].powi(2)).sum::<f64>()
            / of_probe(probe).count() as f64)
            .sqrt()
    };
    Some(Fitted {
        uncertainties: search.uncertainties(&found),
        misses: (0..comparison.probes.len()).map(miss).collect(),
        values: found.values,
    })
}

impl Search<'_> {
    /// On the first `count` data, with the values held to their ranges.
    fn trial(&self, mut values: Vec<f64>, count: usize) -> Option<Trial> {
        for (value, target) in
            values.iter_mut().zip(&self.comparison.free).filter(|(_, target)| target.unit() != "rad")
        {
            *value = value.max(*target.range().start()).min(*target.range().end());
        }
        Some(Trial { residuals: self.comparison.residuals(&values, count)?, values })
    }

    /// What counts as a large change of that value.
    fn size_of(&self, values: &[f64], place: usize) -> f64 {
        let size = values[place].abs().max(self.guess[place].abs());
        if self.guess[place] == 0.0 { size.max(0.1) } else { size }
    }

    /// A mass or a size changes at most tenfold in a step. One that fell to nothing would make the run meaningless.
    fn is_within_reach(&self, old: &[f64], new: &[f64]) -> bool {
        let is_near = |(target, (old, new)): (&Target, (&f64, &f64))| {
            *target.range().start() <= 0.0 || (0.1..=10.0).contains(&(new / old))
        };
        self.comparison.free.iter().zip(old.iter().zip(new)).all(is_near)
    }

    /// How the residuals change with each value, by a difference toward these `sides`, or else toward the other.
    fn jacobian(&self, at: &Trial, sides: [f64; 2]) -> Vec<Vec<f64>> {
        let column = |place: usize| {
            let (count, size) = (at.residuals.len(), self.size_of(&at.values, place));
            let moved = |side: f64| {
                let mut values = at.values.clone();
                values[place] += side * NUDGE * size;
                (side != 0.0).then(|| self.trial(values, count)).flatten().unwrap_or_else(|| at.clone())
            };
            let [low, mut high] = sides.map(moved);
            if low.values == high.values {
                high = moved(-1.0);
            }
            let step = high.values[place] - low.values[place];
            let column: Vec<f64> =
                high.residuals.iter().zip(&low.residuals).map(|(high, low)| (high - low) / step).collect();
            if dot(&column, &column) * size * size > NO_EFFECT * NO_EFFECT * self.size {
                column
            } else {
                vec![0.0; count]
            }
        };
        (0..at.values.len()).into_par_iter().map(column).collect()
    }

    fn descend(&self, mut at: Trial, iterations: usize) -> Trial {
        let (mut damping, count) = (1e-4, at.values.len());
        for _ in 0..iterations {
            let (mut columns, before) = (self.jacobian(&at, [0.0, 0.1]), at.cost());
            // Of values that can make up for each other only the first moves, or noise would carry them off together.
            clear_dependent(&mut columns);
            let wanted = [&at.residuals[..], &vec![0.0; count]].concat();
            let better = (0..10).find_map(|_| {
                // Marquardt's step is Gauss–Newton's with a row that holds each value back.
                let held_back = columns.iter().enumerate().map(|(place, column)| {
                    let weight = Some((damping * dot(column, column)).sqrt())
                        .filter(|&weight| weight > 0.0)
                        .unwrap_or(1.0);
                    column
                        .iter()
                        .copied()
                        .chain((0..count).map(|other| if other == place { weight } else { 0.0 }))
                        .collect()
                });
                let step = linear(held_back.collect(), &wanted)?.coefficients;
                let is_done =
                    (0..count).all(|place| step[place].abs() <= 1e-11 * self.size_of(&at.values, place));
                let next = (!is_done).then(|| {
                    let values: Vec<f64> =
                        at.values.iter().zip(step).map(|(value, step)| value - step).collect();
                    self.is_within_reach(&at.values, &values)
                        .then(|| self.trial(values, at.residuals.len()))?
                });
                let next = next.map_or(Some(None), |next| next.filter(|next| next.cost() < before).map(Some));
                damping = if next.is_some() { (0.03 * damping).max(1e-10) } else { 15.0 * damping };
                next
            });
            let Some(better) = better.flatten() else { break };
            at = better;
            if at.cost() > (1.0 - 1e-9) * before {
                break;
            }
        }
        at
    }

    /// On a span that doubles, and then on all of the data from the best that it has passed.
    fn descend_from(&self, start: &Trial) -> Trial {
        let (all, mut values, mut passed) =
            (start.residuals.len(), start.values.clone(), vec![start.clone()]);
        for count in [64, 32, 16, 8, 4, 2]
            .map(|parts| all / parts)
            .into_iter()
            .filter(|&count| count >= 2 * start.values.len() + 2)
        {
            let Some(brief) = self.trial(values.clone(), count) else { continue };
            let found = self.descend(brief, BRIEF_ITERATIONS);
            // So short a span may say next to nothing of some value, which noise would then carry off.
            let errors = self.uncertainties(&found);
            for place in
                (0..values.len()).filter(|&place| errors[place] < 0.3 * self.size_of(&found.values, place))
            {
                values[place] = found.values[place];
            }
        }
        passed.extend(self.trial(values, all));
        best(passed).map_or_else(|| start.clone(), |best| self.descend(best, MOST_ITERATIONS))
    }

    /// Whether it is far from the data, and each miss much like the one before.
    fn misses_in_a_pattern(&self, found: &Trial) -> bool {
        let later = found.residuals.get(self.comparison.probes.len()..).unwrap_or_default();
        found.cost() > 1e-4 * self.spread && dot(&found.residuals, later).abs() > 0.3 * found.cost()
    }

    /// The best two of the dips along that value, other than the one that it is in.
    fn scan(&self, found: &Trial, place: usize) -> Vec<Trial> {
        let (target, size) = (self.comparison.free[place], self.size_of(&found.values, place));
        let (least, most) = target.range().into_inner();
        let value = |step: u32| {
            let share = f64::from(step) / f64::from(SCANNED);
            match target.unit() {
                _ if most - least < 10.0 => least + share * (most - least),
                "m" | "m/s" | "rad" | "rad/s" if least < 0.0 => {
                    found.values[place] + 4.0 * size * (2.0 * share - 1.0)
                }
                _ => size.copysign(found.values[place]) * libm::pow(30.0, 2.0 * share - 1.0),
            }
        };
        let trial = |step: u32| {
            let mut values = found.values.clone();
            values[place] = value(step);
            self.trial(values, found.residuals.len())
        };
        let trials: Vec<Trial> = (0..=SCANNED).into_par_iter().filter_map(trial).collect();
        let is_dip = |&at: &usize| {
            let around = trials[at.saturating_sub(1)..trials.len().min(at + 2)].iter();
            around.clone().all(|other| other.cost() >= trials[at].cost())
                && around.into_iter().any(|other| other.cost() > trials[at].cost())
        };
        let is_new = |trial: &Trial| (trial.values[place] - found.values[place]).abs() > NUDGE * size;
        let mut dips: Vec<Trial> =
            (0..trials.len()).filter(is_dip).map(|at| trials[at].clone()).filter(is_new).collect();
        dips.sort_by(|a, b| a.cost().total_cmp(&b.cost()));
        dips.into_iter().take(2).collect()
    }

    fn uncertainties(&self, found: &Trial) -> Vec<f64> {
        let columns = self.jacobian(found, [-1.0, 1.0]);
        let deviation = (found.cost() / found.residuals.len().saturating_sub(columns.len()) as f64).sqrt();

        let of = |place: usize| {
            let mut others = columns.clone();
            others.remove(place);
            clear_dependent(&mut others);
            own_part(&columns[place], &others)
                .map(|own| deviation / own)
                .filter(|error| error.is_finite())
                .unwrap_or(f64::INFINITY)
        };
        (0..columns.len()).map(of).collect()
    }
}
