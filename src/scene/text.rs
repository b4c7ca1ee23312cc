//! From bytes to text, for scenes and settings alike.

use encoding_rs::UTF_8;

use super::errors::cause::Cause;
use super::errors::error::{Place, SceneError};

/// The text of a file in UTF-8, or in what its byte-order mark says, with `\n` for line ends.
pub fn decode(bytes: &[u8]) -> Result<String, SceneError> {
    let (text, _, is_malformed) = UTF_8.decode(bytes);
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let text = if text.contains('\r') { text.replace('\r', "\n") } else { text };
    match text.split_once(char::REPLACEMENT_CHARACTER).filter(|_| is_malformed) {
        _ if text.contains('\0') => Err(SceneError::at(Place::START, Cause::NotText)),
        Some((before, _)) => Err(SceneError::at(Place::after(before), Cause::NotUnicode)),
        None => Ok(text),
    }
}
