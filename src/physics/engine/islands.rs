//! Islands: the groups of movable bodies that resting contacts and links connect. Each goes to one solver.

use glam::DVec2;

use super::bodies::{Bodies, Flags, Regime};
use super::cache::Method;
use super::collision::{ContactSet, RestingContact};
use super::constraints::links::{Links, law_of};
use super::crowd::CROWD_CONTACTS;
use super::rigid::RigidIslands;
use super::slots::{Pair, Slot};
use super::union_find::UnionFind;
use crate::physics::tolerances::{RIGID_CONTACTS, RIGID_LOSSLESS_CONTACTS};

/// The share of its reach that a linked body may move in a slice of a soft island.
const WHIPPING: f64 = 0.4;

/// What the choice of a solver goes by.
#[derive(Clone, Copy, Debug, Default)]
struct Summary {
    contacts: usize,
    /// Those of them that are between two movable bodies.
    inner_contacts: usize,
    /// Its links but for springs.
    rigid_links: usize,
    /// Some of its links belong to a net, and are not among those.
    has_net: bool,
    /// Some linked body moves so far in a slice that an impact would tear a soft island's straight paths apart.
    is_whipping: bool,
    /// Some of its contacts can take energy.
    is_lossy: bool,
    /// Some of its contacts are recycled or reflected already, so it is part of a pile whatever its own size.
    is_in_pile: bool,
    /// Its contacts, each counted by one less its restitution.
    dull_contacts: f64,
    /// Some of its bodies are in a crowd already.
    has_crowded: bool,
    /// It rests on something that cannot move, or hangs from something.
    is_grounded: bool,
    /// Something that cannot move may take its momentum.
    is_anchored: bool,
}

impl Summary {
    fn is_crowd(&self) -> bool {
        // A few bodies that have rolled off a crowd are exact again, but its flying debris is not worth that.
        let has_rolled_off = self.is_anchored && self.contacts <= RIGID_CONTACTS && !self.is_in_pile;
        self.is_lossy && ((self.has_crowded && !has_rolled_off) || self.dull_contacts >= CROWD_CONTACTS)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Solver {
    /// RATTLE, with a direct solve.
    Rigid,
    /// The soft step.
    Soft,
    /// Its contacts are reflected, since soft ones would take energy. Its links stay rigid.
    Reflected,
}

/// Every solver takes links, and all meet the same tolerances, so this only weighs their cost. That of a
/// direct solve lies in finding which contacts slip, each time with all rigid links; without friction it is low.
fn choose_solver(island: &Summary) -> Solver {
    let cost = if island.is_whipping { island.inner_contacts } else { island.contacts + island.rigid_links };
    if island.has_net {
        if island.is_lossy || island.contacts == 0 { Solver::Soft } else { Solver::Reflected }
    } else if !island.is_lossy {
        let is_cheap = island.contacts <= RIGID_LOSSLESS_CONTACTS && !island.is_in_pile;
        if is_cheap { Solver::Rigid } else { Solver::Reflected }
    } else if cost <= RIGID_CONTACTS && !island.is_in_pile && !island.is_crowd() {
        Solver::Rigid
    } else {
        Solver::Soft
    }
}

/// One slot's entry. That of an island's root speaks for the island.
#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    summary: Summary,
    is_member: bool,
    rigid_island: Option<u32>,
}

#[derive(Debug, Default)]
pub struct IslandBuilder {
    sets: UnionFind,
    /// By slot.
    entries: Vec<Entry>,
    /// The movable slots that have a contact or a link, in order.
    members: Vec<Slot>,
    /// The members of the soft islands that are not anchored, each after its island's root, in order.
    pub clumps: Vec<(Slot, Slot)>,
    /// Some island is a crowd.
    pub has_crowd: bool,
}

impl IslandBuilder {
    /// Gives every body that has a contact or a link its regime, and fills the empty `rigid`.
    pub fn build(
        &mut self,
        bodies: &mut Bodies<'_>,
        contacts: &mut ContactSet,
        links: &Links<'_>,
        rigid: &mut RigidIslands,
    ) {
        bodies.forget_piles();
        self.clumps.clear();
        self.has_crowd = false;
        bodies.buffers.stray_momenta.clear();
        if contacts.all.is_empty() && links.all().is_empty() {
            return;
        }
        self.connect(bodies, contacts, links, |_| true);
        if contacts.any_tentative {
            // Bodies that merely touch as they fall together are in flight, and have exact impacts.
            let (count, is_lifting) = (contacts.all.len(), contacts.any_overlap);
            contacts.all.retain(|contact| {
                !contact.is_tentative || {
                    let (pair, island) = (contact.cached.pair, self.summary(contact.cached.pair, bodies));
                    if bodies.gravity_of(pair) == DVec2::ZERO {
                        // The soft solver would give speed to what is still being moved apart.
                        island.is_crowd() && !is_lifting
                    } else {
                        island.is_grounded
                    }
                }
            });
            if contacts.all.len() < count {
                self.connect(bodies, contacts, links, |_| true);
            }
        }
        self.set_reflected_aside(bodies, contacts, links);
        self.assign_bodies(bodies, rigid);
        self.clumps.sort_unstable();
        bodies
            .buffers
            .stray_momenta
            .resize(if self.clumps.is_empty() { 0 } else { bodies.slot_count() }, 0.0);
        self.build_linkages(bodies, links, rigid);
        for index in 0..contacts.all.len() {
            contacts.index(index);
            let contact = &mut contacts.all[index].cached;
            let body = &bodies[bodies.movable_of(contact.pair)];
            contact.is_soft = body.regime() == Regime::Soft && !contact.is_reflected;
            if body.is_in_rigid_island() && !contact.is_reflected {
                rigid[body.island()].contacts.push(index as u32);
            }
        }
        for (place, link) in links.direct() {
            let body = &bodies[bodies.movable_of(bodies.link_pair(link))];
            if body.has_island() {
                rigid[body.island()].add_link(place, link, bodies);
            }
        }
    }

