//! Islands: the groups of movable bodies that resting contacts and links connect. Each goes to one solver.

use glam::DVec2;

use super::bodies::{Bodies, Flags, Regime};
use super::cache::CachedContact;
use super::collision::{ContactSet, RestingContact};
use super::constraints::links::Links;
use super::grains::Grains;
use super::rigid::RigidIslands;
use super::slots::{Pair, Slot};
use super::support::union_find::UnionFind;
use crate::physics::Motion;
use crate::physics::tolerances::{
    HEAP_BODIES, HUGE_WORLD, PILE_CONTACTS, RIGID_CONTACTS, RIGID_LOSSLESS_CONTACTS,
};

/// What the choice of a solver goes by.
#[derive(Clone, Copy, Debug, Default)]
struct Summary {
    bodies: u32,
    contacts: u32,
    /// Those of them that are between two movable bodies.
    inner_contacts: u32,
    traits: Traits,
    grains: Grains,
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default)]
    struct Traits: u8 {
        const LINKED = 1;
        /// Some of its contacts can take energy.
        const LOSSY = 1 << 1;
        /// It rests on something that cannot move, or hangs from something.
        const GROUNDED = 1 << 2;
        /// Some of its contacts are reflected, or recycled, so it is part of more than it seems.
        const REFLECTED = 1 << 3;
        const RECYCLED = 1 << 4;
        const WAS_SOFT = 1 << 5;
        /// Some of its contacts resist rolling or convey, which soft ones cannot.
        const WORKING = 1 << 6;
        /// Some of its bodies rested on something in the last slice.
        const KNOWN = 1 << 7;
    }
}

impl Summary {
    fn is(&self, traits: Traits) -> bool {
        self.traits.intersects(traits)
    }

    fn is_pile(&self) -> bool {
        self.is(Traits::LOSSY)
            && (self.contacts as usize > RIGID_CONTACTS
                || self.inner_contacts as usize >= PILE_CONTACTS
                || self.is(Traits::REFLECTED | Traits::RECYCLED))
    }

    fn absorb(&mut self, other: &Self) {
        self.contacts += other.contacts;
        self.inner_contacts += other.inner_contacts;
        self.traits |= other.traits;
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Solver {
    /// RATTLE, solved again at every impact.
    #[default]
    Rigid,
    /// RATTLE, by the converged solver.
    Pile,
    /// The soft step.
    Soft,
    /// Its contacts are reflected, since solving them would take energy. Its links stay rigid.
    Reflected,
}

/// A pile is left to the soft step only if it has `least` bodies, or half as many once it is soft, and is a heap of
/// grains that soft contacts can bear through slices of `duration` s.
fn choose_solver(island: &Summary, least: u32, duration: f64) -> Solver {
    if island.is_pile() {
        let least = if island.is(Traits::WAS_SOFT) { least / 2 } else { least };
        let is_huge = island.bodies >= least || island.is(Traits::RECYCLED);
        let is_heap =
            is_huge && !island.is(Traits::LINKED | Traits::WORKING) && island.grains.suit_soft_step(duration);
        if is_heap { Solver::Soft } else { Solver::Pile }
    } else if island.contacts as usize > RIGID_LOSSLESS_CONTACTS || island.is(Traits::REFLECTED) {
        Solver::Reflected
    } else {
        Solver::Rigid
    }
}

/// One slot's entry. That of an island's root speaks for the island.
#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    summary: Summary,
    is_member: bool,
    solver: Solver,
    rigid_island: Option<u32>,
}

#[derive(Debug, Default)]
pub struct IslandBuilder {
    /// In place of [`HEAP_BODIES`].
    pub heap_bodies: Option<u32>,
    /// Of the deepest heap, in grains.
    pub heap_depth: f32,
    sets: UnionFind,
    /// By slot.
    entries: Vec<Entry>,
    /// The movable slots that have a contact or a link, in order.
    members: Vec<Slot>,
}

impl IslandBuilder {
    /// Gives every body that has a contact or a link its regime, and fills the empty `rigid`. Returns false,
    /// with nothing done, if an island has recycled contacts and is not for the soft step.
    pub fn build(
        &mut self,
        bodies: &mut Bodies<'_>,
        contacts: &mut ContactSet,
        links: &Links<'_>,
        rigid: &mut RigidIslands,
    ) -> bool {
        self.heap_depth = 0.0;
        if contacts.all.is_empty() && links.all().is_empty() {
            return true;
        }
        self.connect(bodies, contacts, links, |_| true);
        if contacts.any_tentative {
            self.drop_contacts_in_flight(bodies, contacts, links);
        }
        let islands = || self.members.iter().map(|&slot| &self.entries[slot as usize]);
        if islands().any(|island| island.solver == Solver::Pile && island.summary.is(Traits::RECYCLED)) {
            return false;
        }
        let any_reflected = islands().any(|island| island.solver == Solver::Reflected);
        self.set_reflected_aside(any_reflected, bodies, contacts, links);
        self.assign_bodies(bodies, rigid);
        for index in 0..contacts.all.len() {
            contacts.index(index);
            let contact = &mut contacts.all[index].cached;
            let body = &bodies[bodies.movable_of(contact.pair)];
            let is_soft = body.regime() == Regime::Soft && !contact.is_reflected;
            if is_soft && !contact.is_soft {
                // A rigid solver may have left the force of a brief blow, or the stress of a wedge. Springs would let that go.
                contact.loads = Default::default();
            }
            contact.is_soft = is_soft;
            if body.is_in_rigid_island() && !contact.is_reflected {
                rigid[body.island()].contacts.push(index as u32);
            }
        }
        for (place, link) in links.all().iter().enumerate() {
            let body = &bodies[bodies.movable_of(bodies.link_pair(link))];
            if body.is_in_rigid_island() {
                rigid[body.island()].add_link(place, link, bodies);
            }
        }
        true
    }

