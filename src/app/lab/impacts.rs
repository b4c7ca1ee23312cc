//! The log of impacts, with the chosen one drawn and worked out beside it.

use egui::{Align2, Rect, ScrollArea, Sense, TextStyle, Ui, WidgetInfo, WidgetType, vec2};

use super::{Export, diagram, explanation, export_button, menus, sketch};
use crate::app::number;
use crate::app::theme::Palette;
use crate::lab::explanation::Explanation;
use crate::lab::export::impacts_csv;
use crate::lab::impacts::Logged;
use crate::lab::{Session, body_name};
use crate::physics::{ImpactSide, World};

/// In points.
const ROW_HEIGHT: f32 = 20.0;
const TIME_WIDTH: f32 = 58.0;

pub fn actions(ui: &mut Ui, session: &mut Session) -> Option<Export> {
    let wants_export = export_button(ui, "the log");
    let mut is_narrowed = session.is_log_narrowed();
    ui.checkbox(&mut is_narrowed, "Selection only")
        .on_hover_text("List, and pause on, only the selected bodies' impacts");
    session.narrow_log(is_narrowed);
    menus::pause_on_impact(ui, session);
    wants_export.then(|| Export {
        name: "impacts.csv",
        bytes: impacts_csv(session.listed_impacts(), session.world()),
    })
}

/// What the window calls one side of an impact.
pub fn side_name(world: &World, side: Option<&ImpactSide>) -> String {
    side.map_or_else(|| "wall".to_owned(), |side| body_name(world, side.body))
}

pub fn show(ui: &mut Ui, session: &mut Session) {
    let room = ui.max_rect();
    let (left, rest) = sketch::split(room, (0.17 * room.width()).clamp(140.0, 260.0));
    let clicked = log(&mut sketch::part(ui, left), session);
    if let Some(logged) = clicked {
        session.choose_impact(logged);
    }
    let Some(&Logged { impact, .. }) = session.chosen_impact() else {
        let text = match session.listed_impacts().next() {
            Some(_) => "Choose an impact from the list to see it worked out.",
            None => "No impacts yet. Press Space to play, and they are listed here.",
        };
        return sketch::placeholder(&mut sketch::part(ui, rest), text);
    };
    let (middle, right) =
        sketch::split(rest, (rest.width() - 440.0).max(0.4 * rest.width()).min(2.2 * rest.height()));
    diagram::show(ui.painter(), middle, session.world(), &Explanation { impact });
    ScrollArea::vertical().id_salt("explanation").auto_shrink(false).show(
        &mut sketch::part(ui, right),
        |ui| {
            explanation::show(ui, session.world(), &Explanation { impact });
        },
    );
}

/// Returns the entry that was clicked.
fn log(ui: &mut Ui, session: &Session) -> Option<Logged> {
    let (listed, palette) = (session.listed_impacts().rev().collect::<Vec<&Logged>>(), Palette::of(ui.ctx()));
    let count = match (listed.len(), session.impact_log().is_partial()) {
        (count, true) => format!("The last {count} impacts"),
        (1, false) => "1 impact".to_owned(),
        (count, false) => format!("{count} impacts, newest first"),
    };
    ui.label(egui::RichText::new(count).small().color(palette.weak_text));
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
    if session.chosen_impact() == Some(logged) {
        painter.rect_filled(line, 4.0, ui.visuals().selection.bg_fill);
    } else if response.hovered() {
        painter.rect_filled(line, 4.0, palette.control);
    }
    let colour = if logged.step > session.present_step() { palette.weak_text } else { palette.text };
    let [a, b] = [Some(&impact.a), impact.b.as_ref()].map(|side| side_name(session.world(), side));
    let (time, pair) = (
        format!("{} s", number::to_step(impact.time, 0.001)),
        format!("{a} – {}", if a.starts_with("body ") { b.trim_start_matches("body ") } else { &b }),
    );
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
