//! The canvas as a PNG file, without the panels and windows that lie over it.

use egui::epaint::ClippedShape;
use egui::layers::ShapeIdx;
use egui::{ColorImage, Painter, Rect};

/// How far a picture of the canvas has come.
#[derive(Default)]
pub enum Snapshot {
    #[default]
    Unwanted,
    Wanted,
    /// The canvas's shapes and its place, in points, which wait for the GPU.
    Noted(Vec<ClippedShape>, Rect),
    Taken(ColorImage),
}

impl Snapshot {
    /// If a picture is wanted, keeps what `painter` has drawn from `first` on.
    pub fn note(&mut self, painter: &Painter, first: ShapeIdx) {
        if matches!(self, Self::Wanted) {
            let drawn = |shapes: &mut egui::layers::GraphicLayers| {
                shapes.entry(painter.layer_id()).all_entries().skip(first.0).cloned().collect()
            };
            *self = Self::Noted(painter.ctx().graphics_mut(drawn), painter.clip_rect());
        }
    }

    /// The file's bytes, once the picture has been taken.
    pub fn take_png(&mut self) -> Option<Result<Vec<u8>, png::EncodingError>> {
        let Self::Taken(image) = self else { return None };
        let file = encode(image);
        *self = Self::Unwanted;
        Some(file)
    }
}

fn encode(image: &ColorImage) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, image.width() as u32, image.height() as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(
        &image.pixels.iter().flat_map(|pixel| [pixel.r(), pixel.g(), pixel.b()]).collect::<Vec<u8>>(),
    )?;
    writer.finish()?;
    Ok(file)
}
