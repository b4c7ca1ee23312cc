//! Finds every value in a range at which a measure of the run meets a goal.
//!
//! The range is sampled evenly. Each peak and dip between samples is found first, so that two answers that lie close
//! together, or one that only touches the goal, are not missed. A measure that jumps past the goal does not meet it.

use super::plan::Sweep;
use super::trial::Outcome;
use crate::scene::view::Goal;
use crate::system::Runner;

/// The intervals between the first samples.
pub const INTERVALS: usize = 256;
/// Values that differ by this share of the measure's range are equal.
const EQUAL: f64 = 1e-9;
/// A miss of more than this share of the range is a jump.
const MET: f64 = 1e-5;
/// The most peaks and dips that are searched.
const MOST_EXTREMES: usize = 64;
/// How often each answer or peak is closed in on.
const NARROWINGS: usize = 48;

/// A value and its measure, which is NaN if the run gave none.
type Sample = (f64, f64);

impl Sweep {
    /// The runs whose first measure meets the goal, along its one axis.
    pub async fn solve(&self, range: [f64; 2], goal: Goal, runner: &Runner) -> Vec<Outcome> {
        let run = async |values: &[f64]| {
            runner.all(values.len(), |place| self.begin_with(place, vec![values[place]])).await
        };
        let measure =
            async |values: &[f64]| run(values).await.iter().map(|outcome| outcome.measures[0]).collect();
        run(&solve(range, goal, measure).await).await
    }
}

/// In rising order. `measure` runs the scene at each of some values.
pub async fn solve(range: [f64; 2], goal: Goal, measure: impl AsyncFn(&[f64]) -> Vec<f64>) -> Vec<f64> {
    let [from, to] = [range[0].min(range[1]), range[0].max(range[1])];
    let beside_goal = |measure: f64| match goal {
        Goal::Value(wanted) => measure - wanted,
        Goal::Greatest => measure,
        Goal::Least => -measure,
    };
    let sample = async |values: Vec<f64>| -> Vec<Sample> {
        let measures = measure(&values).await;
        values.into_iter().zip(measures.into_iter().map(beside_goal)).collect()
    };
    let at = |step: usize| {
        if step == INTERVALS { to } else { from + (to - from) * step as f64 / INTERVALS as f64 }
    };
    let mut samples = sample((0..=INTERVALS).map(at).collect()).await;
    let size =
        samples.iter().map(|sample| sample.1.abs()).filter(|size| size.is_finite()).fold(0.0, f64::max);
    // Where a run stops giving a measure, the last that it gives may be the answer.
    let edges = samples.array_windows().filter(|[a, b]| a.1.is_nan() != b.1.is_nan());
    let edges = bisect(edges.copied().collect(), f64::is_nan, &sample).await;
    let mut extremes: Vec<(f64, [Sample; 3])> = Vec::new();
    for place in 0..=INTERVALS {
        let around = [place.saturating_sub(1), place, INTERVALS.min(place + 1)].map(|place| samples[place]);
        let sense = if matches!(goal, Goal::Value(_)) { -around[1].1.signum() } else { 1.0 };
        let rises = [0, 2].map(|side| sense * (around[1].1 - around[side].1));
        extremes.extend(
            (rises.iter().all(|&rise| rise >= 0.0) && rises[0] + rises[1] > EQUAL * size)
                .then_some((sense, around)),
        );
    }
    extremes.sort_by(|a, b| (b.0 * b.1[1].1).total_cmp(&(a.0 * a.1[1].1)));
    extremes.truncate(MOST_EXTREMES);
    let peaks = peaks(extremes, &sample).await;
    samples.extend(peaks.iter().chain(edges.as_flattened()));
    samples.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut answers: Vec<f64> = match goal {
        Goal::Value(_) => {
            let side = |miss: f64| miss.partial_cmp(&0.0);
            let crossings = samples
                .array_windows()
                .filter(|[a, b]| side(a.1).zip(side(b.1)).is_some_and(|(a, b)| a != b));
            let nearer = |[a, b]: [Sample; 2]| if a.1.abs() <= b.1.abs() { a } else { b };
            let roots = bisect(crossings.copied().collect(), side, &sample).await;
            let roots: Vec<Sample> = roots.into_iter().map(nearer).collect();
            let is_alone = |touch: &&Sample| {
                roots.iter().all(|root| (root.0 - touch.0).abs() > (to - from) / INTERVALS as f64)
            };
            let touches = peaks
                .iter()
                .chain(&samples[..1])
                .filter(|touch| touch.1.abs() <= EQUAL * size)
                .filter(is_alone);
            roots.iter().chain(touches).filter(|root| root.1.abs() <= MET * size).map(|root| root.0).collect()
        }
        Goal::Greatest | Goal::Least => {
            let top = samples.iter().map(|sample| sample.1).fold(f64::NAN, f64::max);
            let plateaus = samples.chunk_by(|a, b| a.1 >= top - EQUAL * size && b.1 >= top - EQUAL * size);
            let highest =
                plateaus.filter_map(|plateau| plateau.iter().rev().max_by(|a, b| a.1.total_cmp(&b.1)));
            highest.filter(|sample| sample.1 >= top - EQUAL * size).map(|sample| sample.0).collect()
        }
    };
    answers.sort_by(f64::total_cmp);
    answers.dedup_by(|later, earlier| *later - *earlier <= 1e-7 * (to - from));
    answers
}

/// Closes in, within each pair, on where the `class` of the measure ceases to be that of the first.
async fn bisect<T: PartialEq>(
    mut pairs: Vec<[Sample; 2]>,
    class: impl Fn(f64) -> T,
    sample: &impl AsyncFn(Vec<f64>) -> Vec<Sample>,
) -> Vec<[Sample; 2]> {
    for _ in 0..NARROWINGS {
        let middles = sample(pairs.iter().map(|[low, high]| 0.5 * (low.0 + high.0)).collect()).await;
        for (ends, middle) in pairs.iter_mut().zip(middles) {
            ends[usize::from(class(middle.1) != class(ends[0].1))] = middle;
        }
    }
    pairs
}

/// Where the measure times each one's sense is greatest between its outer two, by golden sections.
async fn peaks(
    mut brackets: Vec<(f64, [Sample; 3])>,
    sample: &impl AsyncFn(Vec<f64>) -> Vec<Sample>,
) -> Vec<Sample> {
    let next = |(_, [low, best, high]): &(f64, [Sample; 3])| {
        best.0 + 0.381_966 * (if high.0 - best.0 > best.0 - low.0 { high.0 } else { low.0 } - best.0)
    };
    for _ in 0..NARROWINGS {
        let tried = sample(brackets.iter().map(next).collect()).await;
        for ((sense, [low, best, high]), tried) in brackets.iter_mut().zip(tried) {
            match (*sense * tried.1 > *sense * best.1, tried.0 > best.0) {
                (true, true) => (*low, *best) = (*best, tried),
                (true, false) => (*high, *best) = (*best, tried),
                (false, true) => *high = tried,
                (false, false) => *low = tried,
            }
        }
    }
    brackets.into_iter().map(|(_, [_, best, _])| best).collect()
}
