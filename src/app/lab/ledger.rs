//! The energy ledger: its entries as they stand, and a stacked chart of them over time.

use egui::{Align2, Color32, FontId, ScrollArea, Sense, Ui, WidgetInfo, WidgetType, vec2};
use egui_plot::{Line, LineStyle};

use super::export::export_button;
use super::graph::{self, Value};
use super::sketch;
use crate::app::requests::{Request, Requests};
use crate::app::theme::{self, Palette, SERIES};
use crate::lab::Session;
use crate::lab::chart::{Chart, ledger_plot};
use crate::lab::export::chart_csv;
use crate::number;
use crate::scene::view::{Plot, Quantity};
use crate::words::{Phrase, phrase, tr};

/// The chart draws about this many of its rows.
const MOST_POINTS: usize = 900;
/// In points.
const COLUMN_WIDTH: f32 = 182.0;
/// The least and the most, above the chart.
const ENTRIES_HEIGHT: [f32; 2] = [164.0, 215.0];

/// From the bottom up: cool colours for what is held, and warm ones for what is lost.
const BANDS: [(Quantity, Phrase, Color32); 11] = [
    (Quantity::Gravitational, phrase!(gravitational), SERIES[5]),
    (Quantity::AttractionEnergy, phrase!(attraction), Color32::from_rgb(0x7b, 0x6c, 0xd9)),
    (Quantity::ChargeEnergy, phrase!(between_charges), Color32::from_rgb(0xa9, 0x5f, 0xc4)),
    (Quantity::FieldEnergy, phrase!(electric_field), Color32::from_rgb(0x8f, 0xa3, 0xc7)),
    (Quantity::WaterEnergy, phrase!(buoyancy), Color32::from_rgb(0x3c, 0xc4, 0xc4)),
    (Quantity::Spring, phrase!(springs), SERIES[3]),
    (Quantity::Moving, phrase!(kinetic_moving), SERIES[0]),
    (Quantity::Turning, phrase!(kinetic_turning), SERIES[2]),
    (Quantity::LostImpacts, phrase!(in_impacts), SERIES[6]),
    (Quantity::LostFriction, phrase!(to_friction), SERIES[1]),
    (Quantity::LostDamping, phrase!(to_damping), SERIES[4]),
];
/// How many of the bands, at the top, are energy that is lost.
const LOST: usize = 3;
/// How many, at the bottom, are potentials with no natural zero.
const WITHOUT_ZERO: usize = 5;

struct Band {
    /// Its place among the curves of [`ledger_plot`].
    column: usize,
    name: &'static str,
    colour: Color32,
    has_zero: bool,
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
        })
    };
    BANDS.into_iter().enumerate().filter_map(band).collect()
}

pub fn actions(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    if let Some(chart) = session.chart(&ledger_plot(session.world()))
        && export_button(ui, tr!(export_ledger))
    {
        requests.export("ledger.csv", chart_csv(chart, session.world()));
    }
}

pub fn show(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    let (left, right) = if sketch::is_upright(ui.max_rect()) {
        sketch::split_below(
            ui.max_rect(),
            (0.42 * ui.available_height()).clamp(ENTRIES_HEIGHT[0], ENTRIES_HEIGHT[1]),
        )
    } else {
        sketch::split(ui.max_rect(), (2.0 * COLUMN_WIDTH + 30.0).min(0.55 * ui.available_width()))
    };
    ScrollArea::both().id_salt("ledger").show(&mut sketch::part(ui, left), |ui| entries(ui, session));
    let asked = session
        .chart(&ledger_plot(session.world()))
        .and_then(|chart| stack(&mut sketch::part(ui, right), session, chart));
    if let Some(step) = asked {
        requests.push(Request::GoTo(step));
    }
}

