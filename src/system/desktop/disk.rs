//! Reads a file within a limit, and replaces one so that a failure leaves the old one whole.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::limits::MAX_FILE_BYTES;
use crate::system::{Delivery, Stamp, too_large};
use crate::words::tr;

/// As many as Linux follows.
const MAX_SYMBOLIC_LINKS: usize = 40;

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
    if metadata.is_dir() {
        return Err(ErrorKind::IsADirectory.into());
    }
    if metadata.len() > MAX_FILE_BYTES as u64 {
        return Err(too_large());
    }
    // A pipe has no length to check beforehand.
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    File::open(path)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_FILE_BYTES { Err(too_large()) } else { Ok(bytes) }
}

/// No more than its first `most` bytes.
pub fn read_start(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most as u64).read_to_end(&mut bytes).map(|_| bytes)
}

/// `None` if there is no plain file there.
pub fn stamp(path: &Path) -> Option<Stamp> {
    let metadata = fs::metadata(path).ok().filter(Metadata::is_file)?;
    Some(Stamp { modified: metadata.modified().ok(), length: metadata.len() })
}

/// A path that leads to the same file from any working folder.
pub fn lasting_path(path: PathBuf) -> PathBuf {
    std::path::absolute(&path).unwrap_or(path)
}

/// Puts `bytes` in the file's place in one move, through symbolic links and with its permissions.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace_after(path, bytes, |_, _| Ok(()))
}

/// As [`replace`]. An old file whose bytes are worth it is kept as `FILE.bak`.
pub fn replace_keeping(path: &Path, bytes: &[u8], is_worth_keeping: fn(&[u8]) -> bool) -> io::Result<()> {
    replace_after(path, bytes, |target, old| {
        let Some(bytes) = read(target).ok().filter(|bytes| is_worth_keeping(bytes)) else { return Ok(()) };
        staged(target, &bytes, Some(old))?.persist(target.with_added_extension("bak"))?;
        Ok(())
    })
}

/// What has become of the file that was written last, once that is known.
pub fn delivery(path: &Path) -> Option<Result<Delivery, String>> {
    Some(Ok(Delivery::Written(path.to_owned())))
}

/// Calls `before_overwrite` once the new bytes are safe on disk, if there is an old file.
fn replace_after(
    path: &Path,
    bytes: &[u8],
    before_overwrite: impl FnOnce(&Path, &Metadata) -> io::Result<()>,
) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if let Some(old) = &old {
        // A rename would pass over a file's own protection, so ask for it first.
        let mut file = OpenOptions::new().write(true).open(path)?;
        if !old.is_file() {
            // A device or a pipe is written to, never replaced.
            return file.write_all(bytes);
        }
    }
    let target = final_target(path)?;
    let new = staged(&target, bytes, old.as_ref())?;
    if let Some(old) = &old {
        before_overwrite(&target, old)?;
    }
    new.persist(&target)?;
    // The rename is on disk only once its folder is. Not every system can sync one, and the file is
    // in place by now, so a refusal is no failure.
    let _ = File::open(folder_of(&target)).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Where symbolic links lead, even if nothing is there yet.
fn final_target(path: &Path) -> io::Result<PathBuf> {
    let mut target = path.to_owned();
    for _ in 0..MAX_SYMBOLIC_LINKS {
        match fs::read_link(&target) {
            Ok(next) => target = folder_of(&target).join(next),
            Err(_) => return Ok(target),
        }
    }
    Err(io::Error::other(tr!(disk_circle)))
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The bytes, on disk beside `target`, in a file that is deleted unless it is persisted.
fn staged(target: &Path, bytes: &[u8], old: Option<&Metadata>) -> io::Result<NamedTempFile> {
    // `File::create_new` gives the permissions of any new file, where `tempfile` would give 0600.
    let mut new = tempfile::Builder::new()
        .prefix(".carom-")
        .make_in(folder_of(target), |path| File::create_new(path))?;
    if let Some(old) = old {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only some users may give a file away; the save is good without.
            let _ = fchown(new.as_file(), Some(old.uid()), Some(old.gid()))
                .or_else(|_| fchown(new.as_file(), None, Some(old.gid())));
        }
        // A memory stick's file system has no permissions, and refuses to set them.
        let _ = new.as_file().set_permissions(old.permissions());
    }
    new.as_file_mut().write_all(bytes)?;
    new.as_file().sync_all()?;
    Ok(new)
}
