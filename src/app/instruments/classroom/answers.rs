//! A hand-out's questions: the student's name and answers, and after a run what it measured of each prediction.

use egui::{Label, Response, RichText, TextEdit, TextWrapMode, Ui, vec2};

use crate::app::chrome::student_bar;
use crate::app::instruments::amount::Unit;
use crate::app::instruments::experiments::sliders;
use crate::app::requests::{Request, Requests};
use crate::app::theme::{self, Palette};
use crate::lab::Session;
use crate::lab::classroom::sheet::{question_name, question_unit};
use crate::lab::names::target_name;
use crate::number;
use crate::scene::naming::Target;
use crate::scene::sections::hand_in::{LONGEST_ANSWER, LONGEST_NAME};
use crate::scene::sections::results::Answer;
use crate::scene::view::{Asks, Measurand, Named, Overlay, Question, ValueSlider};
use crate::words::tr;

const MARGIN: egui::Vec2 = vec2(6.0, 3.0);

/// What has been typed, once each field has been shown.
#[derive(Default)]
pub struct Answers {
    /// While it is being typed.
    name: Option<String>,
    numbers: Vec<Option<String>>,
}

impl Answers {
    pub fn show(&mut self, ui: &mut Ui, session: &Session, requests: &mut Requests) {
        // The tap that leaves the name must already reach an answer's box.
        let is_naming = self.name.as_ref().is_some_and(|name| !name.trim().is_empty());
        let (questions, own_values) = (&session.view().questions, &session.view().student.own_values);
        if session.student().is_some() && !own_values.is_empty() {
            ui.horizontal_wrapped(|ui| self.name(ui, session, requests));
        }
        self.numbers.resize(questions.len(), None);
        ui.add_enabled_ui(is_naming || !session.awaits_name(), |ui| {
            for (place, (question, typed)) in questions.iter().zip(&mut self.numbers).enumerate() {
                ui.push_id(place, |ui| match question.asks {
                    Asks::Words => words(ui, question, session, requests),
                    _ => _ = ui.horizontal_wrapped(|ui| number(ui, question, typed, session, requests)),
                });
            }
        });
        if session.student().is_some() && session.view().predictions().next().is_some() {
            ui.label(RichText::new(tr!(first_prediction_counts)).small().weak());
        }
        if !student_bar::has_all_buttons(ui.ctx()) {
            student_bar::hand_in_button(ui, session, requests);
        }
        let withholds_paths =
            session.view().overlays.contains(&Overlay::Paths) && !session.document().shows_paths_ahead();
        if session.student().is_none() && withholds_paths {
            ui.weak(tr!(paths_are_withheld));
        }
    }

    /// The name, and the values that are drawn from it.
    fn name(&mut self, ui: &mut Ui, session: &Session, requests: &mut Requests) {
        let mut name = self.name.take().unwrap_or_else(|| session.name().to_owned());
        let field = name_field(ui, &mut name, session);
        if field.has_focus() {
            self.name = Some(name);
        } else if name != session.name() {
            requests.push(Request::Name(name));
        }
        if session.awaits_name() {
            ui.colored_label(Palette::of(ui.ctx()).accent, tr!(name_comes_first));
            return;
        }
        let own_values = &session.view().student.own_values;
        for (target, value) in
            session.given().filter(|given| own_values.iter().any(|own| own.target.get() == Some(&given.0)))
        {
            if !session.secrets().conceal_target(target) {
                let text = format!(
                    "{} = {}",
                    target_name(session.start(), target),
                    Unit::of(target.unit()).text(value)
                );
                ui.add(Label::new(RichText::new(text).strong()).extend()).on_hover_text(tr!(your_own_value));
            }
        }
    }
}

pub fn name_field(ui: &mut Ui, name: &mut String, session: &Session) -> Response {
    let label = ui.label(tr!(your_name)).id;
    let field = TextEdit::singleline(name).char_limit(LONGEST_NAME).desired_width(170.0).margin(MARGIN);
    ui.add_enabled(!session.name_is_fixed(), field)
        .labelled_by(label)
        .on_disabled_hover_text(tr!(name_is_fixed))
}

fn words(ui: &mut Ui, question: &Question, session: &Session, requests: &mut Requests) {
    let (mut answer, label) =
        (session.answer(question), ui.add(Label::new(question_name(question, session.world())).wrap()).id);
    let field = TextEdit::multiline(&mut answer.words)
        .char_limit(LONGEST_ANSWER)
        .desired_rows(1)
        .desired_width(f32::INFINITY);
    if ui.add(field.margin(MARGIN)).labelled_by(label).changed() {
        requests.push(Request::Answer(Box::new(answer)));
    }
}

