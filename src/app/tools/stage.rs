//! What a tool works with: the scene as it is seen, the pointer, snapping, and a pen for previews.

use std::f64::consts::{FRAC_PI_2, PI};

use egui::{Align2, Color32, FontId, Painter, Pos2, Stroke, vec2};
use glam::DVec2;

use crate::app::camera::Camera;
use crate::app::draw::{self, CanvasView, Grid, LinkOutline, Part};
use crate::app::requests::Requests;
use crate::app::theme::Palette;
use crate::geometry::Pose;
use crate::lab::Session;
use crate::lab::scales::multiple::{Multiple, amount};
use crate::number;
use crate::physics::Body;
use crate::words::tr;

/// Round angles are multiples of this, in radians.
const ROUND_ANGLE: f64 = PI / 12.0;
/// How near, in points, a point has to be to line up with another.
const ALIGNING: f32 = 8.0;
/// How far the pointer may stray, in points, for a press to be a click.
pub const CLICK_SLOP: f32 = 4.0;
/// The longest time from one click to the next of a double click, in s.
const DOUBLE_CLICK: f64 = 0.5;

#[derive(Clone, Copy, Debug, Default)]
pub struct Pointer {
    pub screen: Pos2,
    /// In m.
    pub world: DVec2,
    /// The button is down, and the pointer has left the place where it went down.
    pub has_moved: bool,
    pub shift: bool,
    /// Whether it keeps to the grid and to round angles.
    pub snaps: bool,
    /// Whether bodies are seated on surfaces, and lined up with each other.
    pub seats: bool,
    /// On egui's clock, in s.
    pub time: f64,
}

impl Pointer {
    /// Whether a click now makes a double click of that earlier one.
    pub fn doubles(self, first: Self) -> bool {
        self.time - first.time < DOUBLE_CLICK && first.screen.distance(self.screen) < 2.0 * CLICK_SLOP
    }
}

pub struct Stage<'a> {
    pub session: &'a Session,
    /// What it asks for shows in the session from the next pass on.
    pub requests: &'a mut Requests,
    pub camera: &'a Camera,
    /// Of each body as it is drawn, in the world's order.
    pub poses: &'a [Pose],
    pub palette: &'a Palette,
    pub pointer: Pointer,
}

impl Stage<'_> {
    pub fn canvas_view(&self) -> CanvasView<'_> {
        CanvasView { session: self.session, poses: self.poses, camera: self.camera, palette: self.palette }
    }

    /// What lengths are rounded to, in m: the grid, or else a decimal that is finer than a point.
    pub fn grain(&self) -> f64 {
        if self.pointer.snaps {
            Grid::of(self.camera).minor
        } else {
            number::power_of_ten_below(self.camera.metres(1.0))
        }
    }

    pub fn snap(&self, point: DVec2) -> DVec2 {
        DVec2::from(point.to_array().map(|coordinate| number::nearest_multiple(coordinate, self.grain())))
    }

    /// The velocity, in m/s, of an arrow that covers `arrow` m in `seconds`. It is rounded as finely as
    /// the pointer can tell at that scale, and with snapping to about a quarter of a square of the grid.
    pub fn snap_velocity(&self, arrow: DVec2, seconds: f64) -> DVec2 {
        let step = if self.pointer.snaps {
            number::round_above(0.25 * self.grain() / seconds)
        } else {
            number::power_of_ten_below(self.camera.metres(1.0) / seconds)
        };
        DVec2::from((arrow / seconds).to_array().map(|part| number::nearest_multiple(part, step)))
    }

    /// The pointer, snapped.
    pub fn point(&self) -> DVec2 {
        self.snap(self.pointer.world)
    }

    /// A length, in m, snapped to something above zero.
    pub fn snap_length(&self, length: f64) -> f64 {
        number::nearest_multiple(length, self.grain()).max(self.grain())
    }

    /// An angle, in radians, snapped to a round one or else to a degree.
    pub fn snap_angle(&self, angle: f64) -> f64 {
        let step = if self.pointer.snaps || self.pointer.shift { ROUND_ANGLE } else { PI / 180.0 };
        (angle / step).round() * step
    }

    /// The bend of an arc, in radians, snapped as an angle. Quarter turns catch it from further off.
    pub fn snap_bend(&self, bend: f64) -> f64 {
        let quarters = (bend / FRAC_PI_2).round().clamp(-3.0, 3.0) * FRAC_PI_2;
        if (bend - quarters).abs() < 0.5 * ROUND_ANGLE { quarters } else { self.snap_angle(bend) }
    }

    /// A point, moved to lie straight above or beside any of `others` that it nearly does.
    pub fn align(&self, mut point: DVec2, others: &[DVec2]) -> DVec2 {
        for (other, axis) in others.iter().flat_map(|other| [(other, 0), (other, 1)]) {
            if self.camera.points((point[axis] - other[axis]).abs()) < ALIGNING {
                point[axis] = other[axis];
            }
        }
        point
    }

    /// The far end of a line from `start` to the pointer. With Shift it lies at a round angle.
    pub fn line_end(&self, start: DVec2) -> DVec2 {
        if self.pointer.shift { self.round_line_end(start) } else { self.point() }
    }

    /// As [`Self::line_end`], and a line that is nearly at a round angle is exactly so.
    pub fn ramp_end(&self, start: DVec2) -> DVec2 {
        let (round, Pointer { world, seats, snaps, .. }) = (self.round_line_end(start), self.pointer);
        let is_near = round.distance(world)
            < self.camera.metres(ALIGNING).min(0.12 * ROUND_ANGLE * start.distance(world));
        if is_near && seats && !snaps { round } else { self.line_end(start) }
    }

    fn round_line_end(&self, start: DVec2) -> DVec2 {
        let line = self.pointer.world - start;
        let direction = DVec2::from_angle((line.to_angle() / ROUND_ANGLE).round() * ROUND_ANGLE);
        // A level line must be exactly level.
        let direction = DVec2::select(direction.abs().cmplt(DVec2::splat(1e-12)), DVec2::ZERO, direction);
        start + direction * self.snap_length(line.length())
    }

    /// A round length, in m, that is at least `points` long on the screen.
    pub fn handy_length(&self, points: f32) -> f64 {
        number::round_above(self.camera.metres(points))
    }
}

