//! What to measure of a run: a quantity at its end, such as `shot.x`, or over it, such as `max(shot.y)`.

use super::quantities::{self, spelling};
use super::variables::{self, Scope};
use crate::formula::{Mistake, Problem};

use super::error::{NameError, advice};
use crate::physics::World;
use crate::physics::script::Who;
use crate::scene::errors::cause::excerpt;
use crate::scene::view::Probe;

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
        let whole = || parse_probe(text, world).map(|probe| Self { probe, statistic: None });
        if statistic.is_some() {
            return parse_probe(inner, world)
                .map(|probe| Self { probe, statistic })
                .or_else(|error| whole().map_err(|_| error));
        }
        whole().map_err(|error| match error {
            NameError::Formula(Mistake { problem: Problem::UnknownName { name, .. }, .. })
                if name == function =>
            {
                let names = Statistic::ALL.map(|statistic| statistic.name().to_owned());
                NameError::NoFunction { found: excerpt(function), advice: advice(function, &names) }
            }
            error => error,
        })
    }

    /// `None` if its body is gone.
    pub fn text(&self, world: &World) -> Option<String> {
        let probe = probe_text(&self.probe, world)?;
        Some(self.statistic.map_or(probe.clone(), |statistic| format!("{}({probe})", statistic.name())))
    }
}

/// A quantity, or else a formula.
fn parse_probe(text: &str, world: &World) -> Result<Probe, NameError> {
    Who::split(text, world, probes).or_else(|error| or_formula(text, world, error))
}

/// The formula that `text` is, if it names anything. Otherwise the `error` of reading it as one name.
pub(super) fn or_formula(text: &str, world: &World, error: NameError) -> Result<Probe, NameError> {
    match variables::read(text.trim(), Scope::View, world) {
        Ok(formula) if !formula.variables().is_empty() => Ok(Probe::of_formula(formula)),
        Err(mistake) if text.contains(['+', '*', '/', '^', '(', '{']) || text.contains(" - ") => {
            Err(NameError::Formula(mistake))
        }
        _ => Err(error),
    }
}

pub(super) fn probe_text(probe: &Probe, world: &World) -> Option<String> {
    let who = match &probe.body {
        _ if let Some(formula) = probe.formula() => return Some(variables::spell(formula, world)),
        Some(body) => Who::Body(body.id()?),
        None => Who::World,
    };
    let reads_back = |text: &str| parse_probe(text, world).is_ok_and(|read| read.body == probe.body);
    who.spell(&spelling(probe.quantity), world, reads_back)
}

/// Every quantity of that owner, by name.
pub(super) fn probes(who: Who) -> Vec<(String, Probe)> {
    let probe = |quantity| {
        if let Who::Body(id) = who { Probe::of_body(id, quantity) } else { Probe::of_world(quantity) }
    };
    quantities::of(who).map(|quantity| (spelling(quantity), probe(quantity))).collect()
}
