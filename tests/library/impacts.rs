//! Impacts between a few discs and walls.

use std::f64::consts::TAU;

use carom::{Body, DVec2};
use fastrand::Rng;

use crate::support::*;

/// The velocities after 0.5 kg at 1 m/s meets 1.5 kg at −0.5 m/s.
fn head_on(settings: &str, light: &str, heavy: &str) -> [f64; 2] {
    let bodies = format!(
        "(pos: (-1, 0), vel: (1, 0), mass: 0.5, {light}), (pos: (1, 0), vel: (-0.5, 0), mass: 1.5, {heavy})"
    );
    world(settings, &bodies).bodies_after(2.0).map(|body| body.velocity().x)
}

/// The centre of mass moves at −0.125 m/s, and each ball's speed against it is scaled by `e`.
fn on_paper(e: f64) -> [f64; 2] {
    [-0.125 - e * 1.125, -0.125 + e * 0.375]
}

#[test]
fn the_parting_speed_is_restitution_times_the_closing_speed() {
    for e in [0.0, 0.5, 1.0] {
        near(head_on(&format!("restitution: {e}"), "", ""), on_paper(e), 1e-9);
    }
}

#[test]
fn a_pair_takes_its_own_restitution_or_the_geometric_mean_or_the_worlds() {
    near(head_on("", "", ""), on_paper(0.5), 1e-9);
    near(head_on("restitution: 0.1", "restitution: 0.9", ""), on_paper(0.9), 1e-9);
    near(head_on("restitution: 0.1", "restitution: 0.9", "restitution: 0.4"), on_paper(0.6), 1e-9);
}

#[test]
fn elastic_mode_makes_every_restitution_one() {
    near(head_on("mode: Elastic, restitution: 0", "restitution: 0.1", ""), on_paper(1.0), 1e-9);
}

#[test]
fn bodies_meet_if_they_share_a_layer_and_no_group() {
    let meeting = [
        ("col_group: 0", "col_group: 0"),
        ("col_group: 1", "col_group: 2"),
        ("col_group: [0, 1]", "col_group: [0, 2]"),
        ("col_layer: [0, 1]", ""),
        ("col_layer: [1, 500]", "col_layer: [500, 3]"),
    ];
    let missing = [
        ("col_group: 1", "col_group: 1"),
        ("col_group: [1, 70000]", "col_group: [70000, 3]"),
        ("col_layer: 1", ""),
        ("col_layer: 1", "col_layer: 65"),
        ("col_layer: []", "col_layer: []"),
        ("col_layer: 1, col_group: 4", "col_layer: 1, col_group: 4"),
    ];
    for (light, heavy) in meeting {
        near(head_on("", light, heavy), on_paper(0.5), 1e-9);
    }
    for (light, heavy) in missing {
        near(head_on("", light, heavy), [1.0, -0.5], 1e-9);
    }
}

#[test]
fn equal_masses_swap_their_normal_velocities_at_any_scale() {
    // They touch after 1.035 s, along (0.8, 0.6).
    for (scale, within) in [(1.0, 1e-9), (1e-5, 1e-8), (1e5, 1e-8)] {
        let bodies = disc(-2.07 * scale, 0.0, scale / 2.0, &format!("vel: ({}, 0)", 2.0 * scale))
            + &disc(0.8 * scale, 0.6 * scale, scale / 2.0, "");
        let [striker, target] = world("mode: Elastic", &bodies).bodies_after(2.0);
        near_point(striker.velocity() / scale, (0.72, -0.96), within);
        near_point(target.velocity() / scale, (1.28, 0.96), within);
        near_point(target.position() / scale, (2.0352, 1.5264), within);
    }
}

