//! Draws each link as what it is: a coil, a bar, a rope, an axle or a rivet.

use std::f64::consts::FRAC_PI_4;

use egui::{Color32, Pos2, Vec2};
use glam::DVec2;

use super::sight::Sight;
use super::sprite::{Look, Sprite, Sprites};
use crate::geometry::BoundingBox;
use crate::physics::{End, Link, LinkKind};

/// The straight pieces of a slack rope.
const ROPE_PIECES: u32 = 16;
/// A spring that is longer on the screen, in points, is drawn as a line cut to the view.
const LONGEST_COIL: f32 = 20_000.0;
/// A link that is shorter on the screen, in points, is one plain line.
const LEAST_DETAIL: f32 = 14.0;

pub fn draw(sight: Sight, sprites: &mut Sprites) {
    let (world, selection) = (sight.session.world(), sight.session.selection());
    let view = sight.camera.visible().grown(sight.camera.metres(16.0));
    let mut pen = Pen { sight, sprites, selected: false };
    for (id, link) in world.link_ids().zip(world.links()) {
        let Some((a, b)) = sight.end(link.a).zip(sight.end(link.b)) else { continue };
        let slack = if let LinkKind::Rope { length } = link.kind { length } else { 0.0 };
        if BoundingBox::around([a, b]).grown(slack).overlaps(&view) {
            pen.selected = selection.has_link(id);
            pen.link(link, a, b);
        }
    }
}

/// The corners of a rope of `length` m between two points: a parabola of about that length.
pub fn rope_points(a: DVec2, b: DVec2, length: f64, gravity: DVec2) -> Vec<DVec2> {
    let span = a.distance(b);
    if length - span < 1e-4 * length {
        return vec![a, b];
    }
    // The first term is the sag of a shallow parabola; the second makes a rope that is doubled up hang
    // half its length.
    let slack = length - span;
    let sag = (0.375 * span * slack + 0.25 * slack * slack).sqrt();
    let (down, along) = (gravity.try_normalize().unwrap_or(DVec2::NEG_Y), (b - a).normalize_or_zero());
    // A rope whose ends are one above the other still has to be seen to bow.
    let side = along.perp() * if along.perp().dot(down) < 0.0 { -1.0 } else { 1.0 };
    let bow = (down.lerp(side, span / length)).normalize_or_zero() * sag;
    let point = |share: f64| a.lerp(b, share) + bow * 4.0 * share * (1.0 - share);
    (0..=ROPE_PIECES).map(|corner| point(f64::from(corner) / f64::from(ROPE_PIECES))).collect()
}

struct Pen<'a> {
    sight: Sight<'a>,
    sprites: &'a mut Sprites,
    selected: bool,
}

