//! What the run moves, Restart puts back; what I changed stays.

use super::*;
use crate::geometry::Shape;
use crate::lab::{BodyField, Edit};
use crate::physics::{End, Grab, Link};
use crate::scene::naming::Target;

const RAMP: &str = r#"(world: (gravity: (0, -10)), bodies: [
    (name: "ball", pos: (0, 9), vel: (1, 0)), (name: "ramp", shape: Box(width: 4, height: 0.2), mass: inf),
])"#;
/// Released at 3 m to the side, on a rod of 5 m from a fixed peg.
const PENDULUM: &str = r#"(world: (gravity: (0, -10)),
    bodies: [(name: "bob", pos: (3, -4)), (name: "peg", mass: inf)],
    links: [Rod(a: (body: "bob"), b: (body: "peg"))])"#;

fn set(session: &mut Session, target: &str, value: f64) {
    let target = Target::parse(target, session.world()).unwrap();
    session.apply(target.assignment(session.world(), value).unwrap().into()).unwrap();
}

fn span(session: &Session) -> f64 {
    body(session, 0).position().distance(body(session, 1).position())
}

#[track_caller]
fn assert_at(session: &Session, place: usize, expected: DVec2) {
    assert_near(body(session, place).position().distance(expected), 0.0, 1e-6);
}

#[test]
fn a_fixed_ramp_stays_where_it_was_turned_or_dragged_to_until_that_is_undone() {
    let mut session = open(RAMP);
    run(&mut session, 0.25);
    set(&mut session, "ramp.theta", 0.3);
    for x in [1.0, 2.0] {
        session.step(&[Grab { body: id(&session, 1), grip: DVec2::ZERO, target: xy(x, 0.0) }]);
    }
    session.end_gesture();
    session.restart();
    assert_at(&session, 1, xy(2.0, 0.0));
    assert_eq!((body(&session, 1).angle(), body(&session, 0).position()), (0.3, xy(0.0, 9.0)));
    session.undo();
    assert_eq!((body(&session, 1).angle(), body(&session, 1).position()), (0.3, DVec2::ZERO));
}

#[test]
fn a_paddle_keeps_its_new_spin_and_place_but_not_the_angle_that_the_run_gave_it() {
    let mut session = open("(bodies: [(name: \"paddle\", mass: inf, omega: 1)])");
    run(&mut session, 1.0);
    set(&mut session, "paddle.omega", 3.0);
    set(&mut session, "paddle.x", 2.0);
    session.restart();
    let paddle = body(&session, 0);
    assert_eq!((paddle.spin(), paddle.position().x, paddle.angle()), (3.0, 2.0, 0.0));
}

#[test]
fn a_body_that_is_fixed_in_flight_stays_there_at_rest() {
    let mut session = open(RAMP);
    run(&mut session, 1.0);
    session.set_fixed(&[id(&session, 0)], true).unwrap();
    session.restart();
    run(&mut session, 1.0);
    assert_at(&session, 0, xy(1.0, 4.0));
}

#[test]
fn a_body_that_is_added_in_a_pause_starts_as_it_was_set_up() {
    let mut session = open(RAMP);
    run(&mut session, 0.5);
    session.apply(Edit::AddBodies(vec![Body::placed(Shape::default(), xy(5.0, 5.0), 0.0).unwrap()])).unwrap();
    set(&mut session, "bodies[2].x", 7.0);
    set(&mut session, "bodies[2].vx", -2.0);
    session.restart();
    assert_eq!((body(&session, 2).position(), body(&session, 2).velocity()), (xy(7.0, 5.0), xy(-2.0, 0.0)));
}

#[test]
fn bodies_that_are_joined_in_mid_run_start_as_they_were_joined_and_the_others_as_before() {
    let mut session =
        open("(bodies: [(vel: (-1, 0)), (pos: (2, 0), vel: (1, 0)), (pos: (0, 5), vel: (1, 0))])");
    run(&mut session, 1.0);
    let [a, b] = [0, 1].map(|place| End::on(id(&session, place), DVec2::ZERO));
    session.apply(Edit::AddLinks(vec![Link::rope(a, b, 5.0)])).unwrap();
    assert!(!session.take_news_of_start(), "a slack rope fits the start as it is");
    session.apply(Edit::AddLinks(vec![Link::rod(a, b, 4.0)])).unwrap();
    assert!(session.take_news_of_start());
    session.restart();
    assert_near(span(&session), 4.0, 1e-9);
    assert_at(&session, 2, xy(0.0, 5.0));
    session.undo();
    assert_eq!(span(&session), 2.0);
}

