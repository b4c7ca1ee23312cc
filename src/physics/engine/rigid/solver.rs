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
use crate::physics::tolerances::{LINK_SUBSTEPS, MOST_SUBSTEPS, SAME_INSTANT};

#[derive(Debug, Default)]
pub struct RigidSolver {
    pub islands: RigidIslands,
    pub workspace: Workspace,
    ordering: Ordering,
    substeps: SubstepChooser,
}

impl RigidSolver {
    /// Settles what each island and linkage keeps for the whole slice.
    pub fn prepare(&mut self, context: &mut Context<'_, '_>) {
        let Context { bodies, contacts, links, accounts } = context;
        for index in self.islands.indices() {
            let (island, workspace) = (&mut self.islands[index], &mut self.workspace);
            let is_lossless = |&index: &u32| bodies.is_lossless(contacts.all[index as usize].cached.pair);
            island.substeps = least_substeps(island.contacts.iter().any(is_lossless));
            if !island.is_linked() {
                continue;
            }
            workspace.load(island, bodies, accounts);
            self.ordering.reorder(island, contacts, &workspace.solver);
            workspace.load(island, bodies, accounts);
            self.substeps.choose(island, bodies.duration, &workspace.solver, links.caches, accounts);
            island.load_elongations(links.caches);
            let is_creeping =
                island.creeps() && island.link_constraints().iter().any(|link| link.elongation != 0.0);
            if island.has_rigid_links() && !is_creeping {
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
            if substeps::has_load_outgrown(island, context.links.caches) {
                self.workspace.load(island, &context.bodies, context.accounts);
                self.substeps.raise(
                    island,
                    context.bodies.duration,
                    &self.workspace.solver,
                    context.links.caches,
                );
            }
            take_first_half(island, &mut self.workspace, context);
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

    /// Starts a movable body's path anew at `time`, with those of all that a change of it would move at once.
    #[inline]
    pub fn interrupt(&mut self, slot: Slot, time: f64, context: &mut Context<'_, '_>) {
        if context.bodies[slot].is(Flags::LINKED) && context.bodies[slot].regime() == Regime::Asleep {
            self.wake_links(context.bodies[slot].island(), time, context);
        }
        let body = &context.bodies[slot];
        if body.is_in_rigid_island() {
            self.open(body.island(), time, context);
        } else if body.has_island() && self.islands[body.island()].has_rigid_links() {
            let linkage = &mut self.islands[body.island()];
            linkage.start = time;
            for slot in linkage.slots() {
                context.bodies.interrupt(slot, time, context.accounts);
                context.bodies[slot].impacts = context.bodies[slot].impacts.max(1);
            }
        } else {
            context.bodies.interrupt(slot, time, context.accounts);
        }
    }

    /// Makes an open island of the linked bodies of a sleeping one.
    fn wake_links(&mut self, sleeping: u32, time: f64, context: &mut Context<'_, '_>) {
        let (Context { bodies, links, accounts, .. }, index) = (context, self.islands.create());
        let island = &mut self.islands[index];
        let sleeps = |body: &SolverBody| body.regime() == Regime::Asleep && body.island() == sleeping;
        island.start = time;
        for (place, link) in links.direct() {
            let slots = bodies.link_slots(link);
            for slot in slots {
                if sleeps(&bodies[slot]) {
                    bodies[slot].restitution_threshold = 0.0;
                    bodies.interrupt(slot, time, accounts);
                    bodies.join_rigid_island(slot, index);
                    island.add_member(slot);
                }
            }
            if slots.iter().any(|&slot| bodies[slot].is_in_rigid_island() && bodies[slot].island() == index) {
                island.add_link(place, link, bodies);
                accounts.record.tensions[place] *= time / bodies.duration;
            }
        }
        island.load_elongations(links.caches);
        self.workspace.load(island, bodies, accounts);
        self.substeps.choose(island, bodies.duration, &self.workspace.solver, links.caches, accounts);
    }

    /// Until when a body's path holds in a slice of `duration` s.
    #[inline]
    pub fn path_end(&self, body: &SolverBody, duration: f64) -> f64 {
        if body.is_in_rigid_island() { self.islands[body.island()].until } else { duration }
    }

    /// Makes one open rigid island of both bodies, which have been interrupted at `time`.
    pub fn unite(&mut self, pair: Pair, time: f64, context: &mut Context<'_, '_>) -> &mut RigidIsland {
        let present =
            pair.map(|slot| context.bodies[slot].has_island().then_some(context.bodies[slot].island()));
        for index in present.into_iter().flatten() {
            self.open(index, time, context);
            if std::mem::take(&mut self.islands[index].is_soft) {
                self.islands[index].start = time;
                self.islands.open.push(index);
                // The soft solver has counted the links' tensions for the whole slice.
                for place in self.islands[index].link_places() {
                    context.accounts.record.tensions[place] *= time / context.bodies.duration;
                }
                self.islands[index].slots().for_each(|slot| take_over(slot, index, time, context));
            }
        }
        let largest = present.into_iter().flatten().max_by_key(|&index| self.islands[index].len());
        let kept = largest.unwrap_or_else(|| {
            let (index, substeps) = (self.islands.create(), least_substeps(context.bodies.is_lossless(pair)));
            (self.islands[index].start, self.islands[index].substeps) = (time, substeps);
            index
        });
        for (slot, index) in pair.into_iter().zip(present) {
            match index {
                Some(index) if index != kept => self.islands.merge(index, kept, &mut context.bodies),
                None if context.bodies[slot].is_movable() => {
                    take_over(slot, kept, time, context);
                    self.islands[kept].add_member(slot);
                }
                _ => {}
            }
        }
        &mut self.islands[kept]
    }

    /// Notes what the linkages' springs will hold at the end of the paths that the soft solver has given.
    pub fn note_soft_paths(&mut self, Context { bodies, accounts, .. }: &mut Context<'_, '_>) {
        for index in self.islands.indices() {
            let island = &mut self.islands[index];
            if island.is_soft {
                island.start = bodies.duration;
                island.planned_spring_energy = spring_energy(island, &mut self.workspace, bodies, accounts);
                island.start = 0.0;
            }
        }
    }

    /// Ends every island's last substep, and brings the linkages up to the end of the slice.
    pub fn finish(&mut self, context: &mut Context<'_, '_>) {
        let end = context.bodies.end;
        for index in self.islands.indices() {
            self.open(index, end, context);
            if self.islands[index].is_soft {
                self.islands[index].start = end;
                for slot in self.islands[index].slots() {
                    context.bodies.advance(slot, end, context.accounts);
                    context.bodies.take_offset(slot);
                }
                // Like gravity, springs work on a path that an impact has changed without bending it.
                let (Context { bodies, accounts, .. }, island) = (&mut *context, &mut self.islands[index]);
                let energy = spring_energy(island, &mut self.workspace, bodies, accounts);
                accounts.ledger.lose_in_impact(island.planned_spring_energy - energy);
            }
        }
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
                // In a linkage it is an impact that has bent the paths, and this ends that impact plastically.
                if island.is_soft {
                    accounts.ledger.lose_in_impact(-work);
                } else {
                    accounts.ledger.add_by_lifting(work);
                }
                any_moved = true;
            }
        }
        any_moved
    }

    /// The energy in the finished islands' springs, in J.
    pub fn spring_energy(&mut self, bodies: &Bodies<'_>, accounts: &mut Accounts) -> f64 {
        let indices = self.islands.indices();
        let of_island =
            |index: u32| spring_energy(&mut self.islands[index], &mut self.workspace, bodies, accounts);
        indices.map(of_island).sum()
    }

    /// Reports a jam if any solve of this slice had rows that could not all hold.
    pub fn report(&mut self, accounts: &mut Accounts) {
        accounts.report_jam_if(std::mem::take(&mut self.workspace.solver.was_infeasible));
        self.workspace.solver.work = 0;
    }
}

/// Where nothing else takes energy, even plain contacts have to keep it well.
fn least_substeps(is_lossless: bool) -> u32 {
    if is_lossless { LINK_SUBSTEPS } else { 1 }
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

/// Moves a body from its regime into a rigid island, at `time`.
fn take_over(slot: Slot, island: u32, time: f64, Context { bodies, accounts, .. }: &mut Context<'_, '_>) {
    bodies.interrupt(slot, time, accounts);
    bodies.take_offset(slot);
    bodies[slot].restitution_threshold = 0.0;
    bodies.join_rigid_island(slot, island);
}

/// Solves for an island's next paths, with ever shorter substeps until that succeeds. Links that cannot
/// hold are only a jam if creep does not help.
fn take_first_half(island: &mut RigidIsland, workspace: &mut Workspace, context: &mut Context<'_, '_>) {
    let was_infeasible = std::mem::take(&mut workspace.solver.was_infeasible);
    loop {
        let has_converged = positions::solve(island, workspace, context);
        let may_creep = workspace.solver.was_infeasible && island.has_rigid_links() && !island.creeps();
        if (has_converged && !may_creep) || island.substeps >= MOST_SUBSTEPS {
            break;
        }
        workspace.solver.was_infeasible = false;
        substeps::double(island, context.links.caches);
    }
    workspace.solver.was_infeasible |= was_infeasible;
}

/// The energy in an island's springs at its `start`, in J.
fn spring_energy(
    island: &mut RigidIsland,
    workspace: &mut Workspace,
    bodies: &Bodies<'_>,
    accounts: &mut Accounts,
) -> f64 {
    if island.springs.is_empty() {
        return 0.0;
    }
    workspace.load(island, bodies, accounts);
    workspace.evaluate_springs(island, bodies);
    island.springs.iter().map(|spring| spring.energy()).sum()
}
