//! Turning, scaling and mirroring the selection as one.

use std::sync::Arc;

use super::Session;
use crate::lab::editing::linkage;
use crate::lab::editing::placing::group::Group;
use crate::lab::editing::placing::similarity::Similarity;
use crate::lab::history::undo::Twin;
use crate::limits::ValueError;

impl Session {
    /// The selected bodies as they are now.
    pub(crate) fn group(&self) -> Group {
        Group::new(&self.selection, self.world(), &self.run.start)
    }

    /// Makes the group what `map` makes of it as it was taken, here and at the start. That is undone together
    /// with the other edits since [`Self::end_gesture`].
    pub(crate) fn arrange(&mut self, group: &Group, map: Similarity) -> Result<(), ValueError> {
        let [present, start] = group.changes(map)?.map(Arc::new);
        if self.instant.is_some() {
            self.step_back();
        }
        self.keep_dragged();
        self.commit(Twin::new(present, linkage::fitted(&self.run.start, start)), None);
        Ok(())
    }
}
