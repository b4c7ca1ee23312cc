//! What a finished substep writes in the ledger.
//!
//! An impulse does the work of its size times the mean rate that it acts through. Against a slip, that is the
//! loss to friction. Where points arrive and are stopped, or links that lie in line snap, the work of all other rows is
//! Carnot's loss. Links and contacts that only go on resting do no work, so whatever they seem to do is left as error.

use super::island::{Member, RigidIsland};
use super::workspace::Workspace;
use crate::physics::engine::bodies::{Bodies, Flags};
use crate::physics::engine::cache::LinkCache;
use crate::physics::engine::collision::ContactSet;
use crate::physics::engine::constraints::{Bound, Constraint, Source};
use crate::physics::engine::error_control::TURN;
use crate::physics::engine::kinematics::displacement_between;
use crate::physics::{Ledger, Motion};

/// What impacts have added to a member's motion in the `elapsed` s of this substep.
pub fn knock_of(member: &Member, elapsed: f64, bodies: &Bodies<'_>) -> Motion {
    let planned = member.motion + member.jump + elapsed * (member.free + member.held);
    if bodies[member.slot].is(Flags::KNOCKED) {
        bodies[member.slot].motion() - planned
    } else {
        Motion::default()
    }
}

/// The work, in J, of what holds the members on their paths, beyond what the first half's impulses would do at the start.
/// The bodies have not been given the second half yet.
pub fn work_along_paths(island: &RigidIsland, elapsed: f64, bodies: &Bodies<'_>) -> f64 {
    let of_member = |member: &Member| {
        let body = &bodies[member.slot];
        let of_jump = |before: Motion, jump: Motion| body.work_of(jump, before + 0.5 * jump);
        of_jump(member.motion, member.jump)
            + body.work_of(member.held, displacement_between(member.pose, body.path.pose()))
            + of_jump(body.motion(), member.correction(elapsed, island.pushed()))
            - of_jump(member.motion, island.pushed() * member.by_constraints)
    };
    if island.is_pile { island.members.iter().map(of_member).sum() } else { 0.0 }
}

/// The workspace holds the second half, and the contacts and links still have the loads of the last substep.
pub fn book_substep(
    island: &RigidIsland,
    along_paths: f64,
    Workspace { solver, knocks, .. }: &Workspace,
    bodies: &Bodies<'_>,
    (contacts, caches): (&ContactSet, &[LinkCache]),
    ledger: &mut Ledger,
) {
    let noise = island.effort.enough();
    let (share, mut stopping, mut friction, mut snapping) = (island.share, 0.0, 0.0, 0.0);
    let knock_along = |row: usize| {
        let [a, b] = solver.rows[row].nodes.map(|node| knocks.get(node).copied().unwrap_or_default());
        solver.rows[row].jacobian.rate(a, b)
    };
    let solved =
        || island.constraints.iter().filter_map(|constraint| Some((constraint, constraint.row? as usize)));
    let is_hit = island.slots().any(|slot| bodies[slot].impacts > 0);
    let halves = |picked: fn(&Constraint) -> bool| {
        solved().filter(|(constraint, _)| picked(constraint)).fold(
            [0.0; 2],
            |[early, late], (constraint, row)| {
                [early + constraint.first_half[0].impulse.abs(), late + solver.rows[row].impulse.abs()]
            },
        )
    };
    // Friction that presses its point in stops the slip with a blow, as in Painlevé's paradox.
    let [pressed, jammed] = halves(|point| point.friction > 0.0);
    let any_arrives = island.is_sudden
        || jammed > 2.0 * pressed
        || solved().any(|(constraint, row)| {
            let half = &constraint.first_half[0];
            constraint.bound == Bound::Unilateral
                && half.impulse + solver.rows[row].impulse > 0.0
                && half.first_rate.abs().max(-half.mean_rate - knock_along(row))
                    > noise.max(constraint.rounding / island.span)
                && (is_hit || !has_rested(constraint, contacts, caches))
                && !bodies.is_lossless(constraint.slots)
        });
    // Links that lie in line let a motion or a blow begin that they then have to stop, with impulses far beyond their load.
    let [early, late] = halves(|link| link.bound == Bound::Bilateral);
    // Rigid links that are independent give such a motion back, as at a dead centre.
    let stops = late > early && !island.is_independent;
    // Rows that cannot all be met stop a motion too. Without a blow, that is error.
    let locks = solver.is_singular() && is_hit;
    let may_snap = !island.creeps && (locks || late.max(early) > 10.0 * late.min(early) && (stops || is_hit));
    for (constraint, first_row) in solved() {
        for (row, half) in (first_row..).zip(&constraint.first_half[..constraint.row_count()]) {
            let (first, second) = (share * half.impulse, &solver.rows[row]);
            let work = if any_arrives || may_snap {
                first * (half.first_rate + 0.5 * share * half.change) + solver.work_of(row)
            } else {
                // Steady forces act through the rates of the start, the middle and the end, however the surfaces curve.
                let middle = half.first_rate + share * (half.mean_rate - half.first_rate);
                0.5 * (first * (half.first_rate + middle)
                    + second.impulse * (middle + knock_along(row) + solver.rate(row)))
            };
            if !work.is_finite() {
                continue;
            }
            ledger.add_by_kinematic(share * half.kinematic_work + solver.kinematic_work(row));
            match constraint.bound {
                _ if row > first_row && (work < 0.0 || !any_arrives) => friction -= work,
                // Friction whose slip a blow has turned round is part of that blow.
                Bound::Unilateral if !(island.creeps && constraint.can_creep()) => stopping -= work,
                Bound::Within(_) if constraint.link().is_none() => friction -= work,
                Bound::Within(_) => ledger.add_by_motor(work),
                _ => snapping -= work,
            }
        }
    }
    if any_arrives {
        // Links pass a blow on, so what the contacts take from them is no loss.
        return ledger.lose_in_blow([stopping + snapping - along_paths, friction]);
    }
    ledger.lose_in_blow([0.0, friction]);
    if island.creeps {
        ledger.lose_in_stopping(snapping);
    } else if may_snap && snapping + stopping > solver.energy_of_turn(TURN) {
        ledger.lose_in_stopping(snapping + stopping);
    }
}

/// Whether it bore a load already; without a blow, it then closes only by the step's own error.
fn has_rested(constraint: &Constraint, contacts: &ContactSet, caches: &[LinkCache]) -> bool {
    match constraint.source {
        Source::Contact { index, point } => {
            contacts.all[index as usize].cached.loads[usize::from(point)].normal > 0.0
        }
        _ => constraint.link_part().is_some_and(|(place, part)| caches[place].forces[part] > 0.0),
    }
}
