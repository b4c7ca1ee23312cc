//! The solver on systems whose answers are known from paper.

use glam::DVec2;

use super::ConstraintSolver;
use crate::physics::Motion;
use crate::physics::engine::constraints::row::{Bound, Jacobian, Node};

/// Point masses on a line, given by mass (kg) and velocity (m/s), each tied to the next by one row.
fn line(masses: &[(f64, f64)], bound: Bound) -> ConstraintSolver {
    let mut solver = ConstraintSolver::default();
    solver.clear();
    for (slot, &(mass, speed)) in (0..).zip(masses) {
        let motion = Motion { velocity: speed * DVec2::X, spin: 0.0 };
        solver.node(slot, || Node { slot, motion, inverse_mass: 1.0 / mass, ..Node::default() });
    }
    for node in 1..masses.len() {
        solver.add_row([node - 1, node], Jacobian::through([DVec2::ZERO; 2], DVec2::X), bound, 0.0);
    }
    solver
}

fn assert_velocities(solver: &ConstraintSolver, expected: &[f64]) {
    let found: Vec<f64> = solver.nodes.iter().map(|node| node.motion.velocity.x).collect();
    assert!(found.iter().zip(expected).all(|(found, expected)| (found - expected).abs() < 1e-8), "{found:?}");
}

#[test]
fn a_chain_of_very_unequal_masses_takes_the_velocity_of_its_centre_of_mass() {
    let mut solver = line(&[(1000.0, 2.002), (1.0, 0.0), (1000.0, 0.0), (1.0, 0.0)], Bound::Bilateral);
    assert!(solver.solve());
    assert_velocities(&solver, &[1.0; 4]);
}

#[test]
fn a_contact_pushes_and_never_pulls() {
    let mut solver = line(&[(1.0, 2.0), (1.0, 0.0), (1.0, 5.0)], Bound::Unilateral);
    assert!(solver.solve());
    assert_velocities(&solver, &[1.0, 1.0, 5.0]);
}

#[test]
fn a_crush_is_reported() {
    let mut solver = line(&[(f64::INFINITY, 1.0), (1.0, 0.0), (f64::INFINITY, 0.0)], Bound::Unilateral);
    assert!(!solver.solve() && solver.is_jammed());
}

/// The end of a rod of 1 kg, at an `arm` in m from its centre, slides into the floor. Its friction turns it in
/// almost as much as the normal impulse turns it out, so sweeps would gain 2% a round.
#[test]
fn sliding_friction_is_exact_though_it_presses_its_point_in() {
    let (arm, inverse_inertia) = (DVec2::new(-0.25, -0.5), 12.0);
    let (lifting, pressing) = (1.0 + inverse_inertia * arm.x * arm.x, inverse_inertia * arm.x * arm.y);
    let friction = 0.98 * lifting / pressing;
    let mut solver = line(&[(f64::INFINITY, 0.0), (1.0, -100.0)], Bound::Unilateral);
    solver.rows.clear();
    (solver.nodes[1].inverse_inertia, solver.nodes[1].motion.velocity.y) = (inverse_inertia, -0.01);
    solver.add_row([0, 1], Jacobian::through([DVec2::ZERO, arm], DVec2::Y), Bound::Unilateral, 0.0);
    solver.add_row([0, 1], Jacobian::through([DVec2::ZERO, arm], DVec2::X), Bound::Friction(friction), 0.0);
    assert!(solver.solve());
    let normal = 0.01 / (lifting - friction * pressing);
    assert!((solver.rows[0].impulse / normal - 1.0).abs() < 1e-9, "{:?}", solver.rows);
    assert!((solver.rows[1].impulse / (friction * normal) - 1.0).abs() < 1e-9, "{:?}", solver.rows);
}
