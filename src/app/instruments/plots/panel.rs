//! Plots side by side or under each other, each with its legend and its buttons.

use egui::{Align, Color32, Layout, Rect, ScrollArea, Ui, Vec2, vec2};
use egui_phosphor::regular as icon;
use egui_plot::{Line, PlotPoint, PlotUi, Points};

use super::graph::{self, Value, size};
use super::reader::{self, Reader};
use super::{legend, measured, probe_menu};
use crate::app::instruments::export::export_button;
use crate::app::instruments::widgets;
use crate::app::requests::{Request, Requests};
use crate::lab::analysis::export::chart_csv;
use crate::lab::instruments::chart::{Chart, Row};
use crate::lab::scales::multiple::Multiple;
use crate::lab::{Edit, Measure, Session, probe_name};
use crate::scene::view::{MAX_CURVES, MAX_PLOTS, Plot, Probe, Quantity};
use crate::words::tr;

/// Of a plot with its legend, and of the gap to the next, in points.
const LEAST_SIZE: Vec2 = vec2(300.0, 130.0);
const GAP: f32 = 10.0;
/// A plot with less height than this, in points, has small buttons at its side, and leaves time unnamed.
const LOW: f32 = 215.0;
const SMALL_BUTTON: Vec2 = vec2(24.0, 19.0);

pub fn add_button(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    if session.student().is_some() {
        return;
    }
    ui.add_enabled_ui(session.view().plots.len() < MAX_PLOTS, |ui| {
        if let Some(y) = probe_menu::show(
            ui,
            &format!("{} {}", icon::PLUS, tr!(new_plot)),
            tr!(new_plot),
            session,
            requests,
        ) {
            let plots = [&session.view().plots[..], &[Plot { x: Probe::default(), y }]].concat();
            requests.edit(Some(Edit::Plots(plots)));
        }
    });
}

/// How each plot is being read, with its x axis and its curves then.
#[derive(Default)]
pub struct Readers(Vec<(Plot, Reader)>);

impl Readers {
    /// A plot that has changed is read anew.
    fn follow(&mut self, plots: &[Plot]) {
        let mut old = std::mem::take(&mut self.0);
        for plot in plots.iter().map(Plot::with_all_shown) {
            let kept = old.iter().position(|(was, _)| *was == plot).map(|place| old.remove(place).1);
            self.0.push((plot, kept.unwrap_or_default()));
        }
    }
}

pub fn show(ui: &mut Ui, session: &Session, requests: &mut Requests, readers: &mut Readers) {
    let mut plots = session.view().plots.clone();
    readers.follow(&plots);
    match session.student() {
        _ if !plots.is_empty() => {}
        Some(_) => return widgets::placeholder(ui, tr!(no_plots)),
        None => return suggest(ui, requests),
    }
    // A plot that is being read has the room to itself.
    let read = readers.0.iter().position(|(_, reader)| reader.is_open);
    let shown = read.map_or(0..plots.len(), |place| place..place + 1);
    let (axis, count) = (usize::from(widgets::is_upright(ui.max_rect())), shown.len() as f32);
    let (mut size, mut pitch) = (ui.available_size(), Vec2::ZERO);
    pitch[axis] = ((size[axis] + GAP) / count).floor().max(LEAST_SIZE[axis]);
    size[axis] = pitch[axis] - GAP;
    ScrollArea::new([axis == 0, axis == 1]).drag_to_scroll(false).show(ui, |ui| {
        let (_, all) = ui.allocate_space(size + pitch * (count - 1.0));
        for (row, number) in shown.enumerate() {
            let (plot, reader) = (&mut plots[number], &mut readers.0[number].1);
            let room = Rect::from_min_size(all.min + pitch * row as f32, size);
            widgets::part(ui, room).push_id(number, |ui| one(ui, session, requests, plot, reader));
        }
    });
    if plots != session.view().plots && session.student().is_none() {
        plots.retain(|plot| !plot.y.is_empty());
        requests.edit(Some(Edit::Plots(plots)));
    }
}

fn suggest(ui: &mut Ui, requests: &mut Requests) {
    widgets::placeholder(ui, tr!(how_to_plot));
    ui.vertical_centered(|ui| {
        if ui.button(tr!(plot_energy_and_momentum)).clicked() {
            let plot = |y: &[Quantity]| Plot {
                x: Probe::default(),
                y: y.iter().copied().map(Probe::of_world).collect(),
            };
            let energies = [Quantity::Kinetic, Quantity::Potential, Quantity::Energy];
            requests.edit(Some(Edit::Plots(vec![plot(&energies), plot(&[Quantity::Px, Quantity::Py])])));
        }
    });
}

