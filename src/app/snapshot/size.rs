//! The question of how large a picture is to be.

use std::ops::RangeInclusive;

use egui::{Context, DragValue, Key, Modifiers, Ui, Vec2};

use crate::app::dialog;

/// The lengths that a side may have, in pixels. Old graphics cards draw nothing longer.
const SIDES: RangeInclusive<u32> = 64..=4096;
const PRESETS: [(&str, [u32; 2]); 3] =
    [("For a worksheet", [1600, 1200]), ("For a slide", [1920, 1080]), ("For a poster", [3840, 2160])];

/// In pixels; `None` is the canvas's own.
#[derive(Clone, Copy, Default)]
pub struct Size(Option<[u32; 2]>);

#[derive(Clone, Copy)]
pub enum Reply {
    Pixels([u32; 2]),
    Cancel,
}

impl Size {
    /// `canvas` is in pixels.
    pub fn ask(&mut self, context: &Context, canvas: Vec2) -> Option<Reply> {
        let fitted = canvas * (*SIDES.end() as f32 / canvas.max_elem()).min(1.0);
        let canvas =
            [fitted.x, fitted.y].map(|side| (side.round() as u32).clamp(*SIDES.start(), *SIDES.end()));
        // The Enter that ends the typing of a length is the field's.
        let is_typing = context.wants_keyboard_input();
        let shown = dialog::modal(context, "picture").show(context, |ui| {
            dialog::set_width(ui, 330.0);
            ui.heading("Save a picture");
            ui.weak("The scene as it is in view, without handles.");
            ui.add_space(6.0);
            self.choices(ui, canvas);
            ui.add_space(12.0);
            dialog::buttons(
                ui,
                &[("Save…", Reply::Pixels(self.0.unwrap_or(canvas))), ("Cancel", Reply::Cancel)],
            )
        });
        let pressed = |key| context.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        (shown.inner)
            .or_else(|| (!is_typing && pressed(Key::Enter)).then(|| Reply::Pixels(self.0.unwrap_or(canvas))))
            .or_else(|| pressed(Key::Escape).then_some(Reply::Cancel))
    }

    fn choices(&mut self, ui: &mut Ui, canvas: [u32; 2]) {
        let presets = PRESETS.map(|(name, size)| (name, Some(size)));
        for (name, size) in [("As on the screen", None)].into_iter().chain(presets) {
            let [width, height] = size.unwrap_or(canvas);
            egui::Sides::new().show(
                ui,
                |ui| ui.radio_value(&mut self.0, size, name),
                |ui| ui.weak(format!("{width} × {height}")),
            );
        }
        ui.add_space(6.0);
        ui.horizontal(|ui| {
            let mut size = self.0.unwrap_or(canvas);
            for (name, side) in ["Width", "Height"].into_iter().zip(&mut size) {
                ui.label(name);
                ui.add(
                    DragValue::new(side).range(SIDES).speed(4.0).suffix(" px").update_while_editing(false),
                );
            }
            if size != self.0.unwrap_or(canvas) {
                self.0 = Some(size);
            }
        });
    }
}
