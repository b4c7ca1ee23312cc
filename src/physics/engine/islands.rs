//! Islands: the groups of movable bodies that resting contacts and links connect. Each goes to one solver.

use super::bodies::{Bodies, Flags};
use super::collision::{ContactSet, RestingContact};
use super::rigid::RigidIslands;
use super::slots::{Pair, Slot};
use super::union_find::UnionFind;
use crate::physics::Link;
use crate::physics::tolerances::{MEDIUM_ISLAND, SMALL_ISLAND, UNEVEN_MASSES};

/// What the choice of a solver goes by.
#[derive(Clone, Copy, Debug, Default)]
struct Summary {
    /// The count of its bodies that have no link.
    unlinked: u32,
    /// The least and the greatest inverse mass, in 1/kg.
    inverse_masses: [f64; 2],
    is_linked: bool,
    /// Some of its bodies have recycled contacts, so it is part of a pile whatever its own size.
    is_recycled: bool,
    /// It rests on something that cannot move.
    is_grounded: bool,
    is_reflected: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Solver {
    Rigid,
    Soft { is_bulk: bool },
}

fn choose_solver(island: &Summary, is_elastic: bool) -> Solver {
    let [least, greatest] = island.inverse_masses;
    let most = if greatest > UNEVEN_MASSES * least { MEDIUM_ISLAND } else { SMALL_ISLAND };
    if island.is_linked || is_elastic || (island.unlinked <= most && !island.is_recycled) {
        Solver::Rigid
    } else {
        Solver::Soft {
            is_bulk: island.is_recycled || (island.is_grounded && island.unlinked > MEDIUM_ISLAND),
        }
    }
}

/// In Elastic mode no solver may take energy, so the contacts of a large island are reflected.
fn is_reflected(island: &Summary) -> bool {
    island.is_reflected || island.unlinked > MEDIUM_ISLAND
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
}

impl IslandBuilder {
    /// Gives every body that has a contact or a link its regime, and fills the empty `rigid`.
    pub fn build(
        &mut self,
        bodies: &mut Bodies<'_>,
        contacts: &mut ContactSet,
        links: &[Link],
        rigid: &mut RigidIslands,
    ) {
        bodies.forget_piles();
        if contacts.all.is_empty() && links.is_empty() {
            return;
        }
        self.connect(bodies, contacts, links, |_| true);
        if contacts.any_tentative {
            // Bodies that merely touch as they fall together are in flight, and have exact impacts.
            let count = contacts.all.len();
            contacts.all.retain(|contact| {
                !contact.is_tentative || self.summary(contact.cached.pair, bodies).is_grounded
            });
            if contacts.all.len() < count {
                self.connect(bodies, contacts, links, |_| true);
            }
        }
        if bodies.is_elastic() {
            self.set_reflected_aside(bodies, contacts, links);
        }
        self.assign_bodies(bodies, rigid);
        for index in 0..contacts.all.len() {
            contacts.index(index);
            let contact = &mut contacts.all[index].cached;
            let body = &bodies[bodies.movable_of(contact.pair)];
            contact.is_in_bulk = body.is(Flags::BULK);
            if body.is_in_rigid_island() && !contact.is_reflected {
                rigid[body.island()].contacts.push(index as u32);
            }
        }
        for (place, link) in links.iter().enumerate() {
            let body = &bodies[bodies.movable_of(bodies.link_pair(link))];
            if body.is_movable() {
                rigid[body.island()].add_link(place, link, bodies);
            }
        }
    }

    fn summary(&mut self, pair: Pair, bodies: &Bodies<'_>) -> &Summary {
        &self.entries[self.sets.root(bodies.movable_of(pair)) as usize].summary
    }

