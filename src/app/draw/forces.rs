//! Applied forces: an arrow from the point at which each acts, and a curl for its torque.

use std::f64::consts::TAU;

use egui::{Align2, Color32, FontId, Painter, Pos2, Shape, Vec2, vec2};
use glam::DVec2;

use super::canvas_view::CanvasView;
use super::{arrow, keycaps};
use crate::app::theme::Palette;
use crate::lab::instruments::landscape::Landscape;
use crate::number;
use crate::physics::{Force, ForceId, World};
use crate::scene::naming::Who;
use crate::words::tr;

/// Of the scene's usual force, in points.
const USUAL_LENGTH: f32 = 100.0;
/// An arrow stays long enough to be picked, and short enough to be drawn. In points.
const LENGTHS: [f32; 2] = [16.0, 2000.0];
/// Of a torque's curl, in points.
pub const CURL_RADIUS: f32 = 22.0;
/// Of the badge by which a typed force is picked, in points.
pub const BADGE_RADIUS: f32 = 8.0;
/// A formula may grow without bound, so its arrow stops at this length, in points.
const LONGEST_TYPED: f32 = 160.0;
const MOST_ARROWS: usize = 2_000;
/// With more arrows than this in view, only the selected one has its value beside it.
const MOST_VALUES: usize = 24;

pub fn colour(palette: &Palette) -> Color32 {
    if palette.dark { Color32::from_rgb(0xff, 0x7a, 0x66) } else { Color32::from_rgb(0xcf, 0x35, 0x1f) }
}

/// In points for each N.
pub fn scale(canvas_view: CanvasView) -> f64 {
    f64::from(USUAL_LENGTH) * canvas_view.session.view().arrow_length.0 / canvas_view.session.usual_force()
}

/// A force as it is on the screen, at its full size.
#[derive(Clone, Copy)]
pub struct Drawn {
    pub id: ForceId,
    pub force: Force,
    pub tail: Pos2,
    pub along: Vec2,
    /// Where its badge is, if it has formulas.
    pub badge: Option<Pos2>,
    /// Its size is kept from the student.
    is_hidden: bool,
}

/// The arrow of `newtons` in the world's frame, at `scale` points for each.
pub fn on_screen(newtons: DVec2, scale: f64) -> Vec2 {
    let (way, length) = (newtons.normalize_or_zero(), (scale * newtons.length()) as f32);
    length.clamp(LENGTHS[0], LENGTHS[1]) * vec2(way.x as f32, -way.y as f32)
}

/// The forces in view, but for those that a free-body diagram draws.
pub fn in_view(canvas_view: CanvasView) -> Vec<Drawn> {
    let (session, world) = (canvas_view.session, canvas_view.session.world());
    if world.forces().is_empty() {
        return Vec::new();
    }
    let in_diagrams =
        if session.document().shows_free_bodies() { session.diagram_bodies() } else { Vec::new() };
    let scale = scale(canvas_view);
    let drawn = |(id, &force): (ForceId, &Force)| {
        let pose =
            canvas_view.pose(force.on.body.filter(|body| in_diagrams.binary_search(body).is_err())?)?;
        let newtons =
            if force.turns { DVec2::from_angle(pose.angle).rotate(force.force) } else { force.force };
        let is_hidden = session.secrets().hides(Who::Force(id), "");
        let along = on_screen(
            newtons,
            if is_hidden { f64::from(USUAL_LENGTH) / newtons.length().max(1e-300) } else { scale },
        );
        let tail = canvas_view.camera.to_screen(pose.to_world(force.on.at));
        let reach = along.length().max(CURL_RADIUS);
        canvas_view.camera.viewport().expand(reach).contains(tail).then_some(Drawn {
            id,
            force,
            tail,
            along,
            badge: world.script().laws.contains_key(&id).then_some(tail),
            is_hidden,
        })
    };
    let mut all: Vec<Drawn> =
        world.force_ids().zip(world.forces()).filter_map(drawn).take(MOST_ARROWS).collect();
    place_badges(&mut all, canvas_view);
    all
}

/// In a row beside their body. In a crowd only the selected force keeps its own.
fn place_badges(all: &mut [Drawn], canvas_view: CanvasView) {
    let (session, is_crowd) = (canvas_view.session, all.len() > MOST_VALUES);
    let mut bodies = Vec::new();
    for Drawn { id, force, badge, .. } in all {
        badge.take_if(|_| is_crowd && session.selection().force() != Some(*id));
        let Some((at, body)) = badge.as_mut().zip(force.on.body) else { continue };
        let reach = session.world().body(body).map_or(0.0, |body| canvas_view.camera.points(body.reach()));
        let before = bodies.iter().filter(|&&other| other == body).count() as f32;
        *at -= Vec2::splat(0.71 * reach.min(40.0) + BADGE_RADIUS) + vec2(2.2 * BADGE_RADIUS * before, 0.0);
        bodies.push(body);
    }
}

