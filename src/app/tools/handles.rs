//! Where the handles of the selection and of the walls are. `reshape` has what dragging one does.

use egui::{Align2, CursorIcon, FontId, Rect, Stroke, Vec2};
use egui_phosphor::regular as icon;
use glam::DVec2;

use super::bodies::track;
use super::links::link_handles::{self, LinkHandle};
use super::pick;
use super::stage::{Pen, Stage, length_and_angle};
use crate::app::draw::CanvasView;
use crate::app::draw::arrow::Scales;
use crate::geometry::{BoundingBox, Pose, ShapeKind};
use crate::physics::{Body, BodyId, LinkId};
use crate::words::tr;

/// Of the ring at an arrow's tip and of a badge, with their edges, in points.
const RADIUS: f32 = 11.0;
/// How near the pointer has to be to a handle, in points.
const GRAB: f32 = 9.0;
/// How far the handles that stand off from a body are from it, in points.
const STAND_OFF: f32 = 24.0;
/// A body that reaches less far on the screen, in points, would be hidden by its handles.
const LEAST_REACH: f32 = 13.0;
/// A body that is faster on the screen, in points a second, would carry its handles off.
const GREATEST_SPEED: f32 = 6.0;
/// The most selected bodies that get a velocity arrow.
const MOST_ARROWS: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Handle {
    Velocity(BodyId),
    Turn(BodyId),
    /// Resizes about the centre.
    Scale(BodyId),
    /// A corner of a box or a polygon, an end of a capsule, or a track's point.
    Corner(BodyId, usize),
    /// The middle of a track's edge.
    Bend(BodyId, usize),
    Link(LinkId, LinkHandle),
    Wall {
        axis: usize,
        is_max: bool,
    },
}

impl Handle {
    pub fn is_bend(self) -> bool {
        matches!(self, Self::Bend(..))
    }
}

/// Picks the handles that a tool offers.
type Offered = fn(Handle) -> bool;

/// The points of a shape that [`Handle::Corner`] counts, in its own frame.
pub fn corners(body: &Body) -> Vec<DVec2> {
    match body.shape().kind() {
        ShapeKind::Circle { .. } | ShapeKind::Compound { .. } => Vec::new(),
        ShapeKind::Polygon { points, holes } => [points, &holes.concat()].concat(),
        ShapeKind::Track { points, .. } => points.to_vec(),
        ShapeKind::Segment { a, b, .. } => vec![a, b],
        ShapeKind::Box { .. } => body.shape().pieces().iter().flat_map(|piece| piece.points()).collect(),
    }
}

/// A handle, and where it is in m.
struct Placed(Handle, DVec2);

fn all(canvas_view: CanvasView) -> Vec<Placed> {
    if canvas_view.session.student().is_some() {
        return Vec::new();
    }
    let selection = canvas_view.session.selection();
    let (world, is_paused) = (canvas_view.session.world(), canvas_view.session.is_paused());
    let seen = |&id: &BodyId| Some((id, world.body(id)?, canvas_view.pose(id)?));
    let mut handles = Vec::new();
    if is_paused && selection.bodies().len() <= MOST_ARROWS {
        for (id, body, pose) in selection.bodies().iter().filter_map(seen) {
            let may_park =
                selection.bodies().len() == 1 && (body.mass().is_finite() || body.velocity() != DVec2::ZERO);
            let at = arrow_tip(canvas_view, body, pose)
                .or_else(|| may_park.then(|| beside(canvas_view, body, pose)));
            handles.extend(at.map(|at| Placed(Handle::Velocity(id), at)));
        }
    }
    if let [id] = selection.bodies()
        && let Some((id, body, pose)) = seen(id)
        && (is_paused
            || canvas_view.camera.points(
                world.settings().time_scale() * (body.velocity().length() + body.spin().abs() * body.reach()),
            ) < GREATEST_SPEED)
    {
        of_shape(canvas_view, id, body, pose, &mut handles);
    }
    if let &[id] = selection.links()
        && let Some(link) = world.link(id)
    {
        handles.extend(
            link_handles::of(canvas_view, link)
                .into_iter()
                .map(|(handle, at)| Placed(Handle::Link(id, handle), at)),
        );
    }
    handles
}