fn entries(ui: &mut Ui, session: &Session) {
    let reading = session.reading();
    let (ledger, now, start) = (reading.ledger(), reading.totals().energy(), reading.energy_at_start());
    let scale = start.abs().max(now.abs()).max(ledger.lost());
    let line = |ui: &mut Ui, swatch: Option<Color32>, name: &str, joules: f64| {
        entry(ui, swatch, name, &number::figure(joules, 0.01 * scale), false);
    };
    let sum = |ui: &mut Ui, name: &str, joules: f64| {
        entry(ui, None, name, &number::figure(joules, 0.01 * scale), true)
    };
    let plot = ledger_plot(session.world());
    let bands = bands_of(&plot);
    let (held, lost) = bands.split_at(bands.len() - LOST);
    let band_line = |ui: &mut Ui, band: &Band| {
        line(ui, Some(band.colour), band.name, reading.value(&plot.y[band.column]))
    };
    // In a low dock the lines close up, so that what was lost stays in view.
    let pitch = ((ui.clip_rect().height() - 20.0) / (bands.len() + 2) as f32).clamp(14.0, 21.0);
    (ui.spacing_mut().item_spacing, ui.spacing_mut().interact_size.y) = (vec2(18.0, 0.0), pitch.floor());
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            sum(ui, tr!(energy_now), now);
            held.iter().rev().for_each(|band| band_line(ui, band));
            ui.add_space(10.0);
            sum(ui, tr!(lost), ledger.lost());
            lost.iter().for_each(|band| band_line(ui, band));
        });
        ui.vertical(|ui| {
            sum(ui, tr!(put_in), ledger.added());
            line(ui, None, tr!(by_drags_and_edits), ledger.added_by_user);
            if ledger.added_by_forces != 0.0 || !session.world().forces().is_empty() {
                line(ui, None, tr!(by_applied_forces), ledger.added_by_forces);
            }
            line(ui, None, tr!(by_motors), ledger.added_by_motors);
            line(ui, None, tr!(by_infinite_mass), ledger.added_by_kinematic);
            line(ui, None, tr!(by_lifting_apart), ledger.added_by_lifting);
            ui.add_space(10.0);
            sum(ui, tr!(at_the_start), start);
            ui.add_space(10.0);
            entry(
                ui,
                None,
                tr!(numerical_error),
                &number::significant(reading.of_world(Quantity::Error), 3),
                true,
            );
            ui.set_max_width(COLUMN_WIDTH);
            let how = tr!(numerical_error_hint);
            ui.label(egui::RichText::new(how).small().color(Palette::of(ui.ctx()).weak_text));
        });
    });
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
        sketch::placeholder(ui, tr!(empty_ledger));
        return None;
    }
    let rows: Vec<_> =
        chart.rows().step_by(chart.rows().len().div_ceil(MOST_POINTS)).chain(chart.rows().last()).collect();
    let (bands, added) = (bands_of(chart.plot()), column_of(chart.plot(), Quantity::Added)?);
    // A band cannot be thinner than nothing, so a potential is drawn from its least value.
    let least = |band: &Band| chart.rows().map(|row| row.y[band.column]).fold(f64::INFINITY, f64::min);
    let floors: Vec<f64> = bands.iter().map(|band| if band.has_zero { 0.0 } else { least(band) }).collect();
    let floor: f64 = floors.iter().sum();
    let top = |row: &[f64], place: usize| -> f64 {
        bands[..=place].iter().zip(&floors).map(|(band, floor)| row[band.column] - floor).sum()
    };
    let (start, palette) = (session.reading().energy_at_start(), Palette::of(ui.ctx()));
    let title = if floor == 0.0 { tr!(energy_axis) } else { tr!(energy_axis_above_least) };
    let plot = graph::plot(ui, "ledger")
        .include_y(0.0)
        .x_axis_label(tr!(time_axis))
        .y_axis_label(title)
        .show_grid(false);
    let shown = plot.show(ui, |plot| {
        for (place, band) in bands.iter().enumerate().rev() {
            if rows.iter().any(|row| row.y[band.column] != 0.0) {
                let top: Vec<[f64; 2]> = rows.iter().map(|row| [row.x, top(row.y, place)]).collect();
                let colour = band.colour.lerp_to_gamma(palette.room, 0.15);
                plot.line(
                    Line::new(band.name, top).color(colour).width(0.5_f32).fill(0.0_f32).fill_alpha(1.0_f32),
                );
            }
        }
        let supplied: Vec<[f64; 2]> = rows.iter().map(|row| [row.x, start + row.y[added] - floor]).collect();
        plot.line(
            Line::new(tr!(start_put_in), supplied).color(palette.text).style(LineStyle::dashed_loose()),
        );
        if let Some(row) = graph::hovered(plot).and_then(|at| graph::row_at(chart.rows(), at[0])) {
            // Each band's own energy, and not the height of the stack at its top.
            let value = |(place, band): (usize, &Band)| Value {
                text: format!("{} = {} J", band.name, number::short(row.y[band.column])),
                colour: sketch::legible(palette, band.colour),
                at: [row.x, top(row.y, place)],
            };
            let bands = bands.iter().enumerate().rev().filter(|(_, band)| row.y[band.column] != 0.0);
            graph::read_out(
                plot,
                tr!(time_is, time = number::short(row.x)),
                &bands.map(value).collect::<Vec<_>>(),
            );
        }
        graph::time_cursor(plot, session)
    });
    shown.inner
}
