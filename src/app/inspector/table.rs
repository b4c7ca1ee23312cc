//! The Bodies tab: a table to search and sort. Only the rows in sight cost anything.

use egui::{Align2, Rect, ScrollArea, Sense, TextEdit, TextStyle, Ui, WidgetInfo, WidgetType, pos2, vec2};
use egui_phosphor::regular as icon;

use super::bodies::shown;
use super::widgets::form;
use crate::app::requests::{Request, Requests};
use crate::app::theme::Palette;
use crate::lab::{Session, body_name};
use crate::number;
use crate::physics::{Body, BodyId, World};
use crate::words::{Phrase, phrase, tr};

/// In points.
const ROW_HEIGHT: f32 = 30.0;
const USUAL_FIGURE_WIDTH: f32 = 36.0;

struct Column {
    title: Phrase,
    unit: &'static str,
    /// Where its right edge is, as a share of the table's width.
    right: f32,
    /// One figure, or a vector's two.
    figures: fn(&Body) -> (f64, Option<f64>),
}

impl Column {
    fn size(&self, body: &Body) -> f64 {
        let (first, second) = (self.figures)(body);
        first.hypot(second.unwrap_or(0.0))
    }
}

/// Where the names end, as a share of the table's width.
const NAMES_END: f32 = 0.27;
const COLUMNS: [Column; 4] = [
    Column { title: phrase!(mass), unit: "kg", right: 0.41, figures: |body| (body.mass(), None) },
    Column {
        title: phrase!(velocity),
        unit: "m/s",
        right: 0.61,
        figures: |body| (body.velocity().x, Some(body.velocity().y)),
    },
    Column {
        title: phrase!(momentum_column),
        unit: "kg·m/s",
        right: 0.81,
        figures: |body| (body.momentum().x, Some(body.momentum().y)),
    },
    Column { title: phrase!(kinetic), unit: "J", right: 0.97, figures: |body| (body.kinetic_energy(), None) },
];

#[derive(Default)]
pub struct Table {
    query: String,
    /// The column whose greatest values came first when it was clicked.
    sorted_by: Option<usize>,
    rows: Vec<BodyId>,
    /// The session's count of changes when the rows were found, and the triggers'.
    found_at: Option<(u64, u64)>,
}

impl Table {
    pub fn show(&mut self, ui: &mut Ui, session: &Session, requests: &mut Requests) {
        let hint = format!("{} {}", icon::MAGNIFYING_GLASS, tr!(search_bodies));
        let search = TextEdit::singleline(&mut self.query).hint_text(hint).margin(vec2(6.0, 4.0));
        if ui.add(search.desired_width(f32::INFINITY)).changed()
            || self.found_at != Some((session.changes(), session.world().triggered_changes))
        {
            self.find_rows(session);
        }
        ui.horizontal(|ui| {
            form::note(
                ui,
                tr!(bodies_found, found = self.rows.len(), count = session.world().bodies().len()),
            );
            if ui.add_enabled(!self.rows.is_empty(), egui::Button::new(tr!(select_these)).small()).clicked() {
                requests.push(Request::Select(self.rows.clone(), Vec::new()));
            }
        });
        self.header(ui, session);
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().auto_shrink(false).show_rows(
            ui,
            ROW_HEIGHT,
            self.rows.len(),
            |ui, in_sight| {
                for place in in_sight.clone() {
                    let Some(&id) = self.rows.get(place) else { break };
                    match row(ui, session, id, place % 2 == 1) {
                        true if ui.input(|input| input.modifiers.shift || input.modifiers.command) => {
                            requests.push(Request::ToggleBody(id))
                        }
                        true => requests.push(Request::Select(vec![id], Vec::new())),
                        false => {}
                    }
                }
            },
        );
    }

    fn find_rows(&mut self, session: &Session) {
        let (world, query) = (session.world(), self.query.trim().to_lowercase());
        let numbered = query.parse::<usize>().ok().and_then(|place| world.body_id(place));
        let matches = |&id: &BodyId| {
            query.is_empty() || numbered == Some(id) || body_name(world, id).to_lowercase().contains(&query)
        };
        self.rows = world.body_ids().filter(matches).collect();
        if let Some(column) = self.sorted_by {
            // The bits of a number that is not negative are in the same order as it is.
            let size = |&id: &BodyId| world.body(id).map(|body| COLUMNS[column].size(body).to_bits());
            self.rows.sort_by_cached_key(|id| std::cmp::Reverse(size(id)));
        }
        self.found_at = Some((session.changes(), world.triggered_changes));
    }

