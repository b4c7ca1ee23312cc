//! The names in a scene's formulas: what they stand for, and how they are spelled again.

use super::error::{NameError, advice};
use super::quantities::{self, spelling};
use crate::formula::{self, Angles, Formula, Mistake};
use crate::geometry::Shape;
use crate::limits::ValueError;
use crate::physics::script::{ParameterName, State, Subject, Target, Typed, Variable, Who};
use crate::physics::{Body, Quantity, World};
use crate::scene::errors::cause::excerpt;
use crate::words::tr;

/// Stands for whatever has been deleted, and has no value.
const GONE: &str = "deleted";
const IT: &str = "it.";

/// Where a formula stands, which decides what it may name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Force,
    Potential,
    Motion,
    Condition,
    Action,
    /// A label, a plot or a measure.
    View,
}

impl Scope {
    /// The names that need no owner here.
    pub fn bare_names(self, world: &World) -> Vec<(String, Variable)> {
        let own = State::ALL.map(|(state, name)| (name.to_owned(), Variable::State(Subject::It, state)));
        let own = own.into_iter().filter(|_| matches!(self, Self::Force | Self::Potential));
        let parameters = world
            .script()
            .parameters
            .iter()
            .flat_map(|parameter| Target::all(Who::Parameter(parameter.0), world));
        own.chain([("t".to_owned(), Variable::Time)])
            .chain(parameters.map(|target| (target.field(), Variable::Value(target, false))))
            .collect()
    }

    /// Why it may not be named here, if so.
    pub fn refusal(self, variable: Variable) -> Option<&'static str> {
        let quantity = if let Variable::Quantity(_, quantity) = variable { quantity } else { Quantity::Time };
        match (self, variable) {
            (Self::View, _)
            | (_, Variable::Gone | Variable::Value(Target { who: Who::Parameter(_), .. }, _))
            | (Self::Motion, Variable::Time) => None,
            (
                Self::Potential,
                Variable::State(Subject::It, State::X | State::Y | State::Theta | State::Mass),
            ) => None,
            (Self::Potential, _) => Some(tr!(potential_names_only)),
            (Self::Motion, _) => Some(tr!(motion_names_only)),
            _ if matches!(quantity, Quantity::Pressure | Quantity::Error) => Some(tr!(only_for_instruments)),
            (Self::Force, _) if quantity.is_force() || matches!(quantity, Quantity::Ax | Quantity::Ay) => {
                Some(tr!(force_of_forces))
            }
            _ => None,
        }
    }
}

/// Every name of that owner's quantities and values.
pub fn known(who: Who, world: &World) -> Vec<(String, Variable)> {
    let subject = if let Who::Body(id) = who { Some(Subject::Body(id)) } else { None };
    let states = subject.into_iter().flat_map(|subject| {
        State::ALL.map(|(state, name)| (name.to_owned(), Variable::State(subject, state)))
    });
    let measured =
        quantities::of(who).map(|quantity| (spelling(quantity), Variable::Quantity(subject, quantity)));
    let values =
        Target::known(who, world).into_iter().map(|(name, target)| (name, Variable::Value(target, false)));
    let mut known: Vec<(String, Variable)> = Vec::new();
    for (name, variable) in states.chain(measured).chain(values) {
        if known.iter().all(|other| other.0 != name) {
            known.push((
                name,
                if variable == Variable::Quantity(None, Quantity::Time) { Variable::Time } else { variable },
            ));
        }
    }
    known
}

/// What `find` makes of a name such as `it.x`, whatever shape "it" will have. `None` for any other name.
fn of_it<T>(name: &str, find: impl Fn(&World) -> Result<T, NameError>) -> Option<Result<T, NameError>> {
    let with = |shape: Shape| {
        let (mut world, mut body) = (World::new(), Body::new(shape));
        body.set_name(Some("it"));
        _ = world.add_body(body);
        find(&world)
    };
    name.trim().starts_with(IT).then(|| {
        with(Shape::default())
            .or_else(|error| Shape::rectangle(1.0, 1.0).ok().and_then(|shape| with(shape).ok()).ok_or(error))
    })
}

