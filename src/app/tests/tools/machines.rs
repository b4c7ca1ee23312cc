//! The Track, Pulley and Slider tools, and their handles.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use crate::app::tests::*;
use crate::geometry::Track;
use crate::physics::{Link, LinkKind};

const TWO_WEIGHTS: &str = "bodies: [(pos: (-2, 2), mass: 3), (pos: (2, 3), mass: 2)]";

impl Headless {
    fn track(&self) -> &Track {
        self.body(0).shape().as_track().unwrap()
    }

    fn link(&self) -> Link {
        self.world().links()[0]
    }

    fn clicks(&mut self, points: &[Point]) {
        points.iter().for_each(|&point| self.click(point));
    }

    fn has_kink(&self) -> bool {
        (1..self.track().edges.len()).any(|joint| !self.track().is_smooth_at(joint))
    }
}

/// An unsteady hand's way along a circle of radius 3 m about (0, 4), between two angles.
fn round_stroke(from: f64, to: f64) -> Vec<Point> {
    let point = |step: u32| {
        let (angle, radius) =
            (from + (to - from) * f64::from(step) / 40.0, 3.0 + 0.06 * f64::from(step).sin());
        (radius * angle.cos(), 4.0 + radius * angle.sin())
    };
    (0..=40).map(point).collect()
}

#[test]
fn four_clicked_corners_are_a_half_pipe_or_closed_a_loop() {
    for (top, last, edges) in [(4.0, 3.0, 2), (7.0, -3.0, 4)] {
        let mut window = snapping_room("");
        window.key(Key::A);
        window.clicks(&[(-3.0, top), (-3.0, 1.0), (3.0, 1.0), (3.0, top), (last, top)]);
        assert_eq!(window.track().bends, vec![FRAC_PI_2; edges]);
        assert!(
            (window.body(0).distance_to(DVec2::new(0.0, 4.0)) + window.track().radius - 3.0).abs() < 1e-12
        );
    }
}

#[test]
fn a_round_stroke_becomes_one_true_arc_or_a_ring() {
    for (to, bends) in [(TAU, vec![PI]), (3.05 * PI, vec![PI, PI])] {
        let mut window = snapping_room("");
        window.key(Key::A);
        window.drag(&round_stroke(PI, to));
        assert_eq!(window.track().bends, bends);
        assert!(window.body(0).distance_to(DVec2::new(0.0, 1.0)) < 0.01);
    }
}

#[test]
fn a_wavy_stroke_is_followed_without_a_kink() {
    let wave: Vec<Point> =
        (0..=60).map(|step| 0.2 * f64::from(step) - 6.0).map(|x| (x, 4.0 + 1.5 * x.sin())).collect();
    let mut window = room("");
    window.key(Key::A);
    window.drag(&wave);
    assert!(!window.has_kink() && window.track().edges.len() < 40);
    assert!(wave.iter().all(|&point| window.body(0).distance_to(point.into()) < window.metres(12.0)));
}

#[test]
fn an_edge_is_bent_by_its_middle_and_its_neighbour_gives_way() {
    let mut window = snapping_room("");
    window.key(Key::A);
    window.clicks(&[(-7.0, 1.0), (3.0, 1.0), (3.0, 5.0), (3.0, 5.0)]);
    assert_eq!(window.track().bends, [0.0, FRAC_PI_2]);
    window.drag(&[(-4.0, 1.0), (-4.0, 1.5), (-4.0, 1.8)]);
    assert!((window.track().bends[0] + PI / 3.0).abs() < 1e-12 && !window.has_kink());
    window.key(Key::V);
    window.drag(&[(3.0, 5.0), (5.0, 3.0)]);
    assert!(window.body(0).distance_to(DVec2::new(5.0, 3.0)) == 0.0 && !window.has_kink());
    window.undo();
    window.undo();
    assert_eq!(window.track().bends, [0.0, FRAC_PI_2]);
}

#[test]
fn a_drag_between_two_bodies_hangs_a_pulley_above_each() {
    let mut window = snapping_room(TWO_WEIGHTS);
    window.key(Key::Y);
    window.drag(&[(-2.0, 2.0), (2.0, 3.0)]);
    let LinkKind::Pulley { over: [left, right], length } = window.link().kind else { panic!() };
    assert_eq!((left.x, right, length), (-2.0, DVec2::new(2.0, left.y), 2.0 * left.y - 1.0));

    // A pulley that is moved leaves the rope taut.
    window.key(Key::V);
    window.drag(&[right.into(), (2.05, 7.0)]);
    let LinkKind::Pulley { over, length } = window.link().kind else { panic!() };
    assert_eq!((over[1], length), (DVec2::new(2.0, 7.0), left.y - 2.0 + 4.0 + left.distance(over[1])));
}

