//! Bodies that touch nothing: gravity and damping.

use crate::support::*;

#[test]
fn a_body_left_to_the_defaults_is_a_disc_of_one_kilogram() {
    let after = world("", "(vel: (2, 0), omega: 4)").after_steps(120);
    let totals = after.totals();
    near(
        [after.time(), totals.kinetic(), totals.momentum.x, totals.angular_momentum],
        [1.0, 3.0, 2.0, 0.5],
        1e-9,
    );
}

#[test]
fn a_throw_is_a_parabola() {
    let [ball] = world(EARTH, "(vel: (10, 10))").bodies_after(2.0);
    near(state(&ball), [20.0, 20.0 - 2.0 * G, 10.0, 10.0 - 2.0 * G, 0.0, 0.0], 1e-9);
}

#[test]
fn a_bodys_gravity_replaces_the_worlds_in_its_path_and_its_energy() {
    let three = world(EARTH, "(), (pos: (5, 0), gravity: (0, 0)), (pos: (10, 0), mass: 2, gravity: (1, 2))");
    let [falling, floating, rising] = three.bodies_after(2.0);
    near_point(falling.position(), (0.0, -2.0 * G), 1e-9);
    near_point(floating.position(), (5.0, 0.0), 1e-9);
    near_point(rising.position(), (12.0, 4.0), 1e-9);
    for energy in three.watch(2.0, |world| world.totals().energy()) {
        near([energy], [-20.0], 1e-9);
    }
}

#[test]
fn damping_is_an_exponential_decay_at_any_mass() {
    let bodies = "(vel: (3, 0), omega: 4, mass: 7),
                  (pos: (0, 5), vel: (3, 0), omega: 4, damping: 0, adamping: 0),
                  (pos: (0, 10), vel: (3, 0), damping: 2)";
    let [inherited, undamped, own] = world("damping: 0.5, adamping: 1", bodies).bodies_after(2.0);
    for (body, rate) in [(&inherited, 0.5_f64), (&own, 2.0)] {
        let left = (-2.0 * rate).exp();
        near([body.velocity().x, body.position().x], [3.0 * left, 3.0 * (1.0 - left) / rate], 1e-4);
    }
    near([inherited.spin()], [4.0 * (-2_f64).exp()], 1e-4);
    near(state(&undamped), [6.0, 5.0, 3.0, 0.0, 8.0, 4.0], 1e-9);
}

#[test]
fn any_damping_leads_to_terminal_speed_without_overshoot() {
    for damping in [2.0, 1e3, 1e6] {
        let fall = world(&format!("damping: {damping}, {EARTH}"), "(vel: (3, 0))");
        let velocities = fall.watch(10.0, |world| world.bodies()[0].velocity());
        assert!(velocities.iter().all(|velocity| (-1e-12..=3.0).contains(&velocity.x)));
        near([velocities.last().unwrap().y * damping / G], [-1.0], 1e-3);
    }
}

#[test]
fn an_infinite_mass_falls_only_with_accel_static_and_meets_no_other() {
    let pair = world(EARTH, "(pos: (0, 2), mass: inf, accel_static: true), (mass: inf)");
    near(pair.bodies_after(1.0).map(|body| body.position().y), [2.0 - G / 2.0, 0.0], 1e-9);
}
