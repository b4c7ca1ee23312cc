//! Ropes round wheels, gears and a hinge's stops, made with the pointer.

use crate::app::tests::*;
use crate::physics::LinkKind;

fn on_earth(bodies: &str, links: &str) -> Headless {
    let world = "gravity: (0, -9.81), walls: (min: (-8, 0), max: (8, 9))";
    Headless::new(
        format!("(paused: true, world: ({world}), bodies: [{bodies}], links: [{links}])").parse().unwrap(),
    )
}

impl Headless {
    fn play_a_second(&mut self) {
        self.key(Key::Space);
        self.run(120);
    }

    /// The mean since the start, in m/s².
    fn rise_of(&self, place: usize) -> f64 {
        self.body(place).velocity().y / self.world().time()
    }
}

#[test]
fn a_rope_led_over_a_wheel_makes_a_pulley_with_mass_in_one_step_of_undo() {
    let bodies =
        "(pos: (-1, 3), mass: 3), (pos: (1, 3), mass: 2), (shape: Circle(radius: 1), pos: (0, 7), mass: 4)";
    for way in [
        [(-1.0, 3.0), (-0.9, 7.5), (0.9, 7.5), (1.0, 3.0)],
        [(1.0, 3.0), (0.0, 7.0), (-0.5, 6.0), (-1.0, 3.0)],
    ] {
        let mut window = on_earth(bodies, "");
        window.take_up(Tool::Rope);
        window.drag(&way);
        window.play_a_second();
        assert!((window.rise_of(1) - 9.81 / 7.0).abs() < 1e-4, "{}", window.rise_of(1));
        window.undo();
        assert!(window.world().links().is_empty());
    }
}

#[test]
fn a_rope_led_under_a_wheel_leaves_it_free_to_move() {
    let mut window = on_earth("(shape: Circle(radius: 1), pos: (0, 3))", "");
    window.take_up(Tool::Rope);
    window.drag(&[(-1.0, 8.0), (-0.9, 2.5), (0.9, 2.5), (1.0, 8.0)]);
    assert!(
        matches!(window.world().links(), [left, right] if left.drums().is_some() && right.drums().is_some())
    );
    window.play_a_second();
    assert!(window.rise_of(0).abs() < 1e-4);
}

#[test]
fn a_rope_that_ends_on_a_rim_makes_a_yo_yo() {
    let mut window = on_earth("(shape: Circle(radius: 1), pos: (0, 6))", "");
    window.take_up(Tool::Rope);
    window.drag(&[(-1.0, 8.5), (-1.0, 7.0), (-0.95, 6.0)]);
    window.play_a_second();
    assert!((window.rise_of(0) + 9.81 * 2.0 / 3.0).abs() < 1e-3, "{}", window.rise_of(0));
}

#[test]
fn discs_that_touch_mesh_and_discs_apart_get_a_belt_and_each_gets_one_axle() {
    let mut window = on_earth("(shape: Circle(radius: 1), pos: (0, 4)), (pos: (1.5, 4)), (pos: (5, 4))", "");
    window.take_up(Tool::Gear);
    window.drag(&[(0.0, 4.0), (1.5, 4.0)]);
    window.drag(&[(1.5, 4.0), (5.0, 4.0)]);
    let kinds: Vec<LinkKind> = window.world().links().iter().map(|link| link.kind).collect();
    let ratios =
        kinds.iter().filter_map(|kind| if let LinkKind::Gear { ratio } = kind { Some(*ratio) } else { None });
    assert_eq!((ratios.collect::<Vec<_>>(), kinds.len()), (vec![2.0, -1.0], 5));
}
