//! Sweeps, their measures, and labels.

use std::f64::consts::TAU;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;

use crate::lab::experiments::sweep::{Axis, Background, Length, Outcome, Plan, Sweep, SweepError, Values};
use crate::lab::instruments::label::fill;
use crate::lab::tests::{assert_near, open, run};
use crate::physics::World;
use crate::scene::Scene;
use crate::scene::naming::{Gauge, Slot, Target, Template};

const CARTS: &str =
    r#"(world: (restitution: 1), bodies: [(name: "red", pos: (-2, 0), vel: (2, 0)), (name: "blue")])"#;

fn world(text: &str) -> World {
    text.parse::<Scene>().unwrap().world
}

pub fn plan(world: &World, axes: &[(&str, Values)], gauges: &[&str], seconds: f64) -> Plan {
    let axis = |(text, values): &(&str, Values)| Axis {
        target: Target::parse(text, world).unwrap(),
        values: values.clone(),
    };
    Plan {
        fixed: Vec::new(),
        axes: axes.iter().map(axis).collect(),
        gauges: gauges.iter().map(|text| Gauge::parse(text, world).unwrap()).collect(),
        length: Length::Seconds(seconds),
        until: None,
    }
}

fn sweep(text: &str, axes: &[(&str, Values)], gauges: &[&str], seconds: f64) -> Result<Sweep, SweepError> {
    let world = world(text);
    Sweep::new(world.clone(), plan(&world, axes, gauges, seconds))
}

fn even(from: f64, to: f64, count: usize) -> Values {
    Values::Even { from, to, count }
}

#[test]
fn outcomes_come_in_order_and_each_run_can_be_had_again_in_the_same_bits() {
    let axes = [("blue.mass", even(1.0, 4.0, 100)), ("red.vx", Values::List(vec![9.0, 0.0, 30.0]))];
    let sweep = sweep(CARTS, &axes, &["blue.x"], 0.125).unwrap();
    let mut background = Background::start(sweep.clone());
    let mut outcomes: Vec<Outcome> = Vec::new();
    while !background.is_finished() {
        outcomes.extend(background.poll());
        std::thread::yield_now();
    }
    assert!(outcomes.iter().map(|outcome| outcome.run).eq(0..300));
    for run in [0, 152, 299] {
        let mut world = sweep.world_with(&sweep.values(run)).unwrap();
        (0..15).for_each(|_| world.step());
        assert_eq!(outcomes[run].measures, [world.bodies()[1].position().x]);
        assert_eq!(outcomes[run], sweep.outcome(run));
    }
}

#[test]
fn a_sweep_that_is_broken_off_ends_in_the_middle_of_a_run() {
    let world = world(CARTS);
    // The first run meets an impact at once. The others would take years.
    let plan = plan(&world, &[("red.vx", Values::List(vec![100.0, -1e-3, -2e-3, -3e-3]))], &["red.x"], 1e12);
    let sweep =
        Sweep::new(world, Plan { until: Some(crate::lab::experiments::sweep::Until::Impact), ..plan })
            .unwrap();
    assert_eq!(
        sweep.run(&AtomicBool::new(false), |outcome| ControlFlow::Break(outcome.run)),
        ControlFlow::Break(0)
    );
    assert_eq!(sweep.run(&AtomicBool::new(true), ControlFlow::Break), ControlFlow::Continue(()));
}

#[test]
fn a_run_until_impact_ends_just_after_it() {
    let world = world(
        r#"(world: (restitution: 0.5), bodies: [(name: "red", pos: (-2.003, 0), vel: (2, 0)), (name: "blue"),
            (name: "other", pos: (0, 5), gravity: (0, -2))])"#,
    );
    let gauges = [
        "red.vx",
        "blue.vx",
        "red.x",
        "other.vy",
        "world.lost_impacts",
        "world.impacts",
        "mean(red.vx)",
        "min(red.vx)",
    ];
    let plan = Plan {
        until: Some(crate::lab::experiments::sweep::Until::Impact),
        ..plan(&world, &[], &gauges, 2.0)
    };
    let outcome = Sweep::new(world, plan).unwrap().outcome(0);
    assert_near(outcome.time.unwrap(), 0.5015, 1e-9);
    for (measure, expected) in outcome.measures.into_iter().zip([0.5, 1.5, -1.0, -1.003, 0.75, 1.0, 2.0, 0.5])
    {
        assert_near(measure, expected, 1e-9);
    }
}

