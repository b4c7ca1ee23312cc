//! Draws the bodies, and the outlines of those that are selected.

use egui::{Color32, Shape as Figure, Stroke, vec2};

use super::outline::{fill, outline};
use super::sprite::{Look, Sprite, Sprites};
use super::{Colouring, Sight};
use crate::app::camera::Camera;
use crate::geometry::{Pose, ShapeKind};
use crate::physics::Body;

/// A body is never drawn thinner than twice this many points, or it would vanish.
const LEAST_RADIUS: f32 = 0.7;
/// Beyond this many points `f32` blurs a sprite's edge, and the body is cut to the view in `f64`.
const GREATEST_SPRITE: f32 = 50_000.0;
/// How far the outline of a selected body lies outside it, in points.
const SELECTION_GAP: f32 = 3.0;

pub fn draw(sight: Sight, colouring: &Colouring, sprites: &mut Sprites, figures: &mut Vec<Figure>) {
    let Sight { session, poses, camera, palette } = sight;
    let (world, view) = (session.world(), camera.visible().grown(camera.metres(SELECTION_GAP)));
    let in_view = |body: &Body, pose: &Pose| {
        (pose.position.cmpge(view.min - body.reach()) & pose.position.cmple(view.max + body.reach())).all()
    };
    for ((id, body), pose) in world.body_ids().zip(world.bodies()).zip(poses) {
        if in_view(body, pose) {
            let colour = colouring.colour(palette, id, body);
            match sprite(body, *pose, camera, colour) {
                Some(sprite) => sprites.bodies.push(sprite),
                None => {
                    figures.push(fill(body.shape(), *pose, camera, colour));
                    let rim = Stroke::new(1.25_f32, colour.lerp_to_gamma(Color32::BLACK, 0.3));
                    figures.push(outline(body.shape(), *pose, camera, rim));
                }
            }
        }
    }
    for place in session.selection().bodies().iter().filter_map(|&id| world.body_place(id)) {
        let body = &world.bodies()[place];
        let Some(&pose) = poses.get(place).filter(|pose| in_view(body, pose)) else { continue };
        match sprite(body, pose, camera, palette.selection) {
            Some(sprite) => {
                let gap = SELECTION_GAP.min(0.4 * sprite.half_size.max_elem());
                sprites.above.push(sprite.outline(gap, palette.selection));
            }
            None => {
                figures.push(outline(body.shape(), pose, camera, Stroke::new(2.5_f32, palette.selection)))
            }
        }
    }
}

/// The body as a sprite, unless it is a polygon or enormous.
#[inline(always)]
fn sprite(body: &Body, pose: Pose, camera: &Camera, colour: Color32) -> Option<Sprite> {
    let (centre, reach) = (camera.to_screen(pose.position), camera.points(body.reach()));
    if reach > GREATEST_SPRITE {
        None
    } else if body.disc_radius().is_some() || reach < 2.0 * LEAST_RADIUS {
        let look = if body.inertia().is_finite() || body.spin() != 0.0 { Look::Ball } else { Look::Solid };
        Some(Sprite::disc(look, centre, reach.max(LEAST_RADIUS), colour).turned(pose.angle))
    } else {
        cornered_sprite(body, pose, camera, colour)
    }
}

fn cornered_sprite(body: &Body, pose: Pose, camera: &Camera, colour: Color32) -> Option<Sprite> {
    let half = |metres: f64| camera.points(0.5 * metres).max(LEAST_RADIUS);
    match body.shape().kind() {
        ShapeKind::Box { width, height } => {
            let (centre, half_size) = (camera.to_screen(pose.position), vec2(half(width), half(height)));
            Some(Sprite::new(Look::Solid, centre, half_size, LEAST_RADIUS, colour).turned(pose.angle))
        }
        ShapeKind::Segment { a, b, radius } => {
            let ends = [a, b].map(|end| camera.to_screen(pose.to_world(end)));
            Some(Sprite::capsule(Look::Solid, ends, half(2.0 * radius), colour))
        }
        ShapeKind::Circle { .. } | ShapeKind::Polygon { .. } => None,
    }
}
