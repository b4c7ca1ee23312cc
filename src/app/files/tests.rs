//! The menu, the questions and the gallery, driven without a window.

use egui::{Key, Modifiers};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use tempfile::TempDir;

use super::*;
use crate::lab::Edit;
use crate::scene::Scene;

struct App {
    files: Files,
    session: Session,
    has_quit: bool,
}

/// A window on a file with that text.
fn window(home: &TempDir, text: &str) -> Harness<'static, App> {
    let path = home.path().join("scene.ron");
    std::fs::write(&path, text).unwrap();
    let (files, session) = Files::start_in(Folders::at(home.path(), home.path()), Some(Source::File(path)));
    let frame = |context: &Context, app: &mut App| {
        egui::TopBottomPanel::top("toolbar").show(context, |ui| {
            ui.horizontal(|ui| {
                app.files.menu(ui);
                app.files.label(ui, &app.session);
            });
        });
        app.has_quit |= app.files.update(context, &mut app.session).quit;
    };
    let mut harness = Harness::builder()
        .with_size([1200.0, 800.0])
        .with_max_steps(u64::MAX)
        .build_state(frame, App { files, session, has_quit: false });
    settle(&mut harness);
    harness
}

fn settle(harness: &mut Harness<App>) {
    harness.run_steps(4);
    while harness.state().files.open_file.has_task() {
        harness.run_steps(4);
    }
    harness.run_steps(2);
}

fn click(harness: &mut Harness<App>, label: &str) {
    harness.get_by_label(label).click();
    settle(harness);
}

fn press(harness: &mut Harness<App>, modifiers: Modifiers, key: Key) {
    harness.press_key_modifiers(modifiers, key);
    settle(harness);
}

fn retitle(harness: &mut Harness<App>) {
    harness.state_mut().session.apply(Edit::Title("Mine".into())).unwrap();
    settle(harness);
}

#[test]
fn ctrl_s_after_a_run_saves_at_once() {
    let home = tempfile::tempdir().unwrap();
    let mut harness = window(&home, "(bodies: [(vel: (1, 0))], world: (rate: 10))");
    harness.state_mut().session.step(&[]);
    retitle(&mut harness);
    harness.get_by_label("scene.ron (edited)");
    press(&mut harness, Modifiers::COMMAND, Key::S);
    let saved = Scene::load(home.path().join("scene.ron")).unwrap();
    assert_eq!((saved.title.as_str(), saved.world.time()), ("Mine", 0.1));
    harness.get_by_label("scene.ron");
}

#[test]
fn the_menu_leads_back_to_work_that_was_left_for_later() {
    let home = tempfile::tempdir().unwrap();
    let mut crashed = window(&home, "()");
    retitle(&mut crashed);
    let App { files, session, .. } = crashed.state_mut();
    files.open_file.update(session, Instant::now(), Duration::MAX);
    drop(crashed);

    let mut harness = window(&home, "()");
    click(&mut harness, "Later");
    click(&mut harness, "File");
    harness.get_by_label("Unsaved work").hover();
    settle(&mut harness);
    harness.get_by_role_and_label(egui::accesskit::Role::Button, "scene.ron").click();
    settle(&mut harness);
    click(&mut harness, "Restore");
    assert_eq!(harness.state().session.document().title.as_str(), "Mine");
}

#[test]
fn quitting_with_edits_can_be_cancelled_or_discard_them() {
    let home = tempfile::tempdir().unwrap();
    let mut harness = window(&home, "()");
    retitle(&mut harness);
    press(&mut harness, Modifiers::COMMAND, Key::Q);
    press(&mut harness, Modifiers::NONE, Key::Escape);
    assert!(!harness.state().has_quit && !harness.state().files.is_modal());
    press(&mut harness, Modifiers::COMMAND, Key::Q);
    click(&mut harness, "Discard");
    assert!(harness.state().has_quit);
}

#[test]
fn a_click_in_the_gallery_opens_that_scene() {
    let home = tempfile::tempdir().unwrap();
    let mut harness = window(&home, "()");
    press(&mut harness, Modifiers::COMMAND, Key::G);
    click(&mut harness, "Pool break");
    assert_eq!(harness.state().session.document().title.as_str(), "Pool break");
    assert!(!harness.state().files.is_modal());
}

#[test]
fn the_menu_makes_a_new_scene() {
    let home = tempfile::tempdir().unwrap();
    let mut harness = window(&home, "(bodies: [()])");
    click(&mut harness, "File");
    click(&mut harness, "New");
    harness.get_by_label("Untitled");
    assert!(harness.state().session.world().bodies().is_empty());
}

#[test]
fn a_bad_file_shows_its_error_and_opens_once_it_is_mended() {
    let home = tempfile::tempdir().unwrap();
    let mut harness = window(&home, "(titel: \"Mended\")");
    harness.get_by_label_contains("did you mean title?");
    std::fs::write(home.path().join("scene.ron"), "(title: \"Mended\")").unwrap();
    click(&mut harness, "Try again");
    assert_eq!(harness.state().session.document().title.as_str(), "Mended");
    assert!(harness.query_by_label("Dismiss").is_none());
}

#[test]
fn one_escape_closes_the_file_dialog() {
    let home = tempfile::tempdir().unwrap();
    let mut harness = window(&home, "()");
    press(&mut harness, Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
    harness.get_by_label("File name:");
    press(&mut harness, Modifiers::NONE, Key::Escape);
    assert!(!harness.state().files.is_modal());
}

/// Replaces the name in the file dialog, and saves.
fn save_under(harness: &mut Harness<App>, name: &str) {
    press(harness, Modifiers::COMMAND, Key::A);
    harness.input_mut().events.push(egui::Event::Text(name.to_owned()));
    settle(harness);
    press(harness, Modifiers::NONE, Key::Enter);
}

#[test]
fn a_name_with_a_dot_in_it_still_gets_its_extension() {
    let home = tempfile::tempdir().unwrap();
    let mut harness = window(&home, "()");
    for (typed, written) in [("ramp e0.5", "ramp e0.5.ron"), ("plain", "plain.ron"), ("LOUD.RON", "LOUD.RON")]
    {
        press(&mut harness, Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
        save_under(&mut harness, typed);
        assert!(home.path().join(written).is_file(), "{written}");
    }
    harness.state_mut().files.export("plot.csv", b"time".to_vec());
    settle(&mut harness);
    save_under(&mut harness, "trial 1.2");
    assert!(home.path().join("trial 1.2.csv").is_file());
}

#[test]
fn a_blank_name_is_refused() {
    let home = tempfile::tempdir().unwrap();
    let mut harness = window(&home, "()");
    press(&mut harness, Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
    for blank in [" ", ".ron", " .RON ", "..."] {
        save_under(&mut harness, blank);
        assert!(harness.state().files.is_modal(), "{blank:?} was taken");
    }
    save_under(&mut harness, "named");
    assert!(home.path().join("named.ron").is_file());
}

#[test]
fn a_file_key_with_alt_besides_does_nothing() {
    let home = tempfile::tempdir().unwrap();
    let mut harness = window(&home, "()");
    for key in [Key::Q, Key::O, Key::G] {
        press(&mut harness, Modifiers::COMMAND | Modifiers::ALT, key);
    }
    assert!(!harness.state().has_quit && !harness.state().files.is_modal());
}
