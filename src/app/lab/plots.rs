//! Plots side by side, each with its curves listed above it.

use egui::{Align, Button, Color32, Layout, RichText, ScrollArea, Ui, vec2};
use egui_phosphor::regular as icon;
use egui_plot::{Line, Points};

use super::{Export, export_button, graph, sketch, timeline};
use crate::app::number;
use crate::app::theme::Palette;
use crate::lab::chart::{Chart, Row};
use crate::lab::export::chart_csv;
use crate::lab::{MEASURES, Measure, Session, probe_name, probe_title};
use crate::scene::view::{MAX_CURVES, MAX_PLOTS, Plot, Probe, Quantity};

/// In points.
const LEAST_WIDTH: f32 = 300.0;
const LEAST_CURVE_WIDTH: f32 = 225.0;
const BUTTONS_WIDTH: f32 = 165.0;
/// A plot with less height than this puts its buttons beside its curves' names, and leaves time unnamed.
const LOW: f32 = 190.0;
const MENU_COLUMN_WIDTH: f32 = 200.0;
/// Values that differ by less than this share of their size are drawn as the level line that they are.
const FLAT: f64 = 1e-3;

pub fn add_button(ui: &mut Ui, session: &mut Session) {
    ui.add_enabled_ui(session.view().plots.len() < MAX_PLOTS, |ui| {
        if let Some(y) = probe_menu(ui, &format!("{} New plot", icon::PLUS), session) {
            session.view_mut().plots.push(Plot { x: Probe::default(), y });
        }
    });
}

/// A menu of quantities. One of the selection gives a probe for each selected body.
fn probe_menu(ui: &mut Ui, label: &str, session: &Session) -> Option<Vec<Probe>> {
    let (mut chosen, bodies) = (None, session.selection().bodies());
    let mut column =
        |ui: &mut Ui, title: &str, probes: &dyn Fn(Quantity) -> Vec<Probe>, suits: fn(Quantity) -> bool| {
            ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
                ui.set_width(MENU_COLUMN_WIDTH);
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.spacing_mut().interact_size.y = 19.0;
                ui.strong(title);
                for Measure { quantity, name, unit } in
                    MEASURES.into_iter().filter(|measure| suits(measure.quantity))
                {
                    let button =
                        ui.add_enabled(!probes(quantity).is_empty(), Button::new(name).shortcut_text(unit));
                    if button.on_disabled_hover_text("Select a body first").clicked() {
                        chosen = Some(probes(quantity));
                        ui.close_menu();
                    }
                }
            });
        };
    ui.menu_button(label, |ui| {
        ScrollArea::vertical().min_scrolled_height(0.8 * ui.ctx().screen_rect().height()).show(ui, |ui| {
            ui.with_layout(Layout::left_to_right(Align::TOP), |ui| {
                let of_selection = |quantity| {
                    bodies.iter().take(MAX_CURVES).map(|&id| Probe::of_body(id, quantity)).collect()
                };
                column(ui, "Selected bodies", &of_selection, Quantity::suits_a_body);
                ui.add_space(12.0);
                column(
                    ui,
                    "The whole world",
                    &|quantity| vec![Probe::of_world(quantity)],
                    Quantity::suits_the_world,
                );
            });
        });
    });
    chosen
}

pub fn show(ui: &mut Ui, session: &mut Session) -> Option<Export> {
    let (count, mut export) = (session.view().plots.len(), None);
    if count == 0 {
        suggest(ui, session);
        return None;
    }
    let width = ((ui.available_width() + 12.0) / count as f32).max(LEAST_WIDTH);
    ScrollArea::horizontal().drag_to_scroll(false).show(ui, |ui| {
        let (_, row) = ui.allocate_space(vec2(width * count as f32 - 12.0, ui.available_height()));
        let mut plots = session.view().plots.clone();
        for (number, plot) in plots.iter_mut().enumerate() {
            let room = sketch::split(row.with_min_x(row.left() + width * number as f32), width - 12.0).0;
            let shown = sketch::part(ui, room).push_id(number, |ui| one(ui, session, plot)).inner;
            export = export.take().or(shown);
        }
        plots.retain(|plot| !plot.y.is_empty());
        session.view_mut().plots = plots;
    });
    export
}

