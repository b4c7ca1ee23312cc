//! Lasting contacts: which near pairs are held through the slice, instead of left to impacts.

mod forces;
mod sharing;

use glam::DVec2;

pub use self::forces::contact_forces;
use super::memory::{Contact, pair_key};
use super::movers::{Flags, Movers, Pair, Pieces, Role, Slot};
use super::{Step, parallel};
use crate::geometry::{Manifold, Path};
use crate::physics::tolerances::{
    CONTACTS_PER_PAIR, ELASTIC_REST_SHARE, KNOCK_DEPTH, PILE_MARGIN, PILE_OVERLAP, REST_ARRIVAL_STEPS,
    SAME_INSTANT, SLOP, STILL_IN_PILE,
};

/// A lasting contact during a slice. What most passes read comes first, within one cache line.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(64))]
pub struct Held {
    /// Points that close faster than this, in m/s, have an impact all the same.
    limit: f32,
    /// The next one with the same second slot, plus one.
    next: u32,
    /// Which of the manifold's points are held.
    pub points: [bool; 2],
    /// It was found touching and at rest, and is only held if its group stands on something.
    is_tentative: bool,
    /// An assembly holds its one point, so there is nothing to search for.
    pub is_planned_whole: bool,
    /// The next step starts from it.
    pub is_kept: bool,
    pub contact: Contact,
    /// At the start of the slice.
    pub manifold: Manifold,
}

impl Held {
    /// In m/s.
    pub fn limit(&self) -> f64 {
        f64::from(self.limit)
    }

    /// Raises the limit to at least that many m/s, and by enough that the same hit cannot recur.
    pub fn raise_limit(&mut self, limit: f64) {
        self.limit = (limit as f32).max(2.0 * self.limit);
    }
}

#[derive(Debug, Default)]
pub struct Holds {
    any_tentative: bool,
    pub all: Vec<Held>,
    /// Those that are reflected and not solved.
    pub rattling: Vec<u32>,
    /// By group of sleepers: something has hit it.
    pub woken: Vec<bool>,
    /// By slot: the first one with that second slot, plus one. It may be shorter than the slots.
    first: Vec<u32>,
    findings: Vec<Findings>,
    census: Vec<sharing::Census>,
    /// The movable slots that have a contact or a link, in order.
    involved: Vec<Slot>,
}

#[derive(Debug, Default)]
struct Findings {
    held: Vec<Held>,
    crowded: Vec<Pair>,
    woken: Vec<u32>,
    any_tentative: bool,
}

impl Holds {
    pub fn clear(&mut self) {
        self.all.clear();
        self.rattling.clear();
        self.woken.clear();
        self.first.clear();
    }

    #[inline]
    pub fn has_any(&self, second: Slot) -> bool {
        self.first.get(second as usize).is_some_and(|&first| first != 0)
    }

    #[inline]
    pub fn find(&self, pair: Pair, pieces: Pieces) -> Option<usize> {
        let mut index = (*self.first.get(pair[1] as usize)? as usize).checked_sub(1)?;
        while (self.all[index].contact.pair, self.all[index].contact.pieces) != (pair, pieces) {
            index = (self.all[index].next as usize).checked_sub(1)?;
        }
        Some(index)
    }

    /// Holds a pair from now on, if it is not held yet, and returns its index.
    pub fn find_or_add(&mut self, pair: Pair, pieces: Pieces) -> usize {
        if let Some(index) = self.find(pair, pieces) {
            return index;
        }
        self.all.push(Held { contact: Contact { pair, pieces, ..Contact::default() }, ..Held::default() });
        self.list(self.all.len() - 1);
        self.all.len() - 1
    }

    /// Lets [`Self::find`] find it.
    #[inline]
    fn list(&mut self, index: usize) {
        let second = self.all[index].contact.pair[1] as usize;
        if self.first.len() <= second {
            self.first.resize(second + 1, 0);
        }
        self.all[index].next = std::mem::replace(&mut self.first[second], index as u32 + 1);
    }
}

/// The closing speed, in m/s, below which a pair that is pressed together by `acceleration` m/s²
/// comes to rest: its rebound would be back within a step of `duration` s.
pub fn rest_speed(restitution: f64, acceleration: f64, duration: f64) -> f64 {
    let steps =
        if restitution < 1.0 { REST_ARRIVAL_STEPS.min(0.5 / restitution) } else { 0.5 * ELASTIC_REST_SHARE };
    steps * acceleration * duration
}

