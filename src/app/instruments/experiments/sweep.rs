//! The sweep: its form, its progress, and the plot that its runs fill.

use egui::{Align, Button, ComboBox, Layout, ProgressBar, RichText, ScrollArea, Ui};
use egui_phosphor::regular as icon;
use egui_plot::{HLine, Line, LineStyle, MarkerShape, PlotPoint, Points};

use super::choosers::shortened;
use super::form;
use crate::app::chrome::notice::inexactness;
use crate::app::instruments::amount::Unit;
use crate::app::instruments::export::export_button;
use crate::app::instruments::plots::graph::{self, Value};
use crate::app::instruments::plots::reader::{Curve, Reader};
use crate::app::instruments::widgets;
use crate::app::requests::{Request, Requests};
use crate::app::theme::Palette;
use crate::lab::analysis::export::runs_csv;
use crate::lab::experiments::study::Study;
use crate::lab::names::target_name;
use crate::lab::{Edit, Session, gauge_name, gauge_unit};
use crate::scene::sections::results::RunRecord;
use crate::scene::view::{Goal, Question};
use crate::words::tr;

/// Of the form, where it stands beside the plot, in points.
const FORM_WIDTH: f32 = 450.0;
/// How near the pointer has to be to a point, in points.
const REACH: f32 = 24.0;
/// A curve of more runs is only a line.
const MOST_DOTS: usize = 150;
/// No more answers are listed.
const MOST_ANSWERS: usize = 8;

#[derive(Default)]
pub struct SweepPanel {
    /// The place of the measure that is plotted.
    measure: usize,
    /// The run that was last opened.
    opened: Option<usize>,
    reader: Reader,
}

impl SweepPanel {
    /// Call in every pass, so that a sweep or a fit goes on while another instrument is open.
    pub fn poll(&mut self, context: &egui::Context, session: &Session) {
        if session.findings().study().is_some_and(Study::is_running) || session.tracking().is_busy() {
            context.request_repaint();
        }
    }

    pub fn show(&mut self, ui: &mut Ui, session: &Session, requests: &mut Requests) {
        let whole = ui.max_rect();
        let is_upright = whole.width() < FORM_WIDTH + 330.0;
        let (left, right) = widgets::split(whole, FORM_WIDTH);
        let form = &mut widgets::part(ui, if is_upright { whole } else { left });
        form.spacing_mut().item_spacing.y = 4.0;
        // The form gives its room to the figures.
        if !(is_upright && self.reader.is_open && session.findings().current_study().is_some()) {
            let most = if is_upright { 0.4 * whole.height() } else { whole.height() - 32.0 };
            ScrollArea::vertical().id_salt("sweep").min_scrolled_height(0.0).max_height(most).show(
                form,
                |ui| {
                    let mut changed = session.view().experiment.clone();
                    form::vary(ui, session, &mut changed);
                    form::measures(ui, session, &mut changed, requests);
                    form::goal(ui, session, &mut changed);
                    requests
                        .edit((changed != session.view().experiment).then_some(Edit::Experiment(changed)));
                },
            );
        }
        let is_open = |question: &&Question| session.answer(question).number.is_none();
        let mut unpredicted =
            session.view().questions.iter().filter(is_open).filter_map(Question::prediction);
        if session.student().is_some()
            && unpredicted.any(|of| session.view().experiment.measures.contains(&of.measure))
        {
            form.colored_label(Palette::of(form.ctx()).warning, tr!(predict_before_sweep));
        }
        let wants_picture = form.horizontal(|ui| self.buttons(ui, session, requests)).inner;
        let room = if is_upright { whole.with_min_y(form.min_rect().bottom() + 6.0) } else { right };
        let ui = &mut widgets::part(ui, room);
        let Some(study) = session.findings().current_study() else {
            let how =
                if session.findings().study().is_some() { tr!(sweep_is_outdated) } else { tr!(how_to_sweep) };
            return widgets::placeholder(ui, how);
        };
        let curves = curves(study, session, self.measure);
        self.reader.controls(ui, &curves);
        let room = ui.available_rect_before_wrap();
        if wants_picture {
            requests.plot_picture(room);
        }
        let run = Results { study, measure: self.measure, opened: self.opened }.show(
            ui,
            session,
            &curves,
            &mut self.reader,
        );
        if let Some(run) = run {
            requests.push(Request::OpenRun(run));
            self.opened = Some(run);
        }
    }

