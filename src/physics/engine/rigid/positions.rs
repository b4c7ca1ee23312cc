//! The first half of a RATTLE substep: the impulses for which the poses at its end satisfy the constraints.

use super::island::RigidIsland;
use super::newton::{self, Outcome};
use super::workspace::Workspace;
use super::{friction, pile};
use crate::physics::Motion;
use crate::physics::engine::bodies::{Bodies, Flags};
use crate::physics::engine::cache::{ContactLoad, LinkCache};
use crate::physics::engine::collision::{
    ContactSet, bounded_load, lasting_friction, rest_speed, slow_points,
};
use crate::physics::engine::constraints::{
    Bound, Constraint, ConstraintSolver, Effort, FirstHalf, Node, Source,
};
use crate::physics::engine::context::Context;
use crate::physics::engine::error_control::{LEAST_CUTS, TURN};
use crate::physics::engine::forces::relaxation;
use crate::physics::engine::kinematics::{accelerate, acceleration_of};
use crate::physics::engine::slots::{WALLS, pair_of};
use crate::physics::tolerances::{LINK_SUBSTEPS, MOST_SLACK, SLOP};

/// Gives an open island's members their paths, until the end of the substep or of a slip.
pub fn solve_to_next_stop(
    island: &mut RigidIsland,
    workspace: &mut Workspace,
    context: &mut Context<'_, '_>,
) -> Outcome {
    let mut outcome = solve(island, f64::INFINITY, workspace, context);
    if outcome == Outcome::Fine && newton::ends_singular(island, workspace) {
        // That leaves the pose in the middle of the next substep.
        outcome = solve(island, 0.5 * island.span, workspace, context);
    }
    while !island.is_pile && !island.contacts.is_empty() {
        let (share, shortest) =
            (friction::first_stop(island, &context.bodies), shortest_for_contacts(&context.bodies));
        if share > 0.5 || (1.0 - SLOP) * island.span <= shortest {
            if share < 1.0 {
                island.until = island.until.min(island.start + share * island.span);
            }
            break;
        }
        outcome = solve(island, shortest.max(0.5 * island.span), workspace, context);
    }
    outcome
}

/// The shortest span, in s, that is solved for because of a slip or a landing.
fn shortest_for_contacts(bodies: &Bodies<'_>) -> f64 {
    bodies.duration / f64::from(LEAST_CUTS)
}

/// The same for a substep of at most `longest` s, whatever slips.
pub fn solve(
    island: &mut RigidIsland,
    mut longest: f64,
    workspace: &mut Workspace,
    context: &mut Context<'_, '_>,
) -> Outcome {
    let Context { bodies, contacts, links, accounts } = context;
    follow_bends(island, bodies, contacts);
    begin_substep(island, bodies.duration);
    accounts
        .work
        .spend(20 * (island.len() + island.constraints.len()) as u64 + 4 * island.springs.len() as u64);

    workspace.load(island, bodies, accounts);
    workspace.evaluate_springs(island, bodies);
    if island.is_pile {
        pile::constrain_contacts(island, bodies, contacts);
    } else {
        longest =
            longest.min(constrain_contacts(island, bodies, contacts).max(shortest_for_contacts(bodies)));
    }
    if !island.close_pairs.is_empty() {
        let pace = workspace.pace_of_close_pairs(island, bodies.duration);
        let (pace, falls_short) =
            pace.within_budget(bodies.duration, island.most_substeps(bodies), island.version);
        (longest, accounts.notices.too_fast) =
            (longest.min(pace.longest()), accounts.notices.too_fast | falls_short);
    }
    shorten_substep(island, longest);
    add_rows(island, workspace, bodies, links.caches);
    if island.is_pile {
        newton::foresee_curves(island, workspace);
    }
    kick(island, workspace, bodies);
    island.effort = if island.is_pile { pile::effort(island, bodies) } else { Effort::Exact };
    if let Effort::Within(tolerance) = island.effort {
        let links = island.constraints[..island.link_count].iter_mut();
        links.for_each(|link| link.tolerance = link.rounding.max(tolerance.enough * island.span));
    }
    workspace.solver.note_rates();
    workspace.warm_start(island, 0.5 * island.span, contacts, links.caches, |_| true);
    let outcome = newton::solve(island, workspace, bodies);
    island.is_independent = island.has_rigid_links() && workspace.solver.is_direct();
    store_paths(island, workspace, bodies);
    outcome
}

