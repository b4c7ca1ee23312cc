//! Turns the log of a step into the mean force of each kind and source on each body.

use glam::DVec2;

use super::force_log::{Entry, ForceLog, Origin};
use crate::physics::engine::bodies::{Bodies, BodyBuffers};
use crate::physics::engine::cache::SolverCache;
use crate::physics::engine::collision::resultant;
use crate::physics::engine::constraints::Frame;
use crate::physics::engine::constraints::links::{constraints_of, law_of};
use crate::physics::engine::forces::AppliedLoads;
use crate::physics::engine::slots::{Slot, WALLS, pair_of, place_of};
use crate::physics::engine::state::SolverState;
use crate::physics::model::Model;
use crate::physics::{ActingForce, Body, BodyId, ForceId, ForceKind, ForceSource, LinkId};

/// Friction within this share of a bound is on it.
const ON_BOUND: f64 = 1e-3;
/// A force below this share of all that acts on its body is rounding.
const ROUNDING: f64 = 1e-11;

pub fn acting_forces(log: &ForceLog, model: &Model, state: &SolverState) -> Vec<ActingForce> {
    let (mut log, rate) = (log.clone(), model.settings.step_frequency());
    add_sleepers(&mut log, model, state);
    let key = |entry: &Entry| (entry.slot, entry.kind, entry.origin);
    log.entries.sort_by_key(key);
    let (mut forces, mut rest) = (Vec::new(), &log.entries[..]);
    for ((slot, &id), body) in (WALLS..).zip(model.bodies.ids()).zip(model.bodies.items()) {
        let (own, later) = rest.split_at(rest.partition_point(|entry| entry.slot == slot));
        rest = later;
        if body.mass().is_infinite() {
            continue;
        }
        let sums: Vec<Entry> = (own.chunk_by(|a, b| key(a) == key(b)))
            .map(|run| Entry { impulse: run.iter().map(|entry| entry.impulse).sum(), ..run[0] })
            .collect();
        let whole: f64 = sums.iter().map(|sum| sum.impulse.abs().element_sum()).sum();
        for sum in sums.iter().filter(|sum| !is_rounding(sum, whole)) {
            let (limit, is_slipping) = friction_limit(sum, &sums, body, model).unzip();
            forces.push(ActingForce {
                body: BodyId(id),
                kind: sum.kind,
                source: source_of(sum.origin, model),
                force: rate * sum.impulse + 0.0,
                limit,
                is_slipping: is_slipping == Some(true),
            });
        }
    }
    forces
}

/// Ends the log of a slice. Sleepers log nothing, and are taken to have borne all through it what they bear now.
pub fn add_sleepers(log: &mut ForceLog, model: &Model, state: &SolverState) {
    add_cached_contacts(log, model, state);
    add_cached_links(log, model, state);
    log.contacts.clear();
    log.links.clear();
}

fn add_cached_contacts(log: &mut ForceLog, model: &Model, state: &SolverState) {
    let mut logged: Vec<_> = log.contacts.iter().map(|&[a, b]| pair_of(a, b)).collect();
    logged.sort_unstable();
    for contact in state.contacts().filter(|contact| logged.binary_search(&contact.pair).is_err()) {
        if let Some(found) = resultant(&contact, model) {
            let (impulse, normal) = (found.force * log.duration, found.normal);
            let has_friction = contact.loads.iter().any(|load| load.friction != 0.0);
            let along = if has_friction { impulse.dot(normal.perp()) * normal.perp() } else { DVec2::ZERO };
            log.add_touch(contact.pair, ForceKind::Normal, impulse - along);
            log.add_touch(contact.pair, ForceKind::Friction, along);
        }
    }
}

fn add_cached_links(log: &mut ForceLog, model: &Model, state: &SolverState) {
    let mut is_logged = vec![false; model.links.items().len()];
    log.links.iter().for_each(|&place| is_logged[place] = true);
    if !is_logged.contains(&false) {
        return;
    }
    let (loads, cache, duration) = (AppliedLoads::default(), SolverCache::default(), log.duration);
    let bodies =
        Bodies::predict(BodyBuffers::default(), &model.bodies, &model.settings, &loads, &cache, duration);
    let links = model.links.items().iter().zip(&state.cache.links).enumerate();
    for (place, (link, cache)) in links.filter(|(place, _)| !is_logged[*place]) {
        for (constraint, force) in constraints_of(place, link, &bodies).zip(cache.forces) {
            let mut frames = constraint.slots.map(|slot| Frame::of(&bodies[slot].path));
            let directions = constraint.evaluate(&mut frames, [0, 1]).jacobian.directions();
            log.add_link(place, constraint.slots, directions, duration * force);
        }
        if law_of(link).elasticity.is_some() {
            let slots = bodies.link_slots(link);
            let end = |slot: Slot, at: DVec2| bodies[slot].path.pose().to_world(at);
            let direction = (end(slots[1], link.b.at) - end(slots[0], link.a.at)).normalize_or_zero();
            log.add_link(place, slots, [direction; 2], -duration * cache.forces[0]);
        }
    }
}

fn source_of(origin: Origin, model: &Model) -> Option<ForceSource> {
    Some(match origin {
        Origin::None => return None,
        Origin::Slot(..WALLS) => ForceSource::Wall,
        Origin::Slot(slot) => ForceSource::Body(BodyId(model.bodies.ids()[place_of(slot)])),
        Origin::Link(place) => ForceSource::Link(LinkId(model.links.ids()[place])),
        Origin::Force(place) => ForceSource::Force(ForceId(model.forces.ids()[place])),
    })
}

/// If `sum`, one of the body's `sums`, is friction: the most that it can be in N, and whether it is that.
fn friction_limit(sum: &Entry, sums: &[Entry], body: &Body, model: &Model) -> Option<(f64, bool)> {
    let (ForceKind::Friction, Origin::Slot(other)) = (sum.kind, sum.origin) else { return None };
    let across = sums.binary_search_by_key(&(ForceKind::Normal, sum.origin), |sum| (sum.kind, sum.origin));
    let (settings, other) =
        (&model.settings, (other >= WALLS).then(|| &model.bodies.items()[place_of(other)]));
    let [friction, normal] =
        [sum, &sums[across.ok()?]].map(|sum| settings.step_frequency() * sum.impulse.length());
    let [sliding, sticking] =
        [settings.pair_friction(body, other), settings.pair_static_friction(body, other)]
            .map(|mu| mu * normal);
    Some(if (friction - sliding).abs() <= ON_BOUND * sliding {
        (sliding, true)
    } else {
        (sticking, friction >= (1.0 - ON_BOUND) * sticking)
    })
}

/// Whether it is a reaction that is lost in the rounding of a `whole` of so many N·s.
fn is_rounding(sum: &Entry, whole: f64) -> bool {
    use ForceKind::{Damping, Drag, Friction, Impact, Link, Magnetic, Normal};
    matches!(sum.kind, Normal | Friction | Impact | Link | Damping | Drag | Magnetic)
        && sum.impulse.abs().element_sum() <= ROUNDING * whole
}
