//! Why a scene could not be read or saved, and where in its file the fault is.

use std::fmt;
use std::path::{Path, PathBuf};

/// A scene that was refused, or a file that could not be read or written.
///
/// It prints as `FILE:LINE:COLUMN: cause`, less whatever is not known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SceneError {
    path: Option<PathBuf>,
    place: Option<Place>,
    cause: String,
}

/// A place in a text. Both count from 1, and columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub const START: Self = Self { line: 1, column: 1 };

    /// The place of whatever follows that text.
    pub fn after(text: &str) -> Self {
        let last_line = text.rsplit('\n').next().unwrap_or_default();
        Self { line: 1 + text.matches('\n').count(), column: 1 + last_line.chars().count() }
    }
}

impl SceneError {
    pub(crate) fn new(cause: impl fmt::Display) -> Self {
        Self { path: None, place: None, cause: cause.to_string() }
    }

    pub(in crate::scene) fn at(place: Place, cause: impl fmt::Display) -> Self {
        Self { place: Some(place), ..Self::new(cause) }
    }

    pub(crate) fn in_file(self, path: &Path) -> Self {
        Self { path: Some(path.to_owned()), ..self }
    }

    /// The line at fault, from 1.
    pub fn line(&self) -> Option<usize> {
        self.place.map(|place| place.line)
    }

    /// The column at fault, in characters from 1.
    pub fn column(&self) -> Option<usize> {
        self.place.map(|place| place.column)
    }

    /// What is wrong, in plain words and without the place.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}

impl fmt::Display for SceneError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(path) = &self.path {
            write!(formatter, "{}:", path.display())?;
        }
        if let Some(Place { line, column }) = self.place {
            write!(formatter, "{line}:{column}:")?;
        }
        let gap = if self.path.is_some() || self.place.is_some() { " " } else { "" };
        write!(formatter, "{gap}{}", self.cause)
    }
}

impl std::error::Error for SceneError {}
