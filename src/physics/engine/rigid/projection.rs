//! Projection, for an open island whose links do not hold or a pile whose contacts overlap.
//!
//! Poses take the least mass-weighted move Δx with J·Δx = −C(x), by a damped Newton's method, and gain no
//! speed from it. Velocities take the least impulse with J·v = 0.

use super::breaking;
use super::island::RigidIsland;
use super::workspace::Workspace;
use crate::physics::Motion;
use crate::physics::engine::bodies::{Bodies, Flags};
use crate::physics::engine::constraints::{Bound, Constraint, Effort, Jacobian, Node, Tolerance};
use crate::physics::engine::context::Context;
use crate::physics::engine::records::accounts::Accounts;
use crate::physics::engine::slots::{Pair, Slot};
use crate::physics::tolerances::{FLOWING_SLOP, LIGHTEST, SEAM, SINK_PER_STEP};

/// The most Newton passes in one call.
const PASSES: u32 = 8;
/// The most that one of them turns a body, in radians: beyond it the linear model is useless.
const MOST_TURN: f64 = 0.5;
/// The most that parting contacts moves a body in one slice, as a share of its size.
const MOST_MOVE: f64 = 0.5;
/// How often a move that does not help is halved before the projection gives up.
const HALVINGS: u32 = 5;
/// Added to the diagonal, as a share of it, since links may contradict each other outright.
const REGULARISATION: f64 = 1e-6;
/// The same for contacts, as a share of one over the mean mass. Forcing a wedge open would take huge moves, and lift
/// all that lies on it.
const GIVE: f64 = 1e-2;

/// Takes from the island whatever velocity its links forbid, unless no link's rate is above that share
/// of the speeds. That is a blow, which may break them. Returns the work, in J.
pub fn project_velocities(
    island: &mut RigidIsland,
    tolerance: f64,
    workspace: &mut Workspace,
    context: &mut Context<'_, '_>,
) -> f64 {
    let Context { bodies, links, accounts, .. } = context;
    let is_still = |&slot: &Slot| Node::of(bodies, slot, island.start).motion == Motion::default();
    if island.link_constraints().iter().all(|link| link.slots.iter().all(is_still)) {
        return 0.0;
    }
    workspace.load(island, bodies, accounts);
    workspace.add_rigid_links(island, island.link_constraints().iter(), island.start, bodies, links.caches);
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
    let mut borne: Vec<_> = workspace.borne_by_links().filter(|_| island.can_break).collect();
    let broken = breaking::hold_to_strength(
        &mut borne,
        breaking::blow_time(bodies),
        links.all(),
        &mut workspace.solver,
    );
    workspace.store_motions(bodies, accounts);
    if accounts.record.forces.is_on {
        workspace.log_links(|_| true, &mut accounts.record.forces);
    }
    accounts.ledger.add_by_kinematic(workspace.solver.total_kinematic_work());
    if !broken.is_empty() {
        workspace.evaluate_springs(island, bodies);
    }
    broken.into_iter().for_each(|place| breaking::remove(island, place, context));
    workspace.solver.total_work()
}

/// The part of an `error`, in m, that a pile is to mend, if one-sided rows may be off by `slop` sizes.
pub fn excess(constraint: &Constraint, error: f64, slop: f64, bodies: &Bodies<'_>) -> f64 {
    let error = error + constraint.elongation;
    if constraint.bound == Bound::Unilateral {
        (error + slop * bodies.size(constraint.slots)).min(0.0)
    } else if constraint.is_harmful(error, bodies) {
        error
    } else {
        0.0
    }
}

