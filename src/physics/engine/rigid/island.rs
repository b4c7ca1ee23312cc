//! One rigid island, and the list of them.

use crate::geometry::{Convex, Pose};
use crate::physics::engine::bodies::{Bodies, Flags};
use crate::physics::engine::cache::{ContactLoad, LinkCache};
use crate::physics::engine::constraints::links::{Spring, add_constraints};
use crate::physics::engine::constraints::{Bound, Constraint, ConstraintSolver, CreepLaw, Effort};
use crate::physics::engine::error_control::{LEAST_CUTS, most_cuts};
use crate::physics::engine::forces::ClosePair;
use crate::physics::engine::kinematics::Acceleration;
use crate::physics::engine::slots::Slot;
use crate::physics::engine::support::union_find::UnionFind;
use crate::physics::tolerances::LINK_SUBSTEPS;
use crate::physics::{Link, Motion};

/// A linkage with more degrees of freedom than this is a chain or a net.
const MECHANISM_FREEDOMS: usize = 12;

#[derive(Debug, Default)]
pub struct RigidIsland {
    /// It is not solved again when a member is hit.
    pub is_pile: bool,
    /// Its members' paths have taken the first half's impulses at once.
    pub(super) is_sudden: bool,
    /// At the end of its last substep, some contact of the pile overlapped by more than the slop.
    pub(super) overlaps: bool,
    /// That slop, as a share of the size.
    pub(super) slop: f64,
    /// Its links lie in line, or did, so they give way.
    pub(super) creeps: bool,
    /// Its links have been found not to depend on each other. Where they seem to later in the slice, they only pass a dead centre.
    pub(super) is_independent: bool,
    /// It creeps, and something of infinite mass has crushed it in the last slice. No substeps would mend that.
    pub(super) is_crushed: bool,
    /// Some of its links have a strength.
    pub can_break: bool,
    /// How well the present substep is solved.
    pub(super) effort: Effort,
    pub(super) members: Vec<Member>,
    /// Indices into the slice's resting contacts.
    pub contacts: Vec<u32>,
    /// The first `link_count` are the links'; the rest are the contacts' in the present substep.
    pub constraints: Vec<Constraint>,
    pub(super) link_count: usize,
    pub springs: Vec<Spring>,
    pub(super) close_pairs: Vec<ClosePair>,
    /// When the present substep starts and ends, in s.
    pub(super) start: f64,
    pub until: f64,
    /// The length that it was solved for, in s: no less than the time until its end.
    pub(super) span: f64,
    /// Once it has ended: the share of the first half's impulses that counts.
    pub(super) share: f64,
    /// In a whole slice.
    pub substeps: u32,
    /// How often they have been doubled for a burst.
    pub(super) doublings: u32,
    /// The greatest force in its links when they were chosen, in N.
    pub(super) chosen_for_load: f64,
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
    pub motion: Motion,
    /// The acceleration that its path would have without constraints, and the parts of the one that it has.
    pub free: Acceleration,
    pub by_constraints: Acceleration,
    pub by_springs: Acceleration,
    pub by_damping: Acceleration,
    /// How the path takes `by_constraints`: as a jump of its motion at the start, and an acceleration from then on.
    pub jump: Motion,
    pub held: Acceleration,
    /// The share of a force's and a torque's effect that damping leaves.
    pub relaxation: [f64; 2],
}

impl Member {
    /// What takes the path's motion after `elapsed` s to that of the forces, and of `by_constraints` for `pushed` s.
    pub fn correction(&self, elapsed: f64, pushed: f64) -> Motion {
        pushed * self.by_constraints - elapsed * self.held - self.jump
    }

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

    /// Has its links' constraints start from the elongations and gaps that they were left with.
    pub(super) fn load_links(&mut self, caches: &[LinkCache], bodies: &Bodies<'_>) {
        for constraint in &mut self.constraints[..self.link_count] {
            constraint.elongation =
                constraint.link_part().map_or(0.0, |(place, part)| caches[place].elongations[part]);
        }
        self.creeps = self.link_constraints().iter().any(|link| link.elongation != 0.0);
        self.turn_gaps_with_bodies(bodies);
    }

    /// Call it after a projection too, which shares any link's misfit among the pins.
    pub(super) fn turn_gaps_with_bodies(&mut self, bodies: &Bodies<'_>) {
        Constraint::turn_gaps_with_bodies(&mut self.constraints[..self.link_count], self.start, bodies);
    }

