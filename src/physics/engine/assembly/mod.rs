//! Assemblies: linked bodies, and small groups in lasting contact, solved rigidly by RATTLE.
//!
//! A substep is planned as one constant acceleration for each member, so the search for impacts
//! serves members as it serves free bodies. At the substep's end, or at an impact before that, the
//! assembly is opened: its velocities are brought onto its ties, and it is planned again.

mod finish;
mod fit;
mod pace;
mod plan;
mod springs;
mod ties;

use self::springs::Spring;
pub use self::ties::Source;
use self::ties::{Frame, Tie};
use super::Step;
use super::forces::Acceleration;
use super::movers::{Movers, Pair, Role, Slot};
use super::system::{Bound, System};
use crate::geometry::Pose;
use crate::physics::{Link, Motion};

#[derive(Debug, Default)]
pub struct Assembly {
    members: Vec<Member>,
    /// Indices into the step's holds.
    pub holds: Vec<u32>,
    /// Those of links, and then those of the contacts in the present plan.
    ties: Vec<Tie>,
    link_ties: usize,
    springs: Vec<Spring>,
    /// When the present plan starts and ends, in s.
    start: f64,
    pub until: f64,
    /// The time that it was worked out for, in s: no less than the time until its end.
    span: f64,
    /// In a whole slice.
    substeps: u32,
    /// Rises with every plan.
    pub version: u32,
    /// It has no plan, and its members' paths start at `start`.
    is_open: bool,
}

#[derive(Clone, Copy, Debug, Default)]
struct Member {
    slot: Slot,
    /// At the start of the plan.
    pose: Pose,
    motion: Motion,
    /// The parts of the planned acceleration that come from ties, from springs and from damping.
    tied: Acceleration,
    sprung: Acceleration,
    damped: Acceleration,
    /// The share of a force's and a torque's effect that damping leaves.
    relaxation: [f64; 2],
}

impl Member {
    fn relaxed(&self, acceleration: Acceleration) -> Acceleration {
        Motion {
            velocity: self.relaxation[0] * acceleration.velocity,
            spin: self.relaxation[1] * acceleration.spin,
        }
    }
}

impl Assembly {
    pub fn len(&self) -> usize {
        self.members.len()
    }

    pub fn first_slot(&self) -> Option<Slot> {
        self.members.first().map(|member| member.slot)
    }

    pub fn has_rigid_links(&self) -> bool {
        self.link_ties > 0
    }

    pub fn is_linked(&self) -> bool {
        self.has_rigid_links() || !self.springs.is_empty()
    }

    pub fn add_member(&mut self, slot: Slot) {
        self.members.push(Member { slot, relaxation: [1.0; 2], ..Member::default() });
    }

    /// Only while it is open.
    pub fn add_link(&mut self, place: usize, link: &Link, movers: &Movers<'_>) {
        self.ties.truncate(self.link_ties);
        self.springs.extend(Spring::of_link(place, link, movers));
        Tie::of_link(place, link, movers, &mut self.ties);
        self.link_ties = self.ties.len();
    }

    /// The links that have a row in the system, with that row.
    pub fn link_rows(&self) -> impl Iterator<Item = (Source, usize)> + '_ {
        self.ties[..self.link_ties].iter().filter_map(|tie| Some((tie.source, tie.row? as usize)))
    }

    /// Has a rope taken for taut while it tightens no faster than `limit` m/s.
    pub fn hold_rope(&mut self, place: usize, limit: f64) {
        for tie in
            self.ties.iter_mut().filter(|tie| tie.source == Source::Link { place: place as u32, part: 0 })
        {
            tie.limit = limit.max(2.0 * tie.limit);
        }
    }
}

/// The slice's assemblies. Their buffers are kept for the next.
#[derive(Debug, Default)]
pub struct Assemblies {
    pool: Vec<Assembly>,
    count: usize,
    /// Those that wait for a plan.
    open: Vec<u32>,
    /// By node of the system.
    frames: Vec<Frame>,
    later_frames: Vec<Frame>,
    motions: Vec<Motion>,
    order: pace::Order,
}

impl std::ops::Index<u32> for Assemblies {
    type Output = Assembly;

    fn index(&self, group: u32) -> &Assembly {
        &self.pool[group as usize]
    }
}

impl std::ops::IndexMut<u32> for Assemblies {
    fn index_mut(&mut self, group: u32) -> &mut Assembly {
        &mut self.pool[group as usize]
    }
}

impl Assemblies {
    pub fn clear(&mut self) {
        self.count = 0;
        self.open.clear();
    }

    pub fn groups(&self) -> std::ops::Range<u32> {
        0..self.count as u32
    }

    /// An empty assembly, open at time zero.
    pub fn create(&mut self) -> u32 {
        if self.count == self.pool.len() {
            self.pool.push(Assembly::default());
        }
        let assembly = &mut self.pool[self.count];
        assembly.members.clear();
        assembly.holds.clear();
        assembly.ties.clear();
        assembly.springs.clear();
        (assembly.link_ties, assembly.start, assembly.substeps, assembly.version, assembly.is_open) =
            (0, 0.0, 1, 0, true);
        self.open.push(self.count as u32);
        self.count += 1;
        self.count as u32 - 1
    }
}