/// The sum of the squares of the links' errors, in m².
pub fn squared_error(island: &RigidIsland, bodies: &Bodies<'_>) -> f64 {
    let of_constraint = |constraint: &Constraint| {
        let error = constraint.error_at(island.start, bodies) + constraint.elongation;
        let error = if constraint.bound == Bound::Unilateral { error.min(0.0) } else { error }.abs();
        if constraint.is_harmful(error, bodies) { error * error } else { 0.0 }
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
    let (mut error, mut is_infeasible) = (first, false);
    for _ in 0..PASSES {
        if error == 0.0 {
            break;
        }
        let mut share = find_moves(island, workspace, bodies, accounts);
        is_infeasible |= workspace.solver.failure.is_some();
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
    accounts.report_jam_if(is_infeasible && error.sqrt() > SEAM * reach);
    error < first
}

/// Whether a mechanism's loop is out of line: undoing its set would move no member ten times as far as the sum of the
/// elongations. In line, it takes a hundred times and more.
pub fn has_left_line(
    island: &RigidIsland,
    workspace: &mut Workspace,
    bodies: &Bodies<'_>,
    accounts: &mut Accounts,
) -> bool {
    if island.is_pile || !island.is_mechanism() {
        return false;
    }
    workspace.load(island, bodies, accounts);
    let mut set = 0.0;
    let holds = |link: &&Constraint| link.bound == Bound::Bilateral || link.elongation != 0.0;
    for link in island.link_constraints().iter().filter(holds).filter(|link| link.can_creep()) {
        let nodes = workspace.nodes(link.slots, island.start, bodies);
        let now = link.evaluate(&mut workspace.frames, nodes);
        workspace.solver.add_row(nodes, now.jacobian, Bound::Bilateral, link.elongation);
        set += link.elongation.abs();
    }
    // Links to spare may not let the set be undone, and without a loop it does no harm.
    if !workspace.solver.is_direct() || workspace.solver.is_tree() {
        return false;
    }
    solve_moves(workspace);
    let moves = &workspace.solver.nodes[..island.len()];
    moves.iter().all(|node| node.motion.size_at(bodies[node.slot].reach) < 10.0 * set)
}

/// Moves a pile's members some way out of their overlaps, as far as that keeps the links and makes no new ones.
pub fn part_contacts(
    island: &RigidIsland,
    near: &[Pair],
    workspace: &mut Workspace,
    bodies: &mut Bodies<'_>,
    accounts: &mut Accounts,
) {
    let (mut finest, mut deepest) = (f64::INFINITY, 0.0_f64);
    workspace.load(island, bodies, accounts);
    // All contacts give way alike, or the overlaps of heavy bodies would be passed on to light ones.
    let masses =
        || island.slots().map(|slot| 1.0 / bodies[slot].inverse_mass).filter(|mass| mass.is_finite());
    let compliance = GIVE * masses().count() as f64 / masses().sum::<f64>().max(LIGHTEST);

    let mut add_row = |workspace: &mut Workspace, pair, jacobian, bound, [target, depth]: [f64; 2]| {
        let (nodes, size) = (workspace.nodes(pair, island.start, bodies), bodies.size(pair));
        let row = workspace.solver.add_row(nodes, jacobian, bound, target);
        workspace.solver.soften(row, compliance);
        (finest, deepest) = (finest.min(0.05 * island.slop * size), deepest.max(depth / size));
    };
    for link in island.link_constraints().iter().filter(|link| !link.is_motor()) {
        let nodes = workspace.nodes(link.slots, island.start, bodies);
        let now = link.evaluate(&mut workspace.frames, nodes);
        let target = match link.bound {
            Bound::Unilateral if now.error > 0.0 => -now.error,
            _ => -excess(link, now.error, 0.5 * island.slop, bodies),
        };
        add_row(
            workspace,
            link.slots,
            now.jacobian,
            link.bound,
            [target, excess(link, now.error, 0.0, bodies).abs()],
        );
    }
    // Pairs that bounce are no contacts of the pile, and yet must not be pushed into each other.
    let own = island.first_slot().map(|slot| bodies[slot].island());
    let is_inside = |&slot: &Slot| {
        !bodies[slot].is_movable()
            || (bodies[slot].is_in_rigid_island() && Some(bodies[slot].island()) == own)
    };
    for &pair in near.iter().filter(|pair| pair.iter().all(is_inside) && bodies.may_collide(**pair)) {
        let ([a, b], size) = (bodies.paths(pair, island.start), bodies.size(pair));
        let range = 2.0 * SINK_PER_STEP * size;
        bodies.near_pieces(pair, [&a, &b], range, |pieces| {
            let manifold = bodies.manifold_within(pair, pieces, [&a, &b], || range);
            for point in manifold.points().iter().filter(|point| point.gap < range) {
                let jacobian = Jacobian::through([point.arm_a, point.arm_b], manifold.normal);
                let target = (-point.gap - 0.5 * island.slop * size).max(-point.gap.max(0.0));
                add_row(workspace, pair, jacobian, Bound::Unilateral, [target, -point.gap]);
            }
        });
    }
    workspace.solver.effort = Effort::Within(Tolerance { aim: finest, enough: finest });
    let share = solve_moves(workspace);
    // Long moves, as in a wedge or atop a column, would push bodies into others that they had no contact with.
    let moves = workspace.solver.nodes[..island.len()].iter();
    let longest = moves
        .map(|node| {
            let body = &bodies[node.slot];
            let swing = if body.is(Flags::CORNERED) { node.motion.spin.abs() * body.reach } else { 0.0 };
            (node.motion.velocity.length() + swing) / f64::from(body.size)
        })
        .fold(0.0, f64::max);
    // A slight overlap goes gently, so that it sets nothing off.
    let most = if deepest > FLOWING_SLOP { deepest.min(MOST_MOVE) } else { 2.0 * island.slop };
    move_members(island, share.min(most / longest), workspace, bodies, accounts);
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
    solve_moves(workspace)
}

/// Solves the rows for moves instead of motions. Returns the share of them that turns nothing too far.
fn solve_moves(Workspace { solver, .. }: &mut Workspace) -> f64 {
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
        if !island.is_pile {
            bodies[node.slot].flags |= Flags::OVERLAPPING;
        }
        bodies[node.slot].path.angle = frame.angle + share * node.motion.spin;
    }
}
