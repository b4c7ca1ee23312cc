//! From text to a scene. Bodies are built and counted as they are read, so memory stays bounded.

use super::fields::Counted;
use super::sections::script::ScriptRecords;
use super::view::View;
use crate::limits::ValueError;
use crate::physics::World;
use std::fmt;
use std::marker::PhantomData;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use ron::extensions::Extensions;
use serde::Deserialize;
use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::document::{Scene, VERSION};
use super::errors::cause::Cause;
use super::errors::error::{Place, SceneError};
use super::errors::explain::{self, Fault};
use super::errors::outline::{self, Address};
use super::errors::tokens::{self, Kind};
use super::progress::Progress;
use super::sections::forces::{self, ForceRecord};
use super::sections::links::{self, LinkRecord};
use super::sections::pictures::PictureRecords;
use super::sections::records::{LessonRecord, Record};
use super::sections::start::StartRecord;
use super::sections::when_freed::{self, FreedRecord};
use crate::limits::{MAX_BODIES, MAX_FORCES, MAX_LINKS};
use crate::physics::properties::{BodyField, WorldField};
use crate::words::tr;

const SECTIONS: &[&str] = &[
    "version",
    "title",
    "description",
    "paused",
    "world",
    "bodies",
    "links",
    "forces",
    "parameters",
    "triggers",
    "lesson",
    "view",
    "backdrop",
    "data",
    "when_freed",
    "start",
    "whole_start",
    "ids",
    "results",
    "pictures",
    "resume",
];

/// Reads text that [`super::text`] has decoded.
pub fn scene(text: &str, progress: &Progress) -> Result<Scene, SceneError> {
    if tokens::code(text).next().is_none() {
        return Err(SceneError::at(Place::START, Cause::Empty));
    }
    match parse(text, progress) {
        Ok(scene) => return Ok(scene),
        Err(Failure::Value(fault)) => {
            return Err(newer_version(text).unwrap_or_else(|| fault.placed_in(text)));
        }
        Err(Failure::Parse { .. }) => {}
    }
    // Only a file that fails as it stands pays for forgiving its letter case, spaces and minus signs.
    let mut variants: Vec<&str> = Vec::new();
    loop {
        let text = tokens::respelled(text, &variants);
        match parse(&text, progress) {
            Ok(scene) => return Ok(scene),
            Err(Failure::Parse { error: ron::Error::NoSuchEnumVariant { expected, found, .. }, .. })
                if expected
                    .iter()
                    .any(|name| name.eq_ignore_ascii_case(&found) && !variants.contains(name)) =>
            {
                variants.extend(expected);
            }
            Err(failure) => return Err(newer_version(&text).unwrap_or_else(|| failure.placed_in(&text))),
        }
    }
}

/// A newer file may fail anywhere, and its version is the only cause worth naming.
fn newer_version(text: &str) -> Option<SceneError> {
    let token = outline::value(text, &Address { section: "version", ..Address::default() }, Kind::Number)?;
    let version = token.text.parse::<f64>().ok().filter(|version| *version > f64::from(VERSION))?;
    let cause = Cause::NewerVersion { found: version, newest: VERSION };
    Some(SceneError::at(Place::after(&text[..token.start]), cause))
}

enum Failure {
    Parse { offset: usize, error: ron::Error },
    Value(Fault),
}

impl Failure {
    fn placed_in(&self, text: &str) -> SceneError {
        match self {
            Self::Parse { offset, error } => explain::parse_error(text, *offset, error),
            Self::Value(fault) => fault.placed_in(text),
        }
    }
}

