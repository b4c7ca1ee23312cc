//! Gravitation, charge, uniform fields and water.

use std::f64::consts::{PI, TAU};

use carom::{DVec2, World};

use crate::applied::{ledger_error, pushed};
use crate::support::*;

/// Masses of 3 and 1 kg at their greatest distance, on ellipses with a = 4 m and e = 0.5, and their period.
fn binary(rate: f64) -> (World, f64) {
    let speed = (10.0_f64 * 4.0 * 0.5 / 6.0).sqrt();
    let bodies = disc(-1.5, 0.0, 0.1, &format!("mass: 3, vel: (0, {})", -0.25 * speed))
        + &disc(4.5, 0.0, 0.1, &format!("vel: (0, {})", 0.75 * speed));
    (world(&format!("gravitation: 10, rate: {rate}"), &bodies), TAU * (64.0_f64 / 40.0).sqrt())
}

#[test]
fn an_ellipse_closes_after_keplers_period() {
    let (world, year) = binary(1000.0 / binary(1.0).1);
    near_point(world.after(year).bodies()[1].position(), (4.5, 0.0), 2e-3);
}

#[test]
fn an_orbit_keeps_its_energy_and_angular_momentum() {
    let (world, year) = binary(120.0);
    near([world.totals().energy(), world.totals().attraction], [-30.0 / 8.0, -5.0], 1e-12);
    at_most(world.energy_drift(20.0 * year), 2e-4);
    at_most(world.drift(3.0 * year, |totals| totals.angular_momentum), 1e-12);
}

#[test]
fn attracting_balls_bounce_without_loss() {
    let pair = world("mode: Elastic, gravitation: 5", "(pos: (-1.5, 0)), (pos: (1.5, 0))");
    at_most(pair.energy_drift(300.0), 1e-3);
    let end = pair.after(300.0);
    assert!(end.impact_count() > 50);
    near_point(end.totals().momentum, DVec2::ZERO, 1e-12);
}

#[test]
fn bodies_that_pass_through_each_other_swing_harmonically_inside() {
    // Within 1 m the force is 4·r N on each, so ω² = 8 /s².
    let pair = world("gravitation: 4", "(col_layer: []), (pos: (0.5, 0), col_layer: [])");
    let [a, b] = pair.bodies_after(1.0);
    near([b.position().x - a.position().x], [0.5 * 8.0_f64.sqrt().cos()], 1e-4);
    at_most(pair.energy_drift(5.0), 1e-4);
}

#[test]
fn a_cloud_falls_together_and_comes_to_rest() {
    let settings = "gravitation: 0.1, restitution: 0.2, friction: 0.4";
    let cloud = world(settings, &loose_discs(36, 0.15, 3.6, 6, 0.0));
    let end = cloud.after(15.0);
    let (totals, lost) = (end.totals(), end.ledger().lost());
    near_point(totals.momentum, DVec2::ZERO, 1e-3);
    at_most(totals.kinetic(), 1e-3 * lost);
    at_most(end.ledger().error(cloud.totals().energy(), totals.energy()).abs(), 0.01 * lost);
}

#[test]
fn a_fixed_nucleus_scatters_by_rutherfords_angle() {
    let bodies =
        "(mass: inf, charge: 4), (shape: Circle(radius: 0.05), pos: (-200, 0.7), vel: (10, 0), charge: 12)";
    let start = world("coulomb: 1", bodies);
    // tan(θ/2) = k·q·q′/(L·v), with the speed at infinity.
    let angle = 2.0 * (48.0 / (7.0 * (2.0 * start.totals().energy()).sqrt())).atan();
    near([start.after(40.0).bodies()[1].velocity().to_angle()], [angle], 2e-3);
}

