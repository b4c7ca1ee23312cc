//! What triggers have noted: a table, and beside it the values of one label as a plot or a histogram.

use std::collections::BTreeSet;
use std::sync::Arc;

use egui::{
    Align2, ComboBox, Rect, RichText, ScrollArea, Sense, TextStyle, Ui, WidgetInfo, WidgetType, vec2,
};
use egui_plot::{Bar, BarChart, Points};

use super::experiments::choosers::shortened;
use super::export::export_button;
use super::plots::graph::{self, Value};
use super::widgets;
use crate::app::requests::{Request, Requests};
use crate::app::theme::Palette;
use crate::lab::Session;
use crate::lab::analysis::export::notes_csv;
use crate::lab::instruments::step_log::MOST_ENTRIES;
use crate::lab::sentences::noted_name;
use crate::number;
use crate::physics::Note;
use crate::words::tr;

/// In points.
const ROW_HEIGHT: f32 = 20.0;
/// Where the table's columns begin and end, as shares of its width.
const COLUMNS: [f32; 5] = [0.0, 0.19, 0.56, 0.78, 1.0];
/// The sizes of value that an axis can span.
const DRAWN: [f64; 2] = [1e-100, 1e100];
const MOST_BARS: f64 = 60.0;

#[derive(Default)]
pub struct Notes {
    /// Whose values are drawn.
    label: Option<Arc<str>>,
    is_histogram: bool,
}

pub fn actions(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    if export_button(ui, tr!(export_notes)) {
        let notes = session.recorder().notes.entries().iter().map(|(_, note)| note);
        requests.export("notes.csv", notes_csv(notes, session.start()));
    }
}

impl Notes {
    pub fn show(&mut self, ui: &mut Ui, session: &Session, requests: &mut Requests) {
        let (log, room) = (&session.recorder().notes, ui.max_rect());
        let Some((_, first)) = log.entries().front() else {
            return widgets::placeholder(
                ui,
                if session.student().is_some() { tr!(no_notes_for_student) } else { tr!(no_notes_yet) },
            );
        };
        let (left, right) = match widgets::is_upright(room) {
            true => widgets::split_below(room, 0.42 * room.height()),
            false => widgets::split(room, (0.42 * room.width()).min(460.0)),
        };
        if let Some((step, note)) = table(&mut widgets::part(ui, left), session) {
            self.label = Some(note.label.clone());
            requests.push(Request::GoTo(*step));
        }
        let labels = || log.entries().iter().map(|(_, note)| &note.label);
        let label = labels().find(|&label| Some(label) == self.label.as_ref()).unwrap_or(&first.label);
        let notes = log.until(session.present_step()).filter(|(_, note)| note.label == *label);
        let drawn = |value: f64| if value.abs() < DRAWN[0] { 0.0 } else { value.clamp(-DRAWN[1], DRAWN[1]) };
        let points: Vec<[f64; 2]> = notes.map(|(_, note)| [note.time, drawn(note.value)]).collect();
        let (ui, name) = (&mut widgets::part(ui, right), shortened(label));
        ui.horizontal_wrapped(|ui| {
            let list = ComboBox::from_id_salt("noted").selected_text(&name).show_ui(ui, |ui| {
                for label in labels().collect::<BTreeSet<_>>() {
                    ui.selectable_value(&mut self.label, Some(label.clone()), shortened(label));
                }
            });
            list.response.widget_info(|| WidgetInfo::labeled(WidgetType::ComboBox, true, tr!(label)));
            ui.selectable_value(&mut self.is_histogram, false, tr!(notes_over_time));
            ui.selectable_value(&mut self.is_histogram, true, tr!(notes_histogram));
        });
        ui.label(RichText::new(summary(&points)).small().color(Palette::of(ui.ctx()).weak_text));
        if self.is_histogram {
            histogram(ui, &name, &points)
        } else {
            plot(ui, &name, points, session, requests)
        }
    }
}

/// Newest first. Returns the row that was clicked.
fn table<'a>(ui: &mut Ui, session: &'a Session) -> Option<&'a (u64, Note)> {
    let (log, palette) = (&session.recorder().notes, Palette::of(ui.ctx()));
    let count = log.entries().len();
    let caption = if log.is_partial() { tr!(last_notes, count) } else { tr!(count_of_notes, count) };
    ui.label(RichText::new(caption).small().color(palette.weak_text))
        .on_hover_text(tr!(notes_cap, most = MOST_ENTRIES));
    ui.spacing_mut().item_spacing.y = 0.0;
    let (size, font) = (
        vec2(ui.available_width() - 12.0, ROW_HEIGHT).max(vec2(0.0, 0.0)),
        TextStyle::Small.resolve(ui.style()),
    );
    let write = |ui: &Ui, line: Rect, cells: [&str; 4], colour| {
        for (text, ends) in cells.into_iter().zip(COLUMNS.windows(2)) {
            let [left, right] = [ends[0], ends[1]].map(|share| line.left() + share * line.width());
            let cell = Rect::from_x_y_ranges(left + 4.0..=right, line.y_range());
            ui.painter_at(cell).text(cell.left_center(), Align2::LEFT_CENTER, text, font.clone(), colour);
        }
    };
    let (_, head) = ui.allocate_space(size);
    write(ui, head, [tr!(time), tr!(label), tr!(noted_body), tr!(noted_value)], palette.weak_text);
    ui.painter().hline(head.x_range(), head.bottom(), (1.0, palette.border));
    let mut clicked = None;
    let scroll = ScrollArea::vertical().id_salt("notes").auto_shrink(false).min_scrolled_height(0.0);
    scroll.show_rows(ui, ROW_HEIGHT, count, |ui, in_sight| {
        for entry @ (step, note) in log.entries().iter().rev().skip(in_sight.start).take(in_sight.len()) {
            let (line, response) = ui.allocate_exact_size(size, Sense::click());
            if response.hovered() {
                ui.painter().rect_filled(line, 4.0, palette.control);
            }
            let (clock, unit) = session.proportions().clock(note.time);
            let body = shortened(&noted_name(session.start(), note));
            let cells = [format!("{clock} {unit}"), shortened(&note.label), body, figure(note.value)];
            write(
                ui,
                line,
                cells.each_ref().map(String::as_str),
                if *step > session.present_step() { palette.weak_text } else { palette.text },
            );
            response.widget_info(|| WidgetInfo::labeled(WidgetType::SelectableLabel, true, cells.join(" ")));
            clicked = clicked.or(response.clicked().then_some(entry));
        }
    });
    clicked
}

