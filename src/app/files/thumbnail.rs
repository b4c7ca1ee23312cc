//! A small picture of a scene, drawn from the scene itself so that it cannot go stale.

use std::f64::consts::TAU;

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, vec2};
use glam::DVec2;

use crate::app::camera::Camera;
use crate::app::draw::pictures;
use crate::app::draw::{LinkOutline, Part, track};
use crate::app::theme::Palette;
use crate::geometry::BoundingBox;
use crate::physics::{Body, BodyId, World};
use crate::picture::Backdrop;
use crate::scene::Scene;

/// A larger scene shows a sample of about this many.
const MOST_BODIES: usize = 3000;
/// A scene of at most this many bodies shows where they are going.
const MOST_PATHS: usize = 16;
/// How far ahead the paths go, in seconds of the window.
const PATH_TIME: f64 = 2.2;
/// The same for a lesson, whose picture must not give away its answer.
const LESSON_PATH_TIME: f64 = 0.3;
const MOST_STEPS: f64 = 1200.0;
/// In points.
const LEAST_RADIUS: f32 = 1.2;
const SPRING_TURNS: usize = 12;
const WHEEL_CORNERS: u32 = 16;

pub struct Thumbnail {
    /// What is in the picture, in m.
    bounds: BoundingBox,
    walls: Option<BoundingBox>,
    backdrop: Option<Backdrop>,
    figures: Vec<Figure>,
    /// Each as a line through points, in m.
    links: Vec<Vec<DVec2>>,
}

struct Figure {
    id: BodyId,
    body: Body,
    /// In m.
    path: Vec<DVec2>,
}

impl Thumbnail {
    pub fn of(scene: &Scene) -> Self {
        let world = &scene.world;
        let share = MOST_BODIES as f64 / world.bodies().len() as f64;
        let bodies = world.body_ids().zip(world.bodies()).enumerate();
        let sample = bodies.filter(|(place, _)| scrambled(*place) < share).map(|(_, body)| body);
        let mut figures: Vec<Figure> =
            sample.map(|(id, body)| Figure { id, body: body.clone(), path: Vec::new() }).collect();
        if figures.len() <= MOST_PATHS {
            // At true scales the bodies are specks, and only their paths make a picture.
            let keeps_secret = scene.lesson.is_some() && world.settings().time_scale() == 1.0;
            trace(world.clone(), if keeps_secret { LESSON_PATH_TIME } else { PATH_TIME }, &mut figures);
        }
        let mut links = Vec::new();
        for outline in world.links().iter().filter_map(|link| LinkOutline::of(world, link)) {
            outline.parts(0.0, |part| links.extend(line_of(part)));
        }

        let walls = world.settings().walls();
        let ends = BoundingBox::around(links.iter().flatten().copied());
        let backdrop = scene.view.backdrop.clone();
        let behind = backdrop.iter().map(|backdrop| backdrop.placement.bounding_box());
        let contents = figures
            .iter()
            .map(|figure| figure.body.bounding_box())
            .chain(behind)
            .fold(ends, BoundingBox::union);
        let framed = scene.view.camera.map(|camera| camera.bounds()).or(walls);
        let bounds = framed.unwrap_or_else(|| contents.grown(0.15 * contents.size().max_element()));
        Self { bounds, walls, backdrop, figures, links }
    }

