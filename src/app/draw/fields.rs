//! Water, the pattern of the uniform fields, and the signs of charges.

use egui::{Color32, Painter, Pos2, Rect, Stroke, Vec2, vec2};
use glam::DVec2;

use super::arrow;
use super::canvas_view::CanvasView;
use super::grid::Grid;
use crate::app::theme::SERIES;
use crate::scene::naming::Who;

const WATER: Color32 = Color32::from_rgb(0x2f, 0x8f, 0xe0);
const POSITIVE: Color32 = Color32::from_rgb(0xd4, 0x35, 0x2c);
const NEGATIVE: Color32 = Color32::from_rgb(0x1f, 0x55, 0xc8);
/// The most marks of a field along each axis, and the most signs.
const MOST_MARKS: usize = 64;
const MOST_SIGNS: usize = 2_000;
/// Of a charge's sign, in points: a smaller one could not be read.
const SIGN_RADII: [f32; 2] = [2.5, 8.0];

/// The part of the canvas that is within the walls.
pub fn room(canvas_view: CanvasView) -> Rect {
    let (canvas, walls) = (canvas_view.camera.viewport(), canvas_view.session.world().settings().walls());
    walls.map_or(canvas, |walls| canvas_view.camera.box_to_screen(walls).intersect(canvas))
}

/// Over the bodies, so that it tints what is under water.
pub fn draw_water(painter: &Painter, canvas_view: CanvasView) {
    let Some(water) = canvas_view.session.world().settings().water() else { return };
    let (room, surface) = (room(canvas_view), canvas_view.camera.to_screen(DVec2::Y * water.level).y);
    let wet = room.with_min_y(surface.max(room.top()));
    if wet.is_positive() {
        painter.rect_filled(wet, 0.0, WATER.gamma_multiply(0.24));
        if surface >= room.top() {
            painter.hline(room.x_range(), surface, (2.0, WATER));
        }
    }
}

/// Arrows for the electric field; for the magnetic one, dots if it points out of the screen, or crosses.
pub fn draw_pattern(painter: &Painter, canvas_view: CanvasView) {
    let (settings, secrets) = (canvas_view.session.world().settings(), canvas_view.session.secrets());
    let faint = |colour: Color32| canvas_view.palette.room.lerp_to_gamma(colour, 0.36);
    if let Some(way) = settings.electric().try_normalize().filter(|_| !secrets.hides(Who::World, "electric"))
    {
        let along = 26.0 * vec2(way.x as f32, -way.y as f32);
        lattice(canvas_view, 0.25)
            .for_each(|at| arrow::plain(painter, at - 0.5 * along, along, 1.2, faint(SERIES[1])));
    }
    if settings.magnetic() != 0.0 && !secrets.hides(Who::World, "magnetic") {
        let stroke = Stroke::new(1.2_f32, faint(SERIES[2]));
        for at in lattice(canvas_view, 0.75) {
            painter.circle_stroke(at, 6.5, stroke);
            if settings.magnetic() > 0.0 {
                painter.circle_filled(at, 1.8, stroke.color);
            } else {
                cross(painter, at, Vec2::splat(3.2), stroke);
            }
        }
    }
}

/// Points of the room that keep to the grid, `phase` of their spacing off its lines.
pub fn lattice(canvas_view: CanvasView, phase: f64) -> impl Iterator<Item = Pos2> {
    let (room, spacing) = (room(canvas_view).shrink(12.0), 2.0 * Grid::of(canvas_view.camera).major);
    let [low, high] =
        [room.left_bottom(), room.right_top()].map(|at| canvas_view.camera.to_world(at) / spacing - phase);
    let line = move |axis: usize| {
        let counts = (low[axis].ceil() as i64..=high[axis].floor() as i64).take(MOST_MARKS);
        counts.map(move |count| (count as f64 + phase) * spacing)
    };
    line(0).flat_map(move |x| line(1).map(move |y| canvas_view.camera.to_screen(DVec2::new(x, y))))
}

fn cross(painter: &Painter, at: Pos2, arm: Vec2, stroke: Stroke) {
    for arm in [arm, arm.rot90()] {
        painter.line_segment([at - arm, at + arm], stroke);
    }
}

pub fn draw_charges(painter: &Painter, canvas_view: CanvasView) {
    let charged = canvas_view.bodies_in_view().filter(|(_, body, _)| body.charge() != 0.0);
    for (id, body, pose) in charged.take(MOST_SIGNS) {
        let radius = (0.75 * canvas_view.camera.points(body.reach())).min(SIGN_RADII[1]);
        if radius < SIGN_RADII[0] || canvas_view.session.secrets().hides(Who::Body(id), "charge") {
            continue;
        }
        let (at, arm) = (canvas_view.camera.to_screen(pose.position), vec2(0.6 * radius, 0.0));
        let stroke = Stroke::new((0.25 * radius).max(1.0), Color32::WHITE);
        if body.charge() > 0.0 {
            painter.circle_filled(at, radius, POSITIVE);
            cross(painter, at, arm, stroke);
        } else {
            painter.circle_filled(at, radius, NEGATIVE);
            painter.line_segment([at - arm, at + arm], stroke);
        }
    }
}
