//! Paints egui's triangles and the canvas's sprites into pixels, as the GPU does for the window.
//!
//! It runs on the processor, so a picture needs no display and is the same on every graphics card.

use std::collections::HashMap;
use std::ops::{Add, Mul, Range};
use std::sync::Arc;

use egui::epaint::{Primitive, Vertex};
use egui::{ClippedPrimitive, Color32, ColorImage, FontImage, Pos2, Rect, TextureId, Vec2, vec2};
use glam::Vec4;

use crate::app::draw::{Layer, Sprite, Sprites};

/// Corners snap to this share of a pixel, so that neighbours agree exactly on whose a pixel is.
const SUBPIXELS: i64 = 256;
/// In pixels. A corner further out is drawn in, or the edge functions would overflow.
const FARTHEST: f32 = 2e6;

pub struct Picture {
    /// In pixels.
    pub size: [usize; 2],
    /// Red, green and blue, row by row from the top.
    pub pixels: Vec<[u8; 3]>,
}

/// Columns and rows of pixels.
type Block = [Range<usize>; 2];

impl Picture {
    pub fn paint(
        size: [usize; 2],
        pixels_per_point: f32,
        primitives: &[ClippedPrimitive],
        glyphs: &FontImage,
        images: &HashMap<TextureId, Arc<ColorImage>>,
        sprites: &Sprites,
    ) -> Self {
        let mut picture = Self { size, pixels: vec![[0; 3]; size[0] * size[1]] };
        let atlas =
            Atlas { size: glyphs.size, cover: glyphs.srgba_pixels(None).map(|texel| texel.a()).collect() };
        for ClippedPrimitive { clip_rect, primitive } in primitives {
            let clip = within(&size.map(|side| 0..side), *clip_rect * pixels_per_point);
            match primitive {
                Primitive::Mesh(mesh) => mesh.triangles().for_each(|corners| {
                    let corners = corners.map(|corner| mesh.vertices[corner as usize]);
                    picture.triangle(
                        corners,
                        pixels_per_point,
                        &atlas,
                        images.get(&mesh.texture_id).map(Arc::as_ref),
                        &clip,
                    );
                }),
                Primitive::Callback(marker) => {
                    let layer = marker
                        .callback
                        .downcast_ref::<Layer>()
                        .map_or(&[][..], |&layer| sprites.layer(layer));
                    layer.iter().for_each(|sprite| picture.sprite(sprite, pixels_per_point, &clip));
                }
            }
        }
        picture
    }

    pub fn png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.size[0] as u32, self.size[1] as u32);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        writer.finish()?;
        Ok(file)
    }

    fn row(&mut self, y: usize) -> &mut [[u8; 3]] {
        &mut self.pixels[y * self.size[0]..][..self.size[0]]
    }

    fn sprite(&mut self, sprite: &Sprite, pixels_per_point: f32, clip: &Block) {
        let shader = sprite.shader(pixels_per_point);
        let [columns, rows] = within(clip, shader.bounds());
        for y in rows {
            let row = self.row(y);
            for x in columns.clone() {
                blend(&mut row[x], shader.colour_at(Pos2::new(x as f32 + 0.5, y as f32 + 0.5)));
            }
        }
    }

    /// Fills the pixels whose centres are inside, by Pineda's edge functions.
    fn triangle(
        &mut self,
        mut corners: [Vertex; 3],
        pixels_per_point: f32,
        atlas: &Atlas,
        image: Option<&ColorImage>,
        clip: &Block,
    ) {
        let snap = |part: f32| {
            ((part * pixels_per_point).clamp(-FARTHEST, FARTHEST) * SUBPIXELS as f32).round() as i64
        };
        let mut points = corners.map(|corner| [snap(corner.pos.x), snap(corner.pos.y)]);
        let area = Edge::new(points[0], points[1]).at(points[2]);
        if area == 0 {
            return;
        } else if area < 0 {
            points.swap(0, 1);
            corners.swap(0, 1);
        }
        // Each is the weight of the corner across from it, times the area.
        let edges = [1, 2, 0].map(|first| Edge::new(points[first], points[(first + 1) % 3]));
        let colours = corners.map(|corner| channels(corner.color));
        let has_one_texel = image.is_none() && corners.iter().all(|corner| corner.uv == corners[0].uv);
        let cover = has_one_texel.then(|| atlas.at(corners[0].uv.to_vec2()));
        let is_opaque = cover == Some(1.0) && colours == [colours[0]; 3] && corners[0].color.is_opaque();
        let bounds = Rect::from_points(&corners.map(|corner| corner.pos)) * pixels_per_point;
        let [columns, rows] = within(clip, bounds.expand(1.0));
        for y in rows {
            let (row, y) = (self.row(y), centre(y));
            let columns = edges.iter().fold(columns.clone(), |columns, edge| edge.inside(columns, y));
            if is_opaque {
                let [red, green, blue, _] = corners[0].color.to_array();
                row[columns].fill([red, green, blue]);
                continue;
            }
            for x in columns {
                let [a, b, c] = edges.map(|edge| edge.at([centre(x), y]) as f32 / area.abs() as f32);
                let texel = || {
                    a * corners[0].uv.to_vec2() + b * corners[1].uv.to_vec2() + c * corners[2].uv.to_vec2()
                };
                let colour = a * colours[0] + b * colours[1] + c * colours[2];
                let tint = match image {
                    Some(image) => {
                        bilinear(image.size, texel(), |place| channels(image.pixels[place])) / 255.0
                    }
                    None => Vec4::splat(cover.unwrap_or_else(|| atlas.at(texel()))),
                };
                blend(&mut row[x], colour * tint);
            }
        }
    }
}

