//! Scenes that are legal but cruel. Their steps end, their numbers stay finite, and they can be saved.

use carom::World;

use crate::support::*;

/// No step of any scene has room for this many impacts.
const MOST_IMPACTS_A_STEP: u64 = 5_000_000;

/// The world after that many steps, each of which left it sound.
#[track_caller]
fn survives(mut world: World, steps: u32) -> World {
    for step in 0..steps {
        let impacts_before = world.impact_count();
        world.step();
        assert!(world.impact_count() - impacts_before <= MOST_IMPACTS_A_STEP, "step {step}");
        assert!(world.bodies().iter().flat_map(state).all(f64::is_finite), "step {step}");
        assert!(world.totals().energy().is_finite() && is_contained(&world), "step {step}");
    }
    assert_resumes(&world, 0, 1);
    world
}

fn in_both_modes(settings: &str, bodies: &str, steps: u32) -> [World; 2] {
    ["Elastic", "Inelastic"].map(|mode| survives(world(&format!("mode: {mode}, {settings}"), bodies), steps))
}

#[test]
fn five_thousand_balls_on_one_spot() {
    for after in in_both_modes(&room(100.0, 100.0), &disc(0.0, 50.0, 0.1, "").repeat(5000), 5) {
        at_most(top_speed(&after), 1e-3);
    }
}

#[test]
fn sizes_a_million_to_one() {
    let grains = lines(200, |place| disc(0.004 * f64::from(place) - 0.4, 2000.01, 0.001, "vel: (0, -1)"));
    for after in in_both_modes(
        &format!("{EARTH}, {}", room(5000.0, 5000.0)),
        &(disc(0.0, 1000.0, 1000.0, "mass: inf") + &grains),
        120,
    ) {
        let planet = after.bodies()[0].position();
        assert!(after.bodies()[1..].iter().all(|grain| grain.position().distance(planet) > 1000.0));
    }
}

#[test]
fn masses_a_trillion_to_one() {
    let bodies = "(pos: (0, 0.5), mass: 1e-6), (pos: (0, 1.6), mass: 1e6)";
    in_both_modes(&format!("{EARTH}, {}", room(1.0, 10.0)), bodies, 40);
}

#[test]
fn a_ball_in_a_gap_of_its_own_width_at_a_million_metres_a_second() {
    for after in in_both_modes(&room(1.0, 10.0), "(pos: (0, 5), vel: (1e6, 0))", 10) {
        at_most(top_speed(&after), 1e6 * (1.0 + 1e-9));
    }
}

#[test]
fn a_room_too_small_for_its_bodies() {
    in_both_modes(&format!("friction: 0.5, {EARTH}, {}", room(1.5, 1.5)), &assortment(60, 3.0), 30);
    in_both_modes(&room(0.1, 0.1), "(vel: (3, 1)), (shape: Box(width: 5, height: 1), omega: 9)", 30);
}

#[test]
fn a_body_that_falls_for_ever_is_held_at_the_limit() {
    let after = survives(world("gravity: (0, -1e30), rate: 1", "(omega: 1e30)"), 50);
    assert_eq!(after.bodies()[0].position().y, -1e30);
    assert!(after.notices().held_to_limit);
}

#[test]
fn links_that_contradict_each_other() {
    let links =
        "Rod(a: (body: 0), b: (at: (-5, 0)), length: 1), Rod(a: (body: 0), b: (at: (5, 0)), length: 1),
                 Weld(a: (body: 0), b: (body: 1), angle: 1), Weld(a: (body: 0), b: (body: 1), angle: -1),
                 Spring(a: (body: 1), b: (), stiffness: 1e300, damping: 1e300, length: 0)";
    at_most(top_speed(&survives(linked(EARTH, "(), (pos: (0, 2))", links), 240)), 100.0);
}
