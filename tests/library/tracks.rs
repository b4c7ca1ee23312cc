//! Bodies on tracks of lines and true arcs.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use carom::{Body, DVec2, World};

use crate::support::*;

/// A ball of radius 0.2 m inside either has its centre on a circle of radius 3 m.
const BOWL: &str = "(shape: Track(points: [(-3.25, 0), (3.25, 0)], bends: [3.141592653589793])),";

/// The same circle, whole, in that many edges.
fn ring(edges: u32, more: &str) -> String {
    let bend = TAU / f64::from(edges);
    let points =
        lines(edges + 1, |index| format!("{},", 3.25 * DVec2::from_angle(bend * f64::from(index % edges))));
    format!("(shape: Track(points: [{points}], bends: [{}]), {more}),", lines(edges, |_| format!("{bend},")))
}

/// A ball of radius 0.2 m that rests in the bowl, `angle` radians up its side.
fn ball_in_bowl(angle: f64, more: &str) -> String {
    disc(3.0 * angle.sin(), -3.0 * angle.cos(), 0.2, more)
}

/// The largest change of energy in that time, in J.
fn energy_change(world: &World, seconds: f64) -> f64 {
    let first = world.totals().energy();
    largest(world.watch(seconds, |world| (world.totals().energy() - first).abs()))
}

#[test]
fn a_ball_in_a_half_pipe_is_a_pendulum_however_many_edges_make_it() {
    for track in [BOWL.to_owned(), ring(4, ""), ring(400, "")] {
        let world = world(EARTH, &(ball_in_bowl(1.4, "") + &track));
        near(
            [period(&world, 12.0, |ball| ball.position().x)],
            [TAU * (3.0 / G).sqrt() * lengthening(1.4)],
            1e-3,
        );
        at_most(energy_change(&world, 4.0), 1e-4 * 3.0 * G);
        assert!(world.impacts_within(4.0).is_empty());
    }
}

#[test]
fn a_disc_that_rolls_swings_slower() {
    let world = world(&format!("{EARTH}, friction: 0.8"), &(ball_in_bowl(0.5, "") + BOWL));
    near([period(&world, 15.0, |ball| ball.position().x)], [TAU * (4.5 / G).sqrt() * lengthening(0.5)], 1e-3);
}

#[test]
fn a_box_slides_in_a_bowl_on_two_corners_without_loss() {
    let centre = (3.2_f64.powi(2) - 0.16).sqrt() - 0.15;
    let sled = block(centre * 1_f64.sin(), -centre * 1_f64.cos(), 0.8, 0.3, "theta: 1");
    for bodies in [BOWL.to_owned() + &sled, sled.clone() + &ring(16, "")] {
        at_most(energy_change(&world(EARTH, &bodies), 8.0), 1e-4 * 3.0 * G);
    }
}

#[test]
fn a_fast_ball_loops_and_a_slow_one_leaves_the_track() {
    let launched = |share: f64| {
        world(EARTH, &(ball_in_bowl(0.0, &format!("vel: ({}, 0)", (share * 3.0 * G).sqrt())) + &ring(2, "")))
    };
    for share in [5.2, 1e3] {
        at_most(launched(share).peak(3.0, |bodies| (bodies[0].position().length() - 3.0).abs()), 1e-5);
        at_most(launched(share).energy_drift(3.0), 1e-3);
    }
    // With v² = 3.5·g·R it leaves 30° above the level, and comes down on its starting point.
    near_point(launched(3.5).impacts_within(3.0)[0].point, (0.0, -3.2), 0.03);
}

#[test]
fn a_ball_circles_a_ring_without_gravity() {
    for mode in ["Inelastic", "Elastic"] {
        let world = world(
            &format!("mode: {mode}"),
            &(ball_in_bowl(0.3, "vel: (3.821345956502424, 1.1820808266453582)") + &ring(5, "")),
        );
        let [ball, _] = world.bodies_after(3.0);
        near([ball.position().length(), speed(&ball)], [3.0, 4.0], 1e-6);
        near([(ball.position().to_angle() + FRAC_PI_2).rem_euclid(TAU)], [4.3], 1e-3);
    }
}

#[test]
fn a_line_runs_into_a_bend_without_a_jolt() {
    for (mode, bend) in [("Inelastic", FRAC_PI_2), ("Elastic", FRAC_PI_2), ("Inelastic", 1.57)] {
        let ramp = format!("(shape: Track(points: [(-10, 0), (0, 0), (3.25, 3.25)], bends: [0, {bend}]))");
        let world = world(&format!("{EARTH}, mode: {mode}"), &(disc(-4.0, 0.25, 0.2, "vel: (6, 0)") + &ramp));
        near([world.peak(3.0, |bodies| bodies[0].position().y)], [0.25 + 18.0 / G], 1e-3);
        near([world.after(3.5).bodies()[0].velocity().x], [-6.0], 2e-3);
        assert!(world.impacts_within(3.5).is_empty());
    }
}

#[test]
fn a_box_slides_from_a_line_into_a_bend_and_over_a_hill() {
    let hill = "(shape: Track(points: [(-6, 0), (-3, 0), (0, 0), (3, 0.5), (9, 0.5), (12, 0), (20, 0)], bends: [0, 0, 0.3302973548292537, -0.6605947096585074, 0.3302973548292537]))";
    let world = world(EARTH, &(block(-4.0, 0.2, 0.8, 0.3, "vel: (5, 0)") + hill));
    let [sled, _] = world.bodies_after(5.5);
    near([sled.velocity().x, sled.position().y, sled.angle()], [5.0, 0.2, 0.0], 0.01);
}

