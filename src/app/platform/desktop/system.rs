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

#[cfg(windows)]
#[link(name = "user32")]
unsafe extern "system" {
    safe fn GetActiveWindow() -> isize;
    safe fn GetSystemMetrics(index: i32) -> i32;
    fn PostMessageW(window: isize, message: u32, first: usize, second: isize) -> i32;
    safe fn SetCapture(window: isize) -> isize;
    safe fn ReleaseCapture() -> i32;
}

/// Has Windows report the pointer outside the window too, as long as `is_held`.
#[cfg(windows)]
pub fn capture_pointer(is_held: bool) {
    if is_held {
        SetCapture(GetActiveWindow());
    } else {
        ReleaseCapture();
    }
}

/// On a small laptop, Windows would leave a window of that many pixels partly off the screen.
#[cfg(windows)]
pub fn maximise_unless_it_fits(size: [i32; 2]) {
    const SM_FULLSCREEN: [i32; 2] = [16, 17];
    const WM_SYSCOMMAND: u32 = 0x0112;
    const SC_MAXIMIZE: usize = 0xf030;
    if size.into_iter().zip(SM_FULLSCREEN).any(|(side, room)| side > GetSystemMetrics(room)) {
        // SAFETY: this message carries no pointer. It is posted, as miniquad can take no event within a frame.
        unsafe { PostMessageW(GetActiveWindow(), WM_SYSCOMMAND, SC_MAXIMIZE, 0) };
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
