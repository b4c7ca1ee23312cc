//! Turns real time into steps of the session.

pub mod clock;
pub mod stepper;
