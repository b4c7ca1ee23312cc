//! Seats and lines up the bodies that are drawn or dragged, and shows that.

use glam::DVec2;

use super::guides::{Extent, Neighbours};
use crate::app::draw::DOT_RADIUS;
use crate::app::tools::stage::{Pen, Stage, degrees};
use crate::geometry::Pose;
use crate::lab::editing::linkage;
use crate::lab::editing::placing::seat::{self, Seat};
use crate::lab::{BodyField, Edit};
use crate::physics::{Body, BodyId, Link, LinkKind};
use crate::words::tr;

/// How near a surface has to be to catch a body, in points.
const CATCH: f32 = 10.0;
/// A larger selection is only moved.
const MOST_BODIES: usize = 60;

/// Bodies where the hand is taken to mean them.
pub struct Placed {
    pub bodies: Vec<Body>,
    pub seat: Option<Seat>,
    neighbours: Option<Neighbours>,
}

impl Placed {
    /// A new body. One that is drawn to size is not lined up, for its corners are under the hand.
    pub fn new(body: Body, stage: &Stage) -> Self {
        // While the clock runs, what moves would be gone by the time that the body is there.
        let is_slow = |body: &Body| {
            let pace = body.velocity().length() + body.spin().abs() * body.reach();
            stage.camera.points(pace * stage.session.world().settings().time_scale()) < 0.1
        };
        let counts = |_, body: &Body| stage.session.is_paused() || is_slow(body);
        Self::among(vec![body], true, !stage.pointer.has_moved, stage, counts, counts)
    }

    /// A new body whose corners were put one by one. It is only nudged: onto a surface that it was drawn along.
    pub fn outlined(body: Body, stage: &Stage) -> Body {
        let placed = Self::new(body.clone(), stage);
        let is_nudge = |seat: Seat| {
            stage
                .camera
                .points(seat.to.position.distance(body.position()) + seat.to.angle.abs() * body.reach())
                <= 1.5 * CATCH
        };
        if placed.seat.is_some_and(is_nudge) { placed.into_body() } else { body }
    }

    pub fn as_they_are(bodies: Vec<Body>) -> Self {
        Self { bodies, seat: None, neighbours: None }
    }

    fn among(
        mut bodies: Vec<Body>,
        turns: bool,
        lines_up: bool,
        stage: &Stage,
        bears: impl Fn(BodyId, &Body) -> bool,
        guides: impl Fn(BodyId, &Body) -> bool,
    ) -> Self {
        let are_dots = bodies.iter().all(|body| stage.camera.points(body.reach()) < DOT_RADIUS);
        if !stage.pointer.seats || are_dots {
            return Self::as_they_are(bodies);
        }
        let extent = Extent::of(&bodies);
        // A student sees no guides.
        let neighbours = stage.session.student().is_none().then(|| Neighbours::of(extent, stage, guides));
        if let Some(neighbours) = neighbours.as_ref().filter(|_| lines_up && !stage.pointer.snaps) {
            let shift = neighbours.shift(extent, stage);
            bodies.iter_mut().for_each(|body| put(body, Pose::new(body.position() + shift, body.angle())));
        }
        let seat = seat::find(&bodies, turns, stage.session.world(), stage.camera.metres(CATCH), bears);
        if let Some(seat) = seat {
            bodies.iter_mut().for_each(|body| put(body, seat.pose_of(body)));
        }
        Self { bodies, seat, neighbours }
    }

    pub fn into_body(mut self) -> Body {
        self.bodies.pop().unwrap_or_default()
    }

    /// Draws the guides, and a line where the bodies touch their seat.
    pub fn show(&self, pen: &Pen) {
        let extent = Extent::of(&self.bodies);
        self.neighbours.iter().for_each(|neighbours| neighbours.show(extent, pen));
        if let Some(Seat { to, foot, normal, .. }) = self.seat {
            let reaches = self.bodies.iter().map(|body| body.position().distance(to.position) + body.reach());
            let half = (reaches.fold(0.0, f64::max) + pen.camera.metres(CATCH)) * normal.perp();
            pen.line(foot - half, foot + half, pen.palette.warning);
        }
    }

    /// A caption, with the slope of the seat if it has one.
    pub fn caption(&self, text: String) -> String {
        match self.seat.map(|seat| seat.normal.abs()).filter(|normal| normal.min_element() > 1e-3) {
            Some(normal) => format!("{text}\n{}", tr!(on_a_slope, angle = degrees(normal.x.atan2(normal.y)))),
            None => text,
        }
    }
}

/// A pose beyond the limits is passed over.
fn put(body: &mut Body, pose: Pose) {
    _ = body.set_position(pose.position).and_then(|()| body.set_angle(pose.angle));
}

/// The placing of bodies that are dragged while the clock is stopped.
#[derive(Default)]
pub struct Dragged {
    /// In radians, before a seat turned them. They get these back when they leave it.
    angles: Vec<f64>,
    pub placed: Option<Placed>,
}

impl Dragged {
    /// The edit that takes bodies, in ascending order, to these places in m, or to the seat that is near.
    pub fn edit(&mut self, places: &[(BodyId, DVec2)], stage: &Stage) -> Edit {
        let world = stage.session.world();
        let was_seated = self.placed.take().is_some_and(|placed| placed.seat.is_some());
        let is_carried = |id: BodyId| places.binary_search_by_key(&id, |place| place.0).is_ok();
        let ends_carried = |link: &Link| [link.a, link.b].map(|end| end.body.is_some_and(is_carried));
        let outward: Vec<&Link> =
            world.links().iter().filter(|it| ends_carried(it)[0] != ends_carried(it)[1]).collect();
        let is_slack = |link: &&Link| {
            matches!(link.kind, LinkKind::Spring { .. } | LinkKind::Rope { .. } | LinkKind::Pulley { .. })
        };
        let bodies = places.iter().map(|place| world.body(place.0).cloned());
        // Where a body on a pin or a rod goes is its linkage's to say.
        let is_loose = places.len() <= MOST_BODIES && outward.iter().all(is_slack);
        let Some(mut bodies) = is_loose.then(|| bodies.collect::<Option<Vec<Body>>>()).flatten() else {
            return linkage::place(world, places);
        };
        if !was_seated {
            self.angles = bodies.iter().map(Body::angle).collect();
        }
        for ((body, place), &angle) in bodies.iter_mut().zip(places).zip(&self.angles) {
            put(body, Pose::new(place.1, angle));
        }
        // A cart is turned to a ramp, but bodies that merely are selected together keep their layout.
        let turns = places.len() == 1 || world.links().iter().any(|link| ends_carried(link) == [true; 2]);
        let guides = |id, _: &Body| !is_carried(id) && !outward.iter().any(|link| link.holds(id));
        let placed =
            self.placed.insert(Placed::among(bodies, turns, true, stage, |id, _| !is_carried(id), guides));
        let poses = places.iter().zip(&placed.bodies).map(|(place, body)| (place.0, body.pose()));
        if was_seated || placed.seat.is_some() {
            let fields = |(id, pose): (BodyId, Pose)| {
                [(id, BodyField::Position(pose.position)), (id, BodyField::Angle(pose.angle))]
            };
            Edit::Bodies(poses.flat_map(fields).collect())
        } else {
            linkage::place(world, &poses.map(|(id, pose)| (id, pose.position)).collect::<Vec<_>>())
        }
    }
}
