//! The sizes of the selected bodies' shapes.

use egui::Ui;
use glam::DVec2;

use super::Desk;
use super::body::Picked;
use super::field::Feel;
use super::form::{Spec, common};
use crate::geometry::{Pose, Shape, ShapeKind};
use crate::lab::{BodyField, Edit};
use crate::limits::{self, ValueError};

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
        let (label, hint) = match self {
            Self::Radius => ("Radius", "Of a ball."),
            Self::Width => ("Width", "Of a box or a polygon, before it is turned."),
            Self::Height => ("Height", "Of a box or a polygon, before it is turned."),
            Self::Length => ("Length", "Of a segment, between the centres of its round ends."),
            Self::Thickness => ("Thickness", "Of a segment: twice its radius. It may be 0."),
        };
        Spec { label, unit: "m", feel: Feel::Ratio, hint }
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
            (Self::Thickness, ShapeKind::Segment { radius, .. }) => Some(2.0 * radius),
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
            (_, ShapeKind::Polygon { points }) => {
                let ratio = limits::size("size", new)? / old;
                let stretch =
                    if matches!(self, Self::Width) { DVec2::new(ratio, 1.0) } else { DVec2::new(1.0, ratio) };
                Shape::polygon(&points.iter().map(|&point| point * stretch).collect::<Vec<DVec2>>())
            }
        }
    }
}

/// A row for each size that any of the bodies has. It changes those that have it.
pub fn show(ui: &mut Ui, picked: &Picked<'_>, desk: &mut Desk) {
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
        desk.ask_or_refuse(reshaped.collect::<Result<_, _>>().map(Edit::Bodies));
    }
}
