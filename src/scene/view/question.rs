//! What a hand-out asks, and the values that each student gets for their own.

use serde::{Deserialize, Serialize};

use super::defaults::is_default;
use super::experiment::Stop;
use super::named::Named;
use crate::limits::{self, ValueError};
use crate::physics::World;
use crate::scene::naming::{Gauge, Target};
use crate::words::tr;

pub const MAX_QUESTIONS: usize = 12;
pub const MAX_OWN_VALUES: usize = 8;
const USUAL_TOLERANCE: f64 = 0.05;

/// What is measured of a run, and when.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Measurand")]
pub struct Measurand {
    pub measure: Named<Gauge>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub stop: Stop,
}

impl Measurand {
    /// As [`Named::converted`].
    pub(in crate::scene) fn converted(&self, world: &World) -> Option<Self> {
        Some(Self { measure: self.measure.converted(world)?, stop: self.stop.within_limits(world) })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Asks {
    /// A number, before the run shows it.
    Predict(Measurand),
    /// One that the student finds out with as many runs as they like.
    Find(Measurand),
    /// The same for a value of the scene.
    Value(Named<Target>),
    Words,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Record", into = "Record")]
pub struct Question {
    /// If it is empty, the name of what it asks for is shown.
    pub label: String,
    pub asks: Asks,
    /// The share of the true value by which a right answer may miss it.
    pub tolerance: f64,
}

/// A question as a file has it.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Question")]
struct Record {
    #[serde(skip_serializing_if = "is_default")]
    label: String,
    #[serde(skip_serializing_if = "is_default")]
    predict: Option<Measurand>,
    #[serde(skip_serializing_if = "is_default")]
    find: Option<Measurand>,
    #[serde(skip_serializing_if = "is_default")]
    value: Option<Named<Target>>,
    #[serde(skip_serializing_if = "is_default")]
    tolerance: Option<f64>,
}

impl TryFrom<Record> for Question {
    type Error = &'static str;

    fn try_from(Record { label, predict, find, value, tolerance }: Record) -> Result<Self, Self::Error> {
        let asks = match (predict, find, value) {
            (Some(measurand), None, None) => Asks::Predict(measurand),
            (None, Some(measurand), None) => Asks::Find(measurand),
            (None, None, Some(target)) => Asks::Value(target),
            (None, None, None) => Asks::Words,
            _ => return Err(tr!(question_asks_twice)),
        };
        Ok(Self { label, asks, tolerance: tolerance.unwrap_or(USUAL_TOLERANCE) })
    }
}

impl From<Question> for Record {
    fn from(Question { label, asks, tolerance }: Question) -> Self {
        let rest =
            Self { label, tolerance: Some(tolerance).filter(|&it| it != USUAL_TOLERANCE), ..Self::default() };
        match asks {
            Asks::Predict(measurand) => Self { predict: Some(measurand), ..rest },
            Asks::Find(measurand) => Self { find: Some(measurand), ..rest },
            Asks::Value(target) => Self { value: Some(target), ..rest },
            Asks::Words => rest,
        }
    }
}

/// The short form of a question that asks for a prediction.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, rename = "Prediction")]
pub struct Prediction {
    #[serde(default)]
    label: String,
    measure: Named<Gauge>,
    #[serde(default)]
    stop: Stop,
}

impl From<Prediction> for Question {
    fn from(Prediction { label, measure, stop }: Prediction) -> Self {
        Self { label, ..Self::new(Asks::Predict(Measurand { measure, stop })) }
    }
}

impl Question {
    pub fn new(asks: Asks) -> Self {
        Self { label: String::new(), asks, tolerance: USUAL_TOLERANCE }
    }

    pub fn prediction(&self) -> Option<&Measurand> {
        if let Asks::Predict(measurand) = &self.asks { Some(measurand) } else { None }
    }

    pub fn measurand(&self) -> Option<&Measurand> {
        if let Asks::Predict(measurand) | Asks::Find(measurand) = &self.asks { Some(measurand) } else { None }
    }

    /// What an answer is to. One for a number holds through a change of its wording.
    pub fn gist(&self) -> Self {
        let label = if self.asks == Asks::Words { self.label.clone() } else { String::new() };
        Self { label, ..Self::new(self.asks.clone()) }
    }

    pub(super) fn bind(&mut self, world: &World) -> Result<(), ValueError> {
        limits::fraction("tolerance", self.tolerance)?;
        match &mut self.asks {
            Asks::Predict(it) | Asks::Find(it) => it.measure.bind("measure", world).and(it.stop.check(world)),
            Asks::Value(target) => target.bind("value", world),
            Asks::Words => Ok(()),
        }
    }

    /// As [`Named::converted`].
    pub fn converted(&self, world: &World) -> Option<Self> {
        let asks = match &self.asks {
            Asks::Predict(measurand) => Asks::Predict(measurand.converted(world)?),
            Asks::Find(measurand) => Asks::Find(measurand.converted(world)?),
            Asks::Value(target) => Asks::Value(target.converted(world)?),
            Asks::Words => Asks::Words,
        };
        Some(Self { asks, ..self.clone() })
    }
}

/// A number that is drawn from each student's name, within a range.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "OwnValue")]
pub struct OwnValue {
    pub target: Named<Target>,
    pub from: f64,
    pub to: f64,
}

impl OwnValue {
    /// Whether the scene takes both ends of the range.
    pub fn check(&self, world: &World) -> Result<(), ValueError> {
        limits::finite("to − from", self.to - self.from)?;
        let Some(target) = self.target.get() else { return Ok(()) };
        [self.from, self.to].into_iter().try_for_each(|end| target.set(&mut world.clone(), end))
    }

    /// Whether `world` still has its target, and takes its range.
    pub fn is_of(&self, world: &World) -> bool {
        self.for_file(world).is_some()
    }

    pub(super) fn for_file(&self, world: &World) -> Option<Self> {
        let target = self.target.for_file(world)?;
        self.check(world).ok().map(|()| Self { target, ..*self })
    }
}
