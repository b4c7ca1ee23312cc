//! One impact, or several that belong together: find the points, choose the response, solve, follow up.

use glam::DVec2;

use super::impulses::{self, ImpulseSolver};
use super::logging::log_impact;
use super::points::{self, ImpactPoint, PairImpact};
use super::response::{Approach, Chatter, ChatterByPair, Encounter, Response, classify};
use super::resting;
use crate::geometry::Manifold;
use crate::physics::ForceKind;
use crate::physics::engine::bodies::{Bodies, Flags, Regime};
use crate::physics::engine::collision::{heap_threshold, rest_speed};
use crate::physics::engine::constraints::links::add_constraints;
use crate::physics::engine::constraints::{Constraint, Node};
use crate::physics::engine::context::Context;
use crate::physics::engine::events::{Event, EventKind, EventQueue};
use crate::physics::engine::records::accounts::Accounts;
use crate::physics::engine::rigid::RigidSolver;
use crate::physics::engine::slots::{Pair, Slot, WALLS};
use crate::physics::engine::support::octant::Octant;
use crate::physics::tolerances::LINK_SUBSTEPS;

/// The commonest impact, without the general machinery: two free, smooth discs under one acceleration.
/// Returns whether this was one.
#[inline]
pub fn bounce_discs(pair: Pair, time: f64, bodies: &mut Bodies<'_>, accounts: &mut Accounts) -> bool {
    let (a, b) = (&bodies[pair[0]], &bodies[pair[1]]);
    let is_plain = pair[0] >= WALLS
        && (a.regime(), b.regime()) == (Regime::Free, Regime::Free)
        && a.inverse_mass * b.inverse_mass > 0.0
        && !(a.flags | b.flags).intersects(Flags::CORNERED | Flags::OWN_MATERIAL)
        && a.path.acceleration == b.path.acceleration
        && (bodies.is_elastic() || bodies.settings.friction() == 0.0)
        && !bodies.may_chatter(pair);
    if !is_plain {
        return false;
    }
    let manifold = Manifold::of_discs(b.path.position - a.path.position, a.reach, b.reach);
    let closing_speed = manifold.normal.dot(a.path.velocity - b.path.velocity);
    if closing_speed > 0.0 {
        let restitution = if bodies.is_elastic() { 1.0 } else { bodies.settings.restitution() };
        let mut point = ImpactPoint {
            restitution,
            ..ImpactPoint::new(pair, [0; 2], &manifold, &manifold.points()[0], closing_speed)
        };
        let before = pair.map(|slot| Node::of(bodies, slot, time));
        impulses::solve_single(&mut point, time, bodies, accounts);
        if accounts.record.forces.is_on {
            accounts.record.forces.add_touch(
                pair,
                ForceKind::Impact,
                point.arms,
                point.impulses[0] * point.normal,
            );
        }
        points::report(&[point], before, false, time, bodies, accounts);
        accounts.ledger.lose_in_impact(point.losses[0]);
    }
    accounts.work.spend(8);
    true
}

#[derive(Debug, Default)]
pub struct Resolver {
    points: Vec<ImpactPoint>,
    impacts: Vec<PairImpact>,
    /// The constraints of a link that reaches its limit.
    link_parts: Vec<Constraint>,
    chatter: ChatterByPair,
    impulses: ImpulseSolver,
}

impl Resolver {
    pub fn begin_slice(&mut self) {
        self.chatter.clear();
    }

    /// Resolves events whose bodies have been interrupted at `time`.
    pub fn resolve(
        &mut self,
        events: &[Event],
        time: f64,
        rigid: &mut RigidSolver,
        context: &mut Context<'_, '_>,
        queue: &mut EventQueue,
    ) {
        self.points.clear();
        self.impacts.clear();
        for event in events {
            self.add(event, time, rigid, context);
            context.accounts.work.spend(12);
        }
        let is_shared = self.impulses.solve(&mut self.points, &self.impacts, time, rigid, context);
        for impact in &self.impacts {
            let points = &self.points[impact.points.clone()];
            // No law takes energy from a lossless pair, so what its coming to rest takes is error.
            if impact.response != Response::Rest || !context.bodies.is_lossless(impact.event.pair) {
                for point in points {
                    context.accounts.ledger.lose_in_impact(point.losses[0]);
                    context.accounts.ledger.lose_to_friction(point.losses[1]);
                }
            }
            if impact.response.is_listed() && points.iter().any(|point| point.impulses[0] != 0.0) {
                points::report(points, impact.before, is_shared, time, &context.bodies, context.accounts);
            }
            if context.accounts.record.forces.is_on {
                log_impact(impact, points, &context.bodies, &mut context.accounts.record.forces);
            }
            follow_up(impact, points, time, rigid, context, queue);
        }
        self.impulses.break_links(time, rigid, context);
    }

