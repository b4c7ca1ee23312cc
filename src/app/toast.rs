//! Short messages that float over the canvas and go by themselves. Any panel can post one.

use egui::{Align2, Area, Context, Frame, Id, Order, Rect, RichText, Sense, vec2};
use egui_phosphor::regular as icon;

use super::theme::Palette;
use crate::limits::ValueError;

const MOST: usize = 3;
/// How long a message stays, in s, and how much longer for each of its characters.
const STAY: f64 = 2.5;
const STAY_PER_CHARACTER: f64 = 0.06;

#[derive(Clone)]
struct Toast {
    text: String,
    is_error: bool,
    /// On egui's clock, in s.
    until: f64,
}

/// Says that something was done.
pub fn info(context: &Context, text: impl ToString) {
    post(context, text.to_string(), false);
}

/// Says why something could not be done.
pub fn error(context: &Context, text: impl ToString) {
    post(context, text.to_string(), true);
}

/// Says why, if something failed.
pub fn report<T>(context: &Context, outcome: Result<T, ValueError>) {
    if let Err(cause) = outcome {
        error(context, refusal(&cause));
    }
}

/// A refused value as a sentence.
pub fn refusal(cause: &ValueError) -> String {
    format!("That was refused: {cause}.")
}

fn post(context: &Context, text: String, is_error: bool) {
    let stay = STAY + STAY_PER_CHARACTER * text.len().min(300) as f64;
    let until = context.input(|input| input.time) + if is_error { 1.5 * stay } else { stay };
    with_toasts(context, |toasts| {
        toasts.retain(|toast| toast.text != text);
        toasts.push(Toast { text, is_error, until });
        toasts.drain(..toasts.len().saturating_sub(MOST));
    });
}

fn with_toasts<R>(context: &Context, action: impl FnOnce(&mut Vec<Toast>) -> R) -> R {
    context.data_mut(|data| action(data.get_temp_mut_or_default(Id::new("toasts"))))
}

/// Shows the messages at the foot of `canvas`. A click dismisses one.
pub fn show(context: &Context, canvas: Rect) {
    let (now, palette) = (context.input(|input| input.time), Palette::of(context));
    let mut toasts = with_toasts(context, std::mem::take);
    toasts.retain(|toast| toast.until > now);
    let mut foot = canvas.center_bottom() - vec2(0.0, 36.0);
    for toast in toasts.iter_mut().rev() {
        let (sign, colour) =
            if toast.is_error { (icon::WARNING_CIRCLE, palette.error) } else { (icon::INFO, palette.accent) };
        let area = Area::new(Id::new(("toast", &toast.text)))
            .order(Order::Foreground)
            .sense(Sense::click())
            .default_height(36.0);
        let shown = area.pivot(Align2::CENTER_BOTTOM).fixed_pos(foot).show(context, |ui| {
            Frame::popup(ui.style()).inner_margin(vec2(12.0, 8.0)).show(ui, |ui| {
                ui.set_max_width((canvas.width() - 60.0).clamp(120.0, 560.0));
                ui.horizontal(|ui| {
                    ui.label(RichText::new(sign).size(18.0).color(colour));
                    ui.add(egui::Label::new(&toast.text).wrap());
                });
            });
        });
        foot.y -= shown.response.rect.height() + 6.0;
        if shown.response.clicked() {
            toast.until = now;
        }
    }
    with_toasts(context, |kept| *kept = toasts);
}
