//! A scene's question above the canvas, and its answer on request.

use egui::{Align, Context, Frame, Label, Layout, Margin, RichText, ScrollArea, TopBottomPanel};
use egui_phosphor::regular as icon;

use crate::app::theme::Palette;
use crate::lab::Session;

/// The most of the window's height that the card takes.
const MOST_HEIGHT: f32 = 0.3;
/// Enough for a question and the first line of its answer, in points.
const LEAST_HEIGHT: f32 = 60.0;

#[derive(Default)]
pub struct LessonCard {
    shows_answer: bool,
}

impl LessonCard {
    /// What does not fit into `room` points of height is scrolled to.
    pub fn show(&mut self, context: &Context, session: &Session, room: f32) {
        let Some(lesson) = session.lesson() else { return };
        let palette = Palette::of(context);
        let frame = Frame::NONE
            .fill(palette.panel.lerp_to_gamma(palette.accent, 0.13))
            .inner_margin(Margin::symmetric(16, 9));
        TopBottomPanel::top("lesson").frame(frame).show_separator_line(false).show(context, |ui| {
            ui.with_layout(Layout::right_to_left(Align::TOP), |ui| {
                let text = if self.shows_answer { "Hide the answer" } else { "Show the answer" };
                if !lesson.answer.is_empty() && ui.button(text).clicked() {
                    self.shows_answer = !self.shows_answer;
                    context.request_discard("the card changes its height");
                }
                ui.with_layout(Layout::left_to_right(Align::TOP), |ui| {
                    ui.label(RichText::new(icon::GRADUATION_CAP).size(20.0).color(palette.accent));
                    let most = (MOST_HEIGHT * context.screen_rect().height()).min(room).max(LEAST_HEIGHT);
                    ScrollArea::vertical().min_scrolled_height(most).max_height(most).show(ui, |ui| {
                        ui.vertical(|ui| {
                            // Leaves the scroll bar a lane of its own.
                            ui.set_max_width(ui.available_width() - 8.0);
                            ui.add(Label::new(RichText::new(&lesson.question).size(14.0).strong()).wrap());
                            if self.shows_answer {
                                ui.add(
                                    Label::new(RichText::new(&lesson.answer).line_height(Some(19.0))).wrap(),
                                );
                            }
                        });
                    });
                });
            });
        });
    }
}
