//! Runs a scene through the instants of some measurements, and tells by how much it misses them.

use crate::geometry::Path;
use crate::lab::analysis::fit::least_squares::dot;
use crate::lab::instruments::probe::{Baseline, Books, Reading};
use crate::number;
use crate::physics::script::{State, Target};
use crate::physics::{Body, Quantity, World};
use crate::scene::view::{Probe, Series};
use crate::words::tr;

/// Data that last longer are taken to have their time in another unit.
const MOST_STEPS: f64 = 1e7;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ComparisonError {
    /// In s.
    #[error("{}", tr!(data_last_too_long, seconds = number::short(*_0)))]
    TooLong(f64),
    #[error("{}", tr!(run_lacks_values))]
    NoValue,
}

/// One measured value.
#[derive(Clone, Copy, Debug)]
pub struct Datum {
    /// In s from the start.
    pub time: f64,
    /// The place of its series.
    pub series: usize,
    pub value: f64,
}

#[derive(Clone, Debug)]
pub struct Comparison {
    pub start: World,
    pub free: Vec<Target>,
    pub probes: Vec<Probe>,
    /// Of each series, whether it was measured from a zero of its own.
    pub own_zero: Vec<bool>,
    /// In time order.
    pub data: Vec<Datum>,
}

/// By how much one run misses the data.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Misses {
    /// The run less each datum, once that is shifted.
    pub residuals: Vec<f64>,
    /// What is added to each series: where its own zero lies in the scene, or else 0.
    pub shifts: Vec<f64>,
    /// Where its steps had to give up exactness.
    pub notices: Vec<&'static str>,
}

impl Comparison {
    pub fn new(start: World, free: Vec<Target>, series: &[Series]) -> Result<Self, ComparisonError> {
        let mut data = Vec::new();
        for (place, series) in series.iter().enumerate() {
            data.extend(series.points.all().iter().map(|&[time, value]| Datum {
                time,
                series: place,
                value,
            }));
        }
        data.sort_by(|a, b| a.time.total_cmp(&b.time));
        let probes = series.iter().map(|series| series.probe().cloned().unwrap_or_default()).collect();
        check_length(&start, series)?;
        Ok(Self {
            start,
            free,
            probes,
            own_zero: series.iter().map(|series| series.own_zero).collect(),
            data,
        })
    }

    /// `None` if the scene refuses these values of the free targets.
    pub fn world_with(&self, values: &[f64]) -> Option<World> {
        let (mut world, settings): (_, Vec<_>) =
            (self.start.clone(), self.free.iter().copied().zip(values.iter().copied()).collect());
        Target::set_all(&settings, &mut world).ok().map(|()| world)
    }

    /// A run past the first `count` data, which does a little at each call and answers at the last: with `None` if the
    /// values are refused, or it has nothing to compare.
    pub fn begin(&self, values: &[f64], count: usize) -> impl FnMut() -> Option<Option<Misses>> + use<'_> {
        let mut run = self.world_with(values).map(|world| Run::new(self, world, count));
        move || run.as_mut().map_or(Some(None), Run::advance)
    }

    /// Each datum of that series, with the one of `residuals` that belongs to it.
    pub fn of_series<'a>(
        &'a self,
        series: usize,
        residuals: &'a [f64],
    ) -> impl Iterator<Item = (Datum, f64)> + Clone + 'a {
        self.data
            .iter()
            .copied()
            .zip(residuals.iter().copied())
            .filter(move |(datum, _)| datum.series == series)
    }

    /// Whether the run is far from the data, and each miss much like the one before. Noise is not.
    pub fn misses_in_a_pattern(&self, residuals: &[f64]) -> bool {
        let spread = |series: usize| {
            let values = self.of_series(series, residuals).map(|(datum, _)| datum.value);
            let mean = mean(values.clone());
            values.map(|value| (value - mean).powi(2)).sum::<f64>()
        };
        let (cost, later) =
            (dot(residuals, residuals), residuals.get(self.probes.len()..).unwrap_or_default());
        cost > 1e-4 * (0..self.probes.len()).map(spread).sum::<f64>()
            && dot(residuals, later).abs() > 0.3 * cost
    }

    /// The root of that series' mean squared residual.
    pub fn miss(&self, series: usize, residuals: &[f64]) -> f64 {
        mean(self.of_series(series, residuals).map(|(_, residual)| residual * residual)).sqrt()
    }
}

