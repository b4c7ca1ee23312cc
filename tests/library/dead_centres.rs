//! At a dead centre a light body takes up all the energy of a heavy one, and has to give it back.

use carom::World;

use crate::support::*;

/// The last body starts at rest. It is to fall by `drop` m, and come back to where it was.
#[track_caller]
fn assert_rebounds(world: &World, drop: f64) {
    let height = |world: &World| world.bodies().last().map_or(f64::NAN, |body| body.position().y);
    let depths = world.watch(1.0, |now| (height(world) - height(now)) / drop);
    let fallen = depths.iter().position(|&depth| depth > 0.6).expect("it falls");
    near([depths[fallen..].iter().copied().fold(f64::INFINITY, f64::min)], [0.0], 0.02);
    assert!(!world.gives_notice(1.0));
}

/// A piston of `mass` kg stands on a crank of 1 kg, whose `arm` of so many m is level.
fn engine(arm: f64, mass: f64) -> World {
    let bodies = disc(0.0, 0.0, 0.2, "") + &disc(0.0, 1.0, 0.2, &format!("mass: {mass}"));
    let links = format!(
        "Pin(a: (body: 0)), Rod(a: (body: 0, at: ({arm}, 0)), b: (body: 1)), Slider(a: (body: 1), axis: (0, 1))"
    );
    linked(EARTH, &bodies, &links)
}

#[test]
fn a_heavy_piston_swings_a_light_crank_through_and_rises_again() {
    for_each_seed(|random| {
        let arm = between(random, 0.1, 0.18);
        let engine = engine(arm, spread(random, 1e3, 1e6));
        assert_rebounds(&engine, 1.0 + arm - arm.hypot(1.0));
        assert_eq!(engine.after(1.0).ledger().lost(), 0.0);
    });
}

#[test]
fn a_tonne_on_a_crank_keeps_its_energy_through_twenty_dead_centres() {
    assert!(!engine(0.18, 1000.0).gives_notice(7.5));
}

#[test]
fn a_heavy_ball_spins_a_smooth_plank_through_and_rises_again() {
    for_each_seed(|random| {
        let (tilt, mass) = (between(random, 0.15, 0.25), spread(random, 1e3, 1e5));
        let y = 0.3 / tilt.cos();
        let bodies = disc(0.0, 1.0 - y, 0.2, "mass: inf")
            + &block(0.0, 1.0, 0.36, 0.2, &format!("theta: {tilt}"))
            + &disc(0.0, 1.0 + y, 0.2, &format!("mass: {mass}"));
        let shaft = world(&format!("{EARTH}, restitution: 0, {}", room(0.4, 5.0)), &bodies);
        assert_rebounds(&shaft, 2.0 * (y - 0.3));
    });
}

#[test]
fn a_plank_that_trembles_at_its_dead_centre_under_a_pile_is_damped_to_rest() {
    for_each_seed(|random| {
        let (tilt, mass) = (between(random, 5e-4, 3e-3), spread(random, 100.0, 1000.0));
        let y = 0.3 / tilt.cos();
        let bodies = disc(0.0, 1.0 - y, 0.2, "mass: inf")
            + &block(0.0, 1.0, 0.36, 0.2, &format!("theta: {tilt}"))
            + &lines(3, |ball| disc(0.0, 1.0 + y + 0.4 * f64::from(ball), 0.2, &format!("mass: {mass}")));
        let settings = format!("{EARTH}, restitution: 0, damping: 1, adamping: 1, {}", room(0.4, 5.0));
        at_most(world(&settings, &bodies).after(30.0).totals().kinetic(), 1e-5);
    });
}

#[test]
fn a_motor_that_starts_an_eccentric_wheel_is_not_too_fast() {
    let pin = "Pin(a: (body: 0, at: (0.05, 0)), motor: (speed: 3, torque: 10))";
    assert!(!linked(EARTH, &disc(0.0, 1.0, 0.19, ""), pin).gives_notice(0.1));
}

/// It is no mechanism at a dead centre, and has to give way at once.
#[test]
fn a_short_chain_that_is_laid_straight_hangs_without_a_notice() {
    for beads in 2..12 {
        let (pitch, radius) = (2.0 / f64::from(beads + 1), 0.4 / f64::from(beads));
        let bodies = lines(beads, |bead| disc(pitch * f64::from(bead + 1), 0.0, radius, ""));
        let rods = lines(beads - 1, |bead| format!("Rod(a: (body: {bead}), b: (body: {})),", bead + 1));
        let ends =
            format!("Rod(a: (body: 0), b: (at: (0, 0))), Rod(a: (body: {}), b: (at: (2, 0)))", beads - 1);
        assert!(!linked(EARTH, &bodies, &(rods + &ends)).gives_notice(3.0), "{beads}");
    }
}
