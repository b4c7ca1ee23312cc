//! Links as a file spells them, with the names and defaults that only the loaded bodies can settle.

use std::collections::HashMap;

use glam::DVec2;
use serde::Deserialize;

use crate::geometry::Pose;
use crate::limits;
use crate::physics::{Body, BodyId, End, Link, LinkKind, Motor, World};
use crate::scene::errors::cause::{Cause, excerpt};
use crate::scene::errors::explain::Fault;
use crate::scene::errors::suggest::nearest;
use crate::scene::fields::{BodyReference, KeyName, Point, Pulleys};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub enum LinkRecord {
    Spring {
        a: EndRecord,
        b: EndRecord,
        stiffness: f64,
        length: Option<f64>,
        damping: Option<f64>,
        pushes_only: Option<bool>,
    },
    Rod {
        a: EndRecord,
        b: EndRecord,
        length: Option<f64>,
    },
    Rope {
        a: EndRecord,
        b: EndRecord,
        length: Option<f64>,
    },
    Pin {
        a: EndRecord,
        b: Option<EndRecord>,
        motor: Option<MotorRecord>,
    },
    Weld {
        a: EndRecord,
        b: Option<EndRecord>,
        angle: Option<f64>,
    },
    Pulley {
        a: EndRecord,
        b: EndRecord,
        over: Pulleys,
        length: Option<f64>,
    },
    Slider {
        a: EndRecord,
        b: Option<EndRecord>,
        axis: Point,
        min: Option<f64>,
        max: Option<f64>,
        turns: Option<bool>,
        angle: Option<f64>,
    },
}

#[derive(Default, Deserialize)]
#[serde(rename = "End", deny_unknown_fields)]
pub struct EndRecord {
    body: Option<BodyReference>,
    at: Option<Point>,
}

#[derive(Deserialize)]
#[serde(rename = "Motor", deny_unknown_fields)]
pub struct MotorRecord {
    speed: f64,
    torque: f64,
    key: Option<KeyName>,
    back_key: Option<KeyName>,
}

impl From<MotorRecord> for Motor {
    fn from(record: MotorRecord) -> Self {
        let [key, back_key] = [record.key, record.back_key].map(|name| name.map(|KeyName(key)| key));
        Self::new(record.speed, record.torque).with_keys(key, back_key)
    }
}

/// The body that has each name, or `None` where several share it.
pub struct Names<'a>(HashMap<&'a str, Option<BodyId>>);

impl<'a> Names<'a> {
    pub fn of(world: &'a World) -> Self {
        let mut owners = HashMap::new();
        for (id, name) in
            world.body_ids().zip(world.bodies()).filter_map(|(id, body)| Some((id, body.name()?)))
        {
            owners.entry(name).and_modify(|owner| *owner = None).or_insert(Some(id));
        }
        Self(owners)
    }

    pub fn is_unique(&self, name: &str) -> bool {
        matches!(self.0.get(name), Some(Some(_)))
    }
}

/// Adds the links after the world's own.
pub fn add_all(records: Vec<LinkRecord>, world: &mut World) -> Result<(), Fault> {
    if records.is_empty() {
        return Ok(());
    }
    let bodies = world.clone();
    let resolver = Resolver::new(&bodies);
    for (place, record) in records.into_iter().enumerate() {
        let added = resolver.link(record).and_then(|link| {
            world.add_link(link).map_err(|error| match error.field() {
                "speed" | "torque" => Fault::from(error).inside("motor"),
                _ => Fault::from(error),
            })
        });
        added.map_err(|fault| fault.in_section("links", Some(place)))?;
    }
    Ok(())
}

/// Finds the bodies that records name.
pub struct Resolver<'a> {
    world: &'a World,
    names: Names<'a>,
}

impl<'a> Resolver<'a> {
    pub fn new(world: &'a World) -> Self {
        Self { world, names: Names::of(world) }
    }

