//! Units, and the sizes and speeds of a scene that its arrows, fields and clock are suited to.

pub mod display;
pub mod multiple;
pub mod peaks;
pub mod proportions;
pub mod tempo;
pub mod unit;