/// The tip of a body's velocity arrow, if it is in view and clear of the centre.
fn arrow_tip(canvas_view: CanvasView, body: &Body, pose: Pose) -> Option<DVec2> {
    let tip = pose.position + Scales::of(canvas_view).velocity * body.velocity();
    let is_clear = canvas_view.camera.points(tip.distance(pose.position)) > 1.5 * GRAB;
    (is_clear && canvas_view.camera.viewport().contains(canvas_view.camera.to_screen(tip))).then_some(tip)
}

/// Where the velocity's handle waits when the arrow's tip cannot be grabbed.
fn beside(canvas_view: CanvasView, body: &Body, pose: Pose) -> DVec2 {
    DVec2::new(body.shape().bounding_box(pose).max.x + canvas_view.camera.metres(STAND_OFF), pose.position.y)
}

fn of_shape(canvas_view: CanvasView, id: BodyId, body: &Body, pose: Pose, handles: &mut Vec<Placed>) {
    if canvas_view.camera.points(body.reach()) < LEAST_REACH {
        return;
    }
    let (stand_off, bounds) =
        (canvas_view.camera.metres(STAND_OFF), body.shape().bounding_box(Pose::default()));
    let corner = |(place, corner)| Placed(Handle::Corner(id, place), pose.to_world(corner));
    handles.extend(corners(body).into_iter().enumerate().map(corner));
    if let Some(track) = body.shape().as_track() {
        let middles = track::middles(track)
            .enumerate()
            .filter(|(_, (_, chord))| canvas_view.camera.points(*chord) > 3.0 * GRAB);
        handles
            .extend(middles.map(|(edge, (middle, _))| Placed(Handle::Bend(id, edge), pose.to_world(middle))));
    }
    let mut add = |handle, at| handles.push(Placed(handle, at));
    match body.shape().kind() {
        ShapeKind::Circle { radius } => {
            add(Handle::Turn(id), pose.to_world(DVec2::Y * (radius + stand_off)));
            add(Handle::Scale(id), pose.position + radius * DVec2::new(1.0, -1.0).normalize());
        }
        ShapeKind::Segment { a, b, radius } => {
            add(Handle::Turn(id), pose.to_world((b - a).perp().normalize() * (radius + stand_off)));
        }
        kind => {
            add(Handle::Turn(id), pose.to_world(DVec2::Y * (bounds.max.y + stand_off)));
            if matches!(
                kind,
                ShapeKind::Polygon { .. } | ShapeKind::Track { .. } | ShapeKind::Compound { .. }
            ) {
                let corner = bounds.grown(0.7 * stand_off);
                add(Handle::Scale(id), pose.to_world(DVec2::new(corner.max.x, corner.min.y)));
            }
        }
    }
}

/// What the selection's handles cover on the screen, for words to keep clear of.
pub fn areas(canvas_view: CanvasView) -> impl Iterator<Item = Rect> {
    let area = move |Placed(_, at)| {
        Rect::from_center_size(canvas_view.camera.to_screen(at), Vec2::splat(2.0 * RADIUS))
    };
    all(canvas_view).into_iter().map(area)
}

/// Each wall, with its two ends.
fn walls(stage: &Stage) -> impl Iterator<Item = (Handle, [DVec2; 2])> {
    let side = |room: BoundingBox, axis: usize, is_max: bool| {
        let mut ends = [room.min, room.max];
        let outward = stage.camera.metres(2.5) * if is_max { 1.0 } else { -1.0 };
        let level = ends[usize::from(is_max)][axis] + outward;
        ends.iter_mut().for_each(|end| end[axis] = level);
        (Handle::Wall { axis, is_max }, ends)
    };
    let sides = [(0, false), (0, true), (1, false), (1, true)];
    stage
        .session
        .world()
        .settings()
        .walls()
        .into_iter()
        .flat_map(move |room| sides.map(|(axis, is_max)| side(room, axis, is_max)))
}

fn under_pointer(stage: &Stage, handles: &[Placed]) -> Option<(Handle, DVec2)> {
    let pointer = stage.pointer.world;
    let nearest = handles.iter().min_by(|a, b| a.1.distance(pointer).total_cmp(&b.1.distance(pointer)));
    let handle = nearest.filter(|placed| placed.1.distance(pointer) <= stage.camera.metres(GRAB));
    handle.map(|&Placed(handle, at)| (handle, at)).or_else(|| {
        let on_wall = |(handle, [start, end]): (Handle, [DVec2; 2])| {
            let at = crate::geometry::nearest_on_segment(pointer, start, end);
            (at.distance(pointer) <= stage.camera.metres(pick::REACH)).then_some((handle, at))
        };
        walls(stage).find_map(on_wall).filter(|_| pick::body_at(stage.canvas_view(), pointer).is_none())
    })
}

