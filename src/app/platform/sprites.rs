//! Draws the canvas's sprites, a layer in one call, between the triangles that egui-macroquad paints.

use std::sync::Arc;

use egui::layers::{PaintList, ShapeIdx};
use egui::{PaintCallbackInfo, Rect, Shape, vec2};
use egui_miniquad::CallbackFn;
use macroquad::miniquad::BufferType::{IndexBuffer, VertexBuffer};
use macroquad::miniquad::{BufferId, Pipeline, ShaderSource, VertexAttribute, VertexFormat, VertexStep};

use super::gpu::{self, Gpu, Stream, Surface};
use crate::app::draw::{Layer, Sprites};

const CORNERS: [[f32; 2]; 4] = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
const TRIANGLES: [u32; 6] = [0, 1, 2, 0, 2, 3];

pub struct SpritePainter {
    pipeline: Pipeline,
    /// egui-macroquad selects its pipeline only once a frame, so this one is left behind in its place.
    mesh_pipeline: Pipeline,
    /// OpenGL 2.1 has no instancing, and gets four vertices for each sprite.
    is_instanced: bool,
    /// For each layer: the corners, the sprites and the indices.
    streams: [[Stream; 3]; 3],
}

/// A layer's sprites, on the GPU.
#[derive(Clone, Copy)]
struct Batch {
    pipeline: Pipeline,
    vertices: [BufferId; 2],
    indices: BufferId,
    index_count: usize,
    instance_count: usize,
}

impl SpritePainter {
    pub fn new(gpu: Gpu) -> Self {
        let attributes = [
            VertexAttribute::with_buffer("corner", VertexFormat::Float2, 0),
            VertexAttribute::with_buffer("centre", VertexFormat::Float2, 1),
            VertexAttribute::with_buffer("half_size", VertexFormat::Float2, 1),
            VertexAttribute::with_buffer("detail", VertexFormat::Float3, 1),
            VertexAttribute::with_buffer("colour", VertexFormat::Byte4, 1),
        ];
        let source = ShaderSource::Glsl {
            vertex: include_str!("../../../assets/shaders/sprite.vert"),
            fragment: include_str!("../../../assets/shaders/sprite.frag"),
        };
        let is_instanced = gpu.info().features.instancing;
        let step = if is_instanced { VertexStep::PerInstance } else { VertexStep::PerVertex };
        Self {
            pipeline: gpu::pipeline(gpu, source, &[VertexStep::PerVertex, step], &attributes, &[]),
            mesh_pipeline: gpu::mesh_pipeline(gpu),
            is_instanced,
            streams: Default::default(),
        }
    }

    /// `None` if the layer is empty. The batch is good until the same layer is uploaded again.
    fn upload(&mut self, gpu: Gpu, sprites: &Sprites, layer: Layer) -> Option<Batch> {
        let sprites = Some(sprites.layer(layer)).filter(|sprites| !sprites.is_empty())?;
        let [corner_stream, sprite_stream, index_stream] = &mut self.streams[layer as usize];
        let (quads, instance_count, sprite_buffer) = if self.is_instanced {
            (1, sprites.len(), sprite_stream.fill(gpu, VertexBuffer, sprites))
        } else {
            let copies: Vec<_> = sprites.iter().map(|&sprite| [sprite; CORNERS.len()]).collect();
            (sprites.len(), 1, sprite_stream.fill(gpu, VertexBuffer, &copies))
        };
        let indices: Vec<_> =
            (0..quads as u32).flat_map(|quad| TRIANGLES.map(|index| 4 * quad + index)).collect();
        Some(Batch {
            pipeline: self.pipeline,
            vertices: [corner_stream.fill(gpu, VertexBuffer, &CORNERS.repeat(quads)), sprite_buffer],
            indices: index_stream.fill(gpu, IndexBuffer, &indices),
            index_count: indices.len(),
            instance_count,
        })
    }

    /// Replaces each layer's marker among `shapes` with a callback that draws its sprites.
    pub fn attach(&mut self, gpu: Gpu, sprites: &Sprites, shapes: &mut PaintList) {
        for place in 0..shapes.next_idx().0 {
            shapes.mutate_shape(ShapeIdx(place), |clipped| {
                let Shape::Callback(marker) = &mut clipped.shape else { return };
                let layer = marker.callback.downcast_ref::<Layer>();
                match layer.and_then(|&layer| self.upload(gpu, sprites, layer)) {
                    Some(batch) => marker.callback = Arc::new(callback(batch, self.mesh_pipeline)),
                    None => clipped.shape = Shape::Noop,
                }
            });
        }
    }
}

fn callback(batch: Batch, mesh_pipeline: Pipeline) -> CallbackFn {
    CallbackFn::new(move |info, gpu| {
        let PaintCallbackInfo { clip_rect, pixels_per_point, screen_size_px: [width, height], .. } = info;
        let window = Surface { size: vec2(width as f32, height as f32), pixels_per_point };
        batch.draw(gpu, window, clip_rect);
        window.select(gpu, mesh_pipeline, Rect::EVERYTHING);
    })
}

impl Batch {
    /// `clip` is in points.
    fn draw(&self, gpu: Gpu, surface: Surface, clip: Rect) {
        surface.select(gpu, self.pipeline, clip);
        gpu.apply_bindings_from_slice(&self.vertices, self.indices, &[]);
        gpu.draw(0, self.index_count as i32, self.instance_count as i32);
    }
}
