//! Logs what a finished substep's contacts and links did, for the free-body diagram.

use super::island::RigidIsland;
use crate::physics::ForceKind;
use crate::physics::engine::bodies::Bodies;
use crate::physics::engine::constraints::ConstraintSolver;
use crate::physics::engine::records::force_log::ForceLog;
use crate::physics::engine::records::force_log::Origin;

/// `solver` holds the second half of a substep of `elapsed` s, which the bodies have not been given yet.
#[cold]
pub fn log_substep(
    island: &RigidIsland,
    elapsed: f64,
    solver: &ConstraintSolver,
    bodies: &Bodies<'_>,
    log: &mut ForceLog,
) {
    // Damping takes its share of whatever has acted beyond the plan of the first half.
    for (member, node) in island.members.iter().zip(&solver.nodes) {
        let at_once = if island.is_sudden { 0.5 * island.span - elapsed } else { 0.0 };
        let unplanned = node.motion - bodies[member.slot].motion() + at_once * member.by_constraints;
        log.resist(member.slot, (1.0 - 1.0 / member.relaxation[0]) * unplanned.velocity);
    }
    for constraint in &island.constraints {
        log.links.extend(constraint.link());
        let Some(row) = constraint.row.map(|row| row as usize) else { continue };
        let rows = &solver.rows[row..row + constraint.row_count()];
        let first = constraint.first_half.map(|half| island.share_after(elapsed) * half.impulse);
        let second = [rows[0].impulse, rows.get(1).map_or(0.0, |row| row.impulse)];
        for (directions, impulses) in
            [(constraint.first_half[0].directions, first), (rows[0].jacobian.directions(), second)]
        {
            match constraint.link() {
                Some(place) => log.add_link(place, constraint.slots, directions, impulses[0]),
                None => log.add_contact(constraint.slots, directions[1], impulses),
            }
        }
    }
    for pair in &island.close_pairs {
        for (kind, strength) in [ForceKind::Gravitation, ForceKind::Electric].into_iter().zip(pair.strengths)
        {
            let impulse = 0.5 * elapsed * strength * (pair.before + pair.now);
            log.add(pair.slots[0], kind, Origin::None, impulse);
            log.add(pair.slots[1], kind, Origin::None, -impulse);
        }
    }
    for spring in &island.springs {
        log.links.push(spring.place as usize);
        for state in [spring.before, spring.now] {
            log.add_link(
                spring.place as usize,
                spring.slots,
                state.jacobian.directions(),
                -0.5 * elapsed * state.tension,
            );
        }
    }
}
