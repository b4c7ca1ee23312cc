//! Logs what a finished substep's contacts and links did, for the free-body diagram.

use super::island::RigidIsland;
use crate::physics::ForceKind;
use crate::physics::engine::bodies::Bodies;
use crate::physics::engine::constraints::{ConstraintSolver, Frame};
use crate::physics::engine::force_log::ForceLog;
use crate::physics::engine::slots::Slot;

/// `solver` holds the second half of a substep of `elapsed` s. Both halves are taken along the directions
/// of its middle, which is right to second order.
#[cold]
pub fn log_substep(
    island: &RigidIsland,
    elapsed: f64,
    solver: &ConstraintSolver,
    bodies: &Bodies<'_>,
    log: &mut ForceLog,
) {
    let middle = |slot: Slot| bodies[slot].path.at(island.start - 0.5 * elapsed);
    for constraint in &island.constraints {
        log.links.extend(constraint.link());
        let Some(row) = constraint.row.map(|row| row as usize) else { continue };
        let impulse = |part: usize| {
            elapsed / island.span * constraint.first_half[part].impulse + solver.rows[row + part].impulse
        };
        let slots = constraint.slots;
        let jacobian = constraint.evaluate(&mut slots.map(|slot| Frame::of(&middle(slot))), [0, 1]).jacobian;
        if let Some(place) = constraint.link() {
            log.add_link(place, slots, jacobian.directions(), impulse(0));
            continue;
        }
        log.contacts.push(slots);
        log.add_touch(slots, ForceKind::Normal, impulse(0) * jacobian.direction);
        if constraint.row_count() > 1 {
            log.add_touch(slots, ForceKind::Friction, impulse(1) * jacobian.direction.perp());
        }
    }
    for spring in &island.springs {
        let [a, b] = [0, 1].map(|side| middle(spring.slots[side]).pose().to_world(spring.anchors[side]));
        let impulse = -0.5 * elapsed * (spring.before.tension + spring.now.tension);
        log.links.push(spring.place as usize);
        log.add_link(spring.place as usize, spring.slots, [(b - a).normalize_or_zero(); 2], impulse);
    }
}
