//! The window from femtometres to astronomical units.

use super::*;
use crate::app::tools::Tool;
use crate::lab::scales::multiple::{AU, DAY};
use crate::physics::LinkKind;

#[test]
fn a_second_of_the_window_is_the_time_scale_and_the_clock_says_so() {
    for (number, time, unit) in [(25, "3.000", "days"), (27, "8.000", "years"), (28, "10.00", "zs")] {
        let mut window = lesson(number);
        window.key(Key::Space);
        window.run(120);
        assert!(window.says(time) && window.says(unit), "{number}");
    }
}

#[test]
fn the_time_scale_is_typed_with_a_unit_and_undone() {
    let mut window = Headless::new("(paused: true, world: (time_scale: 7.25))".parse().unwrap());
    window.press("7.25");
    window.type_text("3 days");
    window.key(Key::Enter);
    assert_eq!(window.world().settings().time_scale(), 3.0 * DAY);
    assert!(window.says("days"));
    window.undo();
    assert_eq!(window.world().settings().time_scale(), 7.25);
}

#[test]
fn the_earth_and_the_sun_are_offered_a_time_scale_with_one_button() {
    let scene = "(world: (gravitation: 6.674e-11), bodies: [(shape: Circle(radius: 7e8), mass: 2e30),
        (shape: Circle(radius: 6.4e6), pos: (1.5e11, 0), vel: (0, 29800), mass: 6e24)])";
    let mut window = Headless::new(scene.parse().unwrap());
    assert!(window.says("too slowly"));
    window.press("Show 20 days each second");
    assert_eq!(window.world().settings().time_scale(), 20.0 * DAY);
    assert!(!window.says("too slowly"));
    window.undo();
    window.press("No, thanks");
    assert!(!window.says("too slowly") && window.world().settings().time_scale() == 1.0);
}

#[test]
fn a_comet_is_a_dot_that_can_be_picked_and_measured() {
    let mut window = lesson(27);
    window.key(Key::Space);
    window.run(600);
    window.key(Key::Space);
    let comet = window.body(4).position();
    window.click((comet.x + window.metres(2.0), comet.y));
    assert_eq!(window.selected(), [4]);
    assert!(window.app.scene.canvas.sprites.bodies.iter().all(|sprite| sprite.half_size.x == 3.0));
    window.take_up(Tool::Ruler);
    window.drag(&[(0.0, 0.0), comet.into()]);
    assert!((comet.length() / AU - 35.0).abs() < 0.05 && window.says(" au at "));
}

#[test]
fn the_wheel_zooms_in_on_a_dot_until_its_shape_shows() {
    let mut window = lesson(26);
    let satellite = window.body(1).position();
    window.move_to((satellite.x + window.metres(2.0), satellite.y));
    let unit = egui::MouseWheelUnit::Line;
    while window.metres(3.0) > window.body(1).reach() {
        window.pass(vec![Event::MouseWheel { unit, delta: egui::Vec2::DOWN, modifiers: Modifiers::NONE }]);
    }
    let pointer = window.egui.pointer_latest_pos().unwrap();
    assert!(window.screen(satellite.into()).distance(pointer) < 3.0);
}

#[test]
fn tools_make_what_suits_a_nucleus() {
    let mut window = lesson(28);
    window.take_up(Tool::Ball);
    window.click((-2e-13, 2e-13));
    let ball = window.body(2).clone();
    assert!(ball.mass() == 1e-27 && (1e-14..1e-13).contains(&ball.reach()), "{ball:?}");
    window.take_up(Tool::Spring);
    window.drag(&[(-2e-13, 2e-13), (-1e-13, 3e-13)]);
    let LinkKind::Spring { stiffness, .. } = window.world().links()[0].kind else { panic!("a spring") };
    // About one swing in a second of the window.
    assert!((5.0..10.0).contains(&((stiffness / ball.mass()).sqrt() * 1e-20)), "{stiffness}");
}
