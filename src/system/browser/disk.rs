//! Files, where there is no file system. One that the user has chosen can be read, and one that is written
//! is handed to the page. Paths within the app's own storage lead there instead.

use std::cell::RefCell;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::{page, storage};
use crate::system::{Delivery, Stamp};

thread_local! {
    /// The file that the user chose last, with its bytes or why they could not be read.
    static CHOSEN: RefCell<Option<(PathBuf, io::Result<Vec<u8>>)>> = const { RefCell::new(None) };
    static DELIVERY: RefCell<Option<Result<Delivery, String>>> = const { RefCell::new(None) };
}

#[derive(Serialize)]
enum Request<'a> {
    Deliver(&'a Path),
}

/// Makes a file that the page has read the one that [`read`] finds.
pub fn hold(name: PathBuf, bytes: io::Result<Vec<u8>>) {
    CHOSEN.set(Some((name, bytes)));
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    if storage::contains(path) {
        return storage::read(path);
    }
    CHOSEN.with_borrow(|chosen| match chosen {
        Some((name, Ok(bytes))) if name == path => Ok(bytes.clone()),
        Some((name, Err(error))) if name == path => Err(io::Error::new(error.kind(), error.to_string())),
        _ => Err(ErrorKind::NotFound.into()),
    })
}

/// No more than its first `most` bytes.
pub fn read_start(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    read(path).map(|bytes| bytes[..most.min(bytes.len())].to_vec())
}

/// A page cannot look at the user's files again, so to it they never change.
pub fn stamp(path: &Path) -> Option<Stamp> {
    if storage::contains(path) { storage::stamp(path) } else { Some(Stamp { modified: None, length: 0 }) }
}

pub fn lasting_path(path: PathBuf) -> PathBuf {
    path
}

pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if storage::contains(path) {
        return storage::write(path, bytes);
    }
    page::post(&Request::Deliver(path), bytes);
    Ok(())
}

/// As [`replace`]: a page can write no second file beside the one that the user has chosen.
pub fn replace_keeping(path: &Path, bytes: &[u8], _is_worth_keeping: fn(&[u8]) -> bool) -> io::Result<()> {
    replace(path, bytes)
}

pub fn note_delivery(delivery: Result<Delivery, String>) {
    DELIVERY.set(Some(delivery));
}

/// What has become of the file that was written last, once the page has said.
pub fn delivery(_path: &Path) -> Option<Result<Delivery, String>> {
    DELIVERY.take()
}
