//! A class's work. `hand_out` is what was asked, `marking` runs each student's values again and marks against that,
//! and `sheet` lays the marks out as a table.

pub mod hand_out;
pub mod marking;
pub mod sheet;