/// The handle under the pointer, and where it is in m.
pub fn at_pointer(stage: &Stage, offered: Offered) -> Option<(Handle, DVec2)> {
    under_pointer(stage, &all(stage.canvas_view())).filter(|&(handle, _)| offered(handle))
}

/// Draws the handles, and returns the cursor for the one under the pointer.
pub fn show(
    stage: &Stage,
    pen: &Pen,
    offered: Offered,
    hovers: bool,
    is_pressed: bool,
) -> Option<CursorIcon> {
    let handles = all(stage.canvas_view());
    let lit = under_pointer(stage, &handles).filter(|_| hovers && !is_pressed).map(|(handle, _)| handle);
    let lit = lit.filter(|&handle| offered(handle));
    for (handle, [start, end]) in walls(stage).filter(|&(handle, _)| offered(handle)) {
        if lit == Some(handle) {
            pen.line(start, end, pen.palette.accent);
        }
        let (middle, along) =
            (start.lerp(end, 0.5), (end - start).normalize_or_zero() * pen.camera.metres(12.0));
        if pen.camera.points(start.distance(end)) > 80.0 {
            pen.line(middle - along, middle + along, pen.palette.text);
        }
    }
    for &Placed(handle, at) in handles.iter().rev().filter(|placed| offered(placed.0)) {
        if !is_pressed || matches!(handle, Handle::Velocity(_)) {
            draw(stage, pen, handle, at, lit == Some(handle));
        }
    }
    lit.map(|handle| match handle {
        Handle::Wall { axis: 0, .. } => CursorIcon::ResizeHorizontal,
        Handle::Wall { .. } => CursorIcon::ResizeVertical,
        _ => CursorIcon::Move,
    })
}

fn draw(stage: &Stage, pen: &Pen, handle: Handle, at: DVec2, is_lit: bool) {
    let (centre, palette) = (pen.camera.to_screen(at), pen.palette);
    let badge = |sign: &str, purpose: &str| {
        let (fill, ink) =
            if is_lit { (palette.accent, palette.on_accent) } else { (palette.card, palette.text) };
        pen.painter.circle(centre, 9.5, fill, Stroke::new(1.0_f32, palette.weak_text));
        pen.painter.text(centre, Align2::CENTER_CENTER, sign, FontId::proportional(13.0), ink);
        if is_lit {
            pen.label(centre, purpose);
        }
    };
    match handle {
        Handle::Velocity(id) => {
            let Some((body, pose)) = stage.session.world().body(id).zip(stage.canvas_view().pose(id)) else {
                return;
            };
            pen.arrow(
                pose.position,
                pose.position + Scales::of(stage.canvas_view()).velocity * body.velocity(),
                palette.selection,
            );
            if arrow_tip(stage.canvas_view(), body, pose).is_none() {
                return badge(icon::ARROW_RIGHT, tr!(drag_for_velocity));
            }
            pen.painter.circle_stroke(centre, 9.0, Stroke::new(4.0_f32, palette.room.gamma_multiply(0.6)));
            pen.painter.circle_stroke(
                centre,
                9.0,
                Stroke::new(2.0_f32, if is_lit { palette.accent } else { palette.selection }),
            );
            if is_lit {
                pen.label(centre, length_and_angle(body.velocity(), "m/s"));
            }
        }
        Handle::Bend(..) => {
            let radius = if is_lit { 9.0 } else { 7.0 };
            let corners = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|way| centre + radius * way);
            pen.painter.add(egui::Shape::convex_polygon(
                corners.to_vec(),
                palette.accent,
                Stroke::new(1.5_f32, palette.room),
            ));
            if is_lit {
                pen.label(centre, tr!(drag_to_bend));
            }
        }
        Handle::Turn(_) => badge(icon::ARROW_CLOCKWISE, tr!(drag_to_turn)),
        Handle::Scale(id)
            if stage.session.world().body(id).is_some_and(|body| body.disc_radius().is_none()) =>
        {
            badge(icon::ARROWS_OUT_SIMPLE, tr!(drag_to_resize));
        }
        Handle::Link(_, LinkHandle::Stop(side)) => {
            badge([icon::ARROW_CLOCKWISE, icon::ARROW_COUNTER_CLOCKWISE][side], tr!(drag_for_stop))
        }
        _ => pen.knob(at, is_lit),
    }
}
