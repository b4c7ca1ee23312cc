//! The questions, the progress bar and the notice of a bad file, as the window shows them.

use std::time::Duration;

use egui::{
    Align2, Area, Context, Frame, Id, Key, Modifiers, Order, ProgressBar, RichText, Stroke, Ui, vec2,
};
use egui_phosphor::regular as icon;

use super::open_file::{Answer, Busy, Question, Refusal, Source};
use super::recovery::Backup;
use crate::app::chrome::dialog;
use crate::app::theme::Palette;
use crate::system;
use crate::system::surroundings::IS_INSTALLED;
use crate::words::tr;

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
            Question::WhatToOpen | Question::WhereToSave { .. } | Question::WhereToExport { .. } => {
                return None;
            }
            Question::SaveEdits { .. } => (
                tr!(save_edits, name),
                tr!(save_edits_detail).to_owned(),
                vec![(tr!(save), Answer::Yes), (tr!(discard), Answer::No), (tr!(cancel), Answer::Cancel)],
            ),
            Question::SaveElsewhere { error, .. } => (
                tr!(not_saved).to_owned(),
                tr!(not_saved_detail, error = error.to_string()),
                vec![(tr!(save_elsewhere), Answer::Yes), (tr!(close), Answer::Cancel)],
            ),
            Question::Reload(_) => (
                tr!(changed_on_disk, name),
                tr!(changed_on_disk_detail).to_owned(),
                vec![(tr!(keep_my_edits), Answer::No), (tr!(reload), Answer::Yes)],
            ),
            Question::Restore(backup) => {
                let (name, made) = name_and_age(backup);
                let detail = match backup.is_spare() {
                    true => tr!(restore_spare, name, made),
                    false => tr!(restore_detail, name, made),
                };
                let choices = vec![
                    (tr!(restore), Answer::Yes),
                    (tr!(discard), Answer::No),
                    (tr!(later), Answer::Cancel),
                ];
                (tr!(restore_unsaved_work).to_owned(), detail, choices)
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

pub fn name_and_age(backup: &Backup) -> (String, String) {
    let age = backup.written().and_then(|time| system::date().duration_since(time).ok());
    (backup.name().unwrap_or_else(|| tr!(a_scene).to_owned()), ago(age.unwrap_or_default()))
}

fn ago(age: Duration) -> String {
    match age.as_secs() / 60 {
        ..2 => tr!(made_a_moment_ago).to_owned(),
        minutes @ ..120 => tr!(made_minutes_ago, minutes),
        minutes @ ..2880 => tr!(made_hours_ago, hours = minutes / 60),
        minutes => tr!(made_days_ago, days = minutes / 1440),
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
            let cancelled = busy.can_cancel && ui.button(tr!(cancel)).clicked();
            ui.add(ProgressBar::new(busy.fraction).show_percentage());
            cancelled
        });
        row.inner
    })
}

/// `Yes` asks to try again, and `Cancel` dismisses the notice.
pub fn show_refusal(context: &Context, refusal: &Refusal) -> Option<Answer> {
    let palette = Palette::of(context);
    let is_link = matches!(refusal.source, Some(Source::Packed(_)));
    card(context, "refusal", palette.error, |ui| {
        ui.horizontal(|ui| {
            ui.label(RichText::new(icon::WARNING_CIRCLE).size(18.0).color(palette.error));
            ui.heading(if is_link { tr!(web_link_refused) } else { tr!(file_refused) });
        });
        ui.add(egui::Label::new(refusal.error.to_string()).wrap().selectable(true));
        ui.weak(tr!(file_refused_note));
        let mut answer = None;
        dialog::right_aligned(ui, |ui| {
            if ui.button(tr!(dismiss)).clicked() {
                answer = Some(Answer::Cancel);
            }
            if refusal.source.is_some() && IS_INSTALLED && ui.button(tr!(try_again)).clicked() {
                answer = Some(Answer::Yes);
            }
        });
        answer
    })
}
