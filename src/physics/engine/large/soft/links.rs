//! The links of soft islands: block Gauss–Seidel between the contacts' sweeps.
//!
//! Each linkage, a connected set of links, is one block that is solved directly and in double precision,
//! so a chain stays rigid in a pile. A row aims at no error at the substep's end, as in SHAKE, with one
//! pass of Newton's method. Springs pull at the start of each substep.

use super::kernel::{Nodes, motion, quad};
use crate::physics::engine::accounts::Accounts;
use crate::physics::engine::bodies::Bodies;
use crate::physics::engine::constraints::links::{Links, Tension, law_of};
use crate::physics::engine::constraints::{Bound, ConstraintSolver, Frame, Jacobian, Node, Source};
use crate::physics::engine::lanes::Quad;
use crate::physics::engine::rigid::{RigidIsland, RigidIslands};
use crate::physics::{Ledger, Motion};

#[derive(Debug, Default)]
pub struct LinkBlocks {
    /// The first `count` are in use; the others keep their buffers.
    blocks: Vec<Block>,
    count: usize,
}

#[derive(Debug, Default)]
struct Block {
    linkage: u32,
    /// It has one row for each of the linkage's constraints, in order.
    solver: ConstraintSolver,
    /// By node: the poses at the start of the substep, and those at its end.
    frames: Vec<Frame>,
    later_frames: Vec<Frame>,
    /// By node: the motion at the start of the substep, and all that the links have added to it so far.
    first_motions: Vec<Motion>,
    gains: Vec<Motion>,
    /// By spring: its nodes, and the Jacobian of its length.
    springs: Vec<([usize; 2], Jacobian)>,
    /// The place of each rigid link, and how its tension is read.
    links: Vec<(usize, Tension)>,
    /// What the links have done to the movable bodies, in J.
    work: f64,
}

impl LinkBlocks {
    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// Makes a block of each linkage, for substeps of `substep` s.
    pub fn begin(
        &mut self,
        islands: &mut RigidIslands,
        bodies: &Bodies<'_>,
        links: &Links<'_>,
        substep: f64,
    ) {
        self.count = 0;
        for index in islands.indices() {
            if islands[index].is_soft {
                self.blocks.resize_with(self.blocks.len().max(self.count + 1), Block::default);
                self.blocks[self.count].linkage = index;
                self.blocks[self.count].begin(&mut islands[index], bodies, links, substep);
                self.count += 1;
            }
        }
    }

    /// Before a substep's first sweep: applies the springs, and the last substep's impulses.
    pub fn warm_start(
        &mut self,
        islands: &mut RigidIslands,
        nodes: &mut Nodes<'_>,
        bodies: &Bodies<'_>,
        substep: f64,
    ) {
        for block in &mut self.blocks[..self.count] {
            block.warm_start(&mut islands[block.linkage], nodes, bodies, substep);
        }
    }

    /// After that sweep: makes the links hold at the end of the substep.
    pub fn solve(&mut self, islands: &RigidIslands, nodes: &mut Nodes<'_>, substep: f64) {
        for block in self.blocks[..self.count].iter_mut().filter(|block| !block.solver.rows.is_empty()) {
            block.read(nodes);
            block.aim(&islands[block.linkage], substep);
            block.solver.improve();
            block.write(nodes);
        }
    }

    /// After the relaxing sweep: mends what that did to the links' rates, and books the substep.
    pub fn relax(
        &mut self,
        islands: &mut RigidIslands,
        nodes: &mut Nodes<'_>,
        links: &mut Links<'_>,
        substep: f64,
        duration: f64,
        accounts: &mut Accounts,
    ) {
        for block in &mut self.blocks[..self.count] {
            block.read(nodes);
            block.solver.improve();
            block.write(nodes);
            block.book(&mut islands[block.linkage], substep, &mut accounts.ledger);
            block.store_forces(
                &islands[block.linkage],
                links,
                substep,
                substep / duration,
                &mut accounts.record.tensions,
            );
        }
    }

    /// What the links have added to each linked body's motion, by slot.
    pub fn gains(&self) -> impl Iterator<Item = (usize, Motion)> {
        let blocks = self.blocks[..self.count].iter();
        blocks
            .flat_map(|block| block.solver.nodes.iter().zip(&block.gains))
            .map(|(node, &gain)| (node.slot as usize, gain))
    }

