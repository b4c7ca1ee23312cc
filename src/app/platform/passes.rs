//! Deals events out over the passes of a frame.
//!
//! A slow frame can hold a whole click, or a whole drag. egui looks at the state that a pass ends in,
//! so each stage gets a pass of its own, and a gesture means the same at any frame rate.

use std::collections::VecDeque;

use egui::{Event, Modifiers, RawInput};

/// Events that wait for a pass. Their positions are in pixels.
#[derive(Default)]
pub struct Passes(VecDeque<(Event, Modifiers)>);

impl Passes {
    pub fn push(&mut self, event: Event, held: Modifiers) {
        self.0.push_back((event, held));
    }

    pub fn push_first(&mut self, event: Event, held: Modifiers) {
        self.0.push_front((event, held));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether a press waits. A held key must not pile up work faster than slow frames get through it.
    pub fn is_behind(&self) -> bool {
        self.0.iter().any(|(event, _)| is_decisive(event))
    }

    /// The input of one pass: one press or release, or a run of moves, turns of the wheel or letters.
    pub fn take(&mut self, pixels_per_point: f32, held: Modifiers) -> RawInput {
        let mut pass = RawInput { modifiers: held, ..RawInput::default() };
        while let Some((mut event, modifiers)) = self.0.pop_front() {
            let stands_alone = is_decisive(&event);
            if let Event::PointerMoved(pos) | Event::PointerButton { pos, .. } | Event::Touch { pos, .. } =
                &mut event
            {
                *pos = *pos / pixels_per_point;
            }
            pass.modifiers = modifiers;
            pass.events.push(event);
            if stands_alone || self.0.front().is_some_and(|(next, _)| is_decisive(next)) {
                break;
            }
        }
        pass
    }
}

fn is_decisive(event: &Event) -> bool {
    match event {
        Event::Key { pressed, .. } => *pressed,
        Event::Touch { phase, .. } => *phase != egui::TouchPhase::Move,
        Event::PointerButton { .. } | Event::Copy | Event::Cut | Event::Paste(_) => true,
        _ => false,
    }
}
