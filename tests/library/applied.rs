//! Applied forces, static friction and drag.

use std::f64::consts::TAU;

use carom::{DVec2, Key, World};

use crate::support::*;

/// A world from the insides of a file's `world`, `bodies`, `links` and `forces`.
#[track_caller]
pub fn pushed(settings: &str, bodies: &str, links: &str, forces: &str) -> World {
    scene(&format!("(world: ({settings}), bodies: [{bodies}], links: [{links}], forces: [{forces}])")).world
}

/// The largest error of the ledger during the run, in J.
pub fn ledger_error(world: &World, seconds: f64) -> f64 {
    let start = world.totals().energy();
    largest(world.watch(seconds, |world| world.ledger().error(start, world.totals().energy()).abs()))
}

fn floor(more: &str) -> String {
    format!("{EARTH}, {}, {more}", room(400.0, 10.0))
}

#[test]
fn a_push_gives_f_over_m_and_its_work_is_booked() {
    let start = pushed("", "(mass: 2)", "", "(on: (body: 0), force: (10, 0))");
    let end = start.after(3.0);
    near([end.bodies()[0].position().x, end.bodies()[0].velocity().x], [22.5, 15.0], 1e-9);
    near([end.ledger().added_by_forces, ledger_error(&start, 3.0)], [225.0, 0.0], 1e-9);
}

#[test]
fn a_late_push_gives_its_exact_impulse_at_rest_in_space_and_asleep_on_a_floor() {
    for settings in [String::new(), floor("")] {
        let push = "(on: (body: 0), force: (4, 0), start: 2.001, end: 3.004)";
        let [block] = pushed(&settings, &block(0.0, 0.5, 1.0, 1.0, ""), "", push).bodies_after(4.0);
        near([block.velocity().x], [4.0 * 1.003], 1e-9);
        near([block.position().x], [2.0 * 1.003 * 1.003 + 4.0 * 1.003 * 0.996], 1e-4);
    }
}

#[test]
fn a_force_at_an_arm_swings_its_body_like_a_pendulum() {
    // A wheel on an axle, with 3 N at 0.5 m: the energy is ½·I·ω² − F·r·cos θ.
    let wheel =
        pushed("", "(mass: inf, inertia: 2, theta: 1)", "", "(on: (body: 0, at: (0.5, 0)), force: (3, 0))");
    let energy = |body: &carom::Body| body.kinetic_energy() - 1.5 * body.angle().cos();
    at_most(wheel.peak(60.0, |bodies| (energy(&bodies[0]) + 1.5 * 1.0_f64.cos()).abs()), 2e-5);
}

#[test]
fn a_thruster_turns_with_its_body() {
    let thrust = "(on: (body: 0), force: (0, 2), turns: true)";
    let [body] = pushed("", "(omega: 1)", "", thrust).bodies_after(3.0);
    near_point(body.velocity(), (2.0 * (3.0_f64.cos() - 1.0), 2.0 * 3.0_f64.sin()), 1e-4);
}

#[test]
fn a_driven_spring_resonates() {
    for hertz in [0.4, 0.8, 1.6] {
        let spring = "Spring(a: (body: 0), b: (), stiffness: 25, damping: 0.8)";
        let drive = format!("(on: (body: 0), force: (1, 0), frequency: {hertz})");
        let settled = pushed("", "(pos: (2, 0))", spring, &drive).after(25.0);
        let (amplitude, omega) = (settled.peak(5.0, |bodies| bodies[0].position().x - 2.0), TAU * hertz);
        near([amplitude * (25.0 - omega * omega).hypot(0.8 * omega)], [1.0], 2e-3);
    }
}

#[test]
fn a_key_wakes_a_block_and_pushes_it_only_while_it_is_held() {
    let push = "(on: (body: 0), force: (6, 0), key: \"right\")";
    let mut world = pushed(&floor(""), &block(0.0, 0.5, 1.0, 1.0, ""), "", push).after(2.0);
    let [left, right] = ["Left", "Right"].map(|name| name.parse::<Key>().unwrap());
    for keys in [&[left][..], &[left, right], &[]] {
        (0..60).for_each(|_| world.step_holding(keys));
    }
    near([world.bodies()[0].velocity().x], [3.0], 1e-9);
}