impl Movers<'_> {
    /// The stronger of the two bodies' steady accelerations, in m/s².
    pub fn gravity_of(&self, pair: Pair) -> DVec2 {
        let of = |slot: Slot| match &self[slot] {
            mover if mover.role == Role::Free && !mover.is(Flags::DAMPED) => mover.path.acceleration,
            _ => self.forces(slot).steady.velocity,
        };
        let (a, b) = (of(pair[0]), of(pair[1]));
        if a.length_squared() > b.length_squared() { a } else { b }
    }

    /// Which points arrive no faster than `limit` m/s when they fall through their gap.
    #[inline]
    pub fn slow_points(&self, manifold: &Manifold, paths: [&Path; 2], gravity: f64, limit: f64) -> [bool; 2] {
        let mut slow = [false; 2];
        for (slow, point) in slow.iter_mut().zip(manifold.points()) {
            let speed = manifold.closing_speed(point, paths[0], paths[1]);
            *slow = speed * speed + 2.0 * gravity * point.gap.max(0.0) <= limit * limit;
        }
        slow
    }

    /// Whether the pair lies inside an inelastic pile, and so trades no slow impacts.
    fn is_inside_pile(&self, pair: Pair) -> bool {
        let (a, b) = (&self[pair[0]], &self[pair[1]]);
        (a.flags | b.flags).contains(Flags::LOADED)
            && [a, b].iter().all(|mover| mover.is(Flags::SUPPORTED) || !mover.is_movable())
            && !self.is_elastic()
    }

    /// A load in m/s², capped so that no speed which it lets pass for rest is a real blow.
    pub fn bounded_load(&self, pair: Pair, load: f64) -> f64 {
        load.min(0.5 * KNOCK_DEPTH * self.size(pair) / (self.duration * self.duration))
    }

    /// The closing speed, in m/s, up to which a contact of the last step stays one.
    fn limit_of(&self, contact: &Contact, gravity: f64) -> f64 {
        let (pair, duration) = (contact.pair, self.duration);
        if contact.rattles {
            return (REST_ARRIVAL_STEPS * gravity * duration).max(0.25 * self.knock(pair));
        }
        let load = (contact.grips[0].push + contact.grips[1].push)
            * (self[pair[0]].inverse_mass + self[pair[1]].inverse_mass);
        let pressing = gravity.max(self.bounded_load(pair, load));
        rest_speed(self.restitution(pair), pressing, duration).max(1e3 * self.least_speed(pair))
    }

    /// Decides about one pair of pieces at the start of the slice.
    #[inline]
    fn examine(&self, pair: Pair, pieces: Pieces, before: Option<&Contact>, findings: &mut Findings) {
        let paths = [&self[pair[0]].path, &self[pair[1]].path];
        let (manifold, size, is_inside_pile) =
            (self.manifold(pair, pieces, paths), self.size(pair), self.is_inside_pile(pair));
        let mut contact = before.copied().unwrap_or(Contact { pair, pieces, ..Contact::default() });
        contact.rattles &= self.is_elastic();
        let squeeze = f64::from(contact.grips[0].squeeze.max(contact.grips[1].squeeze));
        if -manifold.separation > squeeze + allowed_overlap(is_inside_pile, contact.rattles) * size {
            findings.crowded.push(pair);
        }
        if is_inside_pile {
            let (limit, mut points) = (self.knock(pair), [false; 2]);
            let hardest = if self.is_in_bulk(pair) { self.hardest_knock(pair) } else { limit };
            for (is_held, point) in points.iter_mut().zip(manifold.points()) {
                let closing = manifold.closing_speed(point, paths[0], paths[1]);
                *is_held = (closing <= hardest)
                    & (point.gap <= PILE_MARGIN * size + closing.max(0.0) * self.duration);
            }
            if points != [false; 2] {
                findings.held.push(Held {
                    contact,
                    manifold,
                    limit: limit as f32,
                    points,
                    ..Held::default()
                });
            }
        } else if before.is_some() || manifold.separation <= SAME_INSTANT * size {
            self.examine_outside_piles(contact, &manifold, before.is_none(), findings);
        }
    }

    /// Holds a contact of the last step while it stays slow, and a new one if it touches at rest.
    fn examine_outside_piles(
        &self,
        contact: Contact,
        manifold: &Manifold,
        is_tentative: bool,
        findings: &mut Findings,
    ) {
        let (pair, gravity) = (contact.pair, self.gravity_of(contact.pair));
        let paths = [&self[pair[0]].path, &self[pair[1]].path];
        if let Some(sleeper) = pair.iter().map(|&slot| &self[slot]).find(|mover| mover.role == Role::Asleep) {
            // A pile's slow knocks make no impacts, so they have to wake it here.
            let is_knock = |point| {
                manifold.closing_speed(point, paths[0], paths[1])
                    > 10.0 * STILL_IN_PILE * gravity.length() * self.duration
            };
            findings.woken.extend(
                (manifold.separation < 0.0 && manifold.points().iter().any(is_knock))
                    .then_some(sleeper.group),
            );
            return;
        }
        if is_tentative && manifold.normal.dot(gravity).abs() <= 1e-6 * gravity.length() {
            return;
        }
        let limit = if is_tentative {
            rest_speed(1.0, gravity.length(), self.duration)
        } else {
            self.limit_of(&contact, gravity.length())
        };
        let mut points = self.slow_points(manifold, paths, gravity.length(), limit);
        for (is_held, point) in points.iter_mut().zip(manifold.points()) {
            *is_held &= point.gap <= PILE_MARGIN * self.size(pair) + limit * self.duration;
        }
        if points != [false; 2] {
            findings.any_tentative |= is_tentative;
            findings.held.push(Held {
                contact,
                manifold: *manifold,
                limit: limit as f32,
                points,
                is_tentative,
                ..Held::default()
            });
        }
    }
}

