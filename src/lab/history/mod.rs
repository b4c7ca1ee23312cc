//! The past of a scene: the timeline that replays a run, and the stack of Undo.

pub mod timeline;
pub mod undo;
