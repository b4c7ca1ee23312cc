//! What can be done with any number of a scene: put it on a slider, sweep it, solve for it, or hide it from students.

use egui::{Button, Ui};
use egui_phosphor::regular as icon;

use crate::app::requests::Requests;
use crate::lab::experiments::defaults;
use crate::lab::{Edit, Session};
use crate::scene::naming::Target;
use crate::scene::view::{Experiment, Goal, MAX_SLIDERS, Named, Overlay, Panel};
use crate::words::tr;

/// Unless it has one, or the canvas is full of them. The first also turns on the paths ahead.
pub fn add_slider(target: Target, session: &Session, requests: &mut Requests) {
    let (sliders, new) = (&session.view().sliders, defaults::slider(target, session.start()));
    if sliders.is_empty() {
        requests.view(|view| _ = view.overlays.insert(Overlay::Paths));
    }
    if sliders.len() < MAX_SLIDERS && sliders.iter().all(|old| old.target != new.target) {
        requests.edit(Some(Edit::Sliders([&sliders[..], &[new]].concat())));
    }
}

/// Opens the sweep, with that target along its x axis.
pub fn sweep(target: Target, session: &Session, requests: &mut Requests) {
    let mut experiment = Experiment { goal: None, ..session.view().experiment.clone() };
    defaults::vary(&mut experiment, 0, target, &session.view().sliders, session.start());
    open_sweep(experiment, requests);
}

/// The same with a goal, and nothing else varied.
pub fn solve(target: Target, session: &Session, requests: &mut Requests) {
    let old = &session.view().experiment;
    let mut experiment =
        Experiment { vary: Vec::new(), goal: old.goal.or(Some(Goal::Value(0.0))), ..old.clone() };
    defaults::vary(&mut experiment, 0, target, &session.view().sliders, session.start());
    open_sweep(experiment, requests);
}

fn open_sweep(experiment: Experiment, requests: &mut Requests) {
    requests.edit(Some(Edit::Experiment(experiment)));
    requests.view(|view| view.panel = Some(Panel::Sweep));
}

/// The inside of a number's menu.
pub fn menu(ui: &mut Ui, target: Target, session: &Session, requests: &mut Requests) {
    let (view, named) = (session.view(), Named::Bound(target));
    ui.set_min_width(180.0);
    let mut offer = |is_enabled: bool, sign: &str, text: &str| {
        let is_clicked = ui.add_enabled(is_enabled, Button::new(format!("{sign}  {text}"))).clicked();
        if is_clicked {
            ui.close_menu();
        }
        is_clicked
    };
    let has_room = view.sliders.len() < MAX_SLIDERS && view.sliders.iter().all(|old| old.target != named);
    if offer(has_room, icon::SLIDERS_HORIZONTAL, tr!(make_a_slider)) {
        add_slider(target, session, requests);
    }
    if offer(true, icon::CHART_SCATTER, tr!(sweep_it)) {
        sweep(target, session, requests);
    }
    if offer(true, icon::TARGET, tr!(solve_for_it)) {
        solve(target, session, requests);
    }
    let is_hidden = view.student.hidden.contains(&named);
    let (sign, text) = if is_hidden {
        (icon::EYE, tr!(show_to_students))
    } else {
        (icon::EYE_SLASH, tr!(hide_from_students))
    };
    if offer(true, sign, text) {
        let mut student = view.student.clone();
        student.hidden.retain(|other| *other != named);
        student.hidden.extend((!is_hidden).then_some(named));
        requests.edit(Some(Edit::Student(student)));
    }
}
