//! What the menu offers beside every body.

use egui::{Button, Ui};
use glam::DVec2;

use crate::app::chrome::menus::{chosen, ticked};
use crate::app::chrome::{parts_menu, submenu};
use crate::app::command::Command;
use crate::app::requests::{Request, Requests};
use crate::app::tools::Tools;
use crate::app::tools::bodies::shapes;
use crate::app::tools::placing::seating::Placed;
use crate::app::tools::stage::Stage;
use crate::lab::Edit;
use crate::scene::view::Frame;
use crate::words::tr;

/// The stage's pointer is where the menu was opened.
pub fn show(ui: &mut Ui, tools: &mut Tools, stage: &mut Stage, pastes_at: &mut Option<DVec2>) {
    for (name, make) in
        [(tr!(add_a_ball), shapes::ball as shapes::Maker), (tr!(add_a_box), shapes::rectangle)]
    {
        if chosen(ui, Button::new(name)) {
            match make(stage.point(), stage).map(|body| Placed::new(body, stage).into_body()) {
                Ok(body) => stage.requests.step(Request::Add(Edit::AddBodies(vec![body]))),
                Err(refusal) => stage.requests.push(Request::Edit(Err(refusal))),
            }
        }
    }
    let (at, session, requests) = (stage.point(), stage.session, &mut *stage.requests);
    submenu::show(ui, tr!(add_a_part), |ui| parts_menu::parts(ui, Some(at), requests));
    if chosen(ui, Button::new(Command::Paste.label()).shortcut_text(Command::Paste.keys())) {
        *pastes_at = Some(stage.pointer.world);
        requests.command(Command::Paste);
    }
    requests.menu_item(ui, Command::SelectAll, !session.world().bodies().is_empty());
    requests.menu_item(ui, Command::Undo, session.can_undo());
    ui.separator();
    requests.menu_item(ui, Command::Fit, true);
    if session.view().frame != Frame::World && chosen(ui, Button::new(tr!(stop_following))) {
        requests.view(|view| view.frame = Frame::World);
    }
    ui.separator();
    tools.places_freely ^= chosen(ui, ticked(tr!(seat_and_line_up), !tools.places_freely));
    tools.snaps ^= chosen(ui, ticked(Command::Snap.label(), tools.snaps));
}

/// Nothing that changes the scene, or tells anything about a body.
pub fn for_student(ui: &mut Ui, requests: &mut Requests) {
    for command in [Command::PlayOrPause, Command::Restart, Command::Fit, Command::ZoomIn, Command::ZoomOut] {
        requests.menu_item(ui, command, true);
    }
}
