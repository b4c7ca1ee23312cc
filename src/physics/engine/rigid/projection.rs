//! Projection onto the links, for an open island whose links do not hold.
//!
//! Poses take the least mass-weighted move Δx with J·Δx = −C(x), by a damped Newton's method, and gain no
//! speed from it. Velocities take the least impulse with J·v = 0.

use super::island::RigidIsland;
use super::workspace::Workspace;
use crate::physics::Motion;
use crate::physics::engine::accounts::Accounts;
use crate::physics::engine::bodies::Bodies;
use crate::physics::engine::cache::LinkCache;
use crate::physics::engine::constraints::{Bound, Constraint, Equation, Frame, Node};
use crate::physics::tolerances::SEAM;

/// A link that is off by more than this share of its bodies' reach is projected.
const HARMLESS_ERROR: f64 = 1e-7;
/// The most Newton passes in one call.
const PASSES: u32 = 8;
/// The most that one of them turns a body, in radians: beyond it the linear model is useless.
const MOST_TURN: f64 = 0.5;
/// How often a move that does not help is halved before the projection gives up.
const HALVINGS: u32 = 5;
/// Added to the diagonal, as a share of it, since links may contradict each other outright.
const REGULARISATION: f64 = 1e-6;

/// Takes from the island whatever velocity its links forbid, unless no link's rate is above that share
/// of the speeds. Returns the work, in J.
pub fn project_velocities(
    island: &mut RigidIsland,
    tolerance: f64,
    workspace: &mut Workspace,
    bodies: &mut Bodies<'_>,
    caches: &[LinkCache],
    accounts: &mut Accounts,
) -> f64 {
    workspace.clear(accounts);
    workspace.add_rigid_links(island, bodies, caches);
    let solver = &mut workspace.solver;
    let speed = |node: &Node| {
        node.motion.velocity.abs().element_sum() + node.motion.spin.abs() * bodies[node.slot].reach
    };
    let fastest = solver.nodes.iter().map(speed).fold(0.0, f64::max);
    let holds = |row: usize| {
        solver.rows[row].bound != Bound::Bilateral || solver.rate(row).abs() <= tolerance * fastest
    };
    if (0..solver.rows.len()).all(holds) {
        return 0.0;
    }
    solver.note_rates();
    solver.solve();
    workspace.store_motions(bodies, accounts);
    accounts.ledger.add_by_kinematic(workspace.solver.total_kinematic_work());
    workspace.solver.total_work()
}

/// The sum of the squares of the links' errors, in m². A turn counts at its bodies' reach.
pub fn squared_error(island: &RigidIsland, bodies: &Bodies<'_>) -> f64 {
    let of_constraint = |constraint: &Constraint| {
        let mut frames = constraint.slots.map(|slot| Frame::of(&bodies[slot].path.at(island.start)));
        let error = constraint.evaluate(&mut frames, [0, 1]).error + constraint.elongation;
        let error = if constraint.bound == Bound::Unilateral { error.min(0.0) } else { error }.abs();
        let reach = bodies[constraint.slots[0]].reach.max(bodies[constraint.slots[1]].reach);
        let metres = if matches!(constraint.equation, Equation::Angle(_)) { reach } else { 1.0 };
        let is_harmful = error * metres > HARMLESS_ERROR * reach + 1e3 * (constraint.rounding * metres);
        if is_harmful { (error * metres).powi(2) } else { 0.0 }
    };
    island.link_constraints().iter().map(of_constraint).sum()
}

/// Moves the members until the links hold, or nothing helps any more. Returns whether any moved.
pub fn project_poses(
    island: &RigidIsland,
    workspace: &mut Workspace,
    bodies: &mut Bodies<'_>,
    accounts: &mut Accounts,
) -> bool {
    let first = squared_error(island, bodies);
    let (mut error, was_infeasible) = (first, workspace.solver.was_infeasible);
    for _ in 0..PASSES {
        if error == 0.0 {
            break;
        }
        let mut share = find_moves(island, workspace, bodies, accounts);
        let improved = (0..HALVINGS).find_map(|_| {
            move_members(island, share, workspace, bodies, accounts);
            let after = squared_error(island, bodies);
            if after < 0.999 * error {
                return Some(after);
            }
            move_members(island, 0.0, workspace, bodies, accounts);
            share *= 0.5;
            None
        });
        let Some(after) = improved else { break };
        error = after;
    }
    // A chain that is nearly straight takes huge multipliers too, but it is not far from holding.
    let reach = island.slots().map(|slot| bodies[slot].reach).fold(0.0, f64::max);
    workspace.solver.was_infeasible =
        was_infeasible || (workspace.solver.was_infeasible && error.sqrt() > SEAM * reach);
    error < first
}

/// Solves for the moves that would mend the links if they were linear, as the nodes' motions.
/// Returns the share of them that turns nothing too far.
fn find_moves(
    island: &RigidIsland,
    workspace: &mut Workspace,
    bodies: &Bodies<'_>,
    accounts: &mut Accounts,
) -> f64 {
    workspace.load(island, bodies, accounts);
    workspace.solver.regularise(REGULARISATION);
    for constraint in island.link_constraints().iter().filter(|constraint| !constraint.is_motor()) {
        let nodes = workspace.nodes(constraint.slots, island.start, bodies);
        let now = constraint.evaluate(&mut workspace.frames, nodes);
        workspace.solver.add_row(nodes, now.jacobian, constraint.bound, -now.error - constraint.elongation);
    }
    let solver = &mut workspace.solver;
    solver.nodes.iter_mut().for_each(|node| node.motion = Motion::default());
    solver.solve();
    if !solver.nodes.iter().all(|node| node.motion.is_finite()) {
        solver.nodes.iter_mut().for_each(|node| node.motion = Motion::default());
    }
    MOST_TURN / solver.nodes.iter().map(|node| node.motion.spin.abs()).fold(MOST_TURN, f64::max)
}

/// Puts the members at that share of the found moves from where they were found.
fn move_members(
    island: &RigidIsland,
    share: f64,
    workspace: &Workspace,
    bodies: &mut Bodies<'_>,
    accounts: &mut Accounts,
) {
    for (node, frame) in workspace.solver.nodes.iter().zip(&workspace.frames).take(island.len()) {
        bodies.displace(node.slot, frame.position + share * node.motion.velocity, accounts);
        bodies[node.slot].path.angle = frame.angle + share * node.motion.spin;
    }
}
