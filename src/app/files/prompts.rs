//! The questions, the progress bar and the notice of a bad file, as the window shows them.

use std::time::Duration;

use egui::{
    Align2, Area, Context, Frame, Id, Key, Modifiers, Order, ProgressBar, RichText, Stroke, Ui, vec2,
};
use egui_phosphor::regular as icon;

use super::desk::{Answer, Busy, Question, Refusal, file_name};
use super::recovery::State;
use crate::app::dialog;
use crate::app::theme::Palette;
use crate::system;

const WIDTH: f32 = 440.0;

/// A question in words. Enter gives the first choice, and Escape cancels.
pub struct Prompt {
    heading: String,
    detail: String,
    choices: Vec<(&'static str, Answer)>,
}

impl Prompt {
    /// For the open scene of that name; `None` if the question is one for the file dialog.
    pub fn new(question: &Question, name: &str) -> Option<Self> {
        let (heading, detail, choices) = match question {
            Question::WhatToOpen | Question::WhereToSave { .. } | Question::WhereToExport { .. } => return None,
            Question::SaveEdits { .. } => (
                format!("Save your edits to {name}?"),
                "They will be lost if you do not.".to_owned(),
                vec![("Save", Answer::Yes), ("Discard", Answer::No), ("Cancel", Answer::Cancel)],
            ),
            Question::MomentOrStart { path, .. } => (
                "Save this moment, or the start?".to_owned(),
                format!(
                    "The clock has run. {} can hold the scene as it is now, or its start with your edits, ready \
                     to run again. Your answer holds for this file; the File menu can change it.",
                    file_name(path)
                ),
                vec![
                    ("This moment", Answer::State(State::Moment)),
                    ("The start", Answer::State(State::Start)),
                    ("Cancel", Answer::Cancel),
                ],
            ),
            Question::SaveElsewhere { error, .. } => (
                "The scene was not saved".to_owned(),
                format!("{error}\n\nYour work is still here, and any old file is untouched."),
                vec![("Save elsewhere…", Answer::Yes), ("Close", Answer::Cancel)],
            ),
            Question::Reload(_) => (
                format!("{name} has changed on disk"),
                "This window has unsaved edits too. Reloading drops them; keeping them means that the next save \
                 replaces what is on disk."
                    .to_owned(),
                vec![("Keep my edits", Answer::No), ("Reload", Answer::Yes)],
            ),
            Question::Restore(shelf) => {
                let name = shelf.name().unwrap_or_else(|| "a scene".to_owned());
                let age = shelf.written().and_then(|time| system::date().duration_since(time).ok()).unwrap_or_default();
                let mut choices = vec![("Restore", Answer::State(State::Moment))];
                choices.extend(shelf.has(State::Start).then_some(("Restore its start", Answer::State(State::Start))));
                choices.extend([("Discard", Answer::No), ("Later", Answer::Cancel)]);
                let detail = format!("carom closed before your edits to {name} were saved. It kept a copy, {}.", ago(age));
                ("Restore unsaved work?".to_owned(), detail, choices)
            }
        };
        Some(Self { heading, detail, choices })
    }

    pub fn show(&self, context: &Context) -> Option<Answer> {
        let shown = dialog::modal(context, "question").show(context, |ui| {
            dialog::set_width(ui, WIDTH);
            ui.heading(&self.heading);
            ui.add_space(4.0);
            ui.label(&self.detail);
            ui.add_space(12.0);
            dialog::buttons(ui, &self.choices)
        });
        let pressed = |key| context.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        (shown.inner)
            .or_else(|| pressed(Key::Enter).then(|| self.choices[0].1.clone()))
            .or_else(|| pressed(Key::Escape).then_some(Answer::Cancel))
    }
}

fn ago(age: Duration) -> String {
    match age.as_secs() / 60 {
        ..2 => "made a moment ago".to_owned(),
        minutes @ ..120 => format!("made {minutes} minutes ago"),
        minutes @ ..2880 => format!("made {} hours ago", minutes / 60),
        minutes => format!("made {} days ago", minutes / 1440),
    }
}

/// A card near the top of the canvas, under the scene's description.
fn card<R>(context: &Context, name: &str, edge: egui::Color32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let canvas = context.available_rect();
    let area = Area::new(Id::new(("files", name))).order(Order::Middle).pivot(Align2::CENTER_TOP);
    let frame = Frame::popup(&context.style()).inner_margin(12.0).stroke(Stroke::new(1.0_f32, edge));
    let shown = area.fixed_pos(canvas.center_top() + vec2(0.0, 72.0)).show(context, |ui| {
        frame.show(ui, |ui| {
            ui.set_width((canvas.width() - 60.0).clamp(160.0, WIDTH + 60.0));
            contents(ui)
        })
    });
    shown.inner.inner
}

/// Returns whether the user cancelled.
pub fn show_busy(context: &Context, busy: &Busy) -> bool {
    card(context, "busy", Palette::of(context).border, |ui| {
        let row = ui.horizontal(|ui| {
            ui.label(format!("{}…", busy.label));
            let cancelled = busy.can_cancel && ui.button("Cancel").clicked();
            ui.add(ProgressBar::new(busy.fraction).show_percentage());
            cancelled
        });
        row.inner
    })
}

/// `Yes` asks to try again, and `Cancel` dismisses the notice.
pub fn show_refusal(context: &Context, refusal: &Refusal) -> Option<Answer> {
    let palette = Palette::of(context);
    card(context, "refusal", palette.error, |ui| {
        ui.horizontal(|ui| {
            ui.label(RichText::new(icon::WARNING_CIRCLE).size(18.0).color(palette.error));
            ui.heading("That file cannot be opened");
        });
        ui.add(egui::Label::new(refusal.error.to_string()).wrap().selectable(true));
        ui.weak("The scene in the window is as it was.");
        let mut answer = None;
        dialog::right_aligned(ui, |ui| {
            if ui.button("Dismiss").clicked() {
                answer = Some(Answer::Cancel);
            }
            if refusal.source.is_some() && ui.button("Try again").clicked() {
                answer = Some(Answer::Yes);
            }
        });
        answer
    })
}
