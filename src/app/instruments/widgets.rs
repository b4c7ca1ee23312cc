//! Small things that several instruments draw.

use egui::{
    Align2, Button, Color32, FontId, Painter, Pos2, Rect, Response, RichText, Shape, Ui, UiBuilder, Vec2,
    WidgetInfo, WidgetType, vec2,
};

use crate::app::theme::{Palette, SERIES};

/// How much further a tag goes to get past a handle, in points.
const FURTHER: f32 = 11.0;

/// A `Ui` that fills `rect` from the top, and draws nothing outside it.
pub fn part(ui: &mut Ui, rect: Rect) -> Ui {
    let mut part =
        ui.new_child(UiBuilder::new().max_rect(rect).layout(egui::Layout::top_down(egui::Align::Min)));
    part.shrink_clip_rect(rect.expand(2.0));
    part
}

/// `rect` cut `width` points from its left, with a gap between the two parts.
pub fn split(rect: Rect, width: f32) -> (Rect, Rect) {
    let cut = (rect.left() + width).min(rect.right());
    (rect.with_max_x(cut), rect.with_min_x((cut + 12.0).min(rect.right())))
}

/// The same, cut `height` points from its top.
pub fn split_below(rect: Rect, height: f32) -> (Rect, Rect) {
    let cut = (rect.top() + height).min(rect.bottom());
    (rect.with_max_y(cut), rect.with_min_y((cut + 6.0).min(rect.bottom())))
}

/// Whether an instrument has so upright a room, as in the side dock, that its parts go under each other.
pub fn is_upright(room: Rect) -> bool {
    room.width() < 620.0 && room.height() > 0.5 * room.width()
}

/// Says why there is nothing to show, and what to do about it.
pub fn placeholder(ui: &mut Ui, text: &str) {
    ui.add_space((0.5 * ui.available_height() - 30.0).max(0.0));
    ui.vertical_centered(|ui| ui.label(RichText::new(text).color(Palette::of(ui.ctx()).weak_text)));
}

/// Returns whether it was clicked.
pub fn icon_button(ui: &mut Ui, sign: &str, hint: &str) -> bool {
    is_clicked(ui.button(sign), hint)
}

/// The same, without a frame.
pub fn bare_button(ui: &mut Ui, sign: &str, hint: &str) -> bool {
    is_clicked(ui.add(Button::new(sign).frame(false).min_size(vec2(16.0, 0.0))), hint)
}

fn is_clicked(button: Response, hint: &str) -> bool {
    button.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, hint));
    button.on_hover_text(hint).clicked()
}

/// The colour of the curve with that number.
pub fn series(palette: &Palette, number: usize) -> Color32 {
    legible(palette, SERIES[number % SERIES.len()])
}

/// A colour made dark enough for thin lines on a light ground.
pub fn legible(palette: &Palette, colour: Color32) -> Color32 {
    if palette.dark { colour } else { colour.lerp_to_gamma(Color32::BLACK, 0.3) }
}

/// Tags that keep clear of each other, since a value with its first digits hidden is a wrong value.
#[derive(Default)]
pub struct Tags {
    plates: Vec<Rect>,
    shapes: Vec<Shape>,
}

impl Tags {
    /// Keeps the tags that follow off something else.
    pub fn avoid(&mut self, area: Rect) {
        self.plates.push(area);
    }

    /// Words on a plate of their own, set off from `point` in the direction `away`; if that place is
    /// taken, a little further on, or up or down by a few lines. With no place free they are left out.
    pub fn add(&mut self, painter: &Painter, point: Pos2, away: Vec2, text: String, colour: Color32) {
        let galley = painter.layout_no_wrap(text, FontId::proportional(11.5), colour);
        let (size, away) = (galley.size() + vec2(6.0, 2.0), away.normalized());
        let wanted = Align2::CENTER_CENTER.anchor_size(point + away * (0.5 * size + Vec2::splat(3.0)), size);
        let line = vec2(0.0, (size.y + 1.0).copysign(away.y));
        let free = [0.0, 0.5, -0.5, 1.0, -1.0, 1.5, -1.5, 2.0, -2.0]
            .into_iter()
            .flat_map(|lines| [0.0, FURTHER].map(|further| lines * line + further * away))
            .map(|shift| uncut(wanted.translate(shift), painter.clip_rect()))
            .find(|&plate| !self.plates.iter().any(|taken| taken.intersects(plate)));
        let Some(plate) = free else { return };
        self.plates.push(plate);
        self.shapes.extend([
            Shape::rect_filled(plate, 3.0, Palette::of(painter.ctx()).room.gamma_multiply(0.8)),
            Shape::galley(plate.min + vec2(3.0, 1.0), galley, colour),
        ]);
    }

    pub fn draw(self, painter: &Painter) {
        painter.extend(self.shapes);
    }
}

/// Slides a plate that the edge of `room` would cut to just inside it.
fn uncut(plate: Rect, room: Rect) -> Rect {
    if !room.intersects(plate) {
        return plate;
    }
    Rect::from_min_size(plate.min.min(room.max - plate.size()).max(room.min), plate.size())
}
