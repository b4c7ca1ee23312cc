//! Runs the app on egui-macroquad, which owns egui's context, runs each frame's pass and paints it.
//!
//! Its translation of input loses keys, lets modifiers lag, and knows one keyboard layout. So its queue is
//! emptied, and the [`Host`]'s events are fed to its context in passes of their own, which are not painted.

use egui::epaint::ClippedShape;
use egui::{
    Context, CursorIcon, FullOutput, Key, LayerId, Modifiers, OutputCommand, Pos2, RawInput, Rect,
    ViewportCommand,
};
use macroquad::miniquad::{self, window};

use super::frame_cache::FrameCache;
use super::gpu::with_gpu;
use super::probe;
use super::sprites::SpritePainter;
use crate::app::theme;
use crate::app::window::{App, Pass};

/// What the interface needs of the desktop, or of the page.
pub trait Host {
    /// The input of the next pass, while any waits.
    fn next_pass(&mut self, pixels_per_point: f32) -> Option<RawInput>;

    /// The keys that are held now.
    fn modifiers(&self) -> Modifiers;

    /// Whether the clipboard has taken it; `None` if the host tells the app that later.
    fn copy(&mut self, text: String) -> Option<Result<(), String>>;

    /// The clipboard's text is to come as an event.
    fn ask_for_paste(&mut self);

    /// Whether something is awaited that will not wake the loop.
    fn must_poll(&self) -> bool;

    /// Where the cursor is in pixels, while a field takes text.
    fn note_text_cursor(&mut self, _at: Option<Pos2>) {}

    /// Hands the probe's lines to the program that drives the window, if there is one.
    fn report(&mut self, lines: impl FnOnce() -> String);
}

pub struct Interface<H> {
    pub host: H,
    sprite_painter: SpritePainter,
    frame_cache: FrameCache,
    frames: u64,
}

impl<H: Host> Interface<H> {
    pub fn new(host: H) -> Self {
        // Its first use makes egui-macroquad subscribe to the window's events.
        egui_macroquad::cfg(theme::install);
        Self {
            host,
            sprite_painter: with_gpu(SpritePainter::new),
            frame_cache: FrameCache::default(),
            frames: 0,
        }
    }

    /// Hands the app its input, paints it, and returns whether the frame differs from the last.
    pub fn frame(&mut self, app: &mut App) -> bool {
        self.frames += 1;
        egui_macroquad::cfg(|context| {
            while let Some(input) = self.host.next_pass(context.pixels_per_point()) {
                self.feed(context, app, input);
            }
        });

        let mut has_changed = false;
        egui_macroquad::ui(|context| has_changed = self.show(context, app));
        egui_macroquad::draw();
        if !has_changed {
            self.frame_cache.copy_screen();
        }
        has_changed
    }

    /// Runs one pass on some events.
    fn feed(&mut self, context: &Context, app: &mut App, mut input: RawInput) {
        let pixels_per_point = context.pixels_per_point();
        // The clock and the screen are those that egui-macroquad gives its own passes.
        input.time = Some(miniquad::date::now());
        input.screen_rect =
            Some(Rect::from_min_max(Pos2::ZERO, window::screen_size().into()) / pixels_per_point);
        input.viewports = context.input(|last| last.raw.viewports.clone());
        let output = context.run(input, |context| {
            if context.input(|input| input.key_pressed(Key::Paste)) {
                context.send_viewport_cmd(ViewportCommand::RequestPaste);
            }
            app.frame(context, Pass::Input);
        });
        self.obey(context, app, output);
    }

    fn obey(&mut self, context: &Context, app: &mut App, output: FullOutput) {
        // New glyphs go back, for the pass that is painted to upload them.
        for (id, change) in output.textures_delta.set {
            context.tex_manager().write().set(id, change);
        }
        for command in output.platform_output.commands {
            if let OutputCommand::CopyText(text) = command
                && let Some(outcome) = self.host.copy(text)
            {
                app.note_copy(context, outcome);
            }
        }
        if output
            .viewport_output
            .values()
            .any(|window| window.commands.contains(&ViewportCommand::RequestPaste))
        {
            self.host.ask_for_paste();
        }
    }

    /// The pass that is painted. Returns whether it differs from the last.
    fn show(&mut self, context: &Context, app: &mut App) -> bool {
        context.input_mut(|input| input.modifiers = self.host.modifiers());
        app.frame(context, Pass::Painted);
        let cursor = context.output(|output| output.ime).map(|field| field.cursor_rect.min);
        self.host.note_text_cursor(cursor.map(|at| at * context.pixels_per_point()));
        context.output_mut(|output| output.cursor_icon = nearest_cursor(output.cursor_icon));
        if self.host.must_poll() {
            context.request_repaint();
        }
        self.host.report(|| probe::lines(self.frames, app, context, &drawn_shapes(context)));
        let sprites = &app.scene.canvas.sprites;
        let has_changed = if app.is_running() {
            self.frame_cache.forget();
            true
        } else {
            self.frame_cache.has_changed(context, drawn_shapes(context), sprites)
        };
        if !self.frame_cache.show_copy(context) {
            context.graphics_mut(|layers| {
                with_gpu(|gpu| self.sprite_painter.attach(gpu, sprites, layers.entry(LayerId::background())))
            });
        }
        has_changed
    }
}

/// All that this pass has drawn so far, from the back to the front.
fn drawn_shapes(context: &Context) -> Vec<ClippedShape> {
    let (order, transforms) =
        context.memory(|memory| (memory.layer_ids().collect::<Vec<_>>(), memory.to_global.clone()));
    context.graphics(Clone::clone).drain(&order, &transforms)
}

/// egui-macroquad shows a plain arrow for these.
fn nearest_cursor(icon: CursorIcon) -> CursorIcon {
    use CursorIcon::*;
    match icon {
        Grab => PointingHand,
        Grabbing => Move,
        ResizeColumn | ResizeEast | ResizeWest => ResizeHorizontal,
        ResizeRow | ResizeNorth | ResizeSouth => ResizeVertical,
        other => other,
    }
}
