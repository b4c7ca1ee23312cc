//! What lies behind the bodies: the room, its walls, and a grid.

use egui::{Align2, Color32, FontId, Painter, Rect, Stroke, StrokeKind, pos2};
use glam::DVec2;

use super::canvas_view::CanvasView;
use super::pictures;
use crate::app::camera::Camera;
use crate::lab::scales::multiple::Multiple;
use crate::number;

/// Numbered lines are at least this far apart, in points.
const LEAST_SPACING: f32 = 44.0;
/// In points.
const WALL_THICKNESS: f32 = 5.0;

/// The spacing of the grid at one zoom.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    /// Between numbered lines, in m.
    pub major: f64,
    /// Between the fine lines, which the pointer snaps to, in m.
    pub minor: f64,
    /// What its lines are numbered in.
    unit: Multiple,
}

impl Grid {
    pub fn of(camera: &Camera) -> Self {
        let unit = Multiple::suiting(2.0 * camera.metres(LEAST_SPACING), "m");
        let units = number::round_above(camera.metres(LEAST_SPACING) / unit.size);
        let (major, leading) =
            (units * unit.size, (units / number::power_of_ten_below(units * 1.001)).round());
        Self { major, minor: major / if leading == 5.0 { 5.0 } else { 2.0 * leading }, unit }
    }

    /// Such as `x 1.25 m, y 0.50 m`, as fine as `grain` m.
    pub fn coordinates(self, point: DVec2, grain: f64) -> String {
        let ([x, y], unit) = (point.to_array().map(|part| self.unit.to_grain(part, grain)), self.unit.symbol);
        format!("x {x} {unit}{} y {y} {unit}", number::separator())
    }

    pub(super) fn draw_room(self, painter: &Painter, canvas_view: CanvasView) {
        let (camera, palette, canvas) =
            (canvas_view.camera, canvas_view.palette, canvas_view.camera.viewport());
        let walls = canvas_view.session.world().settings().walls().map(|walls| camera.box_to_screen(walls));
        let room = walls.unwrap_or(canvas).intersect(canvas);
        // In strips, since filling the same pixels twice is what slows a renderer without a GPU.
        for strip in [canvas.with_max_y(room.top()), canvas.with_min_y(room.bottom())] {
            painter.rect_filled(strip.expand(1.0), 0.0, palette.outside);
        }
        for strip in [canvas.with_max_x(room.left()), canvas.with_min_x(room.right())] {
            painter.rect_filled(strip.expand(1.0), 0.0, palette.outside);
        }
        if room.is_positive() {
            painter.rect_filled(room.expand(1.0), 0.0, palette.room);
            let ink = |share: f32| palette.room.lerp_to_gamma(palette.text, share);
            draw_lines(painter, camera, room, self.minor, ink(0.04));
            draw_lines(painter, camera, room, self.major, ink(0.1));
            draw_lines(painter, camera, room, f64::MAX, ink(0.2));
        }
        let backdrop = canvas_view.session.view().backdrop.as_ref();
        painter.extend(backdrop.and_then(|backdrop| pictures::backdrop(painter.ctx(), backdrop, camera)));
        if let Some(walls) = walls {
            painter.rect_stroke(walls, 0.0, Stroke::new(WALL_THICKNESS, palette.wall), StrokeKind::Outside);
        }
    }

    /// Numbers the lines along the floor and the left wall, or along the canvas's edges.
    pub(super) fn draw_labels(self, painter: &Painter, canvas_view: CanvasView) {
        let (camera, canvas) = (canvas_view.camera, canvas_view.camera.viewport());
        let walls = canvas_view.session.world().settings().walls().map(|walls| camera.box_to_screen(walls));
        let room = walls.filter(|walls| walls.intersects(canvas) && walls.size().min_elem() > LEAST_SPACING);
        let room = room.unwrap_or(canvas);
        let lines = |axis| line_positions(camera, room.intersect(canvas).expand(1.0), axis, self.major);
        let label = |at, align, text: String| {
            painter.text(at, align, text, FontId::proportional(10.5), canvas_view.palette.weak_text);
        };
        let number = |value| self.unit.to_grain(value, self.major);

        let widest = lines(0).map(|(value, _)| number(value).chars().count()).max().unwrap_or(0);
        let stride = (7.0 * (widest + 3) as f32 / camera.points(self.major)).ceil().max(1.0);
        let foot = (room.bottom() + WALL_THICKNESS + 4.0).min(canvas.bottom() - 16.0);
        let numbered = lines(0).filter(|(value, x)| {
            (value / self.major).round() % f64::from(stride) == 0.0
                && canvas.shrink(24.0).x_range().contains(*x)
        });
        let mut numbered = numbered.peekable();
        while let Some((value, x)) = numbered.next() {
            let unit =
                if numbered.peek().is_none() { format!(" {}", self.unit.symbol) } else { String::new() };
            label(pos2(x, foot), Align2::CENTER_TOP, number(value) + &unit);
        }
        for (value, y) in lines(1).filter(|(_, y)| (canvas.top() + 8.0..canvas.bottom() - 22.0).contains(y)) {
            let (text, beside_wall) = (number(value), room.left() - WALL_THICKNESS - 5.0);
            if beside_wall - 7.0 * text.chars().count() as f32 > canvas.left() {
                label(pos2(beside_wall, y), Align2::RIGHT_CENTER, text);
            } else {
                label(pos2(canvas.left() + 5.0, y), Align2::LEFT_CENTER, text);
            }
        }
    }
}

/// The multiples of `step` m along an axis that cross `area`, each with its place on the screen.
fn line_positions(camera: &Camera, area: Rect, axis: usize, step: f64) -> impl Iterator<Item = (f64, f32)> {
    let [low, high] =
        [area.left_bottom(), area.right_top()].map(|corner| camera.to_world(corner)[axis] / step);
    // At the very limits of zoom and distance, `f64` no longer tells lines apart.
    (low.ceil() as i64..=high.floor() as i64).take(1000).map(move |count| {
        let value = count as f64 * step;
        (value, camera.to_screen(DVec2::splat(value))[axis])
    })
}

fn draw_lines(painter: &Painter, camera: &Camera, room: Rect, step: f64, colour: Color32) {
    let stroke = Stroke::new(1.0_f32, colour);
    for (_, x) in line_positions(camera, room, 0, step) {
        painter.vline(x, room.y_range(), stroke);
    }
    for (_, y) in line_positions(camera, room, 1, step) {
        painter.hline(room.x_range(), y, stroke);
    }
}
