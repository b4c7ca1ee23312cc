//! Scenes, and the file format that keeps them.
//!
//! Reading goes `disk` → `text` → `read`, through a file for each section and `fields`. When that fails,
//! `explain` finds the place with `tokens` and `outline`, and the `cause` with `slips` and `suggest`.

mod brackets;
pub(crate) mod clipboard;
pub(crate) mod disk;
mod document;
pub(crate) mod edition;
mod errors;
pub(crate) mod fields;
mod file;
pub(crate) mod naming;
pub(crate) mod palette;
mod progress;
mod read;
pub(crate) mod sections;
pub(crate) mod shipped;
pub(crate) mod text;
pub(crate) mod view;
mod write;

pub(crate) use document::WhenFreed;
pub use document::{Lesson, Scene};
pub use errors::error::SceneError;
pub(crate) use progress::Progress;