impl Pen<'_> {
    fn link(&mut self, link: &Link, a: DVec2, b: DVec2) {
        let (camera, palette) = (self.sight.camera, self.sight.palette);
        let (ends, span) = ([a, b].map(|end| camera.to_screen(end)), camera.points(a.distance(b)));
        let ink = self.ink(palette.link);
        let size = match link.kind {
            LinkKind::Spring { length, .. } => {
                let at_rest = if length > 0.0 { camera.points(length) } else { span };
                if (LEAST_DETAIL..LONGEST_COIL).contains(&span) {
                    let radius = (0.07 * at_rest).clamp(2.0, 9.0);
                    let turns = (at_rest / (1.7 * radius)).clamp(3.0, 24.0).round();
                    self.strands().push(Sprite::coil(ends, radius, turns, ink));
                } else {
                    self.line(a, b, 0.5, ink);
                }
                span
            }
            LinkKind::Rod { .. } | LinkKind::Pulley { .. } | LinkKind::Slider { .. } => {
                self.line(a, b, (0.05 * span).clamp(0.6, 2.0), ink);
                span
            }
            LinkKind::Rope { length } => {
                let size = camera.points(length);
                let slack_length = if size < LEAST_DETAIL { a.distance(b) } else { length };
                for piece in rope_points(a, b, slack_length, self.sight.session.world().settings().gravity())
                    .windows(2)
                {
                    self.line(piece[0], piece[1], (0.04 * size).clamp(0.6, 1.1), self.ink(palette.rope));
                }
                size
            }
            LinkKind::Pin { .. } | LinkKind::Weld { .. } => return self.joint(link, ends[0]),
        };
        self.fastening(link.a, ends[0], size);
        self.fastening(link.b, ends[1], size);
    }

    /// Where the length of this link is drawn.
    fn strands(&mut self) -> &mut Vec<Sprite> {
        if self.selected { &mut self.sprites.above } else { &mut self.sprites.below }
    }

    fn ink(&self, usual: Color32) -> Color32 {
        if self.selected { self.sight.palette.accent } else { usual }
    }

    fn line(&mut self, start: DVec2, end: DVec2, radius: f32, colour: Color32) {
        let radius = if self.selected { radius + 0.6 } else { radius };
        let ends = self.sight.camera.segment_to_screen(start, end);
        self.strands().extend(ends.map(|ends| Sprite::capsule(Look::Flat, ends, radius, colour)));
    }

    /// A plate where a link of `size` points is fastened to the world, a dot where to a body.
    fn fastening(&mut self, end: End, at: Pos2, size: f32) {
        let palette = self.sight.palette;
        if end.body.is_none() {
            self.sprites.above.push(Sprite::new(
                Look::Solid,
                at,
                Vec2::splat((0.3 * size).clamp(2.5, 6.0)),
                2.0,
                palette.fixed,
            ));
        }
        if size >= 2.0 * LEAST_DETAIL {
            self.sprites.above.push(Sprite::disc(
                Look::Flat,
                at,
                (0.07 * size).min(3.2),
                self.ink(palette.link),
            ));
        }
    }

    fn joint(&mut self, link: &Link, at: Pos2) {
        let (world, palette) = (self.sight.session.world(), self.sight.palette);
        let bodies = [link.a.body, link.b.body].into_iter().flatten();
        let reach =
            bodies.clone().filter_map(|id| world.body(id)).map(|body| body.reach()).fold(f64::MAX, f64::min);
        let radius = (0.25 * self.sight.camera.points(reach)).clamp(1.5, 6.0);
        let angle = bodies.filter_map(|id| self.sight.pose(id)).next().map_or(0.0, |pose| pose.angle);
        let disc = |share: f32, colour| Sprite::disc(Look::Flat, at, share * radius, colour);
        let plate =
            |half_size: Vec2, colour| Sprite::new(Look::Flat, at, half_size * radius, 0.2 * radius, colour);
        let ink = self.ink(palette.link);
        match link.kind {
            LinkKind::Pin { motor: None } => {
                self.sprites.above.extend([disc(1.2, palette.room), disc(1.0, ink), disc(0.4, palette.room)]);
            }
            LinkKind::Pin { motor: Some(_) } => {
                let ink = self.ink(palette.warning);
                let tooth = |n: u8| plate(Vec2::new(1.6, 0.3), ink).turned(angle + FRAC_PI_4 * f64::from(n));
                self.sprites.above.push(disc(1.9, palette.room));
                self.sprites
                    .above
                    .extend((0..4).map(tooth).chain([disc(1.15, ink), disc(0.45, palette.room)]));
            }
            _ => self.sprites.above.extend([
                plate(Vec2::splat(0.95), palette.room).turned(angle + FRAC_PI_4),
                plate(Vec2::splat(0.75), ink).turned(angle + FRAC_PI_4),
            ]),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slack_rope_sags_to_about_its_length_and_a_taut_one_is_straight() {
        for span in [0.0, 0.5, 1.0, 1.9] {
            let points = rope_points(DVec2::ZERO, DVec2::X * span, 2.0, DVec2::NEG_Y);
            let length: f64 = points.windows(2).map(|piece| piece[0].distance(piece[1])).sum();
            assert!((length - 2.0).abs() < 0.1 && points[8].y < 0.0, "{span} m apart, it is {length} m long");
        }
        assert_eq!(rope_points(DVec2::ZERO, DVec2::X, 1.0, DVec2::NEG_Y), [DVec2::ZERO, DVec2::X]);
    }
}