    /// What the links have done to the movable bodies, in J.
    pub fn work(&self) -> f64 {
        self.blocks[..self.count].iter().map(|block| block.work).sum()
    }
}

impl Block {
    fn begin(&mut self, linkage: &mut RigidIsland, bodies: &Bodies<'_>, links: &Links<'_>, substep: f64) {
        let solver = &mut self.solver;
        solver.clear();
        let mut node = |slot| solver.node(slot, || Node::of(bodies, slot, 0.0));
        linkage.slots().for_each(|slot| _ = node(slot));
        linkage.constraints.iter().for_each(|constraint| _ = constraint.slots.map(&mut node));
        self.springs.clear();
        self.springs
            .extend(linkage.springs.iter().map(|spring| (spring.slots.map(&mut node), Jacobian::default())));
        self.frames.clear();
        self.frames.extend(solver.nodes.iter().map(|node| Frame::of(&bodies[node.slot].path)));
        self.links.clear();
        for constraint in &mut linkage.constraints {
            let Source::Link { place, part } = constraint.source else { continue };
            if part == 0 {
                self.links.push((place as usize, law_of(&links.all()[place as usize]).tension));
            }
            let nodes = constraint.slots.map(|slot| solver.find_node(slot).unwrap_or_default());
            let now = constraint.evaluate(&mut self.frames, nodes);
            // An error that the link starts with is left to the projection, so that it gives no speed.
            constraint.goal =
                if constraint.bound == Bound::Unilateral { now.error.min(0.0) } else { now.error };
            let row = solver.add_row(nodes, now.jacobian, constraint.bound_over(substep), 0.0);
            solver.rows[row].impulse = substep * links.caches[place as usize].forces[usize::from(part)];
        }
        self.first_motions.clear();
        self.first_motions.extend(solver.nodes.iter().map(|node| node.motion));
        self.gains.clear();
        self.gains.resize(solver.nodes.len(), Motion::default());
        self.work = 0.0;
    }

    fn read(&mut self, nodes: &Nodes<'_>) {
        for node in &mut self.solver.nodes {
            node.motion = motion(nodes.velocities[node.slot as usize]);
        }
    }

    /// Hands over what has changed since [`Self::read`]. The earlier velocity gets it too, so that the
    /// next substep does not repeat it along directions that have turned.
    fn write(&mut self, nodes: &mut Nodes<'_>) {
        for (node, gain) in self.solver.nodes.iter().zip(&mut self.gains) {
            let (velocity, earlier) =
                (&mut nodes.velocities[node.slot as usize], &mut nodes.earlier[node.slot as usize]);
            if node.motion.is_finite() {
                let before = std::mem::replace(velocity, quad(node.motion));
                *gain += node.motion - motion(before);
                *earlier =
                    Quad(std::array::from_fn(|part| earlier.0[part] + (velocity.0[part] - before.0[part])));
            }
        }
    }

    fn warm_start(
        &mut self,
        linkage: &mut RigidIsland,
        nodes: &mut Nodes<'_>,
        bodies: &Bodies<'_>,
        substep: f64,
    ) {
        for (node, frame) in self.solver.nodes.iter().zip(&mut self.frames) {
            let (start, shift) = (&bodies[node.slot].path, motion(nodes.shifts[node.slot as usize]));
            *frame = Frame::new(start.position + shift.velocity, start.angle + shift.spin);
        }
        // The nodes still have the motions that the last substep ended with, which the dashpots need.
        for (spring, (ends, jacobian)) in linkage.springs.iter_mut().zip(&mut self.springs) {
            *jacobian = spring.evaluate(&mut self.frames, &self.solver.nodes, *ends);
        }
        self.read(nodes);
        for (spring, (ends, jacobian)) in linkage.springs.iter().zip(&self.springs) {
            for (side, &node) in ends.iter().enumerate() {
                jacobian.apply(-spring.now.tension * substep, side, &mut self.solver.nodes[node]);
            }
        }
        for (row, constraint) in linkage.constraints.iter().enumerate() {
            if linkage.creeps() && constraint.can_creep() {
                self.solver.let_creep(
                    row,
                    constraint.elongation,
                    self.solver.rows[row].impulse / substep,
                    substep,
                );
            }
            let jacobian = constraint.evaluate(&mut self.frames, self.solver.rows[row].nodes).jacobian;
            self.solver.redirect(row, jacobian);
        }
        self.write(nodes);
    }

