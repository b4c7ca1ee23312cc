//! The Knife: a straight stroke, which cuts what it goes right through when the button is let go.

use glam::DVec2;

use crate::app::chrome::notice::Notice;
use crate::app::requests::Request;
use crate::app::tools::gesture::{Gesture, Then};
use crate::app::tools::stage::{Pen, Stage, length_and_angle};

pub struct Slicing {
    /// In m.
    start: DVec2,
}

impl Slicing {
    pub fn new(stage: &Stage) -> Self {
        Self { start: stage.point() }
    }
}

impl Gesture for Slicing {
    fn release(&mut self, stage: &mut Stage) -> Result<Then, Notice> {
        stage.requests.push(Request::Slice([self.start, stage.line_end(self.start)]));
        Ok(Then::Done)
    }

    fn preview(&self, stage: &Stage, pen: &Pen) {
        let end = stage.line_end(self.start);
        pen.line(self.start, end, pen.palette.warning);
        pen.knob(self.start, false);
        pen.label(stage.pointer.screen, length_and_angle(end - self.start, "m"));
    }
}