/// The badge of a typed force, and what its formulas give now.
fn draw_typed(painter: &Painter, canvas_view: CanvasView, drawn: &Drawn, badge: Pos2) -> Option<()> {
    let (session, palette) = (canvas_view.session, canvas_view.palette);
    let (colour, is_selected) = (colour(palette), session.selection().force() == Some(drawn.id));
    let (fill, ink) = if is_selected { (colour, palette.room) } else { (palette.room, colour) };
    painter.circle(badge, BADGE_RADIUS, fill, (1.5, colour));
    painter.text(badge, Align2::CENTER_CENTER, "ƒ", FontId::proportional(12.0), ink);
    if session.secrets().conceal_law(drawn.id, session.world()) {
        return None;
    }
    let (landscape, at) =
        (Landscape::of([drawn.id], &session.reading()), canvas_view.pose(drawn.force.on.body?)?.position);

    let share = f64::from(share(&drawn.force, session.world()));
    let newtons = share * landscape.force(at);
    let (way, length) = (newtons.normalize_or_zero(), (scale(canvas_view) * newtons.length()) as f32);
    let along = length.min(LONGEST_TYPED) * vec2(way.x as f32, -way.y as f32);
    arrow::outlined(painter, drawn.tail, along, 2.5, colour);
    let moment = share * landscape.moment(at);
    if moment != 0.0 {
        curl(painter, drawn.tail, moment > 0.0, colour);
    }
    if (is_selected || session.is_paused()) && along.length() > LENGTHS[0] {
        let force = Force { force: newtons, torque: 0.0, ..drawn.force };
        caption(painter, &Drawn { force, along, ..*drawn }, palette);
    }
    Some(())
}

/// Whether it has formulas, and no size of its own.
pub fn is_only_typed(id: ForceId, world: &World) -> bool {
    world.script().laws.contains_key(&id)
        && world.force(id).is_some_and(|it| it.force == DVec2::ZERO && it.torque == 0.0)
}

/// How much of its full size acts now, from −1 to 1.
fn share(force: &Force, world: &World) -> f32 {
    let time = world.time();
    let acts = force.key.is_none_or(|key| world.held_keys().contains(key))
        && force.start.is_none_or(|start| start <= time)
        && force.end.is_none_or(|end| time < end);
    if acts { (TAU * force.frequency * time).cos() as f32 } else { 0.0 }
}

/// Each is faint at its full size, and solid as far as it acts now.
pub fn draw(painter: &Painter, canvas_view: CanvasView) {
    let (all, colour) = (in_view(canvas_view), colour(canvas_view.palette));
    for drawn @ Drawn { id, force, tail, along, .. } in &all {
        let (share, is_selected) =
            (share(force, canvas_view.session.world()), canvas_view.session.selection().force() == Some(*id));
        drawn.badge.and_then(|badge| draw_typed(painter, canvas_view, drawn, badge));
        if is_only_typed(*id, canvas_view.session.world()) {
            continue;
        }
        let faint = colour.gamma_multiply(if is_selected { 0.65 } else { 0.4 });
        if share < 1.0 {
            arrow::plain(painter, *tail, *along, 2.0, faint);
        }
        arrow::outlined(painter, *tail, share * *along, 3.5, colour);
        painter.circle(*tail, 3.5, colour, (1.0, canvas_view.palette.room));
        if force.torque != 0.0 {
            let is_anticlockwise = (force.torque > 0.0) == (share >= 0.0);
            curl(painter, *tail, is_anticlockwise, if share == 0.0 { faint } else { colour });
        }
        if is_selected || all.len() <= MOST_VALUES && (force.key.is_none() || canvas_view.session.is_paused())
        {
            caption(painter, drawn, canvas_view.palette);
        }
    }
}

pub fn curl(painter: &Painter, centre: Pos2, is_anticlockwise: bool, colour: Color32) {
    let sense = if is_anticlockwise { -1.0 } else { 1.0 };
    let point = |part: u8| centre + CURL_RADIUS * Vec2::angled(sense * (0.6 + 0.2 * f32::from(part)));
    painter.add(Shape::line((0..=21).map(point).collect(), (2.5, colour)));
    arrow::plain(painter, point(21), point(24) - point(21), 2.5, colour);
}

fn caption(painter: &Painter, drawn: &Drawn, palette: &Palette) {
    let Force { force, torque, key, .. } = drawn.force;
    let figure = |value: f64| if drawn.is_hidden { "?".to_owned() } else { number::short(value) };
    let parts = [
        (force != DVec2::ZERO || torque == 0.0).then(|| format!("{} N", figure(force.length()))),
        (torque != 0.0).then(|| format!("{} N·m", figure(torque))),
        key.map(|key| tr!(with_key, key = keycaps::legend(key))),
    ];
    let text = parts.into_iter().flatten().collect::<Vec<_>>().join(&format!("{} ", number::separator()));
    let text = painter.layout_no_wrap(text, FontId::proportional(12.0), colour(palette));
    let reach = if drawn.along == Vec2::ZERO { CURL_RADIUS * Vec2::UP } else { drawn.along };
    let middle = drawn.tail + reach + reach.normalized() * (0.5 * text.size() + Vec2::splat(11.0));
    let plate = Align2::CENTER_CENTER.anchor_size(middle, text.size());
    painter.rect_filled(plate.expand2(vec2(3.0, 1.0)), 3.0, palette.room.gamma_multiply(0.8));
    painter.galley(plate.min, text, colour(palette));
}
