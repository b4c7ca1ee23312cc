//! From a scene to text as readable as typed: one body a line, and defaults left out.

use std::borrow::Cow;
use std::fmt::{self, Display, Formatter, Write as _};

use base64::prelude::{BASE64_STANDARD, Engine as _};
use glam::DVec2;

use super::document::Scene;
use super::fields::{Colour, Point};
use super::links::Names;
use super::palette::default_colour;
use super::progress::Progress;
use super::records::SEGMENT_RADIUS;
use super::version::least_version;
use super::view::View;
use crate::geometry::{Shape, ShapeKind};
use crate::number::Exact;
use crate::physics::properties::{BodyField, Field, ForceField, LinkField, Value, WorldField, link};
use crate::physics::{Body, BodyId, End, Force, Link, LinkKind, World};

pub fn text(scene: &Scene, progress: &Progress) -> String {
    progress.begin(scene.world.bodies().len() + scene.world.links().len() + scene.world.forces().len());
    fmt::from_fn(|out| write_scene(out, scene, progress)).to_string()
}

fn write_scene(out: &mut Formatter<'_>, scene: &Scene, progress: &Progress) -> fmt::Result {
    let (world, view) = (&scene.world, scene.view.for_file(&scene.world));
    writeln!(out, "(\n    version: {},", least_version(world, &view))?;
    for (field, text) in [("title", &scene.title), ("description", &scene.description)] {
        if !text.is_empty() {
            writeln!(out, "    {field}: {},", Quoted(text))?;
        }
    }
    if scene.paused {
        writeln!(out, "    paused: true,")?;
    }
    let usual = values::<WorldField>(&World::new());
    let settings = fmt::from_fn(|out| Bracket::open(out, "").properties::<WorldField>(world, &usual).close())
        .to_string();
    if settings != "()" {
        writeln!(out, "    world: {settings},")?;
    }
    let usual = values::<BodyField>(&Body::default());
    write_list(
        out,
        "bodies",
        world.body_ids().zip(world.bodies()).enumerate(),
        progress,
        |out, (place, (id, body))| {
            Bracket::open(out, "").properties::<BodyField>(&keeping_colour(body, id, place), &usual).close()
        },
    )?;
    if !(world.links().is_empty() && world.forces().is_empty()) {
        let names = Names::of(world);
        write_list(out, "links", world.links().iter(), progress, |out, link| {
            write_link(out, link, world, &names)
        })?;
        let usual = values::<ForceField>(&Force::new(End::fixed(DVec2::ZERO), DVec2::ZERO));
        write_list(out, "forces", world.forces().iter(), progress, |out, force| {
            let on = end_text(force.on, world, &names);
            Bracket::open(out, "").field("on", on).properties::<ForceField>(force, &usual).close()
        })?;
    }
    if let Some(lesson) = &scene.lesson {
        let (question, answer) = (Quoted(&lesson.question), Quoted(&lesson.answer));
        writeln!(out, "    lesson: (\n        question: {question},\n        answer: {answer},\n    ),")?;
    }
    if let Some(view) = view_text(&view) {
        writeln!(out, "    view: {},", view.replace('\n', "\n    "))?;
    }
    if let Some(memory) = world.resume() {
        writeln!(out, "    resume: \"{}\",", BASE64_STANDARD.encode(memory))?;
    }
    writeln!(out, ")")
}

fn view_text(view: &View) -> Option<String> {
    let style = ron::ser::PrettyConfig::new().depth_limit(1).new_line("\n");
    let options = ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
    options.to_string_pretty(view, style).ok().filter(|_| *view != View::default())
}

fn write_list<T: Copy>(
    out: &mut Formatter<'_>,
    field: &str,
    items: impl ExactSizeIterator<Item = T>,
    progress: &Progress,
    write_item: impl Fn(&mut Formatter<'_>, T) -> fmt::Result,
) -> fmt::Result {
    if items.len() == 0 {
        return Ok(());
    }
    writeln!(out, "    {field}: [")?;
    for item in items {
        writeln!(out, "        {},", fmt::from_fn(|out| write_item(out, item)))?;
        progress.advance();
    }
    writeln!(out, "    ],")
}

/// The value of each of the owner's properties.
fn values<F: Field>(owner: &F::Owner) -> Vec<Value> {
    F::TABLE.iter().map(|property| property.value(owner)).collect()
}

/// A default colour goes by a body's place in the file. Where deletions have moved the body to a place
/// of another colour, it is saved with the one that it has on the screen. A fixed body is grey anywhere.
fn keeping_colour(body: &Body, id: BodyId, place: usize) -> Cow<'_, Body> {
    let (shown, mut body) = (default_colour(id.number() as usize), Cow::Borrowed(body));
    if body.colour().is_none() && body.mass().is_finite() && shown != default_colour(place) {
        body.to_mut().set_colour(Some(shown));
    }
    body
}

