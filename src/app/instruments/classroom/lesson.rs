//! A scene's question, and its answer on request: at the top of the side dock, or else above the canvas.

use super::answers::Answers;
use egui::{Align, Context, Frame, Label, Layout, Margin, RichText, ScrollArea, TopBottomPanel, Ui};
use egui_phosphor::regular as icon;

use crate::app::chrome::scale;
use crate::app::requests::Requests;
use crate::app::theme::Palette;
use crate::lab::Session;
use crate::scene::Lesson;
use crate::words::tr;

/// The most that the card takes of the window's height above the canvas, and of the side dock's.
const MOST_ABOVE: f32 = 0.3;
const MOST_WITHIN: f32 = 0.45;
/// Enough for a question and the first line of its answer, in points.
const LEAST_HEIGHT: f32 = 60.0;

#[derive(Default)]
pub struct LessonCard {
    shows_answer: bool,
    answers: Answers,
}

impl LessonCard {
    /// What does not fit into `room` points of height is scrolled to.
    pub fn show_above(&mut self, context: &Context, session: &Session, room: f32, requests: &mut Requests) {
        let Some(lesson) = &shown_lesson(session) else { return };
        let frame = frame(context).inner_margin(Margin::symmetric(16, 9));
        TopBottomPanel::top("lesson").frame(frame).show_separator_line(false).show(context, |ui| {
            ui.with_layout(Layout::right_to_left(Align::TOP), |ui| {
                let is_narrow = scale::is_narrow(context);
                if !is_narrow {
                    self.answer_button(ui, lesson);
                }
                ui.with_layout(Layout::left_to_right(Align::TOP), |ui| {
                    ui.label(
                        RichText::new(icon::GRADUATION_CAP).size(20.0).color(Palette::of(context).accent),
                    );
                    scrolled(ui, (MOST_ABOVE * context.screen_rect().height()).min(room), |ui| {
                        question(ui, lesson);
                        self.answers.show(ui, session, requests);
                        if is_narrow {
                            self.answer_button(ui, lesson);
                        }
                        self.answer(ui, lesson);
                    });
                });
            });
        });
    }

    /// At the top of the side dock. The button stays in its place as the answer opens under it.
    pub fn show_within(&mut self, ui: &mut Ui, session: &Session, requests: &mut Requests) {
        let Some(lesson) = &shown_lesson(session) else { return };
        let most = MOST_WITHIN * ui.available_height();
        frame(ui.ctx()).corner_radius(6).inner_margin(Margin::symmetric(10, 7)).show(ui, |ui| {
            ui.set_width(ui.available_width());
            scrolled(ui, most, |ui| {
                ui.spacing_mut().item_spacing.y = 5.0;
                question(ui, lesson);
                self.answers.show(ui, session, requests);
                self.answer_button(ui, lesson);
                self.answer(ui, lesson);
            });
        });
    }

    fn answer_button(&mut self, ui: &mut Ui, lesson: &Lesson) {
        let text = if self.shows_answer { tr!(hide_the_answer) } else { tr!(show_the_answer) };
        if !lesson.answer.is_empty() && ui.button(text).clicked() {
            self.shows_answer = !self.shows_answer;
            ui.ctx().request_discard("the card changes its height");
        }
    }

    fn answer(&self, ui: &mut Ui, lesson: &Lesson) {
        if self.shows_answer && !lesson.answer.is_empty() {
            ui.add(Label::new(RichText::new(&lesson.answer).line_height(Some(18.0))).wrap());
        }
    }
}

/// A scene that only has questions has a card too. A student gets the answer if the teacher allows it.
fn shown_lesson(session: &Session) -> Option<Lesson> {
    let asks =
        !session.view().questions.is_empty() || session.student().is_some_and(|it| !it.own_values.is_empty());
    let mut lesson = session.document().lesson.clone().or(asks.then(Lesson::default))?;
    if session.student().is_some_and(|student| !student.answer) {
        lesson.answer.clear();
    }
    Some(lesson)
}

fn frame(context: &Context) -> Frame {
    let palette = Palette::of(context);
    Frame::NONE.fill(palette.panel.lerp_to_gamma(palette.accent, 0.13))
}

fn question(ui: &mut Ui, lesson: &Lesson) {
    if !lesson.question.is_empty() {
        ui.add(Label::new(RichText::new(&lesson.question).size(14.0).strong()).wrap());
    }
}

/// No higher than `most` points.
fn scrolled(ui: &mut Ui, most: f32, contents: impl FnOnce(&mut Ui)) {
    let most = most.max(LEAST_HEIGHT);
    ScrollArea::vertical().id_salt("lesson").min_scrolled_height(most).max_height(most).show(ui, |ui| {
        ui.vertical(|ui| {
            // Leaves the scroll bar a lane of its own.
            ui.set_max_width(ui.available_width() - 8.0);
            contents(ui);
        });
    });
}
