//! The constraint solver, with the ways in which an island is loaded into it and read back.

use super::breaking::Borne;
use super::island::RigidIsland;
use crate::physics::Motion;
use crate::physics::engine::bodies::Bodies;
use crate::physics::engine::cache::LinkCache;
use crate::physics::engine::collision::ContactSet;
use crate::physics::engine::constraints::{
    Bound, Constraint, ConstraintSolver, Frame, Jacobian, Node, Source,
};
use crate::physics::engine::error_control::Pace;
use crate::physics::engine::forces::ClosePair;
use crate::physics::engine::kinematics::Acceleration;
use crate::physics::engine::records::accounts::Accounts;
use crate::physics::engine::records::force_log::ForceLog;
use crate::physics::engine::slots::Slot;

#[derive(Debug, Default)]
pub struct Workspace {
    pub solver: ConstraintSolver,
    /// By node: the poses now, and at the end of the substep.
    pub(super) frames: Vec<Frame>,
    pub(super) later_frames: Vec<Frame>,
    /// By member, as [`Self::evaluate_springs`] left them.
    pub(super) spring_accelerations: Vec<Acceleration>,
    /// By member: what impacts have added to its motion in the substep. It is empty if there were none.
    pub(super) knocks: Vec<Motion>,
    /// For each row from [`Self::add_rigid_links`], which are the first: its link's place.
    pub link_places: Vec<usize>,
}

impl Workspace {
    /// Empties the solver, and pays for what it has done.
    pub fn clear(&mut self, accounts: &mut Accounts) {
        accounts.work.spend(std::mem::take(&mut self.solver.work));
        self.solver.clear();
        self.frames.clear();
        self.link_places.clear();
    }

    /// Empties the solver, and gives it an open island's members as its first nodes.
    pub(super) fn load(&mut self, island: &RigidIsland, bodies: &Bodies<'_>, accounts: &mut Accounts) {
        self.clear(accounts);
        self.solver.assume_independent(island.is_independent);
        self.add_members(island, bodies);
    }

    pub fn add_members(&mut self, island: &RigidIsland, bodies: &Bodies<'_>) {
        for member in &island.members {
            self.node(member.slot, island.start, bodies);
        }
    }

    /// The node of a slot at `time`. A new one gets its frame too.
    #[inline]
    fn node(&mut self, slot: Slot, time: f64, bodies: &Bodies<'_>) -> usize {
        let node = self.solver.node(slot, || Node::of(bodies, slot, time));
        while let Some(node) = self.solver.nodes.get(self.frames.len()) {
            self.frames.push(Frame::of(&bodies[node.slot].path.at(time)));
        }
        node
    }

    #[inline]
    pub(super) fn nodes(&mut self, slots: [Slot; 2], time: f64, bodies: &Bodies<'_>) -> [usize; 2] {
        [self.node(slots[0], time, bodies), self.node(slots[1], time, bodies)]
    }

