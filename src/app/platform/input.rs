//! Turns the window's events into egui's.
//!
//! A slow frame can hold a whole click, or a whole drag. egui looks at the state that a pass ends in,
//! so events are dealt out over several passes, and a gesture means the same at any frame rate.

use std::collections::VecDeque;

use egui::{Event, Key, Modifiers, MouseWheelUnit, PointerButton, Pos2, RawInput, vec2};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

use super::keys;

/// What one notch of a wheel is reported as.
const NOTCH: f32 = if cfg!(windows) {
    120.0
} else if cfg!(target_os = "macos") {
    10.0
} else {
    1.0
};

/// Events that wait for a pass. Their positions are in pixels.
#[derive(Default)]
pub struct Input {
    waiting: VecDeque<(Event, Modifiers)>,
    modifiers: Modifiers,
    pointer: Pos2,
    buttons_down: Vec<PointerButton>,
    keys_down: Vec<Key>,
}

impl Input {
    pub fn is_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// The input of one pass: one press or release, or a run of moves, turns of the wheel or letters.
    pub fn next_pass(&mut self, pixels_per_point: f32, clipboard: impl Fn() -> Option<String>) -> RawInput {
        let mut pass = RawInput { modifiers: self.modifiers, ..RawInput::default() };
        while let Some((mut event, modifiers)) = self.waiting.pop_front() {
            let stands_alone = is_decisive(&event);
            match &mut event {
                Event::PointerMoved(pos) | Event::PointerButton { pos, .. } => *pos = *pos / pixels_per_point,
                Event::Paste(text) => {
                    *text = clipboard().unwrap_or_default();
                    // On X11 that throws away the events of the moment, which may be Ctrl's release.
                    self.modifiers = Modifiers::NONE;
                }
                _ => {}
            }
            pass.modifiers = modifiers;
            pass.events.push(event);
            if stands_alone || self.waiting.front().is_some_and(|(next, _)| is_decisive(next)) {
                break;
            }
        }
        pass
    }

    fn push(&mut self, event: Event) {
        self.waiting.push_back((event, self.modifiers));
    }

    fn push_button(&mut self, button: PointerButton, pressed: bool) {
        self.buttons_down.retain(|&down| down != button);
        self.buttons_down.extend(pressed.then_some(button));
        self.push(Event::PointerButton { pos: self.pointer, button, pressed, modifiers: self.modifiers });
    }

    fn release_buttons(&mut self) {
        std::mem::take(&mut self.buttons_down).into_iter().for_each(|button| self.push_button(button, false));
    }

    fn push_key(&mut self, key: Key, pressed: bool) {
        self.keys_down.retain(|&down| down != key);
        self.keys_down.extend(pressed.then_some(key));
        self.push(Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: self.modifiers });
    }
}

