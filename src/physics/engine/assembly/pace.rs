//! What an assembly settles once a slice: the order of its members, and how many substeps it takes.

use super::ties::{Form, Source};
use super::{Assemblies, Assembly, Member};
use crate::physics::engine::Step;
use crate::physics::engine::movers::{Flags, Role, Slot};
use crate::physics::tolerances::{
    CALM_STEPS, LARGE_ASSEMBLY, LINK_SUBSTEPS, MOST_SUBSTEPS, SMOOTH_BODIES, SMOOTH_SPRING,
};

/// Buffers for putting members in breadth-first order.
#[derive(Debug, Default)]
pub struct Order {
    /// Both ways round, sorted.
    edges: Vec<[u32; 2]>,
    starts: Vec<u32>,
    queue: Vec<u32>,
    seen: Vec<bool>,
    members: Vec<Member>,
    loads: Vec<Load>,
}

/// How stiffly one member is held.
#[derive(Clone, Copy, Debug, Default)]
struct Load {
    /// By springs, in 1/s².
    springs: f64,
    /// By dashpots, in 1/s.
    dashpots: f64,
    /// By the tension in its links, which resists a move across them, in 1/s².
    tension: f64,
}

impl Load {
    /// At most 1 if a substep of that many seconds is stable.
    fn of_springs(&self, substep: f64) -> f64 {
        substep * (self.springs * substep + 2.0 * self.dashpots)
    }
}

impl Order {
    /// Lists the members breadth first from `first`, and then those that it does not reach.
    fn search(&mut self, first: u32, count: usize) {
        self.seen.clear();
        self.seen.resize(count, false);
        self.queue.clear();
        let mut next = 0;
        for root in std::iter::once(first).chain(0..count as u32) {
            self.queue.extend((!std::mem::replace(&mut self.seen[root as usize], true)).then_some(root));
            while let Some(&node) = self.queue.get(next) {
                next += 1;
                for &[_, other] in
                    &self.edges[self.starts[node as usize] as usize..self.starts[node as usize + 1] as usize]
                {
                    self.queue
                        .extend((!std::mem::replace(&mut self.seen[other as usize], true)).then_some(other));
                }
            }
        }
    }
}

impl Assembly {
    fn link_places(&self) -> impl Iterator<Item = usize> + '_ {
        let tied = self.ties[..self.link_ties].iter().filter_map(|tie| match tie.source {
            Source::Link { place, part: 0 } => Some(place),
            _ => None,
        });
        tied.chain(self.springs.iter().map(|spring| spring.place)).map(|place| place as usize)
    }
}

