//! The second half of a RATTLE substep: the impulses for which the velocities satisfy the constraints.

use super::booking::{book_substep, knock_of, work_along_paths};
use super::island::RigidIsland;
use super::logging::log_substep;
use super::projection::excess;
use super::workspace::{Workspace, pull_of};
use super::{breaking, friction, sudden};
use crate::physics::engine::bodies::{Bodies, Flags, SolverBody};
use crate::physics::engine::cache::{ContactLoad, LinkCache, SPRING_PART};
use crate::physics::engine::collision::ContactSet;
use crate::physics::engine::constraints::{Bound, ConstraintSolver, FirstHalf, Node, Source, Tension};
use crate::physics::engine::context::Context;
use crate::physics::engine::kinematics::displacement_between;
use crate::physics::engine::records::accounts::Accounts;
use crate::physics::tolerances::{FLOWING_SLOP, SEAM, SLOP};

/// Brings the members up to `time`, which may be before the substep's end.
pub fn solve(island: &mut RigidIsland, time: f64, workspace: &mut Workspace, context: &mut Context<'_, '_>) {
    let Context { bodies, contacts, links, accounts } = context;
    let elapsed = time - std::mem::replace(&mut island.start, time);
    for member in &island.members {
        let body = &mut bodies[member.slot];
        accounts.record.leave(member.slot, &body.path, time);
        body.path = body.path.at(time);
        let displacement = displacement_between(member.pose, body.path.pose());
        accounts.ledger.lose_to_damping(-body.work_of(member.by_damping, displacement));
        accounts.record.forces.resist(member.slot, elapsed * member.by_damping);
    }
    if elapsed <= 0.0 && !island.is_sudden {
        return;
    }
    island.share = sudden::share_after(island, elapsed, bodies);
    workspace.load(island, bodies, accounts);
    workspace.knocks.clear();
    if island.slots().any(|slot| bodies[slot].is(Flags::KNOCKED)) {
        workspace.knocks.extend(island.members.iter().map(|member| knock_of(member, elapsed, bodies)));
    }
    kick(island, elapsed, workspace, bodies, links.caches, accounts);
    workspace.relax_masses(island);
    add_rows(island, elapsed, workspace, bodies, contacts);
    workspace.solver.note_rates();
    workspace.warm_start(island, 0.5 * elapsed, contacts, links.caches, |point| {
        island.is_pile || point.is_loaded()
    });
    friction::solve(island, &mut workspace.solver, bodies);
    let broken = if island.can_break {
        breaking::hold_substep(island, elapsed, &mut workspace.solver, links.all(), bodies)
    } else {
        Vec::new()
    };

    if accounts.record.forces.is_on {
        log_substep(island, elapsed, &workspace.solver, bodies, &mut accounts.record.forces);
    }
    let along_paths = work_along_paths(island, elapsed, bodies);
    workspace.store_motions(bodies, accounts);
    book_substep(island, along_paths, workspace, bodies, (contacts, links.caches), &mut accounts.ledger);
    store_forces(island, elapsed, &workspace.solver, context);
    broken.into_iter().for_each(|place| breaking::remove(island, place, context));
}

/// The path assumed the springs' and the constraints' first acceleration throughout. This swaps its
/// second half for the springs' present one, and books the springs by the trapezoid rule.
fn kick(
    island: &mut RigidIsland,
    elapsed: f64,
    workspace: &mut Workspace,
    bodies: &Bodies<'_>,
    caches: &mut [LinkCache],
    accounts: &mut Accounts,
) {
    let book_one_end = |island: &RigidIsland, accounts: &mut Accounts| {
        for spring in &island.springs {
            accounts.ledger.add_by_kinematic(0.5 * elapsed * spring.now.kinematic_power);
            if !spring.twists() {
                accounts.record.tensions[spring.place as usize] +=
                    0.5 * spring.now.tension * elapsed / bodies.duration;
            }
        }
        for pair in &island.close_pairs {
            let [a, b] = pair.slots.map(|slot| Node::of(bodies, slot, island.start));
            accounts.ledger.add_by_kinematic(pull_of(pair).kinematic_work(-0.5 * elapsed, &a, &b));
        }
    };
    book_one_end(island, accounts);
    island.springs.iter_mut().for_each(|spring| spring.before = spring.now);
    island.close_pairs.iter_mut().for_each(|pair| pair.before = pair.now);
    workspace.evaluate_springs(island, bodies);
    book_one_end(island, accounts);
    for spring in &island.springs {
        let (before, now) = (spring.before, spring.now);
        accounts.ledger.lose_to_damping(0.5 * (before.dashpot + now.dashpot) * (now.length - before.length));
        caches[spring.place as usize].forces[SPRING_PART] = now.tension.clamp(-1e300, 1e300);
    }
    let nodes = workspace.solver.nodes.iter_mut().zip(&workspace.spring_accelerations);
    for (member, (node, &by_springs)) in island.members.iter().zip(nodes) {
        node.motion += 0.5 * elapsed * member.relaxed(by_springs - member.by_springs)
            + member.correction(elapsed, island.pushed());
    }
}

