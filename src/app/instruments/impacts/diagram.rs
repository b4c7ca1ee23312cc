//! An impact, drawn: the bodies as they touch, and each velocity split along the normal and the tangent.

use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, vec2};

use crate::app::camera::Camera;
use crate::app::draw::{self, arrow};
use crate::app::instruments::widgets::{self, Tags};
use crate::app::theme::{self, Palette, SERIES};
use crate::geometry::BoundingBox;
use crate::lab::instruments::explanation::{Explanation, Moment};
use crate::lab::names;
use crate::number;
use crate::physics::{ImpactSide, World};
use crate::words::tr;

/// The longest arrow, as a share of the picture's shorter side.
const LONGEST_ARROW: f32 = 0.3;
/// Of a far larger body, the picture shows this many times the smaller one's reach.
const MOST_REACH: f64 = 2.5;

pub fn normal_colour(palette: &Palette) -> Color32 {
    if palette.dark { Color32::from_rgb(0xff, 0x8f, 0x5a) } else { widgets::legible(palette, SERIES[6]) }
}

pub fn tangent_colour(palette: &Palette) -> Color32 {
    widgets::series(palette, 0)
}

/// Before on the left, and after on the right.
pub fn show(painter: &Painter, room: Rect, world: &World, explanation: &Explanation) {
    let (left, right) = widgets::split(room, 0.5 * room.width() - 6.0);
    for (rect, moment, title) in [(left, Moment::Before, tr!(before)), (right, Moment::After, tr!(after))] {
        let (painter, palette) = (painter.with_clip_rect(rect), Palette::of(painter.ctx()));
        painter.rect(rect, 6.0, palette.room, (1.0, palette.border), egui::StrokeKind::Inside);
        let camera = camera(rect, world, explanation);
        bodies(&painter, &camera, world, explanation);
        let font = theme::bold(&painter.ctx().style(), 12.5);
        let mut tags = Tags::default();
        tags.avoid(painter.text(rect.min + vec2(8.0, 6.0), Align2::LEFT_TOP, title, font, palette.text));
        let letters = axes(&painter, &camera, explanation, 0.5 * rect.size().min_elem() - 10.0);
        letters.into_iter().for_each(|letter| tags.avoid(letter));
        let arrows = Arrows::within(rect, &camera, explanation);
        for (side, flank) in explanation.sides().zip([-1.0, 1.0]) {
            arrows.draw(&painter, &mut tags, side, moment, flank);
        }
        tags.draw(&painter);
    }
}

fn camera(rect: Rect, world: &World, explanation: &Explanation) -> Camera {
    let point = explanation.impact.point;
    let reach = |side: &ImpactSide| {
        world.body(side.body).map_or(side.pose.position.distance(point), |body| body.reach())
    };
    let least = explanation.sides().map(reach).fold(f64::INFINITY, f64::min);
    let mut area = BoundingBox::new(point, point).grown(least);
    for side in explanation.sides().filter(|side| side.mass.is_finite()) {
        let centre = BoundingBox::new(side.pose.position, side.pose.position);
        area = area.union(centre.grown(reach(side).min(MOST_REACH * least)));
    }
    let mut camera = Camera::default();
    camera.set_viewport(rect);
    camera.fit(area, 0.09 * rect.size().min_elem());
    camera
}

fn bodies(painter: &Painter, camera: &Camera, world: &World, explanation: &Explanation) {
    let (palette, impact) = (Palette::of(painter.ctx()), &explanation.impact);
    if names::is_with_wall(world, impact) {
        let (middle, depth) = (camera.to_screen(impact.point), 1000.0 * direction(camera, impact.normal));
        let corners = vec![middle + depth.rot90(), middle - depth.rot90(), middle + depth];
        painter.add(Shape::convex_polygon(corners, palette.wall.gamma_multiply(0.35), Stroke::NONE));
    }
    for side in explanation.sides() {
        let Some(body) = world.body(side.body) else { continue };
        let colour = palette.body(side.body, body);
        painter.add(draw::fill(body.shape(), side.pose, camera, colour.gamma_multiply(0.18)));
        painter.add(draw::outline(
            body.shape(),
            side.pose,
            camera,
            Stroke::new(1.5_f32, colour.gamma_multiply(0.8)),
        ));
    }
}

