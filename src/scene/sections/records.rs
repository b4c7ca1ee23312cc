//! The world, a body and a lesson as a file spells them, and what the engine makes of each.
//!
//! The tables of `physics::properties` say which fields there are; this file reads each kind of value.

use crate::geometry::{Part, Pose};
use crate::scene::fields::MotionRecord;
use std::fmt;
use std::marker::PhantomData;

use glam::DVec2;
use serde::Deserialize;
use serde::de::{self, Deserializer, MapAccess, Visitor};

use super::pictures::SkinRecord;
use crate::geometry::{BoundingBox, Shape};
use crate::limits::ValueError;
use crate::physics::properties::{BodyField, Field, Kind, Property, Unset, Value, WorldField, body};
use crate::physics::{Body, Mode, Water, World};
use crate::scene::document::Lesson;
use crate::scene::errors::cause::Cause;
use crate::scene::errors::explain::Fault;
use crate::scene::fields::{Bends, Colour, Corners, Counted, KeyName, Numbers, Point, Pulleys};
use crate::words::tr;

/// The radius of a `Segment` or a `Track` that gives none, in m.
pub const SEGMENT_RADIUS: f64 = 0.05;

/// The fields that one bracket gives, in its order, and a body's skin and motion, which must wait for what they name.
pub struct Record<F>(Result<Vec<F>, Fault>, Option<SkinRecord>, Option<MotionRecord>);

impl Record<WorldField> {
    pub fn apply_to(self, world: &mut World) -> Result<(), Fault> {
        self.0?.iter().try_for_each(|field| {
            field.write(world).map_err(|error| match field {
                WorldField::Water(_) => Fault::from(error).inside(field.property().key),
                _ => Fault::from(error),
            })
        })
    }
}

impl Record<BodyField> {
    pub fn take_skin(&mut self) -> Option<SkinRecord> {
        self.1.take()
    }

    pub fn take_motion(&mut self) -> Option<MotionRecord> {
        self.2.take()
    }

    pub fn into_body(self) -> Result<Body, Fault> {
        let mut fields = self.0?;
        let is_given = |key: &str| fields.iter().any(|field| field.property().key == key);
        if is_given(body::MASS.key) && is_given(body::DENSITY.key) {
            return Err(Fault::new(body::DENSITY.key, Cause::MassAndDensity));
        }
        if is_given(body::INERTIA.key) && is_given(body::INERTIA_FACTOR.key) {
            return Err(ValueError::new(body::INERTIA_FACTOR.key, tr!(inertia_and_factor)).into());
        }
        // A file places the shape's origin, and a body's position is its centroid: these three go together.
        let (mut shape, mut origin, mut angle) = (Shape::default(), DVec2::ZERO, 0.0);
        fields.retain(|field| {
            match field {
                BodyField::Shape(given) => shape = given.clone(),
                BodyField::Position(given) => origin = *given,
                BodyField::Angle(given) => angle = *given,
                _ => return true,
            }
            false
        });
        let mut body = Body::placed(shape, origin, angle)?;
        write_all(&fields, &mut body)?;
        Ok(body)
    }
}

pub fn write_all<F: Field>(fields: &[F], owner: &mut F::Owner) -> Result<(), Fault> {
    Ok(fields.iter().try_for_each(|field| field.write(owner))?)
}

impl<'de> Deserialize<'de> for Record<WorldField> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("World", WorldField::KEYS, RecordVisitor(PhantomData))
    }
}

impl<'de> Deserialize<'de> for Record<BodyField> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("Body", BodyField::KEYS, RecordVisitor(PhantomData))
    }
}

struct RecordVisitor<F>(PhantomData<F>);

impl<'de, F: Field> Visitor<'de> for RecordVisitor<F> {
    type Value = Record<F>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(tr!(expect_fields))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut bracket: A) -> Result<Record<F>, A::Error> {
        let (mut seen, mut fields, mut fault, mut skin, mut motion) =
            (Vec::new(), Vec::new(), None, None, None);
        while let Some(Key::<F>(property)) = bracket.next_key()? {
            let Some(property) = property else {
                if std::mem::replace(&mut motion, bracket.next_value()?).is_some() {
                    return Err(de::Error::duplicate_field(MOTION));
                }
                continue;
            };
            if seen.contains(&property.key) {
                return Err(de::Error::duplicate_field(property.key));
            }
            seen.push(property.key);
            match next_value(&mut bracket, property, &mut skin)? {
                Ok(Some(value)) => fields.extend((property.with)(value)),
                Ok(None) => {}
                Err(error) => fault = Some(Fault::from(error).inside(property.key)),
            }
        }
        Ok(Record(fault.map_or(Ok(fields), Err), skin, motion))
    }
}

/// A body's one field that is no property, since it names other things.
pub const MOTION: &str = "motion";

/// The property that a field's name stands for, or `None` for [`MOTION`].
struct Key<F: Field>(Option<&'static Property<F>>);

impl<'de, F: Field> Deserialize<'de> for Key<F> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_identifier(KeyVisitor(PhantomData))
    }
}

struct KeyVisitor<F>(PhantomData<F>);

impl<F: Field> Visitor<'_> for KeyVisitor<F> {
    type Value = Key<F>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(tr!(expect_field_name))
    }

    fn visit_str<E: de::Error>(self, key: &str) -> Result<Key<F>, E> {
        match Property::named(key) {
            None if !(key == MOTION && F::KEYS == BodyField::KEYS) => Err(E::unknown_field(key, F::KEYS)),
            property => Ok(Key(property)),
        }
    }
}