#[test]
fn a_force_goes_with_its_body() {
    let mut world =
        pushed("", "(), (pos: (5, 0))", "", "(on: (body: 0), torque: 1), (on: (body: 1), force: (0, 1))");
    world.remove_body(world.body_id(0).unwrap());
    assert_eq!(world.forces().len(), 1);
    near_point(world.after(1.0).bodies()[0].velocity(), DVec2::Y, 1e-12);
}

#[test]
fn static_friction_holds_until_it_is_beaten() {
    let settings = floor("friction: 0.3, static_friction: 0.6");
    let after = |more: &str, newtons: f64, seconds: f64| {
        let push = format!("(on: (body: 0), force: ({newtons}, 0), start: 1)");
        let crate_ = block(0.0, 0.25, 2.0, 0.5, &format!("mass: 2, {more}"));
        pushed(&settings, &crate_, "", &push).bodies_after::<1>(seconds)[0].clone()
    };
    near([after("", 11.75, 5.0).position().x], [0.0], 1e-9);
    near([after("", 11.8, 3.0).velocity().x], [11.8 - 0.6 * G], 0.03);
    near([after("vel: (3, 0)", 0.0, 3.0).position().x], [9.0 / (0.6 * G)], 1e-3);
    // Once it has stopped, the static coefficient holds again.
    near([after("vel: (1, 0)", 11.0, 3.0).position().x], [1.0 / (0.6 * G)], 1e-3);
    // A body's own friction stands in for the static one that it lacks.
    near([after("friction: 0.3", 8.0, 2.0).velocity().x], [4.0 - 0.3 * G], 1e-9);
}

#[test]
fn static_friction_keeps_a_ball_rolling_that_kinetic_friction_could_not() {
    // Rolling needs a third of the pull, which is 0.3 of the weight.
    let settings = floor("friction: 0.1, static_friction: 0.4, drag: 0.01");
    let pull = format!("(on: (body: 0), force: ({}, 0))", 0.9 * G);
    let [ball] = pushed(&settings, "(pos: (0, 0.5))", "", &pull).bodies_after(2.0);
    near([ball.velocity().x + 0.5 * ball.spin()], [0.0], 1e-4);
}

#[test]
fn static_friction_holds_a_pile_on_a_slope() {
    let crates =
        lines(30, |place| block(f64::from(place % 10), 0.15 + 0.3 * f64::from(place / 10), 1.0, 0.3, ""));
    let slope = format!("friction: 0.2, gravity: (-3.355, -9.218), {}", room(100.0, 10.0));
    let slip =
        |more: &str| world(&format!("{slope}, {more}"), &crates).after(2.0).bodies()[0].position().x.abs();
    at_most(slip("static_friction: 0.8"), 5e-3);
    near([slip("")], [2.0 * (3.355 - 0.2 * 9.218)], 0.05);
}

#[test]
fn drag_follows_the_hyperbolic_tangent_and_is_stable_at_any_value() {
    let limit = (2.0 * G / 0.2).sqrt();
    let fall = world(
        &format!("{EARTH}, drag: 0.2"),
        "(mass: 2), (pos: (5, 0), mass: 1e-3, drag: 100), (pos: (9, 0), drag: 1e12)",
    );
    let [body, feather, stuck] = fall.bodies_after(1.5);
    near([body.velocity().y], [-limit * (G * 1.5 / limit).tanh()], 1e-4);
    near([body.position().y], [-limit * limit / G * (G * 1.5 / limit).cosh().ln()], 1e-4);
    near([feather.velocity().y, stuck.velocity().y], [-(1e-5 * G).sqrt(), -(1e-12 * G).sqrt()], 1e-9);
    at_most(ledger_error(&fall, 1.5), 1e-9);
}

#[test]
fn a_pushed_block_reaches_its_terminal_speed_against_drag_and_friction() {
    let push = "(on: (body: 0), force: (12, 0))";
    let [block] =
        pushed(&floor("friction: 0.5, drag: 2"), &block(0.0, 0.25, 2.0, 0.5, ""), "", push).bodies_after(5.0);
    near([block.velocity().x], [((12.0 - 0.5 * G) / 2.0).sqrt()], 1e-3);
}