/// A count has no decimals.
fn figure(value: f64) -> String {
    if value.fract() == 0.0 && value.abs() < 1e9 { value.to_string() } else { number::significant(value, 6) }
}

fn summary(points: &[[f64; 2]]) -> String {
    let count = points.len();
    if count < 2 {
        return format!("n = {count}");
    }
    let mean = points.iter().map(|point| point[1]).sum::<f64>() / count as f64;
    let variance = points.iter().map(|point| (point[1] - mean).powi(2)).sum::<f64>() / (count - 1) as f64;
    tr!(
        notes_summary,
        count,
        mean = figure(mean),
        deviation = number::short(number::beside(variance.sqrt(), mean.abs()))
    )
}

fn plot(ui: &mut Ui, name: &str, points: Vec<[f64; 2]>, session: &Session, requests: &mut Requests) {
    let (colour, seconds) =
        (widgets::series(Palette::of(ui.ctx()), 0), session.proportions().usual_multiple("s"));
    let [low, high] = graph::range(points.iter().map(|point| point[1]));
    let (first, last) = session.timeline().times().unwrap_or(0.0..=0.0).into_inner();
    let plot = graph::plot(ui, "notes", [seconds.size, 1.0])
        .include_y(low)
        .include_y(high)
        .include_x(first)
        .include_x(last);
    plot.x_axis_label(tr!(time_axis, unit = seconds.symbol)).y_axis_label(name).show(ui, |plot| {
        let nearest = |[x, _]: [f64; 2]| {
            points.iter().copied().min_by(|a, b| (a[0] - x).abs().total_cmp(&(b[0] - x).abs()))
        };
        let hovered = graph::hovered(plot).and_then(nearest);
        plot.points(Points::new("", points).color(colour).radius(3.0_f32));
        if let Some(at) = hovered {
            let (clock, unit) = session.proportions().clock(at[0]);
            graph::read_out(plot, format!("{clock} {unit}"), &[Value { text: figure(at[1]), colour, at }]);
        }
        graph::time_cursor(plot, session).into_iter().for_each(|step| requests.push(Request::GoTo(step)));
    });
}

/// The width of a bar, and the middle and the count of each. Whole numbers have a bar each, if they are few.
fn bars(values: &[f64]) -> (f64, Vec<[f64; 2]>) {
    let [low, high] = graph::range(values.iter().copied());
    let width = match values.iter().all(|value| value.fract() == 0.0) && high - low <= MOST_BARS {
        true => 1.0,
        false => {
            number::round_above((high - low) / (2.0 * (values.len() as f64).sqrt()).clamp(8.0, MOST_BARS))
        }
    };
    let mut places: Vec<f64> = values.iter().map(|value| (value / width).round()).collect();
    places.sort_by(f64::total_cmp);
    (width, places.chunk_by(|a, b| a == b).map(|same| [same[0] * width, same.len() as f64]).collect())
}

fn histogram(ui: &mut Ui, name: &str, points: &[[f64; 2]]) {
    let colour = widgets::series(Palette::of(ui.ctx()), 0);
    let (width, counts) = bars(&points.iter().map(|point| point[1]).collect::<Vec<_>>());
    let [low, high] =
        graph::range(counts.iter().flat_map(|bar| [bar[0] - 2.0 * width, bar[0] + 2.0 * width]));
    let bar = |&[middle, count]: &[f64; 2]| {
        Bar::new(middle, count).width(0.92 * width).fill(colour.gamma_multiply(0.55))
    };
    let plot =
        graph::plot(ui, "noted", [1.0; 2]).include_x(low).include_x(high).include_y(0.0).include_y(5.0);
    plot.x_axis_label(name).y_axis_label(tr!(notes)).show(ui, |plot| {
        plot.bar_chart(BarChart::new("", counts.iter().map(bar).collect()).color(colour).allow_hover(false));
        let under = |[x, _]: [f64; 2]| counts.iter().find(|bar| (bar[0] - x).abs() <= 0.5 * width);
        if let Some(&at) = graph::hovered(plot).and_then(under) {
            let title = format!("{} ± {}", number::short(at[0]), number::short(0.5 * width));
            graph::read_out(plot, title, &[Value { text: format!("n = {}", at[1]), colour, at }]);
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_numbers_have_a_bar_each_and_no_value_is_lost() {
        assert_eq!(bars(&[3.0, -1.0, 3.0, 0.0]), (1.0, vec![[-1.0, 1.0], [0.0, 1.0], [3.0, 2.0]]));
        for values in [[0.25, 0.25], [-1e100, 1e100], [0.0, 1e-100]] {
            let (width, counts) = bars(&values);
            assert!(width > 0.0 && width.is_finite());
            assert_eq!(counts.iter().map(|bar| bar[1]).sum::<f64>(), 2.0);
        }
    }
}