fn parse(text: &str, progress: &Progress) -> Result<Scene, Failure> {
    // A saved file has one body or link a line.
    progress.begin(text.bytes().filter(|byte| *byte == b'\n').count());
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    let mut parser = ron::Deserializer::from_str_with_options(text, &options)
        .map_err(|error| Failure::Parse { offset: 0, error: error.code })?;
    let mut reader = Reader::new(progress);
    if let Err(error) = parser.deserialize_struct("Scene", SECTIONS, &mut reader).and_then(|()| parser.end())
    {
        let offset = text.len() - parser.remainder().len();
        return Err(reader.fault.map_or(Failure::Parse { offset, error }, Failure::Value));
    }
    reader.finish_world().map_err(Failure::Value)?;
    let Reader { mut scene, freed, pictures, start, mut whole_start, resume, .. } = reader;
    scene.view.backdrop =
        pictures.resolve([Some(&mut scene.world), whole_start.as_mut()]).map_err(Failure::Value)?;
    scene.when_freed = when_freed::resolve_all(freed, &scene.world).map_err(Failure::Value)?;
    let start = start.map(|start| start.into_world(&scene.world)).transpose();
    scene.start = start.map_err(|fault| Failure::Value(fault.in_section("start", None)))?;
    if whole_start.is_some() {
        (scene.start, scene.world.triggered_changes) = (whole_start, 1);
    }
    scene.start.iter().for_each(|start| scene.world.reserve_ids_of(start));
    let named = scene.start.as_ref().unwrap_or(&scene.world);
    scene.view.bind(named).map_err(|error| Failure::Value(Fault::from(error).in_section("view", None)))?;
    scene
        .view
        .data
        .bind(named)
        .map_err(|error| Failure::Value(Fault::from(error).in_section("data", None)))?;
    scene
        .results
        .bind(named)
        .map_err(|error| Failure::Value(Fault::from(error).in_section("results", None)))?;
    let worlds = std::iter::once(&mut scene.world).chain(&mut scene.start);
    for (world, memory) in worlds.zip(resume.unwrap_or_default().split('.')) {
        if let Ok(memory) = BASE64_STANDARD.decode(memory) {
            world.set_resume(&memory);
        }
    }
    Ok(scene)
}

/// Takes the sections of a file, in any order.
struct Reader<'a> {
    scene: Scene,
    /// These wait for the bodies, which may come after them.
    links: Vec<LinkRecord>,
    forces: Vec<ForceRecord>,
    freed: Vec<FreedRecord>,
    pictures: PictureRecords,
    start: Option<StartRecord>,
    script: ScriptRecords,
    whole_start: Option<World>,
    /// Within that: what its bodies, links and forces are among those of the scene.
    ids: Option<[Vec<u32>; 3]>,
    resume: Option<String>,
    /// Why the reader stopped the parser, if it did.
    fault: Option<Fault>,
    progress: &'a Progress,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(field_identifier, rename_all = "snake_case")]
enum Section {
    Version,
    Title,
    Description,
    Paused,
    World,
    Bodies,
    Links,
    Forces,
    Parameters,
    Triggers,
    Lesson,
    View,
    Backdrop,
    Data,
    WhenFreed,
    Start,
    WholeStart,
    Ids,
    Results,
    Pictures,
    Resume,
}

impl<'a> Reader<'a> {
    fn new(progress: &'a Progress) -> Self {
        let (scene, links, forces, freed, pictures, start, script, whole_start, ids, resume, fault) =
            Default::default();
        Self {
            scene,
            links,
            forces,
            freed,
            pictures,
            start,
            script,
            whole_start,
            ids,
            resume,
            fault,
            progress,
        }
    }

    /// Adds all that has waited for the bodies.
    fn finish_world(&mut self) -> Result<(), Fault> {
        let (world, ids) = (&mut self.scene.world, self.ids.take());
        let renumber = |world: &mut World, list: usize| match &ids {
            Some(ids) if !world.renumber(["bodies", "links", "forces"][list], &ids[list]) => {
                Err(Fault::from(ValueError::new("ids", tr!(ids_do_not_fit))))
            }
            _ => Ok(()),
        };
        renumber(world, 0)?;
        links::add_all(std::mem::take(&mut self.links), world)?;
        renumber(world, 1)?;
        forces::add_all(std::mem::take(&mut self.forces), world)?;
        renumber(world, 2)?;
        std::mem::take(&mut self.script).add_to(world)
    }

