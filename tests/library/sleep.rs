//! Sleep saves time and changes nothing that matters.

use carom::{DVec2, World};

use crate::support::*;

/// A tower of ten boxes on a fixed one, and then `others`, two seconds on.
fn asleep(others: &str) -> World {
    let tower = lines(11, |index| {
        block(0.0, f64::from(index) + 0.5, 1.0, 1.0, if index == 0 { "mass: inf" } else { "" })
    });
    let world =
        world(&format!("{EARTH}, friction: 0.5, {}", room(100.0, 40.0)), &(tower + others)).after(2.0);
    // A pile that is awake is never quite without velocity.
    assert!(world.bodies()[..11].iter().all(|body| body.velocity() == DVec2::ZERO));
    world
}

#[test]
fn a_tower_wakes_when_its_support_goes() {
    let mut world = asleep("");
    world.remove_body(world.body_id(0).unwrap());
    near([world.after(0.25).bodies()[9].velocity().y], [-0.25 * G], 0.05);
}

#[test]
fn a_tower_wakes_when_gravity_turns_round() {
    let mut world = asleep("");
    world.settings_mut().set_gravity(DVec2::new(0.0, G)).unwrap();
    // The lowest box, since the soft contacts spring back and give those above it a little more.
    near([world.after(0.5).bodies()[1].velocity().y], [0.5 * G], 0.05);
}

#[test]
fn a_tower_wakes_when_it_is_hit() {
    let world = asleep(&disc(-46.0, 10.5, 0.25, "vel: (20, 0), gravity: (0, 0), friction: 0"));
    // The blow comes at 2.2625 s and gives the top box 15 m/s, of which friction takes a little.
    near([world.after(0.275).bodies()[10].velocity().x], [15.0], 0.1);
}

#[test]
fn a_body_that_creeps_never_falls_asleep() {
    let [ball] = world(&format!("{EARTH}, {}", room(10.0, 10.0)), "(pos: (0, 0.5), vel: (1e-9, 0))")
        .bodies_after(10.0);
    near([ball.position().x], [1e-8], 1e-15);
}

#[test]
fn a_save_among_sleepers_resumes_in_the_same_bits() {
    let world = asleep(&disc(-30.0, 8.0, 0.25, "vel: (9, 0), restitution: 0.9"));
    assert_resumes(&world, 7, 600);
    assert_resumes(&world, 200, 400);
}
