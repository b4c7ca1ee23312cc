//! Notices when a frame equals the last, and then shows a copy of the screen. Without a GPU, that costs
//! far less than drawing it again, and macroquad clears the window for every frame.

use egui::epaint::ClippedShape;
use egui::layers::GraphicLayers;
use egui::{Color32, Context, LayerId, Rect, TextureId, pos2};
use macroquad::miniquad::{self, FilterMode, RawId, TextureParams, window};
use macroquad::texture::Texture2D;

use super::gpu::with_gpu;
use crate::app::draw::Sprites;

/// All that decides the pixels of a frame.
struct Frame {
    shapes: Vec<ClippedShape>,
    sprites: Sprites,
    /// In pixels and in points.
    size: ((f32, f32), Rect),
}

#[derive(Default)]
pub struct FrameCache {
    last: Option<Frame>,
    /// The screen, once `last` has been drawn twice.
    copy: Option<miniquad::TextureId>,
}

impl FrameCache {
    pub fn forget(&mut self) {
        self.last = None;
        self.copy.take().into_iter().for_each(|copy| with_gpu(|gpu| gpu.delete_texture(copy)));
    }

    /// Takes note of this frame, and returns whether it differs from the last.
    pub fn has_changed(&mut self, context: &Context, shapes: Vec<ClippedShape>, sprites: &Sprites) -> bool {
        let size = (window::screen_size(), context.screen_rect());
        let is_same = |last: &Frame| last.size == size && last.shapes == shapes && last.sprites == *sprites;
        let has_changed = !self.last.as_ref().is_some_and(is_same);
        if has_changed {
            self.forget();
            self.last = Some(Frame { shapes, sprites: sprites.clone(), size });
        }
        has_changed
    }

    /// Puts the copy in the place of all that this pass has drawn, and returns whether there was one.
    pub fn show_copy(&self, context: &Context) -> bool {
        let Some(texture) = self.copy else { return false };
        // SAFETY: the name is only handed back to miniquad, within this frame.
        #[allow(irrefutable_let_patterns, reason = "Apple's systems also have Metal")]
        let RawId::OpenGl(name) = with_gpu(|gpu| unsafe { gpu.texture_raw_id(texture) }) else {
            return false;
        };
        context.graphics_mut(|layers| *layers = GraphicLayers::default());
        let upside_down = Rect::from_min_max(pos2(0.0, 1.0), pos2(1.0, 0.0));
        let mut mesh = egui::Mesh::with_texture(TextureId::User(name.into()));
        let screen =
            Rect::from_min_max(pos2(0.0, 0.0), window::screen_size().into()) / context.pixels_per_point();
        mesh.add_rect_with_uv(screen, upside_down, Color32::WHITE);
        context.layer_painter(LayerId::background()).add(mesh);
        true
    }

    /// Call once a frame that has not changed is painted.
    pub fn copy_screen(&mut self) {
        let (width, height) = window::screen_size();
        if self.copy.is_none() && width.min(height) >= 1.0 {
            let parameters = TextureParams {
                width: width as u32,
                height: height as u32,
                min_filter: FilterMode::Nearest,
                mag_filter: FilterMode::Nearest,
                ..Default::default()
            };
            let copy = *self.copy.insert(with_gpu(|gpu| gpu.new_render_texture(parameters)));
            Texture2D::from_miniquad_texture(copy).grab_screen();
            // `grab_screen` binds a texture behind miniquad's back.
            with_gpu(|gpu| gpu.commit_frame());
        }
    }
}
