//! Several bodies as a gas, and the pressure that a gas puts on one.

use egui::Ui;
use egui_phosphor::regular as icon;

use super::picked::Picked;
use crate::app::inspector::widgets::form;
use crate::app::inspector::widgets::spec::Spec;
use crate::app::requests::{Request, Requests};
use crate::lab::editing::gas;
use crate::number;
use crate::physics::Body;
use crate::words::{Phrase, phrase, tr};

const TEMPERATURE: Spec =
    Spec { unit: "J", ..Spec::size("", phrase!(temperature_kt), phrase!(temperature_hint)) };
const PRESSURE: Phrase = phrase!(pressure_hint);

/// A section, if several of the bodies are free to move.
pub fn show(ui: &mut Ui, picked: &Picked<'_>, requests: &mut Requests) {
    if picked.each(Body::mass).filter(|mass| mass.is_finite()).nth(1).is_none() {
        return;
    }
    form::section(ui, phrase!(gas), true, |ui| {
        let temperature = number::rounded(crate::physics::temperature(picked.each(|body| body)), 6);
        if let Some(wanted) = TEMPERATURE.number(ui, Some(temperature)) {
            requests.push(Request::Edit(gas::heat(picked.world, picked.ids, wanted)));
        }
        let room = form::row(ui, "", "");
        let button = form::within(ui, room).button(format!("{} {}", icon::SHUFFLE, tr!(random_velocities)));
        let hint = tr!(random_velocities_hint);
        if button.on_hover_text(hint).clicked() {
            requests.edit(Some(gas::randomise(picked.world, picked.ids)));
        }
        if let Some(pressure) = picked.world.pressure(None) {
            form::figure(ui, tr!(wall_pressure), PRESSURE.text(), &number::figure(pressure, 0.0), "N/m");
        }
    });
}

/// A figure, if the one selected body has been struck.
pub fn pressure(ui: &mut Ui, picked: &Picked<'_>) {
    if let [id] = *picked.ids
        && let Some(pressure) = picked.world.pressure(Some(id)).filter(|&pressure| pressure > 0.0)
    {
        form::figure(ui, tr!(pressure), PRESSURE.text(), &number::figure(pressure, 0.0), "N/m");
    }
}
