//! A scene beside measurements: `table` reads them, `comparison` runs the scene through their instants, and `fitting`
//! finds the values that bring it nearest. `solving` finds those that meet a goal.

mod column;
pub mod comparison;
pub mod fitting;
pub mod solving;
pub mod table;
