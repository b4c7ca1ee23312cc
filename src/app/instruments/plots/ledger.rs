//! The energy ledger: its entries as they stand, and a stacked chart of them over time.

use crate::physics::Observed;
use egui::{Align2, Color32, FontId, Rect, ScrollArea, Sense, Ui, WidgetInfo, WidgetType, vec2};
use egui_plot::{Line, LineStyle};

use super::graph::{self, Value};
use crate::app::instruments::export::export_button;
use crate::app::instruments::widgets;
use crate::app::requests::{Request, Requests};
use crate::app::theme::{self, Palette, SERIES};
use crate::lab::Session;
use crate::lab::analysis::export::chart_csv;
use crate::lab::instruments::chart::{Chart, ledger_plot};
use crate::number;
use crate::scene::view::{Plot, Probe, Quantity};
use crate::words::{Phrase, phrase, tr};

/// The chart draws about this many of its rows.
const MOST_POINTS: usize = 900;
/// Of a column of entries, which holds the longest name and figure, and between two, in points.
const COLUMN_WIDTH: f32 = 200.0;
const GAP: f32 = 16.0;
/// The least width and height of the chart, in points.
const LEAST_CHART: f32 = 170.0;

/// From the bottom up: cool colours for what is held, and warm ones for what is lost.
const BANDS: [(Quantity, Phrase, Color32); 13] = [
    (Quantity::Gravitational, phrase!(gravitational), SERIES[5]),
    (Quantity::AttractionEnergy, phrase!(attraction), Color32::from_rgb(0x7b, 0x6c, 0xd9)),
    (Quantity::ChargeEnergy, phrase!(between_charges), Color32::from_rgb(0xa9, 0x5f, 0xc4)),
    (Quantity::FieldEnergy, phrase!(electric_field), Color32::from_rgb(0x8f, 0xa3, 0xc7)),
    (Quantity::WaterEnergy, phrase!(buoyancy), Color32::from_rgb(0x3c, 0xc4, 0xc4)),
    (Quantity::TypedEnergy, phrase!(typed_potentials), Color32::from_rgb(0x4f, 0x9d, 0x8a)),
    (Quantity::Spring, phrase!(springs), SERIES[3]),
    (Quantity::Moving, phrase!(kinetic_moving), SERIES[0]),
    (Quantity::Turning, phrase!(kinetic_turning), SERIES[2]),
    (Quantity::LostImpacts, phrase!(in_impacts), SERIES[6]),
    (Quantity::LostFriction, phrase!(to_friction), SERIES[1]),
    (Quantity::LostDamping, phrase!(to_damping), SERIES[4]),
    (Quantity::LostBreaking, phrase!(in_breaking), Color32::from_rgb(0xb5, 0x3a, 0x4a)),
];
/// How many of the bands, from the bottom, are energy that is held.
const HELD: usize = 9;
/// How many, at the bottom, are potentials with no natural zero.
const WITHOUT_ZERO: usize = 6;

struct Band {
    /// Its place among the curves of [`ledger_plot`].
    column: usize,
    name: &'static str,
    colour: Color32,
    has_zero: bool,
    is_held: bool,
}

fn column_of(plot: &Plot, quantity: Quantity) -> Option<usize> {
    plot.y.iter().position(|probe| probe.quantity == quantity)
}

/// Those of [`BANDS`] that the plot has.
fn bands_of(plot: &Plot) -> Vec<Band> {
    let band = |(place, (quantity, name, colour)): (usize, (_, Phrase, _))| {
        Some(Band {
            column: column_of(plot, quantity)?,
            name: name.text(),
            colour,
            has_zero: place >= WITHOUT_ZERO,
            is_held: place < HELD,
        })
    };
    BANDS.into_iter().enumerate().filter_map(band).collect()
}

pub fn actions(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    if let Some(chart) = session.recorder().chart(&ledger_plot(session.world()))
        && export_button(ui, tr!(export_ledger))
    {
        requests.export("ledger.csv", chart_csv(chart, session.world()));
    }
}

