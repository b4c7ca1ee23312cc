//! Helps the hand to put bodies where they belong.

pub mod frame;
mod guides;
pub mod seating;
