//! What a sweep varies and measures, checked before any of it runs.

use crate::limits::ValueError;
use crate::number;
use crate::physics::World;
use crate::scene::naming::{Gauge, Target};
use crate::words::tr;

const MOST_RUNS: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    /// Set before every run.
    pub fixed: Vec<(Target, f64)>,
    /// The last one changes fastest.
    pub axes: Vec<Axis>,
    pub gauges: Vec<Gauge>,
    pub length: Length,
    /// A run has no result unless this comes within its length.
    pub until: Option<Until>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Until {
    /// Just after its first listed impact.
    Impact,
    /// A trigger's `Stop`, which ends any run.
    Stop,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Axis {
    pub target: Target,
    pub values: Values,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Values {
    List(Vec<f64>),
    /// Evenly spaced, with both ends.
    Even {
        from: f64,
        to: f64,
        count: usize,
    },
}

impl Values {
    pub fn count(&self) -> usize {
        match self {
            Self::List(values) => values.len(),
            Self::Even { count, .. } => *count,
        }
    }

    /// The one at that place, which must be below [`Self::count`].
    pub fn at(&self, place: usize) -> f64 {
        match *self {
            Self::List(ref values) => values[place],
            Self::Even { from, .. } if place == 0 => from,
            Self::Even { to, count, .. } if place + 1 == count => to,
            Self::Even { from, to, count } => {
                let step = (to - from) / (count - 1) as f64;
                let value = from + place as f64 * step;
                // 0.6 as someone would type it, and not 0.6000000000000001.
                let noise = 4.0 * f64::EPSILON * from.abs().max(to.abs());
                let mut shorter = [0.0, number::rounded(value, 12)].into_iter();
                shorter.find(|short| (short - value).abs() <= noise.min(1e-3 * step.abs())).unwrap_or(value)
            }
        }
    }

    /// The least and the greatest.
    fn bounds(&self) -> [f64; 2] {
        let all = (0..self.count()).map(|place| self.at(place));
        all.fold([f64::NAN; 2], |[least, most], value| [least.min(value), most.max(value)])
    }
}

/// How long a run is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Length {
    Seconds(f64),
    Steps(u64),
}

impl Length {
    /// At that world's rate.
    pub fn steps(self, world: &World) -> u64 {
        match self {
            Self::Seconds(seconds) => (seconds * world.settings().step_frequency()).round() as u64,
            Self::Steps(steps) => steps,
        }
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum SweepError {
    #[error("{}", tr!(too_many_runs))]
    TooManyRuns,
    #[error("{}", tr!(no_values_to_take, target = _0))]
    NoValues(String),
    #[error("{}", tr!(varied_twice, target = _0))]
    Twice(String),
    #[error("{}", tr!(targets_conflict, first = _0, second = _1))]
    Conflict(String, String),
    #[error("{0}: {1}")]
    Refused(String, ValueError),
}

/// A plan that suits its world.
#[derive(Clone, Debug)]
pub struct Sweep {
    start: World,
    plan: Plan,
    runs: usize,
}

impl Sweep {
    pub fn new(start: World, plan: Plan) -> Result<Self, SweepError> {
        let name = |target: Target| target.text(&start).unwrap_or_else(|| target.field());
        let mut given: Vec<Target> = plan.fixed.iter().map(|setting| setting.0).collect();
        for axis in &plan.axes {
            if axis.values.count() == 0 {
                return Err(SweepError::NoValues(name(axis.target)));
            }
            if given.contains(&axis.target) {
                return Err(SweepError::Twice(name(axis.target)));
            }
            if let Some(&other) = given.iter().find(|other| other.conflicts_with(axis.target)) {
                return Err(SweepError::Conflict(name(other), name(axis.target)));
            }
            given.push(axis.target);
        }
        let runs = plan.axes.iter().try_fold(1, |runs: usize, axis| runs.checked_mul(axis.values.count()));
        let runs = runs.filter(|&runs| runs <= MOST_RUNS).ok_or(SweepError::TooManyRuns)?;
        let sweep = Self { start: start.clone(), plan, runs };
        sweep.check().map_err(|(target, error)| SweepError::Refused(name(target), error))?;
        Ok(sweep)
    }

    /// Tries each value, and then the corners of the box of all values, since one may bound another.
    fn check(&self) -> Result<(), (Target, ValueError)> {
        let axes = &self.plan.axes;
        let first = self.world_with(&self.values(0))?;
        for axis in axes {
            let mut world = first.clone();
            for place in 1..axis.values.count() {
                axis.target.set(&mut world, axis.values.at(place)).map_err(|error| (axis.target, error))?;
            }
        }
        let varied = axes.iter().enumerate().filter(|(_, axis)| axis.values.count() > 1);
        let varied: Vec<(usize, [f64; 2])> =
            varied.map(|(place, axis)| (place, axis.values.bounds())).collect();
        let mut values = self.values(0);
        for corner in 0..1_usize << varied.len() {
            for (bit, &(place, bounds)) in varied.iter().enumerate() {
                values[place] = bounds[corner >> bit & 1];
            }
            self.world_with(&values)?;
        }
        Ok(())
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn runs(&self) -> usize {
        self.runs
    }

    /// That run's value on each axis.
    pub fn values(&self, run: usize) -> Vec<f64> {
        let (mut values, mut rest) = (vec![0.0; self.plan.axes.len()], run);
        for (value, axis) in values.iter_mut().zip(&self.plan.axes).rev() {
            *value = axis.values.at(rest % axis.values.count());
            rest /= axis.values.count();
        }
        values
    }

    fn settings_with(&self, values: &[f64]) -> Vec<(Target, f64)> {
        let varied = self.plan.axes.iter().zip(values).map(|(axis, &value)| (axis.target, value));
        self.plan.fixed.iter().copied().chain(varied).collect()
    }

    pub fn world_with(&self, values: &[f64]) -> Result<World, (Target, ValueError)> {
        let mut world = self.start.clone();
        Target::set_all(&self.settings_with(values), &mut world).map(|()| world)
    }
}
