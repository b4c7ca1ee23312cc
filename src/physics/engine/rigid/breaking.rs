//! Links that break.
//!
//! A steady force breaks one at the instant that it reaches the link's strength. A blow counts as its impulse spread
//! over a fixed time, and the link passes on only what that allows.

use glam::DVec2;

use super::island::RigidIsland;
use crate::physics::engine::bodies::Bodies;
use crate::physics::engine::constraints::links::Spring;
use crate::physics::engine::constraints::{Bound, Constraint, ConstraintSolver};
use crate::physics::engine::context::Context;
use crate::physics::tolerances::{SAME_INSTANT, SLOP};
use crate::physics::{Break, Link, Motion};

/// That time, in s of the window.
const BLOW_TIME: f64 = 0.01;
/// A force that has risen by more than this share in part of a substep has jumped.
const JUMP: f64 = 0.1;

/// In s.
pub fn blow_time(bodies: &Bodies<'_>) -> f64 {
    BLOW_TIME * bodies.settings.time_scale()
}

/// One row of a link in a solve.
#[derive(Clone, Copy, Debug)]
pub struct Borne {
    pub place: usize,
    pub row: usize,
    /// What it has borne of the same blow before this solve, in N·s.
    pub earlier: f64,
}

impl Borne {
    pub fn at_once(place: usize, row: usize) -> Self {
        Self { place, row, earlier: 0.0 }
    }
}

/// Of links with their loads as shares of their strengths: those that break first. Equals go together, so that a
/// symmetric frame stays so.
fn weakest(loads: &[(usize, f64)]) -> impl Iterator<Item = (usize, f64)> + '_ {
    let greatest = loads.iter().map(|load| load.1).fold(1.0, f64::max);
    loads.iter().copied().filter(move |load| load.1 >= 1.0 && load.1 >= (1.0 - SAME_INSTANT) * greatest)
}

/// Holds each link of a solved blow to what its strength gives in `duration` s, and solves the rest again. Returns
/// the places of those that it has held, which are to break.
pub fn hold_to_strength(
    rows: &mut [Borne],
    duration: f64,
    links: &[Link],
    solver: &mut ConstraintSolver,
) -> Vec<usize> {
    rows.sort_by_key(|borne| borne.place);
    let mut broken = Vec::new();
    loop {
        let load = |parts: &[Borne]| {
            let (place, row) = (parts[0].place, |borne: &Borne| solver.rows[borne.row]);
            let strength = links[place].strength.filter(|_| !broken.contains(&place))?;
            let impulse: DVec2 = parts
                .iter()
                .map(|borne| (borne.earlier + row(borne).impulse) * row(borne).jacobian.direction)
                .sum();
            Some((place, impulse.length() / (strength * duration)))
        };
        let (loads, count): (Vec<_>, _) =
            (rows.chunk_by(|a, b| a.place == b.place).filter_map(load).collect(), broken.len());
        for (place, load) in weakest(&loads) {
            for &Borne { row, earlier, .. } in rows.iter().filter(|borne| borne.place == place) {
                solver.hold(row, (earlier + solver.rows[row].impulse) / load - earlier);
            }
            broken.push(place);
        }
        if broken.len() == count {
            return broken;
        }
        solver.solve();
    }
}

/// The same for the second half of a substep of `elapsed` s, with what the first has borne.
pub fn hold_substep(
    island: &RigidIsland,
    elapsed: f64,
    solver: &mut ConstraintSolver,
    links: &[Link],
    bodies: &Bodies<'_>,
) -> Vec<usize> {
    let borne = |link: &Constraint| {
        Some(Borne {
            place: link.link()?,
            row: link.row? as usize,
            earlier: island.share * link.first_half[0].impulse,
        })
    };
    let mut rows: Vec<Borne> = island.link_constraints().iter().filter_map(borne).collect();
    hold_to_strength(&mut rows, elapsed.max(blow_time(bodies)), links, solver)
}

/// Looks at a solved first half. Breaks the links that cannot bear its start, and returns whether there were any.
/// Otherwise it ends the substep where the first one will reach its strength.
pub fn break_overloaded(
    island: &mut RigidIsland,
    solver: &ConstraintSolver,
    context: &mut Context<'_, '_>,
) -> bool {
    let (links, span, mut loads, mut left) = (&context.links, island.span, Vec::new(), f64::INFINITY);
    let stops_something = island.constraints.iter().any(|constraint| {
        let half = &constraint.first_half[0];
        constraint.bound == Bound::Unilateral
            && half.impulse > 0.0
            && -half.first_rate > JUMP * half.change.abs()
    });
    for parts in island.link_constraints().chunk_by(|a, b| a.link() == b.link()) {
        let Some((place, strength)) =
            parts[0].link().and_then(|place| Some((place, links.all()[place].strength?)))
        else {
            continue;
        };
        let (mut impulse, mut before) = (DVec2::ZERO, DVec2::ZERO);
        for (part, force) in parts.iter().zip(links.caches[place].forces) {
            let direction = part.row.map_or(DVec2::ZERO, |row| solver.rows[row as usize].jacobian.direction);
            (impulse, before) =
                (impulse + part.first_half[0].impulse * direction, before + force * direction);
        }
        let (now, before) = (2.0 * impulse.length() / span, before.length());
        if stops_something || (island.is_pile && before > 0.0) {
            // Only what both halves bear is a steady force.
            loads.push((
                place,
                now.min(before).max(impulse.length() / blow_time(&context.bodies).max(0.5 * span)) / strength,
            ));
            continue;
        }
        // Each half tells the force a third of the substep from where the two meet.
        let is_rising = now > before && before > (1.0 - JUMP) * now;
        match span / 3.0 * (2.0 * (strength - before) / (now - before) - 1.0) {
            time if is_rising && time > SLOP * span => left = left.min(time),
            _ => loads.push((place, now / strength)),
        }
    }
    for spring in island.springs.iter().filter(|spring| !spring.twists()) {
        let Some(strength) = links.all()[spring.place as usize].strength else { continue };
        let [a, b] = context
            .bodies
            .paths(spring.slots, island.start)
            .map(|path| Motion { velocity: path.velocity, spin: path.spin });
        let (force, growth) = (
            spring.now.tension.abs(),
            spring.law.stiffness * spring.now.jacobian.rate(a, b) * spring.now.tension.signum(),
        );
        match (strength - force) / growth {
            time if growth > 0.0 && time > SLOP * span => left = left.min(time),
            _ if growth > 0.0 => loads.push((spring.place as usize, (force / strength).max(1.0))),
            _ => loads.push((spring.place as usize, force / strength)),
        }
    }
    island.until = island.until.min(island.start + left);
    weakest(&loads).map(|(place, _)| remove(island, place, context)).count() > 0
}

/// Takes the link at `place` out of its open island, for the world to lose at the end of the slice.
pub fn remove(
    island: &mut RigidIsland,
    place: usize,
    Context { bodies, links, accounts, .. }: &mut Context<'_, '_>,
) {
    let energy_lost =
        island.springs.iter().find(|spring| spring.place as usize == place).map_or(0.0, Spring::energy);
    island.remove_link(place);
    accounts.ledger.lose_in_breaking(energy_lost);
    let (link, id) = (links.all()[place], links.id(place));
    let [a, b] = bodies.paths(bodies.link_slots(&link), island.start).map(|path| path.pose());
    let (time, ends) =
        (accounts.record.clock_at(island.start), [a.to_world(link.a.at), b.to_world(link.b.at)]);
    accounts.record.breaks.push(Break { time, id, link, ends, energy_lost });
}