    /// Lets its links give way. That starts with a jerk, which takes short substeps.
    pub(super) fn start_creep(&mut self, bodies: &Bodies<'_>) {
        (self.creeps, self.substeps, self.doublings) = (true, self.most_substeps(bodies).min(LEAST_CUTS), 0);
    }

    /// `None` while its links are rigid. The `solver` holds its members.
    pub(super) fn creep_law(&self, solver: &ConstraintSolver, bodies: &Bodies<'_>) -> Option<CreepLaw> {
        if !self.creeps {
            return None;
        }
        let cuts = if self.is_pile { LEAST_CUTS } else { most_cuts(self.len() + self.link_count) };
        Some(CreepLaw {
            inverse_mass: solver.least_inverse_mass(),
            // The tension that substeps can follow goes with the square of their number.
            most_ratio: f64::from(cuts / LEAST_CUTS).powi(2),
            time_scale: bodies.settings.time_scale(),
        })
    }

    /// Makes its links rigid again, at their own lengths.
    pub(super) fn release_set(&mut self) {
        self.constraints[..self.link_count].iter_mut().for_each(|link| link.elongation = 0.0);
        self.creeps = false;
    }

    /// The budget of substeps in the slice: its share of the step's. Those that solve contacts cost
    /// far more.
    pub(super) fn most_substeps(&self, bodies: &Bodies<'_>) -> u32 {
        let items = self.len() + self.link_count + self.springs.len() + self.close_pairs.len();
        let only_touches =
            !self.contacts.is_empty() && self.springs.is_empty() && self.close_pairs.is_empty();
        let most =
            if self.is_pile || self.is_crushed || only_touches { LEAST_CUTS } else { most_cuts(items) };
        let share = bodies.duration / bodies.settings.longest_slice();
        ((f64::from(most) * share.min(1.0)) as u32).max(LINK_SUBSTEPS).next_power_of_two()
    }

    /// Whether its links leave it few degrees of freedom, by Grübler's count.
    pub(super) fn is_mechanism(&self) -> bool {
        let equalities = self.link_constraints().iter().filter(|link| link.bound == Bound::Bilateral);
        self.has_rigid_links() && 3 * self.len() <= equalities.count() + MECHANISM_FREEDOMS
    }

    pub fn is_linked(&self) -> bool {
        self.has_rigid_links() || !self.springs.is_empty()
    }

    pub(super) fn link_constraints(&self) -> &[Constraint] {
        &self.constraints[..self.link_count]
    }

    /// The place of each of its links; that of a pin with a spring twice.
    pub(super) fn link_places(&self) -> impl Iterator<Item = usize> + '_ {
        let parts = self.link_constraints().iter().filter_map(Constraint::link_part);
        let rigid = parts.filter(|&(_, part)| part == 0).map(|(place, _)| place);
        rigid.chain(self.springs.iter().map(|spring| spring.place as usize))
    }

    pub fn add_member(&mut self, slot: Slot) {
        self.members.push(Member { slot, relaxation: [1.0; 2], ..Member::default() });
    }

    /// It counts from the next substep on.
    pub fn add_contact(&mut self, index: u32) {
        if !self.contacts.contains(&index) {
            self.contacts.push(index);
        }
    }

    /// Only while it is open.
    pub fn add_link(&mut self, place: usize, link: &Link, bodies: &Bodies<'_>) {
        self.constraints.truncate(self.link_count);
        let law = add_constraints(place, link, bodies, &mut self.constraints);
        self.link_count = self.constraints.len();
        self.springs.extend(law.elasticity.map(|law| Spring::of(place, link, law, bodies)));
        self.is_independent = false;
        self.can_break |= link.strength.is_some();
    }

    /// Only while it is open.
    pub(super) fn remove_link(&mut self, place: usize) {
        let count = self.constraints.len();
        self.constraints.retain(|constraint| constraint.link() != Some(place));
        self.link_count -= count - self.constraints.len();
        self.springs.retain(|spring| spring.place as usize != place);
    }

    /// Adds a point of contact that last bore `load`, with what resists its rolling.
    #[inline]
    pub(super) fn add_point(
        constraints: &mut Vec<Constraint>,
        point: Constraint,
        convexes: [Convex<'_>; 2],
        load: &ContactLoad,
        bodies: &Bodies<'_>,
    ) {
        constraints.push(point);
        if bodies.loads.has_working_surfaces() {
            constraints.extend(constraints[constraints.len() - 1].rolling(convexes, load.normal, bodies));
        }
    }

    /// For how long, in s, the first half's forces count in a substep that has ended.
    pub(super) fn pushed(&self) -> f64 {
        0.5 * self.share * self.span
    }

    /// Has that part of a link rest on its limit while it arrives no faster than the speed, in m/s, that `raise`
    /// makes of the last one. Returns that speed.
    pub fn hold_limit(&mut self, part: (usize, usize), raise: impl Fn(f64) -> f64) -> f64 {
        let limit = self.constraints.iter_mut().find(|constraint| constraint.link_part() == Some(part));
        limit.map_or(0.0, |limit| {
            limit.impact_speed = raise(limit.impact_speed);
            limit.impact_speed
        })
    }
}

