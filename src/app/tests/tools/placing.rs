//! Seating, guides, and the frame around several bodies.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_6};

use egui_phosphor::regular as icon;

use crate::app::tests::*;

const RAMP: &str = "(shape: Segment(a: (-4, 0), b: (4, 0), radius: 0.05), pos: (0, 3), theta: 0.5235987755982988, mass: inf)";
const BLOCK: &str = "(shape: Box(width: 1, height: 1), pos: (-5, 7))";

#[test]
fn a_stroke_and_a_click_put_a_block_on_a_ramp_of_30_degrees_while_the_clock_runs() {
    let text = "(world: (gravity: (0, -9.81), walls: (min: (-8, 0), max: (8, 9))))";
    let mut window = Headless::new(text.parse().unwrap());
    window.take_up(Tool::Wall);
    window.drag(&[(-4.0, 1.0), (0.0, 3.0), (3.0, 5.1)]);
    window.take_up(Tool::Box);
    window.hold(&[(1.0, 3.9)]);
    assert!(window.says("on a slope of 30°"));
    window.button(false);
    window.run(60);
    assert!((window.body(1).angle() - FRAC_PI_6).abs() < 1e-9);
    assert!((window.body(1).velocity().length() - 4.905 * window.world().time()).abs() < 1e-6);
    assert_eq!(window.world().impact_count(), 0);
}

#[test]
fn a_dragged_block_is_turned_only_while_it_is_on_the_ramp_and_not_with_ctrl() {
    let mut window = room(&format!("bodies: [{RAMP}, {BLOCK}]"));
    window.hold(&[(-5.0, 7.0), (-2.0, 6.0), (0.0, 3.7)]);
    assert!((window.body(1).angle() - FRAC_PI_6).abs() < 1e-12);
    window.holding(Modifiers::COMMAND, |window| window.move_to((0.0, 3.6)));
    assert_eq!(window.body(1).pose(), crate::geometry::Pose::new(DVec2::new(0.0, 3.5), 0.0));
    window.move_to((0.0, 3.7));
    window.move_to((-2.0, 6.0));
    assert_eq!(window.body(1).angle(), 0.0);
    window.move_to((0.0, 3.7));
    window.button(false);
    assert_eq!(window.app.scene.session.start().bodies()[1].pose(), window.body(1).pose());

    let seated = window.body(1).position();
    window.drag(&[seated.into(), (3.0, 2.0), (5.0, 0.6)]);
    assert_eq!(window.body(1).angle(), 0.0);
    assert!((window.body(1).position().y - 0.5).abs() < 1e-14);
    window.undo();
    window.undo();
    assert_eq!((window.body(1).position(), window.body(1).angle()), (DVec2::new(-5.0, 7.0), 0.0));
}

#[test]
fn a_cart_is_seated_on_both_wheels() {
    let cart = "(shape: Box(width: 2, height: 0.3), pos: (-5, 7), col_group: 1), \
        (shape: Circle(radius: 0.3), pos: (-5.7, 6.9), col_group: 1), (shape: Circle(radius: 0.4), pos: (-4.3, 6.9), col_group: 1)";
    let pins = "Pin(a: (body: 2), b: (body: 1)), Pin(a: (body: 3), b: (body: 1))";
    let mut window = room(&format!("bodies: [{RAMP}, {cart}], links: [{pins}]"));
    window.drag(&[(-7.0, 8.0), (-3.0, 6.0)]);
    window.drag(&[(-5.2, 7.1), (-2.0, 6.0), (-0.2, 3.7)]);
    for (wheel, radius) in [(2, 0.3), (3, 0.4)] {
        assert!((window.body(0).distance_to(window.body(wheel).position()) - radius).abs() < 1e-12);
    }
}

#[test]
fn centres_and_edges_line_up() {
    let mut window =
        room(&format!("bodies: [(shape: Box(width: 3, height: 2), pos: (2.123, 3.456)), {BLOCK}]"));
    window.drag(&[(-5.0, 7.0), (0.0, 7.0), (2.16, 7.0)]);
    assert!((window.body(1).position().x - 2.123).abs() < 1e-12);
    window.drag(&[(2.123, 7.0), (0.0, 7.0), (-3.0, 3.92)]);
    assert!((window.body(1).position().y - 3.956).abs() < 1e-12);
}

#[test]
fn the_frame_turns_and_scales_a_selection_in_one_step_each() {
    let mut window =
        room("bodies: [(pos: (-1, 4)), (pos: (1, 4))], links: [Rod(a: (body: 0), b: (body: 1))]");
    window.holding(Modifiers::COMMAND, |window| window.key(Key::A));
    let handle = |window: &mut Headless, sign| -> Point {
        let (camera, shapes) = (window.app.scene.canvas.camera, window.pass(Vec::new()).shapes);
        let signs = shapes.iter().filter_map(|it| match &it.shape {
            egui::Shape::Text(text) if text.galley.text() == sign => {
                Some(text.visual_bounding_rect().center())
            }
            _ => None,
        });
        signs
            .filter(|&at| camera.viewport().contains(at))
            .map(|at| camera.to_world(at).into())
            .next()
            .unwrap()
    };
    let turn = handle(&mut window, icon::ARROW_CLOCKWISE);
    window.holding(Modifiers::SHIFT, |window| window.drag(&[turn, (-1.0, 5.0), (-3.0, 4.1)]));
    assert_near(window.body(1).position(), (0.0, 5.0));
    assert!((window.body(1).angle() - FRAC_PI_2).abs() < 1e-12);
    window.undo();

    let (x, y) = handle(&mut window, icon::ARROWS_OUT_SIMPLE);
    let far = (2.0 * x + 1.5, 2.0 * y - 3.5);
    window.holding(Modifiers::SHIFT, |window| window.drag(&[(x, y), (3.0, 5.0), far]));
    assert_near(window.body(1).position(), (3.5, 4.5));
    assert_eq!(window.body(1).reach(), 1.0);
    window.undo();
    assert_eq!(window.body(1).position(), DVec2::new(1.0, 4.0));
    assert!(!window.app.scene.session.can_undo());
}
