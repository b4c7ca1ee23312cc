//! The narrow phase: measures each near pair, and decides whether it is a resting contact for this slice.

use glam::DVec2;

use super::contact_set::{ContactSet, RestingContact};
use super::landing::{LONGEST_LANDING, Landing, may_land};
use super::resting::{allowed_overlap, bounded_load, rest_speed, slow_points};
use crate::geometry::{Manifold, Point};
use crate::physics::engine::bodies::{Bodies, Flags, Regime};
use crate::physics::engine::cache::CachedContact;
use crate::physics::engine::slots::{Pair, Pieces, Slot, pair_key};
use crate::physics::engine::support::octant::Octant;
use crate::physics::engine::support::parallel;
use crate::physics::tolerances::{
    CONTACT_MARGIN, CONTACTS_PER_PAIR, REST_ARRIVAL_STEPS, SAME_INSTANT, SINK_PER_STEP, STILL_WHEN_SOFT,
};

#[derive(Debug, Default)]
pub struct NarrowPhase {
    shares: Vec<Findings>,
    /// Those of the present slice, each of which has a contact.
    pub landings: Vec<Landing>,
}

/// What one share of the pairs gives.
#[derive(Debug, Default)]
struct Findings {
    contacts: Vec<RestingContact>,
    landings: Vec<Landing>,
    overlapping: Vec<Pair>,
    /// Sleepers that something presses into.
    woken: Vec<Slot>,
    any_tentative: bool,
}

impl NarrowPhase {
    /// Fills the empty `contacts` from the `near` pairs. Those of the last slice, `cached`, keep their loads.
    pub fn find_contacts(
        &mut self,
        near: &[Pair],
        cached: &[CachedContact],
        bodies: &mut Bodies<'_>,
        contacts: &mut ContactSet,
    ) {
        let shares =
            parallel::shares(near, &mut self.shares, |pairs, findings| findings.fill(pairs, cached, bodies));
        self.landings.clear();
        contacts.any_overlap = false;
        contacts.any_tentative = shares.iter().any(|findings| findings.any_tentative);
        for findings in shares {
            if contacts.all.is_empty() {
                std::mem::swap(&mut contacts.all, &mut findings.contacts);
            } else {
                contacts.all.extend(&findings.contacts);
            }
            self.landings.extend(&findings.landings);
            findings.woken.iter().for_each(|&slot| bodies.wake_island_of(slot));
            for &slot in findings.overlapping.iter().flatten() {
                if bodies[slot].inverse_mass > 0.0 {
                    bodies[slot].flags |= Flags::OVERLAPPING;
                    contacts.any_overlap = true;
                }
            }
        }
    }
}

impl Findings {
    /// Both lists are in the same order, so one pass matches them.
    fn fill(&mut self, pairs: &[Pair], cached: &[CachedContact], bodies: &Bodies<'_>) {
        self.contacts.clear();
        self.landings.clear();
        self.overlapping.clear();
        self.woken.clear();
        self.any_tentative = false;
        let mut next = cached.partition_point(|contact| pair_key(contact.pair) < pair_key(pairs[0]));
        for (index, &pair) in pairs.iter().enumerate() {
            pairs.get(index + 6).inspect(|ahead| bodies.fetch_ahead(ahead[1]));
            let (paths, full) =
                ([&bodies[pair[0]].path, &bodies[pair[1]].path], self.contacts.len() + CONTACTS_PER_PAIR);
            bodies.near_pieces(pair, paths, 2.0 * SINK_PER_STEP * bodies.size(pair), |pieces| {
                while cached.get(next).is_some_and(|contact| contact.key() < (pair_key(pair), pieces)) {
                    next += 1;
                }
                if self.contacts.len() < full {
                    let before =
                        cached.get(next).filter(|contact| (contact.pair, contact.pieces) == (pair, pieces));
                    let before = before.or_else(|| on_another_edge(pair, pieces, cached, bodies));
                    self.examine(pair, pieces, before, bodies);
                }
            });
        }
    }

    #[inline]
    fn examine(&mut self, pair: Pair, pieces: Pieces, before: Option<&CachedContact>, bodies: &Bodies<'_>) {
        let paths = [&bodies[pair[0]].path, &bodies[pair[1]].path];
        let (size, is_inside_pile) = (bodies.size(pair), bodies.is_inside_pile(pair));
        let manifold = bodies.manifold_within(pair, pieces, paths, || match before {
            _ if is_inside_pile => CONTACT_MARGIN * size + bodies.relative_speed(pair) * bodies.duration,
            Some(_) => f64::INFINITY,
            None => CONTACT_MARGIN * size,
        });
        let mut cached = CachedContact { pair, pieces, ..before.copied().unwrap_or_default() };
        cached.is_reflected = cached.is_reflected && bodies.is_lossless(pair);
        let is_soft = is_inside_pile && bodies.were_soft(pair);
        let excess = (-manifold.separation - cached.compression()) / size;
        if excess > allowed_overlap(is_soft, cached.is_reflected) {
            self.overlapping.push(pair);
        }
        if is_inside_pile || cached.is_deferred {
            self.examine_inside_pile(cached, &manifold, is_soft, bodies);
        } else if may_land(pair, bodies)
            && let Some(landing) = Landing::find(pair, pieces, manifold.separation, bodies)
        {
            self.contacts.push(landing.contact(bodies));
            self.landings.push(landing);
        } else if before.is_some() || manifold.separation <= SAME_INSTANT * size {
            self.examine_outside_piles(cached, &manifold, before.is_none(), bodies);
        }
    }