pub fn show(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    let (room, mut asked) = (ui.max_rect(), None);
    let mut chart = |ui: &mut Ui, area: Rect| {
        let chart = session.recorder().chart(&ledger_plot(session.world()));
        asked = chart.and_then(|chart| stack(&mut widgets::part(ui, area), session, chart));
    };
    // With a lane for the scroll bar.
    let width = |columns: f32| columns * (COLUMN_WIDTH + GAP);
    let beside = [2.0, 1.0].map(width).into_iter().find(|width| width + 2.0 * LEAST_CHART <= room.width());
    let scroll = ScrollArea::vertical().id_salt("ledger").auto_shrink(false).drag_to_scroll(false);
    if let Some(width) = beside.filter(|_| !widgets::is_upright(room)) {
        let (left, right) = widgets::split(room, width);
        scroll.show(&mut widgets::part(ui, left), |ui| entries(ui, session, room.height()));
        chart(ui, right);
    } else {
        scroll.show(ui, |ui| {
            entries(ui, session, 0.42 * room.height());
            let height = (room.height() - ui.min_rect().height() - GAP).max(LEAST_CHART);
            let (_, area) = ui.allocate_space(vec2(ui.available_width(), height));
            chart(ui, area);
        });
    }
    if let Some(step) = asked {
        requests.push(Request::GoTo(step));
    }
}

/// In two columns where they fit. The lines close up to keep within `height` points.
fn entries(ui: &mut Ui, session: &Session, height: f32) {
    let reading = session.reading();
    let (ledger, scale) = (reading.ledger(), reading.scale(&Probe::of_world(Quantity::Energy)));
    let line =
        |ui: &mut Ui, name: &str, joules: f64| entry(ui, None, name, &number::figure(joules, scale), false);
    let sum =
        |ui: &mut Ui, name: &str, joules: f64| entry(ui, None, name, &number::figure(joules, scale), true);
    let plot = ledger_plot(session.world());
    let bands = bands_of(&plot);
    let (held, lost) = bands.split_at(bands.partition_point(|band| band.is_held));
    let band_line = |ui: &mut Ui, band: &Band| {
        entry(ui, Some(band.colour), band.name, &number::short(reading.shown(&plot.y[band.column])), false)
    };
    let pitch = ((height - 20.0) / (bands.len() + 2) as f32).clamp(14.0, 21.0);
    (ui.spacing_mut().item_spacing, ui.spacing_mut().interact_size.y) = (vec2(GAP, 0.0), pitch.floor());
    let columns = |ui: &mut Ui| {
        ui.vertical(|ui| {
            sum(ui, tr!(energy_now), reading.totals().energy());
            held.iter().rev().for_each(|band| band_line(ui, band));
            ui.add_space(10.0);
            sum(ui, tr!(lost), ledger.lost());
            lost.iter().for_each(|band| band_line(ui, band));
            ui.add_space(10.0);
        });
        ui.vertical(|ui| {
            sum(ui, tr!(put_in), ledger.added());
            line(ui, tr!(by_drags_and_edits), ledger.added_by_user);
            if ledger.added_by_forces != 0.0 || !session.world().forces().is_empty() {
                line(ui, tr!(by_applied_forces), ledger.added_by_forces);
            }
            line(ui, tr!(by_motors), ledger.added_by_motors);
            line(ui, tr!(by_infinite_mass), ledger.added_by_kinematic);
            line(ui, tr!(by_lifting_apart), ledger.added_by_lifting);
            ui.add_space(10.0);
            sum(ui, tr!(at_the_start), reading.energy_at_start());
            ui.add_space(10.0);
            sum(ui, tr!(numerical_error), reading.of_world(Quantity::Error));
            ui.set_max_width(COLUMN_WIDTH);
            let how = tr!(numerical_error_hint);
            ui.label(egui::RichText::new(how).small().color(Palette::of(ui.ctx()).weak_text));
        });
    };
    if ui.available_width() >= 2.0 * COLUMN_WIDTH + GAP {
        ui.horizontal_top(columns);
    } else {
        ui.vertical(columns);
    }
}

