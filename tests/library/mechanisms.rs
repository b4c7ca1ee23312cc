//! Drums, gears, hinges with springs and stops, links that break, and surfaces that resist or drive.

use std::f64::consts::PI;

use carom::{DVec2, ForceKind, Scene, World};

use crate::applied::pushed;
use crate::support::*;

fn axle(body: u32, more: &str) -> String {
    format!("Pin(a: (body: {body}), {more}),")
}

fn floor() -> String {
    format!("{EARTH}, friction: 1, {}", room(200.0, 20.0))
}

fn heavy_pulley(settings: &str) -> World {
    let bodies =
        disc(-0.5, -5.0, 0.2, "mass: 3") + &disc(0.5, -5.0, 0.2, "mass: 2") + &disc(0.0, 5.0, 0.5, "mass: 4");
    let ropes = "Rope(a: (body: 0), b: (body: 2), drums: (0, -0.5)), Rope(a: (body: 1), b: (body: 2), drums: (0, 0.5))";
    linked(&format!("{EARTH}, {settings}"), &bodies, &(axle(2, "") + ropes))
}

#[test]
fn a_pulley_with_mass_has_two_tensions_in_either_mode_and_at_any_rate() {
    for settings in ["rate: 30", "mode: Elastic", "rate: 1000"] {
        let (mut world, a) = (heavy_pulley(settings), G / 7.0);
        world.record_forces(true);
        let world = world.after(2.0);
        let [heavy, light, wheel] = world.bodies_after(0.0);
        near(
            [heavy.position().y, light.position().y, wheel.spin()],
            [-5.0 - 2.0 * a, -5.0 + 2.0 * a, 4.0 * a],
            1e-6,
        );
        let acting = world.acting_forces();
        let tension = |place| {
            acting.iter().find(|it| Some(it.body) == world.body_id(place) && it.kind == ForceKind::Link)
        };
        near([0, 1].map(|place| tension(place).unwrap().force.y), [3.0 * (G - a), 2.0 * (G + a)], 1e-6);
    }
    assert_resumes(&heavy_pulley(""), 77, 100);
}

#[test]
fn a_yo_yo_unwinds() {
    let [toy] =
        linked(EARTH, &disc(0.1, 5.0, 0.5, ""), "Rope(a: (at: (0, 10)), b: (body: 0), drums: (0, 0.1))")
            .bodies_after(3.0);
    near([toy.position().x, toy.position().y, toy.spin()], [0.1, 5.0 - G / 3.0, -30.0 * G / 13.5], 1e-5);
}

#[test]
fn a_moving_pulley_doubles_the_pull() {
    let bodies = disc(0.0, 0.0, 0.3, "mass: 2") + &disc(0.3, 5.0, 0.1, "gravity: (0, 0)");
    let ropes = "Rope(a: (at: (-0.3, 20)), b: (body: 0), drums: (0, 0.3)), Rope(a: (body: 0), b: (body: 1), drums: (0.3, 0))";
    let speeds = pushed(EARTH, &bodies, ropes, "(on: (body: 1), force: (0, 15))")
        .bodies_after(2.0)
        .map(|it| it.velocity().y);
    near(speeds, [2.0, 4.0].map(|times| times * (30.0 - 2.0 * G) / 7.0), 1e-5);
}

#[test]
fn a_spool_rolls_toward_the_hand() {
    let bodies = disc(0.0, 0.5, 0.5, "") + &disc(5.0, 0.3, 0.1, "gravity: (0, 0)");
    let world = pushed(
        &floor(),
        &bodies,
        "Rope(a: (body: 0), b: (body: 1), drums: (0.2, 0))",
        "(on: (body: 1), force: (2, 0))",
    );
    near(world.bodies_after(2.0).map(|body| body.velocity().x), [2.4 / 1.86, 0.6 * 2.4 / 1.86], 1e-5);
}

