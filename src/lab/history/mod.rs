//! The past of a scene. A `run` has a `timeline` that replays it, and a `journal` that fills the stack of `undo`.

pub mod journal;
pub mod run;
pub mod timeline;
pub mod undo;
