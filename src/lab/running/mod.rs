//! What a step is taken with: the keys that are held, and another thread if the step is long.

pub mod driving;
pub mod long_step;
