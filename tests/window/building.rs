//! Building with shapes and links.

use carom::{DVec2, LinkKind, ShapeKind};

use crate::harness::{Window, assert_near};

const ROOM: &str = "(paused: true, world: (gravity: (0, -9.81), walls: (min: (-8, 0), max: (8, 9))))";

#[test]
fn a_drawn_box_slides_down_a_drawn_ramp_and_undo_takes_it_away() {
    let window = Window::open(ROOM);
    window.keys("g w");
    window.drag(window.at(-7.0, 6.0), window.at(3.0, 1.0));
    window.click_text("Box");
    window.drag(window.at(-6.0, 7.0), window.at(-5.0, 6.0));
    assert_near(window.frame().bodies[1], -5.5, 6.5);

    window.keys("space");
    window.wait_for("the box to slide past the ramp's foot", |frame| frame.bodies[1].x > 3.0);
    window.keys("space ctrl+z");

    let world = window.save().world;
    let [ramp] = world.bodies() else { panic!("only the ramp should be left") };
    assert!(matches!(ramp.shape().kind(), ShapeKind::Segment { .. }));
    assert_eq!((ramp.position(), ramp.mass()), (DVec2::new(-2.0, 3.5), f64::INFINITY));
}

#[test]
fn a_ball_on_a_rod_swings_at_the_rods_length() {
    let window = Window::open(ROOM);
    window.keys("g b");
    window.click(window.at(3.0, 4.0));
    window.keys("o");
    window.drag(window.at(0.0, 8.0), window.at(3.05, 4.05));

    window.keys("space");
    window.wait_for("the ball to swing to the other side", |frame| frame.bodies[0].x < -1.0);
    assert!(window.frame().time().is_some_and(|time| time > 1.0));
    window.keys("space");

    let world = window.save().world;
    let [rod] = world.links() else { panic!("there should be one link") };
    assert!(matches!(rod.kind, LinkKind::Rod { length: 5.0, .. }), "{rod:?}");
    assert_eq!((rod.a.body, rod.a.at, rod.b.at), (None, DVec2::new(0.0, 8.0), DVec2::ZERO));

    assert!((world.bodies()[0].position().distance(rod.a.at) - 5.0).abs() < 1e-6);
}
