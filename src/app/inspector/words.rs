//! The Scene tab: the title, the description and the lesson.

use egui::{TextEdit, Ui};

use super::widgets::form;
use crate::app::requests::Requests;
use crate::lab::{Edit, Session};
use crate::scene::Lesson;
use crate::words::{phrase, tr};

pub fn show(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    requests
        .edit(entry(ui, tr!(title), session.document().title.as_str(), 1, tr!(title_hint)).map(Edit::Title));
    requests.edit(
        entry(ui, tr!(description), session.document().description.as_str(), 5, tr!(description_hint))
            .map(Edit::Description),
    );
    form::section(ui, phrase!(lesson), true, |ui| {
        form::note(ui, tr!(lesson_note));
        let old = session.document().lesson.as_ref().cloned().unwrap_or_default();
        let question = entry(ui, tr!(question), &old.question, 4, tr!(question_hint));
        let answer = entry(ui, tr!(answer), &old.answer, 8, tr!(answer_hint));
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
