//! What a tool does from a press of the button until it is done.

use egui::Key;

use super::stage::{Pen, Stage};
use crate::app::chrome::notice::Notice;
use crate::physics::Grab;

/// What is left of a gesture when the button is let go.
pub enum Then {
    Done,
    /// It waits for the next press.
    Continue,
    /// It is only shown, until the next press.
    Linger,
}

pub trait Gesture {
    /// Called in every pass while the button is down.
    fn hold(&mut self, _stage: &mut Stage) -> Result<(), Notice> {
        Ok(())
    }

    fn release(&mut self, _stage: &mut Stage) -> Result<Then, Notice> {
        Ok(Then::Done)
    }

    /// Returns `None` for a key that means nothing to it.
    fn key(&mut self, _key: Key, _stage: &mut Stage) -> Option<Result<Then, Notice>> {
        None
    }

    /// Whether it goes on after a refusal, so that the work put into it is not lost.
    fn can_be_mended(&self) -> bool {
        false
    }

    /// Shows what it will make, and its size.
    fn preview(&self, _stage: &Stage, _pen: &Pen) {}

    /// Its hold on bodies in the next step, of which `steps_left` are to come in this frame.
    fn grabs(&mut self, _steps_left: f64) -> Vec<Grab> {
        Vec::new()
    }
}
