//! The fields of the selected applied force, and the list of those on a body.

use std::iter::once;

use egui::{Button, Ui};
use glam::DVec2;

use super::bodies::picked::Picked;
use super::bodies::shown;
use super::formulas;
use super::widgets::form;
use super::widgets::key::key_row;
use super::widgets::spec::{Feel, Spec};
use crate::app::requests::{Request, Requests};
use crate::lab::{Edit, Session, body_name};
use crate::physics::properties::{body, force as property};
use crate::physics::{End, Force, ForceId};
use crate::words::{phrase, tr};
use crate::{limits, number};

/// A body's panel lists at most this many forces.
const MOST_LISTED: usize = 8;

const FORCE: Spec = Spec::of(&property::FORCE, phrase!(force), Feel::Step(0.1), phrase!(force_hint));
const SIZE: Spec = Spec { label: phrase!(magnitude), feel: Feel::Ratio, range: (0.0, f64::MAX), ..FORCE };
const DIRECTION: Spec =
    Spec { key: "direction", ..Spec::degrees(phrase!(direction), phrase!(force_direction_hint)) };
const TORQUE: Spec = Spec::of(&property::TORQUE, phrase!(torque), Feel::Step(0.05), phrase!(torque_hint));
const AT: Spec = Spec {
    key: "at",
    ..Spec::of(&body::POSITION, phrase!(acts_at), Feel::Step(0.01), phrase!(acts_at_hint))
};
const FREQUENCY: Spec =
    Spec::of(&property::FREQUENCY, phrase!(frequency), Feel::Step(0.005), phrase!(frequency_hint));
const START: Spec = Spec::of(&property::START, phrase!(starts_at), Feel::Step(0.02), phrase!(starts_at_hint));
const END: Spec = Spec::of(&property::END, phrase!(ends_at), Feel::Ratio, phrase!(ends_at_hint));

pub fn show(ui: &mut Ui, session: &Session, id: ForceId, requests: &mut Requests) {
    let world = session.world();
    let Some(&old) = world.force(id) else { return };
    let Some((body_id, body)) = old.on.body.and_then(|id| Some((id, world.body(id)?))) else { return };
    let room = form::row(ui, tr!(acts_on), tr!(acts_on_hint));
    if form::within(ui, room).add(Button::new(body_name(world, body_id)).truncate()).clicked() {
        requests.push(Request::Select(vec![body_id], Vec::new()));
    }
    let rotation = |angle: f64| {
        let (sin, cos) = libm::sincos(angle);
        DVec2::new(cos, sin)
    };
    let with = |force: DVec2| Force { force: number::without_rounding(force), ..old };
    let [left, right] = form::halves(form::row(ui, tr!(size_direction), tr!(size_direction_hint)));
    let size =
        SIZE.field(Some(old.force.length())).show(ui, left).map(|size| limits::non_negative("size", size));
    let direction = DIRECTION.field(Some(shown::degrees(old.force.to_angle()))).show(ui, right);
    if let Some(Err(cause)) = &size {
        requests.push(Request::Edit(Err(cause.clone())));
    }
    let turns = tr!(turns_with_the_body_hint);
    let key = tr!(force_key_hint);
    let mut given = vec![
        size.and_then(Result::ok).map(|size| with(size * old.force.try_normalize().unwrap_or(DVec2::X))),
        direction.map(|degrees| with(old.force.length() * rotation(degrees.to_radians()))),
        FORCE.vector(ui, once(old.force)).map(|part| Force { force: part.put_in(old.force), ..old }),
        TORQUE.number(ui, Some(old.torque)).map(|torque| Force { torque, ..old }),
        AT.vector(ui, once(old.on.at))
            .map(|part| Force { on: End::on(body_id, part.put_in(old.on.at)), ..old }),
        key_row(ui, phrase!(key), key, Some(old.key)).map(|key| Force { key, ..old }),
        // It goes on pointing the way that it does.
        form::tick(ui, tr!(turns_with_the_body), turns, Some(old.turns)).map(|turns| {
            let angle = if turns { -body.angle() } else { body.angle() };
            Force { turns, ..with(rotation(angle).rotate(old.force)) }
        }),
    ];
    formulas::of_force(ui, session, id, &old, requests);
    form::section(ui, phrase!(timing), true, |ui| {
        given.extend([
            (START.number(ui, Some(old.start.unwrap_or(0.0))))
                .map(|start| Force { start: (start != 0.0).then_some(start), ..old }),
            (END.number(ui, Some(old.end.unwrap_or(f64::INFINITY))))
                .map(|end| Force { end: (end != f64::INFINITY).then_some(end), ..old }),
            FREQUENCY.number(ui, Some(old.frequency)).map(|frequency| Force { frequency, ..old }),
        ]);
    });
    requests.edit(given.into_iter().flatten().next().map(|force| Edit::Forces(vec![(id, force)])));
    if body.mass().is_infinite() {
        form::note(ui, tr!(force_on_infinite_mass));
    }
}

/// A button for each applied force on the one selected body, which selects it.
pub fn list(ui: &mut Ui, picked: &Picked<'_>, requests: &mut Requests) {
    let &[body] = picked.ids else { return };
    let all = picked.world.force_ids().zip(picked.world.forces()).enumerate();
    for (place, (id, force)) in all.filter(|(_, (_, force))| force.on.body == Some(body)).take(MOST_LISTED) {
        ui.add_space(2.0);
        let room = form::row(ui, &tr!(numbered_force, number = place), tr!(numbered_force_hint));
        let value = match force.force.length() {
            _ if picked.world.script().laws.contains_key(&id) => tr!(formula).to_owned(),
            0.0 => format!("{} N·m", number::short(force.torque)),
            size => format!("{} N", number::short(size)),
        };
        let text = force.key.map_or(value.clone(), |key| {
            format!("{value}, {}", tr!(with_key, key = tr!(key_name, key = key.name())))
        });
        if form::within(ui, room).add_sized(room.size(), Button::new(text)).clicked() {
            requests.push(Request::SelectForce(id));
        }
    }
}