#[test]
fn gears_trade_torque_for_speed_and_a_belt_keeps_the_sense() {
    for (ratio, sense) in [("", -1.0), ("ratio: -2", 1.0)] {
        let links = axle(0, "") + &axle(1, "") + &format!("Gear(a: (body: 0), b: (body: 1), {ratio})");
        let bodies = disc(0.0, 0.0, 1.0, "mass: 2") + &disc(1.5, 0.0, 0.5, "");
        let [big, small] = pushed("", &bodies, &links, "(on: (body: 0), torque: 3)").bodies_after(10.0);
        near(
            [big.spin(), small.spin(), big.angle(), small.angle()],
            [20.0, 40.0 * sense, 100.0, 200.0 * sense],
            1e-6,
        );
    }
}

#[test]
fn a_planet_gear_turns_three_times_a_round() {
    let bodies = disc(0.0, 0.0, 1.0, "mass: inf") + &disc(1.5, 0.0, 0.5, "vel: (0, 1.5), omega: 3");
    let world = linked("", &bodies, "Rod(a: (body: 1), b: (body: 0)), Gear(a: (body: 0), b: (body: 1))");
    let [_, planet] = world.bodies_after(10.0);
    near_point(planet.position(), 1.5 * DVec2::from_angle(10.0), 1e-3);
    near([planet.angle()], [30.0], 1e-3);
}

#[test]
fn a_torsion_pendulum_rings_down_and_the_ledger_has_what_it_lost() {
    let world =
        linked("", &disc(0.0, 0.0, 1.0, "theta: 1"), &axle(0, "stiffness: 8, angle: 0, damping: 0.2"));
    let (after, frequency) = (world.after(3.0), 15.96_f64.sqrt());
    let (sine, cosine) = (3.0 * frequency).sin_cos();
    near([after.bodies()[0].angle()], [(-0.6_f64).exp() * (cosine + 0.2 / frequency * sine)], 1e-3);
    near([world.totals().energy(), after.totals().energy() + after.ledger().lost()], [4.0; 2], 4e-3);
}

#[test]
fn a_hinge_meets_its_stop_as_an_impact() {
    let world = linked("restitution: 0.5", &disc(0.0, 0.0, 0.5, "omega: 2"), &axle(0, "min: -1, max: 1.003"));
    let ([wheel], impacts) = (world.bodies_after(1.0), world.impacts_within(1.0));
    near([wheel.angle(), wheel.spin()], [1.003 - 0.4985, -1.0], 1e-6);
    near(impacts.iter().map(|impact| impact.time).collect(), vec![0.5015], 1e-9);
}

#[test]
fn a_lift_rises_as_fast_as_its_motor_can() {
    let rail = "Slider(a: (body: 0), axis: (0, 1), motor: (speed: 1, force: 150))";
    let world = linked(EARTH, &block(0.0, 0.0, 1.0, 1.0, "mass: 10"), rail).after(2.0);
    let (cabin, height) = (&world.bodies()[0], 2.0 - 0.5 / (15.0 - G));
    near([cabin.position().y, cabin.velocity().y], [height, 1.0], 1e-4);
    near([world.ledger().added()], [10.0 * G * height + 5.0], 0.02);
}

#[test]
fn a_string_snaps_where_its_tension_reaches_its_strength() {
    // Let go from the level, the tension is 3·m·g·cos φ.
    let (world, cosine) = (
        linked(EARTH, &disc(-1.0, 0.0, 0.05, ""), "Rope(a: (body: 0), b: (at: (0, 0)), strength: 20)"),
        20.0 / (3.0 * G),
    );
    near([world.after(2.0).bodies()[0].velocity().x], [(2.0 * G * cosine).sqrt() * cosine], 2e-3);
    assert_resumes(&world, 20, 100);
}

#[test]
fn a_link_that_would_bear_too_much_as_loaded_breaks_before_anything_moves() {
    for (strength, links, speed) in [(9.9, 1, 0.0), (9.7, 0, -G)] {
        let world = linked(
            EARTH,
            &disc(0.0, -1.0, 0.1, ""),
            &format!("Rod(a: (body: 0), b: (at: (0, 0)), strength: {strength})"),
        )
        .after(1.0);
        assert_eq!(world.links().len(), links);
        near([world.bodies()[0].velocity().y], [speed], 1e-9);
    }
}

