//! Building machines and tracks with the pointer.

use std::f64::consts::PI;

use carom::{DVec2, ShapeKind};

use crate::harness::Window;

const ROOM: &str = "(paused: true, world: (gravity: (0, -9.81), walls: (min: (-8, 0), max: (8, 9))))";

#[test]
fn atwoods_machine_is_built_with_the_pointer() {
    let window = Window::open(ROOM);
    window.keys("g b");
    window.click(window.at(2.0, 2.0));
    window.click(window.at(-2.0, 5.0));
    window.enter("Mass", "1.5");
    window.click_text("Rope");
    window.click_text("Pulley");
    window.drag(window.at(-2.0, 5.0), window.at(2.0, 2.0));

    window.keys("period period period");
    window.wait_for("a tension of 2·m·m′·g / (m + m′)", |frame| frame.says("11.77"));
    let mut world = window.save().world;
    while world.time() < 0.999 {
        world.step();
    }
    let [light, heavy] = world.bodies() else { panic!("there should be two weights") };
    assert!(light.velocity().distance(DVec2::Y * 9.81 / 5.0) < 1e-9, "{light:?}");
    assert!(heavy.position().distance(DVec2::new(-2.0, 5.0 - 0.981)) < 1e-9, "{heavy:?}");
}

#[test]
fn a_line_is_bent_into_a_half_pipe_and_a_ball_swings_in_it() {
    let window = Window::open(ROOM);
    window.keys("g");
    window.click_text("Track");
    window.drag(window.at(-4.0, 6.0), window.at(4.0, 6.0));
    window.drag(window.at(0.0, 6.0), window.at(0.0, 2.1));
    window.keys("b");
    window.click(window.at(-3.4, 5.8));

    window.keys("space");
    window.wait_for("the ball to climb the far side", |frame| {
        frame.bodies[1].x > 2.5 && frame.bodies[1].y > 4.0
    });
    window.keys("space");

    let world = window.save().world;
    let pipe = &world.bodies()[0];
    assert!(matches!(pipe.shape().kind(), ShapeKind::Track { bends: [PI], .. }), "{pipe:?}");
    assert_eq!(pipe.distance_to(DVec2::new(0.0, 2.0)), 0.0);
}
