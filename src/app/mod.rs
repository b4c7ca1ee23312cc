//! The desktop app.
//!
//! [`App`] is all that the window holds, and [`App::frame`] lays it out. It changes the world only
//! through its [`Session`], and only `platform` knows of macroquad, so the rest runs without a display.

mod actions;
mod bars;
mod camera;
mod canvas;
mod clock;
mod command;
mod dialog;
mod draw;
mod files;
mod headless;
mod help;
mod inspector;
mod lab;
mod menus;
mod platform;
#[cfg(test)]
mod rig;
mod scale;
mod snapshot;
#[cfg(test)]
mod tests;
mod theme;
mod toast;
mod toolbar;
mod tools;

use std::path::PathBuf;
use std::time::Duration;

use egui::{CentralPanel, Context, Frame, Margin, Sense, SidePanel, Theme, TopBottomPanel, Ui};

use self::bars::Warnings;
use self::canvas::Canvas;
use self::clock::Clock;
use self::command::Commands;
use self::files::Files;
pub use self::headless::Headless;
use self::inspector::Inspector;
use self::lab::Lab;
use self::snapshot::Snapshot;
use self::theme::Palette;
use self::toolbar::Toolbar;
use self::tools::{Pen, Stage, Tools, strip};
use crate::lab::Session;

/// In a narrower window, in points, the side panel would take more room than it left to the scene.
const SIDE_PANEL_FROM: f32 = 700.0;

/// Opens the window on a scene file, or on the opening scene, and returns when it is closed.
pub fn run(scene: Option<PathBuf>) -> Result<(), String> {
    let (files, session) = Files::start(scene);
    platform::run(App::new(files, session))
}

/// What a pass of the interface is for. A frame has one that is painted, after any number for input.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pass {
    Input,
    Painted,
}

struct App {
    session: Session,
    files: Files,
    clock: Clock,
    canvas: Canvas,
    tools: Tools,
    toolbar: Toolbar,
    inspector: Inspector,
    lab: Lab,
    warnings: Warnings,
    snapshot: Snapshot,
    /// `None` until the user has shown or hidden it.
    wants_side_panel: Option<bool>,
    shows_help: bool,
    /// Whether the paste to come was asked of a menu, so that the pointer does not say where it goes.
    pastes_from_menu: bool,
    /// The screen's pixels per point, before the user's own scale.
    density: f32,
    has_quit: bool,
}

impl App {
    fn new(files: Files, session: Session) -> Self {
        let mut canvas = Canvas::default();
        canvas.open(&session);
        Self {
            session,
            files,
            clock: Clock::default(),
            canvas,
            tools: Tools::default(),
            toolbar: Toolbar::default(),
            inspector: Inspector::default(),
            lab: Lab::default(),
            warnings: Warnings::default(),
            snapshot: Snapshot::default(),
            wants_side_panel: None,
            shows_help: false,
            pastes_from_menu: false,
            density: 1.0,
            has_quit: false,
        }
    }

    /// Whether something covers the scene, so that the clock and the keys wait.
    fn is_covered(&self) -> bool {
        self.shows_help || self.snapshot.is_asking() || self.files.is_modal()
    }

    fn is_running(&self) -> bool {
        !self.session.is_paused() && !self.is_covered()
    }

    fn shows_side_panel(&self, context: &Context) -> bool {
        let is_wide = context.screen_rect().width() >= SIDE_PANEL_FROM;
        self.wants_side_panel.unwrap_or_else(|| is_wide && !lab::displaces_side_panel(context, &self.session))
    }

    fn request_quit(&mut self) {
        self.uncover();
        self.files.request_quit();
    }

    fn open_dropped(&mut self, path: PathBuf) {
        self.uncover();
        self.files.open(path);
    }

    fn uncover(&mut self) {
        self.shows_help = false;
        self.snapshot.cancel();
    }

    /// Moves the world on by `elapsed` of real time.
    fn advance(&mut self, elapsed: Duration, user_is_busy: bool) {
        if !self.is_covered() {
            self.clock.advance(&mut self.session, elapsed, user_is_busy, |steps| self.tools.grabs(steps));
        }
    }