fn number(
    ui: &mut Ui,
    question: &Question,
    typed: &mut Option<String>,
    session: &Session,
    requests: &mut Requests,
) {
    let unit = Unit::in_multiple(question_unit(question), |si| session.proportions().usual_multiple(si));
    let (answer, name) = (session.answer(question), question_name(question, session.world()));
    let (premise, again) = (answer.made_for.clone(), answer.clone());
    let (given, of) = (answer.number, question.prediction());
    // The session has the number, so the text gives way if that has come from a file or gone.
    typed.take_if(|text| unit.read(text) != given);
    let text =
        typed.get_or_insert_with(|| given.map(|given| number::short(unit.shown(given))).unwrap_or_default());
    ui.spacing_mut().item_spacing.x = 6.0;
    let label = ui.label(if of.is_some() { tr!(your_prediction, name) } else { name });
    // Once the result is in view, a prediction stands.
    let is_settled = given.is_some()
        && of.and_then(|of| session.findings().verdict(of)).is_some_and(|it| it.guess == given);
    let field =
        TextEdit::singleline(text).id(label.id.with(0)).hint_text("?").desired_width(64.0).margin(MARGIN);
    let field = ui
        .add_enabled(!is_settled, field)
        .labelled_by(label.id)
        .on_disabled_hover_text(tr!(restart_to_predict_again));
    if field.changed() {
        requests.push(Request::Answer(Box::new(Answer { number: unit.read(text), ..answer })));
    }
    ui.label(unit.symbol);
    let palette = Palette::of(ui.ctx());
    let remark = match (given, of) {
        (None, _) if !text.trim().is_empty() && !field.has_focus() => {
            Some((tr!(guess_is_no_number).to_owned(), palette.warning))
        }
        (Some(_), Some(_))
            if premise.as_ref().is_none_or(|it| it.checksum != session.findings().checksum()) =>
        {
            ui.add(Label::new(RichText::new(tr!(guess_is_for_other_start)).color(palette.warning)).extend());
            if ui.link(tr!(use_it_here)).clicked() {
                requests.push(Request::Answer(Box::new(again)));
            }
            None
        }
        (Some(guess), Some(of)) => outcome(guess, of, field.has_focus(), unit, session, palette),
        (_, None) => as_given(question, session).map(|text| (text, palette.weak_text)),
        _ => None,
    };
    if let Some((text, colour)) = remark {
        ui.add(
            Label::new(RichText::new(text).font(theme::bold(ui.style(), 13.0)).color(colour))
                .wrap_mode(if of.is_some() { TextWrapMode::Extend } else { TextWrapMode::Wrap }),
        );
    }
}

/// A number to find is that of the scene as the student got it, which is said once they have changed that.
fn as_given(question: &Question, session: &Session) -> Option<String> {
    let is_changed = |&(target, value): &(Target, f64)| {
        session.setting(target).is_some_and(|now| number::beside(now - value, value.abs()) != 0.0)
    };
    let changed: Vec<(Target, f64)> = session.given().filter(is_changed).collect();
    let on_slider = |(_, slider, target): (usize, &ValueSlider, Target)| {
        let value = changed.iter().find(|it| it.0 == target)?.1;
        Some(format!(
            "{} = {}",
            sliders::caption(session.start(), slider, target),
            Unit::of(target.unit()).text(value)
        ))
    };
    let values: Vec<String> = sliders::live(session).filter_map(on_slider).collect();
    match &question.asks {
        Asks::Value(Named::Bound(target)) if target.field().ends_with(".y") => {
            Some(tr!(up_is_positive).to_owned())
        }
        Asks::Find(_) if !values.is_empty() => Some(tr!(asked_with, values = values.join("; "))),
        Asks::Find(_) if !changed.is_empty() => Some(tr!(asked_as_given).to_owned()),
        _ => None,
    }
}

/// What has come of a prediction, or what to do about it.
fn outcome(
    guess: f64,
    of: &Measurand,

    is_being_typed: bool,
    unit: Unit,
    session: &Session,
    palette: &Palette,
) -> Option<(String, egui::Color32)> {
    Some(match session.findings().verdict(of).map(|it| (it.measured, it.guess == Some(guess))) {
        None if session.findings().guess(of).is_none() => (tr!(result_was_shown).to_owned(), palette.warning),
        None if !session.findings().awaits_verdict() => {
            (tr!(restart_to_test_guess).to_owned(), palette.weak_text)
        }
        None if session.is_paused() => (tr!(now_press_play).to_owned(), palette.weak_text),
        None => return None,
        Some((None, _)) => (tr!(nothing_measured).to_owned(), palette.warning),
        Some((Some(measured), true)) => (verdict(guess, measured, unit), palette.text),
        Some(_) if is_being_typed => return None,
        Some((Some(measured), false)) => (
            format!("{}. {}", tr!(measured, value = unit.text(measured)), tr!(guess_came_late)),
            palette.text,
        ),
    })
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
