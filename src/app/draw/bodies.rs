//! Draws the bodies, and the outlines of those that are selected.

use super::markings;
use crate::geometry::Part;
use egui::{Color32, Painter, Shape as Figure, Stroke, vec2};

use super::canvas_view::CanvasView;
use super::colouring::Colouring;
use super::outline::{fill, outline};
use super::pictures;
use super::sprite::{Look, Sprite, Sprites};
use crate::app::camera::Camera;
use crate::geometry::{Pose, ShapeKind};
use crate::physics::script::When;
use crate::physics::{Body, BodyId};

/// A body is never drawn thinner than twice this many points, or it would vanish.
const LEAST_RADIUS: f32 = 0.7;
/// Of the dot that stands for a body that is too small to see, in points.
pub const DOT_RADIUS: f32 = 3.0;
/// Among more bodies, the dots shrink so as to cover no more of the canvas.
const MOST_FULL_DOTS: f32 = 16.0;
/// Beyond this many points `f32` blurs a sprite's edge, and the body is cut to the view in `f64`.
const GREATEST_SPRITE: f32 = 50_000.0;
/// How far the outline of a selected body lies outside it, in points.
const SELECTION_GAP: f32 = 3.0;

const MOST_MARKED: usize = 1_000;

/// What is drawn of a body that no step changes.
#[derive(Clone, Copy)]
struct Appearance {
    /// In m.
    reach: f64,
    colour: Color32,
    is_disc: bool,
    has_skin: bool,
    look: Look,
}

/// The appearance of each body. A large scene's frame waits on memory, and this is far less to read
/// than the bodies themselves.
#[derive(Default)]
pub struct Appearances {
    bodies: Vec<Appearance>,
    /// The places of those that have markings.
    marked: Vec<usize>,
    /// The session's count of changes, the triggers', and whether the theme was dark.
    made_for: Option<(u64, u64, bool)>,
}

impl Appearances {
    pub fn draw_markings(&self, painter: &Painter, canvas_view: CanvasView) {
        let world = canvas_view.session.world();
        for &place in self.marked.iter().take(MOST_MARKED) {
            if let Some((id, &pose)) = world.body_id(place).zip(canvas_view.poses.get(place)) {
                markings::draw(painter, canvas_view, id, &world.bodies()[place], pose);
            }
        }
    }

    fn refresh(&mut self, CanvasView { session, palette, .. }: CanvasView) {
        let now = Some((session.changes(), session.world().triggered_changes, palette.dark));
        if std::mem::replace(&mut self.made_for, now) != now {
            // What passes through a gate stays in sight.
            let triggers = &session.world().script().triggers;
            let is_gate = |id, body: &Body| {
                body.layers().is_empty() && triggers.iter().any(|it| it.when == When::Enters(id))
            };
            let appearance = |(id, body): (BodyId, &Body)| Appearance {
                reach: body.reach(),
                colour: palette.body(id, body).gamma_multiply(if is_gate(id, body) { 0.25 } else { 1.0 }),
                is_disc: body.disc_radius().is_some(),
                has_skin: body.skin().is_some(),
                look: if body.inertia().is_finite() || body.spin() != 0.0 { Look::Ball } else { Look::Solid },
            };
            self.bodies.clear();
            self.bodies.extend(session.world().body_ids().zip(session.world().bodies()).map(appearance));
            self.marked = (0..self.bodies.len())
                .filter(|&place| markings::has_any(&session.world().bodies()[place]))
                .collect();
        }
    }
}

