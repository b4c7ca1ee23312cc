//! How many substeps a linked island takes: enough to follow its springs, and to be stable. Velocity Verlet is stable
//! while ω·h < 2, where ω comes from springs, and from the tension in links, which resists a move across them.

use glam::DVec2;

use super::island::RigidIsland;
use super::workspace::Workspace;
use crate::physics::engine::bodies::{Bodies, Flags};
use crate::physics::engine::cache::{LinkCache, SPRING_PART};
use crate::physics::engine::constraints::links::{Elasticity, Spring, Strain};
use crate::physics::engine::constraints::{Bound, ConstraintSolver, Equation, Source};
use crate::physics::engine::error_control::{Pace, STABLE, SWING, among};
use crate::physics::engine::records::accounts::Accounts;
use crate::physics::engine::slots::Slot;
use crate::physics::tolerances::{LINK_SUBSTEPS, SLOP};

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
    /// The ω, in rad/s, for which ω·h = 1 is h·(k·h + 2·c) = 1.
    fn of_springs(&self) -> f64 {
        self.dashpots + (self.dashpots * self.dashpots + self.springs).sqrt()
    }
}

/// The pace that keeps every member stable.
fn stable_pace(members: &[Stiffness]) -> Pace {
    let frequency = |member: &Stiffness| member.of_springs().max(member.tension.sqrt());
    Pace::of(members.iter().map(frequency).fold(0.0, f64::max), STABLE)
}

/// The pace that follows the evaluated springs, each as far as its swing holds the energy of its ends.
fn pace_of_springs(island: &RigidIsland, phase: f64, solver: &ConstraintSolver, bodies: &Bodies<'_>) -> Pace {
    let frequency = |spring: &Spring| {
        let ends = [solver.find_node(spring.slots[0])?, solver.find_node(spring.slots[1])?]
            .map(|node| &solver.nodes[node]);
        let (jacobian, Elasticity { stiffness, damping, .. }) = (spring.now.jacobian, spring.law);
        let inverse_mass = jacobian.inverse_mass(ends[0], ends[1]);
        let stretching =
            jacobian.rate(ends[0].motion, ends[1].motion).powi(2) + 2.0 * spring.energy() * inverse_mass;
        let negligible =
            SLOP * bodies.gravity_of(spring.slots).length() * bodies[bodies.movable_of(spring.slots)].reach;
        let whole = ends[0].motion.velocity.distance_squared(ends[1].motion.velocity) + negligible;
        let share = if whole > stretching { stretching / whole } else { 1.0 };
        Some(((stiffness * inverse_mass).sqrt() + damping * inverse_mass) * share.sqrt())
    };
    Pace::of(island.springs.iter().filter_map(frequency).fold(0.0, f64::max), phase)
}

/// From now on, and up to the `most` in later slices too.
pub fn set_at_least(island: &mut RigidIsland, substeps: u32, most: u32, caches: &mut [LinkCache]) {
    if substeps > island.substeps {
        (island.substeps, island.doublings) = (substeps, 0);
        island
            .link_places()
            .for_each(|place| caches[place].substeps = caches[place].substeps.toward(substeps.min(most)));
    }
}

/// The greatest force in any of its rigid links, in N.
fn peak_load(island: &RigidIsland, caches: &[LinkCache]) -> f64 {
    let parts = island.link_constraints().iter().filter_map(|constraint| constraint.link_part());
    parts.map(|(place, part)| caches[place].forces[part].abs()).fold(0.0, f64::max)
}

/// Whether the tension has risen so far since the substeps were chosen, or a spring been hit, that they may no longer do.
pub fn has_load_outgrown(island: &RigidIsland, bodies: &Bodies<'_>, caches: &[LinkCache]) -> bool {
    let is_hit = || island.start > 0.0 && island.slots().any(|slot| bodies[slot].is(Flags::REROUTED));
    peak_load(island, caches) > 1.5 * island.chosen_for_load
        || (!island.springs.is_empty() && among(island.len(), SWING) < STABLE && is_hit())
}

#[derive(Debug, Default)]
pub struct SubstepChooser {
    /// By member.
    members: Vec<Stiffness>,
}