/// The overlap, as a share of the size, beyond which bodies are moved apart. A pile pushes out its
/// own, and a rattling pair would gain energy from every lift.
pub fn allowed_overlap(is_in_pile: bool, rattles: bool) -> f64 {
    if is_in_pile {
        PILE_OVERLAP
    } else if rattles {
        KNOCK_DEPTH
    } else {
        SLOP
    }
}

impl Step<'_> {
    pub(super) fn hold_contacts(&mut self) {
        let (movers, remembered) = (&self.movers, &self.memory.contacts[..]);
        let findings =
            parallel::shares(&mut self.searches.near, &mut self.holds.findings, |_, pairs, findings| {
                findings.held.clear();
                findings.crowded.clear();
                findings.woken.clear();
                findings.any_tentative = false;
                let mut next =
                    remembered.partition_point(|contact| pair_key(contact.pair) < pair_key(pairs[0]));
                for (index, &pair) in pairs.iter().enumerate() {
                    pairs.get(index + 6).inspect(|ahead| movers.fetch_ahead(ahead[1]));
                    let (paths, full) = (
                        [&movers[pair[0]].path, &movers[pair[1]].path],
                        findings.held.len() + CONTACTS_PER_PAIR,
                    );
                    movers.near_pieces(pair, paths, 2.0 * KNOCK_DEPTH * movers.size(pair), |pieces| {
                        while remembered
                            .get(next)
                            .is_some_and(|contact| contact.key() < (pair_key(pair), pieces))
                        {
                            next += 1;
                        }
                        if findings.held.len() < full {
                            let before = remembered
                                .get(next)
                                .filter(|contact| (contact.pair, contact.pieces) == (pair, pieces));
                            movers.examine(pair, pieces, before, findings);
                        }
                    });
                }
            });
        self.overlaps.any = false;
        self.holds.any_tentative = findings.iter().any(|findings| findings.any_tentative);
        for findings in findings {
            if self.holds.all.is_empty() {
                std::mem::swap(&mut self.holds.all, &mut findings.held);
            } else {
                self.holds.all.extend(&findings.held);
            }
            findings.woken.iter().for_each(|&group| self.holds.woken[group as usize] = true);
            for &slot in findings.crowded.iter().flatten() {
                if self.movers[slot].inverse_mass > 0.0 {
                    self.movers[slot].flags |= Flags::CROWDED;
                    self.overlaps.any = true;
                }
            }
        }
        self.share_out();
    }

    /// Leaves the contacts that bore something for the next slice.
    pub(super) fn remember_contacts(&mut self) {
        let contacts = &mut self.memory.contacts;
        contacts.clear();
        let is_kept = |held: &&Held| {
            held.is_kept
                && held.contact.is_sound()
                && !self.searches.is_jointed(held.contact.pair, &self.movers)
        };
        contacts.extend(self.holds.all.iter().filter(is_kept).map(|held| held.contact));
        // All but those held in mid-slice are in order already, which a merge sort makes use of.
        if !contacts.is_sorted_by_key(Contact::key) {
            contacts.sort_by_key(Contact::key);
        }
    }
}
