//! From a scene to text as readable as typed: one body a line, and defaults left out.

use super::sections::records::MOTION;
use super::write_findings::{ron_text, write_data, write_results};
use super::write_script::{with_formulas, write_script};
use crate::physics::script::{Drive, Law};
use std::borrow::Cow;
use std::fmt::{self, Display, Formatter};

use base64::prelude::{BASE64_STANDARD, Engine as _};
use glam::DVec2;

use super::album::Album;
use super::brackets::{Bracket, Quoted, write_lines};
use super::document::{Scene, VERSION};
use super::fields::Point;
use super::palette::default_colour;
use super::progress::Progress;
use super::sections::links::Names;
use super::sections::start::Difference;
use super::view::View;
use crate::number::Exact;
use crate::physics::properties::{BodyField, Field, ForceField, LinkField, Value, WorldField, link};
use crate::physics::{Body, BodyId, End, Force, Link, LinkKind, World};

pub fn text(scene: &Scene, progress: &Progress) -> String {
    progress.begin(scene.world.bodies().len() + scene.world.links().len() + scene.world.forces().len());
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
    let album = Album::of([world].into_iter().chain(&scene.start), scene.view.backdrop.as_ref());
    write_world(out, world, &album, None, progress)?;
    let names = Names::of(world);
    if let Some(lesson) = &scene.lesson {
        let (question, answer) = (Quoted(&lesson.question), Quoted(&lesson.answer));
        writeln!(out, "    lesson: (\n        question: {question},\n        answer: {answer},\n    ),")?;
    }
    // What names a link goes by the start, which still has those that have broken.
    let named = scene.start.as_ref().unwrap_or(world);
    let view = scene.view.for_file(named);
    if view != View::default() {
        writeln!(out, "    view: {},", ron_text(&view, 1)?.replace('\n', "\n    "))?;
    }
    if let Some(backdrop) = &scene.view.backdrop {
        writeln!(out, "    backdrop: {},", album.backdrop_text(backdrop))?;
    }
    let is_fixed = |id: BodyId| world.body(id).is_some_and(|body| body.mass().is_infinite());
    let fixed: Vec<_> = scene.when_freed.iter().filter(|(id, _)| is_fixed(**id)).collect();
    write_list(out, "when_freed", fixed.into_iter(), progress, |out, (&id, fields)| {
        let numbers = fields.iter().filter_map(|field| match *field {
            BodyField::Mass(number) | BodyField::Density(number) | BodyField::Inertia(Some(number)) => {
                Some((field.property().key, number))
            }
            _ => None,
        });
        Bracket::open(out, "").body(Some(id), world, &names).numbers(numbers).close()
    })?;
    let start = match &scene.start {
        Some(start) if world.triggered_changes > 0 || !world.script().triggers.is_empty() => {
            write_whole_start(out, start, world, &album).map(|()| Some(start))?
        }
        Some(start) if let Some(difference) = Difference::between(start, world) => {
            write_start(out, &difference, world, &names).map(|()| Some(start))?
        }
        _ => None,
    };
    write_results(out, &scene.results.for_file(named))?;
    write_data(out, &scene.view.data, named)?;
    write_lines(out, 1, "pictures", album.pictures.iter(), |out, picture| {
        write!(out, "(data: \"{}\")", BASE64_STANDARD.encode(picture.file()))
    })?;
    let memories = [world.resume(), start.and_then(World::resume)];
    let resume = memories.map(|memory| BASE64_STANDARD.encode(memory.unwrap_or_default())).join(".");
    if resume != "." {
        writeln!(out, "    resume: \"{}\",", resume.trim_end_matches('.'))?;
    }
    writeln!(out, ")")
}

/// `ids` are those that its bodies will get, if they are not their places.
fn write_world(
    out: &mut Formatter<'_>,
    world: &World,
    album: &Album,
    ids: Option<&[usize]>,
    progress: &Progress,
) -> fmt::Result {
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
            let (body, drive) = (
                keeping_colour(body, id, ids.map_or(place, |ids| ids[place])),
                world.script().drives.get(&id),
            );
            let motion = drive.filter(|_| body.mass().is_infinite()).map(|drive| {
                fmt::from_fn(|out| {
                    with_formulas(
                        Bracket::open(out, ""),
                        Drive::KEYS,
                        drive.0.each_ref().map(Option::as_ref),
                        world,
                    )
                    .close()
                })
            });
            Bracket::open(out, "")
                .properties::<BodyField>(&body, &usual)
                .optional("skin", body.skin().map(|skin| album.skin_text(skin)))
                .optional(MOTION, motion)
                .close()
        },
    )?;
    let names = Names::of(world);
    write_list(out, "links", world.links().iter(), progress, |out, link| {
        write_link(out, link, world, &names)
    })?;
    let usual = values::<ForceField>(&Force::new(End::fixed(DVec2::ZERO), DVec2::ZERO));
    write_list(out, "forces", world.force_ids().zip(world.forces()), progress, |out, (id, force)| {
        let on = end_text(force.on, world, &names);
        let formulas = world.script().laws.get(&id).map_or([None; 4], |law| law.formulas());
        with_formulas(
            Bracket::open(out, "").field("on", on).properties::<ForceField>(force, &usual),
            Law::KEYS,
            formulas,
            world,
        )
        .close()
    })?;
    write_script(out, world, &names, &values::<BodyField>(&Body::default()))
}

