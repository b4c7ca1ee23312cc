//! The Force tool, and the handles of a selected force: its tip aims it, and its tail moves it on its body.

use egui::Pos2;
use glam::DVec2;

use super::gesture::{Gesture, Then};
use super::pick::{self, REACH};
use super::stage::{Pen, Stage, length_and_angle};
use crate::app::chrome::notice::Notice;
use crate::app::draw::forces::{self, BADGE_RADIUS, CURL_RADIUS, Drawn};
use crate::app::draw::{CanvasView, arrow};
use crate::app::requests::Request;
use crate::geometry::nearest_on_segment;
use crate::lab::Edit;
use crate::number;
use crate::physics::{BodyId, End, Force, ForceId};

/// How near a handle a press has to be, in points.
const GRAB: f32 = 10.0;
/// Within this share of a body's reach, a force is meant to act at its centre, where it turns nothing.
const CENTRAL: f64 = 0.45;

/// The point of a body under the pointer at which a force would act. `only` rules the other bodies out.
fn hold_at_pointer(stage: &Stage, only: Option<BodyId>) -> Option<End> {
    let (canvas_view, point) = (stage.canvas_view(), stage.pointer.world);
    let seen = pick::bodies_at(canvas_view, point)
        .into_iter()
        .find(|seen| only.is_none_or(|only| only == seen.id))?;
    let at = seen.pose.to_local(point);
    let is_central = only.is_none() && at.length() < CENTRAL * seen.body.reach();
    let elsewhere = End::on(seen.id, if is_central { DVec2::ZERO } else { stage.snap(at) });
    Some(pick::landmark(canvas_view, &[seen], point).unwrap_or(elsewhere))
}

/// Marks where a press would put a force.
pub fn show_hold(stage: &Stage, pen: &Pen) {
    if let Some(at) = hold_at_pointer(stage, None).and_then(|on| stage.canvas_view().end(on)) {
        pen.knob(at, true);
    }
}

/// The force in the world's frame, in N, whose arrow leads from `on` to the pointer, in round numbers.
fn aimed(stage: &Stage, on: End, scale: f64) -> Option<DVec2> {
    let tail = stage.canvas_view().end(on)?;
    let line = stage.align(stage.pointer.world, &[tail]) - tail;
    let step = number::round_above(if stage.pointer.snaps { 10.0 } else { 2.0 } / scale);
    let size =
        number::nearest_multiple(f64::from(stage.camera.points(line.length())) / scale, step).max(step);
    let (sin, cos) = libm::sincos(stage.snap_angle(libm::atan2(line.y, line.x)));
    Some(number::without_rounding(size * DVec2::new(cos, sin)))
}

pub struct Adding {
    on: Option<End>,
    /// In points for each N.
    scale: f64,
}

impl Adding {
    pub fn new(stage: &Stage) -> Self {
        Self { on: hold_at_pointer(stage, None), scale: forces::scale(stage.canvas_view()) }
    }

    fn force(&self, stage: &Stage) -> Option<Force> {
        let on = self.on.filter(|_| stage.pointer.has_moved)?;
        Some(Force::new(on, aimed(stage, on, self.scale)?))
    }
}

impl Gesture for Adding {
    fn release(&mut self, stage: &mut Stage) -> Result<Then, Notice> {
        let force = self.force(stage).ok_or(Notice::ForceNeedsBody)?;
        stage.requests.push(Request::Add(Edit::AddForce(force)));
        Ok(Then::Done)
    }

