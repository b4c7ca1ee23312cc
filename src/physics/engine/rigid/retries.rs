//! What is tried when the first half of a substep turns out too coarse, or cannot be solved.

use super::island::RigidIsland;
use super::newton::Outcome;
use super::workspace::Workspace;
use super::{positions, substeps};
use crate::physics::Motion;
use crate::physics::engine::bodies::Bodies;
use crate::physics::engine::context::Context;
use crate::physics::engine::error_control::{LEAST_CUTS, most_cuts};
use crate::physics::engine::slots::Slot;
use crate::physics::tolerances::{LINK_SUBSTEPS, SEAM};

/// The shortest substeps are so many to a slice. A light body that passes a dead centre under a heavy one takes up
/// all its energy and gives it back within microseconds.
const FINEST_BURST: u32 = 1 << 30;
/// From this many reaches in a slice, a machine's dead centres come too often to be bursts.
const FAST_TRAVEL: f64 = 0.5;

/// Solves for an island's next paths, with ever shorter substeps until that succeeds, or else with creep.
pub fn take_first_half(island: &mut RigidIsland, workspace: &mut Workspace, context: &mut Context<'_, '_>) {
    let most = island.most_substeps(&context.bodies);
    // A linkage that moves gets through a dead centre. Links that stand in line under a load would wait for that in vain.
    let is_moving_linkage =
        island.has_rigid_links() && island.slots().any(|slot| travel(slot, &context.bodies) > SEAM);
    // That, or a body that is squeezed through a gap, needs a brief burst of substeps that the whole slice could not afford.
    let may_burst = (is_moving_linkage || !island.contacts.is_empty())
        && !island.is_crushed
        && island.version < most_cuts(island.len()).max(4 * most);
    // A linkage leaves a burst by the lengths that it came by, so that the errors of changing them cancel.
    // A fast one is better served by keeping the shortest.
    let retraces = is_moving_linkage && may_burst && !is_fast(island, &context.bodies);
    if retraces && island.doublings > 0 {
        (island.substeps, island.doublings) = (island.substeps / 2, island.doublings - 1);
    } else if island.substeps > most {
        (island.substeps, island.doublings) = (if may_burst { island.substeps / 2 } else { most }, 0);
    }
    while !stays_still(island, workspace, context) {
        let outcome = positions::solve_to_next_stop(island, workspace, context);
        let is_unsolved = workspace.solver.failure.is_some();
        if outcome == Outcome::Fine && !is_unsolved && island.substeps <= LINK_SUBSTEPS {
            break;
        }
        // Links that lie in line close a loop, or press on something.
        let may_lie_in_line =
            island.has_rigid_links() && !island.creeps && (is_unsolved || !workspace.solver.is_tree());
        // Newton's method may fail for a reason that no substep mends, so that gets fewer tries.
        let bursts = may_burst && !is_unsolved && (outcome != Outcome::Failed || island.version < 4 * most);
        let limit = match outcome {
            _ if bursts => FINEST_BURST,
            Outcome::Fine | Outcome::Coarse if !is_unsolved => most,
            _ => most.min(LEAST_CUTS),
        };
        // Where a net of links that depend on each other comes into line, no substep is short enough.
        let may_get_through = island.is_independent || (bursts && is_moving_linkage && island.is_mechanism());
        let creeps_from = if may_get_through { limit } else { most.min(LEAST_CUTS) };
        let may_improve = outcome != Outcome::Fine || (may_lie_in_line && is_unsolved);
        if outcome == Outcome::Locked {
            island.start_creep(&context.bodies);
        } else if may_lie_in_line && island.substeps >= creeps_from {
            context.accounts.notices.too_fast |= is_moving_linkage && may_get_through && most > LEAST_CUTS;
            island.start_creep(&context.bodies);
        } else if island.substeps < limit && may_improve && retraces {
            (island.substeps, island.doublings) = (2 * island.substeps, island.doublings + 1);
        } else if island.substeps < limit && may_improve {
            substeps::set_at_least(island, 2 * island.substeps, most, context.links.caches);
        } else {
            context.accounts.notices.too_fast |=
                outcome == Outcome::Coarse && island.contacts.is_empty() && most > LEAST_CUTS;
            context.accounts.report_jam_if(workspace.solver.is_jammed());
            break;
        }
    }
}

/// How far a body moves in a slice, as a share of its reach.
fn travel(slot: Slot, bodies: &Bodies<'_>) -> f64 {
    let body = &bodies[slot];
    body.motion().size_at(body.reach) * bodies.duration / body.reach
}

/// Whether even its heaviest member moves far in a slice.
fn is_fast(island: &RigidIsland, bodies: &Bodies<'_>) -> bool {
    let heaviest = island.slots().min_by(|&a, &b| bodies[a].inverse_mass.total_cmp(&bodies[b].inverse_mass));
    heaviest.is_some_and(|slot| travel(slot, bodies) > FAST_TRAVEL)
}

/// Takes the rest of the slice as one substep, if the island is at rest and stays so. Nothing swings then.
fn stays_still(island: &mut RigidIsland, workspace: &mut Workspace, context: &mut Context<'_, '_>) -> bool {
    if island.substeps == 1 || island.slots().any(|slot| context.bodies[slot].motion() != Motion::default()) {
        return false;
    }
    let substeps = std::mem::replace(&mut island.substeps, 1);
    let outcome = positions::solve(island, f64::INFINITY, workspace, context);
    island.substeps = substeps;
    // From rest, links that lie in line stretch too little in a shorter substep for it to show.
    if outcome == Outcome::Locked {
        island.start_creep(&context.bodies);
    }
    outcome == Outcome::Fine && workspace.solver.nodes.iter().all(|node| node.motion == Motion::default())
}
