//! What dragging a handle does to a body, a link or the walls.

use glam::DVec2;

use super::bodies::{shapes, track};
use super::gesture::{Gesture, Then};
use super::handles::{self, Handle};
use super::links::link_handles;
use super::pick;
use super::stage::{Pen, Stage, degrees, length_and_angle, width_by_height};
use crate::app::chrome::notice::Notice;
use crate::app::draw::arrow::Scales;
use crate::app::requests::Request;
use crate::geometry::{BoundingBox, Pose, Shape, ShapeKind};
use crate::lab::{BodyField, Edit, WorldField};
use crate::limits::ValueError;
use crate::physics::{Body, BodyId};
use crate::words::tr;

pub struct Reshaping {
    handle: Handle,
    /// Where the handle was when it was taken, in m.
    taken_at: DVec2,
    /// The body as it was then. Each edit starts from this, so that no rounding adds up.
    original: Option<Body>,
    /// The pointer that the last edit was made for.
    done_for: Option<(DVec2, bool, bool)>,
    /// Why the pointer's present place is no good.
    fault: Option<ValueError>,
}

impl Reshaping {
    pub fn new(handle: Handle, taken_at: DVec2, stage: &Stage) -> Self {
        let original = body_of(handle).and_then(|id| stage.session.world().body(id)).cloned();
        Self { handle, taken_at, original, done_for: None, fault: None }
    }

    /// `None` if what the handle belongs to is gone.
    fn edit(&self, stage: &Stage) -> Option<Result<Edit, ValueError>> {
        let world = stage.session.world();
        let id = match self.handle {
            Handle::Wall { axis, is_max } => {
                return Some(Ok(move_wall(stage, world.settings().walls()?, axis, is_max)));
            }
            Handle::Link(id, handle) => {
                return Some(Ok(Edit::Links(vec![(
                    id,
                    link_handles::dragged(stage, world.link(id)?, handle)?,
                )])));
            }
            handle => body_of(handle)?,
        };
        let (was, now) = (self.original.as_ref()?, world.body(id)?);
        let (arm, old_arm) = (stage.pointer.world - now.position(), self.taken_at - was.position());
        let fields = match self.handle {
            Handle::Velocity(_) => {
                let arrow = stage.line_end(now.position()) - now.position();
                let seconds = Scales::of(stage.canvas_view()).velocity;
                let velocity =
                    if stage.pointer.shift { arrow / seconds } else { stage.snap_velocity(arm, seconds) };
                // The middle of the body is an easy target for standing still.
                let is_still = stage.camera.points(arm.length()) < pick::REACH;
                Ok(vec![BodyField::Velocity(if is_still { DVec2::ZERO } else { velocity })])
            }
            Handle::Turn(_) => {
                // It is a ramp's slope that should come out round, and that is not its angle.
                let slope = if let ShapeKind::Segment { a, b, .. } = was.shape().kind() {
                    (b - a).to_angle()
                } else {
                    0.0
                };
                Ok(vec![BodyField::Angle(
                    stage.snap_angle(was.angle() + slope + old_arm.angle_between(arm)) - slope,
                )])
            }
            Handle::Bend(_, edge) => {
                let bent = track::bent(was.shape().as_track()?, edge, self.bend(stage)?);
                bent.map(|shape| vec![BodyField::Shape(shape)])
            }
            Handle::Corner(_, place) if let Some(track) = was.shape().as_track() => {
                track::moved(track, place, now.pose().to_local(stage.point()))
                    .map(|shape| vec![BodyField::Shape(shape)])
            }
            Handle::Corner(_, place) => move_corner(stage, was, now, place),
            _ => {
                scaled(stage, was, arm.length() / old_arm.length()).map(|shape| vec![BodyField::Shape(shape)])
            }
        };
        Some(fields.map(|fields| Edit::set_all(&[id], &fields)))
    }

    /// The bend, in radians, that the pointer asks of a track's edge.
    fn bend(&self, stage: &Stage) -> Option<f64> {
        let Handle::Bend(id, edge) = self.handle else { return None };
        let point = stage.session.world().body(id)?.pose().to_local(stage.pointer.world);
        Some(track::bend_through(self.original.as_ref()?.shape().as_track()?, edge, point, stage))
    }

