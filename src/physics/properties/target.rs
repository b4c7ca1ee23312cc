//! Reads and sets any one number of a world.

use super::parts::{part, with_part};
use super::table::{Field, Property, Unset};
use super::value::Value;
use super::{BodyField, ForceField, LinkField, WorldField, body};
use crate::limits::ValueError;
use crate::physics::script::{ParameterName, Target, Who};
use crate::physics::{Body, BodyId, Force, ForceId, Link, LinkId, World};
use crate::words::tr;

/// Where a link is fastened. The tables leave these out.
pub const ENDS: [&str; 2] = ["a.at", "b.at"];

/// The same for a force.
pub const POINT: &str = "on.at";

/// The change that gives a target a value.
#[derive(Clone, Debug, PartialEq)]
pub enum Assignment {
    World(WorldField),
    Body(BodyId, BodyField),
    Link(LinkId, Link),
    Force(ForceId, Force),
    Parameter(ParameterName, f64),
}

impl Target {
    /// The number that is in effect, whether it was given, inherited or derived. `None` for one
    /// that is left out, such as the `end` of a lasting force.
    pub fn get(self, world: &World) -> Option<f64> {
        part(&self.value(world), self.part)
    }

    /// All of its property, as it is in effect.
    pub fn value(self, world: &World) -> Value {
        let value = match self.who {
            Who::World => Some(of_world(self.key, world)),
            Who::Parameter(name) => world.parameter(&name).map(Value::Number),
            Who::Body(id) => world.body(id).map(|body| in_effect(self.key, body, world)),
            Who::Link(id) => world.link(id).map(|link| match ENDS.iter().position(|&end| end == self.key) {
                Some(end) => Value::Vector([link.a, link.b][end].at),
                None => LinkField::TABLE[self.row].value(link),
            }),
            Who::Force(id) => world.force(id).map(|force| match self.key {
                POINT => Value::Vector(force.on.at),
                key => given::<ForceField>(key, force),
            }),
        };
        value.unwrap_or(Value::Unset)
    }

    /// Whether its body's `motion` decides it.
    fn is_driven(self, world: &World) -> bool {
        let axis = match (self.key, self.part) {
            ("pos" | "vel", "x") => 0,
            ("pos" | "vel", "y") => 1,
            ("theta" | "omega", _) => 2,
            _ => return false,
        };
        matches!(self.who, Who::Body(id) if world.script().drives.get(&id).is_some_and(|drive| drive.0[axis].is_some()))
    }

    /// The change that would give it that number. The world may yet refuse it.
    pub fn assignment(self, world: &World, number: f64) -> Result<Assignment, ValueError> {
        if self.is_driven(world) {
            return Err(ValueError::new(self.key, tr!(set_by_motion)));
        }
        let missing = || ValueError::new(self.key, tr!(no_longer_in_scene));
        let value = with_part(&self.value(world), self.part, number)?.ok_or_else(missing)?;
        Ok(match self.who {
            Who::Parameter(name) => Assignment::Parameter(name, number),
            Who::World => Assignment::World(field(self.key, value).ok_or_else(missing)?),
            Who::Body(id) => Assignment::Body(id, field(self.key, value).ok_or_else(missing)?),
            Who::Link(id) => {
                let mut link = *world.link(id).ok_or_else(missing)?;
                match (ENDS.iter().position(|&end| end == self.key), value) {
                    (Some(end), Value::Vector(at)) => [&mut link.a, &mut link.b][end].at = at,
                    (_, value) => {
                        (LinkField::TABLE[self.row].with)(value).ok_or_else(missing)?.write(&mut link)?
                    }
                }
                Assignment::Link(id, link)
            }
            Who::Force(id) => {
                let mut force = *world.force(id).ok_or_else(missing)?;
                match (self.key, value) {
                    (POINT, Value::Vector(at)) => force.on.at = at,
                    (key, value) => field::<ForceField>(key, value).ok_or_else(missing)?.write(&mut force)?,
                }
                Assignment::Force(id, force)
            }
        })
    }

    /// Gives it that number, or refuses and changes nothing.
    pub fn set(self, world: &mut World, number: f64) -> Result<(), ValueError> {
        match self.assignment(world, number)? {
            Assignment::World(field) => field.write(world),
            Assignment::Parameter(name, value) => world.set_parameter(name, Some(value)),
            Assignment::Body(id, field) => {
                field.write(world.body_mut(id).ok_or_else(|| ValueError::new("body", tr!(not_in_world)))?)
            }
            Assignment::Link(id, link) => world.set_link(id, link),
            Assignment::Force(id, force) => world.set_force(id, force),
        }
    }
}

impl World {
    /// Whether it holds that owner.
    pub(crate) fn has(&self, who: Who) -> bool {
        match who {
            Who::World => true,
            Who::Body(id) => self.body(id).is_some(),
            Who::Link(id) => self.link(id).is_some(),
            Who::Force(id) => self.force(id).is_some(),
            Who::Parameter(name) => self.parameter(&name).is_some(),
        }
    }
}

fn given<F: Field>(key: &str, owner: &F::Owner) -> Value {
    Property::<F>::named(key).map_or(Value::Unset, |property| property.value(owner))
}

fn field<F: Field>(key: &str, value: Value) -> Option<F> {
    (Property::<F>::named(key)?.with)(value)
}

fn of_world(key: &str, world: &World) -> Value {
    match given::<WorldField>(key, world) {
        Value::Unset if key == body::STATIC_FRICTION.key => Value::Number(world.settings().friction()),
        value => value,
    }
}

fn in_effect(key: &str, body: &Body, world: &World) -> Value {
    let is_inherited =
        Property::<BodyField>::named(key).is_some_and(|property| property.unset == Unset::Inherited);
    match given::<BodyField>(key, body) {
        Value::Unset if key == body::STATIC_FRICTION.key => {
            Value::Number(world.settings().pair_static_friction(body, None))
        }
        Value::Unset if is_inherited => of_world(key, world),
        Value::Unset if key == body::MASS.key => Value::Number(body.mass()),
        Value::Unset if key == body::DENSITY.key => Value::Number(body.density()),
        Value::Unset if key == body::INERTIA.key => Value::Number(body.inertia()),
        value => value,
    }
}