#[test]
fn a_spring_that_breaks_loses_what_it_held() {
    let spring = "Spring(a: (body: 0), b: (at: (0, 0)), stiffness: 100, strength: 30)";
    let world = linked("", &disc(1.0, 0.0, 0.1, "vel: (5, 0)"), spring).after(1.0);
    near([world.totals().kinetic(), world.ledger().lost_breaking], [8.0, 4.5], 0.02);
}

#[test]
fn a_jerk_of_two_newton_seconds_counts_as_200_newtons_at_any_rate() {
    for rate in [30, 1000] {
        for (strength, speed) in [(210, 0.0), (190, 0.1)] {
            let rope = format!("Rope(a: (body: 0), b: (at: (0, 0)), length: 1.403, strength: {strength})");
            let [ball] =
                linked(&format!("restitution: 0, rate: {rate}"), &disc(1.0, 0.0, 0.1, "vel: (2, 0)"), &rope)
                    .bodies_after(1.0);
            near([ball.velocity().x], [speed], 1e-6);
        }
    }
}

#[test]
fn rolling_resistance_stops_a_wheel_but_not_in_elastic_mode() {
    let wheel = disc(0.0, 0.5, 0.5, "vel: (2, 0), omega: -4, rolling_resistance: 0.1");
    let [stopped] = world(&floor(), &wheel).bodies_after(6.0);
    near([stopped.position().x, stopped.velocity().x], [3.0 / (0.1 * G), 0.0], 1e-3);
    at_most(world(&format!("mode: Elastic, {}", floor()), &wheel).energy_drift(6.0), 1e-12);
}

#[test]
fn a_conveyor_gives_a_crate_half_of_its_work() {
    let bodies = block(0.0, -0.5, 100.0, 1.0, "mass: inf, surface_speed: 2") + &block(0.0, 0.1, 1.0, 0.2, "");
    let world = world(&format!("{EARTH}, friction: 0.5"), &bodies).after(2.0);
    near([world.totals().kinetic(), world.ledger().lost(), world.ledger().added()], [2.0, 2.0, 4.0], 0.01);
    near([world.bodies()[1].position().x], [4.0 - 4.0 / G], 1e-3);
}

#[test]
fn a_hoop_loses_the_race_at_any_mass() {
    for (factor, share) in [(2.0, 1.0 / 2.0), (1.0, 2.0 / 3.0), (0.8, 5.0 / 7.0)] {
        let settings = format!("gravity: (3, -9), friction: 1, {}", room(100.0, 10.0));
        let mut world = world(&settings, &disc(0.0, 0.5, 0.5, &format!("inertia_factor: {factor}")));
        edit_each(&mut world, |body| body.set_mass(7.0).unwrap());
        near([world.after(2.0).bodies()[0].velocity().x], [6.0 * share], 1e-6);
    }
}

#[test]
fn a_ball_goes_through_a_loop_and_on() {
    let track = format!(
        "(shape: Track(points: [(-20, 0), (0, 0), (0, 4), (0, 0), (60, 0)], bends: [0, {PI}, {PI}, 0], overpass: true)),"
    );
    let world = world(EARTH, &(track + &disc(-10.0, 0.25, 0.2, "vel: (12, 0)")));
    let [_, ball] = world.bodies_after(4.0);
    near(
        [world.peak(4.0, |bodies| bodies[1].position().y), ball.position().y, ball.velocity().x],
        [3.75, 0.25, 12.0],
        0.005,
    );
    assert!(ball.position().x > 20.0);
    [95, 150, 240].into_iter().for_each(|steps| assert_resumes(&world, steps, 200));
}

