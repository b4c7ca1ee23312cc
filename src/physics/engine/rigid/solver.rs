//! Takes the rigid islands of a slice from substep to substep.

use smallvec::SmallVec;

use super::island::{RigidIsland, RigidIslands};
use super::ordering::Ordering;
use super::retries::take_first_half;
use super::substeps::{self, SubstepChooser};
use super::workspace::Workspace;
use super::{breaking, pile, projection, sudden, velocities};
use crate::physics::engine::bodies::{Bodies, Flags, Regime, SolverBody};
use crate::physics::engine::collision::event_at;
use crate::physics::engine::constraints::links::limit;
use crate::physics::engine::constraints::{Bound, Constraint};
use crate::physics::engine::context::Context;
use crate::physics::engine::error_control::LEAST_CUTS;
use crate::physics::engine::events::{Event, EventKind, EventQueue};
use crate::physics::engine::records::accounts::Accounts;
use crate::physics::engine::slots::{Pair, Slot, pair_of};
use crate::physics::tolerances::{FLOWING_SLOP, LINK_SUBSTEPS, RIGID_CONTACTS, SAME_INSTANT, SLOP};

/// How far two bodies of a pile could sink into each other before it is solved again, as a share of their size for each
/// of its members. In a large pile a solve costs more, and one sinking matters less. They mostly sink half as far.
const SINKING_PER_MEMBER: f64 = 2e-4;

#[derive(Debug, Default)]
pub struct RigidSolver {
    pub islands: RigidIslands,
    pub workspace: Workspace,
    ordering: Ordering,
    substeps: SubstepChooser,
    /// One body of each linkage that has been hit inside a pile since [`Self::resume`].
    knocked: Vec<Slot>,
    /// The contacts that have come to rest on a pile, and join it when it is next solved.
    deferred: Vec<u32>,
}

impl RigidSolver {
    /// Settles what each island keeps for the whole slice, and mends the velocities that break its links. If the
    /// world `is_edited` those are the user's, and that is an impact. `was_jammed` tells of the last slice.
    pub fn prepare(&mut self, is_edited: bool, was_jammed: bool, context: &mut Context<'_, '_>) {
        self.workspace.solver.work = 0;
        self.islands.linkages.clear(context.bodies.slot_count());
        for pair in &context.bodies.loads.close_pairs.all {
            if pair
                .slots
                .iter()
                .all(|&slot| matches!(context.bodies[slot].regime(), Regime::Free | Regime::Rigid))
            {
                self.unite(pair.slots, 0.0, context).close_pairs.push(*pair);
            }
        }
        for index in self.islands.indices() {
            let Context { bodies, contacts, links, accounts } = context;
            if self.islands[index].is_pile {
                self.islands.join_linkages(index, bodies);
            }
            let (island, workspace) = (&mut self.islands[index], &mut self.workspace);
            let is_lossless = |&index: &u32| bodies.is_lossless(contacts.all[index as usize].cached.pair);
            island.substeps = if island.is_pile {
                pile::least_substeps(island, bodies)
            } else {
                least_substeps(island.contacts.iter().any(is_lossless))
            };
            accounts.work.allow_for(
                island.contacts.len()
                    + island.link_count
                    + island.close_pairs.len()
                    + island.springs.len().min(LEAST_CUTS as usize),
            );
            if !island.is_linked() {
                continue;
            }
            // Piles, and islands with far more links than a tree has, go to the converged solver, which has its own order.
            if !island.is_pile
                && island.link_places().count() - island.springs.len() <= island.len() + island.len() / 2
            {
                workspace.load(island, bodies, accounts);
                self.ordering.reorder(island, contacts, &workspace.solver);
            }
            island.load_links(links.caches, bodies);
            if island.creeps && projection::has_left_line(island, workspace, bodies, accounts) {
                island.release_set();
            }
            let drives = |slot: Slot| !bodies[slot].is_movable() && !bodies[slot].path.is_still();
            island.is_crushed = was_jammed
                && island.creeps
                && island.link_constraints().iter().flat_map(|link| link.slots).any(drives);
            self.substeps.choose(island, workspace, bodies, links.caches, accounts);
            if island.has_rigid_links() && !island.creeps {
                let work = projection::project_velocities(
                    island,
                    if island.is_pile { SLOP } else { SAME_INSTANT },
                    workspace,
                    context,
                );
                context.accounts.ledger.lose_in_stopping(if is_edited { -work } else { 0.0 });
            }
        }
    }

