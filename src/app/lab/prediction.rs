//! The number that a lesson asks for: the student's guess, and after the run what was measured.

use egui::{RichText, TextEdit, Ui, vec2};

use super::amount::Unit;
use crate::app::theme::{self, Palette};
use crate::lab::{Session, gauge_name, gauge_unit};
use crate::number;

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
            let label = ui.label(format!("{name}, your prediction:"));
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
                .on_disabled_hover_text("Restart to predict again");
            ui.label(unit.symbol);
            let (text, colour) = match (unit.read(&self.0), measurement.value(gauge)) {
                (None, _) if !self.0.trim().is_empty() && !field.has_focus() => {
                    ("That is not a number.".to_owned(), palette.warning)
                }
                (None, _) => return,
                (Some(_), _) if !is_settled && session.is_paused() && !measurement.is_over() => {
                    ("Now press Play.".to_owned(), palette.weak_text)
                }
                (Some(_), _) if !is_settled => return,
                (Some(_), None) => ("This run gave nothing to measure.".to_owned(), palette.warning),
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
    let miss = match percent.abs() {
        _ if guess == measured => ". Spot on.".to_owned(),
        ..0.1 => ". Spot on.".to_owned(),
        size @ ..1000.0 => format!(
            ". Yours is {}% too {}.",
            number::short(number::rounded(size, 2)),
            if percent > 0.0 { "high" } else { "low" }
        ),
        _ => String::new(),
    };
    format!("Measured: {}{miss}", unit.text(measured))
}
