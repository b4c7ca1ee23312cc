//! Where the lab is docked, and what the dock holds: a row of tabs, and the open instrument.

use egui::{Align, Button, Context, Layout, Ui, WidgetInfo, WidgetType};
use egui_phosphor::regular as icon;

use super::experiments::data::{self, DataPanel};
use super::experiments::sweep::SweepPanel;
use super::experiments::trials;
use super::forces::free_body;
use super::impacts::log;
use super::list::INSTRUMENTS;
use super::notes::{self, Notes};
use super::plots::panel::Readers;
use super::plots::{graph, histogram, ledger, panel};
use super::widgets;
use crate::app::chrome::scale;
use crate::app::requests::Requests;
use crate::lab::Session;
use crate::scene::view::{Dock, Panel};
use crate::words::tr;

/// The width, in points, from which a window has room for the lab beside the canvas; and from which a low one
/// has more there than under it.
const SIDE_FROM_WIDTH: [f32; 2] = [900.0, 780.0];
/// In a lower window, in points, an instrument under the canvas would leave it a strip.
const BOTTOM_FROM_HEIGHT: f32 = 780.0;
/// The widths, in points, from which all tabs have their names, and from which the open one has.
const TAB_NAMES_FROM: [f32; 2] = [1260.0, 490.0];
/// The widths, in points, from which the impact log's options fit beside the tabs, and from which any other's buttons do.
const ONE_ROW_FROM: [f32; 2] = [600.0, 440.0];

/// The open instrument, unless that is the timeline alone.
pub fn open_panel(session: &Session) -> Option<Panel> {
    session.view().panel.filter(|&panel| panel != Panel::Timeline)
}

fn fits_at_side(context: &Context) -> bool {
    context.screen_rect().width() >= SIDE_FROM_WIDTH[usize::from(scale::is_low(context))]
}

/// Where the open instrument is. Unless the user has chosen, it goes where the canvas keeps more room.
pub fn place(context: &Context, session: &Session) -> Option<Dock> {
    let window = context.screen_rect();
    open_panel(session).map(|_| match session.view().dock {
        _ if !fits_at_side(context) => Dock::Bottom,
        Some(chosen) => chosen,
        None if session.document().lesson.is_some()
            || !session.view().questions.is_empty()
            || session.view().panel == Some(Panel::Data)
            || window.height() < BOTTOM_FROM_HEIGHT =>
        {
            Dock::Side
        }
        None => Dock::Bottom,
    })
}

/// What the instruments keep from frame to frame.
#[derive(Default)]
pub struct Kept {
    readers: Readers,
    notes: Notes,
    data: DataPanel,
    pub sweep: SweepPanel,
}

/// The open instrument under its tabs, in all the room that is left.
pub fn instrument(ui: &mut Ui, session: &Session, requests: &mut Requests, panel: Panel, kept: &mut Kept) {
    let actions = |ui: &mut Ui, requests: &mut Requests| match panel {
        Panel::Impacts => log::actions(ui, session, requests),
        Panel::Ledger => ledger::actions(ui, session, requests),
        Panel::Plots => panel::add_button(ui, session, requests),
        Panel::Notes => notes::actions(ui, session, requests),
        Panel::Data => data::actions(ui, session, requests),
        Panel::Trials => trials::actions(ui, session, requests),
        Panel::Timeline | Panel::Histogram | Panel::Sweep | Panel::FreeBody => {}
    };
    let has_few_tabs = session.student().is_some_and(|student| student.panels.len() <= INSTRUMENTS.len() / 2);
    let has_one_row = match panel {
        Panel::Impacts => ui.available_width() >= ONE_ROW_FROM[0],
        Panel::Histogram | Panel::Sweep | Panel::FreeBody => true,
        _ => has_few_tabs || ui.available_width() >= ONE_ROW_FROM[1],
    };
    if has_one_row {
        tabs(ui, session, requests, actions);
    } else {
        tabs(ui, session, requests, |_, _| {});
        ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), |ui| actions(ui, requests)));
    }
    // The dock keeps the size that the user gave it, whatever the instrument needs.
    let (_, room) = ui.allocate_space(ui.available_size());
    let ui = &mut widgets::part(ui, room);
    match panel {
        Panel::Impacts => log::show(ui, session, requests),
        Panel::Ledger | Panel::Plots | Panel::Notes | Panel::Data
            if session.world().time().abs()
                > graph::LATEST_TIME * session.world().settings().time_scale() =>
        {
            widgets::placeholder(ui, tr!(clock_too_late));
        }
        Panel::Ledger => ledger::show(ui, session, requests),
        Panel::Plots => panel::show(ui, session, requests, &mut kept.readers),
        Panel::Notes => kept.notes.show(ui, session, requests),
        Panel::Data => kept.data.show(ui, session, requests),
        Panel::Trials => trials::show(ui, session, requests),
        Panel::Sweep => kept.sweep.show(ui, session, requests),
        Panel::FreeBody => free_body::show(ui, session, requests),
        Panel::Histogram => histogram::show(ui, session),
        Panel::Timeline => {}
    }
}

/// The row of instruments, with the open one's `actions` laid out from the right.
pub fn tabs(
    ui: &mut Ui,
    session: &Session,
    requests: &mut Requests,
    actions: impl FnOnce(&mut Ui, &mut Requests),
) {
    let width = ui.available_width();
    ui.horizontal(|ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (3.0, 6.0);
        let offered = session.student().map(|_| &session.view().student.panels);
        for instrument in
            INSTRUMENTS.iter().filter(|it| offered.is_none_or(|offered| offered.contains(&it.panel)))
        {
            let is_open = session.view().panel == Some(instrument.panel);
            let are_few = offered.is_some_and(|offered| offered.len() <= 3);
            let has_room = are_few || width > TAB_NAMES_FROM[usize::from(is_open)];
            let label = if has_room { instrument.label() } else { instrument.icon.to_owned() };
            if ui
                .selectable_label(is_open, label)
                .on_hover_text(format!("{}: {}", instrument.name.text(), instrument.hint.text()))
                .clicked()
            {
                requests.view(|view| view.panel = Some(instrument.panel));
            }
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if offered.is_none() && widgets::bare_button(ui, icon::X, tr!(close_the_lab)) {
                requests.view(|view| view.panel = None);
            }
            move_button(ui, session, requests);
            actions(ui, requests);
        });
    });
}

fn move_button(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    let (other, sign, hint) = match place(ui.ctx(), session) {
        Some(Dock::Side) => (Dock::Bottom, icon::SQUARE_HALF_BOTTOM, tr!(dock_under)),
        Some(Dock::Bottom) if fits_at_side(ui.ctx()) => (Dock::Side, icon::SQUARE_HALF, tr!(dock_beside)),
        _ => return,
    };
    let button = ui.add(Button::new(sign).frame(false).min_size(egui::vec2(20.0, 0.0)));
    button.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, hint));
    if button.on_hover_text(hint).clicked() {
        requests.view(move |view| view.dock = Some(other));
    }
}
