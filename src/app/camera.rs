//! Which part of the world the canvas shows.
//!
//! The world is in metres with y up, the screen in egui's points with y down. Differences are taken
//! in `f64`, so a small body far from the origin is drawn as well as one near it.

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use glam::DVec2;

use crate::geometry::BoundingBox;
use crate::limits::MAX_MAGNITUDE;

/// In points per metre: from the whole legal world on one screen to the least body filling it.
const SCALES: std::ops::RangeInclusive<f64> = 1e-28..=1e21;
/// The most points from the origin to the middle of the canvas. Beyond, `f64` could not tell points apart.
const FARTHEST_CENTRE: f64 = 1e15;
/// What lies further off the screen, in points, is put there, so that even its square fits an `f32`.
const FARTHEST_DRAWN: f64 = 1e18;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The point of the world in the middle of the canvas, in m.
    centre: DVec2,
    /// In points per metre.
    scale: f64,
    /// The canvas on the screen.
    viewport: Rect,
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            centre: DVec2::ZERO,
            scale: 50.0,
            viewport: Rect::from_min_size(Pos2::ZERO, vec2(1000.0, 700.0)),
        }
    }
}

impl Camera {
    /// The point of the world in the middle of the canvas, in m.
    pub fn centre(&self) -> DVec2 {
        self.centre
    }

    pub fn set_centre(&mut self, centre: DVec2) {
        if centre.is_finite() {
            self.centre = centre.clamp(DVec2::splat(-MAX_MAGNITUDE), DVec2::splat(MAX_MAGNITUDE));
        }
    }

    /// In points per metre.
    pub fn scale(&self) -> f64 {
        self.scale
    }

    fn set_scale(&mut self, scale: f64) {
        if !scale.is_nan() {
            self.scale = scale
                .min(FARTHEST_CENTRE / self.centre.abs().max_element())
                .clamp(*SCALES.start(), *SCALES.end());
        }
    }

    /// The canvas on the screen.
    pub fn viewport(&self) -> Rect {
        self.viewport
    }

    pub fn set_viewport(&mut self, viewport: Rect) {
        self.viewport = viewport;
    }

    #[inline]
    pub fn to_screen(self, point: DVec2) -> Pos2 {
        self.viewport.center() + self.vector_to_screen(point - self.centre)
    }

    #[inline]
    pub fn vector_to_screen(&self, vector: DVec2) -> Vec2 {
        vec2(self.points(vector.x), self.points(-vector.y))
    }

    pub fn to_world(self, point: Pos2) -> DVec2 {
        self.centre + self.vector_to_world(point - self.viewport.center())
    }

    pub fn vector_to_world(&self, vector: Vec2) -> DVec2 {
        DVec2::new(f64::from(vector.x), -f64::from(vector.y)) / self.scale
    }

    /// A length on the screen, in points, as one in the world, in m.
    pub fn metres(&self, points: f32) -> f64 {
        f64::from(points) / self.scale
    }

    /// A length in the world, in m, as one on the screen, in points.
    #[inline]
    pub fn points(&self, metres: f64) -> f32 {
        (metres * self.scale).clamp(-FARTHEST_DRAWN, FARTHEST_DRAWN) as f32
    }

    /// The part of the world in view.
    pub fn visible(&self) -> BoundingBox {
        BoundingBox::new(self.to_world(self.viewport.left_bottom()), self.to_world(self.viewport.right_top()))
    }

    /// The part of a line that is in view or near it, on the screen.
    pub fn segment_to_screen(&self, start: DVec2, end: DVec2) -> Option<[Pos2; 2]> {
        let (bounds, along) = (self.visible().grown(self.metres(64.0)), end - start);
        let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
        for axis in 0..2 {
            let [low, high] = [bounds.min, bounds.max].map(|edge| (edge[axis] - start[axis]) / along[axis]);
            (enters, leaves) = (enters.max(low.min(high)), leaves.min(low.max(high)));
        }
        // Rounding may leave the cut end of an enormous line far outside.
        let end = |share: f64| self.to_screen((start + along * share).max(bounds.min).min(bounds.max));
        (enters <= leaves).then(|| [enters, leaves].map(end))
    }

    /// A box of the world on the screen, cut off a little outside the canvas.
    pub fn box_to_screen(&self, area: BoundingBox) -> Rect {
        let (min, max, near) =
            (self.to_screen(area.min), self.to_screen(area.max), self.viewport.expand(64.0));
        Rect::from_min_max(near.clamp(pos2(min.x, max.y)), near.clamp(pos2(max.x, min.y)))
    }

    /// Moves the picture by `shift` points.
    pub fn pan(&mut self, shift: Vec2) {
        self.set_centre(self.centre - self.vector_to_world(shift));
    }

    /// Magnifies by `factor`, and keeps what is under `pivot` there.
    pub fn zoom(&mut self, factor: f64, pivot: Pos2) {
        let held = self.to_world(pivot);
        self.set_scale(self.scale * factor);
        self.set_centre(self.centre + held - self.to_world(pivot));
    }

    /// Shows all of `area`, with `margin` points around it.
    pub fn fit(&mut self, area: BoundingBox, margin: f32) {
        let room = (self.viewport.size() - Vec2::splat(2.0 * margin)).max(Vec2::splat(16.0));
        self.set_centre(area.centre());
        self.set_scale((DVec2::new(f64::from(room.x), f64::from(room.y)) / area.size()).min_element());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zooming_keeps_the_point_under_the_pointer() {
        let (mut camera, pointer) = (Camera::default(), pos2(750.0, 100.0));
        camera.zoom(3.0, pointer);
        assert!(camera.to_world(pointer).distance(DVec2::new(5.0, 5.0)) < 1e-12);
    }

    #[test]
    fn a_micrometre_is_told_apart_a_thousand_kilometres_out() {
        let (mut camera, far) = (Camera::default(), DVec2::splat(1e6));
        camera.fit(BoundingBox::new(far, far).grown(3.5e-6), 0.0);
        assert!((camera.to_screen(far + DVec2::X * 1e-6).x - 600.0).abs() < 0.1);
    }

    #[test]
    fn a_line_is_cut_to_the_view_and_one_outside_is_dropped() {
        let camera = Camera::default();
        let across = camera.segment_to_screen(DVec2::new(-1e6, 0.0), DVec2::new(1e6, 0.0));
        assert_eq!(across.map(|ends| ends.map(Pos2::round)), Some([pos2(-64.0, 350.0), pos2(1064.0, 350.0)]));
        assert_eq!(camera.segment_to_screen(DVec2::new(-5.0, 50.0), DVec2::new(5.0, 50.0)), None);
    }
}