    /// Gives every open island its next substep, and queues what may end that.
    #[inline]
    pub fn resume(&mut self, context: &mut Context<'_, '_>, queue: &mut EventQueue) {
        for slot in self.knocked.drain(..) {
            let island = &self.islands[context.bodies[slot].island()];
            if !island.is_open {
                let slack =
                    self.islands.links_moved_with(slot, &context.bodies).filter(|link| !link.is_loaded());
                schedule_snaps(slack, island.until, &context.bodies, queue);
            }
        }
        if !(self.deferred.is_empty() || self.islands.open.is_empty()) {
            self.take_deferred(context);
        }
        for place in 0..self.islands.open.len() {
            let index = self.islands.open[place];
            let island = &mut self.islands[index];
            if island.len() == 0 {
                continue;
            }
            if substeps::has_load_outgrown(island, &context.bodies, context.links.caches) {
                self.substeps.raise(
                    island,
                    &mut self.workspace,
                    &context.bodies,
                    context.links.caches,
                    context.accounts,
                );
            }
            take_first_half(island, &mut self.workspace, context);
            while island.can_break && breaking::break_overloaded(island, &self.workspace.solver, context) {
                take_first_half(island, &mut self.workspace, context);
            }
            sudden::straighten_paths(island, &mut context.bodies);
            pile::watch_corners(island, &context.bodies, context.contacts);
            schedule(island, index, &context.bodies, queue);
        }
        self.islands.open.clear();
    }

    /// Has a pile take the contact at `index` when it is next solved. One solve then serves all that has come to rest.
    pub fn defer(&mut self, index: u32) {
        self.deferred.push(index);
    }

    /// Ends a pile's substep before a pair that closes from `time` s on at `speed` m/s has sunk too far.
    pub fn limit_sinking(
        &self,
        pair: Pair,
        time: f64,
        speed: f64,
        bodies: &Bodies<'_>,
        queue: &mut EventQueue,
    ) {
        let Some(index) = bodies.pile_of(pair) else { return };
        let depth = (SINKING_PER_MEMBER * self.islands[index].len() as f64).min(2.0 * FLOWING_SLOP)
            * bodies.size(pair);
        let deadline = time + depth / speed;
        if deadline < self.islands[index].until {
            queue.push(end_of_substep(&self.islands[index], index, deadline));
        }
    }

    /// Gives the open piles their deferred contacts, with the bodies at their other ends.
    fn take_deferred(&mut self, context: &mut Context<'_, '_>) {
        let mut deferred = std::mem::take(&mut self.deferred);
        deferred.retain(|&index| {
            let (pair, bodies) = (context.contacts.all[index as usize].cached.pair, &context.bodies);
            let mut islands = pair
                .iter()
                .filter(|&&slot| bodies[slot].is_in_rigid_island())
                .map(|&slot| &self.islands[bodies[slot].island()]);
            let Some(time) = islands.find(|island| island.is_open).map(|island| island.start) else {
                return true;
            };
            if pair.iter().all(|&slot| bodies[slot].regime() != Regime::Stopped) {
                self.unite(pair, time, context).add_contact(index);
            }
            false
        });
        self.deferred = deferred;
    }

    /// Ends an island's substep at `time`, so that its members can be changed.
    pub fn open(&mut self, index: u32, time: f64, context: &mut Context<'_, '_>) {
        if !std::mem::replace(&mut self.islands[index].is_open, true) {
            self.islands.open.push(index);
            velocities::solve(&mut self.islands[index], time, &mut self.workspace, context);
        }
    }

    /// Breaks the link at `place`, which a blow at `time` has overloaded.
    pub fn break_link(&mut self, place: usize, time: f64, context: &mut Context<'_, '_>) {
        let index = context.bodies
            [context.bodies.movable_of(context.bodies.link_pair(&context.links.all()[place]))]
        .island();
        // A pile's substep is still under way, and the link bears nothing in its second half.
        let parts =
            self.islands[index].constraints.iter_mut().filter(|constraint| constraint.link() == Some(place));
        parts.for_each(|part| part.row = None);
        self.open(index, time, context);
        breaking::remove(&mut self.islands[index], place, context);
    }

    /// Starts a movable body's path anew at `time`, with those of all that a change of it would move at once.
    #[inline]
    pub fn interrupt(&mut self, slot: Slot, time: f64, context: &mut Context<'_, '_>) {
        if context.bodies[slot].is(Flags::LINKED) && context.bodies[slot].regime() == Regime::Asleep {
            self.wake_links(context.bodies[slot].island(), time, context);
        }
        let body = &context.bodies[slot];
        if !body.is_in_rigid_island() {
            context.bodies.interrupt(slot, time, context.accounts);
        } else if self.islands[body.island()].is_pile {
            self.knock(slot, time, context);
        } else {
            self.open(body.island(), time, context);
        }
    }

    /// The same for a member of a pile, whose substep goes on.
    fn knock(&mut self, slot: Slot, time: f64, Context { bodies, accounts, .. }: &mut Context<'_, '_>) {
        let mut moved: SmallVec<[Slot; 8]> =
            self.islands.links_moved_with(slot, bodies).flat_map(|link| link.slots).collect();
        self.knocked.extend((!moved.is_empty() && !bodies[slot].is(Flags::REROUTED)).then_some(slot));
        moved.push(slot);
        for slot in moved {
            if bodies[slot].is_movable() {
                bodies.interrupt(slot, time, accounts);
                bodies[slot].flags |= Flags::KNOCKED;
            }
        }
    }

