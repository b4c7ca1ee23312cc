//! The app's own files. They are read from a copy in memory, and the page keeps each change in IndexedDB.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use serde::Serialize;

use super::clock::date;
use super::{page, surroundings};
use crate::system::Stamp;

/// The least time between two copies of unsaved work. A tab is reloaded or closed without ceremony.
pub const WRITE_INTERVAL: Duration = Duration::from_millis(400);

const ROOT: &str = "/storage";

thread_local! {
    /// Each with its bytes, and when they were written.
    static FILES: RefCell<BTreeMap<PathBuf, (Vec<u8>, SystemTime)>> = RefCell::default();
}

#[derive(Serialize)]
enum Request<'a> {
    Store(&'a Path),
    Remove(&'a Path),
    Lock(&'a Path),
    Unlock(&'a Path),
}

/// Takes a file that an earlier visit has left.
pub fn restore(file: PathBuf, bytes: Vec<u8>, modified: SystemTime) {
    FILES.with_borrow_mut(|files| files.insert(file, (bytes, modified)));
}

/// All pages of a site share their settings, and each has unsaved work of its own.
pub fn folders() -> Option<[PathBuf; 2]> {
    let page = surroundings::address()?.replace('/', " ");
    Some([PathBuf::from(ROOT), Path::new(ROOT).join(page)])
}

pub(super) fn contains(path: &Path) -> bool {
    path.starts_with(ROOT)
}

pub(super) fn read(file: &Path) -> io::Result<Vec<u8>> {
    FILES.with_borrow(|files| Ok(files.get(file).ok_or(ErrorKind::NotFound)?.0.clone()))
}

pub(super) fn stamp(file: &Path) -> Option<Stamp> {
    FILES.with_borrow(|files| {
        let (bytes, modified) = files.get(file)?;
        Some(Stamp { modified: Some(*modified), length: bytes.len() as u64 })
    })
}

/// If the browser refuses it, the page says so later.
pub fn write(file: &Path, bytes: &[u8]) -> io::Result<()> {
    page::post(&Request::Store(file), bytes);
    restore(file.to_owned(), bytes.to_vec(), date());
    Ok(())
}

pub fn remove(file: &Path) {
    if FILES.with_borrow_mut(|files| files.remove(file)).is_some() {
        page::post(&Request::Remove(file), &[]);
    }
}

fn files_within(folder: &Path) -> Vec<PathBuf> {
    FILES.with_borrow(|files| files.keys().filter(|file| file.starts_with(folder)).cloned().collect())
}

/// A folder that this tab has locked. The app is given no file of a folder that another tab has locked.
#[derive(Debug)]
pub struct Claim(PathBuf);

impl Claim {
    fn new(folder: PathBuf) -> Self {
        page::post(&Request::Lock(&folder), &[]);
        Self(folder)
    }

    /// Makes a new folder in `root`.
    pub fn create(root: &Path) -> io::Result<Self> {
        let now = date().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        Ok(Self::new(root.join(format!("tab-{}", now.as_millis()))))
    }

    /// Claims the folders in `root` that have a file of that name, and whose tabs are gone.
    pub fn abandoned(root: &Path, file: &str) -> Vec<Self> {
        let files = files_within(root).into_iter().filter(|path| path.ends_with(file));
        files.filter_map(|path| Some(Self::new(path.parent()?.to_owned()))).collect()
    }

    pub fn folder(&self) -> &Path {
        &self.0
    }

    pub fn is_lost(&self) -> bool {
        false
    }

    pub fn remove(self) {
        files_within(&self.0).iter().for_each(|file| remove(file));
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        page::post(&Request::Unlock(&self.0), &[]);
    }
}
