//! The tools that make bodies.

pub mod brush;
pub mod knife;
pub mod outlining;
pub mod polygon;
pub mod shapes;
pub mod track;