/// A plot that is left with no curve goes away.
fn one(ui: &mut Ui, session: &Session, requests: &mut Requests, plot: &mut Plot, reader: &mut Reader) {
    let (shown, colours) = (plot.clone(), legend::colours(ui, session, plot));
    let (mut room, is_low) = (ui.max_rect(), ui.available_height() < LOW);
    let [wants_export, wants_picture] = if is_low {
        let side = room.with_min_x(room.right() - SMALL_BUTTON.x);
        room.max.x = side.left() - 6.0;
        small_buttons(&mut widgets::part(ui, side), session, requests, plot, reader)
    } else {
        let row = ui.horizontal(|ui| buttons(ui, session, requests, plot, reader));
        room.min.y = row.response.rect.bottom() + 4.0;
        row.inner
    };
    let readable = if reader.is_open { readable(session, &shown) } else { Vec::new() };
    let controls = &mut widgets::part(ui, room);
    reader.controls(controls, &readable);
    room = controls.available_rect_before_wrap();
    if wants_picture {
        requests.plot_picture(room);
    }
    room = reader.figures(ui, room, &readable, Measure::of(shown.x.quantity).unit);
    let ui = &mut widgets::part(ui, room);
    ui.spacing_mut().item_spacing.y = 2.0;
    let values = session
        .recorder()
        .chart(&shown)
        .into_iter()
        .flat_map(Chart::rows)
        .flat_map(|row| row.y.iter().copied());
    let reading = session.reading();
    let values = values.chain(shown.y.iter().map(|probe| reading.shown(probe)));
    legend::show(ui, session, plot, &colours, values.map(f64::abs).fold(0.0, f64::max));
    let Some(chart) = session.recorder().chart(&shown) else { return };
    if wants_export {
        requests.export("plot.csv", chart_csv(chart, session.world()));
    }
    let curves = shown.y.iter().zip(colours).enumerate().filter(|(_, (probe, _))| !probe.hidden);
    let curves: Vec<Curve> =
        curves.map(|(column, (probe, colour))| Curve { probe, colour, column }).collect();
    if let Some(step) = draw(ui, session, chart, &curves, is_low, reader) {
        requests.push(Request::GoTo(step));
    }
}

/// The curves that are not hidden, and then their measured data.
fn readable(session: &Session, plot: &Plot) -> Vec<reader::Curve> {
    let curve = |(column, probe): (usize, &Probe)| {
        let (name, unit) = (probe_name(session.world_naming(probe), probe), Measure::of(probe.quantity).unit);
        Some(reader::Curve { name, unit, points: session.recorder().chart(plot)?.curve(column) })
    };
    let of_data = |probe: &Probe| {
        let (name, unit) = (probe_name(session.start(), probe), Measure::of(probe.quantity).unit);
        Some(reader::Curve {
            name: tr!(measured_curve, name),
            unit,
            points: measured::points(session, &plot.x, probe, measured::ALL)?,
        })
    };
    let shown = plot.y.iter().enumerate().filter(|(_, probe)| !probe.hidden);
    shown.clone().filter_map(curve).chain(shown.filter_map(|(_, probe)| of_data(probe))).collect()
}

/// Returns whether the user asks for the CSV, and for a picture.
fn buttons(
    ui: &mut Ui,
    session: &Session,
    requests: &mut Requests,
    plot: &mut Plot,
    reader: &mut Reader,
) -> [bool; 2] {
    axis_menus(
        ui,
        session,
        requests,
        plot,
        [&format!("{} {}", icon::PLUS, tr!(curve)), &format!("{} {}", tr!(against), icon::CARET_DOWN)],
    );
    let right = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        remove_button(ui, session, plot);
        let wants = [export_button(ui, tr!(export_plot)), picture_button(ui)];
        reader.button(ui, false);
        wants
    });
    right.inner
}

/// The same as icons, under each other.
fn small_buttons(
    ui: &mut Ui,
    session: &Session,
    requests: &mut Requests,
    plot: &mut Plot,
    reader: &mut Reader,
) -> [bool; 2] {
    let column = ui.vertical_centered_justified(|ui| {
        let spacing = ui.spacing_mut();
        (spacing.button_padding, spacing.interact_size, spacing.item_spacing.y) =
            (Vec2::ZERO, SMALL_BUTTON, 1.0);
        axis_menus(ui, session, requests, plot, [icon::PLUS, icon::ARROWS_HORIZONTAL]);
        reader.button(ui, true);
        let wants = [widgets::icon_button(ui, icon::DOWNLOAD_SIMPLE, tr!(export_plot)), picture_button(ui)];
        remove_button(ui, session, plot);
        wants
    });
    column.inner
}

fn picture_button(ui: &mut Ui) -> bool {
    widgets::icon_button(ui, icon::CAMERA, tr!(picture_of_plot))
}

fn remove_button(ui: &mut Ui, session: &Session, plot: &mut Plot) {
    if session.student().is_none() && widgets::icon_button(ui, icon::TRASH, tr!(remove_this_plot)) {
        plot.y.clear();
    }
}

fn axis_menus(
    ui: &mut Ui,
    session: &Session,
    requests: &mut Requests,
    plot: &mut Plot,
    [add, against]: [&str; 2],
) {
    if session.student().is_some() {
        return;
    }
    for probe in probe_menu::show(ui, add, tr!(add_a_curve), session, requests).unwrap_or_default() {
        match plot.y.iter_mut().find(|old| Probe { hidden: false, ..Probe::clone(old) } == probe) {
            Some(old) => old.hidden = false,
            None => plot.y.push(probe),
        }
    }
    plot.y.truncate(MAX_CURVES);
    let against = probe_menu::show(ui, against, tr!(choose_the_x_axis), session, requests);
    if let Some(x) = against.and_then(|probes| probes.into_iter().next()) {
        plot.x = x;
    }
}

