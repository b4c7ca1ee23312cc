//! The Scene tab: the title, the description and the lesson.

use egui::{TextEdit, Ui};

use super::form;
use crate::app::requests::Requests;
use crate::lab::{Edit, Session};
use crate::scene::Lesson;

pub fn show(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    requests.edit(entry(ui, "Title", session.title(), 1, "A short name").map(Edit::Title));
    requests
        .edit(entry(ui, "Description", session.description(), 5, "What to watch for").map(Edit::Description));
    form::section(ui, "Lesson", true, |ui| {
        form::note(
            ui,
            "The question stands above the canvas, and the answer is shown on request. \
                        The scene is saved with its plots, overlays and camera.",
        );
        let old = session.lesson().cloned().unwrap_or_default();
        let question = entry(ui, "Question", &old.question, 4, "What will happen, and why?");
        let answer = entry(ui, "Answer", &old.answer, 8, "Worked out on paper");
        if question.is_some() || answer.is_some() {
            let lesson = Lesson::new(question.unwrap_or(old.question), answer.unwrap_or(old.answer));
            requests.edit(Some(Edit::Lesson((lesson != Lesson::default()).then_some(lesson))));
        }
    });
}

/// Gives the text after each key.
fn entry(ui: &mut Ui, label: &str, text: &str, rows: usize, hint: &str) -> Option<String> {
    let (label, mut text) = (ui.label(label), text.to_owned());
    let edit = if rows == 1 { TextEdit::singleline(&mut text) } else { TextEdit::multiline(&mut text) };
    let edit =
        edit.desired_rows(rows).desired_width(f32::INFINITY).hint_text(hint).margin(egui::vec2(6.0, 4.0));
    ui.add(edit).labelled_by(label.id).changed().then_some(text)
}
