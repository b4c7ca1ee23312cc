//! The operating system's window: its loop, its input and its GPU.
//!
//! Only this module calls macroquad, so all the rest of the app runs in a test without a display.

mod icon;
mod input;
mod keys;
mod pacing;
mod painter;
mod probe;
mod wake;

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use egui::epaint::ClippedShape;
use egui::{CursorIcon, OutputCommand, PlatformOutput, Rect, TexturesDelta};
use macroquad::miniquad::{self, window};

use self::input::Input;
use self::pacing::Pacing;
use self::painter::Painter;
use self::probe::Probe;
use super::draw::Sprites;
use super::snapshot::Snapshot;
use super::{App, theme};

/// In points.
const OPENING_SIZE: [i32; 2] = [1360, 840];

/// Opens the window, and returns when it is closed.
pub fn run(app: App) -> Result<(), String> {
    static OPENED: AtomicBool = AtomicBool::new(false);
    // Without a display macroquad panics, in words that help nobody.
    let report_panic = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if OPENED.load(Ordering::Relaxed) {
            report_panic(panic);
        }
    }));
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        macroquad::Window::from_config(configuration(), async {
            let window = Window::new(app);
            OPENED.store(true, Ordering::Relaxed);
            window.run().await;
        });
    }));
    match outcome {
        Ok(()) => Ok(()),
        Err(panic) if OPENED.load(Ordering::Relaxed) => panic::resume_unwind(panic),
        Err(_) => Err(format!(
            "cannot open a window: {}. `carom run` and `carom check` need no display",
            why_no_window()
        )),
    }
}

fn why_no_window() -> String {
    if !cfg!(target_os = "linux") {
        return "there is no display with OpenGL".to_owned();
    }
    match std::env::var("DISPLAY") {
        Ok(display) if !display.is_empty() => format!(
            "the display `{display}` does not answer, or one of libX11, libXi, libxkbcommon and OpenGL is missing"
        ),
        _ => "there is no display (DISPLAY is not set)".to_owned(),
    }
}

fn configuration() -> miniquad::conf::Conf {
    miniquad::conf::Conf {
        window_title: "carom".to_owned(),
        window_width: OPENING_SIZE[0],
        window_height: OPENING_SIZE[1],
        high_dpi: true,
        icon: icon::icon(),
        platform: miniquad::conf::Platform { linux_wm_class: "carom", ..Default::default() },
        ..Default::default()
    }
}

/// All that decides the pixels of a frame.
#[derive(PartialEq)]
struct Picture {
    shapes: Vec<ClippedShape>,
    sprites: Sprites,
    size: (f32, f32),
}

struct Window {
    app: App,
    egui: egui::Context,
    input: Input,
    painter: Painter,
    pacing: Pacing,
    probe: Option<Probe>,
    /// The last frame, while the world stands still.
    still: Option<Picture>,
    cursor: CursorIcon,
    opened: Instant,
}

impl Window {
    fn new(app: App) -> Self {
        macroquad::input::prevent_quit();
        // X11 alone takes a window's size in pixels, however dense they are.
        if cfg!(target_os = "linux") && window::dpi_scale() > 1.0 {
            let [width, height] = OPENING_SIZE.map(|points| (points as f32 * window::dpi_scale()) as u32);
            window::set_window_size(width, height);
        }
        let egui = egui::Context::default();
        theme::install(&egui);
        Self {
            app,
            egui,
            input: Input::default(),
            painter: Painter::new(gpu()),
            pacing: Pacing::new(),
            probe: Probe::from_environment(),
            still: None,
            cursor: CursorIcon::Default,
            opened: Instant::now(),
        }
    }

    async fn run(mut self) {
        let subscriber = macroquad::input::utils::register_input_subscriber();
        while !self.app.has_quit {
            let elapsed = self.pacing.begin_frame();
            macroquad::input::utils::repeat_all_miniquad_input(&mut self.input, subscriber);
            if macroquad::input::is_quit_requested() {
                self.app.request_quit();
            }
            if self.input.is_waiting() {
                self.pacing.note_input();
            }
            self.app.advance(elapsed, self.pacing.is_alert());
            let (shapes, textures) = self.run_interface();
            if let Some(probe) = &mut self.probe {
                probe.write(&self.app, &self.egui, &shapes);
            }
            let changed = self.paint(shapes, &textures);
            self.pacing.end_frame(changed || self.app.is_running());
            macroquad::window::next_frame().await;
            self.pacing.rest();
        }
    }

    /// Runs the interface until no input is left, and returns what its last pass drew.
    fn run_interface(&mut self) -> (Vec<ClippedShape>, TexturesDelta) {
        let mut textures = TexturesDelta::default();
        loop {
            let native_scale = window::dpi_scale();
            let scale = native_scale * self.egui.zoom_factor();
            let mut raw = self.input.next_pass(scale, window::clipboard_get);
            raw.time = Some(self.opened.elapsed().as_secs_f64());
            raw.screen_rect =
                Some(Rect::from_min_size(egui::Pos2::ZERO, egui::Vec2::from(window::screen_size()) / scale));
            raw.viewports.entry(raw.viewport_id).or_default().native_pixels_per_point = Some(native_scale);
            let output = self.egui.run(raw, |context| self.app.frame(context));
            textures.append(output.textures_delta);
            let delays = output.viewport_output.values().map(|viewport| viewport.repaint_delay);
            self.pacing.want_frame_within(delays.min().unwrap_or(Duration::MAX));
            self.obey(output.platform_output);
            if !self.input.is_waiting() {
                return (output.shapes, textures);
            }
        }
    }

    fn obey(&mut self, output: PlatformOutput) {
        for command in output.commands {
            if let OutputCommand::CopyText(text) = command {
                window::clipboard_set(&text);
            }
        }
        if std::mem::replace(&mut self.cursor, output.cursor_icon) != output.cursor_icon {
            window::set_mouse_cursor(keys::cursor(output.cursor_icon));
        }
    }

    /// Puts the frame on the screen, and returns whether it differs from the last.
    fn paint(&mut self, shapes: Vec<ClippedShape>, textures: &TexturesDelta) -> bool {
        let (gpu, scale, size) = (gpu(), self.egui.pixels_per_point(), window::screen_size());
        let sprites = &self.app.canvas.sprites;
        self.painter.set_textures(gpu, textures);
        if let Snapshot::Noted(canvas, area) = &self.app.snapshot {
            self.painter.paint(gpu, &self.egui.tessellate(canvas.clone(), scale), sprites, scale);
            self.app.snapshot = Snapshot::Taken(painter::read_screen(*area * scale));
            self.still = None;
        }
        let same =
            |still: &Picture| still.size == size && still.shapes == shapes && still.sprites == *sprites;
        let changed = !textures.is_empty() || !self.still.as_ref().is_some_and(same);
        if changed {
            let picture = || Picture { shapes: shapes.clone(), sprites: sprites.clone(), size };
            self.still = (!self.app.is_running()).then(picture);
            self.painter.forget_screen(gpu);
        }
        if !self.painter.repeat_screen(gpu) {
            self.painter.paint(gpu, &self.egui.tessellate(shapes, scale), sprites, scale);
            if !changed {
                self.painter.remember_screen(gpu);
            }
        }
        self.painter.free_textures(gpu, textures);
        changed
    }
}

fn gpu() -> &'static mut dyn miniquad::RenderingBackend {
    // SAFETY: this is the window's thread, and each caller drops the borrow before the frame ends.
    unsafe { macroquad::window::get_internal_gl() }.quad_context
}
