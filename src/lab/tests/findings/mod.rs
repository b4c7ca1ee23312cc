//! What is found out with a scene: sweeps, fits, measured data, and a class's work.

mod classroom;
mod curves;
mod data;
mod hand_ins;
mod measured;
mod results;
pub mod sweeps;
