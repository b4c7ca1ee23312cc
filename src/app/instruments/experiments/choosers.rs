//! Menus in which a number to set, or one to measure, is chosen.

use egui::{Button, ComboBox, ScrollArea, TextWrapMode, Ui};

use crate::app::inspector::formula;
use crate::app::instruments::amount::Unit;
use crate::app::requests::{Request, Requests};
use crate::lab::names::{field_name, owner_name};
use crate::lab::{MEASURES, Session, probe_name};
use crate::limits::ValueError;
use crate::scene::naming::{Gauge, Statistic, Target, Who};
use crate::scene::view::{Probe, Stop};
use crate::words::{Phrase, phrase, tr};

/// A menu lists this many of each kind of owner. In a larger scene, the wanted one is selected first.
const MOST_OWNERS: usize = 8;
/// Any more are reached from their rows in the side panel.
const MOST_PARAMETERS: usize = 12;
/// The most characters of a name on a button.
const LONGEST_NAME: usize = 28;

const STATISTICS: [(Option<Statistic>, Phrase); 5] = [
    (None, phrase!(at_the_end)),
    (Some(Statistic::Max), phrase!(greatest)),
    (Some(Statistic::Min), phrase!(least)),
    (Some(Statistic::Mean), phrase!(mean)),
    (Some(Statistic::Period), phrase!(period)),
];

pub fn shortened(name: &str) -> String {
    let name = name.replace('\n', " ");
    match name.char_indices().nth(LONGEST_NAME) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name,
    }
}

/// The selected ones first.
fn owners(session: &Session) -> Vec<Who> {
    let (world, selection) = (session.world(), session.selection());
    let bodies =
        selection.bodies().iter().copied().chain(world.body_ids().filter(|&id| !selection.has_body(id)));
    let links =
        selection.links().iter().copied().chain(world.link_ids().filter(|&id| !selection.has_link(id)));
    (bodies.map(Who::Body).take(MOST_OWNERS))
        .chain(links.map(Who::Link).take(MOST_OWNERS / 2))
        .chain(world.force_ids().map(Who::Force).take(MOST_OWNERS / 2))
        .chain([Who::World])
        .collect()
}

/// A submenu for each owner that has `choices`, each of which has a name and a unit.
fn by_owner<T>(
    ui: &mut Ui,
    session: &Session,
    choices: impl Fn(Who) -> Vec<(String, &'static str, T)>,
) -> Option<T> {
    let mut chosen = None;
    ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
    ui.set_min_width(150.0);
    for who in owners(session) {
        let choices = choices(who);
        if choices.is_empty() {
            continue;
        }
        let list = |ui: &mut Ui| {
            ui.set_width(210.0);
            (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (0.0, 20.0);
            for (name, unit, choice) in choices {
                if ui.add(Button::new(name).shortcut_text(Unit::of(unit).symbol)).clicked() {
                    chosen = Some(choice);
                    ui.close_menu();
                }
            }
        };
        let height = 0.8 * ui.ctx().screen_rect().height();
        // The place keeps two bodies of one name apart.
        ui.push_id(who, |ui| {
            ui.menu_button(shortened(&owner_name(session.world(), who)), |ui| {
                ScrollArea::vertical().min_scrolled_height(height).max_height(height).show(ui, list)
            })
        });
    }
    if session.world().bodies().len() > MOST_OWNERS && session.student().is_none() {
        ui.weak(tr!(select_to_list));
    }
    chosen
}

/// The inside of a menu. A student is offered what has a slider.
pub fn target(ui: &mut Ui, session: &Session) -> Option<Target> {
    let has_slider =
        |target: &Target| session.view().sliders.iter().any(|it| it.target.get() == Some(target));
    let offered = |who| {
        let all = Target::all(who, session.world()).into_iter();
        all.filter(|target| session.student().is_none() || has_slider(target))
    };
    let parameters = session.world().script().parameters.iter().flat_map(|it| offered(Who::Parameter(it.0)));
    let mut chosen = None;
    for target in parameters.take(MOST_PARAMETERS) {
        if ui.button(target.field()).on_hover_text(tr!(parameter_hint)).clicked() {
            chosen = Some(target);
            ui.close_menu();
        }
    }
    let choices = |who| offered(who).map(|target| (field_name(target), target.unit(), target)).collect();
    by_owner(ui, session, choices).or(chosen)
}

/// The inside of a menu.
pub fn probe(ui: &mut Ui, session: &Session, requests: &mut Requests) -> Option<Probe> {
    let listed = by_owner(ui, session, |who| {
        let probes = MEASURES.iter().filter_map(|measure| {
            let probe = match who {
                Who::Body(id) if measure.quantity.suits_a_body() => Probe::of_body(id, measure.quantity),
                Who::World if measure.quantity.suits_the_world() => Probe::of_world(measure.quantity),
                _ => return None,
            };
            (!session.secrets().conceal_probe(&probe))
                .then(|| (measure.name.text().to_owned(), measure.unit, probe))
        });
        probes.collect()
    });
    let typed = session.student().is_none().then(|| formula::in_menu(ui, session, requests)).flatten();
    // A file cannot hold a measure that names nothing.
    if typed.as_ref().is_some_and(|formula| formula.variables().is_empty()) {
        requests.push(Request::Edit(Err(ValueError::new("formula", tr!(measure_names_nothing)))));
        return None;
    }
    listed.or(typed.map(Probe::of_formula))
}

/// Two controls in a row: what is measured, and which of its values in the run.
pub fn gauge(ui: &mut Ui, session: &Session, gauge: &mut Gauge, requests: &mut Requests) {
    let name = shortened(&probe_name(session.world(), &gauge.probe));
    if let Some(probe) = ui.menu_button(name, |ui| probe(ui, session, requests)).inner.flatten() {
        gauge.probe = probe;
    }
    let chosen = STATISTICS.iter().find(|row| row.0 == gauge.statistic).map_or("", |row| row.1.text());
    ComboBox::from_id_salt("statistic").width(88.0).selected_text(chosen).show_ui(ui, |ui| {
        for (statistic, name) in STATISTICS {
            ui.selectable_value(&mut gauge.statistic, statistic, name.text());
        }
    });
}

/// Controls in a row, for when a run is measured.
pub fn stop(ui: &mut Ui, session: &Session, stop: &mut Stop) {
    ui.label(if stop.impact { tr!(within) } else { tr!(stop_after) });
    Unit::of("s").field(ui, tr!(longest_run), &mut stop.seconds);
    *stop = stop.within_limits(session.world());
    ui.checkbox(&mut stop.impact, tr!(at_first_impact)).on_hover_text(tr!(at_first_impact_hint));
}
