//! The items that add a ready-made part or a trigger.

use egui::{Button, Ui};
use egui_phosphor::regular as icon;
use glam::DVec2;

use crate::app::requests::{Request, Requests, WindowRequest};
use crate::lab::editing::parts::Part;
use crate::words::{Phrase, phrase, tr};

const PARTS: [(Part, &str, Phrase, Phrase); 6] = [
    (Part::Photogate, icon::TIMER, phrase!(part_photogate), phrase!(part_photogate_hint)),
    (
        Part::TwoPhotogates,
        icon::ARROWS_OUT_LINE_HORIZONTAL,
        phrase!(part_two_photogates),
        phrase!(part_two_photogates_hint),
    ),
    (Part::Launcher, icon::ROCKET_LAUNCH, phrase!(part_launcher), phrase!(part_launcher_hint)),
    (Part::KeyLauncher, icon::KEYBOARD, phrase!(part_key_launcher), phrase!(part_key_launcher_hint)),
    (Part::Bin, icon::BASKET, phrase!(part_bin), phrase!(part_bin_hint)),
    (Part::Goal, icon::FLAG_CHECKERED, phrase!(part_goal), phrase!(part_goal_hint)),
];

/// The inside of a menu. The part goes to `at`, in m, or else to the middle of the view.
pub fn parts(ui: &mut Ui, at: Option<DVec2>, requests: &mut Requests) {
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
    for (part, sign, name, hint) in PARTS {
        item(ui, format!("{sign}  {}", name.text()), hint.text(), WindowRequest::AddPart(part, at), requests);
    }
}

pub fn add_trigger(ui: &mut Ui, text: String, requests: &mut Requests) {
    item(ui, text, tr!(add_a_trigger_hint), WindowRequest::AddTrigger, requests);
}

fn item(ui: &mut Ui, text: String, hint: &str, request: WindowRequest, requests: &mut Requests) {
    if ui.add(Button::new(text)).on_hover_text(hint).clicked() {
        requests.push(Request::Window(request));
        ui.close_menu();
    }
}