impl SubstepChooser {
    /// Sets the island's substeps for the slice, and softens the springs that even the most cannot follow.
    pub fn choose(
        &mut self,
        island: &mut RigidIsland,
        workspace: &mut Workspace,
        bodies: &Bodies<'_>,
        caches: &mut [LinkCache],
        accounts: &mut Accounts,
    ) {
        let wanted = self.wanted(island, 1.0, workspace, bodies, caches, accounts);
        let least = if island.has_rigid_links() && !island.is_pile { LINK_SUBSTEPS } else { island.substeps };
        let before = island.link_places().map(|place| caches[place].substeps).max().unwrap_or_default();
        let chosen = before.toward(wanted.max(least));
        island.link_places().for_each(|place| caches[place].substeps = chosen);
        let most = island.most_substeps(bodies);
        island.substeps = chosen.count().min(most);
        let substep = bodies.duration / f64::from(island.substeps);
        let is_at_most = island.substeps == most;
        for spring in island.springs.iter_mut().filter(|_| is_at_most) {
            let ends = spring
                .slots
                .into_iter()
                .filter_map(|slot| self.members.get(workspace.solver.find_node(slot)?));
            let excess = ends
                .map(|member| substep * (member.springs * substep + 2.0 * member.dashpots))
                .fold(1.0, f64::max);
            (spring.law.stiffness, spring.law.damping) =
                (spring.law.stiffness / excess, spring.law.damping / excess);
            accounts.notices.softened_springs |= excess > 1.0;
        }
    }

    /// Gives the island more substeps in mid-slice, if it now needs them.
    pub fn raise(
        &mut self,
        island: &mut RigidIsland,
        workspace: &mut Workspace,
        bodies: &Bodies<'_>,
        caches: &mut [LinkCache],
        accounts: &mut Accounts,
    ) {
        // A tension that rises this fast will go on rising.
        let wanted = self.wanted(island, 4.0, workspace, bodies, caches, accounts);
        set_at_least(island, wanted, wanted, caches);
    }

    /// A power of two within the budget, for that multiple of the present tension.
    fn wanted(
        &mut self,
        island: &mut RigidIsland,
        overload: f64,
        workspace: &mut Workspace,
        bodies: &Bodies<'_>,
        caches: &[LinkCache],
        accounts: &mut Accounts,
    ) -> u32 {
        workspace.load(island, bodies, accounts);
        self.measure(island, &workspace.solver, caches);
        self.members.iter_mut().for_each(|member| member.tension *= overload);
        let (mut wanted, phase) =
            (stable_pace(&self.members).cuts(bodies.duration), among(island.len(), SWING));
        let most = island.most_substeps(bodies);
        let fastest = self.members.iter().map(Stiffness::of_springs).fold(0.0, f64::max);
        if phase < STABLE && Pace::of(fastest, phase).cuts(bodies.duration) > wanted.max(island.substeps) {
            workspace.evaluate_springs(island, bodies);
            let swinging = pace_of_springs(island, phase, &workspace.solver, bodies).cuts(bodies.duration);
            accounts.notices.too_fast |= swinging > 2 * most;
            wanted = wanted.max(swinging);
        }
        wanted.min(most).next_power_of_two()
    }

    /// `solver` holds the island's members as its only nodes.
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
            if let Strain::Twist(radius) = spring.law.strain {
                for node in spring.slots.into_iter().filter_map(|slot| solver.find_node(slot)) {
                    let inverse_mass = radius * radius * solver.nodes[node].inverse_inertia;
                    self.members[node].springs += spring.law.stiffness * inverse_mass;
                    self.members[node].dashpots += spring.law.damping * inverse_mass;
                }
                continue;
            }
            let tension = caches[spring.place as usize].forces[SPRING_PART].abs();
            for (node, turning, inverse_mass) in ends(spring.slots, spring.anchors) {
                let member = &mut self.members[node];
                member.springs += spring.law.stiffness * inverse_mass;
                member.dashpots += spring.law.damping * inverse_mass;
                member.tension += tension * turning;
            }
        }
        // A link that keeps its bodies from turning has no swing to follow.
        let links = island.link_constraints().chunk_by(|a, b| a.link() == b.link());
        let swinging = links.filter(|parts| {
            !parts
                .iter()
                .any(|part| matches!((part.equation, part.bound), (Equation::Angle { .. }, Bound::Bilateral)))
        });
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
        assert_eq!(stable_pace(&spring).cuts(0.01), 10);
    }
}
