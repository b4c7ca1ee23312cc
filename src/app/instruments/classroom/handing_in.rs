//! The question before a student hands in: their name, and what they have left out.

use egui::{Context, Key, Modifiers};

use super::answers::name_field;
use crate::app::chrome::dialog;
use crate::app::requests::{Request, Requests, WindowRequest};
use crate::app::theme::Palette;
use crate::lab::Session;
use crate::words::tr;

/// In points.
const WIDTH: f32 = 380.0;

pub struct HandingIn {
    name: String,
    is_new: bool,
}

impl HandingIn {
    pub fn new(session: &Session) -> Self {
        Self { name: session.name().to_owned(), is_new: true }
    }

    /// Returns whether it is over.
    pub fn show(&mut self, context: &Context, session: &Session, requests: &mut Requests) -> bool {
        let shown = dialog::modal(context, "hand-in").show(context, |ui| {
            dialog::set_width(ui, WIDTH);
            ui.heading(tr!(hand_in));
            ui.add_space(4.0);
            let field = ui.horizontal(|ui| name_field(ui, &mut self.name, session)).inner;
            if !ui.is_sizing_pass() && std::mem::take(&mut self.is_new) && self.name.is_empty() {
                field.request_focus();
            }
            let (questions, warning) = (&session.view().questions, Palette::of(context).warning);
            let answers = questions.iter().map(|question| session.answer(question));
            let blank =
                answers.filter(|answer| answer.number.is_none() && answer.words.trim().is_empty()).count();
            if blank > 0 {
                ui.colored_label(warning, tr!(questions_left_blank, blank, count = questions.len()));
            }
            ui.weak(tr!(what_is_handed_in));
            ui.add_space(12.0);
            let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            dialog::buttons(ui, &[(tr!(save_the_file), true), (tr!(cancel), false)])
                .or(is_entered.then_some(true))
        });
        let is_escaped = context.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
        match shown.inner {
            Some(true) if self.name.trim().is_empty() => self.is_new = true,
            Some(true) => {
                requests.push(Request::Name(self.name.clone()));
                requests.push(Request::Window(WindowRequest::HandIn));
            }
            _ => {}
        }
        is_escaped || shown.inner.is_some() && !self.is_new
    }
}