    /// Adds a row for each of these constraints of an island that is an equality or a taut rope, at `time`.
    pub fn add_rigid_links<'c>(
        &mut self,
        island: &RigidIsland,
        links: impl Iterator<Item = &'c Constraint>,
        time: f64,
        bodies: &Bodies<'_>,
        caches: &[LinkCache],
    ) {
        for constraint in links {
            let Some((place, part)) = constraint.link_part() else { continue };
            let nodes = self.nodes(constraint.slots, time, bodies);
            let now = constraint.evaluate(&mut self.frames, nodes);
            let takes_part = match constraint.bound {
                Bound::Bilateral => true,
                Bound::Unilateral if island.is_open => {
                    caches[place].taut[part] && !constraint.has_room(now.error)
                }
                Bound::Unilateral => constraint.is_loaded(),
                Bound::Within(_) | Bound::Friction(_) => false,
            };
            if takes_part {
                // In the middle of a substep, a link's rate is not quite zero.
                let [a, b] = nodes.map(|node| self.solver.nodes[node].motion);
                let target = if island.is_open { 0.0 } else { now.jacobian.rate(a, b) };
                self.solver.add_row(nodes, now.jacobian, constraint.bound, target);
                self.link_places.push(place);
            }
        }
    }

    /// Those rows, for a blow that may break their links.
    pub fn borne_by_links(&self) -> impl Iterator<Item = Borne> + '_ {
        self.link_places.iter().enumerate().map(|(row, &place)| Borne::at_once(place, row))
    }

    /// Logs what those rows passed on, for the links that are `picked` by their place, and the couples of all.
    #[cold]
    pub fn log_links(&self, picked: impl Fn(usize) -> bool, log: &mut ForceLog) {
        for (&place, row) in self
            .link_places
            .iter()
            .zip(&self.solver.rows)
            .filter(|(place, row)| picked(**place) || row.jacobian.direction == glam::DVec2::ZERO)
        {
            let slots = row.nodes.map(|node| self.solver.nodes[node].slot);
            log.add_link(place, slots, row.jacobian.wrenches(row.impulse));
        }
    }

    /// Evaluates the loaded island's springs and close pairs, and sums what they do to each member.
    pub(super) fn evaluate_springs(&mut self, island: &mut RigidIsland, bodies: &Bodies<'_>) {
        self.spring_accelerations.clear();
        self.spring_accelerations.resize(island.members.len(), Acceleration::default());
        for spring in &mut island.springs {
            let nodes = self.nodes(spring.slots, island.start, bodies);
            let jacobian = spring.evaluate(&mut self.frames, &self.solver.nodes, nodes);
            self.pull(nodes, jacobian, spring.now.tension);
        }
        for pair in &mut island.close_pairs {
            let nodes = self.nodes(pair.slots, island.start, bodies);
            pair.now = pair.change_at(self.frames[nodes[1]].position - self.frames[nodes[0]].position);
            self.pull(nodes, pull_of(pair), 1.0);
        }
    }

    /// Adds what a `tension` in N does to two nodes.
    #[inline]
    fn pull(&mut self, nodes: [usize; 2], jacobian: Jacobian, tension: f64) {
        for (side, node) in nodes.into_iter().enumerate() {
            if let Some(acceleration) = self.spring_accelerations.get_mut(node) {
                let mut pulled = Node { motion: *acceleration, ..self.solver.nodes[node] };
                jacobian.apply(-tension, side, &mut pulled);
                *acceleration = pulled.motion;
            }
        }
    }

    /// What the fastest of them asks of the substep, once they have been evaluated.
    pub(super) fn pace_of_close_pairs(&self, island: &RigidIsland, duration: f64) -> Pace {
        let of_pair = |pair: &ClosePair| {
            let [a, b] = [self.solver.find_node(pair.slots[0])?, self.solver.find_node(pair.slots[1])?];
            let velocity = self.solver.nodes[b].motion.velocity - self.solver.nodes[a].motion.velocity;
            Some(pair.pace(self.frames[b].position - self.frames[a].position, velocity, duration))
        };
        island.close_pairs.iter().filter_map(of_pair).fold(Pace::default(), Pace::max)
    }

    /// Damping takes its share of the constraints' forces too, or a damped island would rest askew.
    pub(super) fn relax_masses(&mut self, island: &RigidIsland) {
        if island.members.iter().any(|member| member.relaxation != [1.0; 2]) {
            for (member, node) in island.members.iter().zip(&mut self.solver.nodes) {
                node.inverse_mass *= member.relaxation[0];
                node.inverse_inertia *= member.relaxation[1];
            }
            self.solver.update_masses();
        }
    }

    /// Starts each link, and each point of contact that is `picked`, from the force that it last bore, over `duration` s.
    pub(super) fn warm_start(
        &mut self,
        island: &RigidIsland,
        duration: f64,
        contacts: &ContactSet,
        caches: &[LinkCache],
        picked: impl Fn(&Constraint) -> bool,
    ) {
        let solver = &mut self.solver;
        solver.effort = island.effort;
        solver.note_speeds();
        // A direct solve needs no guess, and a guess would let redundant links build up stress.
        let warms_links = island.has_rigid_links() && !solver.is_direct();

        let are_twins = |[a, b]: &[Constraint; 2]| {
            a.slots == b.slots && a.link() != b.link() && [a.bound, b.bound] == [Bound::Unilateral; 2]
        };
        solver.has_twins = island.link_constraints().array_windows().any(are_twins);
        for constraint in &island.constraints {
            let Some(row) = constraint.row.map(|row| row as usize) else { continue };
            match constraint.source {
                Source::Link { place, part } if warms_links || constraint.bound != Bound::Bilateral => {
                    solver.warm_start(row, duration * caches[place as usize].forces[usize::from(part)]);
                }
                Source::Contact { index, point } if picked(constraint) => {
                    let load = contacts.all[index as usize].cached.loads[usize::from(point)];
                    solver.warm_start(row, duration * load.normal);
                    if constraint.friction > 0.0 {
                        solver.warm_start(row + 1, duration * load.friction);
                    }
                }
                Source::Rolling { index, point } => {
                    solver.warm_start(
                        row,
                        duration
                            * f64::from(
                                contacts.all[index as usize].cached.loads[usize::from(point)].rolling,
                            ),
                    );
                }
                _ => {}
            }
        }
    }

    /// Gives the bodies their nodes' motions, unless any is not finite, and reports a jam. Returns whether it did.
    pub fn store_motions(&self, bodies: &mut Bodies<'_>, accounts: &mut Accounts) -> bool {
        let is_finite = self.solver.nodes.iter().all(|node| node.motion.is_finite());
        for node in self.solver.nodes.iter().filter(|_| is_finite) {
            bodies.change_motion(node.slot, node.motion);
        }
        accounts.report_jam_if(!is_finite || self.solver.is_jammed());
        is_finite
    }
}

/// The row along which a tension of 1 is what a close pair's pull has changed by.
pub(super) fn pull_of(pair: &ClosePair) -> Jacobian {
    Jacobian { direction: (pair.strengths[0] + pair.strengths[1]) * pair.now, ..Jacobian::default() }
}