/// Adds a row for each constraint that had one in the first half, aimed at no rate at all.
fn add_rows(
    island: &mut RigidIsland,
    elapsed: f64,
    workspace: &mut Workspace,
    bodies: &Bodies<'_>,
    contacts: &ContactSet,
) {
    let creep = island.creep_law(&workspace.solver, bodies);
    island.overlaps = false;
    // While a pile flows, slight overlaps come and go by themselves.
    let is_moving = |body: &SolverBody| {
        (body.path.velocity.length() + body.rim_speed()) * bodies.duration > SEAM * f64::from(body.size)
    };
    let flows = island.is_pile
        && island.slots().any(|slot| bodies[slot].is(Flags::KNOCKED) || is_moving(&bodies[slot]));
    island.slop = if flows { FLOWING_SLOP } else { SLOP };
    for constraint in island.constraints.iter_mut().filter(|constraint| constraint.row.is_some()) {
        let nodes = workspace.nodes(constraint.slots, island.start, bodies);
        let (now, solver) = (constraint.evaluate(&mut workspace.frames, nodes), &mut workspace.solver);
        island.overlaps |= island.is_pile && excess(constraint, now.error, island.slop, bodies) != 0.0;
        let is_about_to_hit = || {
            let Source::Contact { index, .. } = constraint.source else { return false };
            let closing = -now.jacobian.rate(solver.nodes[nodes[0]].motion, solver.nodes[nodes[1]].motion);
            (constraint.first_half[0].impulse == 0.0 || !island.is_sudden)
                && constraint.slots.iter().any(|&slot| bodies[slot].is(Flags::KNOCKED))
                && closing
                    > contacts.all[index as usize].dull_speed()
                        + bodies.gravity_of(constraint.slots).length() * elapsed
        };
        // One that was slowed so as to arrive with the substep's end is not there yet if that has been cut short.
        let is_on_its_way = || match constraint.first_half[0] {
            FirstHalf { impulse: 0.0, .. } => constraint.has_room(now.error),
            FirstHalf { mean_rate, .. } => {
                island.is_pile && mean_rate < 0.0 && now.error > SLOP * bodies.size(constraint.slots)
            }
        };
        // A point that is on its way, or that a blow has just reached, keeps a row that bears nothing.
        let is_open = constraint.bound == Bound::Unilateral && (is_on_its_way() || is_about_to_hit());
        let bound = if is_open { Bound::Within(0.0) } else { constraint.bound_over(0.5 * elapsed) };
        let target = constraint.driven_rate().unwrap_or(0.0);
        let row = solver.add_row(nodes, now.jacobian, bound, target);
        constraint.row = Some(row as u32);
        if let Some(law) = creep.filter(|_| constraint.can_creep()) {
            constraint.elongation += elapsed * constraint.first_half[0].creep_rate;
            let force = 2.0 * constraint.first_half[0].impulse / island.span;
            solver.let_creep(row, law, constraint.elongation, force, 0.5 * elapsed.max(1e-3 * island.span));
        }
        if constraint.friction > 0.0 {
            let tangent = now.tangent();
            solver.add_row(
                nodes,
                tangent,
                Bound::Friction(constraint.friction),
                bodies.conveying_rate(constraint.slots),
            );
        }
    }
}

/// Caches what each constraint bears.
fn store_forces(
    island: &RigidIsland,
    elapsed: f64,
    solver: &ConstraintSolver,
    context: &mut Context<'_, '_>,
) {
    let Context { bodies, contacts, links, accounts } = context;
    for &index in &island.contacts {
        let contact = &mut contacts.all[index as usize];
        contact.is_kept &= contact.cached.is_reflected;
    }
    for constraint in island.constraints.iter().filter(|constraint| constraint.row.is_some()) {
        let (mut forces, mut impulses) = ([0.0; 2], [0.0; 2]);
        for (part, half) in constraint.first_half.iter().enumerate().take(constraint.row_count()) {
            let second = solver.rows[constraint.row.unwrap_or_default() as usize + part].impulse;
            if (half.impulse + second).is_finite() {
                // A sliver of a substep says little about the force.
                forces[part] = if elapsed > 0.25 * island.span {
                    2.0 * second / elapsed
                } else {
                    2.0 * half.impulse / island.span
                };
                impulses[part] = island.share * half.impulse + second;
            }
        }
        match constraint.source {
            Source::Link { place, part } => {
                let reading = constraint.tension;
                let (cache, tension) =
                    (&mut links.caches[place as usize], &mut accounts.record.tensions[place as usize]);
                cache.forces[usize::from(part)] = forces[0];
                cache.elongations[usize::from(part)] = constraint.elongation;
                match (reading, part) {
                    (Tension::Along(sign), 0) => {
                        *tension += f64::from(sign) * (impulses[0] / bodies.duration)
                    }
                    (Tension::Across, 0) => *tension += impulses[0].abs() / bodies.duration,
                    (Tension::Resultant, 1) => {
                        *tension += libm::hypot(cache.forces[0], forces[0]) * elapsed / bodies.duration;
                    }
                    _ => {}
                }
            }
            Source::Rolling { index, point } => {
                contacts.all[index as usize].cached.loads[usize::from(point)].rolling = forces[0] as f32
            }
            Source::Contact { index, point } => {
                let contact = &mut contacts.all[index as usize];
                contact.cached.loads[usize::from(point)] =
                    ContactLoad { normal: forces[0], friction: forces[1], ..ContactLoad::default() };
                contact.is_kept |= forces[0] > 0.0 || constraint.first_half[0].impulse > 0.0;
                if island.is_pile {
                    // Without gravity, a pile has only touch to keep it one.
                    contact.is_kept |=
                        solver.rows[constraint.row.unwrap_or_default() as usize].bound == Bound::Unilateral;
                    contact.impulses = [contact.impulses[0] + impulses[0], contact.impulses[1] + impulses[1]];
                }
            }
        }
    }
}
