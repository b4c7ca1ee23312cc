//! Measured data as points of a plot.

use egui::Color32;
use egui_plot::Points;

use crate::lab::Session;
use crate::scene::view::{Probe, Quantity};

/// More points than this would only hide each other.
pub const MOST_DOTS: usize = 1_500;
/// Every time.
pub const ALL: [f64; 2] = [f64::MIN, f64::MAX];

/// Those within a `span` of the clock, in s, if `y` is measured, and `x` is too or is the time.
pub fn points(session: &Session, x: &Probe, y: &Probe, span: [f64; 2]) -> Option<Vec<[f64; 2]>> {
    let ((series, shift), began) = (session.series_of(y)?, session.start().time());
    let sample = series.points.sample(span.map(|time| time - began), MOST_DOTS);
    if x.quantity == Quantity::Time {
        return Some(sample.map(|[time, value]| [began + time, value + shift]).collect());
    }
    let (across, x_shift) = session.series_of(x)?;
    Some(
        sample.filter_map(|[time, value]| Some([across.points.at(time)? + x_shift, value + shift])).collect(),
    )
}

/// The more there are, the smaller.
pub fn dots<'a>(points: Vec<[f64; 2]>, colour: Color32) -> Points<'a> {
    let radius: f32 = if points.len() > 300 { 1.25 } else { 2.25 };
    Points::new("", points).color(colour).radius(radius)
}
