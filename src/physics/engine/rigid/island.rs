//! One rigid island, and the list of them.

use crate::geometry::Pose;
use crate::physics::engine::bodies::Bodies;
use crate::physics::engine::cache::LinkCache;
use crate::physics::engine::constraints::Constraint;
use crate::physics::engine::constraints::links::{Spring, constraints_of, law_of};
use crate::physics::engine::kinematics::Acceleration;
use crate::physics::engine::slots::Slot;
use crate::physics::tolerances::LINK_SUBSTEPS;
use crate::physics::{Link, Motion};

#[derive(Debug, Default)]
pub struct RigidIsland {
    /// It is only a linkage: a connected set of links within a soft island, whose solver moves its members.
    pub is_soft: bool,
    pub(super) members: Vec<Member>,
    /// Indices into the slice's resting contacts.
    pub contacts: Vec<u32>,
    /// The first `link_count` are the links'; the rest are the contacts' in the present substep.
    pub constraints: Vec<Constraint>,
    pub(super) link_count: usize,
    pub springs: Vec<Spring>,
    /// When the present substep starts and ends, in s.
    pub(super) start: f64,
    pub until: f64,
    /// The length that it was solved for, in s: no less than the time until its end.
    pub(super) span: f64,
    /// In a whole slice.
    pub substeps: u32,
    /// The greatest force in its links when they were chosen, in N.
    pub(super) chosen_for_load: f64,
    /// What a linkage's springs will hold at the end of the slice if nothing hits it, in J.
    pub(super) planned_spring_energy: f64,
    /// Rises with every substep, which voids the event that would have ended the last.
    pub version: u32,
    /// It is between two substeps, and its members' paths start at `start`.
    pub(super) is_open: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Member {
    pub slot: Slot,
    /// At the start of the substep.
    pub pose: Pose,
    /// The parts of its path's acceleration.
    pub by_constraints: Acceleration,
    pub by_springs: Acceleration,
    pub by_damping: Acceleration,
    /// The share of a force's and a torque's effect that damping leaves.
    pub relaxation: [f64; 2],
}

impl Member {
    pub fn relaxed(&self, acceleration: Acceleration) -> Acceleration {
        Motion {
            velocity: self.relaxation[0] * acceleration.velocity,
            spin: self.relaxation[1] * acceleration.spin,
        }
    }
}

impl RigidIsland {
    pub fn len(&self) -> usize {
        self.members.len()
    }

    pub fn slots(&self) -> impl Iterator<Item = Slot> + '_ {
        self.members.iter().map(|member| member.slot)
    }

    pub fn first_slot(&self) -> Option<Slot> {
        self.members.first().map(|member| member.slot)
    }

    /// Whether it has any link but springs.
    pub fn has_rigid_links(&self) -> bool {
        self.link_count > 0
    }

    /// Whether its load takes so many substeps that its links creep.
    pub fn creeps(&self) -> bool {
        self.substeps >= 4 * LINK_SUBSTEPS
    }

    /// Has its links' constraints start from the elongations that they were left with.
    pub(super) fn load_elongations(&mut self, caches: &[LinkCache]) {
        for constraint in &mut self.constraints[..self.link_count] {
            constraint.elongation =
                constraint.link_part().map_or(0.0, |(place, part)| caches[place].elongations[part]);
        }
    }

    pub fn is_linked(&self) -> bool {
        self.has_rigid_links() || !self.springs.is_empty()
    }

    pub(super) fn link_constraints(&self) -> &[Constraint] {
        &self.constraints[..self.link_count]
    }

    /// The place of each of its links, once.
    pub(super) fn link_places(&self) -> impl Iterator<Item = usize> + '_ {
        let parts = self.link_constraints().iter().filter_map(Constraint::link_part);
        let rigid = parts.filter(|&(_, part)| part == 0).map(|(place, _)| place);
        rigid.chain(self.springs.iter().map(|spring| spring.place as usize))
    }

    pub fn add_member(&mut self, slot: Slot) {
        self.members.push(Member { slot, relaxation: [1.0; 2], ..Member::default() });
    }

    /// Only while it is open.
    pub fn add_link(&mut self, place: usize, link: &Link, bodies: &Bodies<'_>) {
        self.constraints.truncate(self.link_count);
        self.constraints.extend(constraints_of(place, link, bodies));
        self.link_count = self.constraints.len();
        self.springs.extend(law_of(link).elasticity.map(|law| {
            let (slots, anchors, (now, before)) =
                (bodies.link_slots(link), [link.a.at, link.b.at], Default::default());
            Spring { place: place as u32, slots, anchors, law, now, before }
        }));
    }

    /// The rows that its links have in the solver, each with its link's place.
    pub fn link_rows(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        let row_of = |constraint: &Constraint| Some((constraint.link()?, constraint.row? as usize));
        self.link_constraints().iter().filter_map(row_of)
    }

    /// Has that part of a link rest on its limit while it arrives no faster than `speed` m/s.
    pub fn hold_limit(&mut self, part: (usize, usize), speed: f64) {
        for limit in self.constraints.iter_mut().filter(|constraint| constraint.link_part() == Some(part)) {
            limit.impact_speed = speed.max(2.0 * limit.impact_speed);
        }
    }
}

/// The slice's rigid islands. Their buffers are kept for the next.
#[derive(Debug, Default)]
pub struct RigidIslands {
    pool: Vec<RigidIsland>,
    count: usize,
    /// Those that wait for their next substep.
    pub(super) open: Vec<u32>,
}

impl std::ops::Index<u32> for RigidIslands {
    type Output = RigidIsland;

    fn index(&self, island: u32) -> &RigidIsland {
        &self.pool[island as usize]
    }
}

impl std::ops::IndexMut<u32> for RigidIslands {
    fn index_mut(&mut self, island: u32) -> &mut RigidIsland {
        &mut self.pool[island as usize]
    }
}

impl RigidIslands {
    pub fn clear(&mut self) {
        self.count = 0;
        self.open.clear();
    }

    pub fn indices(&self) -> std::ops::Range<u32> {
        0..self.count as u32
    }

    /// An empty island, open at time zero.
    pub fn create(&mut self) -> u32 {
        if self.count == self.pool.len() {
            self.pool.push(RigidIsland::default());
        }
        let island = &mut self.pool[self.count];
        (island.is_soft, island.chosen_for_load) = (false, 0.0);
        island.members.clear();
        island.contacts.clear();
        island.constraints.clear();
        island.springs.clear();
        (island.link_count, island.start, island.substeps, island.version, island.is_open) =
            (0, 0.0, 1, 0, true);
        self.open.push(self.count as u32);
        self.count += 1;
        self.count as u32 - 1
    }

    /// An empty linkage. It stays open, and waits for no substep.
    pub fn create_soft(&mut self) -> u32 {
        let index = self.create();
        self.open.pop();
        self[index].is_soft = true;
        index
    }

    /// Empties one open island into another.
    pub(super) fn merge(&mut self, from: u32, into: u32, bodies: &mut Bodies<'_>) {
        let Ok([from, kept]) = self.pool.get_disjoint_mut([from as usize, into as usize]) else { return };
        from.members.iter().for_each(|member| bodies.set_island(member.slot, into));
        kept.members.append(&mut from.members);
        kept.contacts.append(&mut from.contacts);
        kept.springs.append(&mut from.springs);
        kept.constraints.truncate(kept.link_count);
        kept.constraints.extend(from.constraints.drain(..).take(std::mem::take(&mut from.link_count)));
        kept.link_count = kept.constraints.len();
        kept.substeps = kept.substeps.max(from.substeps);
        from.version += 1;
    }
}
