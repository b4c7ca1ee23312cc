//! The desktop app.
//!
//! [`App`] is all that the window holds, and [`App::frame`] lays it out. It changes the world only
//! through its [`Session`], and only `platform` knows of macroquad, so the rest runs without a display.

mod camera;
mod canvas;
mod clock;
mod command;
mod draw;
mod number;
mod platform;
mod theme;
mod toast;
mod toolbar;

use std::path::PathBuf;
use std::time::Duration;

use egui::epaint::ClippedShape;
use egui::{CentralPanel, Context, Frame, Rect, Sense, TopBottomPanel};

use self::canvas::Canvas;
use self::clock::Clock;
use self::command::{Command, Commands};
use crate::lab::Session;
use crate::scene::{Scene, shipped};

/// Opens the window on a scene file, or on the opening scene, and returns when it is closed.
pub fn run(scene: Option<PathBuf>) -> Result<(), String> {
    let scene =
        scene.map_or_else(|| Ok(shipped::opening()), Scene::load).map_err(|error| error.to_string())?;
    platform::run(App::new(Session::new(scene)))
}

struct SnapshotRequest {
    shapes: Vec<ClippedShape>,
    area: Rect,
}

struct App {
    session: Session,
    clock: Clock,
    canvas: Canvas,
    has_quit: bool,
}

impl App {
    fn new(session: Session) -> Self {
        let mut canvas = Canvas::default();
        canvas.open(&session);
        Self { session, clock: Clock::default(), canvas, has_quit: false }
    }

    fn prepare(context: &Context) {
        theme::install(context);
    }

    fn advance(&mut self, elapsed: Duration) {
        self.clock.advance(&mut self.session, elapsed, false, |_| Vec::new());
    }

    fn frame(&mut self, context: &Context) {
        let mut commands = Commands(Command::pressed(context));
        TopBottomPanel::top("menus").show(context, |ui| {
            egui::menu::bar(ui, |_ui| {
                // The File menu, and the lab's menus.
            });
        });
        let time = self.session.world().time();
        TopBottomPanel::top("toolbar")
            .show(context, |ui| toolbar::show(ui, &mut self.session, time, &mut commands));
        // The side panel, and the lab's panels.
        if commands.0.contains(&Command::PlayOrPause) {
            self.session.set_paused(!self.session.is_paused());
        }
        CentralPanel::default().frame(Frame::NONE).show(context, |ui| {
            let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::click_and_drag());
            self.canvas.navigate(&response, &mut self.session);
            self.canvas.take_poses(&self.session, self.clock.fraction(&self.session));
            self.canvas.aim(&self.session, response.rect, false);
            self.canvas.draw(&painter, &self.session);
            // The lab's overlays.
        });
        toast::show(context, self.canvas.camera.viewport());
    }

    fn sprites(&self) -> &draw::Sprites {
        &self.canvas.sprites
    }

    fn is_running(&self) -> bool {
        !self.session.is_paused()
    }

    fn request_quit(&mut self) {
        self.has_quit = true;
    }

    fn has_quit(&self) -> bool {
        self.has_quit
    }

    fn take_snapshot_request(&mut self) -> Option<SnapshotRequest> {
        None
    }

    fn receive_snapshot(&mut self, _image: egui::ColorImage) {}
}
