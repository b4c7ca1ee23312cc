//! A number of a scene that can be set, such as `blue.mass` or `world.gravity.y`.
//!
//! The tables of `physics::properties` say which there are, so a new row is a new target.

use super::who::PARAMETERS;
use crate::physics::properties::link::OF_MOTOR;
use std::f64::consts::PI;
use std::ops::RangeInclusive;

use super::error::NameError;
use super::who::pick;
use crate::limits::{MAX_MAGNITUDE, MAX_SIZE, MIN_SIZE, ValueError};
use crate::physics::World;
use crate::physics::properties::parts::{HEADING, SPEED, WHOLE, parts};
use crate::physics::properties::target::{ENDS, POINT};
use crate::physics::properties::{BodyField, Field, ForceField, Kind, LinkField, Property, WorldField, body};
use crate::physics::script::{Target, Who};

impl Target {
    /// From `WHO.FIELD`.
    pub fn parse(text: &str, world: &World) -> Result<Self, NameError> {
        Who::split(text, world, |who| Self::known(who, world))
    }

    /// From a field such as `mass` or `gravity.y`.
    pub fn of(who: Who, field: &str, world: &World) -> Result<Self, NameError> {
        pick("it", field, Self::known(who, world))
    }

    /// Every target of that owner; none if it is gone.
    pub fn all(who: Who, world: &World) -> Vec<Self> {
        let keys = match who {
            Who::Parameter(name) => {
                world.parameter(&name).map_or_else(Vec::new, |_| vec![(PARAMETERS, true, usize::MAX)])
            }
            Who::World => numeric_keys::<WorldField>(|_| true),
            Who::Body(id) => numeric_keys::<BodyField>(|_| world.body(id).is_some()),
            Who::Link(id) => world.link(id).map_or_else(Vec::new, |link| {
                let mut keys = numeric_keys::<LinkField>(|property| (property.get)(link).is_some());
                keys.extend(ENDS.map(|key| (key, false, usize::MAX)));
                keys
            }),
            Who::Force(id) => world.force(id).map_or_else(Vec::new, |_| {
                [numeric_keys::<ForceField>(|_| true), vec![(POINT, false, usize::MAX)]].concat()
            }),
        };
        let names = |(key, is_number, row): (&'static str, bool, usize)| {
            let whole = Self { who, key, part: WHOLE, row };
            let mut names = vec![WHOLE];
            if !is_number {
                names = parts(&whole.value(world)).into_iter().map(|part| part.0).collect();
            }
            if key == body::VELOCITY.key {
                names.extend([SPEED, HEADING]);
            }
            names.into_iter().map(move |part| Self { part, ..whole })
        };
        keys.into_iter().flat_map(names).collect()
    }

    /// Every name of every target of that owner.
    pub(super) fn known(who: Who, world: &World) -> Vec<(String, Self)> {
        let all = Self::all(who, world);
        let long = all.iter().filter(|target| target.path() != target.field());
        all.iter()
            .map(|&target| (target.field(), target))
            .chain(long.map(|&target| (target.path(), target)))
            .collect()
    }

    /// As it is typed after the owner: `mass`, `vx`, `radius`, `gravity.y`.
    pub fn field(self) -> String {
        match (self.key, self.part) {
            _ if let Who::Parameter(name) = self.who => name.to_string(),
            (key, WHOLE) => key.to_owned(),
            ("vel", "x" | "y") => format!("v{}", self.part),
            ("pos" | "vel" | "shape", part) => part.to_owned(),
            _ => self.path(),
        }
    }

    /// The way to it through a file's brackets: `vel.x`, `shape.radius`, `motor.speed`.
    fn path(self) -> String {
        match (self.who, self.key, self.part) {
            (Who::Parameter(name), ..) => name.to_string(),
            (Who::Link(_), key, _) if OF_MOTOR.contains(&key) => format!("motor.{}", self.key),
            (_, key, WHOLE) => key.to_owned(),
            (_, _, SPEED | HEADING) => self.part.to_owned(),
            (_, key, part) => format!("{key}.{part}"),
        }
    }

    /// `None` if its owner is gone, or no longer has it.
    pub fn text(self, world: &World) -> Option<String> {
        let text = self.who.spell(&self.field(), world, |text| Self::parse(text, world) == Ok(self))?;
        Self::all(self.who, world).contains(&self).then_some(text)
    }

    /// SI; empty for a pure number.
    pub fn unit(self) -> &'static str {
        self.unit_and_range().0
    }

    /// The values that it may take. A heading may take any, and has one turn here.
    pub fn range(self) -> RangeInclusive<f64> {
        self.unit_and_range().1
    }

    fn unit_and_range(self) -> (&'static str, RangeInclusive<f64>) {
        fn of<F: Field>(row: usize) -> Option<(&'static str, RangeInclusive<f64>)> {
            let property = F::TABLE.get(row)?;
            matches!(property.kind, Kind::Number | Kind::Vector)
                .then(|| (property.unit, property.range.clone()))
        }
        let listed = match self.who {
            Who::World => of::<WorldField>(self.row),
            Who::Parameter(_) => Some(("", f64::MIN..=f64::MAX)),
            Who::Body(_) => of::<BodyField>(self.row),
            Who::Link(_) => of::<LinkField>(self.row),
            Who::Force(_) => of::<ForceField>(self.row),
        };
        match (self.key, self.part) {
            (_, SPEED) => ("m/s", 0.0..=MAX_MAGNITUDE),
            (_, HEADING) => ("rad", -PI..=PI),
            ("shape", _) => ("m", MIN_SIZE..=MAX_SIZE),
            ("water", "density") => (body::DENSITY.unit, body::DENSITY.range),
            ("water", "damping") => (body::DAMPING.unit, body::DAMPING.range),
            _ => listed.unwrap_or(("m", -MAX_MAGNITUDE..=MAX_MAGNITUDE)),
        }
    }

    /// Whether each replaces the other: a body has a mass or a density, and an inertia or its factor.
    pub fn conflicts_with(self, other: Self) -> bool {
        let rivals = [[body::MASS.key, body::DENSITY.key], [body::INERTIA.key, body::INERTIA_FACTOR.key]];
        self.who == other.who
            && rivals.iter().any(|keys| keys.contains(&self.key) && keys.contains(&other.key))
    }

    /// Sets several, so that their order does not matter unless two say the same thing.
    pub fn set_all(settings: &[(Self, f64)], world: &mut World) -> Result<(), (Self, ValueError)> {
        // A body at rest keeps no heading, so that comes after its speed.
        let (headings, others): (Vec<_>, Vec<_>) =
            settings.iter().partition(|(target, _)| target.part == HEADING);
        // A lower bound may pass the old upper one, and fit once that is set too.
        let refused: Vec<(Self, f64)> = others
            .into_iter()
            .chain(headings)
            .filter(|(target, number)| target.set(world, *number).is_err())
            .collect();
        refused
            .into_iter()
            .try_for_each(|(target, number)| target.set(world, number).map_err(|error| (target, error)))
    }
}

/// The keys of the properties that `exist` and may hold numbers, whether each is a plain number, and its row.
fn numeric_keys<F: Field>(exists: impl Fn(&Property<F>) -> bool) -> Vec<(&'static str, bool, usize)> {
    let rows = F::TABLE.iter().enumerate().filter(|(_, property)| exists(property));
    rows.map(|(row, property)| (property.key, property.kind == Kind::Number, row)).collect()
}
