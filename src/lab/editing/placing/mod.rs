//! Putting bodies where they belong: `seat` lays them on a surface, and `group` turns, scales and mirrors them.

pub mod group;
mod obstacle;
pub mod seat;
pub mod similarity;
#[cfg(test)]
mod tests;
