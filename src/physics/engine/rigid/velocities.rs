//! The second half of a RATTLE substep: the impulses for which the velocities satisfy the constraints.

use super::island::RigidIsland;
use super::logging::log_substep;
use super::workspace::Workspace;
use crate::physics::Ledger;
use crate::physics::engine::accounts::Accounts;
use crate::physics::engine::bodies::Bodies;
use crate::physics::engine::cache::{ContactLoad, LinkCache};
use crate::physics::engine::constraints::links::{Tension, law_of};
use crate::physics::engine::constraints::{Bound, Constraint, ConstraintSolver, Jacobian, Source};
use crate::physics::engine::context::Context;
use crate::physics::engine::kinematics::displacement_between;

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
    }
    if elapsed <= 0.0 {
        return;
    }
    workspace.load(island, bodies, accounts);
    kick(island, elapsed, workspace, bodies, links.caches, accounts);
    workspace.relax_masses(island);
    add_rows(island, elapsed, workspace, bodies);
    workspace.warm_start(island, 0.5 * elapsed, contacts, links.caches);
    workspace.solver.solve();

    workspace.store_motions(bodies, accounts);
    if accounts.record.forces.is_on {
        log_substep(island, elapsed, &workspace.solver, bodies, &mut accounts.record.forces);
    }
    store_forces(island, elapsed, &workspace.solver, context);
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
            accounts.record.tensions[spring.place as usize] +=
                0.5 * spring.now.tension * elapsed / bodies.duration;
        }
    };
    book_one_end(island, accounts);
    island.springs.iter_mut().for_each(|spring| spring.before = spring.now);
    workspace.evaluate_springs(island, bodies);
    book_one_end(island, accounts);
    for spring in &island.springs {
        let (before, now) = (spring.before, spring.now);
        accounts.ledger.lose_to_damping(0.5 * (before.dashpot + now.dashpot) * (now.length - before.length));
        caches[spring.place as usize].forces[0] = now.tension.clamp(-1e300, 1e300);
    }
    let nodes = workspace.solver.nodes.iter_mut().zip(&workspace.spring_accelerations);
    for (member, (node, &by_springs)) in island.members.iter().zip(nodes) {
        node.motion +=
            0.5 * elapsed * (member.relaxed(by_springs - member.by_springs) - member.by_constraints);
    }
}

/// Adds a row for each constraint that had one in the first half, aimed at no rate at all.
fn add_rows(island: &mut RigidIsland, elapsed: f64, workspace: &mut Workspace, bodies: &Bodies<'_>) {
    let creeps = island.creeps();
    for constraint in island.constraints.iter_mut().filter(|constraint| constraint.row.is_some()) {
        let nodes = workspace.nodes(constraint.slots, island.start, bodies);
        let (now, solver) = (constraint.evaluate(&mut workspace.frames, nodes), &mut workspace.solver);
        // A point that is still on its way keeps a row that bears nothing.
        let is_open = constraint.bound == Bound::Unilateral
            && constraint.first_half[0].impulse == 0.0
            && constraint.has_room(now.error);
        let bound = if is_open { Bound::Within(0.0) } else { constraint.bound_over(0.5 * elapsed) };
        let target = constraint.equation.driven_rate().unwrap_or(0.0);
        let row = solver.add_row(nodes, now.jacobian, bound, target);
        constraint.row = Some(row as u32);
        if creeps && constraint.can_creep() {
            constraint.elongation += elapsed * constraint.first_half[0].creep_rate;
            let force = 2.0 * constraint.first_half[0].impulse / island.span;
            solver.let_creep(row, constraint.elongation, force, 0.5 * elapsed);
        }
        if constraint.friction > 0.0 {
            let tangent = Jacobian::through(now.arms, now.jacobian.direction.perp());
            solver.add_row(nodes, tangent, Bound::Friction(constraint.friction), 0.0);
        }
    }
}

/// Books what each constraint did in both halves, and caches what it bears.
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
        let (forces, impulse) = book(constraint, elapsed, island.span, solver, &mut accounts.ledger);
        match constraint.source {
            Source::Link { place, part } => {
                let law = law_of(&links.all()[place as usize]);
                let (cache, tension) =
                    (&mut links.caches[place as usize], &mut accounts.record.tensions[place as usize]);
                cache.forces[usize::from(part)] = forces[0];
                cache.elongations[usize::from(part)] = constraint.elongation;
                match (law.tension, part) {
                    (Tension::Along(sign), 0) => *tension += sign * (impulse / bodies.duration),
                    (Tension::Across, 0) => *tension += impulse.abs() / bodies.duration,
                    (Tension::Resultant, 1) => {
                        *tension += libm::hypot(cache.forces[0], forces[0]) * elapsed / bodies.duration;
                    }
                    _ => {}
                }
            }
            Source::Contact { index, point } => {
                let contact = &mut contacts.all[index as usize];
                contact.cached.loads[usize::from(point)] =
                    ContactLoad { normal: forces[0], friction: forces[1], compression: 0.0 };
                contact.is_kept |= forces[0] > 0.0 || constraint.first_half[0].impulse > 0.0;
            }
        }
    }
}

/// Books a constraint's work: each half's impulse times the mean rate that it acts through. Returns the
/// force in each of its rows (N), and its whole impulse (N·s).
fn book(
    constraint: &Constraint,
    elapsed: f64,
    span: f64,
    solver: &ConstraintSolver,
    ledger: &mut Ledger,
) -> ([f64; 2], f64) {
    let (share, mut forces, mut impulse) = (elapsed / span, [0.0; 2], 0.0);
    for (part, half) in constraint.first_half.iter().enumerate().take(constraint.row_count()) {
        let row = constraint.row.unwrap_or_default() as usize + part;
        let (first, second) = (share * half.impulse, solver.rows[row].impulse);
        let mean_rate = half.first_rate + share * (half.mean_rate - half.first_rate);
        let work = 0.5 * (first * (half.first_rate + mean_rate) + second * (mean_rate + solver.rate(row)));
        if !work.is_finite() {
            continue;
        }
        ledger.add_by_kinematic(share * half.kinematic_work + solver.kinematic_work(row));
        match constraint.bound {
            _ if part == 1 => ledger.lose_to_friction(-work),
            Bound::Unilateral => ledger.lose_in_impact(-work),
            Bound::Within(_) => ledger.add_by_motor(work),
            _ => ledger.lose_in_impact(first * half.creep_rate + second * solver.rows[row].creep_rate()),
        }
        // A sliver of a substep says little about the force.
        forces[part] = if share > 0.25 { 2.0 * second / elapsed } else { 2.0 * half.impulse / span };
        impulse += first + second;
    }
    (forces, impulse)
}
