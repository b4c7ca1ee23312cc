//! What shows that a disc is a hoop or a sphere, and that a surface runs as a conveyor.

use egui::{Color32, Painter, Shape as Figure, Stroke, vec2};
use glam::DVec2;

use super::canvas_view::CanvasView;
use super::outline::rim;
use crate::geometry::Pose;
use crate::lab::editing::material::MassLayout;
use crate::physics::{Body, BodyId};
use crate::scene::naming::Who;

/// Between a conveyor's marks, in points.
const SPACING: f32 = 18.0;
const MOST_MARKS: usize = 2_000;
/// A body that is smaller on the screen, in points, has no room for either.
const LEAST_REACH: f32 = 5.0;

/// Whether there is anything to draw on it.
pub fn has_any(body: &Body) -> bool {
    body.surface_speed() != 0.0 || MassLayout::of(body).is_some_and(|layout| layout != MassLayout::Disc)
}

pub fn draw(painter: &Painter, canvas_view: CanvasView, id: BodyId, body: &Body, pose: Pose) {
    let (camera, secrets) = (canvas_view.camera, canvas_view.session.secrets());
    let (centre, radius, colour) =
        (camera.to_screen(pose.position), camera.points(body.reach()), canvas_view.palette.body(id, body));
    if radius < LEAST_REACH {
        return;
    }
    let is_hidden = ["inertia_factor", "inertia"].iter().any(|key| secrets.hides(Who::Body(id), key));
    match MassLayout::of(body).filter(|_| !is_hidden && camera.viewport().expand(radius).contains(centre)) {
        Some(MassLayout::Hoop) => {
            painter.circle_filled(centre, 0.8 * radius, canvas_view.palette.room);
            let spoke = 0.8 * body.reach() * DVec2::from_angle(pose.angle);
            painter.line_segment(
                [centre, camera.to_screen(pose.position + spoke)],
                ((0.04 * radius).clamp(1.0, 2.5), colour),
            );
        }
        Some(layout @ (MassLayout::SolidSphere | MassLayout::HollowSphere)) => {
            if layout == MassLayout::HollowSphere {
                painter.circle_filled(centre, 0.84 * radius, Color32::from_black_alpha(90));
            }
            for share in (1..=8_u8).map(|ring| f32::from(ring) / 8.0) {
                painter.circle_filled(
                    centre + radius * (0.42 - 0.2 * share) * vec2(-0.8, -1.0),
                    0.52 * share * radius,
                    Color32::from_white_alpha(9),
                );
            }
        }
        _ => {}
    }
    if body.surface_speed() != 0.0 {
        conveyor(painter, canvas_view, body, pose);
    }
}

/// Chevrons that run along the outline with the surface.
fn conveyor(painter: &Painter, canvas_view: CanvasView, body: &Body, pose: Pose) {
    let camera = canvas_view.camera;
    for corners in rim(body.shape(), pose, camera) {
        let edges = || corners.iter().zip(corners.iter().cycle().skip(1));
        let length: f64 = edges().map(|(from, to)| from.distance(*to)).sum();
        let spacing = length / (length / camera.metres(SPACING)).round().clamp(3.0, MOST_MARKS as f64);
        // The outline runs anticlockwise.
        let mut next = (-body.surface_speed() * canvas_view.session.world().time()).rem_euclid(spacing);
        for (&from, &to) in edges() {
            let (along, length) = ((to - from).normalize_or_zero(), from.distance(to));
            while next < length {
                let (at, way) = (
                    camera.to_screen(from + next * along),
                    -body.surface_speed().signum() as f32 * vec2(along.x as f32, -along.y as f32),
                );
                if camera.viewport().contains(at) {
                    let chevron =
                        vec![at - 3.0 * (way + way.rot90()), at + way, at - 3.0 * (way - way.rot90())];
                    painter.add(Figure::line(chevron, Stroke::new(1.8_f32, canvas_view.palette.warning)));
                }
                next += spacing;
            }
            next -= length;
        }
    }
}
