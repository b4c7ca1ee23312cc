//! Adding a ready-made part.

use glam::DVec2;

use super::Session;
use crate::lab::editing::edit::Edit;
use crate::lab::editing::parts::Part;
use crate::limits::ValueError;
use crate::scene::view::{BodyRef, Label, MAX_LABELS};

impl Session {
    /// Adds and selects it, around `at` and suited to balls of that `radius`, both in m. It is one step of Undo.
    pub(crate) fn add_part(&mut self, part: Part, at: DVec2, radius: f64) -> Result<(), ValueError> {
        self.end_gesture();
        let bodies = part.bodies(self.start(), self.proportions(), at, radius)?;
        let bodies = self.apply_in_gesture(Edit::AddBodies(bodies))?.bodies;
        let wired = part
            .wiring(self.start(), &bodies, radius)
            .and_then(|(edits, labels)| self.apply_in_gesture(Edit::Script(edits)).map(|_| labels));
        let new = wired.inspect_err(|_| self.take_back())?;
        self.end_gesture();
        // They show and are saved only with their bodies, and so need no step of Undo of their own.
        let (labels, start) = (&mut self.document.view_mut().labels, &self.run.start);
        if labels.len() + new.len() > MAX_LABELS {
            let body = |label: &Label| label.body.as_ref().and_then(BodyRef::id);
            labels.retain(|label| body(label).is_none_or(|id| start.body(id).is_some()));
        }
        labels.extend(new);
        labels.truncate(MAX_LABELS);
        self.select(bodies, []);
        Ok(())
    }
}
