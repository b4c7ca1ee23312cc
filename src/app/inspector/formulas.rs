//! The rows of what is typed as a formula: a force's law, a fixed body's motion, and the scene's parameters.

use egui::{Button, Ui, WidgetInfo, WidgetType};
use egui_phosphor::regular as icon;
use glam::DVec2;

use super::widgets::field::NumberField;
use super::widgets::spec::{Feel, MASS, Spec};
use super::widgets::{form, formula, targets};
use crate::app::requests::{Request, Requests};
use crate::lab::editing::scripting::ScriptEdit;
use crate::lab::{Edit, Session};
use crate::number;
use crate::physics::script::{Law, ParameterName, Variable, Who};
use crate::physics::{BodyId, End, Force, ForceId, World};
use crate::scene::naming::variables::Scope;
use crate::words::{Phrase, phrase, tr};

/// In the order of [`Law::formulas`].
const LAW: [(Phrase, Phrase, Scope); 4] = [
    (phrase!(typed_fx), phrase!(typed_force_hint), Scope::Force),
    (phrase!(typed_fy), phrase!(typed_force_hint), Scope::Force),
    (phrase!(typed_moment), phrase!(typed_moment_hint), Scope::Force),
    (phrase!(typed_potential), phrase!(typed_potential_hint), Scope::Potential),
];
const MOTION: [Phrase; 3] = [phrase!(driven_x), phrase!(driven_y), phrase!(driven_angle)];

pub fn of_force(ui: &mut Ui, session: &Session, id: ForceId, force: &Force, requests: &mut Requests) {
    let law = session.world().script().laws.get(&id);
    let is_in_use = law.is_some() || force.force == DVec2::ZERO && force.torque == 0.0;
    form::section_in_use(ui, phrase!(formulas), is_in_use, |ui| {
        let old = law.map(|law| law.formulas()).unwrap_or_default();
        let (mut new, it) = (old.map(|formula| formula.cloned()), force.on.body);
        for (part, (label, hint, scope)) in LAW.into_iter().enumerate() {
            let (room, field) = (form::row(ui, label.text(), hint.text()), ui.id().with((id, part)));
            if let Some(given) =
                formula::field(ui, field, room, label.text(), session, scope, it, old[part], requests)
            {
                new[part] = given;
                requests.edit(Some(Edit::Script(vec![ScriptEdit::Law(id, Law::of(new.clone()))])));
            }
        }
    });
}

/// A fixed body can be moved by formulas, and any other pushed by them.
pub fn of_body(ui: &mut Ui, session: &Session, id: BodyId, requests: &mut Requests) {
    let world = session.world();
    if world.body(id).is_some_and(|body| body.mass().is_finite()) {
        return form::section(ui, phrase!(formulas), false, |ui| {
            if form::offer(ui, tr!(add_a_typed_force), tr!(add_a_typed_force_hint)) {
                add_force(id, requests);
            }
        });
    }
    let drive = world.script().drives.get(&id);
    form::section_in_use(ui, phrase!(motion_by_formula), drive.is_some(), |ui| {
        let mut drive = drive.cloned().unwrap_or_default();
        for (part, label) in MOTION.map(Phrase::text).into_iter().enumerate() {
            let (room, field) = (form::row(ui, label, tr!(driven_hint)), ui.id().with((id, part)));
            let old = drive.0[part].as_ref();
            if let Some(given) =
                formula::field(ui, field, room, label, session, Scope::Motion, None, old, requests)
            {
                drive.0[part] = given;
                requests.edit(Some(Edit::Script(vec![ScriptEdit::Drive(id, drive.clone())])));
            }
        }
    });
}

/// Adds and selects a force of no size, whose panel opens at its formulas.
pub fn add_force(body: BodyId, requests: &mut Requests) {
    requests.step(Request::Add(Edit::AddForce(Force::new(End::on(body, DVec2::ZERO), DVec2::ZERO))));
}

/// Nothing until a formula has made one.
pub fn parameters(ui: &mut Ui, world: &World, requests: &mut Requests) {
    let all = &world.script().parameters;
    if all.is_empty() {
        return;
    }
    form::section(ui, phrase!(parameters), true, |ui| {
        for &(name, value) in all {
            targets::set_owner(ui.ctx(), Some(Who::Parameter(name)));
            let given = ui.push_id(name, |ui| parameter(ui, world, name, value)).inner;
            requests.edit(given.map(|value| Edit::Script(vec![ScriptEdit::Parameter(name, value)])));
        }
    });
    targets::set_owner(ui.ctx(), Some(Who::World));
}

/// `Some(None)` deletes it.
fn parameter(ui: &mut Ui, world: &World, name: ParameterName, value: f64) -> Option<Option<f64>> {
    let room = form::row(ui, &name, tr!(parameter_hint));
    let (left, right) = room.split_left_right_at_x(room.right() - 28.0);
    // A drag keeps the pace that suited the value when it began.
    let memory = ui.id().with("step");
    let kept = ui.data(|data| data.get_temp(memory)).filter(|_| ui.ctx().dragged_id().is_some());
    let size = if value.is_normal() { number::power_of_ten_below(value.abs()) } else { 1.0 };
    let step = kept.unwrap_or(0.02 * size);
    ui.data_mut(|data| data.insert_temp(memory, step));
    let (hint, range) = (phrase!(parameter_hint), (f64::MIN, f64::MAX));
    let spec = Spec { hint, unit: "", feel: Feel::Step(step), range, ..MASS };
    let field = NumberField { name: &name, ..spec.field(Some(value)) };
    let given = field.show(ui, left.with_max_x(left.right() - 4.0));

    let label = tr!(delete_parameter, name = name.as_str());
    let button = form::within(ui, right).add_enabled(!is_used(name, world), Button::new(icon::TRASH));
    button.widget_info(|| WidgetInfo::labeled(WidgetType::Button, button.enabled(), &label));
    let is_deleted = button.on_hover_text(label).on_disabled_hover_text(tr!(parameter_is_used)).clicked();
    if is_deleted { Some(None) } else { given.map(Some) }
}

/// By a force or a motion.
fn is_used(name: ParameterName, world: &World) -> bool {
    let script = world.script();
    let laws = script.laws.iter().filter(|law| world.force(*law.0).is_some());
    let is_driven = |id: BodyId| world.body(id).is_some_and(|body| body.mass().is_infinite());
    let motions = script.drives.iter().filter(|drive| is_driven(*drive.0)).flat_map(|drive| &drive.1.0);
    (laws.flat_map(|law| law.1.variables()))
        .chain(motions.flatten().flat_map(|formula| formula.variables()))
        .any(|variable| matches!(variable, Variable::Value(target, _) if target.who == Who::Parameter(name)))
}
