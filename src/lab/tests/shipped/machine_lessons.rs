//! Holds the lessons on pulleys, rolling, ladders and gears to their answers, and the machines for play to
//! their descriptions.

use std::f64::consts::TAU;

use super::experiments::measured;
use super::lessons::{EXACT, GRAVITY, lesson};
use super::mechanics_lessons::{measure, named, varied};
use super::slider_ends::corners;
use crate::lab::Session;
use crate::lab::tests::{assert_near, run};
use crate::physics::{Key, World};
use crate::scene::naming::Target;
use crate::scene::shipped::SHIPPED;

/// For what is solved together with lasting contacts or a motor.
const SOLVED: f64 = 1e-6;

fn tension(world: &World, place: usize) -> f64 {
    world.link_tension(world.link_ids().nth(place).unwrap()).unwrap()
}

fn machine(name: &str) -> Session {
    Session::new(SHIPPED.iter().find(|scene| scene.name == name).unwrap().load().unwrap())
}

/// Runs for `seconds` with these keys held, and allows no notice.
fn play(world: &mut World, seconds: f64, keys: &[Key]) {
    for _ in 0..(seconds * world.settings().rate()).round() as u64 {
        world.step_holding(keys);
        assert_eq!(world.notices().messages().next(), None, "at {} s", world.time());
    }
}

#[test]
fn no_machine_raises_a_notice_in_15_s_with_its_sliders_as_they_open_or_at_their_ends() {
    let lessons = (30..=35).map(|number| lesson(number, &[]));
    for session in
        lessons.chain(["truss-bridge", "trebuchet", "pendulum-clock", "roller-coaster"].map(machine))
    {
        assert!(session.view().labels.iter().all(|label| label.text.get().unwrap().faults().count() == 0));
        for slider in &session.view().sliders {
            let value = slider.target.get().unwrap().get(session.world()).unwrap();
            assert!((slider.min..=slider.max).contains(&value), "{slider:?}");
        }
        for corner in corners(&session).into_iter().chain([Vec::new()]) {
            println!("{} at {corner:?}", session.document().title);
            let mut world = session.world().clone();
            for (target, value) in corner {
                Target::parse(&target, &world).unwrap().set(&mut world, value).unwrap();
            }
            play(&mut world, 15.0, &[]);
        }
    }
}

/// What a lesson asks for with its sliders at these values.
fn law(number: u32, sliders: &[f64]) -> f64 {
    match (number, sliders) {
        (30, &[pulley]) => GRAVITY / (5.0 + pulley / 2.0),
        (31, &[weight]) => GRAVITY * (4.0 * weight - 20.0) / (23.0 + 16.0 * weight),
        (32, &[radius]) => -GRAVITY / (1.0 + 0.5 * (radius / 0.02).powi(2)),
        (33, &[_, factor]) => 2.0 * 0.2 * GRAVITY / (1.0 + factor / 2.0),
        // A motor that is too weak leaves the load on the floor.
        (35, &[speed, torque]) => f64::from(torque > 4.905) * speed * 0.2 / 12.0,
        _ => panic!("lesson {number} needs its law"),
    }
}

#[test]
fn each_prediction_follows_its_law_as_the_lesson_opens_and_at_the_ends_of_its_sliders() {
    for number in [30, 31, 32, 33, 35] {
        let session = lesson(number, &[]);
        let (world, prediction) = (session.world(), session.asked());
        let gauge = prediction.measure.get().unwrap().text(world).unwrap();
        let targets = session.view().sliders.iter().map(|slider| slider.target.get().unwrap());
        let opening = targets.map(|it| (it.text(world).unwrap(), it.get(world).unwrap())).collect();
        for corner in corners(&session).into_iter().chain([opening]) {
            let settings: Vec<_> = corner.iter().map(|(target, value)| (&target[..], *value)).collect();
            let values: Vec<_> = corner.iter().map(|it| it.1).collect();
            assert_near(measured(&session, &settings, &gauge, prediction.stop), law(number, &values), SOLVED);
        }
    }
}

#[test]
fn a_heavy_pulley_counts_as_half_its_mass_and_parts_two_tensions() {
    let mut session = lesson(30, &["1.401 m/s²", "25.23 N", "22.42 N"]);
    let [speed, spin] = measure(&mut session, 1.0, ["light.vy", "pulley.omega"]);
    assert_near(speed, GRAVITY / 7.0, EXACT);
    assert_near(spin, GRAVITY / 7.0 / 0.35, EXACT);
    assert_near(tension(session.world(), 1), 3.0 * GRAVITY * 6.0 / 7.0, EXACT);
    assert_near(tension(session.world(), 2), 2.0 * GRAVITY * 8.0 / 7.0, EXACT);
}

