//! The joints of all nets, coloured into batches in the same three regions as the contacts.

use glam::DVec2;

use super::joint::{Joint, Sources};
use super::kernel::{JointBatch, NetPass};
use crate::physics::Motion;
use crate::physics::engine::bodies::{Bodies, Flags, Regime};
use crate::physics::engine::cache::{LinkCache, Method};
use crate::physics::engine::constraints::links::Links;
use crate::physics::engine::lanes::{WIDTH, vectorised};
use crate::physics::engine::large::soft::colouring::{COLOURS, Colouring};
use crate::physics::engine::large::soft::kernel::{Nodes, Softness, Sweep};
use crate::physics::engine::parallel;
use crate::physics::engine::slots::{Slot, WORLD};

#[derive(Debug, Default)]
pub struct Nets {
    /// Those that are awake, in the order of their links.
    joints: Vec<Joint>,
    pub low: NetRegion,
    pub high: NetRegion,
    pub across: NetRegion,
    turns: Vec<DVec2>,
    /// By slot, what the joints gave each body in this slice, in N·s and N·m·s; empty if there are none.
    pub impulses: Vec<Motion>,
}

impl Nets {
    pub fn len(&self) -> usize {
        self.joints.len()
    }

    /// A slot that has about half of the joints below it.
    pub fn middle(&self) -> Option<Slot> {
        self.joints.get(self.len() / 2).map(|joint| joint.slots[0].max(joint.slots[1]))
    }

    /// Lists the joints, and returns the most that any is stretched, as a share of its bodies' size.
    pub fn gather(&mut self, links: &Links<'_>, bodies: &Bodies<'_>) -> f64 {
        self.joints.clear();
        let mut most: f64 = 0.0;
        for (place, (link, cache)) in (0..).zip(links.all().iter().zip(&*links.caches)) {
            if cache.method == Method::Swept {
                let slots = bodies.link_slots(link);
                if bodies[bodies.movable_of(slots)].regime() == Regime::Soft {
                    self.joints.push(Joint { place, slots, index: 0, mass: 0.0 });
                    most = most.max(f64::from(cache.stretch) / bodies.size(slots));
                }
            }
        }
        most
    }

    /// Puts them into batches, for substeps of `substep` s and slots that are cut in two at `cut`.
    pub fn batch(&mut self, links: &Links<'_>, bodies: &Bodies<'_>, cut: Slot, substep: f64) {
        let Self { joints, low, high, across, turns, .. } = self;
        let spread = parallel::pays(joints.len());
        turns.resize(if joints.is_empty() { 0 } else { bodies.slot_count() }, DVec2::X);
        parallel::each(turns, spread, |slot, turn| {
            let body = &bodies[slot as Slot];
            if body.is(Flags::NETTED) || !body.is_movable() {
                *turn = DVec2::from_angle(body.path.angle);
            }
        });
        let sources = Sources { bodies, links: links.all(), caches: links.caches, turns, substep };
        let in_half = |is_high: bool| {
            joints.iter().filter(move |joint| joint.slots.map(|slot| slot >= cut) == [is_high; 2])
        };
        let spare = bodies.slot_count() as Slot - cut;
        parallel::both(
            spread,
            || low.prepare(in_half(false), 0, WORLD, sources),
            || high.prepare(in_half(true), cut, spare, sources),
        );
        across.prepare(
            joints.iter().filter(|joint| (joint.slots[0] >= cut) != (joint.slots[1] >= cut)),
            0,
            WORLD,
            sources,
        );
    }

    /// Adds up each body's impulses, and leaves what the joints bear in their caches and in `tensions`.
    pub fn collect(&mut self, cut: Slot, substep: f64, caches: &mut [LinkCache], tensions: &mut [f64]) {
        self.impulses.clear();
        self.impulses.resize(self.turns.len(), Motion::default());
        if self.joints.is_empty() {
            return;
        }
        let Self { low, high, across, impulses, .. } = self;
        let (lower, upper) = impulses.split_at_mut(cut as usize);
        let gather = || {
            low.collect(lower);
            high.collect(upper);
        };
        let store = || {
            for (joint, batch, lane) in [&*low, high, across].into_iter().flat_map(NetRegion::lanes) {
                tensions[joint.place as usize] =
                    joint.store(batch, lane, substep, &mut caches[joint.place as usize]);
            }
        };
        parallel::both(parallel::pays(self.joints.len()), gather, store);
        across.collect(impulses);
    }
}

#[derive(Debug, Default)]
pub struct NetRegion {
    joints: Vec<Joint>,
    colouring: Colouring,
    batches: Vec<JointBatch>,
}

impl NetRegion {
    /// Its nodes count from `first_slot`, and the `spare` one does not move.
    fn prepare<'j>(
        &mut self,
        joints: impl Iterator<Item = &'j Joint>,
        first_slot: Slot,
        spare: u32,
        sources: Sources<'_, '_>,
    ) {
        self.joints.clear();
        self.joints.extend(joints);
        let lanes = |colour: u32| if colour == u32::from(COLOURS) { WIDTH } else { 1 };
        let mut counts = [0_usize; COLOURS as usize + 1];
        self.colouring.clear();
        // The index holds the colour until the colours' sizes are known.
        for joint in &mut self.joints {
            joint.index = self.colouring.pick(joint.slots, first_slot, sources.bodies).into();
            counts[joint.index as usize] += lanes(joint.index);
        }
        let mut end = 0;
        let mut next = counts.map(|count| {
            end += count.div_ceil(WIDTH);
            (end - count.div_ceil(WIDTH)) * WIDTH
        });
        self.batches.clear();
        self.batches.resize(end, JointBatch::empty(spare));
        for joint in &mut self.joints {
            let index = next[joint.index as usize];
            next[joint.index as usize] += lanes(joint.index);
            let (batch, lane) = (&mut self.batches[index / WIDTH], index % WIDTH);
            (0..2).for_each(|side| batch.nodes[side][lane] = joint.slots[side] - first_slot);
            joint.index = index as u32;
            joint.fill(batch, lane, sources);
        }
    }

    pub fn sweep(&mut self, nodes: &mut Nodes<'_>, sweep: Sweep, softness: Softness) {
        vectorised(NetPass { batches: &mut self.batches, nodes, sweep, softness });
    }

    fn lanes(&self) -> impl Iterator<Item = (&Joint, &JointBatch, usize)> {
        self.joints
            .iter()
            .map(|joint| (joint, &self.batches[joint.index as usize / WIDTH], joint.index as usize % WIDTH))
    }

    /// `impulses` is by node.
    fn collect(&self, impulses: &mut [Motion]) {
        for (joint, batch, lane) in self.lanes() {
            for (nodes, impulse) in batch.nodes.iter().zip(joint.impulses(batch, lane)) {
                impulses[nodes[lane] as usize] += impulse;
            }
        }
    }
}
