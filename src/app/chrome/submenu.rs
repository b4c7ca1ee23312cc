//! A menu within a menu.

use egui::{CollapsingHeader, ScrollArea, Ui};

/// The room that a submenu needs at the right of its menu, in points.
const WIDTH: f32 = 200.0;
/// The most that an unfolded one takes of the window's height.
const MOST_UNFOLDED: f32 = 0.4;

/// It comes out at the right. With no room there, egui would lay it over its menu, where a tap hits the wrong
/// one of the two: so it unfolds in place.
pub fn show(ui: &mut Ui, title: impl Into<String>, contents: impl FnOnce(&mut Ui)) {
    let (screen, title) = (ui.ctx().screen_rect(), title.into());
    if screen.right() - ui.max_rect().right() >= WIDTH {
        ui.menu_button(title, contents);
    } else {
        let height = MOST_UNFOLDED * screen.height();
        let scroll = ScrollArea::vertical().min_scrolled_height(height).max_height(height);
        CollapsingHeader::new(title).show(ui, |ui| scroll.show(ui, contents));
    }
}
