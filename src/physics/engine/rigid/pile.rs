//! What sets the substep of a pile apart: which points it holds, and how well it is solved.

use super::island::RigidIsland;
use crate::physics::engine::bodies::{Bodies, Flags};
use crate::physics::engine::cache::ContactLoad;
use crate::physics::engine::collision::{ContactSet, lasting_friction};
use crate::physics::engine::constraints::{Constraint, Effort, Source, Tolerance};
use crate::physics::engine::error_control::Pace;
use crate::physics::tolerances::{MOST_SLACK, PILE_NOISE, SEAM, SINK_PER_STEP};

/// Its rows hold to this share of the speed that its forces give in half a substep.
const CALM: f64 = 2e-6;
/// While that is hard, to this share of its fastest member's speed, and at worst to [`PILE_NOISE`].
const LIVELY: f64 = 2e-3;

/// Enough substeps for its smallest member.
pub fn least_substeps(island: &RigidIsland, bodies: &Bodies<'_>) -> u32 {
    let falling = |slot| bodies.gravity_of([slot; 2]).length() / f64::from(bodies[slot].size);
    Pace::of_pile(island.slots().map(falling).fold(0.0, f64::max), bodies.duration).cuts(bodies.duration)
}

/// How well the substep is to be solved.
pub fn effort(island: &RigidIsland, bodies: &Bodies<'_>) -> Effort {
    let (mut fall, mut speed) = (0.0_f64, 0.0_f64);
    for member in &island.members {
        let reach = bodies[member.slot].reach;
        (fall, speed) = (
            fall.max(0.5 * island.span * member.free.size_at(reach)),
            speed.max(member.motion.size_at(reach)),
        );
    }
    // Where there are no forces, its speed stands in for them.
    let fall = if fall > 0.0 { fall } else { LIVELY * speed / (2.0 * PILE_NOISE) };
    let enough = (LIVELY * speed).min(2.0 * PILE_NOISE * fall).max(CALM * fall);
    if enough > 0.0 { Effort::Within(Tolerance { aim: CALM * fall, enough }) } else { Effort::Exact }
}

/// Makes a constraint of each point of the pile's contacts that would not rebound, however far off it is.
pub fn constrain_contacts(island: &mut RigidIsland, bodies: &mut Bodies<'_>, contacts: &mut ContactSet) {
    for slot in island.slots() {
        bodies[slot].flags = (bodies[slot].flags | Flags::PILED) - Flags::KNOCKED;
    }
    island.constraints.truncate(island.link_count);
    for &index in &island.contacts {
        let contact = &mut contacts.all[index as usize];
        let (pair, pieces) = (contact.cached.pair, contact.cached.pieces);
        contact.is_fully_constrained = !contact.cached.is_reflected && !bodies.is_excluded(pair);
        if !contact.is_fully_constrained {
            continue;
        }
        // The narrow phase has measured those that the slice begins with.
        let is_measured = island.start == 0.0 && !contact.is_piled && contact.points != [false; 2];
        let [a, b] = bodies.paths(pair, if is_measured { contact.measured_at } else { island.start });
        let manifold = if is_measured { contact.manifold } else { bodies.manifold(pair, pieces, [&a, &b]) };
        let (size, convexes, track) =
            (bodies.size(pair), bodies.convexes(pair, pieces), bodies.track_pair(pair, [&a, &b]));
        let (dull, friction) = (
            contact.join_pile(bodies.sinking_speed(pair)),
            lasting_friction(pair, &manifold, [&a, &b], bodies.duration, bodies),
        );
        contact.is_fully_constrained = !manifold.points().is_empty();
        contact.cached.loads[manifold.points().len()..].fill(ContactLoad::default());
        for (point, found) in manifold.points().iter().enumerate() {
            if manifold.closing_speed(found, &a, &b) > dull {
                (contact.is_fully_constrained, contact.cached.loads[point]) = (false, ContactLoad::default());
                continue;
            }
            let (source, sides) =
                (Source::Contact { index, point: point as u8 }, [(convexes[0], &a), (convexes[1], &b)]);
            let mut constraint = Constraint::of_contact(source, pair, sides, &manifold, found, bodies);
            if let Some(track) = &track {
                constraint.lay_on(track, pieces, island.span);
            }
            (constraint.friction, constraint.tolerance) = (friction, 0.5 * SEAM * size);
            constraint.touch = constraint.touch.max(MOST_SLACK * size);
            RigidIsland::add_point(
                &mut island.constraints,
                constraint,
                convexes,
                &contact.cached.loads[point],
                bodies,
            );
        }
    }
}

/// A contact holds two points at most. If its bodies turn or slide far within the substep, another corner may come
/// round, so it is searched for impacts too.
pub fn watch_corners(island: &RigidIsland, bodies: &Bodies<'_>, contacts: &mut ContactSet) {
    for &index in island.contacts.iter().filter(|_| island.is_pile) {
        let contact = &mut contacts.all[index as usize];
        let pair = contact.cached.pair;
        let has_corners = pair.iter().any(|&slot| bodies[slot].is(Flags::CORNERED));
        let [a, b] = pair.map(|slot| &bodies[slot]);
        let sliding = contact.manifold.normal.perp_dot(b.path.velocity - a.path.velocity).abs();
        let speed = sliding + a.rim_speed() + b.rim_speed();
        contact.is_fully_constrained &=
            !has_corners || speed * island.span < SINK_PER_STEP * bodies.size(pair);
    }
}
