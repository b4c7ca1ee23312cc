//! The menus that say what a trigger does.

use std::mem::discriminant;

use egui::{Button, Rect, Ui, WidgetInfo, WidgetType};
use egui_phosphor::regular as icon;

use super::cue::has_it;
use super::menus::{Editing, MOST_LISTED, choose, line};
use crate::app::inspector::widgets::{field, form};
use crate::lab::names::{field_name, owner_name};
use crate::lab::sentences::subject_name;
use crate::physics::World;
use crate::physics::properties::world::{RATE, TIME, TIME_SCALE};
use crate::physics::script::{Action, Subject, Target, Trigger, Who};
use crate::scene::naming::variables::{self, Scope};
use crate::words::tr;

/// What is offered of "it", whose shape is not known.
const FIELDS_OF_IT: [&str; 11] =
    ["vx", "vy", "speed", "heading", "omega", "x", "y", "theta", "mass", "charge", "restitution"];
/// Of the button that takes an action away, in points.
const CROSS_WIDTH: f32 = 20.0;

/// One that notes the time.
pub fn note(start: &World) -> Option<Action> {
    Some(Action::Note(tr!(first_note_label).into(), variables::read("t", Scope::Action, start).ok()?))
}

fn kind_name(action: &Action) -> String {
    match action {
        Action::Set(..) => tr!(kind_set),
        Action::Copy(_) | Action::Add(_) => tr!(kind_copy),
        Action::Remove(_) => tr!(kind_remove),
        Action::Cut(_) => tr!(kind_cut),
        Action::Note(..) => tr!(kind_note),
        Action::Stop => tr!(deed_stop),
    }
    .to_owned()
}

fn subjects(has_it: bool, editing: &Editing) -> Vec<Subject> {
    has_it.then_some(Subject::It).into_iter().chain(editing.bodies().into_iter().map(Subject::Body)).collect()
}

/// Whose values can be set. `None` is "it".
fn owners(has_it: bool, editing: &Editing) -> Vec<Option<Who>> {
    let start = editing.session.start();
    let bodies = subjects(has_it, editing).into_iter().map(|subject| subject.id(None).map(Who::Body));
    let others = (start.script().parameters.iter().map(|parameter| Who::Parameter(parameter.0)))
        .chain([Who::World])
        .chain(editing.links().into_iter().map(Who::Link))
        .chain(start.force_ids().take(MOST_LISTED).map(Who::Force));
    bodies.chain(others.map(Some)).collect()
}

fn targets(owner: Option<Who>, start: &World) -> Vec<Target> {
    let of_it = |field: &&str| Some(variables::target(&format!("it.{field}"), start).ok()?.0);
    let mut targets =
        owner.map_or_else(|| FIELDS_OF_IT.iter().filter_map(of_it).collect(), |who| Target::all(who, start));
    targets.retain(|target| {
        target.who != Who::World || ![TIME.key, RATE.key, TIME_SCALE.key].contains(&target.key)
    });
    targets
}

/// That owner's target of that name, or else its first.
fn target_like(field: &str, owner: Option<Who>, start: &World) -> Option<Target> {
    targets(owner, start).into_iter().min_by_key(|target| target.field() != field)
}

/// One of each kind that the scene allows, with `now` for its own.
fn kinds(now: &Action, has_it: bool, editing: &Editing) -> Vec<Action> {
    let (start, subject) = (editing.session.start(), subjects(has_it, editing).first().copied());
    let set = || {
        let owner = *owners(has_it, editing).first()?;
        Some(Action::Set(
            target_like("vy", owner, start)?,
            owner.is_none(),
            variables::read("0", Scope::Action, start).ok()?,
        ))
    };
    // A copy of "it" would begin inside it, so another body is the likelier choice.
    let copy = editing.bodies().first().map(|&id| Action::Copy(Subject::Body(id)));
    let all = [
        note(start),
        set(),
        copy,
        subject.map(Action::Remove),
        editing.links().first().map(|&id| Action::Cut(id)),
        Some(Action::Stop),
    ];
    all.into_iter()
        .flatten()
        .map(|new| if discriminant(&new) == discriminant(now) { now.clone() } else { new })
        .collect()
}

pub fn show_all(ui: &mut Ui, trigger: &mut Trigger, editing: &mut Editing) {
    let (has_it, mut place) = (has_it(&trigger.when), 0);
    trigger.then.retain_mut(|action| {
        place += 1;
        ui.separator();
        ui.push_id(place, |ui| show(ui, action, has_it, editing)).inner
    });
    if form::offer(ui, &format!("{} {}", icon::PLUS, tr!(add_an_action)), tr!(add_an_action_hint)) {
        trigger.then.extend(note(editing.session.start()));
    }
}

/// Returns whether the action is to stay.
fn show(ui: &mut Ui, action: &mut Action, has_it: bool, editing: &mut Editing) -> bool {
    let (start, old, whole) = (editing.session.start(), action.clone(), line(ui));
    let (room, cross) = whole.split_left_right_at_x(whole.right() - CROSS_WIDTH);
    let (left, right) = room.split_left_right_at_fraction(0.42);
    let (kind, right) = (if old == Action::Stop { room } else { left }, right.with_min_x(right.left() + 4.0));
    choose(ui, kind, tr!(trigger_action), action, || kinds(&old, has_it, editing), kind_name);
    match action {
        Action::Set(target, is_of_it, value) => {
            choose_target(ui, right, target, is_of_it, has_it, editing);
            editing.formula(ui, tr!(noted_value), Scope::Action, value);
        }
        Action::Copy(subject) | Action::Remove(subject) => {
            choose(
                ui,
                right,
                tr!(noted_body),
                subject,
                || subjects(has_it, editing),
                |&it| subject_name(start, it),
            );
        }
        Action::Cut(link) => {
            choose(ui, right, tr!(link), link, || editing.links(), |&id| owner_name(start, Who::Link(id)))
        }
        Action::Note(label, value) => {
            if let Some(new) = field::typed(ui, ui.id().with("label"), right, tr!(label), label, tr!(label)) {
                *label = new.into();
            }
            editing.formula(ui, tr!(noted_value), Scope::Action, value);
        }
        Action::Add(_) | Action::Stop => {}
    }
    let cross = form::within(ui, cross).add_sized(cross.size(), Button::new(icon::X).frame(false));
    cross.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, tr!(remove_the_action)));
    !cross.on_hover_text(tr!(remove_the_action)).clicked()
}

/// Its owner in `room`, and under that which of its values.
fn choose_target(
    ui: &mut Ui,
    room: Rect,
    target: &mut Target,
    is_of_it: &mut bool,
    has_it: bool,
    editing: &Editing,
) {
    let (start, old) = (editing.session.start(), (!*is_of_it).then_some(target.who));
    let mut owner = old;
    choose(
        ui,
        room,
        tr!(target_owner),
        &mut owner,
        || owners(has_it, editing),
        |owner| match *owner {
            None => tr!(that_body).to_owned(),
            Some(Who::Parameter(name)) => name.to_string(),
            Some(who) => owner_name(start, who),
        },
    );
    if owner != old
        && let Some(new) = target_like(&target.field(), owner, start)
    {
        (*target, *is_of_it) = (new, owner.is_none());
    }
    if !matches!(target.who, Who::Parameter(_)) {
        let (room, owner) = (line(ui), (!*is_of_it).then_some(target.who));
        choose(
            ui,
            room,
            tr!(target_field),
            target,
            || targets(owner, start),
            |&target| match target.unit() {
                "" => field_name(target),
                unit => format!("{} ({unit})", field_name(target)),
            },
        );
    }
}
