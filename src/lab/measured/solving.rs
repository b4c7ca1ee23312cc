//! Finds every value in a range at which a measure of the run meets a goal.
//!
//! The range is sampled evenly. Each peak and dip between samples is found first, so that two answers that lie close
//! together, or one that only touches the goal, are not missed. A measure that jumps past the goal does not meet it.

use rayon::prelude::*;

/// The intervals between the first samples.
pub const INTERVALS: usize = 256;
/// Values that differ by this share of the measure's range are equal.
const EQUAL: f64 = 1e-9;
/// A miss of more than this share of the range is a jump.
const MET: f64 = 1e-5;
/// The most peaks and dips that are searched.
const MOST_EXTREMES: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    Value(f64),
    Greatest,
    Least,
}

/// A value and its measure, which is NaN if the run gave none.
type Sample = (f64, f64);

/// In rising order. `measure` runs the scene at a value.
pub fn solve(range: [f64; 2], goal: Goal, measure: impl Fn(f64) -> f64 + Sync) -> Vec<f64> {
    let [from, to] = [range[0].min(range[1]), range[0].max(range[1])];
    let sample = |value: f64| {
        (
            value,
            if let Goal::Value(wanted) = goal {
                measure(value) - wanted
            } else if goal == Goal::Least {
                -measure(value)
            } else {
                measure(value)
            },
        )
    };
    let at = |step: usize| {
        if step == INTERVALS { to } else { from + (to - from) * step as f64 / INTERVALS as f64 }
    };
    let mut samples: Vec<Sample> = (0..=INTERVALS).into_par_iter().map(|step| sample(at(step))).collect();
    let size =
        samples.iter().map(|sample| sample.1.abs()).filter(|size| size.is_finite()).fold(0.0, f64::max);
    // Where a run stops giving a measure, the last that it gives may be the answer.
    let edges = samples
        .par_windows(2)
        .filter(|pair| pair[0].1.is_nan() != pair[1].1.is_nan())
        .flat_map_iter(|pair| bisect([pair[0], pair[1]], f64::is_nan, &sample));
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
    let peaks: Vec<Sample> = extremes
        .par_iter()
        .take(MOST_EXTREMES)
        .map(|&(sense, around)| peak(around, sense, &sample))
        .collect();
    let edges: Vec<Sample> = edges.collect();
    samples.extend(peaks.iter().chain(&edges));
    samples.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut answers: Vec<f64> = match goal {
        Goal::Value(_) => {
            let side = |miss: f64| miss.partial_cmp(&0.0);
            let crossings = samples
                .par_windows(2)
                .filter(|pair| side(pair[0].1).zip(side(pair[1].1)).is_some_and(|(a, b)| a != b));
            let nearer = |[a, b]: [Sample; 2]| if a.1.abs() <= b.1.abs() { a } else { b };
            let roots: Vec<Sample> =
                crossings.map(|pair| nearer(bisect([pair[0], pair[1]], side, &sample))).collect();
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

/// Closes in on where the `class` of the measure ceases to be that of the first.
fn bisect<T: PartialEq>(
    mut ends: [Sample; 2],
    class: impl Fn(f64) -> T,
    sample: &impl Fn(f64) -> Sample,
) -> [Sample; 2] {
    for _ in 0..48 {
        let middle = sample(0.5 * (ends[0].0 + ends[1].0));
        ends[usize::from(class(middle.1) != class(ends[0].1))] = middle;
    }
    ends
}

/// Where the measure times `sense` is greatest between the outer two, by golden sections.
fn peak([mut low, mut best, mut high]: [Sample; 3], sense: f64, sample: &impl Fn(f64) -> Sample) -> Sample {
    for _ in 0..48 {
        let is_above = high.0 - best.0 > best.0 - low.0;
        let tried = sample(best.0 + 0.381_966 * (if is_above { high.0 } else { low.0 } - best.0));
        match (sense * tried.1 > sense * best.1, is_above) {
            (true, true) => (low, best) = (best, tried),
            (true, false) => (high, best) = (best, tried),
            (false, true) => high = tried,
            (false, false) => low = tried,
        }
    }
    best
}