    pub fn paint(&self, painter: &Painter, rect: Rect, palette: &Palette) {
        let scale =
            (DVec2::new(rect.width().into(), rect.height().into()) / self.bounds.size()).min_element();
        let place = |point: DVec2| {
            let offset = (scale * (point - self.bounds.centre())).as_vec2();
            rect.center() + vec2(offset.x, -offset.y)
        };
        let line = |points: &[DVec2], colour: Color32| {
            painter.line(points.iter().copied().map(place).collect(), Stroke::new(1.0_f32, colour));
        };
        let mut camera = Camera::default();
        camera.set_viewport(rect);
        camera.fit(self.bounds, 0.0);
        let backdrop = self.backdrop.as_ref().and_then(|it| pictures::backdrop(painter.ctx(), it, &camera));
        painter.with_clip_rect(rect).extend(backdrop);
        if let Some(walls) = self.walls {
            let room = Rect::from_two_pos(place(walls.min), place(walls.max));
            painter.rect_stroke(room, 0.0, Stroke::new(1.0_f32, palette.wall), StrokeKind::Outside);
        }
        for Figure { id, body, path } in self.figures.iter().filter(|figure| figure.path.len() > 1) {
            line(path, palette.body(*id, body).gamma_multiply(0.5));
        }
        for link in &self.links {
            line(link, palette.link.gamma_multiply(0.7));
        }
        for Figure { id, body, .. } in &self.figures {
            if let Some(track) = body.shape().as_track() {
                let stroke =
                    Stroke::new(((2.0 * scale * track.radius) as f32).max(1.5), palette.body(*id, body));
                for stretch in track::stretches(track, 0.2 / scale) {
                    painter.line(
                        stretch.iter().map(|station| place(body.pose().to_world(station.0))).collect(),
                        stroke,
                    );
                }
                continue;
            }
            for part in body.shape().parts_at(body.pose()) {
                let colour = part.colour.map_or(palette.body(*id, body), |[red, green, blue]| {
                    Color32::from_rgb(red, green, blue)
                });
                for piece in part.pieces() {
                    paint_piece(
                        painter,
                        piece.points().map(place).collect(),
                        (scale * piece.radius) as f32,
                        colour,
                    );
                }
            }
        }
        let skin = |Figure { body, .. }: &Figure| pictures::skin(painter.ctx(), body, body.pose(), &camera);
        painter.extend(self.figures.iter().filter_map(skin).collect::<Vec<_>>());
    }
}

/// From 0 to 1, and in no step with the rows of a grid, which a regular sample would show as stripes.
fn scrambled(place: usize) -> f64 {
    ((place as f64).powi(2) * std::f64::consts::SQRT_2).fract()
}

fn trace(mut world: World, seconds: f64, figures: &mut [Figure]) {
    for _ in 0..(seconds * world.settings().rate()).min(MOST_STEPS) as usize {
        for (figure, body) in figures.iter_mut().zip(world.bodies()) {
            let has_moved = |last: &DVec2| last.distance(body.position()) > 0.1 * body.reach();
            if figure.path.last().is_none_or(has_moved) {
                figure.path.push(body.position());
            }
        }
        world.step();
    }
}

/// `None` for a part that is too small to see.
fn line_of(part: Part) -> Option<Vec<DVec2>> {
    match part {
        Part::Coil([a, b], _) => Some(zigzag(a, b)),
        Part::Bar(ends) | Part::Cord(ends) | Part::Wire(ends) | Part::Rail(ends) | Part::Plate(ends) => {
            Some(ends.to_vec())
        }
        Part::Wheel { centre, radius, .. } | Part::Drum { centre, radius } | Part::Cog { centre, radius } => {
            let corner = |index| {
                centre + radius * DVec2::from_angle(TAU * f64::from(index) / f64::from(WHEEL_CORNERS))
            };
            Some((0..=WHEEL_CORNERS).map(corner).collect())
        }
        Part::Fastening { .. } | Part::Joint { .. } => None,
    }
}

fn zigzag(a: DVec2, b: DVec2) -> Vec<DVec2> {
    let swing = 0.04 * (b - a).perp();
    let turn = |index: usize| {
        a.lerp(b, (index as f64 + 1.5) / (SPRING_TURNS + 2) as f64)
            + if index.is_multiple_of(2) { swing } else { -swing }
    };
    std::iter::once(a).chain((0..SPRING_TURNS).map(turn)).chain([b]).collect()
}

/// A disc, a capsule or a convex polygon.
fn paint_piece(painter: &Painter, mut corners: Vec<Pos2>, radius: f32, colour: Color32) {
    match corners[..] {
        [centre] => drop(painter.circle_filled(centre, radius.max(LEAST_RADIUS), colour)),
        [a, b] => {
            painter.line_segment([a, b], Stroke::new((2.0 * radius).max(1.0), colour));
            painter.extend([a, b].map(|end| Shape::circle_filled(end, radius, colour)));
        }
        _ => {
            // egui smooths the edges of a clockwise outline.
            corners.reverse();
            painter.add(Shape::convex_polygon(corners, colour, Stroke::NONE));
        }
    }
}
