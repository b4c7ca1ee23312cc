//! How a file spells a bracket of fields, and each kind of value in it.

use crate::geometry::Part;
use glam::DVec2;
use std::fmt::{self, Display, Formatter, Write as _};

use super::fields::{Colour, Point};
use super::sections::links::Names;
use super::sections::records::SEGMENT_RADIUS;
use crate::geometry::{Shape, ShapeKind};
use crate::number::Exact;
use crate::physics::properties::{Field, Value};
use crate::physics::{BodyId, World};

/// Writes `Head(field: value, …)` on one line.
pub struct Bracket<'a, 'b> {
    out: &'a mut Formatter<'b>,
    separator: &'static str,
    outcome: fmt::Result,
}

impl<'a, 'b> Bracket<'a, 'b> {
    pub fn open(out: &'a mut Formatter<'b>, head: &str) -> Self {
        Self { outcome: write!(out, "{head}("), separator: "", out }
    }

    pub fn field(self, name: &str, value: impl Display) -> Self {
        let outcome = self.outcome.and_then(|()| write!(self.out, "{}{name}: {value}", self.separator));
        Self { outcome, separator: ", ", out: self.out }
    }

    pub fn optional(self, name: &str, value: Option<impl Display>) -> Self {
        match value {
            Some(value) => self.field(name, value),
            None => self,
        }
    }

    /// By its name if it can: that outlives lines that someone adds or deletes by hand, and a place does not.
    pub fn body(self, id: Option<BodyId>, world: &World, names: &Names) -> Self {
        match id.and_then(|id| world.body(id)?.name()).filter(|name| names.is_unique(name)) {
            Some(name) => self.field("body", Quoted(name)),
            None => self.optional("body", id.and_then(|id| world.body_place(id))),
        }
    }

    pub fn numbers(self, numbers: impl Iterator<Item = (&'static str, f64)>) -> Self {
        numbers.fold(self, |bracket, (name, number)| bracket.field(name, Exact(number)))
    }

    /// Each property that the owner has, unless its value is the one in `usual`.
    pub fn properties<F: Field>(self, owner: &F::Owner, usual: &[Value]) -> Self {
        F::TABLE.iter().zip(usual).fold(self, |bracket, (property, usual)| {
            let value = property.value(owner);
            if value.is_identical(usual) { bracket } else { bracket.value(property.key, &value) }
        })
    }

    /// A property, unless it has no value. A skin is left to the `Album`, which knows its picture's place.
    pub fn value(self, key: &str, value: &Value) -> Self {
        self.optional(
            key,
            (!matches!(value, Value::Unset | Value::Skin(_)))
                .then(|| fmt::from_fn(|out| write_value(out, value))),
        )
    }

    pub fn close(self) -> fmt::Result {
        self.outcome.and_then(|()| self.out.write_char(')'))
    }
}

/// Text in quotes. Only what must be is escaped, so that every script stays readable.
pub struct Quoted<'a>(pub &'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        out.write_char('"')?;
        for character in self.0.chars() {
            if character.is_control() || matches!(character, '"' | '\\' | '\u{2028}' | '\u{2029}') {
                write!(out, "{}", character.escape_default())?;
            } else {
                out.write_char(character)?;
            }
        }
        out.write_char('"')
    }
}

fn write_value(out: &mut Formatter<'_>, value: &Value) -> fmt::Result {
    match value {
        Value::Unset | Value::Skin(_) => out.write_str("None"),
        Value::Flag(flag) => flag.fmt(out),
        Value::Number(number) => Exact(*number).fmt(out),
        Value::Vector(vector) => Point(*vector).fmt(out),
        Value::Pulleys(points) => list(&points[usize::from(points[0] == points[1])..], Point).fmt(out),
        Value::Integers(integers) if let [only] = integers[..] => only.fmt(out),
        Value::Integers(integers) => write!(out, "{integers:?}"),
        Value::Text(text) => Quoted(text).fmt(out),
        Value::Colour(colour) => Colour(*colour).fmt(out),
        Value::Shape(shape) => write_shape(out, shape),
        Value::Mode(mode) => write!(out, "{mode:?}"),
        Value::Key(key) => Quoted(key.name()).fmt(out),
        Value::Water(water) => Bracket::open(out, "")
            .field("level", Exact(water.level))
            .field("density", Exact(water.density))
            .optional("damping", (water.damping != 0.0).then_some(Exact(water.damping)))
            .close(),
        Value::Walls(walls) => write!(out, "(min: {}, max: {})", Point(walls.min), Point(walls.max)),
    }
}

/// `[a, b, …]`, each item spelled by `spell`.
fn list<T: Copy, S: Display>(items: &[T], spell: fn(T) -> S) -> String {
    let items: Vec<String> = items.iter().map(|&item| spell(item).to_string()).collect();
    format!("[{}]", items.join(", "))
}

fn write_shape(out: &mut Formatter<'_>, shape: &Shape) -> fmt::Result {
    match shape.kind() {
        ShapeKind::Circle { radius } => write!(out, "Circle(radius: {})", Exact(radius)),
        ShapeKind::Box { width, height } => {
            write!(out, "Box(width: {}, height: {})", Exact(width), Exact(height))
        }
        ShapeKind::Polygon { points, holes } => Bracket::open(out, "Polygon")
            .field("points", list(points, Point))
            .optional(
                "holes",
                (!holes.is_empty()).then(|| list(&Vec::from_iter(holes), |hole| list(hole, Point))),
            )
            .close(),
        ShapeKind::Compound { parts } => {
            write!(out, "Compound(parts: {})", list(&Vec::from_iter(parts), part_text))
        }
        ShapeKind::Track { points, bends, radius, overpass } => Bracket::open(out, "Track")
            .field("points", list(points, Point))
            .optional("bends", bends.iter().any(|&bend| bend != 0.0).then(|| list(bends, Exact)))
            .optional("radius", (radius != SEGMENT_RADIUS).then_some(Exact(radius)))
            .optional("overpass", overpass.then_some(true))
            .close(),
        ShapeKind::Segment { a, b, radius } => Bracket::open(out, "Segment")
            .field("a", Point(a))
            .field("b", Point(b))
            .optional("radius", (radius != SEGMENT_RADIUS).then_some(Exact(radius)))
            .close(),
    }
}

fn part_text(part: &Part) -> impl Display {
    fmt::from_fn(|out| {
        Bracket::open(out, "")
            .field("shape", fmt::from_fn(|out| write_shape(out, &part.shape)))
            .optional("pos", (part.pose.position != DVec2::ZERO).then_some(Point(part.pose.position)))
            .optional("theta", (part.pose.angle != 0.0).then_some(Exact(part.pose.angle)))
            .optional("weight", (part.weight != 1.0).then_some(Exact(part.weight)))
            .optional("color", part.colour.map(Colour))
            .close()
    })
}

/// A list that is `depth` brackets deep, with one item a line. An empty one is left out.
pub fn write_lines<T: Copy>(
    out: &mut Formatter<'_>,
    depth: usize,
    field: &str,
    items: impl ExactSizeIterator<Item = T>,
    write_item: impl Fn(&mut Formatter<'_>, T) -> fmt::Result,
) -> fmt::Result {
    if items.len() == 0 {
        return Ok(());
    }
    let indent = "    ".repeat(depth);
    writeln!(out, "{indent}{field}: [")?;
    for item in items {
        writeln!(out, "{indent}    {},", fmt::from_fn(|out| write_item(out, item)))?;
    }
    writeln!(out, "{indent}],")
}
