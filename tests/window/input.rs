//! What only real events show: modifiers, function keys, the wheel and the clipboard.

use std::time::{Duration, Instant};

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
}

#[test]
fn the_brush_stops_when_it_is_let_go_outside_the_window() {
    let window = Window::open("(paused: true, world: (walls: (min: (-8, 0), max: (8, 9))))");
    window.keys("u");
    window.hold(window.at(0.0, 4.0), carom::DVec2::new(1395.0, 895.0));
    window.xdotool("mouseup 1");
    assert!(!window.frame().bodies.is_empty());
    // Undo waits while a gesture lasts.
    window.display.run("xdotool", "search --class carom windowfocus");
    window.keys("ctrl+z");
    assert_eq!(window.frame().bodies, []);
}

/// The median time from a key's press to its effect on the screen, with `pause` before each.
fn latency(window: &Window, pause: Duration) -> Duration {
    // The arrow keys pan the ball off this pixel, and back.
    let pixel = window.at(0.0, 4.2);
    let time_of = |key| {
        std::thread::sleep(pause);
        let before = window.colour_at(pixel);
        window.display.run("xdotool", &format!("key --delay 0 {key}"));
        let sent = Instant::now();
        window.wait_for("the pan", |_| window.colour_at(pixel) != before);
        sent.elapsed()
    };
    let mut times: Vec<_> = ["Left", "Right"].repeat(5).into_iter().map(time_of).collect();
    times.sort();
    times[times.len() / 2]
}

#[test]
fn an_idle_window_answers_as_fast_as_a_busy_one() {
    let window = Window::open(ONE_BALL);
    let idle = latency(&window, Duration::from_millis(1_500));
    window.keys("space");
    let busy = latency(&window, Duration::from_millis(300));
    println!("idle {idle:?}, busy {busy:?}");
    // An idle window rests for 500 ms at a time. The margin is for a machine that runs other tests.
    assert!(idle < busy + Duration::from_millis(150), "idle {idle:?}, busy {busy:?}");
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
