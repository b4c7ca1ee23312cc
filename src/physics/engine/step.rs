//! The algorithm: one slice of a step, from the bodies to the bodies.
//!
//! Every body follows a parabola until an event gives it another. A free body's is its true path; resting
//! contacts and links are solved first, and give their bodies one too. Impacts are then taken in time
//! order, each at its own instant.

use super::bodies::{Bodies, BodyBuffers, Regime};
use super::collision::{BroadPhase, ContactSet, NarrowPhase};
use super::constraints::links::Links;
use super::context::Context;
use super::events::EventQueue;
use super::finalize::{Depenetration, Sleep, Store, book_lifting};
use super::forces::AppliedLoads;
use super::impacts::{EventLoop, Parts, report_landings};
use super::islands::IslandBuilder;
use super::large::soft::SoftSolver;
use super::records::accounts::{Accounts, WorkBudget};
use super::records::stopwatch::Stopwatch;
use super::rigid::RigidSolver;
use super::state::SolverState;
use crate::physics::model::Model;

/// One of the parts that a step is cut into if it is long, or its forces change fast.
#[derive(Clone, Copy, Debug)]
pub struct Slice {
    /// Of its step.
    pub is_first: bool,
    /// About how many the step has.
    pub count: u32,
    /// In s.
    pub duration: f64,
}

/// The stages, each with the buffers that it keeps so that the next slice allocates nothing.
#[derive(Debug, Default)]
pub struct Stages {
    pub bodies: BodyBuffers,
    broad_phase: BroadPhase,
    narrow_phase: NarrowPhase,
    contacts: ContactSet,
    islands: IslandBuilder,
    soft: SoftSolver,
    pub rigid: RigidSolver,
    queue: EventQueue,
    event_loop: EventLoop,
    depenetration: Depenetration,
    sleep: Sleep,
    store: Store,
}

impl Stages {
    pub fn advance(
        &mut self,
        slice: Slice,
        model: &mut Model,
        SolverState { cache, recycled }: &mut SolverState,
        loads: &AppliedLoads,
        accounts: &mut Accounts,
        watch: &mut Stopwatch,
    ) {
        let Self { broad_phase, contacts, rigid, queue, .. } = self;
        let mut buffers = std::mem::take(&mut self.bodies);

        // Find who rests on whom, and the islands that they make. This starts over if it needs sleepers awake,
        // recycled contacts measured, or a new pile known as one.
        let (bodies, links) = loop {
            contacts.clear();
            rigid.islands.clear();
            let mut bodies =
                Bodies::predict(buffers, &model.bodies, &model.settings, loads, cache, slice.duration);
            bodies.keys = model.keys;
            bodies.follow_rides(&mut cache.rides);
            let links = Links::attach(&mut model.links, &mut cache.links, &mut bodies, accounts);
            recycled.mark(&mut bodies);
            bodies.mark_supported(&cache.contacts);
            let items = bodies.slot_count() + links.all().len();
            accounts.work = WorkBudget::new(items, slice.count, cache.was_jammed, accounts.work_limit);
            watch.lap("predict");

            broad_phase.find_pairs(&bodies, contacts, recycled.exists(), queue, accounts);
            let in_the_way = if cache.sleepers.is_empty() {
                Vec::new()
            } else {
                broad_phase.sleepers_in_the_way(&bodies, contacts)
            };
            watch.lap("broad phase");
            if in_the_way.is_empty() {
                self.narrow_phase.find_contacts(broad_phase.near(), &cache.contacts, &mut bodies, contacts);
                self.islands.heap_bodies = accounts.heap_bodies;
                if !self.islands.build(&mut bodies, contacts, &links, &mut rigid.islands) {
                    recycled.dissolve(&mut cache.contacts);
                } else if !self.islands.cache_new_piles(&bodies, contacts, &mut cache.contacts) {
                    break (bodies, links);
                }
            } else {
                in_the_way.into_iter().for_each(|slot| bodies.wake_island_of(slot));
                cache.wake(|island| bodies.buffers.woken[island]);
            }
            buffers = bodies.into_buffers();
            buffers.reuses_sleepers = false;
        };
        watch.lap("contacts");

        // Give each island's bodies the paths that its contacts and links allow.
        let mut context = Context { bodies, contacts, links, accounts };
        rigid.prepare(!cache.has_stepped, cache.was_jammed, &mut context);
        // The islands leave out what is recycled.
        cache.heaps.depth =
            self.islands.heap_depth.max(if recycled.exists() { cache.heaps.depth } else { 0.0 });
        let halvings = self.soft.solve(&mut context, broad_phase, recycled, cache.heaps);
        watch.lap("soft islands");
        rigid.resume(&mut context, queue);
        watch.lap("rigid islands");

        // Take the impacts, and the rigid islands' later substeps, in time order.
        let ran_out = self.event_loop.run(Parts { context: &mut context, rigid, broad_phase, queue });
        watch.lap("impacts");

        rigid.finish(&mut context);
        report_landings(&self.narrow_phase.landings, &mut context);
        watch.lap("rigid islands");

        // Mend overlaps and broken links by moving the bodies alone.
        if context.contacts.any_overlap || rigid.needs_projection(&context.bodies) {
            let spring_energy = rigid.spring_energy(&context.bodies, context.accounts);
            self.depenetration.run(
                broad_phase.near(),
                &mut context.bodies,
                context.contacts,
                context.accounts,
            );
            rigid.project(broad_phase.near(), &mut context);
            context.bodies.lifting += rigid.spring_energy(&context.bodies, context.accounts) - spring_energy;
        }
        if context.accounts.record.forces.is_on {
            context.bodies.log_damping(Regime::Free, &mut context.accounts.record.forces);
        }

        // Keep what the next slice starts from, and store the bodies.
        let Context { mut bodies, mut links, .. } = context;
        links.wind(&bodies);
        book_lifting(&bodies, cache, &mut accounts.ledger);
        let has_links = !model.links.items().is_empty();
        (cache.ran_out, cache.was_jammed) = (ran_out, accounts.notices.jammed);
        contacts.store(&mut cache.contacts, &bodies);
        // Recycled contacts keep their impulses for one length of substep.
        let is_recut = std::mem::replace(&mut cache.heaps.halvings, halvings) != halvings;
        let whereabouts = recycled.update(&bodies, ran_out || is_recut, &mut cache.contacts);
        self.sleep.update(&mut bodies, model.links.items(), whereabouts, cache, accounts);
        bodies.buffers.reuses_sleepers &= !contacts.any_overlap;
        watch.lap("finalize");
        let end = bodies.end;
        (accounts.record.end, self.bodies) = (end, bodies.into_buffers());
        let has_moved = self.store.run(&self.bodies, end, slice.is_first, loads, model, accounts);
        let is_held = !cache.contacts.is_empty() || recycled.exists() || has_links || contacts.any_overlap;
        (cache.all_at_rest, cache.undisturbed) =
            (!(has_moved || is_held || ran_out) && loads.are_steady(), true);
        watch.lap("store");
    }
}