fn write_value(out: &mut Formatter<'_>, value: &Value) -> fmt::Result {
    match value {
        Value::Unset => out.write_str("None"),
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
        ShapeKind::Polygon { points } => write!(out, "Polygon(points: {})", list(points, Point)),
        ShapeKind::Track { points, bends, radius } => Bracket::open(out, "Track")
            .field("points", list(points, Point))
            .optional("bends", bends.iter().any(|&bend| bend != 0.0).then(|| list(bends, Exact)))
            .optional("radius", (radius != SEGMENT_RADIUS).then_some(Exact(radius)))
            .close(),
        ShapeKind::Segment { a, b, radius } => Bracket::open(out, "Segment")
            .field("a", Point(a))
            .field("b", Point(b))
            .optional("radius", (radius != SEGMENT_RADIUS).then_some(Exact(radius)))
            .close(),
    }
}

fn end_text(end: End, world: &World, names: &Names) -> impl Display {
    // A name outlives lines that someone adds or deletes by hand; a place does not.
    let name = end.body.and_then(|id| world.body(id)?.name()).filter(|name| names.is_unique(name));
    let place = end.body.and_then(|id| world.body_place(id)).filter(|_| name.is_none());
    fmt::from_fn(move |out| {
        Bracket::open(out, "")
            .optional("body", name.map(Quoted))
            .optional("body", place)
            .field("at", Point(end.at))
            .close()
    })
}

fn write_link(out: &mut Formatter<'_>, link: &Link, world: &World, names: &Names) -> fmt::Result {
    let end = |end: End| end_text(end, world, names);
    let bracket = Bracket::open(out, link::kind_name(link)).field("a", end(link.a)).field("b", end(link.b));
    // Every other number of a link is required, or has a default that depends on where the bodies are.
    let usual: Vec<Value> = (LinkField::KEYS.iter())
        .map(|&key| match link.kind {
            _ if key == link::DAMPING.key => Value::Number(0.0),
            _ if key == link::PUSHES_ONLY.key || key == link::TURNS.key => Value::Flag(false),
            LinkKind::Slider { turns: true, .. } if key == link::ANGLE.key => Value::Number(0.0),
            _ => Value::Unset,
        })
        .collect();
    match link.kind {
        LinkKind::Pin { motor: Some(_) } => bracket.field(
            "motor",
            fmt::from_fn(|out| Bracket::open(out, "").properties::<LinkField>(link, &usual).close()),
        ),
        _ => bracket.properties::<LinkField>(link, &usual),
    }
    .close()
}

/// Writes `Head(field: value, …)` on one line.
struct Bracket<'a, 'b> {
    out: &'a mut Formatter<'b>,
    separator: &'static str,
    outcome: fmt::Result,
}

impl<'a, 'b> Bracket<'a, 'b> {
    fn open(out: &'a mut Formatter<'b>, head: &str) -> Self {
        Self { outcome: write!(out, "{head}("), separator: "", out }
    }

    fn field(self, name: &str, value: impl Display) -> Self {
        let outcome = self.outcome.and_then(|()| write!(self.out, "{}{name}: {value}", self.separator));
        Self { outcome, separator: ", ", out: self.out }
    }

    fn optional(self, name: &str, value: Option<impl Display>) -> Self {
        match value {
            Some(value) => self.field(name, value),
            None => self,
        }
    }

    /// Each property that the owner has, unless its value is the one in `usual`.
    fn properties<F: Field>(self, owner: &F::Owner, usual: &[Value]) -> Self {
        F::TABLE.iter().zip(usual).fold(self, |bracket, (property, usual)| {
            let value = property.value(owner);
            let is_given = value != Value::Unset && !value.is_identical(usual);
            bracket.optional(property.key, is_given.then(|| fmt::from_fn(|out| write_value(out, &value))))
        })
    }

    fn close(self) -> fmt::Result {
        self.outcome.and_then(|()| self.out.write_char(')'))
    }
}

/// Text in quotes. Only what must be is escaped, so that every script stays readable.
struct Quoted<'a>(&'a str);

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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::physics::Settings;

    #[test]
    fn every_property_comes_back_from_a_file() {
        let mut world = World::new();
        *world.settings_mut() = Settings::unusual();
        world.add_body(Body::unusual()).unwrap();
        let back = Scene::new(world.clone()).to_text().parse::<Scene>().unwrap().world;
        assert_eq!((back.settings(), back.bodies()), (world.settings(), world.bodies()));
    }
}
