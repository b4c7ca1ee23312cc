//! Applied forces, the free-body diagram, and driving with keys.

use crate::harness::Window;

const BLOCK: &str = r#"(version: 2, paused: true,
    world: (gravity: (0, -10), friction: 0.3, static_friction: 0.5, walls: (min: (-8, 0), max: (8, 9))),
    bodies: [(name: "block", shape: Box(width: 2, height: 1), pos: (-3, 0.5), mass: 2)])"#;

const CAR: &str = r#"(version: 2, paused: true,
    world: (gravity: (0, -10), friction: 1, walls: (min: (-8, 0), max: (8, 9))),
    bodies: [(shape: Box(width: 3, height: 0.4), pos: (0, 0.5)), (pos: (-1, 0.5)), (pos: (1, 0.5))],
    links: [
        Pin(a: (body: 1), b: (body: 0, at: (-1, 0)), motor: (speed: -4, torque: 6, key: "Right", back_key: "R")),
        Pin(a: (body: 2), b: (body: 0, at: (1, 0))),
    ])"#;

#[test]
fn a_block_is_pushed_and_its_diagram_read() {
    let window = Window::open(BLOCK);
    window.keys("q");
    window.drag(window.at(-3.0, 0.5), window.at(-1.0, 0.5));
    window.enter("Size, direction", "8");
    window.click_text("Lab");
    window.click_text("Forces");
    for words in ["Weight 20 N", "Normal force 20 N", "Static friction 8 N", "80% of 10 N limit"] {
        window.wait_for(words, |frame| frame.says(words));
    }

    window.enter("Size, direction", "12");
    for words in ["Kinetic friction 6 N", "Sum 6 N", "2 kg × 3 m/s²"] {
        window.wait_for(words, |frame| frame.says(words));
    }
    assert_eq!(window.save().world.forces()[0].force, carom::DVec2::new(12.0, 0.0));
}

#[test]
fn a_car_is_driven_with_keys_that_are_shortcuts_while_it_is_paused() {
    let window = Window::open(CAR);
    window.keys("space");
    window.wait_for("the clock", |frame| frame.time().is_some_and(|time| time > 0.2));
    assert!(window.frame().bodies[0].x.abs() < 1e-6);
    window.xdotool("keydown Right");
    window.wait_for("the way out", |frame| frame.bodies[0].x > 1.0);
    window.xdotool("keyup Right keydown r");
    window.wait_for("the way back", |frame| frame.bodies[0].x < -1.0);
    window.xdotool("keyup r");
    window.keys("space r");
    window.wait_for("the restart", |frame| frame.time() == Some(0.0) && frame.bodies[0].x == 0.0);
}
