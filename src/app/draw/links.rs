//! Draws each link as what it is: a coil, a bar, a rope over its wheels, a rail, an axle or a rivet.

use super::colouring::LoadColours;
use super::teeth;
use std::f64::consts::{FRAC_PI_3, FRAC_PI_4};

use egui::{Color32, Pos2, Vec2};
use glam::DVec2;

use super::canvas_view::CanvasView;
use super::link_outline::{LinkOutline, Part};
use super::sprite::{Look, Sprite, Sprites};
use crate::physics::{Link, LinkKind};

/// A spring or a wheel that is larger on the screen, in points, is drawn as a line or not at all.
const LARGEST_SPRITE: f32 = 20_000.0;
/// A link that is shorter on the screen, in points, is one plain line.
const LEAST_DETAIL: f32 = 14.0;

/// Whether a link is drawn over the bodies. Short ones would hide the bodies of a net, and a rail is ridden on.
pub fn is_in_front(canvas_view: CanvasView, link: &Link, outline: &LinkOutline) -> bool {
    canvas_view.camera.points(outline.size()) >= 2.0 * LEAST_DETAIL
        && !matches!(link.kind, LinkKind::Slider { .. })
}

pub fn draw(canvas_view: CanvasView, loads: Option<&LoadColours>, sprites: &mut Sprites) {
    let (world, selection) = (canvas_view.session.world(), canvas_view.session.selection());
    let view = canvas_view.camera.visible().grown(canvas_view.camera.metres(16.0));
    let mut pen = Pen {
        canvas_view,
        sprites,
        fittings: Vec::new(),
        selected: false,
        is_in_front: false,
        size: 0.0,
        load: None,
    };
    let mut gears = Vec::new();
    for (id, link) in world.link_ids().zip(world.links()) {
        let Some(outline) = LinkOutline::posed(world, link, |id| canvas_view.pose(id)) else { continue };
        (pen.selected, pen.size) = (selection.has_link(id), canvas_view.camera.points(outline.size()));
        pen.load = loads.map(|loads| loads.colour(canvas_view, id, link));
        if matches!(link.kind, LinkKind::Gear { .. }) {
            gears.push(link);
        }
        pen.is_in_front = pen.selected || is_in_front(canvas_view, link, &outline);
        outline.parts(canvas_view.camera.metres(LEAST_DETAIL), |part| {
            if part.bounds().overlaps(&view) {
                pen.part(link, part);
            }
        });
    }
    teeth::draw(canvas_view, &gears, &mut pen.sprites.above);
    pen.sprites.above.append(&mut pen.fittings);
}

struct Pen<'a> {
    canvas_view: CanvasView<'a>,
    sprites: &'a mut Sprites,
    /// Joints and fastenings, which go over all else.
    fittings: Vec<Sprite>,
    selected: bool,
    is_in_front: bool,
    /// The colour that tells what the link bears, if that is shown.
    load: Option<Color32>,
    /// Of the link, in points.
    size: f32,
}

