//! Measured data beside the scene's run, with their residuals, and the fit that brings the two together.

use egui::{Button, Checkbox, ComboBox, Grid, Label, Rect, RichText, ScrollArea, Ui, Vec2};
use egui_phosphor::regular as icon;
use egui_plot::{HLine, Line};

use super::choosers::{self, shortened};
use crate::app::chrome::notice::inexactness;
use crate::app::command::Command;
use crate::app::instruments::amount::Unit;
use crate::app::instruments::plots::graph;
use crate::app::instruments::plots::measured::{self, MOST_DOTS};
use crate::app::instruments::plots::reader::Reader;
use crate::app::instruments::widgets;
use crate::app::requests::{Request, Requests, WindowRequest};
use crate::app::theme::Palette;
use crate::lab::measured::comparison::duration;
use crate::lab::measured::tracking::Compared;
use crate::lab::measured::unknowns;
use crate::lab::names::target_name;
use crate::lab::{Edit, Measure, Session, probe_name};
use crate::number;
use crate::physics::Mode;
use crate::scene::naming::Target;
use crate::scene::view::{Data, MAX_UNKNOWNS, Named, Probe, Series};
use crate::words::tr;

/// Of the form, where it stands beside the plots, in points.
const FORM_WIDTH: f32 = 390.0;
/// The share of the plots' height that the residuals take.
const RESIDUALS_SHARE: f32 = 0.36;
/// The height that their axis needs for its name, in points.
const ROOM_FOR_NAME: f32 = 120.0;

#[derive(Default)]
pub struct DataPanel {
    /// The place of the series that is plotted.
    series: usize,
    /// The series that it was chosen among.
    among: Vec<Series>,
    /// The times that a trim would keep, in s.
    kept: [f64; 2],
    reader: Reader,
}

pub fn actions(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    if !session.data().series.is_empty() {
        if session.student().is_none() && widgets::icon_button(ui, icon::TRASH, tr!(remove_the_data)) {
            requests.edit(Some(Edit::Data(Data::default())));
        }
        if widgets::icon_button(ui, icon::FOLDER_OPEN, tr!(open_other_data)) {
            requests.push(Request::Window(WindowRequest::OpenData));
        }
    }
}

impl DataPanel {
    pub fn show(&mut self, ui: &mut Ui, session: &Session, requests: &mut Requests) {
        let (whole, series) = (ui.max_rect(), &session.data().series);
        if series.is_empty() {
            widgets::placeholder(ui, tr!(how_to_bring_data));
            if ui.vertical_centered(|ui| ui.button(tr!(open_data)).clicked()).inner {
                requests.push(Request::Window(WindowRequest::OpenData));
            }
            return;
        }
        let is_upright = whole.width() < FORM_WIDTH + 330.0;
        let (left, right) = widgets::split(whole, FORM_WIDTH);
        let form = &mut widgets::part(ui, if is_upright { whole } else { left });
        form.spacing_mut().item_spacing.y = 3.0;
        form.horizontal(|ui| buttons(ui, session, requests));
        let most = if is_upright { 0.36 * whole.height() } else { form.available_height() };
        ScrollArea::vertical()
            .id_salt("unknowns")
            .auto_shrink([false, true])
            .min_scrolled_height(0.0)
            .max_height(most)
            .show(form, |ui| {
                remarks(ui, session, requests);
                unknowns(ui, session, requests);
            });
        let ui = &mut widgets::part(
            ui,
            if is_upright { whole.with_min_y(form.min_rect().bottom() + 6.0) } else { right },
        );
        if self.among != *series {
            *self = Self {
                series: widest(series),
                among: series.clone(),
                kept: [0.0, duration(series)],
                reader: Reader::default(),
            };
        }
        let Some(probe) = series[self.series].probe() else { return };
        let compared = session.tracking().compared(self.series);
        ui.horizontal_wrapped(|ui| {
            self.heading(ui, session, probe, compared);
            ui.menu_button(format!("{} {}", icon::SCISSORS, tr!(trim)), |ui| {
                self.trim(ui, session, requests)
            });
        });
        let room = ui.available_rect_before_wrap();
        self.plots(ui, room, session, probe, compared)
            .into_iter()
            .for_each(|step| requests.push(Request::GoTo(step)));
    }

    /// The inside of a menu.
    fn trim(&mut self, ui: &mut Ui, session: &Session, requests: &mut Requests) {
        ui.set_width(240.0);
        // Boxes and buttons have no frames in a menu.
        ui.reset_style();
        ui.vertical(|ui| ui.weak(tr!(trim_hint)));
        ui.horizontal(|ui| {
            ui.label(tr!(from));
            Unit::of("s").field(ui, tr!(first_value), &mut self.kept[0]);
            ui.label(tr!(up_to));
            Unit::of("s").field(ui, tr!(last_value), &mut self.kept[1]);
        });
        let trimmed = session.data().trimmed(self.kept);
        if ui.add_enabled(trimmed.is_some(), Button::new(tr!(keep_only_these))).clicked() {
            requests.edit(trimmed.map(Edit::Data));
            ui.close_menu();
        }
    }