impl Step<'_> {
    pub(super) fn prepare(&mut self, group: u32) {
        self.assemblies[group].substeps = self.least_substeps();
        if self.assemblies[group].is_linked() {
            self.order_members(group);
            self.loosen(group);
            self.choose_substeps(group);
            self.mend_velocities(group);
        }
    }

    /// In Elastic mode even plain contacts have to keep their energy.
    pub(super) fn least_substeps(&self) -> u32 {
        if self.movers.is_elastic() { LINK_SUBSTEPS } else { 1 }
    }

    /// Puts tied members next to each other, whatever their order in the file, so that the direct
    /// solve stays narrow.
    fn order_members(&mut self, group: u32) {
        self.clear_system();
        self.add_members(group);
        let Assemblies { pool, order, .. } = self.assemblies;
        let assembly = &mut pool[group as usize];
        let contacts = assembly.holds.iter().map(|&index| self.holds.all[index as usize].contact.pair);
        order.edges.clear();
        for [a, b] in assembly.ties.iter().map(|tie| tie.slots).chain(contacts) {
            if let Some((a, b)) = self.system.find_node(a).zip(self.system.find_node(b)) {
                order.edges.extend([[a as u32, b as u32], [b as u32, a as u32]]);
            }
        }
        if order.edges.iter().all(|[a, b]| a.abs_diff(*b) <= 2) {
            return;
        }
        order.edges.sort_unstable();
        order.starts.clear();
        order.starts.extend(
            (0..=assembly.len() as u32).map(|node| order.edges.partition_point(|edge| edge[0] < node) as u32),
        );
        // The last that a search reaches lies at one end, which is the best place to start from.
        order.search(order.edges[0][0], assembly.len());
        let end =
            order.queue.iter().rfind(|&&node| order.starts[node as usize] < order.starts[node as usize + 1]);
        order.search(end.copied().unwrap_or(0), assembly.len());
        order.members.clear();
        order.members.extend(order.queue.iter().map(|&node| assembly.members[node as usize]));
        assembly.members.copy_from_slice(&order.members);
    }

    /// In a large assembly, only a blow on a rigid link is worth a new plan.
    fn loosen(&mut self, group: u32) {
        let assembly = &self.assemblies[group];
        if assembly.len() > LARGE_ASSEMBLY {
            assembly.members.iter().for_each(|member| self.movers[member.slot].role = Role::Loose);
            for slot in assembly.ties.iter().flat_map(|tie| tie.slots) {
                if self.movers[slot].is_movable() {
                    self.movers[slot].role = Role::Member;
                }
            }
            for slot in assembly.members.iter().map(|member| member.slot) {
                if self.movers[slot].role == Role::Loose
                    && self.movers[slot].is(Flags::LOADED)
                    && !self.movers.is_elastic()
                {
                    self.movers[slot].knock = self.movers.knock_in_pile(slot);
                }
            }
        }
    }

    fn measure_loads(&mut self, group: u32) {
        self.clear_system();
        self.add_members(group);
        let Assemblies { pool, order: Order { loads, .. }, .. } = self.assemblies;
        let (assembly, system) = (&pool[group as usize], &*self.system);
        loads.clear();
        loads.resize(assembly.len(), Load::default());
        // Each end with its node, its arm's length, and one over the mass that is felt there.
        let ends = |slots: [Slot; 2], anchors: [glam::DVec2; 2]| {
            (0..2).filter_map(move |side| {
                let (index, arm) = (system.find_node(slots[side])?, anchors[side].length());
                let node = &system.nodes[index];
                Some((
                    index,
                    arm * node.inverse_inertia,
                    node.inverse_mass + arm * arm * node.inverse_inertia,
                ))
            })
        };
        for spring in &assembly.springs {
            let tension = self.memory.strains[spring.place as usize].forces[0].abs();
            for (node, turning, response) in ends(spring.slots, spring.anchors) {
                loads[node].springs += spring.stiffness * response;
                loads[node].dashpots += spring.damping * response;
                loads[node].tension += tension * turning;
            }
        }
        for tie in &assembly.ties[..assembly.link_ties] {
            let Source::Link { place, part } = tie.source else { continue };
            let tension = self.memory.strains[place as usize].forces[usize::from(part)].abs();
            for (node, turning, response) in ends(tie.slots, tie.anchors) {
                loads[node].tension += match tie.form {
                    Form::Apart(length) | Form::Within(length) => {
                        tension * (2.0 * response / length + turning)
                    }
                    Form::Level(_) => tension * turning,
                    _ => 0.0,
                };
            }
        }
    }

    fn choose_substeps(&mut self, group: u32) {
        self.measure_loads(group);
        let Assemblies { pool, order: Order { loads, .. }, .. } = self.assemblies;
        let (assembly, duration) = (&mut pool[group as usize], self.movers.duration);
        let mut wanted = if assembly.has_rigid_links() { LINK_SUBSTEPS } else { assembly.substeps };
        let is_too_coarse = |substeps: u32| {
            let substep = duration / f64::from(substeps);
            let most =
                if substeps < LINK_SUBSTEPS && loads.len() <= SMOOTH_BODIES { SMOOTH_SPRING } else { 1.0 };
            loads.iter().any(|load| load.of_springs(substep) > most || load.tension * substep * substep > 1.0)
        };
        while wanted < MOST_SUBSTEPS && is_too_coarse(wanted) {
            wanted *= 2;
        }
        let strains = &mut self.memory.strains;
        let (before, calm) = assembly
            .link_places()
            .map(|place| (strains[place].substeps, strains[place].calm))
            .max()
            .unwrap_or_default();
        let before = u32::from(before).min(MOST_SUBSTEPS);
        let (substeps, calm) = match calm {
            _ if wanted >= before => (wanted, 0),
            CALM_STEPS.. => (before / 2, 0),
            _ => (before, calm + 1),
        };
        assembly.substeps = substeps.max(1);
        assembly
            .link_places()
            .for_each(|place| (strains[place].substeps, strains[place].calm) = (substeps as u8, calm));

        for spring in assembly.springs.iter_mut().filter(|_| substeps == MOST_SUBSTEPS) {
            let nodes = spring.slots.into_iter().filter_map(|slot| self.system.find_node(slot));
            let excess =
                nodes.map(|node| loads[node].of_springs(duration / f64::from(substeps))).fold(1.0, f64::max);
            (spring.stiffness, spring.damping) = (spring.stiffness / excess, spring.damping / excess);
            self.trace.notices.softened_springs |= excess > 1.0;
        }
    }

    /// A substep did not converge, so the next slice takes twice as many.
    pub(super) fn ask_for_substeps(&mut self, group: u32) {
        let assembly = &self.assemblies[group];
        self.trace.notices.jammed |= assembly.has_rigid_links();
        for place in assembly.link_places() {
            let strain = &mut self.memory.strains[place];
            (strain.substeps, strain.calm) = ((2 * assembly.substeps).min(MOST_SUBSTEPS) as u8, 0);
        }
    }
}
