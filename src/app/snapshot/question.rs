//! The questions before an export: how large it is to be, and for an animation, what span of time.

use std::ops::RangeInclusive;

use egui::{Context, DragValue, Key, Modifiers, ProgressBar, Ui, Vec2};

use super::film::{FRAMES_A_SECOND, MOST_FRAMES, Span};
use super::studio::SIDES;
use crate::app::dialog;
use crate::app::theme::Palette;
use crate::lab::Session;
use crate::number;

/// A name, and a size in pixels.
type Preset = (&'static str, [u32; 2]);

const PICTURES: [Preset; 3] =
    [("For a worksheet", [1600, 1200]), ("For a slide", [1920, 1080]), ("For a poster", [3840, 2160])];
const ANIMATIONS: [Preset; 2] = [("For a web page", [640, 360]), ("For a slide", [1280, 720])];
/// Of a scene that has not run, in s: what is offered, and the most that may be chosen.
const UNRUN: [f64; 2] = [4.0, 60.0];
/// In points.
const WIDTH: f32 = 330.0;

/// In pixels; `None` is the canvas's own.
#[derive(Clone, Copy, Default)]
pub struct Size(Option<[u32; 2]>);

#[derive(Clone, Copy)]
pub enum Reply {
    Pixels([u32; 2]),
    Cancel,
}

/// A span by the scene's clock, with the times that it must keep within, in s.
pub struct Choice {
    pub span: Span,
    times: RangeInclusive<f64>,
}

impl Choice {
    /// All of the timeline, at the speed that it is played at; or its last part, if that would be too long.
    pub fn of(session: &Session) -> Self {
        let (now, speed) = (session.world().time(), session.speed());
        let recorded = session.timeline().times().filter(|times| times.start() < times.end());
        let to = recorded.as_ref().map_or(now + UNRUN[0], |times| *times.end());
        let times = recorded.unwrap_or(now..=now + UNRUN[1]);
        let from = times.start().max(to - speed * MOST_FRAMES as f64 / f64::from(FRAMES_A_SECOND));
        Self { span: Span { from, to, speed, frames_a_second: FRAMES_A_SECOND }, times }
    }

    /// Returns whether it is short enough.
    fn show(&mut self, ui: &mut Ui) -> bool {
        let Span { from, to, speed, .. } = &mut self.span;
        let (first, last) = self.times.clone().into_inner();
        let field = |value, range| {
            DragValue::new(value).range(range).speed(0.01).max_decimals(3).update_while_editing(false)
        };
        let (earliest, latest) = (*from, *to);
        ui.horizontal(|ui| {
            let label = ui.label("From");
            ui.add(field(from, first..=latest).suffix(" s")).labelled_by(label.id);
            let label = ui.label("to");
            ui.add(field(to, earliest..=last).suffix(" s")).labelled_by(label.id);
            let label = ui.label("at");
            ui.add(field(speed, 0.001..=100.0).suffix(" ×"))
                .labelled_by(label.id)
                .on_hover_text("Below 1 is slow motion.");
        });
        let frames = self.span.frames();
        if frames <= MOST_FRAMES {
            let seconds = number::short(frames as f64 / f64::from(FRAMES_A_SECOND));
            ui.weak(format!("{frames} frames, which play for {seconds} s."));
        } else {
            let text = format!("That is over {MOST_FRAMES} frames. Shorten it, or speed it up.");
            ui.colored_label(Palette::of(ui.ctx()).warning, text);
        }
        ui.add_space(6.0);
        frames <= MOST_FRAMES
    }
}

impl Size {
    pub const FOR_ANIMATIONS: Self = Self(Some(ANIMATIONS[1].1));

    /// `canvas` is in pixels. With a `choice` it asks about an animation.
    pub fn ask(&mut self, context: &Context, canvas: Vec2, choice: Option<&mut Choice>) -> Option<Reply> {
        let fitted = canvas * (*SIDES.end() as f32 / canvas.max_elem()).min(1.0);
        let canvas =
            [fitted.x, fitted.y].map(|side| (side.round() as u32).clamp(*SIDES.start(), *SIDES.end()));
        let (heading, words, presets) = match choice {
            Some(_) => ("Save an animation", "A span of the run, as a GIF that loops.", &ANIMATIONS[..]),
            None => ("Save a picture", "The scene as it is in view, without handles.", &PICTURES[..]),
        };
        // The Enter that ends the typing of a length is the field's.
        let is_typing = context.wants_keyboard_input();
        let mut is_possible = true;
        let shown = dialog::modal(context, heading).show(context, |ui| {
            dialog::set_width(ui, WIDTH);
            ui.heading(heading);
            ui.weak(words);
            ui.add_space(6.0);
            is_possible = choice.is_none_or(|choice| choice.show(ui));
            self.choices(ui, canvas, presets);
            ui.add_space(12.0);
            let buttons = [("Save…", Reply::Pixels(self.0.unwrap_or(canvas))), ("Cancel", Reply::Cancel)];
            dialog::buttons(ui, &buttons)
        });
        (shown.inner)
            .or_else(|| {
                (!is_typing && pressed(context, Key::Enter)).then(|| Reply::Pixels(self.0.unwrap_or(canvas)))
            })
            .filter(|reply| is_possible || matches!(reply, Reply::Cancel))
            .or_else(|| pressed(context, Key::Escape).then_some(Reply::Cancel))
    }

    fn choices(&mut self, ui: &mut Ui, canvas: [u32; 2], presets: &[Preset]) {
        let presets = presets.iter().map(|&(name, size)| (name, Some(size)));
        for (name, size) in [("As on the screen", None)].into_iter().chain(presets) {
            let [width, height] = size.unwrap_or(canvas);
            egui::Sides::new().show(
                ui,
                |ui| ui.radio_value(&mut self.0, size, name),
                |ui| ui.weak(format!("{width} × {height}")),
            );
        }
        ui.add_space(6.0);
        ui.horizontal(|ui| {
            let mut size = self.0.unwrap_or(canvas);
            for (name, side) in ["Width", "Height"].into_iter().zip(&mut size) {
                ui.label(name);
                ui.add(
                    DragValue::new(side).range(SIDES).speed(4.0).suffix(" px").update_while_editing(false),
                );
            }
            if size != self.0.unwrap_or(canvas) {
                self.0 = Some(size);
            }
        });
    }
}

/// Shows how many frames are made, of how many. Returns whether the user cancels.
pub fn show_progress(context: &Context, (done, all): (u64, u64)) -> bool {
    let shown = dialog::modal(context, "filming").show(context, |ui| {
        dialog::set_width(ui, WIDTH);
        ui.heading("Making the animation");
        ui.add(ProgressBar::new(done as f32 / all as f32).desired_height(8.0));
        ui.weak(format!("{done} of {all} frames"));
        dialog::buttons(ui, &[("Cancel", ())])
    });
    shown.inner.is_some() || pressed(context, Key::Escape)
}

fn pressed(context: &Context, key: Key) -> bool {
    context.input_mut(|input| input.consume_key(Modifiers::NONE, key))
}
