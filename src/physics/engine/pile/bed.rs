//! The bed: the calm bodies of large piles, whose contacts stay in the solver from slice to slice.
//!
//! Finding and measuring a pile's contacts costs four times as much as solving them, and among bodies
//! that barely move it finds the same again. So a pair of bedded bodies is not looked at: its contact
//! keeps its normal and levers, and its gap follows the bodies' motion. Nothing is frozen. A body leaves
//! the bed when it is hit, or has moved so far that it could touch something new.

use super::footing::{Footing, Seat};
use super::mesh::Mesh;
use super::region::Region;
use crate::physics::Motion;
use crate::physics::engine::Step;
use crate::physics::engine::holding::Held;
use crate::physics::engine::memory::Contact;
use crate::physics::engine::movers::{Flags, Mover, Movers, Pair, Role};
use crate::physics::tolerances::{BED_AGE, BED_BODIES, BED_STAY, PILE_MARGIN};

/// One body's place in the bed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Berth {
    /// How far it may move in all, in m; zero if it is not in the bed.
    pub room: f32,
    /// How far it has moved along x and y, and how far its corners have turned, in m.
    pub drift: [f32; 3],
}

impl Berth {
    pub fn is_taken(&self) -> bool {
        self.room > 0.0
    }

    /// Adds a move, in m and radians, and returns whether the body is still within its room.
    #[inline]
    pub fn moves(&mut self, mover: &Mover, travel: Motion) -> bool {
        let [x, y, turn] = &mut self.drift;
        *x += travel.velocity.x as f32;
        *y += travel.velocity.y as f32;
        *turn += if mover.is(Flags::CORNERED) { (travel.spin * mover.reach) as f32 } else { 0.0 };
        (*x * *x + *y * *y).sqrt() + turn.abs() <= self.room
    }
}

#[derive(Clone, Debug, Default)]
pub struct Bed {
    /// By slot; empty if there is no bed.
    pub berths: Vec<Berth>,
    /// The contacts between bedded bodies.
    pub mesh: Mesh,
    /// In slices.
    pub age: u32,
    /// The bodies that have left, and the slices that they have spent outside, added up.
    pub left: u32,
    pub absence: u32,
}

impl Bed {
    pub fn exists(&self) -> bool {
        !self.berths.is_empty()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.berths[..]) + self.mesh.regions().into_iter().map(Region::bytes).sum::<usize>()
    }

    /// Those that bear something.
    pub fn contacts(&self) -> impl Iterator<Item = Contact> {
        self.mesh.footings().filter_map(|(seat, footing)| seat.contact(&footing))
    }

    /// Ends the bed, and merges its contacts into `contacts`.
    pub fn dissolve(&mut self, contacts: &mut Vec<Contact>) {
        if self.exists() {
            contacts.extend(self.contacts());
            put_in_order(contacts);
            self.berths.clear();
            self.mesh.clear(0, 0);
        }
    }

    /// Takes out the contacts of the bodies that have left, and merges them into `contacts`.
    fn release(&mut self, contacts: &mut Vec<Contact>) {
        let has_left = |seat: &Seat| !seat.pair.iter().all(|&slot| self.berths[slot as usize].is_taken());
        for region in self.mesh.regions_mut() {
            region.extract(has_left, |seat: &Seat, footing: &Footing| contacts.extend(seat.contact(footing)));
        }
        put_in_order(contacts);
    }
}

/// Where a pair comes twice, the later one stays.
fn put_in_order(contacts: &mut Vec<Contact>) {
    contacts.sort_by_key(Contact::key);
    contacts.dedup_by(|later, earlier| {
        later.key() == earlier.key() && {
            *earlier = *later;
            true
        }
    });
}

