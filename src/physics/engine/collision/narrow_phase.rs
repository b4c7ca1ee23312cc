//! The narrow phase: measures each near pair, and decides whether it is a resting contact for this slice.

use glam::DVec2;

use super::contact_set::{ContactSet, RestingContact};
use super::landing::{Landing, may_land};
use super::resting::{allowed_overlap, bounded_load, rest_speed, slow_points};
use crate::geometry::Manifold;
use crate::physics::engine::bodies::{Bodies, Flags, Regime};
use crate::physics::engine::cache::CachedContact;
use crate::physics::engine::parallel;
use crate::physics::engine::slots::{Pair, Pieces, Slot, pair_key};
use crate::physics::tolerances::{
    CONTACT_MARGIN, CONTACTS_PER_PAIR, REST_ARRIVAL_STEPS, SAME_INSTANT, SEAM, SINK_PER_STEP, SLOP,
    SOFT_SUBSTEPS, STILL_WHEN_SOFT,
};

/// How long an overlap that was typed or placed is left to depenetration, which gives no speed. What is left
/// of it then, the soft solver pushes out.
const LIFTING_SLICES: u16 = 600;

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
        let (size, is_inside_pile) = (bodies.size(pair), is_inside_pile(pair, bodies));
        let manifold = bodies.manifold_within(pair, pieces, paths, || match before {
            _ if is_inside_pile => CONTACT_MARGIN * size + bodies.relative_speed(pair) * bodies.duration,
            Some(_) => f64::INFINITY,
            None => CONTACT_MARGIN * size,
        });
        let mut cached = CachedContact { pair, pieces, ..before.copied().unwrap_or_default() };
        cached.is_reflected = cached.is_reflected && bodies.is_lossless(pair);
        let is_soft = is_inside_pile && bodies.were_soft(pair);
        let excess = (-manifold.separation - cached.compression()) / size;
        cached.lifting_slices = cached.lifting_slices.saturating_sub(1);
        if excess > allowed_overlap(is_soft && !cached.is_lifting(), cached.is_reflected) {
            self.overlapping.push(pair);
        }
        if is_inside_pile {
            // A speculative contact: it rests if it can close within the slice.
            let (threshold, mut points) = (bodies.restitution_threshold(pair), [false; 2]);
            let fastest = if is_soft {
                bodies.dull_speed(pair, f64::from(SOFT_SUBSTEPS) * size / bodies.duration)
            } else {
                threshold
            };
            for (rests, point) in points.iter_mut().zip(manifold.points()) {
                let closing = manifold.closing_speed(point, paths[0], paths[1]);
                *rests = (closing <= fastest)
                    & (point.gap <= CONTACT_MARGIN * size + closing.max(0.0) * bodies.duration);
            }
            if points != [false; 2] {
                let play = if only_grazes(pair, pieces, &manifold, bodies) { SEAM * size } else { 0.0 };
                let manifold = manifold.widened(|_| play);
                self.contacts.push(RestingContact::new(cached, manifold, points, threshold));
            }
        } else if may_land(pair, bodies)
            && let Some(landing) = Landing::find(pair, pieces, manifold.separation, bodies)
        {
            self.contacts.push(landing.contact(bodies));
            self.landings.push(landing);
        } else if before.is_some() || manifold.separation <= SAME_INSTANT * size {
            self.examine_outside_piles(cached, &manifold, before.is_none(), bodies);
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
        // Without gravity, bodies that touch may still make a crowd.
        let is_idle = manifold.normal.dot(gravity).abs() < 1e-6 * gravity.length();
        if is_new && (is_idle || (gravity == DVec2::ZERO && bodies.restitution(pair) == 1.0)) {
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
            let is_placed = is_new && !pair.iter().any(|&slot| bodies[slot].is(Flags::SUPPORTED));
            if is_placed && -manifold.separation > SLOP * bodies.size(pair) {
                contact.cached.lifting_slices = LIFTING_SLICES;
            }
            self.contacts.push(contact);
        }
    }
}

/// Whether two sharp corners share less than a seam, and are too slow to share more within the slice. So lie the
/// diagonal neighbours of a flush wall, whose load would come and go without some play, and keep it from settling.
#[inline]
fn only_grazes(pair: Pair, pieces: Pieces, manifold: &Manifold, bodies: &Bodies<'_>) -> bool {
    let ([first, second], seam) = (manifold.points(), SEAM * bodies.size(pair)) else { return false };
    first.arm_b.distance_squared(second.arm_b) < seam * seam
        && bodies.relative_speed(pair) * bodies.duration < seam
        && bodies.convexes(pair, pieces).iter().all(|convex| convex.radius() == 0.0)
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

/// Whether the pair lies inside a pile that is not lossless, where slow closing gets no rebound.
#[inline]
fn is_inside_pile(pair: Pair, bodies: &Bodies<'_>) -> bool {
    let (a, b) = (&bodies[pair[0]], &bodies[pair[1]]);
    (a.flags | b.flags).contains(Flags::STACKED)
        && [a, b].iter().all(|body| body.is(Flags::SUPPORTED) || !body.is_movable())
        && !bodies.is_lossless(pair)
}

/// The closing speed, in m/s, up to which a contact of the last step stays one, under `gravity` m/s².
fn impact_speed(contact: &CachedContact, gravity: f64, bodies: &Bodies<'_>) -> f64 {
    let (pair, duration) = (contact.pair, bodies.duration);
    if contact.is_reflected {
        return (REST_ARRIVAL_STEPS * gravity * duration).max(0.25 * bodies.restitution_threshold(pair));
    }
    let load = (contact.loads[0].normal + contact.loads[1].normal)
        * (bodies[pair[0]].inverse_mass + bodies[pair[1]].inverse_mass);
    let pressing = gravity.max(bounded_load(load, bodies.size(pair), duration));
    rest_speed(bodies.restitution(pair), pressing, duration).max(1e3 * bodies.least_speed(pair))
}
