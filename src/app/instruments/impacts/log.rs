//! The log of impacts, with the chosen one drawn and worked out beside it.

use crate::lab::names::break_name;
use egui::{Align2, Rect, RichText, ScrollArea, Sense, TextStyle, Ui, Vec2, WidgetInfo, WidgetType, vec2};
use egui_phosphor::regular as icon;

use super::{diagram, explanation};
use crate::app::instruments::export::export_button;
use crate::app::instruments::{menus, widgets};
use crate::app::requests::{Request, Requests};
use crate::app::theme::{self, Palette};
use crate::lab::Session;
use crate::lab::analysis::export::impacts_csv;
use crate::lab::instruments::explanation::Explanation;
use crate::lab::instruments::impact_log::Logged;
use crate::lab::names::impact_name;
use crate::words::tr;

/// In points.
const ROW_HEIGHT: f32 = 20.0;
const TIME_WIDTH: f32 = 58.0;
/// Of an impact's title and its working, under the diagram.
const WORKING_HEIGHT: f32 = 225.0;
const FOLDED_LOG: Vec2 = vec2(260.0, 140.0);
/// In a narrower dock, in points, the log gives its room to the chosen impact.
const LOG_BESIDE_FROM: f32 = 900.0;

pub fn actions(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    if !session.secrets().any() && export_button(ui, tr!(export_log)) {
        requests.export("impacts.csv", impacts_csv(session.listed_impacts(), session.world()));
    }
    let mut is_narrowed = session.recorder().is_narrowed;
    let tick = ui.checkbox(&mut is_narrowed, tr!(selection_only));
    if tick.on_hover_text(tr!(selection_only_hint)).changed() {
        requests.push(Request::NarrowLog(is_narrowed));
    }
    menus::pause_on_impact(ui, session, requests);
}

pub fn show(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    let mut room = ui.max_rect();
    let is_folded = room.width() < LOG_BESIDE_FROM && session.recorder().chosen.as_ref().is_some();
    let is_upright = widgets::is_upright(room);
    if !is_folded {
        let left;
        (left, room) = if is_upright {
            widgets::split_below(room, room.height() - 70.0)
        } else {
            widgets::split(room, (0.2 * room.width()).clamp(190.0, 280.0))
        };
        let ui = &mut widgets::part(ui, left);
        breaks(ui, session, requests);
        if let Some(logged) = log(ui, session) {
            requests.push(Request::ChooseImpact(logged.into()));
        }
    }
    let Some(&Logged { impact, .. }) = session.recorder().chosen.as_ref() else {
        let text = match session.listed_impacts().next() {
            Some(_) => tr!(choose_an_impact),
            None => tr!(no_impacts_yet),
        };
        return widgets::placeholder(&mut widgets::part(ui, room), text);
    };
    let (left, right) = if is_upright {
        widgets::split_below(
            room,
            (room.height() - WORKING_HEIGHT).min(0.5 * room.width()).max(0.36 * room.height()),
        )
    } else {
        widgets::split(room, (room.width() - 440.0).max(0.4 * room.width()).min(2.4 * room.height()))
    };
    diagram::show(ui.painter(), left, session.world(), &Explanation { impact });
    let ui = &mut widgets::part(ui, right);
    let (title, font) = (explanation::title(session.world(), &impact), theme::bold(ui.style(), 13.0));
    if is_folded {
        folded_log(ui, session, requests, RichText::new(format!("{title}  {}", icon::CARET_DOWN)).font(font));
    } else {
        ui.label(RichText::new(title).font(font));
    }
    if session.secrets().any() {
        ui.weak(tr!(working_gives_away));
        return;
    }
    ScrollArea::vertical()
        .id_salt("explanation")
        .auto_shrink(false)
        .show(ui, |ui| explanation::show(ui, session.world(), &Explanation { impact }));
}

/// The last links that have broken. A click goes to that moment.
fn breaks(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    let all = &session.recorder().breaks;
    let scroll =
        ScrollArea::vertical().id_salt("breaks").max_height(3.5 * ROW_HEIGHT).min_scrolled_height(0.0);
    scroll.show_rows(ui, ui.spacing().interact_size.y, all.len(), |ui, in_sight| {
        for (step, broken) in all.iter().rev().take(in_sight.end).skip(in_sight.start) {
            let (clock, unit) = session.proportions().clock(broken.time);
            let text =
                RichText::new(format!("{clock} {unit}  {}", break_name(session.world(), broken))).small();
            if ui
                .add(egui::Button::new(text.color(Palette::of(ui.ctx()).error)).frame(false).truncate())
                .clicked()
            {
                requests.push(Request::GoTo(*step));
            }
        }
    });
}

/// The log as a menu under the chosen impact's title.
fn folded_log(ui: &mut Ui, session: &Session, requests: &mut Requests, title: RichText) {
    let menu = ui.menu_button(title, |ui| {
        ui.set_width(FOLDED_LOG.x);
        ui.set_height(FOLDED_LOG.y);
        if let Some(logged) = log(ui, session) {
            requests.push(Request::ChooseImpact(logged.into()));
            ui.close_menu();
        }
    });
    menu.response.on_hover_text(tr!(choose_another_impact));
}

/// Returns the entry that was clicked.
fn log(ui: &mut Ui, session: &Session) -> Option<Logged> {
    let (listed, palette) = (session.listed_impacts().rev().collect::<Vec<&Logged>>(), Palette::of(ui.ctx()));
    let count = match (listed.len(), session.recorder().log.is_partial()) {
        (count, true) => tr!(last_impacts, count),
        (count, false) => tr!(count_of_impacts, count),
    };
    ui.label(RichText::new(count).small().color(palette.weak_text));
    ui.spacing_mut().item_spacing.y = 0.0;
    let scroll = ScrollArea::vertical().id_salt("log").auto_shrink(false);
    let rows = scroll.show_rows(ui, ROW_HEIGHT, listed.len(), |ui, in_sight| {
        let in_sight = listed.get(in_sight).unwrap_or_default();
        in_sight.iter().fold(None, |clicked, &logged| row(ui, session, logged).then_some(*logged).or(clicked))
    });
    rows.inner
}

/// Returns whether it was clicked.
fn row(ui: &mut Ui, session: &Session, logged: &Logged) -> bool {
    let (line, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    let (palette, painter, impact) = (Palette::of(ui.ctx()), ui.painter_at(line), &logged.impact);
    if session.recorder().chosen.as_ref() == Some(logged) {
        painter.rect_filled(line, 4.0, ui.visuals().selection.bg_fill);
    } else if response.hovered() {
        painter.rect_filled(line, 4.0, palette.control);
    }
    let colour = if logged.step > session.present_step() { palette.weak_text } else { palette.text };
    let (clock, unit) = session.proportions().clock(impact.time);
    let (time, pair) = (format!("{clock} {unit}"), impact_name(session.world(), impact));
    response.widget_info(|| WidgetInfo::labeled(WidgetType::SelectableLabel, true, format!("{time} {pair}")));
    let (font, cell) =
        (TextStyle::Small.resolve(ui.style()), Rect::from_min_size(line.min, vec2(TIME_WIDTH, ROW_HEIGHT)));
    painter.text(
        cell.right_center() - vec2(8.0, 0.0),
        Align2::RIGHT_CENTER,
        time,
        font.clone(),
        palette.weak_text,
    );
    painter.text(cell.right_center(), Align2::LEFT_CENTER, pair, font, colour);
    response.clicked()
}