    /// Adds an event's points, with the restitution and friction that its response calls for.
    fn add(&mut self, event: &Event, time: f64, rigid: &mut RigidSolver, context: &mut Context<'_, '_>) {
        let (pair, first, bodies) = (event.pair, self.points.len(), &context.bodies);
        let approach = match event.kind.limit() {
            Some((place, part)) => {
                self.link_parts.clear();
                add_constraints(place, &context.links.all()[place], bodies, &mut self.link_parts);
                let of_limit = |limit| points::of_limit(limit, time, bodies, &mut self.points);
                self.link_parts.get(part).map_or_else(Approach::default, of_limit)
            }
            None => points::of_contact(pair, time, bodies, &mut self.points, context.accounts.work.counter()),
        };
        if self.points.len() == first {
            return;
        }
        let substep = bodies.pile_of(pair).map(|pile| rigid.islands[pile].version);
        let chatter = if bodies.may_chatter(pair) || substep.is_some() {
            self.chatter.entry(pair).or_default().count(time, substep, approach.speed, bodies.size(pair))
        } else {
            Chatter::default()
        };
        let encounter = encounter(event, approach, self.points[first].normal, chatter, rigid, context);
        let (response, is_jam) = classify(&encounter);
        context.accounts.report_jam_if(is_jam);

        let restitution =
            if matches!(response, Response::Rest | Response::Stick) { 0.0 } else { encounter.restitution };
        let is_rough = event.kind == EventKind::CONTACT && response != Response::Stick;
        let (friction, points) =
            (if is_rough { bodies.friction(pair) } else { 0.0 }, &mut self.points[first..]);
        points.iter_mut().for_each(|point| (point.restitution, point.friction) = (restitution, friction));
        let weld = (response == Response::Stick).then(|| {
            resting::weld(pair, points::middle(points, time, &context.bodies), time, rigid, context)
        });
        let before = pair.map(|slot| Node::of(&context.bodies, slot, time));
        self.impacts.push(PairImpact {
            event: *event,
            points: first..self.points.len(),
            approach,
            response,
            weld,
            before,
        });
    }
}

/// The step that a rebound has to outlast, in s. At restitution 1, rest would lose energy that is to be kept, and a
/// huge force brings back even a strong rebound within a slice. So there it shrinks with the substeps.
fn time_to_outlast(pair: Pair, rigid: &RigidSolver, bodies: &Bodies<'_>) -> f64 {
    let held =
        pair.into_iter().filter(|&slot| bodies[slot].is_in_rigid_island() && bodies.restitution(pair) == 1.0);
    let substeps =
        held.map(|slot| rigid.islands[bodies[slot].island()].substeps).fold(LINK_SUBSTEPS, u32::max);
    bodies.duration * f64::from(LINK_SUBSTEPS) / f64::from(substeps)
}

fn encounter(
    event: &Event,
    approach: Approach,
    normal: DVec2,
    chatter: Chatter,
    rigid: &RigidSolver,
    context: &Context<'_, '_>,
) -> Encounter {
    let (pair, bodies, is_contact) = (event.pair, &context.bodies, event.kind == EventKind::CONTACT);
    let [a, b] = pair.map(|slot| &bodies[slot]);
    let is_hemmed_in = bodies.is_inside_pile(pair) && bodies.is_hemmed_in(pair, Octant::of(normal));
    let knock_speed = if is_hemmed_in {
        bodies.knock_speed(bodies.gravity_of(pair).length(), bodies.size(pair))
    } else {
        0.0
    };
    Encounter {
        approach,
        chatter,
        restitution: bodies.restitution(pair),
        size: bodies.size(pair),
        duration: time_to_outlast(pair, rigid, bodies),
        knock_speed,
        can_reflect: is_contact && bodies.is_lossless(pair),
        is_sticky: is_contact && context.sticks(pair),
        is_driven: bodies.is_driven(pair),
        // A ball that a bend presses on is held exactly, and need not bounce round it.
        are_both_free: (a.regime(), b.regime()) == (Regime::Free, Regime::Free)
            && (!bodies.has_track(pair) || (a.flags & b.flags).contains(Flags::CORNERED)),
        is_in_rigid_island: a.is_in_rigid_island() || b.is_in_rigid_island(),
    }
}