#[test]
fn a_moving_fixed_charge_does_work_and_fixed_charges_hold_no_energy() {
    let plates = "(mass: inf, charge: 1, pos: (-6, 0), vel: (2, 0)), (mass: inf, charge: 3, pos: (0, 5))";
    assert_eq!(world("coulomb: 5", plates).totals().charges, 0.0);
    let start = world("coulomb: 5", &format!("{plates}, (charge: 1)"));
    assert!(start.after(3.0).ledger().added_by_kinematic > 1.0);
    at_most(ledger_error(&start, 3.0), 1e-4);
}

#[test]
fn a_magnetic_field_of_any_strength_keeps_the_speed_and_the_circle() {
    for field in [4.0, 4e3, 4e8] {
        let seconds = 5.0_f64.min(2e4 / field).max(0.1);
        let ion = world(&format!("magnetic: {field}"), "(mass: 2, vel: (3, 0), charge: 1)");
        let radius = 6.0 / field;
        at_most(ion.peak(seconds, |ions| (speed(&ions[0]) - 3.0).abs()), 1e-9);
        at_most(
            ion.peak(seconds, |ions| (ions[0].position().distance(radius * DVec2::NEG_Y) - radius).abs()),
            1e-9,
        );
    }
}

#[test]
fn crossed_fields_pass_one_speed_straight() {
    let [ion] = world("electric: (0, 6), magnetic: 2", "(vel: (3, 0), charge: 0.5)").bodies_after(10.0);
    near_point(ion.position(), (30.0, 0.0), 1e-9);
}

#[test]
fn a_magnetic_field_does_no_work_through_impacts_links_or_contacts() {
    let bouncing = world(
        &format!("mode: Elastic, magnetic: 2, {}", room(3.0, 3.0)),
        "(pos: (0, 1), vel: (5, 2), charge: 1)",
    );
    at_most(bouncing.energy_drift(30.0), 1e-5);
    let settings = format!("{EARTH}, magnetic: 2, {}", room(9.0, 9.0));
    let swinging = linked(&settings, "(pos: (2, 5), charge: 1)", "Rod(a: (body: 0), b: (at: (0, 6)))");
    at_most(ledger_error(&swinging, 30.0), 0.01);
    let [resting] = world(&settings, &block(0.0, 0.5, 1.0, 1.0, "charge: 1")).bodies_after(10.0);
    near_point(resting.position(), (0.0, 0.5), 1e-5);
}

#[test]
fn a_charged_pendulum_hangs_aslant_in_a_field() {
    let settings = format!("{EARTH}, electric: (3, 0), damping: 3");
    let start = linked(&settings, "(pos: (0, -1), charge: 2)", "Rod(a: (body: 0), b: ())");
    near_point(start.after(15.0).bodies()[0].position(), DVec2::new(6.0, -G).normalize(), 1e-6);
    at_most(ledger_error(&start, 5.0), 1e-3);
}

#[test]
fn charges_on_springs_and_rods_swing_without_drift() {
    for stiffness in [2e2, 2e3, 2e4, 7e4] {
        let spring = format!("Spring(a: (body: 0), b: (body: 1), stiffness: {stiffness})");
        let pair = linked(
            "coulomb: 30",
            &(disc(0.0, 0.0, 0.1, "charge: 1") + &disc(1.0, 0.0, 0.1, "charge: 1")),
            &spring,
        );
        // The energy of the swing, in J, is about F²/2k.
        at_most(ledger_error(&pair, 20.0), 0.02 * 450.0 / stiffness);
    }
    let bodies = disc(-0.5, 0.0, 0.1, "vel: (0, 5)") + &disc(0.5, 0.0, 0.1, "vel: (0, -5)");
    at_most(
        linked("gravitation: 40", &bodies, "Rod(a: (body: 0), b: (body: 1))")
            .drift(20.0, |totals| totals.kinetic()),
        1e-3,
    );
}

