//! The questions before an export: how large it is to be, and for an animation, what span of time.

use std::ops::RangeInclusive;

use egui::{Context, DragValue, Key, Modifiers, ProgressBar, Ui, Vec2};

use super::film::{FRAMES_A_SECOND, MOST_FRAMES, Span};
use super::studio::SIDES;
use crate::app::chrome::dialog;
use crate::app::inspector::evaluate;
use crate::app::theme::Palette;
use crate::lab::Session;
use crate::lab::scales::multiple::Multiple;
use crate::number;
use crate::words::{Phrase, phrase, tr};

/// A name, and a size in pixels.
type Preset = (Phrase, [u32; 2]);

const PICTURES: [Preset; 3] = [
    (phrase!(for_a_worksheet), [1600, 1200]),
    (phrase!(for_a_slide), [1920, 1080]),
    (phrase!(for_a_poster), [3840, 2160]),
];
const ANIMATIONS: [Preset; 2] = [(phrase!(for_a_web_page), [640, 360]), (phrase!(for_a_slide), [1280, 720])];
/// Of a scene that has not run, in seconds of the window: what is offered, and the most that may be chosen.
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

/// A span by the scene's clock, as it is shown: times are in `unit`.
pub struct Choice {
    from: f64,
    to: f64,
    /// A factor on the time scale.
    speed: f64,
    /// What it must keep within.
    times: RangeInclusive<f64>,
    unit: Multiple,
    time_scale: f64,
}

impl Choice {
    /// All of the timeline, at the speed that it is played at; or its last part, if that would be too long.
    pub fn of(session: &Session) -> Self {
        let (now, speed) = (session.world().time(), session.speed());
        let (time_scale, unit) =
            (session.world().settings().time_scale(), session.proportions().usual_multiple("s"));
        let recorded = session.timeline().times().filter(|times| times.start() < times.end());
        let to = recorded.as_ref().map_or(now + UNRUN[0] * time_scale, |times| *times.end());
        let times = recorded.unwrap_or(now..=now + UNRUN[1] * time_scale);
        let from =
            times.start().max(to - speed * time_scale * MOST_FRAMES as f64 / f64::from(FRAMES_A_SECOND));
        let [from, to, first, last] = [from, to, *times.start(), *times.end()].map(|time| time / unit.size);
        Self { from, to, speed, times: first..=last, unit, time_scale }
    }

    pub fn span(&self) -> Span {
        let [from, to] = [self.from, self.to].map(|time| time * self.unit.size);
        Span { from, to, speed: self.speed * self.time_scale, frames_a_second: FRAMES_A_SECOND }
    }

    /// Returns whether it is short enough.
    fn show(&mut self, ui: &mut Ui) -> bool {
        let grain = number::power_of_ten_below(0.001_001 * self.time_scale / self.unit.size);
        let ((first, last), suffix) = (self.times.clone().into_inner(), format!(" {}", self.unit.symbol));
        let Self { from, to, speed, .. } = self;
        let field = |value, range, grain: f64| {
            DragValue::new(value)
                .range(range)
                .speed(10.0 * grain)
                .update_while_editing(false)
                .custom_formatter(move |value, _| {
                    number::with_decimal_mark(number::nearest_multiple(value, grain).to_string())
                })
                .custom_parser(|text| evaluate(text, "").ok())
        };
        let (earliest, latest) = (*from, *to);
        ui.horizontal(|ui| {
            let label = ui.label(tr!(from));
            ui.add(field(from, first..=latest, grain).suffix(&suffix)).labelled_by(label.id);
            let label = ui.label(tr!(up_to));
            ui.add(field(to, earliest..=last, grain).suffix(&suffix)).labelled_by(label.id);
            let label = ui.label(tr!(at_speed));
            ui.add(field(speed, 0.001..=100.0, 0.001).suffix(" ×"))
                .labelled_by(label.id)
                .on_hover_text(tr!(slow_motion_hint));
        });
        let frames = self.span().frames();
        if frames <= MOST_FRAMES {
            let seconds = number::short(frames as f64 / f64::from(FRAMES_A_SECOND));
            ui.weak(tr!(frames_and_seconds, frames, seconds));
        } else {
            let text = tr!(too_many_frames, most = MOST_FRAMES);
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
            Some(_) => (tr!(animation_heading), tr!(animation_detail), &ANIMATIONS[..]),
            None => (tr!(picture_heading), tr!(picture_detail), &PICTURES[..]),
        };
        // The Enter that ends the typing of a length is the field's.
        let is_typing = context.wants_keyboard_input();
        let mut is_possible = true;
        let shown = dialog::modal(context, if choice.is_some() { "animation" } else { "picture" }).show(
            context,
            |ui| {
                dialog::set_width(ui, WIDTH);
                ui.heading(heading);
                ui.weak(words);
                ui.add_space(6.0);
                is_possible = choice.is_none_or(|choice| choice.show(ui));
                self.choices(ui, canvas, presets);
                ui.add_space(12.0);
                let buttons = [
                    (tr!(save_and_ask), Reply::Pixels(self.0.unwrap_or(canvas))),
                    (tr!(cancel), Reply::Cancel),
                ];
                dialog::buttons(ui, &buttons)
            },
        );
        (shown.inner)
            .or_else(|| {
                (!is_typing && pressed(context, Key::Enter)).then(|| Reply::Pixels(self.0.unwrap_or(canvas)))
            })
            .filter(|reply| is_possible || matches!(reply, Reply::Cancel))
            .or_else(|| pressed(context, Key::Escape).then_some(Reply::Cancel))
    }

    fn choices(&mut self, ui: &mut Ui, canvas: [u32; 2], presets: &[Preset]) {
        let presets = presets.iter().map(|&(name, size)| (name.text(), Some(size)));
        for (name, size) in [(tr!(as_on_the_screen), None)].into_iter().chain(presets) {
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
            for (name, side) in [tr!(width), tr!(height)].into_iter().zip(&mut size) {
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
        ui.heading(tr!(making_the_animation));
        ui.add(ProgressBar::new(done as f32 / all as f32).desired_height(8.0));
        ui.weak(tr!(frames_done, done, all));
        dialog::buttons(ui, &[(tr!(cancel), ())])
    });
    shown.inner.is_some() || pressed(context, Key::Escape)
}

fn pressed(context: &Context, key: Key) -> bool {
    context.input_mut(|input| input.consume_key(Modifiers::NONE, key))
}
