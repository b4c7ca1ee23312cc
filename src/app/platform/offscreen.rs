//! Draws a picture for export. egui-macroquad paints only the window, and a picture may be larger.

use egui::epaint::Primitive;
use egui::{ClippedPrimitive, vec2};
use macroquad::miniquad::{BufferSource, BufferType, BufferUsage, PassAction, TextureParams};

use super::gpu::{Gpu, Surface};
use super::sprites::SpritePainter;
use crate::app::draw::Layer;
use crate::app::snapshot::Drawing;

/// Red, green and blue of each pixel, row by row from the top.
pub fn render(gpu: Gpu, sprite_painter: &mut SpritePainter, drawing: &Drawing) -> Vec<u8> {
    let [width, height] = drawing.size;
    let surface =
        Surface { size: vec2(width as f32, height as f32), pixels_per_point: drawing.pixels_per_point };
    let glyphs: Vec<u8> = drawing.glyphs.srgba_pixels(None).flat_map(|pixel| pixel.to_array()).collect();
    let glyphs =
        gpu.new_texture_from_rgba8(drawing.glyphs.width() as u16, drawing.glyphs.height() as u16, &glyphs);
    let target = gpu.new_render_texture(TextureParams { width, height, ..Default::default() });
    let pass = gpu.new_render_pass(target, None);

    gpu.begin_pass(Some(pass), PassAction::clear_color(0.0, 0.0, 0.0, 1.0));
    for ClippedPrimitive { clip_rect, primitive } in &drawing.primitives {
        match primitive {
            Primitive::Mesh(mesh) => {
                let mut buffer = |kind, data| gpu.new_buffer(kind, BufferUsage::Immutable, data);
                let vertices = buffer(BufferType::VertexBuffer, BufferSource::slice(&mesh.vertices));
                let indices = buffer(BufferType::IndexBuffer, BufferSource::slice(&mesh.indices));
                surface.select(gpu, sprite_painter.mesh_pipeline, *clip_rect);
                gpu.apply_bindings_from_slice(&[vertices], indices, &[glyphs]);
                gpu.draw(0, mesh.indices.len() as i32, 1);
                gpu.delete_buffer(vertices);
                gpu.delete_buffer(indices);
            }
            Primitive::Callback(marker) => {
                if let Some(&layer) = marker.callback.downcast_ref::<Layer>()
                    && let Some(batch) = sprite_painter.upload(gpu, &drawing.sprites, layer)
                {
                    batch.draw(gpu, surface, *clip_rect);
                }
            }
        }
    }
    gpu.end_render_pass();

    let mut pixels = vec![0; 4 * width as usize * height as usize];
    gpu.texture_read_pixels(target, &mut pixels);
    // This forgets which textures are bound, since OpenGL will give their names to new ones.
    gpu.commit_frame();
    gpu.delete_render_pass(pass);
    gpu.delete_texture(glyphs);
    let rows = pixels.chunks(4 * width as usize).rev();
    rows.flat_map(|row| row.chunks(4)).flat_map(|pixel| &pixel[..3]).copied().collect()
}
