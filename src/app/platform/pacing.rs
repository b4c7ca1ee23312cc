//! How long the loop sleeps between frames.
//!
//! The loop cannot block on input, because files are watched while it is idle, and it cannot count on
//! the display to hold it back, because not every driver waits for the refresh.

use std::time::{Duration, Instant};

/// No display that is worth drawing for refreshes faster than this.
const SHORTEST_FRAME: Duration = Duration::from_micros(6_000);
/// The rest between two looks for input when nothing has changed for a moment.
const ALERT_REST: Duration = Duration::from_millis(12);
/// How long after the last input the loop stays alert.
const ALERT_FOR: Duration = Duration::from_millis(1_500);
/// An idle loop rests this many times as long as its frames take...
const IDLE_RATIO: u32 = 50;
/// ...but never so long that the first key after a break feels lost.
const LONGEST_REST: Duration = Duration::from_millis(300);

pub struct Pacing {
    frame_began: Instant,
    last_input: Instant,
    changed: bool,
}

impl Pacing {
    pub fn new() -> Self {
        Self { frame_began: Instant::now(), last_input: Instant::now(), changed: true }
    }

    /// Returns the time since the last frame began.
    pub fn begin_frame(&mut self) -> Duration {
        let now = Instant::now();
        now - std::mem::replace(&mut self.frame_began, now)
    }

    pub fn note_input(&mut self) {
        self.last_input = self.frame_began;
    }

    /// Whether the user has done something a moment ago.
    pub fn is_alert(&self) -> bool {
        self.last_input.elapsed() < ALERT_FOR
    }

    pub fn end_frame(&mut self, changed: bool) {
        self.changed = changed;
    }

    pub fn rest(&self) {
        std::thread::sleep(rest(self.changed, self.is_alert(), self.frame_began.elapsed()));
    }
}

fn rest(changed: bool, is_alert: bool, frame_cost: Duration) -> Duration {
    if changed {
        SHORTEST_FRAME.saturating_sub(frame_cost)
    } else if is_alert {
        ALERT_REST.saturating_sub(frame_cost)
    } else {
        (frame_cost * IDLE_RATIO).clamp(4 * ALERT_REST, LONGEST_REST)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_idle_loop_works_a_fiftieth_of_the_time() {
        assert_eq!(rest(false, false, Duration::from_millis(2)), Duration::from_millis(100));
    }

    #[test]
    fn a_slow_frame_of_a_moving_scene_is_followed_by_no_rest() {
        assert_eq!(rest(true, false, Duration::from_millis(30)), Duration::ZERO);
    }
}
