//! What miniquad leaves different from one system to the next, as plain functions of the system.

use egui::{MouseWheelUnit, Vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    X11,
    Windows,
    MacOs,
}

impl System {
    pub const CURRENT: Self = if cfg!(windows) {
        Self::Windows
    } else if cfg!(target_os = "macos") {
        Self::MacOs
    } else {
        Self::X11
    };

    /// What to ask miniquad for, to get a window of that many points. `density` is in pixels per point.
    pub fn window_size(self, points: [i32; 2], density: f32) -> [i32; 2] {
        match self {
            Self::X11 | Self::Windows => points.map(|length| (length as f32 * density).round() as i32),
            Self::MacOs => points,
        }
    }

    /// How far a turn of the wheel, or a swipe on a trackpad, scrolls.
    pub fn scroll(self, reported: Vec2) -> (MouseWheelUnit, Vec2) {
        match self {
            Self::X11 => (MouseWheelUnit::Line, reported),
            Self::Windows => (MouseWheelUnit::Line, reported / 120.0),
            // miniquad has already turned a wheel's lines into points there.
            Self::MacOs => (MouseWheelUnit::Point, reported),
        }
    }
}

/// Has Windows report the pointer outside the window too, as long as `is_held`.
#[cfg(windows)]
pub fn capture_pointer(is_held: bool) {
    use std::ffi::c_void;

    #[link(name = "user32")]
    unsafe extern "system" {
        safe fn GetActiveWindow() -> *mut c_void;
        safe fn SetCapture(window: *mut c_void) -> *mut c_void;
        safe fn ReleaseCapture() -> i32;
    }
    if is_held {
        SetCapture(GetActiveWindow());
    } else {
        ReleaseCapture();
    }
}

#[cfg(test)]
mod tests {
    use egui::vec2;

    use super::*;

    #[test]
    fn a_window_has_the_same_size_in_points_at_200_percent() {
        let sizes = [System::X11, System::Windows, System::MacOs].map(|it| it.window_size([800, 600], 2.0));
        assert_eq!(sizes, [[1600, 1200], [1600, 1200], [800, 600]]);
    }

    #[test]
    fn a_notch_is_a_line_and_a_trackpad_scrolls_by_points() {
        assert_eq!(System::X11.scroll(vec2(0.0, 1.0)), (MouseWheelUnit::Line, vec2(0.0, 1.0)));
        assert_eq!(System::Windows.scroll(vec2(0.0, -120.0)), (MouseWheelUnit::Line, vec2(0.0, -1.0)));
        assert_eq!(System::MacOs.scroll(vec2(2.0, 7.0)), (MouseWheelUnit::Point, vec2(2.0, 7.0)));
    }
}
