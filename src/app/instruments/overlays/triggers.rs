//! Marks on what triggers watch and act on, which light up as they act, and the words that follow a `Stop`.

use std::collections::{BTreeMap, HashSet};

use egui::{Align2, Color32, FontId, Painter, Pos2, Stroke, StrokeKind, vec2};
use egui_phosphor::regular as icon;

use super::marks::MOST_MARKS;
use crate::app::draw::{self, CanvasView, arrow};
use crate::app::instruments::experiments::choosers::shortened;
use crate::lab::body_name;
use crate::lab::sentences::watched;
use crate::physics::Body;
use crate::physics::script::{Action, Subject, When, Who};
use crate::words::tr;

/// How long a mark stays lit, in s of the window.
const GLOW: f64 = 0.4;
/// Of a mark, in points.
const RADIUS: f32 = 8.0;

pub fn marks(painter: &Painter, canvas_view: CanvasView) {
    let CanvasView { session, camera, palette, .. } = canvas_view;
    let (world, start) = (session.world(), session.start());
    let left = |time: f64| 1.0 - (world.time() - time) / (GLOW * world.settings().time_scale());
    let mut glows = BTreeMap::new();
    let latest = session.recorder().firings.until(session.present_step()).rev().take(MOST_MARKS);
    for &(_, (time, place)) in latest.take_while(|(_, (time, _))| left(*time) > 0.0) {
        glows.entry(place).or_insert(left(time).min(1.0) as f32);
    }
    let mut badged = HashSet::new();
    for (place, trigger) in start.script().triggers.iter().enumerate() {
        let glow = glows.get(&place).copied().unwrap_or(0.0);
        let lit = |colour: Color32| Stroke::new(1.5 + 2.0 * glow, colour.lerp_to_gamma(palette.text, glow));
        let mut badge = |who: Who, at: Pos2, sign: &str| {
            if badged.insert(who) || glow > 0.0 {
                painter.circle(
                    at,
                    RADIUS,
                    palette.card.lerp_to_gamma(palette.warning, 0.6 * glow),
                    (1.0, palette.border),
                );
                painter.text(
                    at,
                    Align2::CENTER_CENTER,
                    sign,
                    FontId::proportional(11.0),
                    palette.warning.lerp_to_gamma(palette.text, glow),
                );
            }
        };
        for id in watched(&trigger.when) {
            let Some((body, pose)) = world.body(id).zip(canvas_view.pose(id)) else { continue };
            if body.layers().is_empty() {
                painter.add(draw::outline(body.shape(), pose, camera, lit(palette.body(id, body))));
            } else {
                let corner = camera.box_to_screen(body.shape().bounding_box(pose)).right_top();
                badge(Who::Body(id), corner + 0.5 * vec2(RADIUS, -RADIUS), icon::LIGHTNING);
            }
        }
        for action in &trigger.then {
            match *action {
                Action::Copy(Subject::Body(id)) if let Some(body) = start.body(id) => {
                    muzzle(painter, canvas_view, body, lit(palette.weak_text));
                }
                Action::Add(ref body) => muzzle(painter, canvas_view, body, lit(palette.weak_text)),
                Action::Cut(id) if let Some(link) = world.link(id) => {
                    if let Some((a, b)) = canvas_view.end(link.a).zip(canvas_view.end(link.b)) {
                        badge(Who::Link(id), camera.to_screen(a.midpoint(b)), icon::SCISSORS);
                    }
                }
                _ => {}
            }
        }
    }
}

/// Where copies of that body come out, and which way.
fn muzzle(painter: &Painter, CanvasView { session, camera, .. }: CanvasView, body: &Body, stroke: Stroke) {
    let (centre, radius) = (camera.to_screen(body.position()), camera.points(body.reach()) + 5.0);
    if !camera.viewport().contains(centre) || radius > camera.viewport().width() {
        return;
    }
    painter.circle_stroke(centre, radius, stroke);
    if let Some(way) = body.velocity().try_normalize().filter(|_| !session.secrets().any()) {
        let way = vec2(way.x as f32, -way.y as f32);
        arrow::plain(painter, centre + radius * way, 16.0 * way, stroke.width, stroke.color);
    }
}

pub fn stop_banner(painter: &Painter, CanvasView { session, camera, palette, .. }: CanvasView) {
    let world = session.world();
    if !(world.has_stopped() && session.is_paused()) || world.script().triggers.is_empty() {
        return;
    }
    let mut acted = world.firings().iter().filter_map(|&(_, place)| world.script().triggers.get(place));
    let (clock, unit) = session.proportions().clock(world.time());
    let time = format!("{clock} {unit}");
    let text = match acted.rfind(|trigger| trigger.then.contains(&Action::Stop)).map(|trigger| &trigger.when)
    {
        Some(&When::Enters(goal)) => {
            format!(
                "{}  {}",
                icon::FLAG_CHECKERED,
                tr!(goal_reached, goal = shortened(&body_name(session.start(), goal)), time)
            )
        }
        _ => format!("{}  {}", icon::LIGHTNING, tr!(stopped_by_trigger, time)),
    };
    let view = camera.viewport();
    let text =
        painter.layout(text, FontId::proportional(16.0), palette.on_accent, (view.width() - 48.0).max(48.0));
    let plate = Align2::CENTER_TOP.anchor_size(view.center_top() + vec2(0.0, 64.0), text.size());
    painter.rect(plate.expand2(vec2(14.0, 8.0)), 8.0, palette.accent, Stroke::NONE, StrokeKind::Inside);
    painter.galley(plate.min, text, palette.on_accent);
}
