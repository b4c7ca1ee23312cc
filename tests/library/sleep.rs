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

fn is_asleep(world: &World) -> bool {
    world.bodies().iter().all(|body| body.velocity() == DVec2::ZERO && body.spin() == 0.0)
}

#[test]
fn a_settled_pile_of_discs_falls_asleep() {
    let settings = format!("{EARTH}, friction: 0.5, restitution: 0.3, {}", room(3.2, 30.0));
    let pile = world(&settings, &loose_discs(300, 0.1, 3.2, 13, 0.5)).after(15.0);
    // Nothing brakes a disc that rolls by itself.
    at_most(pile.bodies().iter().filter(|ball| speed(ball) > 0.0).count() as f64, 0.05 * 300.0);
}

#[test]
fn linked_bodies_fall_asleep_and_wake_as_one() {
    let bodies = disc(0.0, 0.5, 0.5, "")
        + &disc(2.0, 0.5, 0.5, "")
        + &disc(-3.0, 0.5, 0.5, "vel: (1, 0), gravity: (0, 0)");
    let settings = format!("{EARTH}, restitution: 1, {}", room(100.0, 10.0));
    let world = linked(&settings, &bodies, "Rod(a: (body: 0), b: (body: 1))");
    assert!(world.after(1.5).bodies()[..2].iter().all(|body| body.velocity() == DVec2::ZERO));
    // 1 kg meets 2 kg.
    near(world.bodies_after(3.0).map(|body| body.velocity().x), [2.0 / 3.0, 2.0 / 3.0, -1.0 / 3.0], 1e-9);
}

#[test]
fn a_sleeping_pendulum_still_bears_its_weight() {
    let pendulum =
        linked(&format!("{EARTH}, damping: 6"), &disc(0.6, -0.8, 0.1, "mass: 2"), "Rod(a: (body: 0), b: ())");
    let mut later = pendulum.after(20.0);
    later.step();
    assert!(is_asleep(&later));
    near([later.link_tension(later.link_ids().next().unwrap()).unwrap()], [2.0 * G], 1e-6);
}