#[test]
fn a_bad_value_is_refused_with_its_cause() {
    for (body, link, words) in [
        ("", "Gear(a: (body: 0), b: (body: 1), ratio: 0)", "ratio"),
        ("", "Gear(a: (body: 0), b: (body: 1), strength: 5)", "strength"),
        ("", "Rope(a: (body: 0), b: (body: 1), drums: (0, 3))", "drum"),
        ("", "Pin(a: (body: 0), min: 1, max: -1)", "min"),
        ("", "Rod(a: (body: 0), b: (body: 1), strength: -1)", "strength"),
        ("inertia: 2, inertia_factor: 2", "", "inertia_factor"),
        ("rolling_resistance: -1", "", "rolling_resistance"),
    ] {
        let text = format!("(bodies: [({body}), (pos: (2, 0))], links: [{link}])");
        let error = text.parse::<Scene>().unwrap_err();
        assert!(error.cause().contains(words), "{text}: {error}");
    }
}

#[test]
fn links_that_could_stand_in_for_each_other_share_their_load_and_hold() {
    let link = |kind: &str, y: f64, more: &str| format!("{kind}(a: (body: 0), b: (at: (0, {y})), {more}),");
    let (strong, weight) = ("strength: 17", disc(0.0, 0.0, 0.1, "mass: 3"));
    for (body, links) in [
        (&weight, link("Rod", 1.0, strong) + &link("Rod", -1.0, strong)),
        (&weight, link("Rope", 1.0, strong).repeat(2)),
        (&disc(0.0, 0.0, 0.1, "mass: 3, vel: (1, 0)"), link("Rope", 1.0, strong).repeat(2)),
        // A jerk of 1.4 N·s counts as 70 N in each.
        (
            &disc(0.0, 0.0, 0.1, "vel: (0, -1.4), gravity: (0, 0)"),
            link("Rope", 1.0, "length: 1.1, strength: 80").repeat(2),
        ),
    ] {
        assert_eq!(
            linked(&format!("{EARTH}, restitution: 0"), body, &links).after(3.0).links().len(),
            2,
            "{links}"
        );
    }
}

#[test]
fn a_link_breaks_when_an_oscillating_force_has_risen_to_its_strength() {
    let rod = "Rod(a: (body: 0), b: (at: (0, 2)), strength: 25)";
    let world = pushed(
        EARTH,
        &disc(0.0, 0.0, 0.1, "mass: 2"),
        rod,
        "(on: (body: 0), force: (0, 30), frequency: 0.5, start: 0.5)",
    );
    let time = ((2.0 * G - 25.0) / 30.0).acos() / PI;
    near(
        [world.after(1.0).bodies()[0].velocity().y],
        [-G * (1.0 - time) - 15.0 * (PI * time).sin() / PI],
        5e-3,
    );
}

#[test]
fn a_motor_of_any_strength_stalls_on_its_stop() {
    for force in ["6", "1e12", "inf"] {
        let rail = format!(
            "Slider(a: (body: 0), b: (body: 1), axis: (3, 4), max: 3, motor: (speed: 2, force: {force}))"
        );
        let world = linked(
            "",
            &(block(0.0, 0.0, 1.0, 1.0, "mass: 2") + &block(0.0, 0.0, 1.0, 1.0, "mass: 6")),
            &rail,
        );
        near_point(world.after(5.0).bodies()[0].position(), (1.35, 1.8), 1e-6);
        assert!(!world.gives_notice(5.0), "{force}");
    }
}

#[test]
fn a_ball_that_is_round_a_loop_within_a_step_still_finds_its_way_out() {
    let points = "points: [(-2, 0), (0, 0), (0, 0.3), (0, 0), (100, 0)]";
    let track =
        format!("(shape: Track({points}, bends: [0, {PI}, {PI}, 0], radius: 0.005, overpass: true)),");
    for speed in [50.0, 130.0, 400.0] {
        let [_, ball] =
            world(EARTH, &(track.clone() + &disc(-0.5, 0.015, 0.01, &format!("vel: ({speed}, 0)"))))
                .bodies_after(0.1);
        near([ball.position().y, ball.velocity().x / speed], [0.015, 1.0], 1e-3);
    }
}
