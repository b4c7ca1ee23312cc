//! Mending links that do not hold: poses by moving alone, and velocities by the least impulse.

use super::Assemblies;
use super::ties::{Form, Frame, Tie};
use crate::physics::Motion;
use crate::physics::engine::Step;
use crate::physics::engine::movers::Movers;
use crate::physics::engine::system::Bound;
use crate::physics::tolerances::{FIT_PASSES, FIT_REGULARITY, FIT_TURN, MISFIT, SAME_INSTANT};

/// How often a move that does not help is halved before the fit gives up.
const HALVINGS: u32 = 5;

/// How far a tie is from holding, in m; a turn counts at its bodies' reach.
fn misfit(tie: &Tie, error: f64, movers: &Movers<'_>) -> f64 {
    let reach = movers[tie.slots[0]].reach.max(movers[tie.slots[1]].reach);
    let error = if tie.bound == Bound::Push { error.min(0.0) } else { error }.abs();
    let (error, rounding) = if matches!(tie.form, Form::Turned(_)) {
        (error * reach, tie.rounding * reach)
    } else {
        (error, tie.rounding)
    };
    if error > MISFIT * reach + 1e3 * rounding { error } else { 0.0 }
}

impl Step<'_> {
    /// Takes from an open assembly whatever velocity its links forbid, as a knock.
    pub(super) fn mend_velocities(&mut self, group: u32) {
        if self.assemblies[group].has_rigid_links() {
            self.ledger.lost_impacts -= self.project_velocities(group, SAME_INSTANT);
        }
    }

    /// Does nothing if no link's rate is above that share of the speeds. Returns the work, in J.
    fn project_velocities(&mut self, group: u32, tolerance: f64) -> f64 {
        self.clear_system();
        self.add_rigid_links(group);
        let speed =
            |motion: Motion, reach: f64| motion.velocity.abs().element_sum() + motion.spin.abs() * reach;
        let fastest = self
            .system
            .nodes
            .iter()
            .map(|node| speed(node.motion, self.movers[node.slot].reach))
            .fold(0.0, f64::max);
        let rows = 0..self.system.rows.len();
        if rows.clone().all(|row| {
            self.system.rows[row].bound != Bound::Any || self.system.rate(row).abs() <= tolerance * fastest
        }) {
            return 0.0;
        }
        self.system.note_rates();
        self.system.solve();
        self.take_motions();
        self.ledger.added_by_kinematic += rows.clone().map(|row| self.system.driving_work(row)).sum::<f64>();
        rows.map(|row| self.system.work_of(row)).sum()
    }

    /// The energy in all springs, in J, once every assembly is open.
    pub(in crate::physics::engine) fn spring_energy(&mut self) -> f64 {
        let mut energy = 0.0;
        for group in self.assemblies.groups() {
            if self.assemblies[group].springs.is_empty() {
                continue;
            }
            self.clear_system();
            self.add_members(group);
            self.read_springs(group);
            energy += self.assemblies[group].springs.iter().map(|spring| spring.energy()).sum::<f64>();
        }
        energy
    }

    /// The sum of an open assembly's squared misfits, in m².
    pub(in crate::physics::engine) fn misfit(&self, group: u32) -> f64 {
        let assembly = &self.assemblies[group];
        let of_tie = |tie: &Tie| {
            let mut frames = tie.slots.map(|slot| Frame::of(&self.movers[slot].path.at(assembly.start)));
            misfit(tie, tie.read(&mut frames, [0, 1]).error, &self.movers).powi(2)
        };
        assembly.ties[..assembly.link_ties].iter().map(of_tie).sum()
    }

    /// Moves an open assembly's members until its links hold, or nothing helps any more.
    pub(in crate::physics::engine) fn fit(&mut self, group: u32) {
        let first = self.misfit(group);
        let mut misfit = first;
        for _ in 0..FIT_PASSES {
            if misfit == 0.0 {
                break;
            }
            let mut share = self.find_moves(group);
            let improved = (0..HALVINGS).find_map(|_| {
                self.move_members(group, share);
                let after = self.misfit(group);
                if after < 0.999 * misfit {
                    return Some(after);
                }
                self.move_members(group, 0.0);
                share *= 0.5;
                None
            });
            let Some(after) = improved else { break };
            misfit = after;
        }
        if misfit < first {
            self.ledger.added_by_lifting += self.project_velocities(group, 0.0);
        }
    }

    /// Solves for the moves that would mend the links if they were linear, as the nodes' motions.
    /// Returns the share of them that turns nothing too far.
    fn find_moves(&mut self, group: u32) -> f64 {
        self.clear_system();
        self.add_members(group);
        self.system.regularity = FIT_REGULARITY;
        let Assemblies { pool, frames, .. } = self.assemblies;
        let assembly = &pool[group as usize];
        for tie in assembly.ties[..assembly.link_ties].iter().filter(|tie| !tie.is_motor()) {
            let nodes =
                tie.slots.map(|slot| super::node_at(slot, assembly.start, self.system, frames, &self.movers));
            let reading = tie.read(frames, nodes);
            self.system.add_row(nodes, reading.axis, tie.bound, -reading.error);
        }
        self.system.nodes.iter_mut().for_each(|node| node.motion = Motion::default());
        self.system.solve();
        if !self.system.nodes.iter().all(|node| node.motion.is_finite()) {
            self.system.nodes.iter_mut().for_each(|node| node.motion = Motion::default());
        }
        FIT_TURN / self.system.nodes.iter().map(|node| node.motion.spin.abs()).fold(FIT_TURN, f64::max)
    }

    /// Puts the members at that share of the found moves from where they were found.
    fn move_members(&mut self, group: u32, share: f64) {
        for index in 0..self.assemblies[group].len() {
            let (node, frame) = (self.system.nodes[index], self.assemblies.frames[index]);
            self.lift(node.slot, frame.position + share * node.motion.velocity);
            self.movers[node.slot].path.angle = frame.angle + share * node.motion.spin;
        }
    }
}
