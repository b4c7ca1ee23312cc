//! What holds for every field that takes text, whichever panel has it.

use egui::{Context, Event, Id, Rect, Sense, TextEdit, WidgetRect};

/// The heights of a number's box, in points. Scroll bars are thinner, and plots taller.
const NUMBER_HEIGHTS: std::ops::Range<f32> = 14.0..32.0;

/// Ends the typing as a click elsewhere would, so that the field hands in its text in this pass.
pub fn finish(context: &Context) {
    if context.memory(|memory| memory.focused()).is_some_and(|id| is_text_edit(context, id)) {
        context.memory_mut(|memory| memory.stop_text_input());
    }
}

fn is_text_edit(context: &Context, id: Id) -> bool {
    TextEdit::load_state(context, id).is_some()
}

/// Where a tap begins typing, in points. A phone must know that before the tap, to bring up its keyboard.
#[allow(dead_code, reason = "only a browser runs on phones")]
pub fn fields(context: &Context) -> Vec<Rect> {
    let widgets: Vec<WidgetRect> = context.viewport(|window| {
        window.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets).copied().collect()
    });
    // egui lists no widget's kind, and a number's box is a field only once it has been clicked.
    let is_number =
        |it: &WidgetRect| it.sense == Sense::click_and_drag() && NUMBER_HEIGHTS.contains(&it.rect.height());
    let is_on_top = |it: &WidgetRect| {
        context.layer_id_at(it.interact_rect.center()).is_none_or(|layer| layer == it.layer_id)
    };
    let fields = widgets.iter().filter(|it| it.enabled && (is_number(it) || is_text_edit(context, it.id)));
    fields.filter(|it| it.interact_rect.is_positive() && is_on_top(it)).map(|it| it.interact_rect).collect()
}

/// Keeps line breaks out of a field of one line, where egui would paste them.
#[derive(Default)]
pub struct Pasting {
    is_in_one_line: bool,
}

impl Pasting {
    pub fn begin_pass(&self, context: &Context) {
        context.input_mut(|input| {
            for event in input.events.iter_mut().filter(|_| self.is_in_one_line) {
                if let Event::Paste(text) = event {
                    let lines = text.split(['\r', '\n']).filter(|line| !line.is_empty());
                    *text = lines.collect::<Vec<_>>().join(" ");
                }
            }
        });
    }

    /// egui tells only the size of the field that has the cursor. One for more lines is at least two high.
    pub fn end_pass(&mut self, context: &Context) {
        let field = context.output(|output| output.ime);
        self.is_in_one_line = field.is_some_and(|it| it.rect.height() < 1.5 * it.cursor_rect.height());
    }
}
