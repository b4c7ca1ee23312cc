//! Coulomb friction, in impacts and in resting contact. On flat ground it is exact to rounding.

use std::f64::consts::FRAC_PI_6;

use carom::World;

use crate::support::*;

fn on_a_floor(settings: &str, body: &str) -> World {
    world(&format!("{settings}, {}", room(100.0, 10.0)), body)
}

/// The floor is level, and gravity leans to the right instead.
fn on_a_slope(degrees: f64, friction: f64, body: &str) -> World {
    let (sine, cosine) = degrees.to_radians().sin_cos();
    on_a_floor(&format!("friction: {friction}, gravity: ({}, {})", G * sine, -G * cosine), body)
}

#[test]
fn a_bounce_grips_or_slips_by_coulombs_limit() {
    // The normal impulse is 6 N·s and gripping takes 1 N·s, so 0.1 slips and gives 0.6 N·s.
    for (settings, motion) in [
        ("friction: 1", [2.0, 2.0, -4.0]),
        ("friction: 0.1", [2.4, 2.0, -2.4]),
        ("friction: 1, mode: Elastic", [3.0, 4.0, 0.0]),
    ] {
        let [ball] = on_a_floor(settings, "(pos: (0, 1.01), vel: (3, -4))").bodies_after(0.5);
        near([ball.velocity().x, ball.velocity().y, ball.spin()], motion, 1e-9);
    }
}

#[test]
fn gaining_no_energy_outranks_the_parting_speed() {
    let after =
        on_a_floor("restitution: 1, friction: 1", &block(0.0, 0.6, 2.0, 0.1, "theta: 0.5, vel: (0.5, -1)"))
            .after(0.1);
    assert!(after.impact_count() > 0);
    at_most(after.totals().energy(), 0.625 + 1e-9);
}

#[test]
fn a_body_rebounds_from_a_wedge_too_rough_to_slide_out_of() {
    let side = |x: f64| format!("(shape: Segment(a: (0, 0), b: ({x}, 10), radius: 0), mass: inf),");
    for friction in [0.3, 1.0] {
        for body in [disc(0.0, 7.0, 0.5, "vel: (0, -5)"), block(0.0, 7.0, 1.0, 0.5, "vel: (0, -5)")] {
            let wedge =
                world(&format!("friction: {friction}, restitution: 0.5"), &(body + &side(1.0) + &side(-1.0)));
            assert!(!wedge.gives_notice(1.0));
            near_point(wedge.after(1.0).bodies()[0].velocity(), (0.0, 2.5), 1e-6);
        }
    }
}

#[test]
fn a_skidding_disc_rolls_on_at_two_thirds_of_its_speed() {
    let [disc] =
        on_a_floor(&format!("friction: 0.3, {EARTH}"), "(pos: (0, 0.5), vel: (3, 0))").bodies_after(2.0);
    near([disc.velocity().x, disc.spin()], [2.0, -4.0], 1e-9);
}

#[test]
fn a_rolling_disc_gains_two_thirds_of_g_sin_theta() {
    let [disc] = on_a_slope(30.0, 0.8, "(pos: (0, 0.5))").bodies_after(2.0);
    near([disc.velocity().x, disc.position().x], [2.0 * G / 3.0; 2], 1e-9);
}

#[test]
fn a_block_holds_below_the_angle_of_friction_and_slides_above_it() {
    let brick = block(0.0, 0.25, 1.0, 0.5, "");
    let [held] = on_a_slope(26.0, 0.5, &brick).bodies_after(10.0);
    near([held.position().x], [0.0], 1e-9);
    let [sliding] = on_a_slope(35.0, 0.5, &brick).bodies_after(2.0);
    let (sine, cosine) = 35_f64.to_radians().sin_cos();
    near([sliding.velocity().x], [2.0 * G * (sine - 0.5 * cosine)], 1e-9);
}

#[test]
fn a_smooth_ramp_gives_g_sin_theta() {
    let ramp = block(0.0, 0.0, 40.0, 0.1, &format!("mass: inf, theta: -{FRAC_PI_6}"));
    let bodies = ramp + &disc(0.55 * FRAC_PI_6.sin(), 0.55 * FRAC_PI_6.cos(), 0.5, "");
    let [_, ball] = world(&format!("mode: Elastic, {EARTH}"), &bodies).bodies_after(2.0);
    near([speed(&ball)], [G], 1e-9);
}

#[test]
fn a_sliding_box_does_not_catch_on_the_seams_of_a_tiled_floor() {
    let tiles = lines(12, |tile| block(tile.into(), -0.5, 1.0, 1.0, "mass: inf"));
    let after = world(EARTH, &(block(0.0, 0.25, 0.5, 0.5, "vel: (3, 0)") + &tiles)).after(3.0);
    near(state(&after.bodies()[0]), [9.0, 0.25, 3.0, 0.0, 0.0, 0.0], 1e-9);
}

#[test]
fn a_moving_platform_carries_its_load_once_friction_has_caught_up() {
    // The load slips for v/µg, and so falls behind by v²/2µg.
    let bodies = block(0.0, -0.5, 10.0, 1.0, "mass: inf, vel: (1, 0)") + &block(0.0, 0.25, 1.0, 0.5, "");
    let [_, load] = world(&format!("friction: 0.5, {EARTH}"), &bodies).bodies_after(3.0);
    near([load.velocity().x], [1.0], 1e-9);
    // The slip ends within a substep, in which µg·h²/8 is at stake.
    near([load.position().x], [3.0 - 1.0 / G], 0.5 * G / (8.0 * 120.0 * 120.0));
}