    /// Returns whether the user asks for a picture.
    fn buttons(&mut self, ui: &mut Ui, session: &Session, requests: &mut Requests) -> bool {
        let (palette, experiment) = (Palette::of(ui.ctx()), &session.view().experiment);
        if let Some(study) = session.findings().study().filter(|study| study.is_running()) {
            if ui.button(tr!(cancel)).clicked() {
                requests.push(Request::CancelSweep);
            }
            let (done, runs) = (study.record().runs.len(), study.planned_runs());
            let text = if done < runs { tr!(runs_done, done, runs) } else { tr!(solving).to_owned() };
            ui.add(ProgressBar::new(done as f32 / runs as f32).animate(done == runs).text(text));
            return false;
        }
        let action = if experiment.goal.is_some() && experiment.vary.len() == 1 {
            tr!(solve)
        } else {
            tr!(run_the_sweep)
        };
        let text = RichText::new(format!("{} {action}", icon::PLAY)).color(palette.on_accent);
        let is_ready = !experiment.vary.is_empty() && !experiment.measures.is_empty();
        let run = ui.add_enabled(is_ready, Button::new(text).fill(palette.accent));
        if run.on_disabled_hover_text(tr!(sweep_not_ready)).clicked() {
            *self = Self::default();
            requests.push(Request::RunSweep);
        }
        let Some(study) = session.findings().study() else { return false };
        let (gauges, world) = (study.gauges(), session.world());
        let right = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if export_button(ui, tr!(export_runs)) {
                // What changes fastest comes last, as in `carom sweep`.
                let targets: Vec<_> = study.targets().into_iter().rev().collect();
                let row = |run: &RunRecord| {
                    let values = run.values.iter().copied().rev().chain([run.time.unwrap_or(f64::NAN)]);
                    values.chain(run.measures.iter().copied()).collect()
                };
                let rows = study.record().runs.iter().chain(study.solutions()).map(row);
                requests.export("sweep.csv", runs_csv(&targets, &gauges, &[], world, rows));
            }
            if session.findings().current_study().is_none() {
                return false;
            }
            let wants_picture = widgets::icon_button(ui, icon::CAMERA, tr!(picture_of_plot));
            self.reader.button(ui, false);
            if gauges.len() > 1 {
                let list = ComboBox::from_id_salt("measure").width(ui.available_width()).truncate();
                list.show_index(ui, &mut self.measure, gauges.len(), |place| {
                    gauge_name(world, &gauges[place])
                });
            }
            wants_picture
        });
        right.inner
    }
}

/// Those of the x and the y axis.
fn units(study: &Study, session: &Session, measure: usize) -> [Unit; 2] {
    let (axis, runs) = (study.x_axis(), &study.record().runs);
    let greatest = runs.iter().map(|run| run.measures[measure].abs()).fold(0.0, f64::max);
    [
        (study.targets()[0].unit(), graph::size([axis.from, axis.to])),
        (gauge_unit(&study.gauges()[measure]), greatest),
    ]
    .map(|(si, size)| Unit::in_multiple(si, |si| session.proportions().multiple(size, si)))
}

/// In the units that are shown.
fn curves(study: &Study, session: &Session, measure: usize) -> Vec<Curve> {
    let targets = study.targets();
    let [x_unit, y_unit] = units(study, session, measure);
    let point = |run: &RunRecord| [x_unit.shown(run.values[0]), y_unit.shown(run.measures[measure])];
    let curve = |runs: &[RunRecord]| Curve {
        name: targets.get(1).map_or_else(String::new, |&family| {
            let name = shortened(&target_name(session.world(), family));
            format!("{name} = {}", Unit::of(family.unit()).text(runs[0].values[1]))
        }),
        unit: y_unit.symbol,
        points: runs.iter().map(point).collect(),
    };
    study.curves().map(curve).collect()
}

struct Results<'a> {
    study: &'a Study,
    measure: usize,
    opened: Option<usize>,
}

