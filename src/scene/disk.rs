//! What a scene's file needs beyond its bytes: a copy for its comments, and words for what went wrong.

use std::io::{self, ErrorKind};
use std::path::Path;

use super::errors::tokens::{Kind, tokens};
use super::text;
use crate::system;
use crate::words::tr;

/// Replaces a file in one move. An old file that has comments, which a save drops, or that cannot be
/// decoded, is kept as `FILE.bak`.
pub fn replace_scene(path: &Path, text: &str) -> io::Result<()> {
    system::disk::replace_keeping(path, text.as_bytes(), |old| {
        text::decode(old).ok().is_none_or(|old| has_comments(&old))
    })
}

fn has_comments(text: &str) -> bool {
    text.contains('/') && tokens(text).any(|token| token.kind == Kind::Comment)
}

/// Why a file could not be read or written, without an error number.
pub fn plain_words(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => tr!(disk_not_found),
        ErrorKind::PermissionDenied => tr!(disk_denied),
        ErrorKind::IsADirectory => tr!(disk_is_folder),
        ErrorKind::NotADirectory => tr!(disk_not_folder),
        ErrorKind::ReadOnlyFilesystem => tr!(disk_read_only),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => tr!(disk_full),
        ErrorKind::FileTooLarge => tr!(disk_no_room),
        _ => return error.to_string(),
    }
    .to_owned()
}

/// A file's bytes, but only one more than `most`, or why it cannot be read.
pub fn read_up_to(path: &Path, most: usize) -> Result<Vec<u8>, String> {
    system::disk::read_start(path, most + 1).map_err(|error| plain_words(&error))
}
