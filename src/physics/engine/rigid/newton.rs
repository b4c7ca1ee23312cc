//! Newton's method for the first half of a substep: the rows are linear, and the constraints are not.

use super::friction;
use super::island::RigidIsland;
use super::workspace::Workspace;
use crate::physics::engine::bodies::Bodies;
use crate::physics::engine::constraints::{Bound, Constraint, ConstraintSolver, LENIENCE, Row};
use crate::physics::engine::error_control::{STABLE, TURN, among};
use crate::physics::tolerances::{FLOWING_SLOP, SEAM};

/// The most passes of Newton's method.
const PASSES: u32 = 12;
/// They have failed if this share of the first one's error is left,
const FAILURE: f64 = 1e-2;
/// unless that is below this multiple of rounding, which is about 1e-7 of the size.
const HARMLESS: f64 = 1e5;
/// A substep ends on a singular pose if it leaves this share of the determinant. Where one rank is lost, it then ends ten
/// times as near as it began.
const SINGULAR: f64 = 1e-2;

/// How a first half has turned out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Fine,
    /// It takes too large a part of a turn or a swing.
    Coarse,
    /// Newton's method has diverged.
    Failed,
    /// Links lie in line, and no impulse keeps them from stretching.
    Locked,
}

/// Finds the rows' impulses. They are safe to use whatever the outcome.
pub fn solve(island: &mut RigidIsland, workspace: &mut Workspace, bodies: &Bodies<'_>) -> Outcome {
    if workspace.solver.rows.is_empty() {
        return Outcome::Fine;
    }
    let (outcome, is_usable) = match converge(island, workspace, bodies) {
        Ok(()) => judge(island, &workspace.solver),
        Err(outcome) => (outcome, false),
    };
    if !is_usable {
        solve_linearly(island, &mut workspace.solver);
    }
    outcome
}

/// Aims the closed rows along their curves, which saves a pile a costly pass. Call it before the kick: the rows will bear
/// the forces, and a light body's free motion under a strong one would foretell a curve that never comes.
pub fn foresee_curves(island: &RigidIsland, workspace: &mut Workspace) {
    let is_closed = |row: &Constraint| row.first_half[0].mean_rate == 0.0 || row.bound == Bound::Bilateral;
    aim_rows(island, workspace, is_closed, |_, _, _| {});
}

/// Whether the solved substep ends on a singular pose, such as a parallelogram's flat one. There the rows would need
/// impulses without bound, and rounding would decide how the linkage goes on.
pub fn ends_singular(island: &RigidIsland, Workspace { solver, later_frames, .. }: &mut Workspace) -> bool {
    if !island.is_independent || solver.is_tree() {
        return false;
    }
    let later = |link: &Constraint| {
        let row = link.row? as usize;
        Some((row, link.evaluate(later_frames, solver.rows[row].nodes).jacobian))
    };
    let later: Vec<_> = island.link_constraints().iter().filter_map(later).collect();
    solver.determinant_ratio(later.into_iter()) < SINGULAR
}

/// Solves, and corrects the targets, until the errors at the substep's end are small.
fn converge(island: &mut RigidIsland, workspace: &mut Workspace, bodies: &Bodies<'_>) -> Result<(), Outcome> {
    friction::solve(island, &mut workspace.solver, bodies);
    let misfit = shortfall(island, &workspace.solver);
    let first = correct_targets(island, workspace);
    let mut error = first;
    for _ in 0..PASSES {
        if error <= 1.0 {
            return Ok(());
        }
        let holds = workspace.solver.solve();
        // Rows that could be met while they were straight, and not along their curves, lie in line.
        let is_unmet = shortfall(island, &workspace.solver) - misfit > (0.1 * first).max(10.0);
        if !holds {
            // Where a misfit or friction keeps them from holding tightly, no shorter substep would help.
            return if is_unmet { Err(Outcome::Locked) } else { Ok(()) };
        }
        let previous = std::mem::replace(&mut error, correct_targets(island, workspace));
        if error > 0.7 * previous || error.is_nan() {
            // Only a stall tells: ropes that sag a little are unmet at first too, but each pass brings them nearer.
            if is_unmet {
                return Err(Outcome::Locked);
            }
            break;
        }
    }
    // A pile's contacts may end the slop deep, which is this multiple of their tolerance.
    let harmless = if island.is_pile { 2.0 * FLOWING_SLOP / SEAM } else { HARMLESS };
    if error <= (FAILURE * first).max(harmless) { Ok(()) } else { Err(Outcome::Failed) }
}

/// By how much the rigid links outside a pile miss their targets over the substep, beyond the solver's noise, in multiples of
/// their tolerances. It is a sum, since a long chain spreads its stretch thinly.
fn shortfall(island: &RigidIsland, solver: &ConstraintSolver) -> f64 {
    if island.is_pile || island.creeps {
        return 0.0;
    }
    let links = island.link_constraints().iter().filter(|link| link.can_creep());
    let noise = solver.noise();
    let of_link = |link: &Constraint| {
        let excess = solver.shortfall(link.row? as usize) - noise;
        (excess > 0.0).then(|| excess * island.span / link.tolerance)
    };
    links.filter_map(of_link).sum()
}

