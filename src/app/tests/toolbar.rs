//! The toolbar, the keys of the clock, and the help.

use egui_kittest::kittest::Queryable;

use super::*;
use crate::app::chrome::toolbar::Toolbar;
use crate::app::command::Command;
use crate::app::rig::Rig;
use crate::app::tools::Tool;
use crate::lab::Session;
use crate::physics::Mode;

fn toolbar(scene: &str) -> Rig {
    let mut toolbar = Toolbar::default();
    Rig::new(
        Session::new(scene.parse().unwrap()),
        egui::vec2(1360.0, 80.0),
        move |context, session, requests| {
            egui::CentralPanel::default().show(context, |ui| toolbar.show(ui, session, 1.5, requests));
        },
    )
}

#[test]
fn the_totals_are_those_on_paper() {
    let toolbar = toolbar("(world: (gravity: (0, -10)), bodies: [(pos: (0, 3), vel: (3, -4), mass: 2)])");
    for reading in [
        "Time 1.500 s",
        "Kinetic energy 25.000 J",
        "Total energy 85.000 J",
        "Momentum x 6.0000 kg·m/s",
        "Momentum y −8.0000 kg·m/s",
    ] {
        assert!(toolbar.harness.query_by_label(reading).is_some(), "{reading}");
    }
}

#[test]
fn only_the_other_side_of_the_switch_switches() {
    let mut toolbar = toolbar("(world: (mode: Elastic))");
    for (side, mode) in [("Elastic", Mode::Elastic), ("Inelastic", Mode::Inelastic)] {
        toolbar.click(side);
        assert_eq!(toolbar.session().world().settings().mode(), mode);
    }
}

#[test]
fn keys_work_the_clock_and_the_mode() {
    let mut window = room("bodies: [(pos: (0, 4), vel: (1.2, 0))]");
    [Key::Period, Key::Period, Key::Period, Key::Comma, Key::E, Key::OpenBracket]
        .into_iter()
        .for_each(|key| window.key(key));
    assert_near(window.body(0).position(), (0.02, 4.0));
    assert!(window.says("Speed 1/2×"));
    window.key(Key::R);
    assert_eq!((window.world().time(), window.world().settings().mode()), (0.0, Mode::Elastic));
}

#[test]
fn the_help_names_every_command_and_tool_and_holds_the_keys() {
    let mut window = room("");
    window.key(Key::F1);
    for words in Command::all().map(Command::label).chain(Tool::all().map(|tool| tool.card().usage)) {
        assert!(window.says(words), "{words}");
    }
    window.key(Key::Space);
    window.key(Key::F1);
    assert!(window.app.scene.session.is_paused() && !window.says("Keys and gestures"));
}

#[test]
fn no_key_means_two_things() {
    let tools = Tool::all().map(|tool| tool.card().shortcut);
    let keys: Vec<_> = Command::all().flat_map(Command::shortcuts).copied().chain(tools).collect();
    assert_eq!(keys.iter().collect::<std::collections::HashSet<_>>().len(), keys.len());
}

#[test]
fn a_tremor_of_rounding_reads_as_rest() {
    let scene = "(paused: true, world: (gravity: (0, -9.81)), bodies: [(pos: (0, 4), vel: (1e-15, -3e-15))])";
    let mut window = Headless::new(scene.parse().unwrap());
    let tab = window.place_of("Bodies").unwrap().center();
    window.click(window.app.scene.canvas.camera.to_world(tab).into());
    assert!(window.says("ball 0") && !window.says("e−"));
}
