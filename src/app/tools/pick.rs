//! Finds what is under the pointer, by the poses that are drawn.

use glam::DVec2;

use crate::app::draw::{CanvasView, LinkOutline, Part, is_in_front};
use crate::geometry::{BoundingBox, Pose, ShapeKind, nearest_on_segment};
use crate::physics::{Body, BodyId, End, Link, LinkId};

/// How far a click may miss, in points.
pub const REACH: f32 = 6.0;
/// How late a click may be, in real seconds.
const REACTION: f64 = 0.15;
/// How near a centre or a corner has to be to catch the pointer, in points.
const CATCH: f32 = 11.0;

/// A body as it is drawn.
#[derive(Clone, Copy)]
pub struct Seen<'a> {
    pub id: BodyId,
    pub body: &'a Body,
    pub pose: Pose,
}

impl Seen<'_> {
    /// How far a point lies outside, in m.
    pub fn distance_to(&self, point: DVec2) -> f64 {
        self.body.shape().distance_to(self.pose.to_local(point))
    }

    /// The centre and the corners, or a track's points, in the body's own frame.
    fn landmarks(&self) -> Vec<DVec2> {
        if let Some(track) = self.body.shape().as_track() {
            return track.points.clone();
        }
        let corners = self.body.shape().pieces().iter().flat_map(|piece| piece.points());
        std::iter::once(DVec2::ZERO).chain(corners).collect()
    }
}

pub fn seen(canvas_view: CanvasView<'_>) -> impl Iterator<Item = Seen<'_>> {
    let world = canvas_view.session.world();
    world.body_ids().zip(world.bodies()).zip(canvas_view.poses).map(|((id, body), &pose)| Seen {
        id,
        body,
        pose,
    })
}

pub fn seen_with_id(canvas_view: CanvasView<'_>, id: Option<BodyId>) -> Option<Seen<'_>> {
    Some(Seen { id: id?, body: canvas_view.session.world().body(id?)?, pose: canvas_view.pose(id?)? })
}

/// The bodies within `reach` m of a point.
pub fn bodies_near(canvas_view: CanvasView<'_>, point: DVec2, reach: f64) -> impl Iterator<Item = Seen<'_>> {
    seen(canvas_view).filter(move |seen| {
        seen.pose.position.distance_squared(point) <= (seen.body.reach() + reach).powi(2)
            && seen.distance_to(point) <= reach
    })
}

/// The bodies under a point, best first: the nearest, and of those that hold it the smallest.
pub fn bodies_at(canvas_view: CanvasView<'_>, point: DVec2) -> Vec<Seen<'_>> {
    let mut ranked: Vec<_> = bodies_near(canvas_view, point, canvas_view.camera.metres(REACH))
        .map(|seen| (seen.distance_to(point), seen.body.area(), seen))
        .collect();
    ranked.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1)).then(b.2.id.cmp(&a.2.id)));
    ranked.into_iter().map(|(_, _, seen)| seen).collect()
}

pub fn body_at(canvas_view: CanvasView<'_>, point: DVec2) -> Option<Seen<'_>> {
    bodies_at(canvas_view, point).first().copied()
}

/// A body that has only just passed a point: a hand is late for a ball in flight.
pub fn body_just_past(canvas_view: CanvasView<'_>, point: DVec2) -> Option<Seen<'_>> {
    let pace = canvas_view.session.speed() * canvas_view.session.world().settings().time_scale();
    let lag = if canvas_view.session.is_paused() { return None } else { REACTION * pace };
    let miss = |seen: &Seen| {
        let earlier = seen.pose.position - lag * seen.body.velocity();
        seen.distance_to(point + seen.pose.position - nearest_on_segment(point, earlier, seen.pose.position))
    };
    let nearest = seen(canvas_view).map(|seen| (miss(&seen), seen)).min_by(|a, b| a.0.total_cmp(&b.0));
    nearest.filter(|(miss, _)| *miss <= canvas_view.camera.metres(REACH)).map(|(_, seen)| seen)
}

/// The link under a point. Only its joint can be picked on a body that it holds, or that hides it.
pub fn link_at(canvas_view: CanvasView, point: DVec2) -> Option<LinkId> {
    let (world, reach) = (canvas_view.session.world(), canvas_view.camera.metres(REACH));
    let bodies: Vec<BodyId> = bodies_near(canvas_view, point, 0.0).map(|seen| seen.id).collect();
    // A joint goes before any other part, and then the nearer.
    let mut best = None;
    for (id, link) in world.link_ids().zip(world.links()) {
        let Some(outline) = outline(canvas_view, link) else { continue };
        let is_covered =
            bodies.iter().any(|&body| link.holds(body) || !is_in_front(canvas_view, link, &outline));
        outline.parts(0.0, |part| {
            let rank = (!matches!(part, Part::Joint { .. }), part.distance_to(point));
            if rank.1 <= reach && !(rank.0 && is_covered) && best.is_none_or(|(_, best)| rank < best) {
                best = Some((id, rank));
            }
        });
    }
    best.map(|(id, _)| id)
}

/// A link as it is drawn.
pub fn outline<'a>(canvas_view: CanvasView<'a>, link: &'a Link) -> Option<LinkOutline<'a>> {
    LinkOutline::posed(canvas_view.session.world(), link, |id| canvas_view.pose(id))
}

/// The bodies whose centres lie in `area`, and the links both of whose ends do.
pub fn within(canvas_view: CanvasView, area: BoundingBox) -> (Vec<BodyId>, Vec<LinkId>) {
    let world = canvas_view.session.world();
    let holds = |point: DVec2| area.encloses(&BoundingBox::new(point, point));
    let bodies: Vec<BodyId> =
        seen(canvas_view).filter(|seen| holds(seen.pose.position)).map(|seen| seen.id).collect();
    let is_inside =
        |link: &Link| [link.a, link.b].into_iter().all(|end| canvas_view.end(end).is_some_and(holds));
    (
        bodies,
        world.link_ids().zip(world.links()).filter(|(_, link)| is_inside(link)).map(|(id, _)| id).collect(),
    )
}

/// The centre or corner of one of those bodies that is near enough to a point to catch it.
pub fn landmark(canvas_view: CanvasView, bodies: &[Seen], point: DVec2) -> Option<End> {
    let catch = |seen: &Seen, at: DVec2| {
        // A ball is nearly always meant to be held by its centre.
        let is_ball = matches!(seen.body.shape().kind(), ShapeKind::Circle { .. });
        let reach = canvas_view.camera.metres(CATCH).max(if is_ball { 0.4 * seen.body.reach() } else { 0.0 });
        let distance = seen.pose.to_world(at).distance(point);
        (distance <= reach).then_some((distance, End::on(seen.id, at)))
    };
    (bodies.iter().flat_map(|seen| seen.landmarks().into_iter().filter_map(move |at| catch(seen, at))))
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, end)| end)
}

/// Where a link would be fastened at a point: to a body other than `except`, or else to the world at
/// `snapped`.
pub fn anchor(canvas_view: CanvasView, point: DVec2, snapped: DVec2, except: Option<BodyId>) -> End {
    let mut bodies = bodies_at(canvas_view, point);
    bodies.retain(|seen| Some(seen.id) != except);
    let on_body = bodies.first().map(|seen| End::on(seen.id, seen.pose.to_local(point)));
    landmark(canvas_view, &bodies, point).or(on_body).unwrap_or(End::fixed(snapped))
}