    fn header(&mut self, ui: &mut Ui, session: &Session) {
        let (_, line) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
        let (palette, font) = (Palette::of(ui.ctx()), TextStyle::Small.resolve(ui.style()));
        ui.painter().text(
            line.left_top() + vec2(4.0, 2.0),
            Align2::LEFT_TOP,
            tr!(name),
            font.clone(),
            palette.text,
        );
        ui.painter().hline(line.x_range(), line.bottom(), (1.0, palette.border));
        for (place, (column, cell)) in cells(line).enumerate() {
            let is_sorted = self.sorted_by == Some(place);
            let colour = if is_sorted { palette.accent } else { palette.text };
            ui.painter().text(
                cell.right_center(),
                Align2::RIGHT_BOTTOM,
                column.title.text(),
                font.clone(),
                colour,
            );
            ui.painter().text(
                cell.right_center(),
                Align2::RIGHT_TOP,
                column.unit,
                font.clone(),
                palette.weak_text,
            );
            let response = ui.interact(cell, ui.id().with(column.title), Sense::click());
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, column.title.text()));
            if response.on_hover_text(tr!(sort_hint)).clicked() {
                self.sorted_by = (!is_sorted).then_some(place);
                self.find_rows(session);
            }
        }
    }
}

fn cells(line: Rect) -> impl Iterator<Item = (&'static Column, Rect)> {
    let at = move |share: f32| line.left() + share * line.width();
    let lefts = std::iter::once(NAMES_END).chain(COLUMNS.iter().map(|column| column.right));
    COLUMNS
        .iter()
        .zip(lefts)
        .map(move |(column, left)| (column, line.with_min_x(at(left)).with_max_x(at(column.right))))
}

/// Three significant figures, or two where zeros in front would run into the next column.
fn cell_text(value: f64) -> String {
    number::significant(value, if (1e-3..1e-2).contains(&value.abs()) { 2 } else { 3 })
}

/// Returns whether it was clicked.
fn row(ui: &mut Ui, session: &Session, id: BodyId, is_striped: bool) -> bool {
    let (line, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    let world: &World = session.world();
    let Some(body) = world.body(id) else { return false };
    let (palette, painter, name) = (Palette::of(ui.ctx()), ui.painter(), body_name(world, id));
    if session.selection().has_body(id) {
        painter.rect_filled(line, 4.0, ui.visuals().selection.bg_fill);
    } else if response.hovered() || is_striped {
        painter.rect_filled(
            line,
            4.0,
            if response.hovered() { palette.control } else { ui.visuals().faint_bg_color },
        );
    }
    let font = TextStyle::Small.resolve(ui.style());
    painter.circle_filled(line.left_center() + vec2(8.0, 0.0), 4.0, palette.body(id, body));
    let names = painter.with_clip_rect(line.with_max_x(line.left() + NAMES_END * line.width()));
    names.text(line.left_center() + vec2(17.0, 0.0), Align2::LEFT_CENTER, &name, font.clone(), palette.text);
    let shown = shown::body(body, world);
    for (column, cell) in cells(line) {
        let write = |align: Align2, value: f64| {
            painter.text(cell.right_center(), align, cell_text(value), font.clone(), palette.text)
        };
        match (column.figures)(&shown) {
            (only, None) => drop(write(Align2::RIGHT_CENTER, only)),
            (x, Some(y)) => {
                for (axis, align, value) in [("x", Align2::RIGHT_BOTTOM, x), ("y", Align2::RIGHT_TOP, y)] {
                    let left = write(align, value).left().min(cell.right() - USUAL_FIGURE_WIDTH) - 3.0;
                    painter.text(pos2(left, cell.center().y), align, axis, font.clone(), palette.weak_text);
                }
            }
        }
    }
    response.widget_info(|| WidgetInfo::labeled(WidgetType::SelectableLabel, true, &name));
    response.on_hover_text(tr!(body_at, name, place = number::pair(shown.position(), 0.0))).clicked()
}
