//! Several bodies as a gas, and the pressure that a gas puts on one.

use egui::Ui;
use egui_phosphor::regular as icon;

use super::form;
use super::picked::Picked;
use super::spec::{Feel, Spec};
use crate::app::requests::{Request, Requests};
use crate::lab::gas;
use crate::number;
use crate::physics::Body;

const TEMPERATURE: Spec = Spec {
    label: "Temperature kT",
    hint: "The mean of ½·m·v². Setting it scales all their velocities alike, and gives random ones to \
           bodies that are all at rest.",
    unit: "J",
    feel: Feel::Ratio,
    ..Spec::size("", "")
};
const PRESSURE: &str = "The force of impacts on each metre of the sides that are struck, over about the last \
                        120 steps. It can be plotted.";

/// A section, if several of the bodies are free to move.
pub fn show(ui: &mut Ui, picked: &Picked<'_>, requests: &mut Requests) {
    if picked.each(Body::mass).filter(|mass| mass.is_finite()).nth(1).is_none() {
        return;
    }
    form::section(ui, "Gas", true, |ui| {
        let temperature = number::rounded(gas::temperature(picked.each(|body| body)), 6);
        if let Some(wanted) = TEMPERATURE.number(ui, Some(temperature)) {
            requests.push(Request::Edit(gas::heat(picked.world, picked.ids, wanted)));
        }
        let room = form::row(ui, "", "");
        let button = form::within(ui, room).button(format!("{} Random velocities", icon::SHUFFLE));
        let hint = "Draws them from the Maxwell–Boltzmann distribution, at the same temperature.";
        if button.on_hover_text(hint).clicked() {
            requests.edit(Some(gas::randomise(picked.world, picked.ids)));
        }
        if let Some(pressure) = picked.world.pressure(None) {
            form::figure(ui, "Wall pressure", PRESSURE, &number::figure(pressure, 0.0), "N/m");
        }
    });
}

/// A figure, if the one selected body has been struck.
pub fn pressure(ui: &mut Ui, picked: &Picked<'_>) {
    if let [id] = *picked.ids
        && let Some(pressure) = picked.world.pressure(Some(id)).filter(|&pressure| pressure > 0.0)
    {
        form::figure(ui, "Pressure", PRESSURE, &number::figure(pressure, 0.0), "N/m");
    }
}
