//! Holds the lessons on forces, machines and fields to their answers.

use std::f64::consts::{PI, TAU};

use super::lessons::{EXACT, GRAVITY, lesson};
use crate::lab::Session;
use crate::lab::experiments::tally::Tally;
use crate::lab::tests::{assert_near, run};
use crate::physics::Body;
use crate::scene::naming::{Gauge, Target};

pub(super) fn named<'a>(bodies: &'a [Body], name: &str) -> &'a Body {
    bodies.iter().find(|body| body.name() == Some(name)).unwrap()
}

/// The lesson afresh, with one value changed.
pub(super) fn varied(session: &Session, target: &str, value: f64) -> Session {
    let mut world = session.world().clone();
    Target::parse(target, &world).unwrap().set(&mut world, value).unwrap();
    Session::new(crate::scene::Scene::new(world))
}

/// Runs on for `seconds`, and gives these measures of that stretch.
pub(super) fn measure<const N: usize>(session: &mut Session, seconds: f64, gauges: [&str; N]) -> [f64; N] {
    let mut tallies = gauges.map(|gauge| Tally::new(Gauge::parse(gauge, session.world()).unwrap()));
    for _ in 0..(seconds * session.world().settings().step_frequency()).round() as u64 {
        session.step(&[]);
        tallies.iter_mut().for_each(|tally| tally.observe(&session.reading()));
    }
    tallies.map(|tally| tally.value())
}

#[test]
fn no_lesson_on_mechanics_raises_a_notice_in_30_s_of_the_window() {
    for number in 16..=29 {
        let mut world = lesson(number, &[]).world().clone();
        while world.time() < 30.0 * world.settings().time_scale() {
            world.step();
            assert_eq!(world.notices().messages().next(), None, "{number} at {} s", world.time());
        }
    }
}

#[test]
fn a_cart_gains_force_over_mass_each_second_and_then_coasts() {
    let mut session = lesson(16, &["1 m/s²", "2 m/s"]);
    assert_near(measure(&mut varied(&session, "load.mass", 3.0), 2.0, ["cart.vx"])[0], 1.0, EXACT);
    let [speed, way] = measure(&mut session, 2.0, ["cart.vx", "cart.x"]);
    assert_near(speed, 2.0, EXACT);
    assert_near(way, 2.0, EXACT);
    assert_near(measure(&mut session, 1.0, ["cart.vx"])[0], 2.0, EXACT);
}

#[test]
fn a_block_of_any_mass_slips_where_the_slope_equals_its_static_friction() {
    let light = lesson(17, &["26.6°", "1.75 m/s²"]);
    for mut session in [varied(&light, "block.mass", 10.0), light] {
        let speed = |session: &Session| named(session.world().bodies(), "block").velocity().length();
        while speed(&session) < 0.03 && session.world().time() < 10.0 {
            session.step(&[]);
        }
        let angle = named(session.world().bodies(), "plank").angle();
        assert_near(angle.to_degrees(), 0.5_f64.atan().to_degrees(), 0.1);
        let before = speed(&session);
        run(&mut session, 0.05);
        assert_near((speed(&session) - before) / 0.05, GRAVITY * (1.0 - 0.6) / 5_f64.sqrt(), 0.05);
    }
}

#[test]
fn atwoods_machine_falls_at_a_tenth_of_gravity() {
    let mut session = lesson(18, &["0.981 m/s²", "9.71 N", "1.749 s"]);
    assert_near(measure(&mut session, 1.0, ["light.ay"])[0], 0.1 * GRAVITY, EXACT);
    let rope = session.world().link_ids().next().unwrap();
    assert_near(session.world().link_tension(rope).unwrap(), 0.99 * GRAVITY, EXACT);
    run(&mut session, 0.8);
    assert_near(session.listed_impacts().next().unwrap().impact.time, (30.0 / GRAVITY).sqrt(), EXACT);
}

