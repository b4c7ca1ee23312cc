//! Draws egui's triangles and the canvas's sprites on the GPU.

use std::collections::HashMap;

use egui::epaint::{ImageDelta, Primitive};
use egui::{ClippedPrimitive, Color32, ColorImage, ImageData, Mesh, Pos2, Rect, TexturesDelta, pos2};
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource, BufferType, BufferUsage,
    Equation, FilterMode, PassAction, Pipeline, PipelineParams, RenderingBackend, ShaderMeta, ShaderSource,
    TextureId, TextureParams, UniformBlockLayout, UniformDesc, UniformType, UniformsSource, VertexAttribute,
    VertexFormat, VertexStep, window,
};
use macroquad::texture::Texture2D;

use crate::app::draw::{Layer, Sprite, Sprites};

type Gpu<'a> = &'a mut dyn RenderingBackend;

const REMEMBERED: egui::TextureId = egui::TextureId::User(0);

pub struct Painter {
    mesh_pipeline: Pipeline,
    vertices: Stream,
    indices: Stream,
    sprite_pipeline: Pipeline,
    quad_corners: BufferId,
    quad_indices: BufferId,
    sprites: Stream,
    textures: HashMap<egui::TextureId, TextureId>,
}

impl Painter {
    pub fn new(gpu: Gpu) -> Self {
        let mesh_attributes = [
            VertexAttribute::new("position", VertexFormat::Float2),
            VertexAttribute::new("texel", VertexFormat::Float2),
            VertexAttribute::new("colour", VertexFormat::Byte4),
        ];
        let mesh_source = ShaderSource::Glsl {
            vertex: include_str!("../../../assets/shaders/mesh.vert"),
            fragment: include_str!("../../../assets/shaders/mesh.frag"),
        };
        let sprite_attributes = [
            VertexAttribute::with_buffer("corner", VertexFormat::Float2, 0),
            VertexAttribute::with_buffer("centre", VertexFormat::Float2, 1),
            VertexAttribute::with_buffer("half_size", VertexFormat::Float2, 1),
            VertexAttribute::with_buffer("detail", VertexFormat::Float3, 1),
            VertexAttribute::with_buffer("colour", VertexFormat::Byte4, 1),
        ];
        let sprite_source = ShaderSource::Glsl {
            vertex: include_str!("../../../assets/shaders/sprite.vert"),
            fragment: include_str!("../../../assets/shaders/sprite.frag"),
        };
        let corners: [[f32; 2]; 4] = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
        let mut constant = |kind, data| gpu.new_buffer(kind, BufferUsage::Immutable, data);
        Self {
            quad_corners: constant(BufferType::VertexBuffer, BufferSource::slice(&corners)),
            quad_indices: constant(BufferType::IndexBuffer, BufferSource::slice(&[0_u16, 1, 2, 0, 2, 3])),
            mesh_pipeline: pipeline(gpu, mesh_source, &mesh_attributes, &["image"]),
            sprite_pipeline: pipeline(gpu, sprite_source, &sprite_attributes, &[]),
            vertices: Stream::new(BufferType::VertexBuffer),
            indices: Stream::new(BufferType::IndexBuffer),
            sprites: Stream::new(BufferType::VertexBuffer),
            textures: HashMap::new(),
        }
    }

    pub fn set_textures(&mut self, gpu: Gpu, textures: &TexturesDelta) {
        textures.set.iter().for_each(|(id, change)| self.set_texture(gpu, *id, change));
    }

    fn set_texture(&mut self, gpu: Gpu, id: egui::TextureId, change: &ImageDelta) {
        let bytes: Vec<u8> = match &change.image {
            ImageData::Color(image) => image.pixels.iter().flat_map(Color32::to_array).collect(),
            ImageData::Font(image) => {
                image.srgba_pixels(Some(0.75)).flat_map(|pixel| pixel.to_array()).collect()
            }
        };
        let [width, height] = change.image.size();
        if let (Some([x, y]), Some(&texture)) = (change.pos, self.textures.get(&id)) {
            gpu.texture_update_part(texture, x as i32, y as i32, width as i32, height as i32, &bytes);
            return;
        }
        let parameters = TextureParams { width: width as u32, height: height as u32, ..Default::default() };
        if let Some(old) = self.textures.insert(id, gpu.new_texture_from_data_and_format(&bytes, parameters))
        {
            gpu.delete_texture(old);
        }
    }

    pub fn free_textures(&mut self, gpu: Gpu, textures: &TexturesDelta) {
        textures
            .free
            .iter()
            .filter_map(|id| self.textures.remove(id))
            .for_each(|old| gpu.delete_texture(old));
    }

    pub fn paint(
        &mut self,
        gpu: Gpu,
        primitives: &[ClippedPrimitive],
        sprites: &Sprites,
        pixels_per_point: f32,
    ) {
        let (width, height) = window::screen_size();
        let screen = [width / pixels_per_point, height / pixels_per_point, pixels_per_point];
        gpu.begin_default_pass(PassAction::Nothing);
        for ClippedPrimitive { clip_rect, primitive } in primitives {
            let is_mesh = matches!(primitive, Primitive::Mesh(_));
            gpu.apply_pipeline(if is_mesh { &self.mesh_pipeline } else { &self.sprite_pipeline });
            gpu.apply_uniforms(UniformsSource::table(&screen));
            let [left, top, right, bottom] =
                whole_pixels(*clip_rect * pixels_per_point).map(|edge| edge as i32);
            gpu.apply_scissor_rect(left, height as i32 - bottom, right - left, bottom - top);
            match primitive {
                Primitive::Mesh(mesh) => self.paint_mesh(gpu, mesh),
                Primitive::Callback(marker) => {
                    if let Some(&layer) = marker.callback.downcast_ref::<Layer>() {
                        self.paint_sprites(gpu, sprites.layer(layer));
                    }
                }
            }
        }
        gpu.apply_scissor_rect(0, 0, width as i32, height as i32);
        gpu.end_render_pass();
    }

