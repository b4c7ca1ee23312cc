//! The app's own files. They are read from a copy in memory, and the page keeps each change in IndexedDB.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};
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
    /// The folders that this tab has locked.
    static CLAIMS: RefCell<BTreeSet<PathBuf>> = RefCell::default();
}

#[derive(Serialize)]
enum Request<'a> {
    Store(&'a Path),
    Remove(&'a Path),
    Lock(&'a Path),
    Unlock(&'a Path),
    Refresh(()),
}

/// Takes a file that the page has read.
pub fn restore(file: PathBuf, bytes: Vec<u8>, modified: SystemTime) {
    FILES.with_borrow_mut(|files| files.insert(file, (bytes, modified)));
}

/// Forgets what other tabs have removed or locked since the page last looked.
pub fn keep_only(listed: &BTreeSet<PathBuf>) {
    FILES.with_borrow_mut(|files| files.retain(|file, _| listed.contains(file) || is_claimed(file)));
}

fn is_claimed(file: &Path) -> bool {
    CLAIMS.with_borrow(|claims| claims.iter().any(|folder| file.starts_with(folder)))
}

/// Has the page read the files again, as other tabs come and go.
pub fn refresh() {
    page::post(&Request::Refresh(()), &[]);
}

/// All pages of a site share their settings, and each has unsaved work of its own.
pub fn folders() -> Option<[PathBuf; 2]> {
    let page = surroundings::address()?.split('?').next()?.replace('/', " ");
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
    FILES.with_borrow_mut(|files| files.remove(file));
    page::post(&Request::Remove(file), &[]);
}

fn files_within(folder: &Path) -> Vec<PathBuf> {
    FILES.with_borrow(|files| files.keys().filter(|file| file.starts_with(folder)).cloned().collect())
}

pub fn remove_folder(folder: &Path) {
    files_within(folder).iter().for_each(|file| remove(file));
}

/// The folders in `root` that have a file of that name, and that no tab has claimed. The page hands over no
/// file that another tab has locked.
pub fn unclaimed(root: &Path, file: &str) -> Vec<PathBuf> {
    let files = files_within(root).into_iter().filter(|path| path.ends_with(file) && !is_claimed(path));
    files.filter_map(|path| Some(path.parent()?.to_owned())).collect()
}

/// The folder that this tab claimed last before it was reloaded.
pub fn last_claim() -> Option<PathBuf> {
    surroundings::get()?.last_claim.clone()
}

/// A folder that this tab has locked.
#[derive(Debug)]
pub struct Claim(PathBuf);

impl Claim {
    /// Makes a new folder in `root`.
    pub fn create(root: &Path) -> io::Result<Self> {
        static MADE: AtomicU32 = AtomicU32::new(0);
        let tab = surroundings::get().map_or(0, |it| it.tab);
        let folder = root.join(format!("tab-{tab}-{}", MADE.fetch_add(1, Ordering::Relaxed)));
        CLAIMS.with_borrow_mut(|claims| claims.insert(folder.clone()));
        page::post(&Request::Lock(&folder), &[]);
        Ok(Self(folder))
    }

    pub fn folder(&self) -> &Path {
        &self.0
    }

    /// The page itself puts back what another tab removes.
    pub fn is_lost(&self) -> bool {
        false
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        CLAIMS.with_borrow_mut(|claims| claims.remove(&self.0));
        page::post(&Request::Unlock(&self.0), &[]);
    }
}