    fn read<'de, A: MapAccess<'de>>(&mut self, section: Section, file: &mut A) -> Result<(), A::Error> {
        let Self {
            scene,
            links,
            forces,
            freed,
            pictures,
            start,
            script,
            whole_start,
            ids,
            resume,
            fault: slot,
            progress,
        } = self;
        let name = SECTIONS[section as usize];
        let mut keep = |outcome: Result<(), Fault>, item: Option<usize>| {
            *slot = outcome.err().map(|fault| fault.in_section(name, item));
            slot.is_none()
        };
        let too_many = || Err(Fault::new(name, Cause::TooMany(name)));
        match section {
            Section::Version => {
                let found = file.next_value::<f64>()?;
                if !(1..=VERSION).any(|version| f64::from(version) == found) {
                    return Err(de::Error::custom(tr!(unknown_version, newest = VERSION)));
                }
            }
            Section::Title => scene.title = file.next_value()?,
            Section::Description => scene.description = file.next_value()?,
            Section::Paused => scene.paused = file.next_value()?,
            Section::World => {
                if !keep(file.next_value::<Record<WorldField>>()?.apply_to(&mut scene.world), None) {
                    return Err(stopped());
                }
            }
            Section::Bodies => {
                file.next_value_seed(EachItem::new(|place, mut record: Record<BodyField>| {
                    progress.advance();
                    script.motions.extend(record.take_motion().map(|motion| (place, motion)));
                    pictures.skins[0].extend(record.take_skin().map(|skin| (place, skin)));
                    let add = |body| scene.world.add_body(body).map(drop).map_err(Fault::from);
                    keep(
                        if place < MAX_BODIES { record.into_body().and_then(add) } else { too_many() },
                        Some(place),
                    )
                }))?
            }
            Section::Links => file.next_value_seed(EachItem::new(|place, record: LinkRecord| {
                progress.advance();
                links.push(record);
                keep(if place < MAX_LINKS { Ok(()) } else { too_many() }, Some(place))
            }))?,
            Section::Forces => file.next_value_seed(EachItem::new(|place, mut record: ForceRecord| {
                progress.advance();
                script.laws.extend(record.take_law().map(|law| (place, law)));
                forces.push(record);
                keep(if place < MAX_FORCES { Ok(()) } else { too_many() }, Some(place))
            }))?,
            Section::Parameters => script.parameters = file.next_value()?,
            Section::Triggers => script.triggers = file.next_value::<Counted<_>>()?.0,
            Section::Ids => *ids = Some(file.next_value()?),
            Section::WholeStart => {
                let mut inner = Reader::new(progress);
                let parsed = file.next_value_seed(&mut inner);
                let fault = inner
                    .fault
                    .take()
                    .or_else(|| parsed.is_ok().then(|| inner.finish_world().err()).flatten());
                if !keep(fault.map_or(Ok(()), Err), None) {
                    return Err(stopped());
                }
                pictures.skins[1] = std::mem::take(&mut inner.pictures.skins[0]);
                *whole_start = Some(parsed.map(|()| inner.scene.world)?);
            }
            Section::Lesson => scene.lesson = file.next_value::<Option<LessonRecord>>()?.map(Into::into),
            Section::View => {
                let view: View = file.next_value::<Option<_>>()?.unwrap_or_default();
                scene.view = View { data: std::mem::take(&mut scene.view.data), ..view };
            }
            Section::Data => scene.view.data = file.next_value::<Option<_>>()?.unwrap_or_default(),
            Section::Backdrop => pictures.backdrop = file.next_value()?,
            Section::Pictures => pictures.pictures = file.next_value()?,
            Section::WhenFreed => *freed = file.next_value()?,
            Section::Start => *start = file.next_value()?,
            Section::Results => scene.results = file.next_value::<Option<_>>()?.unwrap_or_default(),
            Section::Resume => *resume = file.next_value()?,
        }
        Ok(())
    }
}

/// Unwinds the parser; [`Reader::fault`] has the cause.
fn stopped<E: de::Error>() -> E {
    E::custom("has a wrong value")
}

impl<'de> DeserializeSeed<'de> for &mut Reader<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_struct("Scene", SECTIONS, self)
    }
}

impl<'de> Visitor<'de> for &mut Reader<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(tr!(a_scene))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut file: A) -> Result<(), A::Error> {
        let mut seen = [false; SECTIONS.len()];
        while let Some(section) = file.next_key::<Section>()? {
            if std::mem::replace(&mut seen[section as usize], true) {
                return Err(de::Error::duplicate_field(SECTIONS[section as usize]));
            }
            self.read(section, &mut file)?;
        }
        Ok(())
    }
}

/// Hands each item of a list, with its place, to a function that says whether to go on.
struct EachItem<T, F>(F, PhantomData<T>);

impl<T, F: FnMut(usize, T) -> bool> EachItem<T, F> {
    fn new(take: F) -> Self {
        Self(take, PhantomData)
    }
}

impl<'de, T: Deserialize<'de>, F: FnMut(usize, T) -> bool> DeserializeSeed<'de> for EachItem<T, F> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de, T: Deserialize<'de>, F: FnMut(usize, T) -> bool> Visitor<'de> for EachItem<T, F> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(tr!(expect_list))
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<(), A::Error> {
        let mut place = 0;
        while let Some(item) = list.next_element()? {
            if !(self.0)(place, item) {
                return Err(stopped());
            }
            place += 1;
        }
        Ok(())
    }
}
