//! The frame and the buttons that the window's questions share.

use egui::{Align, Button, Context, Frame, Id, Layout, Modal, RichText, Ui, vec2};

use super::scale;
use crate::app::theme::Palette;

pub fn modal(context: &Context, name: &str) -> Modal {
    Modal::new(Id::new(("dialog", name))).frame(Frame::window(&context.style()).inner_margin(18.0))
}

/// Makes a dialog that many points wide, or as wide as the window allows.
pub fn set_width(ui: &mut Ui, width: f32) {
    ui.set_width(width.min(ui.ctx().screen_rect().width() - 60.0).max(100.0));
}

pub fn right_aligned(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), contents));
}

/// A row of buttons, from the right, with the first highlighted. Returns the answer that was clicked.
pub fn buttons<T: Clone>(ui: &mut Ui, choices: &[(&str, T)]) -> Option<T> {
    let (palette, mut chosen) = (Palette::of(ui.ctx()), None);
    // A phone has room for three.
    let in_a_row = if scale::is_narrow(ui.ctx()) && choices.len() > 3 { 2 } else { usize::MAX };
    for (row, choices) in choices.chunks(in_a_row).enumerate() {
        right_aligned(ui, |ui| {
            for (place, (label, answer)) in choices.iter().enumerate() {
                let button = match (row, place) {
                    (0, 0) => {
                        Button::new(RichText::new(*label).color(palette.on_accent)).fill(palette.accent)
                    }
                    _ => Button::new(*label),
                };
                if ui.add(button.min_size(vec2(76.0, 28.0))).clicked() {
                    chosen = Some(answer.clone());
                }
            }
        });
    }
    chosen
}
