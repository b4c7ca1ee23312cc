//! Scenes, and the file format that keeps them.
//!
//! Reading goes `disk` → `text` → `read`, through a file for each section and `fields`. When that fails,
//! `explain` finds the place with `tokens` and `outline`, and the `cause` with `slips` and `suggest`.

mod brackets;
mod cause;
pub(crate) mod clipboard;
pub(crate) mod disk;
mod document;
mod error;
mod explain;
pub(crate) mod fields;
mod file;
mod forces;
mod links;
pub(crate) mod naming;
mod outline;
pub(crate) mod palette;
mod progress;
mod read;
mod records;
pub(crate) mod results;
pub(crate) mod shipped;
mod slips;
mod start;
mod suggest;
pub(crate) mod text;
mod tokens;
pub(crate) mod view;
mod when_freed;
mod write;

pub(crate) use document::WhenFreed;
pub use document::{Lesson, Scene};
pub use error::SceneError;
pub(crate) use progress::Progress;
