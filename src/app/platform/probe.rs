//! Tells a program that drives the window what the window shows.
//!
//! docs/contributing/testing.md has its lines, and how to ask for them.

use std::fmt::Write;

use egui::epaint::ClippedShape;
use egui::{Rect, Shape};
use glam::DVec2;

use crate::app::window::App;

const MOST_BODIES: usize = 100;

pub fn lines(frame: u64, app: &App, egui: &egui::Context, shapes: &[ClippedShape]) -> String {
    let scale = egui.pixels_per_point();
    let origin = app.scene.canvas.camera.to_screen(DVec2::ZERO) * scale;
    let mut lines = format!("frame\t{frame}\n");
    let _ = writeln!(
        lines,
        "origin\t{}\t{}\t{}",
        origin.x,
        origin.y,
        app.scene.canvas.camera.scale() * f64::from(scale)
    );
    for body in app.scene.session.world().bodies().iter().take(MOST_BODIES) {
        let _ = writeln!(lines, "body\t{}\t{}", body.position().x, body.position().y);
    }
    shapes.iter().for_each(|clipped| list_texts(&clipped.shape, clipped.clip_rect, scale, &mut lines));
    lines
}

fn list_texts(shape: &Shape, clip: Rect, scale: f32, lines: &mut String) {
    match shape {
        Shape::Vec(shapes) => shapes.iter().for_each(|shape| list_texts(shape, clip, scale, lines)),
        Shape::Text(text) => {
            let area = text.galley.rect.translate(text.pos.to_vec2());
            if clip.contains(area.center()) {
                let (Rect { min, max }, words) =
                    (area * scale, text.galley.text().replace(['\n', '\t'], " "));
                let _ = writeln!(lines, "text\t{}\t{}\t{}\t{}\t{words}", min.x, min.y, max.x, max.y);
            }
        }
        _ => {}
    }
}
