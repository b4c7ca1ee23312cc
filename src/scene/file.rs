//! Loading and saving a [`Scene`].

use std::path::Path;
use std::str::FromStr;

use super::document::Scene;
use super::errors::cause::Cause;
use super::errors::error::SceneError;
use super::progress::Progress;
use super::{disk, read, text, write};
use crate::limits::MAX_FILE_BYTES;
use crate::system;

impl Scene {
    /// Reads a scene file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, SceneError> {
        Self::load_showing(path.as_ref(), &Progress::default())
    }

    pub(crate) fn load_showing(path: &Path, progress: &Progress) -> Result<Self, SceneError> {
        system::disk::read(path)
            .map_err(|error| SceneError::new(Cause::CannotOpen(disk::plain_words(&error))))
            .and_then(|bytes| text::decode(&bytes))
            .and_then(|text| read::scene(&text, progress))
            .map_err(|error| error.in_file(path))
    }

    /// Reads the contents of a scene file, in UTF-8, or in UTF-16 with a byte-order mark.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, SceneError> {
        check_size(bytes.len())?;
        read::scene(&text::decode(bytes)?, &Progress::default())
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
            .map_err(|cause| SceneError::new(Cause::CannotSave(cause)).in_file(path))
    }
}

impl FromStr for Scene {
    type Err = SceneError;

    fn from_str(text: &str) -> Result<Self, SceneError> {
        Self::from_bytes(text.as_bytes())
    }
}

fn check_size(bytes: usize) -> Result<(), SceneError> {
    if bytes > MAX_FILE_BYTES { Err(SceneError::new(Cause::TooLarge)) } else { Ok(()) }
}
