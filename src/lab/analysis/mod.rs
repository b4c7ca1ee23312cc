//! What is made of recorded values: slopes and areas, fitted curves, and tables for a spreadsheet.

pub mod energy_bars;
pub mod export;
pub mod fit;
pub mod span;