#[test]
fn exploding_carts_share_momentum_and_reach_their_buffers_together() {
    let mut session = lesson(19, &["−1.5 m/s and 0.5 m/s"]);
    let [light, heavy] = measure(&mut session, 1.0, ["light.vx", "heavy.vx"]);
    assert_near(light, -1.5, 1e-5);
    assert_near(heavy, 0.5, 1e-5);
    run(&mut session, 0.7);
    let times: Vec<f64> = session.listed_impacts().map(|logged| logged.impact.time).collect();
    assert_near(times[0], times[1], 1e-6);
}

#[test]
fn a_ball_keeps_to_the_loop_from_the_root_of_five_g_r() {
    let session = lesson(20, &["15.66 m/s", "49°"]);
    // Where it leaves the track, as an angle above the centre's level, in degrees.
    let parting = |speed: f64| {
        let mut session = varied(&session, "ball.vx", speed);
        (0..240).find_map(|_| {
            let before = named(session.world().bodies(), "ball").clone();
            session.step(&[]);
            let is_falling = named(session.world().bodies(), "ball").acceleration().x.abs() < EXACT;
            (is_falling && before.position().y > 0.0).then(|| before.position().to_angle().to_degrees())
        })
    };
    let least = (25.0 * GRAVITY).sqrt();
    assert_eq!(parting(least + 0.02), None);
    assert!(parting(least - 0.02).is_some());
    assert_near(
        parting(14.5).unwrap(),
        ((14.5 * 14.5 / (5.0 * GRAVITY) - 2.0) / 3.0).asin().to_degrees(),
        1.0,
    );
}

#[test]
fn an_orbit_four_times_as_large_takes_eight_times_as_long() {
    let gauges = ["period(planet.y)", "period(comet.y)", "min(comet.x)", "min(comet.speed)"];
    let measures = measure(&mut lesson(21, &["16 s", "0.785 m/s"]), 20.0, gauges);
    for (found, expected) in measures.into_iter().zip([2.0, 16.0, -6.4, PI / 4.0]) {
        assert_near(found, expected, 1e-3);
    }
}

#[test]
fn only_the_weight_that_is_shaken_at_its_own_frequency_swings_far() {
    let mut session = lesson(22, &["0.6366 m", "0.100 and 0.050 m"]);
    run(&mut session, 45.0);
    let swings = measure(&mut session, 2.0, ["max(light.y)", "max(middle.y)", "max(heavy.y)"]);
    for (swing, mass) in swings.into_iter().zip([0.5, 1.0, 2.0]) {
        assert_near(swing, 2.0 / (39.478 - mass * TAU * TAU).hypot(0.5 * TAU), 2e-3);
    }
}

#[test]
fn a_block_floats_as_deep_as_its_share_of_the_waters_density() {
    let mut session = lesson(23, &["25%", "60%", "91.7%"]);
    let [cork, wood, ice, stone] = measure(&mut session, 20.0, ["cork.y", "wood.y", "ice.y", "stone.y"]);
    for (height, share) in [(cork, 0.25), (wood, 0.6), (ice, 0.917)] {
        assert_near(0.25 - height, 0.5 * share, 1e-4);
    }
    assert_near(stone, -1.35, 1e-4);
}

#[test]
fn pressure_times_area_follows_the_temperature_of_a_gas_under_any_load() {
    let session = lesson(24, &["8 N/m", "6%", "8.25 N/m"]);
    let start = named(session.world().bodies(), "piston").position().x;
    for force in [33.0, 60.0] {
        let mut session = varied(&session, "forces[0].force.x", -force);
        let gauges = ["mean(piston.pressure)", "mean(piston.x)", "mean(world.temperature)"];
        let [pressure, place, temperature] = measure(&mut session, 40.0, gauges);
        assert_near(pressure / (force / 4.0), 1.0, 0.02);
        // A centre keeps one radius from the walls, and two from the other molecules.
        let (length, radius) = (8.0 + place - start, 0.042);
        let room = (length - 2.0 * radius) * (4.0 - 2.0 * radius) - 2.0 * 128.0 * PI * radius * radius;
        assert_near(pressure * room / (128.0 * temperature), 1.0, 0.03);
    }
}
