//! What only real events show: modifiers, function keys, the wheel and the clipboard.

use crate::harness::{Window, assert_near};

const ONE_BALL: &str = "(paused: true, world: (walls: (min: (-8, 0), max: (8, 9))), bodies: [(pos: (0, 4))])";

#[test]
fn ctrl_counts_only_while_it_is_down() {
    let window = Window::open(ONE_BALL);
    window.xdotool("keydown ctrl");
    window.drag(window.at(0.0, 4.0), window.at(2.15, 4.15));
    assert_near(window.frame().bodies[0], 2.0, 4.0);
    window.xdotool("keyup ctrl");
    window.drag(window.at(2.0, 4.0), window.at(4.15, 4.15));
    assert_near(window.frame().bodies[0], 4.15, 4.15);
}

#[test]
fn the_clipboard_a_function_key_and_the_wheel_work() {
    let window = Window::open(ONE_BALL);
    window.click(window.at(0.0, 4.0));
    window.keys("ctrl+c");
    window.move_to(window.at(-5.0, 2.0));
    window.keys("ctrl+v");
    assert_near(window.frame().bodies[1], -5.0, 2.0);

    let (pointer, scale) = (window.at(-5.0, 2.0), window.frame().pixels_per_metre);
    window.xdotool("click --repeat 3 --delay 0 4");
    assert!(window.frame().pixels_per_metre > 1.5 * scale);
    assert!(window.at(-5.0, 2.0).distance(pointer) < 2.0);

    window.keys("F1");
    window.wait_for("the help", |frame| frame.says("Keys and gestures"));
}

#[test]
fn a_drag_outlasts_a_trip_out_of_the_window() {
    let window = Window::open(ONE_BALL);
    window.hold(window.at(0.0, 4.0), carom::DVec2::new(1395.0, 895.0));
    window.move_to(window.at(1.0, 1.0));
    window.move_to(window.at(-3.0, 6.0));
    window.xdotool("mouseup 1");
    window.move_to(window.at(5.0, 5.0));
    assert_near(window.frame().bodies[0], -3.0, 6.0);

    // One that is let go outside is over when the pointer comes back.
    window.hold(window.at(-3.0, 6.0), window.at(2.0, 2.0));
    window.xdotool("mousemove 1395 895 sleep 0.1 mouseup 1");
    let left_at = window.frame().bodies[0];
    window.move_to(window.at(5.0, 5.0));
    assert_eq!(window.frame().bodies[0], left_at);
}

#[test]
fn a_notch_of_the_wheel_scrolls_the_side_panel_by_a_line_or_more() {
    let window = Window::open(ONE_BALL);
    window.click(window.at(0.0, 4.0));
    let label = window.find("a label", |frame| frame.text("Friction").cloned());
    window.move_to(label.centre());
    window.xdotool("click 5");
    window.wait_for("the scroll", |frame| frame.text("Friction").is_some_and(|now| now.max.y < label.min.y));
}
