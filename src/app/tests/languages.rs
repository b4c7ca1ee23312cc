//! The window in each language, on a screen of 1366 by 768.

use std::collections::BTreeSet;

use egui::epaint::{ClippedShape, TextShape};
use egui::{Event, FontId, Key, Modifiers, Rect, Shape, vec2};

use super::room;
use crate::app::headless::Headless;
use crate::app::tools::Tool;
use crate::lab::Session;
use crate::scene::shipped::{SHIPPED, Topic};
use crate::scene::view::Panel;
use crate::words::keys::SOURCES;
use crate::words::{Language, tr};

impl Headless {
    pub(super) fn speaking(mut self, tag: &str) -> Self {
        (self.size, self.app.system_languages) = (vec2(1366.0, 768.0), vec![tag.to_owned()]);
        self.drawn();
        self
    }

    /// Each text that is drawn, with what clips it.
    pub(super) fn drawn(&mut self) -> Vec<(Rect, TextShape)> {
        (0..8).for_each(|_| drop(self.pass(Vec::new())));
        let text = |ClippedShape { clip_rect, shape }| match shape {
            Shape::Text(text) => Some((clip_rect, text)),
            _ => None,
        };
        self.pass(Vec::new()).shapes.into_iter().filter_map(text).collect()
    }

    /// Clicks the topmost text that is `label`, with or without a sign.
    pub(super) fn press(&mut self, label: &str) {
        let is_label = |text: &TextShape| {
            text.galley.text().trim_matches(|it: char| it == ' ' || it >= '\u{e000}') == label
        };
        let (_, text) = self.drawn().into_iter().rfind(|(_, text)| is_label(text)).expect(label);
        self.pass(vec![Event::PointerMoved(text.visual_bounding_rect().center())]);
        self.button(true);
        self.button(false);
    }

    /// The texts that are shortened, cut at a side, or run into another.
    fn misfits(&mut self) -> Vec<String> {
        let texts = self.drawn();
        let seen = texts.iter().map(|(clip, text)| (*clip, text.visual_bounding_rect(), text));
        let seen: Vec<_> =
            seen.filter(|(clip, place, text)| clip.intersects(*place) && text.angle == 0.0).collect();
        let canvas = self.app.scene.canvas.camera.viewport();
        let misfit = |(index, &(clip, place, text)): (usize, &(Rect, Rect, &TextShape))| {
            let is_cut = place.left() < clip.left() - 1.0 || place.right() > clip.right() + 1.0;
            let runs_into =
                |next: &(Rect, Rect, _)| next.0 == clip && next.1.intersects(place.shrink2(vec2(0.0, 3.0)));
            let has_word = text.galley.text().chars().filter(|it| it.is_alphabetic()).count() > 2;
            // What is on the canvas moves with the bodies.
            let is_wrong = text.galley.elided || is_cut || seen[index + 1..].iter().any(runs_into);
            (has_word && clip != canvas && is_wrong).then(|| text.galley.text().to_owned())
        };
        seen.iter().enumerate().filter_map(misfit).collect()
    }

    fn session(&mut self) -> &mut Session {
        &mut self.app.scene.session
    }
}

/// Fails with all that does not fit, in any language, where the `tour` stops to look.
#[track_caller]
pub(super) fn assert_all_fits(tour: impl Fn(&str, &mut dyn FnMut(&mut Headless))) {
    let mut misfits = BTreeSet::new();
    for tag in Language::all().map(Language::tag) {
        tour(tag, &mut |window| misfits.extend(window.misfits().into_iter().map(|text| (tag, text))));
    }
    assert!(misfits.is_empty(), "{misfits:#?}");
}

