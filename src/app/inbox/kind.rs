//! Tells a table and hand-ins from a scene, by their names.

use std::path::PathBuf;

use crate::lab::classroom::marking::File;
use crate::lab::measured::table;
use crate::scene::disk::read_up_to;
use crate::scene::sections::hand_in;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Table,
    HandIns,
}

impl Kind {
    /// A workbook counts as a table, so that its owner is told how to save it.
    fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Table => &["csv", "tsv", "txt", "dat", "xlsx", "xls", "ods"],
            Self::HandIns => &[hand_in::EXTENSION],
        }
    }

    /// Of files that come together; `None` for a scene. A mail program or an editor may have added `.txt` to a name.
    pub fn of<'a>(mut names: impl Iterator<Item = &'a PathBuf> + Clone) -> Option<Self> {
        let extension = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            let own = name
                .strip_suffix(".txt")
                .filter(|rest| rest.ends_with(".ron") || rest.ends_with(hand_in::EXTENSION));
            own.unwrap_or(&name).rsplit('.').next().unwrap_or_default().to_owned()
        };
        let is = |kind: Self, path: &PathBuf| kind.extensions().contains(&&*extension(path));
        if names.clone().any(|name| is(Self::HandIns, name)) {
            return Some(Self::HandIns);
        }
        names.next().is_some_and(|name| is(Self::Table, name)).then_some(Self::Table)
    }

    /// From the disk.
    pub fn read(self, paths: &[PathBuf]) -> Vec<File> {
        let (count, most) =
            if self == Self::Table { (1, table::MOST_BYTES) } else { (paths.len(), hand_in::MOST_BYTES) };
        let name = |path: &PathBuf| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        paths.iter().take(count).map(|path| (name(path), read_up_to(path, most))).collect()
    }
}