/// Shortens the substeps until each point that slides along a track turns only a little in one.
fn follow_bends(island: &mut RigidIsland, bodies: &Bodies<'_>, contacts: &ContactSet) {
    let all = island.contacts.iter().map(|&index| &contacts.all[index as usize].cached);
    for contact in all.filter(|contact| bodies.has_track(contact.pair)) {
        let track = bodies.track_pair(contact.pair, bodies.paths(contact.pair, island.start).each_ref());
        island.substeps =
            island.substeps.max(track.map_or(1, |track| track.substeps(contact.pieces, bodies.duration)));
    }
}

/// Shares what is left of a slice of `duration` s evenly among substeps.
fn begin_substep(island: &mut RigidIsland, duration: f64) {
    let (left, substep) = (duration - island.start, duration / f64::from(island.substeps));
    let count = (left / substep - 1e-6).ceil();
    island.until = if count > 1.0 { island.start + left / count } else { duration };
    // Over a sliver of time, rounding in the poses would make huge forces.
    island.span = (island.until - island.start).max(substep / 16.0);
    (island.version, island.is_open) = (island.version + 1, false);
}

/// Ends the substep after no more than `longest` s.
fn shorten_substep(island: &mut RigidIsland, longest: f64) {
    if longest < (1.0 - SLOP) * island.span {
        (island.span, island.until) = (longest, island.until.min(island.start + longest));
    }
}

/// The earliest time, in s, at which a point can land that is `gap` m away at `speed` m/s under `gravity` m/s².
fn time_of_landing(gap: f64, speed: f64, gravity: f64) -> f64 {
    2.0 * gap / (speed + (speed * speed + 2.0 * gravity * gap).sqrt())
}

/// Makes a constraint of each point of the island's contacts that will arrive slowly. Returns the longest
/// substep, in s, in which no contact turns far and no point lands before the end. A point that has just landed is
/// stopped in the shortest, or it would sink, and lifting it out would give energy.
fn constrain_contacts(island: &mut RigidIsland, bodies: &Bodies<'_>, contacts: &mut ContactSet) -> f64 {
    let mut longest = f64::INFINITY;
    island.constraints.truncate(island.link_count);
    for &index in &island.contacts {
        let contact = &mut contacts.all[index as usize];
        let (pair, pieces) = (contact.cached.pair, contact.cached.pieces);
        contact.is_fully_constrained = false;
        if contact.cached.is_reflected || bodies.is_excluded(pair) {
            continue;
        }
        let ([a, b], convexes) = (bodies.paths(pair, island.start), bodies.convexes(pair, pieces));
        let manifold = bodies.manifold(pair, pieces, [&a, &b]);
        let track = bodies.track_pair(pair, [&a, &b]);
        let (gravity, touch) = (bodies.gravity_of(pair).length(), MOST_SLACK * bodies.size(pair));
        let slow = slow_points(&manifold, [&a, &b], gravity, contact.impact_speed());
        for (point, found) in manifold.points().iter().enumerate() {
            let speed = manifold.closing_speed(found, &a, &b);
            let may_land = if slow[point] {
                speed * island.span > found.gap
            } else {
                // Other forces than its weight may yet bring it in too slowly for an impact.
                speed <= contact.impact_speed() + gravity * island.span
            };
            let is_landing = may_land && found.gap > touch;
            if is_landing {
                longest = longest.min(time_of_landing(found.gap, speed, gravity));
            } else if found.gap <= touch && speed > bodies.noise_speed(pair) {
                longest = 0.0;
            }
            if slow[point] && !is_landing {
                let (source, sides) =
                    (Source::Contact { index, point: point as u8 }, [(convexes[0], &a), (convexes[1], &b)]);
                let mut constraint = Constraint::of_contact(source, pair, sides, &manifold, found, bodies);
                constraint.friction =
                    lasting_friction(pair, &manifold, [&a, &b], SLOP * bodies.duration, bodies);
                if let Some(track) = &track {
                    constraint.lay_on(track, pieces, island.span);
                }
                RigidIsland::add_point(
                    &mut island.constraints,
                    constraint,
                    convexes,
                    &contact.cached.loads[point],
                    bodies,
                );
            } else {
                contact.cached.loads[point] = ContactLoad::default();
            }
        }
        let has_one_point = !pair.iter().all(|&slot| bodies[slot].is(Flags::CORNERED) || slot < WALLS);
        contact.is_fully_constrained = slow[0] && (has_one_point || track.is_some());
        contact.is_kept &= slow != [false; 2];
        if slow != [false; 2] {
            longest = longest.min(TURN / manifold.turning_rate(&a, &b, convexes));
        }
    }
    longest
}

