//! Pulleys, sliders, springs that only push, and motors with keys.

use std::f64::consts::FRAC_PI_2;

use carom::{DVec2, End, Link, Motor, Scene, Shape, World};

use crate::support::*;

const EVERY_FIELD: &str = include_str!("../version-2/machines.ron");
const OVER_TWO: &str = "Pulley(a: (body: 0), b: (body: 1), over: [(-1, 10), (1, 10)]";

fn atwood(settings: &str, first: &str, second: &str, more: &str) -> World {
    linked(
        settings,
        &(disc(-1.0, 0.0, 0.2, first) + &disc(1.0, 0.0, 0.2, second)),
        &format!("{OVER_TWO}, {more})"),
    )
}

fn tension(world: &World) -> f64 {
    world.link_tension(world.link_ids().next().unwrap()).unwrap()
}

#[test]
fn atwoods_machine_accelerates_by_the_difference_over_the_sum() {
    let world = atwood(EARTH, "mass: 3", "mass: 2", "").after(2.0);
    let [heavy, light] = world.bodies() else { panic!() };
    near([heavy.position().y, light.position().y, light.velocity().y], [-0.4 * G, 0.4 * G, 0.4 * G], 1e-9);
    near([tension(&world)], [2.4 * G], 1e-6);
}

#[test]
fn a_weight_that_reaches_its_pulley_stays_there() {
    let settings = format!("{EARTH}, restitution: 0, damping: 0.5");
    let jams = atwood(&settings, "mass: 3", "", "").watch(12.0, |world| (world.notices(), world.clone()));
    assert!(jams.iter().all(|(notices, _)| *notices == Default::default()));
    let [heavy, light] = jams[jams.len() - 1].1.bodies() else { panic!() };
    near([heavy.position().y, light.position().y], [-10.0, 10.0], 0.05);
}

#[test]
fn a_weight_pulls_a_block_along_a_rough_table() {
    let bodies = block(-10.0, -0.5, 20.0, 1.0, "mass: inf")
        + &block(-8.0, 0.25, 1.0, 0.5, "mass: 4")
        + &disc(0.5, -1.0, 0.2, "");
    for pulley in ["a: (body: 1), b: (body: 2)", "a: (body: 2), b: (body: 1)"] {
        let world = linked(
            &format!("{EARTH}, friction: 0.1"),
            &bodies,
            &format!("Pulley({pulley}, over: [(0.5, 0.25)])"),
        );
        near([world.after(2.0).bodies()[1].velocity().x], [2.0 * G * (1.0 - 0.4) / 5.0], 1e-4);
    }
}

#[test]
fn a_slack_pulley_snaps_taut_as_an_impact_from_either_end() {
    for (first, second) in [("vel: (0, -2)", ""), ("", "vel: (0, -2)")] {
        let world = atwood("", first, second, "length: 23.01");
        let mut ends = world.bodies_after::<2>(1.0).map(|body| [body.position().y, body.velocity().y]);
        ends.rotate_left(usize::from(first.is_empty()));
        near(ends.concat(), vec![-1.2575, -0.5, 0.7425, 1.5], 1e-9);
        let [impact] = &world.impacts_within(1.0)[..] else { panic!() };
        near([impact.time, impact.impulse, impact.energy_lost], [0.505, 1.5, 0.75], 1e-9);
    }
}

#[test]
fn a_blow_goes_over_a_taut_pulley() {
    // The ball meets both weights' mass, which equals its own, and so stops.
    let bodies = disc(-1.0, 0.0, 0.2, "")
        + &disc(1.0, 0.0, 0.2, "")
        + &disc(-1.0, 1.0, 0.2, "mass: 2, vel: (0, -3), gravity: (0, 0)");
    let world = linked(&format!("{EARTH}, mode: Elastic"), &bodies, &format!("{OVER_TWO})"));
    near(world.bodies_after(1.0).map(|body| body.velocity().y), [-3.0, 3.0, 0.0], 1e-6);
}

