//! Edits of parameters, formulas and triggers.

use std::sync::Arc;

use crate::limits::{self, MAX_PARAMETERS, MAX_TRIGGERS, ValueError};
use crate::physics::script::{Drive, Law, ParameterName, Script, Trigger, Who};
use crate::physics::{BodyId, ForceId, World};
use crate::scene::sections::script;
use crate::words::tr;

#[derive(Clone, Debug, PartialEq)]
pub enum ScriptEdit {
    /// `None` takes it away.
    Parameter(ParameterName, Option<f64>),
    Law(ForceId, Law),
    Drive(BodyId, Drive),
    /// As the start has them.
    Triggers(Vec<Trigger>),
}

impl ScriptEdit {
    pub fn check(&self, script: &Script) -> Result<(), ValueError> {
        match self {
            Self::Parameter(name, Some(_))
                if script.parameters.len() == MAX_PARAMETERS && script.parameter(name).is_none() =>
            {
                Err(ValueError::new("parameters", tr!(too_many_in_view, most = MAX_PARAMETERS)))
            }
            Self::Parameter(_, Some(value)) => limits::finite("parameters", *value).map(drop),
            Self::Triggers(triggers) if triggers.len() > MAX_TRIGGERS => {
                Err(ValueError::new("triggers", tr!(too_many_in_view, most = MAX_TRIGGERS)))
            }
            Self::Triggers(triggers) => triggers.iter().try_for_each(script::check),
            _ => Ok(()),
        }
    }

    /// Makes these, and returns those that reverse them.
    pub fn make_all(edits: &[Self], world: &mut World) -> Vec<Self> {
        let mut script = world.script().clone();
        let mut reverse: Vec<Self> = edits.iter().map(|edit| edit.make(&mut script)).collect();
        world.set_script(script);
        reverse.reverse();
        reverse
    }

    fn make(&self, script: &mut Script) -> Self {
        let old = self.read(script);
        match self.clone() {
            Self::Parameter(name, value) => script.set_parameter(name, value),
            Self::Law(id, law) => script.set_law(id, law),
            Self::Drive(id, drive) => script.set_drive(id, drive),
            Self::Triggers(triggers) => script.triggers = Arc::new(triggers),
        }
        old
    }

    /// What it would replace.
    pub fn read(&self, script: &Script) -> Self {
        match *self {
            Self::Parameter(name, _) => Self::Parameter(name, script.parameter(&name)),
            Self::Law(id, _) => {
                Self::Law(id, script.laws.get(&id).map(|law| Law::clone(law)).unwrap_or_default())
            }
            Self::Drive(id, _) => Self::Drive(id, script.drives.get(&id).cloned().unwrap_or_default()),
            Self::Triggers(_) => Self::Triggers(script.triggers.to_vec()),
        }
    }

    /// What gives the copies of `part`'s bodies and forces their formulas. `copies` pairs each owner with its copy.
    pub fn for_copies(part: &World, copies: &[(Who, Who)], world: &World) -> Vec<Self> {
        let (mut source, mut copied) = (
            part.script().clone(),
            Script { parameters: world.script().parameters.clone(), ..Script::default() },
        );
        Arc::make_mut(&mut source.laws).retain(|&id, _| part.force(id).is_some());
        Arc::make_mut(&mut source.drives).retain(|&id, _| part.body(id).is_some());
        copied.take_from(&source, |who| {
            Some(copies.iter().find(|pair| pair.0 == who).map_or(who, |pair| pair.1))
        });
        let parameters = copied
            .parameters
            .iter()
            .skip(world.script().parameters.len())
            .map(|&(name, value)| Self::Parameter(name, Some(value)));
        let laws = copied.laws.iter().map(|(&id, law)| Self::Law(id, Law::clone(law)));
        parameters
            .chain(laws)
            .chain(copied.drives.iter().map(|(&id, drive)| Self::Drive(id, drive.clone())))
            .collect()
    }
}

/// The triggers that a run should have after an edit of its `start`. Each keeps its count in `now`, unless it is new.
pub fn triggers_after_edit(start: &World, now: &World) -> Vec<Trigger> {
    let (mut triggers, mut old) = (start.armed_triggers(), now.script().triggers.to_vec());
    let same_count = triggers.len() == old.len();
    for trigger in &mut triggers {
        let place = old
            .iter()
            .position(|old| old.when == trigger.when)
            .or(same_count.then_some(0))
            .filter(|&place| place < old.len());
        trigger.done = place.map_or(0, |place| old.remove(place).done);
    }
    triggers
}
