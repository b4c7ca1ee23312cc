//! What a keystroke means, on any system and under any keyboard layout.
//!
//! miniquad's key codes are positions on a US keyboard, so a shortcut goes by the character that the key
//! types. Only a key that types no ASCII, as under a Russian layout, goes by its position.

use egui::{Key, Modifiers};
use macroquad::miniquad::{KeyCode, KeyMods};

use super::system::System;

/// A key that went down.
#[derive(Clone, Copy, Debug)]
pub struct Keystroke {
    pub code: KeyCode,
    /// What the system says that it types. Windows and macOS give a control code for Ctrl and a letter.
    pub character: Option<char>,
    pub held: KeyMods,
    /// Whether X11 reports AltGr, for which `held` has no room.
    pub is_third_level: bool,
    pub is_repeat: bool,
}

impl Keystroke {
    pub fn new(code: KeyCode, held: KeyMods) -> Self {
        Self { code, character: None, held, is_third_level: false, is_repeat: false }
    }

    /// Whether the modifier that is held serves to type more characters: AltGr, or Option on a Mac.
    fn has_alt_gr(&self, system: System) -> bool {
        match system {
            System::X11 => self.is_third_level,
            System::Windows => self.held.ctrl && self.held.alt,
            System::MacOs => self.held.alt,
        }
    }

    /// What it types into a field.
    pub fn text(&self, system: System) -> Option<char> {
        let held = modifiers(system, self.held);
        // macOS reports its function keys as private characters.
        let is_printable = |sign: &char| !sign.is_control() && !('\u{e000}'..='\u{f8ff}').contains(sign);
        self.character.filter(|sign| is_printable(sign) && !held.ctrl && !held.command)
    }

    /// What it is to a shortcut.
    pub fn shortcut(&self, system: System) -> Option<(Key, Modifiers)> {
        let (held, has_alt_gr) = (modifiers(system, self.held), self.has_alt_gr(system));
        if !follows_layout(self.code) {
            return Some((named_key(self.code)?, Modifiers { alt: held.alt || has_alt_gr, ..held }));
        }
        let character = match self.character? {
            control @ '\u{1}'..='\u{1a}' => char::from(b'a' - 1 + control as u8),
            character => character,
        };
        let typed = || Key::from_name(character.encode_utf8(&mut [0; 4]));
        if character.is_ascii_punctuation() {
            // Shift and AltGr were spent on typing the sign: `[` is `[` however a layout reaches it.
            Some((typed()?, Modifiers { shift: false, alt: held.alt && !has_alt_gr, ..held }))
        } else if has_alt_gr {
            None
        } else {
            Some((if character.is_ascii() { typed() } else { named_key(self.code) }?, held))
        }
    }
}

/// Whether layouts differ in what this key types.
pub fn follows_layout(code: KeyCode) -> bool {
    let is_sign = |key: Key| key.symbol_or_name().len() == 1 || matches!(key, Key::Minus | Key::Quote);
    match code {
        KeyCode::Unknown | KeyCode::World1 | KeyCode::World2 => true,
        _ => !format!("{code:?}").starts_with("Kp") && named_key(code).is_some_and(is_sign),
    }
}

/// The key as a US keyboard labels it.
fn named_key(code: KeyCode) -> Option<Key> {
    let name = match code {
        KeyCode::KpAdd => "Plus",
        KeyCode::KpSubtract => "Minus",
        KeyCode::KpDivide => "Slash",
        KeyCode::KpDecimal => "Period",
        KeyCode::Equal | KeyCode::KpEqual => "Equals",
        KeyCode::LeftBracket => "OpenBracket",
        KeyCode::RightBracket => "CloseBracket",
        KeyCode::GraveAccent => "Backtick",
        KeyCode::Apostrophe => "Quote",
        // The two libraries agree on every other name, but for the prefixes of digits and the keypad.
        _ => return Key::from_name(format!("{code:?}").trim_start_matches("Key").trim_start_matches("Kp")),
    };
    Key::from_name(name)
}

/// The modifiers once a key has gone down or up. X11 reports those from before the event.
pub fn held_after(code: KeyCode, pressed: bool, mut held: KeyMods) -> KeyMods {
    match code {
        KeyCode::LeftShift | KeyCode::RightShift => held.shift = pressed,
        KeyCode::LeftControl | KeyCode::RightControl => held.ctrl = pressed,
        KeyCode::LeftAlt | KeyCode::RightAlt => held.alt = pressed,
        KeyCode::LeftSuper | KeyCode::RightSuper => held.logo = pressed,
        _ => {}
    }
    held
}

pub fn modifiers(system: System, held: KeyMods) -> Modifiers {
    // Windows sends AltGr as Ctrl with Alt.
    let ctrl = held.ctrl && !(system == System::Windows && held.alt);
    let mac_cmd = system == System::MacOs && held.logo;
    let command = if system == System::MacOs { mac_cmd } else { ctrl };
    Modifiers { alt: held.alt, ctrl, shift: held.shift, mac_cmd, command }
}

