//! Where the selected bodies are and how they move.

use egui::Ui;
use glam::DVec2;

use super::picked::Picked;
use super::{shape, shown};
use crate::app::inspector::widgets::form::{self, common};
use crate::app::inspector::widgets::spec::{ANGLE, DIRECTION, POSITION, SPEED, SPIN, VELOCITY};
use crate::app::requests::{Request, Requests};
use crate::lab::BodyField;
use crate::physics::Body;
use crate::words::tr;
use crate::{limits, number};

pub fn show(ui: &mut Ui, picked: &Picked<'_>, requests: &mut Requests) {
    if let Some(part) = POSITION.vector(ui, picked.each(shown::position)) {
        requests.edit(Some(picked.set_each(|body| Some(BodyField::Position(part.put_in(body.position()))))));
    }
    if let Some(part) = VELOCITY.vector(ui, picked.each(|body| shown::velocity(body, picked.world))) {
        requests.edit(Some(picked.set_each(|body| Some(BodyField::Velocity(part.put_in(body.velocity()))))));
    }
    speed_and_direction(ui, picked, requests);

    // A segment is drawn at a slope in its own frame, so its angle would mislead.
    let angle = |body: &Body| shape::slope(body).is_none().then(|| shown::degrees(body.angle()));
    let room = if picked.each(angle).any(|angle| angle.is_some()) {
        let [left, right] = form::halves(form::row(ui, tr!(angle_spin), tr!(angle_spin_hint)));
        if let Some(degrees) = ANGLE.field(common(picked.each(angle).flatten())).show(ui, left) {
            requests.edit(Some(
                picked.set_each(|body| angle(body).map(|_| BodyField::Angle(degrees.to_radians()))),
            ));
        }
        right
    } else {
        SPIN.row(ui)
    };
    requests.edit(picked.set(
        SPIN.field(picked.common(|body| shown::spin(body, picked.world))).show(ui, room).map(BodyField::Spin),
    ));
}

fn speed_and_direction(ui: &mut Ui, picked: &Picked<'_>, requests: &mut Requests) {
    // A body at rest has no direction, so the panel keeps the one that was typed for it.
    let memory = ui.id().with(("direction", picked.ids[0]));
    let typed: f64 = ui.data(|data| data.get_temp(memory)).unwrap_or(0.0);
    let speed = |body: &Body| shown::velocity(body, picked.world).length();
    let direction =
        |body: &Body| if speed(body) > 0.0 { shown::velocity(body, picked.world).to_angle() } else { typed };
    let velocity = |speed: f64, direction: f64| {
        Some(BodyField::Velocity(number::without_rounding(speed * DVec2::from_angle(direction))))
    };

    let [left, right] = form::halves(form::row(ui, tr!(speed_direction), tr!(speed_direction_hint)));
    // Bodies that were given one speed differ in its last digits if their directions differ.
    let first = speed(picked.bodies[0]);
    let is_shared = picked.each(speed).all(|speed| number::beside(speed - first, first) == 0.0);
    if let Some(new) = SPEED.field(is_shared.then_some(first)).show(ui, left) {
        ui.data_mut(|data| data.insert_temp(memory, direction(picked.bodies[0])));
        let checked = limits::non_negative("speed", new).and_then(|new| limits::magnitude("speed", new));
        requests
            .push(Request::Edit(checked.map(|new| picked.set_each(|body| velocity(new, direction(body))))));
    }
    if let Some(new) = DIRECTION.field(picked.common(|body| shown::degrees(direction(body)))).show(ui, right)
    {
        let checked = limits::finite("direction", new.to_radians());
        if let Ok(new) = checked {
            ui.data_mut(|data| data.insert_temp(memory, new));
        }
        requests.push(Request::Edit(checked.map(|new| picked.set_each(|body| velocity(speed(body), new)))));
    }
}
