//! The shipped scenes by topic, each with its picture.

use egui::{
    Align2, Context, CursorIcon, Rect, ScrollArea, Sense, Stroke, StrokeKind, TextStyle, Ui, Vec2,
    WidgetInfo, WidgetType, vec2,
};
use egui_phosphor::regular as icon;

use super::thumbnail::Thumbnail;
use crate::app::chrome::dialog::{modal, right_aligned};
use crate::app::theme::Palette;
use crate::scene::Scene;
use crate::scene::shipped::{SHIPPED, Shipped, Topic};
use crate::system::Batch;
use crate::words::tr;

const PICTURE: Vec2 = vec2(216.0, 126.0);
const CAPTION_HEIGHT: f32 = 28.0;
const GAP: f32 = 12.0;
const MOST_COLUMNS: f32 = 4.0;

/// What is known of a scene once it has been loaded.
struct Card {
    description: String,
    picture: Thumbnail,
}

#[derive(Default)]
pub struct Gallery {
    pub is_open: bool,
    /// The one topic that is shown, or `None` for all.
    topic: Option<Topic>,
    /// In the order of [`SHIPPED`]. They are made in the background, from the first time that it opens.
    cards: Vec<Option<Card>>,
    making: Option<Batch<Option<Card>>>,
}

impl Gallery {
    /// Returns the scene that was clicked.
    pub fn show(&mut self, context: &Context) -> Option<&'static Shipped> {
        if !self.is_open {
            return None;
        }
        if self.cards.len() < SHIPPED.len() {
            self.cards.extend(self.making.get_or_insert_with(make_cards).poll());
            context.request_repaint();
        }
        let room = context.screen_rect().size() - vec2(90.0, 170.0);
        let columns = ((room.x + GAP) / (PICTURE.x + GAP)).floor().clamp(1.0, MOST_COLUMNS);
        let shown = modal(context, "gallery").show(context, |ui| {
            ui.set_width(columns * (PICTURE.x + GAP) + 2.0);
            self.header(ui);
            let height = room.y.max(PICTURE.y);
            let scroll =
                ScrollArea::vertical().id_salt(self.topic.map(|topic| topic as u8)).auto_shrink(false);
            scroll.min_scrolled_height(height).max_height(height).show(ui, |ui| self.shelves(ui)).inner
        });
        self.is_open &= !shown.should_close() && shown.inner.is_none();
        shown.inner
    }

    fn header(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            ui.heading(tr!(gallery));
            right_aligned(ui, |ui| {
                self.is_open &= !ui.button(icon::X).on_hover_text(tr!(close_with_key)).clicked()
            });
        });
        ui.horizontal_wrapped(|ui| {
            ui.selectable_value(&mut self.topic, None, tr!(all_topics));
            for topic in Topic::ALL {
                ui.selectable_value(&mut self.topic, Some(topic), topic.label());
            }
        });
        ui.separator();
    }

    fn shelves(&self, ui: &mut Ui) -> Option<&'static Shipped> {
        let mut clicked = None;
        for topic in Topic::ALL.into_iter().filter(|topic| self.topic.is_none_or(|only| only == *topic)) {
            ui.add_space(6.0);
            ui.heading(topic.label());
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = Vec2::splat(GAP);
                for (place, shipped) in
                    SHIPPED.iter().enumerate().filter(|(_, shipped)| shipped.topic == topic)
                {
                    if show_card(ui, shipped, self.cards.get(place).and_then(Option::as_ref)) {
                        clicked = Some(shipped);
                    }
                }
            });
            ui.add_space(6.0);
        }
        clicked
    }
}

fn make_cards() -> Batch<Option<Card>> {
    let card = |scene: Scene| Card { picture: Thumbnail::of(&scene), description: scene.description };
    Batch::start(SHIPPED.len(), move |place| move || Some(SHIPPED[place].load().ok().map(card)))
}

/// Returns whether it was clicked.
fn show_card(ui: &mut Ui, shipped: &Shipped, card: Option<&Card>) -> bool {
    let title = &shipped.title();
    let (rect, response) = ui.allocate_exact_size(PICTURE + vec2(0.0, CAPTION_HEIGHT), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, title));
    if ui.is_rect_visible(rect) {
        let (palette, painter) = (Palette::of(ui.ctx()), ui.painter_at(rect));
        painter.rect_filled(rect, 8.0, palette.control);
        let picture = Rect::from_min_size(rect.min, PICTURE).shrink(4.0);
        painter.rect_filled(picture, 5.0, palette.room);
        if let Some(card) = card {
            card.picture.paint(&painter.with_clip_rect(picture), picture.shrink(4.0), palette);
        }
        let caption = rect.left_bottom() + vec2(9.0, -0.5 * CAPTION_HEIGHT - 2.0);
        painter.text(
            caption,
            Align2::LEFT_CENTER,
            title,
            TextStyle::Button.resolve(ui.style()),
            palette.text,
        );
        if response.hovered() || response.has_focus() {
            painter.rect_stroke(rect, 8.0, Stroke::new(2.0_f32, palette.accent), StrokeKind::Inside);
        }
    }
    let response = response.on_hover_cursor(CursorIcon::PointingHand);
    match card {
        Some(card) => {
            response.on_hover_ui(|ui| _ = ui.label(shipped.translated(&card.description))).clicked()
        }
        None => response.clicked(),
    }
}
