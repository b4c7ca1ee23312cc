//! The menus that say when a trigger acts.

use std::mem::discriminant;

use egui::Ui;

use super::menus::{Editing, choose, line};
use crate::app::inspector::widgets::form;
use crate::app::inspector::widgets::spec::{Feel, Spec};
use crate::lab::sentences::{party_name, watched};
use crate::lab::{Session, body_name};
use crate::number;
use crate::physics::script::{Action, Party, Subject, Trigger, When, Who};
use crate::physics::{BodyId, Key};
use crate::scene::naming::variables::{self, Scope};
use crate::words::{phrase, tr};

const INSTANT: Spec = Spec {
    label: phrase!(time),
    key: "when",
    hint: phrase!(cue_at_hint),
    unit: "s",
    feel: Feel::Step(0.02),
    range: (0.0, f64::MAX),
};
const INTERVAL: Spec = Spec { hint: phrase!(cue_every_hint), feel: Feel::Ratio, ..INSTANT };

/// A round time of the clock that is still to come, in s.
pub fn soon(session: &Session) -> f64 {
    let second = number::rounded(session.world().settings().time_scale(), 1);
    number::nearest_multiple(session.world().time() + 1.25 * second, second)
}

pub fn has_it(when: &When) -> bool {
    matches!(when, When::Hit(..) | When::Enters(_))
}

fn kind_name(when: &When) -> String {
    match when {
        When::At(_) => tr!(kind_at),
        When::Every(_) => tr!(kind_every),
        When::Becomes(_) => tr!(kind_becomes),
        When::Hit(..) => tr!(kind_hit),
        When::Enters(_) => tr!(kind_enters),
        When::Key(_) => tr!(kind_key),
    }
    .to_owned()
}

/// One of each kind that the scene allows, with `now` for its own.
fn kinds(now: &When, editing: &Editing) -> Vec<When> {
    let (start, time) = (editing.session.start(), soon(editing.session));
    let body = watched(now).chain(editing.bodies()).next();
    let all = [
        body.map(When::Enters),
        Some(When::Hit(body.map_or(Party::Any, Party::Body), Party::Any)),
        Some(When::At(time)),
        Some(When::Every(number::rounded(start.settings().time_scale(), 1))),
        "enter".parse().ok().map(When::Key),
        variables::read(&format!("t > {time}"), Scope::Condition, start).ok().map(When::Becomes),
    ];
    all.into_iter()
        .flatten()
        .map(|new| if discriminant(&new) == discriminant(now) { now.clone() } else { new })
        .collect()
}

pub fn show(ui: &mut Ui, trigger: &mut Trigger, editing: &mut Editing) {
    let (start, old, room) = (editing.session.start(), trigger.when.clone(), line(ui));
    choose(ui, room, tr!(trigger_when), &mut trigger.when, || kinds(&old, editing), kind_name);
    if let When::Becomes(condition) = &mut trigger.when {
        editing.formula(ui, tr!(kind_becomes), Scope::Condition, condition);
    } else {
        let room = line(ui);
        match &mut trigger.when {
            When::At(time) => *time = INSTANT.field(Some(*time)).show(ui, room).unwrap_or(*time),
            When::Every(time) => *time = INTERVAL.field(Some(*time)).show(ui, room).unwrap_or(*time),
            When::Hit(a, b) => {
                let parties = || {
                    [Party::Any, Party::Wall]
                        .into_iter()
                        .chain(editing.bodies().into_iter().map(Party::Body))
                        .collect()
                };
                let [left, right] = form::halves(room);
                choose(ui, left, tr!(first_party), a, parties, |&party| party_name(start, party));
                choose(ui, right, tr!(second_party), b, parties, |&party| party_name(start, party));
            }
            When::Enters(gate) => {
                choose(ui, room, tr!(noted_body), gate, || editing.bodies(), |&id| body_name(start, id))
            }
            When::Key(key) => choose(
                ui,
                room,
                tr!(key),
                key,
                || Key::all().collect(),
                |key| tr!(key_name, key = key.name()),
            ),
            When::Becomes(_) => {}
        }
    }
    if has_it(&old)
        && !has_it(&trigger.when)
        && let Some(id) = watched(&old).chain(editing.bodies()).next()
    {
        trigger.then.iter_mut().for_each(|action| name_it(action, id));
    }
}

/// A cue of the clock or of a key has no "it", so that body takes its part.
fn name_it(action: &mut Action, id: BodyId) {
    if let Action::Set(_, _, formula) | Action::Note(_, formula) = action {
        *formula = formula.map(|variable| variable.about(Some(id)));
    }
    match action {
        Action::Set(target, is_of_it @ true, _) => (target.who, *is_of_it) = (Who::Body(id), false),
        Action::Copy(subject @ Subject::It) | Action::Remove(subject @ Subject::It) => {
            *subject = Subject::Body(id)
        }
        _ => {}
    }
}
