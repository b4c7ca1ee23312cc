//! Mirroring, scaling and turning, and what they make of a body, a link and a force.

use glam::DAffine2;
use glam::DVec2;

use crate::lab::BodyField;
use crate::limits::ValueError;
use crate::number;
use crate::physics::{Body, End, Force, Link, LinkKind};
use crate::picture::Skin;

/// Mirrors left and right, then scales, then turns, all about one point.
#[derive(Clone, Copy, Debug)]
pub struct Similarity {
    /// In m.
    pub pivot: DVec2,
    pub mirrored: bool,
    pub scale: f64,
    /// In radians, anticlockwise.
    pub turn: f64,
}

impl Similarity {
    /// The one that changes nothing.
    pub fn about(pivot: DVec2) -> Self {
        Self { pivot, mirrored: false, scale: 1.0, turn: 0.0 }
    }

    /// Of a value whose sign tells clockwise from anticlockwise. Adding zero keeps −0 out of files.
    fn handed(self, value: f64) -> f64 {
        0.0 + if self.mirrored { -value } else { value }
    }

    /// Of a direction in a body's frame, which turns with the body.
    fn own_vector(self, vector: DVec2) -> DVec2 {
        DVec2::new(self.handed(vector.x), vector.y)
    }

    fn vector(self, vector: DVec2) -> DVec2 {
        number::without_rounding(DVec2::from_angle(self.turn)).rotate(self.own_vector(vector)) + 0.0
    }

    pub fn point(self, point: DVec2) -> DVec2 {
        self.pivot + self.scale * self.vector(point - self.pivot)
    }

    pub fn end(self, end: End) -> End {
        match end.body {
            Some(body) => End::on(body, self.scale * self.own_vector(end.at)),
            None => End::fixed(self.point(end.at)),
        }
    }

    /// Speeds keep their size, and the body keeps whichever of mass and density it was given.
    pub fn body(self, body: &Body) -> Result<Vec<BodyField>, ValueError> {
        let mut fields = vec![
            BodyField::Shape(body.shape().transformed(self.scale, self.mirrored)?),
            BodyField::Position(self.point(body.position())),
            BodyField::Angle(self.handed(body.angle()) + self.turn),
            BodyField::Velocity(self.vector(body.velocity())),
            BodyField::Spin(self.handed(body.spin())),
            BodyField::SurfaceSpeed(self.handed(body.surface_speed())),
        ];
        let own = DAffine2::from_scale(self.scale * self.own_vector(DVec2::ONE));
        let skin =
            body.skin().map(|skin| Skin { placement: skin.placement.transformed(own), ..skin.clone() });
        fields.extend(skin.map(|skin| BodyField::Skin(Some(skin))));
        let growth = self.scale.powi(if body.given_density().is_some() { 4 } else { 2 });
        fields.extend(body.given_inertia().map(|inertia| BodyField::Inertia(Some(growth * inertia))));
        Ok(fields)
    }

    /// Of a link all of whose bodies go along. Stiffnesses and strengths stay.
    pub fn link(self, old: Link) -> Link {
        let mut link =
            Link { a: self.end(old.a), b: self.end(old.b), paid_out: self.scale * old.paid_out, ..old };
        // The world does not turn, so an angle that is measured against it changes.
        let [turn_a, turn_b] = [old.a, old.b].map(|end| end.body.map_or(0.0, |_| self.turn));
        let twist = |angle: f64| self.handed(angle) + (turn_a - turn_b);
        match &mut link.kind {
            LinkKind::Spring { length, .. } => *length *= self.scale,
            LinkKind::Rod { length, drums } | LinkKind::Rope { length, drums } => {
                *length *= self.scale;
                *drums = drums.map(|radius| self.handed(self.scale * radius));
            }
            LinkKind::Pin { motor, min, max, angle, .. } => {
                (*min, *max, *angle) = (min.map(twist), max.map(twist), twist(*angle));
                if self.mirrored {
                    std::mem::swap(min, max);
                }
                motor.iter_mut().for_each(|motor| motor.speed = self.handed(motor.speed));
            }
            LinkKind::Weld { angle } => *angle = twist(*angle),
            LinkKind::Pulley { over, length } => {
                (*over, *length) = (over.map(|point| self.point(point)), self.scale * *length);
            }
            LinkKind::Slider { axis, min, max, angle, .. } => {
                *axis = if old.b.body.is_some() { self.own_vector(*axis) } else { self.vector(*axis) };
                *angle = twist(*angle);
                [min, max].into_iter().flatten().for_each(|stop| *stop *= self.scale);
            }
            LinkKind::Gear { .. } => {}
        }
        link
    }

    /// It keeps its size.
    pub fn force(self, old: Force) -> Force {
        let force = if old.turns { self.own_vector(old.force) } else { self.vector(old.force) };
        Force { on: self.end(old.on), force, torque: self.handed(old.torque), ..old }
    }
}