#[test]
fn an_oblique_impact_is_one_impulse_along_the_normal() {
    let random = &mut Rng::with_seed(1);
    for _ in 0..40 {
        let [mass_a, mass_b] = [(); 2].map(|()| 10_f64.powf(between(random, -2.0, 2.0)));
        let [radius_a, radius_b] = [(); 2].map(|()| between(random, 0.05, 2.0));
        let (e, when, closing) = (random.f64(), between(random, 0.2, 0.8), between(random, 0.5, 10.0));
        let normal = DVec2::from_angle(TAU * random.f64());
        let before_b = scatter(random, 5.0);
        let before_a = before_b + closing * normal + between(random, -10.0, 10.0) * normal.perp();
        let (a, b) = (-when * before_a, (radius_a + radius_b) * normal - when * before_b);
        let bodies = disc(a.x, a.y, radius_a, &format!("mass: {mass_a}, vel: {before_a}"))
            + &disc(b.x, b.y, radius_b, &format!("mass: {mass_b}, vel: {before_b}"));

        let impulse = (1.0 + e) * closing / (1.0 / mass_a + 1.0 / mass_b) * normal;
        let [a, b] = world(&format!("restitution: {e}"), &bodies).bodies_after(1.0);
        near_point(a.velocity(), before_a - impulse / mass_a, 1e-8);
        near_point(b.velocity(), before_b + impulse / mass_b, 1e-8);
        near_point(a.position(), (1.0 - when) * (before_a - impulse / mass_a), 1e-8);
    }
}

#[test]
fn an_impact_is_recorded_at_its_true_instant() {
    let pair =
        world("", "(pos: (-1, 0), vel: (1, 0), mass: 0.5), (pos: (1.01, 0), vel: (-0.5, 0), mass: 1.5)");
    let [hit] = pair.impacts_within(2.0)[..] else { panic!("there is not exactly one impact") };
    let (when, reduced_mass) = (1.01 / 1.5, 0.375);
    assert_eq!((Some(hit.a.body), hit.b.map(|side| side.body)), (pair.body_id(0), pair.body_id(1)));
    near([hit.time, hit.point.x, hit.point.y, hit.restitution], [when, when - 0.5, 0.0, 0.5], 1e-9);
    near([hit.impulse, hit.energy_lost], [1.5 * reduced_mass * 1.5, 0.5 * reduced_mass * 2.25 * 0.75], 1e-9);
}

#[test]
fn no_impact_is_too_slow_to_bounce() {
    for v in [0.1, 0.001] {
        let bodies =
            format!("(pos: ({}, 0), vel: ({v}, 0)), (pos: ({}, 0), vel: (-{v}, 0))", -0.5 - v, 0.5 + v);
        let after = world("restitution: 0.8", &bodies).bodies_after(2.0);
        near(after.map(|body| body.velocity().x), [-0.8 * v, 0.8 * v], 1e-12);
    }
}

#[test]
fn no_impact_is_too_fast_to_be_found() {
    for v in [10.0, 1e3, 1e6] {
        let bodies = disc(-1.0, 0.0, 0.05, &format!("vel: ({v}, 0)"))
            + &disc(1.0, 0.0, 0.05, &format!("vel: (-{v}, 0)"));
        let [left, right] = world("mode: Elastic", &bodies).bodies_after(1.0);
        near([left.velocity().x, right.velocity().x], [-v, v], 1e-12 * v);
        near([right.position().x], [v - 0.9], 1e-9 * v);
    }
}

#[test]
fn a_ball_may_cross_its_room_many_times_in_a_step() {
    // There and back is 3 m, and 9000 m is a whole number of those.
    let settings = format!("mode: Elastic, {}", room(2.0, 2.0));
    let [ball] = world(&settings, &disc(0.0, 1.0, 0.25, "vel: (9000.5, 0)")).bodies_after(1.0);
    near([ball.position().x, ball.velocity().x], [0.5, 9000.5], 1e-6);
}

#[test]
fn a_grazing_ball_is_mirrored_in_the_floor() {
    let settings = format!("mode: Elastic, {}", room(100.0, 10.0));
    let [ball] = world(&settings, "(pos: (0, 0.51), vel: (5, -0.02))").bodies_after(2.0);
    near_point(ball.velocity(), (5.0, 0.02), 1e-12);
}

#[test]
fn an_infinite_mass_keeps_its_velocity_whatever_it_hits() {
    let bodies = "(pos: (-3, 0), vel: (2, 0), mass: inf), (vel: (-1, 0), gravity: (0, 0), damping: 0)";
    let [paddle, ball] = world(&format!("mode: Elastic, damping: 1, {EARTH}"), bodies).bodies_after(2.0);
    near(state(&paddle), [1.0, 0.0, 2.0, 0.0, 0.0, 0.0], 1e-9);
    near_point(ball.velocity(), (5.0, 0.0), 1e-9);
}

