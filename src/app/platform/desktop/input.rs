//! Turns the window's events into egui's, in place of egui-macroquad's own translation.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, RawInput, vec2};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

use super::keys::{self, Keystroke};
use super::system::System;
use super::x11::{self, Composed};
use crate::app::platform::passes::Passes;

pub struct Input {
    system: System,
    x11_keyboard: Option<x11::Keyboard>,
    waiting: Passes,
    modifiers: Modifiers,
    pointer: Pos2,
    buttons_down: Vec<PointerButton>,
    /// What each key meant when it went down.
    keys_down: Vec<(KeyCode, Key)>,
    /// X11 reports a character just before its key, and the other systems just after.
    early_character: Option<char>,
    early_stroke: Option<Keystroke>,
}

impl Input {
    pub fn new(system: System, x11_keyboard: Option<x11::Keyboard>) -> Self {
        Self {
            system,
            x11_keyboard,
            waiting: Passes::default(),
            modifiers: Modifiers::NONE,
            pointer: Pos2::ZERO,
            buttons_down: Vec::new(),
            keys_down: Vec::new(),
            early_character: None,
            early_stroke: None,
        }
    }

    pub fn modifiers(&self) -> Modifiers {
        self.modifiers
    }

    pub fn is_dragging(&self) -> bool {
        !self.buttons_down.is_empty()
    }

    pub fn is_waiting(&self) -> bool {
        !self.waiting.is_empty() || self.early_stroke.is_some()
    }

    pub fn next_pass(&mut self, pixels_per_point: f32) -> RawInput {
        self.finish_stroke();
        self.waiting.take(pixels_per_point, self.modifiers)
    }

    /// Puts the clipboard's text before whatever was typed after Ctrl+V.
    pub fn paste(&mut self, text: String) {
        self.waiting.push_first(Event::Paste(text), self.modifiers);
    }

    /// Goes on with a drag outside the window, from where no events come.
    pub fn follow_pointer(&mut self, pointer: x11::Pointer) {
        if pointer.position != self.pointer {
            self.mouse_motion_event(pointer.position.x, pointer.position.y);
        }
        if !pointer.is_pressed {
            self.release_buttons();
        }
    }

    fn push(&mut self, event: Event) {
        self.finish_stroke();
        self.waiting.push(event, self.modifiers);
    }

    fn push_button(&mut self, button: PointerButton, pressed: bool) {
        self.buttons_down.retain(|&down| down != button);
        self.buttons_down.extend(pressed.then_some(button));
        #[cfg(windows)]
        super::system::capture_pointer(self.is_dragging());
        self.push(Event::PointerButton { pos: self.pointer, button, pressed, modifiers: self.modifiers });
    }

    fn release_buttons(&mut self) {
        std::mem::take(&mut self.buttons_down).into_iter().for_each(|button| self.push_button(button, false));
    }

    fn push_key(&mut self, key: Key, pressed: bool, modifiers: Modifiers) {
        self.push(Event::Key { key, physical_key: None, pressed, repeat: false, modifiers });
    }

    fn release_keys(&mut self, is_released: impl Fn(KeyCode) -> bool) {
        let released: Vec<_> = self.keys_down.extract_if(.., |(code, _)| is_released(*code)).collect();
        released.into_iter().for_each(|(_, key)| self.push_key(key, false, self.modifiers));
    }

    /// Takes a key for which no character has come.
    fn finish_stroke(&mut self) {
        if let Some(stroke) = self.early_stroke.take() {
            self.press(stroke);
        }
    }

    fn press(&mut self, stroke: Keystroke) {
        let is_ahead = stroke.is_repeat && self.waiting.is_behind();
        if !stroke.is_repeat {
            // macOS reports no release while Cmd is held, and egui would take this press for a repeat.
            self.release_keys(|code| code == stroke.code);
        }
        self.type_text(stroke);
        match stroke.shortcut(self.system).filter(|_| !is_ahead) {
            Some((Key::C, held)) if held.command_only() => self.push(Event::Copy),
            Some((Key::X, held)) if held.command_only() => self.push(Event::Cut),
            Some((key, held)) => {
                let key = if key == Key::V && held.command && !held.alt { Key::Paste } else { key };
                if !self.keys_down.contains(&(stroke.code, key)) {
                    self.keys_down.push((stroke.code, key));
                }
                self.push_key(key, true, held);
            }
            None => {}
        }
    }

