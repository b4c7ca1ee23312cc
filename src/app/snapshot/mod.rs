//! A picture of the scene as a PNG file, at a size of the user's choice.
//!
//! The scene is drawn anew in an egui context of its own, so lines and text are sharp at any size.

mod size;

use std::ops::RangeInclusive;

use egui::{ClippedPrimitive, Context, FontImage, LayerId, Painter, Pos2, RawInput, Rect, vec2};

use self::size::{Reply, Size};
use super::camera::Camera;
use super::draw::Sprites;
use super::theme;

/// The pixels per point between which text is both readable and cheap to rasterise.
const DENSITIES: RangeInclusive<f32> = 0.75..=6.0;

/// All that the GPU needs to make a picture.
pub struct Drawing {
    /// In pixels.
    pub size: [u32; 2],
    pub pixels_per_point: f32,
    pub primitives: Vec<ClippedPrimitive>,
    pub glyphs: FontImage,
    pub sprites: Sprites,
}

#[derive(Default)]
enum Stage {
    #[default]
    Unwanted,
    AskingForSize,
    Drawn(Drawing),
    Rendered {
        size: [u32; 2],
        rgb: Vec<u8>,
    },
}

#[derive(Default)]
pub struct Snapshot {
    stage: Stage,
    /// The last choice, which is offered again.
    size: Size,
}

impl Snapshot {
    pub fn ask(&mut self) {
        self.stage = Stage::AskingForSize;
    }

    pub fn is_asking(&self) -> bool {
        matches!(self.stage, Stage::AskingForSize)
    }

    pub fn cancel(&mut self) {
        self.stage = Stage::Unwanted;
    }

    /// Shows the question, if it is open. Once it is answered, `draw` draws what `camera` sees.
    pub fn show(
        &mut self,
        window: &Context,
        camera: Camera,
        draw: impl FnMut(&Painter, &Camera, &mut Sprites),
    ) {
        if !self.is_asking() {
            return;
        }
        match self.size.ask(window, camera.viewport().size() * window.pixels_per_point()) {
            Some(Reply::Pixels(size)) => self.stage = Stage::Drawn(Drawing::new(window, camera, size, draw)),
            Some(Reply::Cancel) => self.cancel(),
            None => {}
        }
    }

    /// If a drawing waits, has `gpu` turn it into rows of red, green and blue.
    pub fn render(&mut self, gpu: impl FnOnce(&Drawing) -> Vec<u8>) {
        if let Stage::Drawn(drawing) = &self.stage {
            self.stage = Stage::Rendered { size: drawing.size, rgb: gpu(drawing) };
        }
    }

    /// The file's bytes, once the picture has been rendered.
    pub fn take_png(&mut self) -> Option<Result<Vec<u8>, png::EncodingError>> {
        let Stage::Rendered { size, rgb } = &self.stage else { return None };
        let file = encode(*size, rgb);
        self.cancel();
        Some(file)
    }
}

impl Drawing {
    /// All that `camera` sees is in it, and more at two sides if the proportions differ.
    fn new(
        window: &Context,
        mut camera: Camera,
        size: [u32; 2],
        mut draw: impl FnMut(&Painter, &Camera, &mut Sprites),
    ) -> Self {
        let (pixels, visible) = (vec2(size[0] as f32, size[1] as f32), camera.visible());
        let magnification = (pixels / camera.viewport().size()).min_elem();
        let pixels_per_point = magnification.max(*DENSITIES.start()).min(*DENSITIES.end());
        let area = Rect::from_min_size(Pos2::ZERO, pixels / pixels_per_point);
        camera.set_viewport(area);
        camera.fit(visible, 0.0);

        let context = Context::default();
        theme::install(&context);
        context.set_theme(window.theme());
        context.options_mut(|options| options.preload_font_glyphs = false);
        let time = Some(window.input(|input| input.time));
        let mut input = RawInput { screen_rect: Some(area), time, ..Default::default() };
        input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point =
            Some(pixels_per_point);
        let mut sprites = Sprites::default();
        let output = context.run(input, |context| {
            draw(&Painter::new(context.clone(), LayerId::background(), area), &camera, &mut sprites);
        });
        let primitives = context.tessellate(output.shapes, pixels_per_point);
        Self { size, pixels_per_point, primitives, glyphs: context.fonts(|fonts| fonts.image()), sprites }
    }
}

fn encode([width, height]: [u32; 2], rgb: &[u8]) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(rgb)?;
    writer.finish()?;
    Ok(file)
}
