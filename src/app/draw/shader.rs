//! A sprite's colour at each pixel, for exported pictures. It follows assets/shaders/sprite.frag, and a
//! window test holds the two to the same pixels.

use egui::{Pos2, Rect, vec2};
use glam::{Vec2, Vec3, Vec4};

use super::sprite::{Look, Sprite};

/// A sprite, in pixels.
pub struct Shader {
    centre: Pos2,
    /// The cosine and the sine of its angle.
    turn: Vec2,
    half_size: Vec2,
    rounding: f32,
    /// Pixels per point.
    unit: f32,
    look: u8,
    /// From 0 to 255, premultiplied.
    colour: Vec4,
}

impl Sprite {
    pub fn shader(&self, pixels_per_point: f32) -> Shader {
        Shader {
            centre: self.centre * pixels_per_point,
            turn: Vec2::from_angle(self.angle),
            half_size: Vec2::new(self.half_size.x, self.half_size.y) * pixels_per_point,
            rounding: self.rounding * pixels_per_point,
            unit: pixels_per_point,
            look: self.look as u8,
            colour: Vec4::from_array(self.colour.to_array().map(f32::from)),
        }
    }
}

impl Shader {
    pub fn bounds(&self) -> Rect {
        let (turn, reach) = (self.turn.abs(), self.half_size + 1.0);
        Rect::from_center_size(self.centre, 2.0 * vec2(turn.dot(reach), turn.y * reach.x + turn.x * reach.y))
    }

    /// From 0 to 255, premultiplied.
    pub fn colour_at(&self, pixel: Pos2) -> Vec4 {
        let upright = Vec2::new(pixel.x - self.centre.x, self.centre.y - pixel.y);
        let point = Vec2::new(self.turn.dot(upright), self.turn.perp_dot(upright));
        let is = |look: Look| self.look == look as u8;
        if !point.abs().cmple(self.half_size + 1.0).all() {
            return Vec4::ZERO;
        } else if is(Look::Coil) {
            return self.colour * self.coil(point);
        }
        let beyond = point.abs() - self.half_size + self.rounding;
        let outside = beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0) - self.rounding;
        let (mut rgb, alpha, unit) = (self.colour.truncate(), self.colour.w, self.unit);
        if is(Look::Outline) {
            return self.colour * cover(-outside - 2.0 * unit) * cover(outside);
        } else if !is(Look::Flat) {
            let (size, mut dark) = (self.half_size.min_element(), 0.3 * cover(-outside - 1.25 * unit));
            if is(Look::Ball) {
                let height = upright.dot(Vec2::new(-0.35, 0.6)) / size;
                rgb = rgb.lerp(Vec3::splat(alpha), 0.28 * height.max(0.0)) * (1.0 + 0.2 * height.min(0.0));
                let spoke = to_segment(point, Vec2::ZERO, 0.74 * size * Vec2::X);
                dark = dark.max(0.42 * cover(spoke - (0.05 * size).clamp(0.55 * unit, 2.5 * unit)));
            }
            rgb *= 1.0 - dark * (size / unit * 0.25 - 0.5).clamp(0.0, 1.0);
        }
        rgb.clamp(Vec3::ZERO, Vec3::splat(255.0)).extend(alpha) * cover(outside)
    }

    /// How much of a helix, seen from the side, is at that point.
    fn coil(&self, point: Vec2) -> f32 {
        let (half, turns) = (self.half_size, (self.rounding / self.unit).round());
        let wire = (0.16 * half.y).clamp(0.5, 3.0 * self.unit);
        let wound = half.x - (0.2 * half.x).min(1.6 * half.y);
        let (pitch, x) = ((2.0 * wound / turns).max(1e-3), point.x + wound);
        let slant = Vec2::new(0.25 * pitch, half.y - wire);
        let near = Vec2::new(x - pitch * (x / pitch).round().max(0.0).min(turns), point.y);
        let far = Vec2::new(x - pitch * ((x / pitch).floor().max(0.0).min(turns - 1.0) + 0.5), -point.y);
        let from = if x < 0.5 * pitch { Vec2::ZERO } else { -slant };
        let to = if x > (turns - 0.5) * pitch { Vec2::ZERO } else { slant };
        let lead = to_segment(Vec2::new(point.x.abs(), point.y), wound * Vec2::X, half.x * Vec2::X);
        cover(lead.min(to_segment(near, from, to)) - wire)
            .max(0.5 * cover(to_segment(far, -slant, slant) - wire))
    }
}

/// The share of a pixel that is covered, at that distance outside an edge.
fn cover(outside: f32) -> f32 {
    (0.5 - outside).clamp(0.0, 1.0)
}

fn to_segment(point: Vec2, a: Vec2, b: Vec2) -> f32 {
    let edge = b - a;
    point.distance(a + edge * ((point - a).dot(edge) / edge.length_squared().max(1e-6)).clamp(0.0, 1.0))
}
