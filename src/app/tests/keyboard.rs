//! The window, worked with no pointer at all.

use egui::{Event, Key, Modifiers, Rect, Shape};
use egui_phosphor::regular as icon;

use super::room;
use crate::app::headless::Headless;
use crate::physics::Mode;

const BALLS: &str = r#"bodies: [(name: "a", pos: (-4, 4)), (name: "b", pos: (0, 4)), (name: "c", pos: (40, 4))],
    links: [Spring(a: (body: 0), b: (body: 1), stiffness: 5)]"#;

impl Headless {
    /// Presses each key, and lets the window follow.
    fn keys(&mut self, keys: &[Key]) {
        for &key in keys {
            self.key(key);
            (0..10).for_each(|_| drop(self.pass(Vec::new())));
        }
    }

    fn keys_with(&mut self, held: Modifiers, keys: &[Key]) {
        self.holding(held, |window| window.keys(keys));
    }

    fn type_letters(&mut self, text: &str) {
        self.pass(vec![Event::Text(text.to_owned())]);
    }

    /// The ring that is drawn around the focus, if all of it is in view, and the words within it.
    fn ring(&mut self) -> Option<(Rect, String)> {
        let focused = self.egui.read_response(self.egui.memory(|memory| memory.focused())?)?.rect;
        let shapes = self.pass(Vec::new()).shapes;
        shapes.iter().find(|it| {
            let is_ring =
                matches!(&it.shape, Shape::Rect(ring) if ring.rect == focused && ring.stroke.width == 2.0);
            is_ring && it.clip_rect.contains_rect(focused)
        })?;
        let words = shapes.iter().rev().filter_map(|it| match &it.shape {
            Shape::Text(text) if focused.contains_rect(text.visual_bounding_rect().shrink(1.0)) => {
                Some(text.galley.text())
            }
            _ => None,
        });
        Some((focused, words.collect::<Vec<_>>().join("|")))
    }

    fn is_ringed(&mut self, words: &str) -> bool {
        self.ring().is_some_and(|(_, within)| within.contains(words))
    }

    /// Presses `key` until the ring is around these words.
    #[track_caller]
    fn go_to(&mut self, key: Key, words: &str) {
        let mut passed = Vec::new();
        while !self.is_ringed(words) {
            passed.push(self.ring().map(|ring| ring.1));
            assert!(passed.len() < 80, "{key:?} never reached {words}: {passed:?}");
            self.keys(&[key]);
        }
    }

    fn has_focus(&self) -> bool {
        self.egui.wants_keyboard_input()
    }
}

#[test]
fn bodies_are_chosen_in_turn_and_brought_into_view() {
    let mut window = room(BALLS);
    for (key, place) in [(Key::PageDown, 0), (Key::PageDown, 1), (Key::PageUp, 0), (Key::PageUp, 2)] {
        window.keys(&[key]);
        assert_eq!(window.selected(), [place]);
    }
    assert!(window.app.scene.canvas.camera.viewport().contains(window.screen((40.0, 4.0))));
    window.keys_with(Modifiers::COMMAND, &[Key::ArrowRight]);
    assert_eq!(window.selected(), [0]);
    window.keys_with(Modifiers::SHIFT, &[Key::PageDown]);
    window.keys(&[Key::Delete]);
    assert_eq!((window.world().links().len(), window.world().bodies().len()), (0, 3));
}

#[test]
fn shift_and_an_arrow_move_the_selection_by_the_grid() {
    let mut window = room(BALLS);
    window.keys(&[Key::PageDown]);
    window.keys_with(Modifiers::SHIFT, &[Key::ArrowRight, Key::ArrowUp, Key::ArrowUp]);
    assert_eq!(window.body(0).position(), (-3.5, 5.0).into());
    window.keys_with(Modifiers::SHIFT | Modifiers::COMMAND, &[Key::ArrowDown; 3]);
    assert_eq!(window.body(0).position(), (-3.5, 4.85).into());
    window.undo();
    assert_eq!(
        (window.body(0).position(), window.body(1).position()),
        ((-3.5, 4.9).into(), (0.0, 4.0).into())
    );
}

#[test]
fn an_arrow_that_is_held_down_is_one_step_of_undo() {
    let mut window = room(BALLS);
    window.keys(&[Key::PageDown]);
    for pressed in [true, true, true, false] {
        let (key, modifiers) = (Key::ArrowUp, Modifiers::SHIFT);
        window.pass(vec![Event::Key { key, physical_key: None, pressed, repeat: false, modifiers }]);
    }
    assert_eq!(window.body(0).position().y, 5.5);
    window.undo();
    assert_eq!(window.body(0).position().y, 4.0);
}

