//! An egui context of a picture's own, so that lines and text are sharp at any size.

use std::ops::RangeInclusive;

use egui::{Context, LayerId, Painter, Pos2, RawInput, Rect, Theme, Vec2, vec2};

use super::raster::Picture;
use crate::app::draw::Sprites;
use crate::app::draw::pictures;
use crate::app::theme;

/// The lengths that a side may have, in pixels.
pub const SIDES: RangeInclusive<u32> = 64..=4096;
/// The pixels per point between which text is both readable and cheap to rasterise.
const DENSITIES: RangeInclusive<f32> = 0.75..=6.0;

pub struct Studio {
    context: Context,
    /// In pixels.
    size: [usize; 2],
    pixels_per_point: f32,
    /// What fades with time is drawn as it is at this one, in s.
    time: f64,
}

impl Studio {
    /// For a picture of `size` pixels, into which `points` must fit.
    pub fn new(size: [u32; 2], points: Vec2, theme: Theme, time: f64) -> Self {
        let magnification = (vec2(size[0] as f32, size[1] as f32) / points).min_elem();
        let context = Context::default();
        theme::install(&context);
        context.set_theme(theme);
        context.options_mut(|options| options.preload_font_glyphs = false);
        let pixels_per_point = magnification.max(*DENSITIES.start()).min(*DENSITIES.end());
        Self { context, size: size.map(|side| side as usize), pixels_per_point, time }
    }

    /// All of the picture, in points.
    pub fn area(&self) -> Rect {
        Rect::from_min_size(
            Pos2::ZERO,
            vec2(self.size[0] as f32, self.size[1] as f32) / self.pixels_per_point,
        )
    }

    /// Calls `draw` until it has nothing to add, but at most `passes` times.
    pub fn picture(&self, passes: usize, mut draw: impl FnMut(&Painter, &mut Sprites)) -> Picture {
        let mut input =
            RawInput { screen_rect: Some(self.area()), time: Some(self.time), ..Default::default() };
        input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point =
            Some(self.pixels_per_point);
        let (mut sprites, mut shapes) = (Sprites::default(), Vec::new());
        for _ in 0..passes {
            let output = self.context.run(input.clone(), |context| {
                draw(&Painter::new(context.clone(), LayerId::background(), self.area()), &mut sprites);
            });
            shapes = output.shapes;
            if output.viewport_output.values().all(|viewport| !viewport.repaint_delay.is_zero()) {
                break;
            }
        }
        let primitives = self.context.tessellate(shapes, self.pixels_per_point);
        let glyphs = self.context.fonts(|fonts| fonts.image());
        Picture::paint(
            self.size,
            self.pixels_per_point,
            &primitives,
            &glyphs,
            &pictures::images(&self.context),
            &sprites,
        )
    }
}
