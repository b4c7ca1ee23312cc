//! Runs a panel on a session without a display, and works it with pointer and key events.

use std::cell::Cell;
use std::rc::Rc;

use egui::{Context, Event, Key, Modifiers, PointerButton, Pos2, Vec2, accesskit, pos2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use super::requests::{Requests, WindowRequest};
use super::theme;
use crate::lab::Session;

pub struct Rig {
    pub harness: Harness<'static, Session>,
    /// The last file that was to be written.
    pub exported: Rc<Cell<Vec<u8>>>,
}

impl Rig {
    pub fn new(
        session: Session,
        size: Vec2,
        mut frame: impl FnMut(&Context, &Session, &mut Requests) + 'static,
    ) -> Self {
        // Fonts take effect in the frame after they are set.
        let (mut has_theme, mut requests, exported) = (false, Requests::default(), Rc::<Cell<_>>::default());
        let file = exported.clone();
        let themed = move |context: &Context, session: &mut Session| {
            if !std::mem::replace(&mut has_theme, true) {
                return theme::install(context);
            }
            session.tune_instruments();
            frame(context, session, &mut requests);
            while let Some(for_window) = requests.carry_out(context, session) {
                if let WindowRequest::Export { bytes, .. } = for_window {
                    file.set(bytes);
                }
            }
        };
        let mut rig =
            Self { harness: Harness::builder().with_size(size).build_state(themed, session), exported };
        rig.settle();
        rig
    }

    pub fn session(&self) -> &Session {
        self.harness.state()
    }

    pub fn session_mut(&mut self) -> &mut Session {
        self.harness.state_mut()
    }

    pub fn settle(&mut self) {
        (0..3).for_each(|_| self.harness.step());
    }

    pub fn middle(bounds: Option<accesskit::Rect>) -> Pos2 {
        let bounds = bounds.expect("the widget is laid out");
        pos2((bounds.x0 + bounds.x1) as f32 / 2.0, (bounds.y0 + bounds.y1) as f32 / 2.0)
    }

    fn send(&mut self, event: Event) {
        self.harness.input_mut().events.push(event);
        self.harness.step();
    }

    fn button(&mut self, pos: Pos2, pressed: bool) {
        self.send(Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        });
    }

    /// Clicks the one widget whose label ends in `label`.
    pub fn click(&mut self, label: &str) {
        let ends_so = |node: &egui_kittest::kittest::Node<'_>| {
            node.role() != accesskit::Role::Label && node.label().is_some_and(|text| text.ends_with(label))
        };
        let found: Vec<_> = self
            .harness
            .query_all_by_label_contains(label)
            .filter(ends_so)
            .map(|node| node.bounding_box())
            .collect();
        assert_eq!(found.len(), 1, "widgets labelled {label:?}");
        self.click_at(Self::middle(found[0]));
    }

    /// Rests the pointer there until a tooltip has had time to open.
    pub fn hover(&mut self, place: Pos2) {
        self.send(Event::PointerMoved(place));
        (0..3).for_each(|_| self.settle());
    }

    pub fn click_at(&mut self, place: Pos2) {
        self.send(Event::PointerMoved(place));
        self.button(place, true);
        self.button(place, false);
        self.settle();
    }

    pub fn drag(&mut self, from: Pos2, to: Pos2) {
        self.send(Event::PointerMoved(from));
        self.button(from, true);
        (1..=6).for_each(|sixths| self.send(Event::PointerMoved(from.lerp(to, sixths as f32 / 6.0))));
        self.button(to, false);
        self.settle();
    }

    pub fn type_text(&mut self, text: &str) {
        self.send(Event::Text(text.to_owned()));
        self.settle();
    }

    pub fn press(&mut self, key: Key) {
        self.harness.press_key(key);
        self.settle();
    }
}
