//! The event loop: takes the earliest event, resolves it, and searches the changed paths for more.
//!
//! All impacts of one instant make a round. Those of a round that share a body or a rigid island are
//! solved together, and what they set off is only searched for when the round is over. That keeps a
//! symmetric scene symmetric, and sends an impact down a row of touching balls one by one.

use super::reflection::{self, Reflector};
use super::resolve::{Resolver, bounce_discs};
use crate::physics::engine::bodies::{Bodies, SolverBody};
use crate::physics::engine::collision::BroadPhase;
use crate::physics::engine::context::Context;
use crate::physics::engine::events::{Event, EventKind, EventQueue};
use crate::physics::engine::rigid::RigidSolver;
use crate::physics::engine::slots::Slot;
use crate::physics::engine::support::union_find::UnionFind;

/// When work runs short, bodies with this many impacts are stopped first, to spare the others.
const RUNAWAY_IMPACTS: u16 = 1000;

/// What the event loop calls back into.
pub struct Parts<'p, 's, 'a> {
    pub context: &'p mut Context<'s, 'a>,
    pub rigid: &'p mut RigidSolver,
    pub broad_phase: &'p mut BroadPhase,
    pub queue: &'p mut EventQueue,
}

#[derive(Debug, Default)]
pub struct EventLoop {
    round: Vec<Event>,
    sets: UnionFind,
    resolver: Resolver,
    reflector: Reflector,
}

impl EventLoop {
    /// Takes the events of the slice. Returns whether work ran out, which ends the slice early if the
    /// runaways are not to blame.
    pub fn run(&mut self, mut parts: Parts<'_, '_, '_>) -> bool {
        let (duration, mut ran_out) = (parts.context.bodies.duration, false);
        self.resolver.begin_slice();
        parts.broad_phase.search_near_pairs(&parts.context.bodies, parts.context.contacts, parts.queue);
        parts.search_rerouted();
        reflection::schedule(0.0, parts.context, parts.queue);
        // If that search was cut short, no time is safe.
        let last = if parts.context.accounts.work.is_spent() { -1.0 } else { duration };
        while let Some(event) = parts.queue.pop_if(|event| event.time <= last) {
            if parts.context.accounts.work.is_half_spent() && !std::mem::replace(&mut ran_out, true) {
                stop_runaways(event.time, parts.context);
                parts.queue.push(event);
            } else if parts.context.accounts.work.is_spent() {
                parts.context.bodies.end = event.time;
                break;
            } else if !self.take(event, &mut parts) {
                continue;
            }
            parts.rigid.resume(parts.context, parts.queue);
            parts.search_rerouted();
            if parts.context.accounts.work.is_spent() {
                // The search was cut short, so no later time is safe.
                (parts.context.bodies.end, ran_out) = (event.time, true);
                break;
            }
            parts.queue.prune(|event| !event.kind.is_impact() || is_current(event, &parts.context.bodies));
        }
        if parts.context.accounts.work.is_spent() && !ran_out {
            (parts.context.bodies.end, ran_out) = (0.0, true);
        }
        parts.context.accounts.report_jam_if(ran_out);
        ran_out
    }

    /// Returns false if the event is void.
    #[inline]
    fn take(&mut self, event: Event, parts: &mut Parts<'_, '_, '_>) -> bool {
        match event.kind {
            EventKind::SUBSTEP if parts.rigid.islands[event.pair[0]].version != event.versions[0] => {
                return false;
            }
            EventKind::SUBSTEP => parts.rigid.open(event.pair[0], event.time, parts.context),
            EventKind::REFLECTION => {
                self.reflector.reflect(event.time, parts.rigid, parts.context);
                reflection::schedule(event.time, parts.context, parts.queue);
            }
            _ if !is_current(&event, &parts.context.bodies) => return false,
            _ => {
                parts.broad_phase.fetch_ahead(&parts.context.bodies, parts.queue);
                self.gather_round(event, &parts.context.bodies, parts.queue);
                self.resolve_round(parts);
            }
        }
        true
    }

    #[inline]
    fn gather_round(&mut self, first: Event, bodies: &Bodies<'_>, queue: &mut EventQueue) {
        self.round.clear();
        self.round.push(first);
        let is_due = |event: &Event| {
            let delay = (event.time - first.time) as f32;
            delay <= first.instant
                && event.kind.is_impact()
                && (delay <= event.instant || !is_current(event, bodies))
        };
        while let Some(event) = queue.pop_if(is_due) {
            self.round.extend(Some(event).filter(|event| is_current(event, bodies)));
        }
    }

    fn resolve_round(&mut self, parts: &mut Parts<'_, '_, '_>) {
        if let [event] = self.round[..] {
            return parts.resolve(&self.round, event.time, &mut self.resolver);
        }
        let bodies = &parts.context.bodies;
        let representative = |slot: Slot| parts.rigid.islands.representative(slot, bodies);
        self.sets.clear(bodies.slot_count());
        for event in &self.round {
            if let [Some(a), Some(b)] = event.pair.map(representative) {
                self.sets.join(a, b);
            }
        }
        // The versions have been checked, so their place can hold the event's set.
        for event in &mut self.round {
            let slot = representative(bodies.movable_of(event.pair)).unwrap_or(event.pair[1]);
            event.versions = [self.sets.root(slot); 2];
        }
        self.round.sort_unstable_by_key(|event| (event.versions[0], event.pair, event.kind));
        self.round.dedup_by_key(|event| (event.pair, event.kind));
        for together in self.round.chunk_by(|a, b| a.versions == b.versions) {
            let time = together.iter().map(|event| event.time).fold(parts.context.bodies.duration, f64::min);
            parts.resolve(together, time, &mut self.resolver);
        }
    }
}

impl Parts<'_, '_, '_> {
    /// Resolves events that happen at `time` and belong together.
    #[inline]
    fn resolve(&mut self, events: &[Event], time: f64, resolver: &mut Resolver) {
        let context = &mut *self.context;
        for slot in events.iter().flat_map(|event| event.pair) {
            if context.bodies[slot].is_movable() {
                self.rigid.interrupt(slot, time, context);
                context.bodies[slot].impacts = context.bodies[slot].impacts.saturating_add(1);
            }
        }
        let is_done = matches!(events, [event] if bounce_discs(event.pair, time, &mut context.bodies, context.accounts));
        if !is_done {
            resolver.resolve(events, time, self.rigid, context, self.queue);
        }
        events.iter().flat_map(|event| event.pair).for_each(|slot| context.bodies.update_damping(slot));
    }

    #[inline]
    fn search_rerouted(&mut self) {
        let Context { bodies, contacts, accounts, .. } = self.context;
        let duration = bodies.duration;
        let path_end = |body: &SolverBody| self.rigid.path_end(body, duration);
        self.broad_phase.search_rerouted(bodies, contacts, path_end, self.queue, &mut accounts.work);
    }
}

/// Whether both bodies are still on the paths for which an impact was found.
#[inline]
fn is_current(event: &Event, bodies: &Bodies<'_>) -> bool {
    event.versions == event.pair.map(|slot| bodies[slot].version)
}

fn stop_runaways(time: f64, context: &mut Context<'_, '_>) {
    for slot in context.bodies.body_slots() {
        if context.bodies[slot].impacts >= RUNAWAY_IMPACTS {
            context.bodies.stop(slot, time, context.accounts);
        }
    }
}
