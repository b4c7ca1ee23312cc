//! One slice of the soft solver: batch the contacts, take the substeps, and hand back the result.

use super::batch::Impulses;
use super::contact::ContactKey;
use super::graph::ConstraintGraph;
use super::kernel::{Nodes, Softness, Sweep, quad};
use super::paths::{Outcome, PathMaker};
use super::recycled::RecycledContacts;
use super::region::Region;
use crate::physics::engine::bodies::Bodies;
use crate::physics::engine::cache::{CachedContact, HeapCache};
use crate::physics::engine::collision::{BroadPhase, RestingContact};
use crate::physics::engine::context::Context;
use crate::physics::engine::grains::MOST_DENT;
use crate::physics::engine::kinematics::acceleration_of;
use crate::physics::engine::slots::Slot;
use crate::physics::engine::support::lanes::Quad;
use crate::physics::engine::support::parallel;
use crate::physics::tolerances::{HUGE_WORLD, SOFT_SUBSTEPS};

/// The fewest contacts that are cut in two halves, for two threads.
const LEAST_TO_CUT: usize = 2048;
/// Each of these calls for one more halving of the substeps: how far a surge would dent a heap in unhalved ones, in sizes
/// of a grain.
pub const SURGE_DENTS: [f64; 3] = [0.01, 0.6, 2.4];

#[derive(Debug, Default)]
pub struct SoftSolver {
    /// The arrays of [`Nodes`], by slot, with a spare at the end.
    velocities: Vec<Quad>,
    earlier: Vec<Quad>,
    shifts: Vec<Quad>,
    /// By slot.
    impulses: Vec<Impulses>,
    /// The contacts that are not recycled.
    fresh: ConstraintGraph,
    paths: PathMaker,
}

impl SoftSolver {
    /// Gives the bodies of all soft islands their paths, and their contacts their loads. Returns the halvings of the
    /// next slice.
    pub fn solve(
        &mut self,
        context: &mut Context<'_, '_>,
        broad_phase: &BroadPhase,
        recycled: &mut RecycledContacts,
        heaps: HeapCache,
    ) -> u8 {
        let Context { bodies, contacts, accounts, .. } = context;
        if !recycled.exists() && !contacts.all.iter().any(|contact| contact.cached.is_soft) {
            return 0;
        }
        let count = (if bodies.slot_count() < HUGE_WORLD { 2 * SOFT_SUBSTEPS } else { SOFT_SUBSTEPS })
            << heaps.halvings;
        let substep = bodies.duration / f64::from(count);
        let softness = Softness::new(substep, heaps.halvings, heaps.depth);
        accounts.report_jam_if(contacts.all.iter().any(|contact| is_crushed(&contact.cached, bodies)));
        let is_new = recycled.begin(bodies, &contacts.all, broad_phase.near());
        self.batch(&contacts.all, bodies, recycled, is_new, substep);

        let spread = self.is_spread(bodies);
        self.take_substeps(bodies, &mut recycled.graph, count, softness, spread);
        self.collect(&recycled.graph, &mut contacts.all, substep, spread);
        if accounts.record.forces.is_on {
            let regions = recycled.graph.regions().into_iter().chain(self.fresh.regions());
            regions.for_each(|region| region.log(substep, &mut accounts.record.forces));
        }
        let outcome = Outcome { shifts: &self.shifts, impulses: &self.impulses, cut: self.fresh.cut, spread };
        self.paths.give_paths(outcome, bodies, &mut recycled.allowances, broad_phase, accounts);
        self.next_halvings(&recycled.graph, softness, heaps)
    }

    /// Sweeps that have not converged act as springs of their own, which give back what a sudden load puts in. That
    /// load, the surge, is what the dampers bear. It dents each layer by the speed that it gives in a substep, times the
    /// substep.
    fn next_halvings(
        &self,
        recycled: &ConstraintGraph,
        softness: Softness,
        HeapCache { halvings, depth }: HeapCache,
    ) -> u8 {
        if halvings == 0 && self.fresh.len() == 0 {
            // Only calm grains are recycled.
            return 0;
        }
        let mut sums = Default::default();
        for region in recycled.regions().into_iter().chain(self.fresh.regions()) {
            region.add_surge(softness.stiffness(), &mut sums);
        }
        let [squares, weights] = sums.map(|lanes| lanes.into_iter().map(f64::from).sum::<f64>());
        let dent =
            f64::from(softness.substep * depth.max(1.0)) * squares / weights * f64::from(1 << (2 * halvings));
        let needed = |dent: f64| SURGE_DENTS.iter().filter(|&&least| dent > least).count() as u8;
        // Each change ends the recycling, so the way back is later.
        halvings.clamp(needed(dent), needed(2.0 * dent))
    }

    /// Whether each half of the slots gets a thread.
    fn is_spread(&self, bodies: &Bodies<'_>) -> bool {
        (self.fresh.cut as usize) < bodies.slot_count() && parallel::pays_for_bodies(bodies.slot_count())
    }

