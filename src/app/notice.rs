//! All that the window tells the user in passing, and the words for it.

use std::fmt;

use crate::lab::sweep::SweepError;
use crate::limits::ValueError;
use crate::number;
use crate::scene::SceneError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Info,
    /// It holds for as long as the run is affected.
    Warning,
    Error,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    StartMoved,
    StartMovedToZero,
    SwitchedToInelastic,
    FixedBodyDoesNotAttract,
    /// Each with the file's name.
    Saved(String),
    Exported(String),
    Reloaded(String),

    /// Simulated seconds for each real one.
    TooSlow(f64),
    /// One of [`crate::Notices::messages`].
    Inexact(&'static str),

    Refused(ValueError),
    NotANumber {
        field: String,
        text: String,
        cause: String,
    },
    NotAWholeNumber {
        field: String,
        text: String,
    },
    BadOutline(ValueError),
    /// With how the tool is used.
    LinkNeedsBody(&'static str),
    ChainTooShort,
    ForceNeedsBody,
    NothingToOrbit,
    SweepRefused(SweepError),
    NothingToPaste,
    /// Each with the system's cause.
    CopyFailed(String),
    PictureFailed(String),
    ExportFailed(SceneError),
    AutosaveFailed(SceneError),
}

impl From<ValueError> for Notice {
    fn from(error: ValueError) -> Self {
        Self::Refused(error)
    }
}

impl Notice {
    pub fn severity(&self) -> Severity {
        use Notice::*;
        match self {
            StartMoved
            | StartMovedToZero
            | SwitchedToInelastic
            | FixedBodyDoesNotAttract
            | Saved(_)
            | Exported(_)
            | Reloaded(_) => Severity::Info,
            TooSlow(_) | Inexact(_) => Severity::Warning,
            _ => Severity::Error,
        }
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Notice::*;
        match self {
            StartMoved => write!(out, "Restart now comes back to this moment."),
            StartMovedToZero => write!(out, "This moment is now the start, at 0 s."),
            SwitchedToInelastic => {
                write!(out, "Switched to Inelastic mode, where restitution and friction act.")
            }
            Saved(file) => write!(out, "Saved {file}"),
            Exported(file) => write!(out, "Exported {file}"),
            Reloaded(file) => write!(out, "Reloaded {file}"),
            TooSlow(pace) => {
                let pace = number::significant(*pace, 2);
                write!(out, "This computer cannot keep up: running at {pace}× real time.")
            }
            Inexact(message) => write!(out, "{message}"),
            Refused(cause) => write!(out, "That was refused: {cause}."),
            NotANumber { field, text, cause } => write!(out, "{field} cannot be “{text}”: {cause}."),
            NotAWholeNumber { field, text } => {
                write!(out, "{field} are whole numbers from 0 to {}, and “{text}” is not one.", u32::MAX)
            }
            BadOutline(cause) => write!(out, "Nothing was added: the {cause}."),
            LinkNeedsBody(usage) => write!(out, "A link needs a body to hold. {usage}"),
            FixedBodyDoesNotAttract => {
                write!(out, "A fixed body attracts nothing. “Pin instead” holds it in place with its mass.")
            }
            ForceNeedsBody => write!(out, "Press on a body, and drag the way that the force points."),
            NothingToOrbit => write!(
                out,
                "An orbit needs a body of finite mass to go round, at least as heavy as this one."
            ),
            ChainTooShort => write!(out, "That is too short for a chain. Drag further, or zoom in."),
            SweepRefused(cause) => write!(out, "That cannot be swept: {cause}."),
            NothingToPaste => write!(out, "The clipboard holds no bodies. Select some and copy them first."),
            CopyFailed(cause) => write!(out, "That could not be copied. {cause}"),
            PictureFailed(cause) => write!(out, "The picture could not be made: {cause}."),
            ExportFailed(error) => write!(out, "{error}"),
            AutosaveFailed(error) => write!(out, "Unsaved work would not survive a crash. {error}"),
        }
    }
}