    /// Corrects each row's target by the error that it would end the substep with.
    fn aim(&mut self, linkage: &RigidIsland, substep: f64) {
        self.later_frames.clear();
        self.later_frames.extend(
            self.frames.iter().zip(&self.solver.nodes).map(|(frame, node)| frame.after(node.motion, substep)),
        );
        for (row, constraint) in linkage.constraints.iter().enumerate() {
            let target = constraint.equation.driven_rate().unwrap_or_else(|| {
                let excess = constraint.evaluate(&mut self.later_frames, self.solver.rows[row].nodes).error
                    - constraint.goal;
                self.solver.rate(row) - excess / substep
            });
            self.solver.rows[row].target = target;
        }
    }

    /// Books each impulse times the mean of the rates at the substep's two ends.
    fn book(&mut self, linkage: &mut RigidIsland, substep: f64, ledger: &mut Ledger) {
        let nodes = &self.solver.nodes;
        let mean_rate = |jacobian: &Jacobian, [a, b]: [usize; 2]| {
            0.5 * jacobian
                .rate(self.first_motions[a] + nodes[a].motion, self.first_motions[b] + nodes[b].motion)
        };
        for (row, constraint) in
            self.solver.rows.iter().zip(&mut linkage.constraints).filter(|(row, _)| row.has_effect())
        {
            constraint.elongation += substep * row.creep_rate();
            constraint.goal -= substep * row.creep_rate();
            let work = row.impulse * mean_rate(&row.jacobian, row.nodes);
            let by_kinematic =
                row.jacobian.kinematic_work(row.impulse, &nodes[row.nodes[0]], &nodes[row.nodes[1]]);
            ledger.add_by_kinematic(by_kinematic);
            self.work += work + by_kinematic;
            match row.bound {
                Bound::Unilateral => ledger.lose_in_impact(-work),
                Bound::Within(_) => ledger.add_by_motor(work),
                Bound::Bilateral | Bound::Friction(_) => {
                    ledger.lose_in_impact(row.impulse * row.creep_rate())
                }
            }
        }
        for (spring, (ends, jacobian)) in linkage.springs.iter().zip(&self.springs) {
            let (stretch, by_kinematic) =
                (substep * mean_rate(jacobian, *ends), substep * spring.now.kinematic_power);
            ledger.lose_to_damping(spring.now.dashpot * stretch);
            ledger.add_by_kinematic(by_kinematic);
            self.work += by_kinematic - spring.now.tension * stretch;
        }
        self.first_motions.iter_mut().zip(nodes).for_each(|(first, node)| *first = node.motion);
    }

    /// Caches what the links bear, and adds the substep's `share` of the slice to their tensions.
    fn store_forces(
        &self,
        linkage: &RigidIsland,
        links: &mut Links<'_>,
        substep: f64,
        share: f64,
        tensions: &mut [f64],
    ) {
        for (constraint, row) in linkage.constraints.iter().zip(&self.solver.rows) {
            let Source::Link { place, part } = constraint.source else { continue };
            let cache = &mut links.caches[place as usize];
            cache.forces[usize::from(part)] =
                Some(row.impulse / substep).filter(|force| force.is_finite()).unwrap_or(0.0);
            cache.elongations[usize::from(part)] = constraint.elongation;
            cache.taut[usize::from(part)] = row.bound == Bound::Unilateral && row.impulse > 0.0;
        }
        for &(place, tension) in &self.links {
            tensions[place] += share * tension.of(links.caches[place].forces);
            links.caches[place].is_soft = true;
        }
        for spring in &linkage.springs {
            links.caches[spring.place as usize].forces[0] = spring.now.tension.clamp(-1e300, 1e300);
            tensions[spring.place as usize] += share * spring.now.tension;
        }
    }
}
