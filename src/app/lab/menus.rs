//! The Lab menu, which opens instruments, and the Show menu, which has the overlays.

use egui::{Checkbox, RadioButton, ScrollArea, Slider, Ui};

use super::amount::Unit;
use super::instruments::INSTRUMENTS;
use crate::app::requests::{Request, Requests};
use crate::lab::Session;
use crate::number;
use crate::scene::view::{ArrowLength, BodyRef, ColorBy, Frame, Overlay, Panel, StrobeInterval};

/// In points.
const MENU_WIDTH: f32 = 210.0;
/// Of the menu bar, with a menu's own margins.
const BAR_HEIGHT: f32 = 48.0;
/// In MiB.
const TIMELINE_CAPS: [usize; 3] = [64, 256, 1024];

const OVERLAYS: [(Overlay, &str, &str); 12] = [
    (Overlay::Names, "Names", "Above each body. In a crowd, only of those that have a name or are selected."),
    (Overlay::Velocity, "Velocity arrows", "At one scale, which suits the scene and holds through a run."),
    (Overlay::Momentum, "Momentum arrows", "Mass times velocity."),
    (
        Overlay::Acceleration,
        "Acceleration arrows",
        "The change of velocity in the last step, or else on release.",
    ),
    (Overlay::FreeBody, "Free-body diagram", "Each force on the selection, with its value."),
    (Overlay::ContactForces, "Contact forces", "Where bodies rest or press on each other."),
    (Overlay::CentreOfMass, "Centre of mass", "Of all bodies whose mass is finite."),
    (Overlay::Trails, "Trails", "Of the selected bodies, or of all if none that can move is selected."),
    (Overlay::Strobe, "Strobe", "The same bodies, at equal intervals of time."),
    (Overlay::Paths, "Paths ahead", "While paused: where the bodies will go in the next three seconds."),
    (Overlay::BoundingBoxes, "Bounding boxes", "The least box along the axes around each body."),
    (Overlay::StageTimes, "Time of each stage", "What each stage of the step costs the processor."),
];

pub fn menus(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    ui.menu_button("Show", |ui| {
        let room = ui.ctx().screen_rect().height() - BAR_HEIGHT;
        ScrollArea::vertical()
            .min_scrolled_height(room)
            .max_height(room)
            .show(ui, |ui| show(ui, session, requests));
    });
    ui.menu_button("Lab", |ui| lab(ui, session, requests));
}

fn lab(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    ui.set_min_width(MENU_WIDTH);
    for instrument in &INSTRUMENTS {
        let is_open = session.view().panel == Some(instrument.panel);
        if ui.selectable_label(is_open, instrument.label()).on_hover_text(instrument.hint).clicked() {
            requests.view(move |view| view.panel = (!is_open).then_some(instrument.panel));
            ui.close_menu();
        }
    }
    ui.separator();
    if pause_on_impact(ui, session, requests) {
        ui.close_menu();
    }
    ui.menu_button("Timeline memory", |ui| {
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
    let tick = ui.checkbox(&mut is_on, "Pause on impact");
    if tick.changed() {
        requests.view(move |view| {
            view.pause_on_impact = is_on;
            view.panel = is_on.then_some(Panel::Impacts).or(view.panel);
        });
    }
    tick.on_hover_text("Stop at the instant of each impact, and explain it").changed()
}

fn show(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    ui.set_min_width(MENU_WIDTH);
    ui.spacing_mut().item_spacing.y = 1.0;
    let selected = session.selection().bodies().first().map(|&id| Frame::Body(BodyRef::Id(id)));
    let mut view = session.view().clone();
    for (overlay, name, hint) in OVERLAYS {
        let mut is_on = view.overlays.contains(&overlay);
        if ui.add(Checkbox::new(&mut is_on, name)).on_hover_text(hint).changed()
            && !view.overlays.remove(&overlay)
        {
            view.overlays.insert(overlay);
        }
        if overlay == Overlay::Strobe && is_on {
            ui.horizontal(|ui| strobe_interval(ui, &mut view.strobe_interval));
        }
    }
    ui.separator();
    arrow_length(ui, &mut view.arrow_length);
    ui.separator();
    ui.weak("Colour by");
    ui.radio_value(&mut view.color_by, ColorBy::Own, "Each body's own colour");
    ui.radio_value(&mut view.color_by, ColorBy::Speed, "Speed");
    ui.radio_value(&mut view.color_by, ColorBy::Energy, "Kinetic energy");
    ui.separator();
    ui.weak("View from");
    ui.radio_value(&mut view.frame, Frame::World, "The world");
    ui.radio_value(&mut view.frame, Frame::CentreOfMass, "The centre of mass");
    let is_following = matches!(view.frame, Frame::Body(_));
    let follow = ui
        .add_enabled(selected.is_some() || is_following, RadioButton::new(is_following, "The selected body"));
    if follow.on_disabled_hover_text("Select a body to follow it").clicked()
        && let Some(frame) = selected
    {
        view.frame = frame;
    }
    if view != *session.view() {
        requests.view(|old| *old = view);
    }
}

fn strobe_interval(ui: &mut Ui, StrobeInterval(seconds): &mut StrobeInterval) {
    ui.add_space(22.0);
    ui.weak("A flash every");
    Unit::of("s").field(ui, "The strobe's interval", seconds);
    *seconds = seconds.clamp(*StrobeInterval::RANGE.start(), *StrobeInterval::RANGE.end());
}

fn arrow_length(ui: &mut Ui, ArrowLength(factor): &mut ArrowLength) {
    let caption = ui.weak(format!("Arrow length  {}×", number::short(*factor)));
    let (mut doublings, range) =
        (factor.log2(), ArrowLength::RANGE.start().log2()..=ArrowLength::RANGE.end().log2());
    ui.spacing_mut().slider_width = MENU_WIDTH;
    let slider = Slider::new(&mut doublings, range).clamping(egui::SliderClamping::Edits).step_by(0.5);
    let slider = ui.add(slider.show_value(false)).labelled_by(caption.id);
    if slider.on_hover_text("Of all arrows. At 1× they are scaled to the scene.").changed() {
        *factor = doublings.exp2();
    }
}
