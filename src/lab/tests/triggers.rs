//! What triggers do is part of the run: it rewinds, it is saved, and Restart takes it back.

use super::*;
use crate::lab::{BodyField, Edit};
use crate::physics::World;
use crate::scene::naming::Gauge;

const RACE: &str = r#"(parameters: {"laps": 0},
    bodies: [(name: "marble", shape: Circle(radius: 0.1), vel: (2, 0)), (name: "bin", pos: (2, 0), mass: inf, col_layer: [])],
    forces: [(on: (body: "marble"), fy: "0 * bin.x")],
    triggers: [(when: Every(0.3), then: [Copy("marble")], times: 9), (when: Enters("bin"), then: [Set("laps", "laps + 1"), Remove("it")])],
    view: (labels: [(text: "{2 laps + marble.x}")], plots: [(y: [(formula: "laps - bin.x")])]))"#;

fn state(world: &World) -> (f64, Option<f64>, Vec<(DVec2, f64)>) {
    (
        world.time(),
        world.parameter("laps"),
        world.bodies().iter().map(|body| (body.position(), body.mass())).collect(),
    )
}

#[test]
fn a_run_rewinds_and_resumes_in_the_same_bits_and_restarts_as_it_began() {
    let mut session = open(RACE);
    let began = state(session.world());
    run(&mut session, 1.25);
    let mut saved = reopened(&session);
    run(&mut session, 0.75);
    let later = state(session.world());
    assert_eq!(later.1, Some(5.0));
    session.seek(50);
    run(&mut session, 2.0 - 50.0 / 120.0);
    run(&mut saved, 0.75);
    for mut session in [session, saved] {
        assert_eq!(state(session.world()), later);
        session.restart();
        assert_eq!((state(session.world()), session.world().forces().len()), (began.clone(), 1));
        assert!(session.snapshot().to_text().contains("{2 laps + marble.x}"));
        assert_eq!(session.reading().value(&session.view().plots[0].y[0]), -2.0);
        run(&mut session, 2.0);
        assert_eq!(state(session.world()), later);
    }
}

#[test]
fn copies_take_an_edit_of_their_original_until_it_is_undone() {
    let mut session = open(RACE);
    run(&mut session, 0.2);
    session.apply(Edit::set(&[id(&session, 0)], BodyField::Mass(5.0))).unwrap();
    run(&mut session, 0.2);
    session.undo();
    run(&mut session, 0.25);
    assert_eq!([2, 3].map(|place| body(&session, place).mass()), [5.0, 1.0]);
    assert_eq!(session.world().script().triggers[0].done, 2);
}

#[test]
fn a_launcher_and_a_bin_take_no_more_memory_after_an_hour_than_after_a_minute() {
    let mut world = open(&RACE.replace(", times: 9", "")).world().clone();
    let mut most_in = |minutes: u32| {
        (0..minutes * 7_200)
            .map(|_| {
                world.step();
                world.clone_bytes()
            })
            .max()
    };
    let early = most_in(2);
    assert!(most_in(58) <= early.map(|bytes| bytes + 64));
}

#[test]
fn a_duplicate_has_the_formulas_of_its_original_and_a_measure_may_be_one() {
    let mut session = open(r#"(bodies: [(name: "bob")], forces: [(on: (body: 0), fx: "1 + 0 bob.x")])"#);
    session.select_all();
    session.duplicate_selection(xy(0.0, 5.0)).unwrap();
    run(&mut session, 1.0);
    let gauge = Gauge::parse("max(bodies[0].vx, 0) + 2 bodies[1].vx", session.world()).unwrap();
    assert_near(session.reading().value(&gauge.probe), 3.0, 1e-9);
}
