//! Applied forces, keys that drive, water, orbits and free-body diagrams.

use egui::{Event, Key, Modifiers};
use glam::DVec2;

use crate::app::headless::Headless;
use crate::app::requests::Request;
use crate::app::tests::{assert_near, room};
use crate::lab::Session;
use crate::lab::instruments::chart::ledger_plot;
use crate::scene::view::{Probe, Quantity};

fn scene(fields: &str) -> Headless {
    Headless::new(format!("(version: 2, paused: true, {fields})").parse().unwrap())
}

impl Headless {
    fn click_on(&mut self, words: &str) {
        let at = self.place_of(words).unwrap_or_else(|| panic!("nothing says {words:?}")).center();
        self.click(self.app.scene.canvas.camera.to_world(at).into());
    }

    fn set_key(&mut self, key: Key, pressed: bool) {
        let modifiers = Modifiers::NONE;
        self.pass(vec![Event::Key { key, physical_key: None, pressed, repeat: false, modifiers }]);
    }
}

#[test]
fn a_force_is_drawn_aimed_deleted_and_copied_with_its_body() {
    let mut window = room("bodies: [(pos: (0, 4))]");
    let reach = window.metres(100.0);
    window.key(Key::Q);
    window.drag(&[(0.1, 4.0), (reach, 4.03)]);
    assert_eq!(
        (window.world().forces()[0].force, window.world().forces()[0].on.at),
        (DVec2::X * 10.0, DVec2::ZERO)
    );

    window.key(Key::V);
    window.click((-5.0, 1.0));
    window.drag(&[(reach, 4.0), (1.0, 5.0), (0.0, 4.0 + 1.5 * reach)]);
    assert_near(window.world().forces()[0].force, (0.0, 15.0));
    window.key(Key::Delete);
    assert_eq!((window.world().forces().len(), window.world().bodies().len()), (0, 1));
    window.undo();
    window.undo();
    assert_near(window.world().forces()[0].force, (10.0, 0.0));

    window.click((-0.2, 4.0));
    window.holding(Modifiers::COMMAND, |window| window.key(Key::D));
    assert_eq!(window.world().forces()[1].on.body, window.world().body_id(1));
    window.undo();
    assert_eq!(window.world().forces().len(), 1);
}

#[test]
fn held_keys_win_over_shortcuts_and_are_replayed() {
    let mut window = scene(r#"bodies: [()], forces: [(on: (body: 0), force: (12, 0), key: "R")]"#);
    window.key(Key::Space);
    window.run(5);
    window.set_key(Key::R, true);
    window.run(20);
    window.set_key(Key::R, false);
    window.run(5);
    let (end, driven) = (window.app.scene.session.present_step(), window.body(0).clone());
    assert!(end >= 29 && (driven.velocity().x - 2.0).abs() < 0.11, "{}", driven.velocity());

    window.app.requests.push(Request::GoTo(2));
    window.pass(Vec::new());
    assert_eq!(window.body(0).velocity(), DVec2::ZERO);
    window.app.requests.push(Request::GoTo(end));
    window.pass(Vec::new());
    assert_eq!(
        (window.body(0).position(), window.body(0).velocity()),
        (driven.position(), driven.velocity())
    );
    window.key(Key::R);
    assert_eq!(window.world().time(), 0.0);
}

#[test]
fn the_surface_of_water_is_dragged() {
    let mut window = scene("world: (water: (level: 3, density: 2), walls: (min: (-8, 0), max: (8, 9)))");
    window.key(Key::G);
    window.drag(&[(2.0, 3.0), (2.0, 4.0), (2.0, 5.1)]);
    assert_eq!(window.world().settings().water().unwrap().level, 5.0);
    window.undo();
    assert_eq!(window.world().settings().water().unwrap().level, 3.0);
}

#[test]
fn a_fixed_sun_is_pinned_instead_and_one_click_sends_a_planet_round_it() {
    let mut window = scene("world: (gravitation: 2), bodies: [(mass: 50), (pos: (4, 0), mass: 5)]");
    window.click((0.2, 0.2));
    window.key(Key::K);
    window.click_on("Pin it, to attract");
    assert_eq!((window.body(0).mass(), window.world().links().len()), (50.0, 1));
    window.click((4.0, 0.2));
    window.click_on("Circular orbit");
    assert_near(window.body(1).velocity(), (0.0, 5.0));
    let mut world = window.world().clone();
    for _ in 0..600 {
        world.step();
        assert!((world.bodies()[1].position().length() - 4.0).abs() < 2e-3);
    }
}

/// A block of 2 kg at rest on a slope of 3 in 4.
const SLOPE: &str = r#"world: (gravity: (0, -10), friction: 0.8, static_friction: 1), bodies: [
    (name: "block", shape: Box(width: 1, height: 1), pos: (-0.6, 0.8), theta: 0.6435011087932844, mass: 2),
    (shape: Box(width: 9, height: 1), theta: 0.6435011087932844, mass: inf)]"#;

#[test]
fn a_diagram_resolves_along_the_slope_and_its_forces_can_be_read_in_a_run() {
    let mut window = scene(&format!("{SLOPE}, view: (panel: FreeBody, overlays: [SlopeAxes])"));
    for words in ["Normal force 16 N", "Static friction 12 N", "75% of 16 N limit", "36.9°", "−12", "Sum 0 N"]
    {
        assert!(window.says(words), "{words}");
    }
    window.key(Key::Space);
    window.run(10);
    let probe = Probe::of_body(window.world().body_id(0).unwrap(), Quantity::FrictionForce);
    assert!((window.app.scene.session.reading().value(&probe) - 12.0).abs() < 1e-6);
}

#[test]
fn a_hidden_mass_hides_the_diagram() {
    let student = r#"student: (active: true, panels: [FreeBody], hidden: ["block.mass"])"#;
    let mut window = scene(&format!("{SLOPE}, view: (panel: FreeBody, overlays: [FreeBody], {student})"));
    assert!(!window.says("Weight") && !window.says("Normal force"));
}

#[test]
fn the_diagram_of_several_bodies_leaves_out_what_they_do_to_each_other() {
    let mut window = scene(
        "bodies: [(), (pos: (3, 0), mass: 3)], links: [Rod(a: (body: 0), b: (body: 1))],
         forces: [(on: (body: 0), force: (8, 0))], view: (panel: FreeBody)",
    );
    assert!(window.says("Rod force 6 N"));
    window.holding(Modifiers::COMMAND, |window| window.key(Key::A));
    assert!(window.says("4 kg × 2 m/s²") && !window.says("Rod force"));
}

#[test]
fn the_ledger_has_a_line_for_each_potential_in_use() {
    let mut window = scene("world: (gravitation: 1), bodies: [(), (pos: (4, 0))], view: (panel: Ledger)");
    assert!(window.says("Attraction") && window.says("−0.25 J") && !window.says("Buoyancy"));
    assert_eq!(ledger_plot(Session::new("()".parse().unwrap()).world()).y.len(), 9);
}