    /// Makes a speculative contact of the points that could close within the slice, and would not rebound.
    #[inline]
    fn examine_inside_pile(
        &mut self,
        cached: CachedContact,
        manifold: &Manifold,
        is_soft: bool,
        bodies: &Bodies<'_>,
    ) {
        let (CachedContact { pair, pieces, .. }, duration) = (cached, bodies.duration);
        let (size, travel) = (bodies.size(pair), bodies.relative_speed(pair) * duration);
        let is_near = |point: &Point| point.gap <= CONTACT_MARGIN * size + travel;
        if !manifold.points().iter().any(is_near) {
            return;
        }
        let (gravity, restitution) = (bodies.gravity_of(pair), bodies.restitution(pair));
        // Taken for an impact once more, a deferred contact would be deferred for ever while the pile sinks through it.
        let is_hemmed_in = cached.is_deferred
            || bodies.is_hemmed_in(pair, Octant::of(manifold.normal))
            || (is_soft && restitution > 0.0 && bodies.is_held_in_heap(pair));
        let pressing = gravity.dot(manifold.normal).abs();
        let mut rebound = 0.5 * pressing * duration;
        let mut slow =
            impact_speed(&cached, pressing, bodies).max(STILL_WHEN_SOFT * gravity.length() * duration);
        if is_hemmed_in {
            let knock = bodies.knock_speed(gravity.length(), size);
            (rebound, slow) = (rebound.max(knock), slow.max(knock));
        }
        let fastest = LONGEST_LANDING * size / duration;
        let dull = if restitution * fastest <= rebound { fastest } else { rebound / restitution }.max(slow);
        let (mut points, mut is_landing) = ([false; 2], false);
        for (rests, point) in points.iter_mut().zip(manifold.points()) {
            let closing = manifold.closing_speed(point, &bodies[pair[0]].path, &bodies[pair[1]].path);
            *rests = (closing <= dull) & is_near(point);
            is_landing |= *rests & (closing > slow) & (closing * duration > point.gap);
        }
        if is_landing && !is_hemmed_in && cached.normal_load() == 0.0 {
            self.landings.extend(Landing::find(pair, pieces, manifold.separation, bodies));
        }
        if points != [false; 2] {
            self.contacts.push(RestingContact::new(cached, *manifold, points, slow).dull_up_to(dull));
        }
    }

    /// Keeps a contact of the last step while it stays slow, and adds a new one if it touches at rest.
    fn examine_outside_piles(
        &mut self,
        cached: CachedContact,
        manifold: &Manifold,
        is_new: bool,
        bodies: &Bodies<'_>,
    ) {
        let (pair, gravity, duration) = (cached.pair, bodies.gravity_of(cached.pair), bodies.duration);
        let paths = [&bodies[pair[0]].path, &bodies[pair[1]].path];
        if let Some(sleeper) = pair.into_iter().find(|&slot| bodies[slot].regime() == Regime::Asleep) {
            // Below a pile's restitution threshold there is no impact to wake it.
            let presses = |point| {
                manifold.closing_speed(point, paths[0], paths[1])
                    > STILL_WHEN_SOFT * gravity.length() * duration
            };
            self.woken.extend(
                (manifold.separation < 0.0 && manifold.points().iter().any(presses)).then_some(sleeper),
            );
            return;
        }
        // Without gravity, bodies that touch may still make a pile.
        let is_idle = manifold.normal.dot(gravity).abs() < 1e-6 * gravity.length();
        if is_new && (is_idle || (gravity == DVec2::ZERO && bodies.restitution(pair) > 0.0)) {
            return;
        }
        let limit = if is_new {
            rest_speed(1.0, gravity.length(), duration)
        } else {
            impact_speed(&cached, gravity.length(), bodies)
        };
        let mut points = slow_points(manifold, paths, gravity.length(), limit);
        for (rests, point) in points.iter_mut().zip(manifold.points()) {
            *rests &= point.gap <= CONTACT_MARGIN * bodies.size(pair) + limit * duration;
        }
        if points != [false; 2] {
            self.any_tentative |= is_new;
            let mut contact = RestingContact::new(cached, *manifold, points, limit);
            contact.is_tentative = is_new;
            self.contacts.push(contact);
        }
    }
}

/// The contact of the last slice that has slid along a track to these pieces.
#[inline]
fn on_another_edge<'a>(
    pair: Pair,
    pieces: Pieces,
    cached: &'a [CachedContact],
    bodies: &Bodies<'_>,
) -> Option<&'a CachedContact> {
    let track = bodies.track_pair(pair, pair.map(|slot| &bodies[slot].path))?;
    let later = &cached[cached.partition_point(|contact| pair_key(contact.pair) < pair_key(pair))..];
    later
        .iter()
        .take_while(|contact| contact.pair == pair)
        .find(|contact| track.is_one_contact(contact.pieces, pieces))
}

/// The closing speed, in m/s, up to which a contact of the last step stays one, under `gravity` m/s².
fn impact_speed(contact: &CachedContact, gravity: f64, bodies: &Bodies<'_>) -> f64 {
    let (pair, duration) = (contact.pair, bodies.duration);
    if contact.is_reflected {
        return (REST_ARRIVAL_STEPS * gravity * duration)
            .max(0.25 * bodies.knock_speed(gravity, bodies.size(pair)));
    }
    let load = contact.normal_load() * (bodies[pair[0]].inverse_mass + bodies[pair[1]].inverse_mass);
    let pressing = gravity.max(bounded_load(load, bodies.size(pair), duration));
    rest_speed(bodies.restitution(pair), pressing, duration).max(1e3 * bodies.least_speed(pair))
}