    fn caption(&self, stage: &Stage) -> Option<String> {
        let world = stage.session.world();
        Some(match self.handle {
            Handle::Velocity(id) => length_and_angle(world.body(id)?.velocity(), "m/s"),
            Handle::Turn(id) => match world.body(id)? {
                ramp if matches!(ramp.shape().kind(), ShapeKind::Segment { .. }) => shapes::size_of(ramp),
                body => degrees(body.angle()),
            },
            Handle::Scale(id) | Handle::Corner(id, _) => shapes::size_of(world.body(id)?),
            Handle::Bend(..) => tr!(bent_by, angle = degrees(self.bend(stage)?.abs())),
            Handle::Link(id, handle) => link_handles::caption(world, world.link(id)?, handle)?,
            Handle::Wall { .. } => width_by_height(world.settings().walls()?.size()),
        })
    }
}

impl Gesture for Reshaping {
    fn hold(&mut self, stage: &mut Stage) -> Result<(), Notice> {
        let pointer = Some((stage.pointer.world, stage.pointer.shift, stage.pointer.snaps));
        if stage.pointer.has_moved && std::mem::replace(&mut self.done_for, pointer) != pointer {
            self.fault = None;
            match self.edit(stage).map(|edit| stage.session.checked(edit?)) {
                Some(Ok(edit)) => stage.requests.push(Request::Stroke(edit)),
                Some(Err(fault)) => self.fault = Some(fault),
                None => {}
            }
        }
        Ok(())
    }

    fn release(&mut self, _stage: &mut Stage) -> Result<Then, Notice> {
        self.fault.take().map_or(Ok(Then::Done), |fault| Err(fault.into()))
    }

    fn preview(&self, stage: &Stage, pen: &Pen) {
        if let Some(text) = self.fault.as_ref().map(ValueError::to_string).or_else(|| self.caption(stage)) {
            pen.label(stage.pointer.screen, text);
        }
    }
}

fn body_of(handle: Handle) -> Option<BodyId> {
    match handle {
        Handle::Velocity(id)
        | Handle::Turn(id)
        | Handle::Scale(id)
        | Handle::Corner(id, _)
        | Handle::Bend(id, _) => Some(id),
        Handle::Link(..) | Handle::Wall { .. } => None,
    }
}

fn scaled(stage: &Stage, body: &Body, factor: f64) -> Result<Shape, ValueError> {
    let corners: Vec<DVec2> = handles::corners(body).iter().map(|&corner| corner * factor).collect();
    match body.shape().kind() {
        ShapeKind::Circle { radius } => Shape::circle(stage.snap_length(factor * radius)),
        ShapeKind::Track { bends, radius, overpass, .. } => {
            Shape::crossing_track(&corners, bends, radius, overpass)
        }
        _ => body.shape().with_corners(|corner| corner * factor),
    }
}

/// Puts one corner under the pointer. The others, or a box's opposite one, stay where they were.
fn move_corner(stage: &Stage, was: &Body, now: &Body, place: usize) -> Result<Vec<BodyField>, ValueError> {
    let mut corners: Vec<DVec2> =
        handles::corners(was).into_iter().map(|corner| was.pose().to_world(corner)).collect();
    let frame = Pose::new(now.position(), was.angle());
    let mut fields = vec![BodyField::Position(frame.position), BodyField::Angle(frame.angle)];
    match was.shape().kind() {
        ShapeKind::Box { .. } => {
            let opposite = Pose::new(corners[(place + 2) % 4], was.angle());
            let diagonal = opposite.to_local(stage.pointer.world);
            let size = shapes::box_size(diagonal, stage);
            fields[0] = BodyField::Position(opposite.to_world(0.5 * size * diagonal.signum()));
            fields.push(BodyField::Shape(Shape::rectangle(size.x, size.y)?));
        }
        ShapeKind::Segment { radius, .. } => {
            corners[place] = stage.line_end(corners[1 - place]);
            let [a, b] = [corners[0], corners[1]].map(|end| frame.to_local(end));
            fields.push(BodyField::Shape(Shape::segment(a, b, radius)?));
        }
        _ => {
            let taken = handles::corners(was)[place];
            let moved = |corner: DVec2| {
                frame.to_local(if corner == taken { stage.point() } else { was.pose().to_world(corner) })
            };
            fields.push(BodyField::Shape(was.shape().with_corners(moved)?));
        }
    }
    Ok(fields)
}

fn move_wall(stage: &Stage, mut room: BoundingBox, axis: usize, is_max: bool) -> Edit {
    let (level, least) = (stage.point()[axis], stage.handy_length(2.0 * pick::REACH));
    if is_max {
        room.max[axis] = level.max(room.min[axis] + least);
    } else {
        room.min[axis] = level.min(room.max[axis] - least);
    }
    Edit::World(WorldField::Walls(Some(room)))
}
