//! From a scene to text as readable as typed: one body a line, and defaults left out.

use std::fmt::{self, Display, Formatter, Write as _};

use base64::prelude::{BASE64_STANDARD, Engine as _};
use glam::DVec2;

use super::fields::{Colour, Number, Point};
use super::links::Names;
use super::records::SEGMENT_RADIUS;
use super::view::View;
use super::{Progress, Scene, VERSION};
use crate::geometry::{Shape, ShapeKind};
use crate::physics::{Body, End, Link, LinkKind, Mode, Settings, World};

pub fn text(scene: &Scene, progress: &Progress) -> String {
    progress.begin(scene.world.bodies().len() + scene.world.links().len());
    fmt::from_fn(|out| write_scene(out, scene, progress)).to_string()
}

fn write_scene(out: &mut Formatter<'_>, scene: &Scene, progress: &Progress) -> fmt::Result {
    let world = &scene.world;
    writeln!(out, "(\n    version: {VERSION},")?;
    for (field, text) in [("title", &scene.title), ("description", &scene.description)] {
        if !text.is_empty() {
            writeln!(out, "    {field}: {},", Quoted(text))?;
        }
    }
    if scene.paused {
        writeln!(out, "    paused: true,")?;
    }
    let settings = fmt::from_fn(|out| write_settings(out, world)).to_string();
    if settings != "()" {
        writeln!(out, "    world: {settings},")?;
    }
    write_list(out, "bodies", world.bodies(), progress, write_body)?;
    if !world.links().is_empty() {
        let names = Names::of(world);
        write_list(out, "links", world.links(), progress, |out, link| write_link(out, link, world, &names))?;
    }
    if let Some(lesson) = &scene.lesson {
        let (question, answer) = (Quoted(&lesson.question), Quoted(&lesson.answer));
        writeln!(out, "    lesson: (\n        question: {question},\n        answer: {answer},\n    ),")?;
    }
    if let Some(view) = view_text(&scene.view.for_file(world)) {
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

fn write_list<T>(
    out: &mut Formatter<'_>,
    field: &str,
    items: &[T],
    progress: &Progress,
    write_item: impl Fn(&mut Formatter<'_>, &T) -> fmt::Result,
) -> fmt::Result {
    if items.is_empty() {
        return Ok(());
    }
    writeln!(out, "    {field}: [")?;
    for item in items {
        writeln!(out, "        {},", fmt::from_fn(|out| write_item(out, item)))?;
        progress.advance();
    }
    writeln!(out, "    ],")
}

fn write_settings(out: &mut Formatter<'_>, world: &World) -> fmt::Result {
    let (settings, usual) = (world.settings(), Settings::default());
    let walls =
        settings.walls().map(|walls| format!("(min: {}, max: {})", Point(walls.min), Point(walls.max)));
    Bracket::open(out, "")
        .optional("mode", (settings.mode() == Mode::Elastic).then_some("Elastic"))
        .point_unless_zero("gravity", settings.gravity())
        .number_unless("damping", settings.damping(), usual.damping())
        .number_unless("adamping", settings.angular_damping(), usual.angular_damping())
        .number_unless("restitution", settings.restitution(), usual.restitution())
        .number_unless("friction", settings.friction(), usual.friction())
        .number_unless("rate", settings.rate(), usual.rate())
        .number_unless("time", world.time(), 0.0)
        .optional("sleep", (!settings.sleep()).then_some(false))
        .optional("walls", walls)
        .close()
}

fn write_body(out: &mut Formatter<'_>, body: &Body) -> fmt::Result {
    let shape = Some(body.shape()).filter(|shape| **shape != Shape::default());
    Bracket::open(out, "")
        .optional("name", body.name().map(Quoted))
        .optional("shape", shape.map(|shape| fmt::from_fn(|out| write_shape(out, shape))))
        .point_unless_zero("pos", body.position())
        .number_unless("theta", body.angle(), 0.0)
        .point_unless_zero("vel", body.velocity())
        .number_unless("omega", body.spin(), 0.0)
        .number_unless("mass", body.given_mass().unwrap_or(1.0), 1.0)
        .optional("density", body.given_density().map(Number))
        .optional("inertia", body.given_inertia().map(Number))
        .optional("gravity", body.gravity().map(Point))
        .optional("damping", body.damping().map(Number))
        .optional("adamping", body.angular_damping().map(Number))
        .optional("restitution", body.restitution().map(Number))
        .optional("friction", body.friction().map(Number))
        .flag("accel_static", body.accel_static())
        .optional("col_group", filter_text(body.groups()))
        .optional("col_layer", filter_text(body.layers()))
        .flag("sticky", body.sticky())
        .optional("color", body.colour().map(Colour))
        .flag("trail", body.trail())
        .close()
}

fn filter_text(numbers: &[u32]) -> Option<String> {
    match numbers {
        [0] => None,
        [number] => Some(number.to_string()),
        list => Some(format!("{list:?}")),
    }
}

fn write_shape(out: &mut Formatter<'_>, shape: &Shape) -> fmt::Result {
    match shape.kind() {
        ShapeKind::Circle { radius } => write!(out, "Circle(radius: {})", Number(radius)),
        ShapeKind::Box { width, height } => {
            write!(out, "Box(width: {}, height: {})", Number(width), Number(height))
        }
        ShapeKind::Polygon { points } => {
            let points: Vec<String> = points.iter().map(|&point| Point(point).to_string()).collect();
            write!(out, "Polygon(points: [{}])", points.join(", "))
        }
        ShapeKind::Segment { a, b, radius } => Bracket::open(out, "Segment")
            .field("a", Point(a))
            .field("b", Point(b))
            .number_unless("radius", radius, SEGMENT_RADIUS)
            .close(),
    }
}

fn write_link(out: &mut Formatter<'_>, link: &Link, world: &World, names: &Names) -> fmt::Result {
    let end = |end: End| {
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
    };
    let head = match link.kind {
        LinkKind::Spring { .. } => "Spring",
        LinkKind::Rod { .. } => "Rod",
        LinkKind::Rope { .. } => "Rope",
        LinkKind::Pin { .. } => "Pin",
        LinkKind::Weld { .. } => "Weld",
    };
    let bracket = Bracket::open(out, head).field("a", end(link.a)).field("b", end(link.b));
    match link.kind {
        LinkKind::Spring { stiffness, length, damping } => bracket
            .field("stiffness", Number(stiffness))
            .field("length", Number(length))
            .number_unless("damping", damping, 0.0),
        LinkKind::Rod { length } | LinkKind::Rope { length } => bracket.field("length", Number(length)),
        LinkKind::Pin { motor } => bracket.optional(
            "motor",
            motor.map(|motor| format!("(speed: {}, torque: {})", Number(motor.speed), Number(motor.torque))),
        ),
        LinkKind::Weld { angle } => bracket.field("angle", Number(angle)),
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

    fn flag(self, name: &str, raised: bool) -> Self {
        self.optional(name, raised.then_some(true))
    }

    /// Compares bits, so that a zero keeps its sign.
    fn number_unless(self, name: &str, value: f64, default: f64) -> Self {
        self.optional(name, (value.to_bits() != default.to_bits()).then_some(Number(value)))
    }

    fn point_unless_zero(self, name: &str, value: DVec2) -> Self {
        self.optional(name, (value.to_array().map(f64::to_bits) != [0, 0]).then_some(Point(value)))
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
