//! One finger is the pointer, and two are a pinch.
//!
//! The fingers of a pinch never land together, so the first does not press until it is clearly alone.

use std::collections::BTreeMap;
use std::time::Duration;

use egui::{Event, Modifiers, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase};

use super::messages::Phase;
use crate::system::Instant;

/// A finger is alone once it has rested for this long, or moved by this many points.
const PATIENCE: Duration = Duration::from_millis(120);
const SLOP: f32 = 8.0;

#[derive(Clone, Copy, Default)]
enum Gesture {
    #[default]
    None,
    Undecided {
        at: Pos2,
        since: Instant,
    },
    Drag,
    /// It lasts until all fingers are up.
    Pinch,
}

#[derive(Default)]
pub struct Fingers {
    /// In pixels.
    down: BTreeMap<u64, Pos2>,
    gesture: Gesture,
}

impl Fingers {
    /// The press of a finger that has rested alone for long enough.
    pub fn settle(&mut self) -> Option<[Event; 2]> {
        let Gesture::Undecided { at, since } = self.gesture else { return None };
        (since.elapsed() >= PATIENCE).then(|| {
            self.gesture = Gesture::Drag;
            // egui passes over a touch that never started. It tells the canvas that a long press may follow.
            [touch(0, TouchPhase::Move, at), button(at, true)]
        })
    }

    /// `at` is in pixels, and `density` in pixels per point.
    pub fn follow(&mut self, id: u64, phase: Phase, at: Pos2, density: f32) -> Vec<Event> {
        let (events, gesture) = match (self.gesture, phase) {
            (Gesture::None, Phase::Down) => {
                (vec![Event::PointerMoved(at)], Gesture::Undecided { at, since: Instant::now() })
            }
            (Gesture::None, _) => return Vec::new(),
            (Gesture::Undecided { at: start, .. }, Phase::Move) if start.distance(at) > SLOP * density => {
                (vec![button(start, true), Event::PointerMoved(at)], Gesture::Drag)
            }
            (undecided @ Gesture::Undecided { .. }, Phase::Move) => (Vec::new(), undecided),
            (Gesture::Undecided { at, .. }, Phase::Up) => {
                (vec![button(at, true), button(at, false), Event::PointerGone], Gesture::None)
            }
            (Gesture::Undecided { .. }, Phase::Cancel) => (vec![Event::PointerGone], Gesture::None),
            // To egui, a release is no click if the pointer has gone before it.
            (Gesture::Drag, Phase::Cancel) => {
                (vec![Event::PointerGone, button(at, false), Event::PointerGone], Gesture::None)
            }
            (Gesture::Drag, Phase::Move) => (vec![Event::PointerMoved(at)], Gesture::Drag),
            (Gesture::Drag, Phase::Up) => (vec![button(at, false), Event::PointerGone], Gesture::None),
            (first @ (Gesture::Undecided { .. } | Gesture::Drag), Phase::Down) => {
                let release = self.down.values().filter(|_| matches!(first, Gesture::Drag));
                let fingers = self.down.iter().chain([(&id, &at)]);
                let starts = fingers.map(|(&id, &at)| touch(id, TouchPhase::Start, at));
                (release.map(|&at| button(at, false)).chain(starts).collect(), Gesture::Pinch)
            }
            (Gesture::Pinch, Phase::Down) => (vec![touch(id, TouchPhase::Start, at)], Gesture::Pinch),
            (Gesture::Pinch, Phase::Move) => (vec![touch(id, TouchPhase::Move, at)], Gesture::Pinch),
            (Gesture::Pinch, Phase::Up | Phase::Cancel) if self.down.len() > 1 => {
                (vec![touch(id, TouchPhase::End, at)], Gesture::Pinch)
            }
            (Gesture::Pinch, Phase::Up | Phase::Cancel) => {
                (vec![touch(id, TouchPhase::End, at), Event::PointerGone], Gesture::None)
            }
        };
        self.gesture = gesture;
        match phase {
            Phase::Down | Phase::Move => self.down.insert(id, at),
            Phase::Up | Phase::Cancel => self.down.remove(&id),
        };
        events
    }
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE }
}

fn touch(id: u64, phase: TouchPhase, pos: Pos2) -> Event {
    Event::Touch { device_id: TouchDeviceId(0), id: TouchId(id), phase, pos, force: None }
}
