//! What miniquad leaves out of a key event on X11: the key's position, AltGr, and dead keys.

use std::ffi::c_uint;
use std::rc::Rc;

use macroquad::miniquad::KeyCode;

use super::compose::{Composed, Composer};
use super::connection::{Connection, KEY_PRESS};
use crate::app::platform::desktop::keys;

const CONTROL_MASK: c_uint = 1 << 2;
/// Mod5, to which XKB binds AltGr.
const THIRD_LEVEL_MASK: c_uint = 1 << 7;

pub struct KeyDetails {
    /// The key's code on a US keyboard, as the other systems report it.
    pub position: KeyCode,
    pub is_third_level: bool,
    pub composed: Composed,
}

pub struct Keyboard {
    connection: Rc<Connection>,
    composer: Option<Composer>,
}

impl Keyboard {
    pub fn new(connection: Rc<Connection>) -> Self {
        Self { connection, composer: Composer::for_locale() }
    }

    /// Call once for each press and each release that miniquad reports, with the code that it gives.
    pub fn next_key(&mut self, code: KeyCode) -> Option<KeyDetails> {
        let (event, keysym) = self.connection.next_key()?;
        let composed = match &mut self.composer {
            Some(composer) if event.kind == KEY_PRESS && event.state & CONTROL_MASK == 0 => {
                composer.feed(keysym)
            }
            _ => Composed::Nothing,
        };
        Some(KeyDetails {
            position: position(event.keycode).filter(|_| keys::follows_layout(code)).unwrap_or(code),
            is_third_level: event.state & THIRD_LEVEL_MASK != 0,
            composed,
        })
    }
}

/// The key of a US keyboard that has this X11 keycode, if it is one of the four rows of characters.
fn position(keycode: c_uint) -> Option<KeyCode> {
    use KeyCode::*;
    const ROWS: [(c_uint, &[KeyCode]); 4] = [
        (10, &[Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Key0, Minus, Equal]),
        (24, &[Q, W, E, R, T, Y, U, I, O, P, LeftBracket, RightBracket]),
        (38, &[A, S, D, F, G, H, J, K, L, Semicolon, Apostrophe, GraveAccent]),
        (51, &[Backslash, Z, X, C, V, B, N, M, Comma, Period, Slash]),
    ];
    ROWS.into_iter().find_map(|(first, row)| row.get(keycode.checked_sub(first)? as usize).copied())
}
