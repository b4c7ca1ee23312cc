//! Work on its way to a file or through the clipboard.

use std::path::PathBuf;

use tempfile::TempDir;

use super::*;
use crate::app::files::Source;
use crate::app::input::typing;
use crate::scene::Scene;

const ONE_BALL: &str = "bodies: [(pos: (0, 4), mass: 3.25)]";

impl Headless {
    /// Runs passes until the background work has led to that.
    fn pass_until(&mut self, holds: impl Fn(&mut Self) -> bool) {
        let began = std::time::Instant::now();
        while !holds(self) {
            assert!(began.elapsed() < Duration::from_secs(60), "waited in vain");
            self.pass(Vec::new());
        }
    }

    fn drop_file(&mut self, folder: &TempDir, text: &str) -> PathBuf {
        let path = folder.path().join("dropped.ron");
        std::fs::write(&path, text).unwrap();
        self.app.open(Source::File(path.clone()));
        self.pass_until(|window| window.says("dropped.ron"));
        path
    }

    /// Selects the ball, and types over its mass without Enter.
    fn begin_typing_mass(&mut self, text: &str) {
        self.click((0.0, 4.0));
        self.click_words("3.25");
        self.pass(Vec::new());
        self.pass(vec![Event::Text(text.to_owned())]);
    }
}

#[test]
fn ctrl_s_saves_the_number_that_is_being_typed() {
    let (mut window, folder) = (room(""), tempfile::tempdir().unwrap());
    let path = window.drop_file(&folder, &room(ONE_BALL).app.scene.session.snapshot().to_text());
    window.begin_typing_mass("7");
    window.holding(Modifiers::COMMAND, |window| window.key(Key::S));
    window.pass_until(|window| window.says("Saved"));
    assert_eq!(Scene::load(path).unwrap().world.bodies()[0].mass(), 7.0);
}

#[test]
fn closing_the_window_asks_about_the_number_that_is_being_typed() {
    let mut window = room(ONE_BALL);
    window.begin_typing_mass("7");
    window.app.request_quit();
    window.pass(Vec::new());
    assert!(window.says("Save your edits") && !window.app.has_quit);
}

#[test]
fn a_cut_deletes_only_what_the_clipboard_has_taken() {
    for (answer, selects_another, left) in
        [(Ok(()), false, 1), (Err("No".into()), false, 2), (Ok(()), true, 2)]
    {
        let mut window = room("bodies: [(pos: (0, 4)), (pos: (4, 4))]");
        window.click((0.0, 4.0));
        window.pass(vec![Event::Cut]);
        if selects_another {
            window.click((4.0, 4.0));
        }
        window.app.note_copy(&window.egui, answer);
        assert_eq!(window.world().bodies().len(), left);
    }
}

#[test]
fn escape_closes_the_notice_of_a_bad_file_and_keeps_the_selection() {
    let mut window = room(ONE_BALL);
    window.click((0.0, 4.0));
    window.drop_file(&tempfile::tempdir().unwrap(), "(bodys: [])");
    window.key(Key::Escape);
    assert!(!window.says("cannot be opened"));
    assert_eq!(window.selected(), [0]);
}

#[test]
fn pasted_line_breaks_stay_only_in_a_field_of_several_lines() {
    let mut window = room(r#"title: "Short", description: "Long""#);
    window.click_words("Scene");
    for words in ["Short", "Long"] {
        let shapes = window.pass(Vec::new()).shapes;
        let mut places = shapes.iter().filter_map(|it| match &it.shape {
            egui::Shape::Text(text) if text.galley.text() == words => {
                Some(text.visual_bounding_rect().center())
            }
            _ => None,
        });
        let fields = typing::fields(&window.egui);
        let place = places.find(|&place| fields.iter().any(|field| field.contains(place))).expect(words);
        window.click(window.app.scene.canvas.camera.to_world(place).into());
        window.holding(Modifiers::COMMAND, |window| window.key(Key::A));
        window.pass(vec![Event::Paste("one\ntwo\n".to_owned())]);
    }
    let session = &window.app.scene.session;
    assert_eq!(
        [session.document().title.as_str(), session.document().description.as_str()],
        ["one two", "one\ntwo\n"]
    );
}

#[test]
fn a_numbers_box_is_known_for_a_field_unless_a_dialog_covers_it() {
    let mut window = room(ONE_BALL);
    window.click((0.0, 4.0));
    let is_field =
        |window: &Headless, place: Pos2| typing::fields(&window.egui).iter().any(|it| it.contains(place));
    let [mass, button] = ["3.25", "Restart"].map(|words| window.place_of(words).unwrap().center());
    assert_eq!(
        [mass, button, window.screen((0.0, 4.0))].map(|at| is_field(&window, at)),
        [true, false, false]
    );
    window.key(Key::F1);
    window.run(3);
    assert!(!is_field(&window, mass));
}