#[test]
fn an_elastic_ball_bounces_on_time_for_ever() {
    let drop = world(&format!("mode: Elastic, {EARTH}, {}", room(10.0, 10.0)), &disc(0.0, 5.0, 0.1, ""));
    near([drop.impacts_within(200.0)[99].time], [199.0 * (2.0 * 4.9 / G).sqrt()], 1e-7);
    at_most(drop.energy_drift(200.0), 1e-10);
}

#[test]
fn inelastic_bounces_are_a_geometric_series_that_ends_in_rest() {
    let drop = world(&format!("{EARTH}, {}", room(10.0, 10.0)), "(pos: (0, 2.5), restitution: 0.8)");
    let fall = (2.0 * 2.0 / G).sqrt();
    let mut due = fall;
    for (hit, count) in drop.impacts_within(6.0)[..12].iter().zip(1..) {
        near([hit.time], [due], 1e-9);
        due += 2.0 * fall * 0.8_f64.powi(count);
    }
    let [ball] = drop.bodies_after(6.5);
    near([ball.position().y], [0.5], 1e-3);
    at_most(speed(&ball), 1e-6);
}

#[test]
fn as_many_balls_leave_a_row_as_strike_it() {
    for settings in [String::new(), format!("{EARTH}, {}", room(100.0, 10.0))] {
        for strikers in 1..=3 {
            let row = lines(5, |place| match place < strikers {
                true => disc(f64::from(place) - 0.77, 0.5, 0.5, "vel: (2, 0)"),
                false => disc(place.into(), 0.5, 0.5, ""),
            });
            let after = world(&format!("mode: Elastic, {settings}"), &row).bodies_after(1.0);
            let leaving = [0, 1, 2, 3, 4].map(|place| if place + strikers >= 5 { 2.0 } else { 0.0 });
            near(after.map(|body| body.velocity().x), leaving, 1e-6);
        }
    }
}

#[test]
fn a_ball_that_meets_two_at_once_treats_them_alike() {
    let bodies = "(pos: (-3, 0), vel: (5, 0)), (pos: (0, 0.5)), (pos: (0, -0.5))";
    let [cue, upper, lower] = world("mode: Elastic", bodies).bodies_after(1.0);
    near_point(cue.velocity(), (-1.0, 0.0), 1e-9);
    near_point(upper.velocity(), (3.0, 3_f64.sqrt()), 1e-9);
    near_point(lower.velocity(), (3.0, -(3_f64.sqrt())), 1e-9);
}

#[test]
fn a_mass_ratio_of_a_power_of_100_counts_out_pi() {
    for (mass, count) in [(1e2, 31), (1e4, 314), (1e6, 3141), (1e8, 31415)] {
        let bodies = format!("(pos: (2, 5)), (pos: (4, 5), vel: (-1, 0), mass: {mass})");
        let lane = world("mode: Elastic, walls: (min: (0, 0), max: (1000, 10))", &bodies);
        assert_eq!(lane.after(60.0).impact_count(), count);
        at_most(lane.energy_drift(60.0), 1e-9);
    }
}

#[test]
fn a_ball_on_one_of_three_times_its_mass_rises_four_times_the_drop() {
    let bodies = disc(0.0, 2.5, 0.5, "mass: 3") + &disc(0.0, 3.3001, 0.3, "");
    let stack = world(&format!("mode: Elastic, {EARTH}, {}", room(10.0, 20.0)), &bodies);
    near([stack.peak(2.5, |bodies| bodies[1].position().y)], [1.3 + 4.0 * 2.0], 0.01);
}

#[test]
fn flights_and_impacts_do_not_depend_on_the_rate() {
    let bodies = disc(-2.0, 3.0, 0.5, "vel: (3, 1)")
        + &disc(2.0, 3.4, 0.8, "vel: (-2, 0), mass: 4")
        + &disc(0.0, 6.0, 0.3, "mass: 0.2");
    let [coarse, fine]: [[Body; 3]; 2] = [10, 1000].map(|rate| {
        world(&format!("mode: Elastic, rate: {rate}, {EARTH}, {}", room(8.0, 8.0)), &bodies).bodies_after(3.0)
    });
    for (coarse, fine) in coarse.iter().zip(&fine) {
        near_point(coarse.position(), fine.position(), 1e-7);
    }
}
