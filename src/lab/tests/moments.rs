//! All that a session tells belongs to one moment: the instant of contact, or that of release.

use crate::physics::Observed;
use glam::DVec2;

use super::{assert_near, bits, body, id, open, run, xy};
use crate::lab::{BodyField, Edit, Session};
use crate::scene::view::Quantity;

/// The shot lands after 2 × 5 / 9.81 s, within a step. The other ball is still falling.
const SHOT: &str = "(world: (gravity: (0, -9.81), walls: (min: (-8, 0), max: (8, 9))),
    bodies: [(pos: (-7, 0.5), vel: (8.66, 5)), (pos: (6, 8), omega: 2)], view: (pause_on_impact: true))";
const LANDING: f64 = 10.0 / 9.81;

fn until_paused(text: &str) -> Session {
    let mut session = open(text);
    while !session.is_paused() {
        session.step(&[]);
    }
    session
}

#[track_caller]
fn assert_close(found: DVec2, expected: DVec2, tolerance: f64) {
    assert!(found.distance(expected) <= tolerance, "{found} should be {expected} ± {tolerance}");
}

#[test]
fn on_impact_every_body_and_the_books_are_at_the_instant_of_contact() {
    let session = until_paused(SHOT);
    assert_near(session.world().time(), LANDING, 1e-9);
    assert_close(body(&session, 0).position(), xy(-7.0 + 8.66 * LANDING, 0.5), 1e-9);
    assert_close(body(&session, 0).velocity(), xy(8.66, -5.0), 1e-9);
    assert_close(session.acceleration(id(&session, 0)), xy(0.0, -9.81), 1e-9);
    assert_close(body(&session, 1).position(), xy(6.0, 8.0 - 5.0 * LANDING), 1e-9);
    assert_close(body(&session, 1).velocity(), xy(0.0, -10.0), 1e-9);
    assert_near(body(&session, 1).angle(), 2.0 * LANDING, 1e-9);
    for quantity in [Quantity::Impacts, Quantity::LostImpacts, Quantity::Error] {
        assert_near(session.reading().of_world(quantity), 0.0, 1e-9);
    }
}

#[test]
fn the_second_impact_of_a_step_is_shown_with_the_first_behind_it() {
    let mut session =
        open("(world: (rate: 2), bodies: [(pos: (-1.1, 0), vel: (1, 0)), (), (pos: (1.003, 0))])");
    session.step(&[]);
    session.choose_impact(session.recorder().log.entries()[1]);
    // At restitution 0.5 the first leaves 0.25 and 0.75 m/s, and takes ½ × 0.5 × 0.75 J.
    assert_near(session.world().time(), 0.1 + 0.003 / 0.75, 1e-9);
    for (place, speed) in [0.25, 0.75, 0.0].into_iter().enumerate() {
        assert_near(body(&session, place).velocity().x, speed, 1e-9);
    }
    assert_near(session.reading().ledger().lost(), 0.1875, 1e-9);
    assert_eq!(session.reading().of_world(Quantity::Impacts), 1.0);
}

#[test]
fn stopping_at_an_impact_changes_no_result() {
    let (mut stopped, mut straight) = (until_paused(SHOT), open(SHOT));
    stopped.set_paused(false);
    straight.view_mut().pause_on_impact = false;
    (0..stopped.present_step()).for_each(|_| straight.step(&[]));
    assert_eq!(bits(&stopped), bits(&straight));
}

#[test]
fn an_edit_at_the_instant_of_contact_acts_in_that_impact() {
    let mut session = until_paused(SHOT);
    session.apply(Edit::set(&[id(&session, 0)], BodyField::Restitution(Some(0.9)))).unwrap();
    session.step(&[]);
    assert_near(session.recorder().chosen.as_ref().unwrap().impact.a.after.velocity.y, 4.5, 1e-9);
}