    fn type_text(&mut self, stroke: Keystroke) {
        if let Some(character) = stroke.text(self.system) {
            self.push(Event::Text(character.to_string()));
        }
    }

    fn press_on_x11(&mut self, stroke: Keystroke) {
        let stroke = Keystroke { character: self.early_character.take(), ..stroke };
        let Some(key) = self.x11_keyboard.as_mut().and_then(|keyboard| keyboard.next_key(stroke.code)) else {
            return self.press(stroke);
        };
        match key.composed {
            Composed::Nothing => {
                self.press(Keystroke { code: key.position, is_third_level: key.is_third_level, ..stroke })
            }
            Composed::Unfinished => {}
            Composed::Text(text) => self.push(Event::Text(text)),
        }
    }
}

fn pointer_button(button: MouseButton) -> Option<PointerButton> {
    match button {
        MouseButton::Left => Some(PointerButton::Primary),
        MouseButton::Right => Some(PointerButton::Secondary),
        MouseButton::Middle => Some(PointerButton::Middle),
        MouseButton::Unknown => None,
    }
}

impl EventHandler for Input {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.pointer = Pos2::new(x, y);
        self.push(Event::PointerMoved(self.pointer));
    }

    fn mouse_wheel_event(&mut self, x: f32, y: f32) {
        let (unit, delta) = self.system.scroll(vec2(x, y));
        self.push(Event::MouseWheel { unit, delta, modifiers: self.modifiers });
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if let Some(button) = pointer_button(button) {
            self.mouse_motion_event(x, y);
            self.push_button(button, true);
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        let is_x11 = self.system == System::X11;
        // This is how macroquad reports a pointer that comes back with no button down.
        if is_x11 && button == MouseButton::Unknown {
            self.release_buttons();
        }
        // macroquad also reports a release when the pointer comes back into the window with the
        // button still down. A true one comes where the pointer was last seen to move.
        let is_entering = is_x11 && self.pointer != Pos2::new(x, y);
        self.mouse_motion_event(x, y);
        if let Some(button) = pointer_button(button).filter(|button| self.buttons_down.contains(button))
            && !is_entering
        {
            self.push_button(button, false);
        }
    }

    fn char_event(&mut self, character: char, held: KeyMods, _repeat: bool) {
        let character = Some(character);
        if self.system == System::X11 {
            self.early_character = character;
        } else if let Some(stroke) = self.early_stroke.take() {
            self.press(Keystroke { character, ..stroke });
        } else {
            self.type_text(Keystroke { character, ..Keystroke::new(KeyCode::Unknown, held) });
        }
    }

    fn key_down_event(&mut self, code: KeyCode, held: KeyMods, is_repeat: bool) {
        self.finish_stroke();
        self.modifiers = keys::modifiers(self.system, keys::held_after(code, true, held));
        let stroke = Keystroke { is_repeat, ..Keystroke::new(code, held) };
        if self.system == System::X11 {
            self.press_on_x11(stroke);
        } else {
            self.early_stroke = Some(stroke);
        }
    }

    fn key_up_event(&mut self, code: KeyCode, held: KeyMods) {
        self.finish_stroke();
        self.modifiers = keys::modifiers(self.system, keys::held_after(code, false, held));
        let x11_key = self.x11_keyboard.as_mut().and_then(|keyboard| keyboard.next_key(code));
        let position = x11_key.map_or(code, |key| key.position);
        self.release_keys(|code| code == position);
    }

    /// Also sent when the window loses the keyboard, after which no release would arrive.
    fn window_minimized_event(&mut self) {
        self.finish_stroke();
        self.modifiers = Modifiers::NONE;
        self.release_buttons();
        self.release_keys(|_| true);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NONE: KeyMods = KeyMods { shift: false, ctrl: false, alt: false, logo: false };
    const CTRL: KeyMods = KeyMods { ctrl: true, ..NONE };

    fn passes(input: &mut Input, pixels_per_point: f32) -> Vec<Vec<Event>> {
        std::iter::from_fn(|| input.is_waiting().then(|| input.next_pass(pixels_per_point).events)).collect()
    }

    #[test]
    fn a_key_finds_its_character_before_it_on_x11_and_after_it_on_windows() {
        let (mut x11, mut windows) = (Input::new(System::X11, None), Input::new(System::Windows, None));
        x11.char_event('z', CTRL, false);
        x11.key_down_event(KeyCode::Y, CTRL, false);
        windows.key_down_event(KeyCode::Y, CTRL, false);
        windows.char_event('\u{1a}', CTRL, false);
        for mut input in [x11, windows] {
            assert!(matches!(passes(&mut input, 1.0).concat()[..], [Event::Key { key: Key::Z, .. }]));
            input.key_up_event(KeyCode::Y, CTRL);
            let release = passes(&mut input, 1.0).concat();
            assert!(matches!(release[..], [Event::Key { key: Key::Z, pressed: false, .. }]));
        }
    }

    #[test]
    fn a_german_at_sign_on_windows_is_only_text() {
        let (mut input, alt_gr) = (Input::new(System::Windows, None), KeyMods { alt: true, ..CTRL });
        input.key_down_event(KeyCode::LeftControl, CTRL, false);
        input.key_down_event(KeyCode::RightAlt, alt_gr, false);
        input.key_down_event(KeyCode::Q, alt_gr, false);
        input.char_event('@', alt_gr, false);
        assert!(!input.modifiers().command);
        assert_eq!(passes(&mut input, 1.0).concat(), [Event::Text("@".into())]);
    }

    #[test]
    fn a_second_press_under_cmd_is_no_repeat_though_macos_reports_no_release() {
        let (mut input, cmd) = (Input::new(System::MacOs, None), KeyMods { logo: true, ..NONE });
        for _ in 0..2 {
            input.key_down_event(KeyCode::D, cmd, false);
            input.char_event('d', cmd, false);
        }
        let is_press = |event: Event| matches!(event, Event::Key { pressed: true, .. });
        assert_eq!(
            passes(&mut input, 1.0).concat().into_iter().map(is_press).collect::<Vec<_>>(),
            [true, false, true]
        );
    }

    #[test]
    fn a_modifier_counts_from_its_own_press_to_its_own_release() {
        let mut input = Input::new(System::X11, None);
        input.key_down_event(KeyCode::LeftControl, NONE, false);
        assert!(input.modifiers().ctrl);
        input.key_up_event(KeyCode::LeftControl, CTRL);
        assert!(!input.modifiers().ctrl);
    }

    #[test]
    fn a_drag_within_one_frame_takes_a_pass_for_each_stage_and_is_measured_in_points() {
        let mut input = Input::new(System::X11, None);
        input.mouse_button_down_event(MouseButton::Left, 20.0, 20.0);
        input.mouse_motion_event(80.0, 20.0);
        input.mouse_button_up_event(MouseButton::Left, 80.0, 20.0);
        let passes = passes(&mut input, 2.0);
        assert_eq!(passes.len(), 4);
        assert!(matches!(
            passes[3][..],
            [Event::PointerButton { pos: Pos2 { x: 40.0, .. }, pressed: false, .. }]
        ));
    }

    #[test]
    fn a_drag_outlasts_a_trip_out_of_the_window() {
        let mut input = Input::new(System::X11, None);
        input.mouse_button_down_event(MouseButton::Left, 20.0, 20.0);
        input.mouse_motion_event(-30.0, 20.0);
        input.mouse_button_up_event(MouseButton::Left, 2.0, 20.0);
        assert_eq!(input.buttons_down, [PointerButton::Primary]);
    }
}