#[test]
fn statistics_of_a_spring_are_those_of_a_cosine() {
    let spring = r#"(bodies: [(name: "bob", pos: (2.5, 0))], links: [Spring(a: (body: 0), b: (at: (0, 0)), stiffness: 39.4784176, length: 2)])"#;
    let gauges = ["max(bob.x)", "min(bob.x)", "mean(bob.x)", "period(bob.x)", "min(bob.ax)", "period(bob.y)"];
    let measures = sweep(spring, &[], &gauges, 3.0).unwrap().outcome(0).measures;
    for (measure, expected) in measures.iter().zip([2.5, 1.5, 2.0, 1.0, -0.5 * TAU * TAU]) {
        assert_near(*measure, expected, 1e-3 * expected.abs());
    }
    assert!(measures[5].is_nan());
}

#[test]
fn even_values_are_as_short_as_typed_ones() {
    let all = |values: Values| (0..values.count()).map(|place| values.at(place)).collect::<Vec<f64>>();
    assert_eq!(all(even(0.2, 1.4, 7)), [0.2, 0.4, 0.6, 0.8, 1.0, 1.2, 1.4]);
    assert_eq!(all(even(0.3, -0.1, 5)), [0.3, 0.2, 0.1, 0.0, -0.1]);
    assert_eq!((all(even(2.0, 9.0, 1)), even(0.0, 1.0, 4).at(1)), (vec![2.0], 1.0 / 3.0));
}

#[test]
fn a_plan_that_cannot_run_is_refused_whole() {
    let room = "(world: (walls: (min: (0, 0), max: (9, 9))), bodies: [(name: \"a\", pos: (5, 5))])";
    let refusal = |axes: &[(&str, Values)]| sweep(room, axes, &[], 1.0).unwrap_err().to_string();
    assert_eq!(refusal(&[("a.mass", even(1.0, -1.0, 3))]), "a.mass: mass must be above 0, not 0");
    assert!(refusal(&[("a.x", even(0.0, 1.0, 1001)), ("a.y", even(0.0, 1.0, 1000))]).contains("1,000,000"));
    assert!(refusal(&[("a.x", even(0.0, 1.0, 2)), ("a.pos.x", even(0.0, 1.0, 2))]).contains("twice"));
    assert_eq!(
        refusal(&[("a.mass", even(1.0, 2.0, 2)), ("a.density", even(1.0, 2.0, 2))]),
        "a.mass and a.density replace each other: give only one of them"
    );
    // Each of these fits the other's first value.
    assert!(
        refusal(&[("world.walls.min.x", even(0.0, 6.0, 3)), ("world.walls.max.x", even(9.0, 5.0, 3))])
            .contains("walls")
    );
}

#[test]
fn a_label_shows_live_values_and_keeps_its_text() {
    let mut session = open(CARTS);
    run(&mut session, 1.0);
    let say = |text: &str| {
        let is_hidden = |slot: &Slot| matches!(slot, Slot::Value(target) if target.field() == "radius");
        fill(&Template::parse(text, session.world()), &session.reading(), is_hidden)
    };
    assert_eq!(say("v = {blue.vx}, {red.vx} m/s, {blue.mass} moves"), "v = 2 m/s, 0 m/s, 1 kg moves");
    assert_eq!(say("{blue.heading} {blue.theta} rad {blue.radius}"), "0° 0 rad ?");
    assert_eq!(say("{{blue.vx}} {blu.vx} {} %s <b> {"), "{blue.vx} {blu.vx} {} %s <b> {");
    let faults: Vec<String> =
        Template::parse("{blu.vx} {red.vx}", session.world()).faults().map(ToString::to_string).collect();
    assert_eq!(faults, ["no body is named \"blu\"; did you mean \"blue\"?"]);
}
