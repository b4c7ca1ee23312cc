//! The window on a phone, and at the size for a projector.

use egui::vec2;
use egui_phosphor::regular as icon;

use super::languages::assert_all_fits;
use super::*;
use crate::words::tr;

impl Headless {
    /// A finger hovers for some frames before it presses.
    fn tap(&mut self, words: &str) {
        let at = self.spot(words);
        self.pass(vec![Event::PointerMoved(at)]);
        self.drawn();
        [true, false].into_iter().for_each(|pressed| self.button(pressed));
        self.pass(vec![Event::PointerGone]);
        self.drawn();
    }
}

#[test]
fn a_student_taps_a_language_and_stays_in_the_students_view() {
    for (size, menu) in [(vec2(360.0, 640.0), icon::LIST), (vec2(820.0, 1100.0), "Student's view")] {
        let mut window = lesson(14).speaking("en");
        window.size = size;
        [menu, "Language", "Português"].into_iter().for_each(|words| window.tap(words));
        assert_eq!(window.app.files.preferences().language.as_deref(), Some("pt"), "{size:?}");
        assert!(window.app.scene.session.student().is_some());
    }
}

#[test]
fn at_150_percent_the_scene_keeps_its_room_and_nothing_floats_over_it_or_another() {
    assert_all_fits(|tag, look| {
        for (number, size) in [(15, vec2(1366.0, 768.0)), (22, vec2(1280.0, 720.0))] {
            let mut window = lesson(number).speaking(tag);
            window.size = size;
            window.app.files.change_preferences(|preferences| preferences.scale = 1.5);
            window.key(Key::PageDown);
            // With the lab, and then with the side panel in its place.
            for has_lab in [true, false] {
                look(&mut window);
                let canvas = window.app.scene.canvas.camera.viewport();
                assert!(canvas.width() > 400.0 && canvas.height() > 220.0, "{canvas:?}");
                assert_eq!(window.egui.layer_id_at(canvas.center()), Some(egui::LayerId::background()));
                assert!(window.egui.screen_rect().contains_rect(window.place_of(icon::MAGNET).unwrap()));
                assert_eq!(window.says(tr!(show_the_answer)), has_lab);
                window.key(Key::I);
            }
        }
    });
}

#[test]
fn an_instrument_that_is_opened_takes_the_side_panels_place_where_both_do_not_fit() {
    let mut window = room("");
    (window.size, window.app.wants_side_panel) = (vec2(910.0, 512.0), Some(true));
    window.press("Lab");
    window.press("Energy ledger");
    assert!(window.says("Energy now") && !window.says("Selection"));
}

#[test]
fn the_buttons_over_a_selection_keep_off_the_sliders() {
    let mut window = lesson(15);
    window.size = vec2(1200.0, 768.0);
    window.key(Key::PageDown);
    let bar = window.place_of("Duplicate").and(window.egui.memory(|it| it.area_rect("selection bar")));
    assert!(!bar.unwrap().intersects(window.egui.memory(|it| it.area_rect("sliders")).unwrap()));
}