#[test]
fn before_the_first_step_a_body_has_the_acceleration_of_its_release() {
    let floor = "walls: (min: (-8, 0), max: (8, 9))";
    let spring = "links: [Spring(a: (body: 0), b: (at: (0, 6)), stiffness: 20, length: 1)]";
    let rod = "links: [Rod(a: (body: 0), b: (at: (0, 8)))]";
    for (bodies, links, expected) in [
        ("(pos: (0, 4))", "", xy(0.0, -10.0)),
        ("(pos: (0, 4), vel: (2, 0), damping: 4)", "", xy(-8.0, -10.0)),
        ("(pos: (0, 4), mass: 4)", spring, xy(0.0, -5.0)),
        ("(pos: (0, 5), vel: (0, 3), gravity: (0, 0))", spring, DVec2::ZERO),
        ("(pos: (0, 0.5))", "", DVec2::ZERO),
        ("(pos: (0, 0.5)), (pos: (0, 1.5))", "", DVec2::ZERO),
        ("(pos: (0, 0.5), vel: (0, -3))", "", xy(0.0, -10.0)),
        ("(shape: Box(width: 2, height: 1), pos: (0, 0.5), vel: (3, 0), friction: 0.2)", "", xy(-2.0, 0.0)),
        // g sin θ along the tangent, with sin θ = 0.6.
        ("(pos: (3, 4))", rod, 6.0 * xy(-0.8, -0.6)),
        // v² / r towards the pivot.
        ("(pos: (0, 4), vel: (2, 0))", rod, xy(0.0, 1.0)),
    ] {
        let session = open(&format!("(world: (gravity: (0, -10), {floor}), bodies: [{bodies}], {links})"));
        assert_close(session.acceleration(id(&session, 0)), expected, 1e-4);
    }
}

#[test]
fn a_link_and_a_contact_bear_their_loads_before_the_first_step() {
    let session = open(
        "(world: (gravity: (0, -10), walls: (min: (-8, 0), max: (8, 9))),
        bodies: [(pos: (3, 4), mass: 2), (pos: (0, 0.5), mass: 3)], links: [Rod(a: (body: 0), b: (at: (0, 8)))])",
    );
    assert_near(session.tension(session.world().link_ids().next().unwrap()).unwrap(), 2.0 * 10.0 * 0.8, 1e-3);
    assert_near(session.contact_forces()[0].force.length(), 30.0, 1e-3);
}

#[test]
fn after_an_edit_a_body_has_the_acceleration_of_its_new_state() {
    let mut session = open(
        "(paused: true, world: (gravity: (0, -10), walls: (min: (-8, 0), max: (8, 9))), bodies: [(pos: (0, 1))])",
    );
    run(&mut session, 3.0);
    let ball = id(&session, 0);
    session.apply(Edit::set(&[ball], BodyField::Mass(5.0))).unwrap();
    assert_eq!(session.acceleration(ball), DVec2::ZERO);
    session.apply_in_gesture(Edit::set(&[ball], BodyField::Position(xy(0.0, 4.0)))).unwrap();
    assert_close(session.acceleration(ball), xy(0.0, -10.0), 1e-6);
    session.undo();
    assert_eq!(session.acceleration(ball), DVec2::ZERO);
}

#[test]
fn a_pile_at_rest_is_still_at_rest_after_an_edit() {
    let boxes: String = (0..60)
        .map(|n| format!("(shape: Box(width: 1, height: 1), pos: ({}, {}.5)),", n % 10, n / 10))
        .collect();
    let mut session = open(&format!(
        "(paused: true, world: (gravity: (0, -10), friction: 0.5, walls: (min: (-0.5, 0), max: (9.5, 9))), bodies: [{boxes}])"
    ));
    for _ in 0..2 {
        session.world().body_ids().for_each(|id| assert_close(session.acceleration(id), DVec2::ZERO, 0.0));
        run(&mut session, 1.0);
        session.apply(Edit::set(&[id(&session, 0)], BodyField::Trail(true))).unwrap();
    }
}
