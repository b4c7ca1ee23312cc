//! Turns the log of a step into the mean force of each kind and source on each body.

use glam::DVec2;

use super::force_log::{Entry, ForceLog, Origin};
use crate::geometry::Convex;
use crate::physics::engine::bodies::{Bodies, BodyBuffers};
use crate::physics::engine::cache::{SPRING_PART, SolverCache};
use crate::physics::engine::collision::resultant;
use crate::physics::engine::constraints::links::{Spring, add_constraints};
use crate::physics::engine::constraints::{Frame, Jacobian};
use crate::physics::engine::forces::{AppliedLoads, Wrench};
use crate::physics::engine::slots::{WALLS, pair_of, place_of};
use crate::physics::engine::state::SolverState;
use crate::physics::model::Model;
use crate::physics::{ActingForce, Body, BodyId, ForceId, ForceKind, ForceSource, LinkId, LinkKind};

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
        let sums: Vec<Entry> = own.chunk_by(|a, b| key(a) == key(b)).map(sum_of).collect();
        let whole: f64 = sums
            .iter()
            .map(|sum| sum.impulse.force.abs().element_sum() + sum.impulse.torque.abs() / body.reach())
            .sum();
        for sum in &sums {
            let Wrench { force, torque } = without_rounding(sum, whole, body.reach());
            if force == DVec2::ZERO && torque == 0.0 {
                continue;
            }
            let (limit, is_slipping) = friction_limit(sum, &sums, body, model).unzip();
            forces.push(ActingForce {
                body: BodyId(id),
                kind: sum.kind,
                source: source_of(sum.origin, model),
                force: rate * force + 0.0,
                point: point_of(sum, BodyId(id), body, model),
                torque: rate * torque + 0.0,
                limit,
                is_slipping: is_slipping == Some(true),
            });
        }
    }
    forces
}

/// Several impulses as one, which acts where they do on the mean.
fn sum_of(entries: &[Entry]) -> Entry {
    let weight = |entry: &Entry| entry.impulse.force.length();
    let moment: DVec2 = entries.iter().map(|entry| weight(entry) * entry.arm).sum();
    let arm = moment / entries.iter().map(weight).sum::<f64>().max(f64::MIN_POSITIVE);
    Entry {
        impulse: entries.iter().fold(Wrench::default(), |sum, entry| sum + entry.impulse),
        arm,
        ..entries[0]
    }
}

/// Where one of a body's sums acts, in m.
fn point_of(sum: &Entry, id: BodyId, body: &Body, model: &Model) -> DVec2 {
    let Wrench { force, torque } = sum.impulse;
    let nearest = Some(-torque * force.perp() / force.length_squared())
        .filter(|arm| arm.length() <= 2.0 * body.reach());
    match sum.origin {
        Origin::Slot(_) => body.position + sum.arm,
        Origin::Force(place) => body.pose().to_world(model.forces.items()[place].on.at),
        Origin::Link(place) if !matches!(model.links.items()[place].kind, LinkKind::Gear { .. }) => {
            let link = &model.links.items()[place];
            // A rail pushes where its rider is.
            let side = usize::from(link.b.body == Some(id) && !matches!(link.kind, LinkKind::Slider { .. }));
            let poses = model.end_poses(link);
            poses[side].to_world([link.a, link.b][side].at) + link.tangent(poses).arms[side]
        }
        _ => body.position + nearest.unwrap_or_default(),
    }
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
            let bodies =
                contact.pair.map(|slot| (slot >= WALLS).then(|| &model.bodies.items()[place_of(slot)]));
            let arms = bodies.map(|body| found.point - body.map_or(DVec2::ZERO, Body::position));
            log.add_touch(contact.pair, ForceKind::Normal, arms, impulse - along);
            log.add_touch(contact.pair, ForceKind::Friction, arms, along);
            let radius = bodies
                .into_iter()
                .zip(contact.pieces)
                .filter_map(|(body, piece)| {
                    Some(
                        body?.shape().part(piece).filter(|part| !matches!(part, Convex::Track(..)))?.radius(),
                    )
                })
                .filter(|&radius| radius > 0.0)
                .reduce(f64::min);
            let rolling = log.duration * f64::from(contact.loads[0].rolling + contact.loads[1].rolling);
            log.add_rolling(contact.pair, Jacobian::angular(radius.unwrap_or(0.0)).wrenches(rolling));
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
        let mut parts = Vec::new();
        let law = add_constraints(place, link, &bodies, &mut parts);
        for (constraint, force) in parts.iter().zip(cache.forces) {
            let mut frames = constraint.slots.map(|slot| Frame::of(&bodies[slot].path));
            let jacobian = constraint.evaluate(&mut frames, [0, 1]).jacobian;
            log.add_link(place, constraint.slots, jacobian.wrenches(duration * force));
        }
        if let Some(spring) = law.elasticity.map(|law| Spring::of(place, link, law, &bodies)) {
            let (_, jacobian) =
                spring.measure(&mut spring.slots.map(|slot| Frame::of(&bodies[slot].path)), [0, 1]);
            log.add_link(place, spring.slots, jacobian.wrenches(-duration * cache.forces[SPRING_PART]));
        }
    }
}

fn source_of(origin: Origin, model: &Model) -> Option<ForceSource> {
    Some(match origin {
        Origin::None => return None,
        Origin::Slot(..WALLS) => ForceSource::Wall,
        Origin::Slot(slot) => ForceSource::Body(BodyId(model.bodies.ids()[place_of(slot)])),
        Origin::Link(place) => ForceSource::Link(LinkId(model.links.ids()[place])),
        Origin::Broken(id) => ForceSource::Link(LinkId(id)),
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
        [sum, &sums[across.ok()?]].map(|sum| settings.step_frequency() * sum.impulse.force.length());
    let [sliding, sticking] =
        [settings.pair_friction(body, other), settings.pair_static_friction(body, other)]
            .map(|mu| mu * normal);
    Some(if (friction - sliding).abs() <= ON_BOUND * sliding {
        (sliding, true)
    } else {
        (sticking, friction >= (1.0 - ON_BOUND) * sticking)
    })
}

/// A sum's impulse, less a reaction that is lost in the rounding of a `whole` of so many N·s on a body of `reach` m.
fn without_rounding(sum: &Entry, whole: f64, reach: f64) -> Wrench {
    use ForceKind::{Damping, Drag, Friction, Impact, Link, Magnetic, Normal};
    let (Wrench { force, torque }, least) = (sum.impulse, ROUNDING * whole);
    let is_lost = matches!(sum.kind, Normal | Friction | Impact | Link | Damping | Drag | Magnetic)
        && force.abs().element_sum() <= least;
    Wrench {
        force: if is_lost { DVec2::ZERO } else { force },
        torque: if torque.abs() <= least * reach { 0.0 } else { torque },
    }
}
