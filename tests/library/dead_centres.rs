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

#[test]
fn a_heavy_piston_swings_a_light_crank_through_and_rises_again() {
    for_each_seed(|random| {
        let (arm, mass) = (between(random, 0.1, 0.18), spread(random, 1e3, 1e6));
        let bodies = disc(0.0, 0.0, 0.2, "") + &disc(0.0, 1.0, 0.2, &format!("mass: {mass}"));
        let links = format!(
            "Pin(a: (body: 0)), Rod(a: (body: 0, at: ({arm}, 0)), b: (body: 1)), Slider(a: (body: 1), axis: (0, 1))"
        );
        let engine = linked(EARTH, &bodies, &links);
        assert_rebounds(&engine, 1.0 + arm - arm.hypot(1.0));
        assert_eq!(engine.after(1.0).ledger().lost(), 0.0);
    });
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
