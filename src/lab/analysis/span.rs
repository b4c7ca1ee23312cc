//! Reads a curve between its points: the values, the slope and the area over a span.
//!
//! A curve is its points `[x, y]` in the order in which they were drawn, joined by straight lines. A point
//! that is not finite is a gap.

/// A curve between two values of x.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    /// Where the curve first is within the span.
    pub start: [f64; 2],
    /// Where it last is.
    pub end: [f64; 2],
    /// Of the straight line from `start` to `end`.
    pub slope: f64,
    /// ∫y·dx along the curve. Where x runs backward it counts against, as work does.
    pub area: f64,
    /// Of y, over x.
    pub mean: f64,
}

impl Span {
    /// `None` if no stretch of the curve lies between the two, which may come in either order.
    pub fn of(points: &[[f64; 2]], from: f64, to: f64) -> Option<Self> {
        let (least, most) = (from.min(to), from.max(to));
        let (mut ends, mut area, mut width, mut weighted) = (None, 0.0, 0.0, 0.0);
        for [a, b] in lines(points) {
            let [from, to] = [a[0], b[0]].map(|x| x.max(least).min(most));
            if from != to {
                let [first, last] = [from, to].map(|x| [x, along([a, b], x)]);
                let height = 0.5 * (first[1] + last[1]);
                area += height * (to - from);
                weighted += height * (to - from).abs();
                width += (to - from).abs();
                ends = Some((ends.map_or(first, |(start, _)| start), last));
            }
        }
        let (start, end) = ends?;
        Some(Self {
            start,
            end,
            slope: (end[1] - start[1]) / (end[0] - start[0]),
            area,
            mean: weighted / width,
        })
    }
}

/// The points whose x lies between the two.
pub fn within(points: &[[f64; 2]], from: f64, to: f64) -> Vec<[f64; 2]> {
    points
        .iter()
        .copied()
        .filter(|point| is_finite(point) && (from.min(to)..=from.max(to)).contains(&point[0]))
        .collect()
}

pub(super) fn is_finite(point: &[f64; 2]) -> bool {
    point[0].is_finite() && point[1].is_finite()
}

fn lines(points: &[[f64; 2]]) -> impl Iterator<Item = [[f64; 2]; 2]> {
    points.windows(2).map(|pair| [pair[0], pair[1]]).filter(|line| line.iter().all(is_finite))
}

/// The line's y at `x`.
fn along([a, b]: [[f64; 2]; 2], x: f64) -> f64 {
    if x == b[0] { b[1] } else { a[1] + (b[1] - a[1]) * (x - a[0]) / (b[0] - a[0]) }
}