#[cfg(test)]
mod tests {
    use System::{MacOs, Windows, X11};

    use super::*;

    const NONE: KeyMods = KeyMods { shift: false, ctrl: false, alt: false, logo: false };
    const SHIFT: KeyMods = KeyMods { shift: true, ..NONE };
    const CTRL: KeyMods = KeyMods { ctrl: true, ..NONE };
    const CTRL_ALT: KeyMods = KeyMods { alt: true, ..CTRL };
    const OPTION: KeyMods = KeyMods { alt: true, ..NONE };
    const CMD: KeyMods = KeyMods { logo: true, ..NONE };

    fn typing(code: KeyCode, character: char, held: KeyMods) -> Keystroke {
        Keystroke { character: Some(character), ..Keystroke::new(code, held) }
    }

    #[test]
    fn on_azerty_the_key_that_is_labelled_a_selects_all_and_does_not_quit() {
        for (system, character, held) in [(X11, 'a', CTRL), (Windows, '\u{1}', CTRL), (MacOs, 'a', CMD)] {
            let stroke = typing(KeyCode::Q, character, held);
            let (key, modifiers) = stroke.shortcut(system).unwrap();
            assert!(key == Key::A && modifiers.matches_exact(Modifiers::COMMAND), "{system:?}");
            assert_eq!(stroke.text(system), None);
        }
    }

    #[test]
    fn a_letter_of_another_script_goes_by_its_position() {
        for system in [X11, Windows, MacOs] {
            for (code, letter, key) in [
                (KeyCode::E, 'у', Key::E),
                (KeyCode::LeftBracket, 'х', Key::OpenBracket),
                (KeyCode::B, 'ذ', Key::B),
            ] {
                let stroke = typing(code, letter, NONE);
                assert_eq!(stroke.shortcut(system), Some((key, Modifiers::NONE)));
                assert_eq!(stroke.text(system), Some(letter));
            }
        }
    }

    #[test]
    fn alt_gr_types_and_is_neither_ctrl_nor_the_key_under_it() {
        for (code, character) in [(KeyCode::Q, '@'), (KeyCode::E, '€'), (KeyCode::S, 'ś'), (KeyCode::N, 'n')]
        {
            for (system, held) in [(X11, NONE), (Windows, CTRL_ALT), (MacOs, OPTION)] {
                let stroke = Keystroke { is_third_level: system == X11, ..typing(code, character, held) };
                assert_eq!((stroke.shortcut(system), stroke.text(system)), (None, Some(character)));
            }
        }
        assert_eq!(Keystroke::new(KeyCode::S, CTRL_ALT).shortcut(Windows), None);
        assert_eq!(
            typing(KeyCode::Space, ' ', CTRL_ALT).shortcut(Windows),
            Some((Key::Space, Modifiers::ALT))
        );
    }

    #[test]
    fn a_sign_is_itself_however_it_is_typed() {
        let plain = |key| Some((key, Modifiers::NONE));
        assert_eq!(typing(KeyCode::Comma, '.', SHIFT).shortcut(Windows), plain(Key::Period));
        assert_eq!(typing(KeyCode::RightBracket, '+', NONE).shortcut(Windows), plain(Key::Plus));
        assert_eq!(typing(KeyCode::Minus, '?', SHIFT).shortcut(MacOs), plain(Key::Questionmark));
        assert_eq!(typing(KeyCode::Key8, '[', CTRL_ALT).shortcut(Windows), plain(Key::OpenBracket));
        assert_eq!(typing(KeyCode::Key6, ']', OPTION).shortcut(MacOs), plain(Key::CloseBracket));
    }

    #[test]
    fn a_dead_key_is_no_shortcut() {
        assert_eq!(Keystroke::new(KeyCode::LeftBracket, NONE).shortcut(Windows), None);
    }

    #[test]
    fn keys_with_names_ignore_the_control_codes_that_come_with_them() {
        for (code, character, key) in [
            (KeyCode::Enter, '\r', Key::Enter),
            (KeyCode::Backspace, '\u{8}', Key::Backspace),
            (KeyCode::Left, '\u{f702}', Key::ArrowLeft),
            (KeyCode::F1, '\u{f704}', Key::F1),
            (KeyCode::KpEnter, '\u{3}', Key::Enter),
        ] {
            let stroke = typing(code, character, NONE);
            assert_eq!((stroke.shortcut(MacOs), stroke.text(MacOs)), (Some((key, Modifiers::NONE)), None));
        }
    }

    #[test]
    fn the_keypad_arrives() {
        let key = |code| Keystroke::new(code, NONE).shortcut(X11).unwrap().0;
        assert_eq!(
            [KeyCode::Kp7, KeyCode::KpAdd, KeyCode::KpDivide].map(key),
            [Key::Num7, Key::Plus, Key::Slash]
        );
    }
}
