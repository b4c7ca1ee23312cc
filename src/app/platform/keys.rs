//! miniquad's keys, buttons and cursors in egui's terms.

use egui::{CursorIcon, Key, Modifiers, PointerButton};
use macroquad::miniquad::{self, KeyCode, KeyMods, MouseButton};

pub fn key(code: KeyCode) -> Option<Key> {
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
pub fn modifiers_after(code: KeyCode, pressed: bool, mut held: KeyMods) -> Modifiers {
    match code {
        KeyCode::LeftShift | KeyCode::RightShift => held.shift = pressed,
        KeyCode::LeftControl | KeyCode::RightControl => held.ctrl = pressed,
        KeyCode::LeftAlt | KeyCode::RightAlt => held.alt = pressed,
        KeyCode::LeftSuper | KeyCode::RightSuper => held.logo = pressed,
        _ => {}
    }
    modifiers(held)
}

pub fn modifiers(held: KeyMods) -> Modifiers {
    let on_mac = cfg!(target_os = "macos");
    Modifiers {
        alt: held.alt,
        ctrl: held.ctrl,
        shift: held.shift,
        mac_cmd: on_mac && held.logo,
        command: if on_mac { held.logo } else { held.ctrl },
    }
}

pub fn button(button: MouseButton) -> Option<PointerButton> {
    match button {
        MouseButton::Left => Some(PointerButton::Primary),
        MouseButton::Right => Some(PointerButton::Secondary),
        MouseButton::Middle => Some(PointerButton::Middle),
        MouseButton::Unknown => None,
    }
}

pub fn cursor(icon: CursorIcon) -> miniquad::CursorIcon {
    use miniquad::CursorIcon as Native;
    match icon {
        CursorIcon::PointingHand | CursorIcon::Grab => Native::Pointer,
        CursorIcon::Move | CursorIcon::AllScroll | CursorIcon::Grabbing => Native::Move,
        CursorIcon::Text => Native::Text,
        CursorIcon::Crosshair => Native::Crosshair,
        CursorIcon::ResizeHorizontal
        | CursorIcon::ResizeColumn
        | CursorIcon::ResizeEast
        | CursorIcon::ResizeWest => Native::EWResize,
        CursorIcon::ResizeVertical
        | CursorIcon::ResizeRow
        | CursorIcon::ResizeNorth
        | CursorIcon::ResizeSouth => Native::NSResize,
        CursorIcon::ResizeNeSw => Native::NESWResize,
        CursorIcon::ResizeNwSe => Native::NWSEResize,
        CursorIcon::Wait | CursorIcon::Progress => Native::Wait,
        CursorIcon::NotAllowed => Native::NotAllowed,
        _ => Native::Default,
    }
}
