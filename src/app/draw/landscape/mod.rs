//! The typed forces of one body over the whole room: arrows for a force, and contours for a potential.

mod contours;
mod well;

use egui::{Color32, Painter, Pos2, vec2};
use glam::DVec2;

use super::canvas_view::CanvasView;
use super::{arrow, fields, forces};
use crate::lab::Session;
use crate::lab::instruments::landscape::Landscape;
use crate::physics::{BodyId, ForceId};

/// Of the forces on one body, so many are summed.
const MOST_FORCES: usize = 8;
/// In points.
const ARROW_LENGTHS: [f32; 2] = [4.0, 30.0];

/// The selected body if it has typed forces, and else the first that has; with those forces.
fn subject(session: &Session) -> Option<(BodyId, Vec<ForceId>)> {
    let (world, selection) = (session.world(), session.selection());
    let typed = world.script().laws.keys().filter_map(|&id| Some((world.force(id)?.on.body?, id)));
    let selected =
        typed.clone().find(|&(body, id)| selection.force() == Some(id) || selection.has_body(body));
    let (body, _) = selected.or(typed.clone().next())?;
    let forces: Vec<_> = typed.filter(|it| it.0 == body).map(|it| it.1).take(MOST_FORCES).collect();
    forces.iter().all(|&id| !session.secrets().conceal_law(id, world)).then_some((body, forces))
}

pub fn draw(painter: &Painter, canvas_view: CanvasView) {
    let (session, room) = (canvas_view.session, fields::room(canvas_view));
    let Some((body, typed)) = subject(session).filter(|_| room.is_positive()) else { return };
    let (landscape, palette) = (Landscape::of(typed, &session.reading()), canvas_view.palette);
    let faint = |share: f32| palette.room.lerp_to_gamma(forces::colour(palette), share);
    if landscape.potential_reads() != [false; 2] {
        let height = |at: Pos2| landscape.potential(canvas_view.camera.to_world(at));
        contours::draw(painter, room, height, faint);
    }
    if landscape.push_varies() {
        arrows(painter, canvas_view, &landscape, faint(0.45));
    }
    if landscape.potential_reads() == [true, false] {
        well::draw(painter, canvas_view, room, body, &landscape);
    }
}

fn arrows(painter: &Painter, canvas_view: CanvasView, landscape: &Landscape, colour: Color32) {
    let points = [0.25, 0.75].into_iter().flat_map(|phase| fields::lattice(canvas_view, phase));
    let pushes: Vec<(Pos2, DVec2)> =
        points.map(|at| (at, landscape.push(canvas_view.camera.to_world(at)))).collect();
    // The few beside a pole would leave all others too short to see.
    let sizes = contours::sorted(pushes.iter().map(|it| it.1.length()).filter(|&size| size > 0.0));
    let Some(strong) = contours::quantile(&sizes, 0.9) else { return };
    for (at, push) in pushes {
        let length =
            (ARROW_LENGTHS[1] * (push.length() / strong) as f32).clamp(ARROW_LENGTHS[0], ARROW_LENGTHS[1]);
        let way = push.normalize_or_zero();
        let along = length * vec2(way.x as f32, -way.y as f32);
        arrow::plain(painter, at - 0.5 * along, along, 1.2, colour);
    }
}
