//! What a teacher adds to a scene: the lesson, labels and the hand-out.

pub mod handout;
pub mod labels;
pub mod lesson;
