//! One slice of the soft solver: batch the contacts, take the substeps, and hand back the result.

use super::batch::Impulses;
use super::contact::ContactKey;
use super::graph::ConstraintGraph;
use super::kernel::{Nodes, Softness, Sweep, quad};
use super::paths::{Outcome, PathMaker};
use super::recycled::RecycledContacts;
use super::region::Region;
use crate::physics::engine::bodies::{Bodies, Regime};
use crate::physics::engine::collision::{BroadPhase, RestingContact};
use crate::physics::engine::context::Context;
use crate::physics::engine::kinematics::acceleration_of;
use crate::physics::engine::lanes::Quad;
use crate::physics::engine::parallel;
use crate::physics::engine::slots::Slot;
use crate::physics::tolerances::SOFT_SUBSTEPS;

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
    /// Gives the bodies of all soft islands their paths, and their contacts their loads.
    pub fn solve(
        &mut self,
        context: &mut Context<'_, '_>,
        broad_phase: &BroadPhase,
        recycled: &mut RecycledContacts,
    ) {
        let Context { bodies, contacts, links, accounts } = context;
        let substep = bodies.duration / f64::from(SOFT_SUBSTEPS);
        // A link could draw a whole pile into its rigid island.
        let is_new = links.all().is_empty() && recycled.begin(bodies, &contacts.all, broad_phase.near());
        self.batch(&contacts.all, bodies, recycled, is_new, substep);
        if self.fresh.len() == 0 && !recycled.exists() {
            return;
        }
        let spread = parallel::pays(self.fresh.len() + recycled.graph.len());
        self.take_substeps(bodies, &mut recycled.graph, substep, spread);
        self.collect(&recycled.graph, &mut contacts.all, substep, spread);
        let outcome = Outcome { shifts: &self.shifts, impulses: &self.impulses, cut: self.fresh.cut, spread };
        self.paths.give_paths(outcome, bodies, &mut recycled.allowances, broad_phase, &mut accounts.ledger);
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
            let middle = contacts.get(contacts.len() / 2).filter(|_| contacts.len() >= parallel::LEAST_ITEMS);
            recycled.graph.clear(middle.map_or(slots, |contact| contact.cached.pair[1]), slots);
        }
        self.fresh.clear(recycled.graph.cut, slots);
        for (index, contact) in contacts.iter().enumerate() {
            let pair = contact.cached.pair;
            if bodies[bodies.movable_of(pair)].regime() == Regime::Soft {
                let graph = if bodies.is_recycled(pair) { &mut recycled.graph } else { &mut self.fresh };
                graph.add(ContactKey::new(contact, bodies, substep), index);
            }
        }
        let graphs = [Some(&mut self.fresh), is_new.then_some(&mut recycled.graph)];
        for graph in graphs.into_iter().flatten().filter(|graph| graph.len() > 0) {
            let prepare = |region: &mut Region| region.prepare(bodies, contacts, substep);
            parallel::both(
                parallel::pays(graph.len()),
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
        substep: f64,
        spread: bool,
    ) {
        let (softness, cut) = (Softness::new(substep), self.fresh.cut as usize);
        let Self { velocities, earlier, shifts, fresh, .. } = self;
        for quads in [&mut *velocities, earlier, shifts] {
            quads.resize(bodies.slot_count() + 1, Quad::default());
        }
        let mut nodes = Nodes { velocities, earlier, shifts };
        let mut sweep = |sweep: Sweep, lead_in: &(dyn Fn(&mut Nodes<'_>, usize) + Sync)| {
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
            recycled.across.sweep(&mut nodes, sweep, softness);
            fresh.across.sweep(&mut nodes, sweep, softness);
        };
        sweep(Sweep::WarmStart, &|nodes, first_slot| {
            nodes.start(bodies.buffers.all[first_slot..].iter().map(|body| {
                [quad(body.motion()), quad(body.motion() + substep * acceleration_of(&body.path))]
            }));
        });
        for substep in 0..SOFT_SUBSTEPS {
            sweep(Sweep::Solve, &|nodes, _| {
                if substep > 0 {
                    nodes.kick();
                }
            });
            sweep(Sweep::Relax, &|nodes, _| nodes.drift(softness.substep));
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
            regions[1].store_loads(contacts, first);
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
        fresh.across.store_loads(contacts, 0);
    }
}
