//! Shortcuts and typing under other layouts. A number is a key by its X11 keycode, so by its position.

use carom::Mode;

use crate::harness::{Display, Window};

const ONE_BALL: &str = r#"(paused: true, world: (walls: (min: (-8, 0), max: (8, 9))),
    bodies: [(name: "unnamed", pos: (0, 4))])"#;
const ALT_GR: &str = "108";

fn window_with(layout: &str) -> Window {
    let display = Display::start(&[]);
    display.run("setxkbmap", layout);
    Window::launch(display, Some(ONE_BALL), &[])
}

/// The keys that a user of a layout presses for Ctrl+A, Ctrl+Z, `.`, `+`, `[` and `]`.
fn shortcuts_work(layout: &str, [select_all, undo, step, zoom_in, slower, faster]: [&str; 6]) {
    let window = window_with(layout);
    window.keys(&format!("{select_all} Delete"));
    assert_eq!(window.frame().bodies.len(), 0);
    window.keys(undo);
    assert_eq!(window.frame().bodies.len(), 1);
    window.keys(step);
    assert_eq!(window.frame().time(), Some(0.008));
    let scale = window.frame().pixels_per_metre;
    window.keys(zoom_in);
    assert!(window.frame().pixels_per_metre > 1.3 * scale);
    window.keys(slower);
    assert!(window.frame().says("1/2×"));
    window.keys(&format!("{faster} {faster} 26"));
    assert!(window.frame().says("Speed 2×"));
    window.keys("ctrl+39 Return");
    window.wait_for("the save", |frame| frame.says("Saved"));
    let saved = carom::Scene::load(window.folder.path().join("scene.ron")).unwrap();
    assert_eq!(saved.world.settings().mode(), Mode::Elastic);
}

#[test]
fn shortcuts_work_in_french() {
    shortcuts_work("fr", ["ctrl+24", "ctrl+25", "shift+59", "shift+21", "108+14", "108+20"]);
}

#[test]
fn shortcuts_work_in_german() {
    shortcuts_work("de", ["ctrl+38", "ctrl+29", "60", "35", "108+17", "108+18"]);
}

#[test]
fn shortcuts_work_in_portuguese() {
    shortcuts_work("pt", ["ctrl+38", "ctrl+52", "60", "34", "108+17", "108+18"]);
}

#[test]
fn shortcuts_work_in_russian() {
    shortcuts_work("ru", ["ctrl+38", "ctrl+52", "61", "shift+21", "34", "35"]);
}

/// Selects the ball, and types over its name.
fn rename(window: &Window, keys: &str) -> String {
    window.click(window.at(0.0, 4.0));
    window.move_to(window.at(5.0, 5.0));
    window.click_text("unnamed");
    window.keys(&format!("ctrl+38 {keys} Return"));
    window.save().world.bodies()[0].name().unwrap().to_owned()
}

#[test]
fn dead_keys_compose() {
    // a ç ~ a o, then ´ and a capital E.
    assert_eq!(rename(&window_with("pt"), "38 47 51 38 32 35 shift+26"), "açãoÉ");
}

#[test]
fn alt_gr_types_and_fires_no_shortcut() {
    let window = window_with("de");
    // Without AltGr, these would switch the mode, play, and choose the Ball tool.
    window.keys(&format!("{ALT_GR}+26 {ALT_GR}+65 {ALT_GR}+56"));
    assert!(!window.frame().says("(edited)") && window.frame().time() == Some(0.0));
    // On the canvas, the brackets would change the speed.
    let signs = [24, 26, 17, 18, 18].map(|key| format!("{ALT_GR}+{key}")).join(" ");
    assert_eq!(rename(&window, &signs), "@€[]]");
    assert!(window.frame().says("Speed 1×"));
}

#[test]
fn keys_alone_move_a_ball_set_its_mass_and_save_it_from_the_menu() {
    let window = Window::open(ONE_BALL);
    let press = |keys: &str| keys.split(' ').for_each(|key| window.keys(key));
    press("Next shift+Right shift+Right Return");
    // Past the other tabs and the two buttons, to the mass.
    press("Tab Tab Tab Tab Tab Tab 3 Return F10 Down");
    window.wait_for("the menu", |frame| frame.text("Save").is_some());
    // Past Open, its recent files, the gallery and the shipped scenes.
    press("Down Down Down Down Down Return");
    window.wait_for("the save", |frame| frame.says("Saved"));
    let saved = carom::Scene::load(window.folder.path().join("scene.ron")).unwrap();
    let ball = &saved.world.bodies()[0];
    assert_eq!((ball.position().to_array(), ball.mass()), ([1.0, 4.0], 3.0));
}