#[test]
fn a_student_chooses_and_moves_only_what_the_teacher_allows() {
    let mut window = room(&format!(r#"{BALLS}, view: (student: (active: true, movable: ["b"]))"#));
    window.keys(&[Key::PageDown, Key::PageDown]);
    window.keys_with(Modifiers::SHIFT, &[Key::ArrowDown]);
    assert!(window.selected() == [1] && window.body(1).position().y < 4.0);
    window.keys_with(Modifiers::SHIFT, &[Key::PageDown]);
    assert_eq!(window.selected(), [1]);
}

#[test]
fn enter_leads_to_the_panel_where_a_mass_is_typed_and_tab_goes_on_from_there() {
    let mut window = room(BALLS);
    window.keys(&[Key::PageDown, Key::Enter]);
    window.go_to(Key::Tab, "Fix");
    window.keys(&[Key::Tab, Key::Tab]);
    window.type_letters("2.5");
    window.keys(&[Key::Enter]);
    assert!(window.body(0).mass() == 2.5 && !window.has_focus());
    window.keys(&[Key::Tab]);
    assert!(window.is_ringed("infinite"));
    window.keys(&[Key::Space]);
    assert!(window.body(0).mass().is_infinite() && window.app.scene.session.is_paused());
    window.undo();
    assert_eq!(window.body(0).mass(), 2.5);
    window.keys(&[Key::Escape]);
    assert!(!window.has_focus() && window.selected() == [0]);
}

#[test]
fn tab_goes_round_the_whole_window_and_each_stop_is_ringed_and_in_view() {
    let mut window = room(BALLS);
    window.size.y = 560.0;
    window.keys(&[Key::PageDown, Key::Tab]);
    assert!(window.is_ringed("File"));
    let mut stops = Vec::new();
    for held in [Modifiers::NONE, Modifiers::SHIFT] {
        let mut words = Vec::new();
        while words.is_empty() || !window.is_ringed("File") {
            window.keys_with(held, &[Key::Tab]);
            words.push(window.ring().unwrap_or_else(|| panic!("no ring in view after {words:?}")).1);
            assert!(words.len() < 200);
        }
        stops.push(words.len());
        for expected in ["Play", "Elastic", icon::RULER, "Trail", "Duplicate"] {
            assert!(words.iter().any(|it| it.contains(expected)), "{expected} is not among {words:?}");
        }
    }
    assert!(stops[0] == stops[1] && !window.app.scene.session.can_undo());
}

#[test]
fn f6_leaps_from_part_to_part_and_back_to_the_canvas() {
    let mut window = room(BALLS);
    for words in ["File", "Gallery", "Select", "World"] {
        window.keys(&[Key::F6]);
        assert!(window.is_ringed(words), "{:?} should be {words}", window.ring());
    }
    window.keys(&[Key::F6]);
    assert!(!window.has_focus());
}

#[test]
fn arrows_work_the_menus_and_a_choice_gives_the_keys_back_to_the_canvas() {
    let mut window = room(BALLS);
    window.keys(&[Key::F10, Key::ArrowDown]);
    assert!(window.is_ringed("New"));
    window.keys(&[Key::ArrowRight]);
    window.go_to(Key::ArrowDown, "Select all");
    window.keys(&[Key::Enter]);
    assert!(window.selected().len() == 3 && !window.says("Select all"));
    window.keys(&[Key::E]);
    assert_eq!(window.world().settings().mode(), Mode::Elastic);
    window.keys(&[Key::F10, Key::Enter, Key::Escape]);
    assert!(!window.has_focus() && !window.says("Save as") && window.selected().len() == 3);
}

#[test]
fn right_and_left_go_into_a_submenu_and_out() {
    let mut window = room(BALLS);
    window.keys(&[Key::F10]);
    window.go_to(Key::ArrowRight, "Experiment");
    window.keys(&[Key::Enter]);
    window.go_to(Key::ArrowDown, "Add a slider");
    window.keys(&[Key::ArrowRight]);
    assert!(window.ring().is_some() && !window.is_ringed("Add a slider"));
    window.keys(&[Key::ArrowLeft]);
    assert!(window.is_ringed("Add a slider"));
    window.keys(&[Key::ArrowRight, Key::ArrowRight, Key::Enter]);
    assert_eq!(window.app.scene.session.view().sliders.len(), 1);
}

#[test]
fn a_list_is_chosen_from_and_closes_onto_its_button() {
    let mut window = room(BALLS);
    window.keys(&[Key::PageDown, Key::Enter]);
    window.go_to(Key::Tab, "Custom");
    window.keys(&[Key::Enter]);
    window.go_to(Key::ArrowDown, "Steel");
    window.keys(&[Key::Enter]);
    assert!(window.is_ringed("Steel") && !window.says("Rubber") && window.body(0).mass() > 1.0);
}

#[test]
fn a_dialog_keeps_the_focus_and_enter_presses_the_button_that_has_it() {
    let mut window = room(BALLS);
    window.keys(&[Key::E]);
    window.keys_with(Modifiers::COMMAND, &[Key::N]);
    window.keys(&[Key::Tab]);
    let first = window.ring();
    window.keys(&[Key::Tab; 3]);
    assert!(first.is_some() && window.ring() == first);
    window.go_to(Key::Tab, "Cancel");
    window.keys(&[Key::Enter]);
    assert!(!window.app.is_covered() && window.world().bodies().len() == 3);
}

#[test]
fn the_help_scrolls_by_keys_in_a_small_window() {
    let mut window = room(BALLS);
    window.size = (700.0, 500.0).into();
    window.keys(&[Key::F1]);
    let top = |window: &mut Headless| window.place_of("Drag a wall").map(|place| place.top());
    let before = top(&mut window).unwrap();
    window.keys(&[Key::PageDown]);
    assert!(top(&mut window).is_none_or(|now| now < before - 200.0));
    window.keys(&[Key::Escape]);
    assert!(!window.app.shows_help);
}

#[test]
fn no_key_is_a_shortcut_in_a_field() {
    let mut window = room(BALLS);
    window.keys(&[Key::PageDown, Key::Enter]);
    window.go_to(Key::Tab, "Name and colour");
    window.keys(&[Key::Tab]);
    for (sign, key) in [
        ("[", Key::OpenBracket),
        ("]", Key::CloseBracket),
        ("]", Key::CloseBracket),
        ("?", Key::Questionmark),
    ] {
        window.type_letters(sign);
        window.key(key);
    }
    window.keys(&[Key::Enter]);
    assert!(window.body(0).name().is_some_and(|name| name.ends_with("[]]?")));
    assert!(window.app.scene.session.speed() == 1.0 && !window.app.shows_help);
}
