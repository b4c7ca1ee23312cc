//! The keys that drive the scene, in a corner of the canvas. Those that are held light up.

use egui::{Align2, FontId, Painter, StrokeKind, vec2};
use egui_phosphor::regular as icon;

use super::canvas_view::CanvasView;
use crate::lab::running::driving::bound_keys;
use crate::physics::Key;
use crate::words::tr;

/// In points.
const SIZE: f32 = 24.0;

/// What is printed on a key.
pub fn legend(key: Key) -> String {
    match key.name() {
        "Up" => icon::ARROW_UP,
        "Down" => icon::ARROW_DOWN,
        "Left" => icon::ARROW_LEFT,
        "Right" => icon::ARROW_RIGHT,
        key => return tr!(key_name, key),
    }
    .to_owned()
}

pub fn draw(painter: &Painter, canvas_view: CanvasView) {
    let (world, palette) = (canvas_view.session.world(), canvas_view.palette);
    let (bound, start) = (bound_keys(world), canvas_view.camera.viewport().left_top() + vec2(44.0, 4.0));
    let mut corner = start;
    for key in Key::all().filter(|&key| bound.contains(key)) {
        let is_held = world.held_keys().contains(key);
        let (fill, ink) =
            if is_held { (palette.accent, palette.on_accent) } else { (palette.control, palette.text) };
        let text = painter.layout_no_wrap(legend(key), FontId::proportional(13.0), ink);
        let cap = Align2::LEFT_TOP.anchor_size(corner, vec2(SIZE.max(text.size().x + 12.0), SIZE));
        painter.rect(cap, 5.0, fill, (1.0, palette.border), StrokeKind::Inside);
        painter.galley(cap.center() - 0.5 * text.size(), text, ink);
        corner.x = cap.right() + 4.0;
    }
    if corner != start {
        let (at, font) = (corner + vec2(3.0, 0.5 * SIZE), FontId::proportional(12.0));
        let hint = if canvas_view.session.is_paused() { tr!(play_then_drive) } else { tr!(hold_to_drive) };
        painter.text(at, Align2::LEFT_CENTER, hint, font, palette.weak_text);
    }
}
