//! The tools that make shapes, and the handles that change them.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use crate::app::tests::*;
use crate::geometry::{BoundingBox, Shape, ShapeKind};

#[test]
fn a_box_shows_its_size_while_it_is_drawn() {
    let mut window = snapping_room("");
    window.key(Key::X);
    window.hold(&[(1.1, 4.9), (-1.9, 3.1)]);
    assert!(window.says("3 × 2 m") && window.world().bodies().is_empty());
    window.button(false);
    assert_eq!(window.body(0).shape(), &Shape::rectangle(3.0, 2.0).unwrap());
    assert_near(window.body(0).position(), (-0.5, 4.0));
}

#[test]
fn escape_cancels_a_shape() {
    let mut window = room("");
    window.key(Key::B);
    window.hold(&[(0.0, 4.0), (1.0, 4.0)]);
    window.key(Key::Escape);
    window.button(false);
    assert!(window.world().bodies().is_empty());
}

#[test]
fn shift_keeps_a_ramp_to_round_angles() {
    let mut window = room("");
    window.key(Key::W);
    window.holding(Modifiers::SHIFT, |window| window.drag(&[(0.0, 1.0), (4.0, 3.5)]));
    assert!(((window.body(0).position() - DVec2::Y).to_angle() - PI / 6.0).abs() < 1e-12);
}

#[test]
fn clicked_corners_make_a_concave_polygon() {
    let mut window = room("");
    window.key(Key::P);
    [(0.0, 1.0), (2.0, 1.0), (2.0, 2.0), (1.0, 2.0), (7.0, 7.0)]
        .into_iter()
        .for_each(|corner| window.click(corner));
    window.key(Key::Backspace);
    [(1.0, 3.0), (0.0, 3.0), (0.0, 1.0)].into_iter().for_each(|corner| window.click(corner));
    assert!((window.body(0).area() - 3.0).abs() < 1e-12);
}

#[test]
fn a_freehand_circle_becomes_a_polygon_of_few_corners() {
    let mut window = room("");
    window.key(Key::P);
    let on_rim =
        |step: i32| (DVec2::new(0.0, 4.0) + 2.0 * DVec2::from_angle(TAU * f64::from(step) / 100.0)).into();
    window.drag(&(0..=100).map(on_rim).collect::<Vec<Point>>());
    assert!(matches!(window.body(0).shape().kind(), ShapeKind::Polygon { points, .. } if points.len() <= 32));
    assert!((window.body(0).area() / (4.0 * PI) - 1.0).abs() < 0.04);
}

#[test]
fn a_polygon_that_crosses_itself_gets_a_message_and_can_be_mended() {
    let mut window = room("");
    window.key(Key::P);
    [(0.0, 1.0), (3.0, 3.0), (3.0, 1.0), (0.0, 4.0)].into_iter().for_each(|corner| window.click(corner));
    window.key(Key::Enter);
    assert!(window.says("Nothing was added") && window.world().bodies().is_empty());
    window.key(Key::Backspace);
    window.key(Key::Enter);
    assert!((window.body(0).area() - 3.0).abs() < 1e-12);
}

#[test]
fn poured_balls_touch_nothing_and_one_undo_takes_them_all() {
    let mut window = room("");
    window.key(Key::U);
    window.hold(&[(-7.8, 0.2), (-7.0, 0.5)]);
    window.run(30);
    window.button(false);
    let (balls, walls) = (window.world().bodies(), window.world().settings().walls().unwrap());
    assert!(balls.len() > 10);
    for (place, ball) in balls.iter().enumerate() {
        assert!(walls.encloses(&ball.bounding_box()));
        assert!(balls[..place].iter().all(|other| other.distance_to(ball.position()) > ball.reach()));
    }
    window.undo();
    assert!(window.world().bodies().is_empty());
}

#[test]
fn a_quick_sweep_of_the_eraser_misses_nothing_on_its_way() {
    let mut window = room("bodies: [(pos: (-3, 4)), (pos: (0, 7)), (pos: (3, 4))]");
    window.key(Key::D);
    window.drag(&[(-6.0, 4.0), (6.0, 4.0)]);
    assert_eq!(
        window.world().bodies().iter().map(Body::position).collect::<Vec<_>>(),
        [DVec2::new(0.0, 7.0)]
    );
}

#[test]
fn handles_resize_a_box_from_its_far_corner_and_turn_it() {
    let mut window = snapping_room("bodies: [(shape: Box(width: 2, height: 2), pos: (0, 4))]");
    window.click((0.0, 4.0));
    window.drag(&[(1.0, 5.0), (2.0, 4.0), (3.0, 6.0)]);
    assert_eq!(window.body(0).bounding_box(), BoundingBox::new(DVec2::new(-1.0, 3.0), DVec2::new(3.0, 6.0)));
    window.drag(&[(1.0, 6.0 + window.metres(24.0)), (-3.0, 4.6)]);
    assert!((window.body(0).angle() - FRAC_PI_2).abs() < 1e-12);
}

#[test]
fn moving_one_corner_of_a_polygon_leaves_the_others() {
    let mut window = room("bodies: [(shape: Polygon(points: [(0, 1), (3, 1), (0, 4)]))]");
    window.click((1.0, 2.0));
    window.drag(&[(3.0, 1.0), (4.0, 3.0), (6.0, 1.0)]);
    assert_near(window.body(0).position(), (2.0, 2.0));
    assert!((window.body(0).area() - 9.0).abs() < 1e-9);
    window.undo();
    assert_near(window.body(0).position(), (1.0, 2.0));
}

#[test]
fn a_wall_of_the_room_can_be_dragged() {
    let mut window = snapping_room("");
    window.drag(&[(8.0, 3.0), (5.1, 2.0)]);
    assert_eq!(window.world().settings().walls().unwrap().max, DVec2::new(5.0, 9.0));
}

#[test]
fn a_double_click_makes_one_thing_with_any_tool() {
    for key in [Key::V, Key::B, Key::X, Key::W] {
        let mut window = room("");
        window.key(key);
        (0..2).for_each(|_| window.click((0.0, 4.0)));
        assert_eq!(window.world().bodies().len(), 1, "{key:?}");
    }
    let mut window = room("bodies: [(pos: (0, 4))]");
    window.key(Key::N);
    (0..2).for_each(|_| window.click((0.0, 4.0)));
    assert_eq!(window.world().links().len(), 1);

    // Quick clicks in two places, and slow ones in one, are single.
    window.key(Key::B);
    [(3.0, 4.0), (5.0, 4.0)].into_iter().for_each(|point| window.click(point));
    window.run(40);
    window.click((5.0, 4.0));
    assert_eq!(window.world().bodies().len(), 4);
}

#[test]
fn the_knife_cuts_what_it_crosses_and_the_keys_join_and_separate() {
    let mut window = room("bodies: [(shape: Box(width: 4, height: 0.4), pos: (0, 4))]");
    window.take_up(Tool::Knife);
    window.drag(&[(1.0, 6.0), (1.0, 4.0)]);
    assert!(window.world().bodies().len() == 1 && window.says("right through"));
    window.drag(&[(1.0, 6.0), (1.0, 2.0)]);
    assert_eq!(window.world().bodies().len(), 2);
    window.holding(Modifiers::COMMAND, |window| window.key(Key::A));
    for (key, count) in [(Key::J, 1), (Key::S, 2)] {
        window.holding(Modifiers::SHIFT, |window| window.key(key));
        assert_eq!((window.world().bodies().len(), window.selected().len()), (count, count));
    }
}
