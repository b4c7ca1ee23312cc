//! Boxes, polygons and segments: their mass, and impacts that turn them.

use std::f64::consts::{FRAC_PI_2, PI};

use carom::{Body, DVec2};
use fastrand::Rng;

use crate::support::*;

/// Three unit squares, with their centroid at (5/6, 5/6).
const ELL: &str = "Polygon(points: [(0, 0), (0, 2), (1, 2), (1, 1), (2, 1), (2, 0)])";

#[test]
fn mass_and_inertia_are_those_of_a_uniform_lamina() {
    for (shape, amount, mass, inertia) in [
        ("Circle(radius: 2)", "density: 3", 12.0 * PI, 24.0 * PI),
        ("Box(width: 3, height: 1)", "density: 2", 6.0, 5.0),
        ("Box(width: 3, height: 1)", "mass: 6, inertia: 7", 6.0, 7.0),
        ("Polygon(points: [(-1, -1), (2, -1), (-1, 2)])", "density: 2", 9.0, 9.0),
        (
            "Polygon(points: [(0, 0), (1, 0), (2, 0), (2, 2), (2, 2), (0, 2), (0, 0)])",
            "density: 1",
            4.0,
            8.0 / 3.0,
        ),
        (ELL, "density: 1", 3.0, 11.0 / 6.0),
        ("Segment(a: (-1.5, 0), b: (1.5, 0), radius: 0)", "mass: 4", 4.0, 3.0),
    ] {
        let [body] = world("", &format!("(shape: {shape}, {amount})")).bodies_after(0.0);
        near([body.mass(), body.inertia()], [mass, inertia], 1e-9);
    }
}

#[test]
fn a_polygon_stays_where_it_is_drawn_and_is_placed_by_its_centroid() {
    let [ell] = world("", &format!("(shape: {ELL}, pos: (10, 0), theta: {FRAC_PI_2})")).bodies_after(0.0);
    near_point(ell.position(), (10.0 - 5.0 / 6.0, 5.0 / 6.0), 1e-9);
}

#[test]
fn a_blow_off_centre_meets_both_mass_and_inertia() {
    let follows_shape = 3.0 * (0.04 + 4.0) / 12.0;
    for (e, fields, mass, inertia) in [
        (1.0, "mass: 3", 3.0, follows_shape),
        (0.5, "mass: 3", 3.0, follows_shape),
        (1.0, "mass: 3, inertia: inf", 3.0, f64::INFINITY),
        (1.0, "mass: inf, inertia: 2", f64::INFINITY, 2.0),
    ] {
        let arm = 0.6;
        let bodies = block(0.0, 0.0, 0.2, 2.0, fields) + &disc(-1.01, arm, 0.1, "vel: (4, 0)");
        let [bar, ball] = world(&format!("restitution: {e}"), &bodies).bodies_after(0.25);
        let impulse = (1.0 + e) * 4.0 / (1.0 + 1.0 / mass + arm * arm / inertia);
        near(
            [bar.velocity().x, bar.spin(), ball.velocity().x],
            [impulse / mass, -arm * impulse / inertia, 4.0 - impulse],
            1e-9,
        );
    }
}

#[test]
fn a_flat_landing_gives_no_spin() {
    let drop =
        world(&format!("mode: Elastic, {EARTH}, {}", room(10.0, 10.0)), &block(0.0, 2.25, 1.0, 0.5, ""));
    let [plank] = drop.bodies_after(4.0);
    near([plank.position().x, plank.angle(), plank.spin()], [0.0; 3], 1e-6);
    at_most(drop.energy_drift(4.0), 1e-9);
}

#[test]
fn a_line_without_thickness_stops_a_bullet() {
    for bullet in [disc(-1.0, 0.0, 0.01, "vel: (5000, 0)"), block(-1.0, 0.0, 0.02, 0.02, "vel: (5000, 0)")] {
        let bodies = bullet + "(shape: Segment(a: (0, -1), b: (0, 1), radius: 0), mass: inf)";
        let [bullet, _] = world("mode: Elastic", &bodies).bodies_after(0.1);
        near([bullet.velocity().x], [-5000.0], 1e-6);
    }
}

#[test]
fn a_bat_that_sweeps_past_within_a_step_gives_twice_its_speed() {
    let bodies = disc(0.0, 1.9, 0.05, "") + "(shape: Segment(a: (-2, 0), b: (2, 0)), mass: inf, omega: 300)";
    let arm = (1.9_f64 * 1.9 - 0.1 * 0.1).sqrt();
    near([speed(&world("mode: Elastic", &bodies).after_steps(1).bodies()[0])], [2.0 * 300.0 * arm], 1e-4);
}

#[test]
fn spinning_sticks_never_pass_into_each_other() {
    const HALF: DVec2 = DVec2::new(0.4, 0.05);
    // How far b lies beyond the nearer of a's sides: negative both ways round only in an overlap.
    let clearance = |a: &Body, b: &Body| {
        let turn = DVec2::from_angle(b.angle() - a.angle()).abs();
        let extent = DVec2::new(HALF.dot(turn), HALF.x * turn.y + HALF.y * turn.x);
        (a.pose().to_local(b.position()).abs() - HALF - extent).max_element()
    };
    let random = &mut Rng::with_seed(4);
    let sticks = lines(40, |index| {
        let motion = format!("vel: {}, omega: {}", scatter(random, 3.0), between(random, -20.0, 20.0));
        block(f64::from(index % 8) - 3.5, f64::from(index / 8) + 0.5, 0.8, 0.1, &motion)
    });
    let deepest = world(&format!("mode: Elastic, {}", room(8.0, 5.0)), &sticks).peak(10.0, |sticks| {
        let pairs =
            sticks.iter().enumerate().flat_map(|(place, a)| sticks[..place].iter().map(move |b| (a, b)));
        largest(pairs.map(|(a, b)| -clearance(a, b).max(clearance(b, a))))
    });
    at_most(deepest, 1e-6);
}

#[test]
fn a_block_rocks_for_ever_if_elastic_and_else_as_housner_found() {
    let tilt = 0.15_f64;
    let on_a_corner = block(0.0, 0.2 * tilt.sin() + tilt.cos(), 0.4, 2.0, &format!("theta: {tilt}"));
    let rocking =
        |settings: &str| world(&format!("{settings}, {EARTH}, {}", room(100.0, 10.0)), &on_a_corner);
    at_most(rocking("mode: Elastic").energy_drift(30.0), 1e-6);
    // Changing corners leaves (1 − 1.5·sin²α)² of the energy, with tan α = 0.2.
    near([rocking("restitution: 0, friction: 0.9").peak(3.0, |bodies| -bodies[0].angle())], [0.1177], 0.006);
}