#[test]
fn a_tackle_of_four_strands_balances_four_times_the_weight_and_lifts_a_quarter_as_far() {
    let mut session = lesson(31, &["5 kg", "0.5 m", "0.3297 m/s²"]);
    let mut balanced = varied(&session, "weight.mass", 5.0);
    assert_near(measure(&mut balanced, 0.1, ["load.vy"])[0], 0.0, EXACT);
    (5..10).for_each(|strand| assert_near(tension(balanced.world(), strand), 5.0 * GRAVITY, EXACT));

    let heights =
        |session: &Session| ["load", "weight"].map(|it| named(session.world().bodies(), it).position().y);
    let (before, acceleration) = (heights(&session), 4.0 * GRAVITY / 119.0);
    run(&mut session, 1.0);
    assert_near(heights(&session)[0] - before[0], acceleration / 2.0, EXACT);
    assert_near(heights(&session)[1] - before[1], -2.0 * acceleration, EXACT);
    run(&mut session, 0.8);
    assert_near(session.listed_impacts().next().unwrap().impact.time, acceleration.recip().sqrt(), EXACT);
}

#[test]
fn a_yo_yo_sinks_slowly_because_its_energy_goes_into_spin() {
    let mut session = lesson(32, &["−0.7267 m/s²", "1.817 N", "92.6%"]);
    let [velocity, turning, kinetic] =
        measure(&mut session, 1.0, ["yo-yo.vy", "yo-yo.turning", "yo-yo.kinetic"]);
    assert_near(velocity, -GRAVITY / 13.5, EXACT);
    assert_near(turning / kinetic, 12.5 / 13.5, EXACT);
    assert_near(tension(session.world(), 0), 0.2 * GRAVITY * 12.5 / 13.5, EXACT);
}

#[test]
fn the_sphere_beats_the_disc_and_the_disc_a_hoop_of_any_mass() {
    let light = lesson(33, &["2.389 s", "2.473 s", "2.856 s", "2.616 m/s"]);
    for mut session in [varied(&light, "hoop.mass", 10.0), light] {
        run(&mut session, 3.0);
        let times: Vec<f64> = session.listed_impacts().map(|logged| logged.impact.time).collect();
        for k in [0.4, 0.5, 1.0] {
            let arrival = (2.0 * 4.0 * (1.0 + k) / (0.2 * GRAVITY)).sqrt();
            assert!(times.iter().any(|time| (time - arrival).abs() < SOLVED), "{arrival} in {times:?}");
        }
    }
}

#[test]
fn a_ladder_stands_if_its_friction_is_half_the_cotangent_of_its_angle() {
    let session = lesson(34, &["34.35 N", "51.3°", "0.350", "0.450"]);
    let sinks = |friction: f64, name: &str| {
        let mut world = varied(&session, "floor.friction", friction).world().clone();
        let before = named(world.bodies(), name).position().y;
        play(&mut world, 5.0, &[]);
        before - named(world.bodies(), name).position().y
    };
    assert!(sinks(0.4, "steep").abs() < SOLVED && sinks(0.4, "shallow") > 1.0);
    for (name, degrees) in [("steep", 55_f64), ("shallow", 48.0)] {
        let least = 0.5 / degrees.to_radians().tan();
        assert_near(sinks(least + 5e-4, name), 0.0, SOLVED);
        assert!(sinks(least - 5e-4, name) > 1.0, "{name}");
    }
}

#[test]
fn a_gear_train_gains_in_torque_what_it_loses_in_speed() {
    let mut session = lesson(35, &["0.5 rad/s", "0.1 m/s", "4.905 N·m", "29.43 W"]);
    let rise = |torque| measure(&mut varied(&session, "links[0].torque", torque), 2.0, ["load.vy"])[0];
    // As the motor feels it, each shaft's inertia is divided by the square of its ratio.
    let inertia = 0.0025 + (0.09 + 0.0025) / 9.0 + (0.32 + 30.0 * 0.2 * 0.2) / 144.0;
    for excess in [-0.001, 0.001] {
        assert_near(rise(4.905 + excess), 2.0 * excess / inertia * 0.2 / 12.0, SOLVED);
    }
    let [before] = measure(&mut session, 1.0, ["world.added"]);
    let [after, middle, winch] = measure(&mut session, 1.0, ["world.added", "middle.omega", "winch.omega"]);
    assert_near(after - before, 30.0 * GRAVITY * 0.1, SOLVED);
    assert_near(middle, -2.0, SOLVED);
    assert_near(winch, 0.5, SOLVED);
}

/// The moment at the middle of the bridge from its own weight, over g, in kg·m. Its top chord is 2 m up.
const OWN_MOMENT: f64 = 120.0 * 9.0 + 20.0 * 9.0;

#[test]
fn the_bridge_bears_the_truck_as_it_opens_and_drops_a_heavy_one_in_the_river() {
    let (session, right) = (machine("truss-bridge"), ["Right".parse().unwrap()]);
    let mut world = session.world().clone();
    play(&mut world, 1.0, &[]);
    assert_near(tension(&world, 2).abs(), OWN_MOMENT * GRAVITY / 2.0, 1e-3);
    play(&mut world, 10.0, &right);
    assert!(named(world.bodies(), "truck").position().x > 8.0);
    assert_eq!(world.links().len(), session.world().links().len());

    let mut world = varied(&session, "truck.mass", 3000.0).world().clone();
    play(&mut world, 12.0, &right);
    assert!(named(world.bodies(), "truck").position().y < -2.0);
}