impl Results<'_> {
    /// Returns the run that the user asks to open.
    fn show(&self, ui: &mut Ui, session: &Session, curves: &[Curve], reader: &mut Reader) -> Option<usize> {
        let (palette, world, axis) = (Palette::of(ui.ctx()), session.world(), self.study.x_axis());
        let (target, gauge) = (self.study.targets()[0], &self.study.gauges()[self.measure]);
        let [x_unit, y_unit] = units(self.study, session, self.measure);
        let (x_name, y_name) = (target_name(world, target), gauge_name(world, gauge));
        let chosen = self.summary(ui, curves, [x_unit, y_unit]);
        ui.add_space(3.0);
        let room = reader.figures(ui, ui.available_rect_before_wrap(), curves, x_unit.symbol);
        let ui = &mut widgets::part(ui, room);

        let [low, high] = graph::range(curves.iter().flat_map(|curve| &curve.points).map(|point| point[1]));
        let [left, right] = graph::range([axis.from, axis.to].into_iter().map(|end| x_unit.shown(end)));
        let plot = graph::plot(ui, "sweep", [1.0; 2]).min_size(egui::Vec2::splat(24.0));
        let plot = plot.include_x(left).include_x(right).include_y(low).include_y(high);
        let plot = plot.x_axis_label(x_unit.title(&x_name)).y_axis_label(y_unit.title(&y_name));
        let shown = plot.show(ui, |plot| {
            reader.navigate(plot);
            for (number, Curve { points, .. }) in curves.iter().enumerate() {
                let colour = widgets::series(palette, number);
                for stretch in points.split(|point| !point[1].is_finite()).map(<[_]>::to_vec) {
                    let is_dotted = axis.count <= MOST_DOTS || stretch.len() == 1;
                    plot.points(
                        Points::new("", if is_dotted { stretch.clone() } else { Vec::new() })
                            .color(colour)
                            .radius(2.75_f32),
                    );
                    plot.line(Line::new("", stretch).color(colour).width(1.5_f32));
                }
            }
            if let Some(Goal::Value(wanted)) =
                self.study.record().experiment.goal.filter(|_| self.measure == 0)
            {
                plot.hline(
                    HLine::new("", y_unit.shown(wanted))
                        .color(palette.weak_text)
                        .style(LineStyle::dashed_loose()),
                );
            }
            let answer =
                |run: &RunRecord| [x_unit.shown(run.values[0]), y_unit.shown(run.measures[self.measure])];
            let answers: Vec<[f64; 2]> =
                self.study.solutions().iter().map(answer).filter(|at| at[1].is_finite()).collect();
            plot.points(
                Points::new("", answers).shape(MarkerShape::Diamond).color(palette.text).radius(6.0_f32),
            );
            // The points are in the order of the runs.
            let runs =
                curves.iter().flat_map(|curve| &curve.points).enumerate().filter(|run| run.1[1].is_finite());
            if let Some((_, &at)) = runs.clone().find(|run| Some(run.0) == self.opened) {
                plot.points(Points::new("", vec![at]).color(palette.text).filled(false).radius(7.0_f32));
            }
            let on_screen = |&[x, y]: &[f64; 2]| plot.screen_from_plot(PlotPoint::new(x, y));
            let pointer = on_screen(&graph::hovered(plot)?);
            let near =
                runs.map(|(run, at)| (run, *at, on_screen(at).distance(pointer))).filter(|it| it.2 < REACH);
            let (run, at, _) = near.min_by(|a, b| a.2.total_cmp(&b.2))?;
            let number = run / axis.count;
            let value = |text: String| Value { text, colour: widgets::series(palette, number), at };
            let lines = [
                curves[number].name.clone(),
                format!("{y_name} = {}", y_unit.text(y_unit.si(at[1]))),
                tr!(click_to_open_run).to_owned(),
            ];
            let values: Vec<Value> = lines.into_iter().filter(|line| !line.is_empty()).map(value).collect();
            graph::read_out(plot, format!("{x_name} = {}", x_unit.text(x_unit.si(at[0]))), &values);
            plot.response().clicked().then_some(run)
        });
        reader.finish(ui, &shown);
        chosen.or(shown.inner)
    }

    /// The legend, the answers or else the greatest value, and what went wrong. Returns the run that was clicked.
    fn summary(&self, ui: &mut Ui, curves: &[Curve], [x_unit, y_unit]: [Unit; 2]) -> Option<usize> {
        let (palette, runs, mut chosen) = (Palette::of(ui.ctx()), &self.study.record().runs, None);
        ui.spacing_mut().item_spacing = egui::vec2(10.0, 1.0);
        ui.spacing_mut().interact_size.y = 15.0;
        ui.horizontal_wrapped(|ui| {
            if let Some(answers) = &self.study.record().solutions {
                for (place, answer) in answers.iter().enumerate().take(MOST_ANSWERS) {
                    let (y, x) =
                        (y_unit.text(answer.measures[self.measure]), x_unit.precise(answer.values[0]));
                    let link =
                        ui.link(RichText::new(format!("{} {}", icon::TARGET, tr!(solution, y, x))).strong());
                    chosen = link
                        .on_hover_text(tr!(open_that_run))
                        .clicked()
                        .then_some(runs.len() + place)
                        .or(chosen);
                }
                match answers.len() {
                    0 => _ = ui.colored_label(palette.warning, tr!(no_solution)),
                    count if count > MOST_ANSWERS => {
                        _ = ui.weak(tr!(more_solutions, count = count - MOST_ANSWERS))
                    }
                    _ => {}
                }
            } else if let Some((run, best)) = self.study.greatest(self.measure) {
                let (y, x) = (y_unit.text(best.measures[self.measure]), x_unit.text(best.values[0]));
                let link = ui.link(RichText::new(tr!(greatest_at, y, x)).size(12.0));
                chosen = link.on_hover_text(tr!(open_that_run)).clicked().then_some(run);
            }
            let mut say = |text: String, colour| {
                ui.add(egui::Label::new(RichText::new(text).size(11.5).color(colour)).extend())
            };
            for (number, curve) in curves.iter().enumerate().filter(|(_, curve)| !curve.name.is_empty()) {
                let name = if number == 0 {
                    &curve.name
                } else {
                    curve.name.rsplit(" = ").next().unwrap_or_default()
                };
                say(format!("● {name}"), widgets::series(palette, number));
            }
            let missing = runs.iter().filter(|run| run.measures[self.measure].is_nan()).count();
            if missing > 0 {
                let (count, lacks_impact) = (runs.len(), runs.iter().any(|run| run.time.is_none()));
                let text = if lacks_impact {
                    tr!(runs_without_impact, missing, count)
                } else {
                    tr!(runs_without_value, missing, count)
                };
                say(text, palette.warning);
            }
            if let Some((inexact, notice)) = &self.study.record().inexact {
                say(tr!(runs_not_exact, inexact = *inexact, count = runs.len()), palette.warning)
                    .on_hover_text(inexactness(notice));
            }
        });
        chosen
    }
}
