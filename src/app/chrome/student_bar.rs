//! The one bar of the student's view, in place of the menus and the toolbar.

use egui::{Align, Button, Context, Layout, RichText, Ui};
use egui_phosphor::regular as icon;

use super::{language, toolbar};
use crate::app::command::Command;
use crate::app::files::Files;
use crate::app::requests::{Request, Requests, WindowRequest};
use crate::app::theme::{self, Palette};
use crate::lab::Session;
use crate::words::tr;

/// In a narrower window, in points, one menu has what the bar has no room for.
const ALL_BUTTONS_FROM: f32 = 700.0;
/// Of a button that is only a sign, in points.
const SIGN_SIZE: f32 = 20.0;

/// `time` is that of the picture, in s.
pub fn show(ui: &mut Ui, session: &Session, time: f64, files: &mut Files, requests: &mut Requests) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        toolbar::play_button(ui, session, requests);
        toolbar::restart_button(ui, requests);
        let is_wide = has_all_buttons(ui.ctx());
        ui.add_space(if is_wide { 12.0 } else { 4.0 });
        if is_wide {
            ui.label(RichText::new(tr!(time)).color(Palette::of(ui.ctx()).weak_text));
        }
        let (clock, unit) = session.proportions().clock(time);
        ui.label(RichText::new(clock).font(theme::bold(ui.style(), 14.5)));
        ui.weak(unit);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.visuals_mut().widgets.inactive.weak_bg_fill = egui::Color32::TRANSPARENT;
            let sign = |sign: &str| RichText::new(sign).size(SIGN_SIZE);
            if is_wide {
                ui.menu_button(format!("{} {}", icon::STUDENT, tr!(students_view)), |ui| {
                    view_menu(ui, session, files, requests)
                });
                files.gallery_button(ui);
                files.menu(ui);
            } else {
                ui.menu_button(sign(icon::LIST), |ui| {
                    hand_in_button(ui, session, requests);
                    files.menu_entries(ui);
                    ui.separator();
                    view_menu(ui, session, files, requests);
                });
            }
            // After a pinch there may be no key to do this.
            requests.on_click(ui.button(sign(icon::CORNERS_OUT)), Command::Fit);
            if is_wide {
                hand_in_button(ui, session, requests);
                ui.add_space(8.0);
                files.label(ui, session);
            }
        });
    });
}

pub fn has_all_buttons(context: &Context) -> bool {
    context.screen_rect().width() >= ALL_BUTTONS_FROM
}

/// Shows nothing unless there are questions.
pub fn hand_in_button(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    let accent = Palette::of(ui.ctx()).accent;
    let text = RichText::new(format!("{} {}", icon::PAPER_PLANE_TILT, tr!(hand_in))).color(accent);
    if session.can_hand_in()
        && ui.add(Button::new(text).stroke((1.0, accent))).on_hover_text(tr!(what_is_handed_in)).clicked()
    {
        requests.push(Request::Window(WindowRequest::AskToHandIn));
        ui.close_menu();
    }
}

fn view_menu(ui: &mut Ui, session: &Session, files: &mut Files, requests: &mut Requests) {
    ui.set_width(240.0);
    language::menu(ui, files);
    ui.separator();
    if session.secrets().any() {
        ui.weak(tr!(full_view_warning));
    }
    if ui.button(tr!(go_to_full_view)).clicked() {
        requests.push(Request::LeaveStudentView);
        ui.close_menu();
    }
}