pub fn check_length(start: &World, series: &[Series]) -> Result<(), ComparisonError> {
    let seconds = duration(series);
    if seconds * start.settings().step_frequency() > MOST_STEPS {
        Err(ComparisonError::TooLong(seconds))
    } else {
        Ok(())
    }
}

/// The time of the last point, in s.
pub fn duration(series: &[Series]) -> f64 {
    series.iter().filter_map(|series| series.points.all().last()).map(|last| last[0]).fold(0.0, f64::max)
}

/// 0 if there are none.
fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / f64::max(count, 1.0)
}

struct Run<'a> {
    comparison: &'a Comparison,
    world: World,
    baseline: Baseline,
    has_stepped: bool,
    /// The data that it has yet to pass.
    ahead: &'a [Datum],
    misses: Misses,
}

impl<'a> Run<'a> {
    fn new(comparison: &'a Comparison, mut world: World, count: usize) -> Self {
        world.record_impacts(true);
        world.record_forces(comparison.probes.iter().any(|probe| probe.quantity.is_force()));
        let misses = Misses { residuals: Vec::with_capacity(count), ..Misses::default() };
        Self {
            comparison,
            baseline: Baseline::of(&world),
            world,
            has_stepped: false,
            ahead: &comparison.data[..count],
            misses,
        }
    }

    /// Takes a step, or reads the data of one instant.
    fn advance(&mut self) -> Option<Option<Misses>> {
        let Some(row) = self.ahead.chunk_by(|a, b| a.time == b.time).next() else {
            return Some(Some(self.finish()));
        };
        let (world, time) = (&mut self.world, self.comparison.start.time() + row[0].time);
        let frequency = world.settings().step_frequency();
        // In steps.
        let overshoot = (world.time() - self.comparison.start.time() - row[0].time) * frequency;
        if overshoot < -1e-9 {
            world.step();
            self.has_stepped = true;
            for message in world.notices().messages() {
                self.misses.notices.extend((!self.misses.notices.contains(&message)).then_some(message));
            }
            return None;
        }
        let mut paths = if overshoot > 1e-9 { world.paths_within_step(1.0 - overshoot) } else { Vec::new() };
        // A step that was cut short has no paths, so the bodies go back as they move on the mean.
        if paths.is_empty() && overshoot > 1e-9 {
            let back = |body: &Body| {
                Path { acceleration: body.acceleration(), ..body.path() }.at(-overshoot / frequency)
            };
            paths = world.bodies().iter().map(back).collect();
        }
        for datum in row {
            let probe = &self.comparison.probes[datum.series];
            let value = on_path(probe, world, &paths).unwrap_or_else(|| {
                let moved =
                    (!paths.is_empty() && !probe.quantity.is_force()).then(|| world.on_paths(&paths, time));
                Reading::new(
                    moved.as_ref().unwrap_or(world),
                    Books::of(world),
                    self.baseline,
                    !self.has_stepped,
                )
                .value(probe)
            });
            if !(value - datum.value).is_finite() {
                return Some(None);
            }
            self.misses.residuals.push(value - datum.value);
        }
        self.ahead = &self.ahead[row.len()..];
        None
    }

    /// The shift that leaves the least squares is the mean residual.
    fn finish(&mut self) -> Misses {
        let (comparison, mut misses) = (self.comparison, std::mem::take(&mut self.misses));
        let shift = |(series, &own_zero): (usize, &bool)| {
            if own_zero { mean(comparison.of_series(series, &misses.residuals).map(|it| it.1)) } else { 0.0 }
        };
        misses.shifts = comparison.own_zero.iter().enumerate().map(shift).collect();
        for (residual, datum) in misses.residuals.iter_mut().zip(&comparison.data) {
            *residual -= misses.shifts[datum.series];
        }
        misses
    }
}

/// The quick way to what is part of a body's motion.
fn on_path(probe: &Probe, world: &World, paths: &[Path]) -> Option<f64> {
    let state = match probe.quantity {
        Quantity::X => State::X,
        Quantity::Y => State::Y,
        Quantity::Vx => State::Vx,
        Quantity::Vy => State::Vy,
        Quantity::Theta => State::Theta,
        Quantity::Omega => State::Omega,
        _ => return None,
    };
    let place = world.body_place(probe.body.as_ref()?.id()?)?;
    Some(state.on(&paths.get(place).copied().unwrap_or_else(|| world.bodies()[place].path()), 0.0)[0])
}
