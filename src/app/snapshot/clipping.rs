//! A part of the window, such as a plot, as a sharp picture.
//!
//! It is made from the shapes that this pass has painted there, so it shows whatever the user has zoomed to
//! or fitted. Only the text is laid out again.

use egui::epaint::{ClippedShape, TextShape};
use egui::{Context, LayerId, Painter, Rect, Shape, Vec2, vec2};
use egui_phosphor::regular as icon;

use super::raster::Picture;
use super::studio::Studio;

/// The picture fits this many pixels: a slide.
const SLIDE: Vec2 = vec2(1920.0, 1080.0);
/// In points.
const MARGIN: f32 = 12.0;

/// Of what the panels have painted within `area`.
pub fn clip(window: &Context, area: Rect) -> Picture {
    let is_within = |clipped: &&ClippedShape| {
        clipped.shape.visual_bounding_rect().intersect(clipped.clip_rect).intersects(area)
    };
    let shapes: Vec<ClippedShape> = window.graphics(|layers| {
        let painted = layers.get(LayerId::background()).into_iter().flat_map(|list| list.all_entries());
        painted.filter(is_within).cloned().collect()
    });
    let page = area.expand(MARGIN);
    let pixels = (page.size() * (SLIDE / page.size()).min_elem().min(4.0)).round();
    let studio = Studio::new([pixels.x as u32, pixels.y as u32], page.size(), window.theme(), 0.0);
    let shift = -page.min.to_vec2();
    studio.picture(1, |painter, _| {
        painter.rect_filled(studio.area().expand(1.0), 0.0, painter.ctx().style().visuals.panel_fill);
        for ClippedShape { clip_rect, shape } in &shapes {
            let mut shape = laid_out_again(shape.clone(), painter);
            shape.translate(shift);
            painter.with_clip_rect(clip_rect.intersect(area).translate(shift)).add(shape);
        }
    })
}

fn laid_out_again(shape: Shape, painter: &Painter) -> Shape {
    match shape {
        Shape::Vec(shapes) => {
            shapes.into_iter().map(|shape| laid_out_again(shape, painter)).collect::<Vec<_>>().into()
        }
        // A legend's buttons.
        Shape::Text(text) if text.galley.text() == icon::X => Shape::Noop,
        Shape::Text(text) => {
            TextShape { galley: painter.layout_job((*text.galley.job).clone()), ..text }.into()
        }
        shape => shape,
    }
}
