//! What the sprites need of the GPU.

use egui::{Rect, Vec2};
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource, BufferType, BufferUsage,
    Equation, Pipeline, PipelineParams, RenderingBackend, ShaderMeta, ShaderSource, UniformBlockLayout,
    UniformDesc, UniformType, UniformsSource, VertexAttribute, VertexFormat, VertexStep,
};

pub type Gpu<'a> = &'a mut dyn RenderingBackend;

/// Lends the GPU to `work`, which must call neither macroquad nor egui-macroquad: they borrow it too.
pub fn with_gpu<R>(work: impl FnOnce(Gpu) -> R) -> R {
    // SAFETY: this is the window's thread, and the borrow cannot outlive `work`.
    work(unsafe { macroquad::window::get_internal_gl() }.quad_context)
}

/// The window, as it is drawn on.
#[derive(Clone, Copy)]
pub struct Surface {
    /// In pixels.
    pub size: Vec2,
    pub pixels_per_point: f32,
}

impl Surface {
    /// Makes `pipeline` the one that draws, within `clip`, which is in points.
    pub fn select(self, gpu: Gpu, pipeline: Pipeline, clip: Rect) {
        let points = self.size / self.pixels_per_point;
        gpu.apply_pipeline(&pipeline);
        gpu.apply_uniforms(UniformsSource::table(&[points.x, points.y, self.pixels_per_point]));
        let min = (clip.min.to_vec2() * self.pixels_per_point).clamp(Vec2::ZERO, self.size).round();
        let max = (clip.max.to_vec2() * self.pixels_per_point).min(self.size).max(min).round();
        let size = max - min;
        gpu.apply_scissor_rect(min.x as i32, (self.size.y - max.y) as i32, size.x as i32, size.y as i32);
    }
}

/// A pipeline for egui's triangles, which takes the same buffers as egui-macroquad's.
pub fn mesh_pipeline(gpu: Gpu) -> Pipeline {
    let attributes = [
        VertexAttribute::new("position", VertexFormat::Float2),
        VertexAttribute::new("texel", VertexFormat::Float2),
        VertexAttribute::new("colour", VertexFormat::Byte4),
    ];
    let source = ShaderSource::Glsl {
        vertex: include_str!("../../../assets/shaders/mesh.vert"),
        fragment: include_str!("../../../assets/shaders/mesh.frag"),
    };
    pipeline(gpu, source, &[VertexStep::PerVertex], &attributes, &["image"])
}

/// A pipeline that blends premultiplied colours. `steps` says how each of its buffers is read.
pub fn pipeline(
    gpu: Gpu,
    source: ShaderSource,
    steps: &[VertexStep],
    attributes: &[VertexAttribute],
    images: &[&str],
) -> Pipeline {
    let uniforms = UniformBlockLayout { uniforms: vec![UniformDesc::new("screen", UniformType::Float3)] };
    let meta = ShaderMeta { uniforms, images: images.iter().map(|&name| name.to_owned()).collect() };
    let shader = gpu.new_shader(source, meta).expect("the shaders are plain GLSL ES 1.00");
    let layouts: Vec<_> =
        steps.iter().map(|&step_func| BufferLayout { step_func, ..Default::default() }).collect();
    let over =
        BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha));
    gpu.new_pipeline(
        &layouts,
        attributes,
        shader,
        PipelineParams { color_blend: Some(over), ..Default::default() },
    )
}

/// A buffer that is filled anew for each draw, and grows to fit.
#[derive(Default)]
pub struct Stream(Option<BufferId>);

impl Stream {
    pub fn fill<T>(&mut self, gpu: Gpu, kind: BufferType, items: &[T]) -> BufferId {
        let roomy = self.0.filter(|&buffer| gpu.buffer_size(buffer) >= size_of_val(items));
        let buffer = roomy.unwrap_or_else(|| {
            let room = BufferSource::empty::<T>(items.len().next_power_of_two());
            let larger = gpu.new_buffer(kind, BufferUsage::Stream, room);
            self.0.replace(larger).into_iter().for_each(|old| gpu.delete_buffer(old));
            larger
        });
        gpu.buffer_update(buffer, BufferSource::slice(items));
        buffer
    }
}
