//! Runs the app on egui-macroquad, which owns egui's context, runs each frame's pass and paints it.
//!
//! Its translation of input loses keys, lets modifiers lag, and knows one keyboard layout. So its queue is
//! emptied, and [`Input`]'s events are fed to its context in passes of their own, which are not painted.

use std::time::Duration;

use egui::epaint::ClippedShape;
use egui::{Context, CursorIcon, FullOutput, Key, LayerId, OutputCommand, Rect, ViewportCommand};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{self, EventHandler, window};

use super::clipboard::Clipboard;
use super::gpu::with_gpu;
use super::input::Input;

use super::probe::Probe;
use super::sprites::SpritePainter;
use super::still::Still;
use crate::app::notice::Notice;
use crate::app::window::{App, Pass};
use crate::app::{theme, toast};

/// How long later keys wait for the clipboard's text, so that they come after it.
const PASTE_PATIENCE: Duration = Duration::from_millis(150);

struct Discard;

impl EventHandler for Discard {
    fn update(&mut self) {}

    fn draw(&mut self) {}
}

pub struct Interface {
    pub input: Input,
    /// The queue in which macroquad keeps events for `input`. egui-macroquad's is the one before it.
    subscriber: usize,
    clipboard: Clipboard,
    sprite_painter: SpritePainter,
    still: Still,
    probe: Option<Probe>,
}

impl Interface {
    pub fn new(input: Input) -> Self {
        // Its first use makes egui-macroquad subscribe.
        egui_macroquad::cfg(theme::install);
        Self {
            input,
            subscriber: register_input_subscriber(),
            clipboard: Clipboard::default(),
            sprite_painter: with_gpu(SpritePainter::new),
            still: Still::default(),
            probe: Probe::from_environment(),
        }
    }

    /// Collects what has happened since the last frame.
    pub fn take_events(&mut self) {
        repeat_all_miniquad_input(&mut Discard, self.subscriber - 1);
        repeat_all_miniquad_input(&mut self.input, self.subscriber);
        self.take_paste(Duration::ZERO);
    }

    fn take_paste(&mut self, patience: Duration) {
        if let Some(text) = self.clipboard.answer(patience) {
            self.input.paste(text);
        }
    }

    /// Hands the app its input, paints it, and returns whether the frame differs from the last.
    pub fn frame(&mut self, app: &mut App) -> bool {
        app.density = window::dpi_scale();
        while self.input.is_waiting() {
            egui_macroquad::cfg(|context| self.feed(context, app));
        }

        let mut has_changed = false;
        egui_macroquad::ui(|context| has_changed = self.show(context, app));
        egui_macroquad::draw();
        if !has_changed {
            self.still.copy_screen();
        }
        has_changed
    }

    /// Runs one pass on the next events.
    fn feed(&mut self, context: &Context, app: &mut App) {
        let pixels_per_point = context.pixels_per_point();
        let mut input = self.input.next_pass(pixels_per_point);
        // The clock and the screen are those that egui-macroquad gives its own passes.
        input.time = Some(miniquad::date::now());
        input.screen_rect =
            Some(Rect::from_min_max(egui::Pos2::ZERO, window::screen_size().into()) / pixels_per_point);
        input.viewports = context.input(|last| last.raw.viewports.clone());
        let output = context.run(input, |context| {
            if context.input(|input| input.key_pressed(Key::Paste)) {
                context.send_viewport_cmd(ViewportCommand::RequestPaste);
            }
            app.frame(context, Pass::Input);
        });
        self.obey(context, output);
    }

    fn obey(&mut self, context: &Context, output: FullOutput) {
        // New glyphs go back, for the pass that is painted to upload them.
        for (id, change) in output.textures_delta.set {
            context.tex_manager().write().set(id, change);
        }
        for command in output.platform_output.commands {
            if let OutputCommand::CopyText(text) = command
                && let Err(cause) = self.clipboard.copy(text)
            {
                toast::post(context, Notice::CopyFailed(cause.to_string()));
            }
        }
        if output
            .viewport_output
            .values()
            .any(|window| window.commands.contains(&ViewportCommand::RequestPaste))
        {
            self.clipboard.ask();
            self.take_paste(PASTE_PATIENCE);
        }
    }

    /// The pass that is painted. Returns whether it differs from the last.
    fn show(&mut self, context: &Context, app: &mut App) -> bool {
        context.input_mut(|input| input.modifiers = self.input.modifiers());
        app.frame(context, Pass::Painted);
        context.output_mut(|output| output.cursor_icon = nearest_cursor(output.cursor_icon));
        if self.clipboard.is_asked() {
            context.request_repaint();
        }
        if let Some(probe) = &mut self.probe {
            probe.write(app, context, &drawn_shapes(context));
        }
        let sprites = &app.scene.canvas.sprites;
        let has_changed = if app.is_running() {
            self.still.forget();
            true
        } else {
            self.still.has_changed(context, drawn_shapes(context), sprites)
        };
        if !self.still.show_copy(context) {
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
