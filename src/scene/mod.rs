//! Scenes, and the file format that keeps them.
//!
//! Reading goes `disk` → `text` → `read`, through the format's own types in `records`, `links` and
//! `fields`. When that fails, `tokens`, `outline`, `suggest` and `explain` say where and why.

pub(crate) mod clipboard;
pub(crate) mod disk;
mod error;
mod explain;
pub(crate) mod fields;
mod links;
mod outline;
mod progress;
mod read;
mod records;
pub(crate) mod shipped;
mod suggest;
mod text;
mod tokens;
pub(crate) mod view;
mod write;

use std::path::Path;
use std::str::FromStr;

pub use error::SceneError;
pub(crate) use progress::Progress;

use self::view::View;
use crate::physics::World;

/// The version of the format that this build writes, and the newest that it reads.
const VERSION: u32 = 1;
const MAX_FILE_BYTES: usize = 512 << 20;

/// A world, with the words that go with it.
///
/// ```
/// use carom::Scene;
///
/// let mut scene: Scene = "(title: \"Drift\", bodies: [(vel: (2, 0))])".parse()?;
/// for _ in 0..60 {
///     scene.world.step();
/// }
/// let again: Scene = scene.to_text().parse()?;
/// assert!((again.world.bodies()[0].position().x - 1.0).abs() < 1e-12);
/// # Ok::<(), carom::SceneError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Scene {
    /// A short name.
    pub title: String,
    /// What to watch for.
    pub description: String,
    /// Whether the window opens it with the clock stopped.
    pub paused: bool,
    /// The bodies, links and settings.
    pub world: World,
    /// A question about the scene, with its answer.
    pub lesson: Option<Lesson>,
    /// How the window shows it.
    pub(crate) view: View,
}

/// A question that a scene asks, and the answer that the window reveals on request.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lesson {
    /// Shown when the scene opens.
    pub question: String,
    /// Hidden until it is asked for.
    pub answer: String,
}

impl Lesson {
    /// A lesson from its two texts.
    pub fn new(question: impl Into<String>, answer: impl Into<String>) -> Self {
        Self { question: question.into(), answer: answer.into() }
    }
}

impl Scene {
    /// A scene of that world, with no title or description.
    pub fn new(world: World) -> Self {
        Self { world, ..Self::default() }
    }

    /// Reads a scene file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, SceneError> {
        Self::load_showing(path.as_ref(), &Progress::default())
    }

    pub(crate) fn load_showing(path: &Path, progress: &Progress) -> Result<Self, SceneError> {
        disk::read(path)
            .map_err(|error| SceneError::new(format!("cannot be opened: {}", disk::plain_words(&error))))
            .and_then(|bytes| read::scene(&text::decode(bytes)?, progress))
            .map_err(|error| error.in_file(path))
    }

    /// Reads the contents of a scene file, in UTF-8 or UTF-16.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, SceneError> {
        check_size(bytes.len())?;
        read::scene(&text::decode(bytes.to_vec())?, &Progress::default())
    }

    /// The text of its file. A world that is read back from it goes on in the very same bits.
    pub fn to_text(&self) -> String {
        write::text(self, &Progress::default())
    }

    /// Writes a scene file. If that fails, the old file is untouched. An old file with comments is
    /// kept beside the new one, with `.bak` after its name.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), SceneError> {
        self.save_showing(path.as_ref(), &Progress::default())
    }

    pub(crate) fn save_showing(&self, path: &Path, progress: &Progress) -> Result<(), SceneError> {
        let text = write::text(self, progress);
        check_size(text.len())
            .map_err(|error| error.to_string())
            .and_then(|()| disk::replace_scene(path, &text).map_err(|error| disk::plain_words(&error)))
            .map_err(|cause| SceneError::new(format!("cannot be saved: {cause}")).in_file(path))
    }
}

impl FromStr for Scene {
    type Err = SceneError;

    fn from_str(text: &str) -> Result<Self, SceneError> {
        Self::from_bytes(text.as_bytes())
    }
}

fn check_size(bytes: usize) -> Result<(), SceneError> {
    if bytes > MAX_FILE_BYTES {
        Err(SceneError::new("the scene is larger than the limit of 512 MiB"))
    } else {
        Ok(())
    }
}
