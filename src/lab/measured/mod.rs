//! A scene beside measurements.
//!
//! `table` reads them, and `import` says what each column is. `comparison` runs the scene through their instants, and
//! `fitting` finds the values that bring it nearest. `tracking` does both in the background, for the window.

mod column;
pub mod comparison;
pub mod fitting;
pub mod import;
pub mod table;
pub mod tracking;
pub mod unknowns;
