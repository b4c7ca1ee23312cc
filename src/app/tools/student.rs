//! What the left button does in the student's view: it moves the bodies that the teacher has chosen.

use egui::{CursorIcon, Response};

use super::kind::Tool;
use super::stage::Stage;
use super::{Tools, pick};

impl Tools {
    pub fn interact_as_student(&mut self, canvas: &Response, stage: &mut Stage) {
        if self.current() != Tool::Select {
            self.choose(Tool::Select, stage.requests);
        }
        let may_move =
            |seen: pick::Seen| stage.session.student().is_some_and(|student| student.may_move(seen.id));
        if self.is_pressed()
            || canvas.hovered()
                && pick::body_at(stage.canvas_view(), stage.pointer.world).is_some_and(may_move)
        {
            canvas.ctx.set_cursor_icon(CursorIcon::Grab);
            self.interact(canvas, stage);
        }
    }
}
