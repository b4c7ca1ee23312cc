//! Triggers from menus, the ready-made parts, and the notes that they take.

use crate::app::tests::languages::assert_all_fits;
use crate::app::tests::*;
use crate::lab::analysis::export::notes_csv;
use crate::lab::instruments::step_log::MOST_ENTRIES;
use crate::lab::sentences::sentence;
use crate::scene::view::Panel;
use crate::words::tr;

const PUCK: &str = r#"bodies: [(name: "puck", pos: (-6, 4), vel: (4, 0))]"#;
const EVERY_KIND: &str = r#"parameters: {"n": 0},
    bodies: [(name: "ball", pos: (-4, 4)), (name: "gate", pos: (0, 4), mass: inf, col_layer: [])],
    links: [Rope(a: (body: 0), b: (at: (-4, 8)))],
    triggers: [
        (when: Enters("gate"), then: [Set("it.vx", "-it.vx"), Remove("it"), Note("v", "it.speed")]),
        (when: Hit("any", "wall"), then: [Set("n", "n + 1"), Stop], times: 3),
        (when: At(9), then: [Cut(0)]), (when: Every(5), then: [Copy("ball")]),
        (when: Key("Space"), then: [Set("world.gravity.y", "0")]), (when: Becomes("ball.y < 1"), then: []),
    ]"#;

impl Headless {
    fn add_part(&mut self, name: &str, at: Point) {
        self.right_drag(&[at]);
        self.choose_items(&["Add a part"]);
        self.press(name);
        self.drawn();
    }

    fn play(&mut self, steps: u32) {
        self.app.scene.session.set_paused(false);
        self.run(steps);
    }

    fn sentences(&self) -> Vec<String> {
        let start = self.app.scene.session.start();
        start.script().triggers.iter().map(|trigger| sentence(start, trigger)).collect()
    }

    fn noted(&self) -> Vec<f64> {
        self.app.scene.session.recorder().notes.entries().iter().map(|(_, note)| note.value).collect()
    }
}

#[test]
fn a_trigger_is_built_from_menus_and_acts() {
    let mut window = room(PUCK);
    window.size.y = 1200.0;
    window.drawn();
    window.right_drag(&[(-6.0, 4.0)]);
    window.choose_items(&["Add a trigger"]);
    assert_eq!(window.sentences(), ["When puck hits anything, note t as “time”"]);
    for label in [
        "note",
        "remove",
        "Add an action",
        "note",
        "stop the clock",
        "When these two hit",
        "When the clock reads",
    ] {
        window.press(label);
    }
    window.drawn();
    assert_eq!(window.sentences(), ["When the clock reads 1 s, remove puck and stop the clock"]);
    window.play(200);
    assert!(window.world().bodies().is_empty() && window.says("A trigger stopped the clock at 1"));
    window.press("Delete");
    assert!(!window.says("When the clock reads") && window.sentences().is_empty());
}

#[test]
fn every_part_is_one_step_of_undo_and_opens_again() {
    for name in ["Photogate", "Two photogates", "Launcher", "Launcher on a key", "Bin", "Goal"] {
        let mut window = room(PUCK);
        let text = |window: &Headless| window.app.scene.session.snapshot().to_text();
        let before = text(&window);
        window.add_part(name, (0.0, 4.0));
        let after = text(&window);
        assert_eq!(Headless::new(after.parse().unwrap()).sentences(), window.sentences());
        assert!(!window.sentences().is_empty(), "{name}");
        window.undo();
        assert_eq!(text(&window), before, "{name}");
        window.app.scene.session.redo();
        assert_eq!(text(&window), after, "{name}");
    }
}

#[test]
fn photogates_time_a_puck_and_a_goal_stops_it() {
    let mut window = room(PUCK);
    window.add_part("Two photogates", (0.0, 4.0));
    window.add_part("Goal", (5.0, 4.0));
    let gap = window.body(2).position().x - window.body(1).position().x;
    window.play(400);
    let noted = window.noted();
    assert!(noted[..2] == [4.0, 4.0] && (noted[2] - gap / 4.0).abs() < 1e-9, "{noted:?}");
    assert!(window.says("v = 4 m/s") && window.says("Reached goal1 at"));
    assert!((window.world().time() - noted[3]).abs() < 1e-9);
}

#[test]
fn a_bin_counts_what_a_launcher_sends_and_the_instruments_follow() {
    let mut window =
        room("view: (overlays: [Trails, Strobe, Paths, Names, Velocity, FreeBody], panel: Notes)");
    window.add_part("Launcher", (-6.0, 2.0));
    let (from, velocity) = (window.body(0).position(), window.body(0).velocity());
    window.add_part("Bin", (from + velocity).into());
    window.press("Bodies");
    window.play(120 * 3 + 30);
    let (session, newest) = (&window.app.scene.session, window.world().body_ids().last().unwrap());
    assert!(session.start().body(newest).is_none());
    assert!(session.recorder().trails().iter().any(|trail| trail.body == newest && trail.points().len() > 5));
    assert!(session.recorder().strobe_images(u64::MAX).any(|image| image.body == newest));
    let counted = window.noted();
    assert!(counted.starts_with(&[1.0, 2.0]) && window.says(&format!("bin1: {}", counted.len())));
    assert!(!window.says("deleted"));

    window.app.scene.session.go_to(10);
    assert!(window.says("n = 0") && window.noted() == counted);
    window.play(120 * 3 + 20);
    assert_eq!(window.noted(), counted);
    window.app.scene.session.restart();
    assert!(window.noted().is_empty() && window.says("bin1: 0"));
}

#[test]
fn a_launcher_on_a_key_sends_nothing_unasked() {
    let mut window = room("");
    window.add_part("Launcher on a key", (-6.0, 2.0));
    window.play(20);
    assert!(window.world().bodies().is_empty());
    window.key(Key::L);
    window.run(20);
    assert_eq!(window.world().bodies().len(), 1);
}

#[test]
fn notes_are_capped_drawn_at_any_size_and_exported_as_text() {
    let mut window = room(
        r#"triggers: [(when: Every(0.0001), then: [Note("=1+1", "1e300 sin(9 t)")])], view: (panel: Notes)"#,
    );
    (0..250).for_each(|_| window.app.scene.session.step(&[]));
    assert!(window.noted().len() == MOST_ENTRIES && window.says("The last"));
    window.press("Histogram");
    window.drawn();
    let session = &window.app.scene.session;
    let csv =
        notes_csv(session.recorder().notes.entries().iter().take(1).map(|(_, note)| note), session.start());
    assert!(String::from_utf8(csv).unwrap().contains(",'=1+1,,"));
}

#[test]
fn the_menus_of_every_trigger_fit_and_a_look_changes_nothing() {
    assert_all_fits(|tag, look| {
        let mut window = room(EVERY_KIND).speaking(tag);
        window.size.y = 1600.0;
        window.app.scene.session.view_mut().panel = Some(Panel::Notes);
        window.press(tr!(scene));
        for sentence in window.sentences() {
            window.press(&sentence);
            assert!(window.says(tr!(add_an_action)));
            look(&mut window);
        }
        assert!(!window.app.scene.session.can_undo());
    });
}
