//! Sharing out the bodies that touch or are linked: each connected group goes to one solver.

use super::Held;
use crate::physics::Link;
use crate::physics::engine::Step;
use crate::physics::engine::movers::{Flags, Movers, Pair, Role, Slot, pair_of};
use crate::physics::tolerances::{MEDIUM_GROUP, SMALL_GROUP, UNEVEN_MASSES};

/// What is known of a group, at its root.
#[derive(Clone, Copy, Debug, Default)]
pub struct Census {
    /// Those without links, which is what makes a group a pile.
    unlinked: u32,
    /// The least and the greatest inverse mass, in 1/kg.
    inverse_masses: [f64; 2],
    is_involved: bool,
    is_linked: bool,
    /// It reaches into the bed, so it is part of a pile whatever its own size.
    is_bedded: bool,
    is_grounded: bool,
    rattles: bool,
    assembly: Option<u32>,
}

impl Census {
    fn is_bulk(&self) -> bool {
        self.is_bedded || (self.is_grounded && self.unlinked > MEDIUM_GROUP)
    }

    fn is_small(&self) -> bool {
        let [least, greatest] = self.inverse_masses;
        let most = if greatest > UNEVEN_MASSES * least { MEDIUM_GROUP } else { SMALL_GROUP };
        self.unlinked <= most && !self.is_bedded
    }
}

impl Movers<'_> {
    /// The one of the two that stands for their group.
    pub fn movable_of(&self, [a, b]: Pair) -> Slot {
        if self[b].is_movable() { b } else { a }
    }

    pub fn link_pair(&self, link: &Link) -> Pair {
        pair_of(self.slot(link.a.body), self.slot(link.b.body))
    }
}

impl Step<'_> {
    pub(super) fn share_out(&mut self) {
        for mover in self.movers.all.iter_mut().take_while(|_| !self.memory.contacts.is_empty()) {
            if mover.is(Flags::SUPPORTED) && !mover.is(Flags::BEDDED) {
                (mover.knock, mover.flags) = (0.0, mover.flags - Flags::BULK);
            }
        }
        if self.holds.all.is_empty() && self.links.items().is_empty() {
            return;
        }
        self.take_census();
        // Bodies that merely touch as they fall together are in flight, and have exact impacts.
        if self.holds.any_tentative && self.release(|held, census| held.is_tentative && !census.is_grounded) {
            self.take_census();
        }
        if self.movers.is_elastic() {
            self.set_rattling_aside();
        }

        for index in 0..self.holds.involved.len() {
            let slot = self.holds.involved[index];
            let census = &mut self.holds.census[self.groups.root(slot) as usize];
            if census.is_linked || census.is_small() || self.movers.is_elastic() {
                let group = *census.assembly.get_or_insert_with(|| self.assemblies.create());
                self.assemblies[group].add_member(slot);
                (self.movers[slot].role, self.movers[slot].group) = (Role::Member, group);
            } else {
                // Two bodies that only lie on the floor are not held apart, so their knocks are searched.
                let only_lies =
                    self.movers[slot].is(Flags::SUPPORTED) && !self.movers[slot].is(Flags::LOADED);
                let knock = if only_lies { 0.0 } else { self.movers.knock_in_pile(slot) };
                (self.movers[slot].role, self.movers[slot].knock) = (Role::Piled, knock);
                self.movers[slot].flags.set(Flags::BULK, census.is_bulk());
            }
        }
        for index in 0..self.holds.all.len() {
            self.holds.list(index);
            let held = &mut self.holds.all[index];
            let mover = &self.movers[self.movers.movable_of(held.contact.pair)];
            held.contact.is_in_bulk = mover.is(Flags::BULK);
            if mover.role == Role::Member && !held.contact.rattles {
                self.assemblies[mover.group].holds.push(index as u32);
            }
        }
        for (place, link) in self.links.items().iter().enumerate() {
            let mover = &self.movers[self.movers.movable_of(self.movers.link_pair(link))];
            if mover.is_movable() {
                self.assemblies[mover.group].add_link(place, link, &self.movers);
            }
        }
    }

    /// Lets go of the holds that `picked` picks, given their group. Returns whether there were any.
    fn release(&mut self, picked: impl Fn(&Held, &Census) -> bool) -> bool {
        let before = self.holds.all.len();
        (self.holds.all).retain(|held| {
            !picked(
                held,
                &self.holds.census[self.groups.root(self.movers.movable_of(held.contact.pair)) as usize],
            )
        });
        self.holds.all.len() < before
    }

    /// In Elastic mode no solver may take energy, so the contacts of large groups are reflected.
    fn set_rattling_aside(&mut self) {
        for (index, held) in self.holds.all.iter_mut().enumerate() {
            let census =
                &self.holds.census[self.groups.root(self.movers.movable_of(held.contact.pair)) as usize];
            held.contact.rattles = census.rattles || census.unlinked > MEDIUM_GROUP;
            if held.contact.rattles {
                self.holds.rattling.push(index as u32);
                held.contact.pair.into_iter().for_each(|slot| self.movers.mark_rattling(slot));
            }
        }
        if !self.holds.rattling.is_empty() {
            self.count(|held| !held.contact.rattles);
        }
    }

    fn take_census(&mut self) {
        self.count(|_| true);
    }

    /// Groups the bodies by their links and by the holds that `joins` picks.
    fn count(&mut self, joins: impl Fn(&Held) -> bool) {
        let (movers, holds) = (&self.movers, &mut *self.holds);
        self.groups.clear(movers.all.len());
        holds.involved.drain(..).for_each(|slot| holds.census[slot as usize] = Census::default());
        holds.census.resize(holds.census.len().max(movers.all.len()), Census::default());
        let contacts =
            holds.all.iter().filter(|held| joins(held)).map(|held| (held.contact.pair, held.contact.rattles));
        for (pair, rattles) in
            contacts.chain(self.links.items().iter().map(|link| (movers.link_pair(link), false)))
        {
            let both_move = movers[pair[0]].is_movable() && movers[pair[1]].is_movable();
            if both_move {
                self.groups.join(pair[0], pair[1]);
            }
            for slot in pair.into_iter().filter(|&slot| movers[slot].is_movable()) {
                let census = &mut holds.census[slot as usize];
                census.is_involved = true;
                census.is_grounded |= !both_move;
                census.rattles |= rattles;
            }
        }
        holds.involved.extend(movers.body_slots().filter(|&slot| holds.census[slot as usize].is_involved));
        for &slot in &holds.involved {
            let (root, own, mover) = (self.groups.root(slot), holds.census[slot as usize], &movers[slot]);
            let census = &mut holds.census[root as usize];
            if root == slot {
                census.inverse_masses = [f64::INFINITY, 0.0];
            }
            census.unlinked += u32::from(!mover.is(Flags::LINKED));
            census.is_linked |= mover.is(Flags::LINKED);
            census.is_bedded |= mover.is(Flags::BEDDED);
            census.is_grounded |= own.is_grounded || mover.is(Flags::LINKED | Flags::BEDDED);
            census.rattles |= own.rattles;
            if mover.inverse_mass > 0.0 {
                census.inverse_masses = [
                    census.inverse_masses[0].min(mover.inverse_mass),
                    census.inverse_masses[1].max(mover.inverse_mass),
                ];
            }
        }
    }
}
