//! The tools that make links, and the handles on their ends.

use crate::app::tests::*;
use crate::physics::{End, LinkKind};

const BALL_AND_BOX: &str = "bodies: [(pos: (-3, 1)), (shape: Box(width: 2, height: 2), pos: (2, 4))]";

#[test]
fn a_link_catches_on_a_centre_and_on_a_corner() {
    for key in [Key::S, Key::O, Key::L] {
        let mut window = room(BALL_AND_BOX);
        window.key(key);
        window.drag(&[(-2.9, 1.1), (1.05, 3.05)]);
        let link = window.world().links()[0];
        assert_eq!((link.a.at, link.b.at), (DVec2::ZERO, DVec2::NEG_ONE));
        let length = match (key, link.kind) {
            (Key::S, LinkKind::Spring { length, .. })
            | (Key::O, LinkKind::Rod { length, .. })
            | (Key::L, LinkKind::Rope { length, .. }) => length,
            other => panic!("{other:?}"),
        };
        assert!((length - 20_f64.sqrt()).abs() < 1e-12);
    }
}

#[test]
fn a_link_between_two_points_of_the_background_gets_a_message() {
    let mut window = room("");
    window.key(Key::S);
    window.drag(&[(0.0, 1.0), (2.0, 2.0)]);
    assert!(window.says("needs a body") && window.world().links().is_empty());
}

#[test]
fn one_click_pins_what_overlaps_or_pins_to_the_background() {
    let mut window = room("bodies: [(shape: Box(width: 6, height: 2), pos: (0, 4)), (pos: (2, 3.5))]");
    window.key(Key::T);
    window.click((2.1, 3.5));
    window.key(Key::N);
    window.click((-2.0, 4.5));
    let (world, &[motor, pin]) = (window.world(), window.world().links()) else { panic!() };
    assert!(matches!(motor.kind, LinkKind::Pin { motor: Some(_), .. }));
    assert_eq!(motor.a, End::on(world.body_id(1).unwrap(), DVec2::ZERO));
    assert_eq!(motor.b, End::on(world.body_id(0).unwrap(), DVec2::new(2.0, -0.5)));
    assert_eq!(pin.b.body, None);
    assert_near(pin.b.at, (-2.0, 4.5));
}

#[test]
fn a_wheel_whose_axle_is_just_outside_a_body_is_pinned_to_it_and_one_that_only_touches_is_not() {
    let mut window =
        room("bodies: [(shape: Box(width: 6, height: 2), pos: (0, 4)), (pos: (2, 2.8)), (pos: (-2, 2.5))]");
    window.key(Key::T);
    window.click((2.0, 2.8));
    window.click((-2.0, 2.5));
    let holders: Vec<_> = window.world().links().iter().map(|link| link.b.body).collect();
    assert_eq!(holders, [window.world().body_id(0), None]);
}

#[test]
fn a_chain_is_a_rod_to_each_ball_and_one_step_of_undo() {
    let mut window = room("");
    window.key(Key::C);
    window.drag(&[(0.0, 8.0), (3.5, 8.0)]);
    assert_eq!((window.world().bodies().len(), window.world().links().len()), (10, 10));
    assert_near(window.body(9).position(), (3.5, 8.0));
    window.undo();
    assert!(window.world().bodies().is_empty());
}

#[test]
fn a_chain_between_two_fixed_things_sags_and_bears_its_weight() {
    let mut window = room("bodies: [(pos: (4, 6), mass: inf)]");
    window.key(Key::C);
    window.drag(&[(-3.0, 6.0), (4.0, 6.0)]);
    let mut world = window.world().clone();
    assert_near(window.body(10).position(), (0.5, 5.3));
    world.settings_mut().set_gravity(DVec2::new(0.0, -9.81)).unwrap();
    for _ in 0..240 {
        world.step();
        assert!(!world.notices().jammed);
    }
}

#[test]
fn a_rod_is_selected_by_a_click_and_follows_its_end() {
    let mut window = room(&format!("{BALL_AND_BOX}, links: [Rod(a: (body: 0), b: (at: (-3, 7)))]"));
    window.click((-3.0, 4.0));
    window.drag(&[(-3.0, 7.0), (0.0, 6.0), (2.05, 4.05)]);
    let rod = window.world().links()[0];
    assert_eq!(rod.b, End::on(window.world().body_id(1).unwrap(), DVec2::ZERO));
    assert!(matches!(rod.kind, LinkKind::Rod { length, .. } if (length - 34_f64.sqrt()).abs() < 1e-12));
}

#[test]
fn a_pendulum_that_is_dragged_while_paused_stays_on_its_arc() {
    let mut window = room("bodies: [(pos: (0, 3))], links: [Rod(a: (body: 0), b: (at: (0, 8)))]");
    window.drag(&[(0.0, 3.0), (1.0, 5.0), (1.5, 6.0)]);
    assert_near(window.body(0).position(), (3.0, 4.0));
    window.undo();
    assert_near(window.body(0).position(), (0.0, 3.0));
}

#[test]
fn a_cart_that_is_dragged_while_paused_brings_its_wheel_and_leaves_what_a_spring_holds() {
    let mut window = room(
        "bodies: [(shape: Box(width: 4, height: 1), pos: (0, 3)), (pos: (1.5, 2.5)), (pos: (-5, 3))],
        links: [Pin(a: (body: 0, at: (1.5, -0.5)), b: (body: 1)),
            Spring(a: (body: 0, at: (-2, 0)), b: (body: 2), stiffness: 1)]",
    );
    window.drag(&[(0.0, 3.0), (2.0, 6.0)]);
    for (place, expected) in [(2.0, 6.0), (3.5, 5.5), (-5.0, 3.0)].into_iter().enumerate() {
        assert_near(window.body(place).position(), expected);
    }
}

#[test]
fn a_pinned_bar_that_is_dragged_while_paused_turns_about_its_pin() {
    let mut window = room(
        "bodies: [(shape: Box(width: 4, height: 0.5), pos: (2, 5))],
        links: [Pin(a: (body: 0, at: (-2, 0)), b: (at: (0, 5)))]",
    );
    window.drag(&[(2.0, 5.0), (1.6, 3.8), (0.0, 3.0)]);
    assert_near(window.body(0).pose().to_world(DVec2::new(-2.0, 0.0)), (0.0, 5.0));
    assert_near(window.body(0).position(), (0.0, 3.0));
}