fn is_decisive(event: &Event) -> bool {
    match event {
        Event::Key { pressed, .. } => *pressed,
        Event::PointerButton { .. } | Event::Copy | Event::Cut | Event::Paste(_) => true,
        _ => false,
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
        let delta = vec2(x, y) / NOTCH;
        self.push(Event::MouseWheel { unit: MouseWheelUnit::Line, delta, modifiers: self.modifiers });
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if let Some(button) = keys::button(button) {
            self.mouse_motion_event(x, y);
            self.push_button(button, true);
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        // This is how macroquad reports a pointer that comes back with no button down.
        if cfg!(target_os = "linux") && button == MouseButton::Unknown {
            self.release_buttons();
        }
        // macroquad also reports a release when the pointer comes back into the window with the
        // button still down. A true one comes where the pointer was last seen to move.
        let is_entering = cfg!(target_os = "linux") && self.pointer != Pos2::new(x, y);
        self.mouse_motion_event(x, y);
        if let Some(button) = keys::button(button).filter(|button| self.buttons_down.contains(button))
            && !is_entering
        {
            self.push_button(button, false);
        }
    }

    fn char_event(&mut self, character: char, held: KeyMods, _repeat: bool) {
        // Windows reports AltGr as Ctrl with Alt, and macOS its function keys as private characters.
        let is_shortcut = keys::modifiers(held).command && !held.alt;
        if !is_shortcut && !character.is_control() && !('\u{e000}'..='\u{f8ff}').contains(&character) {
            self.push(Event::Text(character.to_string()));
        }
    }

    fn key_down_event(&mut self, code: KeyCode, held: KeyMods, repeat: bool) {
        self.modifiers = keys::modifiers_after(code, true, held);
        // A held key must not pile up work faster than slow frames get through it.
        if repeat && self.waiting.iter().any(|(event, _)| is_decisive(event)) {
            return;
        }
        match keys::key(code) {
            Some(Key::C) if self.modifiers.command => self.push(Event::Copy),
            Some(Key::X) if self.modifiers.command => self.push(Event::Cut),
            Some(Key::V) if self.modifiers.command => self.push(Event::Paste(String::new())),
            Some(key) => self.push_key(key, true),
            None => {}
        }
    }

    fn key_up_event(&mut self, code: KeyCode, held: KeyMods) {
        self.modifiers = keys::modifiers_after(code, false, held);
        if let Some(key) = keys::key(code) {
            self.push_key(key, false);
        }
    }

    /// Also sent when the window loses the keyboard, after which no release would arrive.
    fn window_minimized_event(&mut self) {
        self.modifiers = Modifiers::NONE;
        self.release_buttons();
        std::mem::take(&mut self.keys_down).into_iter().for_each(|key| self.push_key(key, false));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NONE: KeyMods = KeyMods { shift: false, ctrl: false, alt: false, logo: false };
    const COMMAND: KeyMods =
        KeyMods { ctrl: !cfg!(target_os = "macos"), logo: cfg!(target_os = "macos"), ..NONE };

    fn passes(input: &mut Input, pixels_per_point: f32) -> Vec<Vec<Event>> {
        std::iter::from_fn(|| input.is_waiting().then(|| input.next_pass(pixels_per_point, || None).events))
            .collect()
    }

    #[test]
    fn a_shortcut_types_no_letter() {
        let mut input = Input::default();
        input.char_event('s', COMMAND, false);
        input.key_down_event(KeyCode::S, COMMAND, false);
        assert!(matches!(passes(&mut input, 1.0).concat()[..], [Event::Key { key: Key::S, .. }]));
    }

    #[test]
    fn a_modifier_counts_from_its_own_press_to_its_own_release() {
        let mut input = Input::default();
        input.key_down_event(KeyCode::LeftControl, NONE, false);
        assert!(input.next_pass(1.0, || None).modifiers.ctrl);
        input.key_up_event(KeyCode::LeftControl, KeyMods { ctrl: true, ..NONE });
        assert!(!input.next_pass(1.0, || None).modifiers.ctrl);
    }

    #[test]
    fn function_keys_the_keypad_and_the_slash_arrive() {
        let codes =
            [KeyCode::F1, KeyCode::Kp7, KeyCode::KpEnter, KeyCode::KpAdd, KeyCode::Slash, KeyCode::Key3];
        assert_eq!(
            codes.map(keys::key),
            [Key::F1, Key::Num7, Key::Enter, Key::Plus, Key::Slash, Key::Num3].map(Some)
        );
    }

    #[test]
    fn every_notch_of_the_wheel_is_one_line() {
        let mut input = Input::default();
        (0..3).for_each(|_| input.mouse_wheel_event(0.0, NOTCH));
        let line = Event::MouseWheel {
            unit: MouseWheelUnit::Line,
            delta: vec2(0.0, 1.0),
            modifiers: Modifiers::NONE,
        };
        assert_eq!(passes(&mut input, 1.0), [vec![line; 3]]);
    }

    #[test]
    fn a_drag_within_one_frame_takes_a_pass_for_each_stage_and_is_measured_in_points() {
        let mut input = Input::default();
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
    #[cfg(target_os = "linux")]
    fn a_drag_outlasts_a_trip_out_of_the_window() {
        let mut input = Input::default();
        input.mouse_button_down_event(MouseButton::Left, 20.0, 20.0);
        input.mouse_motion_event(-30.0, 20.0);
        input.mouse_button_up_event(MouseButton::Left, 2.0, 20.0);
        assert_eq!(input.buttons_down, [PointerButton::Primary]);
    }
}