#[test]
fn the_top_chord_of_the_bridge_breaks_at_the_load_that_the_method_of_sections_gives() {
    let session = machine("truss-bridge");
    let chord = session.world().link_ids().nth(2).unwrap();
    // Each axle stands 5.1 m from its bank, and the wheels have 100 kg.
    let greatest = (40_000.0 * 2.0 / GRAVITY - OWN_MOMENT) / (5.1 / 2.0) - 100.0;
    for (mass, holds) in [(greatest - 1.0, true), (greatest + 1.0, false)] {
        let mut world = session.world().clone();
        let settings =
            [("truck.mass", mass), ("truck.x", 0.0), ("rear wheel.x", -0.9), ("front wheel.x", 0.9)];
        for (target, value) in settings {
            Target::parse(target, &world).unwrap().set(&mut world, value).unwrap();
        }
        play(&mut world, 0.5, &[]);
        assert_eq!(world.link(chord).is_some(), holds, "{mass} kg");
    }
}

#[test]
fn the_trebuchet_lets_go_of_its_stone_and_knocks_down_the_tower() {
    let session = machine("trebuchet");
    let mut world = session.world().clone();
    let (sling, roof) = (world.link_ids().next().unwrap(), world.bodies().len() - 1);
    play(&mut world, 2.0, &[]);
    assert!(world.link(sling).is_none());
    let stone = named(world.bodies(), "stone");
    let (place, velocity) = (stone.position(), stone.velocity());
    let flight = (velocity.y + (velocity.y.powi(2) + 2.0 * GRAVITY * place.y).sqrt()) / GRAVITY;
    assert!(place.x + flight * velocity.x > 30.0);
    // The counterweight can fall 1 + sin 45° metres.
    let (gained, held) =
        (10.0 * (0.5 * velocity.length_squared() + GRAVITY * place.y), 250.0 * GRAVITY * 1.707);
    assert!((0.5 * held..held).contains(&gained), "{gained} J");
    assert!(world.bodies()[roof].position().y > 5.6);
    play(&mut world, 10.0, &[]);
    assert!(world.bodies()[roof].position().y < 3.0);
}

#[test]
fn the_clock_lets_one_tooth_pass_in_each_period_of_its_pendulum_for_two_minutes() {
    let session = machine("pendulum-clock");
    let bodies = session.world().bodies();
    let pivot = glam::DVec2::new(0.0, 0.15 * 2_f64.sqrt());
    let parts = [&bodies[2], named(bodies, "bob"), named(bodies, "anchor")];
    let inertia: f64 =
        parts.iter().map(|it| it.inertia() + it.mass() * it.position().distance_squared(pivot)).sum();
    let moment: f64 = parts.iter().map(|it| it.mass() * it.position().distance(pivot)).sum();
    let free = TAU * (inertia / (GRAVITY * moment)).sqrt();

    let swings = [0.5, 1.0, 1.5].map(|mass| {
        let mut clock = varied(&session, "weight.mass", mass);
        let [turn, height] = measure(&mut clock, 60.0, ["hand.theta", "weight.y"]);
        let gauges = ["hand.theta", "weight.y", "period(anchor.theta)", "max(anchor.theta)"];
        let [later_turn, later_height, period, swing] = measure(&mut clock, 60.0, gauges);
        // The push comes within 20° of the middle of a swing, and Q is 100: tan 20° / 2 Q is 0.18%.
        assert_near(period, free * (1.0 + swing * swing / 16.0), 0.0018 * free);
        // To less than a tick, which is half a tooth.
        assert_near(turn - later_turn, TAU, 0.9 * TAU / 60.0);
        assert_near(height - later_height, (turn - later_turn) * 0.06 / 6.0, SOLVED);
        assert_eq!(clock.world().notices().messages().next(), None);
        swing
    });
    // Left alone, its 4° would have died down to 1.6° by the second minute.
    assert!(swings.is_sorted() && swings[0] > 3_f64.to_radians(), "{swings:?}");
}

#[test]
fn the_coaster_goes_once_round_its_loop_climbs_as_high_as_it_began_and_comes_back() {
    let mut session = machine("roller-coaster");
    let mut damped = varied(&session, "world.damping", 0.3);
    assert!(measure(&mut damped, 10.0, ["max(car.x)"])[0] < 3.2);

    // The world's place is that of the car and its wheels together.
    let tilt = named(session.world().bodies(), "car").angle();
    let [x, y] = measure(&mut session, 1.0 / 120.0, ["world.x", "world.y"]);
    run(&mut session, 4.0);
    let [height, reach, turn] =
        measure(&mut session, 4.0, ["max(world.y)", "max(world.x)", "max(car.theta)"]);
    // The track is its own mirror image.
    assert_near(height, y, 0.005);
    assert_near(reach, -x, 0.005);
    assert_near(turn, TAU - tilt, 1e-3);
    let [back, turn] = measure(&mut session, 7.0, ["min(world.x)", "min(car.theta)"]);
    assert_near(back, x, 0.005);
    assert_near(turn, tilt, 1e-3);
    assert_eq!(session.listed_impacts().count(), 0);
}