/// Draws over the canvas, in the world's coordinates.
pub struct Pen<'a> {
    pub painter: &'a Painter,
    pub camera: &'a Camera,
    pub palette: &'a Palette,
}

impl Pen<'_> {
    pub fn line(&self, start: DVec2, end: DVec2, colour: Color32) {
        if let Some(ends) = self.camera.segment_to_screen(start, end) {
            self.painter.line_segment(ends, Stroke::new(2.0_f32, colour));
        }
    }

    pub fn dashes(&self, start: DVec2, end: DVec2, colour: Color32) {
        if let Some(ends) = self.camera.segment_to_screen(start, end) {
            self.painter.extend(egui::Shape::dashed_line(&ends, Stroke::new(1.0_f32, colour), 4.0, 4.0));
        }
    }

    pub fn arrow(&self, start: DVec2, end: DVec2, colour: Color32) {
        if let Some([from, tip]) = self.camera.segment_to_screen(start, end) {
            draw::arrow::outlined(self.painter, from, tip - from, 2.5, colour);
        }
    }

    /// A body that is yet to be made.
    pub fn ghost(&self, body: &Body) {
        let (shape, pose, accent) = (body.shape(), body.pose(), self.palette.accent);
        self.painter.add(draw::fill(shape, pose, self.camera, accent.gamma_multiply(0.25)));
        self.painter.add(draw::outline(shape, pose, self.camera, Stroke::new(1.5_f32, accent)));
    }

    /// A link that is yet to be made.
    pub fn ghost_link(&self, outline: &LinkOutline) {
        let accent = self.palette.accent;
        outline.parts(0.0, |part| match part {
            Part::Coil([a, b], _)
            | Part::Bar([a, b])
            | Part::Cord([a, b])
            | Part::Rail([a, b])
            | Part::Wire([a, b])
            | Part::Plate([a, b]) => self.line(a, b, accent),
            Part::Wheel { centre, radius, .. }
            | Part::Drum { centre, radius }
            | Part::Cog { centre, radius } => {
                let (centre, radius) = (self.camera.to_screen(centre), self.camera.points(radius));
                self.painter.circle(
                    centre,
                    radius,
                    accent.gamma_multiply(0.25),
                    Stroke::new(1.5_f32, accent),
                );
            }
            Part::Fastening { at, .. } | Part::Joint { at, .. } => self.knob(at, true),
        });
    }

    /// A point that can be dragged, or that the pointer has caught on.
    pub fn knob(&self, at: DVec2, is_lit: bool) {
        let (radius, fill) = if is_lit { (6.0, self.palette.accent) } else { (4.5, Color32::WHITE) };
        self.painter.circle(
            self.camera.to_screen(at),
            radius,
            fill,
            Stroke::new(1.5_f32, Palette::LIGHT.accent),
        );
    }

    /// A handle with a sign on it, which tells its purpose while it is lit.
    pub fn badge(&self, centre: Pos2, sign: &str, purpose: &str, is_lit: bool) {
        let palette = self.palette;
        let (fill, ink) =
            if is_lit { (palette.accent, palette.on_accent) } else { (palette.card, palette.text) };
        self.painter.circle(centre, 9.5, fill, Stroke::new(1.0_f32, palette.weak_text));
        self.painter.text(centre, Align2::CENTER_CENTER, sign, FontId::proportional(13.0), ink);
        if is_lit {
            self.label(centre, purpose);
        }
    }

    pub fn ring(&self, centre: Pos2, radius: f32) {
        self.painter.circle_stroke(centre, radius, Stroke::new(1.0_f32, self.palette.weak_text));
    }

    /// A caption beside a point of the screen.
    pub fn label(&self, beside: Pos2, text: impl ToString) {
        let galley =
            self.painter.layout(text.to_string(), FontId::proportional(12.5), self.palette.text, 320.0);
        let wanted = Align2::LEFT_BOTTOM.anchor_size(beside + vec2(20.0, -14.0), galley.size());
        let room = self.camera.viewport().shrink(10.0);
        let corner = wanted.min.min(room.max - galley.size()).max(room.min);
        let card = egui::Rect::from_min_size(corner, galley.size()).expand2(vec2(7.0, 4.0));
        self.painter.rect(card, 5.0, self.palette.card, (1.0, self.palette.border), egui::StrokeKind::Inside);
        self.painter.galley(corner, galley, self.palette.text);
    }
}

/// A vector's length and direction, such as "2.5 m at 30°".
pub fn length_and_angle(vector: DVec2, unit: &'static str) -> String {
    tr!(length_and_angle, length = amount(vector.length(), unit), angle = degrees(vector.to_angle()))
}

pub fn degrees(radians: f64) -> String {
    format!("{}°", number::short(number::nearest_multiple(radians.to_degrees(), 0.1)))
}

pub fn width_by_height(size: DVec2) -> String {
    let unit = Multiple::suiting(size.max_element(), "m");
    format!("{} × {}", unit.figure(size.x), unit.text(size.y))
}
