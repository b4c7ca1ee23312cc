//! What the app remembers between launches, and the platform's folders that it is kept in.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::scene::text;
use crate::system::{disk, storage};

const MOST_RECENT: usize = 10;
const SCALES: RangeInclusive<f32> = 0.5..=3.0;

/// Where the app keeps its own files. Without a home folder there is no such place.
#[derive(Clone, Debug, Default)]
pub struct Folders {
    pub preferences_file: Option<PathBuf>,
    pub recovery: Option<PathBuf>,
}

impl Folders {
    pub fn of_platform() -> Self {
        storage::folders().map(|[config, data]| Self::at(&config, &data)).unwrap_or_default()
    }

    pub fn at(config: &Path, data: &Path) -> Self {
        Self { preferences_file: Some(config.join("settings.ron")), recovery: Some(data.join("recovery")) }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub dark: bool,
    /// Of everything that the window draws but the scene; 1 is the usual size.
    pub scale: f32,
    /// A tag such as `pt`. Without one, the language is the system's.
    pub language: Option<String>,
    /// The latest first.
    pub recent: Vec<PathBuf>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { dark: true, scale: 1.0, language: None, recent: Vec::new() }
    }
}

impl Preferences {
    /// `None` if the file is missing or damaged.
    fn read(file: &Path) -> Option<Self> {
        let mut preferences: Self = ron::from_str(&text::decode(&disk::read(file).ok()?).ok()?).ok()?;
        if !SCALES.contains(&preferences.scale) {
            preferences.scale = 1.0;
        }
        preferences.recent.truncate(MOST_RECENT);
        Some(preferences)
    }

    pub fn note_recent(&mut self, path: &Path) {
        // The file is text, and cannot hold a path that is not.
        if path.to_str().is_some() {
            self.recent.retain(|other| other != path);
            self.recent.insert(0, path.to_owned());
            self.recent.truncate(MOST_RECENT);
        }
    }
}

/// The preferences, with their file.
pub struct Store {
    file: Option<PathBuf>,
    current: Preferences,
}

impl Store {
    pub fn open(file: Option<PathBuf>) -> Self {
        Self { current: file.as_deref().and_then(Preferences::read).unwrap_or_default(), file }
    }

    pub fn get(&self) -> &Preferences {
        &self.current
    }

    /// Changes this window's preferences, and the file's as it is now: another window may have
    /// written it since. A file that cannot be written costs only the memory of the change.
    pub fn change(&mut self, change: impl Fn(&mut Preferences)) {
        let mut stored =
            self.file.as_deref().and_then(Preferences::read).unwrap_or_else(|| self.current.clone());
        change(&mut self.current);
        change(&mut stored);
        self.current.recent.clone_from(&stored.recent);
        if let (Some(file), Ok(text)) = (&self.file, ron::ser::to_string_pretty(&stored, Default::default()))
        {
            let _ = storage::write(file, text.as_bytes());
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn damaged_settings_fall_back_to_the_defaults() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("settings.ron");
        for damage in [&b"(dark: fal"[..], b"\xff\x00\x01", b"", b"(scale: NaN)", b"(scale: 0)"] {
            fs::write(&file, damage).unwrap();
            assert_eq!(Store::open(Some(file.clone())).get(), &Preferences::default());
        }
    }

    #[test]
    fn settings_that_notepad_has_saved_are_read() {
        let folder = tempfile::tempdir().unwrap();
        let (file, text) = (folder.path().join("settings.ron"), "\u{feff}(dark: false)");
        for bytes in [text.as_bytes().to_vec(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
            fs::write(&file, bytes).unwrap();
            assert!(!Store::open(Some(file.clone())).get().dark);
        }
    }

    #[test]
    fn two_windows_keep_each_others_changes() {
        let folder = tempfile::tempdir().unwrap();
        let open = || Store::open(Some(folder.path().join("new/settings.ron")));
        let (mut first, mut second) = (open(), open());
        first.change(|preferences| preferences.dark = false);
        first.change(|preferences| preferences.note_recent(Path::new("/a.ron")));
        second.change(|preferences| preferences.note_recent(Path::new("/b.ron")));
        first.change(|preferences| preferences.note_recent(Path::new("/a.ron")));
        let recent = vec!["/a.ron".into(), "/b.ron".into()];
        assert_eq!(open().get(), &Preferences { dark: false, scale: 1.0, language: None, recent });
    }
}