#[test]
fn a_passing_charge_wakes_a_sleeping_block() {
    let bodies =
        block(0.0, 0.25, 1.0, 0.5, "charge: 1") + "(mass: inf, charge: -1, pos: (20, 0.25), vel: (-1, 0))";
    let start = world(&format!("{EARTH}, coulomb: 500, friction: 0.5, {}", room(60.0, 9.0)), &bodies);
    // Friction gives way at a distance of √(500/4.905) = 10.1 m.
    near([start.after(9.8).bodies()[0].position().x], [0.0], 1e-9);
    assert!(start.after(10.2).bodies()[0].velocity().x > 0.01);
}

#[test]
fn a_raft_bobs_with_its_period_and_a_stone_sinks() {
    let water = format!("{EARTH}, water: (level: 0, density: 1)");
    let raft = world(&water, &block(0.0, 0.1, 4.0, 1.0, "density: 0.5"));
    near([raft.after(5.0).bodies()[0].position().y], [0.1 * (5.0 * (2.0 * G).sqrt()).cos()], 2e-4);
    at_most(ledger_error(&raft, 30.0), 1e-4);
    let [stone] = world(&water, "(pos: (0, -1), density: 4)").bodies_after(2.0);
    near([stone.velocity().y], [-1.5 * G], 1e-9);
}

#[test]
fn shapes_right_themselves_and_float_at_their_draught() {
    let water = format!("{EARTH}, water: (level: 0, density: 1, damping: 2)");
    // The capsule has half its area under water, and the disc a segment of 120°.
    let bodies = block(0.0, 1.0, 3.0, 0.4, "density: 0.75, theta: 0.6")
        + "(shape: Segment(a: (-1, 0), b: (1, 0), radius: 0.2), pos: (5, 1), theta: 1, density: 0.5),"
        + &disc(9.0, 1.0, 1.0, &format!("mass: {}", PI / 3.0 - 0.75_f64.sqrt() / 2.0));
    let start = world(&water, &bodies);
    let [plank, log, ball] = start.bodies_after(50.0);
    near([plank.position().y, log.position().y, ball.position().y], [-0.1, 0.0, 0.5], 1e-3);
    near([plank.angle().sin(), log.angle().sin()], [0.0; 2], 1e-3);
    at_most(ledger_error(&start, 10.0), 0.02);
}

#[test]
fn a_light_ball_on_real_water_is_followed_or_else_softened() {
    let ball = |mass: f64| {
        world(&format!("{EARTH}, water: (level: 0, density: 1000)"), &format!("(pos: (0, 1), mass: {mass})"))
    };
    at_most(ball(1.0).energy_drift(20.0), 0.02);
    assert!(!ball(1e-6).after_steps(1).notices().softened_buoyancy);
    assert!(ball(1e-12).after_steps(1).notices().softened_buoyancy);
    at_most(ball(1e-12).peak(2.0, |bodies| bodies[0].position().y), 1.5);
}

#[test]
fn extreme_values_leave_finite_numbers() {
    let bodies = "(charge: 1e30, pos: (0, 1)), (charge: -1e30, mass: 1e-300, pos: (0, 1)), (mass: 1e300, pos: (3, 3), vel: (1e30, 0)),
                  (shape: Segment(a: (0, 0), b: (1, 1), radius: 0), pos: (-3, 0.2), charge: 1)";
    for settings in [
        "gravitation: 1e308",
        "coulomb: 1e308, electric: (1e30, 1e30), magnetic: -1e30",
        "drag: 1e308, damping: 1e308, static_friction: 1e308, time: 1e308",
        "gravity: (0, -1e30), water: (level: 1, density: 1e308, damping: 1e308), rate: 1",
    ] {
        let force =
            "(on: (body: 1, at: (1e30, 1e30)), force: (1e308, -1e308), torque: 1e308, frequency: 1e30)";
        let end = pushed(settings, bodies, "", force).after_steps(5);
        assert!(end.bodies().iter().flat_map(state).all(f64::is_finite), "{settings}");
        assert!(end.totals().energy().is_finite() && end.ledger().added().is_finite(), "{settings}");
        assert!(end.acting_forces().iter().all(|acting| acting.force.is_finite()), "{settings}");
        assert_resumes(&end, 1, 2);
    }
}
