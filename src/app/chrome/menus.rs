//! The Edit and View menus, and the buttons at the far end of the menu bar.

use crate::lab::editing::carving;
use std::f64::consts::{FRAC_PI_2, PI};
use std::rc::Rc;

use egui::{Button, RichText, Ui};
use egui_phosphor::regular as icon;
use glam::DVec2;

use super::language;
use super::submenu;
use crate::app::command::Command;
use crate::app::files::Files;
use crate::app::requests::{Request, Requests, WindowRequest};
use crate::lab::Session;
use crate::lab::editing::placing::group;
use crate::lab::editing::placing::similarity::Similarity;
use crate::words::{Phrase, phrase, tr};

/// In points.
const MENU_WIDTH: f32 = 230.0;
const SCALES: [(f32, Phrase); 5] = [
    (0.85, phrase!(scale_small)),
    (1.0, phrase!(scale_normal)),
    (1.25, phrase!(scale_large)),
    (1.5, phrase!(scale_projector)),
    (2.0, phrase!(scale_hall)),
];

/// Each with whether it mirrors, its scale, and its turn in radians.
const ARRANGEMENTS: [(Phrase, bool, f64, f64); 6] = [
    (phrase!(mirror_left_and_right), true, 1.0, 0.0),
    (phrase!(mirror_top_and_bottom), true, 1.0, PI),
    (phrase!(quarter_turn_left), false, 1.0, FRAC_PI_2),
    (phrase!(quarter_turn_right), false, 1.0, -FRAC_PI_2),
    (phrase!(twice_the_size), false, 2.0, 0.0),
    (phrase!(half_the_size), false, 0.5, 0.0),
];

pub fn edit(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    ui.set_min_width(MENU_WIDTH);
    let has_bodies = !session.selection().bodies().is_empty();
    requests.menu_item(ui, Command::Undo, session.can_undo());
    requests.menu_item(ui, Command::Redo, session.can_redo());
    ui.separator();
    requests.menu_item(ui, Command::Cut, has_bodies);
    requests.menu_item(ui, Command::Copy, has_bodies);
    requests.menu_item(ui, Command::Paste, true);
    requests.menu_item(ui, Command::Duplicate, has_bodies);
    requests.menu_item(ui, Command::Delete, !session.selection().is_empty());
    ui.separator();
    requests.menu_item(ui, Command::SelectAll, true);
    requests.menu_item(ui, Command::FixOrFree, has_bodies);
    let (world, bodies) = (session.world(), session.selection().bodies());
    requests.menu_item(ui, Command::Join, carving::can_join(world, bodies));
    requests.menu_item(ui, Command::Separate, carving::can_separate(world, bodies));
    requests.menu_item(ui, Command::CutOut, has_bodies);
    ui.add_enabled_ui(has_bodies, |ui| arrange(ui, session, requests));
    ui.separator();
    let has_backdrop = session.view().backdrop.is_some();
    for (label, request, enabled) in [
        (tr!(add_a_picture), WindowRequest::AddPicture, true),
        (tr!(adjust_the_backdrop), WindowRequest::AdjustBackdrop, has_backdrop),
    ] {
        if ui.add_enabled(enabled, Button::new(label)).clicked() {
            requests.push(Request::Window(request));
            ui.close_menu();
        }
    }
    ui.separator();
    requests.menu_item(ui, Command::Restart, true);
    requests.menu_item(ui, Command::StartFromHere, session.has_run());
    requests.menu_item(ui, Command::StartFromHereAtZero, session.has_run() || session.world().time() != 0.0);
}

/// The submenu that turns, mirrors and scales the selection as one.
pub fn arrange(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    submenu::show(ui, tr!(turn_and_mirror), |ui| {
        for (name, mirrored, scale, turn) in ARRANGEMENTS {
            if chosen(ui, Button::new(name.text()).wrap_mode(egui::TextWrapMode::Extend))
                && !session.selection().bodies().is_empty()
            {
                let bounds = group::bounds(session.selection(), session.world());
                // What stands on the floor stays on it as it grows.
                let pivot = DVec2::new(
                    bounds.centre().x,
                    if scale == 1.0 { bounds.centre().y } else { bounds.min.y },
                );
                requests.step(Request::Arrange(
                    Rc::new(session.group()),
                    Similarity { pivot, mirrored, scale, turn },
                ));
            }
        }
    });
}

/// Adds an item to a menu, which closes if it is clicked. Returns whether it was.
pub fn chosen(ui: &mut Ui, item: Button) -> bool {
    let is_clicked = ui.add(item).clicked();
    if is_clicked {
        ui.close_menu();
    }
    is_clicked
}

/// An item with a tick at its right while it is on.
pub fn ticked(name: &str, is_on: bool) -> Button<'_> {
    Button::new(name).shortcut_text(RichText::new(if is_on { icon::CHECK } else { "" }).strong())
}

pub fn view(ui: &mut Ui, files: &mut Files, largest_scale: f32, requests: &mut Requests) {
    ui.set_min_width(MENU_WIDTH);
    Command::OF_VIEW.into_iter().for_each(|command| requests.menu_item(ui, command, true));
    ui.separator();
    language::menu(ui, files);
    ui.separator();
    let (mut dark, mut scale) = (files.preferences().dark, files.preferences().scale);
    ui.radio_value(&mut dark, true, tr!(dark_theme));
    ui.radio_value(&mut dark, false, tr!(light_theme));
    ui.separator();
    for (size, name) in SCALES {
        ui.horizontal(|ui| {
            ui.radio_value(&mut scale, size, name.text());
            if size > largest_scale {
                ui.weak(tr!(scale_that_fits, percent = (100.0 * largest_scale).round()))
                    .on_hover_text(tr!(scale_that_fits_hint));
            }
        });
    }
    if (dark, scale) != (files.preferences().dark, files.preferences().scale) {
        files.change_preferences(|preferences| (preferences.dark, preferences.scale) = (dark, scale));
        ui.close_menu();
    }
}

/// From right to left.
pub fn quick_buttons(ui: &mut Ui, session: &Session, shows_side_panel: bool, requests: &mut Requests) {
    ui.spacing_mut().button_padding.x = 5.0;
    let sign = |sign: &str| Button::new(RichText::new(sign).size(15.0));
    requests.on_click(ui.button(format!("{} {}", icon::QUESTION, tr!(help))), Command::Help);
    requests.on_click(
        ui.add(sign(if shows_side_panel { icon::ARROW_LINE_RIGHT } else { icon::SLIDERS_HORIZONTAL })),
        Command::SidePanel,
    );
    requests.on_click(ui.add(sign(icon::CORNERS_OUT)), Command::Fit);
    requests.on_click(ui.add_enabled(session.can_redo(), sign(icon::ARROW_U_UP_RIGHT)), Command::Redo);
    requests.on_click(ui.add_enabled(session.can_undo(), sign(icon::ARROW_U_UP_LEFT)), Command::Undo);
    ui.separator();
}