    fn assign_bodies(&mut self, bodies: &mut Bodies<'_>, rigid: &mut RigidIslands) {
        for &slot in &self.members {
            let root = &mut self.entries[self.sets.root(slot) as usize];
            match choose_solver(&root.summary, bodies.is_elastic()) {
                Solver::Rigid => {
                    let island = *root.rigid_island.get_or_insert_with(|| rigid.create());
                    rigid[island].add_member(slot);
                    bodies.join_rigid_island(slot, island);
                }
                Solver::Soft { is_bulk } => {
                    // Two bodies that only lie on the floor have no contact, so they need their impacts.
                    let only_lies = bodies[slot].is(Flags::SUPPORTED) && !bodies[slot].is(Flags::STACKED);
                    bodies[slot].restitution_threshold =
                        if only_lies { 0.0 } else { bodies.threshold_in_pile(slot) };
                    bodies[slot].flags.set(Flags::BULK, is_bulk);
                    bodies.join_soft_island(slot);
                }
            }
        }
    }

    /// Reflected contacts join no island: their bodies fly freely between reflections.
    fn set_reflected_aside(&mut self, bodies: &mut Bodies<'_>, contacts: &mut ContactSet, links: &[Link]) {
        for (index, RestingContact { cached, .. }) in (0..).zip(&mut contacts.all) {
            cached.is_reflected = is_reflected(self.summary(cached.pair, bodies));
            if cached.is_reflected {
                contacts.reflected.push(index);
                cached.pair.into_iter().for_each(|slot| bodies.mark_reflected(slot));
            }
        }
        if !contacts.reflected.is_empty() {
            self.connect(bodies, contacts, links, |contact| !contact.cached.is_reflected);
        }
    }

    /// Groups the bodies by their links and by the contacts that `connects` picks, and sums up each group.
    fn connect(
        &mut self,
        bodies: &Bodies<'_>,
        contacts: &ContactSet,
        links: &[Link],
        connects: impl Fn(&RestingContact) -> bool,
    ) {
        self.sets.clear(bodies.slot_count());
        self.members.drain(..).for_each(|slot| self.entries[slot as usize] = Entry::default());
        self.entries.resize(self.entries.len().max(bodies.slot_count()), Entry::default());
        let touching = contacts.all.iter().filter(|contact| connects(contact));
        let touching = touching.map(|contact| (contact.cached.pair, contact.cached.is_reflected));
        for (pair, is_reflected) in touching.chain(links.iter().map(|link| (bodies.link_pair(link), false))) {
            let both_move = bodies[pair[0]].is_movable() && bodies[pair[1]].is_movable();
            if both_move {
                self.sets.join(pair[0], pair[1]);
            }
            for slot in pair.into_iter().filter(|&slot| bodies[slot].is_movable()) {
                let entry = &mut self.entries[slot as usize];
                entry.is_member = true;
                entry.summary.is_grounded |= !both_move;
                entry.summary.is_reflected |= is_reflected;
            }
        }
        self.members.extend(bodies.body_slots().filter(|&slot| self.entries[slot as usize].is_member));
        for &slot in &self.members {
            let (root, own, body) =
                (self.sets.root(slot), self.entries[slot as usize].summary, &bodies[slot]);
            let island = &mut self.entries[root as usize].summary;
            if root == slot {
                island.inverse_masses = [f64::INFINITY, 0.0];
            }
            island.unlinked += u32::from(!body.is(Flags::LINKED));
            island.is_linked |= body.is(Flags::LINKED);
            island.is_recycled |= body.is(Flags::RECYCLED);
            island.is_grounded |= own.is_grounded || body.is(Flags::LINKED | Flags::RECYCLED);
            island.is_reflected |= own.is_reflected;
            if body.inverse_mass > 0.0 {
                let [least, greatest] = island.inverse_masses;
                island.inverse_masses = [least.min(body.inverse_mass), greatest.max(body.inverse_mass)];
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grounded(unlinked: u32) -> Summary {
        Summary { unlinked, inverse_masses: [1.0; 2], is_grounded: true, ..Summary::default() }
    }

    #[test]
    fn a_small_stack_is_rigid_and_a_pile_is_soft() {
        assert_eq!(choose_solver(&grounded(3), false), Solver::Rigid);
        assert_eq!(choose_solver(&grounded(500), false), Solver::Soft { is_bulk: true });
    }

    #[test]
    fn no_elastic_island_is_soft() {
        assert_eq!(choose_solver(&grounded(500), true), Solver::Rigid);
        assert!(is_reflected(&grounded(500)) && !is_reflected(&grounded(3)));
    }
}
