//! The scenes that are built into the binary, so that they work wherever it is.

mod stress;

use super::document::Scene;
use super::edition::Edition;
use super::errors::error::SceneError;
use crate::words::{self, tr};

/// A shelf of the gallery.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Balls,
    Shapes,
    Links,
    Play,
    Lessons,
    Speed,
}

impl Topic {
    pub const ALL: [Self; 6] =
        [Self::Balls, Self::Shapes, Self::Links, Self::Play, Self::Lessons, Self::Speed];

    pub fn label(self) -> &'static str {
        match self {
            Self::Balls => tr!(topic_balls),
            Self::Shapes => tr!(topic_shapes),
            Self::Links => tr!(topic_links),
            Self::Play => tr!(topic_play),
            Self::Lessons => tr!(topic_lessons),
            Self::Speed => tr!(topic_speed),
        }
    }
}

/// One built-in scene.
#[derive(Clone, Copy, Debug)]
pub struct Shipped {
    /// Its path under `scenes/` without `.ron`, if it has a file there.
    pub name: &'static str,
    pub topic: Topic,
    source: Source,
}

#[derive(Clone, Copy, Debug)]
enum Source {
    Text(&'static str),
    /// Too large to keep as a file.
    Gas(&'static stress::Gas),
}

macro_rules! from_file {
    ($topic:ident, $name:literal) => {
        Shipped {
            name: $name,
            topic: Topic::$topic,
            source: Source::Text(include_str!(concat!("../../../scenes/", $name, ".ron"))),
        }
    };
}

/// In the gallery's order. The window opens on the first.
pub static SHIPPED: &[Shipped] = &[
    from_file!(Balls, "playground"),
    from_file!(Balls, "head-on"),
    from_file!(Balls, "glancing"),
    from_file!(Balls, "pool-break"),
    from_file!(Balls, "gas"),
    from_file!(Balls, "own-gravity"),
    from_file!(Balls, "groups-and-layers"),
    from_file!(Balls, "pile"),
    from_file!(Shapes, "dominoes"),
    from_file!(Shapes, "tower"),
    from_file!(Shapes, "galton-board"),
    from_file!(Shapes, "race"),
    from_file!(Shapes, "drum"),
    from_file!(Shapes, "shape-gas"),
    from_file!(Links, "cradle"),
    from_file!(Links, "pendulum-waves"),
    from_file!(Links, "double-pendulum"),
    from_file!(Links, "coupled-springs"),
    from_file!(Links, "ballistic-pendulum"),
    from_file!(Links, "rope-bridge"),
    from_file!(Links, "cart"),
    from_file!(Links, "blob"),
    from_file!(Play, "car"),
    from_file!(Play, "lander"),
    from_file!(Play, "pool-table"),
    from_file!(Play, "marble-run"),
    from_file!(Play, "planets"),
    from_file!(Play, "truss-bridge"),
    from_file!(Play, "trebuchet"),
    from_file!(Play, "pendulum-clock"),
    from_file!(Play, "roller-coaster"),
    from_file!(Play, "moving-target"),
    from_file!(Play, "soft-landing"),
    from_file!(Play, "ring-the-bell"),
    from_file!(Lessons, "lessons/01-head-on"),
    from_file!(Lessons, "lessons/02-lost-energy"),
    from_file!(Lessons, "lessons/03-right-angle"),
    from_file!(Lessons, "lessons/04-centre-of-mass"),
    from_file!(Lessons, "lessons/05-sticking"),
    from_file!(Lessons, "lessons/06-bouncing"),
    from_file!(Lessons, "lessons/07-stacked-balls"),
    from_file!(Lessons, "lessons/08-cradle"),
    from_file!(Lessons, "lessons/09-ballistic-pendulum"),
    from_file!(Lessons, "lessons/10-terminal-speed"),
    from_file!(Lessons, "lessons/11-pi"),
    from_file!(Lessons, "lessons/12-maxwell-boltzmann"),
    from_file!(Lessons, "lessons/13-best-angle"),
    from_file!(Lessons, "lessons/14-hidden-mass"),
    from_file!(Lessons, "lessons/15-pendulum"),
    from_file!(Lessons, "lessons/16-force-and-mass"),
    from_file!(Lessons, "lessons/17-slipping"),
    from_file!(Lessons, "lessons/18-atwood"),
    from_file!(Lessons, "lessons/19-explosion"),
    from_file!(Lessons, "lessons/20-loop"),
    from_file!(Lessons, "lessons/21-kepler"),
    from_file!(Lessons, "lessons/22-resonance"),
    from_file!(Lessons, "lessons/23-floating"),
    from_file!(Lessons, "lessons/24-gas-law"),
    from_file!(Lessons, "lessons/25-moon"),
    from_file!(Lessons, "lessons/26-geostationary"),
    from_file!(Lessons, "lessons/27-halley"),
    from_file!(Lessons, "lessons/28-rutherford"),
    from_file!(Lessons, "lessons/29-electron"),
    from_file!(Lessons, "lessons/30-heavy-pulley"),
    from_file!(Lessons, "lessons/31-block-and-tackle"),
    from_file!(Lessons, "lessons/32-yo-yo"),
    from_file!(Lessons, "lessons/33-rolling-race"),
    from_file!(Lessons, "lessons/34-ladder"),
    from_file!(Lessons, "lessons/35-gear-train"),
    from_file!(Lessons, "lessons/36-photogates"),
    from_file!(Lessons, "lessons/37-cut-string"),
    from_file!(Lessons, "lessons/38-rocket"),
    from_file!(Lessons, "lessons/39-double-well"),
    from_file!(Lessons, "lessons/40-kapitza"),
    from_file!(Lessons, "lessons/41-galton-bins"),
    Shipped { name: "stress-test", topic: Topic::Speed, source: Source::Gas(&stress::TWENTY_THOUSAND) },
    Shipped { name: "stress-test-100k", topic: Topic::Speed, source: Source::Gas(&stress::HUNDRED_THOUSAND) },
];

impl Shipped {
    /// In English. A session rewords it for the window.
    pub fn load(&self) -> Result<Scene, SceneError> {
        let scene: Scene = match self.source {
            Source::Text(text) => text.parse(),
            Source::Gas(gas) => gas.scene().map_err(SceneError::new),
        }?;
        Ok(Scene { edition: Some(Edition::original(self.name)), ..scene })
    }

    /// The scene's title in this thread's language, without the cost of loading it.
    pub fn title(&self) -> String {
        words::format(&Edition::original(self.name).key(), &[])
    }

    /// One of the loaded scene's texts, in this thread's language.
    pub fn translated(&self, english: &str) -> String {
        let translation = Edition::original(self.name).follow_language();
        translation.as_ref().and_then(|it| it.of(english)).unwrap_or(english).to_owned()
    }
}

/// The scene that the window opens on.
pub fn opening() -> Scene {
    SHIPPED[0].load().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    #[test]
    fn every_shipped_scene_loads_with_a_title_and_a_description() {
        for shipped in SHIPPED {
            let scene = shipped.load().unwrap_or_else(|error| panic!("{}: {error}", shipped.name));
            assert_eq!(scene.title, shipped.title());
            assert!(!scene.description.is_empty() && !scene.world.bodies().is_empty(), "{}", shipped.name);
        }
    }

    #[test]
    fn every_file_under_scenes_is_built_in() {
        let scenes = Path::new(env!("CARGO_MANIFEST_DIR")).join("scenes");
        let files =
            [scenes.join("lessons"), scenes.clone()].into_iter().flat_map(std::fs::read_dir).flatten();
        for path in files.map(|file| file.unwrap().path()).filter(|path| path.is_file()) {
            let is_listed =
                SHIPPED.iter().any(|shipped| path == scenes.join(shipped.name).with_extension("ron"));
            assert!(is_listed, "{} is not in SHIPPED", path.display());
        }
    }
}
