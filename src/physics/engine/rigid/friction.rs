//! The instants at which a contact begins or ceases to slip, and what resists its rolling.

use super::island::RigidIsland;
use crate::physics::engine::bodies::Bodies;
use crate::physics::engine::collision::kinetic_friction;
use crate::physics::engine::constraints::{Bound, Constraint, ConstraintSolver, Row, Source};
use crate::physics::engine::error_control::LEAST_CUTS;
use crate::physics::tolerances::{PILE_NOISE, SAME_INSTANT, SLOP, STILL_WHEN_PILED};

/// Solves the rows, with the bounds of friction that suit the result.
pub fn solve(island: &mut RigidIsland, solver: &mut ConstraintSolver, bodies: &Bodies<'_>) {
    solver.solve();
    if bodies.loads.has_static_friction() {
        choose_coefficients(island, solver, bodies);
    }
    if bodies.loads.has_working_surfaces() {
        resist_rolling(island, solver, bodies);
    }
}

/// Bounds what resists each point's rolling by its normal impulse, until that no longer changes.
fn resist_rolling(island: &RigidIsland, solver: &mut ConstraintSolver, bodies: &Bodies<'_>) {
    let (rounds, share) = if island.is_pile { (1, PILE_NOISE) } else { (8, SAME_INSTANT) };
    for _ in 0..rounds {
        let mut has_changed = false;
        for [point, rolling] in island.constraints.array_windows() {
            let (Source::Rolling { .. }, Some(normal), Some(row)) = (rolling.source, point.row, rolling.row)
            else {
                continue;
            };
            let most = bodies.rolling_resistance(point.slots) * solver.rows[normal as usize].impulse;
            let Row { bound: Bound::Within(before), impulse, .. } = solver.rows[row as usize] else {
                continue;
            };
            if (most - before).abs() > share * most {
                has_changed |= impulse.abs() >= (1.0 - share) * most.min(before);
                solver.limit(row as usize, most);
            }
        }
        if !has_changed {
            return;
        }
        solver.solve();
    }
}

/// A point whose slip turns round has stood still, so it gets the static coefficient, and a point that slips under
/// that gets the kinetic one at once.
fn choose_coefficients(island: &mut RigidIsland, solver: &mut ConstraintSolver, bodies: &Bodies<'_>) {
    // Where many contacts share a load, the solver's noise must not set one of them off.
    let (noise, share) =
        (island.effort.enough(), if island.is_pile { STILL_WHEN_PILED } else { SLOP * SLOP });
    for round in 0.. {
        let mut has_changed = false;
        for point in island.constraints.iter_mut().filter(|point| point.friction > 0.0) {
            let Some(row) = point.row.map(|row| row as usize) else { continue };
            let sticking = bodies.static_friction(point.slots);
            let sliding = kinetic_friction(bodies.friction(point.slots), sticking);
            let (slip, grip) = (solver.rate(row + 1), grip(point, solver.rows[row].impulse, bodies));
            let slips = grip > 0.0
                && slip.abs()
                    > noise.max(share * grip.max(bodies.gravity_of(point.slots).length() * island.span));
            let has_turned =
                round == 0 && point.friction < sticking && slip * point.first_half[1].first_rate < 0.0;
            let friction = if has_turned { sticking } else { sliding };
            if slips && friction != point.friction {
                (point.friction, has_changed) = (friction, true);
                solver.set_friction(row + 1, friction);
            }
        }
        if !has_changed {
            return;
        }
        solver.solve();
    }
}

/// About the slip, in m/s, that friction could stop under a normal `impulse` in N·s.
fn grip(point: &Constraint, impulse: f64, bodies: &Bodies<'_>) -> f64 {
    point.friction * impulse * point.slots.iter().map(|&slot| bodies[slot].inverse_mass).sum::<f64>()
}

/// The share of a solved substep after which the first slip comes to an end, since the force changes there. Up to
/// one half it is only a bound.
pub fn first_stop(island: &RigidIsland, bodies: &Bodies<'_>) -> f64 {
    let stops = island.constraints.iter().filter(|point| point.friction > 0.0).filter_map(|point| {
        let [normal, slip] = &point.first_half;
        let grip = grip(point, normal.impulse, bodies);
        let matters = grip > 0.0
            && slip.first_rate.abs() * f64::from(LEAST_CUTS) * island.span > 4.0 * grip * bodies.duration;
        let left = slip.mean_rate / slip.first_rate;
        (matters && left < 0.5).then(|| if left > SLOP * SLOP { 0.5 / (1.0 - left) } else { 0.5 })
    });
    stops.fold(1.0, f64::min)
}
