//! The constraint solver, with the ways in which an island is loaded into it and read back.

use super::island::RigidIsland;
use crate::physics::engine::accounts::Accounts;
use crate::physics::engine::bodies::Bodies;
use crate::physics::engine::cache::LinkCache;
use crate::physics::engine::collision::ContactSet;
use crate::physics::engine::constraints::{Bound, ConstraintSolver, Frame, Node, Source};
use crate::physics::engine::kinematics::Acceleration;
use crate::physics::engine::slots::Slot;

#[derive(Debug, Default)]
pub struct Workspace {
    pub solver: ConstraintSolver,
    /// By node: the poses now, and at the end of the substep.
    pub(super) frames: Vec<Frame>,
    pub(super) later_frames: Vec<Frame>,
    /// By member, as [`Self::evaluate_springs`] left them.
    pub(super) spring_accelerations: Vec<Acceleration>,
}

impl Workspace {
    /// Empties the solver, and pays for what it has done.
    pub fn clear(&mut self, accounts: &mut Accounts) {
        accounts.work.spend(std::mem::take(&mut self.solver.work));
        self.solver.clear();
        self.frames.clear();
    }

    /// Empties the solver, and gives it an open island's members as its first nodes.
    pub(super) fn load(&mut self, island: &RigidIsland, bodies: &Bodies<'_>, accounts: &mut Accounts) {
        self.clear(accounts);
        self.add_members(island, bodies);
    }

    fn add_members(&mut self, island: &RigidIsland, bodies: &Bodies<'_>) {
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

    /// Adds an open island's members, and a row with a target of zero for each equation of its rods,
    /// pins, welds and taut ropes.
    pub fn add_rigid_links(&mut self, island: &mut RigidIsland, bodies: &Bodies<'_>, caches: &[LinkCache]) {
        self.add_members(island, bodies);
        let on_chords = island.is_soft && 0.0 < island.start && island.start < bodies.end;
        let (creeps, substep) = (island.creeps(), bodies.duration / f64::from(island.substeps));
        for constraint in &mut island.constraints[..island.link_count] {
            let nodes = self.nodes(constraint.slots, island.start, bodies);
            let now = constraint.evaluate(&mut self.frames, nodes);
            let takes_part = match constraint.bound {
                Bound::Bilateral => true,
                Bound::Unilateral => {
                    constraint.link_part().is_some_and(|(place, part)| caches[place].taut[part])
                        && !constraint.has_room(now.error)
                }
                Bound::Within(_) | Bound::Friction(_) => false,
            };
            // In a soft island a path is a chord, along which a link's rate is not quite zero.
            let [a, b] = nodes.map(|node| self.solver.nodes[node].motion);
            let target = if on_chords { now.jacobian.rate(a, b) } else { 0.0 };
            constraint.row =
                takes_part.then(|| self.solver.add_row(nodes, now.jacobian, constraint.bound, target) as u32);
            if let Some(row) = constraint.row.filter(|_| creeps) {
                self.solver.let_creep(row as usize, 0.0, 0.0, substep);
            }
        }
    }

    /// Evaluates the loaded island's springs, and sums what they do to each member.
    pub(super) fn evaluate_springs(&mut self, island: &mut RigidIsland, bodies: &Bodies<'_>) {
        self.spring_accelerations.clear();
        self.spring_accelerations.resize(island.members.len(), Acceleration::default());
        for spring in &mut island.springs {
            let nodes = self.nodes(spring.slots, island.start, bodies);
            let jacobian = spring.evaluate(&mut self.frames, &self.solver.nodes, nodes);
            for (side, node) in nodes.into_iter().enumerate() {
                if let Some(acceleration) = self.spring_accelerations.get_mut(node) {
                    let mut pulled = Node { motion: *acceleration, ..self.solver.nodes[node] };
                    jacobian.apply(-spring.now.tension, side, &mut pulled);
                    *acceleration = pulled.motion;
                }
            }
        }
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

    /// Starts each row from the force that it last bore, over `duration` s.
    pub(super) fn warm_start(
        &mut self,
        island: &RigidIsland,
        duration: f64,
        contacts: &ContactSet,
        caches: &[LinkCache],
    ) {
        let solver = &mut self.solver;
        solver.note_speeds();
        // A direct solve needs no guess, and a guess would let redundant links build up stress.
        let warms_links = island.has_rigid_links() && !solver.is_direct();
        for constraint in &island.constraints {
            let Some(row) = constraint.row.map(|row| row as usize) else { continue };
            match constraint.source {
                Source::Link { place, part } if warms_links || constraint.bound != Bound::Bilateral => {
                    solver.warm_start(row, duration * caches[place as usize].forces[usize::from(part)]);
                }
                Source::Link { .. } => {}
                Source::Contact { index, point } => {
                    let load = contacts.all[index as usize].cached.loads[usize::from(point)];
                    solver.warm_start(row, duration * load.normal);
                    if constraint.friction > 0.0 {
                        solver.warm_start(row + 1, duration * load.friction);
                    }
                }
            }
        }
    }

    /// Gives the bodies their nodes' motions, unless any is not finite. Returns whether it did.
    pub fn store_motions(&self, bodies: &mut Bodies<'_>, accounts: &mut Accounts) -> bool {
        let is_finite = self.solver.nodes.iter().all(|node| node.motion.is_finite());
        for node in self.solver.nodes.iter().filter(|_| is_finite) {
            bodies.change_motion(node.slot, node.motion, accounts);
        }
        accounts.report_jam_if(!is_finite);
        is_finite
    }
}
