//! Parameters, formulas and triggers as a file spells them.

use std::fmt;
use std::sync::Arc;

use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::links::Resolver;
use super::records::Record;
use crate::limits::{self, MAX_TRIGGERS, ValueError};
use crate::physics::properties::{BodyField, world};
use crate::physics::script::{Action, Drive, Law, Party, Script, Subject, Target, Trigger, Typed, When, Who};
use crate::physics::{BodyId, World};
use crate::scene::errors::cause::{Cause, excerpt};
use crate::scene::errors::explain::Fault;
use crate::scene::fields::{BodyReference, Counted, FormulaText, KeyName, MotionRecord};
use crate::scene::naming::variables::{self, Scope};
use crate::words::tr;

/// What waits for the bodies, links and forces that it names.
#[derive(Default)]
pub struct ScriptRecords {
    pub parameters: Parameters,
    /// With the places of their bodies and forces.
    pub motions: Vec<(usize, MotionRecord)>,
    pub laws: Vec<(usize, [Option<FormulaText>; 4])>,
    pub triggers: Vec<TriggerRecord>,
}

#[derive(Default)]
pub struct Parameters(Vec<(String, f64)>);

impl<'de> Deserialize<'de> for Parameters {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::default())
    }
}

impl<'de> Visitor<'de> for Parameters {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(tr!(expect_parameters))
    }

    fn visit_unit<E>(self) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(entry) = map.next_entry::<String, f64>()? {
            if self.0.len() == limits::MAX_PARAMETERS || self.0.iter().any(|known| known.0 == entry.0) {
                return Err(de::Error::custom(tr!(parameters_repeat, name = excerpt(&entry.0))));
            }
            self.0.push(entry);
        }
        Ok(self)
    }
}

#[derive(Deserialize)]
#[serde(rename = "Trigger", deny_unknown_fields)]
pub struct TriggerRecord {
    when: WhenRecord,
    then: Counted<ActionRecord>,
    times: Option<u64>,
    #[serde(default)]
    done: u64,
}

#[derive(Deserialize)]
enum WhenRecord {
    At(f64),
    Every(f64),
    Becomes(FormulaText),
    Hit(BodyReference, BodyReference),
    Enters(BodyReference),
    Key(KeyName),
}

#[derive(Deserialize)]
enum ActionRecord {
    Set(String, FormulaText),
    Copy(BodyReference),
    Add(Record<BodyField>),
    Remove(BodyReference),
    Cut(usize),
    Note(String, FormulaText),
    Stop,
}

impl ScriptRecords {
    pub fn add_to(self, world: &mut World) -> Result<(), Fault> {
        let mut script = Script::default();
        for (name, value) in self.parameters.0 {
            let checked = variables::parameter_name(&name)
                .and_then(|name| Ok((name, limits::finite("parameters", value)?)));
            script
                .parameters
                .push(checked.map_err(|error| Fault::from(error).in_section("parameters", None))?);
        }
        if script.parameters.len() + self.motions.len() + self.laws.len() + self.triggers.len() == 0 {
            return Ok(());
        }
        world.set_script(script.clone());
        let (reader, bodies, forces) = (
            Reader { resolver: Resolver::new(world), world },
            Vec::from_iter(world.body_ids()),
            Vec::from_iter(world.force_ids()),
        );
        for (place, motion) in self.motions {
            script.set_drive(
                bodies[place],
                reader
                    .drive(bodies[place], motion)
                    .map_err(|fault| fault.inside("motion").in_section("bodies", Some(place)))?,
            );
        }
        for (place, texts) in self.laws {
            let formulas = reader.formulas(texts, Law::KEYS, |key| {
                if key == Law::KEYS[3] { Scope::Potential } else { Scope::Force }
            });
            script.set_law(
                forces[place],
                Law::of(formulas.map_err(|fault| fault.in_section("forces", Some(place)))?),
            );
        }
        let triggers = self.triggers.into_iter().enumerate().map(|(place, record)| {
            let trigger = if place < MAX_TRIGGERS {
                reader.trigger(record)
            } else {
                Err(ValueError::new("triggers", tr!(too_many_in_view, most = MAX_TRIGGERS)).into())
            };
            trigger.map_err(|fault| fault.in_section("triggers", Some(place)))
        });
        script.triggers = Arc::new(triggers.collect::<Result<_, _>>()?);
        world.set_script(script);
        Ok(())
    }
}

struct Reader<'a> {
    world: &'a World,
    resolver: Resolver<'a>,
}