/// Triggers may change anything, so their start is written whole, with what its items are among those of `world`.
fn write_whole_start(out: &mut Formatter<'_>, start: &World, world: &World, album: &Album) -> fmt::Result {
    fn ids(places: impl Iterator<Item = Option<usize>>, count: usize) -> Vec<usize> {
        let mut fresh = count..;
        places.filter_map(|place| place.or_else(|| fresh.next())).collect()
    }
    let bodies = ids(start.body_ids().map(|id| world.body_place(id)), world.bodies().len());
    let links = ids(start.link_ids().map(|id| world.link_place(id)), world.links().len());
    let forces = ids(start.force_ids().map(|id| world.force_place(id)), world.forces().len());
    let text =
        fmt::from_fn(|out| write_world(out, start, album, Some(&bodies), &Progress::default())).to_string();
    writeln!(out, "    whole_start: (\n        ids: ({bodies:?}, {links:?}, {forces:?}),")?;
    text.lines().try_for_each(|line| writeln!(out, "    {line}"))?;
    writeln!(out, "    ),")
}

fn write_start(out: &mut Formatter<'_>, start: &Difference, world: &World, names: &Names) -> fmt::Result {
    writeln!(out, "    start: (")?;
    if let Some(time) = start.time {
        writeln!(out, "        time: {},", Exact(time))?;
    }
    write_lines(out, 2, "bodies", start.bodies.iter(), |out, (id, numbers)| {
        Bracket::open(out, "").body(Some(*id), world, names).numbers(numbers.iter().copied()).close()
    })?;
    write_lines(out, 2, "lengths", start.lengths.iter(), |out, &(place, length)| {
        Bracket::open(out, "").field("link", place).field("length", Exact(length)).close()
    })?;
    write_lines(out, 2, "with_links", start.with_links.iter(), |out, (place, link)| {
        Bracket::open(out, "")
            .field("place", place)
            .field("link", fmt::from_fn(|out| write_link(out, link, world, names)))
            .close()
    })?;
    if !start.without_links.is_empty() {
        writeln!(out, "        without_links: {:?},", start.without_links)?;
    }
    writeln!(out, "    ),")
}

fn write_list<T: Copy>(
    out: &mut Formatter<'_>,
    field: &str,
    items: impl ExactSizeIterator<Item = T>,
    progress: &Progress,
    write_item: impl Fn(&mut Formatter<'_>, T) -> fmt::Result,
) -> fmt::Result {
    write_lines(out, 1, field, items, |out, item| write_item(out, item).map(|()| progress.advance()))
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

fn end_text(end: End, world: &World, names: &Names) -> impl Display {
    fmt::from_fn(move |out| {
        Bracket::open(out, "").body(end.body, world, names).field("at", Point(end.at)).close()
    })
}

fn write_link(out: &mut Formatter<'_>, link: &Link, world: &World, names: &Names) -> fmt::Result {
    let end = |end: End| end_text(end, world, names);
    // Every other number of a link is required, or has a default that depends on where the bodies are.
    let is_usual = |field: &LinkField| match (*field, link.kind) {
        (LinkField::Damping(0.0) | LinkField::Torsion(0.0) | LinkField::TorsionDamping(0.0), _) => true,
        (LinkField::PushesOnly(false) | LinkField::Turns(false) | LinkField::Drums(DVec2::ZERO), _) => true,
        (LinkField::Angle(0.0), LinkKind::Slider { turns: true, .. }) => true,
        (LinkField::Angle(angle), LinkKind::Pin { stiffness: 0.0, .. }) => {
            let [a, b] = world.end_poses(link);
            angle == a.angle - b.angle
        }
        _ => false,
    };
    let fields =
        LinkField::TABLE.iter().filter_map(|property| (property.get)(link)).filter(|field| !is_usual(field));
    let (of_motor, own): (Vec<_>, Vec<_>) =
        fields.partition(|field| link::OF_MOTOR.contains(&field.property().key));
    let motor = fmt::from_fn(|out| with_fields(Bracket::open(out, ""), &of_motor).close());
    let bracket = Bracket::open(out, link.kind.name()).field("a", end(link.a)).field("b", end(link.b));
    with_fields(bracket, &own).optional("motor", link.kind.motor().map(|_| motor)).close()
}

fn with_fields<'a, 'b>(bracket: Bracket<'a, 'b>, fields: &[LinkField]) -> Bracket<'a, 'b> {
    fields.iter().fold(bracket, |bracket, field| bracket.value(field.property().key, &field.into_value()))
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