/// Adds a row for each constraint, aimed at no error or at just using up its room. An overlap, or a link that is
/// far off, is kept as it is for the projection to mend. So are links that creep: in line, mending would give energy.
fn add_rows(
    island: &mut RigidIsland,
    workspace: &mut Workspace,
    bodies: &Bodies<'_>,
    caches: &mut [LinkCache],
) {
    let (creep, mut closed_stop) = (island.creep_law(&workspace.solver, bodies), None);
    for constraint in &mut island.constraints {
        let nodes = workspace.nodes(constraint.slots, island.start, bodies);
        let (now, solver) = (constraint.evaluate(&mut workspace.frames, nodes), &mut workspace.solver);
        let (a, b) = (solver.nodes[nodes[0]], solver.nodes[nodes[1]]);
        let rate = now.jacobian.rate(a.motion, b.motion);
        (constraint.row, constraint.goal, constraint.first_half) = (None, now.error, Default::default());
        if constraint.bound == Bound::Unilateral {
            if let Some((place, part)) = constraint.link_part() {
                let cache = &mut caches[place];
                let load = cache.forces[part] * now.jacobian.inverse_mass(&a, &b);
                cache.taut[part] = is_taut(constraint, cache.taut[part], now.error, rate, load, bodies);
                if !cache.taut[part] {
                    cache.forces[part] = 0.0;
                    continue;
                }
                closed_stop = Some((place, now.jacobian)).filter(|_| !constraint.has_room(now.error));
            }
            if now.error > if island.is_pile { constraint.touch } else { constraint.rounding } {
                constraint.goal = 0.0;
            }
        } else if creep.is_none() && !constraint.is_harmful(now.error, bodies) {
            // In ever shorter substeps, mending all of it at once would take ever more speed.
            let share = f64::from(LINK_SUBSTEPS) * island.span / bodies.duration;
            constraint.goal -=
                if now.error.abs() > constraint.touch { share.min(1.0) * now.error } else { now.error };
        }
        if constraint.is_motor() {
            constraint.stall_against(
                closed_stop.filter(|stop| Some(stop.0) == constraint.link()).map(|stop| stop.1),
                now.jacobian,
            );
        }
        let target = constraint.driven_rate().unwrap_or((constraint.goal - now.error) / island.span);
        let row = solver.add_row(nodes, now.jacobian, constraint.bound_over(0.5 * island.span), target);
        constraint.row = Some(row as u32);
        if let Some((law, (place, part))) =
            creep.zip(constraint.link_part()).filter(|_| constraint.can_creep())
        {
            solver.let_creep(row, law, constraint.elongation, caches[place].forces[part], 0.5 * island.span);
        }
        (constraint.first_half[0].first_rate, constraint.first_half[0].mean_rate) = (rate, target);
        if constraint.friction > 0.0 {
            let (tangent, conveyed) = (now.tangent(), bodies.conveying_rate(constraint.slots));
            solver.add_row(nodes, tangent, Bound::Friction(constraint.friction), conveyed);
            constraint.first_half[1].first_rate = tangent.rate(a.motion, b.motion) - conveyed;
        }
    }
}

/// Whether a rope with `slack` m, which changes at `rate` m/s under a `load` in m/s², is at rest on its length.
fn is_taut(rope: &Constraint, was_taut: bool, slack: f64, rate: f64, load: f64, bodies: &Bodies<'_>) -> bool {
    let (pair, duration) = (pair_of(rope.slots[0], rope.slots[1]), bodies.duration);
    let (gravity, restitution) =
        (bodies.gravity_of(pair).length(), if was_taut { bodies.restitution(pair) } else { 1.0 });
    let limit =
        rest_speed(restitution, bounded_load(load, bodies.size(pair), duration).max(gravity), duration);
    let is_held = was_taut && bodies.is_piled(pair) && !bodies.is_lossless(pair);
    let limit = limit.max(if is_held { bodies.knock_speed(gravity, bodies.size(pair)) } else { 0.0 });
    let limit = limit.max(rope.impact_speed).max(1e3 * bodies.least_speed(pair));
    let room = if rope.has_room(slack) { slack } else { 0.0 };
    rate * rate + 2.0 * gravity * room <= limit * limit && room <= limit * duration
}