impl Pen<'_> {
    fn part(&mut self, link: &Link, part: Part) {
        let (camera, palette, size) = (self.canvas_view.camera, self.canvas_view.palette, self.size);
        let ink = self.ink(palette.link);
        match part {
            Part::Coil([a, b], length) => {
                let span = camera.points(a.distance(b));
                let at_rest = if length > 0.0 { camera.points(length) } else { span };
                if (LEAST_DETAIL..LARGEST_SPRITE).contains(&span) {
                    let radius = (0.07 * at_rest).clamp(2.0, 9.0);
                    let turns = (at_rest / (1.7 * radius)).clamp(3.0, 24.0).round();
                    self.strands().push(Sprite::coil(
                        [a, b].map(|end| camera.to_screen(end)),
                        radius,
                        turns,
                        ink,
                    ));
                } else {
                    self.line([a, b], 0.5, ink);
                }
            }
            Part::Bar(ends) => self.line(ends, (0.05 * size).clamp(0.6, 2.0), ink),
            Part::Cord(ends) => self.line(ends, self.cord_radius(), self.ink(palette.rope)),
            Part::Rail(ends) => {
                let radius = (0.12 * size).clamp(1.0, 3.5);
                self.line(ends, radius, self.ink(palette.fixed));
                self.line(ends, 0.35 * radius, palette.room);
            }
            Part::Plate(ends) => self.line(ends, (0.08 * size).clamp(0.8, 2.2), ink),
            Part::Wheel { centre, radius, angle } => {
                self.wheel(camera.to_screen(centre), camera.points(radius), angle)
            }
            Part::Wire(ends) => self.line(ends, 0.8, self.ink(palette.text)),
            Part::Cog { .. } if !self.selected => {}
            Part::Drum { centre, radius } | Part::Cog { centre, radius } => {
                let (radius, ink) = (camera.points(radius), self.ink(palette.rope));
                self.strands().extend(
                    (radius < LARGEST_SPRITE)
                        .then(|| Sprite::disc(Look::Outline, camera.to_screen(centre), radius + 1.0, ink)),
                );
            }
            Part::Fastening { at, is_fixed } => self.fastening(is_fixed, camera.to_screen(at)),
            Part::Joint { at, angle } => self.joint(link, camera.to_screen(at), angle),
        }
    }

    /// In points.
    fn cord_radius(&self) -> f32 {
        (0.04 * self.size).clamp(0.6, 1.1)
    }

    fn wheel(&mut self, centre: Pos2, radius: f32, angle: f64) {
        if radius > LARGEST_SPRITE {
            return;
        }
        let palette = self.canvas_view.palette;
        let disc = |radius: f32, colour| Sprite::disc(Look::Flat, centre, radius, colour);
        let spoke = |index: u8| {
            let bar = Sprite::new(Look::Flat, centre, radius * Vec2::new(0.8, 0.07), 0.0, palette.fixed);
            bar.turned(angle + FRAC_PI_3 * f64::from(index))
        };
        let rim = disc(radius + self.cord_radius(), self.ink(palette.fixed));
        let hub = disc(0.24 * radius, self.ink(palette.link));
        self.strands().extend([rim, disc(0.74 * radius, palette.room), spoke(0), spoke(1), spoke(2), hub]);
    }

    /// Where the length of this link is drawn.
    fn strands(&mut self) -> &mut Vec<Sprite> {
        if self.is_in_front { &mut self.sprites.above } else { &mut self.sprites.below }
    }

    fn ink(&self, usual: Color32) -> Color32 {
        if self.selected { self.canvas_view.palette.accent } else { self.load.unwrap_or(usual) }
    }

    fn line(&mut self, [start, end]: [DVec2; 2], radius: f32, colour: Color32) {
        let radius = if self.selected || self.load.is_some() { radius + 0.6 } else { radius };
        let ends = self.canvas_view.camera.segment_to_screen(start, end);
        self.strands().extend(ends.map(|ends| Sprite::capsule(Look::Flat, ends, radius, colour)));
    }

    /// A plate where a link is fastened to the world, a dot where to a body.
    fn fastening(&mut self, is_fixed: bool, at: Pos2) {
        let (palette, size) = (self.canvas_view.palette, self.size);
        if is_fixed {
            self.fittings.push(Sprite::new(
                Look::Solid,
                at,
                Vec2::splat((0.3 * size).clamp(2.5, 6.0)),
                2.0,
                palette.fixed,
            ));
        }
        if size >= 2.0 * LEAST_DETAIL {
            self.fittings.push(Sprite::disc(Look::Flat, at, (0.07 * size).min(3.2), self.ink(palette.link)));
        }
    }

    fn joint(&mut self, link: &Link, at: Pos2, angle: f64) {
        let (palette, radius) = (self.canvas_view.palette, (0.25 * self.size).clamp(1.5, 6.0));
        let disc = |share: f32, colour| Sprite::disc(Look::Flat, at, share * radius, colour);
        let plate =
            |half_size: Vec2, colour| Sprite::new(Look::Flat, at, half_size * radius, 0.2 * radius, colour);
        let ink = self.ink(palette.link);
        match link.kind {
            LinkKind::Pin { motor: None, .. } => {
                self.fittings.extend([disc(1.2, palette.room), disc(1.0, ink), disc(0.4, palette.room)]);
            }
            LinkKind::Pin { motor: Some(_), .. } => {
                let ink = self.ink(palette.warning);
                let tooth = |n: u8| plate(Vec2::new(1.6, 0.3), ink).turned(angle + FRAC_PI_4 * f64::from(n));
                self.fittings.push(disc(1.9, palette.room));
                self.fittings.extend((0..4).map(tooth).chain([disc(1.15, ink), disc(0.45, palette.room)]));
            }
            LinkKind::Gear { .. } => {}
            LinkKind::Slider { turns, motor, .. } => {
                let ink = if motor.is_some() { self.ink(palette.warning) } else { ink };
                let carriage = [(Vec2::new(1.9, 1.05), palette.room), (Vec2::new(1.7, 0.85), ink)];
                self.fittings
                    .extend(carriage.map(|(half_size, colour)| plate(half_size, colour).turned(angle)));
                self.fittings.extend(turns.then(|| disc(0.45, palette.room)));
            }
            _ => self.fittings.extend([
                plate(Vec2::splat(0.95), palette.room).turned(angle + FRAC_PI_4),
                plate(Vec2::splat(0.75), ink).turned(angle + FRAC_PI_4),
            ]),
        }
    }
}
