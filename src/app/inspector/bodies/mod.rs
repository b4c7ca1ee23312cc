//! The rows of the selected bodies. `body` lays them out.

pub mod body;
pub mod figures;
pub mod gas;
pub mod motion;
pub mod picked;
pub mod shape;
pub mod shown;
pub mod skin;