fn entry(ui: &mut Ui, swatch: Option<Color32>, name: &str, joules: &str, is_sum: bool) {
    let (line, response) =
        ui.allocate_exact_size(vec2(COLUMN_WIDTH, ui.spacing().interact_size.y), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, format!("{name} {joules} J")));
    let (palette, painter) = (Palette::of(ui.ctx()), ui.painter());
    let font = if is_sum { theme::bold(ui.style(), 12.5) } else { FontId::proportional(12.0) };
    let colour = if is_sum || joules != "0" { palette.text } else { palette.weak_text };
    if let Some(swatch) = swatch {
        painter.rect_filled(Align2::LEFT_CENTER.anchor_size(line.left_center(), vec2(9.0, 9.0)), 2.0, swatch);
    }
    let indent = vec2(if swatch.is_some() { 14.0 } else { 0.0 }, 0.0);
    painter.text(line.left_center() + indent, Align2::LEFT_CENTER, name, font.clone(), colour);
    painter.text(line.right_center(), Align2::RIGHT_CENTER, format!("{joules} J"), font, colour);
}

/// Returns the step that the pointer asks for.
fn stack(ui: &mut Ui, session: &Session, chart: &Chart) -> Option<u64> {
    if chart.rows().len() < 2 {
        widgets::placeholder(ui, tr!(empty_ledger));
        return None;
    }
    let rows: Vec<_> =
        chart.rows().step_by(chart.rows().len().div_ceil(MOST_POINTS)).chain(chart.rows().last()).collect();
    let (bands, added) = (bands_of(chart.plot()), column_of(chart.plot(), Quantity::Added)?);
    // A band cannot be thinner than nothing, so the stack stands on the potentials' least values. Its axis
    // keeps the zero that the entries have.
    let least = |band: &Band| chart.rows().map(|row| row.y[band.column]).fold(f64::INFINITY, f64::min);
    let floors: Vec<f64> = bands.iter().map(|band| if band.has_zero { 0.0 } else { least(band) }).collect();
    let floor: f64 = floors.iter().sum();
    // egui fills down to an `f32`, which the energy of two stars would overflow.
    let shrink = if floor.abs() < 1e30 { 1.0 } else { 1.0 / floor.abs() };
    let top = |row: &[f64], place: usize| -> f64 {
        let heights = bands[..=place].iter().zip(&floors).map(|(band, floor)| row[band.column] - floor);
        shrink * (floor + heights.sum::<f64>())
    };
    let (start, palette) = (session.reading().energy_at_start(), Palette::of(ui.ctx()));
    let clock = session.proportions().usual_multiple("s");
    let plot = graph::plot(ui, "ledger", [clock.size, shrink])
        .include_y(shrink * floor)
        .x_axis_label(tr!(time_axis, unit = clock.symbol))
        .y_axis_label(tr!(energy_axis))
        .show_grid(false);
    let shown = plot.show(ui, |plot| {
        for (place, band) in bands.iter().enumerate().rev() {
            if rows.iter().any(|row| row.y[band.column] != 0.0) {
                let top: Vec<[f64; 2]> = rows.iter().map(|row| [row.x, top(row.y, place)]).collect();
                let colour = band.colour.lerp_to_gamma(palette.room, 0.15);
                plot.line(
                    Line::new(band.name, top)
                        .color(colour)
                        .width(0.5_f32)
                        .fill((shrink * floor) as f32)
                        .fill_alpha(1.0_f32),
                );
            }
        }
        let supplied: Vec<[f64; 2]> =
            rows.iter().map(|row| [row.x, shrink * (start + row.y[added])]).collect();
        plot.line(
            Line::new(tr!(start_put_in), supplied).color(palette.text).style(LineStyle::dashed_loose()),
        );
        if let Some(row) = graph::hovered(plot).and_then(|at| graph::row_at(chart.rows(), at[0])) {
            // Each band's own energy, and not the height of the stack at its top.
            let value = |(place, band): (usize, &Band)| Value {
                text: format!("{} = {} J", band.name, number::short(row.y[band.column])),
                colour: widgets::legible(palette, band.colour),
                at: [row.x, top(row.y, place)],
            };
            let bands = bands.iter().enumerate().rev().filter(|(_, band)| row.y[band.column] != 0.0);
            graph::read_out(
                plot,
                tr!(time_is, time = clock.text(row.x)),
                &bands.map(value).collect::<Vec<_>>(),
            );
        }
        graph::time_cursor(plot, session)
    });
    shown.inner
}
