//! A few bodies that rock, topple or hang. A landing goes wrong only at rare instants, so its tests take many runs.

use carom::World;
use fastrand::Rng;

use crate::applied::ledger_error;
use crate::support::*;

fn on_a_floor(random: &mut Rng) -> String {
    let (friction, restitution) = (pick(random, [0.0, 0.2, 0.5, 0.9]), pick(random, [0.0, 0.2, 0.5, 0.9]));
    format!("{EARTH}, {}, friction: {friction}, restitution: {restitution}", room(100.0, 50.0))
}

/// The most that the ledger is off, as a share of the energy involved.
fn worst_error(world: &World, seconds: f64) -> f64 {
    assert_eq!(world.after(seconds).ledger().added(), 0.0);
    let involved = largest(world.watch(seconds, |now| now.totals().kinetic().max(now.ledger().lost())));
    ledger_error(world, seconds) / involved
}

#[track_caller]
fn assert_sound_in_many_runs(build: impl Fn(&mut Rng) -> World) {
    for_each_seed(|random| {
        for run in 0..30 {
            let world = build(random);
            let (rise, error) = (world.rise(3.0), worst_error(&world, 3.0));
            assert!(rise < 3e-3 && error < 5e-3, "run {run}: rise {rise}, error {error}");
        }
    });
}

#[test]
fn a_rocking_block_gains_nothing_as_its_corners_land() {
    assert_sound_in_many_runs(|random| {
        let (width, height) = (between(random, 0.1, 0.6), between(random, 0.3, 1.5));
        let tilt = between(random, 0.02, 0.3);
        let y = 0.5 * (height * tilt.cos() + width * tilt.sin());
        world(&on_a_floor(random), &block(0.0, y, width, height, &format!("theta: {tilt}")))
    });
}

#[test]
fn a_load_that_is_dropped_on_a_balanced_plank_does_not_knock_it_into_its_support() {
    assert_sound_in_many_runs(|random| {
        let [support, plank, load] = [(); 3].map(|()| format!("mass: {}", spread(random, 0.2, 50.0)));
        let bodies = block(0.0, 0.25, 0.5, 0.5, &support)
            + &block(between(random, -0.2, 0.2), 0.55, 3.0, 0.1, &plank)
            + &block(between(random, -1.3, 1.3), 1.2, 0.4, 0.3, &format!("theta: 0.5, {load}"));
        world(&on_a_floor(random), &bodies)
    });
}

#[test]
fn a_rope_that_stays_taut_books_no_impact() {
    for_each_seed(|random| {
        let bodies = disc(0.0, -1.0, 0.1, &format!("vel: ({}, 0)", between(random, 0.5, 2.0)))
            + &disc(0.0, -2.0, 0.1, "mass: 3");
        let links = "Spring(a: (body: 0), b: (at: (0, 0)), stiffness: 300), Rope(a: (body: 0), b: (body: 1))";
        let hung = linked(&format!("{EARTH}, restitution: 0.5"), &bodies, links).after(0.1);
        assert_eq!(hung.after(0.1).ledger().lost(), hung.ledger().lost());
    });
}
