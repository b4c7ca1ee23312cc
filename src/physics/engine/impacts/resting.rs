//! What an impact leaves behind for the rest of the slice: a resting contact, or a weld.

use glam::DVec2;

use super::reflection;
use crate::limits::held_within;
use crate::physics::engine::bodies::{Bodies, Flags, Regime};
use crate::physics::engine::context::Context;
use crate::physics::engine::events::EventQueue;
use crate::physics::engine::rigid::{RigidIslands, RigidSolver};
use crate::physics::engine::slots::Pair;
use crate::physics::tolerances::RIGID_LOSSLESS_CONTACTS;
use crate::physics::{End, Link, LinkKind};

/// Hands the contact at `index` to a solver from `time` on. If none can take it now, its bodies count as
/// part of a soft heap until the next slice does.
pub fn hold(
    index: usize,
    is_reflected: bool,
    time: f64,
    rigid: &mut RigidSolver,
    context: &mut Context<'_, '_>,
    queue: &mut EventQueue,
) {
    let contact = &mut context.contacts.all[index];
    let pair = contact.cached.pair;
    let can_unite = can_unite(pair, &context.bodies, &rigid.islands);
    contact.is_kept = true;
    if contact.cached.is_reflected {
        return;
    }
    if is_reflected || (context.bodies.is_lossless(pair) && !can_unite) {
        (contact.cached.is_reflected, contact.is_fully_constrained) = (true, false);
        pair.into_iter().for_each(|slot| context.bodies.mark_reflected(slot));
        context.contacts.reflected.push(index as u32);
        if context.contacts.reflected.len() == 1 {
            reflection::schedule(time, context, queue);
        }
    } else if can_unite {
        if context.bodies.is_piled(pair) {
            *contact = contact.dull_up_to(f64::INFINITY);
            contact.cached.is_deferred = true;
            rigid.defer(index as u32);
            rigid.limit_sinking(pair, time, contact.impact_speed(), &context.bodies, queue);
        } else {
            rigid.unite(pair, time, context).add_contact(index as u32);
        }
    } else {
        for slot in pair {
            if context.bodies[slot].restitution_threshold == 0.0 && !context.bodies[slot].is_in_rigid_island()
            {
                context.bodies[slot].restitution_threshold = context.bodies.threshold_in_heap(slot);
            }
        }
    }
}

/// Whether the pair's bodies and their islands would make a rigid island.
fn can_unite(pair: Pair, bodies: &Bodies<'_>, islands: &RigidIslands) -> bool {
    let [a, b] = pair.map(|slot| &bodies[slot]);
    let mut contacts = 0;
    for body in [a, b].into_iter().filter(|body| body.is_movable()) {
        match body.regime() {
            _ if body.is(Flags::REFLECTED) => return false,
            Regime::Free => {}
            Regime::Rigid => contacts = islands[body.island()].contacts.len().max(contacts),
            _ => return false,
        }
    }
    contacts < RIGID_LOSSLESS_CONTACTS || !bodies.is_lossless(pair)
}

/// Welds a pair at a point of the world, in m, and returns the weld's place.
pub fn weld(
    [other, own]: Pair,
    point: DVec2,
    time: f64,
    rigid: &mut RigidSolver,
    context: &mut Context<'_, '_>,
) -> usize {
    let [(a, own_angle), (b, other_angle)] = [own, other].map(|slot| {
        let pose = context.bodies[slot].path.at(time).pose();
        (End { body: context.bodies.id(slot), at: held_within(pose.to_local(point)) }, pose.angle)
    });
    let angle = (own_angle - other_angle).clamp(f64::MIN, f64::MAX);
    let weld = Link { stuck: true, ..Link::new(a, b, LinkKind::Weld { angle }) };
    let island = rigid.unite([other, own], time, context);
    let place = context.links.add(weld, &mut context.bodies, context.accounts);
    island.add_link(place, &weld, &context.bodies);
    rigid
        .islands
        .join_linkages(context.bodies[context.bodies.movable_of([other, own])].island(), &context.bodies);
    place
}