    /// One pass of the interface. A frame may have several, so nothing here may count them.
    fn frame(&mut self, context: &Context, pass: Pass) {
        context.set_theme(if self.files.preferences().dark { Theme::Dark } else { Theme::Light });
        scale::follow(context, self.files.preferences().scale, self.density);
        let keys_are_free = self.keys_are_free(context);
        let mut commands = Commands::default();
        let bar = |margin: Margin| Frame::side_top_panel(&context.style()).inner_margin(margin);

        TopBottomPanel::top("menus").frame(bar(Margin::symmetric(8, 4))).show(context, |ui| {
            egui::menu::bar(ui, |ui| self.menus(ui, &mut commands));
        });
        TopBottomPanel::top("toolbar").frame(bar(Margin::symmetric(10, 7))).show(context, |ui| {
            let time = self.clock.time(&self.session);
            self.toolbar.show(ui, &mut self.session, time, &mut commands);
        });
        let is_cramped = lab::is_cramped(context, &self.session);
        TopBottomPanel::bottom("status").frame(bar(Margin::symmetric(10, 2))).show_animated(
            context,
            !is_cramped,
            |ui| {
                bars::status(ui, &self.session, self.tools.current(), &self.canvas.camera);
            },
        );
        SidePanel::left("tools")
            .frame(bar(Margin::same(4)))
            .resizable(false)
            .exact_width(strip::WIDTH + 8.0)
            .show(context, |ui| strip::show(ui, &mut self.tools, &mut self.session, &mut commands));
        if self.shows_side_panel(context) {
            SidePanel::right("side panel")
                .default_width(310.0)
                .width_range(260.0..=560.0)
                .show(context, |ui| self.inspector.show(ui, &mut self.session));
        }
        self.export_snapshot(context);
        let outcome = self.files.update(context, &mut self.session);
        self.has_quit |= outcome.quit;
        if outcome.opened {
            self.canvas.open(&self.session);
            self.tools.forget();
            (self.clock, self.toolbar, self.warnings, self.lab) = Default::default();
        }
        self.lab.side_dock(context, &mut self.session);
        if !is_cramped {
            bars::heading(context, &self.session);
        }
        if let Some(export) = self.lab.panels(context, &mut self.session) {
            self.files.export(export.name, export.bytes);
        }
        if !self.tools.is_pressed() {
            let (canvas, shows_side_panel) = (self.canvas.camera.viewport(), self.shows_side_panel(context));
            strip::selection_bar(context, canvas, &self.session, shows_side_panel, &mut commands);
        }
        if keys_are_free {
            self.take_keys(context, &mut commands);
        }
        commands.0.into_iter().for_each(|command| self.run(command, context));

        CentralPanel::default().frame(Frame::NONE).show(context, |ui| self.show_canvas(ui, pass));
        let canvas = self.canvas.camera.viewport();
        toast::show(context, canvas, self.warnings.current(context, &self.session, &mut self.clock));
        self.ask_about_snapshot(context);
        help::show(context, &mut self.shows_help, !keys_are_free);
    }

    fn menus(&mut self, ui: &mut Ui, commands: &mut Commands) {
        self.files.menu(ui);
        ui.menu_button("Edit", |ui| menus::edit(ui, &self.session, commands));
        let largest_scale = scale::largest(ui.ctx(), self.density);
        ui.menu_button("View", |ui| menus::view(ui, &mut self.files, largest_scale, commands));
        lab::menus(ui, &mut self.session);
        self.files.gallery_button(ui);
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            menus::quick_buttons(ui, &self.session, self.shows_side_panel(ui.ctx()), commands);
            self.files.label(ui, &self.session);
        });
    }

    fn show_canvas(&mut self, ui: &mut Ui, pass: Pass) {
        let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::click_and_drag());
        let (palette, fraction) = (Palette::of(ui.ctx()), self.clock.fraction(&self.session));
        self.canvas.navigate(&response, &mut self.session);
        self.canvas.take_poses(&self.session, fraction);
        self.canvas.aim(&self.session, response.rect, self.tools.is_pressed());

        let (camera, changes) = (self.canvas.camera, self.session.changes());
        let pointer = self.tools.read_pointer(ui.ctx(), &camera);
        let mut stage = Stage {
            session: &mut self.session,
            camera: &camera,
            poses: &self.canvas.poses,
            palette,
            pointer,
        };
        self.tools.interact(&response, &mut stage);
        if self.session.changes() != changes {
            self.canvas.take_poses(&self.session, fraction);
        }

        if pass == Pass::Input {
            return;
        }
        self.canvas.draw(&painter, &self.session);
        let sight =
            draw::Sight { session: &self.session, poses: &self.canvas.poses, camera: &camera, palette };
        self.lab.overlays(&painter, sight);
        let stage = Stage {
            session: &mut self.session,
            camera: &camera,
            poses: &self.canvas.poses,
            palette,
            pointer,
        };
        self.tools.show(&response, &stage, &Pen { painter: &painter, camera: &camera, palette });
    }
}