    fn link(&self, record: LinkRecord) -> Result<Link, Fault> {
        Ok(match record {
            LinkRecord::Spring { a, b, stiffness, length, damping, pushes_only } => {
                let (a, b, length) = self.span(a, b, length)?;
                let (damping, pushes_only) = (damping.unwrap_or(0.0), pushes_only.unwrap_or(false));
                Link::new(a, b, LinkKind::Spring { stiffness, length, damping, pushes_only })
            }
            LinkRecord::Rod { a, b, length } => {
                self.span(a, b, length).map(|(a, b, length)| Link::rod(a, b, length))?
            }
            LinkRecord::Rope { a, b, length } => {
                self.span(a, b, length).map(|(a, b, length)| Link::rope(a, b, length))?
            }
            LinkRecord::Pin { a, b, motor } => {
                let (a, b) = self.joint(a, b)?;
                Link::pin(a, b, motor.map(Motor::from))
            }
            LinkRecord::Weld { a, b, angle } => {
                let (a, b) = self.joint(a, b)?;
                Link::weld(a, b, angle.unwrap_or(self.frame(a).angle - self.frame(b).angle))
            }
            LinkRecord::Pulley { a, b, over: Pulleys(over), length } => {
                let (a, b) = (self.end("a", a)?, self.end("b", b)?);
                let legs = self.position(a).distance(over[0]) + self.position(b).distance(over[1]);
                Link::pulley(a, b, over, length.unwrap_or(legs + over[0].distance(over[1])))
            }
            LinkRecord::Slider { a, b, axis: Point(axis), min, max, turns, angle } => {
                let ((a, b), turns) = (self.joint(a, b)?, turns.unwrap_or(false));
                let angle =
                    angle.unwrap_or(if turns { 0.0 } else { self.frame(a).angle - self.frame(b).angle });
                Link::new(a, b, LinkKind::Slider { axis, min, max, turns, angle })
            }
        })
    }

    /// Two ends, and the length that is given or else their distance.
    fn span(&self, a: EndRecord, b: EndRecord, length: Option<f64>) -> Result<(End, End, f64), Fault> {
        let (a, b) = (self.end("a", a)?, self.end("b", b)?);
        Ok((a, b, length.unwrap_or(self.position(a).distance(self.position(b)))))
    }

    /// Two ends, of which `b` lies on `a` unless it says where it is.
    fn joint(&self, a: EndRecord, b: Option<EndRecord>) -> Result<(End, End), Fault> {
        let b = b.unwrap_or_default();
        let follows_a = b.at.is_none();
        let (a, mut b) = (self.end("a", a)?, self.end("b", b)?);
        if follows_a {
            b.at = self.frame(b).to_local(self.position(a));
        }
        Ok((a, b))
    }

    pub fn end(&self, field: &'static str, record: EndRecord) -> Result<End, Fault> {
        let at = limits::vector("at", record.at.map_or(DVec2::ZERO, |at| at.0));
        let at = at.map_err(|error| Fault::from(error).inside(field))?;
        let Some(reference) = record.body else { return Ok(End::fixed(at)) };
        let body = self.body(&reference).map_err(|cause| Fault::new("body", cause).inside(field))?;
        Ok(End::on(body, at))
    }

    pub fn body(&self, reference: &BodyReference) -> Result<BodyId, Cause> {
        match reference {
            &BodyReference::Place(place) => {
                let count = self.world.bodies().len();
                (usize::try_from(place).ok().and_then(|place| self.world.body_id(place)))
                    .ok_or(Cause::NoBodyAt { place, count })
            }
            BodyReference::Name(name) => match self.names.0.get(&**name) {
                Some(&Some(id)) => Ok(id),
                Some(None) => Err(Cause::SeveralBodiesNamed(excerpt(name))),
                None => {
                    let names: Vec<&str> = self.world.bodies().iter().filter_map(Body::name).collect();
                    Err(Cause::NoBodyNamed { name: excerpt(name), near: nearest(name, &names).map(excerpt) })
                }
            },
        }
    }

    /// The frame that an end's `at` is in.
    fn frame(&self, end: End) -> Pose {
        end.body.and_then(|id| self.world.body(id)).map(Body::pose).unwrap_or_default()
    }

    fn position(&self, end: End) -> DVec2 {
        self.frame(end).to_world(end.at)
    }
}