    fn heading(&mut self, ui: &mut Ui, session: &Session, probe: &Probe, compared: Option<&Compared>) {
        let (series, unit) = (&session.data().series, Unit::of(Measure::of(probe.quantity).unit));
        let name = |place: usize| {
            series[place].probe().map(|it| shortened(&probe_name(session.start(), it))).unwrap_or_default()
        };
        let (chosen, small) =
            (self.series, |text: String| Label::new(RichText::new(text).size(12.0)).extend());
        if series.len() > 1 {
            ComboBox::from_id_salt("series").show_index(ui, &mut self.series, series.len(), name);
        } else {
            ui.strong(name(0));
        }
        ui.add(small(tr!(count_of_points, count = series[chosen].points.all().len())))
            .on_hover_text(&session.data().name);
        if let Some(Compared { miss, shift, .. }) = compared {
            ui.add(small(tr!(mean_miss, miss = unit.text(number::rounded(*miss, 2)))))
                .on_hover_text(tr!(mean_miss_hint));
            if series[chosen].own_zero {
                ui.add(small(tr!(zero_lies_at, shift = unit.text(*shift)))).on_hover_text(tr!(own_zero_hint));
            }
        }
    }

    /// The data and the run over the residuals. Returns the step that the pointer asks for.
    fn plots(
        &mut self,
        ui: &mut Ui,
        room: Rect,
        session: &Session,
        probe: &Probe,
        compared: Option<&Compared>,
    ) -> Option<u64> {
        let (palette, began, si) =
            (Palette::of(ui.ctx()), session.start().time(), Measure::of(probe.quantity).unit);
        let (upper, lower) = widgets::split_below(room, (1.0 - RESIDUALS_SHARE) * room.height());
        let (colour, clock) = (widgets::series(palette, 0), session.proportions().usual_multiple("s"));
        let unit_of = |points: &[[f64; 2]]| {
            let ends = graph::range(points.iter().map(|point| point[1]));
            (Unit::in_multiple(si, |si| session.proportions().multiple(graph::size(ends), si)), ends)
        };
        let plot = |ui: &mut Ui, name: &str, (unit, [low, high]): (Unit, [f64; 2])| {
            let plot = graph::plot(ui, name, [clock.size, unit.si(1.0)]).min_size(Vec2::splat(24.0));
            plot.y_axis_min_width(52.0).include_y(low).include_y(high)
        };
        let on_clock = |[time, value]: [f64; 2]| [began + time, value];
        let all = measured::points(session, &Probe::default(), probe, measured::ALL).unwrap_or_default();
        let (scale, part) = (unit_of(&all), &mut widgets::part(ui, upper));
        let shown = plot(part, "data", scale).y_axis_label(scale.0.symbol).show(part, |plot| {
            self.reader.navigate(plot);
            let run: Vec<[f64; 2]> =
                compared.iter().flat_map(|it| it.run.all()).copied().map(on_clock).collect();
            let points = measured::points(session, &Probe::default(), probe, self.reader.x_range(plot));
            plot.points(measured::dots(points.unwrap_or_default(), palette.text));
            plot.line(Line::new("", run).color(colour).width(1.75_f32));
            graph::time_cursor(plot, session)
        });
        self.reader.finish(part, &shown);
        let span = [shown.transform.bounds().min()[0], shown.transform.bounds().max()[0]];
        let residuals =
            compared.into_iter().flat_map(|it| it.residuals.sample(span.map(|time| time - began), MOST_DOTS));
        let residuals: Vec<[f64; 2]> =
            residuals.map(on_clock).filter(|point| (span[0]..=span[1]).contains(&point[0])).collect();
        let (scale, part) = (unit_of(&residuals), &mut widgets::part(ui, lower));
        let plot = plot(part, "residuals", scale)
            .set_margin_fraction(Vec2::new(0.0, 0.1))
            .include_x(span[0])
            .include_x(span[1])
            .include_y(0.0);
        let name = if lower.height() < ROOM_FOR_NAME { "Δ" } else { tr!(residual) };
        plot.y_axis_label(scale.0.title(name)).x_axis_label(tr!(time_axis, unit = clock.symbol)).show(
            part,
            |plot| {
                plot.hline(HLine::new("", 0.0).color(colour).width(1.0_f32));
                plot.points(measured::dots(residuals, palette.text));
            },
        );
        shown.inner
    }
}

/// The place of the one that ranges furthest, such as a dropped ball's height beside its drift.
fn widest(series: &[Series]) -> usize {
    let width = |place: usize| {
        let [low, high] =
            graph::range(series[place].points.sample(measured::ALL, MOST_DOTS).map(|point| point[1]));
        high - low
    };
    (0..series.len()).rev().max_by(|&a, &b| width(a).total_cmp(&width(b))).unwrap_or(0)
}