    fn paint_mesh(&mut self, gpu: Gpu, mesh: &Mesh) {
        let Some(&texture) = self.textures.get(&mesh.texture_id) else { return };
        let (vertices, indices) =
            (self.vertices.fill(gpu, &mesh.vertices), self.indices.fill(gpu, &mesh.indices));
        gpu.apply_bindings_from_slice(&[vertices], indices, &[texture]);
        gpu.draw(0, mesh.indices.len() as i32, 1);
    }

    fn paint_sprites(&mut self, gpu: Gpu, sprites: &[Sprite]) {
        if !sprites.is_empty() {
            let instances = self.sprites.fill(gpu, sprites);
            gpu.apply_bindings_from_slice(&[self.quad_corners, instances], self.quad_indices, &[]);
            gpu.draw(0, 6, sprites.len() as i32);
        }
    }

    /// Keeps a copy of the screen. Showing it again costs far less than drawing it again.
    pub fn remember_screen(&mut self, gpu: Gpu) {
        let (width, height) = window::screen_size();
        let parameters = TextureParams {
            width: width as u32,
            height: height as u32,
            min_filter: FilterMode::Nearest,
            mag_filter: FilterMode::Nearest,
            ..Default::default()
        };
        let texture = gpu.new_render_texture(parameters);
        Texture2D::from_miniquad_texture(texture).grab_screen();
        self.textures.insert(REMEMBERED, texture);
    }

    pub fn forget_screen(&mut self, gpu: Gpu) {
        self.textures.remove(&REMEMBERED).into_iter().for_each(|old| gpu.delete_texture(old));
    }

    /// Shows the remembered screen, and returns whether there was one.
    pub fn repeat_screen(&mut self, gpu: Gpu) -> bool {
        if !self.textures.contains_key(&REMEMBERED) {
            return false;
        }
        let screen = Rect::from_min_max(Pos2::ZERO, window::screen_size().into());
        let mut mesh = Mesh::with_texture(REMEMBERED);
        mesh.add_rect_with_uv(screen, Rect::from_min_max(pos2(0.0, 1.0), pos2(1.0, 0.0)), Color32::WHITE);
        let copy = ClippedPrimitive { clip_rect: screen, primitive: Primitive::Mesh(mesh) };
        self.paint(gpu, &[copy], &Sprites::default(), 1.0);
        true
    }
}

/// The pixels that have been drawn in `area`, which is in pixels too.
pub fn read_screen(area: Rect) -> ColorImage {
    let screen = macroquad::texture::get_screen_data();
    let [left, top, right, bottom] = whole_pixels(area);
    let (right, bottom) = (right.min(screen.width()), bottom.min(screen.height()));
    let rows = screen.get_image_data().chunks(screen.width().max(1)).rev().take(bottom).skip(top);
    let pixels =
        rows.flat_map(|row| &row[left.min(right)..right]).map(|&[r, g, b, _]| Color32::from_rgb(r, g, b));
    ColorImage { size: [right.saturating_sub(left), bottom.saturating_sub(top)], pixels: pixels.collect() }
}

/// Left, top, right and bottom of the part of `area` that is on the screen.
fn whole_pixels(area: Rect) -> [usize; 4] {
    let corner = Pos2::from(window::screen_size());
    let min = area.min.clamp(Pos2::ZERO, corner);
    let max = area.max.clamp(min, corner);
    [min.x, min.y, max.x, max.y].map(|edge| edge.round() as usize)
}

/// A pipeline that blends premultiplied colours. Its second buffer, if any, is read once an instance.
fn pipeline(gpu: Gpu, source: ShaderSource, attributes: &[VertexAttribute], images: &[&str]) -> Pipeline {
    let uniforms = UniformBlockLayout { uniforms: vec![UniformDesc::new("screen", UniformType::Float3)] };
    let meta = ShaderMeta { uniforms, images: images.iter().map(|&name| name.to_owned()).collect() };
    let shader = gpu.new_shader(source, meta).expect("the shaders are plain GLSL ES 1.00");
    let layouts =
        [BufferLayout::default(), BufferLayout { step_func: VertexStep::PerInstance, ..Default::default() }];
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
struct Stream {
    kind: BufferType,
    buffer: Option<BufferId>,
}

impl Stream {
    fn new(kind: BufferType) -> Self {
        Self { kind, buffer: None }
    }

    fn fill<T>(&mut self, gpu: Gpu, items: &[T]) -> BufferId {
        let roomy = self.buffer.filter(|&buffer| gpu.buffer_size(buffer) >= size_of_val(items));
        let buffer = roomy.unwrap_or_else(|| {
            let room = BufferSource::empty::<T>(items.len().next_power_of_two());
            let larger = gpu.new_buffer(self.kind, BufferUsage::Stream, room);
            self.buffer.replace(larger).into_iter().for_each(|old| gpu.delete_buffer(old));
            larger
        });
        gpu.buffer_update(buffer, BufferSource::slice(items));
        buffer
    }
}
