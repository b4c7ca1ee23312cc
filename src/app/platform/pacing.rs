//! How long the loop sleeps between frames.
//!
//! The loop cannot block on input, because files are watched while it is idle, and it cannot count on
//! the display to hold it back, because not every driver waits for the refresh.

use std::time::{Duration, Instant};

use super::wake::EventQueue;

/// No display that is worth drawing for refreshes faster than this.
const SHORTEST_FRAME: Duration = Duration::from_millis(6);
/// From one frame to the next when nothing changes: just after some input, and later.
const ALERT_FRAME: Duration = Duration::from_millis(16);
const IDLE_FRAME: Duration = Duration::from_millis(60);
/// The same when idle, where input cuts the rest short.
const SLEEPING_FRAME: Duration = Duration::from_millis(500);
/// How long after the last input the loop stays alert, for tooltips and for what takes two frames.
const ALERT_FOR: Duration = Duration::from_millis(700);
/// The frames without a change after which the picture has settled.
const SETTLING_FRAMES: u32 = 3;

pub struct Pacing {
    frame_began: Instant,
    last_input: Instant,
    unchanged_frames: u32,
    /// How soon the interface asked for its next frame.
    wanted_within: Duration,
    queue: Option<EventQueue>,
}

impl Pacing {
    pub fn new() -> Self {
        let now = Instant::now();
        Self {
            frame_began: now,
            last_input: now,
            unchanged_frames: 0,
            wanted_within: Duration::ZERO,
            queue: EventQueue::of_window(),
        }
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

    pub fn want_frame_within(&mut self, delay: Duration) {
        self.wanted_within = delay.max(ALERT_FRAME);
    }

    pub fn end_frame(&mut self, changed: bool) {
        self.unchanged_frames = if changed { 0 } else { self.unchanged_frames.saturating_add(1) };
    }

    /// Sleeps until the next frame is due.
    pub fn rest(&self) {
        let length = frame_length(self.unchanged_frames, self.is_alert(), self.queue.is_some());
        let due = self.frame_began + length.min(self.wanted_within);
        while let Some(left) = due.checked_duration_since(Instant::now()) {
            std::thread::sleep(left.min(ALERT_FRAME));
            if self.queue.as_ref().is_some_and(EventQueue::has_input) {
                break;
            }
        }
    }
}

fn frame_length(unchanged_frames: u32, is_alert: bool, input_wakes: bool) -> Duration {
    if unchanged_frames == 0 {
        SHORTEST_FRAME
    } else if is_alert || unchanged_frames <= SETTLING_FRAMES {
        ALERT_FRAME
    } else if input_wakes {
        SLEEPING_FRAME
    } else {
        IDLE_FRAME
    }
}
