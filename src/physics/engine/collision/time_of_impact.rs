//! When a pair next hits on its present paths. `geometry` finds the instant; this decides how slow a
//! closing is still an impact.

use std::ops::Range;

use super::contact_set::ContactSet;
use crate::geometry::{ImpactSearch, Precision, TimeOfImpact};
use crate::physics::engine::bodies::{Bodies, Flags, Regime};
use crate::physics::engine::events::{Event, EventKind};
use crate::physics::engine::slots::{Pair, Pieces, WALLS};
use crate::physics::tolerances::{LONGEST_INSTANT, MOST_SLACK, SAME_INSTANT, SEAM};

/// The share by which each impact raises the restitution threshold within a slice.
const RISE_PER_IMPACT: f64 = 0.01;

/// The pair's first impact, up to an instant after `until`.
#[inline]
pub fn next_impact(
    pair: Pair,
    until: f64,
    bodies: &Bodies<'_>,
    contacts: &ContactSet,
    work: &mut u64,
) -> Option<Event> {
    let (a, b) = (&bodies[pair[0]], &bodies[pair[1]]);
    let from = if a.path.start > b.path.start { a.path.start } else { b.path.start };
    let until = until + LONGEST_INSTANT * bodies.duration;
    *work += 2;
    let are_flying_discs = pair[0] >= WALLS
        && !(a.flags | b.flags).contains(Flags::CORNERED)
        && bodies.restitution_threshold(pair) == 0.0
        && !contacts.has_any(pair[1]);
    let found = if are_flying_discs && a.path.acceleration == b.path.acceleration {
        let found = TimeOfImpact::of_coasting_discs(&a.path, &b.path, a.reach + b.reach, from)?;
        (found.time <= until && found.closing_speed > bodies.least_speed(pair)).then_some(found)?
    } else {
        let is_convex = !(a.flags | b.flags).contains(Flags::CONCAVE);
        if is_below_threshold(pair, bodies)
            || bodies.stays_in_hollow(pair, until)
            || (is_convex && is_left_to_solver(pair, [0; 2], bodies, contacts))
        {
            return None;
        }
        search_pieces(pair, from..until, bodies, contacts, work)?
    };
    Some(event_at(found, pair, EventKind::CONTACT, bodies))
}

pub fn event_at(found: TimeOfImpact, pair: Pair, kind: EventKind, bodies: &Bodies<'_>) -> Event {
    let instant =
        (SAME_INSTANT * bodies.size(pair) / found.closing_speed).min(LONGEST_INSTANT * bodies.duration);
    let instant = if found.closing_speed > 0.0 { instant as f32 } else { 0.0 };
    Event { time: found.time, pair, versions: pair.map(|slot| bodies[slot].version), kind, instant }
}

/// A quick test that two bodies of a heap, whose paths are straight, close too slowly for an impact.
#[inline]
fn is_below_threshold(pair: Pair, bodies: &Bodies<'_>) -> bool {
    let (a, b) = (&bodies[pair[0]], &bodies[pair[1]]);
    (a.regime() == Regime::Soft) & (b.regime() == Regime::Soft) && {
        let room = heap_threshold(pair, bodies) - a.rim_speed() - b.rim_speed();
        (room > 0.0) & (a.path.velocity.distance_squared(b.path.velocity) <= room * room)
    }
}

/// Whether a solver has kept two pieces apart, on paths that nothing has changed since.
#[inline]
fn is_left_to_solver(pair: Pair, pieces: Pieces, bodies: &Bodies<'_>, contacts: &ContactSet) -> bool {
    let (a, b) = (&bodies[pair[0]], &bodies[pair[1]]);
    if (a.regime(), b.regime()) == (Regime::Soft, Regime::Soft) {
        a.impacts | b.impacts == 0 && contacts.find(pair, pieces).is_some()
    } else {
        (a.flags | b.flags) & (Flags::PILED | Flags::KNOCKED) == Flags::PILED
            && contacts.find(pair, pieces).is_some_and(|contact| contact.is_fully_constrained)
    }
}

fn search_pieces(
    pair: Pair,
    span: Range<f64>,
    bodies: &Bodies<'_>,
    contacts: &ContactSet,
    work: &mut u64,
) -> Option<TimeOfImpact> {
    let (paths, left) = (bodies.paths(pair, span.start), span.end - span.start);
    let (a, b) = (&bodies[pair[0]], &bodies[pair[1]]);
    let rim_speed = |side: usize| {
        let body = &bodies[pair[side]];
        if body.is(Flags::CORNERED) { paths[side].top_spin(left) * body.reach } else { 0.0 }
    };
    let (velocity, acceleration) =
        (paths[1].velocity - paths[0].velocity, paths[1].acceleration - paths[0].acceleration);
    let top_speed = velocity.length_squared().max((velocity + left * acceleration).length_squared()).sqrt()
        + rim_speed(0)
        + rim_speed(1);
    let threshold = heap_threshold(pair, bodies);
    let least_speed =
        if threshold > 0.0 { threshold.max(bodies.least_speed(pair)) } else { bodies.noise_speed(pair) };
    if top_speed <= least_speed || left < 0.0 {
        return None;
    }
    let (precision, paths) = (bodies.precision(pair), [&paths[0], &paths[1]]);
    let precision = Precision { range: SEAM * bodies.size(pair) + 4.0 * precision.rounding, ..precision };
    let (mut first, mut searching) = (None::<TimeOfImpact>, 0);
    let (on_track, is_knocked) =
        (bodies.track_pair(pair, paths), (a.flags | b.flags).contains(Flags::KNOCKED));
    *work += bodies.pieces_in_reach(pair, paths, top_speed * left + precision.rounding, |pieces| {
        if is_left_to_solver(pair, pieces, bodies, contacts) {
            return;
        }
        let contact = match &on_track {
            Some(track) => {
                contacts.of_pair(pair).find(|contact| track.is_one_contact(contact.cached.pieces, pieces))
            }
            None => contacts.find(pair, pieces),
        };
        if !is_knocked && contact.is_some_and(|contact| contact.is_fully_constrained) {
            return;
        }
        let least_speed = contact.map_or(least_speed, |contact| least_speed.max(contact.impact_speed()));
        let search = ImpactSearch {
            from: span.start,
            until: first.map_or(span.end, |found| found.time),
            precision,
            least_speed,
            top_speed,
            slack: precision.rounding.max(0.25 * least_speed * bodies.duration),
            most_slack: MOST_SLACK * bodies.size(pair),
        };
        let turns = [0, 1].map(|side| bodies.turn(pair[side], paths[side]));
        first = search.convexes(bodies.convexes(pair, pieces), paths, turns, &mut searching).or(first);
    });
    *work += searching;
    first
}

/// The closing speed, in m/s, up to which a pair inside a soft heap is left to the next slice's solver; zero if
/// it is free to rebound. It rises slowly with the count of impacts, so that an inelastic collapse comes to an
/// end. Against a body that cannot move it does not, so that nothing is pressed through one.
#[inline]
pub fn heap_threshold(pair: Pair, bodies: &Bodies<'_>) -> f64 {
    let (threshold, a, b) = (bodies.restitution_threshold(pair), &bodies[pair[0]], &bodies[pair[1]]);
    if threshold > 0.0 && bodies.is_held_in_heap(pair) {
        threshold * (1.0 + RISE_PER_IMPACT * f64::from(a.impacts.min(b.impacts)))
    } else {
        0.0
    }
}
