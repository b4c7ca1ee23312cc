//! The number that a lesson asks for: the student's guess, and after the run what was measured.

use egui::{RichText, TextEdit, Ui, vec2};

use crate::app::instruments::amount::Unit;
use crate::app::requests::{Request, Requests};
use crate::app::theme::{self, Palette};
use crate::lab::{Session, gauge_name, gauge_unit};
use crate::number;
use crate::scene::view::Overlay;
use crate::words::tr;

/// What has been typed, once the field has been shown.
#[derive(Default)]
pub struct Guess(Option<String>);

impl Guess {
    /// Shows nothing unless the scene asks for a number.
    pub fn show(&mut self, ui: &mut Ui, session: &Session, requests: &mut Requests) {
        let Some(prediction) = &session.view().prediction else { return };
        let Some(gauge) = prediction.measure.get() else { return };
        let (palette, unit) = (
            Palette::of(ui.ctx()),
            Unit::in_multiple(gauge_unit(gauge), |si| session.proportions().usual_multiple(si)),
        );
        let (guess, outcome) = (session.findings().guess(), session.findings().verdict());
        // The session has the number, so the text gives way if that has come from a file or gone.
        self.0.take_if(|text| unit.read(text) != guess);
        let text = self
            .0
            .get_or_insert_with(|| guess.map(|guess| number::short(unit.shown(guess))).unwrap_or_default());
        let name = if prediction.label.trim().is_empty() {
            gauge_name(session.world(), gauge)
        } else {
            prediction.label.clone()
        };
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            let label = ui.label(tr!(your_prediction, name));
            // Once the result is in view, a prediction stands.
            let is_settled =
                guess.is_some() && outcome.as_ref().is_some_and(|outcome| outcome.guess == guess);
            let field = TextEdit::singleline(text)
                .id(label.id.with(0))
                .hint_text("?")
                .desired_width(64.0)
                .margin(vec2(6.0, 3.0));
            let field = ui
                .add_enabled(!is_settled, field)
                .labelled_by(label.id)
                .on_disabled_hover_text(tr!(restart_to_predict_again));
            if field.changed() {
                requests.push(Request::Guess(unit.read(text)));
            }
            ui.label(unit.symbol);
            let (text, colour) = match (guess, outcome.map(|outcome| outcome.measured)) {
                (None, _) if !text.trim().is_empty() && !field.has_focus() => {
                    (tr!(guess_is_no_number).to_owned(), palette.warning)
                }
                (None, _) => return,
                (Some(_), None) if !session.findings().awaits_verdict() => {
                    (tr!(restart_to_test_guess).to_owned(), palette.weak_text)
                }
                (Some(_), None) if session.is_paused() => (tr!(now_press_play).to_owned(), palette.weak_text),
                (Some(_), None) => return,
                (Some(_), Some(None)) => (tr!(nothing_measured).to_owned(), palette.warning),
                (Some(guess), Some(Some(measured))) if is_settled => {
                    (verdict(guess, measured, unit), palette.text)
                }
                (Some(_), Some(Some(_))) if field.has_focus() => return,
                (Some(_), Some(Some(measured))) => {
                    let said = tr!(measured, value = unit.text(measured));
                    (format!("{said}. {}", tr!(guess_came_late)), palette.text)
                }
            };
            ui.add(
                egui::Label::new(RichText::new(text).font(theme::bold(ui.style(), 13.0)).color(colour))
                    .extend(),
            );
        });
        if session.student().is_none() && session.view().overlays.contains(&Overlay::Paths) {
            ui.weak(tr!(paths_are_withheld));
        }
    }
}

fn verdict(guess: f64, measured: f64, unit: Unit) -> String {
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
