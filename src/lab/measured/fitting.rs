//! Finds the values for which a run comes nearest to the data: Levenberg–Marquardt over whole runs.
//!
//! A swing or a bounce that is out of step with the data has many false minima. So the descent begins on a short span
//! of the data, which then grows. If the run still misses them in a pattern, each value is scanned for a better start.

use std::sync::Mutex;

use super::comparison::{Comparison, ComparisonError, Misses};
use crate::lab::analysis::fit::least_squares::{dot, linear};
use crate::physics::script::{Target, Who};
use crate::scene::view::{Probe, Quantity};
use crate::system::Runner;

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
    pub misses: Misses,
}

/// How far a fit has come.
#[derive(Clone, Debug, Default)]
pub struct Progress {
    pub runs: usize,
    /// The values that it has reached, once it has left the scene's own.
    pub values: Option<Vec<f64>>,
}

#[derive(Clone)]
struct Trial {
    values: Vec<f64>,
    misses: Misses,
}

impl Trial {
    fn cost(&self) -> f64 {
        dot(&self.misses.residuals, &self.misses.residuals)
    }

    /// Of the data that it was run past.
    fn count(&self) -> usize {
        self.misses.residuals.len()
    }
}

fn best(trials: impl IntoIterator<Item = Trial>) -> Option<Trial> {
    trials.into_iter().min_by(|a, b| a.cost().total_cmp(&b.cost()))
}

/// Those of a value that has a short range, as a restitution has.
fn bounds(target: Target) -> Option<[f64; 2]> {
    let (least, most) = target.range().into_inner();
    (most - least < 10.0).then_some([least, most])
}

/// From the first of the heights to the least.
fn fall(mut heights: impl Iterator<Item = f64>) -> f64 {
    heights.next().map_or(0.0, |first| first - heights.fold(first, f64::min))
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
    runner: &'a Runner,
    progress: &'a Mutex<Progress>,
    /// The scene's own values.
    guess: Vec<f64>,
    /// The sum of the data's squares.
    size: f64,
}

pub async fn fit(
    comparison: &Comparison,
    runner: &Runner,
    progress: &Mutex<Progress>,
) -> Result<Fitted, ComparisonError> {
    let own =
        |target: &Target| target.get(&comparison.start).filter(|value| value.is_finite()).unwrap_or(1.0);
    let search = Search {
        comparison,
        runner,
        progress,
        guess: comparison.free.iter().map(own).collect(),
        size: comparison.data.iter().map(|datum| datum.value * datum.value).sum(),
    };
    let first =
        search.trial(search.guess.clone(), comparison.data.len()).await.ok_or(ComparisonError::NoValue)?;
    let lowered = search.at_height_of_data(first.clone()).await;
    // A restitution of 0 or 1 may lead nowhere, and the other values would then be bent to make up for it.
    let middle = |(&value, target): (&f64, &Target)| {
        bounds(*target).map_or(value, |[least, most]| 0.5 * (least + most))
    };
    let mut untried = vec![first.values, lowered.values.iter().zip(&comparison.free).map(middle).collect()];
    untried.retain(|values| *values != lowered.values);
    let mut found = search.descend_from(lowered).await;
    while comparison.misses_in_a_pattern(&found.misses.residuals) {
        let starts = search.trials(std::mem::take(&mut untried), found.count()).await;
        let (mut starts, mut ends): (Vec<Trial>, _) = (starts.into_iter().flatten().collect(), Vec::new());
        for place in 0..found.values.len() {
            starts.extend(search.scan(&found, place).await);
        }
        for start in starts {
            ends.push(search.descend_from(start).await);
        }
        match best(ends) {
            Some(better) if better.cost() < 0.9 * found.cost() => found = better,
            _ => break,
        }
    }
    Ok(Fitted {
        uncertainties: search.uncertainties(&found).await,
        misses: found.misses,
        values: found.values,
    })
}

