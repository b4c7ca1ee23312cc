//! The sizes of the selected bodies' shapes, the slopes of segments, and the bends of a track.

use std::f64::consts::PI;

use egui::Ui;
use glam::DVec2;

use super::picked::Picked;
use super::shown;
use crate::app::inspector::widgets::form::{self, common};
use crate::app::inspector::widgets::spec::{BEND, SLOPE, Spec};
use crate::app::requests::{Request, Requests};
use crate::geometry::{Pose, Shape, ShapeKind, Track};
use crate::lab::{BodyField, Edit};
use crate::limits::{self, ValueError};
use crate::number;
use crate::physics::Body;
use crate::words::{Phrase, phrase, tr};

#[derive(Clone, Copy)]
enum Size {
    Radius,
    Width,
    Height,
    Length,
    Thickness,
}

impl Size {
    const ALL: [Self; 5] = [Self::Radius, Self::Width, Self::Height, Self::Length, Self::Thickness];

    fn spec(self) -> Spec {
        match self {
            Self::Radius => Spec::size("radius", phrase!(radius), phrase!(radius_hint)),
            Self::Width => Spec::size("width", phrase!(width), phrase!(side_hint)),
            Self::Height => Spec::size("height", phrase!(height), phrase!(side_hint)),
            Self::Length => Spec::size("length", phrase!(length), phrase!(segment_length_hint)),
            Self::Thickness => Spec::size("radius", phrase!(thickness), phrase!(thickness_hint)),
        }
    }

    /// In m, if the shape has such a size.
    fn of(self, shape: &Shape) -> Option<f64> {
        match (self, shape.kind()) {
            (Self::Radius, ShapeKind::Circle { radius }) => Some(radius),
            (Self::Width, ShapeKind::Box { width, .. }) => Some(width),
            (Self::Height, ShapeKind::Box { height, .. }) => Some(height),
            (Self::Width, ShapeKind::Polygon { .. }) => Some(shape.bounding_box(Pose::default()).size().x),
            (Self::Height, ShapeKind::Polygon { .. }) => Some(shape.bounding_box(Pose::default()).size().y),
            (Self::Length, ShapeKind::Segment { a, b, .. }) => Some(a.distance(b)),
            (Self::Thickness, ShapeKind::Segment { radius, .. } | ShapeKind::Track { radius, .. }) => {
                Some(2.0 * radius)
            }
            _ => None,
        }
    }

    /// The shape with this size changed from `old` to `new` m.
    fn changed(self, shape: &Shape, old: f64, new: f64) -> Result<Shape, ValueError> {
        match (self, shape.kind()) {
            (_, ShapeKind::Circle { .. }) => Shape::circle(new),
            (Self::Width, ShapeKind::Box { height, .. }) => Shape::rectangle(new, height),
            (_, ShapeKind::Box { width, .. }) => Shape::rectangle(width, new),
            (Self::Thickness, ShapeKind::Segment { a, b, .. }) => Shape::segment(a, b, 0.5 * new),
            (_, ShapeKind::Segment { a, b, radius }) => {
                let half = 0.5 * limits::size("length", new)? * ((b - a) / old);
                Shape::segment(-half, half, radius)
            }
            (_, ShapeKind::Track { points, bends, overpass, .. }) => {
                Shape::crossing_track(points, bends, 0.5 * new, overpass)
            }
            (_, ShapeKind::Polygon { .. } | ShapeKind::Compound { .. }) => {
                let ratio = limits::size("size", new)? / old;
                let stretch =
                    if matches!(self, Self::Width) { DVec2::new(ratio, 1.0) } else { DVec2::new(1.0, ratio) };
                shape.with_corners(|point| point * stretch)
            }
        }
    }
}

/// A segment's angle from level as it lies in the world, in radians; `None` for other shapes.
pub fn slope(body: &Body) -> Option<f64> {
    let ShapeKind::Segment { a, b, .. } = body.shape().kind() else { return None };
    Some(within_quarter_turn(body.angle() + (b - a).to_angle()))
}

/// The same line's angle above −90° and up to 90°; rounding does not tip an upright one over to −90°.
fn within_quarter_turn(angle: f64) -> f64 {
    angle - PI * (angle / PI - 0.5 - number::ROUNDING).ceil()
}

/// A row for each size that any of the bodies has. It changes those that have it.
pub fn show(ui: &mut Ui, picked: &Picked<'_>, requests: &mut Requests) {
    let mut slopes = picked.each(slope).flatten().map(shown::degrees).peekable();
    if slopes.peek().is_some()
        && let Some(degrees) = SLOPE.number(ui, common(slopes))
    {
        let turned =
            |body: &Body| Some(body.angle() + within_quarter_turn(degrees.to_radians() - slope(body)?));
        let checked = limits::finite("slope", degrees);
        requests
            .push(Request::Edit(checked.map(|_| picked.set_each(|body| turned(body).map(BodyField::Angle)))));
    }
    for size in Size::ALL {
        let mut values = picked.each(|body| size.of(body.shape())).flatten().peekable();
        if values.peek().is_none() {
            continue;
        }
        let Some(new) = size.spec().number(ui, common(values)) else { continue };
        let reshaped = picked.ids.iter().zip(&picked.bodies).filter_map(|(&id, body)| {
            let old = size.of(body.shape())?;
            Some(size.changed(body.shape(), old, new).map(|shape| (id, BodyField::Shape(shape))))
        });
        requests.push(Request::Edit(reshaped.collect::<Result<_, _>>().map(Edit::Bodies)));
    }
    if let [body] = picked.bodies[..]
        && let Some(track) = body.shape().as_track()
    {
        form::figure(ui, tr!(length), tr!(track_length_hint), &number::short(track.length()), "m");
        let overpass = form::tick(ui, tr!(overpass), tr!(overpass_hint), Some(track.overpasses.is_some()));
        let ticked = overpass
            .map(|overpass| Shape::crossing_track(&track.points, &track.bends, track.radius, overpass));
        if let Some(shape) = bends(ui, track).or(ticked) {
            requests.push(Request::Edit(
                shape.map(|shape| picked.set_each(|_| Some(BodyField::Shape(shape.clone())))),
            ));
        }
    }
}

/// A row for each edge of a short track. Unlike a drag on the canvas, it changes that edge alone.
fn bends(ui: &mut Ui, track: &Track) -> Option<Result<Shape, ValueError>> {
    const LABELS: [Phrase; 6] = [
        phrase!(bend_1),
        phrase!(bend_2),
        phrase!(bend_3),
        phrase!(bend_4),
        phrase!(bend_5),
        phrase!(bend_6),
    ];
    if track.bends.len() > LABELS.len() {
        return None;
    }
    let mut bends = track.bends.clone();
    for (bend, label) in bends.iter_mut().zip(LABELS) {
        if let Some(degrees) = (Spec { label, ..BEND }).number(ui, Some(shown::degrees(*bend))) {
            *bend = degrees.to_radians();
        }
    }
    (bends != track.bends)
        .then(|| Shape::crossing_track(&track.points, &bends, track.radius, track.overpasses.is_some()))
}
