//! What lands on or rams into a large pile that has no bounce.

use carom::{DVec2, World};

use crate::support::*;

const DULL: &str = "restitution: 0, friction: 0.6, rate: 60";

/// A flush block of boxes of 0.4 m and 0.16 kg, with its lower left corner at the origin.
fn flush(columns: u32, rows: u32) -> String {
    let at = |index: u32| 0.2 + 0.4 * f64::from(index);
    lines(columns * rows, |index| block(at(index / rows), at(index % rows), 0.4, 0.4, "density: 1"))
}

/// Comes from the left at 40 m/s, and arrives after `seconds`.
fn ram(seconds: f64, more: &str) -> String {
    block(-2.0 - 40.0 * seconds, 4.0, 4.0, 4.0, &format!("density: 8, vel: (40, 0), {more}"))
}

fn is_ever_jammed(world: &World, seconds: f64) -> bool {
    world.watch(seconds, |world| world.notices().jammed).contains(&true)
}

#[test]
fn a_landing_on_a_large_pile_is_listed_at_its_true_instant() {
    let ball = disc(2.2, 4.0 + 0.1 + 5.0, 0.1, "mass: 0.01");
    let world =
        world(&format!("{EARTH}, {DULL}, sleep: false, {}", room(60.0, 20.0)), &(flush(30, 10) + &ball));
    let impacts = world.impacts_within(1.5);
    let arrival = (2.0 * G * 5.0).sqrt();
    assert_eq!(impacts.len(), 1);
    // The pile has sunk by a few millimetres.
    near([impacts[0].time], [arrival / G], 5e-4);
    near([impacts[0].impulse / (0.01 * arrival), impacts[0].energy_lost / (0.01 * G * 5.0)], [1.0; 2], 0.05);
    near_point(impacts[0].point, (2.2, 4.0), 0.01);
    at_most(speed(&world.after(1.5).bodies()[300]), 0.01);
}

#[test]
fn a_slab_that_lands_in_the_very_first_step_does_not_sink_in() {
    let slab = block(2.0, 4.0 + 0.1 + 0.5, 2.0, 1.0, "mass: 2000, vel: (0, -10)");
    let world =
        world(&format!("{EARTH}, {DULL}, walls: (min: (0, 0), max: (4, 9))"), &(flush(10, 10) + &slab));
    let heights = world.watch(0.2, |world| world.bodies()[100].position().y);
    heights[1..].iter().for_each(|&height| near([height], [4.5], 2e-3));
    assert!(!world.gives_notice(0.2));
}

#[test]
fn a_body_that_just_misses_a_large_pile_flies_on_untouched() {
    let world = world(DULL, &(flush(20, 20) + &disc(-3.0, 8.101, 0.1, "vel: (20, 0)")));
    let ball = &world.after(1.0).bodies()[400].clone();
    near_point(ball.position(), (17.0, 8.101), 1e-12);
}

#[test]
fn a_ram_breaks_a_floating_block_without_a_jam_and_keeps_the_momentum() {
    let world = world(DULL, &(flush(30, 20) + &ram(1.01, "")));
    assert!(!is_ever_jammed(&world, 2.0));
    at_most(world.drift(2.0, |totals| totals.momentum.x), 1e-12);
    let later = world.after(2.0);
    assert!(later.totals().energy() < 0.8 * world.totals().energy());
    at_most(
        later.ledger().error(world.totals().energy(), later.totals().energy()).abs(),
        1e-4 * world.totals().energy(),
    );
}

#[test]
fn a_ram_wakes_a_sleeping_wall_before_it_hits() {
    let world = world(
        &format!("{EARTH}, {DULL}, {}", room(600.0, 60.0)),
        &(flush(50, 12) + &ram(5.01, "gravity: (0, 0)")),
    );
    let before = world.after(4.9);
    assert_eq!(largest(before.bodies()[..600].iter().map(speed)), 0.0);
    assert!(!is_ever_jammed(&before, 0.5));
    // Its 128 kg at least share their momentum with the 56 kg of the seven rows that it meets.
    at_most(before.after(0.15).bodies()[600].velocity().x, 40.0 * 128.0 / (128.0 + 56.0));
}

#[test]
fn a_floating_block_that_nothing_hits_drifts_exactly() {
    let world = world(DULL, &flush(20, 20).replace("density", "vel: (0.5, 0.25), density"));
    near(state(&world.after(2.0).bodies()[0]), [1.2, 0.7, 0.5, 0.25, 0.0, 0.0], 1e-12);
}

#[test]
fn a_smash_gives_the_same_bits_after_a_save_and_on_any_threads() {
    let world = world(DULL, &(flush(30, 20) + &ram(0.11, "")));
    [4, 6, 12].into_iter().for_each(|first| assert_resumes(&world, first, 8));
    assert_threads_change_no_bit(&world, 30);
}

#[test]
fn a_turning_drum_keeps_its_load_and_its_speed() {
    let outline = "(-4, -4), (4, -4), (4, 4), (-4, 4), (-4, -3.999999), (-3.5, -3.499999), (-3.5, 3.5), (3.5, 3.5), (3.5, -3.5), (-3.5, -3.5)";
    let drum = format!("(shape: Polygon(points: [{outline}]), density: 50),");
    let at = |index: u32| 0.3 * f64::from(index) - 3.0;
    let boxes = lines(60, |index| block(at(index % 20), at(index / 20), 0.2, 0.2, "density: 1"));
    let world = linked(
        &format!("{EARTH}, {DULL}"),
        &(drum + &boxes),
        "Pin(a: (body: 0), motor: (speed: 1, torque: 1e8))",
    );
    let later = world.after(3.0);
    assert!(!is_ever_jammed(&world, 3.0));
    let drum = &later.bodies()[0];
    near([drum.spin()], [1.0], 1e-3);
    at_most(
        largest(
            later.bodies()[1..].iter().map(|body| drum.pose().to_local(body.position()).abs().max_element()),
        ),
        3.42,
    );
}

#[test]
fn a_ball_that_has_rolled_away_from_a_large_pile_bounces_however_slowly() {
    let smooth = "friction: 0, restitution: 0.5";
    let balls = disc(-0.1, 0.1, 0.1, smooth) + &disc(-1.0, 0.1, 0.1, smooth);
    let mut world =
        world(&format!("{EARTH}, {DULL}, sleep: false, {}", room(60.0, 20.0)), &(flush(30, 10) + &balls));
    let first = world.body_id(300).unwrap();
    world = world.after(0.5);
    world.body_mut(first).unwrap().set_velocity(-0.4 * DVec2::X).unwrap();
    let later = world.after(3.0);
    near([300, 301].map(|place| later.bodies()[place].velocity().x), [-0.1, -0.3], 1e-6);
}

#[test]
fn a_slab_that_lands_on_two_columns_is_stopped_by_both_at_once() {
    let bricks = lines(4, |index| {
        block(0.7 * f64::from(index % 2) - 0.35, 0.175 + 0.35 * f64::from(index / 2), 0.7, 0.35, "")
    });
    for height in (0..12).map(|index| 3.0 + 0.07 * f64::from(index)) {
        let slab = block(0.0, 0.875 + height, 1.4, 0.35, "mass: 9");
        let world = world(
            &format!("{EARTH}, restitution: 0, friction: 0.6, {}", room(40.0, 40.0)),
            &(bricks.clone() + &slab),
        );
        let landed = world.after((2.0 * height / G).sqrt() + 0.02);
        at_most(landed.peak(0.5, |bodies| (bodies[4].position().y - 0.875).abs()), 1e-3);
    }
}