#[test]
fn a_swinging_atwood_machine_keeps_its_energy() {
    let bodies = disc(-9.0, 2.0, 0.1, "mass: 1.2") + &disc(3.0, 7.5, 0.1, "");
    let pulley = "Pulley(a: (body: 0), b: (body: 1), over: [(-9, 10), (0, 10)])";
    at_most(linked(&format!("{EARTH}, mode: Elastic"), &bodies, pulley).energy_drift(10.0), 1e-3);
}

#[test]
fn a_slider_runs_down_its_rail_without_turning() {
    let rail = "Slider(a: (body: 0, at: (0.3, 0.2)), axis: (4, 3))";
    let world = linked(EARTH, &block(0.0, 0.0, 1.0, 0.5, ""), rail).after(2.0);
    near_point(world.bodies()[0].position(), -2.0 * G * 0.6 * DVec2::new(0.8, 0.6), 1e-9);
    near([world.bodies()[0].angle(), tension(&world)], [0.0, 0.8 * G], 1e-6);
}

#[test]
fn a_slider_bounces_between_its_stops_at_any_speed() {
    for speed in [2.0, 2000.0] {
        let rail = "Slider(a: (body: 0), axis: (1, 0), min: -0.49, max: 1.01)";
        let world = linked("", &disc(0.0, 0.0, 0.5, &format!("vel: ({speed}, 0)")), rail);
        let impacts = world.impacts_within(2.5);
        near([impacts[0].time, impacts[1].time], [1.01 / speed, 4.01 / speed], 1e-12);
        near(
            [impacts[0].point.x, impacts[1].point.x, impacts[1].a.after.velocity.x],
            [1.01, -0.49, speed / 4.0],
            1e-8,
        );
    }
}

#[test]
fn a_slider_comes_to_rest_on_its_stop_and_one_with_no_room_is_held() {
    for stops in ["min: -1, max: 1", "min: -1, max: -1"] {
        let rail = format!("Slider(a: (body: 0), axis: (0, 1), {stops})");
        let [body] = linked(EARTH, &disc(0.0, 0.0, 0.5, ""), &rail).bodies_after(3.0);
        near(state(&body), [0.0, -1.0, 0.0, 0.0, 0.0, 0.0], 1e-6);
    }
}

#[test]
fn a_bead_on_a_free_rod_keeps_momentum_and_energy() {
    let bodies = block(0.0, 0.0, 6.0, 0.1, "mass: 3, omega: 1") + &disc(0.5, 0.0, 0.1, "vel: (0, 0.5)");
    let rail = "Slider(a: (body: 1), b: (body: 0, at: (0, 0)), axis: (1, 0), min: -3, max: 3, turns: true)";
    let world = linked("mode: Elastic", &bodies, rail);
    assert!(!world.impacts_within(10.0).is_empty());
    at_most(world.drift(10.0, |totals| totals.momentum.y), 1e-9);
    at_most(world.drift(10.0, |totals| totals.angular_momentum), 1e-6);
    at_most(world.energy_drift(10.0), 1e-3);
}

#[test]
fn a_spring_that_only_pushes_is_an_explosion() {
    let spring = "Spring(a: (body: 0), b: (body: 1), stiffness: 50, length: 1.5, pushes_only: true)";
    let world = linked("", &(disc(0.0, 0.0, 0.5, "") + &disc(1.2, 0.0, 0.5, "mass: 3")), spring);
    let fast = 3.375_f64.sqrt();
    near(world.bodies_after(2.0).map(|body| body.velocity().x), [-fast, fast / 3.0], 3e-3);
    at_most(world.energy_drift(2.0), 3e-3);
}

#[test]
fn the_dashpot_of_a_spring_that_only_pushes_never_pulls() {
    let spring =
        "Spring(a: (body: 0), b: (at: (0, 0)), stiffness: 1, length: 2, damping: 9, pushes_only: true)";
    let [body] = linked("", &disc(1.0, 0.0, 0.5, "vel: (3, 0)"), spring).bodies_after(1.0);
    near([body.velocity().x], [3.0], 1e-12);
}

#[test]
fn a_motor_with_a_key_runs_free_while_none_is_held() {
    let pin = "Pin(a: (body: 0), motor: (speed: 3, torque: 5, back_key: \"S\"))";
    let [wheel] = linked("", &disc(0.0, 0.0, 0.5, "omega: 7"), pin).bodies_after(1.0);
    near([wheel.spin()], [7.0], 1e-12);
}

