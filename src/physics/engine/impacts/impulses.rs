//! The impulses of an impact. None gains energy, and that outranks the parting speed.

use super::points::{ImpactPoint, PairImpact};
use crate::physics::engine::bodies::{Bodies, Flags};
use crate::physics::engine::constraints::{Bound, ConstraintSolver, Effort, Jacobian, Node};
use crate::physics::engine::context::Context;
use crate::physics::engine::records::accounts::Accounts;
use crate::physics::engine::rigid::RigidSolver;
use crate::physics::engine::rigid::breaking::{self, Borne};
use crate::physics::engine::slots::Slot;
use crate::physics::reports::ledger::split_loss;
use crate::physics::tolerances::REFLECTIONS;

/// Newton's law of restitution: the impulse, in N·s, that parts two bodies at `restitution` times their
/// closing speed, where a unit impulse changes that speed by `inverse_mass`.
fn normal_impulse(closing_speed: f64, inverse_mass: f64, restitution: f64) -> f64 {
    (1.0 + restitution) * closing_speed / inverse_mass
}

/// One smooth point between two bodies without links: the textbook formula.
#[inline]
pub fn solve_single(point: &mut ImpactPoint, time: f64, bodies: &mut Bodies<'_>, accounts: &mut Accounts) {
    let (jacobian, [mut a, mut b]) =
        (point.jacobian(bodies), point.pair.map(|slot| Node::of(bodies, slot, time)));
    let impulse =
        normal_impulse(point.closing_speed.max(0.0), jacobian.inverse_mass(&a, &b), point.restitution);
    if !impulse.is_finite() {
        return;
    }
    accounts.ledger.add_by_kinematic(jacobian.kinematic_work(impulse, &a, &b));
    jacobian.apply(impulse, 0, &mut a);
    jacobian.apply(impulse, 1, &mut b);
    bodies.change_motion(a.slot, a.motion);
    bodies.change_motion(b.slot, b.motion);
    (point.impulses[0], point.losses[0]) =
        (impulse, 0.5 * (1.0 - point.restitution) * impulse * point.closing_speed);
}

#[derive(Debug, Default)]
pub struct ImpulseSolver {
    /// One body of each island or linkage whose links take part.
    linked: Vec<Slot>,
    /// The places of those that the last solve has overloaded.
    broken: Vec<usize>,
}

impl ImpulseSolver {
    /// Solves the points together with the links of their bodies, which have been interrupted at `time`.
    /// Returns whether more took part than one pair.
    pub fn solve(
        &mut self,
        points: &mut [ImpactPoint],
        impacts: &[PairImpact],
        time: f64,
        rigid: &mut RigidSolver,
        context: &mut Context<'_, '_>,
    ) -> bool {
        self.linked.clear();
        self.broken.clear();
        for slot in points.iter().flat_map(|point| point.pair) {
            if rigid.islands.links_moved_with(slot, &context.bodies).next().is_some() {
                self.linked.extend(rigid.islands.representative(slot, &context.bodies));
            }
        }
        self.linked.sort_unstable();
        self.linked.dedup();
        match points {
            [] => false,
            [point] if point.friction == 0.0 && self.linked.is_empty() => {
                solve_single(point, time, &mut context.bodies, context.accounts);
                false
            }
            _ => {
                self.solve_together(points, impacts, time, rigid, context);
                // The three rows of a weld that the impact itself has made are its own.
                let welds = impacts.iter().filter(|impact| impact.weld.is_some()).count();
                impacts.len() > 1 || rigid.workspace.link_places.len() > 3 * welds
            }
        }
    }

    /// Breaks the links that the last solve has overloaded.
    pub fn break_links(&self, time: f64, rigid: &mut RigidSolver, context: &mut Context<'_, '_>) {
        self.broken.iter().for_each(|&place| rigid.break_link(place, time, context));
    }

    fn solve_together(
        &mut self,
        points: &mut [ImpactPoint],
        impacts: &[PairImpact],
        time: f64,
        RigidSolver { islands, workspace, .. }: &mut RigidSolver,
        Context { bodies, links, accounts, .. }: &mut Context<'_, '_>,
    ) {
        workspace.clear(accounts);
        for &slot in &self.linked {
            let island = &islands[bodies[slot].island()];
            if !island.is_pile {
                workspace.add_members(island, bodies);
            }
            workspace.add_rigid_links(
                island,
                islands.links_moved_with(slot, bodies),
                time,
                bodies,
                links.caches,
            );
        }
        // The next reflection, or a pile's own solver, finishes whatever is left.
        let is_in_pile = |point: &ImpactPoint| point.pair.iter().any(|&slot| bodies[slot].is(Flags::STACKED));
        if impacts.is_empty() || points.iter().any(is_in_pile) {
            workspace.solver.effort = Effort::Rough;
        }
        add_rows(points, impacts, time, bodies, &mut workspace.solver);
        let mut borne = Vec::new();
        if self.linked.iter().any(|&slot| islands[bodies[slot].island()].can_break) {
            let of_snap = |impact: &PairImpact| {
                Some(Borne::at_once(impact.event.kind.limit()?.0, points[impact.points.start].row))
            };
            borne.extend(workspace.borne_by_links().chain(impacts.iter().filter_map(of_snap)));
        }
        // A reflection stands for the steady force until the next one.
        let duration = if impacts.is_empty() {
            bodies.duration / f64::from(REFLECTIONS)
        } else {
            breaking::blow_time(bodies)
        };
        let is_lossless = solve_without_gain(points, &mut workspace.solver, |solver| {
            self.broken = breaking::hold_to_strength(&mut borne, duration, links.all(), solver);
            self.broken.is_empty()
        });
        if !workspace.store_motions(bodies, accounts) {
            return points.iter_mut().for_each(|point| point.impulses = [0.0; 2]);
        }
        let solver = &workspace.solver;
        if accounts.record.forces.is_on {
            // A new weld's impulse is its impact's.
            let is_old = |place: usize| impacts.iter().all(|impact| impact.weld != Some(place));
            workspace.log_links(is_old, &mut accounts.record.forces);
        }
        accounts.ledger.add_by_kinematic(solver.total_kinematic_work());
        for point in &mut *points {
            for part in 0..=usize::from(point.friction > 0.0) {
                point.impulses[part] = solver.rows[point.row + part].impulse;
                point.losses[part] = if is_lossless { 0.0 } else { -solver.work_of(point.row + part) };
            }
        }
        if is_lossless {
            return;
        }
        // Old links do no work unless the impulses were scaled; a new weld's is its impact's.
        let mut of_old_links = 0.0;
        for (row, &place) in workspace.link_places.iter().enumerate() {
            match impacts.iter().find(|impact| impact.weld == Some(place)) {
                Some(impact) => credit_weld(row, solver, &mut points[impact.points.start]),
                None => of_old_links -= solver.work_of(row),
            }
        }
        share_losses(points, of_old_links);
    }
}

