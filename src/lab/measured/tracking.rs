//! Keeps the scene's run beside its data, in the background: how well they agree, and the fit under way.

use std::sync::{Arc, Mutex};
use std::task::Poll;
use std::time::Duration;

use super::comparison::{Comparison, ComparisonError, duration};
use super::fitting::{self, Fitted, Progress};
use crate::physics::{Fingerprint, World};
use crate::scene::naming::Target;
use crate::scene::view::{Data, Points, Series};
use crate::system::{Computation, Instant, Runner};

/// The intervals of the run's curve.
const CURVE_INTERVALS: u32 = 1_500;
/// A run that is out of date may go on for so long, or under a moving slider none would ever end.
const GRACE: Duration = Duration::from_millis(150);

/// One series beside the run.
#[derive(Clone, Debug)]
pub struct Compared {
    /// What is added to its values, if it has a zero of its own.
    pub shift: f64,
    /// Each value less the run's.
    pub residuals: Points,
    /// The root of their mean square.
    pub miss: f64,
    pub run: Points,
}

#[derive(Clone, Debug)]
pub struct Agreement {
    pub series: Vec<Compared>,
    pub misses_in_a_pattern: bool,
    /// Where the run had to give up exactness.
    pub notices: Vec<&'static str>,
}

type Agreed = Result<Agreement, ComparisonError>;

/// All that an agreement follows from.
#[derive(Clone, Debug, PartialEq)]
struct Premise {
    series: Vec<Series>,
    /// The start's checksum, and the edits in force, which tell of its triggers too.
    start: [u64; 2],
    /// How far a fit has come.
    values: Option<Vec<f64>>,
}

#[derive(Debug)]
struct Fit {
    data: Data,
    checksum: u64,
    progress: Arc<Mutex<Progress>>,
    computation: Computation<Result<(Fitted, Option<World>), ComparisonError>>,
}

#[derive(Debug, Default)]
pub struct Tracking {
    fit: Option<Fit>,
    comparing: Option<(Premise, Instant, Computation<Agreed>)>,
    agreement: Option<(Premise, Agreed)>,
}

/// Tells what a fit is of: the data, and a start with that `checksum`.
pub fn checksum(data: &Data, checksum: u64) -> u64 {
    let words = |series: &Series| [series.points.fingerprint(), u64::from(series.own_zero)];
    Fingerprint::of(|word| data.series.iter().flat_map(words).chain([checksum]).for_each(word)).0
}

async fn agreement(
    start: World,
    free: Vec<Target>,
    values: Vec<f64>,
    series: Vec<Series>,
    runner: &Runner,
) -> Agreed {
    let last = duration(&series);
    let even: Points = (0..=CURVE_INTERVALS)
        .map(|step| [last * f64::from(step) / f64::from(CURVE_INTERVALS), 0.0])
        .collect();
    // A run misses zeros by its own values.
    let zeros: Vec<Series> =
        series.iter().map(|it| Series { of: it.of.clone(), own_zero: false, points: even.clone() }).collect();
    let both =
        [Comparison::new(start.clone(), free.clone(), &series)?, Comparison::new(start, free, &zeros)?];
    let runs = runner.all(2, |place| both[place].begin(&values, both[place].data.len())).await;
    let [Some(misses), Some(run)] = &runs[..] else { return Err(ComparisonError::NoValue) };
    let compared = |place: usize| Compared {
        shift: misses.shifts[place],
        residuals: both[0]
            .of_series(place, &misses.residuals)
            .map(|(datum, miss)| [datum.time, -miss])
            .collect(),
        miss: both[0].miss(place, &misses.residuals),
        run: both[1].of_series(place, &run.residuals).map(|(datum, value)| [datum.time, value]).collect(),
    };
    Ok(Agreement {
        series: (0..series.len()).map(compared).collect(),
        misses_in_a_pattern: both[0].misses_in_a_pattern(&misses.residuals),
        notices: misses.notices.clone(),
    })
}

impl Tracking {
    /// `checksum` is the start's.
    pub fn begin_fit(&mut self, start: &World, checksum: u64, data: Data) {
        let progress = Arc::<Mutex<Progress>>::default();
        let (start, free, series, shared) =
            (start.clone(), data.targets(), data.series.clone(), progress.clone());
        let computation = Computation::start(async move |runner| {
            let comparison = Comparison::new(start, free, &series)?;
            let fitted = fitting::fit(&comparison, runner, &shared).await?;
            let world = comparison.world_with(&fitted.values);
            Ok((fitted, world))
        });
        self.fit = Some(Fit { data, checksum, progress, computation });
    }

    pub fn cancel_fit(&mut self) {
        self.fit = None;
    }

    pub fn fit_progress(&self) -> Option<Progress> {
        Some(self.fit.as_ref()?.progress.lock().ok()?.clone())
    }

    pub fn is_busy(&self) -> bool {
        self.fit.is_some() || self.comparing.is_some()
    }

    /// It may be a moment behind the start.
    pub fn agreement(&self) -> Option<&Agreed> {
        self.agreement.as_ref().map(|agreement| &agreement.1)
    }

    /// The series at that place beside the run, once that is known.
    pub fn compared(&self, series: usize) -> Option<&Compared> {
        self.agreement()?.as_ref().ok()?.series.get(series)
    }

    /// Gives a fit that has just ended, with the start that it found. One whose start or data have changed is dropped.
    pub fn poll_fit(&mut self, checksum: u64, data: &Data) -> Option<(Fitted, World)> {
        self.fit.take_if(|fit| fit.checksum != checksum || fit.data != *data);
        let Poll::Ready(ended) = self.fit.as_mut()?.computation.poll() else { return None };
        self.fit = None;
        // The agreement fails for the same cause as a fit, and shows it.
        let (fitted, world) = ended?.ok()?;
        Some((fitted, world?))
    }

    /// `marks` tell this start from any other.
    pub fn follow(&mut self, start: &World, marks: [u64; 2], data: &Data) {
        let values = self.fit_progress().and_then(|progress| progress.values);
        let premise = Premise { series: data.series.clone(), start: marks, values };
        self.agreement.take_if(|(old, _)| old.series != premise.series);
        self.comparing.take_if(|(old, began, _)| {
            old.series != premise.series || old.start != marks && began.elapsed() > GRACE
        });
        if let Some((old, _, computation)) = &mut self.comparing
            && let Poll::Ready(agreed) = computation.poll()
        {
            self.agreement = Some((old.clone(), agreed.unwrap_or(Err(ComparisonError::NoValue))));
            self.comparing = None;
        }
        if self.comparing.is_none() && self.agreement.as_ref().is_none_or(|(old, _)| *old != premise) {
            let (free, values) =
                premise.values.clone().map(|values| (data.targets(), values)).unwrap_or_default();
            let (start, series) = (start.clone(), premise.series.clone());
            let computation =
                Computation::start(async move |runner| agreement(start, free, values, series, runner).await);
            self.comparing = Some((premise, Instant::now(), computation));
        }
    }
}
