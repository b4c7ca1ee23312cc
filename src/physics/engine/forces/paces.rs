//! The time scale of each law that acts from outside, as the pace that it asks of the slices.

use std::f64::consts::TAU;

use glam::DVec2;

use super::laws::applied::{self, Span};
use super::laws::damping::Damping;
use super::laws::{buoyancy, drag, gravity, magnetic};
use super::sample::Sample;
use crate::geometry::BoundingBox;
use crate::physics::engine::cache::{CachedContact, LinkCache};
use crate::physics::engine::error_control::{LEAST_CUTS, Pace, STABLE, SWING, TURN};
use crate::physics::engine::slots::{WALLS, place_of, slot_of};
use crate::physics::key::Keys;
use crate::physics::model::Model;
use crate::physics::tolerances::SLOP;
use crate::physics::{Body, Force, Link, Motion, Settings};

/// Of damping, drag, the magnetic field and water, on a body from its `start` for `duration` s. If it `is_held` by a
/// contact or a link, that cancels its other forces.
pub fn of_body(body: &Body, start: &Sample, is_held: bool, duration: f64, settings: &Settings) -> Pace {
    let pushed =
        gravity::acceleration(body, settings) + (start.fields.sum() + start.applied).acceleration(body);
    // At the end of its swing a held body stands still, and yet one long slice in a magnetic field would delay it.
    let urge = pushed.velocity.length();
    let (pushed, reach) = (if is_held { Motion::default() } else { pushed }, body.reach());
    let (speed, push) = (body.velocity.length(), pushed.velocity.length());

    let damping = Damping::of(body, settings) + Damping::on_finite_parts(start.fields.buoyancy.damping, body);
    let drag = drag::per_mass(body, settings);
    let braking = damping.linear + drag * speed;
    let net = (pushed.velocity - braking * body.velocity).length();
    let net_spin = (pushed.spin - damping.angular * body.spin).abs() * reach;
    let circling = magnetic::turning_rate(body, settings).abs();
    let pace = Pace::if_it_shows(braking + (drag * net).sqrt(), SWING, net, reach)
        .max(Pace::if_it_shows(damping.angular, SWING, net_spin, reach))
        .max(Pace::if_it_shows(circling, TURN, circling * speed + urge, reach));

    let range = reach + duration * (speed + duration * push);
    if !settings.water().is_some_and(|water| (body.position.y - water.level).abs() < range) {
        return pace;
    }
    let bobbing = buoyancy::frequency(body, settings);
    let swing = push + reach * pushed.spin.abs() + bobbing * (speed + reach * body.spin.abs());
    // The frequency is that of the body's widest waterline, so the true one is lower.
    pace.max(Pace::if_it_shows(bobbing, 2.0 * SWING, swing, reach)).max(Pace::of(bobbing, 0.5 * STABLE))
}

/// Of an applied force on `body`, which oscillates or turns with it.
pub fn of_force(force: &Force, body: &Body, span: Span, keys: Keys) -> Pace {
    if applied::acts_within(force, span, keys).is_none() {
        return Pace::default();
    }
    let (size, reach) = (force.force.length(), body.reach());
    let turning = size * force.on.at.length() / body.inertia();
    let swinging = match force.turns {
        true if size > 0.0 => body.spin.abs(),
        false if turning > 0.0 => body.spin.abs() + turning.sqrt(),
        _ => 0.0,
    };
    let acceleration = size / body.mass() + reach * (turning + force.torque.abs() / body.inertia());
    Pace::if_it_shows(TAU * force.frequency + swinging, SWING, acceleration, reach)
}

