//! Takes the rigid islands of a slice from substep to substep.

use super::island::{RigidIsland, RigidIslands};
use super::ordering::Ordering;
use super::substeps::{self, SubstepChooser};
use super::workspace::Workspace;
use super::{positions, projection, velocities};
use crate::physics::engine::accounts::Accounts;
use crate::physics::engine::bodies::{Bodies, Flags, Regime, SolverBody};
use crate::physics::engine::collision::event_at;
use crate::physics::engine::constraints::links::limit;
use crate::physics::engine::context::Context;
use crate::physics::engine::events::{Event, EventKind, EventQueue};
use crate::physics::engine::slots::{Pair, Slot, pair_of};
use crate::physics::tolerances::{LARGE_LINKED_ISLAND, LINK_SUBSTEPS, SAME_INSTANT};

#[derive(Debug, Default)]
pub struct RigidSolver {
    pub islands: RigidIslands,
    pub workspace: Workspace,
    ordering: Ordering,
    substeps: SubstepChooser,
}

impl RigidSolver {
    /// Settles what each island keeps for the whole slice, and gives it its first substep.
    pub fn start(&mut self, context: &mut Context<'_, '_>, queue: &mut EventQueue) {
        let Context { bodies, contacts, links, accounts } = context;
        for index in self.islands.indices() {
            let (island, workspace) = (&mut self.islands[index], &mut self.workspace);
            island.substeps = least_substeps(bodies);
            if !island.is_linked() {
                continue;
            }
            workspace.load(island, bodies, accounts);
            self.ordering.reorder(island, contacts, &workspace.solver);
            loosen(island, bodies);
            workspace.load(island, bodies, accounts);
            self.substeps.choose(island, bodies.duration, &workspace.solver, links.caches, accounts);
            if island.has_rigid_links() {
                let work = projection::project_velocities(
                    island,
                    SAME_INSTANT,
                    workspace,
                    bodies,
                    links.caches,
                    accounts,
                );
                accounts.ledger.lose_in_impact(-work);
            }
        }
        self.resume(context, queue);
    }

    /// Gives every open island its next substep, and queues what may end that.
    #[inline]
    pub fn resume(&mut self, context: &mut Context<'_, '_>, queue: &mut EventQueue) {
        for place in 0..self.islands.open.len() {
            let index = self.islands.open[place];
            let island = &mut self.islands[index];
            if island.len() == 0 {
                continue;
            }
            if !positions::solve(island, &mut self.workspace, context) {
                context.accounts.report_jam_if(island.has_rigid_links());
                substeps::ask_for_more(island, context.links.caches);
            }
            schedule(island, index, &context.bodies, queue);
        }
        self.islands.open.clear();
    }

    /// Ends an island's substep at `time`, so that its members can be changed.
    pub fn open(&mut self, index: u32, time: f64, context: &mut Context<'_, '_>) {
        if !std::mem::replace(&mut self.islands[index].is_open, true) {
            self.islands.open.push(index);
            velocities::solve(&mut self.islands[index], time, &mut self.workspace, context);
        }
    }

    /// Starts a movable body's path anew at `time`, with its whole island's if it has a rigid one.
    #[inline]
    pub fn interrupt(&mut self, slot: Slot, time: f64, context: &mut Context<'_, '_>) {
        if context.bodies[slot].regime() == Regime::Rigid {
            self.open(context.bodies[slot].island(), time, context);
        } else {
            context.bodies.interrupt(slot, time, context.accounts);
        }
    }

    /// Until when a body's path holds in a slice of `duration` s.
    #[inline]
    pub fn path_end(&self, body: &SolverBody, duration: f64) -> f64 {
        if body.is_in_rigid_island() { self.islands[body.island()].until } else { duration }
    }

    /// Makes one open island of both bodies, which have been interrupted at `time`.
    pub fn unite(&mut self, pair: Pair, time: f64, context: &mut Context<'_, '_>) -> &mut RigidIsland {
        let present = pair
            .map(|slot| context.bodies[slot].is_in_rigid_island().then_some(context.bodies[slot].island()));
        present.into_iter().flatten().for_each(|index| self.open(index, time, context));
        let bodies = &mut context.bodies;
        let kept = present
            .into_iter()
            .flatten()
            .max_by_key(|&index| self.islands[index].len())
            .unwrap_or_else(|| {
                let index = self.islands.create();
                (self.islands[index].start, self.islands[index].substeps) = (time, least_substeps(bodies));
                index
            });
        for (slot, index) in pair.into_iter().zip(present) {
            match index {
                Some(index) if index != kept => self.islands.merge(index, kept, bodies),
                None if bodies[slot].is_movable() => {
                    bodies.take_offset(slot);
                    bodies[slot].restitution_threshold = 0.0;
                    self.islands[kept].add_member(slot);
                }
                _ => {}
            }
            if bodies[slot].is_movable() {
                bodies.join_rigid_island(slot, kept);
            }
        }
        &mut self.islands[kept]
    }