fn suggest(ui: &mut Ui, session: &mut Session) {
    sketch::placeholder(ui, "Select some bodies and choose a quantity under New plot, or begin with these:");
    ui.vertical_centered(|ui| {
        if ui.button("Plot energy and momentum").clicked() {
            let plot = |y: &[Quantity]| Plot {
                x: Probe::default(),
                y: y.iter().copied().map(Probe::of_world).collect(),
            };
            let energies = [Quantity::Kinetic, Quantity::Potential, Quantity::Energy];
            session.view_mut().plots = vec![plot(&energies), plot(&[Quantity::Px, Quantity::Py])];
        }
    });
}

/// A plot that is left with no curve goes away.
fn one(ui: &mut Ui, session: &mut Session, plot: &mut Plot) -> Option<Export> {
    let (shown, colours) = (plot.clone(), colours(ui, session, plot));
    let is_low = ui.available_height() < LOW;
    let wants_export = header(ui, session, plot, &colours, is_low);
    let chart = session.chart(&shown)?;
    let export = wants_export.then(|| Export { name: "plot.csv", bytes: chart_csv(chart, session.world()) });
    if let Some(step) = draw(ui, session, chart, &colours, is_low) {
        timeline::go_to(session, step);
    }
    export
}

/// A body's curve has the body's colour, unless another curve has that already.
fn colours(ui: &Ui, session: &Session, plot: &Plot) -> Vec<Color32> {
    let (palette, mut colours) = (Palette::of(ui.ctx()), Vec::new());
    let own = |probe: &Probe| {
        let id = probe.body.as_ref()?.id()?;
        Some(sketch::legible(palette, palette.body(id, session.world().body(id)?)))
    };
    for (number, probe) in plot.y.iter().enumerate() {
        let spare = (number..number + MAX_CURVES).map(|number| sketch::series(palette, number));
        colours.push(
            own(probe)
                .into_iter()
                .chain(spare)
                .find(|colour| !colours.contains(colour))
                .unwrap_or(palette.text),
        );
    }
    colours
}

/// The plot's buttons and its curves. Returns whether the user asks for the CSV.
fn header(ui: &mut Ui, session: &Session, plot: &mut Plot, colours: &[Color32], is_low: bool) -> bool {
    let width = ui.available_width();
    if is_low && width >= 2.0 * BUTTONS_WIDTH {
        let row = ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 2.0);
            ui.vertical(|ui| {
                ui.set_width(width - BUTTONS_WIDTH);
                list_curves(ui, session, plot, colours);
            });
            let buttons = ui.vertical(|ui| {
                ui.horizontal(|ui| axis_menus(ui, session, plot));
                ui.horizontal(|ui| remove_or_export(ui, plot)).inner
            });
            buttons.inner
        });
        return row.inner;
    }
    let row = ui.horizontal(|ui| {
        axis_menus(ui, session, plot);
        remove_or_export(ui, plot)
    });
    list_curves(ui, session, plot, colours);
    row.inner
}

fn axis_menus(ui: &mut Ui, session: &Session, plot: &mut Plot) {
    let added = probe_menu(ui, &format!("{} Curve", icon::PLUS), session).unwrap_or_default();
    let new: Vec<Probe> = added.into_iter().filter(|probe| !plot.y.contains(probe)).collect();
    plot.y.extend(new);
    plot.y.truncate(MAX_CURVES);
    let against = probe_menu(ui, &format!("Against {}", icon::CARET_DOWN), session);
    if let Some(x) = against.and_then(|probes| probes.into_iter().next()) {
        plot.x = x;
    }
}

/// Returns whether the user asks for the CSV.
fn remove_or_export(ui: &mut Ui, plot: &mut Plot) -> bool {
    let buttons = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if ui.button(icon::TRASH).on_hover_text("Remove this plot").clicked() {
            plot.y.clear();
        }
        export_button(ui, "this plot")
    });
    buttons.inner
}

