//! What all of the lab's plots share: their axes, the read-out under the pointer, and the cursor that is tied to the timeline.

use std::ops::RangeInclusive;

use egui::{Color32, FontId, Id, RichText, TextStyle, Ui};
use egui_plot::{AxisHints, GridInput, GridMark, Plot, PlotUi, Points, VLine};

use crate::app::theme::Palette;
use crate::lab::Session;
use crate::lab::instruments::chart::Row;
use crate::number;

/// Beyond so many seconds of the window, an axis of time has no width.
pub const LATEST_TIME: f64 = 1e12;
/// egui fades a grid line by where its spacing, in points, lies in this range. A wide one keeps all faint.
const GRID_FADE: RangeInclusive<f32> = 1.0..=4000.0;
/// The least room between two marks on the x and the y axis, in points.
const MARK_SPACING: [f64; 2] = [80.0, 28.0];
/// A figure that is nearer than this to the top of its plot, in points, would be cut off.
const HEADROOM: f64 = 3.0;
const MOST_MARKS: usize = 64;
/// Values that differ by less than this share of their size are drawn as the level line that they are.
const FLAT: f64 = 1e-3;

/// A plot that shows all of its data, unless a `Reader` moves it. It makes the text in `ui` small, for the axes.
/// Each axis counts in a unit of one of the `sizes`.
pub fn plot<'a>(ui: &mut Ui, name: &str, sizes: [f64; 2]) -> Plot<'a> {
    ui.style_mut().text_styles.insert(TextStyle::Body, FontId::proportional(11.0));
    let figure = move |mark: GridMark, axis: usize| {
        let (value, step) = (mark.value / sizes[axis], number::rounded(mark.step_size / sizes[axis], 1));
        if (1e-6..1e5).contains(&step) { number::to_step(value, step) } else { number::short(value) }
    };
    Plot::new(("plot", name))
        .allow_zoom(false)
        .allow_drag(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .grid_spacing(GRID_FADE)
        .x_grid_spacer(move |input| marks(&input, MARK_SPACING[0], sizes[0]))
        .y_grid_spacer(move |input| y_marks(input, sizes[1]))
        // `marks` has left the room, so no figure needs to fade.
        .custom_x_axes(vec![AxisHints::new_x().label_spacing(0.0..=1.0)])
        .custom_y_axes(vec![AxisHints::new_y().label_spacing(0.0..=1.0)])
        .x_axis_formatter(move |mark, _| figure(mark, 0))
        .y_axis_formatter(move |mark, _| figure(mark, 1) + " ")
        .y_axis_min_width(32.0)
        .show_x(false)
        .show_y(false)
}

fn y_marks(mut input: GridInput, size: f64) -> Vec<GridMark> {
    input.bounds.1 -= HEADROOM * input.base_step_size / f64::from(*GRID_FADE.start());
    marks(&input, MARK_SPACING[1], size)
}

/// Round multiples of `size` at least `spacing` points apart, or closer if there would not be two.
fn marks(input: &GridInput, spacing: f64, size: f64) -> Vec<GridMark> {
    let widest = number::round_above(input.base_step_size / size * spacing / f64::from(*GRID_FADE.start()));
    let steps = std::iter::successors(Some(widest), |step| Some(number::round_above(step / 3.0)));
    let mut choices = steps.take(4).map(|step| multiples(input, step * size));
    choices.find(|marks| marks.len() >= 2).unwrap_or_default()
}

fn multiples(input: &GridInput, step_size: f64) -> Vec<GridMark> {
    let first = (input.bounds.0 / step_size).ceil();
    let values = (0..MOST_MARKS).map(|count| (first + count as f64) * step_size);
    values.take_while(|&value| value <= input.bounds.1).map(|value| GridMark { value, step_size }).collect()
}

/// One value of a read-out.
pub struct Value {
    pub text: String,
    pub colour: Color32,
    /// Where it is marked on the plot.
    pub at: [f64; 2],
}

/// Where the pointer is on the plot's axes, while it rests or drags there.
pub fn hovered(plot: &PlotUi<'_>) -> Option<[f64; 2]> {
    let is_there = plot.response().hovered() || plot.response().dragged();
    plot.pointer_coordinate().filter(|_| is_there).map(|at| [at.x, at.y])
}

/// The row whose x is nearest to `x`.
pub fn row_at<'a>(rows: impl Iterator<Item = Row<'a>>, x: f64) -> Option<Row<'a>> {
    rows.min_by(|a, b| (a.x - x).abs().total_cmp(&(b.x - x).abs()))
}

/// Marks values on their curves, and lists them beside the pointer.
pub fn read_out(plot: &mut PlotUi<'_>, title: String, values: &[Value]) {
    for value in values.iter().filter(|value| value.at.iter().all(|part| part.is_finite())) {
        plot.points(Points::new("", vec![value.at]).color(Palette::of(plot.ctx()).text).radius(4.5_f32));
        plot.points(Points::new("", vec![value.at]).color(value.colour).radius(3.0_f32));
    }
    egui::show_tooltip_at_pointer(plot.ctx(), plot.response().layer_id, Id::new("read-out"), |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.label(RichText::new(title).size(12.0));
        for value in values {
            ui.label(RichText::new(&value.text).size(12.0).color(value.colour));
        }
    });
}

/// Marks the present on a plot against time, and gives the step that the pointer asks for.
pub fn time_cursor(plot: &mut PlotUi<'_>, session: &Session) -> Option<u64> {
    let colour = Palette::of(plot.ctx()).text.gamma_multiply(0.7);
    plot.vline(VLine::new("", session.world().time()).color(colour).width(1.0_f32).allow_hover(false));
    let is_left = plot.ctx().input(|input| input.pointer.primary_down());
    let is_held = is_left && plot.response().is_pointer_button_down_on() || plot.response().clicked();
    plot.pointer_coordinate().filter(|_| is_held).map(|at| session.timeline().step_at(at.x))
}

/// The least and the greatest value, moved apart if only rounding lies between them.
pub fn range(values: impl Iterator<Item = f64>) -> [f64; 2] {
    let finite = values.filter(|value| value.is_finite());
    let [low, high] = finite
        .fold(None, |ends: Option<[f64; 2]>, value| {
            Some(ends.map_or([value; 2], |[low, high]| [low.min(value), high.max(value)]))
        })
        .unwrap_or_default();
    let size = size([low, high]);
    match size {
        0.0 => [-1.0, 1.0],
        _ if high - low < FLAT * size => [low - 0.1 * size, high + 0.1 * size],
        _ => [low, high],
    }
}

pub fn size([low, high]: [f64; 2]) -> f64 {
    low.abs().max(high.abs())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_figure_stands_where_the_top_of_the_plot_would_cut_it() {
        let highest =
            |top| y_marks(GridInput { bounds: (5.0, top), base_step_size: 0.25 }, 1.0).last().unwrap().value;
        assert_eq!([70.2, 71.0].map(highest), [60.0, 70.0]);
    }
}
