//! Springs, rods, ropes, pins, welds and sticking.

use std::f64::consts::{FRAC_PI_2, TAU};

use carom::{Body, DVec2, World};

use crate::support::*;

/// A small ball of 1 kg on a link to the origin.
fn tethered(settings: &str, x: f64, y: f64, kind: &str, fields: &str) -> World {
    linked(settings, &disc(x, y, 0.1, ""), &format!("{kind}(a: (body: 0), b: (at: (0, 0)), {fields})"))
}

#[test]
fn a_springs_energy_wobbles_but_does_not_drift_in_a_thousand_periods() {
    let oscillator = tethered("", 2.5, 0.0, "Spring", "stiffness: 25, length: 2");
    near([period(&oscillator, 20.0, |bob| bob.position().x - 2.0)], [TAU / 5.0], 2e-4);
    at_most(oscillator.energy_drift(1257.0), 5e-4);
}

#[test]
fn a_dashpot_makes_a_damped_oscillator() {
    let [bob] = tethered("", 2.5, 0.0, "Spring", "stiffness: 25, length: 2, damping: 0.4").bodies_after(5.0);
    let (decay, time) = (0.2_f64, 5.0);
    let frequency = (25.0 - decay * decay).sqrt();
    let (sine, cosine) = (frequency * time).sin_cos();
    near([bob.position().x - 2.0], [0.5 * (-decay * time).exp() * (cosine + decay / frequency * sine)], 1e-3);
}

#[test]
fn a_spring_off_centre_keeps_both_momenta() {
    let bodies = block(0.0, 0.0, 1.0, 0.4, "vel: (0, 1), omega: 2, col_group: 1")
        + "(pos: (3, 1), vel: (1, 0.5), mass: 2, col_group: 1)";
    let pair = linked(
        "",
        &bodies,
        "Spring(a: (body: 0, at: (0.5, 0)), b: (body: 1, at: (0, 0.2)), stiffness: 4, length: 2)",
    );
    at_most(pair.drift(30.0, |totals| totals.momentum.y), 1e-10);
    at_most(pair.drift(30.0, |totals| totals.angular_momentum), 1e-8);
    at_most(pair.energy_drift(30.0), 5e-3);
}

#[test]
fn a_spring_too_stiff_for_the_rate_stays_stable() {
    let stiff = tethered(EARTH, 0.0, -2.01, "Spring", "stiffness: 1e7, length: 2");
    at_most(stiff.peak(5.0, |bodies| (bodies[0].position().y + 2.0).abs()), 0.02);
}

#[test]
fn a_pendulum_from_the_level_keeps_its_period_length_and_energy() {
    let pendulum = linked(EARTH, &disc(2.0, 2.0, 0.1, ""), "Rod(a: (body: 0), b: (at: (0, 2)))");
    near(
        [period(&pendulum, 100.0, |bob| bob.position().x)],
        [TAU * (2.0 / G).sqrt() * lengthening(FRAC_PI_2)],
        2e-3,
    );
    at_most(pendulum.peak(100.0, |bodies| (bodies[0].position().distance(2.0 * DVec2::Y) - 2.0).abs()), 1e-4);
    at_most(pendulum.energy_drift(100.0), 1e-3);
}

#[test]
fn a_double_pendulum_keeps_its_energy_for_a_minute() {
    let bobs = disc(1.0, 2.0, 0.1, "") + &disc(2.0, 2.0, 0.1, "");
    let rods = "Rod(a: (body: 0), b: (at: (0, 2))), Rod(a: (body: 0), b: (body: 1))";
    at_most(linked(EARTH, &bobs, rods).energy_drift(60.0), 1e-2);
}

#[test]
fn a_hanging_cradle_still_throws_one_ball_after_five_swings() {
    let balls =
        disc(-1.2, 0.4, 0.25, "") + &lines(4, |place| disc(0.5 * f64::from(place + 1), 0.0, 0.25, ""));
    let rods =
        lines(5, |place| format!("Rod(a: (body: {place}), b: (at: ({}, 2))),", 0.5 * f64::from(place)));
    let cradle = linked(&format!("mode: Elastic, {EARTH}"), &balls, &rods);
    near([cradle.after(12.0).peak(3.0, |balls| balls[4].position().y)], [0.4], 0.005);
    at_most(cradle.peak(15.0, |balls| speed(&balls[2])), 0.02);
}

#[test]
fn a_rod_takes_part_in_an_impact() {
    // The blow is at 45° to the one way that the bob can go, so along it the bob weighs 2 kg.
    let pair = linked(
        "mode: Elastic",
        "(), (pos: (-1.5, 1.5), vel: (3, -3))",
        "Rod(a: (body: 0), b: (at: (0, -2)))",
    );
    let [bob, striker] = pair.bodies_after(0.5);
    near([speed(&bob), striker.velocity().x, striker.velocity().y], [4.0, -1.0, 1.0], 1e-3);
}

