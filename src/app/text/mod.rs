//! Text in any script, wherever it is drawn.
//!
//! egui lays letters out one by one from left to right, in the fonts that it was given. So at the end of
//! each pass, what it has drawn is gone over: rows that read from the right are set again, and fonts are
//! found for letters that have none.

mod fallback;
mod right_to_left;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::sync::Arc;

use egui::epaint::{ClippedShape, TextShape};
use egui::text::Fonts;
use egui::{Context, LayerId, Shape};

pub fn install(context: &Context) {
    context.on_end_pass("text in any script", Arc::new(finish_pass));
}

fn finish_pass(context: &Context) {
    let (fonts, mut missing) = (context.fonts(Fonts::clone), BTreeSet::new());
    let (order, transforms) =
        context.memory(|memory| (memory.layer_ids().collect::<Vec<_>>(), memory.to_global.clone()));
    context.graphics_mut(|layers| {
        // Nothing else reaches every layer. The shapes go back into one, in their order.
        let (shapes, all) = (layers.drain(&order, &transforms), layers.entry(LayerId::debug()));
        for ClippedShape { clip_rect, mut shape } in shapes {
            finish_shape(&mut shape, &fonts, &mut missing);
            all.add(clip_rect, shape);
        }
    });
    fallback::add_fonts_for(context, missing);
}

/// Adds the letters that it has no font for to `missing`.
fn finish_shape(shape: &mut Shape, fonts: &Fonts, missing: &mut BTreeSet<char>) {
    match shape {
        Shape::Vec(shapes) => shapes.iter_mut().for_each(|shape| finish_shape(shape, fonts, missing)),
        Shape::Text(TextShape { galley, .. }) if !galley.text().is_ascii() => {
            let glyphs = galley.rows.iter().flat_map(|row| &row.glyphs).filter(|glyph| !glyph.chr.is_ascii());
            for glyph in glyphs {
                let font = &galley.job.sections[glyph.section_index as usize].format.font_id;
                missing.extend((!fonts.has_glyph(font, glyph.chr)).then_some(glyph.chr));
            }
            if let Some(arranged) = right_to_left::arrange(galley, fonts) {
                *galley = Arc::new(arranged);
            }
        }
        _ => {}
    }
}