/// Slices shorten as an oscillating force brings a contact of its body near the limit of static friction, so that it
/// lets go at about the true instant.
pub fn of_breakaway(model: &Model, contacts: &[CachedContact], span: Span) -> Pace {
    let (bodies, settings, mut pace) = (model.bodies.items(), &model.settings, Pace::default());

    for (place, force) in applied::with_places(model).filter(|(_, force)| oscillates(force, span, model.keys))
    {
        let growth =
            TAU * force.frequency * (force.force.length() + force.torque.abs() / bodies[place].reach());
        for contact in contacts.iter().filter(|contact| contact.pair.contains(&slot_of(place))) {
            let (own, other) = (
                &bodies[place_of(contact.pair[1])],
                (contact.pair[0] >= WALLS).then(|| &bodies[place_of(contact.pair[0])]),
            );
            let sticking = settings.pair_static_friction(own, other);
            let margin = sticking * contact.normal_load()
                - (contact.loads[0].friction + contact.loads[1].friction).abs();
            if sticking > settings.pair_friction(own, other) {
                // The loads are those of half a slice ago.
                pace = pace.max(Pace::of(growth / margin.abs(), 0.5));
            }
        }
    }
    pace.min(Pace::of(f64::from(LEAST_CUTS) / settings.longest_slice(), 1.0))
}

/// So that the line between the ends of a wound rope or a gear turns too little in a slice to lose count of its turns.
pub fn of_windings(model: &Model) -> Pace {
    let turning = |link: &Link| {
        let [a, b] = [link.a, link.b].map(|end| {
            end.body.and_then(|id| model.bodies.get(id.0)).map_or([end.at, DVec2::ZERO], |body| {
                let arm = DVec2::from_angle(body.angle).rotate(end.at);
                [body.position + arm, body.velocity + body.spin * arm.perp()]
            })
        });
        let reach = [link.a, link.b]
            .iter()
            .filter_map(|end| model.bodies.get(end.body?.0))
            .map(Body::reach)
            .sum::<f64>();
        (b[0] - a[0]).perp_dot(b[1] - a[1]).abs() / (a[0].distance_squared(b[0]) + (SLOP * reach).powi(2))
    };
    Pace::of(
        model.links.items().iter().filter(|link| link.counts_turns()).map(turning).fold(0.0, f64::max),
        STABLE,
    )
}

/// So that no body gets far round a loop of the track at `place` in the next `duration` s, and loses its stretch.
pub fn of_overpasses(model: &Model, place: usize, duration: f64) -> Pace {
    let (bodies, track) = (model.bodies.items(), &model.bodies.items()[place]);
    let Some(overpasses) = track.shape().as_track().and_then(|track| track.overpasses.as_ref()) else {
        return Pace::default();
    };
    let bounds = track.bounding_box();
    let speed = |body: &Body| {
        let speed = body.velocity.distance(track.velocity);
        let way = BoundingBox::new(body.position, body.position).grown(body.reach() + duration * speed);
        if body.mass().is_finite() && way.overlaps(&bounds) { speed } else { 0.0 }
    };
    Pace::of(TAU * bodies.iter().map(speed).fold(0.0, f64::max) / overpasses.shortest_loop(), 0.5 * STABLE)
}

/// Slices shorten as an oscillating force brings a link of its body near its strength, so that it breaks at about the
/// true instant.
pub fn of_breaking(model: &Model, caches: &[LinkCache], span: Span) -> Pace {
    let mut pace = Pace::default();
    for force in model.forces.items().iter().filter(|force| oscillates(force, span, model.keys)) {
        let held = model
            .links
            .items()
            .iter()
            .zip(caches)
            .filter(|(link, _)| force.on.body.is_some_and(|id| link.holds(id)));
        for margin in held
            .filter_map(|(link, cache)| Some(link.strength? - libm::hypot(cache.forces[0], cache.forces[1])))
        {
            pace = pace.max(Pace::of(TAU * force.frequency * force.force.length() / margin.abs(), 0.25));
        }
    }
    pace.min(Pace::of(f64::from(LEAST_CUTS) / model.settings.longest_slice(), 1.0))
}

fn oscillates(force: &Force, span: Span, keys: Keys) -> bool {
    force.frequency > 0.0 && applied::acts_within(force, span, keys).is_some()
}