#[test]
fn a_kink_is_an_impact_at_its_true_instant() {
    let corner = "(shape: Track(points: [(-5, 0), (0, 0), (0, 5)]))";
    let impacts = world(EARTH, &(disc(-2.26, 0.25, 0.2, "vel: (2, 0)") + corner)).impacts_within(2.0);
    near([impacts[0].time, impacts[0].impulse], [1.005, 3.0], 1e-9);
}

#[test]
fn a_ball_leaves_a_dome_at_two_thirds_of_its_height() {
    let dome = "(shape: Track(points: [(-2.75, 0), (2.75, 0)], bends: [-3.141592653589793]))";
    let world = world(EARTH, &(disc(0.0, 3.0, 0.2, "vel: (0.01, 0)") + dome));
    // From there on it keeps the level part of its speed.
    near([world.after(4.5).bodies()[0].velocity().x], [2.0 / 3.0 * (2.0 * G).sqrt()], 1e-3);
}

#[test]
fn a_plank_rocks_on_a_dome() {
    // Without slip, T = 2π·√(I / (m·g·(R − h))) about the point of contact, where h is half its height.
    let dome = "(shape: Track(points: [(-1.95, 0), (1.95, 0)], bends: [-3.141592653589793]))";
    let world = world(
        &format!("{EARTH}, friction: 1"),
        &(block(0.0, 2.1, 3.0, 0.2, "omega: 0.02, vel: (-0.002, 0)") + dome),
    );
    near([period(&world, 6.0, Body::angle)], [TAU * ((9.04 / 12.0 + 0.01) / (G * 1.9)).sqrt()], 2e-3);
}

#[test]
fn what_is_too_wide_for_a_cup_rests_on_its_rim() {
    let cup = "(shape: Track(points: [(-0.6, 0), (0.6, 0)], bends: [3.141592653589793]))";
    for (lid, height) in [(disc(0.0, 1.0, 0.95, ""), 0.8), (block(0.1, 0.4, 3.0, 0.2, ""), 0.15)] {
        near([world(EARTH, &(lid + cup)).after(3.0).bodies()[0].position().y], [height], 1e-4);
    }
}

#[test]
fn a_round_table_is_exact_at_any_speed() {
    for launch in [3.0, 3000.0] {
        let [_, ball] =
            world("mode: Elastic", &(ring(2, "") + &disc(0.0, 1.3, 0.2, &format!("vel: ({launch}, 0)"))))
                .bodies_after(5.0);
        near([speed(&ball) / launch, ball.velocity().perp_dot(ball.position()) / launch], [1.0, 1.3], 1e-8);
        at_most(ball.position().length(), 3.0 + 1e-9);
    }
}

#[test]
fn every_shape_stays_in_a_ring_and_keeps_its_energy() {
    let mut world = world("mode: Elastic", &(assortment(5, 30.0) + &ring(3, "pos: (-1.5, 0.5)")));
    world.record_impacts(true);
    at_most(
        world.peak(3.0, |bodies| {
            largest(bodies.iter().map(|body| body.position().distance(bodies[5].position())))
        }),
        3.2,
    );
    at_most(world.energy_drift(3.0), 1e-9);
}

#[test]
fn a_turning_drum_carries_a_block_up_to_its_angle_of_friction() {
    let sled = block(0.0, -3.135, 0.2, 0.1, "");
    let [sled, _] = world(&format!("{EARTH}, friction: 0.5, damping: 2"), &(sled + &ring(2, "omega: 1")))
        .bodies_after(10.0);
    near([sled.position().to_angle() + FRAC_PI_2], [0.5_f64.atan()], 0.01);
}

#[test]
fn a_pile_settles_in_a_bowl() {
    let grains = lines(60, |index| {
        let (x, y) = (0.42 * f64::from(index % 10) - 1.9, 0.42 * f64::from(index / 10) - 2.0);
        if index % 3 == 0 { block(x, y, 0.35, 0.3, "") } else { disc(x, y, 0.18, "") }
    });
    let settings = format!("{EARTH}, friction: 0.4, restitution: 0.2, adamping: 2");
    let start = world(&settings, &(grains + &ring(6, "")));
    let pile = start.after(5.0);
    at_most(largest(pile.bodies().iter().map(|body| body.position().length())), 3.06);
    at_most(top_speed(&pile), 0.05);
    assert_resumes(&start, 150, 20);
}

#[test]
fn a_box_that_a_track_runs_through_is_moved_to_one_side() {
    for (y, is_inside) in [(-3.1, true), (-3.4, false)] {
        let [body, _] = world("", &(block(0.0, y, 1.0, 1.0, "") + BOWL)).bodies_after(1.0);
        let clear = if is_inside { 0.5 - (3.2_f64.powi(2) - 0.25).sqrt() } else { -3.8 };
        near([body.position().y, speed(&body)], [clear, 0.0], 0.05);
    }
}

#[test]
fn a_tracks_box_and_distance_follow_its_arcs() {
    let bowl =
        &world("", &BOWL.replace("])),", &format!("]), pos: (1, 2), theta: {PI})"))).bodies()[0].clone();
    near_point(bowl.bounding_box().min, (-2.3, 1.95), 1e-12);
    near_point(bowl.bounding_box().max, (4.3, 5.3), 1e-12);
    near([bowl.distance_to(DVec2::new(1.0, 3.0))], [2.2], 1e-12);
}
