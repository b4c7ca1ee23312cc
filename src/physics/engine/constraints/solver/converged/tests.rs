//! The converged solver alone, on problems whose answers are known from paper.

use glam::DVec2;

use super::{ConvergedSolver, Tolerance};
use crate::physics::Motion;
use crate::physics::engine::constraints::row::{Bound, Jacobian, Node, Row};

/// A fixed node, and then point masses of these kg at one `velocity` in m/s.
fn points(masses: impl IntoIterator<Item = f64>, velocity: DVec2) -> Vec<Node> {
    let motion = Motion { velocity, spin: 0.0 };
    let moving = masses.into_iter().map(|mass| Node { motion, inverse_mass: 1.0 / mass, ..Node::default() });
    std::iter::once(Node::default()).chain(moving).collect()
}

fn row(ends: [usize; 2], direction: DVec2, bound: Bound, nodes: &[Node]) -> Row {
    Row::new(ends, Jacobian::through([DVec2::ZERO; 2], direction), bound, 0.0, nodes)
}

fn solve(rows: &mut [Row], nodes: &mut [Node]) {
    ConvergedSolver::default().solve(rows, nodes, Tolerance { aim: 1e-10, enough: 1e-9 }, &mut 0);
}

/// The short one is left to Newton's method, and the tall one to the interior-point method.
#[test]
fn a_column_stops_a_tonne_and_the_floor_takes_all_its_momentum() {
    for count in [3, 300] {
        let mut nodes = points((1..=count).map(|place| if place == count { 1e3 } else { 1.0 }), DVec2::ZERO);
        nodes[count].motion.velocity = DVec2::NEG_Y;
        let mut rows: Vec<Row> =
            (0..count).map(|below| row([below, below + 1], DVec2::Y, Bound::Unilateral, &nodes)).collect();
        solve(&mut rows, &mut nodes);
        assert!(nodes.iter().all(|node| node.motion.velocity.length() < 1e-6));
        assert!(rows.iter().all(|row| (row.impulse - 1e3).abs() < 1e-3));
    }
}

#[test]
fn friction_slows_a_slide_by_coulombs_law_and_lifts_nothing() {
    for (slip, left) in [(3.0, 2.5), (0.3, 0.0)] {
        let mut nodes = points([2.0], DVec2::new(slip, -1.0));
        let mut rows = [(DVec2::Y, Bound::Unilateral), (DVec2::NEG_X, Bound::Friction(0.5))]
            .map(|(direction, bound)| row([0, 1], direction, bound, &nodes));
        solve(&mut rows, &mut nodes);
        assert!(nodes[1].motion.velocity.distance(left * DVec2::X) < 1e-7);
    }
}

#[test]
fn redundant_links_share_their_load_and_a_brake_gives_only_what_it_has() {
    let mut nodes = points([1.0], DVec2::new(3.0, 2.0));
    let mut rows =
        [(DVec2::Y, Bound::Bilateral), (DVec2::Y, Bound::Bilateral), (DVec2::X, Bound::Within(1.0))]
            .map(|(direction, bound)| row([0, 1], direction, bound, &nodes));
    solve(&mut rows, &mut nodes);
    assert!(rows.iter().all(|row| (row.impulse + 1.0).abs() < 1e-7));
}