    fn preview(&self, stage: &Stage, pen: &Pen) {
        let Some((force, tail)) = self.force(stage).zip(self.on.and_then(|on| stage.canvas_view().end(on)))
        else {
            return;
        };
        let along = forces::on_screen(force.force, self.scale);
        arrow::outlined(pen.painter, pen.camera.to_screen(tail), along, 3.5, forces::colour(pen.palette));
        pen.label(stage.pointer.screen, length_and_angle(force.force, "N"));
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Handle {
    Tip,
    Tail,
}

/// Those of the selected force.
fn handles(stage: &Stage) -> Vec<(ForceId, Handle, Pos2)> {
    let Some(id) = stage.session.selection().force() else { return Vec::new() };
    let selected = forces::in_view(stage.canvas_view()).into_iter().filter(|drawn| drawn.id == id);
    selected
        .flat_map(|drawn| [(id, Handle::Tip, drawn.tail + drawn.along), (id, Handle::Tail, drawn.tail)])
        .filter(|&(_, handle, _)| handle == Handle::Tail || !forces::is_only_typed(id, stage.session.world()))
        .collect()
}

/// Returns whether the pointer is over one.
pub fn show_handles(stage: &Stage, pen: &Pen) -> bool {
    let mut is_over_any = false;
    for (_, _, at) in handles(stage) {
        let is_over = at.distance(stage.pointer.screen) <= GRAB;
        pen.knob(pen.camera.to_world(at), is_over);
        is_over_any |= is_over;
    }
    is_over_any
}

/// The gesture of a press on a handle. Without `with_tail`, a press there is left to add another force.
pub fn take_handle(stage: &Stage, with_tail: bool) -> Option<Box<dyn Gesture>> {
    let (id, handle, _) = handles(stage).into_iter().find(|&(_, handle, at)| {
        (with_tail || handle == Handle::Tip) && at.distance(stage.pointer.screen) <= GRAB
    })?;
    Some(Box::new(Changing { id, handle, scale: forces::scale(stage.canvas_view()) }))
}

/// The arrow or the curl at a point. Where a body is, only an arrow's head or a curl can be picked.
pub fn arrow_at(canvas_view: CanvasView, point: DVec2) -> Option<Drawn> {
    let screen = canvas_view.camera.to_screen(point);
    forces::in_view(canvas_view).into_iter().rev().find(|drawn| {
        let [tail, tip] = [drawn.tail, drawn.tail + drawn.along].map(|at| canvas_view.camera.to_world(at));
        let is_near = |at: DVec2, reach: f32| canvas_view.camera.points(at.distance(point)) <= reach;
        let is_on_curl = (drawn.tail.distance(screen) - CURL_RADIUS).abs() <= 0.5 * REACH;
        is_near(tip, GRAB) && drawn.along.length() > GRAB
            || drawn.badge.is_some_and(|badge| badge.distance(screen) <= BADGE_RADIUS + 1.0)
            || is_on_curl && drawn.force.torque != 0.0
            || is_near(nearest_on_segment(point, tail, tip), REACH)
                && pick::bodies_near(canvas_view, point, 0.0).next().is_none()
    })
}

/// A press on an arrow selects its force, and a drag then aims it.
pub fn take_arrow(stage: &mut Stage) -> Option<Box<dyn Gesture>> {
    let id =
        arrow_at(stage.canvas_view(), stage.pointer.world).filter(|_| stage.session.student().is_none())?.id;
    stage.requests.push(Request::SelectForce(id));
    Some(Box::new(Changing { id, handle: Handle::Tip, scale: forces::scale(stage.canvas_view()) }))
}

struct Changing {
    id: ForceId,
    handle: Handle,
    /// In points for each N.
    scale: f64,
}

impl Changing {
    fn changed(&self, stage: &Stage) -> Option<Force> {
        let old = *stage.session.world().force(self.id).filter(|_| stage.pointer.has_moved)?;
        let new = match self.handle {
            Handle::Tail => Force { on: hold_at_pointer(stage, old.on.body)?, ..old },
            Handle::Tip if forces::is_only_typed(self.id, stage.session.world()) => return None,
            Handle::Tip => {
                let angle = if old.turns { stage.canvas_view().pose(old.on.body?)?.angle } else { 0.0 };
                let (sin, cos) = libm::sincos(-angle);
                Force { force: DVec2::new(cos, sin).rotate(aimed(stage, old.on, self.scale)?), ..old }
            }
        };
        (new != old).then_some(new)
    }
}

impl Gesture for Changing {
    fn hold(&mut self, stage: &mut Stage) -> Result<(), Notice> {
        if let Some(force) = self.changed(stage) {
            stage.requests.push(Request::Stroke(Edit::Forces(vec![(self.id, force)])));
        }
        Ok(())
    }
}
