//! The numbers within a property's value, such as a vector's `x` or a shape's `radius`.

use glam::DVec2;

use crate::geometry::{BoundingBox, Shape, ShapeKind};
use crate::limits::{self, ValueError};
use crate::number;
use crate::physics::Water;
use crate::physics::properties::Value;

/// The part of a plain number: all of it.
pub const WHOLE: &str = "";
/// A velocity's size, in m/s.
pub const SPEED: &str = "speed";
/// A velocity's direction, in rad.
pub const HEADING: &str = "heading";

/// Each number of the value, with its name.
pub fn parts(value: &Value) -> Vec<(&'static str, f64)> {
    match value {
        &Value::Number(number) => vec![(WHOLE, number)],
        Value::Vector(vector) => vec![("x", vector.x), ("y", vector.y)],
        Value::Walls(BoundingBox { min, max }) => {
            vec![("min.x", min.x), ("min.y", min.y), ("max.x", max.x), ("max.y", max.y)]
        }
        Value::Water(water) => {
            vec![("level", water.level), ("density", water.density), ("damping", water.damping)]
        }
        Value::Shape(shape) => match shape.kind() {
            ShapeKind::Circle { radius }
            | ShapeKind::Segment { radius, .. }
            | ShapeKind::Track { radius, .. } => vec![("radius", radius)],
            ShapeKind::Box { width, height } => vec![("width", width), ("height", height)],
            _ => Vec::new(),
        },
        _ => Vec::new(),
    }
}

/// One of the value's [`parts`], or a vector's [`SPEED`] or [`HEADING`].
pub fn part(value: &Value, name: &str) -> Option<f64> {
    match (value, name) {
        (Value::Vector(vector), SPEED) => Some(vector.length()),
        (Value::Vector(vector), HEADING) => Some(libm::atan2(vector.y + 0.0, vector.x + 0.0)),
        _ => parts(value).into_iter().find(|part| part.0 == name).map(|part| part.1),
    }
}

/// The value with another number for that part; `None` if it has no such part.
pub fn with_part(value: &Value, name: &str, new: f64) -> Result<Option<Value>, ValueError> {
    match (value, name) {
        (_, WHOLE) => return Ok(Some(Value::Number(new))),
        (Value::Vector(vector), SPEED) => {
            let speed = limits::magnitude(SPEED, limits::non_negative(SPEED, new)?)?;
            return Ok(Some(Value::Vector(speed * vector.try_normalize().unwrap_or(DVec2::X))));
        }
        (Value::Vector(vector), HEADING) => {
            let (sin, cos) = libm::sincos(limits::finite(HEADING, new)?);
            return Ok(Some(Value::Vector(number::without_rounding(vector.length() * DVec2::new(cos, sin)))));
        }
        _ if part(value, name).is_none() => return Ok(None),
        _ => {}
    }
    let numbers: Vec<f64> =
        parts(value).into_iter().map(|(other, old)| if other == name { new } else { old }).collect();
    let vector = |first: usize| DVec2::from_slice(&numbers[first..]);
    Ok(match value {
        Value::Vector(_) => Some(Value::Vector(vector(0))),
        Value::Walls(_) => Some(Value::Walls(BoundingBox::new(vector(0), vector(2)))),
        Value::Water(_) => Some(Value::Water(Water::new(numbers[0], numbers[1], numbers[2]))),
        Value::Shape(shape) => Some(Value::Shape(match shape.kind() {
            ShapeKind::Circle { .. } => Shape::circle(new)?,
            ShapeKind::Box { .. } => Shape::rectangle(numbers[0], numbers[1])?,
            ShapeKind::Segment { a, b, .. } => Shape::segment(a, b, new)?,
            ShapeKind::Track { points, bends, overpass, .. } => {
                Shape::crossing_track(points, bends, new, overpass)?
            }
            _ => return Ok(None),
        })),
        _ => None,
    })
}
