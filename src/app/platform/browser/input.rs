//! Turns the page's events into egui's.

use egui::{Event, Key, Modifiers, MouseWheelUnit, PointerButton, Pos2, RawInput};

use super::keys;
use super::messages::Action;
use super::touch::Fingers;
use crate::app::platform::passes::Passes;
use crate::system::surroundings;

/// In the order of a `MouseEvent`'s numbers.
const BUTTONS: [PointerButton; 3] = [PointerButton::Primary, PointerButton::Middle, PointerButton::Secondary];

#[derive(Default)]
pub struct Input {
    pub modifiers: Modifiers,
    waiting: Passes,
    /// In pixels.
    pointer: Pos2,
    buttons_down: Vec<PointerButton>,
    /// What each key meant when it went down, by its position.
    keys_down: Vec<(String, Key)>,
    fingers: Fingers,
}

impl Input {
    pub fn next_pass(&mut self, pixels_per_point: f32) -> Option<RawInput> {
        self.fingers.settle().into_iter().flatten().for_each(|event| self.push(event));
        (!self.waiting.is_empty()).then(|| self.waiting.take(pixels_per_point, self.modifiers))
    }

    /// `density` is in pixels per point.
    pub fn take(&mut self, action: Action, density: f32) {
        match action {
            Action::Modifiers { alt, ctrl, shift, meta } => {
                let mac_cmd = meta && surroundings::has_command_key();
                let command = if surroundings::has_command_key() { meta } else { ctrl };
                self.modifiers = Modifiers { alt, ctrl, shift, mac_cmd, command };
            }
            Action::Move(at) => {
                self.pointer = at.into();
                self.push(Event::PointerMoved(self.pointer));
            }
            Action::Button { number, pressed } => {
                BUTTONS.get(usize::from(number)).into_iter().for_each(|&button| self.click(button, pressed))
            }
            Action::Leave if self.buttons_down.is_empty() => self.push(Event::PointerGone),
            Action::Leave => {}
            Action::Wheel(lines) => {
                let (unit, modifiers) = (MouseWheelUnit::Line, self.modifiers);
                self.push(Event::MouseWheel { unit, delta: lines.into(), modifiers });
            }
            Action::Finger { id, phase, at } => self
                .fingers
                .follow(id, phase, at.into(), density)
                .into_iter()
                .for_each(|event| self.push(event)),
            Action::Key { key, code, pressed: true, repeat } => self.press(&key, code, repeat),
            Action::Key { code, .. } => self.release_keys(|down| down == code),
            Action::Text(text) => self.push(Event::Text(text)),
            Action::Erase(count) => {
                for pressed in std::iter::repeat_n([true, false], count).flatten() {
                    self.push_key(Key::Backspace, pressed, Modifiers::NONE);
                }
            }
            Action::Paste(text) => self.push(Event::Paste(text)),
            // No release would arrive.
            Action::Blur => {
                self.modifiers = Modifiers::NONE;
                self.buttons_down.clone().into_iter().for_each(|button| self.click(button, false));
                self.release_keys(|_| true);
            }
        }
    }

    fn push(&mut self, event: Event) {
        self.waiting.push(event, self.modifiers);
    }

    fn click(&mut self, button: PointerButton, pressed: bool) {
        if self.buttons_down.contains(&button) != pressed {
            self.buttons_down.retain(|&down| down != button);
            self.buttons_down.extend(pressed.then_some(button));
            self.push(Event::PointerButton { pos: self.pointer, button, pressed, modifiers: self.modifiers });
        }
    }

    fn push_key(&mut self, key: Key, pressed: bool, modifiers: Modifiers) {
        self.push(Event::Key { key, physical_key: None, pressed, repeat: false, modifiers });
    }

    fn press(&mut self, name: &str, code: String, is_repeat: bool) {
        if is_repeat && self.waiting.is_behind() {
            return;
        }
        if !is_repeat {
            // macOS reports no release while Cmd is held, and egui would take this press for a repeat.
            self.release_keys(|down| down == code);
        }
        match keys::shortcut(name, &code, self.modifiers) {
            Some((Key::C, held)) if held.command_only() => self.push(Event::Copy),
            Some((Key::X, held)) if held.command_only() => self.push(Event::Cut),
            // The browser answers this key with its own event, for which it asks no permission.
            Some((Key::V, held)) if held.command => {}
            Some((key, held)) => {
                self.keys_down.extend((!is_repeat).then_some((code, key)));
                self.push_key(key, true, held);
            }
            None => {}
        }
    }

    fn release_keys(&mut self, is_released: impl Fn(&str) -> bool) {
        let released: Vec<_> = self.keys_down.extract_if(.., |(code, _)| is_released(code)).collect();
        released.into_iter().for_each(|(_, key)| self.push_key(key, false, self.modifiers));
    }
}