/// Each with its present value. A click removes one.
fn list_curves(ui: &mut Ui, session: &Session, plot: &mut Plot, colours: &[Color32]) {
    let (world, reading) = (session.world(), session.reading());
    // A fixed grid, so that the plot does not jump as the figures change their length.
    let columns = ((ui.available_width() / LEAST_CURVE_WIDTH) as usize).max(1);
    let (_, list) =
        ui.allocate_space(vec2(ui.available_width(), 16.0 * plot.y.len().div_ceil(columns).min(4) as f32));
    let (cell, mut removed) = (vec2(list.width() / columns as f32, 16.0), None);
    for (number, (probe, &colour)) in plot.y.iter().zip(colours).enumerate().take(4 * columns) {
        let corner = list.min + cell * vec2((number % columns) as f32, (number / columns) as f32);
        let value = Some(reading.value(probe)).filter(|value| !value.is_nan());
        let value = value.map_or_else(|| "–".to_owned(), number::short);
        let text = format!("● {} = {value} {}", probe_name(world, probe), Measure::of(probe.quantity).unit);
        let label = egui::Label::new(RichText::new(text).size(11.5).color(colour))
            .truncate()
            .sense(egui::Sense::click());
        let label = sketch::part(ui, egui::Rect::from_min_size(corner, cell)).add(label);
        if label.on_hover_text("Click to remove this curve").clicked() {
            removed = Some(number);
        }
    }
    removed.map(|number| plot.y.remove(number));
}

/// Returns the step that the pointer asks for.
fn draw(ui: &mut Ui, session: &Session, chart: &Chart, colours: &[Color32], is_low: bool) -> Option<u64> {
    let (Plot { x, y }, world, reading) = (chart.plot(), session.world(), session.reading());
    let is_against_time = x.quantity == Quantity::Time;
    let mut plot = graph::plot(ui, "curves");
    if !(is_low && is_against_time) {
        plot = plot.x_axis_label(probe_title(world, x));
    }
    let values =
        chart.rows().flat_map(|row| row.y.iter().copied()).chain(y.iter().map(|probe| reading.value(probe)));
    let [low, high] = range(values);
    plot = plot.include_y(low).include_y(high);
    let [left, right] = range(chart.rows().map(|row| row.x).chain([reading.value(x)]));
    plot = if is_against_time {
        plot.include_x(chart.rows().next().map_or(world.time(), |row| row.x) + 1.0)
    } else {
        plot.include_x(left).include_x(right)
    };
    let shown = plot.show(ui, |plot| {
        for (curve, (probe, &colour)) in y.iter().zip(colours).enumerate() {
            let is_there = |point: &[f64; 2]| point.iter().all(|value| value.is_finite());
            let points: Vec<[f64; 2]> =
                chart.rows().map(|row| [row.x, row.y[curve]]).filter(is_there).collect();
            plot.line(Line::new(probe_name(world, probe), points).color(colour).width(1.75_f32));
            let now: Vec<[f64; 2]> =
                [[reading.value(x), reading.value(probe)]].into_iter().filter(is_there).collect();
            plot.points(Points::new("", now).color(colour).radius(3.5_f32));
        }
        if is_against_time {
            return graph::time_cursor(plot, session).map(|time| session.timeline().step_at(time));
        }
        let at = plot.pointer_coordinate().filter(|_| plot.response().clicked())?;
        let distance = |row: &Row<'_>| {
            let to = |y: &f64| ((row.x - at.x) / (right - left)).hypot((y - at.y) / (high - low));
            row.y.iter().map(to).fold(f64::INFINITY, f64::min)
        };
        chart.rows().min_by(|a, b| distance(a).total_cmp(&distance(b))).map(|row| row.step)
    });
    shown.inner
}

/// The least and the greatest value, moved apart if only rounding lies between them.
fn range(values: impl Iterator<Item = f64>) -> [f64; 2] {
    let finite = values.filter(|value| value.is_finite());
    let [low, high] = finite
        .fold(None, |ends: Option<[f64; 2]>, value| {
            Some(ends.map_or([value; 2], |[low, high]| [low.min(value), high.max(value)]))
        })
        .unwrap_or_default();
    let size = low.abs().max(high.abs());
    match size {
        ..1e-9 => [-1.0, 1.0],
        _ if high - low < FLAT * size => [low - 0.1 * size, high + 0.1 * size],
        _ => [low, high],
    }
}