    /// Makes an open island of the linked bodies of a sleeping one.
    fn wake_links(&mut self, sleeping: u32, time: f64, context: &mut Context<'_, '_>) {
        let (Context { bodies, links, accounts, .. }, index) = (context, self.islands.create());
        let island = &mut self.islands[index];
        let sleeps = |body: &SolverBody| body.regime() == Regime::Asleep && body.island() == sleeping;
        island.start = time;
        for (place, link) in links.all().iter().enumerate() {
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
        island.load_links(links.caches, bodies);
        self.substeps.choose(island, &mut self.workspace, bodies, links.caches, accounts);
    }

    /// Until when a body's path holds in a slice of `duration` s.
    #[inline]
    pub fn path_end(&self, body: &SolverBody, duration: f64) -> f64 {
        if body.is_in_rigid_island() { self.islands[body.island()].until } else { duration }
    }

    /// Makes one open rigid island of both bodies, which have been interrupted at `time`.
    pub fn unite(&mut self, pair: Pair, time: f64, context: &mut Context<'_, '_>) -> &mut RigidIsland {
        let present = pair
            .map(|slot| context.bodies[slot].is_in_rigid_island().then_some(context.bodies[slot].island()));
        present.into_iter().flatten().for_each(|index| self.open(index, time, context));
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
        let island = &mut self.islands[kept];
        island.is_pile |= island.contacts.len() >= RIGID_CONTACTS && !context.bodies.is_lossless(pair);
        if island.is_pile {
            island.slots().for_each(|slot| context.bodies[slot].flags |= Flags::PILED);
            self.islands.join_linkages(kept, &context.bodies);
        }
        &mut self.islands[kept]
    }

    /// Ends every island's last substep.
    pub fn finish(&mut self, context: &mut Context<'_, '_>) {
        self.knocked.clear();
        self.deferred.clear();
        self.islands.indices().for_each(|index| self.open(index, context.bodies.end, context));
    }

    /// Whether any of the finished islands has an overlap or a link that is off by more than is harmless.
    pub fn needs_projection(&self, bodies: &Bodies<'_>) -> bool {
        let mut islands = self.islands.indices().map(|index| &self.islands[index]);
        islands.any(|island| {
            if island.is_pile { island.overlaps } else { projection::squared_error(island, bodies) > 0.0 }
        })
    }

    /// Projects the finished islands onto their links, and piles onto their contacts.
    pub fn project(&mut self, near: &[Pair], context: &mut Context<'_, '_>) {
        for index in self.islands.indices() {
            let (island, workspace) = (&mut self.islands[index], &mut self.workspace);
            if !island.is_pile
                && projection::project_poses(island, workspace, &mut context.bodies, context.accounts)
            {
                island.turn_gaps_with_bodies(&context.bodies);
                let work = projection::project_velocities(island, 0.0, workspace, context);
                context.bodies.lifting += work;
            }
            if island.overlaps && island.len() > 0 {
                projection::part_contacts(island, near, workspace, &mut context.bodies, context.accounts);
            }
        }
    }

    /// Projects one island's poses alone, and returns whether any moved.
    pub fn project_poses(
        &mut self,
        index: u32,
        Context { bodies, accounts, .. }: &mut Context<'_, '_>,
    ) -> bool {
        projection::project_poses(&self.islands[index], &mut self.workspace, bodies, accounts)
    }

    /// The energy in the finished islands' springs, in J.
    pub fn spring_energy(&mut self, bodies: &Bodies<'_>, accounts: &mut Accounts) -> f64 {
        let indices = self.islands.indices();
        let of_island =
            |index: u32| spring_energy(&mut self.islands[index], &mut self.workspace, bodies, accounts);
        indices.map(of_island).sum()
    }
}

/// Where nothing else takes energy, even plain contacts have to keep it well.
fn least_substeps(is_lossless: bool) -> u32 {
    if is_lossless { LINK_SUBSTEPS } else { 1 }
}

fn end_of_substep(island: &RigidIsland, index: u32, time: f64) -> Event {
    Event { time, pair: [index; 2], versions: [island.version; 2], kind: EventKind::SUBSTEP, instant: 0.0 }
}

/// Queues the end of an island's substep, and the snap of each rope that is slack in it.
fn schedule(island: &RigidIsland, index: u32, bodies: &Bodies<'_>, queue: &mut EventQueue) {
    if island.until < bodies.duration {
        queue.push(end_of_substep(island, index, island.until));
    }
    let slack = island.link_constraints().iter().filter(|constraint| constraint.row.is_none());
    schedule_snaps(slack, island.until, bodies, queue);
}

/// Queues the instants, up to `until` s, at which these reach their limits.
fn schedule_snaps<'c>(
    links: impl Iterator<Item = &'c Constraint>,
    until: f64,
    bodies: &Bodies<'_>,
    queue: &mut EventQueue,
) {
    for slack in links.filter(|link| link.bound == Bound::Unilateral) {
        let from = bodies[slack.slots[0]].path.start.max(bodies[slack.slots[1]].path.start);
        if let Some((part, snap)) = slack.link_part().zip(limit::time_of_snap(slack, from, until, bodies)) {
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
