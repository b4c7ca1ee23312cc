//! One slice of the soft solver: batch the contacts, take the substeps, and hand back the result.

use super::batch::Impulses;
use super::contact::ContactKey;
use super::graph::ConstraintGraph;
use super::kernel::{Nodes, Softness, Sweep, quad};
use super::links::LinkBlocks;
use super::net::{NetRegion, Nets};
use super::paths::{Outcome, PathMaker};
use super::recycled::RecycledContacts;
use super::region::Region;
use super::substeps::{affordable, needed_for_braking, needed_for_load, needed_for_stretch, wanted};
use crate::physics::Ledger;
use crate::physics::engine::bodies::Bodies;
use crate::physics::engine::cache::Substeps;
use crate::physics::engine::collision::{BroadPhase, RestingContact};
use crate::physics::engine::context::Context;
use crate::physics::engine::kinematics::acceleration_of;
use crate::physics::engine::lanes::Quad;
use crate::physics::engine::parallel;
use crate::physics::engine::rigid::RigidIslands;
use crate::physics::engine::slots::Slot;

/// The fewest contacts and joints that are cut in two halves, for two threads.
const LEAST_TO_CUT: usize = 2048;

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
    links: LinkBlocks,
    nets: Nets,
    paths: PathMaker,
}

impl SoftSolver {
    /// Gives the bodies of all soft islands their paths, and their contacts and links their loads.
    pub fn solve(
        &mut self,
        context: &mut Context<'_, '_>,
        linkages: &mut RigidIslands,
        broad_phase: &BroadPhase,
        recycled: &mut RecycledContacts,
        substeps: &mut Substeps,
    ) {
        let Context { bodies, contacts, links, .. } = context;
        let before = *substeps;
        let stretch = self.nets.gather(links, bodies);
        let nets = (self.nets.len(), needed_for_stretch(stretch, before.count()));
        let Some(next) = next_substeps(&contacts.all, linkages, nets, recycled, before, bodies) else {
            return *substeps = Substeps::default();
        };
        *substeps = next;
        let substep = bodies.duration / f64::from(substeps.count());
        if substeps.count() != before.count() {
            let factor = f64::from(before.count()) / f64::from(substeps.count());
            recycled.graph.regions_mut().into_iter().for_each(|region| region.rescale(factor));
        }
        let is_new = recycled.begin(bodies, &contacts.all, broad_phase.near(), before.count());
        self.batch(&contacts.all, bodies, recycled, is_new, substep);
        self.nets.batch(links, bodies, self.fresh.cut, substep);
        self.links.begin(linkages, bodies, links, substep);

        let spread = self.is_spread(bodies);
        let ledger = std::mem::take(&mut context.accounts.ledger);
        self.take_substeps(context, linkages, &mut recycled.graph, substeps.count(), spread);
        let Context { bodies, contacts, links, accounts } = context;
        self.nets.collect(self.fresh.cut, substep, links.caches, &mut accounts.record.tensions);
        self.collect(&recycled.graph, &mut contacts.all, substep, spread);
        self.links.gains().for_each(|(slot, gain)| self.impulses[slot].by_links = gain);
        accounts.ledger.lose_in_impact(self.links.work());
        let outcome = Outcome {
            shifts: &self.shifts,
            impulses: &self.impulses,
            by_nets: &self.nets.impulses,
            cut: self.fresh.cut,
            spread,
        };
        self.paths.give_paths(outcome, bodies, &mut recycled.allowances, broad_phase, &mut accounts.ledger);
        let booked = std::mem::replace(&mut accounts.ledger, ledger);
        accounts.ledger.absorb(with_expansion_as_lifting(booked));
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
            let of_contacts = contacts.get(contacts.len() / 2).map(|contact| contact.cached.pair[1]);
            let middle = if self.nets.len() > contacts.len() { self.nets.middle() } else { of_contacts };
            let is_large = contacts.len() + self.nets.len() >= LEAST_TO_CUT;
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
        Context { bodies, links, accounts, .. }: &mut Context<'_, '_>,
        linkages: &mut RigidIslands,
        recycled: &mut ConstraintGraph,
        count: u32,
        spread: bool,
    ) {
        let substep = bodies.duration / f64::from(count);
        let (softness, of_nets) = (Softness::of_contacts(substep), Softness::of_nets(substep));
        let cut = self.fresh.cut as usize;
        let Self { velocities, earlier, shifts, fresh, links: blocks, nets, .. } = self;
        for quads in [&mut *velocities, earlier, shifts] {
            quads.resize(bodies.slot_count() + 1, Quad::default());
        }
        let mut nodes = Nodes { velocities, earlier, shifts };
        let mut sweep = |nodes: &mut Nodes<'_>,
                         sweep: Sweep,
                         lead_in: &(dyn Fn(&mut Nodes<'_>, usize) + Sync)| {
            let half =
                |mut nodes: Nodes<'_>, first_slot: usize, net: &mut NetRegion, regions: [&mut Region; 2]| {
                    lead_in(&mut nodes, first_slot);
                    net.sweep(&mut nodes, sweep, of_nets);
                    regions.into_iter().for_each(|region| region.sweep(&mut nodes, sweep, softness));
                };
            let (lower, upper) = nodes.split_at(cut);
            parallel::both(
                spread,
                || half(lower, 0, &mut nets.low, [&mut recycled.low, &mut fresh.low]),
                || half(upper, cut, &mut nets.high, [&mut recycled.high, &mut fresh.high]),
            );
            nets.across.sweep(nodes, sweep, of_nets);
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
            if blocks.is_empty() {
                sweep(&mut nodes, Sweep::Solve, &kick);
                sweep(&mut nodes, Sweep::Relax, &drift);
            } else {
                kick(&mut nodes, 0);
                blocks.warm_start(linkages, &mut nodes, bodies, substep);
                sweep(&mut nodes, Sweep::Solve, &|_, _| ());
                blocks.solve(linkages, &mut nodes, substep);
                sweep(&mut nodes, Sweep::Relax, &drift);
                blocks.relax(linkages, &mut nodes, links, substep, bodies.duration, accounts);
            }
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

/// The substeps that the soft islands need and can afford, after `before` in the last slice; `None` if
/// there are no soft islands. The nets have that many joints, which need that many substeps.
fn next_substeps(
    contacts: &[RestingContact],
    linkages: &RigidIslands,
    (joints, for_nets): (usize, f64),
    recycled: &RecycledContacts,
    before: Substeps,
    bodies: &Bodies<'_>,
) -> Option<Substeps> {
    /// A link's row costs as much as this many contacts.
    const LINK_COST: usize = 16;
    /// A net that gives is far easier to see than a pile that sinks, so it may spend more.
    const JOINTS_PER_CONTACT: usize = 8;
    let of_contact = |_, contact: &RestingContact| {
        if contact.cached.is_soft { (1, needed_for_load(contact, before.count(), bodies)) } else { (0, 0.0) }
    };
    let (fresh, for_fresh): (usize, f64) =
        parallel::survey(contacts, of_contact, |a, b| (a.0 + b.0, a.1.max(b.1)));
    let mut cost = fresh + recycled.graph.len() + joints.div_ceil(JOINTS_PER_CONTACT);
    let needed = for_fresh.max(recycled.needed_substeps()).max(for_nets);
    let mut for_links = 0;
    for linkage in linkages.indices().map(|index| &linkages[index]).filter(|island| island.is_soft) {
        cost += LINK_COST * (linkage.constraints.len() + linkage.springs.len());
        for_links = for_links.max(linkage.substeps);
    }
    (cost > 0 || recycled.exists()).then(|| {
        let wanted = wanted(needed.max(needed_for_braking(bodies)), cost, before.count());
        before.toward(wanted.max(for_links)).at_most(affordable(cost).max(for_links))
    })
}

/// Contacts that give energy back are pushing overlapping bodies apart.
fn with_expansion_as_lifting(mut booked: Ledger) -> Ledger {
    let gain_by_friction = (-booked.lost_friction).max(0.0);
    booked.lose_to_friction(gain_by_friction);
    booked.lose_in_impact(-gain_by_friction);
    let gain = (-booked.lost_impacts).max(0.0);
    booked.lose_in_impact(gain);
    booked.add_by_lifting(gain);
    booked
}
