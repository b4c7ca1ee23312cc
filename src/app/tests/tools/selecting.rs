//! Selecting, dragging, throwing and copying.

use crate::app::tests::*;

const THREE: &str = "bodies: [(pos: (-4, 4)), (pos: (0, 4)), (pos: (4, 4))]";

#[test]
fn clicks_and_the_rubber_band_select() {
    let mut window = room(THREE);
    window.click((-4.0, 4.0));
    window.holding(Modifiers::SHIFT, |window| window.click((4.0, 4.0)));
    assert_eq!(window.selected(), [0, 2]);
    window.holding(Modifiers::SHIFT, |window| window.click((-4.0, 4.0)));
    assert_eq!(window.selected(), [2]);
    window.drag(&[(-6.0, 6.0), (1.0, 2.0)]);
    assert_eq!(window.selected(), [0, 1]);
    window.click((6.0, 1.0));
    assert!(window.selected().is_empty() && !window.app.scene.session.can_undo());
}

#[test]
fn a_paused_drag_places_the_selection_and_is_one_step_of_undo() {
    let mut window = room(THREE);
    window.drag(&[(-6.0, 6.0), (1.0, 2.0)]);
    window.drag(&[(0.2, 4.0), (0.5, 5.0), (1.2, 7.0)]);
    assert_near(window.body(0).position(), (-3.0, 7.0));
    assert_near(window.body(1).position(), (1.0, 7.0));
    window.undo();
    assert_near(window.body(0).position(), (-4.0, 4.0));
    assert!(!window.app.scene.session.can_undo());
}

#[test]
fn escape_takes_a_drag_back() {
    let mut window = room(THREE);
    window.hold(&[(0.0, 4.0), (2.0, 7.0)]);
    window.key(Key::Escape);
    window.move_to((3.0, 7.0));
    window.button(false);
    assert_near(window.body(1).position(), (0.0, 4.0));
}

#[test]
fn a_thrown_ball_keeps_the_pointers_speed() {
    let mut window = room("bodies: [(pos: (-6, 4))]");
    window.key(Key::Space);
    window.hold(&[(-6.0, 4.0)]);
    for step in 1..=120 {
        window.move_to((-6.0 + 5.0 * f64::from(step) / 120.0, 4.0));
        window.run(1);
    }
    window.button(false);
    window.run(10);
    assert!(window.body(0).velocity().distance(DVec2::new(5.0, 0.0)) < 0.25, "{}", window.body(0).velocity());
}

#[test]
fn a_click_just_behind_a_flying_ball_selects_it() {
    let mut window = room("bodies: [(pos: (0, 4), vel: (8, 0))]");
    window.key(Key::Space);
    window.click((-1.2, 4.0));
    assert_eq!(window.selected(), [0]);
    window.click((1.2, 4.0));
    assert!(window.selected().is_empty());
}

#[test]
fn a_plank_that_is_pulled_by_its_end_swings() {
    let mut window = room("bodies: [(shape: Box(width: 4, height: 0.4), pos: (0, 2))]");
    window.key(Key::Space);
    window.hold(&[(1.8, 2.0), (1.8, 4.0)]);
    window.run(20);
    assert!(window.body(0).angle() > 0.1);
}

#[test]
fn the_arrows_tip_is_a_quarter_second_ahead() {
    let mut window = room("bodies: [(pos: (0, 4), vel: (8, 0))]");
    window.click((0.0, 4.0));
    window.drag(&[(2.0, 4.0), (-1.0, 4.5)]);
    assert_near(window.body(0).velocity(), (-4.0, 2.0));
}

#[test]
fn a_double_click_adds_a_ball_of_a_kilogram() {
    let mut window = room("");
    window.click((2.0, 3.0));
    assert!(window.world().bodies().is_empty());
    window.click((2.0, 3.0));
    assert_eq!((window.body(0).position(), window.body(0).mass()), (DVec2::new(2.0, 3.0), 1.0));
}

#[test]
fn copies_take_their_links_along() {
    let mut window =
        room("bodies: [(pos: (-4, 4)), (pos: (-2, 4))], links: [Rod(a: (body: 0), b: (body: 1))]");
    window.holding(Modifiers::COMMAND, |window| window.key(Key::A));
    let commands = window.pass(vec![Event::Copy]).platform_output.commands;
    let [egui::OutputCommand::CopyText(copied)] = &commands[..] else { panic!("{commands:?}") };
    window.move_to((3.0, 7.0));
    window.pass(vec![Event::Paste(copied.clone())]);
    assert_near(window.body(3).position(), (4.0, 7.0));
    window.holding(Modifiers::COMMAND, |window| window.key(Key::D));
    assert_eq!((window.selected(), window.world().links().len()), (vec![4, 5], 3));
    window.key(Key::Delete);
    assert_eq!((window.world().bodies().len(), window.world().links().len()), (4, 2));
}

#[test]
fn pasting_other_text_says_what_is_wrong() {
    let mut window = room("");
    window.pass(vec![Event::Paste("hello".to_owned())]);
    assert!(window.says("holds no bodies"));
}

#[test]
fn one_key_fixes_a_body_and_frees_it_with_its_old_mass() {
    let mut window = room("bodies: [(pos: (0, 4), vel: (1, 0), mass: 3)]");
    window.click((0.0, 4.0));
    window.key(Key::K);
    assert_eq!((window.body(0).mass(), window.body(0).velocity()), (f64::INFINITY, DVec2::ZERO));
    window.key(Key::K);
    assert_eq!(window.body(0).mass(), 3.0);
}
