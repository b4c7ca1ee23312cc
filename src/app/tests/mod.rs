//! The app as a user works it, without a window: a hand that points in metres.

mod instruments;
mod keeping;
mod keyboard;
mod languages;
mod long_steps;
mod monkey;
mod pictures;
mod skins;
mod small_screens;
mod toolbar;
mod tools;
mod true_scales;
mod viewing;
mod window;

use std::time::Duration;

use egui::{Event, Key, Modifiers, PointerButton, Pos2};
use glam::DVec2;

use super::headless::Headless;
use super::tools::Tool;
use crate::physics::{Body, World};
use crate::scene::shipped::SHIPPED;

/// A point of the world, in m.
type Point = (f64, f64);

/// A paused room of 16 by 9 m, where the fine grid is 0.5 m, with these fields besides.
fn room(fields: &str) -> Headless {
    let text = format!("(paused: true, world: (walls: (min: (-8, 0), max: (8, 9))), {fields})");
    Headless::new(text.parse().unwrap())
}

/// The shipped lesson with that number.
fn lesson(number: u32) -> Headless {
    let prefix = format!("lessons/{number:02}-");
    Headless::new(SHIPPED.iter().find(|scene| scene.name.starts_with(&prefix)).unwrap().load().unwrap())
}

/// As [`room`], with snapping on.
fn snapping_room(fields: &str) -> Headless {
    let mut window = room(fields);
    window.key(Key::G);
    window
}

#[track_caller]
fn assert_near(found: DVec2, expected: Point) {
    assert!(found.distance(expected.into()) < 1e-4, "{found} should be {expected:?}");
}

impl Headless {
    fn world(&self) -> &World {
        self.app.scene.session.world()
    }

    fn body(&self, place: usize) -> &Body {
        &self.world().bodies()[place]
    }

    /// The places of the selected bodies.
    fn selected(&self) -> Vec<usize> {
        self.app
            .scene
            .session
            .selection()
            .bodies()
            .iter()
            .filter_map(|&id| self.world().body_place(id))
            .collect()
    }

    fn screen(&self, point: Point) -> Pos2 {
        self.app.scene.canvas.camera.to_screen(point.into())
    }

    /// A length on the screen, in points, as one in the world.
    fn metres(&self, points: f32) -> f64 {
        self.app.scene.canvas.camera.metres(points)
    }

    fn move_to(&mut self, point: Point) {
        self.pass(vec![Event::PointerMoved(self.screen(point))]);
    }

    fn button(&mut self, pressed: bool) {
        let (pos, modifiers) = (self.egui.pointer_latest_pos().unwrap(), self.modifiers);
        self.pass(vec![Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers }]);
    }

    /// Presses at the first point, and moves through the others.
    fn hold(&mut self, path: &[Point]) {
        self.move_to(path[0]);
        self.button(true);
        path[1..].iter().for_each(|&point| self.move_to(point));
    }

    fn drag(&mut self, path: &[Point]) {
        self.hold(path);
        self.button(false);
    }

    fn click(&mut self, point: Point) {
        self.drag(&[point]);
    }

    fn key(&mut self, key: Key) {
        let event = |pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: self.modifiers,
        };
        self.pass(vec![event(true), event(false)]);
    }

    fn holding(&mut self, modifiers: Modifiers, action: impl FnOnce(&mut Self)) {
        self.modifiers = modifiers;
        action(self);
        self.modifiers = Modifiers::NONE;
    }

    fn take_up(&mut self, tool: Tool) {
        let shortcut = tool.card().shortcut;
        self.holding(shortcut.modifiers, |window| window.key(shortcut.logical_key));
    }

    fn undo(&mut self) {
        self.holding(Modifiers::COMMAND, |window| window.key(Key::Z));
    }

    /// Runs for that many steps, one a frame.
    fn run(&mut self, steps: u32) {
        for _ in 0..steps {
            self.advance(Duration::from_secs(1) / 120);
            self.pass(Vec::new());
        }
    }

    /// Whether any text in the window has these words in it.
    fn says(&mut self, words: &str) -> bool {
        self.place_of(words).is_some()
    }

    /// Where the first text with these words in it is.
    fn place_of(&mut self, words: &str) -> Option<egui::Rect> {
        // What floats is measured in one pass, and shown from the next.
        self.pass(Vec::new());
        let shapes = self.pass(Vec::new()).shapes;
        shapes.iter().find_map(|it| match &it.shape {
            egui::Shape::Text(text) if text.galley.text().contains(words) => {
                Some(text.visual_bounding_rect())
            }
            _ => None,
        })
    }
}
