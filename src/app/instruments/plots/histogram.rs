//! The histogram of speeds, under the Maxwell–Boltzmann curve.

use egui::{Grid, RichText, Ui};
use egui_plot::{Bar, BarChart, Line};

use super::graph::{self, Value};
use crate::app::instruments::widgets;
use crate::app::theme::Palette;
use crate::lab::Session;
use crate::lab::instruments::histogram::Histogram;
use crate::number;
use crate::words::tr;

const CURVE_POINTS: u32 = 120;

pub fn show(ui: &mut Ui, session: &Session) {
    let Some(histogram) = Histogram::of(session.world()) else {
        return widgets::placeholder(ui, tr!(nothing_moves));
    };
    let is_upright = widgets::is_upright(ui.max_rect());
    let (left, right) = if is_upright {
        widgets::split_below(ui.max_rect(), 66.0)
    } else {
        widgets::split(ui.max_rect(), 220.0)
    };
    let palette = Palette::of(ui.ctx());
    let (bar_colour, curve_colour) = (widgets::series(palette, 0), widgets::series(palette, 1));
    let words = &mut widgets::part(ui, left);
    if is_upright {
        (words.spacing_mut().interact_size.y, words.spacing_mut().item_spacing.y) = (18.0, 3.0);
    } else {
        words.add_space(6.0);
    }
    Grid::new("speeds").show(words, |ui| {
        let figures = [
            (tr!(bodies), histogram.bodies.to_string()),
            (tr!(mean_speed), format!("{} m/s", number::significant(histogram.mean_speed, 4))),
            (tr!(root_mean_square), format!("{} m/s", number::significant(histogram.rms_speed, 4))),
            (tr!(thermal_energy), format!("{} J", number::significant(histogram.thermal_energy, 4))),
        ];
        for (number, (name, figure)) in figures.into_iter().enumerate() {
            ui.colored_label(palette.weak_text, name);
            ui.label(figure);
            if !is_upright || number % 2 == 1 {
                ui.end_row();
            }
        }
    });
    words.add_space(if is_upright { 2.0 } else { 8.0 });
    let gap = if is_upright { ":  " } else { "\n" };
    let law = tr!(maxwell_boltzmann_law, gap);
    words.label(RichText::new(law).size(12.0).color(curve_colour));

    let (width, fastest) = (histogram.bin_width, histogram.bin_width * histogram.counts.len() as f64);
    let bar = |(bin, &count): (usize, &u32)| {
        Bar::new((bin as f64 + 0.5) * width, f64::from(count)).width(0.92 * width)
    };
    let bars = histogram
        .counts
        .iter()
        .enumerate()
        .map(bar)
        .map(|bar| bar.fill(bar_colour.gamma_multiply(0.55)))
        .collect();
    let speeds = (0..=CURVE_POINTS).map(|point| fastest * f64::from(point) / f64::from(CURVE_POINTS));
    let curve: Vec<[f64; 2]> = speeds.map(|speed| [speed, histogram.maxwell_boltzmann(speed)]).collect();
    // Room above the curve keeps the axis still while the bars flicker.
    let top = 1.5 * curve.iter().map(|point| point[1]).fold(0.0, f64::max);
    let plot = graph::plot(ui, "histogram", [1.0; 2])
        .include_y(top)
        .x_axis_label(tr!(speed_axis))
        .y_axis_label(tr!(bodies_axis));
    plot.show(&mut widgets::part(ui, right), |plot| {
        plot.bar_chart(BarChart::new(tr!(bodies), bars).color(bar_colour));
        plot.line(Line::new("Maxwell–Boltzmann", curve).color(curve_colour).width(2.5_f32));
        if let Some([speed, _]) = graph::hovered(plot) {
            let bin = ((speed / width) as usize).min(histogram.counts.len() - 1);
            let [from, middle, to] = [0.0, 0.5, 1.0].map(|share| (bin as f64 + share) * width);
            let value = |name: &str, count: f64, colour| Value {
                text: format!("{name} = {}", number::short(count)),
                colour,
                at: [middle, count],
            };
            let values = [
                value(tr!(bodies), f64::from(histogram.counts[bin]), bar_colour),
                value("Maxwell–Boltzmann", histogram.maxwell_boltzmann(middle), curve_colour),
            ];
            graph::read_out(
                plot,
                tr!(range_of_speeds, from = number::short(from), to = number::short(to)),
                &values,
            );
        }
    });
}
