//! What a teacher adds to a scene: the lesson, labels, and the hand-out with its questions. Then the student's
//! answers and their handing in.

mod answers;
pub mod handing_in;
pub mod handout;
pub mod labels;
pub mod lesson;
mod questions;
