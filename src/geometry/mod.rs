//! Shapes, their mass properties, and where and when two of them touch.
//!
//! Nothing here knows of bodies, masses or worlds.

pub(crate) mod booleans;
mod boundary;
mod bounding_box;
mod compound;
mod manifold;
mod path;
mod piece;
mod polygon;
mod pose;
mod shape;
mod tangent;
mod time_of_impact;
mod track;
mod track_search;
mod transform;

pub(crate) use boundary::Border;
pub use bounding_box::BoundingBox;

pub(crate) use manifold::track::OnTrack;
pub(crate) use manifold::{Anchor, Convex, Manifold, Placed, Point, Precision};
pub(crate) use path::Path;
pub(crate) use piece::Piece;
pub use pose::{Pose, turned};
pub(crate) use shape::FIRST_CORNER;
pub use shape::{Part, Shape, ShapeKind};
pub(crate) use tangent::Tangent;
pub(crate) use time_of_impact::{ImpactSearch, TimeOfImpact};
pub(crate) use track::{Edge, Feature, Stretch, Track};

pub(crate) use piece::nearest_on_segment;