pub fn draw(
    context: &egui::Context,
    canvas_view: CanvasView,
    appearances: &mut Appearances,
    colouring: &Colouring,
    sprites: &mut Sprites,
    figures: &mut Vec<Figure>,
) {
    appearances.refresh(canvas_view);
    let CanvasView { session, poses, camera, palette } = canvas_view;
    let (world, view) = (session.world(), camera.visible().grown(camera.metres(SELECTION_GAP)));
    let (middle, half_view) = (view.centre(), 0.5 * view.size());
    let dot = (DOT_RADIUS * (MOST_FULL_DOTS / poses.len() as f32).sqrt()).clamp(LEAST_RADIUS, DOT_RADIUS);
    let in_view = |appearance: &Appearance, pose: &Pose| {
        let beyond = (pose.position - middle).abs() - half_view;
        beyond.x <= appearance.reach && beyond.y <= appearance.reach
    };
    for ((appearance, body), pose) in appearances.bodies.iter().zip(world.bodies()).zip(poses) {
        if in_view(appearance, pose) {
            let told = colouring.colour(body);
            let colour = told.unwrap_or(appearance.colour);
            // A colour that tells a speed or an energy must not be hidden.
            if appearance.has_skin
                && told.is_none()
                && let Some(skin) = pictures::skin(context, body, *pose, camera)
            {
                figures.push(skinned(body, *pose, camera, colour, skin));
                continue;
            }
            // Two pushes, as one that is shared makes every disc take a slow way round through memory.
            if let Some(disc) = disc_sprite(appearance, *pose, camera, dot, colour) {
                sprites.bodies.push(disc);
            } else if let Some(sprite) = cornered_sprite(body, *pose, camera, colour) {
                sprites.bodies.push(sprite);
            } else {
                figures.push(filled_outline(body, *pose, camera, colour, colour == appearance.colour));
            }
        }
    }
    for place in session.selection().bodies().iter().filter_map(|&id| world.body_place(id)) {
        let (appearance, body) = (&appearances.bodies[place], &world.bodies()[place]);
        let Some(&pose) = poses.get(place).filter(|pose| in_view(appearance, pose)) else { continue };
        let disc = disc_sprite(appearance, pose, camera, dot, palette.selection);
        match disc.or_else(|| cornered_sprite(body, pose, camera, palette.selection)) {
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

#[inline(never)]
fn filled_outline(body: &Body, pose: Pose, camera: &Camera, colour: Color32, is_own: bool) -> Figure {
    let draw = |part: Part| {
        let colour = part
            .colour
            .filter(|_| is_own)
            .map_or(colour, |[red, green, blue]| Color32::from_rgb(red, green, blue));
        let rim = Stroke::new(1.25_f32, colour.lerp_to_gamma(Color32::BLACK, 0.3));
        [fill(&part.shape, part.pose, camera, colour), outline(&part.shape, part.pose, camera, rim)]
    };
    Figure::Vec(body.shape().parts_at(pose).into_iter().flat_map(draw).collect())
}

#[inline(never)]
fn skinned(body: &Body, pose: Pose, camera: &Camera, colour: Color32, skin: Figure) -> Figure {
    let rim = Stroke::new(1.25_f32, colour.lerp_to_gamma(Color32::BLACK, 0.3));
    Figure::Vec(vec![
        filled_outline(body, pose, camera, colour, true),
        skin,
        outline(body.shape(), pose, camera, rim),
    ])
}

/// A ball, or any body that is too small to show its shape, no smaller than `dot` points. `None` if it is enormous.
#[inline(always)]
fn disc_sprite(
    appearance: &Appearance,
    pose: Pose,
    camera: &Camera,
    dot: f32,
    colour: Color32,
) -> Option<Sprite> {
    let (centre, reach) = (camera.to_screen(pose.position), camera.points(appearance.reach));
    let fits = reach < dot.max(2.0 * LEAST_RADIUS) || appearance.is_disc && reach <= GREATEST_SPRITE;
    fits.then(|| Sprite::disc(appearance.look, centre, reach.max(dot), colour).turned(pose.angle))
}

/// A box or a capsule, unless it is enormous.
#[inline(never)]
fn cornered_sprite(body: &Body, pose: Pose, camera: &Camera, colour: Color32) -> Option<Sprite> {
    if camera.points(body.reach()) > GREATEST_SPRITE {
        return None;
    }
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
        _ => None,
    }
}