/// Holds or stops a pair whose impulses have been applied, if its response says so.
fn follow_up(
    impact: &PairImpact,
    points: &[ImpactPoint],
    time: f64,
    rigid: &mut RigidSolver,
    context: &mut Context<'_, '_>,
    queue: &mut EventQueue,
) {
    let (pair, approach) = (impact.event.pair, impact.approach);
    let duration = time_to_outlast(pair, rigid, &context.bodies);
    // It rises so that the same impact cannot recur.
    let impact_speed = |before: f64, bodies: &Bodies<'_>| {
        let pressing = approach.acceleration.max(approach.gravity);
        rest_speed(bodies.restitution(pair), pressing, duration).max(2.0 * approach.speed.max(before))
    };
    match (impact.response, impact.event.kind.limit()) {
        (Response::Rest, Some((place, part))) => {
            let bodies = &context.bodies;
            context.links.caches[place].taut[part] = true;
            let island = bodies[bodies.movable_of(pair)].island();
            let speed =
                rigid.islands[island].hold_limit((place, part), |before| impact_speed(before, bodies));
            if bodies.is_piled(pair) {
                rigid.limit_sinking(pair, time, speed, bodies, queue);
            } else {
                rigid.open(island, time, context);
            }
        }
        (Response::Rest | Response::Reflect, None) => {
            for run in points.chunk_by(|a, b| a.pieces == b.pieces) {
                let index = context.contacts.find_or_add(pair, run[0].pieces);
                if !has_threshold(pair, &context.bodies) {
                    let contact = &mut context.contacts.all[index];
                    contact.set_impact_speed(impact_speed(contact.impact_speed(), &context.bodies));
                }
                resting::hold(index, impact.response == Response::Reflect, time, rigid, context, queue);
            }
        }
        (Response::Stop, _) => {
            pair.into_iter().for_each(|slot| context.bodies.stop(slot, time, context.accounts))
        }
        (Response::Bounce, None) if !context.bodies.is_piled(pair) => join_heap(impact, points, context),
        _ => {}
    }
}

/// After an impact on a soft heap whose rebound is below its threshold, both bodies are part of that heap.
fn join_heap(
    impact: &PairImpact,
    points: &[ImpactPoint],
    Context { bodies, contacts, .. }: &mut Context<'_, '_>,
) {
    let (pair, rebound) = (impact.event.pair, bodies.restitution(impact.event.pair) * impact.approach.speed);
    let is_pile =
        |slot: &Slot| bodies[*slot].is_movable() && rebound < f64::from(bodies[*slot].restitution_threshold);
    if !pair.iter().any(is_pile) || bodies.is_lossless(pair) {
        return;
    }
    for slot in pair {
        if bodies[slot].restitution_threshold == 0.0 && rebound == 0.0 && !bodies[slot].is_in_rigid_island() {
            bodies[slot].restitution_threshold = bodies.threshold_in_heap(slot);
        }
    }
    if bodies.restitution_threshold(pair) > 0.0 {
        let index = contacts.find_or_add(pair, points[0].pieces);
        (contacts.all[index].is_kept, contacts.all[index].cached.is_soft) = (true, true);
    }
}

/// Whether a heap's restitution threshold ends the pair's impacts. It lets bodies sink in less than a raised
/// impact speed would, and never through a fixed body; but a kinematic one would hammer on for ever.
fn has_threshold(pair: Pair, bodies: &Bodies<'_>) -> bool {
    heap_threshold(pair, bodies) > 0.0
        && pair.iter().all(|&slot| bodies[slot].is_movable() || bodies[slot].path.is_still())
}
