//! Scenes, and the file format that keeps them.
//!
//! Reading goes `file` → `text` → `read`, through `sections`, `view` and `fields`. When that fails, `errors` says
//! where and why. `write` is the way back. `naming` has names such as `blue.mass`, and `shipped` the built-in scenes.

mod album;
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
mod write_findings;
mod write_script;

pub(crate) use document::WhenFreed;
pub use document::{Lesson, Scene};
pub(crate) use errors::cause::excerpt;
pub use errors::error::SceneError;
pub(crate) use progress::Progress;
