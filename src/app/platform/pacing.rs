//! How long the loop sleeps between frames.
//!
//! The loop cannot block on input, because files are watched while it is idle, and it cannot count on
//! the display to hold it back, because not every driver waits for the refresh.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use crate::system::Instant;

/// No display that is worth drawing for refreshes faster than this.
pub const SHORTEST_FRAME: Duration = Duration::from_millis(6);
/// From one frame to the next when nothing changes.
const ALERT_FRAME: Duration = Duration::from_millis(16);
/// The same when idle, on a system where input cuts the rest short.
const SLEEPING_FRAME: Duration = Duration::from_millis(500);
/// How long after the last input the loop stays alert, for tooltips and for what takes two frames.
const ALERT_FOR: Duration = Duration::from_millis(700);
/// The frames without a change after which the picture has settled.
const SETTLING_FRAMES: u32 = 3;

pub struct Pacing {
    frame_began: Instant,
    last_input: Instant,
    unchanged_frames: u32,
    /// How soon the interface asked for its next frame, in ms.
    wanted_within: Arc<AtomicU64>,
}

impl Pacing {
    pub fn new() -> Self {
        let now = Instant::now();
        Self { frame_began: now, last_input: now, unchanged_frames: 0, wanted_within: Arc::default() }
    }

    /// Heeds egui's requests for a repaint.
    pub fn listen_to(&self, context: &egui::Context) {
        let wanted_within = Arc::clone(&self.wanted_within);
        context.set_request_repaint_callback(move |request| {
            wanted_within
                .fetch_min(request.delay.as_millis().try_into().unwrap_or(u64::MAX), Ordering::Relaxed);
        });
    }

    /// Returns the time since the last frame began.
    pub fn begin_frame(&mut self) -> Duration {
        let now = Instant::now();
        now - std::mem::replace(&mut self.frame_began, now)
    }

    pub fn note_input(&mut self) {
        (self.last_input, self.unchanged_frames) = (self.frame_began, 0);
    }

    /// Whether the user has done something a moment ago.
    pub fn is_alert(&self) -> bool {
        self.last_input.elapsed() < ALERT_FOR
    }

    pub fn end_frame(&mut self, changed: bool) {
        self.unchanged_frames = if changed { 0 } else { self.unchanged_frames.saturating_add(1) };
    }

    /// When the next frame is due. `input_wakes` says whether input would cut the rest short.
    pub fn next_frame(&self, input_wakes: bool) -> Instant {
        let wanted_within = Duration::from_millis(self.wanted_within.swap(u64::MAX, Ordering::Relaxed));
        let length = frame_length(self.unchanged_frames, self.is_alert(), input_wakes);
        self.frame_began + length.min(wanted_within.max(ALERT_FRAME))
    }
}

fn frame_length(unchanged_frames: u32, is_alert: bool, input_wakes: bool) -> Duration {
    if unchanged_frames == 0 {
        SHORTEST_FRAME
    } else if is_alert || unchanged_frames <= SETTLING_FRAMES || !input_wakes {
        ALERT_FRAME
    } else {
        SLEEPING_FRAME
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn where_input_cannot_end_a_rest_an_idle_window_looks_for_it_as_often_as_an_alert_one() {
        assert_eq!(frame_length(1_000, false, false), frame_length(1, true, false));
    }
}
