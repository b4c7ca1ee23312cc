//! A scene in memory.

use std::collections::BTreeMap;

use super::edition::Edition;
use super::sections::results::Results;
use super::view::View;
use crate::physics::properties::BodyField;
use crate::physics::{BodyId, World};

/// The newest version of the format that this build reads and writes.
pub const VERSION: u32 = 3;

/// The mass or density, and the inertia, that each fixed body had before it was fixed.
pub type WhenFreed = BTreeMap<BodyId, Vec<BodyField>>;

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
    /// The bodies, links, forces and settings.
    pub world: World,
    /// A question about the scene, with its answer.
    pub lesson: Option<Lesson>,
    /// How the window shows it.
    pub(crate) view: View,
    /// What Restart goes back to, if that is not `world`. A file keeps of it only what a run changes.
    pub(crate) start: Option<World>,
    pub(crate) when_freed: WhenFreed,
    pub(crate) results: Results,
    /// Set if it is a shipped scene, whose texts follow the window's language. No file holds it.
    pub(crate) edition: Option<Edition>,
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
}
