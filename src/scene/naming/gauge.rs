//! What to measure of a run: a quantity at its end, such as `shot.x`, or over it, such as `max(shot.y)`.

use serde::Deserialize;
use serde::de::value::{Error, U32Deserializer};

use super::error::{NameError, advice};
use super::who::Who;
use crate::physics::World;
use crate::scene::errors::cause::excerpt;
use crate::scene::view::{Probe, Quantity};

#[derive(Clone, Debug, PartialEq)]
pub struct Gauge {
    pub probe: Probe,
    /// `None` takes the last value.
    pub statistic: Option<Statistic>,
}

/// One number for all the values of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Statistic {
    Max,
    Min,
    /// Over time.
    Mean,
    /// The mean time from one peak to the next, in s.
    Period,
}

impl Statistic {
    pub const ALL: [Self; 4] = [Self::Max, Self::Min, Self::Mean, Self::Period];

    /// As it is typed.
    pub fn name(self) -> &'static str {
        match self {
            Self::Max => "max",
            Self::Min => "min",
            Self::Mean => "mean",
            Self::Period => "period",
        }
    }
}

impl Gauge {
    /// From `WHO.QUANTITY`, alone or inside a statistic's brackets.
    pub fn parse(text: &str, world: &World) -> Result<Self, NameError> {
        let Some((function, inner)) = text.trim().strip_suffix(')').and_then(|text| text.split_once('('))
        else {
            return Ok(Self { probe: parse_probe(text, world)?, statistic: None });
        };
        let function = function.trim();
        let statistic = Statistic::ALL.into_iter().find(|known| known.name().eq_ignore_ascii_case(function));
        if statistic.is_none() {
            let names = Statistic::ALL.map(|statistic| statistic.name().to_owned());
            return Err(NameError::NoFunction { found: excerpt(function), advice: advice(function, &names) });
        }
        Ok(Self { probe: parse_probe(inner, world)?, statistic })
    }

    /// `None` if its body is gone.
    pub fn text(&self, world: &World) -> Option<String> {
        let probe = probe_text(&self.probe, world)?;
        Some(self.statistic.map_or(probe.clone(), |statistic| format!("{}({probe})", statistic.name())))
    }
}

fn parse_probe(text: &str, world: &World) -> Result<Probe, NameError> {
    Who::split(text, world, probes)
}

pub(super) fn probe_text(probe: &Probe, world: &World) -> Option<String> {
    let who = match &probe.body {
        Some(body) => Who::Body(body.id()?),
        None => Who::World,
    };
    let reads_back = |text: &str| parse_probe(text, world).is_ok_and(|read| read.body == probe.body);
    who.spell(&spelling(probe.quantity), world, reads_back)
}

/// Every quantity of that owner, by name.
pub(super) fn probes(who: Who) -> Vec<(String, Probe)> {
    // Serde knows the variants by number, so no second list has to follow the enum.
    let quantities =
        (0..).map_while(|place| Quantity::deserialize(U32Deserializer::<Error>::new(place)).ok());
    let probe = |quantity: Quantity| match who {
        Who::World if quantity.suits_the_world() => Some(Probe::of_world(quantity)),
        Who::Body(id) if quantity.suits_a_body() => Some(Probe::of_body(id, quantity)),
        _ => None,
    };
    quantities.filter_map(|quantity| Some((spelling(quantity), probe(quantity)?))).collect()
}

/// `angular_momentum` for `AngularMomentum`.
fn spelling(quantity: Quantity) -> String {
    let mut name = String::new();
    for letter in format!("{quantity:?}").chars() {
        if letter.is_uppercase() && !name.is_empty() {
            name.push('_');
        }
        name.push(letter.to_ascii_lowercase());
    }
    name
}
