//! Seats and similarities, judged by what the engine then does.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_6, PI};

use glam::DVec2;

use super::similarity::Similarity;
use super::{group, seat};
use crate::geometry::Pose;
use crate::lab::Session;
use crate::physics::{Body, World};
use crate::scene::Scene;

const BLOCK: &str = "Box(width: 0.6, height: 0.4)";
const BALL: &str = "Circle(radius: 0.25)";
const LOADS: [&str; 5] = [
    BLOCK,
    BALL,
    "Segment(a: (-0.4, 0), b: (0.4, 0), radius: 0.1)",
    "Polygon(points: [(-0.4, -0.2), (0.4, -0.2), (0, 0.4)])",
    "Polygon(points: [(-0.4, -0.2), (-0.2, -0.2), (0, 0), (0.2, -0.2), (0.4, -0.2), (0, 0.4)])",
];
const RAMP: &str =
    "(shape: Segment(a: (-4, 0), b: (4, 0), radius: 0.05), theta: 0.5235987755982988, mass: inf)";
/// A level stretch up to x = 0, then a quarter of a circle of radius 3 m.
const CHUTE: &str =
    "(shape: Track(points: [(-4, 0), (0, 0), (3, 3)], bends: [0, 1.5707963267948966], radius: 0.05))";

/// A room whose floor is at y = −5, with `others` and then the load.
fn world(mode: &str, others: &str, load: &str, (x, y): (f64, f64)) -> World {
    let room = format!("gravity: (0, -9.81), walls: (min: (-8, -5), max: (8, 9)), {mode}");
    let text = format!("(world: ({room}), bodies: [{others}, (shape: {load}, pos: ({x}, {y}))])");
    text.parse::<Scene>().unwrap().world
}

/// Seats the last body.
fn seat(world: &mut World) -> Option<Pose> {
    let id = world.body_ids().next_back()?;
    let body = world.body(id)?.clone();
    let pose =
        seat::find(std::slice::from_ref(&body), true, world, 0.2, |other, _| other != id)?.pose_of(&body);
    let body = world.body_mut(id)?;
    body.set_position(pose.position).and(body.set_angle(pose.angle)).unwrap();
    Some(pose)
}

fn impacts_within(mut world: World, steps: u32) -> usize {
    world.record_impacts(true);
    let count = |_| {
        world.step();
        world.impacts().len()
    };
    (0..steps).map(count).sum()
}

#[test]
fn a_seated_body_starts_with_no_impact_where_it_would_have_had_one() {
    let grounds = [
        (RAMP, (0.0, 0.36)),
        (RAMP, (5.0, -4.75)),
        (CHUTE, (-2.0, 0.3)),
        (CHUTE, (1.35, 0.65)),
        (CHUTE, (0.1, 0.3)),
        (
            "(shape: Track(points: [(-3, -1.5), (3, -1.5)], bends: [-1.8545904360032244], radius: 0.05))",
            (0.3, 0.3),
        ),
        ("(shape: Polygon(points: [(-3, -1), (3, -1), (3, 1)]), mass: inf)", (0.0, 0.3)),
        ("(shape: Box(width: 3, height: 1), pos: (0, -4.5))", (0.3, -3.73)),
    ];
    for mode in ["", "restitution: 0.5, friction: 0.3"] {
        for (ground, at) in grounds {
            for load in LOADS {
                let mut world = world(mode, ground, load, at);
                let case = format!("{load} at {at:?} on {ground} with {mode:?}");
                assert!(seat(&mut world).is_some(), "{case}");
                assert_eq!(impacts_within(world.clone(), 12), 0, "{case}");

                let id = world.body_ids().next_back().unwrap();
                let lifted = world.body_mut(id).unwrap();
                lifted.set_position(lifted.position() + 0.03 * DVec2::Y).unwrap();
                assert!(impacts_within(world, 12) > 0, "{case}");
            }
        }
    }
}

#[test]
fn a_block_lies_on_a_ramp_at_its_slope_even_from_within_it() {
    for at in [(0.0, 0.45), (0.0, 0.0), (0.0, -0.1)] {
        let pose = seat(&mut world("", RAMP, BLOCK, at)).unwrap();
        assert!((pose.angle - FRAC_PI_6).abs() < 1e-14);
        assert!((DVec2::from_angle(FRAC_PI_6).perp_dot(pose.position) - 0.25).abs() < 1e-14);
    }
    assert_eq!(seat(&mut world("", RAMP, BLOCK, (0.0, 0.9))), None);
}

