//! Links as a file spells them, with the names and defaults that only the loaded bodies can settle.

use crate::limits::ValueError;
use crate::physics::properties::link::OF_MOTOR;
use crate::words::tr;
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
        strength: Option<f64>,
    },
    Rod {
        a: EndRecord,
        b: EndRecord,
        length: Option<f64>,
        drums: Option<Point>,
        strength: Option<f64>,
    },
    Rope {
        a: EndRecord,
        b: EndRecord,
        length: Option<f64>,
        drums: Option<Point>,
        strength: Option<f64>,
    },
    Pin {
        a: EndRecord,
        b: Option<EndRecord>,
        motor: Option<MotorRecord>,
        min: Option<f64>,
        max: Option<f64>,
        stiffness: Option<f64>,
        damping: Option<f64>,
        angle: Option<f64>,
        strength: Option<f64>,
    },
    Weld {
        a: EndRecord,
        b: Option<EndRecord>,
        angle: Option<f64>,
        strength: Option<f64>,
    },
    Pulley {
        a: EndRecord,
        b: EndRecord,
        over: Pulleys,
        length: Option<f64>,
        strength: Option<f64>,
    },
    Slider {
        a: EndRecord,
        b: Option<EndRecord>,
        axis: Point,
        min: Option<f64>,
        max: Option<f64>,
        turns: Option<bool>,
        angle: Option<f64>,
        motor: Option<LinearMotorRecord>,
        strength: Option<f64>,
    },
    Gear {
        a: EndRecord,
        b: EndRecord,
        ratio: Option<f64>,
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

#[derive(Deserialize)]
#[serde(rename = "Motor", deny_unknown_fields)]
pub struct LinearMotorRecord {
    speed: f64,
    force: f64,
    key: Option<KeyName>,
    back_key: Option<KeyName>,
}

impl From<LinearMotorRecord> for Motor {
    fn from(LinearMotorRecord { speed, force, key, back_key }: LinearMotorRecord) -> Self {
        MotorRecord { speed, torque: force, key, back_key }.into()
    }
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
                key if OF_MOTOR.contains(&key) => Fault::from(error).inside("motor"),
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

    pub fn link(&self, record: LinkRecord) -> Result<Link, Fault> {
        let between = |a: End, b: End| self.frame(a).angle - self.frame(b).angle;
        let (link, strength) = match record {
            LinkRecord::Spring { a, b, stiffness, length, damping, pushes_only, strength } => {
                let (a, b, length, _) = self.span(a, b, length, None)?;
                let (damping, pushes_only) = (damping.unwrap_or(0.0), pushes_only.unwrap_or(false));
                (Link::new(a, b, LinkKind::Spring { stiffness, length, damping, pushes_only }), strength)
            }
            LinkRecord::Rod { a, b, length, drums, strength } => {
                let (a, b, length, drums) = self.span(a, b, length, drums)?;
                (Link::wound_rod(a, b, length, drums), strength)
            }
            LinkRecord::Rope { a, b, length, drums, strength } => {
                let (a, b, length, drums) = self.span(a, b, length, drums)?;
                (Link::wound_rope(a, b, length, drums), strength)
            }
            LinkRecord::Pin { a, b, motor, min, max, stiffness, damping, angle, strength } => {
                let (a, b) = self.joint(a, b)?;
                let (stiffness, damping, angle) =
                    (stiffness.unwrap_or(0.0), damping.unwrap_or(0.0), angle.unwrap_or(between(a, b)));
                (
                    Link::new(
                        a,
                        b,
                        LinkKind::Pin { motor: motor.map(Motor::from), min, max, stiffness, damping, angle },
                    ),
                    strength,
                )
            }
            LinkRecord::Weld { a, b, angle, strength } => {
                let (a, b) = self.joint(a, b)?;
                (Link::weld(a, b, angle.unwrap_or(between(a, b))), strength)
            }
            LinkRecord::Pulley { a, b, over: Pulleys(over), length, strength } => {
                let (a, b) = (self.end("a", a)?, self.end("b", b)?);
                let legs = self.position(a).distance(over[0]) + self.position(b).distance(over[1]);
                (Link::pulley(a, b, over, length.unwrap_or(legs + over[0].distance(over[1]))), strength)
            }
            LinkRecord::Slider { a, b, axis: Point(axis), min, max, turns, angle, motor, strength } => {
                let ((a, b), turns) = (self.joint(a, b)?, turns.unwrap_or(false));
                let angle = angle.unwrap_or(if turns { 0.0 } else { between(a, b) });
                (
                    Link::new(
                        a,
                        b,
                        LinkKind::Slider { axis, min, max, turns, angle, motor: motor.map(Motor::from) },
                    ),
                    strength,
                )
            }
            LinkRecord::Gear { a, b, ratio } => {
                let (a, b) = (self.end("a", a)?, self.end("b", b)?);
                let radius = |end: End| self.world.body(end.body?)?.disc_radius();
                let ratio = ratio.or_else(|| Some(radius(a)? / radius(b)?));
                (
                    Link::gear(a, b, ratio.ok_or_else(|| ValueError::new("ratio", tr!(ratio_needs_discs)))?),
                    None,
                )
            }
        };
        Ok(Link { strength, ..link })
    }

    /// Two ends, the length that is given or else the span between them, and their drums.
    fn span(
        &self,
        a: EndRecord,
        b: EndRecord,
        length: Option<f64>,
        drums: Option<Point>,
    ) -> Result<(End, End, f64, [f64; 2]), Fault> {
        let (a, b, drums) = (
            self.end("a", a)?,
            self.end("b", b)?,
            limits::vector("drums", drums.unwrap_or_default().0)?.to_array(),
        );
        let (rope, poses) = (Link::wound_rope(a, b, 0.0, drums), [a, b].map(|end| self.frame(end)));
        let length = length.map_or_else(|| rope.check_drums(poses).map(|()| rope.tangent(poses).span), Ok)?;
        Ok((a, b, length, drums))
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
