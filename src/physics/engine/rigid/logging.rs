//! Logs what a finished substep's contacts and links did, for the free-body diagram.

use super::island::RigidIsland;
use crate::physics::engine::bodies::Bodies;
use crate::physics::engine::constraints::{ConstraintSolver, Evaluation, Frame, Source};
use crate::physics::engine::records::force_log::{ForceLog, Origin};
use crate::physics::engine::slots::Slot;
use crate::physics::{ForceKind, Motion};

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
        let unplanned = node.motion - (bodies[member.slot].motion() + member.correction(elapsed, elapsed));
        log.resist(
            member.slot,
            Motion {
                velocity: (1.0 - 1.0 / member.relaxation[0]) * unplanned.velocity,
                spin: (1.0 - 1.0 / member.relaxation[1]) * unplanned.spin,
            },
        );
    }
    let first_frame = |slot: Slot| {
        let member = solver.find_node(slot).and_then(|node| island.members.get(node));
        let pose =
            member.map_or_else(|| bodies[slot].path.at(island.start - elapsed).pose(), |member| member.pose);
        Frame::new(pose.position, pose.angle)
    };
    for constraint in &island.constraints {
        log.links.extend(constraint.link());
        let Some(row) = constraint.row.map(|row| row as usize) else { continue };
        let rows = &solver.rows[row..row + constraint.row_count()];
        let first = constraint.first_half.map(|half| island.share * half.impulse);
        let second = [rows[0].impulse, rows.get(1).map_or(0.0, |row| row.impulse)];
        let last_frames = bodies.paths(constraint.slots, island.start).each_ref().map(Frame::of);
        for (mut frames, impulses) in [(constraint.slots.map(first_frame), first), (last_frames, second)] {
            let Evaluation { error, jacobian, arms } = constraint.evaluate(&mut frames, [0, 1]);
            match constraint.source {
                Source::Link { place, .. } => {
                    log.add_link(place as usize, constraint.slots, jacobian.wrenches(impulses[0]))
                }
                Source::Rolling { .. } => log.add_rolling(constraint.slots, jacobian.wrenches(impulses[0])),
                Source::Contact { .. } => log.add_contact(
                    constraint.slots,
                    jacobian.direction,
                    [arms[0] + error * jacobian.direction, arms[1]],
                    impulses,
                ),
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
                state.jacobian.wrenches(-0.5 * elapsed * state.tension),
            );
        }
    }
}