    /// A pile is known by the contacts of the last slice. This adds those of one that had none, as in a scene's first step,
    /// so that what hits it at once lands as it would later. Returns whether there were any.
    pub fn cache_new_piles(
        &mut self,
        bodies: &Bodies<'_>,
        contacts: &ContactSet,
        cache: &mut Vec<CachedContact>,
    ) -> bool {
        let count = cache.len();
        if contacts.any_tentative
            && bodies.body_slots().any(|slot| bodies[slot].motion() != Motion::default())
        {
            let new =
                contacts.all.iter().filter(|contact| contact.is_tentative).map(|contact| contact.cached);
            cache.extend(new.filter(|contact| {
                let island = self.island_of(contact.pair, bodies).summary;
                island.is_pile() && !island.is(Traits::KNOWN)
            }));
        }
        if cache.len() > count {
            cache.sort_by_key(CachedContact::key);
        }
        cache.len() > count
    }

    fn island_of(&mut self, pair: Pair, bodies: &Bodies<'_>) -> &Entry {
        &self.entries[self.sets.root(bodies.movable_of(pair)) as usize]
    }

    /// Bodies that merely touch as they fly together have exact impacts, unless they are many and do not rebound.
    fn drop_contacts_in_flight(&mut self, bodies: &Bodies<'_>, contacts: &mut ContactSet, links: &Links<'_>) {
        let (count, is_lifting) = (contacts.all.len(), contacts.any_overlap);
        contacts.all.retain(|contact| {
            !contact.is_tentative || {
                let (pair, island) =
                    (contact.cached.pair, self.island_of(contact.cached.pair, bodies).summary);
                (island.is(Traits::GROUNDED) && bodies.gravity_of(pair) != DVec2::ZERO)
                    || (island.is_pile() && bodies.restitution(pair) == 0.0 && !is_lifting)
            }
        });
        if contacts.all.len() < count {
            self.connect(bodies, contacts, links, |_| true);
        }
    }

    fn assign_bodies(&mut self, bodies: &mut Bodies<'_>, rigid: &mut RigidIslands) {
        for &slot in &self.members {
            let root = &mut self.entries[self.sets.root(slot) as usize];
            if root.solver == Solver::Soft {
                // Two bodies that only lie on the floor have no contact, so they need their impacts.
                let only_lies = bodies[slot].is(Flags::SUPPORTED) && !bodies[slot].is(Flags::STACKED);
                if !only_lies && !bodies[slot].is(Flags::RECYCLED) {
                    bodies[slot].restitution_threshold = bodies.threshold_in_heap(slot);
                }
                bodies.join_soft_island(slot);
                if self.sets.root(slot) == slot {
                    self.heap_depth = self.heap_depth.max(root.summary.grains.depth(root.summary.bodies));
                }
            } else {
                let island = *root.rigid_island.get_or_insert_with(|| rigid.create());
                rigid[island].is_pile = root.solver == Solver::Pile;
                rigid[island].add_member(slot);
                bodies.join_rigid_island(slot, island);
            }
        }
    }

    /// Reflected contacts join no island: their bodies fly freely between reflections.
    fn set_reflected_aside(
        &mut self,
        any: bool,
        bodies: &mut Bodies<'_>,
        contacts: &mut ContactSet,
        links: &Links<'_>,
    ) {
        for (index, RestingContact { cached, .. }) in (0..).zip(&mut contacts.all) {
            cached.is_reflected = any && self.island_of(cached.pair, bodies).solver == Solver::Reflected;
            if cached.is_reflected {
                contacts.reflected.push(index);
                cached.pair.into_iter().for_each(|slot| bodies.mark_reflected(slot));
            }
        }
        if any {
            self.connect(bodies, contacts, links, |contact| !contact.cached.is_reflected);
        }
    }

