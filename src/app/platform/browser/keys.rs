//! What a `KeyboardEvent` means. As on the desktop, a shortcut goes by the character that the key types, and
//! only a letter of another script by its position.

use egui::{Key, Modifiers};

pub fn shortcut(key: &str, code: &str, held: Modifiers) -> Option<(Key, Modifiers)> {
    match key.as_bytes() {
        // Shift was spent on typing the sign: `?` is `?` however a layout reaches it.
        [sign] if sign.is_ascii_punctuation() => {
            Some((Key::from_name(key)?, Modifiers { shift: false, ..held }))
        }
        _ if key.is_ascii() => Some((Key::from_name(key)?, held)),
        _ if held.alt => None,
        _ => Some((Key::from_name(code.trim_start_matches("Key"))?, held)),
    }
}