#[test]
fn a_file_of_version_2_loads_to_these_values_and_resumes() {
    let typed = scene(EVERY_FIELD);
    for world in [typed.world.clone(), reopened(&typed.world)] {
        let point = DVec2::new;
        let on = |place| End::on(world.body_id(place).unwrap(), DVec2::ZERO);
        let fixed = |x, y| End::fixed(point(x, y));
        let motor = Motor::new(3.0, 5.0).with_keys("Right".parse().ok(), "Left".parse().ok());
        let links = [
            Link::pulley(on(1), on(2), [point(0.0, 5.0), point(3.0, 5.0)], 11.0),
            Link::pulley(on(1), fixed(-1.0, 1.0), [point(-0.5, 3.0); 2], 20.0),
            Link::slider(on(2), fixed(3.0, 1.0), point(0.0, 2.0), Some(-1.0), Some(1.5), Some(0.25)),
            Link::slider(on(1), fixed(0.0, 0.0), DVec2::Y, None, None, None),
            Link::pushing_spring(on(2), fixed(3.0, -1.0), 40.0, 1.5, 0.0),
            Link::pin(on(3), fixed(-11.0, -2.4), Some(motor)),
        ];
        assert_eq!(world.links(), links);
        let (ramp, points) = (&world.bodies()[0], [point(-4.0, 0.0), DVec2::ZERO, point(2.0, 2.0)]);
        assert_eq!(ramp.shape(), &Shape::track(&points, &[0.0, FRAC_PI_2], 0.1).unwrap());
        assert_eq!(
            (ramp.position(), ramp.mass(), ramp.inertia()),
            (point(-9.0, -3.0), f64::INFINITY, f64::INFINITY)
        );
    }
    assert_resumes(&typed.world, 50, 100);
}

#[test]
fn a_value_out_of_range_is_refused_by_name() {
    let link = |link: &str| format!("(bodies: [(), (pos: (2, 0))], links: [{link}])");
    let pulley = |fields: &str| link(&format!("Pulley(a: (body: 0), b: (body: 1), {fields})"));
    let slider = |fields: &str| link(&format!("Slider(a: (body: 0), {fields})"));
    let track = |fields: &str, more: &str| format!("(bodies: [(shape: Track({fields}), {more})])");
    let line = "points: [(0, 0), (1, 0)]";
    for (text, words) in [
        (pulley("over: []"), "over must be one or two points"),
        (pulley("over: [(0, 1), (1, 1), (2, 1)]"), "over must be one or two points"),
        (pulley("over: [(0, 2e30)]"), "over must be between"),
        (pulley("over: [(0, 1), (2, 1)], length: 2"), "length must be more than the 2 m"),
        (slider("axis: (0, 0)"), "axis must have a direction"),
        (slider("axis: (1, 0), min: 2, max: 1"), "max must be at least min"),
        (slider("axis: (1, 0), min: NaN"), "min must be between"),
        (slider("axis: (1, 0), angle: inf"), "angle must be a finite"),
        (
            link("Pin(a: (body: 0), motor: (speed: 1, torque: 1, back_key: \"F13\"))"),
            "back_key must be a letter",
        ),
        (track("points: [(0, 0)]", ""), "points of a track must number 2"),
        (track("points: [(0, 0), (0, 0)]", ""), "points of a track must each be"),
        (track(&format!("{line}, bends: [1, 1]"), ""), "bends may number at most 1"),
        (track(&format!("{line}, bends: [-6.3]"), ""), "bends must each be less"),
        (track("points: [(0, 0), (1e17, 0)], bends: [6.2831853]", ""), "wider than 1e18 m"),
        (track(&format!("{line}, radius: 0"), ""), "radius must be between"),
        (track(line, "mass: 1"), "mass of a track must be inf"),
        (track(line, "inertia: 1"), "inertia of a track must be inf"),
        (track(line, "density: 1"), "density cannot be given"),
    ] {
        let error = text.parse::<Scene>().unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}
