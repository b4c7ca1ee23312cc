//! The rows in which a teacher sets a hand-out's questions, and the values that each student gets for their own.

use egui::{DragValue, Frame, TextEdit, Ui, vec2};
use egui_phosphor::regular as icon;

use crate::app::instruments::amount::Unit;
use crate::app::instruments::experiments::choosers::{self, shortened};
use crate::app::instruments::widgets;
use crate::app::requests::{Request, Requests};
use crate::app::theme::Palette;
use crate::lab::experiments::defaults;
use crate::lab::experiments::secrets::Secrets;
use crate::lab::names::target_name;
use crate::lab::{Edit, Session};
use crate::scene::naming::{Gauge, Target};
use crate::scene::view::{Asks, MAX_OWN_VALUES, MAX_QUESTIONS, Measurand, Named, OwnValue, Question, Stop};
use crate::words::tr;

/// A value that is to be found joins the `hidden`.
pub fn list(ui: &mut Ui, session: &Session, hidden: &mut Vec<Named<Target>>, requests: &mut Requests) {
    let (mut questions, mut place) = (session.view().questions.clone(), 0);
    questions.retain_mut(|question| {
        place += 1;
        let card = Frame::group(ui.style()).inner_margin(6);
        ui.push_id(place, |ui| card.show(ui, |ui| one(ui, place, question, session, requests)).inner).inner
    });
    if questions.len() < MAX_QUESTIONS {
        let menu = ui.menu_button(format!("{} {}", icon::PLUS, tr!(add_a_question)), |ui| {
            kinds(ui, session, requests)
        });
        let asks = menu.inner.flatten();
        if let Some(Asks::Value(target)) = &asks
            && !hidden.contains(target)
        {
            hidden.push(target.clone());
        }
        questions.extend(asks.map(Question::new));
    }
    requests.edit((questions != session.view().questions).then_some(Edit::Questions(questions)));
}

/// The inside of a menu.
fn kinds(ui: &mut Ui, session: &Session, requests: &mut Requests) -> Option<Asks> {
    ui.set_min_width(200.0);
    let first =
        Stop { impact: true, ..Stop::default() }.at_time_scale(session.world().settings().time_scale());
    let stop =
        session.view().questions.iter().rev().find_map(Question::measurand).map_or(first, |last| last.stop);
    let mut measurand = |ui: &mut Ui, name: &str| {
        let probe = ui.menu_button(name, |ui| choosers::probe(ui, session, requests)).inner.flatten()?;
        Some(Measurand { measure: Named::Bound(Gauge { probe, statistic: None }), stop })
    };
    let chosen = [
        measurand(ui, tr!(number_to_predict)).map(Asks::Predict),
        measurand(ui, tr!(number_to_find)).map(Asks::Find),
        ui.menu_button(tr!(value_to_find), |ui| choosers::target(ui, session))
            .inner
            .flatten()
            .map(|it| Asks::Value(Named::Bound(it))),
        ui.button(tr!(a_few_words)).clicked().then_some(Asks::Words),
    ];
    chosen.into_iter().flatten().next().inspect(|_| ui.close_menu())
}

/// Returns whether it stays.
fn one(
    ui: &mut Ui,
    number: usize,
    question: &mut Question,
    session: &Session,
    requests: &mut Requests,
) -> bool {
    let (kind, hint) = match question.asks {
        Asks::Predict(_) => (tr!(number_to_predict), tr!(number_to_predict_hint)),
        Asks::Find(_) => (tr!(number_to_find), tr!(number_to_find_hint)),
        Asks::Value(_) => (tr!(value_to_find), tr!(value_to_find_hint)),
        Asks::Words => (tr!(a_few_words), tr!(a_few_words_hint)),
    };
    let head = ui.horizontal(|ui| {
        ui.strong(format!("{number}. {kind}")).on_hover_text(hint);
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            let is_removed = widgets::bare_button(ui, icon::X, tr!(remove_the_question));
            if question.asks != Asks::Words {
                let mut percent = 100.0 * question.tolerance;
                let field =
                    DragValue::new(&mut percent).range(0.0..=100.0).speed(0.1).prefix("± ").suffix(" %");
                if ui.add(field.update_while_editing(false)).on_hover_text(tr!(tolerance_hint)).changed()
                    && percent.is_finite()
                {
                    question.tolerance = percent / 100.0;
                }
            }
            is_removed
        })
    });
    let wording = if question.asks == Asks::Words { tr!(question_hint) } else { tr!(what_to_call_it) };
    ui.add(
        TextEdit::singleline(&mut question.label)
            .hint_text(wording)
            .desired_width(f32::INFINITY)
            .margin(vec2(6.0, 3.0)),
    );
    let (secrets, warning) = (Secrets(&session.view().student.hidden), Palette::of(ui.ctx()).warning);
    let is_prediction = question.prediction().is_some();
    match &mut question.asks {
        Asks::Predict(Measurand { measure: Named::Bound(gauge), stop })
        | Asks::Find(Measurand { measure: Named::Bound(gauge), stop }) => {
            ui.horizontal(|ui| choosers::gauge(ui, session, gauge, requests));
            ui.horizontal(|ui| choosers::stop(ui, session, stop));
            if is_prediction && secrets.conceal_probe(&gauge.probe) {
                ui.colored_label(warning, tr!(prediction_gives_away));
            }
        }
        Asks::Value(Named::Bound(target)) => {
            let menu = ui.menu_button(shortened(&target_name(session.world(), *target)), |ui| {
                choosers::target(ui, session)
            });
            *target = menu.inner.flatten().unwrap_or(*target);
            if !secrets.conceal_target(*target) {
                ui.colored_label(warning, tr!(value_is_not_hidden));
            }
        }
        _ => {}
    }
    !head.inner.inner
}

pub fn own_values(ui: &mut Ui, session: &Session, values: &mut Vec<OwnValue>, requests: &mut Requests) {
    let start = session.start();
    values.retain_mut(|own| {
        let Some(&target) = own.target.get().filter(|target| target.text(start).is_some()) else {
            return true;
        };
        let (mut changed, unit) = (own.clone(), Unit::of(target.unit()));
        let row = ui.horizontal_wrapped(|ui| {
            ui.label(shortened(&target_name(start, target)));
            unit.field(ui, tr!(first_value), &mut changed.from);
            ui.label(tr!(up_to));
            unit.field(ui, tr!(last_value), &mut changed.to);
            !widgets::bare_button(ui, icon::X, tr!(take_off_list))
        });
        match (changed != *own).then(|| changed.check(start)) {
            Some(Ok(())) => *own = changed,
            Some(Err(error)) => requests.push(Request::Edit(Err(error))),
            None => {}
        }
        row.inner
    });
    if values.len() < MAX_OWN_VALUES {
        let menu = ui.menu_button(format!("{} {}", icon::PLUS, tr!(add_an_own_value)), |ui| {
            choosers::target(ui, session)
        });
        if let Some(target) = menu.inner.flatten() {
            values.retain(|own| {
                own.target.get().is_none_or(|&old| old != target && !old.conflicts_with(target))
            });
            values.push(defaults::own_value(target, start));
        }
    }
}
