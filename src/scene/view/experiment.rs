//! What a scene offers to vary and to measure: sliders, and a sweep with its goal. Numbers are in SI.

use serde::{Deserialize, Serialize};

use super::defaults::is_default;
use super::named::Named;
use crate::limits::{self, ValueError};
use crate::physics::World;
use crate::scene::naming::{Gauge, Target};
use crate::words::tr;

pub const MAX_SLIDERS: usize = 8;
pub const MAX_MEASURES: usize = 6;
/// The most values along a sweep's x axis, and in its family of curves.
pub const MAX_COUNTS: [usize; 2] = [2_000, 12];
/// In seconds of the scene or of the window, whichever are longer.
const LONGEST_RUN: f64 = 1e6;

/// A number of the scene, on the canvas.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Slider")]
pub struct ValueSlider {
    pub target: Named<Target>,
    /// If it is empty, the target's name is shown.
    #[serde(default, skip_serializing_if = "is_default")]
    pub label: String,
    #[serde(default)]
    pub min: f64,
    #[serde(default = "one")]
    pub max: f64,
}

fn one() -> f64 {
    1.0
}

impl ValueSlider {
    pub(super) fn bind(&mut self, world: &World) -> Result<(), ValueError> {
        self.target.bind("target", world)?;
        if limits::finite("min", self.min)? < limits::finite("max", self.max)? {
            limits::finite("max − min", self.max - self.min).map(drop)
        } else {
            Err(ValueError::new("max", tr!(max_below_min)))
        }
    }

    pub(super) fn for_file(&self, world: &World) -> Option<Self> {
        Some(Self { target: self.target.for_file(world)?, ..self.clone() })
    }
}

/// When a run is measured.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Stop")]
pub struct Stop {
    /// From the start.
    pub seconds: f64,
    /// Just after the first impact instead. A run that has none in that time has no result.
    #[serde(skip_serializing_if = "is_default")]
    pub impact: bool,
}

impl Default for Stop {
    fn default() -> Self {
        Self { seconds: 10.0, impact: false }
    }
}

impl Stop {
    /// Takes its seconds for those of the window.
    pub fn at_time_scale(self, time_scale: f64) -> Self {
        Self { seconds: self.seconds * time_scale, ..self }
    }

    /// The nearest one that a file may hold.
    pub fn within_limits(self, world: &World) -> Self {
        let longest = LONGEST_RUN * world.settings().time_scale().max(1.0);
        Self { seconds: self.seconds.clamp(0.0, longest), ..self }
    }

    pub(super) fn check(self, world: &World) -> Result<(), ValueError> {
        if self == self.within_limits(world) {
            Ok(())
        } else {
            Err(ValueError::new("seconds", tr!(seconds_range)))
        }
    }
}

/// Evenly spaced values of a target, with both ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Vary")]
pub struct Vary {
    pub target: Named<Target>,
    #[serde(default)]
    pub from: f64,
    #[serde(default = "one")]
    pub to: f64,
    #[serde(default = "Vary::usual_count")]
    pub count: usize,
}

impl Vary {
    fn usual_count() -> usize {
        11
    }
}

/// What a sweep varies, and what it and the table of trials measure.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Experiment")]
pub struct Experiment {
    /// The first is the x axis, and a second gives a family of curves.
    #[serde(skip_serializing_if = "is_default")]
    pub vary: Vec<Vary>,
    #[serde(skip_serializing_if = "is_default")]
    pub measures: Vec<Named<Gauge>>,
    #[serde(skip_serializing_if = "is_default")]
    pub stop: Stop,
    /// What the first measure is solved for, if one value is varied.
    #[serde(skip_serializing_if = "is_default")]
    pub goal: Option<Goal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Goal {
    Value(f64),
    Greatest,
    Least,
}

impl Experiment {
    pub fn gauges(&self) -> impl Iterator<Item = &Gauge> {
        self.measures.iter().filter_map(Named::get)
    }

    pub(in crate::scene) fn bind(&mut self, world: &World) -> Result<(), ValueError> {
        at_most("vary", &self.vary, MAX_COUNTS.len())?;
        for (vary, most) in self.vary.iter_mut().zip(MAX_COUNTS) {
            vary.target.bind("target", world)?;
            limits::finite("from", vary.from)?;
            limits::finite("to", vary.to)?;
            if !(1..=most).contains(&vary.count) {
                return Err(ValueError::new("count", tr!(count_range, most, count = vary.count)));
            }
        }
        if let Some(Goal::Value(value)) = self.goal {
            limits::finite("goal", value)?;
        }
        at_most("measures", &self.measures, MAX_MEASURES)?;
        self.measures.iter_mut().try_for_each(|measure| measure.bind("measures", world))?;
        self.stop.check(world)
    }

    pub(in crate::scene) fn for_file(&self, world: &World) -> Self {
        let vary = |vary: &Vary| Some(Vary { target: vary.target.for_file(world)?, ..*vary });
        Self {
            vary: self.vary.iter().filter_map(vary).collect(),
            measures: self.measures.iter().filter_map(|measure| measure.for_file(world)).collect(),
            stop: self.stop.within_limits(world),
            goal: self.goal,
        }
    }
}

pub(super) fn at_most<T>(field: &'static str, list: &[T], most: usize) -> Result<(), ValueError> {
    if list.len() <= most { Ok(()) } else { Err(ValueError::new(field, tr!(too_many_in_view, most))) }
}