#[test]
fn balls_that_are_poured_in_mid_run_start_clear_of_each_other_and_within_the_walls() {
    let mut session = open("(world: (gravity: (0, -10), walls: (min: (-0.5, -99), max: (3, 0.5))))");
    for _ in 0..20 {
        let ball = Body::placed(Shape::circle(0.1).unwrap(), DVec2::ZERO, 0.0).unwrap();
        session.apply_in_gesture(Edit::AddBodies(vec![ball])).unwrap();
        run(&mut session, 0.25);
    }
    session.restart();
    let (balls, walls) = (session.world().bodies(), session.world().settings().walls().unwrap());
    for (place, ball) in balls.iter().enumerate() {
        assert!(ball.position().length() < 1.0 && walls.encloses(&ball.bounding_box()), "{ball:?}");
        assert!(balls[..place].iter().all(|other| other.position().distance(ball.position()) >= 0.2));
    }
}

#[test]
fn an_edit_that_was_rewound_stays_through_a_restart_and_else_redo_has_it() {
    let rewound = || {
        let mut session = open(RAMP);
        run(&mut session, 0.5);
        set(&mut session, "ball.mass", 4.0);
        session.step_back();
        assert_eq!(body(&session, 0).mass(), 1.0);
        session
    };
    let mut session = rewound();
    session.restart();
    assert_eq!(body(&session, 0).mass(), 4.0);
    for is_dragged in [false, true] {
        let mut session = rewound();
        if is_dragged {
            session.step(&[Grab { body: id(&session, 0), grip: DVec2::ZERO, target: xy(0.0, 9.0) }]);
        }
        assert!(session.can_redo() && body(&session, 0).mass() == 1.0);
        session.redo();
        assert_eq!((body(&session, 0).mass(), session.start().bodies()[0].mass()), (4.0, 4.0));
    }
}

#[test]
fn a_file_keeps_the_start_and_the_mass_that_a_fixed_body_had() {
    let mut session = open(&RAMP.replace("vel: (1, 0)", "vel: (1, 0), density: 3, inertia: 2"));
    session.set_fixed(&[id(&session, 0)], true).unwrap();
    set(&mut session, "ramp.vx", 1.0);
    run(&mut session, 1.0);
    let mut session = reopened(&session);
    assert_at(&session, 1, xy(1.0, 0.0));
    session.restart();
    assert_eq!((session.world().time(), body(&session, 1).position()), (0.0, DVec2::ZERO));
    session.set_fixed(&[id(&session, 0)], false).unwrap();
    assert_eq!((body(&session, 0).given_density(), body(&session, 0).inertia()), (Some(3.0), 2.0));
}

#[test]
fn what_is_typed_for_a_linkage_is_what_will_run() {
    let mut session = open(PENDULUM);
    set(&mut session, "links[0].length", 10.0);
    assert_at(&session, 0, xy(6.0, -8.0));
    session.undo();
    assert_eq!(body(&session, 0).position(), xy(3.0, -4.0));
    set(&mut session, "bob.x", 0.0);
    assert_at(&session, 0, xy(0.0, -5.0));
    set(&mut session, "peg.y", 2.0);
    assert_at(&session, 0, xy(0.0, -3.0));

    let mut session = open(
        "(bodies: [(pos: (0, -2)), (pos: (4, -2))], links: [Pulley(a: (body: 0), b: (body: 1), over: [(0, 0), (4, 0)])])",
    );
    let (link, over) = (session.world().link_ids().next().unwrap(), [xy(0.0, 1.0), xy(4.0, 1.0)]);
    let Link { a, b, .. } = session.world().links()[0];
    session.apply(Edit::Links(vec![(link, Link::pulley(a, b, over, 8.0))])).unwrap();
    assert_at(&session, 0, xy(0.0, -1.0));
    assert_at(&session, 1, xy(4.0, -1.0));
}

#[test]
fn a_length_that_is_typed_or_undone_in_mid_run_fits_this_moment_and_the_start() {
    let mut session = open(PENDULUM);
    run(&mut session, 0.5);
    set(&mut session, "links[0].length", 10.0);
    assert_near(span(&session), 10.0, 1e-6);
    assert_near(session.start().bodies()[0].position().distance(xy(6.0, -8.0)), 0.0, 1e-6);
    run(&mut session, 0.5);
    let halfway = 0.5 * body(&session, 0).position();
    session.undo();
    assert_at(&session, 0, halfway);
    session.restart();
    assert_eq!(body(&session, 0).position(), xy(3.0, -4.0));
}

#[test]
fn a_gesture_that_is_taken_back_leaves_undo_and_redo_as_they_were() {
    let mut session = open(RAMP);
    set(&mut session, "ball.mass", 2.0);
    set(&mut session, "ball.mass", 3.0);
    session.undo();
    session.take_back();
    for x in [1.0, 2.0] {
        session.apply_in_gesture(Edit::set(&[id(&session, 0)], BodyField::Position(xy(x, 0.0)))).unwrap();
    }
    session.take_back();
    assert_eq!(body(&session, 0).mass(), 2.0);
    session.redo();
    assert_eq!((body(&session, 0).mass(), body(&session, 0).position()), (3.0, xy(0.0, 9.0)));
}