/// The target of a trigger's `Set`, and whether it is one of "it".
pub fn target(name: &str, world: &World) -> Result<(Target, bool), NameError> {
    match of_it(name, |stand_in| Target::parse(name, stand_in)) {
        Some(found) => Ok((found?, true)),
        None if let Ok(parameter) = ParameterName::from(name.trim())
            && let [target] = Target::all(Who::Parameter(parameter), world)[..] =>
        {
            Ok((target, false))
        }
        None => Ok((Target::parse(name, world)?, false)),
    }
}

/// `None` if its owner is gone.
pub fn target_text(target: Target, is_of_it: bool, world: &World) -> Option<String> {
    match target.text(world) {
        _ if is_of_it => Some(format!("{IT}{}", target.field())),
        Some(text)
            if text.starts_with(IT)
                && let Who::Body(id) = target.who =>
        {
            Some(format!("bodies[{}].{}", world.body_place(id)?, target.field()))
        }
        text => text,
    }
}

fn variable(name: &str, scope: Scope, world: &World) -> Result<Variable, String> {
    let within = |world: &World| Who::split(name, world, |who| known(who, world));
    let found = match of_it(name, within).filter(|_| matches!(scope, Scope::Action | Scope::Force)) {
        Some(found) => found.map(|variable| match variable {
            Variable::State(_, state) => Variable::State(Subject::It, state),
            Variable::Quantity(_, quantity) => Variable::Quantity(Some(Subject::It), quantity),
            Variable::Value(target, _) => Variable::Value(target, true),
            other => other,
        }),
        None if name.contains('.') => within(world),
        None if name == GONE => Ok(Variable::Gone),
        None => {
            let bare = scope.bare_names(world);
            let unknown = || {
                let names = bare
                    .iter()
                    .map(|known| known.0.clone())
                    .chain(formula::function_names().map(str::to_owned));
                let is_body = world.bodies().iter().any(|body| body.name() == Some(name));
                let advice = if is_body {
                    tr!(did_you_mean, near = format!("{name}.x"))
                } else {
                    advice(name, &names.collect::<Vec<_>>())
                };
                tr!(formula_unknown_name, name = excerpt(name), advice)
            };
            Ok(bare.iter().find(|known| known.0 == name).ok_or_else(unknown)?.1)
        }
    };
    let found = found.map_err(|error| error.to_string())?;
    scope
        .refusal(found)
        .map_or(Ok(found), |cause| Err(tr!(formula_may_not_name, name = excerpt(name), cause)))
}

pub fn read(text: &str, scope: Scope, world: &World) -> Result<Typed, Mistake> {
    Formula::read(text, Angles::Radians, |name| variable(name, scope, world))
}

/// As it was typed, with the names that things have now.
pub fn spell(formula: &Typed, world: &World) -> String {
    formula.spelled(|&meant, typed| {
        let reads_back =
            |name: &str| !name.starts_with(IT) && variable(name, Scope::View, world) == Ok(meant);
        let (who, field) = match meant {
            Variable::Gone => return GONE.to_owned(),
            _ if reads_back(typed) => return typed.to_owned(),
            Variable::State(Subject::Body(id), state) => {
                (Who::Body(id), State::ALL[state as usize].1.to_owned())
            }
            Variable::Quantity(Some(Subject::Body(id)), quantity) => (Who::Body(id), spelling(quantity)),
            Variable::Value(target, false) => (target.who, target.field()),
            _ => return typed.to_owned(),
        };
        who.spell(&field, world, reads_back)
            .filter(|name| reads_back(name))
            .unwrap_or_else(|| GONE.to_owned())
    })
}

/// A name that a parameter may have.
pub fn parameter_name(name: &str) -> Result<ParameterName, ValueError> {
    let is_taken = ["t", GONE].contains(&name) || State::ALL.iter().any(|state| state.1 == name);
    let fits = formula::is_plain_name(name) && !name.contains(['.', '[']) && !is_taken;
    ParameterName::from(name)
        .ok()
        .filter(|_| fits)
        .ok_or_else(|| ValueError::new("parameters", tr!(bad_parameter_name, name = excerpt(name))))
}
