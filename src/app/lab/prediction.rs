//! The number that a lesson asks for: the student's guess, and after the run what was measured.

use egui::{RichText, TextEdit, Ui, vec2};

use super::amount::Unit;
use crate::app::theme::{self, Palette};
use crate::lab::{Session, gauge_name, gauge_unit};
use crate::number;
use crate::words::tr;

#[derive(Default)]
pub struct Guess(String);

impl Guess {
    /// Shows nothing unless the scene asks for a number.
    pub fn show(&mut self, ui: &mut Ui, session: &Session) {
        let Some(prediction) = &session.view().prediction else { return };
        let Some(gauge) = prediction.measure.get() else { return };
        let (palette, unit, measurement) =
            (Palette::of(ui.ctx()), Unit::of(gauge_unit(gauge)), session.predicted());
        let name = if prediction.label.trim().is_empty() {
            gauge_name(session.world(), gauge)
        } else {
            prediction.label.clone()
        };
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            let label = ui.label(tr!(your_prediction, name));
            // Once the result is in view, the guess stands.
            let has_guess = unit.read(&self.0).is_some();
            let is_settled =
                measurement.is_over() && has_guess && !ui.memory(|memory| memory.has_focus(label.id.with(0)));
            let field = TextEdit::singleline(&mut self.0)
                .id(label.id.with(0))
                .hint_text("?")
                .desired_width(64.0)
                .margin(vec2(6.0, 3.0));
            let field = ui
                .add_enabled(!is_settled, field)
                .labelled_by(label.id)
                .on_disabled_hover_text(tr!(restart_to_predict_again));
            ui.label(unit.symbol);
            let (text, colour) = match (unit.read(&self.0), measurement.value(gauge)) {
                (None, _) if !self.0.trim().is_empty() && !field.has_focus() => {
                    (tr!(guess_is_no_number).to_owned(), palette.warning)
                }
                (None, _) => return,
                (Some(_), _) if !is_settled && session.is_paused() && !measurement.is_over() => {
                    (tr!(now_press_play).to_owned(), palette.weak_text)
                }
                (Some(_), _) if !is_settled => return,
                (Some(_), None) => (tr!(nothing_measured).to_owned(), palette.warning),
                (Some(guess), Some(measured)) => (verdict(guess, measured, unit), palette.text),
            };
            ui.add(
                egui::Label::new(RichText::new(text).font(theme::bold(ui.style(), 13.0)).color(colour))
                    .extend(),
            );
        });
    }
}

fn verdict(guess: f64, measured: f64, unit: Unit) -> String {
    let measured = number::beside(measured, guess.abs().max(1.0));
    let percent = 100.0 * (guess - measured) / measured.abs();
    let said = tr!(measured, value = unit.text(measured));
    let (is_high, percent) = (percent > 0.0, if guess == measured { 0.0 } else { percent.abs() });
    let miss = number::short(number::rounded(percent, 2));
    match percent {
        ..0.1 => format!("{said}. {}", tr!(spot_on)),
        ..1000.0 if is_high => format!("{said}. {}", tr!(guess_too_high, miss)),
        ..1000.0 => format!("{said}. {}", tr!(guess_too_low, miss)),
        _ => said,
    }
}
