//! Reading a plot: zoom and pan, the values, the slope and the area over a span, and a fit.

use std::hash::{DefaultHasher, Hash, Hasher};

use egui::{
    Align, ComboBox, Label, Layout, PointerButton, Rect, RichText, ScrollArea, Shape, TextEdit, Ui, Vec2,
};
use egui_phosphor::regular as icon;
use egui_plot::{PlotPoint, PlotResponse, PlotUi};

use crate::app::instruments::experiments::choosers::shortened;
use crate::app::instruments::widgets;
use crate::app::theme::Palette;
use crate::lab::analysis::fit::{Fit, FitError, Model, Typed};
use crate::lab::analysis::span::{self, Span};
use crate::lab::scales::multiple::Multiple;
use crate::lab::scales::unit::{product, quotient};
use crate::number;
use crate::words::tr;

/// Of the figures under the plot, in points.
const FIGURES_HEIGHT: f32 = 70.0;
/// Of the figures beside a low and wide plot, in points.
const FIGURES_WIDTH: f32 = 300.0;
/// A fit takes no more of a curve's points than this.
const MOST_FITTED: usize = 1_000;
/// A curve that is still growing is fitted again after this many seconds.
const REFIT_EVERY: f64 = 0.4;
/// How much a point of the wheel magnifies, as an exponent.
const ZOOM_PER_POINT: f32 = 0.004;

/// A curve that can be read.
pub struct Curve {
    pub name: String,
    pub unit: &'static str,
    pub points: Vec<[f64; 2]>,
}

struct Fitted {
    /// Of the points.
    hash: u64,
    model: Result<Model, FitError>,
    /// On egui's clock, in s.
    made: f64,
    /// The least and the greatest x.
    ends: [f64; 2],
    fit: Result<Fit, FitError>,
}

#[derive(Default)]
pub struct Reader {
    /// While it is open, a drag marks a span.
    pub is_open: bool,
    is_zoomed: bool,
    /// The place of the curve that is read.
    curve: usize,
    /// Two values of x.
    span: Option<[f64; 2]>,
    model: Option<Model>,
    /// Set while a formula is fitted instead.
    typed: Option<String>,
    fitted: Option<Fitted>,
}

