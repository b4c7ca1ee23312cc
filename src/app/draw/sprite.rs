//! The shapes that the GPU draws from their distance fields, thousands in one call.

use std::f64::consts::TAU;
use std::sync::{Arc, LazyLock};

use egui::{Color32, PaintCallback, Pos2, Rect, Vec2, vec2};

/// Up to this many radians, `f32` and a GPU's sine are exact enough to draw by.
const SHARP_ANGLE: f64 = 64.0;

/// How a sprite is shaded. The numbers are those of assets/shaders/sprite.frag, which `shader` follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Flat = 0,
    /// With a darker rim.
    Solid = 1,
    /// Lit from above, with a spoke that shows its angle.
    Ball = 2,
    /// The rim alone.
    Outline = 3,
    /// A spring, whose turns take the place of the rounding.
    Coil = 4,
}

/// A box with round corners, which is also a disc or a capsule. Lengths are in points.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Sprite {
    pub centre: Pos2,
    pub half_size: Vec2,
    /// In radians, anticlockwise.
    pub(super) angle: f32,
    pub(super) rounding: f32,
    pub(super) look: f32,
    pub colour: Color32,
}

impl Sprite {
    #[inline]
    pub fn new(look: Look, centre: Pos2, half_size: Vec2, rounding: f32, colour: Color32) -> Self {
        Self { centre, half_size, angle: 0.0, rounding, look: f32::from(look as u8), colour }
    }

    #[inline]
    pub fn disc(look: Look, centre: Pos2, radius: f32, colour: Color32) -> Self {
        Self::new(look, centre, Vec2::splat(radius), radius, colour)
    }

    pub fn capsule(look: Look, ends: [Pos2; 2], radius: f32, colour: Color32) -> Self {
        let mut sprite = Self::between(look, ends, radius, radius, colour);
        sprite.half_size.x += radius;
        sprite
    }

    pub fn coil(ends: [Pos2; 2], radius: f32, turns: f32, colour: Color32) -> Self {
        Self::between(Look::Coil, ends, radius, turns, colour)
    }

    fn between(look: Look, [start, end]: [Pos2; 2], half_width: f32, rounding: f32, colour: Color32) -> Self {
        let half_size = vec2(0.5 * start.distance(end), half_width);
        Self {
            angle: -(end - start).angle(),
            ..Self::new(look, start.lerp(end, 0.5), half_size, rounding, colour)
        }
    }

    /// Turned to `angle` radians.
    #[inline]
    pub fn turned(self, angle: f64) -> Self {
        Self {
            angle: if angle.abs() < SHARP_ANGLE { angle } else { TAU * (angle / TAU).fract() } as f32,
            ..self
        }
    }

    /// A line around this sprite, whose outer edge lies `gap` points out.
    pub fn outline(self, gap: f32, colour: Color32) -> Self {
        let (half_size, rounding) = (self.half_size + Vec2::splat(gap), self.rounding + gap);
        Self { angle: self.angle, ..Self::new(Look::Outline, self.centre, half_size, rounding, colour) }
    }
}

/// Sprites are drawn in three calls. The bodies that egui draws come before the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// Rails, and short links, which would otherwise hide the bodies of a net.
    Below,
    Bodies,
    /// The other links, joints, the ends of links, and what is selected.
    Above,
}

impl Layer {
    /// A shape that stands for this layer in egui's drawing order.
    pub fn marker(self, canvas: Rect) -> egui::Shape {
        // Markers compare by address, and a frame that equals the last is not drawn again.
        static MARKERS: LazyLock<[Arc<Layer>; 3]> =
            LazyLock::new(|| [Layer::Below, Layer::Bodies, Layer::Above].map(Arc::new));
        egui::Shape::Callback(PaintCallback { rect: canvas, callback: MARKERS[self as usize].clone() })
    }
}

/// The sprites of one frame.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sprites {
    pub below: Vec<Sprite>,
    pub bodies: Vec<Sprite>,
    pub above: Vec<Sprite>,
}

impl Sprites {
    pub fn layer(&self, layer: Layer) -> &[Sprite] {
        match layer {
            Layer::Below => &self.below,
            Layer::Bodies => &self.bodies,
            Layer::Above => &self.above,
        }
    }
}
