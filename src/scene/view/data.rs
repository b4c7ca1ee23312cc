//! The `data` section: measurements of the real experiment, and the numbers that a fit is to find.

use std::sync::Arc;

use serde::Deserialize;

use super::experiment::at_most;
use super::named::Named;
use super::probe::Probe;
use crate::limits::{MAX_DATA_ROWS, ValueError};
use crate::physics::{Fingerprint, World};
use crate::scene::fields::Point;
use crate::scene::naming::{Gauge, Target};
use crate::words::tr;

pub const MAX_SERIES: usize = 16;
pub const MAX_UNKNOWNS: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Data")]
pub struct Data {
    /// Such as the name of the file that they came from.
    pub name: String,
    pub unknowns: Vec<Named<Target>>,
    pub series: Vec<Series>,
}

/// What was measured of one quantity.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, rename = "Series")]
pub struct Series {
    pub of: Named<Gauge>,
    /// It was measured from a zero of its own, so it is shifted to where it agrees best with the run.
    #[serde(default)]
    pub own_zero: bool,
    pub points: Points,
}

/// Each is a time in s from the start, and a value in SI. Clones share them.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "Vec<Point>")]
pub struct Points {
    all: Arc<[[f64; 2]]>,
    fingerprint: Fingerprint,
}

impl FromIterator<[f64; 2]> for Points {
    fn from_iter<I: IntoIterator<Item = [f64; 2]>>(points: I) -> Self {
        let all: Arc<[[f64; 2]]> = points.into_iter().collect();
        let fingerprint = Fingerprint::of(|word| all.as_flattened().iter().for_each(|it| word(it.to_bits())));
        Self { all, fingerprint }
    }
}

impl From<Vec<Point>> for Points {
    fn from(points: Vec<Point>) -> Self {
        points.into_iter().map(|point| point.0.into()).collect()
    }
}

/// The window compares its view in every frame, so this must not read a million points.
impl PartialEq for Points {
    fn eq(&self, other: &Self) -> bool {
        self.fingerprint == other.fingerprint
    }
}

impl Points {
    /// In time order.
    pub fn all(&self) -> &[[f64; 2]] {
        &self.all
    }

    pub fn fingerprint(&self) -> u64 {
        self.fingerprint.0
    }

    /// The value on the line between its neighbours; `None` before the first and after the last.
    pub fn at(&self, time: f64) -> Option<f64> {
        let place = self.all.partition_point(|point| point[0] < time);
        let later = *self.all.get(place)?;
        if later[0] == time {
            return Some(later[1]);
        }
        let earlier = self.all[place.checked_sub(1)?];
        Some(earlier[1] + (later[1] - earlier[1]) * (time - earlier[0]) / (later[0] - earlier[0]))
    }

    /// About `most` of those from one time to another, evenly chosen, and the one beyond each end.
    pub fn sample(&self, [from, to]: [f64; 2], most: usize) -> impl Iterator<Item = [f64; 2]> + Clone {
        let place = |time: f64| self.all.partition_point(|point| point[0] < time);
        let (first, last) = (place(from).saturating_sub(1), self.all.len().min(place(to) + 1));
        let within = self.all.get(first..last).unwrap_or_default();
        within.iter().copied().step_by(within.len().div_ceil(most).max(1))
    }

    fn check(&self) -> Result<(), ValueError> {
        at_most("points", &self.all, MAX_DATA_ROWS)?;
        let is_sound = self.all.first().is_some_and(|first| first[0] >= 0.0)
            && self.all.as_flattened().iter().all(|number| number.is_finite())
            && self.all.is_sorted_by_key(|point| point[0]);
        if is_sound { Ok(()) } else { Err(ValueError::new("points", tr!(points_out_of_order))) }
    }
}

impl Series {
    pub fn probe(&self) -> Option<&Probe> {
        self.of.get().map(|gauge| &gauge.probe)
    }
}

impl Data {
    pub fn bind(&mut self, world: &World) -> Result<(), ValueError> {
        at_most("unknowns", &self.unknowns, MAX_UNKNOWNS)?;
        at_most("series", &self.series, MAX_SERIES)?;
        self.unknowns.iter_mut().try_for_each(|unknown| unknown.bind("unknowns", world))?;
        self.series.iter_mut().try_for_each(|series| {
            series.of.bind("of", world)?;
            if series.of.get().is_some_and(|gauge| gauge.statistic.is_some()) {
                return Err(ValueError::new("of", tr!(series_is_no_statistic)));
            }
            series.points.check()
        })
    }

    /// What the unknowns stand for, in a view that is bound.
    pub fn targets(&self) -> Vec<Target> {
        self.unknowns.iter().filter_map(Named::get).copied().collect()
    }

    /// With only the points from one time to another, in s, and the first of those at 0. `None` if a series would have none.
    pub fn trimmed(&self, [from, to]: [f64; 2]) -> Option<Self> {
        let is_kept = |point: &&[f64; 2]| (from..=to).contains(&point[0]);
        let firsts: Vec<f64> = self
            .series
            .iter()
            .map(|it| Some(it.points.all().iter().find(is_kept)?[0]))
            .collect::<Option<_>>()?;
        let first = firsts.into_iter().reduce(f64::min)?;
        let trim = |it: &Series| Series {
            points: it
                .points
                .all()
                .iter()
                .filter(is_kept)
                .map(|&[time, value]| [time - first, value])
                .collect(),
            ..it.clone()
        };
        Some(Self { series: self.series.iter().map(trim).collect(), ..self.clone() })
    }

    /// Less what is of things that `world` no longer has.
    pub fn of_what_is_in(&self, world: &World) -> Self {
        let mut data = self.clone();
        data.unknowns.retain(|unknown| unknown.for_file(world).is_some());
        data.series.retain(|series| series.of.for_file(world).is_some());
        data
    }
}