/// The slice's rigid islands. Their buffers are kept for the next.
#[derive(Debug, Default)]
pub struct RigidIslands {
    pool: Vec<RigidIsland>,
    count: usize,
    /// Those that wait for their next substep.
    pub(super) open: Vec<u32>,
    /// The bodies that rigid links connect: an impact on one moves all at once.
    pub linkages: UnionFind,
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

    /// Those whose pull the islands follow.
    pub fn close_pairs(&self) -> impl Iterator<Item = &ClosePair> {
        self.pool[..self.count].iter().flat_map(|island| &island.close_pairs)
    }

    /// An empty island, open at time zero.
    pub fn create(&mut self) -> u32 {
        if self.count == self.pool.len() {
            self.pool.push(RigidIsland::default());
        }
        let island = &mut self.pool[self.count];
        (island.is_pile, island.is_sudden, island.overlaps, island.chosen_for_load) =
            (false, false, false, 0.0);
        (island.creeps, island.is_independent, island.can_break, island.doublings) = (false, false, false, 0);
        island.is_crushed = false;
        island.members.clear();
        island.contacts.clear();
        island.constraints.clear();
        island.springs.clear();
        island.close_pairs.clear();
        (island.link_count, island.start, island.substeps, island.version, island.is_open) =
            (0, 0.0, 1, 0, true);
        self.open.push(self.count as u32);
        self.count += 1;
        self.count as u32 - 1
    }

    /// Notes which bodies the rigid links of an island connect.
    pub fn join_linkages(&mut self, island: u32, bodies: &Bodies<'_>) {
        for &Constraint { slots: [a, b], .. } in self.pool[island as usize].link_constraints() {
            if bodies[a].is_movable() && bodies[b].is_movable() {
                self.linkages.join(a, b);
            }
        }
    }

    /// One slot that stands for all that an impact on this one moves at once; `None` if that is nothing.
    pub fn representative(&self, slot: Slot, bodies: &Bodies<'_>) -> Option<Slot> {
        match &bodies[slot] {
            body if body.is(Flags::PILED) => Some(self.linkages.find(slot)),
            body if body.is_in_rigid_island() => self[body.island()].first_slot(),
            body => body.is_movable().then_some(slot),
        }
    }

    /// The constraints of the rigid links that an impact on a body acts through.
    pub fn links_moved_with(&self, slot: Slot, bodies: &Bodies<'_>) -> impl Iterator<Item = &Constraint> {
        let body = &bodies[slot];
        let is_linked = body.is_in_rigid_island() && (body.is(Flags::LINKED) || !body.is(Flags::PILED));
        let (all, own) = (
            if is_linked { self[body.island()].link_constraints() } else { &[] },
            self.representative(slot, bodies),
        );
        all.iter().filter(move |link| self.representative(bodies.movable_of(link.slots), bodies) == own)
    }

    /// Empties one open island into another.
    pub(super) fn merge(&mut self, from: u32, into: u32, bodies: &mut Bodies<'_>) {
        let Ok([from, kept]) = self.pool.get_disjoint_mut([from as usize, into as usize]) else { return };
        from.members.iter().for_each(|member| bodies.join_rigid_island(member.slot, into));
        kept.members.append(&mut from.members);
        kept.contacts.append(&mut from.contacts);
        kept.springs.append(&mut from.springs);
        kept.close_pairs.append(&mut from.close_pairs);
        kept.constraints.truncate(kept.link_count);
        kept.constraints.extend(from.constraints.drain(..).take(std::mem::take(&mut from.link_count)));
        kept.link_count = kept.constraints.len();
        (kept.substeps, kept.doublings) =
            (kept.substeps, kept.doublings).max((from.substeps, from.doublings));
        kept.is_pile |= from.is_pile;
        kept.creeps |= from.creeps;
        kept.is_independent = false;
        kept.can_break |= from.can_break;
        from.version += 1;
    }
}