#[test]
fn a_body_is_wedged_into_a_corner_and_not_drawn_to_a_seam() {
    let pose = seat(&mut world("", RAMP, BLOCK, (7.75, -4.7))).unwrap();
    assert!(pose.position.distance(DVec2::new(7.7, -4.8)) < 1e-12 && pose.angle == 0.0, "{pose:?}");

    let pair = "(shape: Circle(radius: 0.25), pos: (-0.25, -4.75)), (shape: Circle(radius: 0.25), pos: (0.25, -4.75))";
    let pose = seat(&mut world("", pair, BALL, (0.05, -4.3))).unwrap();
    assert!(pose.position.distance(DVec2::new(0.0, -4.75 + 0.1875_f64.sqrt())) < 1e-11, "{pose:?}");

    let pose = seat(&mut world("", CHUTE, BALL, (-0.15, 0.35))).unwrap();
    assert!(pose.position.distance(DVec2::new(-0.15, 0.3)) < 1e-12, "{pose:?}");
}

#[test]
fn a_wheel_may_be_put_over_a_cart_and_what_it_cannot_meet_does_not_bear_it() {
    assert_eq!(seat(&mut world("", "(shape: Box(width: 3, height: 1))", BALL, (1.0, -0.5))), None);
    assert_eq!(
        seat(&mut world("", "(shape: Box(width: 3, height: 1), col_layer: [2])", BALL, (0.0, 0.8))),
        None
    );
}

/// One of each kind of link and force, with nothing alike to its mirror image, and no gravity.
const MACHINES: &str = r#"(paused: true, world: (restitution: 0.5), bodies: [
    (shape: Polygon(points: [(0, 0), (2, 0), (0, 1)]), vel: (0.3, 0.1), omega: 0.2, inertia: 2),
    (pos: (3, 2), theta: 0.4, vel: (0, 1)),
    (shape: Box(width: 1, height: 0.3), pos: (6, 0), theta: 0.3, vel: (1, 1)),
    (pos: (0, 6), omega: 2), (pos: (3, 7), vel: (1, 0)),
    (shape: Box(width: 2, height: 0.2), pos: (8, 6), theta: 0.1),
    (pos: (12, 0), vel: (0, -1)), (pos: (14, 0)),
    (pos: (0, 12), omega: 1), (pos: (2, 12), omega: -0.5),
    (shape: Box(width: 1, height: 1), pos: (6, 12), theta: 0.2), (pos: (8, 12)),
], links: [
    Spring(a: (body: 0, at: (0.3, 0.1)), b: (at: (-1, 2)), stiffness: 3, length: 1),
    Rod(a: (body: 0, at: (0.5, 0)), b: (body: 1, at: (0.1, 0.2))),
    Slider(a: (body: 2), axis: (1, 1), min: -1, max: 0.3),
    Pin(a: (body: 3)), Rope(a: (body: 3), b: (body: 4), drums: (0.5, 0)),
    Pin(a: (body: 5, at: (-0.9, 0)), motor: (speed: 1, torque: 5), min: -0.1, max: 0.4, stiffness: 1, angle: 0.2),
    Pulley(a: (body: 6), b: (body: 7), over: [(12, 3), (14, 4)]),
    Pin(a: (body: 8)), Pin(a: (body: 9)), Gear(a: (body: 8), b: (body: 9), ratio: 2),
    Weld(a: (body: 10, at: (0.5, 0.2)), b: (body: 11)),
], forces: [(on: (body: 10, at: (0.2, 0.3)), force: (1, 2), torque: 0.5), (on: (body: 1), force: (1, 0.5), turns: true)])"#;

fn selected(text: &str) -> Session {
    let mut session = Session::new(text.parse().unwrap());
    session.select_all();
    session
}

fn arrange(session: &mut Session, mirrored: bool, scale: f64, turn: f64) -> Similarity {
    let pivot = group::bounds(session.selection(), session.world()).centre();
    let map = Similarity { pivot, mirrored, scale, turn };
    session.arrange(&session.group(), map).unwrap();
    session.end_gesture();
    map
}

