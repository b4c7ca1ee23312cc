//! Arrows: how one is drawn, and how long it is in a scene.

use egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2};

use super::canvas_view::CanvasView;
use crate::app::theme::Palette;

/// Where it suits the scene, a velocity's arrow ends where its body would be after this long, in s.
const USUAL_SECONDS: f64 = 0.25;
/// Likewise for an acceleration's, in m for each m/s².
const USUAL_ACCELERATION_SCALE: f64 = 0.125;
/// A scene's longest arrow is to be about this long, in points: from a crowd's to that of a few bodies.
const LONGEST: [f32; 2] = [24.0, 160.0];
/// It may be this many times longer or shorter. That is more than the √2 that steps of two need.
const LATITUDE: f64 = 1.6;
/// On each side of an arrow, in points.
const OUTLINE: f32 = 1.25;

/// The length of an arrow in the world, in m for each unit of what it shows.
///
/// It follows from the scene's peak values and from the zoom, so it stays the same through a run.
#[derive(Clone, Copy, Debug)]
pub struct Scales {
    /// In m for each m/s.
    pub velocity: f64,
    /// In m for each kg·m/s.
    pub momentum: f64,
    /// In m for each m/s².
    pub acceleration: f64,
}

impl Scales {
    pub fn of(CanvasView { session, camera, .. }: CanvasView) -> Self {
        let spacing = (camera.viewport().area() / session.world().bodies().len().max(1) as f32).sqrt();
        let wanted = (0.7 * spacing).min(0.3 * camera.viewport().size().min_elem());
        let wanted = camera.metres(wanted.clamp(LONGEST[0], LONGEST[1]));
        let (peaks, chosen) = (session.peaks(), session.view().arrow_length.0);
        // The usual scale, doubled or halved as often as it takes.
        let fitted = |usual: f64, peak: f64| {
            let doublings = (wanted / (usual * peak)).log2();
            let needed = (doublings.abs() - LATITUDE.log2()).ceil().max(0.0);
            chosen * usual * needed.copysign(doublings).exp2()
        };
        let velocity = fitted(USUAL_SECONDS, peaks.speed);
        Self {
            velocity,
            momentum: velocity * peaks.speed / peaks.momentum,
            acceleration: fitted(USUAL_ACCELERATION_SCALE, 1.5 * peaks.acceleration),
        }
    }
}

/// An arrow on the screen, `width` points thick. One too short to see is left out.
pub fn plain(painter: &Painter, from: Pos2, along: Vec2, width: f32, colour: Color32) {
    draw(painter, from, along, Stroke::new(width, colour), 0.0);
}

/// The same with an outline in the colour of the ground, which keeps it clear of a body of its own colour.
pub fn outlined(painter: &Painter, from: Pos2, along: Vec2, width: f32, colour: Color32) {
    draw(painter, from, along, Stroke::new(width, Palette::of(painter.ctx()).room), OUTLINE);
    plain(painter, from, along, width, colour);
}

/// `margin` points larger all round.
fn draw(painter: &Painter, from: Pos2, along: Vec2, Stroke { width, color }: Stroke, margin: f32) {
    let length = along.length();
    if length >= 2.0 && length.is_finite() {
        let (tip, back) = (from + along, -along / length * length.min(5.0 + 2.5 * width));
        painter
            .line_segment([from - margin * along / length, tip + 0.85 * back], (width + 2.0 * margin, color));
        let head = vec![tip, tip + back - 0.45 * back.rot90(), tip + back + 0.45 * back.rot90()];
        painter.add(Shape::convex_polygon(head, color, (2.0 * margin, color)));
    }
}
