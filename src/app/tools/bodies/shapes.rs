//! The Ball, Box and Wall tools: bodies that one drag sizes.

use glam::DVec2;

use crate::app::chrome::notice::Notice;
use crate::app::requests::Request;
use crate::app::tools::gesture::{Gesture, Then};
use crate::app::tools::placing::seating::Placed;
use crate::app::tools::stage::{Pen, Stage, length_and_angle, width_by_height};
use crate::geometry::{Shape, ShapeKind};
use crate::lab::Edit;
use crate::lab::Session;
use crate::lab::scales::multiple::amount;
use crate::limits::ValueError;
use crate::number;
use crate::physics::Body;
use crate::words::tr;

/// Of a body that is drawn to size, in kg/m² at everyday proportions, so that a larger one is heavier.
const DENSITY: f64 = 1.0;
/// The least radius of a ball that a click makes, and of a wall, in points.
const CLICKED_RADIUS: f32 = 17.0;
pub const WALL_RADIUS: f32 = 2.0;

/// The body that a drag from a point, in m, to the pointer makes.
pub type Maker = fn(DVec2, &Stage) -> Result<Body, ValueError>;

pub fn ball(start: DVec2, stage: &Stage) -> Result<Body, ValueError> {
    if stage.pointer.has_moved {
        drawn(Shape::circle(stage.snap_length(start.distance(stage.pointer.world)))?, start, stage)
    } else {
        clicked(Shape::circle(stage.handy_length(CLICKED_RADIUS))?, start, stage)
    }
}

pub fn rectangle(start: DVec2, stage: &Stage) -> Result<Body, ValueError> {
    if !stage.pointer.has_moved {
        let side = 2.0 * stage.handy_length(CLICKED_RADIUS);
        return clicked(Shape::rectangle(side, side)?, start, stage);
    }
    let diagonal = stage.pointer.world - start;
    let size = box_size(diagonal, stage);
    drawn(Shape::rectangle(size.x, size.y)?, start + 0.5 * size * diagonal.signum(), stage)
}

/// The snapped size of a box with that diagonal. Shift makes it square.
pub fn box_size(diagonal: DVec2, stage: &Stage) -> DVec2 {
    let size = DVec2::from(diagonal.abs().to_array().map(|side| stage.snap_length(side)));
    if stage.pointer.shift { DVec2::splat(size.max_element()) } else { size }
}

pub fn wall(start: DVec2, stage: &Stage) -> Result<Body, ValueError> {
    let end = stage.ramp_end(start);
    let half = DVec2::X * 2.0 * stage.handy_length(CLICKED_RADIUS);
    let (a, b) =
        if stage.pointer.has_moved && end != start { (start, end) } else { (start - half, start + half) };
    let mut wall = Body::new(Shape::segment(a, b, stage.handy_length(WALL_RADIUS))?);
    wall.set_mass(f64::INFINITY)?;
    Ok(wall)
}

/// A body that one click has made: it has what stands for 1 kg.
fn clicked(shape: Shape, origin: DVec2, stage: &Stage) -> Result<Body, ValueError> {
    let mut body = Body::placed(shape, origin, 0.0)?;
    body.set_mass(number::rounded(stage.session.proportions().of_unit("kg"), 1))?;
    Ok(body)
}

/// A body that was drawn to size, with its shape's origin at `origin`.
pub fn drawn(shape: Shape, origin: DVec2, stage: &Stage) -> Result<Body, ValueError> {
    let mut body = Body::placed(shape, origin, 0.0)?;
    body.set_density(usual_density(stage.session))?;
    Ok(body)
}

/// Of a new body, in kg/m².
pub fn usual_density(session: &Session) -> f64 {
    number::rounded(DENSITY * session.proportions().of_unit("kg/m²"), 1)
}

/// Adds a body and selects it.
pub fn add(body: Body, stage: &mut Stage) -> Result<Then, Notice> {
    stage.requests.push(Request::Add(Edit::AddBodies(vec![body])));
    Ok(Then::Done)
}

/// A body's size in words.
pub fn size_of(body: &Body) -> String {
    match body.shape().kind() {
        ShapeKind::Circle { radius } => tr!(radius_of, radius = amount(radius, "m")),
        ShapeKind::Box { width, height } => width_by_height(DVec2::new(width, height)),
        ShapeKind::Segment { a, b, .. } => {
            length_and_angle(DVec2::from_angle(body.angle()).rotate(b - a), "m")
        }
        ShapeKind::Track { .. } | ShapeKind::Compound { .. } => width_by_height(body.bounding_box().size()),
        ShapeKind::Polygon { points, .. } => {
            tr!(polygon_size, count = points.len(), size = width_by_height(body.bounding_box().size()))
        }
    }
}

/// Shows the body that a click would make, if that would be seated. Returns whether it would.
pub fn show_seat(make: Maker, stage: &Stage, pen: &Pen) -> bool {
    let placed = make(stage.point(), stage).ok().map(|body| Placed::new(body, stage));
    let Some(placed) = placed.filter(|placed| placed.seat.is_some()) else { return false };
    pen.ghost(&placed.bodies[0]);
    placed.show(pen);
    true
}

pub struct Sizing {
    make: Maker,
    /// In m.
    start: DVec2,
}

impl Sizing {
    pub fn new(make: Maker, stage: &Stage) -> Self {
        Self { make, start: stage.point() }
    }

    fn placed(&self, stage: &Stage) -> Result<Placed, ValueError> {
        let body = (self.make)(self.start, stage)?;
        // A wall's ends are where they were put.
        Ok(if body.mass().is_finite() { Placed::new(body, stage) } else { Placed::as_they_are(vec![body]) })
    }
}

impl Gesture for Sizing {
    fn release(&mut self, stage: &mut Stage) -> Result<Then, Notice> {
        add(self.placed(stage)?.into_body(), stage)
    }

    fn preview(&self, stage: &Stage, pen: &Pen) {
        match self.placed(stage) {
            Ok(placed) => {
                pen.ghost(&placed.bodies[0]);
                placed.show(pen);
                pen.label(stage.pointer.screen, placed.caption(size_of(&placed.bodies[0])));
            }
            Err(error) => pen.label(stage.pointer.screen, error),
        }
    }
}