    /// Puts the soft contacts into batches: those that are recycled from now on, if `is_new`, into the
    /// graph of `recycled`, and the rest into `fresh`.
    fn batch(
        &mut self,
        contacts: &[RestingContact],
        bodies: &Bodies<'_>,
        recycled: &mut RecycledContacts,
        is_new: bool,
        substep: f64,
    ) {
        let slots = bodies.slot_count() as Slot;
        if is_new || !recycled.exists() {
            let middle = contacts.get(contacts.len() / 2).map(|contact| contact.cached.pair[1]);
            let is_large = contacts.len() >= LEAST_TO_CUT;
            recycled.graph.clear(middle.filter(|_| is_large).unwrap_or(slots), slots);
        }
        self.fresh.clear(recycled.graph.cut, slots);
        for (index, contact) in contacts.iter().enumerate() {
            let pair = contact.cached.pair;
            if contact.cached.is_soft {
                let graph = if bodies.is_recycled(pair) { &mut recycled.graph } else { &mut self.fresh };
                graph.add(ContactKey::new(contact, bodies, substep), index);
            }
        }
        let spread = self.is_spread(bodies);
        let graphs = [Some(&mut self.fresh), is_new.then_some(&mut recycled.graph)];
        for graph in graphs.into_iter().flatten().filter(|graph| graph.len() > 0) {
            let prepare = |region: &mut Region| region.prepare(bodies, contacts, substep);
            parallel::both(
                spread && 2 * graph.len() >= LEAST_TO_CUT,
                || prepare(&mut graph.low),
                || prepare(&mut graph.high),
            );
            prepare(&mut graph.across);
        }
    }

    fn take_substeps(
        &mut self,
        bodies: &Bodies<'_>,
        recycled: &mut ConstraintGraph,
        count: u32,
        softness: Softness,
        spread: bool,
    ) {
        let substep = bodies.duration / f64::from(count);
        let cut = self.fresh.cut as usize;
        let Self { velocities, earlier, shifts, fresh, .. } = self;
        for quads in [&mut *velocities, earlier, shifts] {
            quads.resize(bodies.slot_count() + 1, Quad::default());
        }
        let mut nodes = Nodes { velocities, earlier, shifts };
        let mut sweep =
            |nodes: &mut Nodes<'_>, sweep: Sweep, lead_in: &(dyn Fn(&mut Nodes<'_>, usize) + Sync)| {
                let half = |mut nodes: Nodes<'_>, first_slot: usize, regions: [&mut Region; 2]| {
                    lead_in(&mut nodes, first_slot);
                    regions.into_iter().for_each(|region| region.sweep(&mut nodes, sweep, softness));
                };
                let (lower, upper) = nodes.split_at(cut);
                parallel::both(
                    spread,
                    || half(lower, 0, [&mut recycled.low, &mut fresh.low]),
                    || half(upper, cut, [&mut recycled.high, &mut fresh.high]),
                );
                recycled.across.sweep(nodes, sweep, softness);
                fresh.across.sweep(nodes, sweep, softness);
            };
        sweep(&mut nodes, Sweep::WarmStart, &|nodes, first_slot| {
            nodes.start(bodies.buffers.all[first_slot..].iter().map(|body| {
                [quad(body.motion()), quad(body.motion() + substep * acceleration_of(&body.path))]
            }));
        });
        for index in 0..count {
            let kick = |nodes: &mut Nodes<'_>, _| {
                if index > 0 {
                    nodes.kick();
                }
            };
            let drift = |nodes: &mut Nodes<'_>, _| nodes.drift(softness.substep);
            sweep(&mut nodes, Sweep::Solve, &kick);
            sweep(&mut nodes, Sweep::Relax, &drift);
        }
    }

    /// Adds up each body's impulses, and leaves what the fresh contacts bear in `contacts`.
    fn collect(
        &mut self,
        recycled: &ConstraintGraph,
        contacts: &mut [RestingContact],
        substep: f64,
        spread: bool,
    ) {
        let Self { impulses, fresh, .. } = self;
        impulses.resize(self.shifts.len(), Impulses::default());
        let half = |regions: [&Region; 2],
                    impulses: &mut [Impulses],
                    contacts: &mut [RestingContact],
                    first: usize| {
            impulses.fill(Impulses::default());
            regions.into_iter().for_each(|region| region.collect(impulses, substep));
            regions[1].store_loads(contacts, first, substep);
        };
        let first_high = contacts.partition_point(|contact| contact.cached.pair[1] < fresh.cut);
        let ((lower, upper), (first, second)) =
            (impulses.split_at_mut(fresh.cut as usize), contacts.split_at_mut(first_high));
        parallel::both(
            spread,
            || half([&recycled.low, &fresh.low], lower, first, 0),
            || half([&recycled.high, &fresh.high], upper, second, first_high),
        );
        recycled.across.collect(impulses, substep);
        fresh.across.collect(impulses, substep);
        fresh.across.store_loads(contacts, 0, substep);
    }
}

/// Whether a body of infinite mass has pressed a grain's spring in by far.
fn is_crushed(contact: &CachedContact, bodies: &Bodies<'_>) -> bool {
    bodies.is_driven(contact.pair) && contact.compression() > MOST_DENT * bodies.size(contact.pair)
}
