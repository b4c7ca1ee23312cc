//! Lines of equal height, by marching squares. They are evenly spaced in height, and brighter the higher.

use egui::{Color32, Painter, Pos2, Rect, vec2};

use crate::number;

/// In points.
const CELL: f32 = 11.0;
const MOST_CELLS: f32 = 128.0;
const MOST_LEVELS: u8 = 16;

/// The finite ones, in order.
pub fn sorted(values: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut values: Vec<f64> = values.filter(|value| value.is_finite()).collect();
    values.sort_unstable_by(f64::total_cmp);
    values
}

pub fn quantile(sorted: &[f64], share: f64) -> Option<f64> {
    sorted.get((share * sorted.len() as f64) as usize).copied()
}

/// `colour` is given a strength from 0 to 1.
pub fn draw(painter: &Painter, room: Rect, height: impl Fn(Pos2) -> f64, colour: impl Fn(f32) -> Color32) {
    let cells = (room.size() / CELL).ceil().min(vec2(MOST_CELLS, MOST_CELLS));
    let (columns, rows) = (cells.x as usize + 1, cells.y as usize + 1);
    let point =
        |at: usize| room.min + room.size() * vec2((at % columns) as f32, (at / columns) as f32) / cells;
    let heights: Vec<f64> = (0..columns * rows).map(|at| height(point(at))).collect();
    // Neither a pole nor a steep rim sets the spacing.
    let all = sorted(heights.iter().copied());
    let ranges =
        [(0.01, 0.75), (0.0, 0.9999)].map(|(low, high)| quantile(&all, low).zip(quantile(&all, high)));
    let Some((low, high)) = ranges.into_iter().flatten().find(|(low, high)| (high - low).is_normal()) else {
        return;
    };
    let step = number::round_above((high - low) / 10.0);
    let first = (low / step).floor() + 1.0;
    for corner in (0..columns * (rows - 1)).filter(|corner| corner % columns + 1 < columns) {
        let corners = [corner, corner + 1, corner + columns + 1, corner + columns];
        let levels = corners.map(|at| heights[at] / step - first);
        if !levels.iter().all(|level| level.is_finite()) {
            continue;
        }
        let [least, most] = [f64::min, f64::max].map(|pick| levels.into_iter().fold(levels[0], pick));
        for level in (least.ceil() as u8..MOST_LEVELS).map(f64::from).take_while(|&level| level < most) {
            let mut crossings = (0..4).filter_map(|from| {
                let (to, here) = ((from + 1) % 4, levels[from]);
                let share = ((level - here) / (levels[to] - here)) as f32;
                ((here > level) != (levels[to] > level))
                    .then(|| point(corners[from]).lerp(point(corners[to]), share))
            });
            let strength = 0.2 + 0.25 * level as f32 / f32::from(MOST_LEVELS);
            while let Some((from, to)) = crossings.next().zip(crossings.next()) {
                painter.line_segment([from, to], (1.0, colour(strength)));
            }
        }
    }
}