fn buttons(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    let palette = Palette::of(ui.ctx());
    if let Some(progress) = session.tracking().fit_progress() {
        if ui.button(tr!(cancel)).clicked() {
            requests.push(Request::CancelFit);
        }
        ui.spinner();
        ui.label(tr!(fitting, runs = progress.runs));
        return;
    }
    let text = RichText::new(format!("{} {}", icon::TARGET, tr!(fit_action))).color(palette.on_accent);
    let is_ready =
        !session.data().unknowns.is_empty() && session.tracking().agreement().is_none_or(Result::is_ok);
    if ui
        .add_enabled(is_ready, Button::new(text).fill(palette.accent))
        .on_hover_text(tr!(fit_action_hint))
        .clicked()
    {
        requests.push(Request::Fit);
    }
    ui.add(Label::new(RichText::new(tr!(tick_the_unknowns)).weak()).truncate());
}

/// What stands in a fit's way, and what the last could not tell.
fn remarks(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    let (warning, ticked) = (Palette::of(ui.ctx()).warning, session.data().targets());
    let say =
        |ui: &mut Ui, text: &str| ui.add(Label::new(RichText::new(text).size(12.0).color(warning)).wrap());
    match session.tracking().agreement() {
        Some(Err(error)) => _ = say(ui, &tr!(cannot_compare, cause = error.to_string())),
        Some(Ok(agreement)) => agreement.notices.iter().for_each(|notice| _ = say(ui, inexactness(notice))),
        None => {}
    }
    let is_off =
        |target: &Target| target.field().ends_with("restitution") || target.field().ends_with("friction");
    if session.start().settings().mode() == Mode::Elastic && ticked.iter().any(is_off) {
        say(ui, tr!(unknown_is_off_in_elastic));
        if session.student().is_none() && ui.button(tr!(switch_to_inelastic)).clicked() {
            requests.command(Command::SwitchMode);
        }
    } else if ticked.iter().any(|&target| session.uncertainty(target).is_some_and(f64::is_infinite)) {
        say(ui, tr!(why_undetermined));
    }
    let agreement = session
        .tracking()
        .agreement()
        .and_then(|agreed| agreed.as_ref().ok())
        .filter(|_| !session.tracking().is_busy());
    if agreement.is_some_and(|it| it.misses_in_a_pattern)
        && ticked.iter().any(|&target| session.uncertainty(target).is_some())
    {
        say(ui, tr!(misses_in_a_pattern));
    }
}

/// A row for each likely one and each that is ticked. A student is offered what has a slider.
fn unknowns(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    let (data, start, old) = (session.data(), session.start(), session.data().targets());
    let mut listed = match session.student() {
        None => unknowns::likely(&data.series, start),
        Some(_) => super::sliders::live(session).map(|(_, _, target)| target).collect(),
    };
    listed.extend(old.iter().filter(|target| !listed.contains(target)).copied().collect::<Vec<_>>());
    let (reached, mut toggled) =
        (session.tracking().fit_progress().and_then(|progress| progress.values), None);
    Grid::new("unknowns").spacing([14.0, 0.0]).min_row_height(20.0).show(ui, |ui| {
        for target in listed {
            let (place, unit) = (old.iter().position(|&other| other == target), Unit::of(target.unit()));
            let (mut is_ticked, name) = (place.is_some(), shortened(&target_name(start, target)));
            if ui
                .add_enabled(is_ticked || old.len() < MAX_UNKNOWNS, Checkbox::new(&mut is_ticked, name))
                .changed()
            {
                toggled = Some(target);
            }
            let reached = place.zip(reached.as_ref()).and_then(|(place, values)| values.get(place).copied());
            let value = reached.or(target.get(start)).unwrap_or(f64::NAN);
            match session.uncertainty(target).filter(|_| reached.is_none()) {
                Some(error) if error.is_finite() => ui.strong(unit.with_error(value, error)),
                Some(_) => ui.colored_label(Palette::of(ui.ctx()).warning, tr!(undetermined)),
                None => ui.label(unit.text(value)),
            };
            ui.end_row();
        }
    });
    if session.student().is_none() && old.len() < MAX_UNKNOWNS {
        let menu = ui.menu_button(format!("{} {}", icon::PLUS, tr!(another_unknown)), |ui| {
            choosers::target(ui, session)
        });
        toggled = toggled.or(menu.inner.flatten().filter(|target| !old.contains(target)));
    }
    if let Some(target) = toggled {
        let others = old.iter().copied().filter(|&other| other != target && !other.conflicts_with(target));
        let unknowns = others.chain((!old.contains(&target)).then_some(target)).map(Named::Bound).collect();
        requests.edit(Some(Edit::Data(Data { unknowns, ..data.clone() })));
    }
}