const MACHINE: &str = "
    bodies: [(pos: (-4, 4), vel: (3, 0), restitution: 0.5, drag: 0.1), (pos: (-2, 4)), (pos: (0, 7), mass: inf, vel: (0, 0.1)),
        (pos: (3, 1), shape: Box(width: 1, height: 1)), (pos: (6, 2), shape: Segment(a: (0, 0), b: (1, 1))),
        (pos: (5, 7), shape: Track(points: [(-1, 0), (1, 0)], bends: [1]))],
    links: [Spring(a: (body: 3), b: (at: (3, 4)), stiffness: 5), Pin(a: (body: 4), motor: (speed: 1, torque: 1)),
        Slider(a: (body: 3), axis: (0, 1), min: -1), Pulley(a: (body: 3), b: (body: 4), over: [(3, 5), (6, 5)])],
    forces: [(on: (body: 3), force: (1, 0), key: \"Space\")]";

#[test]
fn the_bars_the_menus_and_the_dialogs_fit() {
    assert_all_fits(|tag, look| {
        let mut window = room("").speaking(tag);
        for tool in Tool::all() {
            window.take_up(tool);
            look(&mut window);
        }
        for opener in [tr!(file), tr!(edit), tr!(view), tr!(show), tr!(lab), tr!(experiment), tr!(help)] {
            window.press(opener);
            look(&mut window);
            window.key(Key::Escape);
        }
        window.press(tr!(gallery));
        for topic in Topic::ALL {
            window.press(topic.label());
            look(&mut window);
            window.key(Key::Escape);
            window.press(tr!(gallery));
            window.press(tr!(all_topics));
        }
        window.key(Key::Escape);
        for modifiers in [Modifiers::COMMAND, Modifiers::SHIFT] {
            window.holding(modifiers, |window| window.key(Key::P));
            look(&mut window);
            window.key(Key::Escape);
        }
    });
}

#[test]
fn the_side_panel_fits() {
    assert_all_fits(|tag, look| {
        let mut window = room(MACHINE).speaking(tag);
        // Tall enough for every row.
        window.size.y = 1600.0;
        for heading in [tr!(simulation), tr!(more_forces), tr!(water), tr!(bodies), tr!(scene), tr!(world)] {
            window.press(heading);
            look(&mut window);
        }
        let world = window.world().clone();
        for _mode in 0..2 {
            for bodies in world.body_ids().map(|id| vec![id]).chain([world.body_ids().take(2).collect()]) {
                window.session().select(bodies, []);
                look(&mut window);
            }
            window.key(Key::E);
        }
        for link in world.link_ids() {
            window.session().select([], [link]);
            look(&mut window);
        }
        window.session().select_force(world.force_ids().next().unwrap());
        look(&mut window);
    });
}

#[test]
fn the_instruments_fit() {
    use Panel::*;
    assert_all_fits(|tag, look| {
        // At the side; under the canvas; and there just wide enough for all tabs to have their names.
        for size in [vec2(1366.0, 768.0), vec2(1366.0, 900.0), vec2(1350.0, 900.0)] {
            let mut window = room(&format!("{MACHINE}, view: (pause_on_impact: true)")).speaking(tag);
            window.size = size;
            window.app.wants_side_panel = Some(size.x == 1366.0 && size.y > 768.0);
            let block = window.world().body_id(3);
            window.session().select(block, []);
            window.key(Key::Space);
            window.run(50);
            for panel in [Timeline, Impacts, FreeBody, Ledger, Plots, Histogram, Notes, Trials, Sweep] {
                window.session().view_mut().panel = Some(panel);
                look(&mut window);
            }
        }
    });
}

#[test]
fn every_shipped_scene_fits() {
    assert_all_fits(|tag, look| {
        for shipped in SHIPPED.iter().filter(|shipped| shipped.topic != Topic::Speed) {
            look(&mut Headless::new(shipped.load().unwrap()).speaking(tag));
        }
    });
}

#[test]
fn the_students_view_fits_a_phone_and_offers_the_languages() {
    assert_all_fits(|tag, look| {
        let lesson = SHIPPED.iter().find(|scene| scene.name == "lessons/14-hidden-mass").unwrap();
        let mut window = Headless::new(lesson.load().unwrap()).speaking(tag);
        window.press(tr!(students_view));
        assert!(window.says(tr!(language)));
        window.key(Key::Escape);
        window.size = vec2(360.0, 640.0);
        look(&mut window);
    });
}

#[test]
fn the_fonts_have_every_letter_of_every_language() {
    let letters: BTreeSet<char> = SOURCES.iter().flat_map(|it| it.1).flat_map(|file| file.chars()).collect();
    let window = room("");
    let lacks = |&letter: &char| {
        letter != '\n' && !window.egui.fonts(|it| it.has_glyph(&FontId::proportional(13.0), letter))
    };
    assert_eq!(letters.into_iter().filter(lacks).collect::<String>(), "");
}

#[test]
fn a_language_is_chosen_in_the_view_menu_and_what_was_unfolded_stays_so() {
    let mut window = room("").speaking("es-ES");
    for label in ["Simulación", "Ver", "Idioma", "Português"] {
        window.press(label);
    }
    assert!(window.says("Arquivo") && window.says("Taxa de passos"));
    assert_eq!(window.app.files.preferences().language.as_deref(), Some("pt"));
    for label in ["Exibir", "Idioma", "O do sistema"] {
        window.press(label);
    }
    assert!(window.says("Archivo") && window.says("Tasa de pasos"));
}

#[test]
fn a_field_shows_and_takes_a_decimal_comma() {
    let mut window = room("bodies: [(pos: (0, 4), mass: 1.75, vel: (2, 1))]").speaking("pt-BR");
    window.click((0.0, 4.0));
    window.size.y = 1200.0;
    assert!(window.says("(3,5; 1,75)"));
    window.press("1,75");
    window.drawn();
    window.pass(vec![Event::Text("2,125".into())]);
    window.key(Key::Enter);
    assert_eq!(window.body(0).mass(), 2.125);
}