impl Reader {
    pub fn button(&mut self, ui: &mut Ui, is_small: bool) {
        let text =
            if is_small { icon::FUNCTION.to_owned() } else { format!("{} {}", icon::FUNCTION, tr!(read)) };
        let button = ui.add(egui::Button::new(text).selected(self.is_open));
        button.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, tr!(read_this_plot)));
        let hint = tr!(read_hint);
        self.is_open ^= button.on_hover_text(hint).clicked();
    }

    /// The row in which the curve and the fit are chosen.
    pub fn controls(&mut self, ui: &mut Ui, curves: &[Curve]) {
        self.curve = self.curve.min(curves.len().saturating_sub(1));
        if !self.is_open {
            return;
        }
        ui.horizontal_wrapped(|ui| {
            let name = |model: &Option<Model>| {
                model.as_ref().map_or(tr!(no_fit).to_owned(), |it| tr!(fit_of, model = it.name()))
            };
            let of_formula = tr!(fit_of, model = tr!(fit_typed));
            let chosen = if self.typed.is_some() { of_formula.clone() } else { name(&self.model) };
            ComboBox::from_id_salt("fit").width(130.0).height(260.0).selected_text(chosen).show_ui(
                ui,
                |ui| {
                    for model in [None].into_iter().chain(Model::BUILT_IN.map(Some)) {
                        if ui
                            .selectable_label(self.typed.is_none() && self.model == model, name(&model))
                            .clicked()
                        {
                            (self.model, self.typed) = (model, None);
                        }
                    }
                    if ui.selectable_label(self.typed.is_some(), of_formula).clicked() {
                        self.typed.get_or_insert_with(|| {
                            self.model.as_ref().unwrap_or(&Model::Line).formula().to_owned()
                        });
                    }
                },
            );
            if curves.len() > 1 {
                let list = ComboBox::from_id_salt("curve");
                list.show_index(ui, &mut self.curve, curves.len(), |place| shortened(&curves[place].name));
            }
            self.span.take_if(|_| ui.button(tr!(clear_the_span)).clicked());
            if let Some(text) = &mut self.typed {
                let field = TextEdit::singleline(text)
                    .char_limit(200)
                    .desired_width(FIGURES_WIDTH)
                    .margin(egui::vec2(6.0, 3.0));
                ui.allocate_ui(egui::vec2(FIGURES_WIDTH, ui.spacing().interact_size.y), |ui| {
                    ui.horizontal(|ui| {
                        let label = ui.label("y =").id;
                        ui.add(field).labelled_by(label).on_hover_text(tr!(fit_typed_hint));
                    })
                });
            }
        });
    }

    /// Writes the figures at the bottom or the side of `room`, and returns what is left for the plot.
    pub fn figures(&mut self, ui: &mut Ui, room: Rect, curves: &[Curve], x_unit: &'static str) -> Rect {
        let Some(curve) = curves.get(self.curve).filter(|_| self.is_open) else { return room };
        let (for_plot, for_figures) =
            if room.height() < 3.0 * FIGURES_HEIGHT && room.width() > 2.2 * FIGURES_WIDTH {
                widgets::split(room, room.width() - FIGURES_WIDTH)
            } else {
                widgets::split_below(room, (room.height() - FIGURES_HEIGHT).max(0.55 * room.height()))
            };
        self.refit(ui, curve);
        let palette = Palette::of(ui.ctx());
        let mut lines = match self.span.map(|[from, to]| Span::of(&curve.points, from, to)) {
            Some(Some(span)) => span_figures(span, x_unit, curve).map(|line| (line, palette.text)).to_vec(),
            Some(None) => vec![(tr!(empty_span).to_owned(), palette.weak_text)],
            None => vec![(tr!(how_to_read).to_owned(), palette.weak_text)],
        };
        match self.fitted.as_ref().map(|fitted| &fitted.fit) {
            Some(Ok(fit)) => {
                lines.extend(fit_figures(fit, x_unit, curve.unit).map(|line| (line, palette.accent)))
            }
            Some(Err(error)) => {
                lines.push((format!("{} {}. {error}", icon::WARNING, tr!(no_fit)), palette.warning))
            }
            None => {}
        }
        ScrollArea::vertical().id_salt("figures").min_scrolled_height(0.0).show(
            &mut widgets::part(ui, for_figures),
            |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                for (line, colour) in lines {
                    ui.add(Label::new(RichText::new(line).size(12.0).color(colour)).wrap());
                }
            },
        );
        for_plot
    }

    fn refit(&mut self, ui: &Ui, curve: &Curve) {
        let model = self
            .typed
            .as_deref()
            .map(|text| Typed::read(text).map(Model::Typed))
            .or(self.model.clone().map(Ok));
        self.fitted.take_if(|fitted| Some(&fitted.model) != model.as_ref());
        let Some(model) = model else { return };
        let [from, to] = self.span.unwrap_or([f64::MIN, f64::MAX]);
        let points = span::within(&curve.points, from, to);
        let points: Vec<_> =
            points.iter().copied().step_by(points.len().div_ceil(MOST_FITTED).max(1)).collect();
        let (mut hasher, now) = (DefaultHasher::new(), ui.input(|input| input.time));
        points.as_flattened().iter().for_each(|value| value.to_bits().hash(&mut hasher));
        match &self.fitted {
            Some(old) if old.hash == hasher.finish() => {}
            Some(old) if now - old.made < REFIT_EVERY => ui.ctx().request_repaint(),
            _ => {
                let ends =
                    [f64::min, f64::max].map(|pick| points.iter().map(|point| point[0]).fold(f64::NAN, pick));
                let fit = model.clone().and_then(|model| Fit::of(model, &points));
                self.fitted = Some(Fitted { hash: hasher.finish(), model, made: now, ends, fit });
            }
        }
    }

    /// Of the x axis, while it is zoomed; else all.
    pub fn x_range(&self, plot: &PlotUi<'_>) -> [f64; 2] {
        if self.is_zoomed {
            [plot.plot_bounds().min()[0], plot.plot_bounds().max()[0]]
        } else {
            [f64::MIN, f64::MAX]
        }
    }

    /// Zooms with the wheel and pans with the right or the middle button, as on the canvas.
    pub fn navigate(&mut self, plot: &mut PlotUi<'_>) {
        let response = plot.response().clone();
        if response.hovered() {
            let turn = plot.ctx().input_mut(|input| {
                // Or the dock would scroll too.
                input.smooth_scroll_delta = Vec2::ZERO;
                input.raw_scroll_delta.y
            });
            let (factor, bounds) = ((ZOOM_PER_POINT * turn).exp(), plot.plot_bounds());
            let sides = [(bounds.width(), bounds.center().x), (bounds.height(), bounds.center().y)];
            let stays_sane = sides.iter().all(|&(side, middle)| {
                if factor > 1.0 { side > 1e-9 * middle.abs().max(1e-60) } else { side < 1e90 }
            });
            if turn != 0.0 && stays_sane {
                plot.zoom_bounds_around_hovered(Vec2::splat(factor.clamp(0.25, 4.0)));
                self.is_zoomed = true;
            }
        }
        if response.dragged_by(PointerButton::Secondary) || response.dragged_by(PointerButton::Middle) {
            // egui's own shift is an `f32` of the plot's units, which may not hold it.
            let mut moved = *plot.transform();
            moved
                .translate_bounds((-f64::from(response.drag_delta().x), -f64::from(response.drag_delta().y)));
            plot.set_plot_bounds(*moved.bounds());
            self.is_zoomed = true;
        }
        if !self.is_zoomed {
            plot.set_auto_bounds(true);
        }
    }

    /// Follows a drag across a plot that has been shown, and draws the span and the fit over it.
    pub fn finish<R>(&mut self, ui: &mut Ui, PlotResponse { response, transform, .. }: &PlotResponse<R>) {
        let (frame, palette) = (*transform.frame(), Palette::of(ui.ctx()));
        if self.is_zoomed {
            let corner =
                egui::UiBuilder::new().max_rect(frame.shrink(4.0)).layout(Layout::right_to_left(Align::TOP));
            self.is_zoomed = !ui
                .new_child(corner)
                .small_button(format!("{} {}", icon::CORNERS_OUT, tr!(show_all)))
                .clicked();
        }
        if !self.is_open {
            return;
        }
        let ends = ui.input(|input| input.pointer.press_origin().zip(input.pointer.latest_pos()));
        if let Some((from, to)) = ends.filter(|_| response.dragged_by(PointerButton::Primary)) {
            self.span = Some([from, to].map(|at| transform.value_from_position(frame.clamp(at)).x));
        }
        let painter = ui.painter_at(frame);
        if let Some(span) = self.span {
            let [a, b] = span
                .map(|x| transform.position_from_point_x(x).clamp(frame.left() - 2.0, frame.right() + 2.0));
            let band = frame.with_min_x(a.min(b)).with_max_x(a.max(b));
            painter.rect_filled(band, 0.0, palette.accent.gamma_multiply(0.14));
            [a, b].into_iter().for_each(|x| _ = painter.vline(x, frame.y_range(), (1.0, palette.accent)));
        }
        if let Some(Fitted { fit: Ok(fit), ends: [least, most], .. }) = &self.fitted {
            let (from, to) = (least.max(transform.bounds().min()[0]), most.min(transform.bounds().max()[0]));
            let along =
                (0..=400).map(|share| from + (to - from) * f64::from(share) / 400.0).filter(|_| from < to);
            let points = along.map(|x| transform.position_from_point(&PlotPoint::new(x, fit.at(x))));
            let points: Vec<_> =
                points.filter(|at| at.is_finite()).map(|at| frame.expand(50.0).clamp(at)).collect();
            if points.len() > 1 {
                painter.extend(Shape::dashed_line(&points, (1.5, palette.text), 5.0, 4.0));
            }
        }
    }
}