/// The node of a slot at `time`. A new one gets its frame too.
#[inline]
fn node_at(
    slot: Slot,
    time: f64,
    system: &mut System,
    frames: &mut Vec<Frame>,
    movers: &Movers<'_>,
) -> usize {
    let node = system.node(slot, || movers.node(slot, time));
    while frames.len() < system.nodes.len() {
        frames.push(Frame::of(&movers[system.nodes[frames.len()].slot].path.at(time)));
    }
    node
}

impl Step<'_> {
    /// Gives each assembly its first plan, and then searches all that has not been searched yet.
    pub(super) fn plan_assemblies(&mut self) {
        for group in self.assemblies.groups() {
            self.prepare(group);
        }
        self.plan_open_assemblies();
        self.search_near_pairs();
        self.search_pending();
        self.schedule_reflection(0.0);
    }

    pub(super) fn plan_open_assemblies(&mut self) {
        for index in 0..self.assemblies.open.len() {
            let group = self.assemblies.open[index];
            if self.assemblies[group].len() > 0 {
                self.plan(group);
            }
        }
        self.assemblies.open.clear();
    }

    /// Ends an assembly's plan at `time`, and has it planned again from there.
    pub(super) fn open(&mut self, group: u32, time: f64) {
        if !std::mem::replace(&mut self.assemblies[group].is_open, true) {
            self.assemblies.open.push(group);
            self.finish(group, time);
        }
    }

    /// Empties the system, for one or more open assemblies to add to.
    pub(super) fn clear_system(&mut self) {
        self.work += std::mem::take(&mut self.system.work);
        self.system.clear();
        self.assemblies.frames.clear();
    }

    /// Gives the system an open assembly's members as nodes, in order.
    fn add_members(&mut self, group: u32) {
        let Assemblies { pool, frames, .. } = self.assemblies;
        let assembly = &pool[group as usize];
        for member in &assembly.members {
            node_at(member.slot, assembly.start, self.system, frames, &self.movers);
        }
    }

    /// Gives the system an open assembly's members, and the rows of its rods, pins, welds and taut
    /// ropes, each with a target of zero.
    pub(super) fn add_rigid_links(&mut self, group: u32) {
        self.add_members(group);
        let Assemblies { pool, frames, .. } = self.assemblies;
        let assembly = &mut pool[group as usize];
        for tie in &mut assembly.ties[..assembly.link_ties] {
            let nodes =
                tie.slots.map(|slot| node_at(slot, assembly.start, self.system, frames, &self.movers));
            let reading = tie.read(frames, nodes);
            let is_taut = || matches!(tie.source, Source::Link { place, .. } if self.memory.strains[place as usize].taut);
            let takes_part = tie.bound == Bound::Any
                || (tie.is_rope() && is_taut() && reading.error <= 1e3 * tie.rounding);
            tie.row = takes_part.then(|| self.system.add_row(nodes, reading.axis, tie.bound, 0.0) as u32);
        }
    }

    /// Makes one open assembly of both bodies, which have been brought up to `time`.
    pub(super) fn enlist(&mut self, pair: Pair, time: f64) -> u32 {
        let groups = pair.map(|slot| self.movers[slot].is_in_assembly().then_some(self.movers[slot].group));
        groups.into_iter().flatten().for_each(|group| self.open(group, time));
        let kept =
            groups.into_iter().flatten().max_by_key(|&group| self.assemblies[group].len()).unwrap_or_else(
                || {
                    let group = self.assemblies.create();
                    (self.assemblies[group].start, self.assemblies[group].substeps) =
                        (time, self.least_substeps());
                    group
                },
            );
        for (slot, group) in pair.into_iter().zip(groups) {
            match group {
                Some(group) if group != kept => self.merge(group, kept),
                None if self.movers[slot].is_movable() => {
                    self.take_offset(slot);
                    self.assemblies[kept].add_member(slot);
                    (self.movers[slot].group, self.movers[slot].knock) = (kept, 0.0);
                }
                _ => {}
            }
            if self.movers[slot].is_movable() {
                self.movers[slot].role = Role::Member;
            }
        }
        kept
    }

    fn merge(&mut self, from: u32, into: u32) {
        let Ok([from, kept]) = self.assemblies.pool.get_disjoint_mut([from as usize, into as usize]) else {
            return;
        };
        from.members.iter().for_each(|member| self.movers[member.slot].group = into);
        kept.members.append(&mut from.members);
        kept.holds.append(&mut from.holds);
        kept.springs.append(&mut from.springs);
        kept.ties.truncate(kept.link_ties);
        kept.ties.extend(from.ties.drain(..).take(std::mem::take(&mut from.link_ties)));
        kept.link_ties = kept.ties.len();
        kept.substeps = kept.substeps.max(from.substeps);
        from.version += 1;
    }
}