impl Step<'_> {
    /// At the start of a slice, gives the bedded bodies the part that their contacts would.
    pub(in crate::physics::engine) fn mark_bedded(&mut self) {
        for (slot, _) in (0..).zip(&self.memory.bed.berths).filter(|(_, berth)| berth.is_taken()) {
            self.movers[slot].flags |= Flags::BEDDED | Flags::BULK | Flags::SUPPORTED | Flags::LOADED;
            self.movers[slot].role = Role::Piled;
        }
    }

    /// Makes a bed of the calm bodies of the piles, if they are enough. Returns whether it did.
    pub(in crate::physics::engine) fn make_bed(&mut self) -> bool {
        let (movers, bed) = (&mut self.movers, &mut self.memory.bed);
        // A link could draw a whole pile into its assembly, and a pull disturbs every step.
        if bed.exists()
            || self.holds.all.len() < BED_BODIES
            || !self.links.items().is_empty()
            || !movers.pulls.all().is_empty()
        {
            return false;
        }
        let berth = |mover| Berth { room: room_of(mover, movers.duration), ..Berth::default() };
        let is_enough =
            |berths: &[Berth]| berths.iter().filter(|berth| berth.is_taken()).count() >= BED_BODIES;
        bed.berths.extend(movers.all.iter().map(berth));
        if is_enough(&bed.berths) {
            for &[a, b] in &self.searches.near {
                if bed.berths[a as usize].is_taken() && bed.berths[b as usize].is_taken() {
                    let room = (0.5 * PILE_MARGIN * movers.size([a, b])) as f32;
                    for slot in [a as usize, b as usize] {
                        bed.berths[slot].room = bed.berths[slot].room.min(room);
                    }
                }
            }
            for held in self.holds.all.iter().filter(|held| movers.has_backlog(held)) {
                held.contact.pair.into_iter().for_each(|slot| bed.berths[slot as usize].room = 0.0);
            }
        }
        if !is_enough(&bed.berths) {
            bed.berths.clear();
            return false;
        }
        (bed.age, bed.left, bed.absence) = (0, 0, 0);
        self.mark_bedded();
        true
    }

    /// At the end of a slice, lets go of the bodies that are no longer [`Flags::BEDDED`]. Returns whether
    /// that ended the bed.
    pub(in crate::physics::engine) fn tend_bed(&mut self) -> bool {
        let (bed, contacts) = (&mut self.memory.bed, &mut self.memory.contacts);
        if !bed.exists() {
            return false;
        }
        let (left_before, mut staying) = (bed.left, 0);
        for (berth, mover) in
            bed.berths.iter_mut().zip(&*self.movers.all).filter(|(berth, _)| berth.is_taken())
        {
            if mover.is(Flags::BEDDED) {
                staying += 1;
            } else {
                (*berth, bed.left) = (Berth::default(), bed.left + 1);
            }
        }
        (bed.age, bed.absence) = (bed.age.saturating_add(1), bed.absence.saturating_add(bed.left));
        // A new bed costs about what one slice outside does for each of its bodies.
        let is_stale = || {
            let is_outside = |mover: &&Mover| mover.role == Role::Piled && !mover.is(Flags::BEDDED);
            let outside = self.movers.all.iter().filter(is_outside).count() as u64;
            self.movers.settings.sleep() || outside * u64::from(bed.age) > u64::from(staying)
        };
        let is_spent = bed.absence > staying
            || (bed.age.is_multiple_of(BED_AGE) && is_stale())
            || self.memory.ran_out
            || !self.links.items().is_empty();
        if is_spent {
            bed.dissolve(contacts);
        } else if bed.left > left_before {
            bed.release(contacts);
        }
        is_spent
    }
}

/// How far a mover could move in a bed, in m, or zero if it does not belong in one.
fn room_of(mover: &Mover, duration: f64) -> f32 {
    let room = 0.5 * PILE_MARGIN * f64::from(mover.size);
    let is_calm = || BED_STAY * duration * (mover.path.velocity.length() + mover.rim_speed()) <= room;
    let belongs = mover.role == Role::Piled
        && mover.is(Flags::LOADED)
        && !mover.is(Flags::CROWDED)
        && mover.inverse_mass > 0.0;
    if belongs && is_calm() { room as f32 } else { 0.0 }
}

impl Movers<'_> {
    /// Whether a contact has more overlap than the solver takes on at once, so it must be measured again.
    fn has_backlog(&self, held: &Held) -> bool {
        let mut points = held.manifold.points().iter().zip(held.contact.grips);
        points.any(|(point, grip)| -point.gap - f64::from(grip.squeeze) > self.recovery(held.contact.pair))
    }

    /// Whether the pair's contact, if it has one, is in the bed.
    #[inline]
    pub fn is_bedded(&self, [a, b]: Pair) -> bool {
        (self[a].flags & self[b].flags).contains(Flags::BEDDED)
    }
}
