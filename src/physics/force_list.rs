//! A world's list of applied forces.

use super::force::{Force, ForceId};
use super::world::{World, no_such_body};
use crate::limits::{MAX_FORCES, ValueError};
use crate::words::tr;

impl World {
    /// Adds an applied force after the others.
    pub fn add_force(&mut self, force: Force) -> Result<ForceId, ValueError> {
        if self.forces().len() >= MAX_FORCES {
            return Err(ValueError::new("forces", tr!(too_many_in_world)));
        }
        self.check_force(&force)?;
        self.disturb();
        Ok(ForceId(self.model.forces.push(force)))
    }

    /// The applied force with that id, unless it was removed.
    pub fn force(&self, id: ForceId) -> Option<&Force> {
        self.model.forces.get(id.0)
    }

    /// Puts another force in the place of the one with that id.
    pub fn set_force(&mut self, id: ForceId, force: Force) -> Result<(), ValueError> {
        self.check_force(&force)?;
        self.disturb();
        let old = self.model.forces.get_mut(id.0);
        *old.ok_or_else(|| ValueError::new("force", tr!(not_in_world)))? = force;
        Ok(())
    }

    /// Every applied force, in order.
    pub fn forces(&self) -> &[Force] {
        self.model.forces.items()
    }

    /// The ids of [`Self::forces`], in the same order.
    pub fn force_ids(&self) -> impl ExactSizeIterator<Item = ForceId> + DoubleEndedIterator + Clone + '_ {
        self.model.forces.ids().iter().map(|&id| ForceId(id))
    }

    /// Where that force is in [`Self::forces`].
    pub fn force_place(&self, id: ForceId) -> Option<usize> {
        self.model.forces.place(id.0)
    }

    /// Removes an applied force.
    pub fn remove_force(&mut self, id: ForceId) -> Option<Force> {
        self.remove(&[], &[], &[id]).forces().next().map(|(_, force)| *force)
    }

    fn check_force(&self, force: &Force) -> Result<(), ValueError> {
        force.check()?;
        if self.has_body_of(force.on) { Ok(()) } else { Err(no_such_body()) }
    }
}
