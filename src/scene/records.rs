//! The world, a body and a lesson as a file spells them, and what the engine makes of each.
//!
//! These types are the format, which is a promise; the engine's types are free to change.

use serde::Deserialize;

use super::Lesson;
use super::explain::Fault;
use super::fields::{Colour, Corners, Numbers, Point};
use crate::geometry::{BoundingBox, Shape};
use crate::limits::ValueError;
use crate::physics::{Body, Mode, Settings, World};

/// The radius of a `Segment` that gives none, in m.
pub const SEGMENT_RADIUS: f64 = 0.05;

#[derive(Deserialize)]
#[serde(rename = "World", default, deny_unknown_fields)]
pub struct WorldRecord {
    mode: ModeRecord,
    gravity: Point,
    damping: f64,
    adamping: f64,
    restitution: f64,
    friction: f64,
    rate: f64,
    time: f64,
    sleep: bool,
    walls: Option<WallsRecord>,
}

#[derive(Deserialize)]
enum ModeRecord {
    Elastic,
    Inelastic,
}

#[derive(Deserialize)]
#[serde(rename = "Walls", deny_unknown_fields)]
struct WallsRecord {
    min: Point,
    max: Point,
}

impl Default for WorldRecord {
    fn default() -> Self {
        let usual = Settings::default();
        Self {
            mode: ModeRecord::Inelastic,
            gravity: Point(usual.gravity()),
            damping: usual.damping(),
            adamping: usual.angular_damping(),
            restitution: usual.restitution(),
            friction: usual.friction(),
            rate: usual.rate(),
            time: 0.0,
            sleep: usual.sleep(),
            walls: None,
        }
    }
}

impl WorldRecord {
    pub fn apply_to(self, world: &mut World) -> Result<(), ValueError> {
        let settings = world.settings_mut();
        settings.set_mode(match self.mode {
            ModeRecord::Elastic => Mode::Elastic,
            ModeRecord::Inelastic => Mode::Inelastic,
        });
        settings.set_gravity(self.gravity.0)?;
        settings.set_damping(self.damping)?;
        settings.set_angular_damping(self.adamping)?;
        settings.set_restitution(self.restitution)?;
        settings.set_friction(self.friction)?;
        settings.set_rate(self.rate)?;
        settings.set_sleep(self.sleep);
        settings.set_walls(self.walls.map(|walls| BoundingBox::new(walls.min.0, walls.max.0)))?;
        world.set_time(self.time)
    }
}

#[derive(Default, Deserialize)]
#[serde(rename = "Body", default, deny_unknown_fields)]
pub struct BodyRecord {
    name: Option<String>,
    shape: Option<ShapeRecord>,
    pos: Point,
    theta: f64,
    vel: Point,
    omega: f64,
    mass: Option<f64>,
    density: Option<f64>,
    inertia: Option<f64>,
    gravity: Option<Point>,
    damping: Option<f64>,
    adamping: Option<f64>,
    restitution: Option<f64>,
    friction: Option<f64>,
    accel_static: bool,
    col_group: Option<Numbers>,
    col_layer: Option<Numbers>,
    sticky: bool,
    color: Option<Colour>,
    trail: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
enum ShapeRecord {
    Circle { radius: f64 },
    Box { width: f64, height: f64 },
    Polygon { points: Corners },
    Segment { a: Point, b: Point, radius: Option<f64> },
}

impl ShapeRecord {
    fn into_shape(self) -> Result<Shape, ValueError> {
        match self {
            Self::Circle { radius } => Shape::circle(radius),
            Self::Box { width, height } => Shape::rectangle(width, height),
            Self::Polygon { points } => Shape::polygon(&points.0),
            Self::Segment { a, b, radius } => Shape::segment(a.0, b.0, radius.unwrap_or(SEGMENT_RADIUS)),
        }
    }
}

impl BodyRecord {
    pub fn into_body(self) -> Result<Body, Fault> {
        let shape = self.shape.map(ShapeRecord::into_shape).transpose();
        let shape = shape.map_err(|error| Fault::from(error).inside("shape"))?;
        let mut body = Body::placed(shape.unwrap_or_default(), self.pos.0, self.theta)?;
        body.set_velocity(self.vel.0)?;
        body.set_spin(self.omega)?;
        match (self.mass, self.density) {
            (Some(_), Some(_)) => {
                return Err(Fault::new("density", "mass and density are both given: keep one of them"));
            }
            (Some(mass), None) => body.set_mass(mass)?,
            (None, Some(density)) => body.set_density(density)?,
            (None, None) => {}
        }
        body.set_inertia(self.inertia)?;
        body.set_gravity(self.gravity.map(|gravity| gravity.0))?;
        body.set_damping(self.damping)?;
        body.set_angular_damping(self.adamping)?;
        body.set_restitution(self.restitution)?;
        body.set_friction(self.friction)?;
        body.set_accel_static(self.accel_static);
        if let Some(groups) = self.col_group {
            body.set_groups(&groups.0);
        }
        if let Some(layers) = self.col_layer {
            body.set_layers(&layers.0);
        }
        body.set_sticky(self.sticky);
        body.set_name(self.name.as_deref());
        body.set_colour(self.color.map(|colour| colour.0));
        body.set_trail(self.trail);
        Ok(body)
    }
}

#[derive(Default, Deserialize)]
#[serde(rename = "Lesson", default, deny_unknown_fields)]
pub struct LessonRecord {
    question: String,
    answer: String,
}

impl From<LessonRecord> for Lesson {
    fn from(record: LessonRecord) -> Self {
        Self::new(record.question, record.answer)
    }
}