impl Reader<'_> {
    fn formula(
        &self,
        field: &'static str,
        FormulaText(text): FormulaText,
        scope: Scope,
    ) -> Result<Typed, Fault> {
        variables::read(&text, scope, self.world).map_err(|mistake| {
            let (formula, character) = (excerpt(&text), text[..mistake.place.start].chars().count() + 1);
            ValueError::new(field, tr!(has_wrong_formula, formula, character, cause = mistake.to_string()))
                .into()
        })
    }

    fn formulas<const N: usize>(
        &self,
        mut texts: [Option<FormulaText>; N],
        keys: [&'static str; N],
        scope: impl Fn(&str) -> Scope,
    ) -> Result<[Option<Typed>; N], Fault> {
        let mut formulas = [const { None }; N];
        for (place, key) in keys.into_iter().enumerate() {
            formulas[place] =
                texts[place].take().map(|text| self.formula(key, text, scope(key))).transpose()?;
        }
        Ok(formulas)
    }

    fn drive(&self, id: BodyId, MotionRecord { x, y, theta }: MotionRecord) -> Result<Drive, Fault> {
        if self.world.body(id).is_some_and(|body| body.mass().is_finite()) {
            return Err(ValueError::new("motion", tr!(motion_needs_infinite_mass)).into());
        }
        self.formulas([x, y, theta], Drive::KEYS, |_| Scope::Motion).map(Drive)
    }

    fn body(&self, field: &'static str, reference: &BodyReference) -> Result<BodyId, Fault> {
        self.resolver.body(reference).map_err(|cause: Cause| Fault::new(field, cause))
    }

    fn party(&self, reference: &BodyReference) -> Result<Party, Fault> {
        let name = if let BodyReference::Name(name) = reference { &**name } else { "" };
        match (name, self.body("when", reference)) {
            ("any", _) => Ok(Party::Any),
            ("walls", _) | ("wall", Err(_)) => Ok(Party::Wall),
            (_, body) => body.map(Party::Body),
        }
    }

    fn trigger(&self, TriggerRecord { when, then, times, done }: TriggerRecord) -> Result<Trigger, Fault> {
        let when = match when {
            WhenRecord::At(time) => When::At(time),
            WhenRecord::Every(period) => When::Every(period),
            WhenRecord::Becomes(condition) => {
                When::Becomes(self.formula("when", condition, Scope::Condition)?)
            }
            WhenRecord::Hit(a, b) => When::Hit(self.party(&a)?, self.party(&b)?),
            WhenRecord::Enters(gate) => When::Enters(self.body("when", &gate)?),
            WhenRecord::Key(KeyName(key)) => When::Key(key),
        };
        let then = then.0.into_iter().map(|action| self.action(action)).collect::<Result<_, _>>()?;
        let trigger = Trigger { when, then, times, done };
        Ok(check(&trigger).map(|()| trigger)?)
    }

    fn action(&self, record: ActionRecord) -> Result<Action, Fault> {
        let subject = |reference: BodyReference| match &reference {
            BodyReference::Name(name) if **name == *"it" => Ok(Subject::It),
            _ => self.body("then", &reference).map(Subject::Body),
        };
        Ok(match record {
            ActionRecord::Set(name, value) => {
                let (target, is_of_it) = variables::target(&name, self.world).map_err(|error| {
                    ValueError::new("then", tr!(names_nothing, error = error.to_string()))
                })?;
                Action::Set(target, is_of_it, self.formula("then", value, Scope::Action)?)
            }
            ActionRecord::Copy(body) => Action::Copy(subject(body)?),
            ActionRecord::Add(record) => {
                Action::Add(Box::new(record.into_body().map_err(|fault| fault.inside("then"))?))
            }
            ActionRecord::Remove(body) => Action::Remove(subject(body)?),
            ActionRecord::Cut(place) => {
                let missing =
                    || ValueError::new("then", tr!(not_among_links, place, count = self.world.links().len()));
                Action::Cut(self.world.link_ids().nth(place).ok_or_else(missing)?)
            }
            ActionRecord::Note(label, value) => {
                Action::Note(label.into(), self.formula("then", value, Scope::Action)?)
            }
            ActionRecord::Stop => Action::Stop,
        })
    }
}

/// Refuses a trigger that a file could not hold.
pub fn check(trigger: &Trigger) -> Result<(), ValueError> {
    match trigger.when {
        When::At(time) => drop(limits::finite("when", time)?),
        When::Every(period) => drop(limits::finite("when", limits::positive("when", period)?)?),
        _ => {}
    }
    let has_it = matches!(trigger.when, When::Hit(..) | When::Enters(_));
    let is_clock = |target: &Target| {
        target.who == Who::World
            && [world::TIME.key, world::RATE.key, world::TIME_SCALE.key].contains(&target.key)
    };
    let speaks_of_it = |formula: &Typed| formula.variables().iter().any(|variable| variable.is_of_it());
    trigger.then.iter().try_for_each(|action| match action {
        Action::Set(target, ..) if is_clock(target) => Err(ValueError::new("then", tr!(trigger_sets_clock))),
        Action::Set(_, true, _) | Action::Copy(Subject::It) | Action::Remove(Subject::It) if !has_it => {
            Err(ValueError::new("then", tr!(trigger_has_no_it)))
        }
        Action::Set(.., formula) | Action::Note(_, formula) if !has_it && speaks_of_it(formula) => {
            Err(ValueError::new("then", tr!(trigger_has_no_it)))
        }
        _ => Ok(()),
    })
}