    /// Groups the bodies that are awake by their links and by the contacts that `connects` picks, and chooses
    /// each group's solver.
    fn connect(
        &mut self,
        bodies: &Bodies<'_>,
        contacts: &ContactSet,
        links: &Links<'_>,
        connects: impl Fn(&RestingContact) -> bool,
    ) {
        self.sets.clear(bodies.slot_count());
        self.members.drain(..).for_each(|slot| self.entries[slot as usize] = Entry::default());
        self.entries.resize(self.entries.len().max(bodies.slot_count()), Entry::default());
        for RestingContact { cached, .. } in contacts.all.iter().filter(|contact| connects(contact)) {
            let summary = self.join(cached.pair, bodies);
            summary.contacts += 1;
            summary.inner_contacts += u32::from(cached.pair.iter().all(|&slot| bodies[slot].is_movable()));
            if !bodies.is_lossless(cached.pair) {
                summary.traits |= Traits::LOSSY;
                if bodies.loads.has_working_surfaces()
                    && bodies.rolling_resistance(cached.pair) + bodies.conveying_rate(cached.pair).abs() > 0.0
                {
                    summary.traits |= Traits::WORKING;
                }
            } else if cached.is_reflected {
                summary.traits |= Traits::REFLECTED;
            }
        }
        for pair in links.all().iter().map(|link| bodies.link_pair(link)) {
            let body = &bodies[bodies.movable_of(pair)];
            if body.is_movable() && body.regime() != Regime::Asleep {
                self.join(pair, bodies).traits |= Traits::LINKED | Traits::GROUNDED;
            }
        }
        self.members.extend(bodies.body_slots().filter(|&slot| self.entries[slot as usize].is_member));
        let least = if bodies.slot_count() >= HUGE_WORLD { 0 } else { HEAP_BODIES };
        let least = self.heap_bodies.unwrap_or(least);
        // A root is the lowest slot of its island, so going down it comes when its sums are complete.
        for &slot in self.members.iter().rev() {
            let (root, body) = (self.sets.root(slot), &bodies[slot]);
            let own = self.entries[slot as usize].summary;
            let island = &mut self.entries[root as usize];
            island.summary.bodies += 1;
            island.summary.grains.add(body, bodies.gravity_of([slot; 2]));
            if body.is(Flags::RECYCLED) {
                island.summary.traits |= Traits::RECYCLED | Traits::LOSSY | Traits::GROUNDED;
            } else if body.is(Flags::WAS_SOFT) {
                island.summary.traits |= Traits::WAS_SOFT;
            }
            if body.is(Flags::SUPPORTED) {
                island.summary.traits |= Traits::KNOWN;
            }
            if root == slot {
                island.solver = choose_solver(&island.summary, least, bodies.duration);
            } else {
                island.summary.absorb(&own);
            }
        }
    }

    /// Makes members of a pair's movable bodies, and returns the summary of one of them.
    #[inline]
    fn join(&mut self, pair: Pair, bodies: &Bodies<'_>) -> &mut Summary {
        let both_move = bodies[pair[0]].is_movable() && bodies[pair[1]].is_movable();
        if both_move {
            self.sets.join(pair[0], pair[1]);
            self.entries[pair[0] as usize].is_member = true;
        }
        let entry = &mut self.entries[bodies.movable_of(pair) as usize];
        entry.is_member = true;
        if !both_move {
            entry.summary.traits |= Traits::GROUNDED;
        }
        &mut entry.summary
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn solver_of(bodies: u32, traits: Traits) -> Solver {
        let island =
            Summary { bodies, contacts: bodies, inner_contacts: bodies - 1, traits, ..Summary::default() };
        choose_solver(&island, HEAP_BODIES, 0.01)
    }

    #[test]
    fn a_few_contacts_are_rigid_whatever_their_material() {
        assert_eq!([Traits::LOSSY, Traits::empty()].map(|traits| solver_of(3, traits)), [Solver::Rigid; 2]);
    }

    #[test]
    fn only_a_huge_heap_that_may_take_energy_and_has_no_links_is_soft() {
        assert_eq!(solver_of(HEAP_BODIES, Traits::LOSSY), Solver::Soft);
        assert_eq!(solver_of(HEAP_BODIES - 1, Traits::LOSSY), Solver::Pile);
        assert_eq!(solver_of(HEAP_BODIES, Traits::LOSSY | Traits::LINKED), Solver::Pile);
        assert_eq!(solver_of(HEAP_BODIES, Traits::empty()), Solver::Reflected);
    }
}
