//! Shapes, their mass properties, and where and when two of them touch.
//!
//! Nothing here knows of bodies, masses or worlds.

mod bounding_box;
mod piece;
mod polygon;
mod pose;
mod shape;

pub use bounding_box::BoundingBox;
pub(crate) use piece::Piece;
pub use pose::Pose;
pub use shape::{Shape, ShapeKind};

pub(crate) use piece::nearest_on_segment;