#[test]
fn a_rope_does_nothing_until_it_is_taut() {
    let hanging = tethered(&format!("restitution: 0, {EARTH}"), 0.0, -1.0, "Rope", "length: 3");
    near([hanging.after(0.5).bodies()[0].position().y], [-1.0 - G / 8.0], 1e-9);
    near(state(&hanging.after(3.0).bodies()[0]), [0.0, -3.0, 0.0, 0.0, 0.0, 0.0], 1e-3);
}

#[test]
fn ropes_that_brace_a_spinning_frame_are_no_jam() {
    let corners = [(1.0, 0.0, 1), (2.0, 0.0, 1), (2.0, 1.0, 1000), (1.0, 1.0, 1)];
    let spin = 4.859547447025456;
    let bodies = corners.map(|(x, y, mass)| {
        disc(x, y, 0.1, &format!("mass: {mass}, vel: ({}, {}), col_group: 1", -spin * y, spin * x))
    });
    let links = [("Rod", 1, 0), ("Rod", 2, 0), ("Rope", 2, 1), ("Rope", 3, 0), ("Rod", 3, 1), ("Rope", 3, 2)]
        .map(|(kind, a, b)| format!("{kind}(a: (body: {a}), b: (body: {b})),"));
    let links = links.concat() + "Rod(a: (body: 0), b: (at: (0, 0)))";
    let settings = format!("{EARTH}, rate: 30, restitution: 1, friction: 0");
    assert!(!linked(&settings, &bodies.concat(), &links).gives_notice(1.0));
}

#[test]
fn an_elastic_rope_snaps_taut_without_loss() {
    at_most(
        tethered(&format!("mode: Elastic, {EARTH}"), 0.0, -1.0, "Rope", "length: 3").energy_drift(20.0),
        1e-6,
    );
}

#[test]
fn a_chain_does_not_stretch_under_a_hundred_times_a_links_mass() {
    let beads = lines(19, |place| disc(0.25 * f64::from(place + 1), 0.0, 0.05, "mass: 0.1, col_group: 1"));
    let rods = lines(19, |place| format!("Rod(a: (body: {}), b: (body: {place})),", place + 1));
    let chain = linked(
        EARTH,
        &(beads + &disc(5.0, 0.0, 0.05, "mass: 10, col_group: 1")),
        &format!("Rod(a: (body: 0), b: ()), {rods}"),
    );
    let seen = chain.watch(5.0, |world| (world.totals().energy(), world.bodies()[19].position()));
    at_most(largest(seen.iter().map(|(energy, _)| energy.abs())), 5.0);
    at_most(largest(seen.iter().map(|(_, load)| load.length())), 5.05);
    at_most(largest(seen.iter().map(|(_, load)| load.y)), 0.1);
    assert!(seen.iter().any(|(_, load)| load.y <= -4.9));
}

#[test]
fn a_loaded_bridge_hangs_in_its_funicular_polygon() {
    // With 10 kg of horizontal pull, a rod's slope is the weight that it carries over that pull.
    let [outer, inner] = [5.2, 5.1].map(|weight| DVec2::new(10.0, weight).normalize());
    let (bank, sag) = (0.5 + inner.x + outer.x, inner.y + outer.y);
    let side = DVec2::new(bank, 0.0) - DVec2::from_angle(0.6);
    let middle = DVec2::new(0.5, side.y - (1.0 - (side.x - 0.5).powi(2)).sqrt());
    let deck = [side * DVec2::new(-1.0, 1.0), middle * DVec2::new(-1.0, 1.0), middle, side];
    let bodies =
        deck.map(|at| disc(at.x, at.y, 0.2, "mass: 0.1")).concat() + &disc(0.01, 0.0, 0.6, "mass: 10");
    let spans = lines(3, |place| format!("Rod(a: (body: {place}), b: (body: {})),", place + 1));
    let rods =
        format!("Rod(a: (at: (-{bank}, 0)), b: (body: 0)), {spans} Rod(a: (body: 3), b: (at: ({bank}, 0)))");
    let after = linked(&format!("damping: 1, restitution: 0, {EARTH}"), &bodies, &rods).after(30.0);
    let load_above_deck = (0.8_f64 * 0.8 - 0.5 * 0.5).sqrt();
    near(
        [0, 1, 4].map(|place| after.bodies()[place].position().y),
        [-outer.y, -sag, load_above_deck - sag],
        2e-3,
    );
    at_most(top_speed(&after), 0.01);
}

#[test]
fn a_pinned_bar_is_a_physical_pendulum() {
    let (tilt, inertia_about_pin) = (0.5_f64, 1.01 + 3.0);
    let bar = block(tilt.sin(), -tilt.cos(), 0.2, 2.0, &format!("mass: 3, theta: {tilt}"));
    let pendulum = linked(EARTH, &bar, "Pin(a: (body: 0, at: (0, 1)))");
    near(
        [period(&pendulum, 30.0, Body::angle)],
        [TAU * (inertia_about_pin / (3.0 * G)).sqrt() * lengthening(tilt)],
        2e-3,
    );
}

