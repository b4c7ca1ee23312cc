//! Hands the scene the keys that drive its forces and motors, before any shortcut sees them.

use egui::{Context, Event};

use crate::app::window::App;
use crate::lab::running::driving::bound_keys;
use crate::physics::{Key, Keys};

impl App {
    pub fn drive(&mut self, context: &Context, is_driving: bool) {
        let bound = if is_driving { bound_keys(self.scene.session.world()) } else { Keys::default() };
        let driving = |key: &egui::Key| key.name().parse::<Key>().ok().filter(|&key| bound.contains(key));
        let (mut down, mut struck) = (Keys::default(), Keys::default());
        context.input_mut(|input| {
            if !input.modifiers.command {
                down = input.keys_down.iter().filter_map(driving).collect();
            }
            input.events.retain(|event| match event {
                Event::Key { key, pressed: true, modifiers, .. }
                    if !modifiers.command
                        && let Some(key) = driving(key) =>
                {
                    struck = struck.with(key);
                    false
                }
                _ => true,
            });
        });
        self.scene.session.hold_keys(down, struck);
    }
}