fn run(session: &mut Session, steps: u32) {
    (0..steps).for_each(|_| session.step(&[]));
}

fn text(world: &World) -> String {
    format!("{:?}", (world.bodies(), world.links(), world.forces()))
}

#[test]
fn a_machine_that_is_turned_or_mirrored_runs_as_the_image_of_the_original() {
    for (mirrored, turn, lead) in [(true, 0.0, 0), (false, 0.7, 0), (true, PI, 0), (true, -2.0, 30)] {
        let (mut original, mut image) = (selected(MACHINES), selected(MACHINES));
        run(&mut image, lead);
        let map = arrange(&mut image, mirrored, 1.0, turn);
        run(&mut original, 120);
        run(&mut image, 120 - lead);
        let compare = |image: &Session| {
            for (place, (was, is)) in original.world().bodies().iter().zip(image.world().bodies()).enumerate()
            {
                let angle = turn + if mirrored { -was.angle() } else { was.angle() };
                let miss = map.point(was.position()).distance(is.position()) + (angle - is.angle()).abs();
                assert!(miss < 1e-5, "body {place} is off by {miss} under {map:?}");
            }
        };
        compare(&image);
        image.restart();
        run(&mut image, 120);
        compare(&image);
    }
}

#[test]
fn a_scaled_machine_has_whole_links_and_one_undo_gives_every_bit_back() {
    let mut session = selected(MACHINES);
    run(&mut session, 30);
    let before = [text(session.world()), text(session.start())];
    let (group, area) = (session.group(), session.world().bodies()[0].area());
    for scale in [0.3, 7.0, 2.5] {
        session
            .arrange(&group, Similarity { pivot: DVec2::ONE, mirrored: true, scale, turn: FRAC_PI_2 })
            .unwrap();
    }
    session.end_gesture();
    for world in [session.world(), session.start()] {
        assert!(world.links().iter().all(|link| !world.is_torn(link)));
        assert!((world.bodies()[0].area() / area - 6.25).abs() < 1e-12);
        assert_eq!(world.bodies()[0].inertia(), 12.5);
    }
    let after = text(session.world());
    session.undo();
    assert_eq!([text(session.world()), text(session.start())], before);
    assert!(!session.can_undo());
    session.redo();
    assert_eq!(text(session.world()), after);
    assert!(
        session
            .arrange(&session.group(), Similarity { scale: 1e60, ..Similarity::about(DVec2::ZERO) })
            .is_err()
    );
    assert_eq!(text(session.world()), after);
}

#[test]
fn a_cart_that_has_driven_off_is_mirrored_where_it_starts() {
    let mut session = selected("(bodies: [(pos: (0, 0), vel: (9, 0)), (pos: (2, 0), vel: (9, 0))])");
    run(&mut session, 120);
    arrange(&mut session, true, 1.0, 0.0);
    session.restart();
    let places: Vec<DVec2> = session.world().bodies().iter().map(Body::position).collect();
    assert!(places[0].distance(2.0 * DVec2::X) + places[1].length() < 1e-9, "{places:?}");
    assert_eq!(session.world().bodies()[0].velocity().x, -9.0);
}

#[test]
fn a_link_to_a_body_outside_the_group_stays_whole() {
    let mut session =
        selected("(bodies: [(), (pos: (2, 0)), (pos: (4, 0))], links: [Rod(a: (body: 1), b: (body: 2))])");
    session.select(session.world().body_ids().take(2).collect::<Vec<_>>(), []);
    arrange(&mut session, false, 1.0, FRAC_PI_2);
    let bodies = session.world().bodies();
    assert!((bodies[1].position().distance(bodies[2].position()) - 2.0).abs() < 1e-6);
    assert!(bodies[1].position().distance(DVec2::ONE) < 1e-3);
}

#[test]
fn a_mirrored_track_bends_the_other_way() {
    let world = world("", CHUTE, BALL, (0.0, 0.0));
    let shape = world.bodies()[0].shape().transformed(2.0, true).unwrap();
    let on_arc = DVec2::new(-6.0, 0.0) * 0.5_f64.sqrt() + DVec2::Y * 6.0 * (1.0 - 0.5_f64.sqrt());
    assert_eq!(shape.distance_to(on_arc), 0.0);
}