fn direction(camera: &Camera, unit: glam::DVec2) -> egui::Vec2 {
    camera.vector_to_screen(unit).normalized()
}

/// The normal and the tangent through the point of contact, `reach` points each way.
/// Returns where their letters are.
pub fn axes(painter: &Painter, camera: &Camera, explanation: &Explanation, reach: f32) -> [Rect; 2] {
    let (palette, middle) = (Palette::of(painter.ctx()), camera.to_screen(explanation.impact.point));
    if !painter.clip_rect().expand(reach).contains(middle) {
        return [Rect::NOTHING; 2];
    }
    let lines = [
        (explanation.impact.normal, "n", normal_colour(palette)),
        (explanation.tangent(), "t", tangent_colour(palette)),
    ];
    let letters = lines.map(|(unit, name, colour)| {
        let along = direction(camera, unit) * reach.max(10.0);
        painter.extend(Shape::dashed_line(
            &[middle - along, middle + along],
            (1.0, colour.gamma_multiply(0.7)),
            4.0,
            4.0,
        ));
        arrow::plain(painter, middle + 0.93 * along, 0.07 * along, 1.0, colour);
        let place = middle + 0.95 * along + 10.0 * along.normalized().rot90();
        painter.text(place, Align2::CENTER_CENTER, name, FontId::proportional(13.0), colour)
    });
    painter.circle_filled(middle, 2.5, palette.text);
    letters
}

struct Arrows<'a> {
    camera: &'a Camera,
    explanation: &'a Explanation,
    /// In m/s.
    fastest: f64,
    /// Of the arrow for that speed, in points.
    length: f32,
}

impl<'a> Arrows<'a> {
    /// At one scale for before and after, at which no arrow leaves `rect`.
    fn within(rect: Rect, camera: &'a Camera, explanation: &'a Explanation) -> Self {
        let speed = |side: &ImpactSide| side.before.velocity.length().max(side.after.velocity.length());
        let fastest = explanation.sides().map(speed).fold(f64::MIN_POSITIVE, f64::max);
        let allowed = |side: &ImpactSide| {
            let centre = camera.to_screen(side.pose.position);
            let room = (centre - rect.min).min(rect.max - centre).min_elem() - 3.0;
            (room > 0.0).then(|| room * (fastest / speed(side)) as f32)
        };
        let length =
            explanation.sides().filter_map(allowed).fold(LONGEST_ARROW * rect.size().min_elem(), f32::min);
        Self { camera, explanation, fastest, length }
    }

    /// The figures stand on the body's `flank` of the normal, so that the two bodies' keep apart.
    fn draw(&self, painter: &Painter, tags: &mut Tags, side: &ImpactSide, moment: Moment, flank: f32) {
        let (palette, parts) = (Palette::of(painter.ctx()), self.explanation.parts(side, moment));
        let from: Pos2 = self.camera.to_screen(side.pose.position);
        let [normal, tangent] = [self.explanation.impact.normal, self.explanation.tangent()]
            .map(|unit| direction(self.camera, unit));
        let length = |speed: f64| (speed / self.fastest) as f32 * self.length;
        let (along, across) = (normal * length(parts.normal), tangent * length(parts.tangent));
        if along.length() > 2.0 && across.length() > 2.0 {
            let corner = [from + along, from + along + across, from + across];
            painter.extend(Shape::dashed_line(&corner, (1.0, palette.weak_text), 2.0, 3.0));
            arrow::plain(painter, from, along + across, 1.5, palette.text);
        }
        let beside = if across.length() > 2.0 { -across.normalized() } else { flank * tangent };
        arrow::plain(painter, from, along, 2.5, normal_colour(palette));
        let figure = number::figure(parts.normal, self.fastest);
        tags.add(painter, from + 0.5 * along + 3.0 * beside, beside, figure, normal_colour(palette));
        if across.length() > 2.0 {
            arrow::plain(painter, from, across, 2.5, tangent_colour(palette));
            tags.add(
                painter,
                from + across,
                across,
                number::figure(parts.tangent, self.fastest),
                tangent_colour(palette),
            );
        }
        painter.circle_filled(from, 2.5, palette.text);
    }
}