    fn summary(&mut self, pair: Pair, bodies: &Bodies<'_>) -> &Summary {
        &self.entries[self.sets.root(bodies.movable_of(pair)) as usize].summary
    }

    fn assign_bodies(&mut self, bodies: &mut Bodies<'_>, rigid: &mut RigidIslands) {
        for &slot in &self.members {
            let root_slot = self.sets.root(slot);
            let root = &mut self.entries[root_slot as usize];
            if choose_solver(&root.summary) == Solver::Soft {
                self.clumps.extend((!root.summary.is_anchored).then_some((root_slot, slot)));
                // Two bodies that only lie on the floor have no contact, so they need their impacts.
                let only_lies = bodies[slot].is(Flags::SUPPORTED) && !bodies[slot].is(Flags::STACKED);
                bodies[slot].restitution_threshold =
                    if only_lies { 0.0 } else { bodies.threshold_in_pile(slot) };
                bodies[slot].flags.set(Flags::CROWDED, root.summary.is_crowd());
                self.has_crowd |= root.summary.is_crowd();
                bodies.join_soft_island(slot);
            } else {
                let island = *root.rigid_island.get_or_insert_with(|| rigid.create());
                rigid[island].add_member(slot);
                bodies.join_rigid_island(slot, island);
            }
        }
    }

    /// Groups the linked bodies of soft islands by their links alone.
    fn build_linkages(&mut self, bodies: &mut Bodies<'_>, links: &Links<'_>, rigid: &mut RigidIslands) {
        if links.all().is_empty() {
            return;
        }
        self.sets.clear(bodies.slot_count());
        let is_soft = |slot: &Slot| bodies[*slot].regime() == Regime::Soft;
        for [a, b] in
            links.direct().map(|(_, link)| bodies.link_slots(link)).filter(|slots| slots.iter().all(is_soft))
        {
            self.sets.join(a, b);
        }
        for &slot in &self.members {
            if bodies[slot].regime() == Regime::Soft && bodies[slot].is(Flags::LINKED) {
                let root = &mut self.entries[self.sets.root(slot) as usize];
                let linkage = *root.rigid_island.get_or_insert_with(|| rigid.create_soft());
                rigid[linkage].add_member(slot);
                bodies.set_island(slot, linkage);
            }
        }
    }

