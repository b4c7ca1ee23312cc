//! The whole app without a window, for tests and for the benchmark of a frame.

use std::time::Duration;

use egui::{Context, Event, FullOutput, Modifiers, Pos2, RawInput, Rect, Vec2, vec2};

use super::files::Files;
use super::theme;
use super::window::{App, Pass};
use crate::lab::Session;
use crate::scene::Scene;

/// A window of 1360 by 840 points that is never shown, and whose frames come 60 a second.
pub struct Headless {
    pub(super) app: App,
    pub(super) egui: Context,
    pub(super) modifiers: Modifiers,
    /// In points at the normal scale.
    pub(super) size: Vec2,
    /// In s.
    time: f64,
}

impl Headless {
    /// Opens a scene, and lays the window out.
    pub fn new(scene: Scene) -> Self {
        let (session, egui) = (Session::new(scene), Context::default());
        theme::install(&egui);
        let app = App::new(Files::without_folders(&session), session);
        let mut window = Self { app, egui, modifiers: Modifiers::NONE, size: vec2(1360.0, 840.0), time: 0.0 };
        (0..3).for_each(|_| drop(window.pass(Vec::new())));
        window
    }

    /// Moves the world on by that much real time.
    pub fn advance(&mut self, elapsed: Duration) {
        self.app.advance(elapsed, false);
    }

    /// Does all that a frame takes but the steps and the GPU's work, while the pointer moves on the canvas.
    /// Returns how many bodies are drawn as sprites.
    pub fn build_frame(&mut self) -> usize {
        self.run_pass(
            vec![Event::PointerMoved(self.app.scene.canvas.camera.viewport().center())],
            Pass::Input,
        );
        let output = self.pass(Vec::new());
        std::hint::black_box(self.egui.tessellate(output.shapes, output.pixels_per_point));
        self.app.scene.canvas.sprites.bodies.len()
    }

    /// Whether a fit, or the run beside the scene's data, is still under way.
    pub fn is_computing(&self) -> bool {
        self.app.scene.session.tracking().is_busy()
    }

    pub(super) fn pass(&mut self, events: Vec<Event>) -> FullOutput {
        self.run_pass(events, Pass::Painted)
    }

    fn run_pass(&mut self, events: Vec<Event>, pass: Pass) -> FullOutput {
        self.time += 1.0 / 60.0;
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, self.size / self.egui.zoom_factor()));
        let input = RawInput {
            events,
            screen_rect,
            time: Some(self.time),
            modifiers: self.modifiers,
            ..Default::default()
        };
        self.egui.run(input, |context| self.app.frame(context, pass))
    }
}