/// Whether the solved substep is short enough, and whether its impulses can be used at all or would give energy.
fn judge(island: &RigidIsland, solver: &ConstraintSolver) -> (Outcome, bool) {
    // Where a light body spins wildly, friction that aims halfway along its turn would drive it like a motor.
    let mut lent = solver.work_of_curving().max(0.0);
    let (mut mending, mut bending, mut trembling) = (0.0, 0.0, 0.0);
    for constraint in &island.constraints {
        let Some(first_row) = constraint.row.map(|row| row as usize) else { continue };
        if constraint.is_motor() {
            // Part of what a motor gives as it starts is passed on by the other rows.
            lent += (solver.work_of(first_row) - solver.rows[first_row].impulse * solver.rate(first_row))
                .min(0.0);
            continue;
        }
        lent += (first_row..first_row + constraint.row_count()).map(|row| solver.work_of(row)).sum::<f64>();
        // A motor that stalls loads the rows while nothing moves, and that work is rounding.
        lent -= solver.rows[first_row].impulse.abs() * constraint.rounding / island.span;
        // The rate that a row needs to follow its curve is ½·h·C″.
        let row = &solver.rows[first_row];
        // A pile's rows may have been left short of it.
        let needed = if island.is_pile { row.target } else { solver.rate(first_row) + row.creep_rate() };
        let curving = needed - constraint.first_half[0].mean_rate;
        if constraint.bound == Bound::Bilateral {
            mending += row.impulse * constraint.first_half[0].mean_rate;
        }
        if curving.abs() * island.span > constraint.touch {
            bending += row.impulse * curving;
        } else if curving.abs() * island.span > constraint.rounding {
            trembling += row.impulse * curving;
        }
    }
    // Rounding a bend of θ lends θ²/4 of the kinetic energy, which the second half takes back. Weight can hide that,
    // but not ¼·h²·Σ F·C″, which is (ω·h)²/2 of it in a swing of frequency ω.
    let (energy, squared) = (solver.energy_of_turn(1.0), |peers: usize| among(peers, TURN).powi(2));
    let (turning, swinging) = (squared(island.len().div_ceil(8)) * energy, squared(island.len()) * energy);
    // In a pile it only matters where a light body's turn throws a heavy load, or where the least swing would grow.
    let bends = if island.is_pile {
        4.0 * bending > TURN * energy || trembling > 0.5 * STABLE * STABLE * energy
    } else {
        0.5 * bending.abs() > swinging
    };
    let is_coarse = lent - mending.max(0.0) > turning || bends;
    (if is_coarse { Outcome::Coarse } else { Outcome::Fine }, lent <= turning)
}

/// Solves the rows as if nothing curved and no error had to be mended, which can only take energy.
fn solve_linearly(island: &mut RigidIsland, solver: &mut ConstraintSolver) {
    solver.scale(0.0);
    for constraint in &mut island.constraints {
        if constraint.bound == Bound::Bilateral {
            constraint.first_half[0].mean_rate = 0.0;
        }
        let Some(row) = constraint.row.map(|row| row as usize) else { continue };
        solver.rows[row].target = constraint.first_half[0].mean_rate;
        if constraint.friction > 0.0 {
            solver.take_slip_at_start(row + 1);
        }
    }
    solver.solve();
}

/// Corrects every row's target, and returns the worst error that it found as a multiple of its tolerance.
fn correct_targets(island: &RigidIsland, workspace: &mut Workspace) -> f64 {
    let (solver, span) = (&workspace.solver, island.span);
    // A contact that sinks under its load feeds the motion. Lifted out again, it would do so for ever.
    let spare_energy = if island.is_pile { TURN * solver.energy_of_turn(1.0) } else { 0.0 };
    // Near a dead centre it takes far more than that load to stop the sinking: at worst, all the heaviest body's momentum.
    let spare_speed = (0.125 * TURN * spare_energy * solver.least_inverse_mass()).sqrt();
    // No pass could mend what is within the solver's own noise.
    let noise = LENIENCE * island.effort.enough();
    let mut worst = 0.0_f64;
    let measure = |constraint: &Constraint, row: &Row, excess: f64| {
        let is_slack = constraint.bound == Bound::Unilateral && excess > 0.0 && row.impulse == 0.0;
        if !is_slack && row.has_effect() {
            let harmless = (0.5 * spare_energy / row.impulse.abs()).min(spare_speed).max(noise) * span;
            let tolerance = if constraint.link().is_some() {
                constraint.tolerance
            } else {
                harmless.max(constraint.touch).min(constraint.tolerance)
            };
            worst = worst.max(excess.abs() / tolerance);
        }
    };
    aim_rows(island, workspace, |_| true, measure);
    worst
}

/// Corrects the target of each row that is `picked` by the error, in m, that it would end with, and `reports` that.
fn aim_rows(
    island: &RigidIsland,
    Workspace { solver, frames, later_frames, .. }: &mut Workspace,
    picked: impl Fn(&Constraint) -> bool,
    mut reports: impl FnMut(&Constraint, &Row, f64),
) {
    let span = island.span;
    later_frames.clear();
    later_frames.extend(frames.iter().zip(&solver.nodes).map(|(frame, node)| frame.after(node.motion, span)));
    for constraint in
        island.constraints.iter().filter(|constraint| !constraint.is_motor() && picked(constraint))
    {
        let Some(row) = constraint.row.map(|row| row as usize) else { continue };
        let later = constraint.evaluate(later_frames, solver.rows[row].nodes);
        if constraint.friction > 0.0 {
            solver.take_slip_halfway(row + 1, later.tangent());
        }
        let (rate, row) = (solver.rate(row), &mut solver.rows[row]);
        let excess = later.error - constraint.goal + span * row.creep_rate();
        row.target = rate + row.creep_rate() - excess / span;
        reports(constraint, row, excess);
    }
}