/// Gives every node the first half kick of all forces but the constraints'.
fn kick(island: &mut RigidIsland, workspace: &mut Workspace, bodies: &mut Bodies<'_>) {
    let nodes = workspace.solver.nodes.iter().zip(&workspace.spring_accelerations);
    for (member, (node, &by_springs)) in island.members.iter_mut().zip(nodes) {
        let mut forces = bodies.forces(member.slot);
        forces.steady += by_springs;
        let free = forces.mean_acceleration(node.motion, island.span);
        accelerate(&mut bodies[member.slot].path, free);
        member.relaxation =
            [forces.damping.linear, forces.damping.angular].map(|damping| relaxation(damping * island.span));
        (member.pose, member.motion, member.free) = (bodies[member.slot].path.pose(), node.motion, free);
        (member.by_springs, member.by_damping) = (by_springs, free - forces.steady);
    }
    for node in &mut workspace.solver.nodes {
        node.motion += 0.5 * island.span * acceleration_of(&bodies[node.slot].path);
    }
    workspace.relax_masses(island);
}

/// Turns the solved half-step velocities into paths, and keeps the impulses for the second half.
fn store_paths(island: &mut RigidIsland, workspace: &Workspace, bodies: &mut Bodies<'_>) {
    let (solver, span) = (&workspace.solver, island.span);
    for (member, node) in island.members.iter_mut().zip(&solver.nodes) {
        let body = &mut bodies[member.slot];
        let free = member.free;
        let found = (2.0 / span) * (node.motion - (body.motion() + 0.5 * span * free));
        member.by_constraints = Some(found).filter(Motion::is_finite).unwrap_or_default();
        let unrelaxed = Motion {
            velocity: member.by_constraints.velocity / member.relaxation[0],
            spin: member.by_constraints.spin / member.relaxation[1],
        };
        member.by_damping += member.by_constraints - unrelaxed;
        (member.jump, member.held) = (Motion::default(), member.by_constraints);
        accelerate(&mut body.path, free + member.held);
        bodies.reroute(member.slot);
    }
    for constraint in &mut island.constraints {
        let (Some(first_row), rows) = (constraint.row, constraint.row_count()) else { continue };
        for (row, half) in (first_row as usize..).zip(&mut constraint.first_half[..rows]) {
            let impulse = solver.rows[row].impulse;
            // A gap that is held, or a link that gives way, changes at its goal's rate, however it curves.
            let is_held = match solver.rows[row].bound {
                Bound::Unilateral => impulse > 0.0,
                bound => bound == Bound::Bilateral && island.creeps,
            };
            let creep_rate = solver.rows[row].creep_rate();
            let mean_rate = if is_held { half.mean_rate - creep_rate } else { solver.rate(row) };
            let [a, b] = solver.rows[row].nodes.map(|node| {
                island.members.get(node).map_or_else(Motion::default, |member| member.by_constraints)
            });
            *half = FirstHalf {
                impulse,
                change: 0.5 * span * solver.rows[row].jacobian.rate(a, b),
                mean_rate,
                creep_rate,
                kinematic_work: first_kinematic_work(solver, row, span, bodies),

                ..*half
            };
        }
    }
}

/// What driven bodies do through a row in the first half of `span` s, in J. By the trapezoid rule that is at their first
/// speed, and the solver has the one halfway.
fn first_kinematic_work(solver: &ConstraintSolver, row: usize, span: f64, bodies: &Bodies<'_>) -> f64 {
    let (work, row) = (solver.kinematic_work(row), &solver.rows[row]);
    if work == 0.0 {
        return work;
    }
    let [a, b] = row.nodes.map(|node| Node {
        motion: 0.5 * span * acceleration_of(&bodies[solver.nodes[node].slot].path),
        ..solver.nodes[node]
    });
    work - row.jacobian.kinematic_work(row.impulse, &a, &b)
}