/// The outer error is the parser's; the inner one is a shape that parses but cannot be.
fn next_value<'de, A: MapAccess<'de>, F: Field>(
    bracket: &mut A,
    property: &Property<F>,
    skin: &mut Option<SkinRecord>,
) -> Result<Result<Option<Value>, ValueError>, A::Error> {
    fn next<'de, T: Deserialize<'de>, A: MapAccess<'de>>(
        bracket: &mut A,
        unset: Unset,
    ) -> Result<Option<T>, A::Error> {
        if unset == Unset::Never { bracket.next_value().map(Some) } else { bracket.next_value() }
    }
    let unset = property.unset;
    Ok(Ok(match property.kind {
        Kind::Flag => next(bracket, unset)?.map(Value::Flag),
        Kind::Number => next(bracket, unset)?.map(Value::Number),
        Kind::Vector => next(bracket, unset)?.map(|Point(vector)| Value::Vector(vector)),
        Kind::Pulleys => next(bracket, unset)?.map(|Pulleys(points)| Value::Pulleys(points)),
        Kind::Integers => next(bracket, unset)?.map(|Numbers(numbers)| Value::Integers(numbers.into())),
        Kind::Text => next(bracket, unset)?.map(Value::Text),
        Kind::Colour => next(bracket, unset)?.map(|Colour(colour)| Value::Colour(colour)),
        Kind::Walls => {
            next(bracket, unset)?.map(|WallsRecord { min, max }| Value::Walls(BoundingBox::new(min.0, max.0)))
        }
        Kind::Water => next(bracket, unset)?
            .map(|WaterRecord { level, density, damping }| Value::Water(Water::new(level, density, damping))),
        Kind::Key => next(bracket, unset)?.map(|KeyName(key)| Value::Key(key)),
        Kind::Mode => next(bracket, unset)?.map(|mode| match mode {
            ModeRecord::Elastic => Value::Mode(Mode::Elastic),
            ModeRecord::Inelastic => Value::Mode(Mode::Inelastic),
        }),
        Kind::Skin => {
            *skin = bracket.next_value()?;
            None
        }
        Kind::Shape => {
            let shape = next::<ShapeRecord, A>(bracket, unset)?;
            return Ok(shape.map(|shape| shape.into_shape().map(Value::Shape)).transpose());
        }
    }))
}

#[derive(Deserialize)]
enum ModeRecord {
    Elastic,
    Inelastic,
}

#[derive(Deserialize)]
#[serde(rename = "Walls", deny_unknown_fields)]
struct WallsRecord {
    min: Point,
    max: Point,
}

#[derive(Deserialize)]
#[serde(rename = "Water", deny_unknown_fields)]
struct WaterRecord {
    level: f64,
    density: f64,
    #[serde(default)]
    damping: f64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
enum ShapeRecord {
    Circle { radius: f64 },
    Box { width: f64, height: f64 },
    Polygon { points: Corners, holes: Option<Counted<Corners>> },
    Compound { parts: Counted<PartRecord> },
    Segment { a: Point, b: Point, radius: Option<f64> },
    Track { points: Corners, bends: Option<Bends>, radius: Option<f64>, overpass: Option<bool> },
}

#[derive(Deserialize)]
#[serde(rename = "Part", deny_unknown_fields)]
struct PartRecord {
    shape: Option<ShapeRecord>,
    pos: Option<Point>,
    theta: Option<f64>,
    weight: Option<f64>,
    color: Option<Colour>,
}

impl PartRecord {
    fn into_part(self) -> Result<Part, ValueError> {
        Ok(Part {
            shape: self.shape.map(ShapeRecord::into_shape).transpose()?.unwrap_or_default(),
            pose: Pose::new(self.pos.unwrap_or_default().0, self.theta.unwrap_or(0.0)),
            weight: self.weight.unwrap_or(1.0),
            colour: self.color.map(|Colour(colour)| colour),
        })
    }
}

impl ShapeRecord {
    fn into_shape(self) -> Result<Shape, ValueError> {
        match self {
            Self::Circle { radius } => Shape::circle(radius),
            Self::Box { width, height } => Shape::rectangle(width, height),
            Self::Polygon { points, holes } => {
                let holes: Vec<Vec<DVec2>> =
                    holes.into_iter().flat_map(|holes| holes.0).map(|hole| hole.0).collect();
                Shape::polygon_with_holes(&points.0, &holes)
            }
            Self::Compound { parts } => {
                Shape::compound(parts.0.into_iter().map(PartRecord::into_part).collect::<Result<_, _>>()?)
            }
            Self::Segment { a, b, radius } => Shape::segment(a.0, b.0, radius.unwrap_or(SEGMENT_RADIUS)),
            Self::Track { points, bends, radius, overpass } => Shape::crossing_track(
                &points.0,
                &bends.unwrap_or_default().0,
                radius.unwrap_or(SEGMENT_RADIUS),
                overpass.unwrap_or(false),
            ),
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(rename = "Lesson", default, deny_unknown_fields)]
pub struct LessonRecord {
    question: String,
    answer: String,
}

impl From<LessonRecord> for Lesson {
    fn from(record: LessonRecord) -> Self {
        Self::new(record.question, record.answer)
    }
}