fn amount(value: f64, unit: &str) -> String {
    format!("{}{}{unit}", number::short(value), if matches!(unit, "" | "°") { "" } else { " " })
}

/// The slope and the area are in the curve's own units, and the rest in what suits its size.
fn span_figures(Span { start, end, slope, area, mean }: Span, x: &'static str, curve: &Curve) -> [String; 2] {
    let size = |axis: usize| curve.points.iter().map(|point| point[axis].abs()).fold(0.0, f64::max);
    let (y, units) = (curve.unit, [Multiple::suiting(size(0), x), Multiple::suiting(size(1), curve.unit)]);
    let point = |at: [f64; 2]| tr!(point_of_curve, y = units[1].text(at[1]), x = units[0].text(at[0]));
    let (height, width) = (start[1].abs().max(end[1].abs()), (end[0] - start[0]).abs());
    let (slope, area) =
        (amount(number::beside(slope, height / width), &quotient(y, x)), amount(area, &product(y, x)));
    [
        tr!(span_ends, start = point(start), end = point(end)),
        tr!(span_figures, slope, area, mean = units[1].text(mean)),
    ]
}

fn fit_figures(fit: &Fit, x: &str, y: &str) -> [String; 2] {
    let terms: Vec<String> = fit
        .terms(x, y)
        .iter()
        .map(|term| format!("{} = {}", term.symbol, amount(term.value, &term.unit)))
        .collect();
    let residual = amount(number::rounded(fit.residual, 2), y);
    let (formula, r_squared) =
        (format!("y = {}", fit.model.formula()), number::with_decimal_mark(format!("{:.4}", fit.r_squared)));
    [tr!(fit_quality, formula, residual, r_squared), terms.join(&format!("{}  ", number::separator()))]
}
