//! What surrounds the canvas: menus, messages and the screen's density.

use egui::{MouseWheelUnit, vec2};

use super::*;
use crate::app::chrome::notice::Notice;
use crate::app::chrome::toast;

const ONE_BALL: &str = "bodies: [(pos: (0, 4), vel: (3, 0))]";

impl Headless {
    pub(super) fn click_words(&mut self, words: &str) {
        let place = self.place_of(words).expect(words).center();
        self.click(self.app.scene.canvas.camera.to_world(place).into());
    }
}

#[test]
fn the_escape_that_closes_a_menu_keeps_the_selection() {
    for (menu, entry) in [("File", "Open recent"), ("Edit", "Select all"), ("View", "Light theme")] {
        let mut window = room(ONE_BALL);
        window.click((0.0, 4.0));
        window.click_words(menu);
        assert!(window.says(entry));
        window.key(Key::Escape);
        assert!(!window.says(entry));
        assert_eq!(window.selected(), [0]);
        window.key(Key::Escape);
        assert_eq!(window.selected(), [0; 0]);
    }
}

#[test]
fn messages_keep_to_the_upper_half_and_let_clicks_through() {
    let mut window = room("");
    let long = "word ".repeat(200);
    ["first", "second", "third"]
        .into_iter()
        .for_each(|name| toast::post(&window.egui, Notice::CopyFailed(format!("{name} {long}"))));
    for name in ["first", "second", "third"] {
        let middle = window.app.scene.canvas.camera.viewport().center().y;
        assert!(window.place_of(name).is_none_or(|place| place.bottom() < middle));
    }
    window.key(Key::B);
    window.click_words("third");
    assert_eq!(window.world().bodies().len(), 1);
}

#[test]
fn the_edit_menu_makes_this_moment_the_start_with_the_clock_at_0() {
    let mut window = room(ONE_BALL);
    (0..4).for_each(|_| window.key(Key::Period));
    window.click_words("Edit");
    window.click_words("clock at 0");
    window.key(Key::Period);
    window.key(Key::R);
    assert_eq!(window.world().time(), 0.0);
    assert_near(window.body(0).position(), (0.1, 4.0));
}

#[test]
fn the_screens_density_multiplies_the_users_scale() {
    let mut window = room("");
    (window.app.density, window.size) = (2.0, vec2(2720.0, 1680.0));
    window.app.files.change_preferences(|preferences| preferences.scale = 1.25);
    window.run(3);
    assert_eq!(window.egui.pixels_per_point(), 2.5);
}

#[test]
fn a_trackpad_zooms_as_far_for_a_lines_worth_of_points_as_a_wheel_for_a_line() {
    let [by_wheel, by_trackpad] =
        [(MouseWheelUnit::Line, 1.0), (MouseWheelUnit::Point, 40.0)].map(|(unit, y)| {
            let mut window = room("");
            window.move_to((0.0, 4.0));
            window.pass(vec![Event::MouseWheel { unit, delta: vec2(0.0, y), modifiers: Modifiers::NONE }]);
            window.app.scene.canvas.camera.scale()
        });
    assert_eq!(by_wheel, by_trackpad);
    assert!(by_wheel > room("").app.scene.canvas.camera.scale());
}