#[test]
fn a_motor_gives_its_torque_until_it_has_its_speed() {
    let wheel =
        linked(EARTH, &disc(0.0, 0.0, 1.0, "mass: 2"), "Pin(a: (body: 0), motor: (speed: 3, torque: 1))");
    near([2.0, 5.0].map(|seconds| wheel.after(seconds).bodies()[0].spin()), [2.0, 3.0], 1e-3);
}

#[test]
fn a_driven_wheel_accelerates_a_cart_and_both_wheels() {
    // 25 N·m on a radius of 0.5 m, against 97 kg and twice 1.5 kg for a rolling disc: 0.5 m/s².
    let bodies = block(0.0, 0.8, 2.0, 0.4, "mass: 97") + "(pos: (-1, 0.5)), (pos: (1, 0.5))";
    let axles =
        "Pin(a: (body: 1), b: (body: 0), motor: (speed: -4, torque: 25)), Pin(a: (body: 2), b: (body: 0))";
    let cart = linked(&format!("friction: 0.8, {EARTH}, {}", room(100.0, 10.0)), &bodies, axles);
    for (seconds, distance, speed) in [(2.0, 1.0, 1.0), (6.0, 8.0, 2.0)] {
        let [chassis, _, front] = cart.bodies_after(seconds);
        near_point(chassis.position(), (distance, 0.8), 5e-3);
        near([chassis.velocity().x, front.spin()], [speed, -2.0 * speed], 5e-3);
    }
}

#[test]
fn ends_that_do_not_fit_are_brought_together_at_no_speed() {
    let misfit = linked("", &block(0.0, 0.0, 2.0, 0.2, ""), "Pin(a: (body: 0, at: (1, 0)), b: (at: (2, 1)))");
    let [bar] = misfit.bodies_after(1.0);
    near_point(bar.pose().to_world(DVec2::X), (2.0, 1.0), 1e-3);
    at_most(speed(&bar) + bar.spin().abs(), 1e-6);
}

#[test]
fn a_weld_keeps_the_pose_that_it_was_loaded_with() {
    let bodies = block(3.0, 1.0, 1.0, 0.5, "theta: 0.4") + "(mass: inf)";
    let [held, _] = linked(EARTH, &bodies, "Weld(a: (body: 0), b: (body: 1))").bodies_after(5.0);
    near([held.position().x, held.position().y, held.angle()], [3.0, 1.0, 0.4], 1e-4);
}

#[test]
fn welded_balls_take_a_blow_as_one_body() {
    let row = linked(
        "mode: Elastic",
        "(pos: (-2.01, 0), vel: (3, 0)), (), (pos: (1, 0))",
        "Weld(a: (body: 1, at: (0.5, 0)), b: (body: 2))",
    );
    near(row.bodies_after(2.0).map(|body| body.velocity().x), [-1.0, 2.0, 2.0], 1e-6);
}

#[test]
fn balls_that_stick_off_centre_keep_their_angular_momentum_as_spin() {
    let pair = world("", "(pos: (-2.07, 0), vel: (2, 0), sticky: true), (pos: (0.8, 0.6))");
    let [a, b] = pair.bodies_after(10.0);
    let spin = 0.6 / 0.75;
    near([a.spin(), b.spin(), a.position().distance(b.position())], [spin, spin, 1.0], 1e-3);
    at_most(pair.drift(10.0, |totals| totals.momentum.x), 1e-10);
    assert_resumes(&pair, 200, 200);
}

#[test]
fn a_ballistic_pendulum_rises_by_the_shared_speed_squared_over_2g() {
    let bodies = disc(0.0, 0.0, 0.1, "mass: 1.99")
        + &disc(-1.0, 0.0, 0.005, "mass: 0.01, vel: (400, 0), sticky: true");
    let range = linked(EARTH, &bodies, "Rod(a: (body: 0), b: (at: (0, 2)))");
    near([range.peak(1.5, |bodies| bodies[0].position().y)], [2.0 * 2.0 / (2.0 * G)], 0.003);
}

#[test]
fn a_saved_machine_resumes() {
    let bodies = [
        block(0.0, 3.0, 2.0, 0.2, ""),
        disc(2.5, 3.0, 0.3, ""),
        disc(-2.0, 2.0, 0.3, ""),
        block(2.5, 1.0, 0.5, 0.5, ""),
    ];
    let links = "Pin(a: (body: 0), motor: (speed: 2, torque: 50)),
                 Rod(a: (body: 0, at: (1, 0)), b: (body: 1)),
                 Spring(a: (body: 0, at: (-1, 0)), b: (body: 2), stiffness: 30, damping: 0.2),
                 Rope(a: (body: 1), b: (body: 3, at: (0, 0.25)), length: 2.5)";
    assert_resumes(
        &linked(&format!("friction: 0.4, {EARTH}, {}", room(12.0, 8.0)), &bodies.concat(), links),
        250,
        400,
    );
}