    /// Ends every island's last substep.
    pub fn finish(&mut self, context: &mut Context<'_, '_>) {
        self.islands.indices().for_each(|index| self.open(index, context.bodies.end, context));
    }

    /// Whether any link of the finished islands is off by more than is harmless.
    pub fn has_broken_links(&self, bodies: &Bodies<'_>) -> bool {
        self.islands.indices().any(|index| projection::squared_error(&self.islands[index], bodies) > 0.0)
    }

    /// Projects the finished islands onto their links. Returns whether that moved any body.
    pub fn project(&mut self, context: &mut Context<'_, '_>) -> bool {
        let (Context { bodies, links, accounts, .. }, mut any_moved) = (context, false);
        for index in self.islands.indices() {
            let (island, workspace) = (&mut self.islands[index], &mut self.workspace);
            if projection::project_poses(island, workspace, bodies, accounts) {
                let work =
                    projection::project_velocities(island, 0.0, workspace, bodies, links.caches, accounts);
                accounts.ledger.add_by_lifting(work);
                any_moved = true;
            }
        }
        any_moved
    }

    /// The energy in the finished islands' springs, in J.
    pub fn spring_energy(&mut self, bodies: &Bodies<'_>, accounts: &mut Accounts) -> f64 {
        let mut energy = 0.0;
        for index in self.islands.indices() {
            let island = &mut self.islands[index];
            if !island.springs.is_empty() {
                self.workspace.load(island, bodies, accounts);
                self.workspace.evaluate_springs(island, bodies);
                energy += island.springs.iter().map(|spring| spring.energy()).sum::<f64>();
            }
        }
        energy
    }

    /// Reports a jam if any solve of this slice had rows that could not all hold.
    pub fn report(&mut self, accounts: &mut Accounts) {
        accounts.report_jam_if(std::mem::take(&mut self.workspace.solver.was_infeasible));
        self.workspace.solver.work = 0;
    }
}

/// In Elastic mode even plain contacts have to keep their energy.
fn least_substeps(bodies: &Bodies<'_>) -> u32 {
    if bodies.is_elastic() { LINK_SUBSTEPS } else { 1 }
}

/// In a large island, only an impact on a rigid link is worth a new substep.
fn loosen(island: &RigidIsland, bodies: &mut Bodies<'_>) {
    if island.len() <= LARGE_LINKED_ISLAND {
        return;
    }
    island.members.iter().for_each(|member| bodies.set_loose(member.slot, true));
    for slot in island.constraints.iter().flat_map(|constraint| constraint.slots) {
        if bodies[slot].is_movable() {
            bodies.set_loose(slot, false);
        }
    }
    for slot in island.members.iter().map(|member| member.slot) {
        if bodies[slot].regime() == Regime::Loose && bodies[slot].is(Flags::STACKED) && !bodies.is_elastic() {
            bodies[slot].restitution_threshold = bodies.threshold_in_pile(slot);
        }
    }
}

/// Queues the end of an island's substep, and the snap of each rope that is slack in it.
fn schedule(island: &RigidIsland, index: u32, bodies: &Bodies<'_>, queue: &mut EventQueue) {
    if island.until < bodies.duration {
        let (pair, versions) = ([index; 2], [island.version; 2]);
        queue.push(Event { time: island.until, pair, versions, kind: EventKind::SUBSTEP, instant: 0.0 });
    }
    for slack in island.link_constraints().iter().filter(|constraint| constraint.row.is_none()) {
        if let Some((part, snap)) =
            slack.link_part().zip(limit::time_of_snap(slack, island.start, island.until, bodies))
        {
            queue.push(event_at(
                snap,
                pair_of(slack.slots[0], slack.slots[1]),
                EventKind::snap(part),
                bodies,
            ));
        }
    }
}
