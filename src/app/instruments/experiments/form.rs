//! The rows in which an experiment is set up: what is varied, what is measured, and when.

use egui::{ComboBox, DragValue, Ui};
use egui_phosphor::regular as icon;

use super::choosers;
use crate::app::instruments::amount::Unit;
use crate::app::instruments::widgets;
use crate::app::requests::Requests;
use crate::app::theme::Palette;
use crate::lab::experiments::defaults;
use crate::lab::names::target_name;
use crate::lab::{Session, gauge_name, gauge_unit};
use crate::scene::naming::Gauge;
use crate::scene::view::{Experiment, Goal, MAX_COUNTS, MAX_MEASURES, Named, Stop};
use crate::words::{Phrase, phrase, tr};

/// In points.
const LABEL_WIDTH: f32 = 59.0;

/// Controls after their label, on as many lines as they need.
pub fn row(ui: &mut Ui, label: Phrase, place: usize, controls: impl FnOnce(&mut Ui)) {
    ui.push_id((label, place), |ui| {
        ui.horizontal_top(|ui| {
            (ui.spacing_mut().item_spacing, ui.spacing_mut().button_padding.x) = (egui::vec2(4.0, 3.0), 6.0);
            let (_, cell) = ui.allocate_space(egui::vec2(LABEL_WIDTH, ui.spacing().interact_size.y));
            let (label, font) =
                (if place == 0 { label.text() } else { tr!(and) }, egui::TextStyle::Body.resolve(ui.style()));
            ui.painter().text(
                cell.left_center(),
                egui::Align2::LEFT_CENTER,
                label,
                font,
                Palette::of(ui.ctx()).weak_text,
            );
            ui.horizontal_wrapped(controls);
        })
    });
}

pub fn vary(ui: &mut Ui, session: &Session, experiment: &mut Experiment) {
    let (count, mut chosen, mut removed) = (experiment.vary.len(), None, None);
    let mut choose = |ui: &mut Ui, axis: usize, text: String, hint: &str| {
        let menu = ui.menu_button(text, |ui| choosers::target(ui, session));
        menu.response.on_hover_text(hint);
        chosen = menu.inner.flatten().map(|target| (axis, target)).or(chosen);
    };
    if count == 0 {
        row(ui, phrase!(vary), 0, |ui| choose(ui, 0, tr!(choose_a_value).to_owned(), tr!(along_x_axis)));
    }
    for (axis, vary) in experiment.vary.iter_mut().enumerate() {
        let Some(&target) = vary.target.get() else { continue };
        row(ui, phrase!(vary), axis, |ui| {
            choose(
                ui,
                axis,
                choosers::shortened(&target_name(session.world(), target)),
                tr!(choose_another_value),
            );
            Unit::of(target.unit()).field(ui, tr!(first_value), &mut vary.from);
            ui.label(tr!(up_to));
            Unit::of(target.unit()).field(ui, tr!(last_value), &mut vary.to);
            let field =
                DragValue::new(&mut vary.count).range(1..=MAX_COUNTS[axis]).update_while_editing(false);
            ui.add(field.suffix(format!(" {}", [tr!(runs), tr!(curves)][axis])))
                .on_hover_text(tr!(count_of_values_hint));
            if count == 1 {
                choose(ui, 1, icon::PLUS.to_owned(), tr!(vary_a_second));
            } else if widgets::bare_button(ui, icon::X, tr!(do_not_vary)) {
                removed = Some(axis);
            }
        });
    }
    removed.map(|axis| experiment.vary.remove(axis));
    if let Some((axis, target)) = chosen {
        defaults::vary(experiment, axis, target, &session.view().sliders, session.start());
    }
}

pub fn measures(ui: &mut Ui, session: &Session, experiment: &mut Experiment, requests: &mut Requests) {
    let (count, mut added, mut removed) = (experiment.measures.len(), None, None);
    let mut add = |ui: &mut Ui, text: &str, requests: &mut Requests| {
        let menu = ui.menu_button(text, |ui| choosers::probe(ui, session, requests));
        menu.response.on_hover_text(tr!(add_a_measure));
        added = menu.inner.flatten();
    };
    if count == 0 {
        row(ui, phrase!(measure), 0, |ui| add(ui, tr!(choose_a_quantity), requests));
    }
    for (place, measure) in experiment.measures.iter_mut().enumerate() {
        let Named::Bound(gauge) = measure else { continue };
        row(ui, phrase!(measure), place, |ui| {
            choosers::gauge(ui, session, gauge, requests);
            if widgets::bare_button(ui, icon::X, tr!(do_not_measure)) {
                removed = Some(place);
            }
            if place + 1 == count && count < MAX_MEASURES {
                add(ui, icon::PLUS, requests);
            }
        });
    }
    removed.map(|place| experiment.measures.remove(place));
    if added.is_some() && count == 0 && experiment.stop == Stop::default() {
        experiment.stop = experiment.stop.at_time_scale(session.world().settings().time_scale());
    }
    experiment.measures.extend(added.map(|probe| Named::Bound(Gauge { probe, statistic: None })));
    row(ui, phrase!(stop), 0, |ui| choosers::stop(ui, session, &mut experiment.stop));
}

/// What the first measure should be, if one value is varied.
pub fn goal(ui: &mut Ui, session: &Session, experiment: &mut Experiment) {
    let ([_], Some(Named::Bound(gauge)), goal) =
        (&experiment.vary[..], experiment.measures.first(), &mut experiment.goal)
    else {
        return;
    };
    let name = |goal: Option<Goal>| match goal {
        None => tr!(goal_none),
        Some(Goal::Value(_)) => tr!(goal_equals),
        Some(Goal::Greatest) => tr!(greatest),
        Some(Goal::Least) => tr!(least),
    };
    row(ui, phrase!(goal_row), 0, |ui| {
        if goal.is_some() {
            ui.label(choosers::shortened(&gauge_name(session.world(), gauge)));
        }
        let value = goal.filter(|goal| matches!(goal, Goal::Value(_))).or(Some(Goal::Value(0.0)));
        let list = ComboBox::from_id_salt("goal").width(88.0).selected_text(name(*goal)).show_ui(ui, |ui| {
            for choice in [None, value, Some(Goal::Greatest), Some(Goal::Least)] {
                ui.selectable_value(goal, choice, name(choice));
            }
        });
        list.response.on_hover_text(tr!(goal_hint));
        if let Some(Goal::Value(value)) = goal {
            Unit::of(gauge_unit(gauge)).field(ui, tr!(goal_value), value);
        }
    });
}
