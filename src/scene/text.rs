//! From bytes to text, for scenes and settings alike.

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use super::cause::Cause;
use super::error::{Place, SceneError};

/// The text of a file in UTF-8 or UTF-16, without its byte-order mark and with `\n` for line ends.
pub fn decode(bytes: Vec<u8>) -> Result<String, SceneError> {
    // Format 1 allows UTF-16 without a mark, where the first character is ASCII. A mark outranks this.
    let unmarked = match bytes[..] {
        [1..=0x7f, 0, ..] => UTF_16LE,
        [0, 1..=0x7f, ..] => UTF_16BE,
        _ => UTF_8,
    };
    let (text, _, is_malformed) = unmarked.decode(&bytes);
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let text = if text.contains('\r') { text.replace('\r', "\n") } else { text };
    match text.split_once(char::REPLACEMENT_CHARACTER).filter(|_| is_malformed) {
        Some(_) if text.contains('\0') => Err(SceneError::at(Place::START, Cause::NotText)),
        Some((before, _)) => Err(SceneError::at(Place::after(before), Cause::NotUnicode)),
        None => Ok(text),
    }
}
