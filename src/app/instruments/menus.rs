//! The Lab menu, which opens instruments, and the Show menu, which has the overlays.

use egui::{Checkbox, RadioButton, ScrollArea, Slider, Ui};

use super::amount::Unit;
use super::list::INSTRUMENTS;
use crate::app::requests::{Request, Requests};
use crate::lab::Session;
use crate::number;
use crate::scene::view::{ArrowLength, BodyRef, ColorBy, Frame, Overlay, Panel, StrobeInterval};
use crate::words::{Phrase, phrase, tr};

/// In points.
const MENU_WIDTH: f32 = 210.0;
/// Of the menu bar, with a menu's own margins.
const BAR_HEIGHT: f32 = 48.0;
/// In MiB.
const TIMELINE_CAPS: [usize; 3] = [64, 256, 1024];

const OVERLAYS: [(Overlay, Phrase, Phrase); 14] = [
    (Overlay::Names, phrase!(names), phrase!(names_hint)),
    (Overlay::EnergyBars, phrase!(energy_bars), phrase!(energy_bars_hint)),
    (Overlay::Velocity, phrase!(velocity_arrows), phrase!(velocity_arrows_hint)),
    (Overlay::Momentum, phrase!(momentum_arrows), phrase!(momentum_arrows_hint)),
    (Overlay::Acceleration, phrase!(acceleration_arrows), phrase!(acceleration_arrows_hint)),
    (Overlay::FreeBody, phrase!(free_body_diagram), phrase!(free_body_diagram_hint)),
    (Overlay::ContactForces, phrase!(contact_forces), phrase!(contact_forces_hint)),
    (Overlay::LinkLoads, phrase!(link_loads), phrase!(link_loads_hint)),
    (Overlay::CentreOfMass, phrase!(centre_of_mass), phrase!(centre_of_mass_hint)),
    (Overlay::Trails, phrase!(trails), phrase!(trails_hint)),
    (Overlay::Strobe, phrase!(strobe), phrase!(strobe_hint)),
    (Overlay::Paths, phrase!(paths_ahead), phrase!(paths_ahead_hint)),
    (Overlay::BoundingBoxes, phrase!(bounding_boxes), phrase!(bounding_boxes_hint)),
    (Overlay::StageTimes, phrase!(stage_times), phrase!(stage_times_hint)),
];

pub fn menus(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    ui.menu_button(tr!(show), |ui| {
        let room = ui.ctx().screen_rect().height() - BAR_HEIGHT;
        ScrollArea::vertical()
            .min_scrolled_height(room)
            .max_height(room)
            .show(ui, |ui| show(ui, session, requests));
    });
    ui.menu_button(tr!(lab), |ui| lab(ui, session, requests));
}

fn lab(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    ui.set_min_width(MENU_WIDTH);
    for instrument in &INSTRUMENTS {
        let is_open = session.view().panel == Some(instrument.panel);
        if ui.selectable_label(is_open, instrument.label()).on_hover_text(instrument.hint.text()).clicked() {
            requests.view(move |view| view.panel = (!is_open).then_some(instrument.panel));
            ui.close_menu();
        }
    }
    ui.separator();
    if pause_on_impact(ui, session, requests) {
        ui.close_menu();
    }
    ui.menu_button(tr!(timeline_memory), |ui| {
        for mebibytes in TIMELINE_CAPS {
            if ui.radio(session.timeline().cap() == mebibytes << 20, format!("{mebibytes} MiB")).clicked() {
                requests.push(Request::TimelineCap(mebibytes << 20));
            }
        }
    });
}

/// The tick that has the clock stop at each impact. Returns whether it was clicked.
pub fn pause_on_impact(ui: &mut Ui, session: &Session, requests: &mut Requests) -> bool {
    let mut is_on = session.view().pause_on_impact;
    let tick = ui.checkbox(&mut is_on, tr!(pause_on_impact));
    if tick.changed() {
        requests.view(move |view| {
            view.pause_on_impact = is_on;
            view.panel = is_on.then_some(Panel::Impacts).or(view.panel);
        });
    }
    tick.on_hover_text(tr!(pause_on_impact_hint)).changed()
}

fn show(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    ui.set_min_width(MENU_WIDTH);
    ui.spacing_mut().item_spacing.y = 1.0;
    let selected = session.selection().bodies().first().map(|&id| Frame::Body(BodyRef::Id(id)));
    let mut view = session.view().clone();
    for (overlay, name, hint) in OVERLAYS {
        let mut is_on = view.overlays.contains(&overlay);
        if ui.add(Checkbox::new(&mut is_on, name.text())).on_hover_text(hint.text()).changed()
            && !view.overlays.remove(&overlay)
        {
            view.overlays.insert(overlay);
        }
        if overlay == Overlay::Strobe && is_on {
            ui.horizontal(|ui| {
                strobe_interval(ui, &mut view.strobe_interval, session.world().settings().time_scale())
            });
        }
    }
    ui.separator();
    arrow_length(ui, &mut view.arrow_length);
    ui.separator();
    ui.weak(tr!(colour_by));
    ui.radio_value(&mut view.color_by, ColorBy::Own, tr!(own_colour));
    ui.radio_value(&mut view.color_by, ColorBy::Speed, tr!(speed));
    ui.radio_value(&mut view.color_by, ColorBy::Energy, tr!(kinetic_energy));
    ui.separator();
    ui.weak(tr!(view_from));
    ui.radio_value(&mut view.frame, Frame::World, tr!(frame_of_world));
    ui.radio_value(&mut view.frame, Frame::CentreOfMass, tr!(frame_of_centre));
    let is_following = matches!(view.frame, Frame::Body(_));
    let follow = ui
        .add_enabled(selected.is_some() || is_following, RadioButton::new(is_following, tr!(frame_of_body)));
    if follow.on_disabled_hover_text(tr!(frame_of_body_hint)).clicked()
        && let Some(frame) = selected
    {
        view.frame = frame;
    }
    if view != *session.view() {
        requests.view(|old| *old = view);
    }
}

fn strobe_interval(ui: &mut Ui, interval: &mut StrobeInterval, time_scale: f64) {
    ui.add_space(22.0);
    ui.weak(tr!(a_flash_every));
    let mut seconds = interval.at(time_scale);
    Unit::of("s").field(ui, tr!(strobe_interval), &mut seconds);
    if seconds != interval.at(time_scale) {
        let (least, most) = StrobeInterval::RANGE.into_inner();
        interval.0 = seconds.clamp(least * time_scale, most * time_scale);
    }
}

fn arrow_length(ui: &mut Ui, ArrowLength(factor): &mut ArrowLength) {
    let caption = ui.weak(tr!(arrow_length, factor = number::short(*factor)));
    let (mut doublings, range) =
        (factor.log2(), ArrowLength::RANGE.start().log2()..=ArrowLength::RANGE.end().log2());
    ui.spacing_mut().slider_width = MENU_WIDTH;
    let slider = Slider::new(&mut doublings, range).clamping(egui::SliderClamping::Edits).step_by(0.5);
    let slider = ui.add(slider.show_value(false)).labelled_by(caption.id);
    if slider.on_hover_text(tr!(arrow_length_hint)).changed() {
        *factor = doublings.exp2();
    }
}
