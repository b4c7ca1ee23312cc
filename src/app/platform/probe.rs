//! Tells a program that drives the window what the window shows.
//!
//! With `CAROM_PROBE` set to a path, each frame replaces that file. docs/controls.md has its lines.

use std::fmt::Write;
use std::path::PathBuf;

use egui::epaint::ClippedShape;
use egui::{Rect, Shape};
use glam::DVec2;

use crate::app::window::App;

const MOST_BODIES: usize = 100;

pub struct Probe {
    path: PathBuf,
    frame: u64,
}

impl Probe {
    pub fn from_environment() -> Option<Self> {
        std::env::var_os("CAROM_PROBE").map(|path| Self { path: path.into(), frame: 0 })
    }

    pub fn write(&mut self, app: &App, egui: &egui::Context, shapes: &[ClippedShape]) {
        self.frame += 1;
        let scale = egui.pixels_per_point();
        let origin = app.scene.canvas.camera.to_screen(DVec2::ZERO) * scale;
        let mut lines = format!("frame\t{}\n", self.frame);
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
        // A reader must never see half a frame. If the file cannot be written, it sees none.
        let draft = self.path.with_extension("draft");
        let _ = std::fs::write(&draft, lines).and_then(|()| std::fs::rename(&draft, &self.path));
    }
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