/// Of a column or a row, in subpixels.
fn centre(pixel: usize) -> i64 {
    pixel as i64 * SUBPIXELS + SUBPIXELS / 2
}

/// The pixels of `block` whose centres lie in `rect`.
fn within(block: &Block, rect: Rect) -> Block {
    [0, 1].map(|axis| {
        let Range { start, end } = block[axis];
        let first = (rect.min[axis].round() as usize).clamp(start, end);
        first..(rect.max[axis].round() as usize).clamp(first, end)
    })
}

/// From 0 to 255, premultiplied.
fn channels(colour: Color32) -> Vec4 {
    Vec4::from_array(colour.to_array().map(f32::from))
}

/// Lays a colour of [`channels`] over a pixel.
fn blend(pixel: &mut [u8; 3], colour: Vec4) {
    let kept = 1.0 - colour.w / 255.0;
    *pixel = [0, 1, 2].map(|channel| (colour[channel] + kept * f32::from(pixel[channel]) + 0.5) as u8);
}

/// `slope[0]·x + slope[1]·y + offset`, in subpixels: zero on a side of a triangle, and positive within.
#[derive(Clone, Copy)]
struct Edge {
    slope: [i64; 2],
    offset: i64,
}

impl Edge {
    fn new(from: [i64; 2], to: [i64; 2]) -> Self {
        let slope = [from[1] - to[1], to[0] - from[0]];
        Self { slope, offset: -slope[0] * from[0] - slope[1] * from[1] }
    }

    fn at(self, [x, y]: [i64; 2]) -> i64 {
        self.slope[0] * x + self.slope[1] * y + self.offset
    }

    /// Those of `columns` that are on its inner side at that y. A pixel on it belongs to the triangle whose
    /// top or left edge it is.
    fn inside(self, columns: Range<usize>, y: i64) -> Range<usize> {
        let first = self.at([centre(0), y]) - i64::from(self.slope < [0, 0]);
        let step = self.slope[0] * SUBPIXELS;
        let held = |column: i64| column.clamp(columns.start as i64, columns.end as i64) as usize;
        match step {
            1.. => held(-first.div_euclid(step))..columns.end,
            ..0 => columns.start..held(first.div_euclid(-step) + 1),
            0 if first >= 0 => columns,
            0 => columns.start..columns.start,
        }
    }
}

/// egui's glyphs and small discs.
struct Atlas {
    size: [usize; 2],
    cover: Vec<u8>,
}

impl Atlas {
    /// From 0 to 1.
    fn at(&self, point: Vec2) -> f32 {
        bilinear(self.size, point, |place| f32::from(self.cover[place])) / 255.0
    }
}

/// Interpolates between a texture's texels, at a point whose coordinates go from 0 to 1.
fn bilinear<T>([width, height]: [usize; 2], point: Vec2, texel_at: impl Fn(usize) -> T) -> T
where
    T: Add<Output = T> + Mul<f32, Output = T>,
{
    let size = vec2(width as f32, height as f32);
    let texel = (point * size - Vec2::splat(0.5)).max(Vec2::ZERO).min(size);
    let (x, y) = (texel.x as usize, texel.y as usize);
    let at = |x: usize, y: usize| texel_at(y.min(height - 1) * width + x.min(width - 1));
    let lerp = |from: T, to: T, share: f32| from * (1.0 - share) + to * share;
    let across = |y: usize| lerp(at(x, y), at(x + 1, y), texel.x.fract());
    lerp(across(y), across(y + 1), texel.y.fract())
}
