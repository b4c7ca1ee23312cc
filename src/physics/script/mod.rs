//! What a scene says in formulas: its parameters, typed forces, driven motions and triggers.
//!
//! `names`, `law`, `trigger` and `def` are the data. `stretches` takes a step from one event to the next, `events`
//! finds those on the paths that `course` retraces, and `actions` does what triggers ask for.

mod actions;
mod course;
mod def;
mod events;
mod law;
mod names;
mod reading;
mod refraction;
mod stretches;
mod trigger;

pub use def::{Moment, Script, Surroundings};
pub use law::{Drive, Law};
pub use names::{ParameterName, State, Subject, Target, Typed, Variable, Who};
pub use trigger::{Action, Happenings, Note, Party, Trigger, When};