/// One point of a blow may do positive work, which only says that the others took less. So the whole loss, with the J that
/// links took, goes to the points that took something.
fn share_losses(points: &mut [ImpactPoint], of_links: f64) {
    let losses = |part: usize| points.iter().map(move |point| point.losses[part]);
    let whole = split_loss([of_links + losses(0).sum::<f64>(), losses(1).sum()]);
    let taken: [f64; 2] = [0, 1].map(|part| losses(part).map(|loss| loss.max(0.0)).sum());
    let count = points.len() as f64;
    for point in points {
        let share = |part: usize| {
            if taken[part] > 0.0 { point.losses[part].max(0.0) / taken[part] } else { 1.0 / count }
        };
        point.losses = [0, 1].map(|part| whole[part] * share(part));
    }
}

fn add_rows(
    points: &mut [ImpactPoint],
    impacts: &[PairImpact],
    time: f64,
    bodies: &Bodies<'_>,
    solver: &mut ConstraintSolver,
) {
    let has_welds = impacts.iter().any(|impact| impact.weld.is_some());
    let is_welded =
        |index: usize| impacts.iter().any(|impact| impact.weld.is_some() && impact.points.contains(&index));
    for (index, point) in points.iter_mut().enumerate() {
        let nodes = point.pair.map(|slot| solver.node(slot, || Node::of(bodies, slot, time)));
        let bound = if has_welds && is_welded(index) { Bound::Within(0.0) } else { Bound::Unilateral };
        point.row =
            solver.add_row(nodes, point.jacobian(bodies), bound, point.restitution * point.closing_speed);
        if point.friction > 0.0 {
            solver.add_row(
                nodes,
                Jacobian::through(point.arms, point.normal.perp()),
                Bound::Friction(point.friction),
                bodies.conveying_rate(point.pair),
            );
        }
    }
}

/// Solves the rows, and sees to it that together they do no positive work. Returns whether they may do
/// no negative work either. `spare_links` holds links to their strength, and returns whether all are whole.
fn solve_without_gain(
    points: &[ImpactPoint],
    solver: &mut ConstraintSolver,
    spare_links: impl FnOnce(&mut ConstraintSolver) -> bool,
) -> bool {
    solver.note_rates();
    solver.note_speeds();
    points.iter().for_each(|point| solver.warm_start(point.row, point.impulses[0]));
    if !solver.solve() && solver.failure.take().is_some() {
        solve_by_impulses(points, solver);
    }
    let are_whole = spare_links(solver);
    let is_rough = points.iter().any(|point| point.friction > 0.0);
    if is_rough && solver.total_work() > 0.0 {
        solve_friction_afterwards(points, solver);
    }
    let is_lossless = are_whole && !is_rough && points.iter().all(|point| point.restitution == 1.0);
    if is_lossless || solver.total_work() > 0.0 {
        solver.scale_to_no_work();
    }
    is_lossless
}

/// No impulses part a body from a wedge if friction is to hold it back on its way out. By Poisson's law it is stopped,
/// and then gets the restitution's share of those impulses again.
fn solve_by_impulses(points: &[ImpactPoint], solver: &mut ConstraintSolver) {
    solver.scale(0.0);
    points.iter().for_each(|point| solver.rows[point.row].target = 0.0);
    solver.solve();
    solver.scale(1.0 + points.iter().map(|point| point.restitution).fold(1.0, f64::min));
}

/// Stopping the slip and parting at full speed can together gain energy. One after the other cannot.
fn solve_friction_afterwards(points: &[ImpactPoint], solver: &mut ConstraintSolver) {
    solver.scale(0.0);
    let set_friction = |solver: &mut ConstraintSolver, share: f64| {
        for point in points.iter().filter(|point| point.friction > 0.0) {
            solver.set_friction(point.row + 1, share * point.friction);
        }
    };
    set_friction(solver, 0.0);
    solver.solve();
    points.iter().for_each(|point| solver.freeze(point.row));
    set_friction(solver, 1.0);
    solver.solve();
}

/// Gives a sticking impact's first point the impulse and the loss of one row of its weld.
fn credit_weld(row: usize, solver: &ConstraintSolver, point: &mut ImpactPoint) {
    // The weld's first end is on the pair's second body.
    let impulse = -solver.rows[row].impulse * solver.rows[row].jacobian.direction;
    point.impulses[0] += impulse.dot(point.normal);
    point.impulses[1] += impulse.dot(point.normal.perp());
    point.losses[0] -= solver.work_of(row);
}