/// A curve that is not hidden.
struct Curve<'a> {
    probe: &'a Probe,
    colour: Color32,
    /// Among the y values of its chart's rows.
    column: usize,
}

/// Returns the step that the pointer asks for.
fn draw(
    ui: &mut Ui,
    session: &Session,
    chart: &Chart,
    curves: &[Curve],
    is_low: bool,
    reader: &mut Reader,
) -> Option<u64> {
    let (x, world, reading) = (&chart.plot().x, session.world(), session.reading());
    let is_against_time = x.quantity == Quantity::Time;
    let values = chart.rows().flat_map(|row| curves.iter().map(move |curve| row.y[curve.column]));
    let [low, high] = graph::range(values.chain(curves.iter().map(|curve| reading.shown(curve.probe))));
    let [left, right] = graph::range(chart.rows().map(|row| row.x).chain([reading.shown(x)]));
    let x_unit = legend::multiple(session, x, size([left, right]));
    // Curves of different units share an axis only in SI.
    let y_units = curves.iter().map(|curve| legend::multiple(session, curve.probe, size([low, high])));
    let y_unit =
        y_units.reduce(|a, b| if a == b { a } else { Multiple::plain("") }).filter(|unit| unit.size != 1.0);
    let mut plot = graph::plot(ui, "curves", [x_unit.size, y_unit.map_or(1.0, |unit| unit.size)]);
    plot = plot.min_size(Vec2::splat(24.0)).include_y(low).include_y(high);
    if !(is_low && is_against_time && x_unit.size == 1.0) {
        let unit = if x_unit.symbol.is_empty() { String::new() } else { format!(" ({})", x_unit.symbol) };
        plot = plot.x_axis_label(probe_name(world, x) + &unit);
    }
    if let Some(unit) = y_unit {
        plot = plot.y_axis_label(unit.symbol);
    }
    plot = if is_against_time {
        let first = chart.rows().next().map_or(world.time(), |row| row.x);
        plot.include_x(first).include_x(first + world.settings().time_scale())
    } else {
        plot.include_x(left).include_x(right)
    };
    let shown = plot.show(ui, |plot| {
        let is_there = |point: &[f64; 2]| point.iter().all(|value| value.is_finite());
        reader.navigate(plot);
        for &Curve { probe, colour, column } in curves {
            for (age, trial) in session.findings().trials().all().rev().enumerate() {
                let Some(mut points) = trial.curve(x, probe) else { continue };
                points.retain(is_there);
                plot.line(
                    Line::new("", points)
                        .color(colour.gamma_multiply(0.4 - 0.04 * age as f32))
                        .width(1.25_f32),
                );
            }
            let span = if is_against_time { reader.x_range(plot) } else { measured::ALL };
            measured::points(session, x, probe, span)
                .into_iter()
                .for_each(|points| plot.points(measured::dots(points, colour)));
            let points: Vec<[f64; 2]> =
                chart.rows().map(|row| [row.x, row.y[column]]).filter(is_there).collect();
            plot.line(Line::new("", points).color(colour).width(1.75_f32));
            let now: Vec<[f64; 2]> =
                [[reading.shown(x), reading.shown(probe)]].into_iter().filter(is_there).collect();
            plot.points(Points::new("", now).color(colour).radius(3.5_f32));
        }
        let row = graph::hovered(plot).and_then(|at| {
            if is_against_time {
                graph::row_at(chart.rows(), at[0])
            } else {
                nearest_row(plot, chart, curves, at)
            }
        });
        if let Some(row) = row {
            let value = |&Curve { probe, colour, column }: &Curve| Value {
                text: legend::caption(session, probe, row.y[column], size([low, high])),
                colour,
                at: [row.x, row.y[column]],
            };
            graph::read_out(
                plot,
                legend::caption(session, x, row.x, size([left, right])),
                &curves.iter().map(value).collect::<Vec<_>>(),
            );
        }
        if is_against_time {
            graph::time_cursor(plot, session)
        } else {
            row.filter(|_| plot.response().clicked()).map(|row| row.step)
        }
    });
    reader.finish(ui, &shown);
    shown.inner.filter(|_| !reader.is_open)
}

/// The row that has the point nearest to `at` on the screen.
fn nearest_row<'a>(plot: &PlotUi<'_>, chart: &'a Chart, curves: &[Curve], at: [f64; 2]) -> Option<Row<'a>> {
    let on_screen = |[x, y]: [f64; 2]| plot.screen_from_plot(PlotPoint::new(x, y));
    let points =
        chart.rows().flat_map(|row| curves.iter().map(move |curve| (row, [row.x, row.y[curve.column]])));
    let distances = points.map(|(row, point)| (row, on_screen(point).distance_sq(on_screen(at))));
    distances
        .filter(|(_, distance)| distance.is_finite())
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(row, _)| row)
}
