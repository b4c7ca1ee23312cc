//! How large the interface is drawn. `density` is the screen's pixels per point at the normal scale.

use egui::{Context, Vec2, vec2};

/// What the layout needs, in points.
pub const LEAST_ROOM: Vec2 = vec2(720.0, 480.0);

/// A narrower window, in points, is laid out as for a phone.
const NARROW_BELOW: f32 = 600.0;

/// A lower one has no room for an instrument under the canvas and all else.
const LOW_BELOW: f32 = 640.0;

pub fn is_low(context: &Context) -> bool {
    context.screen_rect().height() < LOW_BELOW
}

pub fn is_narrow(context: &Context) -> bool {
    context.screen_rect().width() < NARROW_BELOW
}

/// Switches to the scale that the user prefers, as far as it fits.
pub fn follow(context: &Context, preferred: f32, density: f32) {
    context.set_pixels_per_point(density * preferred.min(largest(context, density)));
}

/// The largest scale that leaves room for the scene, and for the menu that sets the scale back.
pub fn largest(context: &Context, density: f32) -> f32 {
    let window = (context.screen_rect().size() * context.pixels_per_point() / density).round();
    fitting(window, LEAST_ROOM).max(1.0)
}

/// The scale at which `window` has just that much `room`. Both are in points.
pub fn fitting(window: Vec2, room: Vec2) -> f32 {
    // In steps of 5%, since each new scale has the fonts drawn anew.
    (20.0 * window / room).min_elem().floor() / 20.0
}