impl Search<'_> {
    fn report(&self, change: impl FnOnce(&mut Progress)) {
        self.progress.lock().map(|mut progress| change(&mut progress)).ok();
    }

    /// On the first `count` data, with the values held to their ranges.
    async fn trials(&self, mut all: Vec<Vec<f64>>, count: usize) -> Vec<Option<Trial>> {
        for (value, target) in all.iter_mut().flat_map(|values| values.iter_mut().zip(&self.comparison.free))
        {
            if target.unit() != "rad" {
                *value = value.max(*target.range().start()).min(*target.range().end());
            }
        }
        let comparison = self.comparison;
        let runs = self.runner.all(all.len(), |place| comparison.begin(&all[place], count)).await;
        self.report(|progress| progress.runs += runs.len());
        all.into_iter().zip(runs).map(|(values, misses)| Some(Trial { values, misses: misses? })).collect()
    }

    async fn trial(&self, values: Vec<f64>, count: usize) -> Option<Trial> {
        self.trials(vec![values], count).await.pop()?
    }

    /// Heights from a zero of their own say nothing of the first until the body lands, so no descent finds it. This moves
    /// a free one until the run falls as far as the data do.
    async fn at_height_of_data(&self, mut at: Trial) -> Trial {
        for (place, target) in
            self.comparison.free.iter().enumerate().filter(|(_, target)| target.field() == "y")
        {
            let Who::Body(id) = target.who else { continue };
            let series =
                self.comparison.probes.iter().position(|probe| *probe == Probe::of_body(id, Quantity::Y));
            let Some(series) = series.filter(|&series| self.comparison.own_zero[series]) else { continue };
            for _ in 0..BRIEF_ITERATIONS {
                let points = self.comparison.of_series(series, &at.misses.residuals);
                let mut values = at.values.clone();
                values[place] += fall(points.clone().map(|(datum, _)| datum.value))
                    - fall(points.map(|(datum, residual)| datum.value + residual));
                at = self.trial(values, at.count()).await.unwrap_or(at);
            }
        }
        at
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
    async fn jacobian(&self, at: &Trial, sides: &[f64]) -> Vec<Vec<f64>> {
        let moved = |place: usize, side: f64| {
            let mut values = at.values.clone();
            values[place] += side * NUDGE * self.size_of(&at.values, place);
            values
        };
        let all = (0..at.values.len()).flat_map(|place| sides.iter().map(move |&side| moved(place, side)));
        let (trials, mut columns) = (self.trials(all.collect(), at.count()).await, Vec::new());
        for (place, around) in trials.chunks(sides.len()).enumerate() {
            let [low, mut high] =
                [around.get(1), around.first()].map(|it| it.and_then(Option::as_ref).unwrap_or(at));
            let other = if low.values == high.values {
                self.trial(moved(place, -1.0), at.count()).await
            } else {
                None
            };
            high = other.as_ref().unwrap_or(high);
            let (step, size) = (high.values[place] - low.values[place], self.size_of(&at.values, place));
            let pairs = high.misses.residuals.iter().zip(&low.misses.residuals);
            let column: Vec<f64> = pairs.map(|(high, low)| (high - low) / step).collect();
            let has_effect = dot(&column, &column) * size * size > NO_EFFECT * NO_EFFECT * self.size;
            columns.push(if has_effect { column } else { vec![0.0; at.count()] });
        }
        columns
    }

    async fn descend(&self, mut at: Trial, iterations: usize) -> Trial {
        let mut damping = 1e-4;
        for _ in 0..iterations {
            let (mut columns, before) = (self.jacobian(&at, &[0.1]).await, at.cost());
            // Of values that can make up for each other only the first moves, or noise would carry them off together.
            clear_dependent(&mut columns);
            let Some(better) = self.step(&at, &columns, &mut damping).await else { break };
            at = better;
            self.report(|progress| progress.values = Some(at.values.clone()));
            if at.cost() > (1.0 - 1e-9) * before {
                break;
            }
        }
        at
    }

    /// Raises the damping until a step lowers the cost. `None` if none does.
    async fn step(&self, at: &Trial, columns: &[Vec<f64>], damping: &mut f64) -> Option<Trial> {
        let count = columns.len();
        let wanted = [&at.misses.residuals[..], &vec![0.0; count]].concat();
        for _ in 0..10 {
            // Marquardt's step is Gauss–Newton's with a row that holds each value back.
            let held_back = columns.iter().enumerate().map(|(place, column)| {
                let weight = Some((*damping * dot(column, column)).sqrt())
                    .filter(|&weight| weight > 0.0)
                    .unwrap_or(1.0);
                column
                    .iter()
                    .copied()
                    .chain((0..count).map(|other| if other == place { weight } else { 0.0 }))
                    .collect()
            });
            let step = linear(held_back.collect(), &wanted)?.coefficients;
            if (0..count).all(|place| step[place].abs() <= 1e-11 * self.size_of(&at.values, place)) {
                return None;
            }
            let values: Vec<f64> = at.values.iter().zip(step).map(|(value, step)| value - step).collect();
            if self.is_within_reach(&at.values, &values)
                && let Some(next) = self.trial(values, at.count()).await
                && next.cost() < at.cost()
            {
                *damping = (0.03 * *damping).max(1e-10);
                return Some(next);
            }
            *damping *= 15.0;
        }
        None
    }

    /// On a span that doubles, and then on all of the data from the best that it has passed.
    async fn descend_from(&self, start: Trial) -> Trial {
        let (all, mut values) = (start.count(), start.values.clone());
        for count in [64, 32, 16, 8, 4, 2]
            .map(|parts| all / parts)
            .into_iter()
            .filter(|&count| count >= 2 * start.values.len() + 2)
        {
            let Some(brief) = self.trial(values.clone(), count).await else { continue };
            let found = self.descend(brief, BRIEF_ITERATIONS).await;
            // So short a span may say next to nothing of some value, which noise would then carry off.
            let errors = self.uncertainties(&found).await;
            for place in
                (0..values.len()).filter(|&place| errors[place] < 0.3 * self.size_of(&found.values, place))
            {
                values[place] = found.values[place];
            }
        }
        let passed = self.trial(values, all).await.filter(|passed| passed.cost() < start.cost());
        self.descend(passed.unwrap_or(start), MOST_ITERATIONS).await
    }

    /// The best two of the dips along that value, other than the one that it is in.
    async fn scan(&self, found: &Trial, place: usize) -> Vec<Trial> {
        let (target, size) = (self.comparison.free[place], self.size_of(&found.values, place));
        let value = |step: u32| {
            let share = f64::from(step) / f64::from(SCANNED);
            match target.unit() {
                _ if let Some([least, most]) = bounds(target) => least + share * (most - least),
                "m" | "m/s" | "rad" | "rad/s" if *target.range().start() < 0.0 => {
                    found.values[place] + 4.0 * size * (2.0 * share - 1.0)
                }
                _ => size.copysign(found.values[place]) * libm::pow(30.0, 2.0 * share - 1.0),
            }
        };
        let values = |step: u32| {
            let mut values = found.values.clone();
            values[place] = value(step);
            values
        };
        let trials = self.trials((0..=SCANNED).map(values).collect(), found.count()).await;
        let trials: Vec<Trial> = trials.into_iter().flatten().collect();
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

    async fn uncertainties(&self, found: &Trial) -> Vec<f64> {
        let columns = self.jacobian(found, &[1.0, -1.0]).await;
        let free = columns.len() + self.comparison.own_zero.iter().filter(|&&own_zero| own_zero).count();
        let deviation = (found.cost() / found.count().saturating_sub(free) as f64).sqrt();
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
