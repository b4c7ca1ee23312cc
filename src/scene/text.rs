//! From bytes to text, however an editor saved them.

use super::error::{Place, SceneError};

const UTF8_MARK: &[u8] = b"\xef\xbb\xbf";

/// The text of a file in UTF-8 or UTF-16, without its byte-order mark and with `\n` for line ends.
pub fn decode(bytes: Vec<u8>) -> Result<String, SceneError> {
    let text = match bytes[..] {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => {
            return Err(SceneError::at(Place::START, "the file is in UTF-32: save it as UTF-8"));
        }
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf16(&bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf16(&bytes, u16::from_be_bytes)?,
        _ => String::from_utf8(bytes).map_err(|error| {
            let (bytes, valid) = (error.as_bytes(), error.utf8_error().valid_up_to());
            let before = bytes[..valid].strip_prefix(UTF8_MARK).unwrap_or(&bytes[..valid]);
            let cause = if bytes.contains(&0) {
                "this is not a scene: a scene is a text file"
            } else {
                "this character is not in UTF-8 or UTF-16: save the file as UTF-8"
            };
            SceneError::at(Place::after(&String::from_utf8_lossy(before)), cause)
        })?,
    };
    Ok(normalised(text))
}

/// Without a byte-order mark, and with `\n` for line ends.
pub fn normalised(mut text: String) -> String {
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, SceneError> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let damaged = |before: &str| SceneError::at(Place::after(before), "the UTF-16 text is damaged here");
    let mut text = String::with_capacity(pairs.len());
    for character in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(character.map_err(|_| damaged(&text))?);
    }
    if odd_byte.is_empty() { Ok(text) } else { Err(damaged(&text)) }
}
