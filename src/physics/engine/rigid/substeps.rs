//! How many substeps a linked island takes. Velocity Verlet is stable while ω·h < 2, where ω comes from
//! springs, and from the tension in links, which resists a move across them.

use glam::DVec2;

use super::island::RigidIsland;
use crate::physics::engine::accounts::Accounts;
use crate::physics::engine::cache::LinkCache;
use crate::physics::engine::constraints::{ConstraintSolver, Equation, Source};
use crate::physics::engine::slots::Slot;
use crate::physics::tolerances::{LINK_SUBSTEPS, MOST_SUBSTEPS};

/// (ω·h)² that springs get if [`LINK_SUBSTEPS`] allow it: their energy wobbles by a quarter of it.
const SMOOTH_SPRING: f64 = 0.02;
/// An island of more bodies than this takes only the substeps that keep its springs stable.
const SMOOTH_BODIES: usize = 1000;

/// How stiffly one member is held.
#[derive(Clone, Copy, Debug, Default)]
struct Stiffness {
    /// By springs, in 1/s².
    springs: f64,
    /// By dashpots, in 1/s.
    dashpots: f64,
    /// By the tension in its links, in 1/s².
    tension: f64,
}

impl Stiffness {
    /// At most 1 if a substep of that many seconds is stable.
    fn of_springs(&self, substep: f64) -> f64 {
        substep * (self.springs * substep + 2.0 * self.dashpots)
    }
}

/// Doubles `least` until substeps of a slice of `duration` s suit every member.
fn substeps_for(members: &[Stiffness], least: u32, duration: f64) -> u32 {
    let is_too_coarse = |substeps: u32| {
        let substep = duration / f64::from(substeps);
        let most =
            if substeps < LINK_SUBSTEPS && members.len() <= SMOOTH_BODIES { SMOOTH_SPRING } else { 1.0 };
        members
            .iter()
            .any(|member| member.of_springs(substep) > most || member.tension * substep * substep > 1.0)
    };
    let mut substeps = least;
    while substeps < MOST_SUBSTEPS && is_too_coarse(substeps) {
        substeps *= 2;
    }
    substeps
}

/// Doubles an island's substeps, from now on.
pub fn double(island: &mut RigidIsland, caches: &mut [LinkCache]) {
    set_at_least(island, 2 * island.substeps, caches);
}

fn set_at_least(island: &mut RigidIsland, substeps: u32, caches: &mut [LinkCache]) {
    if substeps > island.substeps {
        island.substeps = substeps.min(MOST_SUBSTEPS);
        island
            .link_places()
            .for_each(|place| caches[place].substeps = caches[place].substeps.toward(substeps));
    }
}

/// The greatest force in any of its rigid links, in N.
fn peak_load(island: &RigidIsland, caches: &[LinkCache]) -> f64 {
    let parts = island.link_constraints().iter().filter_map(|constraint| constraint.link_part());
    parts.map(|(place, part)| caches[place].forces[part].abs()).fold(0.0, f64::max)
}

/// Whether the tension has risen so far since the substeps were chosen that they may no longer do.
pub fn has_load_outgrown(island: &RigidIsland, caches: &[LinkCache]) -> bool {
    peak_load(island, caches) > 1.5 * island.chosen_for_load
}

#[derive(Debug, Default)]
pub struct SubstepChooser {
    /// By member.
    members: Vec<Stiffness>,
}

impl SubstepChooser {
    /// Sets the island's substeps for a slice of `duration` s, and softens the springs that even the most
    /// cannot follow. `solver` holds the island's members as its only nodes.
    pub fn choose(
        &mut self,
        island: &mut RigidIsland,
        duration: f64,
        solver: &ConstraintSolver,
        caches: &mut [LinkCache],
        accounts: &mut Accounts,
    ) {
        self.measure(island, solver, caches);
        let least = if island.has_rigid_links() && !island.is_pile { LINK_SUBSTEPS } else { island.substeps };
        let before = island.link_places().map(|place| caches[place].substeps).max().unwrap_or_default();
        let chosen = before.toward(substeps_for(&self.members, least, duration));
        island.link_places().for_each(|place| caches[place].substeps = chosen);
        let substeps = chosen.count();
        island.substeps = substeps;

        for spring in island.springs.iter_mut().filter(|_| substeps == MOST_SUBSTEPS) {
            let nodes = spring.slots.into_iter().filter_map(|slot| solver.find_node(slot));
            let excess = nodes
                .map(|node| self.members[node].of_springs(duration / f64::from(substeps)))
                .fold(1.0, f64::max);
            (spring.law.stiffness, spring.law.damping) =
                (spring.law.stiffness / excess, spring.law.damping / excess);
            accounts.report_softened_spring_if(excess > 1.0);
        }
    }

    /// Gives the island more substeps in mid-slice, if its tension now needs them.
    pub fn raise(
        &mut self,
        island: &mut RigidIsland,
        duration: f64,
        solver: &ConstraintSolver,
        caches: &mut [LinkCache],
    ) {
        self.measure(island, solver, caches);
        // A tension that rises this fast will go on rising.
        self.members.iter_mut().for_each(|member| member.tension *= 4.0);
        set_at_least(island, substeps_for(&self.members, island.substeps, duration), caches);
    }

    fn measure(&mut self, island: &mut RigidIsland, solver: &ConstraintSolver, caches: &[LinkCache]) {
        island.chosen_for_load = peak_load(island, caches);
        self.members.clear();
        self.members.resize(island.len(), Stiffness::default());
        // Each end with its node, its arm over its inertia, and one over the mass that is felt there.
        let ends = |slots: [Slot; 2], anchors: [DVec2; 2]| {
            (0..2).filter_map(move |side| {
                let (index, arm) = (solver.find_node(slots[side])?, anchors[side].length());
                let node = &solver.nodes[index];
                Some((
                    index,
                    arm * node.inverse_inertia,
                    node.inverse_mass + arm * arm * node.inverse_inertia,
                ))
            })
        };
        for spring in &island.springs {
            let tension = caches[spring.place as usize].forces[0].abs();
            for (node, turning, inverse_mass) in ends(spring.slots, spring.anchors) {
                let member = &mut self.members[node];
                member.springs += spring.law.stiffness * inverse_mass;
                member.dashpots += spring.law.damping * inverse_mass;
                member.tension += tension * turning;
            }
        }
        // A link that keeps its bodies from turning has no swing to follow.
        let links = island.link_constraints().chunk_by(|a, b| a.link() == b.link());
        let swinging =
            links.filter(|parts| !parts.iter().any(|part| matches!(part.equation, Equation::Angle(_))));
        for constraint in swinging.flatten() {
            let Source::Link { place, part } = constraint.source else { continue };
            let tension = caches[place as usize].forces[usize::from(part)].abs();
            for (node, turning, inverse_mass) in ends(constraint.slots, constraint.anchors) {
                self.members[node].tension +=
                    tension * constraint.equation.geometric_stiffness(turning, inverse_mass);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stiff_spring_gets_substeps_shorter_than_one_radian_of_its_swing() {
        let spring = [Stiffness { springs: 1000.0 * 1000.0, ..Stiffness::default() }];
        assert_eq!(substeps_for(&spring, 1, 0.01), 16);
    }
}
