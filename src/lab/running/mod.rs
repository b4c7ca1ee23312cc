//! The clock of a session: whether it runs, the keys that are held, and another thread if the step is long.

pub mod driving;
pub mod long_step;
pub mod playback;
