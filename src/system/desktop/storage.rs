//! Where the app keeps its own files from one launch to the next.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use directories::ProjectDirs;

use super::disk;

/// The least time between two copies of unsaved work.
pub const WRITE_INTERVAL: Duration = Duration::from_secs(3);

/// The folder for settings, and the one for data. Without a home folder there is neither.
pub fn folders() -> Option<[PathBuf; 2]> {
    let project = ProjectDirs::from("", "", "carom")?;
    Some([project.config_dir(), project.data_local_dir()].map(PathBuf::from))
}

/// Replaces a file, in a folder that need not exist yet.
pub fn write(file: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(disk::folder_of(file)).and_then(|()| disk::replace(file, bytes))
}

/// Removes a file, if it can.
pub fn remove(file: &Path) {
    let _ = fs::remove_file(file);
}

/// Removes a folder and all that is in it, if it can.
pub fn remove_folder(folder: &Path) {
    let _ = fs::remove_dir_all(folder);
}

/// The folders in `root` that have a file of that name, and that no window has claimed.
pub fn unclaimed(root: &Path, file: &str) -> Vec<PathBuf> {
    let is_free =
        |folder: &Path| File::open(folder.join("lock")).is_ok_and(|it| it.try_lock_shared().is_ok());
    let folders = fs::read_dir(root).into_iter().flatten().flatten().map(|entry| entry.path());
    folders.filter(|folder| folder.join(file).is_file() && is_free(folder)).collect()
}

/// There is nothing to fetch: [`unclaimed`] reads the disk itself.
pub fn refresh() {}

/// A window has no earlier life, as a tab that was reloaded has.
pub fn last_claim() -> Option<PathBuf> {
    None
}

/// A folder that this window has locked. The system frees the lock however the window ends.
#[derive(Debug)]
pub struct Claim {
    folder: PathBuf,
    _lock: File,
}

impl Claim {
    /// Makes a new folder in `root`.
    pub fn create(root: &Path) -> io::Result<Self> {
        fs::create_dir_all(root)?;
        let folder = tempfile::Builder::new().prefix("window-").tempdir_in(root)?.keep();
        let lock = File::create(folder.join("lock"))?;
        lock.lock()?;
        Ok(Self { folder, _lock: lock })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Whether someone has removed the folder.
    pub fn is_lost(&self) -> bool {
        !self.folder.is_dir()
    }
}