#[test]
fn a_clicked_pulley_lines_up_with_both_bodies_and_its_rope_can_be_picked() {
    let mut window = room("bodies: [(pos: (-4, 5)), (pos: (1, 2))]");
    window.key(Key::Y);
    window.clicks(&[(-4.0, 5.0), (1.06, 5.05), (1.0, 2.0)]);
    assert_eq!(window.link().kind, LinkKind::Pulley { over: [DVec2::new(1.0, 5.0); 2], length: 8.0 });
    window.key(Key::D);
    window.click((-1.5, 3.5));
    assert_eq!(window.world().links().len(), 1);
    window.click((-1.5, 5.0));
    assert!(window.world().links().is_empty());
}

#[test]
fn a_slider_is_dragged_out_to_its_stop_and_its_rail_is_turned_by_an_end() {
    let mut window = snapping_room("bodies: [(pos: (0, 4))]");
    window.key(Key::Z);
    window.drag(&[(0.0, 4.0), (2.0, 4.0)]);
    let slider = |axis, max| LinkKind::Slider {
        axis,
        min: Some(-2.0),
        max: Some(max),
        turns: false,
        angle: 0.0,
        motor: None,
    };
    assert_eq!(window.link().kind, slider(DVec2::X, 2.0));
    window.key(Key::V);
    window.drag(&[(2.0, 4.0), (0.0, 7.0)]);
    assert_eq!(window.link().kind, slider(DVec2::Y, 3.0));

    // Moved by hand while paused, the body keeps to the rail and stays within its stops.
    window.drag(&[(0.3, 4.2), (3.3, 8.5)]);
    assert!(window.body(0).position().distance(DVec2::new(0.0, 7.0)) < 1e-5);
}

#[test]
fn a_slider_that_is_dragged_to_another_body_has_its_rail_on_that_one() {
    let mut window = room("bodies: [(pos: (-3, 2), shape: Circle(radius: 1)), (pos: (0, 6), theta: 1)]");
    window.key(Key::Z);
    window.drag(&[(-3.0, 2.0), (0.1, 6.0)]);
    let Link { a, b, kind: LinkKind::Slider { axis, max, .. }, .. } = window.link() else {
        panic!("no slider")
    };
    assert_eq!([a.body, b.body], [0, 1].map(|place| window.world().body_id(place)));
    assert_near(window.world().end_position(b).unwrap(), (-3.0, 2.0));
    assert_near(DVec2::from_angle(1.0).rotate(axis), (0.6, 0.8));
    assert_eq!(max, Some(5.0));
}

#[test]
fn a_weight_that_is_pulled_down_while_paused_lifts_the_other() {
    let mut window = snapping_room(&format!(
        "{TWO_WEIGHTS}, links: [Pulley(a: (body: 0), b: (body: 1), over: [(-2, 8), (2, 8)])]"
    ));
    window.drag(&[(-2.0, 2.0), (-2.0, 1.0)]);
    assert!(window.body(1).position().distance(DVec2::new(2.0, 4.0)) < 1e-5);
}

#[test]
fn a_family_of_tools_comes_out_beside_its_button() {
    let mut window = room("");
    assert!(window.place_of("Pulley").is_none());
    for name in ["Rope", "Pulley"] {
        let at = window.place_of(name).unwrap().center();
        window.click(window.app.scene.canvas.camera.to_world(at).into());
    }
    assert_eq!(window.app.scene.tools.current(), crate::app::tools::Tool::Pulley);
}

#[test]
fn a_motor_obeys_its_keys() {
    let scene = "(bodies: [()], links: [Pin(a: (body: 0), motor: (speed: 3, torque: 99, key: \"W\", back_key: \"S\"))])";
    let mut world = scene.parse::<crate::scene::Scene>().unwrap().world;
    for (held, spin) in [("W", 3.0), ("", 3.0), ("S", -3.0), ("W S", 0.0)] {
        let keys = held.split_whitespace().map(|name| name.parse::<crate::physics::Key>().unwrap()).collect();
        (0..5).for_each(|_| world.step_with(&[], keys));
        assert!((world.bodies()[0].spin() - spin).abs() < 1e-9, "{held}");
    }
}
