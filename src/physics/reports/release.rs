//! The forces on a world's bodies, in its last step or on release.

use super::acting::{ActingForce, ForceKind};
use crate::limits::MAX_RATE;
use crate::physics::world::World;

/// The steps that soft or reflected contacts get to take up its load, at the world's own rate.
const SETTLING_STEPS: u32 = 24;

impl World {
    /// Each force on each body of finite mass, in the bodies' order. A body's forces add up to its mass
    /// times its acceleration.
    ///
    /// They are the means over the last step if [`Self::record_forces`] was on for it, and nothing was
    /// edited since. Otherwise they are those that act on release, which takes a few steps of a copy.
    ///
    /// ```
    /// use carom::{ForceKind, Scene};
    ///
    /// let text = "(world: (gravity: (0, -10), walls: (min: (-5, 0), max: (5, 5))), bodies: [(pos: (0, 0.5))])";
    /// let forces = text.parse::<Scene>()?.world.acting_forces();
    /// assert_eq!((forces[0].kind, forces[1].kind), (ForceKind::Weight, ForceKind::Normal));
    /// assert!((forces[1].force.y - 10.0).abs() < 1e-6);
    /// # Ok::<(), carom::SceneError>(())
    /// ```
    pub fn acting_forces(&self) -> Vec<ActingForce> {
        self.logged_forces().unwrap_or_else(|| self.forces_on_release())
    }

    pub(crate) fn logged_forces(&self) -> Option<Vec<ActingForce>> {
        self.last_step()?.acting_forces(&self.model, &self.solver)
    }

    /// Whether some contacts are soft or reflected, and so take a while to bear their load.
    pub(crate) fn has_settling_contacts(&self) -> bool {
        self.solver.contacts().any(|contact| contact.is_soft || contact.is_reflected)
    }

    /// The first of two very short steps takes the impulses that mend velocities, and the second tells.
    fn forces_on_release(&self) -> Vec<ActingForce> {
        let soon = self.copy_after(2, MAX_RATE);
        let mut forces = soon.logged_forces().unwrap_or_default();
        let by_touch = |force: &ActingForce| force.kind == ForceKind::Normal;
        if soon.has_settling_contacts() {
            let is_reaction = |force: &ActingForce| {
                matches!(
                    force.kind,
                    ForceKind::Normal | ForceKind::Friction | ForceKind::Impact | ForceKind::Link
                )
            };
            // Only what touches something now is in a pile; the rest would have flown on meanwhile.
            let mut touching: Vec<_> =
                forces.iter().filter(|force| by_touch(force)).map(|force| force.body).collect();
            touching.sort_unstable();
            let settles =
                |force: &ActingForce| is_reaction(force) && touching.binary_search(&force.body).is_ok();
            forces.retain(|force| !settles(force));
            let settled = self.copy_after(SETTLING_STEPS, self.settings().rate());
            forces.extend(settled.logged_forces().into_iter().flatten().filter(settles));
            forces.sort_by_key(|force| (self.body_place(force.body), force.kind));
        }
        forces
    }

    /// A copy after that many steps, at `rate` steps a second, which has logged the forces of the last.
    fn copy_after(&self, steps: u32, rate: f64) -> Self {
        let mut copy = self.clone();
        copy.record_impacts(false);
        copy.settings_mut().set_rate(rate).expect("the rate is within the limits");
        for step in 1..=steps {
            copy.record_forces(step == steps);
            copy.step_with(&[], self.model.keys);
        }
        copy
    }
}