    /// Reflected contacts join no island: their bodies fly freely between reflections.
    fn set_reflected_aside(&mut self, bodies: &mut Bodies<'_>, contacts: &mut ContactSet, links: &Links<'_>) {
        let any_lossless = self
            .members
            .iter()
            .any(|&slot| self.sets.root(slot) == slot && !self.entries[slot as usize].summary.is_lossy);
        for (index, RestingContact { cached, .. }) in (0..).zip(&mut contacts.all) {
            cached.is_reflected =
                any_lossless && choose_solver(self.summary(cached.pair, bodies)) == Solver::Reflected;
            if cached.is_reflected {
                contacts.reflected.push(index);
                cached.pair.into_iter().for_each(|slot| bodies.mark_reflected(slot));
            }
        }
        if !contacts.reflected.is_empty() {
            self.connect(bodies, contacts, links, |contact| !contact.cached.is_reflected);
        }
    }

    /// Groups the bodies that are awake by their links and by the contacts that `connects` picks, and sums
    /// up each group.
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
            summary.inner_contacts += usize::from(cached.pair.iter().all(|&slot| bodies[slot].is_movable()));
            summary.dull_contacts += 1.0 - bodies.restitution(cached.pair);
            summary.is_in_pile |= cached.is_reflected;
            summary.is_lossy = summary.is_lossy || !bodies.is_lossless(cached.pair);
        }
        for (link, cache) in links.all().iter().zip(&*links.caches) {
            let pair = bodies.link_pair(link);
            let body = &bodies[bodies.movable_of(pair)];
            if body.is_movable() && body.regime() != Regime::Asleep {
                let summary = self.join(pair, bodies);
                summary.is_grounded = true;
                if cache.method == Method::Swept {
                    summary.has_net = true;
                } else if !law_of(link).equations.is_empty() {
                    summary.rigid_links += 1;
                    summary.is_whipping |= pair.iter().map(|&slot| &bodies[slot]).any(|end| {
                        end.is_movable()
                            && end.path.velocity.length() * bodies.duration > WHIPPING * end.reach
                    });
                }
            }
        }
        self.members.extend(bodies.body_slots().filter(|&slot| self.entries[slot as usize].is_member));
        for &slot in &self.members {
            let (root, own) = (self.sets.root(slot), self.entries[slot as usize].summary);
            let (island, is_recycled) =
                (&mut self.entries[root as usize].summary, bodies[slot].is(Flags::RECYCLED));
            if root != slot {
                island.contacts += own.contacts;
                island.inner_contacts += own.inner_contacts;
                island.rigid_links += own.rigid_links;
                island.dull_contacts += own.dull_contacts;
            }
            island.is_whipping |= own.is_whipping;
            island.has_net |= own.has_net;
            island.has_crowded |= bodies[slot].is(Flags::CROWDED);
            island.is_anchored |= own.is_anchored || is_recycled || bodies[slot].inverse_mass == 0.0;
            island.is_lossy |= own.is_lossy || is_recycled;
            island.is_in_pile |= own.is_in_pile || is_recycled;
            island.is_grounded |= own.is_grounded || is_recycled;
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
        entry.summary.is_grounded |= !both_move;
        entry.summary.is_anchored |= !both_move;
        &mut entry.summary
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn island(contacts: usize, is_lossy: bool) -> Summary {
        Summary { contacts, is_lossy, ..Summary::default() }
    }

    #[test]
    fn a_few_contacts_are_rigid_whatever_their_material() {
        assert_eq!([true, false].map(|is_lossy| choose_solver(&island(3, is_lossy))), [Solver::Rigid; 2]);
    }

    #[test]
    fn many_are_soft_only_if_they_may_take_energy() {
        assert_eq!(choose_solver(&island(500, true)), Solver::Soft);
        assert_eq!(choose_solver(&island(500, false)), Solver::Reflected);
    }
}
